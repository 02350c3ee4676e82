//! Exercise 13.4: step counts neighbours through locate but does not locate the cells it considers, so a birth whose three parents are all across a wrapping edge is lost.

pub fn step(board: &Board) -> Board {
    fn around(cell: Point) -> Vec<Point> {
        let mut points = Vec::new();
        for dy in -1..=1 {
            for dx in -1..=1 {
                if (dx, dy) != (0, 0) {
                    points.push(Point { x: cell.x + dx, y: cell.y + dy });
                }
            }
        }
        points
    }
    let live = board.live();
    let candidates: std::collections::BTreeSet<Point> =
        live.iter().flat_map(|&cell| around(cell)).collect();
    board.with_live(candidates.into_iter().filter(|cell| {
        let count = around(*cell)
            .into_iter()
            .filter_map(|point| board.locate(point))
            .filter(|point| live.contains(point))
            .count();
        count == 3 || (count == 2 && live.contains(cell))
    }))
}

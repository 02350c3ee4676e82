//! Exercise 13.9: on a bounded board the cells beyond the edge are dropped only at the end, so they live on and affect those inside.

pub fn fast_forward(board: Board, count: u32) -> Board {
    use std::collections::{HashMap, HashSet};
    let (width, height, wraps) = (board.width(), board.height(), board.wraps());
    let mut live: HashSet<(i32, i32)> = board.live().iter().map(|p| (p.x, p.y)).collect();
    for _ in 0..count {
        let mut counts: HashMap<(i32, i32), u8> = HashMap::with_capacity(live.len() * 8);
        for &(x, y) in &live {
            for (dx, dy) in [(-1i32, -1i32), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
                let (nx, ny): (i32, i32) = (x + dx, y + dy);
                let cell = if wraps { (nx.rem_euclid(width), ny.rem_euclid(height)) } else { (nx, ny) };
                *counts.entry(cell).or_insert(0) += 1;
            }
        }
        let next: HashSet<(i32, i32)> = counts
            .into_iter()
            .filter(|&(cell, n)| n == 3 || (n == 2 && live.contains(&cell)))
            .map(|(cell, _)| cell)
            .collect();
        live = next;
    }
    board.with_live(live.into_iter().map(|(x, y)| Point { x, y }))
}

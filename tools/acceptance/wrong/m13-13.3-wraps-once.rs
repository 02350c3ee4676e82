//! Exercise 13.3: it adds one width or height before taking %, so a point more than one board to the left or above stays negative.

impl Board {
    pub fn locate(&self, point: Point) -> Option<Point> {
        if self.wrap {
            Some(Point {
                x: (point.x + self.width) % self.width,
                y: (point.y + self.height) % self.height,
            })
        } else {
            self.holds(point).then_some(point)
        }
    }
}

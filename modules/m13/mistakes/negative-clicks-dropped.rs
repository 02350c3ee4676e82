//! Exercise 13.1: dropping a click at a negative position. A source reports what
//! happened, and only a game knows where its board is.

pub fn clicks() -> Stream<Click> {
    Stream::new(|event| {
        let pressed = match *event {
            Event::Click { x, y, button } if x >= 0 && y >= 0 => vec![Click { x, y, button }],
            _ => Vec::new(),
        };
        (pressed, clicks())
    })
}

//! Exercise 13.1: clicks left of or above the scene are dropped instead of being passed on.

pub fn clicks() -> Stream<Click> {
    Stream::new(|event: &Event| {
        let outputs = match *event {
            Event::Click { x, y, button } if x >= 0 && y >= 0 => vec![Click { x, y, button }],
            _ => vec![],
        };
        (outputs, clicks())
    })
}

//! Exercise 8.2: key_ups was copied from key_downs, and after any other event it still continues as key_downs.

pub fn key_ups() -> Stream<String> {
    Stream::new(|event: &Event| match event {
        Event::KeyUp { key } => (vec![key.clone()], key_ups()),
        _ => (vec![], key_downs()),
    })
}

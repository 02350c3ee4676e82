//! Exercise 11.7: drawing the net without its lowest dash. Six dashes have five
//! steps between them, and a range written with `..` stops short of its end.

pub fn view(state: &Pong) -> Scene {
    let net = (10..310)
        .step_by(60)
        .map(|y| rect(358, y, 4, 40, NET_COLOR));
    court()
        .take(1)
        .chain(net)
        .chain(pieces(state))
        .chain(texts(state))
        .collect()
}

//! Exercise 7.7: returning a program that asks for nothing. Making an effect
//! does not perform it: only what is part of the returned program ever happens.

pub fn draw(shape: Shape) -> Io<()> {
    let _ = effect(Op::Draw { shape });
    Io::pure(())
}

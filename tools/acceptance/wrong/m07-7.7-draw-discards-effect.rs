//! Exercise 7.7: draw builds the effect as a statement, as if that performed it, and returns a program that asks for nothing.

pub fn draw(shape: Shape) -> Io<()> {
    let _ = effect(Op::Draw { shape });
    Io::pure(())
}

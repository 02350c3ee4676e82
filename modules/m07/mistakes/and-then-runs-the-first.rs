//! Exercise 7.5: getting at the first program's value in `and_then`, with
//! answers of your own. Its operations are lost, and the real answers do not
//! exist until someone runs the result.

impl<A: 'static> Io<A> {
    pub fn and_then<B: 'static>(self, next: impl Fn(A) -> Io<B> + Clone + 'static) -> Io<B> {
        next(crate::trace(self, 0).0)
    }
}

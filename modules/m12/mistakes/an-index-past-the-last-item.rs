//! Exercise 12.3: choosing among one more index than there are items. A length is
//! not an index, and `between` includes both of its ends.

pub fn one_of<A: Clone + 'static>(items: Vec<A>) -> Gen<A> {
    between(0, items.len() as u32).map(move |index| items[index as usize].clone())
}

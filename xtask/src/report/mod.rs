//! The report that a student reads.

pub mod human;
mod next;
pub mod place;
pub mod style;
mod table;

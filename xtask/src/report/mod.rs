//! The report that a student reads.

pub mod human;
mod next;
pub mod place;
mod table;

//! What travels between an instructor and a student, as a folder or a zip archive.

mod labels;
mod tree;
mod write;

pub use labels::{Handout, Packed, fingerprint};
pub use tree::{Tree, is_zip, stays_inside};
pub use write::{Contents, check_free, write, write_zip};

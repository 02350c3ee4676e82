//! What travels between an instructor and a student, as a folder or an archive.

mod labels;
mod tree;
mod write;

pub use labels::{Handout, Packed, fingerprint};
pub use tree::{MOST_PACKED_BYTES, Tree, archive_stem, is_zip, stays_inside};
pub use write::{Contents, check_free, write, write_zip, zipped};

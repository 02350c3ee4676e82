//! The course's files, as they were when this was built. Only an installed runner carries them.

/// Each one's path from the course's root, and its contents.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

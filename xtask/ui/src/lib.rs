//! What the course's programs share at the command line: flags, text, and verdicts as text.

pub mod errors;
pub mod failure;
pub mod fit;
pub mod flags;
pub mod machine;
pub mod picture;
mod text;

pub use text::*;

//! Marking a submission: finding its sources, giving them to the engine, and turning verdicts into marks.

pub mod feedback;
mod grader;
mod marks;
mod options;
mod submission;

pub use grader::{Grader, Load};
pub use marks::{Graded, Kind, Marks, Note};
pub use options::Rules;
pub use submission::{Submission, Version};

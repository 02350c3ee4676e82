//! The part of the test harness that is linked with a module's code.
//!
//! A probe is a program made of one module crate and its checks. It is told
//! what to call and writes down what happened, as `docs/contract.md` lays down.
//! It never sees a fixture's expected value and never decides an outcome: the
//! `harness` crate does that, in another process, so nothing that the module's
//! code does can stop a verdict.

pub mod law;
mod overflow;
mod record;
mod serve;
mod stdin;
mod suite;

pub use meter as memory;
pub use serve::serve_if_asked;
pub use suite::{Input, Suite, refuse};

/// Makes the program count its allocations. Every probe needs this once.
#[macro_export]
macro_rules! count_allocations {
    () => {
        #[global_allocator]
        static ALLOCATOR: $crate::memory::Counting = $crate::memory::Counting;
    };
}

/// Pairs each function with its name, for [`Suite::laws`].
#[macro_export]
macro_rules! laws {
    ($($law:ident),* $(,)?) => {
        &[$((stringify!($law), $law as fn())),*]
    };
}

//! Pointers towards the course's style, for code that passes. They never touch a verdict.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use crate::Engine;
use crate::builds::Builds;
use crate::language::{Pointer, Side};
use crate::sources::{self, Chain};

/// A linter at work on another thread. Dropping this stops it.
pub struct Review {
    fingerprint: String,
    cancel: Arc<AtomicBool>,
    thread: Option<JoinHandle<Vec<Pointer>>>,
}

impl Review {
    /// Of the last module of the chain, unless that is a solution. `done` is called when it is over.
    pub fn start(engine: &Engine, chain: &Chain, done: impl FnOnce() + Send + 'static) -> Review {
        let (mut engine, chain) = (engine.clone(), chain.to_vec());
        engine.cancel = Arc::default();
        let (fingerprint, cancel) = (sources::fingerprint(&chain), Arc::clone(&engine.cancel));
        let thread = std::thread::spawn(move || {
            let is_a_students = chain.last().is_some_and(|own| own.side == Side::Student);
            let lint = || engine.language.pointers(&Builds::beside(&engine), &chain);
            // Whatever is wrong with the machine, the verdict's own build reports it.
            let pointers = is_a_students.then(lint).and_then(Result::ok);
            done();
            pointers.unwrap_or_default()
        });
        Review {
            fingerprint,
            cancel,
            thread: Some(thread),
        }
    }

    pub fn is_of(&self, chain: &Chain) -> bool {
        self.fingerprint == sources::fingerprint(chain)
    }

    /// Waits for it.
    pub fn finish(mut self) -> Vec<Pointer> {
        let thread = self.thread.take();
        thread.and_then(|it| it.join().ok()).unwrap_or_default()
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

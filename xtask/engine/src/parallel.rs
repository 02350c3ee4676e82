//! Sharing work between threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;

use crate::waiting::Progress;

/// How many things this machine can do at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The results of `work` on each item, in order, using every core and showing progress.
pub fn in_parallel<T: Sync, R: Send>(
    what: &str,
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let progress = Progress::new(what);
    on_threads(cores(), items, |_, index, item| {
        progress.say(&format!("{what} {}/{}", index + 1, items.len()));
        work(item)
    })
}

/// The results of `work` on each item, in order. It is told its thread's number and the item's index.
///
/// After an error no further item is begun.
pub fn on_threads<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    work: impl Fn(usize, usize, &T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = |thread: usize| {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = taken.map_while(|index| Some((index, work(thread, index, items.get(index)?))));
        let stop = |_: &_| next.store(items.len(), Ordering::Relaxed);
        done.map(|(index, result)| (index, result.inspect_err(stop)))
            .collect::<Vec<_>>()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let running: Vec<_> = (0..threads.min(items.len()))
            .map(|thread| scope.spawn(move || worker(thread)))
            .collect();
        running.into_iter().flat_map(joined).collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// What a thread returned. Its panic is ours.
pub fn joined<T>(thread: std::thread::ScopedJoinHandle<T>) -> T {
    thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

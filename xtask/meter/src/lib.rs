//! An allocator that counts, for the memory limit and for laws about cost.
//!
//! Bytes allocated are a measure of work that, unlike time, is the same on
//! every run. This is a crate of its own so that it alone is built optimised.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static LIVE: AtomicUsize = AtomicUsize::new(0);
static TOTAL: AtomicUsize = AtomicUsize::new(0);
static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);
static ON_REFUSAL: OnceLock<fn()> = OnceLock::new();

/// The system's allocator, counted. Past the limit it refuses, and the process aborts.
pub struct Counting;

/// The bytes that are allocated now.
pub fn live() -> usize {
    LIVE.load(Relaxed)
}

/// The bytes allocated during `work`, whether or not they were freed again.
pub fn allocated_by(work: impl FnOnce()) -> usize {
    let before = TOTAL.load(Relaxed);
    work();
    TOTAL.load(Relaxed).wrapping_sub(before)
}

/// Allows this many bytes beyond those that are live now.
pub fn allow(bytes: usize) {
    LIMIT.store(live().saturating_add(bytes), Relaxed);
}

/// Has `tell` called whenever a request is refused. It must not allocate.
pub fn on_refusal(tell: fn()) {
    ON_REFUSAL.get_or_init(|| tell);
}

fn admit(bytes: usize) -> bool {
    if live().saturating_add(bytes) > LIMIT.load(Relaxed) {
        if let Some(tell) = ON_REFUSAL.get() {
            tell();
        }
        return false;
    }
    LIVE.fetch_add(bytes, Relaxed);
    TOTAL.fetch_add(bytes, Relaxed);
    true
}

// SAFETY: every request goes to `System` unchanged, or is refused with a null pointer.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if admit(layout.size()) {
            // SAFETY: the caller upholds the contract of `alloc`.
            unsafe { System.alloc(layout) }
        } else {
            std::ptr::null_mut()
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller upholds the contract of `dealloc`.
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if size < layout.size() {
            LIVE.fetch_sub(layout.size() - size, Relaxed);
        } else if !admit(size - layout.size()) {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller upholds the contract of `realloc`.
        unsafe { System.realloc(pointer, layout, size) }
    }
}

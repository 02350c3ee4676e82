//! Turning a stack overflow into a record. The process still ends.

use std::cell::Cell;

thread_local! {
    /// The addresses at which a fault means that this thread's stack is full.
    static PAST_THE_END: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

/// Notes that the calling thread has just been given a stack of this many bytes.
pub fn note_stack(bytes: usize) {
    /// More than the guard pages, and what a system may add to a stack.
    const SLACK: usize = 1 << 20;
    let top = &raw const bytes as usize;
    PAST_THE_END.set((top.saturating_sub(bytes + SLACK), top));
}

/// Takes the place of Rust's own handler, and runs on the spare stack that Rust gives each thread.
#[cfg(unix)]
pub fn watch() {
    extern "C" fn handle(signal: i32, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
        // SAFETY: the system passes a live `siginfo_t` to a handler that has SA_SIGINFO.
        let address = unsafe { (*info).si_addr() } as usize;
        let (low, high) = PAST_THE_END.get();
        if (low..high).contains(&address) {
            crate::record::last_words("overflow");
        }
        // SAFETY: no pointers. The signal now ends the process.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    for signal in [libc::SIGSEGV, libc::SIGBUS] {
        // SAFETY: all zeroes is a valid `sigaction`, and the handler has the type that SA_SIGINFO asks for.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = handle as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

/// Goes before Rust's own handler, in the room that Rust keeps back on each stack.
#[cfg(windows)]
pub fn watch() {
    const STACK_OVERFLOW: u32 = 0xC000_00FD;
    const CONTINUE_SEARCH: i32 = 0;
    type Handler = extern "system" fn(*const *const u32) -> i32;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn AddVectoredExceptionHandler(first: u32, handler: Handler) -> *mut std::ffi::c_void;
    }
    extern "system" fn handle(exception: *const *const u32) -> i32 {
        // SAFETY: EXCEPTION_POINTERS begins with a pointer to a record, which begins with its code.
        if unsafe { **exception } == STACK_OVERFLOW {
            crate::record::last_words("overflow");
        }
        CONTINUE_SEARCH
    }
    // SAFETY: the handler is a function, so it lives for ever.
    unsafe { AddVectoredExceptionHandler(1, handle) };
}

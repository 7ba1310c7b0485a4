//! Lets a signal cut short the fights that a thread is playing.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static NEVER: AtomicBool = AtomicBool::new(false);

thread_local! {
    static FLAG: Cell<&'static AtomicBool> = const { Cell::new(&NEVER) };
}

/// Does `work`, in which every fight ends at its next step once `flag` is set. Such a fight is called
/// a draw, so the caller must look at the flag afterwards, and if it is set, discard what was played.
pub fn stoppable<T>(flag: &'static AtomicBool, work: impl FnOnce() -> T) -> T {
    let outer = FLAG.replace(flag);
    let result = work();
    FLAG.set(outer);
    result
}

/// Whether this thread's fights are to stop.
pub fn is_stopped() -> bool {
    flag().load(Relaxed)
}

/// The flag that stops this thread's fights.
pub(super) fn flag() -> &'static AtomicBool {
    FLAG.get()
}

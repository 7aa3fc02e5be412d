//! What every export passes through: it catches panics, records the failure and picks the status.

use std::any::Any;
use std::cell::Cell;
use std::ffi::c_char;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::failure::{Failure, Status};
use crate::log;

const MESSAGE_BYTES: usize = 512;

/// It has no destructor, so it still works in the caller's static destructors, after the thread's own have run.
struct ThreadState {
    inside_call: Cell<bool>,
    message: [Cell<u8>; MESSAGE_BYTES],
}

thread_local! {
    static THREAD: ThreadState =
        const { ThreadState { inside_call: Cell::new(false), message: [const { Cell::new(0) }; MESSAGE_BYTES] } };
}

/// Runs the body of the export `function`.
#[inline]
pub(super) fn call<S: Status>(function: &str, body: impl FnOnce() -> Result<(), Failure>) -> S {
    silence_own_panics();
    // SAFETY: the state has no destructor, so it lasts as long as the thread. `with` around the body is not inlined.
    let thread = unsafe { &*THREAD.with(std::ptr::from_ref) };
    thread.inside_call.set(true);
    // Only a status leaves the closure, since copying a whole result would take a tenth of a small call.
    let guarded = AssertUnwindSafe(|| match body() {
        Ok(()) => {
            thread.message[0].set(0);
            S::SUCCESS
        }
        Err(ref failure) => thread.record(function, failure),
    });
    // A generator that a panic interrupted refuses later calls by itself.
    let status = panic::catch_unwind(guarded).unwrap_or_else(|payload| thread.record(function, &panicked(&*payload)));
    thread.inside_call.set(false);
    status
}

/// The calling thread's message, which ends in a zero byte and lives as long as the thread.
pub(super) fn last_message() -> *const c_char {
    THREAD.with(|thread| thread.message.as_ptr().cast())
}

impl ThreadState {
    #[cold]
    fn record<S: Status>(&self, function: &str, failure: &Failure) -> S {
        let sentence = format!("{function} failed because {failure}.");
        log::line(format_args!("{sentence}"));
        let fitting = sentence.bytes().take(MESSAGE_BYTES - 1).chain([0]);
        self.message.iter().zip(fitting).for_each(|(slot, byte)| slot.set(byte));
        S::of(failure)
    }
}

#[cold]
fn panicked(payload: &(dyn Any + Send)) -> Failure {
    let text = payload.downcast_ref::<&str>().copied().or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    Failure::Panic(text.unwrap_or("a panic").to_owned())
}

/// Keeps ferrand's panics off stderr. Those of a Rust program that links ferrand still reach its own hook.
#[inline]
fn silence_own_panics() {
    static INSTALLED: AtomicBool = AtomicBool::new(false);
    // A thread that is unwinding may not change the hook.
    if INSTALLED.load(Relaxed) || thread::panicking() || INSTALLED.swap(true, Relaxed) {
        return;
    }
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let ours = THREAD.with(|thread| thread.inside_call.get())
            || thread::current().name().is_some_and(|name| name.starts_with("ferrand-"));
        if !ours || log::enabled() {
            previous(info);
        }
    }));
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::capi::curand::curandStatus;

    fn message() -> String {
        // SAFETY: the message ends in a zero byte, and nothing changes it during the copy.
        unsafe { CStr::from_ptr(last_message()) }.to_string_lossy().into_owned()
    }

    #[test]
    fn a_panic_becomes_a_status_and_a_sentence() {
        let status: curandStatus = call("f", || panic!("index {} is too large", 7));
        assert_eq!(status, curandStatus::CURAND_STATUS_INTERNAL_ERROR);
        assert_eq!(message(), "f failed because of a bug in ferrand (index 7 is too large).");
    }

    #[test]
    fn a_long_message_is_cut() {
        let _: curandStatus = call("f", || Err(Failure::Panic("x".repeat(2 * MESSAGE_BYTES))));
        assert_eq!(message().len(), MESSAGE_BYTES - 1);
    }
}

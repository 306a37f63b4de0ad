//! Turns the panics and errors of bevy_pkv's database into [`Fault`]s.

use std::{
    cell::Cell,
    fmt::Debug,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use crate::game::model::Fault;

thread_local! {
    static EXPECTING_PANIC: Cell<bool> = const { Cell::new(false) };
}

/// Runs work that may panic, and returns the panic's message instead of printing it.
pub(super) fn quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTING_PANIC.get() {
                report(info);
            }
        }));
    });
    let outer = EXPECTING_PANIC.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    EXPECTING_PANIC.set(outer);
    result.map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().copied().unwrap_or_default().to_owned(),
    })
}

/// Runs one operation on a store, which panics on a locked, damaged or unwritable file.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    quietly(work).map_err(fault_of)?
}

/// Sorts an error by its debug text, which is all that a panic carries.
///
/// An error from the operating system is never taken for damage: the file may be perfectly good.
pub(super) fn fault_of(error: impl Debug) -> Fault {
    let text = format!("{error:?}");
    let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if mentions(&["StorageFull", "QuotaExceeded", "FileTooLarge"]) {
        Fault::Full
    } else if mentions(&["DatabaseAlreadyOpen"]) {
        Fault::Busy
    } else if mentions(&["Os {", "PreviousIo"]) {
        Fault::Unavailable
    } else {
        Fault::Damaged
    }
}

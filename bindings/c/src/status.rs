//! Status codes, and the latest error of each thread.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use camarade::ErrorKind as Engine;
use camarade_wire::protocol::to_json;
use camarade_wire::{Error, ErrorKind};

/// What came of a call. Unless it is `POISONED`, a call that fails has changed nothing. A later
/// release may add more.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CamaradeStatus {
    /// It was done.
    Ok = 0,
    /// A null pointer, text that is not UTF-8, or JSON that is no call of the protocol.
    BadCall = 1,
    /// The world has been closed, or nothing has been opened in it yet.
    NothingOpen = 2,
    /// The game that is open cannot do that.
    Unsupported = 3,
    /// An internal failure has lost this world. Others are unharmed.
    Poisoned = 4,
    /// Nothing has that key.
    UnknownName = 5,
    /// The id is of a character who has been removed, or of nobody.
    StaleId = 6,
    /// The key is taken, or she is a member already.
    Duplicate = 7,
    /// A number is out of range or not finite, or the arguments do not fit together.
    BadValue = 8,
    /// Her action is past the point at which it could be cancelled.
    TooLate = 9,
    /// There is nothing for the command to act on just now.
    NotNow = 10,
    /// She is not in that group.
    NotMember = 11,
    /// It would pass one of the stated limits.
    Limit = 12,
    /// The scenario has mistakes, or cannot be read.
    BadScenario = 13,
    /// The table has mistakes, or its cast cannot play the scenario.
    BadCast = 14,
    /// The bytes are not a whole, undamaged save.
    BadSave = 15,
    /// The save is from a later release.
    NewerSave = 16,
    /// The text is not a whole recording that this release reads.
    BadRecording = 17,
}

impl From<ErrorKind> for CamaradeStatus {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::NothingOpen => Self::NothingOpen,
            ErrorKind::Unsupported => Self::Unsupported,
            ErrorKind::BadCast => Self::BadCast,
            ErrorKind::BadRecording => Self::BadRecording,
            ErrorKind::Engine(Engine::Poisoned) => Self::Poisoned,
            ErrorKind::Engine(Engine::UnknownName) => Self::UnknownName,
            ErrorKind::Engine(Engine::StaleId) => Self::StaleId,
            ErrorKind::Engine(Engine::Duplicate) => Self::Duplicate,
            ErrorKind::Engine(Engine::BadValue) => Self::BadValue,
            ErrorKind::Engine(Engine::TooLate) => Self::TooLate,
            ErrorKind::Engine(Engine::NotNow) => Self::NotNow,
            ErrorKind::Engine(Engine::NotMember) => Self::NotMember,
            ErrorKind::Engine(Engine::Limit) => Self::Limit,
            ErrorKind::Engine(Engine::BadScenario) => Self::BadScenario,
            ErrorKind::Engine(Engine::BadSave) => Self::BadSave,
            ErrorKind::Engine(Engine::NewerSave) => Self::NewerSave,
            _ => Self::BadCall,
        }
    }
}

struct LastError {
    message: CString,
    json: CString,
}

thread_local! {
    static LAST_ERROR: RefCell<Option<LastError>> = const { RefCell::new(None) };
}

/// The body of every function: no panic gets out, and an error is kept for the thread.
pub(crate) fn reporting(work: impl FnOnce() -> Result<(), Error>) -> CamaradeStatus {
    let failed = |_| Err(Error::new(Engine::Poisoned, "Camarade failed internally"));
    let Err(error) = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(failed) else {
        return CamaradeStatus::Ok;
    };
    let last = LastError { message: c_text(error.to_string()), json: c_text(to_json(&error)) };
    // A destructor of the game's may call after the thread's own storage has gone.
    LAST_ERROR.try_with(|kept| kept.replace(Some(last))).ok();
    error.kind().into()
}

/// C's text ends at a NUL, so one inside it is shown as a replacement character.
pub(crate) fn c_text(text: String) -> CString {
    let text = if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text };
    CString::new(text).unwrap_or_default()
}

fn last(part: fn(&LastError) -> &CStr, otherwise: &'static CStr) -> *const c_char {
    let kept = LAST_ERROR.try_with(|kept| kept.borrow().as_ref().map(|last| part(last).as_ptr()));
    kept.ok().flatten().unwrap_or(otherwise.as_ptr())
}

/// The cause of this thread's latest failure, for people to read. It is never null, and lasts until
/// the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn camarade_last_error() -> *const c_char {
    last(|last| &last.message, c"")
}

/// The same as JSON: its `kind`, its `message`, and the `diagnostics` of a file that was refused.
#[unsafe(no_mangle)]
pub extern "C" fn camarade_last_error_json() -> *const c_char {
    last(|last| &last.json, c"null")
}

//! The whole protocol, as JSON.

use std::ffi::c_char;
use std::ptr;

use camarade_wire::Error;

use crate::edge;
use crate::status::{CamaradeStatus, reporting};
use crate::worlds::{self, CamaradeWorld};

unsafe fn exchange<Call: AsRef<[u8]>>(
    world: *mut CamaradeWorld,
    result: *mut *const c_char,
    call: impl FnOnce() -> Result<Call, Error>,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let result = unsafe { edge::optional("result", result, ptr::null()) }?;
        let call = call()?;
        worlds::with(world, |entry| {
            let json = entry.session.call(call.as_ref())?;
            if let Some(result) = result {
                *result = entry.lend(json);
            }
            Ok(())
        })
    })
}

/// The call of this type around one value, which must be whole so that it cannot add fields.
unsafe fn around(call: &str, field: &str, json: *const c_char) -> Result<String, Error> {
    // SAFETY: as the caller vouches.
    let json = unsafe { edge::text(field, json) }?;
    serde_json::from_str::<&serde_json::value::RawValue>(json).map_err(|error| {
        Error::new(camarade_wire::ErrorKind::BadCall, format!("`{field}` is not JSON: {error}"))
    })?;
    Ok(format!(r#"{{"type":"{call}","{field}":{json}}}"#))
}

/// Makes any call of the JSON protocol, and gives the JSON of its result unless `result` is null.
/// That lasts until this world next gives text through this or `camarade_query`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_call(
    world: *mut CamaradeWorld,
    call: *const c_char,
    result: *mut *const c_char,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { exchange(world, result, || edge::text("call", call)) }
}

/// Carries out any command, such as `{"type":"leave","who":"mara","group":"party"}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_submit(
    world: *mut CamaradeWorld,
    command: *const c_char,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { exchange(world, ptr::null_mut(), || around("submit", "command", command)) }
}

/// Asks any question, such as `{"type":"memories","who":"mara"}`. The result lasts as that of
/// `camarade_call` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_query(
    world: *mut CamaradeWorld,
    query: *const c_char,
    result: *mut *const c_char,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { exchange(world, result, || around("query", "query", query)) }
}

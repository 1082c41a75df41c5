//! Checks the pointers that C passes in. Each function is unsafe as the crate's page says.

use std::ffi::{CStr, c_char};
use std::slice;

use camarade_wire::{Error, ErrorKind};

fn check<T>(name: &str, pointer: *const T, count: usize) -> Result<(), Error> {
    let fault = match pointer {
        _ if pointer.is_null() => "is null",
        _ if !pointer.is_aligned() => "is not aligned",
        _ if count > isize::MAX as usize / size_of::<T>() => "is longer than memory",
        _ => return Ok(()),
    };
    Err(Error::new(ErrorKind::BadCall, format!("`{name}` {fault}")))
}

pub unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str, Error> {
    check(name, pointer, 1)?;
    // SAFETY: it is not null, so the caller vouches for it.
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|error| {
        let why = format!("`{name}` is not UTF-8, from byte {}", error.valid_up_to() + 1);
        Error::new(ErrorKind::BadCall, why)
    })
}

/// An empty array may be null.
pub unsafe fn array<'a, T>(name: &str, pointer: *const T, count: usize) -> Result<&'a [T], Error> {
    if count == 0 {
        return Ok(&[]);
    }
    check(name, pointer, count)?;
    // SAFETY: it is aligned and not null, so the caller vouches for it.
    Ok(unsafe { slice::from_raw_parts(pointer, count) })
}

/// An array for results, of a type that has no invalid values.
pub unsafe fn room<'a, T>(name: &str, pointer: *mut T, count: usize) -> Result<&'a mut [T], Error> {
    if count == 0 {
        return Ok(&mut []);
    }
    check(name, pointer, count)?;
    // SAFETY: it is aligned and not null, so the caller vouches for it.
    Ok(unsafe { slice::from_raw_parts_mut(pointer, count) })
}

/// The place for a result. It is set to `empty` first, so that a failure leaves nothing stale.
pub unsafe fn out<'a, T>(name: &str, pointer: *mut T, empty: T) -> Result<&'a mut T, Error> {
    check(name, pointer, 1)?;
    // SAFETY: it is aligned and not null, so the caller vouches for it; and it is written first.
    unsafe {
        pointer.write(empty);
        Ok(&mut *pointer)
    }
}

/// As [`out`], for a result that the caller may do without.
pub unsafe fn optional<'a, T>(
    name: &str,
    pointer: *mut T,
    empty: T,
) -> Result<Option<&'a mut T>, Error> {
    // SAFETY: as the caller vouches.
    (!pointer.is_null()).then(|| unsafe { out(name, pointer, empty) }).transpose()
}

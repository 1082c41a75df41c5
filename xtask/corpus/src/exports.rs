//! What `run.mjs` calls. Bytes go in and out through one buffer.

#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn resize(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the saves in the buffer with the report, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn play() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::report(buffer).into_bytes();
        buffer.len()
    })
}

//! Making, saving and closing a world.

use std::ffi::c_char;
use std::ptr;

use camarade_games::Playthrough;
use camarade_wire::Error;
use camarade_wire::protocol::Session;
use serde_json::json;

use crate::edge;
use crate::status::{CamaradeStatus, reporting};
use crate::worlds::{self, CamaradeWorld, Entry};

/// The release of the library, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn camarade_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

unsafe fn create(
    world: *mut *mut CamaradeWorld,
    begin: impl FnOnce(&mut Session<Playthrough>) -> Result<(), Error>,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let world = unsafe { edge::out("world", world, ptr::null_mut()) }?;
        let mut entry = Entry::new();
        begin(&mut entry.session)?;
        *world = worlds::add(entry);
        Ok(())
    })
}

fn open(
    session: &mut Session<Playthrough>,
    kind: &str,
    text: &str,
    seed: u64,
) -> Result<(), Error> {
    let call = json!({ "type": "open", "scenario": { kind: text }, "seed": seed.to_string() });
    session.call(call.to_string().as_bytes()).map(drop)
}

/// Starts the scenario in a file, with the files that it names. The path is UTF-8 on Windows too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_open_file(
    path: *const c_char,
    seed: u64,
    world: *mut *mut CamaradeWorld,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { create(world, |session| open(session, "path", edge::text("path", path)?, seed)) }
}

/// Starts the scenario in this text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_open_toml(
    toml: *const c_char,
    seed: u64,
    world: *mut *mut CamaradeWorld,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { create(world, |session| open(session, "toml", edge::text("toml", toml)?, seed)) }
}

/// Goes on from a save, exactly as it would have. The save may come from any binding or platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_load(
    save: *const u8,
    length: usize,
    world: *mut *mut CamaradeWorld,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { create(world, |session| session.load(edge::array("save", save, length)?)) }
}

/// Makes a world with nothing open. `camarade_call` can then open one with layers, settings or a
/// cast, and gives the scenario's warnings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_new(world: *mut *mut CamaradeWorld) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { create(world, |_| Ok(())) }
}

/// Frees a world and all that it has lent. Any later call on it fails. Closing null does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn camarade_close(world: *mut CamaradeWorld) -> CamaradeStatus {
    reporting(|| if world.is_null() { Ok(()) } else { worlds::remove(world) })
}

/// Gives everything, with its scenario, as bytes. They last until this world's next save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_save(
    world: *mut CamaradeWorld,
    save: *mut *const u8,
    length: *mut usize,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let (length, save) =
            unsafe { (edge::out("length", length, 0)?, edge::out("save", save, ptr::null())?) };
        worlds::with(world, |entry| {
            entry.save = entry.session.look(|play| Ok(play.save()?))?;
            (*save, *length) = (entry.save.as_ptr(), entry.save.len());
            Ok(())
        })
    })
}

/// Gives a fingerprint of the state, which is the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_hash(
    world: *mut CamaradeWorld,
    hash: *mut u64,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let hash = unsafe { edge::out("hash", hash, 0) }?;
        *hash = worlds::with(world, |entry| entry.session.look(|play| Ok(play.hash())))?;
        Ok(())
    })
}

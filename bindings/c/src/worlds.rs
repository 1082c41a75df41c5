//! The open worlds. A handle is a number that is never used twice, so a closed one finds nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CString, c_char};
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use camarade_author::scenario::Disk;
use camarade_games::Playthrough;
use camarade_wire::protocol::Session;
use camarade_wire::{Error, ErrorKind};

use crate::events::Batch;
use crate::status::c_text;

/// Characters, groups, time and luck. Its pointer is a handle, which is checked on every call.
pub struct CamaradeWorld {
    _never_made: (),
}

/// A session, and what it has lent to C.
pub struct Entry {
    pub session: Session<Playthrough>,
    pub events: Batch,
    pub request: CString,
    pub save: Vec<u8>,
    text: CString,
    keys: BTreeSet<CString>,
}

impl Entry {
    pub fn new() -> Self {
        Self {
            session: Session::reading(&Disk),
            events: Batch::default(),
            request: CString::default(),
            save: Vec::new(),
            text: CString::default(),
            keys: BTreeSet::new(),
        }
    }

    /// Keeps this in place of the text that was lent before.
    pub fn lend(&mut self, text: String) -> *const c_char {
        self.text = c_text(text);
        self.text.as_ptr()
    }

    /// Keeps this for good, since a game will hold the keys of several characters at once.
    pub fn lend_key(&mut self, key: String) -> *const c_char {
        let key = c_text(key);
        self.keys.insert(key.clone());
        self.keys.get(&key).map_or(ptr::null(), |kept| kept.as_ptr())
    }
}

static WORLDS: Mutex<BTreeMap<usize, Arc<Mutex<Entry>>>> = Mutex::new(BTreeMap::new());
/// Handles are this far apart, so that they pass for aligned pointers.
const STRIDE: usize = 16;
static NEXT: AtomicUsize = AtomicUsize::new(STRIDE);

/// A session copes with its own panics, so what a lock guards is sound even after one.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn add(entry: Entry) -> *mut CamaradeWorld {
    let handle = NEXT.fetch_add(STRIDE, Ordering::Relaxed);
    lock(&WORLDS).insert(handle, Arc::new(Mutex::new(entry)));
    ptr::without_provenance_mut(handle)
}

pub fn remove(world: *mut CamaradeWorld) -> Result<(), Error> {
    // It is dropped after the table is unlocked, since a large world takes a while to free.
    let entry = lock(&WORLDS).remove(&world.addr());
    entry.map(drop).ok_or_else(|| unknown(world))
}

/// Calls on one world take turns. Those on different worlds do not wait for each other.
pub fn with<T>(
    world: *mut CamaradeWorld,
    work: impl FnOnce(&mut Entry) -> Result<T, Error>,
) -> Result<T, Error> {
    let entry = lock(&WORLDS).get(&world.addr()).cloned().ok_or_else(|| unknown(world))?;
    work(&mut lock(&entry))
}

pub fn look<T>(
    world: *mut CamaradeWorld,
    read: impl FnOnce(&camarade::World) -> Result<T, Error>,
) -> Result<T, Error> {
    with(world, |entry| entry.session.look(|play| read(play.world())))
}

fn unknown(world: *mut CamaradeWorld) -> Error {
    match world.is_null() {
        true => Error::new(ErrorKind::BadCall, "`world` is null"),
        false => Error::new(ErrorKind::NothingOpen, "this world has been closed"),
    }
}

//! The native half of the Godot addon. It moves values across; the nodes are in `addons/camarade`.

mod editor;
mod files;
mod from_json;
mod session;
mod to_json;

use godot::init::{ExtensionLibrary, gdextension};

struct Camarade;

// SAFETY: this is the library's only entry point, and it keeps nothing of Godot's once unloaded.
#[gdextension(entry_symbol = camarade_init)]
unsafe impl ExtensionLibrary for Camarade {}

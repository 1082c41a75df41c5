//! Starts the addon's editor plugin.

use godot::classes::{EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

const SCRIPT: &str = "res://addons/camarade/editor/plugin.gd";

/// An extension's plugin is always on. One in GDScript alone would have to be enabled by hand, and
/// whoever forgot would export a game without its scenarios.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct CamaradeEditor {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for CamaradeEditor {
    fn ready(&mut self) {
        let script = try_load::<GDScript>(SCRIPT).ok();
        match script.and_then(|mut script| script.instantiate(&[]).try_to::<Gd<Node>>().ok()) {
            Some(plugin) => self.base_mut().add_child(&plugin),
            None => godot_error!("Camarade cannot load {SCRIPT}, so no scenario will be exported"),
        }
    }
}

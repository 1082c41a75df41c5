//! Scenario files, as Godot finds them: in the project, in a pack, or in the player's folder.

use std::io::{self, Read};

use camarade_author::scenario::{Disk, Files, Loader, Memory};
use camarade_games::Playthrough;
use camarade_wire::protocol::Served;
use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, Os};
use godot::obj::Singleton;
use godot::tools::GFile;

const PROJECT: &str = "res://";

pub struct GodotFiles;

impl Files for GodotFiles {
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        if !FileAccess::file_exists(path) {
            return Err(io::Error::new(io::ErrorKind::NotFound, "there is no such file"));
        }
        let mut bytes = Vec::new();
        GFile::open(path, ModeFlags::READ)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Outside the project, links are followed, so that none leads a mod out of its folder.
    fn identity(&self, path: &str) -> String {
        match path.strip_prefix("user://") {
            Some(rest) => Disk.identity(&format!("{}/{rest}", Os::singleton().get_user_data_dir())),
            None if path.starts_with(PROJECT) => Memory::default().identity(path),
            None => Disk.identity(path),
        }
    }
}

/// The paths that this text names, however indirectly. The call `read` would not do, since it refuses
/// a layer that makes sense only over another file.
pub fn named_by(path: &str, text: &str) -> Vec<String> {
    let loader = Loader::new(GodotFiles).allow(PROJECT).with_built_in(Playthrough::bundled_text);
    match loader.holding(path, text.as_bytes()).load(path) {
        Ok(loaded) => loaded.files,
        Err(error) => error.files().to_vec(),
    }
}

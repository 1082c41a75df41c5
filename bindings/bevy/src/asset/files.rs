//! Bevy's asset sources, as the scenario reader's files.

use std::collections::BTreeMap;
use std::io;

use bevy_asset::io::AssetReaderError;
use bevy_asset::{AssetPath, LoadContext, ReadAssetBytesError};
use camarade_author::scenario::Files;

use super::failure::NamedFile;

/// The files that have been asked for so far. The reader cannot wait for one, so it is run again
/// until it asks for nothing new.
#[derive(Default)]
pub(super) struct Fetched {
    contents: BTreeMap<String, io::Result<Vec<u8>>>,
    /// All but the scenario's own.
    pub named: Vec<NamedFile>,
}

impl Files for Fetched {
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        match self.contents.get(&self.identity(path)).ok_or(io::ErrorKind::NotFound)? {
            Ok(bytes) => Ok(bytes[..bytes.len().min(most)].to_vec()),
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        }
    }
}

impl Fetched {
    pub fn insert(&mut self, path: &str, bytes: io::Result<Vec<u8>>) {
        self.contents.insert(self.identity(path), bytes);
    }

    /// Reads those that are new, as dependencies of the asset, and says whether any was.
    pub async fn fetch(&mut self, paths: &[String], context: &mut LoadContext<'_>) -> bool {
        let before = self.contents.len();
        for path in paths {
            let path = self.identity(path);
            if !self.contents.contains_key(&path) {
                let bytes = self.ask(path_of(&path), context).await;
                self.insert(&path, bytes);
            }
        }
        self.contents.len() > before
    }

    async fn ask(
        &mut self,
        path: AssetPath<'static>,
        context: &mut LoadContext<'_>,
    ) -> io::Result<Vec<u8>> {
        // Bevy checks this only of the asset itself, and a mod's `.meta` file can name layers.
        if path.is_unapproved() && !context.path().is_unapproved() {
            return Err(io::Error::other("it is outside the asset folder"));
        }
        let bytes = context.read_asset_bytes(&path).await.map_err(|error| match error {
            ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_)) => {
                io::ErrorKind::NotFound.into()
            }
            error => io::Error::other(error.to_string()),
        });
        self.named.push(NamedFile { path, is_missing: bytes.is_err() });
        bytes
    }
}

/// An asset's path as the reader takes it, with `/` on every system.
pub(super) fn name_of(path: &AssetPath<'_>) -> String {
    path.without_label().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Not `AssetPath::parse`, to which a `#` in a file's name would begin a label.
fn path_of(name: &str) -> AssetPath<'static> {
    match name.split_once("://") {
        Some((source, path)) => {
            AssetPath::from_path_buf(path.into()).with_source(source.to_owned())
        }
        None => AssetPath::from_path_buf(name.into()),
    }
}

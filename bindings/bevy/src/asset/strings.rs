//! The string table asset, and its loader.

use std::sync::Arc;

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetLoader, LoadContext};
use bevy_ecs::error::BevyError;
use bevy_reflect::TypePath;
use camarade_author::strings::StringTable;
use camarade_wire::Diagnostic;

use super::files::name_of;
use super::log_warnings;

/// A translation, for [`Camarade::use_strings`](crate::Camarade::use_strings).
#[derive(Asset, TypePath, Clone, Debug)]
pub struct StringsAsset(Arc<StringTable>);

impl From<&StringsAsset> for Arc<StringTable> {
    fn from(asset: &StringsAsset) -> Self {
        asset.0.clone()
    }
}

/// Loads a string table from CSV, TSV or a workbook, whatever the file's name.
#[derive(TypePath, Clone, Copy, Debug, Default)]
pub struct StringsLoader;

impl AssetLoader for StringsLoader {
    type Asset = StringsAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<StringsAsset, BevyError> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let table = StringTable::read(&name_of(context.path()), &bytes)?;
        log_warnings(&Vec::from_iter(table.remarks().iter().map(Diagnostic::from)));
        Ok(StringsAsset(table.into()))
    }
}

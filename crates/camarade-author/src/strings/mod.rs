//! String tables: every line out to a spreadsheet, for translation and voice, and back in.
//!
//! ```
//! use camarade::{Command, EventKind, World};
//! use camarade_author::strings::{self, StringTable};
//!
//! let scenario = camarade_author::scenario::read("camp.toml", r#"
//!     format = 1
//!     cues = ["dawn"]
//!     characters.mara = { name = "Mara" }
//!     lines.wake = { on = "dawn", text = "{who} is up." }
//! "#)?;
//! let mut world = World::new(&scenario, 1)?;
//! let for_the_translator = strings::write(&strings::entries(&world), None);
//! assert!(for_the_translator.contains("wake,,{who} is up."));
//!
//! let french = StringTable::read("fr.csv", "id;translation\nwake;{who} est levée.".as_bytes())?;
//! assert!(french.check(&strings::entries(&world)).is_empty());
//! world.submit(Command::cue("mara", "dawn"))?;
//! let said = world.events().into_iter().find_map(|event| match event.kind {
//!     EventKind::Said(said) => Some(french.text(&world, &said)),
//!     _ => None,
//! });
//! assert_eq!(said.unwrap(), "Mara est levée.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod entry;
mod guard;
mod read;
mod write;

use std::collections::BTreeMap;

use camarade::{ActionId, Said, World};

use crate::cast::CastError;
pub use crate::cast::{Remark, Severity};
pub use entry::{Entry, entries};
pub use write::{csv_cell, write};

/// A translation, by the lines' ids. It changes words only, never the story.
#[derive(Clone, Debug)]
pub struct StringTable {
    file: String,
    sheet: Option<String>,
    rows: BTreeMap<String, Row>,
    /// The headers of the columns that people have added, such as a voice file's name.
    own_columns: Vec<String>,
    remarks: Vec<Remark>,
}

#[derive(Clone, Debug, Default)]
struct Row {
    line: u32,
    speaker: String,
    /// The original, as it was when the table was last written.
    text: String,
    translation: String,
    /// The original as the translator saw it, if that was another.
    stale: String,
    own_cells: Vec<String>,
}

impl Row {
    /// What the translation was made from, if the line no longer says that.
    fn stale_beside(&self, entry: &Entry) -> Option<&str> {
        let seen = if self.stale.is_empty() { &self.text } else { &self.stale };
        let is_same = crate::table::text::clean(seen) == crate::table::text::clean(&entry.text);
        (!self.translation.is_empty() && !seen.is_empty() && !is_same).then_some(seen)
    }
}

/// Why a string table was refused. It displays one mistake to a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct StringsError(CastError);

impl StringsError {
    /// From one to twenty mistakes, in the file's order.
    pub fn mistakes(&self) -> &[Remark] {
        self.0.mistakes()
    }
}

impl StringTable {
    /// The translation that has this id, unless its cell is empty.
    pub fn get(&self, id: &str) -> Option<&str> {
        self.rows.get(id).map(|row| &*row.translation).filter(|words| !words.is_empty())
    }

    /// Every id that has a translation, in order, with it.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rows.keys().filter_map(|id| Some((id.as_str(), self.get(id)?)))
    }

    /// Notes and warnings on how the file was read.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// As [`World::action_label`], in this table's words.
    pub fn action_label<'a>(&'a self, world: &'a World, action: ActionId) -> &'a str {
        self.get(&entry::action_id(world.action_key(action))).unwrap_or(world.action_label(action))
    }

    /// As [`World::text`], in this table's words. A line that has none stays as it is written.
    pub fn text(&self, world: &World, said: &Said) -> String {
        self.text_with(world, said, |_| None)
    }

    /// As [`text`](Self::text), asking `fill` first about each slot.
    pub fn text_with(
        &self,
        world: &World,
        said: &Said,
        fill: impl Fn(&str) -> Option<String>,
    ) -> String {
        let Some(words) = self.get(world.line_key(said.line)) else {
            return world.text_with(said, fill);
        };
        let translated = |slot: &str| match slot {
            "action" => Some(self.action_label(world, said.action?)),
            "other" if said.other.is_none() => self.get(entry::EVERYONE),
            "target" if said.target.is_none() => self.get(entry::SOMEONE),
            "by" if said.recalled_by.is_none() => self.get(entry::SOMEONE),
            "to" if said.recalled_to.is_none() => self.get(entry::SOMEONE),
            _ => None,
        };
        world.fill(words, said, |slot| fill(slot).or_else(|| translated(slot).map(String::from)))
    }
}

/// The names between braces, as the engine finds them.
fn slots(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

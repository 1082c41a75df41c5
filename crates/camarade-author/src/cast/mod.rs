//! Casts: tables with a row for each character.
//!
//! ```
//! use camarade_author::cast::Cast;
//! let file = "name;O;C;E;A;N\nAna;4,2;3;5;2;1\nRui;2;4;1;5;3\n";
//! let cast = Cast::read("team.csv", file.as_bytes(), Some("1..5".parse()?))?;
//! let ana = &cast.groups()[0].members()[0];
//! assert_eq!((ana.name(), ana.personality().openness), ("Ana", 80.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod groups;
mod heading;
mod layout;
pub(crate) mod remark;
mod rows;
mod scale;
mod values;

use std::collections::BTreeMap;

use camarade::Personality;

use crate::table::Table;
use layout::Layout;
use remark::{Place, Remarks};

pub use remark::{CastError, Remark, Severity};
pub(crate) use rows::is_summary;
pub use scale::{Scale, ScaleError};

/// The fewest members that a group can have.
pub const MIN_GROUP_SIZE: usize = 2;
/// The most members that a group can have.
pub const MAX_GROUP_SIZE: usize = 200;
/// The most characters in the name of a member, group or skill.
pub const MAX_NAME_LENGTH: usize = 100;
/// The most skill columns.
pub const MAX_SKILLS: usize = 100;

/// Characters in their groups, as read from a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    groups: Vec<Group>,
    remarks: Vec<Remark>,
}

impl Cast {
    /// Reads a CSV, TSV or xlsx file. `file_name` is only for messages.
    ///
    /// Without a `scale` the traits are on 0..100, and a table that looks otherwise is refused.
    pub fn read(file_name: &str, bytes: &[u8], scale: Option<Scale>) -> Result<Self, CastError> {
        let mut remarks = Remarks::new(file_name);
        let groups = read_groups(bytes, scale, &mut remarks).unwrap_or_default();
        Ok(Self { groups, remarks: remarks.finish()? })
    }

    /// Its groups, at least one, in the order in which the file first names them.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Notes and warnings to show the user: what was ignored, assumed or turned over.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}

/// Gives nothing only after an error has been added to `remarks`.
fn read_groups(bytes: &[u8], scale: Option<Scale>, remarks: &mut Remarks) -> Option<Vec<Group>> {
    let table = Table::read(bytes)
        .map_err(|error| remarks.error(Place::at(error.position()), error.to_string()))
        .ok()?;
    remarks.note_encoding(&table);
    let layout = Layout::find(&table, remarks)?;
    let rows = rows::characters(&layout, remarks);
    let scale = values::settle_scale(&layout, &rows, scale, remarks);
    Some(groups::gather(&layout, &rows, scale, remarks))
}

/// Characters who play together.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    name: String,
    members: Vec<Member>,
}

impl Group {
    /// Its name; `0`, `1` and so on where the file gives none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its members, in the file's order.
    pub fn members(&self) -> &[Member] {
        &self.members
    }
}

/// One character.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    name: String,
    personality: Personality,
    skills: BTreeMap<String, f64>,
}

impl Member {
    /// Her name, unique in her group and free of control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Her traits, on 0..100 whatever the file's scale.
    pub fn personality(&self) -> Personality {
        self.personality
    }

    /// Her skills on 0..1, by name in `snake_case`, unless her row gives none.
    pub fn skills(&self) -> Option<&BTreeMap<String, f64>> {
        (!self.skills.is_empty()).then_some(&self.skills)
    }
}

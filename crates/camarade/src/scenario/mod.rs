//! Authored content: what a scenario file holds.
//!
//! These types are the file format. Everything in them goes by key, and tables are sorted, so the
//! order of definitions never reaches the story.

mod action;
mod archetype;
mod audience;
mod cast;
mod control;
mod conversation;
mod crowd;
mod feeling;
mod former;
mod names;
mod rule;
mod script;
mod society;
mod traits;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

pub use action::{ActionDef, Resolver, Stages, TaskDef};
pub use archetype::REAL_PEOPLE;
pub use audience::AudienceDef;
pub use cast::{BondDef, CharacterDef, GroupDef};
pub use control::{Autonomy, AxisDef, CommonBands, DeathDef, ModifierDef};
pub use conversation::ConversationDef;
pub use crowd::CrowdDef;
pub use feeling::{BandsDef, Manner, Stakes, UrgeDef};
pub use former::FormerKeys;
pub use names::NameList;
pub use rule::{LineDef, RuleDef};
pub use script::ScriptStep;
pub use society::{Moves, RoleDef};
pub use traits::{Spread, Traits};

use crate::content::{Content, warnings};
use crate::error::{Error, Problem};
use crate::expectation::{EmotionTableDef, SignalDef};
use crate::settings::{Preset, SettingValue, Settings};

/// The cast, groups, actions, rules, lines and settings from which a world starts.
///
/// Read one from TOML with the `camarade-author` crate, or fill one in:
///
/// ```
/// use camarade::scenario::{CharacterDef, GroupDef, Scenario};
/// let mut scenario = Scenario::default();
/// scenario.characters.insert("mara".into(), CharacterDef::default());
/// scenario.characters.insert("tom".into(), CharacterDef::default());
/// scenario.groups.insert("party".into(), GroupDef::of(["mara", "tom"]));
/// assert!(scenario.check().is_empty());
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The version of the format: [`Scenario::FORMAT`].
    pub format: u32,
    /// A title for people to read.
    pub title: Option<String>,
    /// A sentence or two that set the scene.
    pub about: Option<String>,
    /// A preset, applied before `settings`.
    pub preset: Option<String>,
    /// Settings by their dotted names.
    #[serde(deserialize_with = "dotted")]
    #[cfg_attr(
        feature = "schema",
        schemars(with = "BTreeMap<String, crate::schema::SettingTree>")
    )]
    pub settings: BTreeMap<String, SettingValue>,
    /// Kinds of character, on which characters, crowds and other archetypes build.
    pub archetypes: BTreeMap<String, CharacterDef>,
    /// Characters who are drawn from the world's seed, many at a time.
    pub crowds: BTreeMap<String, CrowdDef>,
    /// The cast.
    pub characters: BTreeMap<String, CharacterDef>,
    /// The groups.
    pub groups: BTreeMap<String, GroupDef>,
    /// Roles that members can be given, beside `leader`, `peacemaker` and `outcast`.
    pub roles: BTreeMap<String, RoleDef>,
    /// Crowds of spectators.
    pub audiences: BTreeMap<String, AudienceDef>,
    /// Bonds that do not start at neutral.
    pub bonds: Vec<BondDef>,
    /// What characters can do, beside the built-in remarks.
    pub actions: BTreeMap<String, ActionDef>,
    /// Work for groups.
    pub tasks: BTreeMap<String, TaskDef>,
    /// The game's own situations, which rules and lines can wait on.
    pub cues: Vec<String>,
    /// Numbers about the whole world, which the game sets and rules read, with their first values.
    pub facts: BTreeMap<String, f64>,
    /// Numbers that the game feeds to characters, who form expectations of them.
    pub signals: BTreeMap<String, SignalDef>,
    /// Maps from mood and sensation to emotion. `coach`, the 3motion thesis's, is always there.
    pub emotion_tables: BTreeMap<String, EmotionTableDef>,
    /// Levels that build and fade.
    pub urges: BTreeMap<String, UrgeDef>,
    /// What characters can hold dear, and deeds can show or offend.
    pub values: Vec<String>,
    /// Tags that a character can have.
    pub tags: Vec<String>,
    /// Tags that a bond can have.
    pub bond_tags: Vec<String>,
    /// The game's own numbers on characters and bonds.
    pub axes: BTreeMap<String, AxisDef>,
    /// Amounts that the game can add to a value for a while.
    pub modifiers: BTreeMap<String, ModifierDef>,
    /// Names for ranges of attraction, influence, familiarity and mood.
    pub bands: CommonBands,
    /// What a death leaves behind.
    pub death: DeathDef,
    /// What characters choose to do.
    pub rules: BTreeMap<String, RuleDef>,
    /// What characters say.
    pub lines: BTreeMap<String, LineDef>,
    /// What characters and the player talk about, in Yarn.
    pub conversations: BTreeMap<String, ConversationDef>,
    /// Commands at set times.
    pub script: Vec<ScriptStep>,
    /// The former keys of facts, skills, tags and other things that have no `was` of their own.
    #[serde(skip_serializing_if = "is_default")]
    pub was: FormerKeys,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            title: None,
            about: None,
            preset: None,
            settings: BTreeMap::new(),
            archetypes: BTreeMap::new(),
            crowds: BTreeMap::new(),
            characters: BTreeMap::new(),
            groups: BTreeMap::new(),
            roles: BTreeMap::new(),
            audiences: BTreeMap::new(),
            bonds: Vec::new(),
            actions: BTreeMap::new(),
            tasks: BTreeMap::new(),
            cues: Vec::new(),
            facts: BTreeMap::new(),
            signals: BTreeMap::new(),
            emotion_tables: BTreeMap::new(),
            urges: BTreeMap::new(),
            values: Vec::new(),
            tags: Vec::new(),
            bond_tags: Vec::new(),
            axes: BTreeMap::new(),
            modifiers: BTreeMap::new(),
            bands: CommonBands::default(),
            death: DeathDef::default(),
            rules: BTreeMap::new(),
            lines: BTreeMap::new(),
            conversations: BTreeMap::new(),
            script: Vec::new(),
            was: FormerKeys::default(),
        }
    }
}

impl Scenario {
    /// The version of the format that this release writes.
    pub const FORMAT: u32 = 1;

    /// Every mistake in it, up to a thousand or so. A world can be made from a scenario that has none.
    pub fn check(&self) -> Vec<Problem> {
        Content::compile(self, 0).err().unwrap_or_default()
    }

    /// What is allowed but can hardly be meant, such as a rule that never fires; or, if it has
    /// mistakes, those, as [`Scenario::check`] gives them.
    pub fn warnings(&self) -> Result<Vec<Problem>, Vec<Problem>> {
        Content::compile(self, 0).map(|content| warnings::find(&content, self))
    }

    /// Sets one setting, if the key and the value are sound.
    pub fn set(&mut self, key: &str, value: impl Into<SettingValue>) -> Result<(), Error> {
        let value = value.into();
        Settings::default().set(key, &value)?;
        self.settings.insert(key.into(), value);
        Ok(())
    }

    /// Sets all of a preset's settings, over the scenario's own.
    pub fn apply_preset(&mut self, name: &str) -> Result<(), Error> {
        Preset::named(name)?.settings().try_for_each(|(key, value)| self.set(key, value))
    }
}

/// TOML reads `bond.step = 2` as nested tables; this joins the names up again.
fn dotted<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, SettingValue>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a number, a word, true or false, or a list of [x, y] points")]
    enum Tree {
        Value(SettingValue),
        Table(BTreeMap<String, Tree>),
    }

    let mut open: Vec<(String, Tree)> = BTreeMap::deserialize(from)?.into_iter().collect();
    let mut flat = BTreeMap::new();
    while let Some((key, tree)) = open.pop() {
        match tree {
            Tree::Value(_) if flat.contains_key(&key) => {
                return Err(serde::de::Error::custom(format!(
                    "the setting {key:?} is given twice"
                )));
            }
            Tree::Value(value) => drop(flat.insert(key, value)),
            Tree::Table(table) => {
                open.extend(table.into_iter().map(|(name, tree)| (format!("{key}.{name}"), tree)));
            }
        }
    }
    Ok(flat)
}

/// Keeps saves short: what is left out reads back as its default.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

//! What the characters remember of a player from one visit to the next.

use std::collections::BTreeMap;

use camarade::Random;
use serde::{Deserialize, Serialize};

use crate::error::Error;

const LONGEST_NAME: usize = 40;
const LONGEST_ID: usize = 32;
const MOST_ENTRIES: usize = 256;

/// All that is known of one player. The game holds it only during her visit: whoever hosts the game
/// takes it from the [view](super::SmileView), keeps it, and hands it back when she returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmilePlayer"))]
#[non_exhaustive]
pub struct Player {
    /// Up to 32 ASCII letters and digits.
    pub id: String,
    /// What she is called.
    pub name: String,
    /// Whether her face may be kept, once she has been asked.
    pub allows_face: Option<bool>,
    /// Whether she likes each style of humour that she has been asked about.
    pub likes: BTreeMap<String, bool>,
    /// What each character who has met her remembers, by the character's key.
    pub records: BTreeMap<String, Record>,
}

/// What one character remembers of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileRecord"))]
#[non_exhaustive]
pub struct Record {
    /// How much she likes the player, from -100 to 100.
    pub attraction: f64,
    /// The player's visits to her.
    pub visits: u32,
    /// The rounds that they have played.
    pub rounds: u32,
    /// Those that the player won.
    pub wins: u32,
    /// Those that the player lost.
    pub losses: u32,
}

/// Which of her lines a character uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileCloseness"))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Closeness {
    #[default]
    Intro,
    Close,
    VeryClose,
}

impl Closeness {
    pub(super) fn tag(self) -> &'static str {
        ["intro", "close", "very_close"][self as usize]
    }
}

pub(super) fn is_id(text: &str) -> bool {
    (1..=LONGEST_ID).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The tag by which a learned rule picks out one player.
pub(super) fn tag_of(id: &str) -> String {
    format!("is_{id}")
}

fn check_name(name: &str) -> Result<(), Error> {
    let fits = (1..=LONGEST_NAME).contains(&name.trim().chars().count());
    let why = || format!("a name has from 1 to {LONGEST_NAME} letters, and no control character");
    (fits && !name.contains(char::is_control)).then_some(()).ok_or_else(|| Error::Input(why()))
}

impl Player {
    pub(super) fn new(name: &str, luck: Random) -> Result<Self, Error> {
        check_name(name)?;
        Ok(Self {
            id: format!("p{:012x}", luck.derive(name).bits() >> 16),
            name: name.trim().into(),
            allows_face: None,
            likes: BTreeMap::new(),
            records: BTreeMap::new(),
        })
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let why = if !is_id(&self.id) {
            format!("a player's id has from 1 to {LONGEST_ID} ASCII letters and digits")
        } else if self.likes.len().max(self.records.len()) > MOST_ENTRIES {
            format!("a player has at most {MOST_ENTRIES} likes and as many records")
        } else if !self.records.values().all(|record| record.attraction.abs() <= 100.0) {
            "an attraction is from -100 to 100".into()
        } else {
            return check_name(&self.name);
        };
        Err(Error::Input(why))
    }

    pub(super) fn tags(&self) -> Vec<String> {
        let tag = |(style, is_liked): (&String, &bool)| {
            format!("{}_{style}", if *is_liked { "likes" } else { "dislikes" })
        };
        self.likes.iter().map(tag).collect()
    }
}

//! What a column's header means.

use camarade::Trait;

use crate::table::text::fold;

/// What a column holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Name,
    Group,
    Trait(Trait),
    Skill(String),
}

impl Role {
    pub fn describe(&self) -> String {
        match self {
            Self::Name => "the name".into(),
            Self::Group => "the group".into(),
            Self::Trait(which) => which.name().into(),
            Self::Skill(_) => "this skill".into(),
        }
    }
}

/// A header that was understood.
pub(super) struct Heading {
    pub role: Role,
    /// Of two columns with one role the lower rank is used, as `name` is before `id`.
    /// Equal ranks are a conflict.
    pub rank: usize,
    /// Whether the column runs against its trait.
    pub reversed: bool,
}

/// Best first.
const NAMES: [&str; 9] = [
    "name",
    "charactername",
    "participantname",
    "character",
    "participant",
    "id",
    "caseid",
    "characterid",
    "participantid",
];
const GROUPS: [&str; 4] = ["group", "groupname", "groupid", "groupnumber"];

impl Heading {
    pub fn parse(header: &str) -> Option<Self> {
        let header = fold(header);
        // What stands in brackets is a unit or a gloss: "Openness (0-100)".
        let (bare, gloss) = header.split_once(['(', '[']).unwrap_or((&header, ""));
        let mut words: Vec<&str> =
            bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let plain = |role, rank| Some(Self { role, rank, reversed: false });
        if let ["skill", name @ ..] = &words[..]
            && !name.is_empty()
        {
            return plain(Role::Skill(name.join("_")), 0);
        }
        words.retain(|word| !matches!(*word, "trait" | "big5" | "bfi"));
        let key = words.concat();
        if let Some(rank) = NAMES.iter().position(|name| *name == key) {
            return plain(Role::Name, rank);
        }
        if let Some(rank) = GROUPS.iter().position(|name| *name == key) {
            return plain(Role::Group, rank);
        }
        // This gloss changes the meaning, and it is not clear which way.
        if gloss.contains("revers") || gloss.contains("invert") {
            return None;
        }
        let key = key.strip_suffix("scores").or(key.strip_suffix("score")).unwrap_or(&key);
        if matches!(key, "emotionalstability" | "stability" | "emotionallystable") {
            return Some(Self { role: Role::Trait(Trait::Neuroticism), rank: 0, reversed: true });
        }
        // Beside "extraversion", a column "extra" is just that.
        plain(Role::Trait(named_trait(key)?), usize::from(key == "extra"))
    }
}

/// By its initial, or by three or more letters from the start of a usual spelling.
fn named_trait(key: &str) -> Option<Trait> {
    Trait::ALL.into_iter().find(|&which| {
        let spellings: &[&str] = match which {
            Trait::Openness => &["opennesstoexperience", "openess", "opn"],
            Trait::Conscientiousness => &["conscientiousness", "csn"],
            Trait::Extraversion => &["extraversion", "extroversion", "extraverted", "extroverted"],
            Trait::Agreeableness => &["agreeableness", "agreeability", "agreableness"],
            Trait::Neuroticism => &["neuroticism"],
        };
        key == &which.name()[..1]
            || (key.len() >= 3 && spellings.iter().any(|spelling| spelling.starts_with(key)))
    })
}

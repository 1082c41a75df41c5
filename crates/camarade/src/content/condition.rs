//! Reads the comparisons in rules and lines, such as `attraction(other) > 20`.

use alloc::boxed::Box;
use alloc::format;

use super::Content;
use super::cue::{find_emotion, look_up};
use super::gauges::{AxisKind, COMMON, GaugeKind};
use crate::emotion::Emotion;
use crate::error::{Error, ErrorKind};
use crate::event::Stage;
use crate::expectation::Sensation;
use crate::personality::Trait;

/// The value of `doing` and `stage` for someone who is doing nothing.
pub(crate) const NOTHING: f64 = -1.0;

/// Someone in a situation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Own,
    Other,
    Target,
    /// Anyone with whom she has a bond.
    Someone,
    Key(Box<str>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Measure {
    Gauge(GaugeKind),
    /// The name of the band that a gauge is in.
    Band(GaugeKind),
    Skill(usize),
    Player,
    Relationship,
    Standing,
    Doing,
    Stage,
    Emotion(Emotion),
    /// Which emotion is strongest.
    Feeling,
    Signal(u32),
    Sensation(u32),
    Fact(u32),
    Remembers(Box<str>),
    Approval,
    Luck,
    /// Whether she holds this role in any of her groups.
    Holds(crate::ids::NameId),
    /// Whether the two share a group.
    Mate,
    /// Towards the other's groups.
    Attitude,
    Cohesion,
    Contentment,
}

const MEASURES: &[(&str, &Measure)] = &[
    ("player", &Measure::Player),
    ("relationship", &Measure::Relationship),
    ("standing", &Measure::Standing),
    ("doing", &Measure::Doing),
    ("stage", &Measure::Stage),
    ("feeling", &Measure::Feeling),
    ("approval", &Measure::Approval),
    ("luck", &Measure::Luck),
    ("mate", &Measure::Mate),
    ("attitude", &Measure::Attitude),
    ("cohesion", &Measure::Cohesion),
    ("contentment", &Measure::Contentment),
];

/// A measure of someone, or of her bond with someone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quantity {
    pub measure: Measure,
    pub of: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    AtMost,
    AtLeast,
    Below,
    Above,
}

/// Longer signs come first, so that `<=` is not read as `<`.
const COMPARISONS: [(&str, Comparison); 7] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::NotEqual),
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("<", Comparison::Below),
    (">", Comparison::Above),
    ("=", Comparison::Equal),
];

impl Comparison {
    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
            Self::Below => left < right,
            Self::Above => left > right,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Compare(Quantity, Comparison, f64),
    /// Whether two roles are, or are not, the same character.
    Same(Role, Role, bool),
}

fn bad(message: impl Into<alloc::string::String>) -> Error {
    Error::new(ErrorKind::BadValue, message)
}

impl Role {
    const WORDS: [(&str, Self); 4] = [
        ("self", Self::Own),
        ("other", Self::Other),
        ("target", Self::Target),
        ("someone", Self::Someone),
    ];

    pub fn read(content: &Content, word: &str) -> Result<Self, Error> {
        let cast = &content.scenario.characters;
        match Self::WORDS.into_iter().find(|(name, _)| *name == word) {
            Some((_, role)) => Ok(role),
            None if cast.contains_key(word) => Ok(Self::Key(word.into())),
            None => {
                let known = Self::WORDS.map(|(name, _)| name).into_iter();
                Err(Error::unknown(
                    "role or character",
                    word,
                    known.chain(cast.keys().map(|key| &**key)),
                ))
            }
        }
    }
}

impl Measure {
    fn read(content: &Content, word: &str) -> Result<Self, Error> {
        let axis = |kind, name| {
            content
                .find_axis(kind, None, name)
                .and_then(|_| content.find_gauge(name))
                .map(Self::Gauge)
        };
        match word.split_once('.') {
            Some(("skill", name)) => content.skills.find("skill", name).map(Self::Skill),
            Some(("urge", name)) => {
                content.urges.find(name).and_then(|_| content.find_gauge(name)).map(Self::Gauge)
            }
            Some(("tag", name)) => axis(AxisKind::Tag, name),
            Some(("axis", name)) => axis(AxisKind::Number, name),
            Some(("value", name)) => axis(AxisKind::Value, name),
            Some(("band", name)) => content.find_gauge(name).map(Self::Band),
            Some(("signal", name)) => content.signals.find(name).map(Self::Signal),
            Some(("sensation", name)) => content.signals.find(name).map(Self::Sensation),
            Some(("fact", name)) => content.facts.find(name).map(Self::Fact),
            Some(("role", name)) => {
                content.roles.find(name).map(|role| Self::Holds(content.roles.name(role)))
            }
            Some(("remembers", name)) => Ok(Self::Remembers(name.into())),
            Some((kind, _)) => {
                let known = [
                    "skill",
                    "urge",
                    "tag",
                    "axis",
                    "value",
                    "band",
                    "signal",
                    "sensation",
                    "fact",
                    "remembers",
                    "role",
                ];
                Err(Error::unknown("kind of quantity", kind, known))
            }
            None => Self::read_built_in(content, word),
        }
    }

    fn read_built_in(content: &Content, word: &str) -> Result<Self, Error> {
        let gauges = COMMON.into_iter().chain(Trait::ALL.map(Trait::name));
        if gauges.clone().any(|name| name == word) {
            return content.find_gauge(word).map(Self::Gauge);
        }
        if content.find_gauge(word).is_ok() {
            return Err(bad(format!(
                "say what {word:?} is, as in urge.{word}, tag.{word}, axis.{word} or value.{word}"
            )));
        }
        let emotion = Emotion::FELT
            .iter()
            .find(|emotion| emotion.name() == word)
            .map(|emotion| Self::Emotion(*emotion));
        emotion.or_else(|| look_up("quantity", word, MEASURES).ok().cloned()).ok_or_else(|| {
            let emotions = Emotion::FELT.iter().map(|emotion| emotion.name());
            Error::unknown(
                "quantity",
                word,
                MEASURES.iter().map(|(name, _)| *name).chain(gauges).chain(emotions),
            )
        })
    }

    fn is_of_a_bond(&self) -> bool {
        match self {
            Self::Gauge(kind) | Self::Band(kind) => kind.is_of_a_bond(),
            other => matches!(other, Self::Relationship | Self::Mate | Self::Attitude),
        }
    }

    /// Whether its values stand for names, such as an action's or a band's.
    pub fn is_named(&self) -> bool {
        self.unset() != 0.0
    }

    /// The value that means "none", for a quantity written with no comparison.
    fn unset(&self) -> f64 {
        match self {
            Self::Doing | Self::Stage | Self::Band(_) | Self::Sensation(_) => NOTHING,
            Self::Feeling => f64::from(Emotion::Neutral as u8),
            _ => 0.0,
        }
    }

    fn read_value(&self, content: &Content, word: &str) -> Result<f64, Error> {
        match (self, word) {
            (Self::Doing | Self::Stage | Self::Band(_) | Self::Sensation(_), "nothing") => {
                Ok(NOTHING)
            }
            (Self::Feeling, _) => Ok(f64::from(find_emotion(word)? as u8)),
            (Self::Band(_), _) => Ok(content.find_band(word)?.index() as f64),
            (Self::Sensation(_), _) => look_up(
                "sensation",
                word,
                &Sensation::ALL.map(|one| (one.name(), f64::from(one as u8))),
            ),
            (Self::Doing, _) => Ok(content.find_action(word)?.index() as f64),
            (Self::Stage, _) => {
                let lasting = [Stage::Intend, Stage::Commit, Stage::Recover, Stage::Settle];
                look_up("stage", word, &lasting.map(|stage| (stage.name(), f64::from(stage as u8))))
            }
            (_, "true") => Ok(1.0),
            (_, "false") => Ok(0.0),
            _ => {
                let number = word.parse().ok().filter(|number: &f64| number.is_finite());
                number.ok_or_else(|| bad(format!("{word:?} is not a number")))
            }
        }
    }
}

impl Quantity {
    pub fn read(content: &Content, text: &str) -> Result<Self, Error> {
        let (name, role) = match text.trim().split_once('(') {
            Some((name, rest)) => {
                let role = rest
                    .strip_suffix(')')
                    .ok_or_else(|| bad(format!("{text:?} lacks a closing bracket")))?;
                (name.trim(), Role::read(content, role.trim())?)
            }
            None => (text.trim(), Role::Own),
        };
        let measure = Measure::read(content, name)?;
        if measure.is_of_a_bond() && role == Role::Own {
            return Err(bad(format!(
                "{name} is towards someone: write {name}(other), for instance"
            )));
        }
        Ok(Self { measure, of: role })
    }
}

/// What an author brings from other languages, and what to write instead.
const HABITS: [(&[&str], &str); 4] = [
    (&[" and ", "&&"], "this is two comparisons; give each its own quotes in the list"),
    (&[" or ", "||"], "a comparison has no `or`; write two rules or lines"),
    (&["=>"], "there is no sign \"=>\"; did you mean \">=\"?"),
    (&["=<"], "there is no sign \"=<\"; did you mean \"<=\"?"),
];

impl Condition {
    pub fn read(content: &Content, text: &str) -> Result<Self, Error> {
        Self::parse(content, text).map_err(|error| {
            let habit = HABITS.iter().find(|(signs, _)| signs.iter().any(|it| text.contains(it)));
            habit.map_or(error, |(_, advice)| bad(*advice))
        })
    }

    fn parse(content: &Content, text: &str) -> Result<Self, Error> {
        let split = COMPARISONS.iter().find_map(|(sign, comparison)| {
            text.split_once(sign).map(|(left, right)| (left.trim(), *comparison, right.trim()))
        });
        let Some((left, comparison, right)) = split else {
            let (comparison, text) = match text.trim().strip_prefix("not ") {
                Some(rest) => (Comparison::Equal, rest),
                None => (Comparison::NotEqual, text),
            };
            if let Some((_, role)) = Role::WORDS.into_iter().find(|(name, _)| *name == text.trim())
            {
                // A role alone asks whether anyone fills it.
                return Ok(Self::Same(role.clone(), role, comparison == Comparison::NotEqual));
            }
            let quantity = Quantity::read(content, text)?;
            let unset = quantity.measure.unset();
            return Ok(Self::Compare(quantity, comparison, unset));
        };
        let right = right.trim_matches(['"', '\'']);
        let is_role = Role::WORDS.iter().any(|(name, _)| *name == left);
        if is_role && matches!(comparison, Comparison::Equal | Comparison::NotEqual) {
            let (left, right) = (Role::read(content, left)?, Role::read(content, right)?);
            return Ok(Self::Same(left, right, comparison == Comparison::Equal));
        }
        let quantity = Quantity::read(content, left)?;
        let value = quantity.measure.read_value(content, right)?;
        Ok(Self::Compare(quantity, comparison, value))
    }

    pub fn is_about_someone(&self) -> bool {
        match self {
            Self::Compare(quantity, ..) => quantity.of == Role::Someone,
            Self::Same(left, right, _) => *left == Role::Someone || *right == Role::Someone,
        }
    }
}

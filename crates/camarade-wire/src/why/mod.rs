//! Why a character feels as she does, or did what she did.
//!
//! Put a [`Question`] to a [`Recording`](crate::record::Recording), or to the [`Journal`] of a
//! running world. The [`Answer`] is data, with each part also in plain English.

mod answer;
mod audience;
pub(crate) mod cast;
mod choice;
mod decision;
mod journal;
mod society;
mod value;
mod wording;

use camarade::english::nearest;
use camarade::{CharacterId, Emotion, ErrorKind, Scenario, Trait, World};
use serde::{Deserialize, Serialize};

pub use answer::{Alternative, Answer, AnswerKind, Change, Moment, Sum};
pub use journal::Journal;

use crate::Error;
use cast::Cast;

type Reason = crate::record::Reason<CharacterId>;

/// What to explain. Characters and groups go by name or by key, in any case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Question {
    /// Whose value, feeling or decision.
    pub of: String,
    /// The other in a bond; or, for a feeling or a decision, someone whom it must concern.
    pub towards: Option<String>,
    /// Her group, where several characters have her name.
    pub group: Option<String>,
    /// A gauge, an emotion, `emotion`, a motivation, or a kind of decision such as `vote` or
    /// `choice`. If not given, it is `attraction` with `towards`, and otherwise `emotion`.
    pub about: Option<String>,
    /// An action that a feeling or a decision must concern.
    pub action: Option<String>,
    /// The group that an `attitude` is towards, or that a decision must concern.
    pub towards_group: Option<String>,
    /// In a `belief`, the one whose attraction it is about.
    pub whose: Option<String>,
    /// The simulated time, if not the latest. A decision is then the last one made by that time.
    pub at_ms: Option<u64>,
}

impl Question {
    /// About this character.
    pub fn of(who: impl Into<String>) -> Self {
        Self { of: who.into(), ..Self::default() }
    }

    /// Sets [`towards`](field@Self::towards).
    #[must_use]
    pub fn towards(self, other: impl Into<String>) -> Self {
        Self { towards: Some(other.into()), ..self }
    }

    /// Sets [`about`](field@Self::about).
    #[must_use]
    pub fn about(self, topic: impl Into<String>) -> Self {
        Self { about: Some(topic.into()), ..self }
    }

    /// Sets [`at_ms`](Self::at_ms).
    #[must_use]
    pub fn at(self, time_ms: u64) -> Self {
        Self { at_ms: Some(time_ms), ..self }
    }
}

/// All that is known of one character up to a time.
pub(crate) struct Evidence<'a> {
    pub cast: &'a Cast,
    pub who: CharacterId,
    pub towards: Option<CharacterId>,
    pub time_ms: u64,
    /// From when the reasons are complete.
    pub since_ms: u64,
    /// Hers, oldest first.
    pub reasons: Vec<Reason>,
    /// The world at `since_ms`, and how many of the reasons it had given already.
    pub first: Option<(&'a World, usize)>,
    /// The world at `time_ms`, or at the last instant at which both characters were in it.
    pub then: Option<&'a World>,
    pub scenario: &'a Scenario,
}

const GAUGES: [&str; 4] = ["attraction", "influence", "familiarity", "mood"];
/// Vessels, which fill and then empty into an act.
const MOTIVATIONS: [&str; 4] = ["work", "selfishness", "warmth", "hostility"];
/// These are answered even if she has made none. Any other topic among her reasons is one too.
const DECISIONS: [&str; 4] = ["choice", "vote", "support", "odds"];

/// The one of `known` that was typed, whatever its case, with `_` or `-` for a space.
fn look_up<'a>(what: &str, typed: &str, known: &[&'a str]) -> Result<&'a str, Error> {
    let plain = |text: &str| text.trim().to_lowercase().replace(['_', '-'], " ");
    let exact = known.iter().find(|name| **name == typed);
    exact.or_else(|| known.iter().find(|name| plain(name) == plain(typed))).copied().ok_or_else(
        || {
            let hint = match nearest(typed, known.iter().copied()) {
                Some(near) => format!("; did you mean {near:?}?"),
                None if (1..=40).contains(&known.len()) => {
                    format!(". There are: {}", known.join(", "))
                }
                None => String::new(),
            };
            Error::new(ErrorKind::UnknownName, format!("there is no {what} {typed:?}{hint}"))
        },
    )
}

impl Evidence<'_> {
    pub fn answer(&self, question: &Question) -> Result<Answer, Error> {
        let usual = if self.towards.is_some() { "attraction" } else { "emotion" };
        let typed = question.about.as_deref().unwrap_or(if question.action.is_some() {
            "choice"
        } else {
            usual
        });
        let (gauges, emotions) =
            (self.gauges(), Emotion::FELT.iter().map(|emotion| emotion.name()));
        let mut topics: Vec<&str> =
            gauges.iter().copied().chain(["emotion"]).chain(emotions).collect();
        let hers = self
            .reasons
            .iter()
            .map(|reason| &*reason.about)
            .filter(|about| !choice::TOPICS.contains(about));
        for topic in MOTIVATIONS
            .into_iter()
            .chain(DECISIONS)
            .chain(society::DECISIONS)
            .chain(society::VALUES)
            .chain(hers)
        {
            topics.extend((!topics.contains(&topic)).then_some(topic));
        }
        if typed == "satisfaction" && !topics.contains(&typed) {
            let why = "satisfaction is an audience's, and none has reacted to her";
            return Err(Error::new(ErrorKind::BadValue, why));
        }
        let about = look_up("topic", typed, &topics)?;
        let action = question
            .action
            .as_deref()
            .map(|typed| look_up("action", typed, &self.actions()))
            .transpose()?;
        let is_value = gauges.contains(&about) || MOTIVATIONS.contains(&about);
        if is_value && action.is_some() {
            let why =
                format!("{about:?} is a value: only a feeling or a decision concerns one action");
            return Err(Error::new(ErrorKind::BadValue, why));
        }
        let mut answer = match about {
            _ if gauges.contains(&about) => self.gauge(about)?,
            _ if is_value => self.motivation(about)?,
            "emotion" => self.emotion(None, action),
            "attitude" => self.attitude(question)?,
            "satisfaction" => self.satisfaction(),
            "belief" => self.belief(question)?,
            "choice" => self.choice(action, question.at_ms.is_some()),
            _ if Emotion::from_name(about).is_some() => {
                self.emotion(Emotion::from_name(about), action)
            }
            _ => {
                let group =
                    question.towards_group.as_deref().map(|typed| self.cast.find_group(typed));
                self.decision(about, action, group.transpose()?)
            }
        };
        for person in
            [Some(self.who), self.towards].into_iter().filter_map(|one| self.cast.get(one?))
        {
            if let Some(time_ms) =
                person.removed_ms.filter(|removed_ms| *removed_ms <= self.time_ms)
            {
                let time = camarade::english::exact_clock(time_ms);
                answer.notes.push(format!(
                    "{} left the world at {time}; this is how things stood then.",
                    person.name
                ));
            }
        }
        Ok(answer)
    }

    fn gauges(&self) -> Vec<&str> {
        let Scenario { urges, axes, values, tags, bond_tags, .. } = self.scenario;
        let authored = urges.keys().chain(axes.keys()).chain(values).chain(tags).chain(bond_tags);
        GAUGES
            .into_iter()
            .chain(Trait::ALL.map(Trait::name))
            .chain(authored.map(|name| &**name))
            .collect()
    }

    fn actions(&self) -> Vec<&str> {
        let hers = self.reasons.iter().filter_map(|reason| reason.action.as_ref());
        let mut all: Vec<_> = self.scenario.actions.keys().chain(hers).map(|key| &**key).collect();
        all.extend(["encourage", "discourage"]);
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Whether a reason has to do with the other and the action that were asked about, if any were.
    fn concerns(&self, reason: &Reason, action: Option<&str>) -> bool {
        action.is_none_or(|action| reason.action.as_deref() == Some(action))
            && (self.towards.is_none()
                || [reason.towards, reason.by, reason.target].contains(&self.towards))
    }
}

//! An explanation, as data.

use serde::Serialize;

use super::{Evidence, Reason};

/// Why something is as it is. `start` and the deltas of `changes` add up to `value`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WhyAnswer"))]
#[non_exhaustive]
pub struct Answer {
    /// What it was before the first change.
    pub start: f64,
    /// The value, the emotion's intensity, or the decision's score.
    pub value: f64,
    /// Every change, or every part of the score, oldest first.
    pub changes: Vec<Change>,
    /// What was explained.
    pub kind: AnswerKind,
    /// The topic.
    pub about: String,
    /// Her key.
    pub who: String,
    /// The other's key.
    pub towards: Option<String>,
    /// The time of the value, or of the decision.
    pub time_ms: u64,
    /// The time of `start`.
    pub since_ms: u64,
    /// The answer in a sentence or two.
    pub text: String,
    /// The changes summed by their cause, the largest first.
    pub sums: Vec<Sum>,
    /// In a choice, all that she weighed: what she took, then the rest by score.
    pub options: Vec<Alternative>,
    /// In a choice, the rules that one thing kept from applying.
    pub missed: Vec<Change>,
    /// Her other feelings or decisions of the same kind up to then, oldest first.
    pub other_times: Vec<Moment>,
    /// What else the reader should know.
    pub notes: Vec<String>,
    /// How many decimals its numbers deserve.
    pub decimals: u8,
}

impl Answer {
    /// One of its numbers, with as many decimals as they deserve and no `-0`.
    pub fn number(&self, number: f64) -> String {
        let text = format!("{number:.*}", self.decimals.into());
        if text.bytes().all(|letter| b"-0.".contains(&letter)) {
            text.replace('-', "")
        } else {
            text
        }
    }
}

/// What an [`Answer`] explains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AnswerKind {
    /// A gauge or a motivation, which has changed over time.
    #[default]
    Value,
    /// An emotion: what brought it on, and how much has faded.
    Emotion,
    /// A vote or the like, whose parts add up at one instant.
    Decision,
    /// A choice among options.
    Choice,
    /// She has had no such feeling, or made no such decision.
    Nothing,
}

/// One change to a value, or one part of a score.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WhyChange"))]
#[non_exhaustive]
pub struct Change {
    /// When, in simulated milliseconds.
    pub time_ms: u64,
    /// How much.
    pub delta: f64,
    /// The rule of the model, such as `treated` or `easing`; or the key of one of the scenario's.
    pub rule: String,
    /// Who did what, in English.
    pub text: String,
    /// The key of whoever brought it about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    /// The key of the action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
}

/// The changes that had one cause.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WhySum"))]
#[non_exhaustive]
pub struct Sum {
    /// Their total.
    pub delta: f64,
    /// How many there were.
    pub count: u32,
    /// The rule of the model.
    pub rule: String,
    /// Who did what, in English.
    pub text: String,
}

/// Something that she might have done.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WhyOption"))]
#[non_exhaustive]
pub struct Alternative {
    /// The action's key; none for backing out of the one under way.
    pub action: Option<String>,
    /// Its target's key.
    pub to: Option<String>,
    /// The action in English.
    pub text: String,
    /// The sum of its parts.
    pub score: f64,
    /// `taken`, `deferred`, `outscored`, `busy`, `resting` or `unmet`.
    pub fate: String,
    /// That in English.
    pub fate_text: String,
    /// What spoke for it and against it.
    pub parts: Vec<Change>,
}

/// Another occasion to ask about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WhyMoment"))]
#[non_exhaustive]
pub struct Moment {
    /// When, in simulated milliseconds.
    pub time_ms: u64,
    /// What she felt or decided, in English.
    pub text: String,
}

impl Evidence<'_> {
    pub(super) fn begin(&self, kind: AnswerKind, about: &str) -> Answer {
        Answer {
            kind,
            about: about.into(),
            who: self.cast.key(self.who),
            towards: self.towards.map(|other| self.cast.key(other)),
            time_ms: self.time_ms,
            since_ms: self.since_ms,
            decimals: 2,
            ..Answer::default()
        }
    }

    pub(super) fn change(&self, reason: &Reason) -> Change {
        Change {
            time_ms: reason.time_ms,
            delta: reason.amount,
            rule: reason.rule.clone().unwrap_or_else(|| reason.basis.clone()),
            text: self.cause(reason),
            by: reason.by.map(|by| self.cast.key(by)),
            action: reason.action.clone(),
        }
    }

    /// Gives an answer its changes, and their sums.
    pub(super) fn with_changes(&self, answer: Answer, reasons: Vec<Reason>) -> Answer {
        let changes = reasons.iter().map(|reason| self.change(reason)).collect();
        let mut sums = std::collections::BTreeMap::new();
        let mut counted = std::collections::BTreeSet::new();
        for reason in reasons {
            // Cutting one gem and cutting another are the same cause.
            let Change { time_ms, delta, rule, text, .. } =
                self.change(&Reason { step: None, ..reason });
            // One deed can move a value by two paths at once, such as its harm and her values.
            let is_new = counted.insert((time_ms, text.clone()));
            let sum = sums.entry(text.clone()).or_insert(Sum { delta: 0.0, count: 0, rule, text });
            (sum.delta, sum.count) = (sum.delta + delta, sum.count + u32::from(is_new));
        }
        let mut sums: Vec<_> = sums.into_values().collect();
        sums.sort_by(|a, b| b.delta.abs().total_cmp(&a.delta.abs()));
        Answer { changes, sums, ..answer }
    }
}

//! A reason by name, which still means the same after a reload or in a later release.

use camarade::{Basis, CharacterId, Topic};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Host;
use crate::json::{Spelling, spelt};

/// A [`camarade::Reason`] with keys in place of ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecordedReason"))]
#[non_exhaustive]
pub struct Reason<Who = String> {
    /// When, in simulated milliseconds.
    pub time_ms: u64,
    /// Whose value or decision it is.
    pub who: Who,
    /// Which: a topic's name, or that of the emotion, urge, trait or axis that the topic holds.
    pub about: String,
    /// The kind of topic, where `about` is not that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    /// The other character in the topic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub towards: Option<Who>,
    /// The group in the topic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// This part, in the topic's unit.
    pub amount: f64,
    /// The rule of the model behind it; `rule` for one of the scenario's.
    pub basis: String,
    /// The scenario's rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The comparison of that rule that did not hold, as it is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<String>,
    /// Who brought it about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Who>,
    /// With what action.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// That action in the game's words, where they say more than its label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<String>,
    /// Whom that action was aimed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Who>,
    /// How it came out, if it had by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub success: Option<bool>,
    /// The signal, deed or modifier behind it, or the reason that the game gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

/// The fields of any topic, so that a new one needs nothing here.
#[derive(Default, Deserialize)]
struct Fields {
    topic: String,
    #[serde(alias = "emotion", alias = "urge", alias = "which", alias = "axis")]
    held: Option<String>,
    #[serde(alias = "to", alias = "of")]
    towards: Option<CharacterId>,
    /// Whose attraction a belief is about.
    from: Option<CharacterId>,
    #[serde(alias = "audience")]
    role: Option<String>,
    group: Option<String>,
    rule: Option<String>,
}

impl Reason<CharacterId> {
    pub(crate) fn plain(
        time_ms: u64,
        who: CharacterId,
        about: &str,
        basis: &str,
        amount: f64,
    ) -> Self {
        Self {
            time_ms,
            who,
            about: about.into(),
            topic: None,
            towards: None,
            group: None,
            amount,
            basis: basis.into(),
            rule: None,
            comparison: None,
            by: None,
            action: None,
            step: None,
            target: None,
            success: None,
            name: None,
        }
    }

    pub(crate) fn of(host: &impl Host, reason: &camarade::Reason) -> Self {
        let world = host.world();
        let fields = spelt(world, &reason.topic, Spelling::AllButCharacters);
        let Fields { topic, held, towards, from, role, group, rule } =
            serde_json::from_str(fields.get()).unwrap_or_default();
        let (basis, rule) = match (reason.basis, serde_json::to_value(reason.basis)) {
            (Basis::Rule(rule), _) => ("rule".into(), Some(world.rule_key(rule).into())),
            (_, Ok(Value::String(basis))) => (basis, rule),
            _ => ("other".into(), rule),
        };
        let comparison = match reason.topic {
            Topic::Missed { rule, comparison: Some(index) } => {
                let def = world.scenario().rules.get(world.rule_key(rule));
                def.and_then(|def| def.when.get(index as usize)).cloned()
            }
            _ => None,
        };
        let (about, topic) = match held {
            Some(held) => (held, Some(topic)),
            None => (topic, None),
        };
        let step = |action| {
            Some(host.step_text(action, reason.subject))
                .filter(|step| step != world.action_label(action))
        };
        Self {
            time_ms: reason.time_ms,
            who: reason.who,
            about,
            topic,
            towards,
            group,
            amount: reason.amount,
            basis,
            rule,
            comparison,
            by: reason.by,
            action: reason.action.map(|action| world.action_key(action).into()),
            step: reason.action.and_then(step),
            target: from.or(reason.target),
            success: reason.success,
            name: role.or(reason.name.map(|name| world.word(name).into())),
        }
    }
}

impl<Who> Reason<Who> {
    /// The same reason with its people named another way; `None` if she herself cannot be.
    pub(crate) fn recast<To>(self, cast: impl Fn(Who) -> Option<To>) -> Option<Reason<To>> {
        Some(Reason {
            who: cast(self.who)?,
            towards: self.towards.and_then(&cast),
            by: self.by.and_then(&cast),
            target: self.target.and_then(&cast),
            time_ms: self.time_ms,
            about: self.about,
            topic: self.topic,
            group: self.group,
            amount: self.amount,
            basis: self.basis,
            rule: self.rule,
            comparison: self.comparison,
            action: self.action,
            step: self.step,
            success: self.success,
            name: self.name,
        })
    }
}

//! Reasons: why a value moved or a decision fell as it did.

use serde::{Deserialize, Serialize};

use crate::emotion::Emotion;
use crate::ids::{ActionId, CharacterId, GroupId, NameId, RuleId};
use crate::personality::Trait;
use crate::state::activity::Order;

/// One part of a value or a decision, from [`World::reasons`](crate::World::reasons).
///
/// The amounts of one topic add up: to a value's change, or to a decision's score. For a value
/// that moves with time, that is its change up to its latest reason.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reason {
    /// When, in simulated milliseconds.
    pub time_ms: u64,
    /// Whose value or decision it is.
    pub who: CharacterId,
    /// Which value or decision.
    #[serde(flatten)]
    pub topic: Topic,
    /// This part, in the topic's unit.
    pub amount: f64,
    /// The rule of the model behind it.
    pub basis: Basis,
    /// Who brought it about.
    pub by: Option<CharacterId>,
    /// With what action.
    pub action: Option<ActionId>,
    /// Whom that action was aimed at.
    pub target: Option<CharacterId>,
    /// The game's number for what that action is done on.
    pub subject: u32,
    /// How that action came out, if it had by then.
    pub success: Option<bool>,
    /// The signal, deed or modifier behind it, or the reason that the game gave.
    pub name: Option<NameId>,
}

/// What a [`Reason`] explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "topic", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Topic {
    /// Her attraction for someone, in points.
    Attraction { towards: CharacterId },
    /// Her influence over someone, in points.
    Influence { towards: CharacterId },
    /// How well she knows someone.
    Familiarity { towards: CharacterId },
    /// Her motivation to work for a group, in vessels.
    Work { group: GroupId },
    /// Her motivation to act for herself, in vessels.
    Selfishness { group: GroupId },
    /// Her motivation to encourage someone, in vessels.
    Warmth { towards: CharacterId },
    /// Her motivation to discourage someone, in vessels.
    Hostility { towards: CharacterId },
    /// Her vote, in log odds. She is for the proposal if the parts add up to more than 0.
    Vote { group: GroupId },
    /// The support for her proposal, as a share. It passes above one half.
    Support { group: GroupId },
    /// An emotion that she has just felt, and its intensity.
    Emotion { emotion: Emotion },
    /// Her mood.
    Mood,
    /// One of her urges.
    Urge { urge: NameId },
    /// One of her traits.
    Trait { which: Trait },
    /// One of the scenario's axes, values or tags.
    Axis { axis: NameId, towards: Option<CharacterId> },
    /// Her unhappiness in a group, in points. Above 0 for long enough, she leaves.
    Leaving { group: GroupId },
    /// How much better another group looks, in points. Above 0, she asks to join it.
    Joining { group: GroupId },
    /// Her vote on letting someone in, in log odds. Above 0, she is in favour.
    Admission { group: GroupId, of: CharacterId },
    /// Her vote on putting someone out, in log odds. Above 0, she is in favour.
    Expulsion { group: GroupId, of: CharacterId },
    /// The support for a motion about her, as a share. It passes above one half.
    MotionSupport { group: GroupId },
    /// How deep the rift is over which she left with her camp, in points past the limit.
    Splitting { group: GroupId },
    /// How much the members dislike each other, in points past the limit.
    Dissolving { group: GroupId },
    /// Her claim to a role, where 0 is just enough; or the failures that cost her one.
    Role { group: GroupId, role: NameId },
    /// Her will to go ahead after losing a vote, in log odds. Above 0, she does.
    Defiance { group: GroupId },
    /// What she believes of one member's attraction for another, in points.
    Belief { group: GroupId, from: CharacterId, towards: CharacterId },
    /// How far she believes what she has just been told of someone, from 0 to 1.
    Credence { of: CharacterId },
    /// What she thinks of a group, in points.
    Attitude { group: GroupId },
    /// The satisfaction of an audience, whose first favourite she is.
    Satisfaction { audience: NameId },
    /// The chance that her action succeeds.
    Odds,
    /// The score of an action that she weighed. She takes the highest.
    Choice { to: Option<CharacterId> },
    /// What became of an action that she weighed, and its whole score. These end a decision.
    Fate { to: Option<CharacterId> },
    /// A rule that one thing kept from applying: a comparison, counted from 0, or else its basis.
    /// The amount is the number that was compared, under [`Basis::Measured`].
    Missed { rule: RuleId, comparison: Option<u32> },
}

/// A rule of the model. The manual gives each one's equation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// What it was to begin with.
    Start,
    /// She was treated well or badly.
    Treated,
    /// She saw a friend or an enemy treated well or badly: Heider's balance.
    Balance,
    /// She helped or hindered the group.
    Performed,
    /// She saw another help or hinder the group.
    Witnessed,
    /// They had dealings with each other.
    Contact,
    /// She had too many acquaintances, and this was the weakest.
    Forgotten,
    /// The change curve, and the pull towards neutral.
    Easing,
    /// The value reached the end of its range.
    Clamp,
    /// Whether the step is in her own plan, and how she values it.
    Plan,
    /// Her traits.
    Personality,
    /// Her attraction for the other.
    Attraction,
    /// The other's position, and influence over her.
    Standing,
    /// The group has rejected one proposal after another.
    Impatience,
    /// Her skill.
    Skill,
    /// A partner's help, or a member's backing.
    Help,
    /// How she expects an action to turn out.
    Prospect,
    /// How it did turn out.
    Outcome,
    /// A signal, against what she expected.
    Sensation,
    /// Another's feeling.
    Empathy,
    /// What she feels, or what something that is no interaction made her feel.
    Emotion,
    /// Her values.
    Values,
    /// Someone's death.
    Death,
    /// How much she believes that the others like her.
    Regard,
    /// Her own group, or her own camp.
    Belonging,
    /// She was voted against.
    Rejection,
    /// A peacemaker stepped in.
    Peacemaking,
    /// How eager she is to work.
    Motivation,
    /// The other went ahead after losing a vote.
    Defiance,
    /// What a face gave away.
    Face,
    /// She was told of it.
    Hearsay,
    /// A story loses something each time that it is told.
    Retelling,
    /// What she thinks of the other's group.
    Prejudice,
    /// A common enemy.
    Rivalry,
    /// The spectators' tastes.
    Taste,
    /// Their side was having it all its own way.
    OneSided,
    /// They saw it coming.
    Boredom,
    /// They had called for it.
    Wish,
    /// Time went by: it faded, leaked or filled.
    Time,
    /// The motivation emptied into an act.
    Spent,
    /// A modifier came or went.
    Modifier,
    /// The scenario was edited and reloaded.
    Edit,
    /// The game's command.
    Game,
    /// A seeded draw.
    Chance,
    /// She took this action.
    Taken,
    /// It scored too little.
    Outscored,
    /// She was in the middle of something else, or of this very action.
    Busy,
    /// She had done it too lately, or may do it only once.
    Resting,
    /// She left it to a member who is better placed.
    Deferred,
    /// A member had left it to her.
    Advice,
    /// A comparison did not hold.
    Unmet,
    /// A comparison of a number did not hold.
    Measured,
    /// One of the scenario's rules.
    Rule(RuleId),
}

/// Who did what, for the reasons that follow from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cause {
    pub basis: Basis,
    pub by: Option<CharacterId>,
    pub action: Option<ActionId>,
    pub target: Option<CharacterId>,
    pub subject: u32,
    pub success: Option<bool>,
    pub name: Option<NameId>,
}

impl Cause {
    pub fn new(basis: Basis, by: CharacterId, action: ActionId) -> Self {
        Self { by: Some(by), action: Some(action), ..Self::plain(basis) }
    }

    /// `by` is one of the order's performers.
    pub fn of(basis: Basis, by: CharacterId, order: &Order) -> Self {
        Self {
            name: order.deed.as_ref().map(|deed| deed.name),
            target: order.target,
            subject: order.subject,
            success: order.success,
            ..Self::new(basis, by, order.action)
        }
    }

    pub fn plain(basis: Basis) -> Self {
        Self { basis, by: None, action: None, target: None, subject: 0, success: None, name: None }
    }

    pub fn named(basis: Basis, name: NameId) -> Self {
        Self { name: Some(name), ..Self::plain(basis) }
    }

    pub fn on(self, subject: u32) -> Self {
        Self { subject, ..self }
    }

    pub fn under(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }
}

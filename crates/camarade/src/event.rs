//! Events: what a world tells the game.

use serde::{Deserialize, Serialize};

use crate::emotion::Emotion;
use crate::error::ErrorKind;
use crate::expectation::Sensation;
use crate::ids::{ActionId, CharacterId, GroupId, LineId, NameId};
use crate::interaction::Interaction;
use crate::society::{Move, RoleChange};

/// Something that happened, from [`World::events`](crate::World::events).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
    /// When, in simulated milliseconds.
    pub time_ms: u64,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum EventKind {
    /// Her action entered a stage that lasts `duration_ms`, or ended. Each who takes part gets one;
    /// a partner's names the one who leads in `led_by`. `success` is known from the outcome on.
    #[non_exhaustive]
    Stage {
        who: CharacterId,
        action: ActionId,
        stage: Stage,
        to: Option<CharacterId>,
        led_by: Option<CharacterId>,
        group: Option<GroupId>,
        subject: u32,
        duration_ms: u64,
        success: Option<bool>,
    },
    /// She encouraged or discouraged someone, or her group, in words alone.
    #[non_exhaustive]
    Remarked {
        who: CharacterId,
        to: Option<CharacterId>,
        group: Option<GroupId>,
        means: Interaction,
        occasion: Occasion,
    },
    /// She spoke a line. [`World::text`](crate::World::text) gives the words.
    Said(Said),
    /// Her line was cut off by a more important one: stop its voice and its balloon.
    #[non_exhaustive]
    CutOff { who: CharacterId, line: Option<LineId>, by: CharacterId },
    /// She feels an emotion: `about` someone and their `action`, or for a named `reason`.
    #[non_exhaustive]
    Felt {
        who: CharacterId,
        emotion: Emotion,
        intensity: f64,
        about: Option<CharacterId>,
        action: Option<ActionId>,
        reason: Option<NameId>,
    },
    /// She attended to a signal, and compared it with what she expected.
    #[non_exhaustive]
    Sensed {
        who: CharacterId,
        signal: NameId,
        value: f64,
        expected: f64,
        sensation: Sensation,
        salience: f64,
    },
    /// A gauge crossed from one band into the next: `outward` if away from neutral. A jump across
    /// several gives one for each. A band without a name is `None`.
    #[non_exhaustive]
    #[serde(rename = "band")]
    BandChanged {
        who: CharacterId,
        gauge: NameId,
        towards: Option<CharacterId>,
        band: Option<NameId>,
        previous: Option<NameId>,
        outward: bool,
        value: f64,
    },
    /// A deed was made on the spot.
    #[non_exhaustive]
    Deed { name: NameId, by: Option<CharacterId>, to: Option<CharacterId> },
    /// She judged an action or a deed by her values. `approval` is -1 to 1, times its size.
    #[non_exhaustive]
    Judged {
        who: CharacterId,
        by: Option<CharacterId>,
        action: ActionId,
        deed: Option<NameId>,
        approval: f64,
    },
    /// She died. Her `Removed` follows.
    #[non_exhaustive]
    Died { who: CharacterId, killer: Option<CharacterId> },
    /// Her attraction for someone moved by `delta`, through an action or for a named `reason`.
    #[non_exhaustive]
    #[serde(rename = "bond")]
    BondChanged {
        who: CharacterId,
        towards: CharacterId,
        attraction: f64,
        delta: f64,
        cause: Option<ActionId>,
        reason: Option<NameId>,
    },
    /// She put a step to the vote.
    #[non_exhaustive]
    Proposed { who: CharacterId, group: GroupId, action: ActionId, subject: u32 },
    /// She answered the proposal of `to`.
    #[non_exhaustive]
    Voted { who: CharacterId, group: GroupId, to: CharacterId, ballot: Ballot },
    /// Her proposal is closed. `support` is the share, from 0 to 1, that she saw in favour.
    #[non_exhaustive]
    Decided {
        who: CharacterId,
        group: GroupId,
        action: ActionId,
        subject: u32,
        verdict: Verdict,
        support: f64,
    },
    /// The group finished the last step of one of the scenario's tasks.
    #[non_exhaustive]
    TaskDone { group: GroupId },
    /// She became a member.
    #[non_exhaustive]
    Joined { who: CharacterId, group: GroupId },
    /// She is a member no more.
    #[non_exhaustive]
    Left { who: CharacterId, group: GroupId },
    /// She has become unhappy in a group, and will leave if that lasts; or she is so no more.
    #[non_exhaustive]
    Discontent { who: CharacterId, group: GroupId, unhappy: bool },
    /// She called a vote, open for `duration_ms`, on whether `about` may join or is expelled.
    #[non_exhaustive]
    Motion { who: CharacterId, group: GroupId, motion: Move, about: CharacterId, duration_ms: u64 },
    /// Her vote on a motion, told as it closes.
    #[non_exhaustive]
    MotionVoted {
        who: CharacterId,
        group: GroupId,
        motion: Move,
        about: CharacterId,
        in_favour: bool,
    },
    /// Her motion is closed. `support` is the share, from 0 to 1, that was in favour.
    #[non_exhaustive]
    MotionDecided {
        who: CharacterId,
        group: GroupId,
        motion: Move,
        about: CharacterId,
        passed: bool,
        support: f64,
    },
    /// Characters made a move of their own accord; its `Left` and `Joined` follow. `other_group` is the
    /// one that she leaves for this one or joins on leaving it, or the offshoot of a split.
    #[non_exhaustive]
    Regrouped {
        change: Move,
        who: Option<CharacterId>,
        group: GroupId,
        other_group: Option<GroupId>,
    },
    /// She gained a role or, unless `held`, lost it.
    #[non_exhaustive]
    Role { who: CharacterId, group: GroupId, role: NameId, held: bool, why: RoleChange },
    /// Her proposal was rejected, and she goes ahead all the same.
    #[non_exhaustive]
    Defied { who: CharacterId, group: GroupId, action: ActionId, subject: u32 },
    /// She was told what `by` had done. `belief` is from 0 to 1, and `retellings` is 1 from a witness.
    #[non_exhaustive]
    Heard {
        who: CharacterId,
        from: CharacterId,
        by: CharacterId,
        to: Option<CharacterId>,
        action: ActionId,
        deed: Option<NameId>,
        belief: f64,
        believed: bool,
        retellings: u32,
    },
    /// What she thinks of a group moved by `delta`, perhaps `by` the doing of one of its members.
    #[non_exhaustive]
    #[serde(rename = "attitude")]
    AttitudeChanged {
        who: CharacterId,
        towards_group: GroupId,
        attitude: f64,
        delta: f64,
        by: Option<CharacterId>,
    },
    /// An audience took in the outcome of a move. `emotion` is its strongest, and `satisfaction` moved by `delta`.
    #[non_exhaustive]
    Reacted {
        audience: NameId,
        to: CharacterId,
        action: ActionId,
        emotion: Emotion,
        intensity: f64,
        satisfaction: f64,
        delta: f64,
        boredom: f64,
    },
    /// An audience calls for an action, or for one that shows a value, within `duration_ms`.
    #[non_exhaustive]
    Wished { audience: NameId, wish: NameId, duration_ms: u64 },
    /// Its wish was granted, or has lapsed.
    #[non_exhaustive]
    WishEnded { audience: NameId, wish: NameId, granted_by: Option<CharacterId> },
    /// A character was added.
    #[non_exhaustive]
    Added { who: CharacterId },
    /// A character was removed.
    #[non_exhaustive]
    Removed { who: CharacterId },
    /// The world's clock is moved on by this much. What fades meanwhile follows.
    #[non_exhaustive]
    TimeSkipped { duration_ms: u64 },
    /// A step of the script (counted from 1) could not be carried out.
    #[non_exhaustive]
    StepSkipped { step: u32, why: ErrorKind },
    /// One of the `asserts` of a step of the script (both counted from 1) was checked. `value` is
    /// what its quantity was, where it is a number.
    #[non_exhaustive]
    Asserted { step: u32, assertion: u32, holds: bool, value: Option<f64> },
    /// This many events or reasons were lost, because too many were left unread.
    #[non_exhaustive]
    Overflow { lost: u64 },
}

/// A line, and what it is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Said {
    /// The speaker: `{who}` in the line.
    pub who: CharacterId,
    /// The line.
    pub line: LineId,
    /// Whom she answers or addresses: `{other}` in the line.
    pub other: Option<CharacterId>,
    /// A third party: `{target}` in the line.
    pub target: Option<CharacterId>,
    /// The group that it concerns: `{group}` in the line.
    pub group: Option<GroupId>,
    /// The action that it concerns: `{action}` in the line.
    pub action: Option<ActionId>,
    /// The game's number for what that action is done on.
    pub subject: u32,
    /// The deed made on the spot that it concerns, or the memory that it recalls: `{deed}`.
    pub deed: Option<NameId>,
    /// Who did what it recalls: `{by}`.
    pub recalled_by: Option<CharacterId>,
    /// Whom that befell: `{to}`.
    pub recalled_to: Option<CharacterId>,
    /// How long it takes to say.
    pub duration_ms: u64,
}

/// A stage of an action, or the way in which it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The wind-up, which can be cancelled.
    Intend,
    /// Past the point of no return.
    Commit,
    /// The instant at which it succeeds or fails.
    Outcome,
    /// The follow-through, which cannot be cancelled.
    Recover,
    /// The rest of the follow-through, which a new action ends.
    Settle,
    /// It ran to its end.
    Done,
    /// She backed out in time.
    Cancelled,
    /// Something else stopped it.
    Interrupted,
}

impl Stage {
    pub(crate) const ALL: [Self; 8] = [
        Self::Intend,
        Self::Commit,
        Self::Outcome,
        Self::Recover,
        Self::Settle,
        Self::Done,
        Self::Cancelled,
        Self::Interrupted,
    ];

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        ["intend", "commit", "outcome", "recover", "settle", "done", "cancelled", "interrupted"]
            [self as usize]
    }

    /// Whether the action is over.
    pub fn is_end(self) -> bool {
        self >= Self::Done
    }
}

/// An answer to a proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ballot {
    /// For it.
    Agree,
    /// For it, and she will take part.
    Join,
    /// Against it.
    Disagree,
}

/// How a proposal closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It had the support, and the action starts.
    Passed,
    /// It lacked the support.
    Rejected,
    /// The proposer took it back, left, or could not start; or the task ended.
    Withdrawn,
}

/// What brought on a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// The game or a rule called for it.
    Unprompted,
    /// The other is better placed to take the next step.
    Plan,
    /// The other succeeded.
    Success,
    /// The other failed.
    Failure,
    /// The other acted selfishly.
    Selfishness,
    /// The other did the same to her.
    Reply,
    /// The other treated a third party well or badly.
    TakingSides,
}

//! Commands: the only way to change a world.

mod control;
mod society;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::act::{Act, Manner};
use crate::deed::{Death, Deed, Recollection};
use crate::emotion::Emotion;
use crate::event::Ballot;
use crate::gauge::{Adjustment, Modification};
use crate::ids::{ActionId, CharacterId, GroupId, Ref, RequestId};
use crate::request::Choice;
use crate::scenario::{Autonomy, CharacterDef, GroupDef, Moves};
use crate::settings::SettingValue;
use crate::time::{Millis, Period};

type Who = Ref<CharacterId>;
type Group = Ref<GroupId>;

/// Something that the game tells a world, through [`World::submit`](crate::World::submit).
///
/// Build one with the function of the same name, which says what it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Command {
    /// Reports an action as done, or starts it.
    Act(Act),
    /// She stops her action of her own will.
    #[non_exhaustive] Cancel { who: Who },
    /// Stops her action at any stage.
    #[non_exhaustive] Interrupt { who: Who },
    /// Ends the current stage of her action ahead of its timer, as on an animation event.
    #[non_exhaustive] EndStage { who: Who, success: Option<bool> },
    /// Adds a character.
    #[non_exhaustive] AddCharacter { key: String, character: Box<CharacterDef> },
    /// Removes a character, unnoticed by the others.
    #[non_exhaustive] RemoveCharacter { who: Who },
    /// Sets a skill, from 0 (she cannot) to 1.
    #[non_exhaustive] SetSkill { who: Who, skill: String, level: f64 },
    /// Adds a group with its first members.
    #[non_exhaustive] AddGroup { key: String, group: Box<GroupDef> },
    /// Dissolves a group.
    #[non_exhaustive] RemoveGroup { group: Group },
    /// Makes her a member.
    #[non_exhaustive] Join { who: Who, group: Group },
    /// Ends her membership.
    #[non_exhaustive] Leave { who: Who, group: Group },
    /// Sets a group to work, or lets it rest.
    #[non_exhaustive] SetTask { group: Group, task: Option<String> },
    /// Says that the members' plans are out of date.
    #[non_exhaustive] TaskChanged { group: Group },
    /// Puts a step to the vote.
    #[non_exhaustive] Propose { who: Who, group: Group, choice: Choice },
    /// Answers the group's open proposal.
    #[non_exhaustive] Vote { who: Who, group: Group, ballot: Ballot },
    /// Takes back her own open proposal.
    #[non_exhaustive] Withdraw { who: Who, group: Group },
    /// Answers a request for options with her plan.
    #[non_exhaustive] Options { request: RequestId, choices: Vec<Choice> },
    /// Answers a request for an outcome.
    #[non_exhaustive] Outcome { request: RequestId, success: bool },
    /// Asks for an alarm after exactly this much simulated time.
    #[non_exhaustive] Alarm { after: Millis, tag: u32 },
    /// Puts her in one of the scenario's own `cues`, for the rules and lines that wait on it.
    #[non_exhaustive] Cue { who: Who, cue: String, other: Option<Who> },
    /// Says that her line is over, as when its recording ends or the player skips it.
    #[non_exhaustive] LineEnded { who: Who },
    /// She speaks words of the game's own, and the scenario's lines give way to her.
    #[non_exhaustive] Speak { who: Who, lasts: Millis },
    /// Feeds her one of the scenario's signals.
    #[non_exhaustive] Sense { who: Who, signals: BTreeMap<String, f64> },
    /// Sets one of the scenario's facts, which everyone's rules can read.
    #[non_exhaustive] SetFact { fact: String, value: f64 },
    /// Sets a gauge, adds to it, bounds it or locks it.
    Adjust(Adjustment),
    /// Puts a modifier on her or on a bond of hers, or takes it off.
    Modify(Modification),
    /// Makes her feel exactly this.
    #[non_exhaustive] Feel { who: Who, emotion: Emotion, intensity: f64, reason: Option<String> },
    /// Changes a setting from now on.
    #[non_exhaustive] SetSetting { key: String, value: SettingValue },
    /// Sets how much she does unbidden.
    #[non_exhaustive] SetAutonomy { who: Who, autonomy: Autonomy },
    /// Sets how much a group's members do unbidden, at most.
    #[non_exhaustive] SetGroupAutonomy { group: Group, autonomy: Autonomy },
    /// Puts her in a place, by any name.
    #[non_exhaustive] Place { who: Who, place: Option<String> },
    /// Says exactly who is within her reach, for a game that goes by distance and not by places.
    #[non_exhaustive] SetReach { who: Who, others: Vec<Who> },
    /// Changes which moves a group allows.
    #[non_exhaustive] SetMoves { group: Group, moves: Moves },
    /// Answers a request to allow a move.
    #[non_exhaustive] Permit { request: RequestId, allowed: bool },
    /// She asks to join, and the members vote.
    #[non_exhaustive] AskToJoin { who: Who, group: Group },
    /// She moves that another member be expelled, and the rest vote.
    #[non_exhaustive] Denounce { who: Who, group: Group, member: Who },
    /// Casts her vote on the group's open motion.
    #[non_exhaustive] VoteOnMotion { who: Who, group: Group, in_favour: bool },
    /// Gives a member one of the scenario's roles, or `leader`, `peacemaker` or `outcast`.
    #[non_exhaustive] AssignRole { who: Who, group: Group, role: String },
    /// Takes a role from her, if she holds it.
    #[non_exhaustive] RevokeRole { who: Who, group: Group, role: String },
    /// From now on she keeps this share of her feelings, from 0 to 1, off her face.
    #[non_exhaustive] Hide { who: Who, share: f64 },
    /// She tells the listener the best thing that she has seen or heard and they have not.
    #[non_exhaustive] Gossip { who: Who, to: Who, about: Option<Who> },
    /// Two characters come to know of each other, and form their first impressions.
    #[non_exhaustive] Meet { who: Who, other: Who },
    /// Sets what she thinks of a group, from -100 to 100.
    #[non_exhaustive] SetAttitude { who: Who, towards: Group, attitude: f64 },
    /// Sets what all of a group's members, and any who join later, think of another group.
    #[non_exhaustive] SetGroupAttitude { group: Group, towards: Group, attitude: f64 },
    /// Makes all of an audience this satisfied, from 0 to 1.
    #[non_exhaustive] SetSatisfaction { audience: String, satisfaction: f64 },
    /// Reports a deed that the scenario has no action for.
    Deed(Deed),
    /// She dies, and is removed.
    Die(Death),
    /// Lets time go by in an instant.
    #[non_exhaustive] Skip { time: Period },
    /// Keeps her most vivid memory under a key for good.
    #[non_exhaustive] Pin { who: Who, memory: String, by: Option<Who>, to: Option<Who> },
    /// Takes away her memories under a key, pinned or not.
    #[non_exhaustive] Forget { who: Who, memory: String, by: Option<Who>, to: Option<Who> },
}

impl Command {
    /// Reports a deed that has just happened. It takes no time, whatever stages the action has,
    /// and leaves alone whatever she is in the middle of.
    pub fn did(who: impl Into<Who>, action: impl Into<Ref<ActionId>>) -> Act {
        Act::new(Manner::Report, who.into(), action.into())
    }

    /// Starts an action. It cancels one in `intend`, ends one in `settle`, and is refused during
    /// `commit` and `recover` unless [queued](Act::or_queue).
    pub fn start(who: impl Into<Who>, action: impl Into<Ref<ActionId>>) -> Act {
        Act::new(Manner::Start, who.into(), action.into())
    }

    /// She stops her action of her own will. Refused during `commit` and `recover`.
    pub fn cancel(who: impl Into<Who>) -> Self {
        Self::Cancel { who: who.into() }
    }

    /// Stops her action at any stage. An outcome that has happened stands.
    pub fn interrupt(who: impl Into<Who>) -> Self {
        Self::Interrupt { who: who.into() }
    }

    /// Ends the current stage of her action ahead of its timer, as on an animation event.
    pub fn end_stage(who: impl Into<Who>) -> Self {
        Self::EndStage { who: who.into(), success: None }
    }

    /// Ends her action's `commit` now, with this outcome.
    pub fn end_commit(who: impl Into<Who>, success: bool) -> Self {
        Self::EndStage { who: who.into(), success: Some(success) }
    }

    /// Adds a character. The key is hers alone, and seeds her luck.
    pub fn add_character(key: impl Into<String>, character: CharacterDef) -> Self {
        Self::AddCharacter { key: key.into(), character: Box::new(character) }
    }

    /// Removes a character, unnoticed by the others. Whatever she was part of ends cleanly.
    pub fn remove_character(who: impl Into<Who>) -> Self {
        Self::RemoveCharacter { who: who.into() }
    }

    /// Sets a skill, from 0 (she cannot) to 1.
    pub fn set_skill(who: impl Into<Who>, skill: impl Into<String>, level: f64) -> Self {
        Self::SetSkill { who: who.into(), skill: skill.into(), level }
    }

    /// Adds a group with its first members.
    pub fn add_group(key: impl Into<String>, group: GroupDef) -> Self {
        Self::AddGroup { key: key.into(), group: Box::new(group) }
    }

    /// Dissolves a group. Its members and their bonds remain.
    pub fn remove_group(group: impl Into<Group>) -> Self {
        Self::RemoveGroup { group: group.into() }
    }

    /// Makes her a member.
    pub fn join(who: impl Into<Who>, group: impl Into<Group>) -> Self {
        Self::Join { who: who.into(), group: group.into() }
    }

    /// Ends her membership. She keeps her bonds.
    pub fn leave(who: impl Into<Who>, group: impl Into<Group>) -> Self {
        Self::Leave { who: who.into(), group: group.into() }
    }

    /// Sets a group to work on one of the scenario's tasks, or on `"game"`, whose steps the game
    /// offers through [`Request::Options`](crate::Request::Options). `None` lets it rest.
    pub fn set_task(group: impl Into<Group>, task: Option<&str>) -> Self {
        Self::SetTask { group: group.into(), task: task.map(Into::into) }
    }

    /// Says that the members' plans are out of date. The outcome of a step does that by itself.
    pub fn task_changed(group: impl Into<Group>) -> Self {
        Self::TaskChanged { group: group.into() }
    }

    /// Puts a step to the vote. If it passes, she starts it with those who joined.
    pub fn propose(who: impl Into<Who>, group: impl Into<Group>, choice: Choice) -> Self {
        Self::Propose { who: who.into(), group: group.into(), choice }
    }

    /// Answers the group's open proposal.
    pub fn vote(who: impl Into<Who>, group: impl Into<Group>, ballot: Ballot) -> Self {
        Self::Vote { who: who.into(), group: group.into(), ballot }
    }

    /// Takes back her own open proposal.
    pub fn withdraw(who: impl Into<Who>, group: impl Into<Group>) -> Self {
        Self::Withdraw { who: who.into(), group: group.into() }
    }

    /// Answers [`Request::Options`](crate::Request::Options) with her plan.
    pub fn options(request: RequestId, choices: Vec<Choice>) -> Self {
        Self::Options { request, choices }
    }

    /// Answers [`Request::Outcome`](crate::Request::Outcome).
    pub fn outcome(request: RequestId, success: bool) -> Self {
        Self::Outcome { request, success }
    }

    /// Asks for a [`Request::Alarm`](crate::Request::Alarm) after exactly this much simulated
    /// time. A game that acts on alarms, and not on frames, plays alike at any frame rate.
    pub fn alarm(after: impl Into<Millis>, tag: u32) -> Self {
        Self::Alarm { after: after.into(), tag }
    }

    /// Puts her in one of the scenario's own `cues`, for the rules and lines that wait on it.
    pub fn cue(who: impl Into<Who>, cue: impl Into<String>) -> Self {
        Self::Cue { who: who.into(), cue: cue.into(), other: None }
    }

    /// As [`Command::cue`], with someone in the role of `other`.
    pub fn cue_with(who: impl Into<Who>, cue: impl Into<String>, other: impl Into<Who>) -> Self {
        Self::Cue { who: who.into(), cue: cue.into(), other: Some(other.into()) }
    }

    /// Says that her line is over, as when its recording ends or the player skips it. Whoever has
    /// been waiting speaks next.
    pub fn line_ended(who: impl Into<Who>) -> Self {
        Self::LineEnded { who: who.into() }
    }

    /// She speaks words of the game's own, for this long or until [`Command::line_ended`]. Her mouth
    /// moves, and the scenario's lines give way to her.
    pub fn speak(who: impl Into<Who>, lasts: impl Into<Millis>) -> Self {
        Self::Speak { who: who.into(), lasts: lasts.into() }
    }

    /// Feeds her one of the scenario's signals. She compares it with what she expected.
    pub fn sense(who: impl Into<Who>, signal: impl Into<String>, value: f64) -> Self {
        Self::sense_all(who, [(signal, value)])
    }

    /// Feeds her several signals at once, which compete for her attention.
    pub fn sense_all(
        who: impl Into<Who>,
        signals: impl IntoIterator<Item = (impl Into<String>, f64)>,
    ) -> Self {
        let signals = signals.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self::Sense { who: who.into(), signals }
    }

    /// Sets one of the scenario's facts, which everyone's rules can read.
    pub fn set_fact(fact: impl Into<String>, value: f64) -> Self {
        Self::SetFact { fact: fact.into(), value }
    }
}

impl From<Recollection> for Command {
    fn from(Recollection { who, memory, by, to, is_kept }: Recollection) -> Self {
        if is_kept {
            Self::Pin { who, memory, by, to }
        } else {
            Self::Forget { who, memory, by, to }
        }
    }
}

macro_rules! builders {
    ($($variant:ident $builder:ident,)*) => {$(
        impl From<$builder> for Command {
            fn from(built: $builder) -> Self {
                Self::$variant(built)
            }
        }
    )*};
}

builders! {
    Act Act,
    Adjust Adjustment,
    Modify Modification,
    Deed Deed,
    Die Death,
}

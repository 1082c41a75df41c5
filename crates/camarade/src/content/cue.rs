//! The situations that rules and lines wait on.

use alloc::format;

use super::Content;
use crate::emotion::Emotion;
use crate::error::{Error, ErrorKind};
use crate::event::{Occasion, Stage};
use crate::scenario::Scenario;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cue {
    /// Goes with every other cue.
    Anything,
    Start,
    Free,
    Propose,
    Agree,
    Join,
    Disagree,
    Passed,
    Rejected,
    Encourage,
    Discourage,
    /// Her own action reaches a stage.
    Own(Moment),
    /// She sees another's action reach a stage.
    Sees(Moment),
    Whim,
    Feels,
    SeesFeeling,
    Senses,
    Fact,
    /// A gauge enters a band on its way out from neutral.
    Band,
    /// A gauge leaves a band on its way back.
    BandEased,
    SeesDeed,
    SeesDeath,
    Unhappy,
    AsksIn,
    Admitted,
    TurnedAway,
    Quits,
    Denounces,
    Expelled,
    Secedes,
    Founds,
    GainsRole,
    LosesRole,
    Defies,
    SeesDefiance,
    Gossips,
    Hears,
    Doubts,
    /// One of the scenario's own.
    Game(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    Intend,
    Commit,
    Success,
    Failure,
    Settle,
    Done,
    Cancelled,
    Interrupted,
}

impl Moment {
    pub fn of(stage: Stage, success: Option<bool>) -> Option<Self> {
        Some(match stage {
            Stage::Intend => Self::Intend,
            Stage::Commit => Self::Commit,
            Stage::Outcome if success == Some(false) => Self::Failure,
            Stage::Outcome => Self::Success,
            // It begins at the very instant of the outcome.
            Stage::Recover => return None,
            Stage::Settle => Self::Settle,
            Stage::Done => Self::Done,
            Stage::Cancelled => Self::Cancelled,
            Stage::Interrupted => Self::Interrupted,
        })
    }
}

const SEES_DEED: &str = "sees_deed";

/// The names of deeds that rules and lines wait on. The game makes those up, so any name will do.
pub(super) fn deeds_awaited(scenario: &Scenario) -> impl Iterator<Item = &str> {
    let rules = scenario.rules.values().map(|rule| (&rule.on, &rule.about));
    let all = rules.chain(scenario.lines.values().map(|line| (&line.on, &line.about)));
    all.filter(|(on, _)| *on == SEES_DEED).filter_map(|(_, about)| about.as_deref())
}

pub(super) fn find_emotion(name: &str) -> Result<Emotion, Error> {
    Emotion::from_name(name).ok_or_else(|| {
        Error::unknown("emotion", name, Emotion::FELT.iter().map(|emotion| emotion.name()))
    })
}

pub(crate) const BUILT_IN: &[(&str, Cue)] = &[
    ("anything", Cue::Anything),
    ("start", Cue::Start),
    ("free", Cue::Free),
    ("whim", Cue::Whim),
    ("feels", Cue::Feels),
    ("sees_feeling", Cue::SeesFeeling),
    ("senses", Cue::Senses),
    ("fact", Cue::Fact),
    ("band", Cue::Band),
    ("band_eased", Cue::BandEased),
    (SEES_DEED, Cue::SeesDeed),
    ("sees_death", Cue::SeesDeath),
    ("unhappy", Cue::Unhappy),
    ("asks_in", Cue::AsksIn),
    ("admitted", Cue::Admitted),
    ("turned_away", Cue::TurnedAway),
    ("quits", Cue::Quits),
    ("denounces", Cue::Denounces),
    ("expelled", Cue::Expelled),
    ("secedes", Cue::Secedes),
    ("founds", Cue::Founds),
    ("gains_role", Cue::GainsRole),
    ("loses_role", Cue::LosesRole),
    ("defies", Cue::Defies),
    ("sees_defiance", Cue::SeesDefiance),
    ("gossips", Cue::Gossips),
    ("hears", Cue::Hears),
    ("doubts", Cue::Doubts),
    ("propose", Cue::Propose),
    ("agree", Cue::Agree),
    ("join", Cue::Join),
    ("disagree", Cue::Disagree),
    ("passed", Cue::Passed),
    ("rejected", Cue::Rejected),
    ("encourage", Cue::Encourage),
    ("discourage", Cue::Discourage),
    ("intend", Cue::Own(Moment::Intend)),
    ("commit", Cue::Own(Moment::Commit)),
    ("success", Cue::Own(Moment::Success)),
    ("failure", Cue::Own(Moment::Failure)),
    ("settle", Cue::Own(Moment::Settle)),
    ("done", Cue::Own(Moment::Done)),
    ("cancelled", Cue::Own(Moment::Cancelled)),
    ("interrupted", Cue::Own(Moment::Interrupted)),
    ("sees_intend", Cue::Sees(Moment::Intend)),
    ("sees_commit", Cue::Sees(Moment::Commit)),
    ("sees_success", Cue::Sees(Moment::Success)),
    ("sees_failure", Cue::Sees(Moment::Failure)),
    ("sees_settle", Cue::Sees(Moment::Settle)),
    ("sees_done", Cue::Sees(Moment::Done)),
    ("sees_cancelled", Cue::Sees(Moment::Cancelled)),
    ("sees_interrupted", Cue::Sees(Moment::Interrupted)),
];

const OCCASIONS: [(&str, Occasion); 7] = [
    ("unprompted", Occasion::Unprompted),
    ("plan", Occasion::Plan),
    ("success", Occasion::Success),
    ("failure", Occasion::Failure),
    ("selfishness", Occasion::Selfishness),
    ("reply", Occasion::Reply),
    ("taking_sides", Occasion::TakingSides),
];

/// The value that goes with a word in a table.
pub(super) fn look_up<T: Copy>(what: &str, word: &str, table: &[(&str, T)]) -> Result<T, Error> {
    let found = table.iter().find(|(name, _)| *name == word).map(|(_, value)| *value);
    found.ok_or_else(|| Error::unknown(what, word, table.iter().map(|(name, _)| *name)))
}

impl Cue {
    /// Whether acting on it is beginning something, and not answering something.
    pub fn is_unprompted(self) -> bool {
        matches!(self, Self::Anything | Self::Start | Self::Free | Self::Whim)
    }

    /// Whether it comes of what she does, or the game calls for. A player speaks on no other.
    pub fn is_her_own_doing(self) -> bool {
        use Cue::{
            Agree, Disagree, Discourage, Encourage, Game, Join, Own, Passed, Propose, Rejected,
        };
        matches!(
            self,
            Propose
                | Agree
                | Join
                | Disagree
                | Passed
                | Rejected
                | Encourage
                | Discourage
                | Own(_)
                | Game(_)
                | Self::AsksIn
                | Self::Denounces
                | Self::Gossips
        )
    }

    pub fn is_built_in(name: &str) -> bool {
        BUILT_IN.iter().any(|(known, _)| *known == name)
    }

    pub fn find(content: &Content, name: &str) -> Result<Self, Error> {
        let own = content.cues.position(name).map(|index| Self::Game(index as u32));
        own.or_else(|| look_up("cue", name, BUILT_IN).ok()).ok_or_else(|| {
            Error::unknown(
                "cue",
                name,
                BUILT_IN.iter().map(|(name, _)| *name).chain(content.cues.iter()),
            )
        })
    }

    /// The number by which a situation says that it is about `name`.
    pub fn find_topic(self, content: &Content, name: &str) -> Result<u32, Error> {
        match self {
            Self::Feels | Self::SeesFeeling => Ok(find_emotion(name)? as u32),
            Self::Senses => content.signals.find(name),
            Self::Fact => content.facts.find(name),
            Self::GainsRole | Self::LosesRole => {
                Ok(content.roles.name(content.roles.find(name)?).index() as u32)
            }
            Self::Band | Self::BandEased => Ok(content.find_band(name)?.index() as u32),
            Self::SeesDeed => Ok(content.word(name).index() as u32),
            Self::Anything
            | Self::Start
            | Self::Free
            | Self::Whim
            | Self::Unhappy
            | Self::AsksIn
            | Self::Admitted
            | Self::TurnedAway
            | Self::Quits
            | Self::Denounces
            | Self::Expelled
            | Self::Secedes
            | Self::Founds
            | Self::SeesDeath
            | Self::Game(_) => Err(Error::new(
                ErrorKind::BadValue,
                format!("this cue cannot be about {name:?}, or anything"),
            )),
            Self::Encourage | Self::Discourage => Ok(look_up("occasion", name, &OCCASIONS)? as u32),
            _ => Ok(content.find_action(name)?.index() as u32),
        }
    }
}

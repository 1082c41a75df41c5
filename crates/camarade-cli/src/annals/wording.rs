//! Entries and deeds as clauses. They are in the present tense, which any action's label can take,
//! and have no pronouns, since a scenario gives nobody a gender.

use camarade::{ActionId, CharacterId, GroupId, World};

use super::census::{Standing, crew_of};
use super::dealings::Deed;
use super::entry::{Entry, Vote, What};
use crate::terminal::clean;
use crate::words::{doing, list, name, possessive, signed, verb_for};

pub const DAY_MS: u64 = 86_400_000;

/// Counted from 1.
pub fn day_of(time_ms: u64) -> u64 {
    time_ms / DAY_MS + 1
}

/// `three`, or `14`.
pub fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |word| (*word).into())
}

/// How someone is regarded, from -100 to 100.
pub fn esteem(regard: f64) -> String {
    let words = ["loathed", "disliked", "put up with", "liked", "well liked", "dearly loved"];
    let level = [-40.0, -8.0, 10.0, 30.0, 60.0].iter().filter(|edge| regard >= **edge).count();
    format!("{} ({})", words[level], signed(regard))
}

#[derive(Clone, Copy)]
pub struct Voice<'a>(pub &'a World);

impl Voice<'_> {
    pub fn name(self, who: CharacterId) -> String {
        name(self.0, who)
    }

    pub fn names(self, people: impl IntoIterator<Item = CharacterId>) -> String {
        list(&Vec::from_iter(people.into_iter().map(|who| self.name(who))), 5)
    }

    pub fn crew(self, crew: GroupId) -> String {
        clean(self.0.group_name(crew))
    }

    pub fn label(self, action: ActionId) -> String {
        clean(self.0.action_label(action))
    }

    /// "Ana picks a fight with Bo".
    pub fn deed(self, deed: Deed) -> String {
        let (by, to) = (self.name(deed.by), deed.to.map(|to| format!(" {}", self.name(to))));
        format!("{by} {}{}", verb_for(&by, &self.label(deed.action)), to.unwrap_or_default())
    }

    /// "Ana picking a fight with Bo".
    pub fn deed_as_noun(self, deed: Deed) -> String {
        let to = deed.to.map(|to| format!(" {}", self.name(to))).unwrap_or_default();
        format!("{} {}{to}", self.name(deed.by), doing(&self.label(deed.action)))
    }

    /// "works in Crew 4, and is liked (+20) there".
    pub fn lot(self, who: CharacterId) -> String {
        let Some(crew) = crew_of(self.0, who) else { return "has no crew".into() };
        let regard = self.0.reputation(who, crew).map_or(0.0, |it| it.attraction);
        let place = match Standing::of(self.0, who, crew) {
            Standing::Leader => "leads",
            Standing::Outcast => "is the outcast of",
            Standing::Member => "works in",
        };
        format!("{place} {}, and is {} there", self.crew(crew), esteem(regard))
    }

    pub fn entry(self, entry: &Entry) -> String {
        let (who, crew) = (self.name(entry.who), self.crew(entry.crew));
        let mover = |vote: &Vote| self.name(vote.mover.unwrap_or(entry.who));
        match &entry.what {
            What::Unhappy => format!("{who} grows unhappy in {crew}"),
            What::Outcast => format!("{who} becomes the outcast of {crew}"),
            What::Leader => format!("{who} comes to lead {crew}"),
            What::Peacemaker => format!("{who} becomes the one who keeps the peace in {crew}"),
            What::Deposed { heir, step } => {
                let step =
                    step.map_or("once".into(), |step| format!("to {} once", self.label(step)));
                let heir = heir.map(|heir| format!(" to {}", self.name(heir))).unwrap_or_default();
                format!("{who} fails {step} too often, and loses the lead of {crew}{heir}")
            }
            What::Defied(step) => {
                let step = verb_for(&who, &self.label(*step));
                format!("{who} is voted down in {crew}, and {step} all the same")
            }
            What::Quit(discord) => match discord.foe {
                Some(foe) => {
                    format!(
                        "{who} has had enough of {}, and walks out of {crew}",
                        self.name(foe.other)
                    )
                }
                None => format!("{who} walks out of {crew}"),
            },
            What::Expelled(vote, _) => {
                format!(
                    "{crew} votes {who} out {}, at {} urging",
                    tally(vote),
                    possessive(&mover(vote))
                )
            }
            What::Spared(vote) => {
                format!("{} tries to have {who} voted out of {crew}, and fails", mover(vote))
            }
            What::Refused(vote) => {
                format!("{who} asks to join {crew}, and is turned away {}", tally(vote))
            }
            What::Joined { from, friend } => {
                let friend =
                    friend.map(|tie| format!(", where {} is a friend", self.name(tie.other)));
                let friend = friend.unwrap_or_default();
                match from {
                    Some((old, _)) => {
                        format!("{who} leaves {} for {crew}{friend}", self.crew(*old))
                    }
                    None => format!("{who} is taken in by {crew}{friend}"),
                }
            }
            What::Founded { with: Some(tie) } => {
                format!("{who} and {}, both out of work, start {crew}", self.name(tie.other))
            }
            What::Founded { with: None } => format!("{who} starts a crew"),
            What::Split(split) => {
                let others =
                    self.names(split.leavers.iter().copied().filter(|it| *it != entry.who));
                let offshoot = self.crew(split.offshoot);
                format!("{crew} splits: {who} walks out with {others} to start {offshoot}")
            }
            What::Dissolved { members: 1 } => format!("only {who} is left, and {crew} is no more"),
            What::Dissolved { .. } => format!("{crew} breaks up"),
        }
    }
}

/// Votes go by position, so heads alone may not explain the result.
pub fn tally(vote: &Vote) -> String {
    match (vote.foes, vote.friends) {
        (1, 0) => "by the only vote cast".into(),
        (_, 0) => "unanimously".into(),
        (foes, friends) if foes > friends => {
            format!("by {} votes to {}", number(foes), number(friends))
        }
        _ => "on a divided vote".into(),
    }
}

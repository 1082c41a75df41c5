//! What is measured in a run.

use std::collections::BTreeMap;
use std::time::Duration;

use camarade::query::Counts;
use camarade::{CharacterId, Event, EventKind, GroupId, Personality, World};
use camarade_wire::json::{MemberSummary, Summary};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::{GameEvent, GameEventKind, Playthrough, Told};

/// What came of one of a [`Sweep`](super::Sweep)'s runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// Its number in the sweep.
    pub number: u32,
    /// The playthrough's hash, as 16 hexadecimal digits.
    pub hash: String,
    /// Whether it reached the scenario's end, or lasted the time that was asked for. If not, it was
    /// stopped at the [time limit](Playthrough::time_limit).
    pub is_finished: bool,
    /// Its groups, in the order of their names, and last those who are in none.
    pub groups: Vec<GroupResult>,
}

/// How a group did in one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroupResult {
    /// Its name. Those who are in no group have none.
    pub name: Option<String>,
    /// The time until its last game was done, in a run to the end; otherwise the run's.
    pub time_ms: u64,
    /// Proposals made in that time.
    pub proposals: u32,
    /// Steps that reached an outcome in that time.
    pub actions: u32,
    /// Its score, in a game that keeps one.
    pub score: Option<i64>,
    /// The portals that it opened, or the tasks that it finished.
    pub games: Vec<GameResult>,
    /// Its members at the end, in the order of their names.
    pub members: Vec<MemberResult>,
}

/// One portal or task, counted from the end of the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameResult {
    /// How long it took.
    pub time_ms: u64,
    /// Proposals made.
    pub proposals: u32,
    /// Steps that reached an outcome.
    pub actions: u32,
    /// Each member's name, and how she stood at the instant that it ended.
    pub members: Vec<(String, Standing)>,
}

/// How a member stands in her group.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Her motivation to work, from 0 to 100.
    pub motivation: f64,
    /// The mean of her influence over each of the others.
    pub influence: f64,
    /// The mean of the others' attraction for her.
    pub attraction: f64,
    /// The mean of all members' views of her position.
    pub position: f64,
}

/// A character at the end of a run. One who is in no group has no counts and no standing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MemberResult {
    /// Her name.
    pub name: String,
    /// Her traits.
    pub traits: Personality,
    /// What she did in the group.
    pub counts: Option<Counts>,
    /// How she stands in it.
    pub standing: Option<Standing>,
    /// Her position in her own view.
    pub self_position: Option<f64>,
    /// The mean of her attraction for the other members or, in no group, for those she knows.
    pub attraction_given: Option<f64>,
    /// Whether she won, in a game that someone has won.
    pub won: Option<bool>,
}

/// The SGD thesis's measure of a group (§6.1.2): `3600 / seconds + 5 · actions / proposals`. A group
/// that proposed nothing has none.
pub fn performance(seconds: f64, proposals: f64, actions: f64) -> Option<f64> {
    Some(3_600.0 / seconds + 5.0 * (actions / proposals)).filter(|value| value.is_finite())
}

impl GroupResult {
    /// Its time in seconds.
    pub fn seconds(&self) -> f64 {
        self.time_ms as f64 / 1_000.0
    }

    /// Its [`performance`] in this run.
    pub fn performance(&self) -> Option<f64> {
        performance(self.seconds(), self.proposals.into(), self.actions.into())
    }
}

/// A group's games so far.
#[derive(Default)]
struct Progress {
    games: Vec<GameResult>,
    /// The time, proposals and actions at the end of the last.
    reached: (u64, u32, u32),
}

/// Plays to the end or the limit.
pub(super) fn observe(
    play: &mut Playthrough,
    limit_ms: u64,
    is_to_the_end: bool,
) -> Result<Vec<GroupResult>, Error> {
    let mut progress = BTreeMap::<GroupId, Progress>::new();
    loop {
        for group in play.events().iter().filter_map(game_ended) {
            // A group may break up in the instant that it finishes.
            if play.world().members(group).is_ok() {
                progress.entry(group).or_default().note_game(play.world(), group)?;
            }
        }
        let now = play.world().played_ms();
        if now >= limit_ms || play.is_over() {
            break;
        }
        // From one timer to the next, so that a game's end is seen at its very instant.
        let wait = play.world().next_due_ms().unwrap_or(u64::MAX).clamp(1, limit_ms - now);
        play.advance(Duration::from_millis(wait));
        if play.world().played_ms() == now {
            return Err(super::refuse(format!("the engine failed at {now} ms; this is a bug")));
        }
    }

    let (world, is_over) = (play.world(), is_to_the_end && play.is_over());
    let summary = Summary::new(world, 0)?;
    let mut groups = Vec::new();
    for group in &summary.groups {
        let Progress { games, reached } = progress.remove(&group.id).unwrap_or_default();
        let (time_ms, proposals, actions) = match is_over && !games.is_empty() {
            true => reached,
            false => (world.played_ms(), group.proposals, group.actions),
        };
        let standings: BTreeMap<_, _> = standings(world, group.id)?.into_iter().collect();
        let result = |who: &MemberSummary| member(play, who, standings.get(&who.id).copied());
        let members = group.members.iter().map(result).collect();
        let (name, score) = (Some(group.name.into()), play.score(group.id));
        groups.push(GroupResult { name, time_ms, proposals, actions, score, games, members });
    }
    if !summary.others.is_empty() {
        groups.push(GroupResult {
            name: None,
            time_ms: world.played_ms(),
            proposals: 0,
            actions: 0,
            score: None,
            games: Vec::new(),
            members: summary.others.iter().map(|who| member(play, who, None)).collect(),
        });
    }
    Ok(groups)
}

fn game_ended(told: &Told) -> Option<GroupId> {
    match told {
        Told::World(Event { kind: EventKind::TaskDone { group, .. }, .. })
        | Told::Game(GameEvent { kind: GameEventKind::PortalOpened { group, .. }, .. }) => {
            Some(*group)
        }
        _ => None,
    }
}

impl Progress {
    fn note_game(&mut self, world: &World, group: GroupId) -> Result<(), Error> {
        let (counts, (time_ms, proposals, actions)) = (world.group_counts(group)?, self.reached);
        let named = |(who, standing)| (world.name(who).into(), standing);
        self.games.push(GameResult {
            time_ms: world.played_ms() - time_ms,
            proposals: counts.proposals - proposals,
            actions: counts.actions - actions,
            members: standings(world, group)?.into_iter().map(named).collect(),
        });
        self.reached = (world.played_ms(), counts.proposals, counts.actions);
        Ok(())
    }
}

fn standings(world: &World, group: GroupId) -> Result<Vec<(CharacterId, Standing)>, Error> {
    let positions = world.positions(group)?;
    let others = positions.len().saturating_sub(1).max(1) as f64;
    let standing = |&(who, position): &(CharacterId, f64)| {
        let (mut influence, mut attraction) = (0.0, 0.0);
        for &(other, _) in positions.iter().filter(|(other, _)| *other != who) {
            influence += world.bond(who, other)?.influence / others;
            attraction += world.bond(other, who)?.attraction / others;
        }
        let motivation = 100.0 * world.motivations(who, group)?.work;
        Ok((who, Standing { motivation, influence, attraction, position }))
    };
    positions.iter().map(standing).collect()
}

fn member(play: &Playthrough, who: &MemberSummary, standing: Option<Standing>) -> MemberResult {
    let given: f64 = who.bonds.iter().map(|(_, bond)| bond.attraction).sum();
    MemberResult {
        name: who.name.into(),
        traits: who.traits,
        counts: who.counts,
        standing,
        self_position: who.self_position,
        attraction_given: (!who.bonds.is_empty()).then(|| given / who.bonds.len() as f64),
        won: play.winner().map(|winner| winner == who.id),
    }
}

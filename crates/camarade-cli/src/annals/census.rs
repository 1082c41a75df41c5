//! How the village stands at one time.

use std::collections::BTreeMap;

use camarade::{CharacterId, GroupId, World};
use camarade_wire::json::{groups_by_name, sort_by_name};

/// A portrait is of this many wards at most.
const MOST_WARDS: usize = 9;

/// What has happened since the last census.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub acts: u64,
    pub moves: u64,
    pub refusals: u64,
    pub tales: u64,
}

pub struct Census {
    pub time_ms: u64,
    pub tally: Tally,
    pub crews: usize,
    pub crewless: usize,
    /// The mean of each member's attraction for her crew-mates.
    pub cohesion: f64,
    /// That of the crews a tenth of the way from the bottom, and from the top.
    pub cohesion_range: [f64; 2],
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    if count > 0.0 { sum / count } else { 0.0 }
}

pub fn attraction(world: &World, who: CharacterId, towards: CharacterId) -> f64 {
    world.bond(who, towards).map_or(0.0, |bond| bond.attraction)
}

/// By name. A crew that is gone has none.
pub fn members(world: &World, crew: GroupId) -> Vec<CharacterId> {
    sort_by_name(world, world.members(crew).into_iter().flatten())
}

pub fn crew_of(world: &World, who: CharacterId) -> Option<GroupId> {
    world.groups_of(who).ok()?.min_by_key(|crew| world.group_key(*crew))
}

impl Census {
    pub fn of(world: &World, tally: Tally) -> Self {
        let measure = |crew| Some((world.cohesion(crew).ok()?, world.members(crew).ok()?.count()));
        let mut crews: Vec<_> = world.groups().filter_map(measure).collect();
        crews.sort_by(|a, b| a.0.total_cmp(&b.0));
        let at = |index: usize| crews.get(index).map_or(0.0, |(cohesion, _)| *cohesion);
        let tenth = crews.len() / 10;
        Self {
            time_ms: world.time_ms(),
            tally,
            crews: crews.len(),
            crewless: world.characters().filter(|who| crew_of(world, *who).is_none()).count(),
            cohesion: mean(crews.iter().flat_map(|(it, size)| std::iter::repeat_n(*it, *size))),
            cohesion_range: [at(tenth), at(crews.len().saturating_sub(tenth + 1))],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Leader,
    Outcast,
    Member,
}

impl Standing {
    pub fn of(world: &World, who: CharacterId, crew: GroupId) -> Self {
        let roles = world.roles(crew).unwrap_or_default();
        let holds = |role| roles.iter().any(|it| it.who == who && world.word(it.role) == role);
        match (holds("leader"), holds("outcast")) {
            (true, _) => Self::Leader,
            (_, true) => Self::Outcast,
            _ => Self::Member,
        }
    }
}

pub struct Seat {
    pub who: CharacterId,
    pub standing: Standing,
}

/// The crews and the ties of the first few wards.
pub struct Portrait {
    pub time_ms: u64,
    /// For each ward, its crews and then, as `None`, those who have none. A crew goes with the
    /// ward in which most of its members live.
    pub wards: Vec<Vec<(Option<GroupId>, Vec<Seat>)>>,
    /// Each pair who know each other, and the mean of their two attractions.
    pub ties: Vec<(CharacterId, CharacterId, f64)>,
}

impl Portrait {
    pub fn of(world: &World, all: &[Vec<CharacterId>]) -> Self {
        let shown = &all[..all.len().min(MOST_WARDS)];
        let homes = shown.iter().enumerate();
        let homes: BTreeMap<_, _> =
            homes.flat_map(|(ward, people)| people.iter().map(move |who| (*who, ward))).collect();
        let mut wards: Vec<_> = shown.iter().map(|_| Vec::new()).collect();
        for crew in groups_by_name(world) {
            let people = members(world, crew);
            let theirs: Vec<_> = people.iter().filter_map(|who| homes.get(who)).collect();
            let share = |ward: &&&usize| theirs.iter().filter(|other| other == ward).count();
            if let Some(&&ward) = theirs.iter().max_by_key(share) {
                let seat = |who| Seat { who, standing: Standing::of(world, who, crew) };
                wards[ward].push((Some(crew), people.into_iter().map(seat).collect()));
            }
        }
        for (ward, people) in wards.iter_mut().zip(shown) {
            let crewless = people.iter().filter(|who| crew_of(world, **who).is_none());
            let seat = |&who| Seat { who, standing: Standing::Member };
            ward.push((None, crewless.map(seat).collect()));
        }
        let mut ties = BTreeMap::new();
        for &who in homes.keys() {
            for other in world.acquaintances(who).unwrap_or_default() {
                let pair = (who.min(other), who.max(other));
                *ties.entry(pair).or_default() += attraction(world, who, other) / 2.0;
            }
        }
        let ties = ties.into_iter().map(|((a, b), mutual)| (a, b, mutual)).collect();
        Self { time_ms: world.time_ms(), wards, ties }
    }
}

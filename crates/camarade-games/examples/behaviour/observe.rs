//! Playing groups, and noting how each stands.

use std::time::Duration;

use camarade::query::{Bond, Counts};
use camarade::{CharacterId, GroupId, Personality, World};
use camarade_games::{Playthrough, Setup};

const THREADS: usize = 2;

/// A member at one moment, as a run's summary gives her.
pub struct Member {
    pub name: String,
    pub traits: Personality,
    pub counts: Counts,
    pub position: f64,
    pub self_position: f64,
    /// Her bond to each other member, and theirs to her.
    pub bonds: Vec<(Bond, Bond)>,
}

impl Member {
    fn of(world: &World, who: CharacterId, group: GroupId, position: f64) -> Self {
        let own_view = world.positions_seen_by(group, who).unwrap();
        let others = world.members(group).unwrap().filter(|other| *other != who);
        let bond = |from, to| world.bond(from, to).unwrap();
        Self {
            name: world.name(who).into(),
            traits: world.personality(who).unwrap(),
            counts: world.counts(who, group).unwrap(),
            position,
            self_position: own_view.iter().find(|(seen, _)| *seen == who).unwrap().1,
            bonds: others.map(|other| (bond(who, other), bond(other, who))).collect(),
        }
    }

    pub fn positive(&self) -> f64 {
        (self.counts.agree + self.counts.join + self.counts.encourage).into()
    }

    pub fn negative(&self) -> f64 {
        (self.counts.disagree + self.counts.discourage).into()
    }

    pub fn begun(&self) -> f64 {
        (self.counts.propose + self.counts.encourage + self.counts.discourage).into()
    }

    pub fn work(&self) -> f64 {
        (self.counts.propose + self.counts.join).into()
    }

    pub fn acts(&self) -> f64 {
        f64::from(self.counts.propose + self.counts.selfish) + self.positive() + self.negative()
    }

    pub fn influence(&self) -> f64 {
        crate::stats::mean(self.bonds.iter().map(|(own, _)| own.influence))
    }
}

/// A group at one moment.
pub struct Group {
    pub members: Vec<Member>,
    pub portals: u32,
    pub proposals: u32,
    /// Less than was asked for, if its simulation has ended.
    pub minutes: f64,
}

impl Group {
    fn of(play: &Playthrough) -> Self {
        let world = play.world();
        let group = world.groups().next().unwrap();
        let positions = world.positions(group).unwrap().into_iter();
        Self {
            members: positions.map(|(who, at)| Member::of(world, who, group, at)).collect(),
            portals: play.games(group),
            proposals: world.group_counts(group).unwrap().proposals,
            minutes: world.time_ms() as f64 / 60_000.0,
        }
    }

    pub fn total(&self, measure: impl Fn(&Member) -> f64) -> f64 {
        self.members.iter().map(measure).sum()
    }
}

/// Plays each setup of one group with its seed. Returns all the groups at each of the times.
pub fn observe<const N: usize>(runs: &[(Setup, u64)], minutes: [u64; N]) -> [Vec<Group>; N] {
    let play_one = |(setup, seed): &(Setup, u64)| {
        let (mut play, mut now) = (setup.start(*seed).unwrap(), 0);
        minutes.map(|then| {
            play.advance(Duration::from_secs(60 * (then - std::mem::replace(&mut now, then))));
            play.events();
            Group::of(&play)
        })
    };
    let mut seen = [(); N].map(|()| Vec::new());
    std::thread::scope(|scope| {
        let shares = runs.chunks(runs.len().div_ceil(THREADS));
        let spawn =
            |share| scope.spawn(move || <[_]>::iter(share).map(play_one).collect::<Vec<_>>());
        for thread in Vec::from_iter(shares.map(spawn)) {
            for moments in thread.join().unwrap() {
                seen.iter_mut().zip(moments).for_each(|(groups, group)| groups.push(group));
            }
        }
    });
    seen
}

//! One member helps or harms another, and the whole group takes it in.

use camarade::scenario::{BondDef, GroupDef};
use camarade::{CharacterId, Command, EventKind, Random, Scenario};

use super::crowd::{self, Crowd, FRAMES_A_SECOND, SEED, Size};
use super::{Figure, cpu_seconds, quantile};
use crate::failure::Outcome;

const DEEDS_PER_GROUP: usize = 20;
const MOST_TRIALS: usize = 9;
/// No further trial starts once this much CPU time has been measured.
const ENOUGH_SECONDS: f64 = 5.0;

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    let scenario = scenario(size);
    let deeds = (DEEDS_PER_GROUP * size.groups) as f64;
    let (mut seconds, mut bond_changes) = (Vec::new(), 0);
    while seconds.len() < MOST_TRIALS && seconds.iter().sum::<f64>() < ENOUGH_SECONDS {
        let (taken, changes) = trial(&scenario, size)?;
        seconds.push(taken);
        bond_changes = changes;
    }
    Ok(vec![
        Figure("events_per_s", deeds / quantile(seconds, 0.5), "deeds taken in a second"),
        Figure("bond_changes_per_event", bond_changes as f64 / deeds, "bonds moved by each"),
    ])
}

/// The cast is in the scenario, since only a scenario can give bonds their start. All are players,
/// so nobody replies.
fn scenario(size: Size) -> Scenario {
    let mut scenario = crowd::deeds();
    for (key, members) in size.cast() {
        let group = GroupDef::of(members.iter().map(|(key, _)| key));
        for (seat, (key, member)) in members.into_iter().enumerate() {
            for (other, to) in group.members.iter().enumerate().filter(|(_, to)| **to != key) {
                let attraction = if (seat + other) % 2 == 1 { 50.0 } else { -30.0 };
                scenario.bonds.push(BondDef::new(&key, to, attraction));
            }
            scenario.characters.insert(key, member.as_player());
        }
        scenario.groups.insert(key, group);
    }
    scenario
}

/// Each group sees a deed a second. Gives the CPU time, and how many times a bond moved.
fn trial(scenario: &Scenario, size: Size) -> Outcome<(f64, usize)> {
    let mut crowd = Crowd::new(scenario)?;
    let actions = [crowd.world.action("help")?, crowd.world.action("harm")?];
    let mut random = Random::new(SEED);
    let mut order: Vec<usize> = (0..size.groups).collect();
    random.shuffle(&mut order);
    let seats = order.iter().flat_map(|&group| (0..size.members).map(move |seat| (group, seat)));
    let ids = seats.map(|(group, seat)| crowd.world.character(&size.key(group, seat)));
    let ids: Vec<CharacterId> = ids.collect::<Result<_, _>>()?;

    let mut bond_changes = 0;
    let seconds = cpu_seconds(|| {
        let mut groups = ids.chunks(size.members).cycle();
        let mut done = 0;
        // One second more, in which the last deeds are taken in.
        for frame in 1..=(DEEDS_PER_GROUP + 1) * FRAMES_A_SECOND {
            let due = (frame * size.groups / FRAMES_A_SECOND).min(DEEDS_PER_GROUP * size.groups);
            for members in groups.by_ref().take(due - done) {
                let count = members.len() as u32;
                let doer = random.below(count);
                let target = (doer + 1 + random.below(count - 1)) % count;
                let deed = Command::did(members[doer as usize], actions[random.below(2) as usize]);
                crowd.world.submit(deed.to(members[target as usize]))?;
            }
            done = due;
            let events = crowd.frame()?.iter();
            bond_changes +=
                events.filter(|it| matches!(it.kind, EventKind::BondChanged { .. })).count();
        }
        Ok(())
    })?;
    Ok((seconds, bond_changes))
}

//! Plays each story of a corpus in several ways, all of which must end alike.

#[cfg(target_family = "wasm")]
mod exports;

use std::collections::BTreeMap;
use std::convert::identity;
use std::time::Duration;

use camarade::{Preset, Random};
use camarade_games::{BUNDLED, Playthrough, Setup};
use serde_json::json;

const LENGTH: Duration = Duration::from_secs(600);
/// Not a whole millisecond, so that a save has to keep the remainder.
const SAVED_AT: Duration = Duration::from_micros(20_850_500);
/// A small village lives for five days, with every step longer in proportion.
const VILLAGE_STRETCH: u32 = 721;
const VILLAGERS: u32 = 15;
/// One of them needs all 64 bits.
const SEEDS: [u64; 2] = [1, u64::MAX - 6];
const STEPS: [(&str, Duration); 5] = [
    ("steps of 1 ms", Duration::from_millis(1)),
    ("steps of 16 ms", Duration::from_millis(16)),
    ("144 steps a second", Duration::from_nanos(6_944_444)),
    ("steps of 1 s", Duration::from_secs(1)),
    ("one step", LENGTH),
];
/// How each story ends, on every platform. `corpus pinned` prints it afresh.
pub const PINNED: &str = include_str!("../pinned.txt");

fn cases() -> Vec<(String, Setup)> {
    let bundled = |name: &str| Setup::bundled(name).expect("it is listed");
    let mut cases: Vec<_> =
        BUNDLED.iter().map(|name| ((*name).to_owned(), bundled(name))).collect();
    // The WebAssembly build has no Yarn compiler, and the native one may.
    cases.retain(|(_, setup)| setup.scenario().conversations.is_empty());

    let scripted =
        camarade_author::scenario::read("scripted.toml", include_str!("../scripted.toml"));
    let scripted = Setup::from_scenario(scripted.expect("the script is sound"));
    for preset in Preset::ALL {
        for (name, mut setup) in
            [("perfect-circle", bundled("perfect-circle")), ("scripted", scripted.clone())]
        {
            setup.scenario_mut().apply_preset(preset.name()).expect("it is listed");
            cases.push((format!("{name}, {}", preset.name()), setup));
        }
    }
    cases.push(("scripted".into(), scripted));
    cases
}

/// Each case as it is played, with the factor by which its time is longer.
fn stories() -> impl Iterator<Item = (String, Setup, u32)> {
    cases().into_iter().map(|(name, mut setup)| {
        let stretch = if name == "village" { VILLAGE_STRETCH } else { 1 };
        if name == "village" {
            setup.scenario_mut().crowds.values_mut().for_each(|crowd| crowd.count = VILLAGERS);
        }
        (name, setup.endless(true), stretch)
    })
}

/// How each story ends here, as [`PINNED`] has it. It plays each once, so an emulator is quick enough.
///
/// # Panics
///
/// If a case does not start.
pub fn endings() -> String {
    let line = |(name, setup, stretch): (String, Setup, u32)| {
        let start = setup.start(SEEDS[1]).expect("every case starts");
        format!("{name}: {}\n", ending(start, LENGTH * stretch, || LENGTH * stretch, identity))
    };
    stories().map(line).collect()
}

/// Plays everything, and gives JSON: `endings`, by case and by way of playing, and `saves`, one for
/// each case. Given another platform's `saves`, it also plays on from each of those.
///
/// # Panics
///
/// If a case does not start, a save does not load, or `saves` is neither `{}` nor a report's.
pub fn report(saves: &[u8]) -> String {
    let foreign: BTreeMap<String, Vec<u8>> =
        serde_json::from_slice(saves).expect("a report's saves");
    let (mut endings, mut saves) = (BTreeMap::new(), BTreeMap::new());
    for (name, setup, stretch) in stories() {
        let length = LENGTH * stretch;
        for (index, seed) in SEEDS.into_iter().enumerate() {
            let name = format!("{name} #{}", index + 1);
            let start = setup.start(seed).expect("every case starts");
            let mut ways = BTreeMap::new();
            for (way, step) in STEPS {
                ways.insert(way, ending(start.clone(), length, || step * stretch, identity));
            }
            let mut random = Random::new(seed);
            let mut uneven = || Duration::from_micros(random.below(8_000_000).into()) * stretch;
            ways.insert(
                "reloaded at every step",
                ending(start.clone(), length, &mut uneven, reload),
            );
            let explained = setup.clone().with_reasons().start(seed).expect("it started before");
            ways.insert("with reasons", ending(explained, length, &mut uneven, identity));

            // Its events are left unread, so that the save brings the whole story with it.
            let mut early = start;
            early.advance(SAVED_AT * stretch);
            saves.insert(name.clone(), early.save().expect("a sound world saves"));
            if !foreign.is_empty() {
                let resumed = Playthrough::load(&foreign[&name]).expect("its save loads");
                let resumed = ending(resumed, length - SAVED_AT * stretch, uneven, identity);
                ways.insert("from the other platform's save", resumed);
            }
            endings.insert(name, ways);
        }
    }
    json!({ "endings": endings, "saves": saves }).to_string()
}

fn reload(play: Playthrough) -> Playthrough {
    play.save().and_then(|save| Playthrough::load(&save)).expect("a save loads")
}

/// Plays for `left`, passing the playthrough through `between` after each step, and sums up the
/// state and the events.
fn ending(
    mut play: Playthrough,
    mut left: Duration,
    mut next_step: impl FnMut() -> Duration,
    between: impl Fn(Playthrough) -> Playthrough,
) -> String {
    let (mut story, mut count) = (Random::new(0), 0);
    while !left.is_zero() {
        let step = next_step().min(left);
        left -= step;
        play.advance(step);
        play = between(play);
        for told in play.events() {
            story = story.derive(&json!(told).to_string());
            count += 1;
        }
    }
    format!("state {:016x}, {count} events {:016x}", play.hash(), story.bits())
}

#[cfg(test)]
mod tests {
    use camarade::{Event, EventKind, Stage};
    use camarade_games::Told;

    use super::*;

    #[test]
    fn the_script_adds_removes_cancels_and_interrupts() {
        let (_, setup) = cases().pop().unwrap();
        let mut play = setup.endless(true).start(SEEDS[0]).unwrap();
        play.advance(LENGTH);
        let kinds: Vec<_> = (play.events().into_iter())
            .filter_map(
                |told| if let Told::World(Event { kind, .. }) = told { Some(kind) } else { None },
            )
            .collect();
        let count = |fits: fn(&EventKind) -> bool| kinds.iter().filter(|kind| fits(kind)).count();
        assert_eq!(count(|kind| matches!(kind, EventKind::Removed { .. })), 2);
        assert_eq!(
            count(|kind| matches!(kind, EventKind::StepSkipped { .. })),
            1,
            "the late cancel"
        );
        assert!(count(|kind| matches!(kind, EventKind::Stage { stage: Stage::Cancelled, .. })) > 0);
        assert!(
            count(|kind| matches!(kind, EventKind::Stage { stage: Stage::Interrupted, .. })) > 0
        );
        assert!(count(|kind| matches!(kind, EventKind::TaskDone { .. })) > 0);
    }
}

//! The example that is a whole game with no code.

use super::Desk;

fn petrel() -> Desk {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/ships-crew");
    let mut desk = Desk::new();
    for name in ["scenario.toml", "crew.csv", "petrel.yarn", "fair-captain.toml"] {
        desk = desk.with(name, std::fs::read(format!("{folder}/{name}")).unwrap());
    }
    desk
}

/// How many of ten voyages lose their captain. Each must pass its assertions and reach an ending.
fn mutinies(line: &str) -> usize {
    let desk = petrel();
    let has_mutiny = |seed: &u32| {
        let events = desk.json(&format!("{line} --seed {seed}"));
        assert!(events.iter().any(|event| event["type"] == "finished"), "seed {seed}");
        events.iter().any(|event| event["type"] == "left" && event["who"] == "Harrow")
    };
    (1..=10).filter(has_mutiny).count()
}

#[test]
fn a_flogging_often_ends_in_a_mutiny() {
    assert!(mutinies("run scenario.toml") >= 3);
}

#[test]
fn a_fair_captain_keeps_the_ship() {
    assert_eq!(mutinies("run scenario.toml --layer fair-captain.toml"), 0);
}

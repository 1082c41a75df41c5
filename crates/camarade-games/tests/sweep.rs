//! Sweeps: their numbering, their measures and their refusals.

use std::time::Duration;

use camarade_author::cast::Cast;
use camarade_games::Setup;
use camarade_games::sweep::{PRESET, Sweep, SweepBuilder, performance};
use serde_json::json;

const CAST: &str = "group,name,O,C,E,A,N\nz,Ana,60,70,75,55,30\nz,Bo,40,35,55,65,45\n\
                    z,Cy,75,50,30,40,60\na,Ana,45,80,45,30,55\na,Di,55,45,60,70,40\n";

fn cast(text: &str) -> Cast {
    Cast::read("cast.csv", text.as_bytes(), None).unwrap()
}

fn builder(name: &str) -> SweepBuilder {
    Sweep::builder(Setup::bundled(name).unwrap().scenario().clone())
}

#[test]
fn a_run_is_the_story_that_its_group_has_among_the_whole_cast() {
    let (cast, length) = (cast(CAST), Duration::from_secs(240));
    let sweep = builder("perfect-circle").cast("people", &cast).unwrap();
    let sweep = sweep.seed(7).simulations(2).length(length).build().unwrap();
    let run = sweep.play(3).unwrap();

    let setup = Setup::bundled("perfect-circle").unwrap().with_cast(&cast).unwrap();
    let mut whole = setup.endless(true).start(8).unwrap();
    whole.advance(length);
    let (world, result) = (whole.world(), &run.groups[0]);
    let group = world.group("a").unwrap();
    let [ana, di] = ["a/Ana", "a/Di"].map(|key| world.character(key).unwrap());
    assert_eq!(result.name.as_deref(), Some("a"));
    assert_eq!(result.proposals, world.group_counts(group).unwrap().proposals);
    assert_eq!(result.games.len() as u32, whole.games(group));
    assert_eq!(result.members[0].counts, Some(world.counts(ana, group).unwrap()));
    let standing = result.members[0].standing.unwrap();
    assert_eq!(standing.attraction, world.bond(di, ana).unwrap().attraction);
    assert_eq!(standing.influence, world.bond(ana, di).unwrap().influence);
}

#[test]
fn a_simulation_is_the_sum_of_its_four_games() {
    let run = builder("perfect-circle").build().unwrap().play(0).unwrap();
    let group = &run.groups[0];
    assert!(run.is_finished);
    assert_eq!(group.games.len(), 4);
    assert_eq!(group.games.iter().map(|game| game.time_ms).sum::<u64>(), group.time_ms);
    assert_eq!(group.games.iter().map(|game| game.actions).sum::<u32>(), group.actions);
    assert_eq!(group.games.iter().map(|game| game.proposals).sum::<u32>(), group.proposals);
    for game in &group.games {
        let positions: f64 = game.members.iter().map(|(_, standing)| standing.position).sum();
        assert!((positions - 100.0).abs() < 1e-6);
    }
}

#[test]
fn performance_is_the_thesis_s() {
    assert!((performance(3_387.5, 369.5, 297.0).unwrap() - 5.081675).abs() < 1e-6);
    assert_eq!(performance(60.0, 0.0, 0.0), None);
}

#[test]
fn every_combination_is_played_on_the_same_seeds() {
    let other = cast("name,O,C,E,A,N\nEd,50,60,70,40,30\nFi,40,35,55,65,45\n");
    let sweep = builder("perfect-circle").cast("one", &cast(CAST)).unwrap();
    let sweep = sweep.cast("two", &other).unwrap().vary(PRESET, ["c2", "c3"]);
    let sweep = sweep.vary("start.attraction", ["10", "-20.5"]).simulations(2).seed(5);
    let sweep = sweep.length(Duration::ZERO).build().unwrap();
    assert_eq!((sweep.runs(), sweep.conditions().len()), (24, 8));
    assert_eq!(sweep.conditions()[7].runs, 22..24);

    let row = |number| sweep.rows(&sweep.play(number).unwrap()).remove(0);
    assert_eq!(json!(row(1)[..7]), json!(["c2", 10, "one", "z", 2, 6, "Ana"]));
    assert_eq!(json!(row(22)[..7]), json!(["c3", -20.5, "two", "0", 1, 5, "Ed"]));
    // The preset starts at -60, and a setting goes over a preset.
    let given = sweep.columns().iter().position(|name| *name == "attraction_given").unwrap();
    assert_eq!(row(22)[given], json!(-20.5));
    assert!(sweep.play(24).is_err());
}

#[test]
fn a_sweep_that_is_written_and_read_plays_alike() {
    for name in ["perfect-circle", "duel", "maximus"] {
        let sweep = builder(name).seed(u64::MAX).length(Duration::from_secs(30)).build().unwrap();
        let copy: Sweep = serde_json::from_str(&serde_json::to_string(&sweep).unwrap()).unwrap();
        assert_eq!(copy.play(0).unwrap(), sweep.play(0).unwrap(), "{name}");
    }
}

#[test]
fn a_mistake_is_refused_before_anything_is_played() {
    let many = || (0..40).map(|value| value.to_string());
    let sweep = builder("perfect-circle");
    let cases = [
        (sweep.clone().simulations(0), "at least one"),
        (sweep.clone().simulations(2).seed(u64::MAX), "start lower"),
        (sweep.clone().simulations(2_000_000), "limit is 1000000"),
        (sweep.clone().vary("bond.step", many()).vary("start.attraction", many()), "1600"),
        (sweep.clone().vary("start.attraction", ["0", "500"]), "start.attraction"),
        (sweep.clone().vary("start.attraction", ["1", "1.0"]), "twice"),
        (sweep.clone().vary(PRESET, ["c1", "c9"]), "c9"),
        (sweep.clone().set(PRESET, "c1").vary(PRESET, ["c2"]), "both set and varied"),
    ];
    for (sweep, cause) in cases {
        let message = sweep.build().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

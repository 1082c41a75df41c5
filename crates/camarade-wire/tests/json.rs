//! Events and summaries as JSON.

use std::time::Duration;

use camarade::scenario::{ActionDef, CharacterDef, GroupDef};
use camarade::{Command, Interaction, Scenario, World};
use camarade_wire::json::{Roster, Summary, natural_order, write_event};
use serde_json::{Value, json};

fn world() -> World {
    let mut scenario = Scenario::default();
    for key in ["ida", "jon", "kit"] {
        scenario.characters.insert(key.into(), CharacterDef::default());
    }
    scenario.characters.insert("x".into(), CharacterDef::default().named("\"Ex\"\n"));
    scenario.groups.insert("crew 10".into(), GroupDef::of(["ida", "jon"]));
    scenario.groups.insert("crew 9".into(), GroupDef::of(["ida", "x"]));
    scenario.actions.insert("thank".into(), ActionDef::meaning(Interaction::Encourage));
    World::new(&scenario, u64::MAX).unwrap()
}

fn line(world: &World, roster: &Roster, event: &impl serde::Serialize) -> String {
    let mut out = Vec::new();
    write_event(&mut out, world, roster, event, None).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn an_unknown_kind_of_event_gets_names_at_any_depth() {
    let world = world();
    let (x, thank) = (world.character("x").unwrap(), world.action("thank").unwrap());
    let event = json!({"a": [{"by": x, "no": null}, thank], "odds": 0.1 + 0.2, "time_ms": 5, "type": "new", "who": x});
    let expected = r#"{"type":"new","time_ms":5,"a":[{"by":"\"Ex\"\n"},"thank"],"odds":0.30000000000000004,"who":"\"Ex\"\n","group":"crew 9"}"#;
    assert_eq!(line(&world, &Roster::of(&world), &event), format!("{expected}\n"));
}

#[test]
fn a_bond_names_the_group_that_the_two_shared_at_the_time() {
    let mut world = world();
    let mut roster = Roster::of(&world);
    world.submit(Command::did("x", "thank").to("ida")).unwrap();
    world.advance(Duration::from_secs(1));
    world.submit(Command::leave("ida", "crew 9")).unwrap();
    let mut groups = Vec::new();
    for event in world.events() {
        let read: Value = serde_json::from_str(&line(&world, &roster, &event)).unwrap();
        roster.follow(&event);
        if read["type"] == "bond" && read["who"] == "ida" {
            groups.push(read["group"].clone());
        }
    }
    assert_eq!(groups, ["crew 9"]);
}

#[test]
fn a_summary_lists_everyone_and_keeps_large_numbers_as_text() {
    let world = world();
    let summary = serde_json::to_value(Summary::new(&world, 0xab).unwrap()).unwrap();
    assert_eq!(summary["seed"], "18446744073709551615");
    assert_eq!(summary["hash"], "00000000000000ab");
    assert_eq!(summary["groups"][0]["name"], "crew 9");
    assert_eq!(summary["groups"][1]["members"][0]["counts"]["sell"], 0);
    assert!(summary["groups"][1]["members"][0]["bonds"]["jon"]["attraction"].is_number());
    assert_eq!(summary["others"][0]["name"], "kit");
}

#[test]
fn names_sort_as_people_expect() {
    let expected = ["2", "010", "10", "99999999999999999999999", "ana", "Bo", "bo", "t2", "T10"];
    let mut names = expected;
    names.reverse();
    names.sort_by(|a, b| natural_order(a, b));
    assert_eq!(names, expected);
}

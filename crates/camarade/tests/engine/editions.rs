//! A save meets a later edition of its scenario, in which each kind of thing has changed.

use camarade::{Command, EventKind, Gauge, Scenario, World};

use crate::scene::{Play, assert_close};

const SHIP: &str = r#"
    preset = "authored"
    cues = ["dawn"]
    values = ["mercy"]
    tags = ["seasick"]
    bond_tags = ["sworn"]
    facts = { storm = 0, rations = 5 }
    axes.loyalty = { start = 50 }
    signals.hull = { range = [0, 100] }
    emotion_tables.grim = { any.reward_worse = { emotion = "disgust", intensity = 0.3 } }
    modifiers.oath = { gauge = "attraction", amount = 30, while = "sworn" }
    actions.splice = { skill = "rope", odds = 0.5 }
    characters.ann = { skills = { rope = 0.2 }, values = { mercy = 0.5 }, axes = { loyalty = 60 } }
    characters.bo = { name = "Bo", tags = ["seasick"], emotion_table = "grim" }
    groups.crew = { members = ["ann", "bo"] }
    bonds = [{ from = "ann", to = "bo", attraction = 10 }]
    lines.hail = { on = "dawn", once = true, texts = { first = "Land!" } }
"#;

/// A save in which play has moved all that it can, moved onto the ship with these replacements.
fn reopened(edits: &[(&str, &str)], more: &str) -> (Play, Vec<String>) {
    let mut play = Play::of(World::new(&toml::from_str(SHIP).unwrap(), 1).unwrap());
    play.submit(Command::set_fact("storm", 3.0))
        .submit(Command::set_skill("ann", "rope", 0.9))
        .submit(Command::set(Gauge::of("ann", "mercy"), -1.0))
        .submit(Command::set(Gauge::of("ann", "loyalty"), 7.0))
        .submit(Command::tag("ann", "seasick", true))
        .submit(Command::tag("bo", "seasick", false))
        .submit(Command::tag_bond("bo", "ann", "sworn", true))
        .submit(Command::add(Gauge::attraction("ann", "bo"), 5.0))
        .submit(Command::sense("ann", "hull", 80.0))
        .submit(Command::pin("ann", "rescue").by("bo"))
        .submit(Command::cue("ann", "dawn"))
        .wait(10_000);
    let text = edits.iter().fold(SHIP.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    let mut world = World::load(&play.world.save().unwrap()).unwrap();
    let dropped = world.reload(&toml::from_str(&(text + more)).unwrap()).unwrap();
    let dropped = dropped.iter().map(|thing| format!("{} {}", thing.what, thing.key));
    (Play::of(world), dropped.collect())
}

const RENAMES: [(&str, &str); 10] = [
    ("dawn", "sunrise"),
    ("mercy", "pity"),
    ("seasick", "green"),
    ("sworn", "bound"),
    ("storm", "gale"),
    ("loyalty", "faith"),
    ("hull", "planks"),
    ("grim", "dour"),
    ("rope", "knots"),
    ("first", "land"),
];

#[test]
fn every_kind_of_thing_keeps_its_state_under_a_new_key() {
    let (mut play, dropped) = reopened(
        &[&RENAMES[..], &[("start = 50", "start = 50, was = 'loyalty'")]].concat(),
        r#"[was]
        values.pity = "mercy"
        tags = { green = "seasick", bound = "sworn" }
        facts.gale = "storm"
        signals.planks = "hull"
        emotion_tables.dour = "grim"
        skills.knots = "rope"
        wordings."hail.land" = "hail.first"
        names.saved_me = "rescue"
        "#,
    );
    assert_eq!(dropped, [""; 0]);
    let (world, ann) = (&play.world, play.id("ann"));
    let gauges = [("ann", "pity"), ("ann", "faith"), ("ann", "green"), ("bo", "green")];
    let values = gauges.map(|(who, name)| world.value(&Gauge::of(who, name)).unwrap());
    assert_eq!(values, [-1.0, 7.0, 1.0, 0.0]);
    assert_eq!([world.fact("gale").unwrap(), world.skill(ann, "knots").unwrap()], [3.0, 0.9]);
    assert!(world.expected(ann, "planks").unwrap().is_some());
    assert_eq!(world.memories(ann).unwrap()[0].key, "saved_me");
    assert_eq!(play.attraction("bo", "ann"), 30.0);
    play.submit(Command::cue("ann", "sunrise")).submit(Command::cue("bo", "sunrise")).wait(9_000);
    let speakers =
        play.pick(|kind| if let EventKind::Said(said) = kind { Some(said.who) } else { None });
    assert_eq!(speakers, [play.id("bo")]);
}

#[test]
fn without_was_each_is_reported_as_lost_and_starts_afresh() {
    let (play, mut dropped) = reopened(&RENAMES, "");
    dropped.sort();
    assert_eq!(
        dropped.join(", "),
        "axis loyalty, emotion table grim, fact storm, signal hull, skill rope, tag seasick, \
         tag sworn, value mercy"
    );
    let (world, ann) = (&play.world, play.id("ann"));
    assert_eq!([world.fact("gale").unwrap(), world.skill(ann, "knots").unwrap()], [0.0, 0.2]);
    assert_eq!(world.value(&Gauge::of(ann, "faith")).unwrap(), 60.0);
    assert_eq!(play.attraction("bo", "ann"), 0.0, "the oath goes with its tag");
}

#[test]
fn a_former_key_for_something_that_is_not_there_is_a_mistake() {
    let scenario: Scenario = toml::from_str(&format!("{SHIP}was.facts.strom = 'gale'")).unwrap();
    assert!(scenario.check()[0].message.contains("did you mean \"storm\""));
}

#[test]
fn an_edited_bond_moves_by_the_edit_and_keeps_what_play_added() {
    let (play, _) = reopened(&[("attraction = 10", "attraction = -40, tags = ['sworn']")], "");
    assert_close(play.attraction("ann", "bo"), -40.0 + 5.0 + 30.0);
    let (play, _) = reopened(&[("from = \"ann\", to = \"bo\"", "from = 'bo', to = 'ann'")], "");
    assert_eq!([play.attraction("ann", "bo"), play.attraction("bo", "ann")], [5.0, 40.0]);
}

#[test]
fn an_edited_fact_applies_unless_play_has_set_it() {
    let (play, _) = reopened(&[("storm = 0, rations = 5", "storm = 1, rations = 9")], "");
    assert_eq!(["storm", "rations"].map(|fact| play.world.fact(fact).unwrap()), [3.0, 9.0]);
}

#[test]
fn a_new_modifier_reaches_those_who_already_have_its_tag() {
    let queasy = "modifiers.queasy = { gauge = 'mood', amount = -0.5, while = 'seasick' }";
    let moods = |play: Play| ["ann", "bo"].map(|who| play.world.value(&Gauge::mood(who)).unwrap());
    let ([ann, bo], before) = (moods(reopened(&[], queasy).0), moods(reopened(&[], "").0));
    assert!((ann - before[0] + 0.5).abs() < 1e-6 && bo == before[1], "{ann} {bo} {before:?}");
}

#[test]
fn memories_go_by_a_new_name() {
    let line = "lines.owe = { on = 'dawn', recalls = 'rescue', text = 'I owe {by}.' }";
    let (mut play, _) = reopened(&[("\"Bo\"", "'Boris'")], line);
    play.submit(Command::cue("ann", "dawn")).wait(1_000);
    let said = play.pick(|kind| if let EventKind::Said(said) = kind { Some(said) } else { None });
    assert_eq!(play.world.text(&said[0]), "I owe Boris.");
}

#[test]
fn only_new_script_steps_that_lie_ahead_are_run() {
    let step = |at, fact| {
        format!(
            "[[script]]\nat = '{at}'\ncommand = {{ type = 'set_fact', fact = '{fact}', value = 99 }}\n"
        )
    };
    let (mut play, _) = reopened(&[], &(step("1s", "storm") + &step("15s", "rations")));
    play.wait(10_000);
    assert_eq!(["storm", "rations"].map(|fact| play.world.fact(fact).unwrap()), [3.0, 99.0]);
}

//! Deeds made on the spot, memories and death.

use camarade::{
    Ballot, Choice, Command, Deed, Emotion, ErrorKind, EventKind, Gauge, Interaction, Period,
    Stage, Verdict, limits,
};

use crate::party::*;
use crate::scene::*;

fn theft() -> Deed {
    Command::deed("theft").by("ann").showing("cunning", 1.0)
}

fn divided() -> Scene {
    party().holds("bo", "cunning", 1.0).holds("cy", "cunning", -1.0).set("values.step", 5.0)
}

fn emotion(play: &Play, who: &str) -> Emotion {
    play.world.feeling(play.id(who)).unwrap().emotion
}

fn wrong(key: &str, harm: f64) -> Deed {
    Command::deed(key).by("bo").to("ann").with_effect(-harm).at_once()
}

#[test]
fn a_theft_delights_one_appals_another_and_leaves_a_third_cold() {
    let play = divided().set("expect.habituation", 0.0).after(theft().sized(2.0));
    assert_eq!(["bo", "cy", "di"].map(|who| play.attraction(who, "ann")), [10.0, -10.0, 0.0]);
    assert_eq!(
        ["bo", "cy", "di"].map(|who| emotion(&play, who)),
        [Emotion::Happiness, Emotion::Disgust, Emotion::Neutral]
    );
    assert_eq!(play.rows(&Gauge::attraction("cy", "ann")), [("theft", 1, -10.0)]);
}

#[test]
fn a_deed_with_a_meaning_and_a_target_counts_as_that_interaction() {
    let slap = Command::deed("slap").by("bo").to("ann").meaning(Interaction::Discourage);
    let insult = party().after(Command::did("bo", "insult").to("ann")).value(&liking());
    assert!(insult < 0.0);
    assert_eq!(party().after(slap).value(&liking()), insult);
}

#[test]
fn a_deed_with_no_doer_stirs_feelings_by_bonds_and_moves_none() {
    let scene = divided().likes("di", "ann", 80.0).likes("ed", "ann", -90.0);
    let play = scene.after(Command::deed("rockfall").to("ann").with_effect(-0.8));
    assert_eq!(
        ["ann", "di", "ed"].map(|who| emotion(&play, who)),
        [Emotion::Sadness, Emotion::Sadness, Emotion::Happiness]
    );
    let omen = scene.after(Command::deed("omen").in_group("team").showing("cunning", 1.0));
    assert_eq!(["bo", "cy"].map(|who| emotion(&omen, who)), [Emotion::Happiness, Emotion::Disgust]);
    for play in [play, omen] {
        assert_eq!(play.count(|kind| matches!(kind, EventKind::BondChanged { .. })), 0.0);
    }
}

#[test]
fn at_once_needs_no_clock_and_the_next_line_reads_the_new_bond() {
    let scene = divided()
        .toml("lines.cross = { on = 'nudge', when = ['attraction(other) < 0'], text = 'Thief.' }");
    for (deed, said) in [(theft(), vec![]), (theft().at_once(), vec!["Thief."])] {
        let mut play = scene.play();
        play.submit(deed).submit(Command::cue_with("cy", "nudge", "ann"));
        assert_eq!(play.spoken(), said);
        assert_eq!(play.world.time_ms(), 0);
    }
    let mut play = party().likes("cy", "ann", 80.0).play();
    assert!(play.submit(Command::did("bo", "praise").to("ann").at_once()).value(&liking()) > 0.0);
    assert_eq!(emotion(play.submit(Command::die("ann").at_once()), "cy"), Emotion::Sadness);
}

#[test]
fn a_memory_holds_who_when_and_how_often_for_rules_and_lines() {
    let scene = party().toml(
        "lines.bridge = { on = 'nudge', recalls = 'bridge', text = '{by} left {to} on that bridge.' }
        rules.again = { on = 'nudge', when = ['remembers.bridge(other) >= 2'], does = 'insult', to = 'other' }",
    );
    let (mut play, nudge) = (scene.play(), Command::cue_with("ann", "nudge", "bo"));
    play.submit(nudge.clone()).submit(wrong("bridge", 1.0)).wait(DAY).submit(nudge.clone());
    assert_eq!(play.spoken(), ["bo left ann on that bridge."]);
    assert_eq!(play.stages("ann", "insult"), []);
    play.submit(wrong("bridge", 1.0)).reload().submit(nudge);
    assert!(play.stages("ann", "insult").contains(&Stage::Outcome));
    let memory = play.world.memories(play.id("ann")).unwrap()[0];
    assert_eq!((memory.by.unwrap().name, memory.time_ms, memory.count), ("bo", DAY, 2));
    assert!(memory.feeling < 0.0);
}

#[test]
fn memory_is_bounded_and_keeps_what_mattered_and_what_is_pinned() {
    let mut play = party().set("limits.memories", 3.0).set("expect.habituation", 0.0).play();
    play.submit(wrong("trifle", 0.01));
    assert!(play.memory_keys("ann").is_empty());
    play.submit(wrong("pinned", 0.3)).submit(Command::pin("ann", "pinned").by("bo"));
    play.submit(wrong("betrayal", 1.0));
    (0..20).for_each(|number| _ = play.submit(wrong(&format!("slight{number}"), 0.4)));
    let keys = play.memory_keys("ann");
    assert!(keys.len() == 4 && keys[0] == "betrayal" && keys.contains(&"pinned"), "{keys:?}");
    play.submit(Command::skip(Period::days(365)));
    (0..3).for_each(|number| _ = play.submit(wrong(&format!("new{number}"), 0.4)));
    assert!(
        !play.memory_keys("ann").contains(&"betrayal")
            && play.memory_keys("ann").contains(&"pinned")
    );
    assert_eq!(play.submit(Command::forget("ann", "pinned")).memory_keys("ann").len(), 3);
    (0..limits::PINNED_MEMORIES)
        .for_each(|number| _ = play.submit(Command::pin("ann", format!("pin{number}"))));
    assert_eq!(play.refusal(Command::pin("ann", "one_more")), ErrorKind::Limit);
}

#[test]
fn friends_grieve_and_blame_the_killer_while_enemies_gloat() {
    let scene = party().likes("bo", "ann", 80.0).likes("cy", "ann", -80.0).likes("di", "ann", 20.0);
    let play = scene.after(Command::die("ann").killed_by("ed"));
    assert_eq!(["bo", "cy"].map(|who| emotion(&play, who)), [Emotion::Sadness, Emotion::Happiness]);
    let [friend, enemy, mate] = ["bo", "cy", "di"].map(|who| play.attraction(who, "ed"));
    assert!(friend < mate && mate < 0.0 && enemy > 0.0);
    assert_eq!(play.rows(&Gauge::attraction("bo", "ed"))[0].0, "death");
    assert_eq!(play.rows(&Gauge::of("bo", "stress"))[0].0, "grief");
    assert!(play.rows(&Gauge::mood("cy")).iter().any(|row| row.0 == "gloat"));
    let secret = scene.after(Command::die("ann").killed_by("ed").known_to(["di"]));
    assert_eq!(["bo", "di"].map(|who| secret.memory_keys(who).len()), [0, 1]);
}

#[test]
fn an_admirer_whom_the_dead_never_knew_grieves_too() {
    let play = party()
        .stranger("flo")
        .stranger("gus")
        .likes("flo", "ann", 80.0)
        .after(Command::die("ann"));
    assert_eq!(["flo", "gus"].map(|who| emotion(&play, who)), [Emotion::Sadness, Emotion::Neutral]);
}

#[test]
fn memories_keep_her_name_after_her_id_goes_stale() {
    let mut scene = party()
        .likes("cy", "ann", 80.0)
        .toml("lines.toast = { on = 'nudge', recalls = 'death', text = '{by} killed {to}.' }");
    scene.character("ann").name = Some("Annika".into());
    let mut play = scene.play();
    let [ann, bo] = ["ann", "bo"].map(|who| play.id(who));
    play.submit(Command::die(ann).killed_by(bo))
        .reload()
        .wait(500)
        .submit(Command::die(bo))
        .wait(500);
    // More come and go than the world keeps former names for.
    for _ in 0..5_000 {
        play.submit(Command::add_character("ann", Default::default()))
            .submit(Command::remove_character("ann"));
    }
    assert_eq!(play.world.personality(ann).unwrap_err().kind(), ErrorKind::StaleId);
    play.submit(Command::pin("cy", "death").by(bo).to(ann))
        .submit(Command::forget("cy", "death").to(bo));
    assert_eq!(play.reload().submit(Command::cue("cy", "nudge")).spoken(), ["bo killed Annika."]);
    let memories = play.world.memories(play.id("cy")).unwrap();
    assert!(matches!(memories[..], [memory] if memory.is_pinned && memory.to.unwrap().id == ann));
}

#[test]
fn a_vote_ends_cleanly_when_the_proposer_or_a_voter_dies() {
    for (dead, verdict) in [("ann", Verdict::Withdrawn), ("bo", Verdict::Passed)] {
        let mut play =
            party().players(FIVE).after(Command::propose("ann", "team", Choice::new("dig", 0)));
        play.submit(Command::vote("bo", "team", Ballot::Join)).submit(Command::vote(
            "cy",
            "team",
            Ballot::Agree,
        ));
        play.wait(500).submit(Command::die(dead)).wait(20_000);
        assert_eq!(Vec::from_iter(play.verdicts().iter().map(|closed| closed.0)), [verdict]);
        assert_eq!(play.world.is_floor_free(play.team()), Ok(true));
        assert!(play.world.is_quiet());
    }
}

#[test]
fn a_joint_action_ends_cleanly_whoever_dies_at_whatever_stage() {
    for dead in TRIO {
        for after in [0, 1_500, 2_500, 3_500] {
            let mut play = party().play();
            play.submit(Command::start("ann", "hug").with("bo").to("cy")).wait(after);
            play.submit(Command::die(dead)).wait(10_000);
            for who in ["ann", "bo"].into_iter().filter(|who| *who != dead) {
                assert_eq!(
                    play.stages(who, "hug").iter().filter(|stage| stage.is_end()).count(),
                    1
                );
                assert_eq!(play.doing(who), None);
            }
            assert!(play.world.is_quiet());
        }
    }
}

#[test]
fn a_colony_of_a_hundred_works_judges_and_mourns_as_one_group() {
    let mut play =
        Scene::of(crowd(100)).with_gauges().task("tunnel").holds("extra99", "cunning", 1.0).play();
    assert!(play.submit(theft().at_once()).attraction("extra99", "ann") > 0.0);
    play.wait(MINUTE).submit(Command::die("ann").killed_by("bo")).wait(1_000);
    assert!(play.attraction("extra99", "bo") < 0.0);
    let done = play.world.group_counts(play.team()).unwrap().actions;
    play.wait(MINUTE);
    assert!(done > 0 && play.world.group_counts(play.team()).unwrap().actions > done);
    let positions = play.world.positions(play.team()).unwrap();
    assert_eq!(positions.len(), 99);
    assert_close(positions.iter().map(|(_, position)| position).sum(), 100.0);
}

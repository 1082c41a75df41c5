//! Word gets round, faces give things away, and groups have a name.

use camarade::scenario::Autonomy;
use camarade::{Command, Emotion, ErrorKind, EventKind, Gauge, Period, Topic};

use crate::scene::*;

/// Each knows the next. Only the first sees what the thief does to the victim.
fn chain(people: &[&str]) -> Scene {
    let scene = Scene::still(["thief", "victim"]).set("model.gossip", true);
    let scene = people.iter().fold(scene, |scene, who| scene.stranger(who));
    people.windows(2).fold(scene, |scene, pair| scene.mutual(pair[0], pair[1], 40.0))
}

fn theft(scene: &Scene, seed: u64) -> Play {
    let mut play = scene.seeded(seed);
    play.submit(Command::did("thief", "insult").to("victim").sized(3.0).seen_by(["ann"]));
    play
}

/// Who was told, and how far she believed it.
fn heard(play: &Play) -> Vec<(&str, f64)> {
    play.pick(|kind| match kind {
        EventKind::Heard { who, belief, believed: true, .. } => Some((play.world.key(who), belief)),
        _ => None,
    })
}

#[test]
fn a_reputation_reaches_strangers_along_a_path_and_weakens_on_the_way() {
    let mut play = theft(&chain(&["ann", "bo", "cy", "di"]).stranger("hermit"), 1);
    play.wait(HOUR);
    let [bo, cy, di, hermit] =
        ["bo", "cy", "di", "hermit"].map(|who| play.attraction(who, "thief"));
    assert!(bo < cy && cy < di && di < 0.0 && hermit == 0.0, "{bo} {cy} {di} {hermit}");
    assert_eq!(play.bond("di", "thief").familiarity, 0.0);
    assert_close(play.explained("di", Topic::Attraction { towards: play.id("thief") }), di);
    let tale = play.world.rumours(play.id("di")).unwrap()[0];
    assert_eq!((tale.from, tale.retellings), (Some(play.id("cy")), 3));
    assert_close(play.explained("di", Topic::Credence { of: play.id("thief") }), heard(&play)[2].1);
    assert!(play.world.is_quiet());
}

#[test]
fn a_deed_counts_once_even_round_a_loop_and_when_her_own_tale_of_it_is_gone() {
    let scene = chain(&FIVE)
        .all_like(&FIVE, &FIVE, 80.0)
        .set("gossip.tellings", 50.0)
        .set("limits.tales", 1.0);
    for seed in 0..10 {
        let mut play = theft(&scene, seed);
        play.wait(3 * MINUTE)
            .submit(Command::did("victim", "insult").to("thief").sized(9.0).seen_by(FIVE));
        play.wait(HOUR);
        let mut told: Vec<_> = heard(&play).into_iter().map(|(who, _)| who).collect();
        let count = told.len();
        told.sort_unstable();
        told.dedup();
        assert!(
            count == told.len() && count > 0 && !told.contains(&"ann"),
            "seed {seed}: {:?}",
            heard(&play)
        );
    }
}

#[test]
fn belief_goes_by_the_bond_with_the_teller() {
    let belief = |attraction| {
        let mut play = theft(&chain(&["ann", "bo"]).likes("bo", "ann", attraction), 1);
        play.wait(500).submit(Command::gossip("ann", "bo"));
        heard(&play).first().map_or(0.0, |(_, belief)| *belief)
    };
    assert_rises("belief", [0.0, 50.0], belief);
    assert_eq!(belief(-80.0), 0.0);
}

#[test]
fn a_rumour_expires_and_its_memory_is_freed() {
    let scene = chain(&["ann", "bo"]).players(["ann"]).set("gossip.lifetime", "2d");
    let mut play = theft(&scene, 1);
    let mut sizes = Vec::new();
    for _ in 0..40 {
        play.wait(HOUR).submit(Command::skip(Period::days(2)));
        assert_eq!(play.refusal(Command::gossip("ann", "bo")), ErrorKind::NotNow);
        sizes.push(play.world.save().unwrap().len());
        play.submit(Command::did("thief", "insult").to("victim").sized(3.0).seen_by(["ann"]));
    }
    assert!(sizes[39] < sizes[19] + 100, "{sizes:?}");
}

#[test]
fn nobody_talks_to_someone_whom_she_has_only_heard_of() {
    let rule = "rules.greet = { on = 'nudge', does = 'praise', to = 'someone', when = ['attraction(someone) < 0'] }";
    let mut play = theft(&chain(&["ann", "bo"]).toml(rule), 1);
    assert!(play.wait(HOUR).attraction("bo", "thief") < 0.0);
    assert_eq!(play.submit(Command::cue("bo", "nudge")).stages("bo", "praise"), []);
    play.submit(Command::meet("bo", "thief")).submit(Command::cue("bo", "nudge"));
    assert_ne!(play.stages("bo", "praise"), []);
}

#[test]
fn the_victim_can_learn_of_it_and_small_things_are_not_told() {
    let mut play = theft(&chain(&["ann", "victim"]), 1);
    assert!(play.wait(HOUR).attraction("victim", "thief") < -5.0);
    let mut play = chain(&["ann", "bo"])
        .after(Command::did("thief", "praise").to("victim").sized(0.5).seen_by(["ann"]));
    assert_eq!(heard(play.wait(HOUR)), []);
}

/// What Ann comes to believe of Bo's secret feelings for Cy, from his face as Di praises and insults Cy.
fn guessed(scene: Scene, secret: f64) -> f64 {
    let mut play = scene.set("model.balance", false).play();
    play.submit(Command::set(Gauge::attraction("bo", "cy"), secret));
    for action in ["praise", "insult"].repeat(4) {
        play.submit(Command::did("di", action).to("cy").sized(2.0)).wait(MINUTE);
    }
    let belief = play.belief("ann", "bo", "cy").attraction;
    if play.world.scenario().settings.contains_key("model.faces") {
        let topic =
            Topic::Belief { group: play.team(), from: play.id("bo"), towards: play.id("cy") };
        assert!((play.explained("ann", topic) - belief).abs() < 1e-3);
    }
    belief
}

#[test]
fn a_face_gives_away_whom_she_likes_unless_she_hides_it() {
    let reading = Scene::still(FIVE).set("model.faces", true);
    assert_eq!(guessed(Scene::still(FIVE), 70.0), 0.0);
    assert!(guessed(reading.clone(), 70.0) > 50.0 && guessed(reading.clone(), -70.0) < -35.0);
    let mut guarded = reading;
    guarded.character("bo").hides = Some(1.0);
    assert_eq!(guessed(guarded, 70.0), 0.0);
}

#[test]
fn she_still_feels_what_she_hides() {
    let mut play = Scene::still(TRIO).after(Command::hide("ann", 1.0));
    play.submit(Command::feel("ann", Emotion::Anger, 0.9, "plot")).wait(1_000);
    let (ann, world) = (play.id("ann"), &play.world);
    assert_eq!(world.feeling(ann).unwrap().emotion, Emotion::Anger);
    let mut calm = Scene::still(TRIO).play();
    assert_eq!(world.expression(ann), calm.wait(1_500).world.expression(ann));
    assert_eq!(world.believed_feeling(play.id("bo"), ann).unwrap().0, Emotion::Neutral);
}

fn rivals(attitude: f64) -> Scene {
    let mut scene = Scene::still(TRIO).group("gang", ["di", "ed"]);
    scene.0.groups.get_mut("team").unwrap().attitudes.insert("gang".into(), attitude);
    scene
}

#[test]
fn an_attitude_sets_the_first_impression_and_a_newcomer_takes_it_on() {
    let mut play = rivals(-60.0).stranger("zed").play();
    assert_eq!(play.world.first_impression(play.id("ann"), play.id("di")), Ok(-30.0));
    play.submit(Command::join("zed", "team")).submit(Command::meet("zed", "di"));
    assert_eq!((play.attraction("zed", "di"), play.attraction("di", "zed")), (-30.0, 0.0));
    assert_close(play.explained("zed", Topic::Attraction { towards: play.id("di") }), -30.0);
    let reputation = play.world.reputation(play.id("di"), play.team()).unwrap();
    assert_eq!((reputation.attraction, reputation.met, reputation.heard_of), (-30.0, 1, 0));
}

#[test]
fn what_one_member_does_rubs_off_on_the_rest() {
    let impression = |rubs_off: bool| {
        let play = rivals(0.0)
            .set("model.rub_off", rubs_off)
            .after(Command::did("di", "insult").to("ann").sized(5.0));
        play.world.first_impression(play.id("ann"), play.id("ed")).unwrap()
    };
    assert!(impression(true) < -2.0 && impression(false) == 0.0);
}

#[test]
fn rivalry_draws_a_group_together() {
    let cohesion = |hostility: f64| {
        let play = rivals(-hostility).after(Command::did("di", "insult").to("ann").seen_by(TRIO));
        play.world.cohesion(play.team()).unwrap()
    };
    assert_eq!(cohesion(0.0), 0.0);
    assert_rises("cohesion", [20.0, 90.0], cohesion);
}

#[test]
fn a_tale_keeps_while_she_is_away() {
    let mut play = theft(&chain(&["ann", "bo"]), 1);
    play.wait(1_000).submit(Command::set_autonomy("ann", Autonomy::Away)).wait(8 * HOUR);
    assert!(heard(&play).is_empty() && play.world.is_quiet());
    play.submit(Command::set_autonomy("ann", Autonomy::Free)).wait(HOUR);
    assert_eq!(heard(&play)[0].0, "bo");
}

#[test]
fn she_does_not_press_a_story_on_one_who_has_doubted_her() {
    let mut play = theft(&chain(&["ann", "bo"]).players(["ann"]).likes("bo", "ann", -90.0), 1);
    play.wait(500).submit(Command::gossip("ann", "bo"));
    assert_eq!(play.refusal(Command::gossip("ann", "bo")), ErrorKind::NotNow);
}

#[test]
fn word_of_a_killing_gets_round() {
    let mut play =
        chain(&["ann", "bo"]).after(Command::die("victim").killed_by("thief").known_to(["ann"]));
    assert!(play.wait(HOUR).attraction("bo", "thief") < -5.0);
}

#[test]
fn a_mixed_crew_brings_its_prejudices() {
    let mut made = rivals(-60.0).play();
    made.submit(Command::add_group("watch", camarade::scenario::GroupDef::of(["ann", "di"])));
    let authored = rivals(-60.0).group("watch", ["ann", "di"]).play();
    assert_eq!([made.attraction("ann", "di"), authored.attraction("ann", "di")], [-30.0; 2]);
}

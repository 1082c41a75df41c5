//! Autonomy, places and reach; skips, the length of a day, and the pace.

use camarade::{Autonomy, Choice, Command, Emotion, EventKind, Gauge, Period, Stage};

use crate::party::*;
use crate::scene::*;

const WHIM: &str = "rules.potter = { on = 'whim', does = 'learn' }";

/// How often she has proposed, acted on a whim, and voted.
fn doings(play: &Play, key: &str) -> [bool; 3] {
    let counts = play.counts(key);
    [
        counts.propose > 0,
        !play.stages(key, "learn").is_empty(),
        counts.agree + counts.join + counts.disagree > 0,
    ]
}

#[test]
fn the_free_begin_things_the_reactive_only_answer_and_the_absent_do_neither() {
    let mut play = party().task("tunnel").toml(WHIM).play();
    play.submit(Command::set_autonomy("bo", Autonomy::Reactive));
    play.submit(Command::set_autonomy("cy", Autonomy::Away)).reload().wait(10 * MINUTE);
    assert_eq!(doings(&play, "ann"), [true; 3]);
    assert_eq!(doings(&play, "bo"), [false, false, true]);
    assert_eq!(doings(&play, "cy"), [false; 3]);
    assert_eq!(play.bond("cy", "ann").familiarity, 0.0);
    play.submit(Command::set_autonomy("cy", Autonomy::Free)).wait(10 * MINUTE);
    assert_eq!(doings(&play, "cy"), [true; 3]);
}

#[test]
fn a_group_holds_its_members_back_unless_another_frees_them() {
    let mut play = party().task("tunnel").toml(WHIM).group("club", ["ann"]).play();
    play.submit(Command::set_group_autonomy("team", Autonomy::Reactive)).wait(10 * MINUTE);
    assert_eq!(doings(&play, "ann"), [false, true, false]);
    assert_eq!(doings(&play, "bo"), [false; 3]);
    assert_eq!(play.world.autonomy(play.id("bo")), Ok(Autonomy::Reactive));
    play.submit(Command::set_group_autonomy("team", Autonomy::Free)).wait(10 * MINUTE);
    assert_eq!(doings(&play, "bo"), [true; 3]);
}

#[test]
fn being_sent_away_interrupts_her() {
    let mut play = party().after(Command::start("ann", "swing"));
    play.submit(Command::set_autonomy("ann", Autonomy::Away));
    assert_eq!(play.stages("ann", "swing").last(), Some(&Stage::Interrupted));
}

#[test]
fn those_within_reach_are_those_who_see() {
    let scene = party().stranger("flo").stranger("gus");
    let places = [("ann", "inn"), ("bo", "inn"), ("cy", "road"), ("flo", "inn")];
    let places = places.map(|(who, place)| Command::place(who, Some(place))).to_vec();
    let away = Command::set_autonomy("ed", Autonomy::Away);
    for (commands, expected) in [
        (vec![], vec!["bo", "cy", "di"]),
        (places.clone(), vec!["bo", "di", "flo"]),
        ([places, vec![Command::place("cy", None)]].concat(), vec!["bo", "cy", "di", "flo"]),
        (vec![Command::set_reach("ann", ["cy", "ed", "gus"])], vec!["cy", "gus"]),
    ] {
        let mut play = scene.play();
        commands.into_iter().chain([away.clone()]).for_each(|command| _ = play.submit(command));
        play.reload().submit(Command::deed("song").by("ann").with_effect(1.0)).wait(500);
        for who in ["bo", "cy", "di", "ed", "flo", "gus"] {
            let sees = expected.contains(&who);
            assert_eq!(play.memory_keys(who) == ["song"], sees, "{who} among {expected:?}");
            assert_eq!(play.world.is_within_reach(play.id("ann"), play.id(who)), Ok(sees));
        }
    }
}

#[test]
fn a_skip_fades_feelings_ends_modifiers_and_starts_nothing() {
    let mut play = Scene::lively()
        .with_gauges()
        .toml(WHIM)
        .toml("rules.sigh = { on = 'band_eased', does = 'learn' }")
        .play();
    let stress = Gauge::of("ann", "stress");
    play.submit(Command::set(Gauge::of("ann", "neuroticism"), 50.0));
    play.submit(Command::feel("ann", Emotion::Anger, 1.0, "plot"))
        .submit(Command::set(stress.clone(), 80.0));
    play.submit(Command::modify("ann", "gift").towards("bo")).events.clear();
    play.submit(Command::skip(Period::days(3)));
    assert_eq!(play.world.time_ms(), 3 * DAY);
    assert_eq!(play.world.feeling(play.id("ann")).unwrap().emotion, Emotion::Neutral);
    assert_close(play.value(&stress), 10.0);
    assert_eq!(play.value(&liking()), 0.0);
    assert_eq!(play.crossings("stress"), ["strained", ""]);
    let is_start = |kind| {
        matches!(kind, EventKind::Stage { .. } | EventKind::Proposed { .. } | EventKind::Said(_))
    };
    assert_eq!(play.count(is_start), 0.0);
    // A loop over the time skipped would never finish this.
    play.submit(Command::skip(Period::days(30_000_000)));
    assert!(play.wait(MINUTE).count(is_start) > 0.0);
}

#[test]
fn actions_and_votes_go_on_after_a_skip_from_where_they_were() {
    let mut play = party().after(Command::start("ann", "swing"));
    play.submit(Command::propose("bo", "team", Choice::new("dig", 0)));
    let under_way =
        |play: &Play| (play.world.doing(play.id("ann")), play.world.proposal(play.team()));
    let before = under_way(&play);
    assert_eq!(under_way(play.submit(Command::skip(Period::days(3)))), before);
    assert_eq!(play.wait(500).doing("ann"), Some(("swing", Stage::Commit)));
    assert_eq!(play.wait(10_000).verdicts().len(), 1);
}

#[test]
fn what_was_seen_is_taken_in_before_the_days_go_by() {
    let mut play = party().play();
    play.submit(Command::did("bo", "insult").to("ann")).submit(Command::skip(Period::days(3)));
    assert!(play.value(&liking()) < 0.0);
    assert_eq!(play.world.feeling(play.id("ann")).unwrap().emotion, Emotion::Neutral);
}

#[test]
fn days_and_hours_follow_the_length_of_a_day() {
    let (mut play, stress) = (party().set("time.day", "24s").play(), Gauge::of("ann", "stress"));
    assert_eq!(play.world.ms("1d 2h 3s".parse().unwrap()), 29_000);
    play.submit(Command::modify("ann", "jilted").towards("bo"))
        .submit(Command::set(stress.clone(), 80.0));
    assert_close(play.submit(Command::skip(Period::days(1))).value(&stress), 40.0);
    assert_eq!(play.wait(9 * 24_000 - 1).value(&liking()), -15.0);
    assert_eq!(play.wait(1).value(&liking()), 0.0);
}

#[test]
fn the_pace_sets_how_often_they_propose_and_act_on_whims() {
    let count = |pace: f64, is_wanted: fn(EventKind) -> bool, scene: Scene| {
        scene.after(Command::set_setting("time.pace", pace)).wait(30 * MINUTE).count(is_wanted)
    };
    let proposals = |pace| {
        count(pace, |kind| matches!(kind, EventKind::Proposed { .. }), party().task("tunnel"))
    };
    let whims =
        |pace| count(pace, |kind| matches!(kind, EventKind::Stage { .. }), party().toml(WHIM));
    assert!(proposals(1.0) > 2.0 * proposals(0.2) && proposals(0.2) > 0.0);
    assert!(whims(1.0) > 3.0 * whims(0.2) && whims(0.2) > 0.0);
}

//! The game overrules the model: exact amounts, forced acts and feelings, settings, and refusals.

use camarade::{
    Autonomy, Command, Emotion, ErrorKind, EventKind, Gauge, Interaction, Millis, Period, Stage,
    Trait,
};

use crate::party::*;
use crate::scene::*;

#[test]
fn every_kind_of_gauge_is_set_added_to_and_bounded_exactly() {
    for (gauge, [low, high]) in gauges("ann", "bo") {
        let (mut play, at) = (party().play(), |share: f64| low + share * (high - low));
        assert_eq!(play.submit(Command::set(gauge.clone(), at(0.75))).value(&gauge), at(0.75));
        play.submit(Command::add(gauge.clone(), -0.125 * (high - low)).because("slip"));
        assert_eq!(play.value(&gauge), at(0.625), "{gauge:?}");
        assert!(play.rows(&gauge).contains(&("slip", 1, -0.125 * (high - low))), "{gauge:?}");
        play.submit(Command::bound(gauge.clone(), at(0.25), at(0.5)));
        assert_eq!(play.value(&gauge), at(0.5));
        assert_eq!(play.submit(Command::add(gauge.clone(), -1e6)).value(&gauge), at(0.25));
        assert_eq!(play.submit(Command::set(gauge.clone(), high)).reload().value(&gauge), at(0.5));
        play.submit(Command::bound(gauge.clone(), low, high));
        assert_eq!(play.value(&gauge), at(0.5), "lifting a bound moves nothing");
        assert_eq!(play.submit(Command::add(gauge.clone(), 1e6)).value(&gauge), high);
    }
}

#[test]
fn what_the_game_sets_is_what_every_query_reads() {
    let mut play = party().play();
    play.submit(Command::add(liking(), -5.0).because("lied"));
    play.submit(Command::set(Gauge::mood("ann"), 0.5));
    play.submit(Command::set(Gauge::of("ann", "openness"), 90.0));
    assert_eq!((play.attraction("ann", "bo"), play.attraction("bo", "ann")), (-5.0, 0.0));
    assert_eq!(play.world.feeling(play.id("ann")).unwrap().mood, 0.5);
    assert_eq!(play.world.personality(play.id("ann")).unwrap().openness, 90.0);
    let told = play.pick(|kind| match kind {
        EventKind::BondChanged { delta, reason, .. } => Some((delta, play.world.word(reason?))),
        _ => None,
    });
    assert_eq!(told, [(-5.0, "lied")]);
}

fn stir_everything(play: &mut Play) {
    for action in ["insult", "insult", "mend", "praise"] {
        play.submit(Command::did("bo", action).to("ann")).wait(500);
    }
    play.submit(Command::did("ann", "mend")).wait(DAY);
}

#[test]
fn a_lock_holds_against_the_model_and_time_but_not_the_game() {
    for (gauge, [low, high]) in gauges("ann", "bo") {
        let (mut play, start) = (party().play(), low + 0.75 * (high - low));
        play.submit(Command::set(gauge.clone(), start)).submit(Command::lock(gauge.clone()));
        stir_everything(play.reload());
        assert_eq!(play.value(&gauge), start, "{gauge:?}");
        assert!(play.world.explain(&gauge).unwrap().is_locked);
        assert_eq!(play.submit(Command::add(gauge.clone(), -0.25)).value(&gauge), start - 0.25);
    }
}

#[test]
fn an_unlocked_gauge_moves_again_from_where_it_was() {
    let (mut play, stress) = (party().play(), Gauge::of("ann", "stress"));
    for gauge in [liking(), stress.clone()] {
        play.submit(Command::set(gauge.clone(), 60.0)).submit(Command::lock(gauge.clone()));
        assert_eq!(play.wait(DAY).submit(Command::unlock(gauge.clone())).value(&gauge), 60.0);
    }
    assert_close(play.wait(DAY).value(&stress), 30.0);
    assert!(play.submit(Command::did("bo", "insult").to("ann")).wait(500).value(&liking()) < 60.0);
}

#[test]
fn bounds_hold_against_the_model_and_time() {
    let (mut play, stress) = (party().play(), Gauge::of("ann", "stress"));
    play.submit(Command::bound(liking(), -2.0, 100.0));
    play.submit(Command::did("bo", "insult").to("ann").sized(9.0)).wait(500);
    assert_eq!(play.value(&liking()), -2.0);
    play.submit(Command::bound(stress.clone(), 20.0, 100.0)).wait(5 * DAY);
    play.submit(Command::add(stress.clone(), 5.0).because("noise"));
    assert_eq!(play.value(&stress), 25.0);
    assert!(play.rows(&stress).contains(&("noise", 1, 5.0)));
}

#[test]
fn an_act_that_she_would_never_choose_runs_with_its_usual_effects_and_is_recorded() {
    let saint = party().with("ann", Trait::Agreeableness, 100.0).likes("ann", "bo", 100.0);
    let mut play = saint.play();
    play.submit(Command::set_autonomy("ann", Autonomy::Reactive));
    play.submit(Command::start("ann", "hug").to("bo")).wait(1_500);
    assert_eq!(play.refusal(Command::start("ann", "insult").to("bo")), ErrorKind::TooLate);
    play.submit(Command::start("ann", "insult").to("bo").forced()).wait(500);
    assert_eq!(play.stages("ann", "hug").last(), Some(&Stage::Interrupted));
    assert!(play.stages("ann", "insult").contains(&Stage::Outcome));
    assert!(play.attraction("bo", "ann") < 0.0);
    assert_eq!(play.rows(&Gauge::attraction("bo", "ann"))[0].0, "insult");
    assert_eq!(play.counts("ann").discourage, 1);
}

#[test]
fn a_forced_emotion_is_exact_whatever_her_nature_and_neutral_ends_it() {
    let mut play = party().with("ann", Trait::Neuroticism, 100.0).play();
    let anger = |play: &Play| play.world.emotion(play.id("ann"), Emotion::Anger).unwrap();
    for intensity in [0.75, 0.25] {
        assert_eq!(
            anger(play.submit(Command::feel("ann", Emotion::Anger, intensity, "plot"))),
            intensity
        );
    }
    assert_eq!(play.rows(&Gauge::mood("ann"))[0].0, "plot");
    assert_eq!(anger(play.submit(Command::feel("ann", Emotion::Neutral, 0.0, "plot"))), 0.0);
}

#[test]
fn a_changed_setting_holds_from_now_on_and_across_a_save() {
    let (mut play, mood) = (party().set("mood.half_life", "10s").play(), Gauge::mood("ann"));
    play.submit(Command::set(mood.clone(), 0.8)).wait(10_000);
    assert_close(play.submit(Command::set_setting("mood.half_life", "1m")).value(&mood), 0.4);
    assert_close(play.reload().wait(MINUTE).value(&mood), 0.2);
    play.submit(Command::set_setting("model.bonds", false)).reload();
    assert_eq!(play.submit(Command::did("bo", "insult").to("ann")).wait(500).value(&liking()), 0.0);
}

#[test]
fn under_authored_only_the_game_moves_bonds() {
    for model in MODELS {
        let mut scene = Scene::lively()
            .with_gauges()
            .model(model)
            .likes("ann", "bo", 40.0)
            .holds("ann", "mercy", 1.0);
        scene.0.apply_preset("authored").unwrap();
        let mut play = scene.play();
        let bonds = |play: &Play| {
            ["ann", "cy", "di"].map(|from| ["ed", "ann", "cy"].map(|to| play.bond(from, to)))
        };
        let before = bonds(&play);
        play.submit(
            Command::deed("cruelty").by("cy").to("di").showing("mercy", -1.0).with_effect(-1.0),
        );
        play.wait(5 * MINUTE).submit(Command::die("bo").killed_by("cy")).wait(MINUTE);
        assert!(play.count(|kind| matches!(kind, EventKind::Judged { .. })) > 0.0);
        assert_eq!(play.count(|kind| matches!(kind, EventKind::BondChanged { .. })), 0.0);
        assert_eq!(bonds(&play), before);
        assert_eq!(
            play.submit(Command::add(Gauge::attraction("ann", "cy"), -5.0)).attraction("ann", "cy"),
            -5.0
        );
    }
}

#[test]
fn bad_amounts_unknown_names_and_stale_ids_are_refused_and_change_nothing() {
    let mut play = party().play();
    let gone = play.id("ed");
    play.submit(Command::die("ed")).wait(500);
    // A new name in a refused command must not be kept either.
    let deed = || Command::deed("new_name").by("ann");
    let bad_values: Vec<Command> = vec![
        Command::set(liking(), 101.0).because("new_name").into(),
        Command::add(liking(), f64::NAN).into(),
        Command::add(liking(), f64::INFINITY).into(),
        Command::bound(liking(), 10.0, -10.0).into(),
        Command::set(Gauge::of("ann", "sick"), 0.5).into(),
        Command::lock(Gauge::attraction("ann", "ann")).into(),
        Command::lock(Gauge::of("ann", "attraction")).into(),
        Command::lock(Gauge::between("ann", "bo", "mood")).into(),
        Command::modify("ann", "jilted").into(),
        Command::modify("ann", "cold").scaled(f64::NAN).into(),
        Command::feel("ann", Emotion::Fear, 2.0, "new_name"),
        Command::set_setting("time.pace", -1.0),
        deed().to("ann").into(),
        deed().sized(-1.0).into(),
        deed().with_effect(2.0).into(),
        deed().showing("mercy", f64::NAN).into(),
        Command::deed("new_name").meaning(Interaction::Encourage).into(),
    ];
    let unknown: Vec<Command> = vec![
        Command::add(Gauge::of("ann", "moood"), 1.0).into(),
        Command::tag("ed", "sick", true).into(),
        Command::modify("ann", "warm").into(),
        Command::set_setting("time.week", 1.0),
        Command::set_group_autonomy("band", Autonomy::Away),
        deed().showing("loyalty", 1.0).into(),
        Command::die("ann").killed_by("zed").into(),
    ];
    let stale: Vec<Command> = vec![
        Command::add(Gauge::attraction("ann", gone), 1.0).into(),
        Command::modify("ann", "gift").towards(gone).into(),
        Command::feel(gone, Emotion::Fear, 1.0, "new_name"),
        Command::set_autonomy(gone, Autonomy::Free),
        Command::place(gone, Some("new_name")),
        Command::set_reach("ann", [gone]),
        deed().seen_by([gone]).into(),
        Command::die(gone).into(),
        Command::pin(gone, "new_name").into(),
    ];
    let (hash, told) = (play.world.hash(), play.events.len());
    for (kind, commands) in [
        (ErrorKind::BadValue, bad_values),
        (ErrorKind::UnknownName, unknown),
        (ErrorKind::StaleId, stale),
        (ErrorKind::NotNow, vec![Command::forget("ann", "new_name").into()]),
        (ErrorKind::Limit, vec![Command::skip(Period::from(Millis::MAX))]),
    ] {
        for command in commands {
            assert_eq!(play.refusal(command.clone()), kind, "{command:?}");
        }
    }
    assert_eq!((play.world.hash(), play.listen().events.len()), (hash, told));
    assert_eq!(play.world.explain(&Gauge::mood(gone)).unwrap_err().kind(), ErrorKind::StaleId);
}

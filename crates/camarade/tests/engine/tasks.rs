//! Tasks written as data, tasks that the game runs, and players.

use std::time::Duration;

use camarade::{
    Choice, Command, ErrorKind, EventKind, Interaction, Millis, Request, Stage, Stop, Trait,
};

use crate::scene::*;

fn working(task: &str) -> Scene {
    Scene::of(FIVE).task(task).set("motivation.work", "20s").set("limits.request", "1s")
}

fn tasks_done(play: &Play) -> u32 {
    play.world.group_counts(play.team()).unwrap().tasks
}

fn successes(play: &Play) -> Vec<&str> {
    play.pick(|kind| match kind {
        EventKind::Stage {
            action,
            stage: Stage::Outcome,
            success: Some(true),
            led_by: None,
            ..
        } => Some(play.world.action_key(action)),
        _ => None,
    })
}

/// Plays on to the first request, which is returned unanswered.
fn first_request(play: &mut Play) -> Request {
    loop {
        if let Stop::Request(request) = play.world.advance(Duration::from_millis(1)) {
            play.listen();
            return request;
        }
        assert!(play.world.time_ms() < MINUTE, "nothing was asked");
    }
}

#[test]
fn a_group_finishes_a_task_in_order_with_no_code_and_then_rests() {
    for model in MODELS {
        let mut play = working("heist").model(model).skilled("bo", 0.8).play();
        play.wait(30 * MINUTE);
        assert_eq!(successes(&play), ["dig", "pick", "mend"], "{model}");
        assert_eq!(play.count(|kind| matches!(kind, EventKind::TaskDone { .. })), 1.0);
        assert!(!play.world.is_at_work(play.team()).unwrap() && play.requests.is_empty());
    }
}

#[test]
fn a_member_on_her_own_and_a_crowd_both_get_work_done() {
    for size in [1, 2, 30] {
        assert!(
            tasks_done(Scene::of(crowd(size)).task("tunnel").play().wait(10 * MINUTE)) > 0,
            "{size}"
        );
    }
}

#[test]
fn the_unskilled_encourage_the_one_who_can_do_it() {
    let mut play = working("vault").set("reply.depth", 0.0).skilled("bo", 0.8).play();
    play.wait(10 * MINUTE);
    assert!(
        play.remarks("ann", Interaction::Encourage, "bo") > 0.0 && play.counts("bo").propose > 0
    );
    assert_eq!([play.counts("ann").propose, play.counts("ann").join], [0, 0]);
}

#[test]
fn a_group_told_to_rest_proposes_nothing_until_it_has_a_task_again() {
    let mut play = working("tunnel").play();
    play.wait(MINUTE).submit(Command::set_task("team", None)).events.clear();
    assert_eq!(play.wait(10 * MINUTE).verdicts(), []);
    assert_ne!(play.submit(Command::set_task("team", Some("vault"))).wait(MINUTE).verdicts(), []);
}

#[test]
fn a_players_own_deeds_tick_off_steps() {
    let mut play = working("heist").players(FIVE).play();
    for step in ["mend", "dig", "pick"] {
        assert_eq!(tasks_done(play.submit(Command::did("ann", step))), 0);
    }
    assert_eq!(tasks_done(play.submit(Command::did("ann", "mend"))), 1);
}

#[test]
fn a_player_does_nothing_unbidden_but_her_bonds_move() {
    let mut play = Scene::lively().players(["ann"]).after(Command::did("bo", "praise").to("ann"));
    play.wait(10 * MINUTE);
    assert_eq!(play.counts("ann"), Default::default());
    assert!(play.attraction("ann", "bo") != 0.0 && tasks_done(&play) > 0);
}

#[test]
fn a_skilled_player_who_looks_away_does_not_stall_those_who_could_do_it() {
    let mut play = working("vault").players(["ann"]).skilled("ann", 1.0).skilled("bo", 0.2).play();
    assert!(tasks_done(play.wait(20 * MINUTE)) > 0);
}

#[test]
fn members_propose_what_the_game_offers_them() {
    let mut play = working("game").play();
    play.host(Duration::from_secs(180), |request| {
        let Request::Options { id, .. } = request else { return None };
        Some(Command::options(
            id,
            vec![Choice::new("dig", 3).valued(0.2), Choice::new("dig", 9).valued(0.9)],
        ))
    });
    let subjects = play.pick(|kind| match kind {
        EventKind::Proposed { subject, .. } => Some(subject),
        _ => None,
    });
    assert_eq!(subjects[0], 9);
    assert!(
        subjects.iter().all(|subject| [3, 9].contains(subject))
            && successes(&play).contains(&"dig")
    );
}

#[test]
fn the_conscientious_are_asked_to_plan_with_more_care() {
    assert_rises("care", UP, |level| {
        let scene = Scene::of(["ann"]).task("game").set("motivation.work", "1s");
        match first_request(&mut scene.with("ann", Trait::Conscientiousness, level).play()) {
            Request::Options { care, .. } => care,
            other => panic!("{other:?}"),
        }
    });
}

#[test]
fn unanswered_options_lapse_and_the_group_takes_up_work_once_the_game_answers() {
    let mut play = working("game").play();
    let Request::Options { id, .. } = first_request(&mut play) else { panic!() };
    assert_eq!(play.wait(2 * MINUTE).verdicts(), []);
    assert_eq!(play.refusal(Command::options(id, Vec::new())), ErrorKind::NotNow);
    assert_ne!(play.host(Duration::from_secs(120), obliging).verdicts(), []);
}

#[test]
fn a_bad_answer_leaves_the_request_open() {
    let mut play = working("game").play();
    let Request::Options { id, .. } = first_request(&mut play) else { panic!() };
    let dig = || Choice::new("dig", 0);
    assert_eq!(
        play.refusal(Command::options(id, vec![dig(), Choice::new("fly", 0)])),
        ErrorKind::UnknownName
    );
    assert_eq!(
        play.refusal(Command::options(id, vec![dig().valued(f64::NAN)])),
        ErrorKind::BadValue
    );
    assert_eq!(play.refusal(Command::options(id, vec![dig(); 1_000])), ErrorKind::Limit);
    assert_eq!(play.refusal(Command::outcome(id, true)), ErrorKind::NotNow);
    play.submit(Command::options(id, vec![dig()]));
}

#[test]
fn the_game_has_the_last_word_on_an_outcome() {
    let mut play = Scene::still(TRIO).play();
    let request = first_request(play.submit(Command::start("ann", "shoot")));
    let Request::Outcome { id, drawn, .. } = request else { panic!() };
    play.submit(Command::outcome(id, !drawn));
    assert_eq!(play.counts("ann").success, u32::from(!drawn));
    assert_eq!(play.refusal(Command::outcome(id, drawn)), ErrorKind::NotNow);
}

#[test]
fn an_unanswered_outcome_takes_its_default_at_the_deadline_and_frees_everyone() {
    let mut play = Scene::still(TRIO).play();
    let request = first_request(play.submit(Command::start("ann", "shoot").with("bo")));
    let Request::Outcome { drawn, deadline_ms, .. } = request else { panic!() };
    play.wait(deadline_ms - play.world.time_ms() - 1);
    assert_eq!(play.doing("ann"), Some(("shoot", Stage::Commit)));
    assert_eq!(play.wait(1).counts("ann").success, u32::from(drawn));
    play.wait(1_000);
    assert_eq!([play.doing("ann"), play.doing("bo")], [None; 2]);
}

#[test]
fn a_long_step_stops_at_an_alarm_and_still_owes_the_rest() {
    let mut world = Scene::of(TRIO).play().world;
    world.submit(Command::alarm(Millis(1_234), 5)).unwrap();
    assert!(matches!(
        world.advance(Duration::from_secs(10)),
        Stop::Request(Request::Alarm { tag: 5, .. })
    ));
    assert_eq!(world.time_ms(), 1_234);
    assert_eq!((world.advance(Duration::ZERO), world.time_ms()), (Stop::Done, 10_000));
}

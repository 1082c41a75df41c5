//! The four stages, the ways in which an action ends early, joint actions and the queue.

use camarade::Stage::{self, *};
use camarade::scenario::ActionDef;
use camarade::{Ballot, Choice, Command, ErrorKind, EventKind, World};

use crate::scene::*;

const WHOLE: [Stage; 6] = [Intend, Commit, Outcome, Recover, Settle, Done];

/// Half-way through one stage of Ann's hug for Bo, which she may give with Cy.
fn hugging(stage: Stage, partners: &[&str]) -> Play {
    let hug =
        partners.iter().fold(Command::start("ann", "hug").to("bo"), |hug, who| hug.with(*who));
    let seconds =
        [Intend, Commit, Recover, Settle].iter().position(|known| *known == stage).unwrap();
    let mut play = Scene::still(TRIO).play();
    play.submit(hug).wait(seconds as u64 * 1_000 + 500);
    assert_eq!(play.doing("ann"), Some(("hug", stage)));
    play
}

/// How the hug ended, and whether Bo ever felt it.
fn ending(play: &mut Play) -> (Stage, bool) {
    let stages = play.wait(MINUTE).stages("ann", "hug");
    assert_eq!(stages.iter().filter(|stage| stage.is_end()).count(), 1, "{stages:?}");
    assert_eq!(stages.contains(&Outcome), play.attraction("bo", "ann") > 0.0);
    (*stages.last().unwrap(), stages.contains(&Outcome))
}

fn timed_stages(play: &Play) -> Vec<(u64, Stage)> {
    let timed = play.events.iter().filter_map(|event| match event.kind {
        EventKind::Stage { stage, .. } => Some((event.time_ms, stage)),
        _ => None,
    });
    timed.collect()
}

#[test]
fn an_action_passes_through_its_stages_on_their_timers() {
    let stages = timed_stages(hugging(Intend, &[]).wait(MINUTE));
    assert_eq!(
        stages,
        [0, 1_000, 2_000, 2_000, 3_000, 4_000].into_iter().zip(WHOLE).collect::<Vec<_>>()
    );
}

#[test]
fn a_reported_deed_takes_no_time_and_leaves_her_action_alone() {
    let mut play = hugging(Commit, &[]);
    play.submit(Command::did("ann", "swing"));
    assert_eq!(play.stages("ann", "swing"), WHOLE);
    assert_eq!(play.doing("ann"), Some(("hug", Commit)));
}

#[test]
fn a_cancel_or_a_new_action_cancels_intend_and_ends_settle_as_done() {
    for (stage, expected) in [(Intend, (Cancelled, false)), (Settle, (Done, true))] {
        let mut play = hugging(stage, &[]);
        assert_eq!(play.submit(Command::cancel("ann")).doing("ann"), None);
        assert_eq!(ending(&mut play), expected);

        let mut play = hugging(stage, &[]);
        assert_eq!(
            play.submit(Command::start("ann", "block")).doing("ann"),
            Some(("block", Intend))
        );
        assert_eq!(ending(&mut play), expected);
        assert_eq!(play.stages("ann", "block"), WHOLE);
    }
}

#[test]
fn a_cancel_or_a_new_action_is_refused_during_commit_and_recover() {
    for stage in [Commit, Recover] {
        let mut play = hugging(stage, &[]);
        assert_eq!(play.refusal(Command::cancel("ann")), ErrorKind::TooLate);
        assert_eq!(play.refusal(Command::start("ann", "block")), ErrorKind::TooLate);
        assert_eq!(ending(&mut play), (Done, true));
    }
}

#[test]
fn an_interruption_stops_any_stage_and_an_outcome_that_has_happened_stands() {
    let table = [
        (Intend, (Interrupted, false)),
        (Commit, (Interrupted, false)),
        (Recover, (Interrupted, true)),
        (Settle, (Done, true)),
    ];
    for (stage, expected) in table {
        let mut play = hugging(stage, &[]);
        assert_eq!(play.submit(Command::interrupt("ann")).doing("ann"), None);
        assert_eq!(ending(&mut play), expected, "{stage:?}");
    }
}

#[test]
fn there_is_nothing_to_stop_when_she_is_idle() {
    for command in [Command::cancel("ann"), Command::interrupt("ann"), Command::end_stage("ann")] {
        assert_eq!(Scene::still(TRIO).play().refusal(command), ErrorKind::NotNow);
    }
}

#[test]
fn the_latest_queued_action_starts_as_soon_as_recover_is_over() {
    for (stage, wait) in [(Commit, 1_500), (Recover, 500)] {
        let mut play = hugging(stage, &[]);
        play.submit(Command::start("ann", "swing").or_queue())
            .submit(Command::start("ann", "block").or_queue());
        assert_eq!(play.wait(wait - 1).doing("ann"), Some(("hug", Recover)));
        assert_eq!(play.wait(1).doing("ann"), Some(("block", Intend)));
        assert_eq!(ending(&mut play), (Done, true));
        assert_eq!(play.stages("ann", "swing"), []);
    }
}

#[test]
fn an_action_that_need_not_queue_starts_at_once() {
    let mut play = hugging(Intend, &[]);
    assert_eq!(
        play.submit(Command::start("ann", "block").or_queue()).doing("ann"),
        Some(("block", Intend))
    );
}

#[test]
fn an_interruption_lets_the_queued_action_start() {
    for who in ["ann", "cy"] {
        let mut play = hugging(Commit, &["cy"]);
        play.submit(Command::start(who, "block").or_queue()).submit(Command::interrupt("ann"));
        assert_eq!(play.doing(who), Some(("block", Intend)), "{who}");
    }
}

#[test]
fn a_partners_queued_action_starts_when_the_leader_is_removed() {
    let mut play = hugging(Commit, &["cy"]);
    play.submit(Command::start("cy", "block").with("ann").or_queue())
        .submit(Command::remove_character("ann"));
    assert_eq!(play.wait(MINUTE).stages("cy", "block"), WHOLE);
}

#[test]
fn her_queued_action_starts_when_leaving_the_group_ends_her_step() {
    let mut play = Scene::still(["ann", "bo"]).players(["ann", "bo"]).play();
    play.submit(Command::propose("ann", "team", Choice::new("swing", 0)));
    play.submit(Command::vote("bo", "team", Ballot::Agree)).wait(1_500);
    play.submit(Command::start("ann", "block").or_queue()).submit(Command::leave("ann", "team"));
    assert_eq!(play.doing("ann"), Some(("block", Intend)));
}

#[test]
fn the_games_word_ends_a_stage_early_and_the_next_runs_its_full_length() {
    let mut play = hugging(Intend, &[]);
    play.submit(Command::end_stage("ann")).wait(MINUTE);
    let stages = timed_stages(&play);
    assert_eq!(
        stages,
        [0, 500, 1_500, 1_500, 2_500, 3_500].into_iter().zip(WHOLE).collect::<Vec<_>>()
    );
}

#[test]
fn the_game_can_give_the_outcome_during_commit_only() {
    assert_eq!(hugging(Intend, &[]).refusal(Command::end_commit("ann", false)), ErrorKind::NotNow);
    let mut play = hugging(Commit, &[]);
    assert_eq!(play.submit(Command::end_commit("ann", false)).doing("ann"), Some(("hug", Recover)));
    assert_eq!(play.wait(MINUTE).attraction("bo", "ann"), 0.0);
}

#[test]
fn partners_go_through_the_stages_together_and_share_the_credit() {
    let mut play = hugging(Commit, &["cy"]);
    assert_eq!(play.world.doing(play.id("cy")).unwrap().unwrap().led_by, play.id("ann"));
    assert_eq!(play.wait(MINUTE).stages("cy", "hug"), WHOLE);
    assert!(play.attraction("bo", "ann") > 0.0 && play.attraction("bo", "cy") > 0.0);
}

#[test]
fn a_joint_action_outlives_a_partner_but_not_its_leader() {
    let mut play = hugging(Intend, &["cy"]);
    assert_eq!(ending(play.submit(Command::cancel("cy"))), (Done, true));
    assert_eq!(
        (play.stages("cy", "hug"), play.attraction("bo", "cy")),
        (vec![Intend, Cancelled], 0.0)
    );

    let mut play = hugging(Intend, &["cy"]);
    assert_eq!(ending(play.submit(Command::cancel("ann"))), (Cancelled, false));
    assert_eq!(play.stages("cy", "hug"), [Intend, Cancelled]);
}

#[test]
fn a_joint_action_is_refused_whole_if_a_partner_is_committed() {
    let mut play = hugging(Commit, &[]);
    play.submit(Command::start("cy", "block"));
    assert_eq!(play.refusal(Command::start("cy", "swing").with("ann")), ErrorKind::TooLate);
}

#[test]
fn each_partner_improves_the_odds_for_as_long_as_she_stays() {
    let odds = |play: &Play| play.world.doing(play.id("ann")).unwrap().unwrap().odds;
    let mut play = Scene::still(TRIO).play();
    let three = odds(play.submit(Command::start("ann", "dig").with("bo").with("cy")));
    let two = odds(play.submit(Command::cancel("cy")));
    let one = odds(play.submit(Command::cancel("bo")));
    assert!(one < two && two < three && three < 1.0, "{one}, {two}, {three}");
}

#[test]
fn skill_improves_the_odds_in_every_model() {
    for model in MODELS {
        assert_rises(model, [0.1, 1.0], |level| {
            Scene::still(TRIO).model(model).skilled("ann", level).total(200, |play| {
                play.submit(Command::start("ann", "pick")).counts("ann").success.into()
            })
        });
    }
}

#[test]
fn a_stage_longer_than_time_itself_is_a_mistake_in_the_scenario() {
    let mut scene = Scene::still(TRIO);
    scene.0.actions.insert("sleep".into(), ActionDef::default().staged(0, u64::MAX, 0, 0));
    let error = World::new(&scene.0, 1).map(drop).unwrap_err();
    assert!(error.to_string().contains("actions.sleep.stages.commit"), "{error}");
}

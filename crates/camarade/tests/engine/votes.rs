//! Proposals and votes.

use camarade::Ballot::{self, Agree, Disagree, Join};
use camarade::Verdict::{Passed, Rejected, Withdrawn};
use camarade::{Choice, Command, ErrorKind, EventKind, Stage};

use crate::scene::*;

/// The test casts every vote, and votes move no bond.
fn table() -> Scene {
    Scene::still(FIVE)
        .players(FIVE)
        .set("bond.step", 0.0)
        .set("vote.player_window", "5s")
        .set("vote.window", "2s")
}

fn proposed(scene: &Scene, action: &str) -> Play {
    let mut play = scene.play();
    play.submit(Command::propose("ann", "team", Choice::new(action, 0)));
    play
}

/// Ann proposes, and the others answer in order until the ballots run out.
fn put_to_vote(scene: &Scene, ballots: &[Ballot]) -> Play {
    let mut play = proposed(scene, "swing");
    for (who, ballot) in FIVE[1..].iter().zip(ballots) {
        play.submit(Command::vote(*who, "team", *ballot));
    }
    play.wait(20_000);
    play
}

#[test]
fn more_than_half_passes_and_the_step_is_taken() {
    let play = put_to_vote(&table(), &[Agree, Agree, Disagree, Disagree]);
    assert_eq!(play.verdicts(), [(Passed, 0.6)]);
    assert_eq!(play.stages("ann", "swing").last(), Some(&Stage::Done));
}

#[test]
fn exactly_half_fails() {
    for model in MODELS {
        let play = put_to_vote(&table().model(model), &[Agree, Disagree, Disagree]);
        assert_eq!(play.verdicts(), [(Rejected, 0.5)], "{model}");
        assert_eq!(play.stages("ann", "swing"), []);
    }
}

#[test]
fn silent_members_are_left_out_and_the_proposer_counts_herself() {
    assert_eq!(put_to_vote(&table(), &[]).verdicts(), [(Passed, 1.0)]);
}

#[test]
fn as_published_only_those_who_agree_count_for_it() {
    let scene = table().set("vote.count_speakers", false);
    assert_eq!(put_to_vote(&scene, &[Agree, Agree]).verdicts(), [(Rejected, 0.4)]);
    assert_eq!(put_to_vote(&scene, &[Agree, Agree, Agree]).verdicts(), [(Passed, 0.6)]);
}

#[test]
fn a_well_placed_minority_wins_except_under_plain_majority() {
    let scene = table().set("position.influence", 3.0).ranks("bo", 100.0);
    for (model, verdict) in [("five-factor", Passed), ("classic", Passed), ("none", Rejected)] {
        let play = put_to_vote(&scene.clone().model(model), &[Agree, Disagree, Disagree, Disagree]);
        assert_eq!(play.verdicts()[0].0, verdict, "{model}");
    }
}

#[test]
fn votes_are_weighed_in_the_proposers_own_view() {
    assert_rises("support", DOWN, |level| {
        put_to_vote(&table().with("ann", camarade::Trait::Neuroticism, level), &[Disagree])
            .verdicts()[0]
            .1
    });
}

#[test]
fn those_who_join_take_part_and_those_who_agree_do_not() {
    let play = put_to_vote(&table(), &[Join, Agree]);
    assert_eq!(play.stages("bo", "swing"), play.stages("ann", "swing"));
    assert_eq!(play.stages("cy", "swing"), []);
}

#[test]
fn a_vote_closes_as_soon_as_all_are_heard() {
    let mut play = proposed(&table(), "swing");
    for who in &FIVE[1..] {
        play.submit(Command::vote(*who, "team", Agree));
    }
    assert_eq!(play.verdicts(), []);
    assert_eq!(play.wait(350).verdicts(), [(Passed, 1.0)]);
}

#[test]
fn a_partner_who_never_replies_holds_nobody_past_the_window() {
    let mut play = proposed(&table(), "mend");
    play.wait(4_999);
    assert_eq!(play.world.proposal(play.team()).unwrap().unwrap().time_left_ms, 1);
    play.wait(1);
    assert!(play.world.is_floor_free(play.team()).unwrap());
}

#[test]
fn the_proposer_warms_to_those_for_her_and_cools_to_those_against() {
    let play = put_to_vote(&table().set("bond.step", 3.0), &[Agree, Disagree]);
    assert!(play.attraction("ann", "bo") > 0.0 && play.attraction("ann", "cy") < 0.0);
}

#[test]
fn a_proposal_falls_when_it_is_withdrawn_or_its_proposer_goes() {
    let endings = [
        Command::withdraw("ann", "team"),
        Command::leave("ann", "team"),
        Command::remove_character("ann"),
        Command::remove_group("team"),
    ];
    for ending in endings {
        let mut play = proposed(&table(), "swing");
        play.submit(Command::vote("bo", "team", Join)).submit(ending).wait(MINUTE);
        assert_eq!(play.verdicts(), [(Withdrawn, 0.0)]);
        assert_eq!(play.count(|kind| matches!(kind, EventKind::Stage { .. })), 0.0);
    }
}

#[test]
fn the_vote_of_one_who_left_is_not_counted_when_she_comes_back() {
    let mut play = proposed(&table(), "swing");
    play.submit(Command::vote("bo", "team", Disagree))
        .submit(Command::vote("cy", "team", Disagree));
    play.submit(Command::leave("bo", "team")).submit(Command::join("bo", "team"));
    assert_eq!(play.wait(MINUTE).verdicts(), [(Rejected, 0.5)]);
}

#[test]
fn votes_out_of_turn_are_refused() {
    assert_eq!(table().play().refusal(Command::vote("bo", "team", Agree)), ErrorKind::NotNow);
    let mut play = proposed(&table().stranger("zed").skilled("ann", 1.0), "pick");
    play.submit(Command::vote("bo", "team", Agree));
    for (command, kind) in [
        (Command::vote("bo", "team", Disagree), ErrorKind::NotNow),
        (Command::vote("ann", "team", Agree), ErrorKind::NotNow),
        (Command::vote("zed", "team", Agree), ErrorKind::NotMember),
        (Command::vote("cy", "team", Join), ErrorKind::BadValue),
        (Command::withdraw("bo", "team"), ErrorKind::NotNow),
        (Command::propose("bo", "team", Choice::new("dig", 0)), ErrorKind::NotNow),
    ] {
        assert_eq!(play.refusal(command), kind);
    }
}

#[test]
fn members_agree_more_readily_with_a_step_in_their_own_plan() {
    let objections = |action: &'static str| {
        Scene::still(FIVE).players(["ann"]).task("tunnel").set("motivation.work", "100h").total(
            20,
            |play| {
                play.submit(Command::propose("ann", "team", Choice::new(action, 0))).wait(5_000);
                play.count(|kind| matches!(kind, EventKind::Voted { ballot: Disagree, .. }))
            },
        )
    };
    assert!(objections("dig") < objections("swing"));
}

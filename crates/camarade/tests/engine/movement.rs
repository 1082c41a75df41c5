//! Characters leave and join groups, and groups expel, split and dissolve.

use camarade::scenario::{Autonomy, Moves};
use camarade::{Command, ErrorKind, EventKind, Gauge, Move, Permission, Request, Topic};

use crate::scene::*;

impl Scene {
    fn moving(self, key: &str, moves: Moves) -> Self {
        let mut scene = self.set("model.movement", true);
        scene.0.groups.get_mut(key).unwrap().moves = moves;
        scene
    }
}

impl Play {
    fn moves(&self) -> Vec<(Move, &str)> {
        self.pick(|kind| match kind {
            EventKind::Regrouped { change, who, .. } => {
                Some((change, who.map_or("", |who| self.world.key(who))))
            }
            _ => None,
        })
    }

    /// Every group's members, as words.
    fn groups(&self) -> Vec<String> {
        let members = |group| self.world.members(group).unwrap().map(|who| self.world.key(who));
        let mut all: Vec<_> =
            self.world.groups().map(|group| Vec::from_iter(members(group)).join(" ")).collect();
        all.sort();
        all
    }

    fn hosted(&mut self, ms: u64, allowed: bool) -> &mut Self {
        self.host(std::time::Duration::from_millis(ms), |request| match request {
            Request::Move { id, .. } => Some(Command::permit(id, allowed)),
            _ => None,
        })
    }
}

/// Ann cannot stand the others, who do not mind her.
fn misfit() -> Scene {
    Scene::still(TRIO).set("model.movement", true).all_like(&["ann"], &TRIO, -50.0)
}

fn closed() -> Moves {
    Moves::default().with(Move::Join, Permission::Forbid)
}

/// And she has friends in another group.
fn misfit_with_friends() -> Scene {
    let band = ["di", "ed"];
    misfit().moving("team", closed()).group("band", band).all_like(&["ann"], &band, 50.0).all_like(
        &band,
        &["ann"],
        90.0,
    )
}

fn hated() -> Scene {
    Scene::still(FIVE).set("model.movement", true).all_like(&FIVE, &FIVE, 60.0).all_like(
        &FIVE,
        &["ed"],
        -90.0,
    )
}

fn two_camps() -> Scene {
    let scene = Scene::still(FIVE)
        .set("model.movement", true)
        .set("movement.leave", "forbid")
        .task("tunnel");
    let scene = scene.set("time.pace", 0.0001).all_like(&FIVE, &FIVE, -30.0);
    scene.all_like(&TRIO, &TRIO, 50.0).mutual("di", "ed", 50.0)
}

#[test]
fn nobody_moves_unless_the_scenario_says_so() {
    let mut play = misfit_with_friends().set("model.movement", false).play();
    assert!(play.wait(HOUR).events.is_empty() && play.world.is_quiet());
}

#[test]
fn a_contented_group_comes_to_rest() {
    let mut play = Scene::still(FIVE).set("model.movement", true).set("model.roles", true).play();
    play.submit(Command::did("ann", "praise").to("bo")).wait(10 * MINUTE);
    assert!(play.moves().is_empty() && play.world.is_quiet());
}

#[test]
fn she_leaves_once_she_has_been_unhappy_for_long_enough_and_it_is_explained() {
    let mut play = misfit().set("movement.patience", "10m").play();
    play.wait(10 * MINUTE);
    assert_eq!(play.count(|kind| matches!(kind, EventKind::Discontent { unhappy: true, .. })), 1.0);
    assert_eq!(play.groups(), ["ann bo cy"]);
    play.reasons.clear();
    let content = play.world.contentment(play.id("ann"), play.team()).unwrap();
    assert_eq!(play.wait(2 * MINUTE).groups(), ["bo cy"]);
    assert_close(play.explained("ann", Topic::Leaving { group: play.team() }), -10.0 - content);
}

#[test]
fn she_stays_if_things_mend_in_time() {
    let mut play = misfit().play();
    play.wait(2 * MINUTE).submit(Command::set(Gauge::attraction("ann", "bo"), 80.0));
    assert!(play.wait(HOUR).moves().is_empty());
    assert_eq!(
        play.count(|kind| matches!(kind, EventKind::Discontent { unhappy: false, .. })),
        1.0
    );
}

#[test]
fn a_player_never_leaves_of_her_own_accord() {
    assert!(misfit().players(["ann"]).play().wait(HOUR).moves().is_empty());
}

#[test]
fn she_changes_to_her_friends_group_and_only_within_a_kind() {
    let scene = misfit_with_friends();
    assert_eq!(scene.play().wait(HOUR).groups(), ["ann di ed", "bo cy"]);

    let mut scene = scene.all_like(&["ann"], &TRIO, 30.0);
    scene.0.groups.get_mut("band").unwrap().kind = Some("choir".into());
    assert_eq!(scene.play().wait(HOUR).groups(), ["ann bo cy", "ann di ed"]);
}

#[test]
fn the_vote_on_a_newcomer_goes_by_what_the_members_think_of_her() {
    let admitted = |attraction| {
        Scene::still(TRIO).stranger("zed").all_like(&TRIO, &["zed"], attraction).total(40, |play| {
            play.submit(Command::ask_to_join("zed", "team")).wait(5_000).moves().len() as f64
        })
    };
    let [disliked, unknown, liked] = [-60.0, 0.0, 60.0].map(admitted);
    assert!(
        disliked < 4.0 && (10.0..38.0).contains(&unknown) && liked > 37.0,
        "{disliked} {unknown} {liked}"
    );
}

#[test]
fn one_who_is_turned_away_resents_it_and_does_not_pester() {
    let mut play = misfit_with_friends().all_like(&["di", "ed"], &["ann"], -100.0).play();
    play.wait(25 * MINUTE);
    assert_eq!(
        play.count(|kind| matches!(kind, EventKind::MotionDecided { passed: false, .. })),
        1.0
    );
    assert!(play.attraction("ann", "di") < 50.0);
}

#[test]
fn the_player_has_a_vote_and_her_silence_holds_nobody_up() {
    let scene =
        Scene::still(["ann", "you"]).players(["you"]).stranger("zed").likes("ann", "zed", 100.0);
    let mut silent = scene.after(Command::ask_to_join("zed", "team"));
    let mut against = silent.clone();
    assert_eq!(silent.wait(9_000).groups(), ["ann you zed"]);

    assert_eq!(against.refusal(Command::denounce("you", "team", "ann")), ErrorKind::NotNow);
    assert_eq!(against.refusal(Command::vote_on_motion("zed", "team", true)), ErrorKind::NotMember);
    against.submit(Command::vote_on_motion("you", "team", false)).reload();
    assert_eq!(against.refusal(Command::vote_on_motion("you", "team", true)), ErrorKind::NotNow);
    assert_eq!(against.wait(9_000).groups(), ["ann you"]);
}

#[test]
fn a_group_expels_one_whom_all_dislike_and_she_holds_it_against_them() {
    let mut play = hated().play();
    assert_eq!(play.wait(10 * MINUTE).moves(), [(Move::Expel, "ed")]);
    assert!(play.attraction("ed", "ann") < 60.0);
    assert_close(play.explained("ed", Topic::MotionSupport { group: play.team() }), 1.0);
}

#[test]
fn the_weaker_camp_walks_out_with_the_task_and_a_grudge() {
    let mut play = two_camps().play();
    let before = play.world.cohesion(play.team()).unwrap();
    assert_close(before, (4.0 * 50.0 - 6.0 * 30.0) / 10.0);
    assert_eq!(play.wait(10 * MINUTE).groups(), ["ann bo cy", "di ed"]);
    let offshoot = play.world.groups_of(play.id("di")).unwrap().next().unwrap();
    assert!(
        play.world.is_at_work(offshoot).unwrap()
            && play.world.group_name(offshoot).ends_with("'s group")
    );
    assert_eq!(play.world.cohesion(offshoot), Ok(50.0));
    assert_eq!(play.world.attitudes(play.id("ann")).unwrap()[0].attitude, -30.0);
}

#[test]
fn the_players_camp_stays() {
    let mut play = two_camps().players(["di"]).play();
    play.wait(10 * MINUTE);
    let members: Vec<_> = play.world.members(play.team()).unwrap().collect();
    assert_eq!(members, [play.id("di"), play.id("ed")]);
}

#[test]
fn a_group_at_daggers_drawn_breaks_up_and_the_two_who_get_on_start_again() {
    let moves = Moves::all(Permission::Forbid)
        .with(Move::Dissolve, Permission::Allow)
        .with(Move::Found, Permission::Allow);
    let scene = Scene::still(FIVE).moving("team", moves).all_like(&FIVE, &FIVE, -70.0);
    let mut play = scene.mutual("bo", "di", 40.0).play();
    assert_eq!(play.wait(HOUR).groups(), ["bo di"]);
    assert_eq!(
        Vec::from_iter(play.moves().into_iter().map(|(change, _)| change)),
        [Move::Dissolve, Move::Found]
    );
    assert!(play.world.is_quiet());
}

#[test]
fn the_game_can_forbid_or_confirm_each_move() {
    let broken = Scene::still(TRIO).set("model.movement", true).all_like(&TRIO, &TRIO, -70.0);
    let outsider =
        Scene::still(TRIO).set("model.movement", true).stranger("zed").mutual("zed", "ann", 100.0);
    let outsider = outsider.mutual("zed", "bo", 100.0).mutual("zed", "cy", 100.0);
    let cases = [
        (Move::Leave, misfit()),
        (Move::Join, outsider),
        (Move::Expel, hated()),
        (Move::Split, two_camps()),
        (Move::Dissolve, broken),
    ];
    for (change, scene) in cases {
        let under = |permission| {
            scene
                .clone()
                .moving("team", Moves::all(Permission::Forbid).with(change, permission))
                .play()
        };
        assert!(under(Permission::Forbid).wait(HOUR).moves().is_empty(), "{change:?}");
        assert!(
            under(Permission::Confirm).wait(HOUR).moves().is_empty(),
            "{change:?}: silence is no"
        );
        let mut refused = under(Permission::Confirm);
        assert!(refused.hosted(HOUR, false).moves().is_empty(), "{change:?}");
        assert!(
            (1..=12).contains(&refused.requests.len()),
            "{change:?}: {}",
            refused.requests.len()
        );
        assert_eq!(under(Permission::Confirm).hosted(HOUR, true).moves()[0].0, change);
    }
}

#[test]
fn she_does_not_join_one_group_if_the_game_will_not_let_her_leave_the_other() {
    let scene =
        misfit_with_friends().moving("team", closed().with(Move::Leave, Permission::Confirm));
    assert_eq!(scene.play().hosted(HOUR, false).groups(), ["ann bo cy", "di ed"]);
    assert_eq!(scene.play().hosted(HOUR, true).groups(), ["ann di ed", "bo cy"]);
}

#[test]
fn a_rift_outlasts_the_time_that_the_group_is_away() {
    let mut play = two_camps().set("movement.patience", "30m").play();
    let team = play.team();
    play.wait(20 * MINUTE).submit(Command::set_group_autonomy(team, Autonomy::Away));
    assert_eq!(play.wait(HOUR).moves(), []);
    play.submit(Command::set_group_autonomy(team, Autonomy::Free));
    assert_eq!(play.wait(2 * MINUTE).groups(), ["ann bo cy", "di ed"]);
}

#[test]
fn an_expulsion_that_the_game_refuses_costs_only_the_vote() {
    let moves = Moves::all(Permission::Forbid).with(Move::Expel, Permission::Confirm);
    let [refused, allowed] = [false, true].map(|allowed| {
        let mut play = hated().moving("team", moves).play();
        play.hosted(20 * MINUTE, allowed);
        assert_eq!(play.requests.len(), 1);
        play.attraction("ed", "ann")
    });
    assert!(allowed < refused - 10.0 && refused < 60.0, "{allowed} {refused}");
}

#[test]
fn an_outsider_notices_when_a_group_opens_and_a_reload_keeps_what_the_game_set() {
    let scene = Scene::still(TRIO).stranger("zed").all_like(&TRIO, &["zed"], 100.0);
    let mut scene = scene.all_like(&["zed"], &TRIO, 100.0).moving("team", closed());
    let mut play = scene.play();
    assert!(play.wait(HOUR).world.is_quiet());
    play.submit(Command::set_moves("team", Moves::all(Permission::Allow)));
    scene.0.groups.get_mut("team").unwrap().offshoot = Some("The rest".into());
    let mut reloaded = play.clone();
    reloaded.world.reload(&scene.0).unwrap();
    assert_eq!([play.wait(HOUR).groups(), reloaded.wait(HOUR).groups()], [["ann bo cy zed"]; 2]);
}

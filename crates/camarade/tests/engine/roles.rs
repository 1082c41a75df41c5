//! Roles that emerge or are assigned, and defiance.

use camarade::scenario::RoleDef;
use camarade::{Ballot, Choice, Command, ErrorKind, EventKind, Gauge, RoleChange, Topic, Trait};

use crate::scene::*;

impl Play {
    fn roles(&self) -> Vec<(&str, &str)> {
        let roles = self.world.roles(self.team()).unwrap().into_iter();
        roles.map(|held| (self.world.word(held.role), self.world.key(held.who))).collect()
    }

    fn holder(&self, role: &str) -> Option<&str> {
        self.roles().into_iter().find(|held| held.0 == role).map(|held| held.1)
    }

    fn set_sway(&mut self, who: &str, influence: f64) -> &mut Self {
        for other in FIVE.into_iter().filter(|other| *other != who) {
            self.submit(Command::set(Gauge::between(who, other, "influence"), influence));
        }
        self
    }
}

fn five() -> Scene {
    Scene::still(FIVE).set("model.roles", true)
}

fn captained(def: &str) -> Scene {
    let mut scene = five();
    scene.0.roles.insert("captain".into(), toml::from_str::<RoleDef>(def).unwrap());
    scene.0.groups.get_mut("team").unwrap().roles.insert("ann".into(), "captain".into());
    scene
}

#[test]
fn among_equals_no_role_emerges() {
    assert_eq!(five().play().wait(30 * MINUTE).roles(), []);
}

#[test]
fn a_leader_an_outcast_and_a_peacemaker_emerge_from_the_bonds() {
    let scene = five().ranks("ann", 80.0).all_like(&FIVE, &["ed"], -50.0).mutual("bo", "ed", -50.0);
    let mut play = scene.all_like(&FIVE, &["cy"], 50.0).play();
    play.wait(5 * MINUTE);
    assert_eq!(
        ["leader", "outcast", "peacemaker"].map(|role| play.holder(role)),
        [Some("ann"), Some("ed"), Some("cy")]
    );
    let role = play.world.roles(play.team()).unwrap()[0].role;
    assert!(play.explained("ann", Topic::Role { group: play.team(), role }) > 0.0);
    assert!(
        play.wait(30 * MINUTE).attraction("bo", "ed") > -45.0,
        "the peacemaker mends the quarrel"
    );
}

#[test]
fn the_lead_does_not_flicker_between_near_equals_and_passes_to_one_clearly_ahead() {
    // With one view, all see at once what the game sets.
    let mut play = five().set("limits.views", 0.0).ranks("ann", 60.0).play();
    play.wait(5 * MINUTE);
    for round in 0..20 {
        play.set_sway("bo", if round % 2 == 0 { 63.0 } else { 57.0 }).wait(5 * MINUTE);
    }
    // Nor does a moment of glory count.
    play.set_sway("bo", 100.0).wait(MINUTE).set_sway("bo", 57.0).wait(5 * MINUTE);
    assert_eq!(play.count(|kind| matches!(kind, EventKind::Role { .. })), 1.0);
    assert_eq!(play.set_sway("bo", 100.0).wait(5 * MINUTE).roles(), [("leader", "bo")]);
}

#[test]
fn an_assigned_role_carries_weight_even_with_emergence_off() {
    let mut play = captained("weight = 1.0").set("model.roles", false).play();
    assert_close(play.position("bo", "ann"), 100.0 * 2.0 / 6.0);
    assert_eq!(play.refusal(Command::assign_role("bo", "team", "captian")), ErrorKind::UnknownName);
    assert_close(
        play.submit(Command::revoke_role("ann", "team", "captain")).position("bo", "ann"),
        20.0,
    );
}

#[test]
fn no_leader_emerges_under_an_assigned_one_and_the_role_goes_when_she_does() {
    let mut play = captained("leads = true").ranks("bo", 100.0).play();
    assert_eq!(play.wait(10 * MINUTE).roles(), [("captain", "ann")]);
    play.submit(Command::leave("ann", "team"));
    assert_eq!(play.wait(10 * MINUTE).roles(), [("leader", "bo")]);
}

#[test]
fn a_leader_who_keeps_failing_is_replaced_unless_her_role_is_fixed() {
    let after = |def, outcomes: &[bool]| {
        let mut play = captained(def).set("roles.failures", 3.0).ranks("cy", 40.0).play();
        for success in outcomes {
            play.submit(Command::did("ann", "mend").succeeding(*success)).wait(1_000);
        }
        play
    };
    assert_eq!(after("leads = true", &[false, true].repeat(5)).holder("captain"), Some("ann"));
    assert_eq!(after("leads = true\nfixed = true", &[false; 9]).holder("captain"), Some("ann"));
    let play = after("leads = true", &[false; 3]);
    assert_eq!(play.roles(), [("captain", "cy")]);
    assert_eq!(
        play.count(|kind| matches!(kind, EventKind::Role { why: RoleChange::Deposed, .. })),
        2.0
    );
}

#[test]
fn a_renamed_role_is_kept_and_a_lost_one_is_reported() {
    let mut play = captained("weight = 1.0").play();
    play.submit(Command::assign_role("bo", "team", "captain"));
    let mut edited = five();
    edited
        .0
        .roles
        .insert("skipper".into(), toml::from_str("was = 'captain'\nweight = 2.0").unwrap());
    edited.0.groups.get_mut("team").unwrap().roles.insert("ann".into(), "skipper".into());
    assert_eq!(play.world.reload(&edited.0).unwrap(), []);
    assert_eq!(play.listen().roles(), [("skipper", "ann"), ("skipper", "bo")]);
    assert_close(play.position("cy", "bo"), 100.0 * 3.0 / 9.0);
    assert_eq!(play.world.reload(&five().0).unwrap()[0].key, "skipper");
    assert_eq!(play.roles(), []);
}

#[test]
fn rules_and_lines_can_read_roles() {
    let line = "lines.aye = { on = 'nudge', when = ['role.captain(other)', 'mate(other)'], text = 'Aye.' }";
    let mut play = captained("").toml(line).play();
    play.submit(Command::cue_with("bo", "nudge", "cy"))
        .submit(Command::cue_with("bo", "nudge", "ann"));
    assert_eq!(play.count(|kind| matches!(kind, EventKind::Said(_))), 1.0);
}

/// Ann proposes, and all but Ed vote her down.
fn voted_down(play: &mut Play) -> f64 {
    play.submit(Command::propose("ann", "team", Choice::new("dig", 0)));
    for (who, ballot) in
        FIVE[1..].iter().zip([Ballot::Disagree, Ballot::Disagree, Ballot::Disagree, Ballot::Agree])
    {
        play.submit(Command::vote(*who, "team", ballot));
    }
    play.wait(500).count(|kind| matches!(kind, EventKind::Defied { .. }))
}

fn rebel(agreeableness: f64, extraversion: f64) -> Scene {
    let scene = Scene::still(FIVE).players(&FIVE[1..]).set("model.defiance", true);
    scene.with("ann", Trait::Agreeableness, agreeableness).with(
        "ann",
        Trait::Extraversion,
        extraversion,
    )
}

#[test]
fn it_takes_eagerness_and_a_hard_nature_to_defy_a_vote() {
    let [both, mild, idle] =
        [(0.0, 100.0), (100.0, 100.0), (0.0, 0.0)].map(|(a, e)| rebel(a, e).total(100, voted_down));
    assert!(both > 40.0 && mild < 5.0 && idle < both / 2.0, "{both} {mild} {idle}");
    assert_eq!(rebel(0.0, 100.0).set("model.defiance", false).total(20, voted_down), 0.0);
}

#[test]
fn she_goes_ahead_and_pays_with_those_who_were_against() {
    let mut play = rebel(0.0, 100.0).set("defiance.start", 10.0).play();
    assert_eq!(voted_down(&mut play), 1.0);
    assert!(play.doing("ann").is_some_and(|(action, _)| action == "dig"));
    assert!(play.attraction("bo", "ann") < -5.0 && play.influence("ann", "bo") < 0.0);
    assert_eq!(play.attraction("ed", "ann"), 0.0);
    play.wait(2_000);
    assert!(play.world.is_floor_free(play.team()).unwrap());
}

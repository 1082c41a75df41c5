//! Several groups, and characters who come and go.

use camarade::scenario::{CharacterDef, GroupDef};
use camarade::{Command, ErrorKind, EventKind, Stage};

use crate::scene::*;

fn two_groups() -> Scene {
    Scene::still(TRIO).group("band", ["ann", "bo", "zed"])
}

#[test]
fn she_has_a_position_and_a_motivation_in_each_of_her_groups() {
    let scene = two_groups().likes("zed", "ann", 80.0);
    let play = scene.after(Command::did("bo", "praise").to("ann").in_group("band"));
    let (ann, band) = (play.id("ann"), play.world.group("band").unwrap());
    assert!(play.world.positions_seen_by(band, ann).unwrap()[0].1 > play.position("ann", "ann"));
    assert!(play.world.motivations(ann, band).unwrap().work > play.motivations("ann").work);
    assert_eq!(
        [play.world.counts(play.id("bo"), band).unwrap().encourage, play.counts("bo").encourage],
        [1, 0]
    );
}

#[test]
fn sharing_two_groups_does_not_make_a_deed_count_twice() {
    let praised =
        |scene: Scene| scene.after(Command::did("ann", "praise").to("bo")).attraction("bo", "ann");
    assert_eq!(praised(two_groups()), praised(Scene::still(TRIO)));
}

#[test]
fn members_of_two_working_groups_serve_both() {
    let mut scene = two_groups().task("tunnel");
    scene.0.groups.get_mut("band").unwrap().task = Some("vault".into());
    let mut play = scene.play();
    play.wait(15 * MINUTE);
    for group in play.world.groups() {
        assert!(play.world.group_counts(group).unwrap().tasks > 0);
    }
}

#[test]
fn bonds_outlast_membership_and_the_group() {
    for parting in [Command::leave("bo", "team"), Command::remove_group("team")] {
        let mut play = Scene::still(TRIO).after(Command::did("ann", "praise").to("bo"));
        let bond = play.bond("bo", "ann");
        assert_eq!(play.submit(parting).bond("bo", "ann"), bond);
        assert_eq!(play.world.groups_of(play.id("bo")).unwrap().len(), 0);
    }
}

#[test]
fn a_newcomer_inherits_nothing_from_a_leader_removed_in_mid_action() {
    let mut play = Scene::still(TRIO).ranks("ann", 80.0).likes("bo", "ann", 70.0).play();
    let leader = play.id("ann");
    play.submit(Command::start("ann", "hug").to("cy").with("bo")).wait(1_100);
    play.submit(Command::did("cy", "insult").to("ann")).submit(Command::remove_character("ann"));
    assert_eq!(play.stages("bo", "hug").last(), Some(&Stage::Interrupted));
    assert_eq!(play.world.name(leader), "ann");

    play.submit(Command::add_character("ann", CharacterDef::default()))
        .submit(Command::join("ann", "team"));
    play.wait(MINUTE);
    assert_ne!(play.id("ann"), leader);
    for other in ["bo", "cy"] {
        assert_eq!([play.bond("ann", other), play.bond(other, "ann")], [Default::default(); 2]);
        assert!(!play.world.acquaintances(play.id(other)).unwrap().contains(&leader));
        assert_eq!(play.world.believed_doing(play.id(other), play.id("ann")), Ok(None));
    }
    assert_eq!(play.doing("ann"), None);
    assert_eq!(play.world.doing(leader).unwrap_err().kind(), ErrorKind::StaleId);
    assert_eq!(play.refusal(Command::did(leader, "mend")), ErrorKind::StaleId);
}

#[test]
fn a_group_goes_on_when_the_one_who_holds_the_floor_is_removed() {
    let mut play = Scene::of(FIVE).task("tunnel").play();
    let busy = loop {
        play.wait(100);
        let is_digging = |who: &&str| play.doing(who) == Some(("dig", Stage::Intend));
        if let Some(who) = FIVE.into_iter().find(is_digging) {
            break play.world.doing(play.id(who)).unwrap().unwrap().led_by;
        }
        assert!(play.world.time_ms() < 10 * MINUTE);
    };
    play.submit(Command::remove_character(busy)).events.clear();
    assert!(play.wait(10 * MINUTE).count(|kind| matches!(kind, EventKind::TaskDone { .. })) > 0.0);
}

#[test]
fn an_action_on_someone_who_is_removed_has_no_outcome() {
    let mut play = Scene::still(TRIO).after(Command::start("ann", "hug").to("bo"));
    play.submit(Command::remove_character("bo")).wait(MINUTE);
    assert_eq!(play.stages("ann", "hug"), [Stage::Intend, Stage::Interrupted]);
}

#[test]
fn a_removed_groups_id_does_not_reach_its_successor() {
    let mut play = Scene::still(TRIO).play();
    let old = play.team();
    play.submit(Command::remove_group(old))
        .submit(Command::add_group("team", GroupDef::of(["ann"])));
    assert_eq!(play.refusal(Command::join("bo", old)), ErrorKind::StaleId);
}

//! Seeing it coming: feelings before, at and instead of an outcome.

use camarade::Emotion::{
    Anger, Confidence, Disappointment, Fear, Happiness, Neutral, Relief, Sadness, Surprise,
};
use camarade::Stage::{Cancelled, Commit, Done, Intend, Recover, Settle};
use camarade::{Command, Emotion, Trait};

use crate::drama::*;
use crate::scene::*;

/// Bo loves Ann, and Cy hates her.
fn divided(more: &str) -> Scene {
    drama(more).likes("bo", "ann", 90.0).likes("cy", "ann", -100.0)
}

fn attempt(scene: &Scene, action: &str, success: bool) -> Play {
    let mut play = scene.play();
    play.submit(Command::start("ann", action).succeeding(success)).wait(10_000);
    play
}

/// What she felt, leaving out any surprise.
fn arc(play: &Play, who: &str) -> Vec<Emotion> {
    emotions(play, who).into_iter().filter(|emotion| *emotion != Surprise).collect()
}

#[test]
fn the_doer_and_her_friend_feel_an_outcome_against_its_odds() {
    for (action, success, expected) in [
        ("leap", true, [Fear, Relief]),
        ("leap", false, [Fear, Sadness]),
        ("stroll", true, [Confidence, Happiness]),
        ("stroll", false, [Confidence, Disappointment]),
    ] {
        let play = attempt(&divided(""), action, success);
        for who in ["ann", "bo"] {
            assert_eq!(arc(&play, who), expected, "{who}: {action}, {success}");
            assert_eq!(level(&play, who, expected[0]), 0.0);
        }
    }
}

#[test]
fn an_enemy_feels_the_opposite_of_a_friend() {
    for (success, sign) in [(true, 1.0), (false, -1.0)] {
        let play = attempt(&divided(""), "leap", success);
        let last = |who| emotions(&play, who).last().unwrap().valence();
        assert_eq!([last("bo"), last("cy")], [sign, -sign]);
    }
}

#[test]
fn the_dearer_the_friend_and_the_more_neurotic_the_witness_the_greater_the_fear() {
    let fear = |scene: Scene| level(&scene.after(Command::start("ann", "leap")), "bo", Fear);
    assert_rises("by bond", [20.0, 70.0], |liking| fear(drama("").likes("bo", "ann", liking)));
    assert_rises("by trait", UP, |level| fear(divided("").with("bo", Trait::Neuroticism, level)));
}

#[test]
fn only_a_most_unlikely_outcome_astonishes() {
    let is_astonished =
        |success| emotions(&attempt(&divided(""), "stroll", success), "bo").contains(&Surprise);
    assert_eq!([is_astonished(false), is_astonished(true)], [true, false]);
}

#[test]
fn what_she_has_seen_of_an_action_changes_the_odds_that_she_gives_it() {
    let odds = |play: &Play, who| {
        play.world.expected_odds(play.id(who), play.world.action("leap").unwrap()).unwrap()
    };
    let mut play = drama("").after(Command::did("ann", "leap").seen_by(["bo"]));
    assert!(odds(&play, "bo") > 0.3 && odds(&play, "cy") == 0.3);
    assert_about(odds(idle(&mut play, 120 * MINUTE), "bo"), 0.3);
}

#[test]
fn witnesses_feel_a_slow_action_before_its_outcome_only_when_it_is_staged() {
    for (action, outcome_at) in [("leap", 3_000), ("stroll", 3_000), ("slow_gift", 500)] {
        for seed in 0..10 {
            let first_felt = |staging| {
                let mut play = divided("").set("model.staging", staging).seeded(seed);
                play.submit(Command::start("ann", action).to("bo")).wait(10_000);
                felt(&play, "bo")[0].at
            };
            assert!((200..outcome_at).contains(&first_felt("staged")));
            assert!(first_felt("atomic") >= outcome_at + 200);
        }
    }
}

#[test]
fn under_atomic_a_witness_still_sees_that_an_action_began() {
    let play = divided("").set("model.staging", "atomic").after(Command::start("ann", "leap"));
    assert!(play.world.believed_doing(play.id("bo"), play.id("ann")).unwrap().is_some());
}

#[test]
fn mistimed_shows_the_staged_feelings_at_other_moments() {
    let mistimed = divided("").set("model.staging", "mistimed");
    let [right, mut wrong] =
        [&divided(""), &mistimed].map(|scene| felt(&attempt(scene, "leap", true), "bo"));
    wrong.sort_by_key(|felt| felt.emotion);
    assert_eq!(right.len(), wrong.len());
    for (right, wrong) in right.iter().zip(wrong) {
        assert!(right.emotion == wrong.emotion && wrong.at > right.at + 500, "{right:?} {wrong:?}");
        assert_about(right.intensity, wrong.intensity);
    }
    let balloon = |scene: &Scene| {
        let play = scene.after(Command::start("ann", "leap"));
        play.world.expression(play.id("bo")).unwrap().balloon.shape
    };
    assert_ne!(balloon(&mistimed), balloon(&divided("")));
    assert_eq!(balloon(&mistimed), balloon(&divided("").set("model.feelings", "off")));
}

#[test]
fn no_witness_feels_or_says_anything_sooner_than_200_ms_or_about_what_she_did_not_see() {
    let lines = "lines.a = { on = 'sees_intend', text = 'a' }
        lines.b = { on = 'sees_success', text = 'b' }";
    for (seed, action) in (0..20).flat_map(|seed| ["leap", "gift", "joke"].map(|one| (seed, one))) {
        let mut play = divided(lines).seeded(seed);
        play.submit(Command::start("ann", action).to("bo").seen_by(["bo"])).wait(199);
        assert!(felt(&play, "bo").is_empty() && spoken(&play).is_empty());
        assert_eq!(play.world.looking(play.id("bo")).unwrap(), None);
        assert!(!felt(play.wait(151), "bo").is_empty() && !spoken(&play).is_empty());
        assert_eq!(felt(play.wait(MINUTE), "cy"), []);
        assert_eq!((mood(&play, "cy"), play.attraction("cy", "ann")), (0.0, -100.0));
    }
}

#[test]
fn attention_shortens_the_delay_and_surprise_lengthens_it() {
    let mean_delay = |before: Command| {
        let total = drama("").total(40, |play| {
            play.submit(before.clone()).wait(1_000).events.clear();
            let delay =
                felt(play.submit(Command::did("ann", "gift").to("bo")).wait(500), "bo")[0].at;
            assert!((1_200..=1_350).contains(&delay));
            delay as f64 - 1_000.0
        });
        total / 40.0
    };
    let watching = mean_delay(Command::start("ann", "wave").into());
    let distracted = mean_delay(Command::start("cy", "wave").into());
    let startled = mean_delay(make_feel("bo", Surprise, 1.0));
    assert!(watching + 20.0 < distracted && distracted + 20.0 < startled);
}

#[test]
fn a_feint_frightens_as_much_as_a_blow_and_ends_in_relief() {
    let begun = |action| drama("").after(Command::start("ann", action).to("bo"));
    let (mut feint, blow) = (begun("feint"), begun("strike"));
    assert_eq!(felt(&feint, "bo")[0].emotion, Fear);
    assert!(level(&feint, "bo", Fear) >= level(&blow, "bo", Fear) - 1e-4);
    assert_eq!(arc(feint.wait(5_000), "bo"), [Fear, Relief]);
}

#[test]
fn a_threat_that_is_called_off_is_a_relief() {
    let mut play = drama("").after(Command::start("ann", "strike").to("bo"));
    play.submit(Command::cancel("ann")).wait(500);
    assert_eq!(emotions(&play, "bo"), [Fear, Relief]);
    assert_eq!(play.world.feeling(play.id("ann")).unwrap().emotion, Neutral);
}

#[test]
fn one_who_is_foiled_is_angry_unless_she_is_mild() {
    for (agreeableness, emotion) in [(50.0, Anger), (95.0, Disappointment)] {
        let scene = drama("").with("ann", Trait::Agreeableness, agreeableness);
        let mut play =
            scene.likes("ann", "bo", -50.0).after(Command::start("ann", "strike").to("bo"));
        play.submit(Command::start("bo", "parry")).wait(5_000);
        assert_eq!(arc(&play, "ann"), [Confidence, emotion]);
    }
}

#[test]
fn a_friends_fear_makes_her_back_out_but_only_of_her_own_choice_and_in_time() {
    let scene = drama("rules.go = { on = 'nudge', does = 'climb' }")
        .likes("ann", "bo", 90.0)
        .set("emotion.reassurance", 0.5);
    let (chosen, ordered) = (Command::cue("ann", "nudge"), Command::start("ann", "climb").into());
    for (start, afraid, after, end) in [
        (&chosen, "bo", 500, Cancelled),
        (&chosen, "bo", 2_000, Done),
        (&ordered, "bo", 500, Done),
        (&chosen, "cy", 500, Done),
    ] {
        let mut play = scene.clone().likes("ann", "cy", -50.0).play();
        play.submit(start.clone()).wait(after).submit(make_feel(afraid, Fear, 1.0)).wait(10_000);
        assert_eq!(play.stages("ann", "climb").last(), Some(&end), "{afraid} after {after}");
    }
}

#[test]
fn fear_slows_an_action_and_worsens_its_odds() {
    let mut play = drama("").play();
    play.submit(make_feel("ann", Fear, 0.5)).submit(Command::start("ann", "creep"));
    assert_about(play.world.doing(play.id("ann")).unwrap().unwrap().odds, 0.4);
    assert_eq!(play.wait(1_249).doing("ann"), Some(("creep", Intend)));
    assert_eq!(play.wait(1).doing("ann"), Some(("creep", Commit)));
}

#[test]
fn the_games_animation_events_drive_the_stages_and_the_feelings() {
    let mut play = divided("").after(Command::start("ann", "leap"));
    play.submit(Command::end_stage("ann")).submit(Command::end_commit("ann", true)).wait(350);
    assert_eq!(emotions(&play, "bo"), [Fear, Relief]);
}

#[test]
fn her_belief_about_what_another_is_doing_trails_the_truth() {
    let believed = |play: &Play, who| {
        play.world.believed_doing(play.id(who), play.id("ann")).unwrap().map(|(_, stage)| stage)
    };
    let mut play = drama("").play();
    play.submit(Command::start("ann", "wave").seen_by(["bo"]));
    let mut before = None;
    for stage in [Some(Intend), Some(Commit), Some(Recover), Some(Settle), None] {
        assert_eq!(believed(play.wait(199), "bo"), before);
        assert_eq!([believed(play.wait(801), "bo"), believed(&play, "cy")], [stage, None]);
        before = stage;
    }
}

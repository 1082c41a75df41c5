//! ERiSA's equations against values worked out on paper, and what we change in them.

use camarade::Emotion::{Anger, Happiness};
use camarade::Trait::{Extraversion, Neuroticism};
use camarade::{Command, EventKind, Personality};

use crate::drama::*;
use crate::scene::*;

/// Bo has E = 0.7, N = -0.4 and R = 0.5 × 0.4 towards Ann, and takes things in after 200 ms.
fn on_paper() -> Scene {
    let mut scene = drama("preset = 'erisa'")
        .with("bo", Extraversion, 85.0)
        .with("bo", Neuroticism, 30.0)
        .likes("bo", "ann", 50.0)
        .set("perception.slowest", "200ms")
        .set("erisa.liking", 0.05)
        .set("bond.familiarity", 0.0)
        .set("weights.savouring.extraversion", 0.0)
        .set("weights.savouring.neuroticism", 0.0)
        .set("weights.urge.neuroticism", 0.0);
    scene.bond("bo", "ann").familiarity = 0.4;
    scene
}

/// Two jokes of 0.5, ten seconds apart, at the instant that Bo takes in the second.
fn after_two_jokes(scene: &Scene) -> Play {
    let (mut play, joke) = (scene.play(), Command::did("ann", "joke").to("bo"));
    play.submit(joke.clone()).wait(10_000).submit(joke).wait(200);
    play
}

fn smile(play: &Play) -> f64 {
    play.world.urge(play.id("bo"), "smile").unwrap()
}

#[test]
fn relationship_is_liking_times_familiarity() {
    for (attraction, relationship) in [(50.0, 0.2), (-80.0, -0.32)] {
        let play = on_paper().likes("bo", "ann", attraction).play();
        assert_close(play.world.relationship(play.id("bo"), play.id("ann")).unwrap(), relationship);
    }
}

#[test]
fn an_event_moves_liking_once_by_its_value_times_the_gain() {
    // V = 0.5 × (0.7 + 0.4 + 0.2) = 0.65, and Likes gains 0.65 × 0.05.
    for (action, attraction) in [("joke", 53.25), ("jibe", 46.75)] {
        let mut play = on_paper().after(Command::did("ann", action).to("bo"));
        assert_about(play.wait(MINUTE).attraction("bo", "ann"), attraction);
    }
}

#[test]
fn what_is_left_of_an_emotion_adds_to_the_next() {
    // R is now 0.213, so V = 0.6565, and E = 0.65 × 2^(-10/20) + V = 1.116119.
    assert_about(after_two_jokes(&on_paper()).attraction("bo", "ann"), 58.830_597);
    let apart = on_paper().set("erisa.carry_over", "off");
    assert_about(after_two_jokes(&apart).attraction("bo", "ann"), 56.5325);
}

#[test]
fn an_urge_builds_decays_and_announces_its_thresholds() {
    // The half-life is that of r = 0.02: S = 1.3 × e^-0.2 + 1.313, and then that × e^-1.
    let mut play = after_two_jokes(&on_paper());
    assert_about(smile(&play), 2.377_35);
    assert_about(smile(play.wait(50_000)), 0.874_58);
    let crossings = play.pick(|kind| match kind {
        EventKind::BandChanged { band, .. } => Some(band.map(|band| play.world.word(band))),
        _ => None,
    });
    assert_eq!(crossings, [Some("small"), None]);
}

#[test]
fn the_sign_safe_gain_is_an_exponential_and_1_for_an_average_stranger() {
    let scene = on_paper().set("model.gain", "sign-safe");
    // 5 × 0.5 × e^1.3, and -5 × 0.5 × e^-0.4.
    for (action, change) in [("joke", 9.173_242), ("jibe", -1.675_8)] {
        let play = scene.after(Command::did("ann", action).to("bo"));
        assert_about(play.attraction("bo", "ann") - 50.0, change);
    }
    assert_about(scene.after(Command::did("ann", "joke").to("cy")).attraction("cy", "ann"), 2.5);
}

#[test]
fn as_published_a_neurotic_introvert_dislikes_a_stranger_for_a_joke() {
    let scene = on_paper().with("cy", Extraversion, 20.0).with("cy", Neuroticism, 80.0);
    assert_about(scene.after(Command::did("ann", "joke").to("cy")).attraction("cy", "ann"), -3.0);
}

#[test]
fn under_sign_safe_nobody_dislikes_a_stranger_for_a_kindness() {
    for (personality, model) in corners().flat_map(|one| MODELS.map(|model| (one, model))) {
        for action in ["gift", "slow_gift", "joke"] {
            let mut scene = drama("").model(model).stranger("zed");
            scene.character("bo").personality = personality.into();
            let mut play = scene.play();
            for _ in 0..3 {
                let before = play.attraction("bo", "zed");
                let after = play.submit(Command::start("zed", action).to("bo")).wait(1_000);
                let change = after.attraction("bo", "zed") - before;
                assert!(change > 0.0 || change == 0.0 && model == "none", "{personality:?}");
            }
            assert!(emotions(&play, "bo").iter().all(|emotion| emotion.valence() > 0.0));
        }
    }
}

/// What one gift does to Bo: the change in her attraction, and the most that she feels.
fn give(play: &mut Play, action: &str, gap: u64) -> [f64; 2] {
    let before = play.attraction("bo", "ann");
    play.events.clear();
    play.submit(Command::start("ann", action).to("bo")).wait(1_000);
    idle(play, gap - 1_000);
    let strongest = felt(play, "bo").iter().map(|felt| felt.intensity).fold(0.0, f64::max);
    [play.attraction("bo", "ann") - before, strongest]
}

#[test]
fn the_tenth_gift_moves_her_less_than_half_as_much_and_one_after_a_pause_moves_her_again() {
    let sunny = Personality::default().with(Extraversion, 100.0).with(Neuroticism, 0.0);
    let gloomy = Personality::default().with(Extraversion, 20.0).with(Neuroticism, 80.0);
    let mut failures = Vec::new();
    for personality in [Personality::default(), sunny, gloomy] {
        for action in ["gift", "slow_gift", "joke", "slow_joke"] {
            for gap in [1_000, 5_000, 20_000, MINUTE] {
                let mut scene = drama("");
                scene.character("bo").personality = personality.into();
                let mut play = scene.play();
                let gifts = [(); 10].map(|()| give(&mut play, action, gap));
                let later = give(idle(&mut play, 60 * MINUTE), action, gap);
                for (part, what) in ["attraction", "feeling"].into_iter().enumerate() {
                    let [first, tenth, later] = [gifts[0], gifts[9], later].map(|gift| gift[part]);
                    let is_adored = part == 0 && play.attraction("bo", "ann") == 100.0;
                    if tenth >= first / 2.0 || later <= tenth * 1.5 && !is_adored {
                        let level = personality.get(Extraversion);
                        failures.push(format!(
                            "{what}, {action} every {gap} ms, E {level}: {first}, {tenth}, {later}"
                        ));
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn she_grows_used_to_one_giver_and_not_to_all() {
    let mut play = drama("").play();
    let gifts = [(); 10].map(|()| give(&mut play, "gift", 1_000));
    play.submit(Command::did("cy", "gift").to("bo")).wait(1_000);
    assert_about(felt(&play, "bo").last().unwrap().intensity, gifts[0][1]);
}

#[test]
fn an_insult_from_one_who_was_kind_hurts_more() {
    assert_rises("anger", [0.0, 5.0], |gifts| {
        let mut play = drama("").play();
        (0..gifts as u32).for_each(|_| _ = give(&mut play, "gift", 1_000));
        level(play.submit(Command::did("ann", "insult").to("bo")).wait(500), "bo", Anger)
    });
}

#[test]
fn the_papers_presets_know_no_habituation() {
    for preset in ["erisa", "3motion"] {
        let mut play = drama(&format!("preset = '{preset}'")).play();
        let gifts = [(); 10].map(|()| give(&mut play, "gift", 1_000));
        assert!(gifts[0][1] > 0.0 && gifts[9][1] == gifts[0][1], "{preset}: {gifts:?}");
    }
}

#[test]
fn a_character_who_never_praises_feels_happy_when_praised() {
    let scene = drama("").with("bo", Extraversion, 0.0).set("weights.encourage.extraversion", 3.0);
    let play = scene.after(Command::did("ann", "encourage").to("bo"));
    assert_eq!(emotions(&play, "bo"), [Happiness]);
    assert!(mood(&play, "bo") > 0.0);
}

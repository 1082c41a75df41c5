//! Emotions and moods: how they fade, spread, show and survive a save.

use camarade::Emotion::{Anger, Disgust, Fear, Happiness, Neutral, Sadness};
use camarade::expression::Expression;
use camarade::{Command, Emotion, Gauge, Personality, Random, Topic, Trait};

use crate::drama::*;
use crate::scene::*;

#[test]
fn anger_halves_in_its_half_life_across_a_save() {
    let mut unbroken = drama("").play();
    let mut saved = unbroken.submit(make_feel("ann", Anger, 0.8)).clone();
    saved.wait(10_000).reload().wait(10_000);
    assert_about(level(&saved, "ann", Anger), 0.4);
    assert_eq!(level(&saved, "ann", Anger), level(unbroken.wait(20_000), "ann", Anger));
}

#[test]
fn the_neurotic_brood_and_extraverts_savour() {
    for (which, emotion) in [(Trait::Neuroticism, Anger), (Trait::Extraversion, Happiness)] {
        assert_rises(which.name(), UP, |high| {
            let mut play = drama("").with("ann", which, high).after(make_feel("ann", emotion, 0.8));
            level(play.wait(20_000), "ann", emotion)
        });
    }
}

#[test]
fn a_mood_outlasts_its_emotion_and_then_fades_too() {
    let mut play = drama("").set("mood.half_life", "2m").after(make_feel("ann", Sadness, 0.8));
    idle(&mut play, 3 * MINUTE);
    let feeling = play.world.feeling(play.id("ann")).unwrap();
    assert!(feeling.emotion == Neutral && feeling.mood < -0.05);
    assert_about(mood(idle(&mut play, 60 * MINUTE), "ann"), 0.0);
}

#[test]
fn a_friend_shares_a_feeling_and_an_enemy_turns_it_round_and_there_it_ends() {
    let scene =
        drama("").likes("bo", "ann", 90.0).likes("cy", "ann", -100.0).likes("ann", "bo", 90.0);
    for (shown, friend, enemy) in
        [(Happiness, Happiness, Disgust), (Sadness, Sadness, Happiness), (Fear, Fear, Happiness)]
    {
        let mut play = scene.play();
        assert_eq!(felt(play.submit(make_feel("ann", shown, 0.9)).wait(199), "bo"), []);
        play.wait(MINUTE);
        assert_eq!(TRIO.map(|who| emotions(&play, who)), [[shown], [friend], [enemy]]);
    }
}

#[test]
fn she_believes_what_she_has_seen_another_feel_and_supposes_that_it_fades() {
    let believed =
        |play: &Play, who| play.world.believed_feeling(play.id(who), play.id("ann")).unwrap();
    let mut play = drama("").set("perception.slowest", "200ms").stranger("zed").play();
    assert_eq!(believed(play.submit(make_feel("ann", Anger, 0.8)).wait(199), "bo").0, Neutral);
    assert_eq!([believed(play.wait(1), "bo").0, believed(&play, "zed").0], [Anger, Neutral]);
    assert_about(believed(play.wait(20_000), "bo").1, 0.4);
    // Too faint to notice.
    assert_eq!(believed(play.submit(make_feel("ann", Fear, 0.1)).wait(500), "bo").0, Anger);
}

#[test]
fn with_feelings_off_nobody_feels_anything() {
    for preset in ["sgd", "sgd-five-factor", "c1", "c2", "c3"] {
        let mut play = drama(&format!("preset = '{preset}'")).after(Command::start("ann", "leap"));
        play.submit(Command::did("cy", "joke").to("bo"))
            .submit(Command::did("cy", "insult").to("bo"))
            .submit(Command::sense("bo", "health", 5.0))
            .wait(MINUTE);
        assert!(TRIO.iter().all(|who| felt(&play, who).is_empty() && mood(&play, who) == 0.0));
    }
}

/// Three unlike characters who care about each other, and talk about all that they feel.
fn stormy(staging: &str) -> Scene {
    let mut scene = drama(
        "lines.oh = { on = 'feels', text = 'Oh' }
        rules.parry = { on = 'sees_intend', about = 'strike', does = 'parry', chance = 0.5 }
        modifiers.tipsy = { gauge = 'mood', amount = 0.6, lasts = '2s' }",
    );
    scene.character("ann").personality =
        Personality::from_ocean([90.0, 20.0, 100.0, 10.0, 80.0]).into();
    scene.character("bo").personality =
        Personality::from_ocean([20.0, 70.0, 30.0, 90.0, 10.0]).into();
    scene.likes("bo", "ann", 90.0).likes("ann", "cy", -80.0).set("model.staging", staging)
}

/// Commands, each with the time to wait after it: mostly a moment, sometimes a lull.
fn storm(seed: u64, length: usize) -> Vec<(Command, u64)> {
    const ACTIONS: [&str; 8] =
        ["gift", "insult", "joke", "jibe", "leap", "stroll", "strike", "feint"];
    let mut random = Random::new(seed);
    let mut next = || {
        let first = random.below(3) as usize;
        let (who, other) = (TRIO[first], TRIO[(first + 1 + random.below(2) as usize) % 3]);
        let command = match random.below(10) {
            0..4 => Command::start(who, ACTIONS[random.below(8) as usize]).to(other).into(),
            4..6 => make_feel(who, Emotion::FELT[random.below(9) as usize], random.unit()),
            6 => Command::sense(who, "health", random.between(0.0, 100.0)),
            7 => Command::interrupt(who),
            8 => make_feel(who, Neutral, 0.0),
            _ if who == "bo" => Command::set(Gauge::mood(who), random.between(-1.0, 1.0)).into(),
            _ if who == "ann" => Command::modify(who, "tipsy").into(),
            _ => Command::cancel(who),
        };
        let longest = if random.chance(0.1) { 2_000 } else { 200 };
        (command, u64::from(random.below(longest)))
    };
    (0..length).map(|_| next()).collect()
}

/// Plays a storm in steps of at most `step`, and calls `between` after each.
fn weather(scene: &Scene, seed: u64, step: u64, mut between: impl FnMut(&mut Play)) -> Play {
    let mut play = scene.seeded(seed);
    for (command, mut pause) in storm(seed, 120) {
        // Some come when she cannot act on them, which is part of the storm.
        let _ = play.world.submit(command);
        play.listen();
        while pause > 0 {
            between(play.wait(step.min(pause)));
            pause = pause.saturating_sub(step);
        }
    }
    play
}

fn channels(shown: &Expression) -> Vec<(&'static str, f32)> {
    let (body, gaze) = (shown.posture, shown.gaze);
    let posture = [body.lean, body.spine, body.shoulders, body.arms, body.head_up, body.head_right];
    let posture = posture.into_iter().chain([body.tension, body.breath]);
    (shown.blendshapes.iter())
        .chain(shown.action_units.iter().map(|(_, level)| ("an action unit", level)))
        .chain(posture.map(|level| ("posture", level)))
        .chain([gaze.weight, gaze.right, gaze.up].map(|level| ("gaze", level)))
        .collect()
}

#[test]
fn no_expression_jumps_from_one_millisecond_to_the_next() {
    // A blink, the quickest movement, goes 0.015 of its way in a millisecond.
    const MOST: f32 = 0.04;
    for (seed, staging) in [(1, "staged"), (2, "staged"), (3, "atomic"), (4, "mistimed")] {
        let mut last = Vec::new();
        weather(&stormy(staging), seed, 1, |play| {
            let now = channels(&play.world.expression(play.id("ann")).unwrap());
            for ((name, from), (_, to)) in std::mem::replace(&mut last, now).iter().zip(&last) {
                let at = play.world.time_ms();
                assert!((to - from).abs() < MOST, "{staging}: {name} {from} to {to} at {at}");
            }
        });
    }
}

#[test]
fn no_face_flickers_in_a_storm() {
    let calm = drama("").play();
    let calm = calm.world.expression(calm.id("ann")).unwrap().balloon.shape;
    for (seed, staging) in (0..12).zip(["staged", "atomic", "mistimed"].into_iter().cycle()) {
        let (mut faces, mut changes) = ([(calm, 0); 3], 0);
        weather(&stormy(staging), seed, 20, |play| {
            let now = play.world.time_ms();
            for (who, (face, since)) in TRIO.iter().zip(&mut faces) {
                let shown = play.world.expression(play.id(who)).unwrap().balloon.shape;
                if shown != *face {
                    // A calm face takes on an emotion at once.
                    assert!(*face == calm || now - *since > 600, "{seed}: {who} at {now}");
                    (*face, *since, changes) = (shown, now, changes + 1);
                }
            }
        });
        assert!(changes > 20);
    }
}

#[test]
fn neither_step_sizes_nor_saves_nor_looking_change_what_is_felt() {
    let look = |play: &mut Play| {
        let (world, ann, bo) = (&play.world, play.id("ann"), play.id("bo"));
        world.expression(ann).unwrap();
        world.feeling(ann).unwrap();
        world.looking(ann).unwrap();
        world.urge(ann, "smile").unwrap();
        world.expected(ann, "health").unwrap();
        world.believed_feeling(ann, bo).unwrap();
        world.explain(&Gauge::mood(ann)).unwrap();
    };
    for staging in ["staged", "atomic", "mistimed"] {
        let scene = stormy(staging);
        let plain = weather(&scene, 7, MINUTE, |_| {});
        for other in
            [weather(&scene, 7, 7, look), weather(&scene, 7, 170, |play| _ = play.reload())]
        {
            assert!(other.story() == plain.story(), "{staging}");
            assert_eq!(other.world.hash(), plain.world.hash());
            for who in plain.world.characters() {
                assert_eq!(other.world.expression(who), plain.world.expression(who));
            }
        }
    }
}

#[test]
fn the_reasons_for_a_mood_and_its_tooltip_add_up_to_it() {
    for (seed, last_emotion) in [(1, "off"), (2, "off"), (3, "on")] {
        let scene = stormy("staged").set("mood.last_emotion", last_emotion);
        let mut play = weather(&scene, seed, MINUTE, |_| {});
        for who in TRIO {
            // Fading is entered when a mood next moves.
            play.submit(make_feel(who, Happiness, 0.3));
            assert_about(play.explained(who, Topic::Mood), mood(&play, who));
            let tooltip = play.world.explain(&Gauge::mood(who)).unwrap();
            assert_about(tooltip.rows.iter().map(|row| row.amount).sum(), mood(&play, who));
        }
    }
}

//! Expression as a renderer sees it.

use camarade::expression::{ActionUnit, Blendshapes, Colour, Expression, Inputs, Posture};
use camarade::{Emotion, Personality, Random};

fn parts(p: Posture) -> [f32; 8] {
    [p.lean, p.spine, p.shoulders, p.arms, p.head_up, p.head_right, p.tension, p.breath]
}

fn numbers(inputs: &Inputs) -> Vec<f32> {
    let Expression { action_units, blendshapes, posture, gaze, balloon, .. } =
        Expression::of(inputs);
    (action_units.iter().map(|unit| unit.1))
        .chain(*blendshapes.weights())
        .chain(parts(posture))
        .chain([gaze.weight, gaze.right, gaze.up, balloon.speed / 2.0])
        .collect()
}

fn largest_gap(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

/// Eighteen numbers from 0 to 1 set every continuous input.
fn inputs_at(dials: [f32; 18], seed: u64) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.levels.copy_from_slice(&dials[..9]);
    inputs.personality =
        Personality::from_ocean([9, 10, 11, 12, 13].map(|i| f64::from(dials[i]) * 100.0));
    (inputs.mood, inputs.gaze, inputs.effort) = (dials[14] * 2.0 - 1.0, dials[15], dials[16]);
    (inputs.intensity, inputs.seed, inputs.time_ms) = (dials[17], seed, 1_000_000 + seed % 9000);
    inputs.speech = Some((1_002_000, 1_007_000));
    inputs
}

fn random_dials(random: &mut Random) -> [f32; 18] {
    std::array::from_fn(|i| if i < 9 && random.chance(0.7) { 0.0 } else { random.unit() as f32 })
}

#[test]
fn nothing_jumps_from_one_millisecond_to_the_next() {
    let mut random = Random::new(1);
    for start in [0, 86_400_000 * 365, 1 << 60] {
        let mut inputs = inputs_at(random_dials(&mut random), random.bits());
        inputs.time_ms = start;
        inputs.speech = None;
        let mut before = numbers(&inputs);
        for elapsed in 1..9000 {
            inputs.time_ms = start + elapsed;
            inputs.speech = [(1000, 4321), (5000, 5070)]
                .into_iter()
                .find(|&(from, to)| (from..to).contains(&elapsed))
                .map(|(from, to)| (start + from, start + to));
            let now = numbers(&inputs);
            // A blink, the fastest movement, peaks at 0.015 a millisecond.
            assert!(largest_gap(&before, &now) < 0.02, "at {elapsed} ms");
            before = now;
        }
    }
}

#[test]
fn a_small_change_of_inputs_is_a_small_change_of_expression() {
    let mut random = Random::new(2);
    for _ in 0..30 {
        let (from, to, seed) =
            (random_dials(&mut random), random_dials(&mut random), random.bits());
        let mut before = numbers(&inputs_at(from, seed));
        for step in 1..=400 {
            let dials = std::array::from_fn(|i| from[i] + (to[i] - from[i]) * step as f32 / 400.0);
            let mut inputs = inputs_at(dials, seed);
            inputs.emotion = Emotion::FELT[step % 9];
            let now = numbers(&inputs);
            assert!(largest_gap(&before, &now) < 0.015);
            assert!(now.iter().all(|value| value.abs() <= 1.0));
            before = now;
        }
    }
}

#[test]
fn each_emotion_has_its_own_face_posture_and_balloon() {
    let all: Vec<_> = (Emotion::FELT.iter().chain(&[Emotion::Neutral]))
        .map(|&emotion| (emotion, Expression::of(&Inputs::feeling(emotion, 0.6))))
        .collect();
    for (i, (one, a)) in all.iter().enumerate() {
        for (other, b) in &all[..i] {
            let face = largest_gap(a.blendshapes.weights(), b.blendshapes.weights());
            let body = largest_gap(&parts(a.posture)[..7], &parts(b.posture)[..7]);
            assert!(face > 0.3 && body > 0.25, "{one:?} and {other:?}: {face}, {body}");
            assert_ne!(a.balloon.shape, b.balloon.shape);
            assert_ne!(a.balloon.colour, b.balloon.colour);
        }
    }
}

#[test]
fn mood_shows_at_rest_and_gives_way_to_an_emotion() {
    let smile = |emotion, intensity, mood| {
        let mut inputs = Inputs::feeling(emotion, intensity);
        inputs.mood = mood;
        Expression::of(&inputs).action_units.get(ActionUnit::LipCornerPuller)
    };
    let resting = smile(Emotion::Neutral, 0.0, 1.0);
    assert!(resting > 0.2 && resting < smile(Emotion::Happiness, 0.4, 0.0));
    assert!(smile(Emotion::Anger, 0.5, 1.0) < resting / 2.0);
    assert_eq!(smile(Emotion::Anger, 1.0, 1.0), 0.0);
}

fn track(mut inputs: Inputs, shape: &str, span: std::ops::Range<u64>) -> Vec<f32> {
    let at = |time_ms| {
        inputs.time_ms = time_ms;
        Expression::of(&inputs).blendshapes.get(shape).unwrap()
    };
    span.step_by(20).map(at).collect()
}

fn rises(track: &[f32], past: f32) -> Vec<usize> {
    (1..track.len()).filter(|&i| track[i - 1] < past && track[i] >= past).collect()
}

#[test]
fn each_character_blinks_in_her_own_time_whatever_she_feels() {
    let blinks = |seed, emotion| {
        let mut inputs = Inputs::feeling(emotion, 1.0);
        inputs.seed = seed;
        rises(&track(inputs, "eyeBlinkLeft", 0..60_000), 0.9)
    };
    let (hers, his) = (blinks(1, Emotion::Neutral), blinks(2, Emotion::Neutral));
    assert!((14..=16).contains(&hers.len()));
    assert!(hers.iter().filter(|time| his.contains(time)).count() < 2);
    assert_eq!(hers, blinks(1, Emotion::Fear));
}

#[test]
fn the_mouth_moves_only_while_she_speaks() {
    let mut inputs = Inputs::default();
    inputs.speech = Some((1000, 3000));
    assert!(rises(&track(inputs, "jawOpen", 1000..3000), 0.1).len() >= 7);
    for silence in [0..1000, 3000..4000] {
        assert!(track(inputs, "jawOpen", silence).iter().all(|&open| open == 0.0));
    }
}

#[test]
fn the_sad_look_down_and_away_and_effort_tenses_the_body() {
    let look = |emotion, effort| {
        let mut inputs = Inputs::feeling(emotion, 1.0);
        (inputs.gaze, inputs.effort) = (1.0, effort);
        Expression::of(&inputs)
    };
    let (sad, calm) = (look(Emotion::Sadness, 0.0), look(Emotion::Neutral, 0.0));
    assert!(sad.gaze.weight < 0.6 && calm.gaze.weight == 1.0);
    assert!(sad.blendshapes.get("eyeLookDownLeft").unwrap() > 0.4);
    assert!(look(Emotion::Neutral, 1.0).posture.tension > calm.posture.tension + 0.5);
}

#[test]
fn effort_opens_the_eyes_of_the_relieved() {
    let closed = |effort| {
        let mut inputs = Inputs::feeling(Emotion::Relief, 1.0);
        inputs.effort = effort;
        Expression::of(&inputs).action_units.get(ActionUnit::EyesClosed)
    };
    assert!(closed(0.0) > 0.5 && closed(1.0) < 0.2);
}

#[test]
fn wild_inputs_still_give_a_face() {
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30] {
        let mut inputs = inputs_at([wild; 18], u64::MAX);
        (inputs.time_ms, inputs.speech) = (u64::MAX, Some((u64::MAX, 0)));
        assert!(numbers(&inputs).iter().all(|value| value.abs() <= 1.0));
    }
}

#[test]
fn balloon_text_has_the_contrast_that_wcag_asks_for() {
    let luminance = |Colour(rgb)| -> f64 {
        let linear = rgb.map(|byte| match f64::from(byte) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => libm::pow((light + 0.055) / 1.055, 2.4),
        });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    for &emotion in Emotion::FELT.iter().chain(&[Emotion::Neutral]) {
        let balloon = Expression::of(&Inputs::feeling(emotion, 1.0)).balloon;
        let ratio = luminance(balloon.colour) / luminance(balloon.text_colour);
        assert!(ratio.max(1.0 / ratio) >= 4.5, "{emotion:?}");
    }
}

#[test]
fn json_names_every_unit_and_blendshape() {
    let json = serde_json::to_value(Expression::of(&Inputs::feeling(Emotion::Anger, 1.0))).unwrap();
    assert_eq!(json["blendshapes"].as_object().unwrap().len(), Blendshapes::names().len());
    assert!(json["action_units"]["AU4"].as_f64().unwrap() > 0.8);
    assert_eq!(json["action_units"]["AU4"], json["blendshapes"]["browDownLeft"]);
    assert_eq!(json["balloon"]["colour"], "#ff0000");
    assert_eq!(json["balloon"]["shape"], "spiked");
}

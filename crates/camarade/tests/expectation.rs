//! Expectations, attention and emotion tables, as a caller without a world uses them.

use camarade::expectation::{Sensation::*, *};
use camarade::{Emotion, Personality, Random, Trait};

fn signal(text: &str) -> SignalDef {
    toml::from_str(text).unwrap()
}

fn feed(signal: &SignalDef, values: &[f64], tolerance: Tolerance) -> (Expectation, Vec<Reading>) {
    let mut state = Expectation::default();
    let readings =
        values.iter().filter_map(|&v| state.sense(signal, v, tolerance).unwrap()).collect();
    (state, readings)
}

fn last(text: &str, values: &[f64]) -> Reading {
    feed(&signal(text), values, Tolerance::default()).1.pop().unwrap()
}

#[track_caller]
fn assert_close(actual: f64, wanted: f64) {
    assert!((actual - wanted).abs() < 1e-12, "{actual} is not {wanted}");
}

#[test]
fn the_weighted_predictor_matches_sums_worked_on_paper() {
    // Value plus slope, oldest first: 40, 60, 40, 95, 50, 70, 45.
    let values = [40.0, 50.0, 45.0, 70.0, 60.0, 65.0, 55.0];
    let wanted = [
        40.0,
        (30.0 + 8.0) / 0.7,
        (20.0 + 12.0 + 4.0) / 0.8,
        (47.5 + 8.0 + 6.0 + 4.0) / 0.9,
        25.0 + 19.0 + 4.0 + 6.0 + 4.0,
        35.0 + 10.0 + 9.5 + 4.0 + 6.0,
        22.5 + 14.0 + 5.0 + 9.5 + 4.0,
    ];
    let marks = SignalDef::new(0.0, 100.0);
    for (seen, wanted) in wanted.into_iter().enumerate() {
        let (state, _) = feed(&marks, &values[..=seen], Tolerance::default());
        assert_close(state.expected(&marks).unwrap(), wanted);
    }
}

#[test]
fn the_simple_predictor_learns_more_from_a_large_error() {
    assert_close(last("predictor = 'simple'", &[0.2, 0.3, 0.0]).expected, 0.2 + 0.1 * 0.37);
    assert_close(last("predictor = 'simple'", &[0.2, 1.0, 0.0]).expected, 0.2 + 0.8 * 0.86);
}

#[test]
fn a_prediction_stays_in_range() {
    assert_eq!(last("", &[0.1, 1.0, 1.0]).expected, 1.0);
    assert_eq!(last("", &[0.9, 0.0, 0.0]).expected, 0.0);
}

#[test]
fn the_first_value_gives_a_reading_only_against_a_prior() {
    assert!(feed(&signal(""), &[0.9], Tolerance::default()).1.is_empty());
    let reading = last("prior = 0.2", &[0.9]);
    assert_eq!((reading.expected, reading.sensation), (0.2, PunishmentBetter));
    assert_close(reading.exogenous, 0.49);
}

#[test]
fn a_steady_rise_is_a_reward_and_a_steady_fall_a_punishment() {
    for (good, up) in [("up", true), ("down", false)] {
        for predictor in ["simple", "weighted"] {
            let signal = signal(&format!("good = '{good}'\npredictor = '{predictor}'"));
            for step in [0.001_f64, 0.02, 0.09, -0.001, -0.02, -0.09] {
                let start = if step > 0.0 { 0.05 } else { 0.95 };
                let values: Vec<_> = (0..10).map(|i| start + step * f64::from(i)).collect();
                // One value shows no trend, so the first reading goes by the side of the range.
                for reading in &feed(&signal, &values, Tolerance::default()).1[1..] {
                    assert_eq!(reading.sensation.is_reward(), (step > 0.0) == up, "{reading:?}");
                }
            }
        }
    }
}

#[test]
fn a_flat_signal_goes_by_its_side_of_the_range() {
    assert_eq!(last("", &[0.8; 8]).sensation, RewardExpected);
    assert_eq!(last("", &[0.2; 8]).sensation, PunishmentExpected);
    assert_eq!(last("good = 'down'", &[0.2; 8]).sensation, RewardExpected);
}

#[test]
fn a_twentieth_of_the_range_is_still_as_expected() {
    assert_eq!(last("", &[0.6, 0.65]).sensation, RewardExpected);
    assert_eq!(last("", &[0.6, 0.66]).sensation, RewardBetter);
    assert_eq!(last("range = [-100, 100]", &[20.0, 9.0]).sensation, RewardWorse);
}

#[test]
fn past_a_searched_value_more_is_worse() {
    assert_eq!(last("good = 0.6", &[0.2, 0.3, 0.55]).sensation, RewardBetter);
    assert_eq!(last("good = 0.6", &[0.6, 0.7, 0.95]).sensation, PunishmentWorse);
    let across = last("good = 0.6", &[0.5, 0.9]);
    assert_close(across.endogenous, -0.2);
    assert_close(across.salience, (0.16 + 0.04) / 2.0);
}

#[test]
fn a_refused_value_changes_nothing() {
    let sound = signal("");
    let (mut state, _) = feed(&sound, &[0.3, 0.4], Tolerance::default());
    let before = state;
    for value in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.01, 1.01] {
        let refusal = state.sense(&sound, value, Tolerance::Learned).unwrap_err();
        assert_eq!(sound.accepts(value), Err(refusal));
    }
    assert_eq!(
        state.sense(&sound, 0.5, Tolerance::Share(f64::NAN)),
        Err(SignalError::BadTolerance)
    );
    let empty = SignalDef::new(1.0, 1.0);
    assert_eq!(state.sense(&empty, 1.0, Tolerance::Learned), Err(SignalError::BadDefinition));
    assert_eq!(state, before);
}

#[test]
fn a_check_names_each_faulty_field() {
    let fields = |text| signal(text).check().into_iter().map(|p| p.0).collect::<Vec<_>>();
    assert_eq!(fields("range = [5, 1]"), ["range"]);
    assert_eq!(fields("range = [0, inf]"), ["range"]);
    assert_eq!(fields("good = 7\nprior = nan"), ["good", "prior"]);
    let error = toml::from_str::<SignalDef>("good = 'high'").unwrap_err().to_string();
    assert!(error.contains(r#""up", "down" or the best value"#), "{error}");
}

#[test]
fn definitions_and_state_survive_a_save() {
    for text in ["good = 'down'", "good = 0.25\nprior = 0.5", "good = 1\npredictor = 'simple'"] {
        let signal = signal(text);
        let table: EmotionTableDef =
            toml::from_str("any.reward_worse = { emotion = 'fear', intensity = 1 }").unwrap();
        let all = (signal, feed(&signal, &[0.1, 0.7], Tolerance::Learned).0, table);
        assert_eq!(all, postcard::from_bytes(&postcard::to_allocvec(&all).unwrap()).unwrap());
        assert_eq!(all, serde_json::from_str(&serde_json::to_string(&all).unwrap()).unwrap());
    }
}

#[test]
fn a_routine_gift_moves_her_again_after_a_pause() {
    let gifts = signal("predictor = 'simple'\nprior = 0.5");
    let (mut state, readings) = feed(&gifts, &[0.9; 10], Tolerance::default());
    assert!(readings.iter().all(|reading| reading.endogenous > 0.0));
    assert!(readings[9].endogenous < readings[0].endogenous / 2.0);
    state.relax(&gifts, 0.95);
    let again = state.sense(&gifts, 0.9, Tolerance::default()).unwrap().unwrap();
    assert!(again.endogenous > 0.9 * readings[0].endogenous);
}

#[test]
fn any_accepted_values_give_readings_within_bounds() {
    let mut random = Random::new(3);
    for text in ["", "good = 12", "predictor = 'simple'\nprior = -40"] {
        let signal = signal(&format!("range = [-40, 90]\n{text}"));
        let values: Vec<_> = (0..500).map(|_| random.between(-40.0, 90.0)).collect();
        for reading in feed(&signal, &values, Tolerance::Learned).1 {
            assert!(signal.accepts(reading.expected).is_ok());
            for share in [reading.salience, reading.endogenous.abs(), reading.expected_error] {
                assert!((0.0..=1.0).contains(&share), "{reading:?}");
            }
        }
    }
}

#[test]
fn attention_weighs_salience_by_her_priorities() {
    let readings = [("health", last("", &[0.5, 0.3])), ("damage", last("", &[0.5, 0.8]))];
    let keys = |attention: Attention, health: f64| {
        let chosen = attention.choose(readings, |&key| if key == "health" { health } else { 1.0 });
        chosen.into_iter().map(|(key, _)| key).collect::<Vec<_>>()
    };
    assert_eq!(keys(Attention::WinnerTakesAll, 1.0), ["damage"]);
    assert_eq!(keys(Attention::WinnerTakesAll, 3.0), ["health"]);
    assert_eq!(keys(Attention::Ordering, 1.0), ["damage", "health"]);
    assert_eq!(keys(Attention::Ordering, 0.0), ["damage"]);
}

#[test]
fn meta_anticipation_prefers_a_ripple_on_a_calm_signal_to_the_usual_noise() {
    let meta = Attention::MetaAnticipation;
    let end = |values: &[f64]| {
        feed(&signal("predictor = 'simple'"), values, meta.tolerance()).1.pop().unwrap()
    };
    let noisy = end(&[0.2, 0.8, 0.2, 0.8, 0.2, 0.8, 0.2, 0.6]);
    let calm = end(&[0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.74]);
    assert_eq!((noisy.sensation, calm.sensation), (PunishmentExpected, RewardBetter));
    let readings = [("noisy", noisy), ("calm", calm)];
    assert_eq!(meta.choose(readings, |_| 1.0), [("calm", calm)]);
    assert_eq!(Attention::WinnerTakesAll.choose(readings, |_| 1.0), [("noisy", noisy)]);
}

#[test]
fn the_coachs_table_is_the_published_one() {
    let columns = [
        (PunishmentWorse, "anger 0.5, sadness 0.5, surprise 0.5"),
        (PunishmentExpected, "sadness 0.2, neutral 0, happiness 0.2"),
        (PunishmentBetter, "surprise 0.2, happiness 0.4, happiness 0.2"),
        (RewardWorse, "anger 0.2, sadness 0.2, surprise 0.3"),
        (RewardExpected, "neutral 0, neutral 0, neutral 0"),
        (RewardBetter, "surprise 0.7, happiness 0.4, happiness 0.9"),
    ];
    for (sensation, wanted) in columns {
        let cells = Mood::ALL.map(|mood| EmotionTable::coach().get(mood, sensation));
        assert_eq!(
            cells.map(|c| format!("{} {}", c.emotion.name(), c.intensity)).join(", "),
            wanted
        );
        assert_eq!(serde_json::to_value(sensation).unwrap(), sensation.name());
    }
}

#[test]
fn a_nasty_surprise_sours_the_mood() {
    assert_eq!(Mood::after(Emotion::Surprise, Some(PunishmentWorse)), Mood::Negative);
    assert_eq!(Mood::after(Emotion::Surprise, None), Mood::Positive);
}

#[test]
fn traits_colour_the_same_news() {
    let felt = |which, value, mood, sensation| {
        EmotionTable::for_personality(&Personality::default().with(which, value))
            .get(mood, sensation)
    };
    for mood in Mood::ALL {
        for (which, news) in
            [(Trait::Extraversion, RewardBetter), (Trait::Neuroticism, PunishmentWorse)]
        {
            assert!(
                felt(which, 80.0, mood, news).intensity > felt(which, 40.0, mood, news).intensity
            );
            assert!(felt(which, 100.0, mood, news).intensity <= 1.0);
        }
    }
    for (which, value, mood, news, wanted) in [
        (Trait::Neuroticism, 50.0, Mood::Neutral, PunishmentWorse, Emotion::Sadness),
        (Trait::Neuroticism, 80.0, Mood::Neutral, PunishmentWorse, Emotion::Fear),
        (Trait::Agreeableness, 20.0, Mood::Neutral, PunishmentWorse, Emotion::Anger),
        (Trait::Agreeableness, 20.0, Mood::Neutral, PunishmentExpected, Emotion::Disgust),
        (Trait::Openness, 80.0, Mood::Negative, RewardBetter, Emotion::Surprise),
    ] {
        assert_eq!(felt(which, value, mood, news).emotion, wanted);
    }
}

#[test]
fn a_designer_overrides_single_cells() {
    let text = "base = 'coach'
        any.reward_worse = { emotion = 'disgust', intensity = 0.3 }
        positive.reward_worse = { emotion = 'relief', intensity = 1 }";
    let table = toml::from_str::<EmotionTableDef>(text).unwrap().build(&Personality::default());
    let emotions = Mood::ALL.map(|mood| table.get(mood, RewardWorse).emotion);
    assert_eq!(emotions, [Emotion::Disgust, Emotion::Disgust, Emotion::Relief]);
    assert_eq!(table.get(Mood::Positive, RewardBetter).intensity, 0.9);

    let loud: EmotionTableDef = toml::from_str(&text.replace("= 1 }", "= 40 }")).unwrap();
    assert_eq!(loud.check()[0].0, "positive.reward_worse.intensity");
}

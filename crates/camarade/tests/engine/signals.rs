//! The game's signals, from command to emotion.

use camarade::Emotion::{Anger, Disappointment, Disgust, Fear, Happiness, Sadness, Surprise};
use camarade::expectation::Sensation;
use camarade::{Command, ErrorKind, EventKind, Trait};

use crate::drama::*;
use crate::scene::*;

fn sensed(play: &Play) -> Vec<(&str, Sensation)> {
    play.pick(|kind| match kind {
        EventKind::Sensed { signal, sensation, .. } => Some((play.world.word(signal), sensation)),
        _ => None,
    })
}

fn expected(play: &Play, signal: &str) -> Option<f64> {
    play.world.expected(play.id("ann"), signal).unwrap()
}

fn feed<'a>(play: &'a mut Play, signal: &str, values: &[f64]) -> &'a mut Play {
    values.iter().fold(play, |play, value| play.submit(Command::sense("ann", signal, *value)))
}

/// What Ann attends to, when her health is far off, her gold less so and the heat hardly at all.
fn attended(ann: &str) -> Vec<String> {
    let together = [("health", 30.0), ("gold", 60.0), ("heat", 30.4)];
    let play =
        drama(&format!("[characters.ann]\n{ann}")).after(Command::sense_all("ann", together));
    sensed(&play).iter().map(|(signal, _)| signal.to_string()).collect()
}

#[test]
fn each_kind_of_attention_chooses_in_its_own_way() {
    assert_eq!(attended("attention = 'winner_takes_all'"), ["health"]);
    assert_eq!(attended("attention = 'ordering'"), ["health", "gold", "heat"]);
    assert_eq!(attended("attention = 'meta_anticipation'"), ["health", "gold"]);
}

#[test]
fn her_priorities_change_what_she_attends_to() {
    assert_eq!(attended("priorities.gold = 10"), ["gold"]);
    assert_eq!(attended("attention = 'ordering'\npriorities.health = 0"), ["gold", "heat"]);
}

#[test]
fn under_meta_anticipation_she_stops_noticing_a_signal_that_always_swings() {
    let mut play = drama("characters.ann.attention = 'meta_anticipation'").play();
    assert_eq!(sensed(feed(&mut play, "health", &[70.0])).len(), 1);
    feed(&mut play, "health", &[40.0, 90.0].repeat(10)).events.clear();
    let as_far_off = expected(&play, "health").unwrap() - 10.0;
    assert_eq!(sensed(feed(&mut play, "health", &[as_far_off])), []);
}

#[test]
fn the_weighted_predictor_follows_a_trend_from_its_second_value_on() {
    let mut play = drama("").play();
    assert_eq!(expected(&play, "marks"), None);
    assert_eq!(sensed(feed(&mut play, "marks", &[0.2])), []);
    feed(&mut play, "marks", &[0.3, 0.5, 0.4, 0.6]);
    // 0.5 × 0.8 + 0.2 × 0.3 + 0.1 × (0.7 + 0.4 + 0.2)
    assert_about(expected(&play, "marks").unwrap(), 0.59);
}

#[test]
fn an_expectation_goes_back_to_its_prior_with_time() {
    for (relax, later) in [("on", 47.5 + 16.25), ("off", 47.5)] {
        let mut play = drama("").set("expect.half_life", "1m").set("expect.relax", relax).play();
        // 80 - 50 × (0.3 + 0.7 × 0.5)
        assert_about(expected(feed(&mut play, "health", &[30.0]), "health").unwrap(), 47.5);
        assert_about(expected(play.wait(MINUTE), "health").unwrap(), later);
    }
}

#[test]
fn nearer_to_a_searched_value_is_better_from_either_side() {
    for (heat, valence) in [(22.0, 1.0), (18.0, 1.0), (38.0, -1.0), (2.0, -1.0)] {
        let play = drama("").after(Command::sense("ann", "heat", heat));
        assert_eq!(sensed(&play)[0].1.valence(), valence, "{heat}");
        assert_eq!(mood(&play, "ann").signum(), valence, "{heat}");
    }
}

#[test]
fn the_coachs_table_gives_an_emotion_by_mood_and_sensation() {
    let scene = drama("preset = '3motion'\ncharacters.ann.emotion_table = 'coach'");
    for (before, emotion, intensity) in
        [(None, Sadness, 0.2), (Some(Fear), Anger, 0.2), (Some(Happiness), Surprise, 0.3)]
    {
        let mut play = scene.play();
        before.into_iter().for_each(|before| _ = play.submit(make_feel("ann", before, 0.5)));
        assert_eq!(sensed(feed(&mut play, "health", &[30.0]))[0].1, Sensation::RewardWorse);
        let last = *felt(&play, "ann").last().unwrap();
        assert_eq!((last.emotion, last.intensity), (emotion, intensity));
    }
}

#[test]
fn a_bad_surprise_sours_her_mood_except_as_published() {
    let table = "characters.ann.emotion_table = 'jumpy'
        emotion_tables.jumpy.any.reward_worse = { emotion = 'surprise', intensity = 0.5 }";
    let wound = Command::sense("ann", "health", 30.0);
    assert!(mood(&drama(table).after(wound.clone()), "ann") < 0.0);
    let mut published = drama(&format!("preset = '3motion'\n{table}")).after(wound);
    assert_eq!(mood(idle(&mut published, 60 * MINUTE), "ann"), 1.0);
}

#[test]
fn her_traits_or_her_own_table_say_what_bad_news_feels_like() {
    let own = "characters.ann.emotion_table = 'fussy'
        emotion_tables.fussy.any.reward_worse = { emotion = 'disgust', intensity = 0.3 }";
    let harsh = drama("").with("ann", Trait::Agreeableness, 10.0);
    for (scene, emotion) in [(drama(""), Disappointment), (harsh, Anger), (drama(own), Disgust)] {
        assert_eq!(emotions(&scene.after(Command::sense("ann", "health", 30.0)), "ann"), [emotion]);
    }
}

#[test]
fn a_bad_value_is_refused_with_all_that_came_beside_it() {
    let mut play = drama("").after(Command::sense("ann", "health", 30.0));
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.1, 100.1] {
        for who in ["ann", "bo"] {
            let together = Command::sense_all(who, [("gold", 10.0), ("health", bad)]);
            assert_eq!(play.refusal(together), ErrorKind::BadValue);
        }
    }
    assert_eq!(play.refusal(Command::sense("ann", "helth", 1.0)), ErrorKind::UnknownName);
    assert_eq!(play.refusal(Command::set_fact("alarm", f64::NAN)), ErrorKind::BadValue);
    assert_eq!(play.refusal(make_feel("ann", Fear, 1.5)), ErrorKind::BadValue);
    assert_eq!(play.world.events(), []);
}

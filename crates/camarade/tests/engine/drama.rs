//! Scenes with something at stake, and ways to ask what was felt in them.

use camarade::{Command, Emotion, EventKind, Millis, Personality, Scenario};

use crate::scene::*;

/// Ann, Bo and Cy with the props of `drama.toml`, and whatever `more` adds. Nobody answers back.
pub fn drama(more: &str) -> Scene {
    let props: Scenario = toml::from_str(include_str!("drama.toml")).unwrap();
    let mut all: Scenario = toml::from_str(more).unwrap();
    all.cues.extend(props.cues);
    all.facts.extend(props.facts);
    all.urges.extend(props.urges);
    all.signals.extend(props.signals);
    all.actions.extend(props.actions);
    Scene(all)
        .group("team", TRIO)
        .set("reply.depth", 0.0)
        .set("emotion.half_life", "20s")
        .set("emotion.assurance", 0.65)
}

pub fn make_feel(who: &str, emotion: Emotion, intensity: f64) -> Command {
    Command::feel(who, emotion, intensity, "test")
}

/// Lets a long time go by, in which nothing is due.
pub fn idle(play: &mut Play, ms: u64) -> &mut Play {
    play.submit(Command::skip(Millis(ms)))
}

/// The 32 personalities whose traits are all 0 or 100.
pub fn corners() -> impl Iterator<Item = Personality> {
    (0..32).map(|bits| {
        Personality::from_ocean([0, 1, 2, 3, 4].map(|bit| f64::from(bits >> bit & 1) * 100.0))
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Felt {
    pub at: u64,
    pub emotion: Emotion,
    pub intensity: f64,
}

pub fn felt(play: &Play, key: &str) -> Vec<Felt> {
    let hers = play.events.iter().filter_map(|event| match event.kind {
        EventKind::Felt { who, emotion, intensity, .. } if who == play.id(key) => {
            Some(Felt { at: event.time_ms, emotion, intensity })
        }
        _ => None,
    });
    hers.collect()
}

/// What she has felt, in order.
pub fn emotions(play: &Play, who: &str) -> Vec<Emotion> {
    felt(play, who).iter().map(|felt| felt.emotion).collect()
}

pub fn level(play: &Play, who: &str, emotion: Emotion) -> f64 {
    play.world.emotion(play.id(who), emotion).unwrap()
}

pub fn mood(play: &Play, who: &str) -> f64 {
    play.world.feeling(play.id(who)).unwrap().mood
}

pub fn spoken(play: &Play) -> Vec<String> {
    play.pick(|kind| if let EventKind::Said(said) = kind { Some(said) } else { None })
        .iter()
        .map(|said| play.world.text(said))
        .collect()
}

/// Emotions are kept in single precision.
#[track_caller]
pub fn assert_about(left: f64, right: f64) {
    assert!((left - right).abs() < 1e-4, "{left} is not {right}");
}

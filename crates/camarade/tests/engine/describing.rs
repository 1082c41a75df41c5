//! Accounts of a character in plain English.

use camarade::scenario::CharacterDef;
use camarade::{Command, Emotion, ErrorKind, Gauge, Interaction, Period, Trait};

use crate::party::*;
use crate::scene::*;

fn eventful() -> Play {
    let scene = party().with("ann", Trait::Extraversion, 90.0).holds("ann", "mercy", 0.8);
    let mut play = scene.likes("ann", "bo", 30.0).likes("ann", "ed", 60.0).play();
    for _ in 0..2 {
        play.submit(Command::did("bo", "encourage").to("ann")).wait(500);
    }
    let theft = Command::deed("stole_bread").by("cy").to("ann").with_effect(-0.8);
    play.submit(theft.meaning(Interaction::Discourage).sized(3.0)).wait(500);
    play.submit(Command::tag_bond("ann", "bo", "spouse", true));
    play.submit(Command::die("ed").killed_by("cy")).wait(500);
    play.submit(Command::skip(Period::days(2)));
    play.submit(Command::add(Gauge::of("ann", "stress"), 30.0).because("no_sleep"));
    play.submit(Command::feel("ann", Emotion::Anger, 0.9, "insulted"));
    play
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no {phrase:?} in:\n{text}"));
}

#[test]
fn an_account_gives_nature_feelings_bonds_and_memories_with_their_reasons() {
    let play = eventful();
    let text = play.world.describe(play.id("ann")).unwrap();
    assert_says(&text, &["Ann is exuberant.", "values mercy", "very angry", "\"no sleep\""]);
    assert_says(&text, &["likes bo", "\"married\"", "encouragement (twice)", "Against cy: "]);
    assert_says(&text, &["from 2 days ago: ed's death at cy's hands", "\"stole bread\""]);
    let is_gendered =
        |word: &str| ["he", "she", "him", "her", "his"].contains(&&*word.to_lowercase());
    assert!(!text.split(|c: char| !c.is_alphabetic()).any(is_gendered), "{text}");
}

#[test]
fn an_account_towards_another_keeps_to_them() {
    let play = eventful();
    let text = play.world.describe_towards(play.id("ann"), play.id("bo")).unwrap();
    assert_says(&text, &["likes bo", "spouse"]);
    assert!(!text.contains(" cy"), "{text}");
    let herself = play.world.describe_towards(play.id("ann"), play.id("ann"));
    assert_eq!(herself.unwrap_err().kind(), ErrorKind::BadValue);
}

#[test]
fn a_character_called_you_is_spoken_to() {
    let play = Scene::still(["you", "bo"]).likes("you", "bo", -40.0).play();
    let text = play.world.describe(play.id("you")).unwrap();
    assert_says(&text, &["You are ", "Your mood", "You dislike bo, whom you barely know."]);
    assert_says(
        &play.world.describe(play.id("bo")).unwrap(),
        &["about you, and barely knows you."],
    );
}

#[test]
fn an_account_is_short_whatever_the_names_and_survives_a_save() {
    let mut play = eventful();
    let name = "\u{1b}[2J long".repeat(100);
    play.submit(Command::add_character("long", CharacterDef::default().named(name)));
    play.submit(Command::join("long", "team"));
    for number in 0..30 {
        let deed = Command::deed(format!("{number}{}", "x".repeat(900))).by("long").to("ann");
        play.submit(deed.meaning(Interaction::Encourage).with_effect(1.0)).wait(500);
    }
    let text = play.world.describe(play.id("ann")).unwrap();
    assert!(text.chars().count() <= 2_000 && !text.contains('\u{1b}'), "{text}");
    play.reload();
    assert_eq!(play.world.describe(play.id("ann")).unwrap(), text);
}

use std::fs;

use crate::{Desk, SCENE};

#[test]
fn every_emotion_of_a_scene_is_told_and_exported() {
    let desk = Desk::new().with("scene.toml", SCENE);
    let events = desk.json("run scene.toml");
    let felt = events.iter().filter(|event| event["type"] == "felt").count();
    let text = desk.text("run scene.toml --full --bml out/blocks --emotionml emotions.xml");
    assert!(felt > 0 && text.matches(" ~ ").count() == felt, "{text}");
    assert!(text.contains("watches your attempt with confidence"), "{text}");
    assert!(text.contains("is pleased at what you did"), "{text}");
    assert_eq!(desk.read("emotions.xml").matches("<emotion ").count(), felt);
    // The script starts two actions, and cancels one.
    assert_eq!(fs::read_dir(desk.path("out/blocks")).unwrap().count(), felt + 3);
    assert!(desk.read("out/blocks/000001_you_1000ms.xml").contains("<gesture"));

    let (_, warning) = desk.ending("run scene.toml --for 1s --bml out/blocks", 0);
    assert!(warning.contains("from before this run"), "{warning}");
    desk.assert_refuses("run scene.toml --bml scene.toml", "cannot write --bml");
}

#[test]
fn a_report_plots_mood_and_each_urge_with_its_thresholds() {
    let scene = format!("{SCENE}\n[urges.stress]\nbands = {{ frayed = 40 }}\n");
    let desk = Desk::new().with("scene.toml", scene);
    desk.text("run scene.toml --for 4s --report page.html");
    let page = desk.read("page.html");
    for part in ["Mood over time", "Urge “stress” over time", ">frayed<"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_scene_ends_with_feelings_and_bonds_instead_of_a_leader() {
    let desk = Desk::new().with("scene.toml", SCENE);
    let duel = desk.text("run duel --quiet --report page.html");
    assert!(!duel.contains("lead") && !duel.contains("Position"), "{duel}");
    let gorm = duel.lines().find(|line| line.starts_with("  Gorm")).unwrap();
    assert!(gorm.contains("pleased") && gorm.contains("still dislikes Rua (-14)"), "{duel}");
    assert!(!desk.read("page.html").contains("leads"));

    let whole = desk.text("run scene.toml --for 10s --quiet");
    assert!(whole.contains("has warmed to you (0 → +"), "{whole}");
    desk.text("run scene.toml --for 6s --save half.save");
    assert_eq!(desk.text("run --resume half.save --for 4s --quiet"), whole);
}

/// The BML blocks of a run, in order.
fn blocks(scenario: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.text(&format!("run {scenario} --bml out"));
    let mut paths: Vec<_> =
        fs::read_dir(desk.path("out")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_cancelled_gesture_is_ended_before_the_next_begins() {
    let mut gorms = blocks("duel");
    gorms.retain(|block| block.contains("characterId=\"Gorm\""));
    let place = |part| gorms.iter().position(|block| block.contains(part)).unwrap();
    assert!(["action_overhead", "REPLACE", "action_block"].map(place).is_sorted());
}

#[test]
fn a_smile_shows_on_the_face() {
    let blocks = blocks("smile-simulation");
    let spoken: Vec<_> = blocks.iter().filter(|block| block.contains("<speech")).collect();
    assert_eq!(spoken.len(), 3);
    assert!(spoken.iter().all(|block| block.contains("RAISE_MOUTH_CORNERS")), "{spoken:?}");
}

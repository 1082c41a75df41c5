use std::fs;

use crate::{Desk, SCENE};

#[test]
fn every_emotion_of_a_scene_is_told_and_exported() {
    let desk = Desk::new().with("scene.toml", SCENE);
    let events = desk.json("run scene.toml");
    let felt = events.iter().filter(|event| event["type"] == "felt").count();
    let text = desk.text("run scene.toml --bml out/blocks --emotionml emotions.xml");
    assert!(felt > 0 && text.matches(" ~ ").count() == felt, "{text}");
    assert!(text.contains("watches your attempt with confidence"), "{text}");
    assert!(text.contains("is pleased at what you did"), "{text}");
    assert_eq!(desk.read("emotions.xml").matches("<emotion ").count(), felt);
    // The script starts two actions.
    assert_eq!(fs::read_dir(desk.path("out/blocks")).unwrap().count(), felt + 2);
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

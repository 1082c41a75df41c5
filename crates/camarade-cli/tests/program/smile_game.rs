//! The Smile Game, and learning from its log.

use crate::Desk;

#[test]
fn the_story_tells_a_newcomer_her_rounds_and_her_return() {
    let story = Desk::new().text("run smile-game");
    let mut rest = story.as_str();
    for part in ["What's your name?", "The round begins", "wins the round", "Spike", "knows Sim"] {
        rest =
            rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place: {story}")).1;
    }
    assert!(!story.contains(['{', '<']), "{story}");
}

#[test]
fn a_run_is_a_log_whose_rules_load_as_a_layer() {
    let desk = Desk::new();
    let log = desk.text("run smile-game --for 15m --json");
    let wide = "\u{feff}".encode_utf16().chain(log.encode_utf16()).flat_map(u16::to_le_bytes);
    let desk = desk.with("log.jsonl", &log).with("wide.jsonl", Vec::from_iter(wide));
    assert!(desk.text("learn log.jsonl --out learned.toml").contains("rules, from"));
    assert_eq!(desk.text("learn wide.jsonl"), desk.read("learned.toml"));
    assert_eq!(desk.ending("check smile-game --layer learned.toml", 0).1, "");

    desk.text("run smile-game --layer learned.toml --record game.rec");
    desk.text("replay game.rec");
    assert!(desk.text("why game.rec --of Poppy --about choice").contains("learned"));

    desk.assert_refuses("learn learned.toml", "no `attack_judged`");
    desk.assert_refuses("learn log.jsonl --scenario duel", "another game");
    desk.assert_refuses("learn log.jsonl --out log.jsonl", "the log");
}

#[test]
fn its_bml_files_are_the_blocks_that_an_avatar_is_sent() {
    let desk = Desk::new();
    let events = desk.json("run smile-game --for 2m --bml blocks");
    let sent: Vec<_> = events.iter().filter_map(|event| event["bml"].as_str()).collect();
    assert!(sent.iter().any(|bml| bml.contains(":stroke")), "no face is pulled");
    for bml in &sent {
        let id = bml.split_once("id=\"bml").and_then(|(_, rest)| rest.split_once('"')).unwrap().0;
        assert_eq!(desk.read(&format!("blocks/{id}.xml")), *bml);
    }
    // It would warn of any file that it had not written again.
    assert_eq!(desk.ending("run smile-game --for 2m --quiet --bml blocks", 0).1, "");
}

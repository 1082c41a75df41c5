//! Conversations: checked, run by a simulated player, and played through a pipe.

use std::fs::File;

use super::*;

const STALL: &str = r#"
format = 1
characters = { ida = { name = "Ida" }, you = { name = "You", player = true } }
actions.thank = { means = "encourage" }
conversations.haggle = { file = "stall.yarn", who = "ida", silence = "5s" }
"#;
const HAGGLE: &str = "title: Start
---
Ida: Figs?
-> Yes, thank you.
    <<did you thank ida>>
    <<skip 2d>>
    Ida: That was two days ago.
-> No.
    Ida: Go away.
-> ... #silence
    Ida: Well?
    <<jump Start>>
===
";

fn stall() -> Desk {
    Desk::new().with("stall.toml", STALL).with("stall.yarn", HAGGLE)
}

fn answering(desk: Desk, line: &str, answers: &str) -> (String, String) {
    let desk = desk.with("answers", answers);
    let output =
        desk.command(line).stdin(File::open(desk.path("answers")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).into()
}

#[test]
fn maximus_is_the_same_at_any_step_and_across_a_save() {
    let desk = Desk::new();
    let whole = desk.json("run maximus --for 10m");
    let said = whole.iter().find(|event| event["type"] == "said").unwrap();
    assert_eq!(said["who"], "Maximus");
    assert!(said["line"].is_string() && said["text"].as_str().unwrap().starts_with("Halt."));
    assert_eq!(desk.json("run maximus --for 10m --step 7s"), whole);
    for (first, rest) in [("4m", "6m"), ("61s", "539s")] {
        let mut parts = desk.json(&format!("run maximus --for {first} --save s"));
        parts.pop();
        parts.extend(desk.json(&format!("run --resume s --for {rest}")));
        assert_eq!(parts, whole);
    }
}

#[test]
fn time_that_yarn_skips_leaves_a_run_the_same_at_any_step() {
    let desk = stall().with("stall.yarn", HAGGLE.replace("-> No.\n", ""));
    let run = |step| desk.json(&format!("run stall.toml --for 1m --step {step}"));
    let events = run("16ms");
    assert!(events.iter().any(|event| event["text"] == "That was two days ago."));
    assert_eq!(events, run("900ms"));
}

#[test]
fn any_scenario_with_a_conversation_is_played_by_numbers_on_standard_input() {
    let (story, notes) = answering(stall(), "play stall.toml", "\u{feff}1\r\n\nfigs\n1\nq\n");
    let mut rest = &*story;
    for next in [
        "1. Talk to Ida",
        "“Figs?”",
        "2. No.",
        "say nothing",
        "“Well?”",
        "Ida warms to you",
        "two days ago",
        "Ida likes you +",
    ] {
        rest = rest.split_once(next).unwrap_or_else(|| panic!("no {next} in {story}")).1;
    }
    assert!(notes.contains("\"figs\" is none of 1 to 2"), "{notes}");
}

#[test]
fn maximus_lets_in_a_player_who_is_kind_through_a_pipe() {
    let (story, _) = answering(Desk::new(), "play maximus", &"1\n".repeat(60));
    assert!(story.contains("★ Maximus lets you through."), "{story}");
}

#[test]
fn a_recorded_choice_is_found_again_below_a_new_option_or_reported() {
    let desk = stall().with("answers", "1\n1\nq\n");
    let answers = File::open(desk.path("answers")).unwrap();
    assert!(
        desk.command("play stall.toml --record r")
            .stdin(answers)
            .output()
            .unwrap()
            .status
            .success()
    );
    desk.text("replay r");
    let desk = desk.with("stall.yarn", HAGGLE.replace("-> Yes", "-> What figs?\n-> Yes"));
    let (moved, _) = desk.ending("replay r --scenario stall.toml --json", 1);
    assert!(!moved.contains("not on offer"), "{moved}");
    let desk = desk.with("stall.yarn", HAGGLE.replace("Yes, thank you.", "Please."));
    let (lost, _) = desk.ending("replay r --scenario stall.toml --json", 1);
    assert!(lost.contains("not on offer"), "{lost}");
}

#[test]
fn what_the_player_does_is_told_before_what_it_costs() {
    let (story, _) = answering(Desk::new(), "play maximus", "l\n");
    assert!(story.find("walk away").unwrap() < story.find("cools towards you").unwrap(), "{story}");
}

#[test]
fn check_names_the_file_the_line_and_the_mistake_with_no_panic() {
    for (bad, name) in
        [("{likng(\"Ida\")}", "likng"), ("<<once>>", "once"), ("<<set $figs>>", "set")]
    {
        let desk = stall().with("stall.yarn", HAGGLE.replace("Ida: Figs?", bad));
        for line in ["check stall.yarn", "check stall.toml", "run stall.toml"] {
            let (_, error) = desk.ending(line, 2);
            assert!(error.contains("stall.yarn:3") && error.contains(name), "{error}");
            assert!(!error.contains("panic"), "{error}");
        }
        let (json, _) = desk.ending("check stall.toml --json", 2);
        assert_eq!(
            serde_json::from_str::<Value>(&json).unwrap()["diagnostics"][0]["start"]["line"],
            3
        );
    }
    assert!(stall().text("check stall.yarn").contains("1 node, 4 lines and 3 options"));
}

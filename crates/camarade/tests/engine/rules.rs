//! Authored rules and lines.

use camarade::Stage::{Cancelled, Done, Intend};
use camarade::{Command, EventKind, Topic, Trait};

use crate::scene::*;

fn ruled(rules: &str) -> Scene {
    Scene::still(FIVE).set("rules.commitment", 0.25).set("rules.gap", "100ms").toml(rules)
}

fn target_of(play: &Play, who: &str) -> String {
    play.world.key(play.world.doing(play.id(who)).unwrap().unwrap().to.unwrap()).into()
}

#[test]
fn of_two_options_that_keep_swapping_places_the_one_started_is_finished() {
    let scene = ruled(
        r#"[rules]
        swing_ahead = { on = "nudge", does = "swing", weight = 0.81 }
        block_behind = { on = "nudge", does = "block", weight = 0.80 }
        swing_behind = { on = "prod", does = "swing", weight = 0.80 }
        block_ahead = { on = "prod", does = "block", weight = 0.81 }"#,
    );
    let mut play = scene.play();
    for cue in ["nudge", "prod"].into_iter().cycle().take(19) {
        play.submit(Command::cue("ann", cue)).wait(150);
    }
    let stages = play.wait(MINUTE).stages("ann", "swing");
    assert_eq!((stages.len(), stages.last()), (6, Some(&Done)));
    assert_eq!(play.stages("ann", "block"), []);
}

/// The score of walking out, when Ann is among three who are rude.
fn score_among_the_rude(for_each: bool) -> f64 {
    let scene = ruled(&format!(
        r#"rules.leave = {{ on = "nudge", when = ["agreeableness(someone) < 20"], does = "block", for_each = {for_each} }}"#
    ));
    let scene = ["bo", "cy", "di"]
        .iter()
        .fold(scene, |scene, who| scene.with(who, Trait::Agreeableness, 5.0));
    scene.after(Command::cue("ann", "nudge")).explained("ann", Topic::Choice { to: None })
}

#[test]
fn a_rule_about_someone_counts_once_unless_it_says_for_each() {
    assert_eq!([score_among_the_rude(false), score_among_the_rude(true)], [1.0, 3.0]);
}

#[test]
fn the_same_action_for_someone_in_far_greater_need_is_a_candidate_of_its_own() {
    // The less skilled, the greater the need.
    let scene = ruled(
        r#"[rules]
        comfort = { on = "nudge", does = "hug", to = "someone" }
        coping = { on = "nudge", does = "hug", to = "someone", weight = -1.0, times = "skill.locks(someone)" }"#,
    );
    let scene = FIVE.iter().fold(scene, |scene, who| scene.skilled(who, 1.0)).skilled("bo", 0.7);
    for (cys_skill, comforted) in [(0.68, "bo"), (0.1, "cy")] {
        let mut play = scene.after(Command::cue("ann", "nudge"));
        assert_eq!(target_of(&play, "ann"), "bo");
        play.submit(Command::set_skill("cy", "locks", cys_skill))
            .submit(Command::cue("ann", "nudge"));
        assert_eq!(target_of(&play, "ann"), comforted);
    }
}

#[test]
fn a_character_who_never_praises_is_still_pleased_by_praise() {
    let scene =
        Scene::of(TRIO).with("bo", Trait::Agreeableness, 0.0).with("bo", Trait::Extraversion, 0.0);
    assert!(scene.after(Command::did("ann", "praise").to("bo")).attraction("bo", "ann") > 0.0);
}

#[test]
fn a_target_answers_a_wind_up_only_once_she_has_seen_it() {
    let mut play = ruled(include_str!("lively.toml")).play();
    assert_eq!(play.submit(Command::start("ann", "swing").to("bo")).wait(199).doing("bo"), None);
    assert_eq!(play.wait(151).doing("bo"), Some(("block", Intend)));
    assert_eq!((target_of(&play, "bo").as_str(), play.doing("cy")), ("ann", None));
}

#[test]
fn a_rule_can_back_out_of_her_own_choice_but_not_out_of_the_games() {
    let scene = ruled(
        r#"[rules]
        go = { on = "nudge", does = "swing" }
        stop = { on = "prod", cancels = true }"#,
    );
    for (start, end) in
        [(Command::cue("ann", "nudge"), Cancelled), (Command::start("ann", "swing").into(), Done)]
    {
        let mut play = scene.after(start);
        play.submit(Command::cue("ann", "prod")).wait(MINUTE);
        assert_eq!(play.stages("ann", "swing").last(), Some(&end));
    }
}

#[test]
fn a_rule_rests_for_its_cooldown_or_for_good() {
    for (limit, times) in [("cooldown = \"5s\"", 2), ("once = true", 1), ("chance = 0.0", 0)] {
        let mut play =
            ruled(&format!(r#"rules.fix = {{ on = "nudge", does = "mend", {limit} }}"#)).play();
        for _ in 0..10 {
            play.submit(Command::cue("ann", "nudge")).wait(1_000);
        }
        assert_eq!(play.counts("ann").success, times, "{limit}");
    }
}

#[test]
fn a_rule_is_followed_only_by_those_it_names_and_never_by_a_player() {
    let play = ruled(r#"rules.go = { on = "start", who = ["ann", "bo"], does = "swing" }"#)
        .players(["bo"])
        .play();
    assert_eq!(TRIO.map(|who| play.doing(who).is_some()), [true, false, false]);
}

#[test]
fn an_instant_action_that_cues_itself_does_not_hang_the_world() {
    let mut play = ruled(r#"rules.again = { on = "anything", does = "mend" }"#).play();
    assert!(play.wait(2_000).counts("ann").success <= 21);
}

#[test]
fn mistakes_in_rules_are_all_reported_with_their_places() {
    let scene =
        ruled(r#"rules.bad = { on = "nugde", when = ["atraction(other) > 1"], does = "swnig" }"#);
    let problems: Vec<_> = scene.0.check().iter().map(ToString::to_string).collect();
    for (place, hint) in [("on", "nudge"), ("when.0", "attraction"), ("does", "swing")] {
        let is_it = |problem: &String| {
            problem.starts_with(&format!("rules.bad.{place}:")) && problem.contains(hint)
        };
        assert!(problems.iter().any(is_it), "{place}: {problems:?}");
    }
}

#[test]
fn two_identical_characters_pick_the_same_of_five_lines_about_a_fifth_of_the_time() {
    let lines = r#"lines.hello = { on = "nudge", texts = { a = "a", b = "b", c = "c", d = "d", e = "e" } }"#;
    let mut play = ruled(lines).play();
    for _ in 0..1_000 {
        play.submit(Command::cue("ann", "nudge")).submit(Command::cue("bo", "nudge"));
    }
    let said =
        play.pick(|kind| if let EventKind::Said(said) = kind { Some(said.line) } else { None });
    let matches = said.chunks(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(said.len() == 2_000 && (150..250).contains(&matches), "{matches}");
}

#[test]
fn a_script_runs_in_order_of_time_and_says_which_step_it_had_to_skip() {
    let scene = ruled(
        r#"script = [{ at = "2s", who = "ann", cancels = true }, { at = "500ms", who = "ann", does = "swing" }]"#,
    );
    let mut play = scene.play();
    assert_eq!(play.wait(MINUTE).stages("ann", "swing").last(), Some(&Done));
    assert_eq!(play.count(|kind| matches!(kind, EventKind::StepSkipped { step: 1, .. })), 1.0);
}

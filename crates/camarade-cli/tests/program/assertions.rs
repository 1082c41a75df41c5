//! Scripts that assert.

use super::{Desk, SCENE};

fn asserting(comparison: &str) -> Desk {
    let step = format!("[[script]]\nat = '6s'\nwho = 'jon'\nasserts = ['{comparison}']\n");
    Desk::new().with("scene.toml", [SCENE, &step].concat())
}

#[test]
fn a_failed_assertion_is_named_and_fails_the_run_after_the_whole_story() {
    let (story, errors) = asserting("attraction(you) > 90").ending("run scene.toml --json", 1);
    assert!(story.lines().last().unwrap().contains("summary"));
    assert!(errors.contains("step 6") && errors.contains("attraction(you) > 90"), "{errors}");
}

#[test]
fn assertions_that_hold_or_are_never_reached_are_counted() {
    let desk = asserting("attraction(you) > 0");
    assert!(desk.ending("run scene.toml", 0).1.contains("1 of 1 assertions held"));
    assert!(desk.ending("run scene.toml --for 2s", 0).1.contains("ended before 1"));
}

#[test]
fn a_quiet_run_checks_them_too() {
    asserting("attraction(you) > 90").ending("run scene.toml --quiet", 1);
}

#[test]
fn a_misspelt_assertion_is_refused_at_load() {
    asserting("atraction(you) > 0").assert_refuses("run scene.toml", "attraction");
}

use super::Desk;

#[test]
fn play_prints_the_json_of_run() {
    let desk = Desk::new();
    assert_eq!(desk.json("play duel --seed 4 --speed 64"), desk.json("run duel --seed 4"));
}

#[test]
fn with_no_terminal_play_tells_the_story_and_ends() {
    let story = Desk::new().text("play smile-simulation --speed 64");
    assert!(story.contains("breaks into an uncontrollable smile"), "{story}");
    assert!(!story.contains('\u{1b}'));
}

#[test]
fn a_speed_out_of_range_is_refused() {
    for speed in ["0", "-1", "NaN", "inf", "fast"] {
        let (_, error) = Desk::new().ending(&format!("play duel --speed {speed}"), 2);
        assert!(error.contains("from 0.125 to 64"), "{error}");
    }
}

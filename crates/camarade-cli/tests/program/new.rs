//! `camarade new`.

use super::Desk;

#[test]
fn a_new_project_is_sound_and_tells_its_story() {
    let desk = Desk::new();
    assert!(desk.text("new tales/ford").contains("camarade run scenario.toml --watch"));
    let (story, warnings) = desk.ending("run tales/ford/scenario.toml", 0);
    assert_eq!(warnings, "");
    for moment in ["dreads", "Tom, please don't.", "warms to Mara", "I blinked"] {
        assert!(story.contains(moment), "{moment}: {story}");
    }
    assert!(desk.text("run tales/ford/fireside.toml").contains("Be honest"));
    let schema = desk.read("tales/ford/scenario.schema.json");
    assert!(
        serde_json::from_str::<serde_json::Value>(&schema).unwrap()["properties"]["rules"]
            .is_object()
    );
}

#[test]
fn nothing_is_overwritten_or_left_half_made() {
    let desk = Desk::new().with("fireside.yarn", "mine");
    desk.assert_refuses("new .", "fireside.yarn is there already");
    desk.assert_refuses("new fireside.yarn", "cannot make the folder");
    assert_eq!(desk.read("fireside.yarn"), "mine");
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
}

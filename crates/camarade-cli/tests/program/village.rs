//! The village, and how life in groups is told.

use super::{Desk, cast};

const HAMLET: &str = "format = 1\nfacts.days = 12\ncrowds.villager.count = 25\n";

fn hamlet() -> Desk {
    Desk::new().with("hamlet.toml", HAMLET)
}

#[test]
fn it_ends_by_itself_and_is_the_same_at_any_step_and_across_a_save() {
    let desk = Desk::new().with("hamlet.toml", HAMLET.replace("12", "3"));
    let whole = desk.summary("run village --layer hamlet.toml");
    assert_eq!(whole["time_ms"], 3 * 86_400_000);
    let events = desk.text("run village --layer hamlet.toml --json");
    assert!(events == desk.text("run village --layer hamlet.toml --json --step 333ms"));
    desk.text("run village --layer hamlet.toml --for 35h --quiet --save half.save");
    assert_eq!(desk.summary("run --resume half.save"), whole);
}

#[test]
fn crews_work_by_day_people_mix_in_the_evening_and_nights_are_quiet() {
    let events = hamlet().json("run village --layer hamlet.toml --for 2d");
    let hours = |kind: &str, action: Option<&str>| {
        let found = events.iter().filter(|it| it["type"] == kind);
        let found = found.filter(|it| action.is_none_or(|action| it["action"] == action));
        Vec::from_iter(found.map(|it| it["time_ms"].as_u64().unwrap() / 3_600_000 % 24))
    };
    for (hours, expected) in [
        (hours("proposed", None), 0..9),
        (hours("stage", Some("stand_a_drink")), 9..13),
        (hours("heard", None), 0..13),
    ] {
        assert!(!hours.is_empty() && hours.iter().all(|it| expected.contains(it)), "{hours:?}");
    }
}

#[test]
fn the_chronicle_is_short_and_the_report_tells_the_same_stories() {
    let named = format!("{HAMLET}crowds.villager.group.name = '<i>Gang'\n");
    let desk = Desk::new().with("hamlet.toml", named);
    let text = desk.text("run village --layer hamlet.toml --report out.html");
    let page = desk.read("out.html");
    assert!(text.lines().count() < 120 && text.contains("Days 11 to 12"), "{text}");
    let titles = page.split("</span>").skip(1).filter_map(|rest| rest.split_once("</h3>"));
    let titles: Vec<_> = titles.map(|(title, _)| title.replace("&#x27;", "'")).collect();
    assert!(!titles.is_empty(), "{text}");
    assert!(
        titles.iter().all(|title| text.contains(&title.replace("&lt;", "<").replace("&gt;", ">")))
    );
    assert!(page.contains("&lt;i&gt;Gang 1") && !page.contains("<i>") && !page.contains("<script"));
    assert!(page.matches("type=\"radio\"").count() >= 4);
}

#[test]
fn one_crew_can_be_followed() {
    let text = hamlet().text("run village --layer hamlet.toml --for 5d --follow villager_group_2");
    let entries = text.lines().filter(|line| line.starts_with("    ") && line.contains("Crew"));
    assert!(entries.clone().count() > 0 && text.contains("This follows Crew 2"), "{text}");
}

#[test]
fn it_takes_a_cast_and_refuses_a_day_that_cannot_be_kept() {
    let desk = Desk::new().with("people.csv", cast(3, 4));
    let summary = desk.summary("run village --cast people.csv --for 1d");
    assert!(summary["groups"].as_array().unwrap().iter().all(|it| it["proposals"] != 0));
    let desk = desk.with("long.toml", "format = 1\nfacts.work_hours = 30\n");
    desk.assert_refuses(
        "run village --layer long.toml",
        "work_hours is 30, and must be from 1 to 15",
    );
}

#[test]
fn any_scenario_tells_of_moves_roles_and_gossip() {
    const QUAY: &str = r#"
        format = 1
        preset = "society"
        settings = { reply.depth = 0, movement.welcome = 10 }
        characters = { ann = {}, bo = {}, di = {}, ed = {}, thief = {} }
        groups.crew = { members = ["ann", "bo"], moves = { join = "forbid" } }
        groups.band = { members = ["di", "ed"] }
        groups.gang = { members = ["thief"], moves = { join = "forbid" } }
        bonds = [
            { from = "ann", to = "bo", attraction = -70 },
            { from = "ann", to = "di", attraction = 60 },
            { from = "di", to = "ann", attraction = 60 },
        ]
        actions.rob = { means = "discourage", size = 3 }
        script = [
            { at = "1s", who = "thief", did = "rob", to = "bo", witnesses = ["ann", "bo"] },
            { at = "2s", command = { type = "assign_role", who = "di", group = "band", role = "leader" } },
        ]
    "#;
    let text = Desk::new().with("quay.toml", QUAY).text("run quay.toml --for 20m --full");
    for words in [
        "grows unhappy in crew",
        "asks to join band",
        "The vote lets ann into band: di and ed for.",
        "walks out of crew",
        "That is the end of crew.",
        "is made the leader of band",
        "tells di about thief (robbing → bo)",
        "thinks worse of gang",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(!text.contains("leaves crew"), "a move is told once: {text}");
}

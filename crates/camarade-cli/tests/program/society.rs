//! Life in groups shows in `why`.

use super::Desk;

/// Ann cannot stand her crew and has friends next door. A thief is seen by her alone.
const QUAY: &str = r#"
format = 1
preset = "society"
settings = { reply.depth = 0, movement.welcome = 10 }
characters = { ann = {}, bo = {}, cy = {}, di = {}, ed = {}, thief = {} }
groups.crew = { name = "the crew", members = ["ann", "bo", "cy"], moves = { join = "forbid" } }
groups.band = { name = "the band", members = ["di", "ed"], attitudes = { gang = -20 } }
groups.gang = { name = "the gang", members = ["thief"], moves = { join = "forbid" } }
bonds = [
    { from = "ann", to = "bo", attraction = -70 },
    { from = "ann", to = "cy", attraction = -50 },
    { from = "ann", to = "di", attraction = 60 },
    { from = "di", to = "ann", attraction = 60 },
]
actions.rob = { means = "discourage", size = 3 }
script = [{ at = "1s", who = "thief", did = "rob", to = "bo", witnesses = ["ann", "bo", "cy"] }]
"#;

#[test]
fn moves_hearsay_attitudes_and_beliefs_are_explained_in_words_and_add_up() {
    let desk = Desk::new().with("quay.toml", QUAY);
    desk.text("run quay.toml --for 20m --record quay.rec");
    for (question, words) in [
        ("--of ann --about leaving --at 2m", "ann is unhappy in the crew"),
        ("--of ann --about joining --towards-group band", "ann likes its members"),
        ("--of di --about admission", "di votes for letting ann join the band"),
        ("--of ann --about motion_support", "100% support"),
        ("--of di --towards thief", "hears from"),
        ("--of di --towards thief", "thinks ill of thief's group"),
        ("--of di --about credence --towards thief", "loses something in the telling"),
        ("--of bo --about attitude", "attitude to the gang is -"),
        ("--of cy --about belief --whose bo --towards ann", "as cy sees it"),
    ] {
        let line = format!("why quay.rec {question}");
        let text = desk.text(&line).to_lowercase();
        assert!(text.contains(words), "{question}: {text}");
        let answer = &desk.json(&line)[0];
        let deltas = answer["changes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|change| change["delta"].as_f64().unwrap());
        let sum = answer["start"].as_f64().unwrap() + deltas.sum::<f64>();
        assert!((sum - answer["value"].as_f64().unwrap()).abs() < 1e-6, "{answer}");
    }
}

#[test]
fn perfect_circle_plays_on_when_its_members_are_free_to_go() {
    let line = "run --preset society --set start.attraction=-25 --for 30m";
    let events = Desk::new().json(line);
    assert!(events.iter().any(|event| event["type"] == "regrouped"));
    assert!(!Desk::new().text(line).is_empty());
}

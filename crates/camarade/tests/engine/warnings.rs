//! Warnings for rules and lines that can never fire.

use camarade::Scenario;

const PROPS: &str = r#"
    tags = ["brave"]
    characters = { ann = {}, bo = {}, you = { player = true } }
    actions.wave = { stages = { commit = "1s" } }
    bands = { mood = { glum = -0.3, level = 0 }, attraction = { fond = 30 } }
    urges.stress = { max = 10 }
"#;

fn warnings(text: &str) -> Vec<String> {
    let scenario: Scenario = toml::from_str(&format!("{PROPS}\n{text}")).unwrap();
    scenario.warnings().unwrap().iter().map(|problem| problem.path[2..].join(".")).collect()
}

fn of_rule(fields: &str) -> Vec<String> {
    warnings(&format!("rules.r = {{ does = 'wave', {fields} }}"))
}

#[test]
fn a_rule_that_cannot_fire_is_blamed_on_the_field_at_fault() {
    for (fields, field) in [
        ("on = 'start', chance = 0", "chance"),
        ("on = 'start', weight = 0", "weight"),
        ("on = 'start', who = ['you']", "who"),
        ("on = 'whim', to = 'other'", "to"),
        ("on = 'feels', times = 'fear(target)'", "times"),
        ("on = 'free', when = ['attraction(other) > 0']", "when.0"),
        ("on = 'sees_intend', about = 'wave'", "on"),
        ("on = 'band', about = 'level'", "about"),
    ] {
        assert_eq!(of_rule(fields), [field], "{fields}");
    }
    for fields in [
        "on = 'start', who = ['you', 'bo']",
        "on = 'sees_commit', about = 'wave', to = 'target'",
        "on = 'band', about = 'glum'",
        "on = 'whim', when = ['not other']",
    ] {
        assert_eq!(of_rule(fields), [""; 0], "{fields}");
    }
}

#[test]
fn comparisons_are_held_against_ranges_and_each_other() {
    let of = |when| of_rule(&format!("on = 'sees_success', when = {when:?}"));
    for flawed in [
        ["mood > 0", "fear > 50"],
        ["mood > 0", "fear < 50"],
        ["mood > 0", "openness > 100"],
        ["mood > 0", "urge.stress >= 11"],
        ["mood > 0", "tag.brave == 0.5"],
        ["mood > 0", "band.mood == fond"],
        ["mood > 0.5", "mood <= 0.5"],
        ["tag.brave", "not tag.brave"],
        ["feeling == fear", "feeling == anger"],
        ["other == ann", "other == bo"],
        ["other == self", "self != other"],
    ] {
        assert_eq!(of(flawed), ["when.1"], "{flawed:?}");
    }
    for sound in [
        ["mood >= 0.5", "mood <= 0.5"],
        ["mood > 0.5", "mood(other) < 0"],
        ["openness >= 100", "fear > 0"],
        ["doing != wave", "doing"],
        ["feeling != fear", "feeling"],
        ["band.mood == level", "band.attraction(other) == nothing"],
    ] {
        assert_eq!(of(sound), [""; 0], "{sound:?}");
    }
}

#[test]
fn a_misspelt_slot_is_told_from_the_games_own() {
    let of = |text| {
        warnings(&format!("lines.l = {{ on = 'success', who = ['you'], texts.a = '{text}' }}"))
    };
    for text in ["{ohter}", "{Other}", "{ target }", "{targt}", "{self}"] {
        assert_eq!(of(text), ["texts.a"], "{text}");
    }
    assert_eq!(of("{other} {step} {gem} {seed} {top} {mother} {} {"), [""; 0]);
    assert_eq!(warnings("lines.l = { on = 'anything', text = 'Hi' }"), ["on"]);
}

//! The limits on a scenario's keys, texts and lists.

use camarade::{Scenario, limits};

fn mistakes(text: &str) -> Vec<String> {
    let scenario: Scenario = toml::from_str(text).unwrap();
    scenario.check().into_iter().map(|problem| problem.message).collect()
}

fn each(count: usize, pattern: &str) -> String {
    (0..count).map(|number| pattern.replace('@', &number.to_string())).collect()
}

#[test]
fn every_kind_of_key_has_one_byte_or_more_and_not_too_many() {
    for pattern in [
        "actions.'@' = {}",
        "actions.a.skill = '@'",
        "axes.'@' = {}",
        "bands.mood.'@' = 0.5",
        "cues = ['@']",
        "facts.'@' = 1",
        "lines.'@' = { on = 'start', text = 'Hi' }",
        "lines.a = { on = 'start', texts.'@' = 'Hi' }",
        "modifiers.'@'.gauge = 'mood'",
        "tags = ['@']",
        "urges.'@' = {}",
    ] {
        let with = |bytes| mistakes(&pattern.replace('@', &"k".repeat(bytes)));
        assert_eq!(with(limits::NAME_BYTES), [""; 0], "{pattern}");
        for found in [with(0), with(limits::NAME_BYTES + 1)] {
            assert!(found.concat().contains("1 to 1024 bytes"), "{pattern}: {found:?}");
        }
    }
}

#[test]
fn texts_and_lists_are_sound_at_their_limits_and_refused_past_them() {
    type Text = fn(usize) -> String;
    let cases: [(usize, Text); _] = [
        (limits::TEXT_BYTES, |n| {
            format!("lines.a = {{ on = 'start', text = '{}' }}", "a".repeat(n))
        }),
        (limits::SKILLS, |n| each(n, "characters.a.skills.s@ = 1\n")),
        (limits::MODIFIERS, |n| each(n, "modifiers.m@.gauge = 'mood'\n")),
        (limits::COMPARISONS, |n| {
            format!(
                "lines.a = {{ on = 'start', text = 'Hi', when = [{}] }}",
                each(n, "'mood > 0',")
            )
        }),
    ];
    for (most, text) in cases {
        assert_eq!(mistakes(&text(most)), [""; 0]);
        let [refusal] = mistakes(&text(most + 1)).try_into().unwrap();
        assert!(refusal.contains(&format!("at most {most} ")), "{refusal}");
    }
}

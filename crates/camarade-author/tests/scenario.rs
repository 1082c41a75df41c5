//! Scenario files as authors write and save them.

use camarade::Random;
use camarade_author::scenario::{self, MAX_FILE_BYTES, MAX_MISTAKES};

const CAMP: &str = r#"format = 1
about = """
Two travellers,
one tent."""

[settings]
bond.step = 4

[characters."zoë"]
personality = { openness = 70 }

[characters.ivo]

[groups.camp]
members = ["zoë", "ivo"]

[[bonds]]
from = "ivo"
to = "zoë"

[actions.cook]
means = "encourage"

[[script]]
at = "1s"
command = { type = "cancel", who = "ivo" }
"#;

fn mistakes(text: &str) -> Vec<String> {
    let error = scenario::read("camp.toml", text).unwrap_err();
    let mistakes = error.mistakes().iter();
    mistakes.map(|it| format!("{}:{}: {}", it.line(), it.column(), it.in_one_line())).collect()
}

#[test]
fn encoding_and_line_ends_make_no_difference() {
    let clean = scenario::read("camp.toml", CAMP).unwrap();
    assert_eq!(clean.characters["zoë"].personality.openness, Some(70.0));
    let windows = format!("\u{feff}{}", CAMP.replace('\n', "\r\n"));
    assert_eq!(scenario::read("camp.toml", &windows).unwrap(), clean);
    let saved: [Vec<u8>; 5] = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        CAMP.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CAMP.chars().map(|c| c as u8).collect(),
        CAMP.replacen('ë', "e\u{308}", 1).into(),
        windows.into(),
    ];
    for bytes in saved {
        assert_eq!(scenario::read_bytes("camp.toml", &bytes).unwrap(), clean);
    }
}

#[test]
fn each_slip_is_one_mistake_at_its_place() {
    for (sound, slip, expected) in [
        ("format = 1", "", "1:1: the format is not given"),
        ("format = 1", "format = 2\nnovelty = 1", "1:10: this is format 2, from a newer release"),
        ("[characters.", "[charcters.", r#"9:2: there is no key "charcters" here; did you mean"#),
        ("[characters.", "[people.", r#"9:2: there is no key "people" here; the keys are"#),
        ("bond.step", "bond.stepp", r#"7:6: there is no setting "bond.stepp""#),
        ("bond.step = 4", r#""bond.step" = -4"#, "7:15: bond.step"),
        ("= 70", "= 170", "10:28: openness is 170"),
        ("= 70", r#"= "70""#, "10:28: this must be a number, without quotes"),
        ("= 70", "= 70,5", "10:33: this is not TOML; write a decimal with a point"),
        ("{ openness = 70 }", "[70, 20]", "10:15: this must be a table that names each value"),
        ("[characters.ivo]", "[[characters.ivo]]", "12:1: this is a table, not a list"),
        (r#""ivo"]"#, r#""iwo"]"#, r#"15:19: there is no character "iwo"; did you mean "ivo"?"#),
        (r#""ivo"]"#, r#""ivo""#, "17:1: this is not TOML"),
        ("[[bonds]]", "[bonds]", "17:1: there can be several of these; write [[bonds]]"),
        (r#"from = "ivo""#, "from = 1", "18:8: this must be text in quotes"),
        (r#"from = "ivo""#, "", "17:1: this needs `from`"),
        ("encourage", "encorage", r#"22:9: there is no choice "encorage" here; did you mean"#),
        (r#""1s""#, "1s", "25:6: this needs quotes"),
        (r#""1s""#, "“1s”", "25:6: this is not TOML; type straight quotes"),
        ("who =", "woh =", r#"26:30: there is no key "woh" here; did you mean "who"?"#),
    ] {
        let found = mistakes(&CAMP.replace(sound, slip));
        assert!(found.len() == 1 && found[0].starts_with(expected), "{slip}: {found:?}");
    }
}

#[test]
fn mistakes_of_key_kind_and_meaning_come_together_in_order() {
    let text = CAMP.replace("about", "abuot").replace("70", "true").replace("\"ivo\"]", "\"x\"]");
    let found = mistakes(&text);
    let lines: Vec<_> = found.iter().map(|it| it.split(':').next().unwrap()).collect();
    assert_eq!(lines, ["2", "10", "15"]);
}

#[test]
fn the_caret_lines_up_and_nothing_controls_the_terminal() {
    let text = "format = 1\n[characters]\n\t\"李\u{202e}\" = { nmae = \"x\" }\n";
    assert_eq!(
        scenario::read("a\x1b.toml", text).unwrap_err().to_string(),
        "error: there is no key \"nmae\" here
 --> a.toml:3:11
  |
3 |  \"李\" = { nmae = \"x\" }
  |           ^^^^
  = help: did you mean \"name\"?"
    );
}

#[test]
fn what_passes_a_limit_is_refused_briefly() {
    let dots = "a.".repeat(30);
    for (text, expected) in [
        (" ".repeat(MAX_FILE_BYTES + 1), "over the limit of 8 MiB"),
        (format!("a = {}", "[".repeat(10_000)), "nests deeper"),
        (format!("a = {}1{}", format!("{{{dots}a = ").repeat(30), "}".repeat(30)), "nests deeper"),
    ] {
        let message = scenario::read("big.toml", &text).unwrap_err().to_string();
        assert!(message.contains(expected) && message.len() < 500, "{message}");
    }
    let error = scenario::read("big.toml", &"what\n".repeat(MAX_MISTAKES + 7)).unwrap_err();
    assert_eq!(error.mistakes().len(), MAX_MISTAKES);
    assert!(error.to_string().ends_with("200 mistakes so far; there may be more."));
}

#[test]
fn a_damaged_file_is_read_or_explained() {
    let mut random = Random::new(1);
    for _ in 0..1_000 {
        let mut bytes = CAMP.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let [from, to] = [(); 2].map(|()| random.below(bytes.len() as u32) as usize);
            bytes[to] = if random.chance(0.8) { bytes[from] } else { random.bits() as u8 };
        }
        match scenario::read_bytes("camp.toml", &bytes) {
            Ok(scenario) => assert_eq!(scenario.check(), []),
            Err(error) => {
                assert!(!error.mistakes().is_empty());
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
}

#[test]
fn broken_toml_hides_only_its_own_statement() {
    let text =
        CAMP.replace("about", "abuot").replace("= 70", "= 70,5").replace("\"ivo\"]", "\"ivo\"");
    let found = mistakes(&text.replace("encourage", "encorage").replace("to = \"zoë", "to = \"zo"));
    let lines: Vec<_> = found.iter().map(|it| it.split(':').next().unwrap()).collect();
    assert_eq!(lines, ["2", "10", "17", "19", "22"], "{found:#?}");
}

#[test]
fn a_large_file_shows_each_of_its_mistakes() {
    let line = |n: usize| match n % 100 {
        0 => format!("[lines.l{n}]\non = 'start'\ntxet = 'Hello'\n"),
        50 => format!("[lines.l{n}]\non = 'strat'\ntext = 'Hello'\n"),
        _ => format!("[lines.l{n}]\non = 'start'\ntext = '{}'\n", "Hello. ".repeat(20)),
    };
    assert_eq!(
        mistakes(&format!("format = 1\n{}", String::from_iter((0..5_000).map(line)))).len(),
        100
    );
}

#[test]
fn a_slip_comes_with_its_place_in_an_editor_and_its_replacement() {
    let text = "format = 1\r\n# 😀 e\u{301}\r\nlines.a = { on = 'start', text = '😀', when = ['moood > 0'] }";
    let error = scenario::read("camp.toml", text).unwrap_err();
    let [slip] = error.mistakes() else { panic!("{error}") };
    let units = Vec::from_iter(text.replace('\r', "").encode_utf16());
    let blamed = &units[slip.start().offset as usize..slip.end().offset as usize];
    assert_eq!((&*String::from_utf16_lossy(blamed), slip.replacement()), ("moood", Some("mood")));
    assert_eq!((slip.end().line, slip.end().column - slip.column()), (3, 5));
}

use unicode_width::UnicodeWidthStr;

use crate::{Desk, SCENE, cast};

fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in turn:\n{text}")).1;
    }
}

#[test]
fn the_default_run_is_a_story_of_readable_length() {
    let desk = Desk::new();
    let text = desk.text("run");
    assert!((120..=200).contains(&text.lines().count()), "{text}");
    assert!(text.lines().all(|line| line.width() <= 100) && !text.contains('\x1b'));
    let parts =
        ["The cast", "Ana", "proposes", "“", "left out", "Portal 4 opens", "Turning points"];
    assert_in_order(&text, &parts);
    assert!((1..4).all(|portal| text.contains(&format!("Portal {portal} opens"))));

    let full = desk.text("run --full");
    let proposals = &desk.summary("run")["groups"][0]["proposals"];
    assert_eq!(full.matches('▸').count(), *proposals);
    let story = text.lines().filter(|line| line.starts_with("  "));
    assert_in_order(&full, &story.collect::<Vec<_>>());
}

#[test]
fn long_runs_and_large_casts_stay_short() {
    let desk = Desk::new().with("many.csv", cast(30, 3)).with("crowd.csv", cast(1, 30));
    for line in ["run --for 90m", "run --cast crowd.csv --for 4m", "run --cast many.csv --for 3m"] {
        let text = desk.text(line);
        assert!(text.lines().count() < 240, "{text}");
    }
    let text = desk.text("run --cast many.csv --for 20s --follow 17");
    assert_in_order(&text, &["Of 30 groups, this follows 17", "Group 17 at", "and 18 others"]);
    assert!(desk.text("run --cast many.csv --for 20s --full").contains("[29]"));
}

#[test]
fn a_scene_without_lines_is_narrated() {
    let text = Desk::new().with("scene.toml", SCENE).text("run scene.toml");
    let parts = [
        "ida  outgoing and blunt",
        "you start to lend a blanket → jon",
        "you decide not to lend a blanket",
        "0:03.8  + you lend a blanket → jon",
        "jon warms to you",
        "jon leaves camp",
    ];
    assert_in_order(&text, &parts);
}

#[test]
fn the_example_task_gets_done() {
    let desk = Desk::new();
    for seed in 1..=3 {
        let text = desk.text(&format!("run BARN --full --seed {seed}"));
        assert_in_order(&text, &["proposes", "hangs the doors", "The task is done", "1 task done"]);
    }
    assert!(desk.text("run BARN --quiet").starts_with("How it stands"));
}

#[test]
fn turning_points_are_found_in_the_events() {
    let mut scene = "format = 1\n[characters.a]\nplayer = true\n[characters.b]\nplayer = true\n\
        [groups.g]\nmembers = ['a', 'b']\n[[bonds]]\nfrom = 'b'\nto = 'a'\nattraction = 25\n\
        [actions.insult]\nmeans = 'discourage'\nsize = 8\n"
        .to_owned();
    for turn in 0..16 {
        let (who, to) = if turn % 4 == 3 { ("b", "a") } else { ("a", "b") };
        scene += &format!(
            "[[script]]\nat = '{}s'\nwho = '{who}'\ndid = 'insult'\nto = '{to}'\n",
            5 + 7 * turn
        );
    }
    let text = Desk::new().with("row.toml", scene).text("run row.toml");
    assert_in_order(
        &text,
        &["Turning points", "0:05  a and b quarrel: 16 harsh words", "b turns against a"],
    );
}

#[test]
fn users_text_cannot_control_the_terminal_and_wide_names_align() {
    let scene = SCENE
        .replace("format = 1", "format = 1\ntitle = \"a\\u001b[2Jb\\u202e\"")
        .replace("[characters.jon]", "[characters.jon]\nname = \"李娜娜\"")
        .replace("means =", "label = \"lend\\u0007 it\\u009b\"\nmeans =");
    let text = Desk::new().with("scene.toml", scene).text("run scene.toml");
    assert!(text.chars().all(|c| c == '\n' || !c.is_control() && c != '\u{202e}'), "{text:?}");
    assert_in_order(
        &text,
        &["  ida     outgoing", "  李娜娜  middling", "you    lend it", "李娜娜 warms"],
    );
}

#[test]
fn a_few_answers_stand_for_a_crowd() {
    let desk = Desk::new().with("crowd.csv", crate::cast(1, 30));
    let text = desk.text("run --cast crowd.csv --for 1m");
    let (opening, _) = text.split_once("From here on").unwrap();
    assert!(opening.matches('▸').count() >= 3, "{opening}");
    for vote in opening.split('▸') {
        let answers = [" agrees", " objects", " joins in"].map(|verb| vote.matches(verb).count());
        assert!(answers.iter().sum::<usize>() <= 4, "{vote}");
    }
}

#[test]
fn a_line_that_is_cut_off_and_a_skip_of_time_are_told() {
    let scene = r#"
        format = 1
        cues = ["muse", "alarm"]
        characters = { Ida = {}, Jon = {} }
        groups.camp.members = ["Ida", "Jon"]
        lines.muse = { on = "muse", text = "When I was a girl, all this was fields." }
        lines.alarm = { on = "alarm", text = "Wolves!", priority = 1 }
        script = [
            { at = "0s", who = "Ida", cues = "muse" },
            { at = "1s", who = "Jon", cues = "alarm" },
            { at = "5s", command = { type = "skip", time = "3d" } },
        ]
    "#;
    let story = Desk::new().with("scene.toml", scene).text("run scene.toml");
    assert!(
        story.contains("is cut off by Jon") && story.contains("Time passes: 3 days."),
        "{story}"
    );
}

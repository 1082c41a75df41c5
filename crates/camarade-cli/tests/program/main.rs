//! The program, driven from outside as a user or a script would.

mod assertions;
mod batch;
mod check;
mod coach;
mod smile_game;
mod study;

mod conversations;
mod feelings;
mod files;
mod json;
mod manual;
mod messages;
mod new;
mod pipe;
mod play;
mod protocol;
mod recordings;
mod report;
mod saves;
mod scenario_schema;
mod serve;
mod ships_crew;
mod society;
mod stored;
mod strings;
mod transcript;
mod village;
mod watch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

const BARN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/barn-raising.toml");

/// A player starts a kindness twice: she backs out of the first, and is too late to stop the second.
const SCENE: &str = r#"
format = 1
[characters.ida]
personality = { extraversion = 75, agreeableness = 25 }
[characters.jon]
[characters.you]
player = true
[groups.camp]
members = ["ida", "jon", "you"]
[[bonds]]
from = "ida"
to = "jon"
attraction = 35
[actions.lend_a_blanket]
means = "encourage"
stages = { intend = "500ms", commit = "300ms", recover = "200ms", settle = "400ms" }
[[script]]
at = "1s"
who = "you"
does = "lend_a_blanket"
to = "jon"
[[script]]
at = "1.2s"
who = "you"
cancels = true
[[script]]
at = "3s"
who = "you"
does = "lend_a_blanket"
to = "jon"
[[script]]
at = "3.6s"
who = "you"
cancels = true
[[script]]
at = "4.9s"
who = "jon"
leaves = "camp"
"#;

/// A generated file is as it would be generated now.
fn assert_current(path: &str, generated: &str) {
    if std::env::var_os("CAMARADE_BLESS").is_some() {
        fs::write(path, generated).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == generated;
    assert!(is_current, "{path} has drifted; run this test again with CAMARADE_BLESS=1");
}

/// An empty directory to run the program in.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces, and `BARN` in it stands for the example.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_camarade"));
        let words = line.split(' ').map(|word| if word == "BARN" { BARN } else { word });
        command.args(words).current_dir(self.0.path());
        command
    }

    /// The standard output and error of a run that ends with this status.
    fn ending(&self, line: &str, expected: i32) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(expected), "{line}: {stderr}");
        (stdout, stderr)
    }

    fn text(&self, line: &str) -> String {
        self.ending(line, 0).0
    }

    fn json(&self, line: &str) -> Vec<Value> {
        let text = self.text(&format!("{line} --json"));
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn summary(&self, line: &str) -> Value {
        let [summary] = self.json(&format!("{line} --quiet")).try_into().unwrap();
        summary
    }

    fn assert_refuses(&self, line: &str, cause: &str) {
        let (stdout, stderr) = self.ending(line, 2);
        assert!(stdout.is_empty() && stderr.contains(cause), "{line}: {stdout}{stderr}");
    }
}

/// A table of varied characters, who have the same names in every group.
fn cast(groups: u32, members: u32) -> String {
    let row = |number: u32| {
        let traits = [17, 29, 43, 59, 71].map(|stride| ((number + 3) * stride % 101).to_string());
        format!("{},P{},{}\n", number / members, number % members, traits.join(","))
    };
    format!("group,name,o,c,e,a,n\n{}", String::from_iter((0..groups * members).map(row)))
}

#[test]
fn the_settings_page_is_up_to_date() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/settings.md");
    assert!(
        fs::read_to_string(page).unwrap() == Desk::new().text("settings --markdown"),
        "run: cargo run -q -- settings --markdown > docs/settings.md"
    );
}

#[test]
fn settings_shows_what_a_preset_changes() {
    let desk = Desk::new();
    assert!(
        desk.text("settings --preset c3").contains("start.attraction = -60   (the default is 0)")
    );
    let listed = &desk.json("settings")[0];
    assert_eq!(listed["settings"].as_array().unwrap().len(), camarade::Setting::defaults().len());
    assert_eq!(listed["presets"].as_array().unwrap().len(), camarade::Preset::ALL.len());
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let desk = Desk::new().with("team.csv", cast(1, 3)).with("junk.save", "junk");
    for (line, cause) in [
        ("run --step 0", "the shortest step is 1ms"),
        ("run --for 10", "a number and a unit"),
        ("run --for -5m", "a number and a unit"),
        ("run --for 366d", "the longest run is 365d"),
        ("run --seed -1", "whole number"),
        ("run --scale 1..5", "--cast"),
        ("run --set model.group", "KEY=VALUE"),
        ("run --set model.grup=classic", "did you mean \"model.group\""),
        ("run --preset sdg9", "there is no preset"),
        ("run --follow nobody", "there is no group \"nobody\""),
        ("run perfect-square", "perfect-circle"),
        ("run missing.toml", "cannot read missing.toml"),
        ("run team.csv", "--cast team.csv"),
        ("run --resume junk.save", "junk.save: this is not a Camarade save"),
        ("run --resume junk.save --seed 1", "--seed cannot go with --resume"),
        ("run --resume junk.save --cast team.csv", "--cast cannot go with --resume"),
        ("run --resume junk.save --preset c1", "--preset cannot go with --resume"),
    ] {
        desk.assert_refuses(line, cause);
    }
}

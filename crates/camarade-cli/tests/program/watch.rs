//! `run --watch`. Each step waits for the program to say that it is watching, never for a time.

use std::fs;
use std::io::{BufRead, BufReader, PipeReader};
use std::process::Child;

use super::Desk;

pub struct Watching {
    child: Child,
    output: BufReader<PipeReader>,
}

impl Watching {
    pub fn start(desk: &Desk, line: &str) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = desk.command(line).stdout(writer.try_clone().unwrap()).stderr(writer).spawn();
        Self { child: child.unwrap(), output: BufReader::new(reader) }
    }

    /// All that the next run prints.
    pub fn next_run(&mut self) -> String {
        let mut printed = String::new();
        while !printed.ends_with("Ctrl-C stops.\n") {
            assert!(self.output.read_line(&mut printed).unwrap() > 0, "it ended: {printed}");
        }
        printed
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// As many editors do it.
pub fn save_by_renaming(desk: &Desk, name: &str, contents: &str) {
    fs::write(desk.path("draft"), contents).unwrap();
    fs::rename(desk.path("draft"), desk.path(name)).unwrap();
}

#[test]
fn it_outlives_mistakes_and_follows_the_files_that_the_scenario_names() {
    let desk = Desk::new().with("camp.toml", "format = 1\ntitle = 'First'");
    let mut watching = Watching::start(&desk, "run camp.toml --watch");
    assert!(watching.next_run().contains("First"));
    for (file, contents, shown) in [
        ("camp.toml", "format = 1\ntitel = 'Second'", "did you mean \"title\""),
        ("camp.toml", "format = 1\nbuilds_on = ['base.toml']", "error"),
        ("base.toml", "format = 1\ntitle = 'Third'", "Third"),
        ("base.toml", "format = 1\ntitle = 'Fifth'", "Fifth"),
    ] {
        save_by_renaming(&desk, file, contents);
        let run = watching.next_run();
        assert!(run.starts_with(&format!("changed: {file}")) && run.contains(shown), "{run}");
    }
}

#[cfg(unix)]
#[test]
fn it_follows_the_cast_and_ends_cleanly_on_ctrl_c() {
    let desk = Desk::new().with("team.csv", super::cast(1, 4));
    let mut watching = Watching::start(&desk, "run --cast team.csv --for 1s --watch");
    watching.next_run();
    save_by_renaming(&desk, "team.csv", &super::cast(1, 4).replace("P2", "Zelda"));
    assert!(watching.next_run().contains("Zelda"));
    let interrupt = format!("kill -INT {}", watching.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(watching.child.wait().unwrap().success());
}

#[test]
fn a_bundled_scenario_has_nothing_to_watch() {
    Desk::new().assert_refuses("run duel --watch", "no file to watch");
}

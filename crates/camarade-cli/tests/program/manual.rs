//! The manual's examples, run as a reader would run them.

use std::fs;
use std::path::{Path, PathBuf};

use super::Desk;
use super::watch::{Watching, save_by_renaming};

const CREW: &str = "name,o,c,e,a,n\nMary-Ann,4,2,5,3,1\nBo,2,4,1,5,3";

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

/// Each page's path and text, and the README's.
fn pages() -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(docs()).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    let read = |path| (fs::read_to_string(&path).unwrap(), path);
    paths.chain([docs().join("../README.md")]).map(read).map(|(text, path)| (path, text)).collect()
}

/// Each fenced block's language and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// A block marked `toml` is a scenario, or an addition to its page's first. `toml over-NAME` is a
/// layer for that bundled scenario, and `toml ignore` is not a scenario. A `yarn` block names its file
/// in a comment on its first line.
#[test]
fn every_scenario_in_the_manual_runs_and_its_assertions_hold() {
    let mut faults = Vec::new();
    for (path, page) in pages().iter().filter(|(path, _)| !path.ends_with("tutorial.md")) {
        let desk = Desk::new().with("crew.csv", CREW);
        for (_, text) in blocks(page).filter(|(kind, _)| *kind == "yarn") {
            let name = text.lines().next().and_then(|line| line.strip_prefix("// "));
            name.inspect(|name| fs::write(desk.path(name), text).unwrap());
        }
        let whole = |text: &str| match text.contains("format = 1") {
            true => text.to_owned(),
            false => format!("format = 1\n{text}"),
        };
        let scenarios = blocks(page).filter(|(kind, _)| kind.starts_with("toml"));
        for (number, (kind, text)) in
            scenarios.filter(|(kind, _)| *kind != "toml ignore").enumerate()
        {
            fs::write(
                desk.path(if number == 0 { "first.toml" } else { "later.toml" }),
                whole(text),
            )
            .unwrap();
            let own = if number == 0 { "first.toml" } else { "later.toml" };
            let run = |what: &str| desk.command(&format!("run {what} --quiet")).output().unwrap();
            let mut ran = match kind.strip_prefix("toml over-") {
                Some(bundled) => run(&format!("{bundled} --layer {own}")),
                None => run(own),
            };
            if ran.status.code() == Some(2) && number > 0 {
                ran = run("first.toml --layer later.toml");
            }
            if !ran.status.success() {
                faults.push(format!(
                    "{}:\n{}",
                    path.display(),
                    String::from_utf8_lossy(&ran.stderr)
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    let anchor = |line: &str| {
        let heading = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        Some(
            heading
                .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "")
                .replace(' ', "-"),
        )
    };
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let prose = String::from_iter(page.split("```").step_by(2));
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let has_section = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .filter_map(anchor)
                    .any(|one| one == section)
            };
            if !target.exists() || !section.is_empty() && !has_section() {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn squeezed(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn assert_shows(printed: &str, text: &str) {
    for line in text.lines() {
        assert!(squeezed(printed).contains(&squeezed(line)), "{line}\n{printed}");
    }
}

/// One side of a `diff` block: `-` for before, `+` for after.
fn side(diff: &str, mark: char) -> String {
    Vec::from_iter(diff.lines().filter_map(|line| line.strip_prefix([mark, ' ']))).join("\n")
}

/// Its first half is run. Its second changes the engine, so that is only checked to still fit.
#[test]
fn the_tutorial_on_equations_goes_as_it_is_told() {
    let page = fs::read_to_string(docs().join("equations-tutorial.md")).unwrap();
    let (as_data, in_rust) = page.split_once("\n## A new variant").unwrap();
    let (desk, mut printed) = (Desk::new(), String::new());
    for (kind, text) in blocks(as_data) {
        match (kind, text.strip_prefix("camarade ")) {
            ("sh", Some(line)) => printed = desk.text(&squeezed(&line.replace(['\\', '"'], ""))),
            ("text", _) => assert_shows(&printed, text),
            _ => {}
        }
    }
    assert!(!printed.is_empty());
    for (_, text) in blocks(in_rust).filter(|(kind, _)| *kind == "diff") {
        let (file, diff) = text.strip_prefix("# ").unwrap().split_once('\n').unwrap();
        let source = fs::read_to_string(docs().join("..").join(file)).unwrap();
        assert_eq!(source.matches(&side(diff, '-')).count(), 1, "{text}");
    }
}

/// `sh` blocks are run, `toml` blocks are added to the scenario and `diff` blocks change it. Each
/// line of a `text` block must be in what was last printed.
#[test]
fn the_tutorial_goes_as_it_is_told() {
    let (desk, page) = (Desk::new(), fs::read_to_string(docs().join("tutorial.md")).unwrap());
    let (mut watching, mut printed) = (None, String::new());
    for (kind, text) in blocks(&page) {
        let edited = match kind {
            "sh" => {
                for line in text.lines().filter_map(|line| line.strip_prefix("camarade ")) {
                    printed = match line.contains("--watch") {
                        true => watching.insert(Watching::start(&desk, line)).next_run(),
                        false => desk.text(line),
                    };
                }
                continue;
            }
            "text" => {
                assert_shows(&printed, text);
                continue;
            }
            "toml" => format!("{}\n{text}\n", desk.read("ford/scenario.toml")),
            _ => {
                let scenario = desk.read("ford/scenario.toml");
                assert!(scenario.matches(&side(text, '-')).count() == 1, "{text}");
                scenario.replace(&side(text, '-'), &side(text, '+'))
            }
        };
        save_by_renaming(&desk, "ford/scenario.toml", &edited);
        printed = watching.as_mut().unwrap().next_run();
    }
    assert!(!printed.contains("error") && !printed.contains("warning"), "{printed}");
}

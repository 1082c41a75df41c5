//! Holds each language's public API to its snapshot in `api`.
//!
//! A snapshot is a sorted list of lines, shaped so that a change which callers cannot notice only
//! adds lines. A line that goes is therefore a break.

mod rust;
mod schema;
mod sources;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::cmd;

use crate::workspace::{PYTHON, Workspace};

const MOST_SHOWN: usize = 30;

type Lines = BTreeSet<String>;

#[derive(clap::Args)]
pub struct Options {
    /// By default, all
    surfaces: Vec<Surface>,
    /// Add what is new to the snapshots. It never takes a line out
    #[arg(long)]
    add: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Surface {
    Rust,
    Bevy,
    C,
    Csharp,
    Godot,
    Python,
    Typescript,
    Protocol,
    Scenario,
    Program,
}

pub fn check(workspace: &Workspace, options: &Options) -> Result<()> {
    let chosen = match &options.surfaces[..] {
        [] => Surface::value_variants(),
        chosen => chosen,
    };
    let mut faults = Vec::new();
    for surface in chosen {
        for (name, lines) in list(workspace, *surface)? {
            ensure!(!lines.is_empty(), "nothing was found in the API of {name}");
            let file = format!("api/{name}.txt");
            let text = workspace.sh.read_file(&file).unwrap_or_default();
            let pinned = Lines::from_iter(text.lines().map(String::from));
            if options.add {
                let all = pinned.union(&lines).map(|line| format!("{line}\n"));
                workspace.sh.write_file(&file, String::from_iter(all))?;
            }
            println!("{file}: {} lines", lines.len());
            faults.extend(fault(&file, &pinned, &lines, options.add));
        }
    }
    ensure!(
        faults.is_empty(),
        "the API has changed; see docs/compatibility.md\n\n{}",
        faults.join("\n\n")
    );
    Ok(())
}

fn list(workspace: &Workspace, surface: Surface) -> Result<Vec<(&'static str, Lines)>> {
    let sh = &workspace.sh;
    let printed = |lister: xshell::Cmd<'_>| -> Result<Lines> {
        Ok(lister.read()?.lines().map(String::from).collect())
    };
    Ok(vec![match surface {
        Surface::Rust => return rust::crates(workspace),
        Surface::Bevy => return rust::bevy(workspace),
        Surface::C => ("c", sources::c(&sh.read_file("bindings/c/include/camarade.h")?)),
        Surface::Csharp => ("csharp", sources::csharp(sh)?),
        Surface::Godot => ("godot", sources::godot(sh)?),
        Surface::Python => ("python", printed(cmd!(sh, "{PYTHON} -B .ci/checks/python_api.py"))?),
        Surface::Typescript => {
            ("typescript", printed(cmd!(sh, "node bindings/wasm/scripts/api.js"))?)
        }
        Surface::Protocol => ("protocol", schema::protocol(sh)?),
        Surface::Scenario => ("scenario", schema::scenario(sh)?),
        Surface::Program => ("program", sources::program(&sh.read_file("docs/commands.md")?)),
    }])
}

fn fault(file: &str, pinned: &Lines, now: &Lines, allows_new: bool) -> Option<String> {
    let marked = |mark: char, these: &Lines, others: &Lines| {
        let lines = these.difference(others).take(MOST_SHOWN);
        String::from_iter(lines.map(|line| format!("\n{mark} {line}")))
    };
    let (gone, new) = (marked('-', pinned, now), marked('+', now, pinned));
    if !gone.is_empty() {
        Some(format!("{file} has lost lines, which breaks programs that use them:{gone}{new}"))
    } else if !new.is_empty() && !allows_new {
        Some(format!("{file} lacks lines. To keep them for good, run this again with --add:{new}"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_line_must_be_added_and_a_lost_one_always_fails() {
        let lines = |text: &str| Lines::from_iter(text.split(' ').map(String::from));
        let verdict = |now, allows_new| fault("f", &lines("a b"), &lines(now), allows_new);
        assert_eq!([verdict("a b", false), verdict("a b c", true)], [None, None]);
        assert!(verdict("a b c", false).unwrap().ends_with("--add:\n+ c"));
        assert!(verdict("a c", true).unwrap().ends_with("use them:\n- b\n+ c"));
    }
}

//! `camarade check` on Yarn: a file on its own, or the warnings of a scenario's.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use camarade::Scenario;
use camarade_author::cast::Severity;
use camarade_author::scenario::Diagnostic;
use camarade_yarn::{Error, Mistake, Script, Vocabulary};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::terminal::{self, clean, hang};
use crate::words::{count, list};

const MOST_WARNINGS: usize = 20;
const MOST_DIAGNOSED: usize = 100;

#[derive(Serialize)]
struct Understood<'a> {
    nodes: Vec<&'a str>,
    speakers: Vec<&'a str>,
    commands: Vec<&'a str>,
    lines: usize,
    options: usize,
    diagnostics: Vec<Diagnostic>,
}

/// The Yarn that a mistake names as its file.
pub fn source_in<'a>(scenario: &'a Scenario, file: &str) -> &'a str {
    let mut all = scenario.conversations.iter();
    let named = all.find(|(key, def)| {
        def.file.as_deref() == Some(file) || file == format!("conversations.{key}.source")
    });
    named.and_then(|(_, def)| def.source.as_deref()).unwrap_or_default()
}

fn diagnose<'a>(
    mistakes: &[Mistake],
    severity: Severity,
    source: impl Fn(&str) -> &'a str,
) -> Vec<Diagnostic> {
    let one = |it: &Mistake| {
        Diagnostic::on_line(severity, &it.file, source(&it.file), it.line, &it.message)
    };
    mistakes.iter().take(MOST_DIAGNOSED).map(one).collect()
}

/// Shows the script's warnings, and gives them for JSON.
pub fn warn<'a>(script: &Script, source: impl Fn(&str) -> &'a str) -> Vec<Diagnostic> {
    let warnings = script.warnings();
    warnings
        .iter()
        .take(MOST_WARNINGS)
        .for_each(|one| terminal::tell("warning", format!("{one}\n\n")));
    if warnings.len() > MOST_WARNINGS {
        terminal::tell("warning", format!("and {} more", warnings.len() - MOST_WARNINGS));
    }
    diagnose(warnings, Severity::Warning, source)
}

pub fn refuse<'a>(error: &Error, source: impl Fn(&str) -> &'a str, json: bool) -> Outcome {
    let mistakes = if let Error::Unsound(mistakes) = error { &mistakes[..] } else { &[] };
    super::refuse(error, &diagnose(mistakes, Severity::Error, source), json)
}

pub fn run(file: &Path, bytes: &[u8], json: bool) -> Outcome {
    let name = file.display().to_string();
    let source = std::str::from_utf8(bytes)
        .map_err(|_| Failure::input(format!("{name} is not in UTF-8. Save it again as UTF-8")))?;
    let script = match Script::compile_alone(&name, source, &Vocabulary::default()) {
        Ok(script) => script,
        Err(error) => return refuse(&error, |_| source, json),
    };
    let diagnostics = warn(&script, |_| source);
    let lines = script.lines();
    let speakers = BTreeSet::from_iter(lines.iter().filter_map(|line| line.speaker.as_deref()));
    let options = lines.iter().filter(|line| line.is_option).count();
    let understood = Understood {
        nodes: script.nodes().collect(),
        speakers: speakers.into_iter().collect(),
        commands: script.commands().collect(),
        lines: lines.len() - options,
        options,
        diagnostics,
    };
    if json {
        return super::print_json(&understood);
    }
    let mut out = io::stdout().lock();
    let Understood { nodes, speakers, commands, lines, options, .. } = &understood;
    for (heading, names) in
        [("Nodes", nodes), ("Speakers", speakers), ("The game's own commands", commands)]
    {
        let names = Vec::from_iter(names.iter().map(|name| clean(name)));
        if !names.is_empty() {
            writeln!(out, "{heading}: {}.", hang(&list(&names, 40), heading.len() + 2))?;
        }
    }
    let amounts = [count(nodes.len(), "node"), count(*lines, "line"), count(*options, "option")];
    writeln!(out, "The Yarn is sound: {}.", list(&amounts, 3))?;
    Ok(writeln!(
        out,
        "To check its characters, actions and commands too, check a scenario that names it."
    )?)
}

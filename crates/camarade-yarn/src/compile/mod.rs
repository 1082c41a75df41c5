//! From a scenario's Yarn to a script: screened, compiled by Yarn Spinner, decoded and verified.

mod expression;
mod lower;
mod pieces;
mod screen;
mod source;
mod spinner;
mod statement;
mod verify;

use std::collections::BTreeMap;

use camarade::Scenario;
use camarade::scenario::ConversationDef;

use crate::error::{Error, Mistake};
use crate::library::FUNCTIONS;
use crate::limits;
use crate::script::{Compiled, Op};
use crate::vocabulary::Vocabulary;
use source::{Report, Source};

pub(crate) fn compile(
    scenario: &Scenario,
    vocabulary: &Vocabulary,
    is_alone: bool,
) -> Result<Compiled, Error> {
    let mut report = Report::default();
    let (mut sources, files) = gather(scenario, &mut report);
    let own = vocabulary.functions.keys().map(String::as_str);
    let functions = Vec::from_iter(FUNCTIONS.iter().map(|function| function.name).chain(own));
    for source in &mut sources {
        screen::screen(source, &functions, &mut report);
    }
    report.verdict()?;
    let compilation = spinner::compile(&sources, vocabulary, &mut report);
    report.verdict()?;

    let mut script = Compiled { vocabulary: vocabulary.clone(), ..Compiled::default() };
    lower::lower(&compilation, &sources, &mut script, &mut report);
    // A key outranks another's name.
    let names = scenario.characters.iter().filter_map(|(key, def)| Some((def.name.as_ref()?, key)));
    let keys = scenario.characters.keys().map(|key| (key, key));
    script.cast = names.chain(keys).map(|(name, key)| (name.to_lowercase(), key.clone())).collect();
    for (key, def) in &scenario.conversations {
        enter(&mut script, key, def, files.get(key).map(|file| &sources[*file]), &mut report);
    }
    verify::verify(&mut script, (!is_alone).then_some(scenario), &sources, &mut report)?;
    report.verdict()?;
    report.warnings.sort();
    report.warnings.dedup();
    Ok(Compiled { warnings: report.warnings, ..script })
}

/// Each text once, and which of them each conversation brought.
fn gather(scenario: &Scenario, report: &mut Report) -> (Vec<Source>, BTreeMap<String, usize>) {
    let (mut sources, mut texts, mut files) = (Vec::<Source>::new(), Vec::new(), BTreeMap::new());
    let mut size = Size::default();
    for (key, def) in &scenario.conversations {
        let mut refuse = |field, why| report.errors.push(Mistake::in_scenario(key, field, why));
        let Some(text) = &def.source else {
            match (&def.file, &def.start) {
                (Some(file), _) => refuse(
                    "file",
                    format!(
                        "{file} has not been read: load the scenario from a file, or give `source`"
                    ),
                ),
                (None, None) => {
                    refuse("", "a conversation needs `file`, `source` or `start`".into())
                }
                (None, Some(_)) => {}
            }
            continue;
        };
        let index = texts.iter().position(|known| *known == text).unwrap_or(texts.len());
        if index == texts.len() {
            if let Err(why) = size.add(text) {
                refuse("", why);
                break;
            }
            let file =
                def.file.clone().filter(|file| sources.iter().all(|known| known.name != *file));
            sources.push(Source::new(file.unwrap_or(format!("conversations.{key}.source")), text));
            texts.push(text);
        }
        files.insert(key.clone(), index);
    }
    (sources, files)
}

/// How much Yarn there is. Yarn Spinner takes about 4 KB for each line, and compares each
/// declaration with all the others.
#[derive(Default)]
struct Size {
    bytes: usize,
    lines: usize,
    declarations: usize,
}

impl Size {
    fn add(&mut self, text: &str) -> Result<(), String> {
        self.bytes += text.len();
        self.lines += text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).count();
        self.declarations += statement::declarations(text);
        let most = if self.bytes > limits::SOURCE {
            format!("{} MiB of", limits::SOURCE >> 20)
        } else if self.lines > limits::LINES {
            format!("{} lines of", limits::LINES)
        } else if self.declarations > limits::DECLARATIONS {
            format!("{} declarations in its", limits::DECLARATIONS)
        } else {
            return Ok(());
        };
        Err(format!("a scenario has at most {most} Yarn"))
    }
}

/// Adds a conversation, with its first node found.
fn enter(
    script: &mut Compiled,
    key: &str,
    def: &ConversationDef,
    source: Option<&Source>,
    report: &mut Report,
) {
    let mut def = def.clone();
    let own = || source.into_iter().flat_map(|source| &source.nodes);
    let speaks = |node: &&String| {
        let mut ops = script.nodes.get(*node).into_iter().flat_map(|node| &node.ops);
        ops.any(|(op, _)| {
            matches!(op, Op::Line(_) | Op::Offer { .. } | Op::Command { .. } | Op::Jump)
        })
    };
    let first = own().find(|node| *node == "Start").or(own().find(speaks)).or(own().next());
    (def.start, def.source) = (def.start.or(first.cloned()), None);
    let nodes = [
        ("start", &def.start),
        ("on_silence", &def.on_silence),
        ("on_interrupt", &def.on_interrupt),
        ("on_leave", &def.on_leave),
    ];
    for (field, node) in nodes {
        let why = node.as_ref().and_then(|node| script.start_of(node).err());
        report.errors.extend(why.map(|why| Mistake::in_scenario(key, field, why)));
    }
    let is_used = |tag: &String| script.lines.values().any(|line| line.tags.contains(tag));
    for tag in def.simulated.keys().filter(|tag| *tag != "silence" && !is_used(tag)) {
        let why = format!("no option is tagged #{tag}");
        report.warnings.push(Mistake::in_scenario(key, "simulated", why));
    }
    script.voices.extend(def.voices.iter().map(|voice| voice.to_lowercase()));
    for command in &def.commands {
        script.vocabulary.commands.entry(command.clone()).or_default();
    }
    script.conversations.insert(key.into(), def);
}

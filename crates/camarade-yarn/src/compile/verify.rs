//! Checking every name in the Yarn, by trying each call and command on a world that is thrown away.
//! The engine thus judges its own names and ranges, and no second list of them is kept.

use std::collections::BTreeSet;

use camarade::scenario::CharacterDef;
use camarade::{Command, ErrorKind, Random, Scenario, World};

use super::source::{Report, Source, mistake};
use crate::error::{Error, nearest, unknown};
use crate::library::{self, COMMANDS, Context, FUNCTIONS, Order, Parameter};
use crate::markup;
use crate::script::{Compiled, Line, Op, Roles};
use crate::state::{Memory, Talk};
use crate::value::{Kind, Value};

/// An argument, if it is known before the Yarn runs.
type Known = Option<Value>;

enum Finding {
    Error(String),
    Warning(String),
}

impl From<String> for Finding {
    fn from(why: String) -> Self {
        Self::Error(why)
    }
}

struct Verifier<'a> {
    script: &'a Compiled,
    /// `None` for a file that has no scenario.
    world: Option<World>,
    /// What the scenario and the Yarn give characters to remember.
    memories: BTreeSet<&'a str>,
}

pub(super) fn verify(
    script: &mut Compiled,
    scenario: Option<&Scenario>,
    sources: &[Source],
    report: &mut Report,
) -> Result<(), Error> {
    if scenario.is_none() {
        let is_foreign = |name: &&String| COMMANDS.iter().all(|command| command.name != *name);
        let names =
            Vec::from_iter(commands(script).map(|(name, _)| name).filter(is_foreign).cloned());
        names.into_iter().for_each(|name| _ = script.vocabulary.commands.entry(name).or_default());
    }
    let made = commands(script).filter(|(name, _)| ["deed", "pin"].contains(&name.as_str()));
    let actions = scenario.iter().flat_map(|all| &all.actions).filter(|(_, def)| def.memorable);
    let memories = made.filter_map(|(_, words)| words.get(1)).chain(actions.map(|(key, _)| key));
    let (memories, world) =
        (memories.map(String::as_str).collect(), scenario.map(rehearsal).transpose()?);
    let mut verifier = Verifier { script, world, memories };
    for node in script.nodes.values() {
        let mut stack = Vec::new();
        for (op, row) in &node.ops {
            let (list, why) = match verifier.check(op, &mut stack) {
                Ok(()) => continue,
                Err(Finding::Error(why)) => (&mut report.errors, why),
                Err(Finding::Warning(why)) => (&mut report.warnings, why),
            };
            list.push(mistake(sources, &node.file, *row, why));
        }
    }
    Ok(())
}

fn commands(script: &Compiled) -> impl Iterator<Item = (&String, &Vec<String>)> {
    script.nodes.values().flat_map(|node| &node.ops).filter_map(|(op, _)| match op {
        Op::Command { name, words, .. } => Some((name, words)),
        _ => None,
    })
}

/// The scenario's world, with stand-ins for the two roles.
fn rehearsal(scenario: &Scenario) -> Result<World, Error> {
    let mut scenario = scenario.clone();
    scenario.script.clear();
    let mut world = World::new(&scenario, 0)?;
    for role in ["self", "player"] {
        // A character who has that key already serves as well.
        world.submit(Command::add_character(role, CharacterDef::default())).ok();
    }
    Ok(world)
}

impl Verifier<'_> {
    /// Follows the stack, on which only literals are known.
    fn check(&mut self, op: &Op, stack: &mut Vec<Known>) -> Result<(), Finding> {
        match op {
            Op::Push(value) => stack.push(Some(value.clone())),
            Op::Load(_) => stack.push(None),
            Op::Call(name) => {
                let count = stack.pop().flatten().as_ref().map_or(0, library::count);
                let arguments = stack.split_off(stack.len().saturating_sub(count));
                stack.push(None);
                return self.function(name, &arguments);
            }
            Op::Jump => {
                let node = stack.pop().flatten();
                node.map(|node| self.script.start_of(&node.to_string())).transpose()?;
            }
            Op::Line(id) | Op::Option { id, .. } => return self.line(&self.script.lines[id]),
            Op::Command { name, words, slots, .. } => {
                let known = |word: &String| {
                    (*slots == 0 || !word.contains('{')).then(|| word.as_str().into())
                };
                return self.command(name, &Vec::from_iter(words.iter().map(known)));
            }
            _ => {}
        }
        Ok(())
    }

    fn line(&self, line: &Line) -> Result<(), Finding> {
        line.silence().transpose().map_err(|why| why.to_string())?;
        let is_voice = |name: &str| {
            let name = name.to_lowercase();
            name.contains('{') || name == "narrator" || self.script.voices.contains(&name)
        };
        if let Some((name, world)) = line.speaker.as_ref().zip(self.world.as_ref())
            && !is_voice(name)
        {
            self.script.person(world, Roles::default(), name).map_err(|why| {
                match why.ends_with('?') {
                    true => why,
                    false => {
                        format!("{why}. List it in `voices`, or start the line with `Narrator:`")
                    }
                }
            })?;
        }
        if line.text.starts_with("[[") {
            let why =
                "\"[[\" is an option in Yarn 1, and is shown as it stands. Write -> and <<jump>>";
            return Err(Finding::Warning(why.into()));
        }
        let shown = |why| Finding::Warning(format!("{why}, so the line is shown as it stands"));
        markup::render(&line.text, &[], "en").map(drop).map_err(shown)
    }

    fn function(&mut self, name: &str, arguments: &[Known]) -> Result<(), Finding> {
        let function = FUNCTIONS.iter().find(|function| function.name == name);
        let Some(function) =
            function.filter(|_| !self.script.vocabulary.functions.contains_key(name))
        else {
            return Ok(());
        };
        let Some(values) = self.complete(function.takes.iter().copied(), arguments)? else {
            return Ok(());
        };
        let key = |index: usize| values[index].to_string();
        if name.starts_with("visited") {
            // As in any Yarn, a node that does not exist has not been visited.
            return self.script.start_of(&key(0)).map(drop).map_err(Finding::Warning);
        }
        let Some(world) = &self.world else { return Ok(()) };
        in_context(self.script, world, |context| library::call(context, name, &values))?;
        if name.starts_with("remembers") && !self.memories.contains(key(1).as_str()) {
            // The game's own deeds have names that nobody has declared.
            let why = unknown("memorable action or deed", &key(1), &self.memories);
            let is_action = world.action(&key(1)).is_ok();
            if is_action || nearest(&key(1), &self.memories).is_some() {
                return Err(Finding::Warning(why));
            }
        }
        Ok(())
    }

    fn command(&mut self, name: &str, words: &[Known]) -> Result<(), Finding> {
        let own = &self.script.vocabulary.commands;
        let builtin = COMMANDS.iter().find(|command| command.name == name);
        let command = match (own.get(name), builtin) {
            (Some(None), _) => return Ok(()),
            (Some(Some(kinds)), _) => return Ok(own_command(name, kinds, words)?),
            (None, Some(command)) => command,
            (None, None) => {
                let builtin = COMMANDS.iter().map(|command| command.name);
                let yarns = ["jump", "set", "declare", "stop", "if", "elseif", "else", "endif"];
                let known = builtin.chain(yarns).chain(own.keys().map(String::as_str));
                let why = unknown("command", name, known);
                let advice =
                    if why.ends_with('?') { "" } else { ". List the game's own in `commands`" };
                return Err(format!("{why}{advice}").into());
            }
        };
        if !(command.needs()..=command.takes().count()).contains(&words.len()) {
            let (given, usage) = (words.len(), command.usage);
            return Err(
                format!("{name:?} is written <<{name} {usage}>>, and has {given} here").into()
            );
        }
        let values = self.complete(command.takes(), words)?;
        let Some((values, world)) = values.zip(self.world.as_mut()) else { return Ok(()) };
        let order =
            in_context(self.script, world, |context| library::order(context, name, &values))?;
        let Order::World(command) = order else { return Ok(()) };
        // Whether an action is allowed depends on who does it and when, which only play can tell.
        let is_exact = !matches!(*command, Command::Act(_)) && words.iter().all(Option::is_some);
        match world.submit(*command) {
            Err(why) if why.kind() == ErrorKind::UnknownName => Err(why.to_string().into()),
            Err(why) if why.kind() == ErrorKind::BadValue && is_exact => {
                Err(why.to_string().into())
            }
            _ => Ok(()),
        }
    }

    /// Checks the known arguments one by one, and makes up the others, unless a name is among them.
    fn complete(
        &self,
        parameters: impl Iterator<Item = Parameter>,
        arguments: &[Known],
    ) -> Result<Option<Vec<Value>>, String> {
        let mut values = Vec::new();
        for (index, (argument, parameter)) in arguments.iter().zip(parameters).enumerate() {
            values.push(match (argument, parameter, &self.world) {
                (Some(name), Parameter::Who, Some(world)) => {
                    self.script.person(world, Roles::default(), &name.to_string())?;
                    argument.clone()
                }
                (Some(number), Parameter::Number, _) => Some(number.to(Kind::Number)?),
                (None, Parameter::Who, _) => {
                    Some(if index == 0 { "self" } else { "player" }.into())
                }
                (None, Parameter::Number, _) => Some(1.0.into()),
                _ => argument.clone(),
            });
        }
        Ok(values.into_iter().collect())
    }
}

fn own_command(name: &str, kinds: &[Kind], words: &[Known]) -> Result<(), String> {
    if kinds.len() != words.len() {
        let (wanted, given) = (kinds.len(), words.len());
        let plural = if wanted == 1 { "" } else { "s" };
        return Err(format!("{name:?} takes {wanted} argument{plural}, and has {given} here"));
    }
    let known = words.iter().zip(kinds).filter_map(|(word, kind)| Some((word.as_ref()?, *kind)));
    known.into_iter().try_for_each(|(word, kind)| word.to(kind).map(drop))
}

fn in_context<T>(script: &Compiled, world: &World, work: impl FnOnce(&mut Context) -> T) -> T {
    let mut talk = Talk::new("", Roles::default(), Random::new(0));
    work(&mut Context { script, world, memory: &mut Memory::default(), talk: &mut talk })
}

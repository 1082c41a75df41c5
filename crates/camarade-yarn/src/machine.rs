//! Steps through Yarn Spinner's instructions.
//!
//! Its own runtime cannot be saved, cannot be stopped in a loop, panics on bad values, and cannot
//! lend a function the world. This one keeps nothing between two pauses.

use camarade::World;

use crate::event::Event;
use crate::library::{self, Context, Order};
use crate::limits;
use crate::markup;
use crate::script::{Compiled, Op, Place};
use crate::state::{Filled, Memory, Talk};
use crate::value::Value;

/// Why the machine stopped.
pub(crate) enum Halt {
    Line(Filled),
    Choice(Vec<Filled>),
    Wait {
        id: String,
        ms: u64,
    },
    /// The node ran out.
    End,
    Stop,
    Finish(String),
    Fault(String),
}

pub(crate) struct Machine<'a> {
    pub script: &'a Compiled,
    pub world: &'a mut World,
    pub memory: &'a mut Memory,
    pub talk: &'a mut Talk,
    pub events: &'a mut Vec<Event>,
}

/// What lasts only until the next pause.
struct Thread {
    place: Place,
    stack: Vec<Value>,
    options: Vec<Filled>,
    /// The file and line in hand, for a fault.
    file: String,
    row: u32,
}

impl Thread {
    fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or(false.into())
    }

    fn take(&mut self, count: usize) -> Vec<Value> {
        self.stack.split_off(self.stack.len().saturating_sub(count))
    }

    fn locate(&self, message: &str) -> String {
        format!("{}:{}: {message}", self.file, self.row)
    }
}

impl Machine<'_> {
    pub fn run(&mut self, place: Place) -> Halt {
        let (stack, options, file) = Default::default();
        let mut thread = Thread { place, stack, options, file, row: 0 };
        let halt = (0..limits::STEPS).find_map(|_| self.step(&mut thread).transpose());
        let endless = || {
            let (node, steps) = (&thread.place.node, limits::STEPS);
            Err(format!(
                "the node {node:?} is in a loop: {steps} steps with no line, choice or wait"
            ))
        };
        let halt =
            halt.unwrap_or_else(endless).unwrap_or_else(|why| Halt::Fault(thread.locate(&why)));
        if matches!(halt, Halt::End | Halt::Stop | Halt::Finish(_)) {
            self.count_visit(&thread.place.node);
        }
        self.talk.node = thread.place.node;
        halt
    }

    fn step(&mut self, thread: &mut Thread) -> Result<Option<Halt>, String> {
        let script = self.script;
        let node = &script.nodes[&thread.place.node];
        let Some((op, row)) = node.ops.get(thread.place.op) else { return Ok(Some(Halt::End)) };
        thread.file.clone_from(&node.file);
        (thread.row, thread.place.op) = (*row, thread.place.op + 1);
        let fill = |thread: &mut Thread, id: &String| Filled {
            id: id.clone(),
            arguments: thread.take(script.lines[id].slots),
        };
        match op {
            Op::Push(value) => thread.stack.push(value.clone()),
            Op::Pop => _ = thread.pop(),
            Op::Load(name) => {
                let value = self.memory.variables.get(name).or(script.variables.get(name));
                thread.stack.push(value.cloned().unwrap_or(0.0.into()));
            }
            Op::Store(name) => {
                let value = thread.stack.last().cloned();
                self.memory.variables.extend(value.map(|value| (name.clone(), value)));
            }
            Op::Call(name) => {
                let count = library::count(&thread.pop());
                let arguments = thread.take(count);
                thread.stack.push(library::call(&mut self.context(), name, &arguments)?);
            }
            Op::Line(id) => return Ok(Some(Halt::Line(fill(thread, id)))),
            Op::Option { id, has_condition } => {
                let option = fill(thread, id);
                if !has_condition || thread.pop().is_true() {
                    thread.options.push(option);
                }
            }
            Op::Offer { after } if thread.options.is_empty() => thread.place.op = *after,
            Op::Offer { .. } => return Ok(Some(Halt::Choice(std::mem::take(&mut thread.options)))),
            Op::Command { id, name, words, slots } => {
                let values = thread.take(*slots);
                let words =
                    Vec::from_iter(words.iter().map(|word| markup::argument(word, &values)));
                return self.obey(thread, id, name, &words);
            }
            Op::Goto(op) => thread.place.op = *op,
            Op::GotoUnless(_) if thread.stack.last().is_some_and(Value::is_true) => {}
            Op::GotoUnless(op) => thread.place.op = *op,
            Op::Jump => {
                let next = script.start_of(&thread.pop().to_string())?;
                self.count_visit(&std::mem::replace(&mut thread.place, next).node);
                self.talk.set_aside.clear();
                thread.stack.clear();
            }
            Op::Stop => return Ok(Some(Halt::Stop)),
            Op::Nothing => {}
        }
        Ok(None)
    }

    fn obey(
        &mut self,
        thread: &Thread,
        id: &str,
        name: &str,
        words: &[Value],
    ) -> Result<Option<Halt>, String> {
        let refusal = match library::order(&mut self.context(), name, words) {
            Ok(Order::Wait(ms)) => return Ok(Some(Halt::Wait { id: id.into(), ms })),
            Ok(Order::Finish(outcome)) => return Ok(Some(Halt::Finish(outcome))),
            Ok(Order::World(command)) => {
                self.world.submit(*command).err().map(|why| why.to_string())
            }
            Ok(Order::Game(arguments)) => {
                self.events.push(Event::Command { name: name.into(), arguments });
                None
            }
            Err(why) => Some(why),
        };
        // A refusal changes nothing, so the talk can go on without it.
        let message = refusal.map(|why| thread.locate(&format!("<<{name}>> was skipped: {why}")));
        self.events.extend(message.map(|message| Event::Fault { message }));
        Ok(None)
    }

    fn context(&mut self) -> Context<'_> {
        Context { script: self.script, world: self.world, memory: self.memory, talk: self.talk }
    }

    fn count_visit(&mut self, node: &str) {
        let visits = self.memory.visits.entry(node.into()).or_default();
        *visits = visits.saturating_add(1);
    }
}

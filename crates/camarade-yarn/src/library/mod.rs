//! The functions and commands that Yarn can use.

mod commands;
mod functions;
mod operators;

use camarade::{CharacterId, Command, Emotion, World};

use crate::error::unknown;
use crate::limits;
use crate::script::Compiled;
use crate::state::{Memory, Talk};
use crate::value::{Kind, Value};
pub(crate) use commands::COMMANDS;
pub(crate) use functions::FUNCTIONS;

/// What a function or a command can see.
pub(crate) struct Context<'a> {
    pub script: &'a Compiled,
    pub world: &'a World,
    pub memory: &'a mut Memory,
    pub talk: &'a mut Talk,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parameter {
    /// A character's role, key or name.
    Who,
    /// The key of something in the scenario, or other text.
    Name,
    Number,
    Any,
}

/// What a command comes to.
pub(crate) enum Order {
    World(Box<Command>),
    Game(Vec<Value>),
    Wait(u64),
    Finish(String),
}

/// Why a function or a command failed.
pub(crate) struct Failure(String);

impl<T: std::fmt::Display> From<T> for Failure {
    fn from(why: T) -> Self {
        Self(why.to_string())
    }
}

/// A call whose arguments are of the right kinds.
pub(crate) struct Call<'a, 'b> {
    context: &'a mut Context<'b>,
    values: Vec<Value>,
}

impl<'a, 'b> Call<'a, 'b> {
    fn new(
        context: &'a mut Context<'b>,
        parameters: impl Iterator<Item = Parameter>,
        values: &[Value],
    ) -> Result<Self, String> {
        let convert = |(value, parameter): (&Value, Parameter)| match parameter {
            Parameter::Who | Parameter::Name => value.to(Kind::Text),
            Parameter::Number => value.to(Kind::Number),
            Parameter::Any => Ok(value.clone()),
        };
        let values = values.iter().zip(parameters).map(convert).collect::<Result<_, _>>()?;
        Ok(Self { context, values })
    }

    fn world(&self) -> &'b World {
        self.context.world
    }

    fn text(&self, index: usize) -> &str {
        if let Some(Value::Text(text)) = self.values.get(index) { text } else { "" }
    }

    fn number_or(&self, index: usize, default: f64) -> f64 {
        if let Some(Value::Number(number)) = self.values.get(index) { *number } else { default }
    }

    fn number(&self, index: usize) -> f64 {
        self.number_or(index, 0.0)
    }

    fn person(&self, name: &str) -> Result<CharacterId, String> {
        self.context.script.person(self.world(), self.context.talk.roles, name)
    }

    fn who(&self, index: usize) -> Result<CharacterId, String> {
        self.person(self.text(index))
    }

    fn maybe_who(&self, index: usize) -> Result<Option<CharacterId>, String> {
        self.values.get(index).map(|_| self.who(index)).transpose()
    }

    fn emotion(&self, index: usize) -> Result<Emotion, String> {
        let known = Emotion::FELT.iter().map(|emotion| emotion.name());
        let name = self.text(index);
        Emotion::from_name(name).ok_or_else(|| unknown("emotion", name, known))
    }
}

/// The count of a call's arguments, which the compiler pushes as a number.
pub(crate) fn count(value: &Value) -> usize {
    if let Value::Number(count) = value { *count as usize } else { 0 }
}

pub(crate) fn call(context: &mut Context, name: &str, values: &[Value]) -> Result<Value, String> {
    let value = if let Some((_, operator)) = name.split_once('.') {
        operators::apply(operator, values)?
    } else if let Some((_, gives, body)) = context.script.vocabulary.functions.get(name) {
        body(context.world, values).to(*gives)?
    } else {
        let function = FUNCTIONS.iter().find(|function| function.name == name);
        let function = function.ok_or_else(|| format!("there is no function {name:?}"))?;
        let mut call = Call::new(context, function.takes.iter().copied(), values)?;
        (function.body)(&mut call).map_err(|Failure(why)| why)?
    };
    match &value {
        Value::Number(number) if !number.is_finite() => {
            Err("a sum has no answer: it divides by 0, or is too large".into())
        }
        Value::Text(text) if text.len() > limits::TEXT => {
            Err(format!("a string has grown past {} bytes", limits::TEXT))
        }
        _ => Ok(value),
    }
}

pub(crate) fn order(context: &mut Context, name: &str, words: &[Value]) -> Result<Order, String> {
    if let Some(kinds) = context.script.vocabulary.commands.get(name) {
        let convert = |(index, word): (usize, &Value)| match (kinds, word) {
            (Some(kinds), _) => word.to(kinds.get(index).copied().unwrap_or(Kind::Text)),
            (None, Value::Text(_)) => {
                word.to(Kind::Number).or_else(|_| word.to(Kind::Flag)).or(Ok(word.clone()))
            }
            (None, _) => Ok(word.clone()),
        };
        return words.iter().enumerate().map(convert).collect::<Result<_, _>>().map(Order::Game);
    }
    let command = COMMANDS.iter().find(|command| command.name == name);
    let command = command.ok_or_else(|| format!("there is no command {name:?}"))?;
    (command.body)(&Call::new(context, command.takes(), words)?).map_err(|Failure(why)| why)
}

//! The built-in commands.

use camarade::{Act, Command, Gauge, Millis, Modification, Period};

use super::{Call, Failure, Order, Parameter};

pub(crate) struct Builtin {
    pub name: &'static str,
    /// Its arguments, with those that can be left out in brackets.
    pub usage: &'static str,
    pub(super) body: fn(&Call) -> Result<Order, Failure>,
}

impl Builtin {
    pub fn takes(&self) -> impl Iterator<Item = Parameter> {
        self.usage.split(' ').map(|word| match word.trim_matches(['[', ']']) {
            "WHO" | "TO" | "TOWARDS" | "OTHER" | "BY" => Parameter::Who,
            "SIZE" | "EFFECT" | "AMOUNT" | "VALUE" | "INTENSITY" => Parameter::Number,
            _ => Parameter::Name,
        })
    }

    pub fn needs(&self) -> usize {
        self.usage.split(' ').filter(|word| !word.starts_with('[')).count()
    }
}

macro_rules! commands {
    ($($name:literal $usage:literal = |$call:ident| $body:expr;)*) => {
        &[$(Builtin { name: $name, usage: $usage, body: |$call| Ok($body) }),*]
    };
}

/// The key under which tooltips and `why` sum what Yarn moves exactly.
const REASON: &str = "conversation";

pub(crate) const COMMANDS: &[Builtin] = commands! {
    "did" "WHO ACTION [TO] [SIZE]" = |c| submit(aim(c, Command::did(c.who(0)?, c.text(1)))?.at_once());
    "do" "WHO ACTION [TO] [SIZE]" = |c| submit(aim(c, Command::start(c.who(0)?, c.text(1)))?.or_queue());
    "deed" "WHO NAME TO EFFECT" = |c| {
        submit(Command::deed(c.text(1)).by(c.who(0)?).to(c.who(2)?).with_effect(c.number(3)).at_once())
    };
    "add" "WHO GAUGE AMOUNT [TOWARDS]" = |c| submit(Command::add(gauge(c, 3)?, c.number(2)).because(REASON));
    "put" "WHO GAUGE VALUE [TOWARDS]" = |c| submit(Command::set(gauge(c, 3)?, c.number(2)).because(REASON));
    "tag" "WHO TAG [TOWARDS]" = |c| submit(Command::set(gauge(c, 2)?, 1.0));
    "untag" "WHO TAG [TOWARDS]" = |c| submit(Command::set(gauge(c, 2)?, 0.0));
    "modify" "WHO MODIFIER [TOWARDS]" = |c| submit(on_bond(c, Command::modify(c.who(0)?, c.text(1)))?);
    "unmodify" "WHO MODIFIER [TOWARDS]" = |c| submit(on_bond(c, Command::unmodify(c.who(0)?, c.text(1)))?);
    "feel" "WHO EMOTION [INTENSITY]" = |c| {
        submit(Command::feel(c.who(0)?, c.emotion(1)?, c.number_or(2, 0.5), REASON))
    };
    "cue" "WHO CUE [OTHER]" = |c| submit(match c.maybe_who(2)? {
        Some(other) => Command::cue_with(c.who(0)?, c.text(1), other),
        None => Command::cue(c.who(0)?, c.text(1)),
    });
    "sense" "WHO SIGNAL VALUE" = |c| submit(Command::sense(c.who(0)?, c.text(1), c.number(2)));
    "fact" "FACT VALUE" = |c| submit(Command::set_fact(c.text(0), c.number(1)));
    "pin" "WHO MEMORY [BY]" = |c| recollect(c, Command::pin(c.who(0)?, c.text(1)))?;
    "forget" "WHO MEMORY [BY]" = |c| recollect(c, Command::forget(c.who(0)?, c.text(1)))?;
    "skip" "TIME" = |c| submit(Command::skip(with_unit(c.text(0)).parse::<Period>()?));
    "wait" "TIME" = |c| Order::Wait(with_unit(c.text(0)).parse::<Millis>()?.0);
    "finish" "[OUTCOME]" = |c| Order::Finish(c.text(0).into());
};

fn submit(command: impl Into<Command>) -> Order {
    Order::World(Box::new(command.into()))
}

fn aim(call: &Call, mut act: Act) -> Result<Act, String> {
    if let Some(target) = call.maybe_who(2)? {
        act = act.to(target);
    }
    Ok(if call.values.len() > 3 { act.sized(call.number(3)) } else { act })
}

fn gauge(call: &Call, towards: usize) -> Result<Gauge, String> {
    Ok(match call.maybe_who(towards)? {
        Some(other) => Gauge::between(call.who(0)?, other, call.text(1)),
        None => Gauge::of(call.who(0)?, call.text(1)),
    })
}

fn on_bond(call: &Call, modification: Modification) -> Result<Modification, String> {
    Ok(call.maybe_who(2)?.into_iter().fold(modification, Modification::towards))
}

fn recollect(call: &Call, recollection: camarade::Recollection) -> Result<Order, String> {
    Ok(submit(call.maybe_who(2)?.into_iter().fold(recollection, camarade::Recollection::by)))
}

/// A bare number is seconds, as in any Yarn.
fn with_unit(time: &str) -> String {
    if time.ends_with(|c: char| c.is_ascii_digit()) { format!("{time}s") } else { time.into() }
}

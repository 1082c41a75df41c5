//! The built-in functions: the world's, the conversation's, and Yarn's standard ones.

use camarade::{CharacterId, Gauge};

use super::Parameter::{self, Any, Name, Number, Who};
use super::{Call, Failure};
use crate::limits;
use crate::value::{Kind, Value};

type Answer = Result<Value, Failure>;

pub(crate) struct Function {
    pub name: &'static str,
    pub takes: &'static [Parameter],
    pub gives: Kind,
    pub(super) body: fn(&mut Call) -> Answer,
}

macro_rules! functions {
    ($($name:ident($($takes:ident),*) -> $gives:ident = |$call:pat_param| $body:expr;)*) => {
        &[$(Function {
            name: stringify!($name),
            takes: &[$($takes),*],
            gives: Kind::$gives,
            body: |$call| Ok($body.into()),
        }),*]
    };
}

pub(crate) const FUNCTIONS: &[Function] = functions! {
    liking(Who) -> Number = |c| c.world().bond(c.who(0)?, c.person("player")?)?.attraction;
    knowing(Who) -> Number = |c| c.world().bond(c.who(0)?, c.person("player")?)?.familiarity;
    attraction(Who, Who) -> Number = |c| c.world().bond(c.who(0)?, c.who(1)?)?.attraction;
    influence(Who, Who) -> Number = |c| c.world().bond(c.who(0)?, c.who(1)?)?.influence;
    familiarity(Who, Who) -> Number = |c| c.world().bond(c.who(0)?, c.who(1)?)?.familiarity;
    relationship(Who, Who) -> Number = |c| c.world().relationship(c.who(0)?, c.who(1)?)?;
    feeling(Who) -> Text = |c| c.world().feeling(c.who(0)?)?.emotion.name();
    emotion(Who, Name) -> Number = |c| c.world().emotion(c.who(0)?, c.emotion(1)?)?;
    mood(Who) -> Number = |c| c.world().feeling(c.who(0)?)?.mood;
    gauge(Who, Name) -> Number = |c| c.world().value(&own(c)?)?;
    bond_gauge(Who, Who, Name) -> Number = |c| c.world().value(&between(c)?)?;
    band(Who, Name) -> Text = |c| c.world().band(&own(c)?)?.unwrap_or_default();
    bond_band(Who, Who, Name) -> Text = |c| c.world().band(&between(c)?)?.unwrap_or_default();
    has_tag(Who, Name) -> Flag = |c| c.world().value(&own(c)?)? != 0.0;
    has_bond_tag(Who, Who, Name) -> Flag = |c| c.world().value(&between(c)?)? != 0.0;
    in_group(Who, Name) -> Flag = |c| in_group(c)?;
    has_role(Who, Name) -> Flag = |c| has_role(c)?;
    fact(Name) -> Number = |c| c.world().fact(c.text(0))?;
    remembers(Who, Name) -> Number = |c| remembers(c, None)?;
    remembers_by(Who, Name, Who) -> Number = |c| remembers(c, Some(c.who(2)?))?;
    name(Who) -> Text = |c| c.world().name(c.who(0)?);

    silences() -> Number = |c| f64::from(c.context.talk.silences);
    times_held() -> Number = |c| times_held(c);
    seconds_away() -> Number = |c| c.context.talk.away_ms as f64 / 1_000.0;
    deal(Name, Number) -> Number = |c| deal(c)?;
    visited(Name) -> Flag = |c| visits(c) > 0.0;
    visited_count(Name) -> Number = |c| visits(c);

    random() -> Number = |c| c.context.talk.dice.unit();
    random_range(Number, Number) -> Number = |c| random_range(c);
    random_range_float(Number, Number) -> Number = |c| between_two(c);
    dice(Number) -> Number = |c| roll(c, c.number(0)) + 1.0;
    string(Any) -> Text = |c| c.values[0].to(Kind::Text)?;
    number(Any) -> Number = |c| c.values[0].to(Kind::Number)?;
    bool(Any) -> Flag = |c| c.values[0].to(Kind::Flag)?;
    format_invariant(Number) -> Text = |c| c.values[0].to(Kind::Text)?;
    round(Number) -> Number = |c| c.number(0).round();
    round_places(Number, Number) -> Number = |c| round_places(c.number(0), c.number(1));
    floor(Number) -> Number = |c| c.number(0).floor();
    ceil(Number) -> Number = |c| c.number(0).ceil();
    inc(Number) -> Number = |c| c.number(0).floor() + 1.0;
    dec(Number) -> Number = |c| c.number(0).ceil() - 1.0;
    decimal(Number) -> Number = |c| c.number(0).fract();
    int(Number) -> Number = |c| c.number(0).trunc();
    min(Number, Number) -> Number = |c| c.number(0).min(c.number(1));
    max(Number, Number) -> Number = |c| c.number(0).max(c.number(1));
};

fn own(call: &Call) -> Result<Gauge, String> {
    Ok(Gauge::of(call.who(0)?, call.text(1)))
}

fn between(call: &Call) -> Result<Gauge, String> {
    Ok(Gauge::between(call.who(0)?, call.who(1)?, call.text(2)))
}

fn remembers(call: &Call, by: Option<CharacterId>) -> Result<f64, Failure> {
    let mut memories = call.world().memories(call.who(0)?)?;
    memories.retain(|memory| {
        memory.key == call.text(1)
            && by.is_none_or(|by| memory.by.is_some_and(|doer| doer.id == by))
    });
    Ok(memories.iter().fold(0.0, |times, memory| times + f64::from(memory.count)))
}

fn in_group(call: &Call) -> Result<bool, Failure> {
    let world = call.world();
    Ok(world.groups_of(call.who(0)?)?.any(|group| world.group_key(group) == call.text(1)))
}

fn has_role(call: &Call) -> Result<bool, Failure> {
    let (world, who) = (call.world(), call.who(0)?);
    let mut held = world.groups_of(who)?.flat_map(|group| world.roles(group).unwrap_or_default());
    Ok(held.any(|held| held.who == who && world.word(held.role) == call.text(1)))
}

fn times_held(call: &Call) -> f64 {
    call.context.memory.held.get(&call.context.talk.key).map_or(0, |held| held.times).into()
}

fn visits(call: &Call) -> f64 {
    call.context.memory.visits.get(call.text(0)).copied().unwrap_or(0).into()
}

/// A whole number from 0 up to, but not including, `sides`.
fn roll(call: &mut Call, sides: f64) -> f64 {
    call.context.talk.dice.below(sides as u32).into()
}

fn between_two(call: &mut Call) -> f64 {
    let (low, high) = (call.number(0), call.number(1));
    call.context.talk.dice.between(low, high)
}

/// Between whole numbers it gives a whole number, both ends included.
fn random_range(call: &mut Call) -> f64 {
    let (a, b) = (call.number(0), call.number(1));
    match a.fract() == 0.0 && b.fract() == 0.0 {
        true => a.min(b) + roll(call, (a - b).abs() + 1.0),
        false => between_two(call),
    }
}

fn round_places(number: f64, places: f64) -> f64 {
    let scale = f64::from(10_u32.pow((places as u32).min(9)));
    (number * scale).round() / scale
}

/// Every card comes once before any comes again, and none comes twice running.
fn deal(call: &mut Call) -> Result<f64, String> {
    let (name, cards) = (call.text(0).to_owned(), call.number(1) as u32);
    let (decks, dice) = (&mut call.context.memory.decks, &mut call.context.talk.dice);
    let is_full = decks.len() >= limits::CARDS as usize && !decks.contains_key(&name);
    if is_full || !(1..=limits::CARDS).contains(&cards) {
        return Err(format!("\"deal\" takes up to {0} decks, of 1 to {0} cards", limits::CARDS));
    }
    let deck = decks.entry(name).or_default();
    deck.left.retain(|card| *card <= cards);
    if deck.left.is_empty() {
        deck.left.extend(1..=cards);
        dice.shuffle(&mut deck.left);
        if deck.left.last() == Some(&deck.last) {
            deck.left.reverse();
        }
    }
    deck.last = deck.left.pop().unwrap_or(1);
    Ok(deck.last.into())
}

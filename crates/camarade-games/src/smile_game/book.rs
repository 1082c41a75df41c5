//! What the game reads in its scenario.

use camarade::scenario::ActionDef;
use camarade::{CharacterId, Gauge, Scenario, World};
use camarade_wire::bml::Unit;

/// The character who stands for whichever player has come.
pub const VISITOR: &str = "visitor";
/// The cue on which a character's rules choose her attack.
pub const ATTACK: &str = "attack";
/// A character's urge to smile, and the one that stands in for a player's face.
pub const SMILE: &str = "smile";
pub const GIGGLES: &str = "giggles";

/// No wait is longer than this, whatever a fact says.
const LONGEST_WAIT_S: f64 = 86_400.0;

/// A scenario is played as the Smile Game if it has a `visitor`, the cue `attack` and both urges.
pub fn is_played_in(scenario: &Scenario) -> bool {
    scenario.characters.contains_key(VISITOR)
        && scenario.cues.iter().any(|cue| cue == ATTACK)
        && [SMILE, GIGGLES].iter().all(|urge| scenario.urges.contains_key(*urge))
}

pub fn opponents(world: &World) -> Vec<CharacterId> {
    world.characters().filter(|who| world.key(*who) != VISITOR).collect()
}

/// The actions that a rule may choose as an attack. The player has the same ones.
pub fn attacks(scenario: &Scenario) -> Vec<(&str, &ActionDef)> {
    let rules = || scenario.rules.values().filter(|rule| rule.on == ATTACK);
    let is_chosen = |key: &str| rules().any(|rule| rule.does.as_deref() == Some(key));
    let all = scenario.actions.iter().map(|(key, def)| (key.as_str(), def));
    all.filter(|(key, _)| is_chosen(key)).collect()
}

/// The style of humour that an action shows most.
pub fn style<'a>(scenario: &'a Scenario, action: &str) -> Option<&'a str> {
    let shown = scenario.actions.get(action)?.values.iter();
    shown.max_by(|a, b| a.1.total_cmp(b.1)).map(|(style, _)| style.as_str())
}

/// The face that goes with an attack or a cue: the facts named like `wink_AU46R`.
pub fn face(scenario: &Scenario, name: &str) -> Vec<Unit> {
    let prefix = format!("{name}_AU");
    let facts = scenario.facts.range(prefix.clone()..);
    facts
        .map_while(|(key, amount)| Some((key.strip_prefix(&prefix)?, *amount)))
        .filter_map(|(code, amount)| Unit::from_code(code, amount))
        .collect()
}

/// One of the game's numbers. One that the scenario lacks is 0.
pub fn number(world: &World, fact: &str) -> f64 {
    world.fact(fact).unwrap_or(0.0).max(0.0)
}

/// One of the game's times, which the scenario gives in seconds.
pub fn ms(world: &World, fact: &str) -> u64 {
    (number(world, fact).min(LONGEST_WAIT_S) * 1000.0) as u64
}

/// The level at which an urge enters this band.
fn threshold(world: &World, urge: &str, band: &str) -> f64 {
    let bands = world.urge_bands(urge).unwrap_or_default();
    bands.iter().find(|(name, _)| *name == band).map_or(f64::INFINITY, |(_, level)| *level)
}

/// An urge as a share of what loses the round.
pub fn strain(world: &World, who: CharacterId, urge: &str) -> f64 {
    (world.urge(who, urge).unwrap_or(0.0) / threshold(world, urge, "uncontrolled")).max(0.0)
}

/// How much an action is to her taste, from -1 to 1.
pub fn taste(world: &World, who: CharacterId, action: &str) -> f64 {
    let held = |style| world.value(&Gauge::of(who, style)).unwrap_or(0.0);
    style(world.scenario(), action).map_or(0.0, held)
}

/// The [strain] at which a small smile shows.
pub fn small_smile(world: &World) -> f64 {
    (threshold(world, SMILE, "small") / threshold(world, SMILE, "uncontrolled")).min(1.0)
}

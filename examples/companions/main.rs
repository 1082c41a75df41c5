//! The Salt Road: a party RPG in which only the game moves approval.
//!
//! `cargo run --example companions [SEED]`. When the input ends, a simulated player takes over.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use camarade::{CharacterId, Command, EventKind, Gauge, Period, Random, Stage, World};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The deed's key, the words for it, and the values that it shows or offends.
type Choice = (&'static str, &'static str, &'static [(&'static str, f64)]);

#[rustfmt::skip]
const ROAD: [(&str, [Choice; 2]); 9] = [
    ("A toll keeper snores beside his open strongbox.", [
        ("robbed_the_toll", "Empty it on tiptoe", &[("cunning", 1.0), ("gold", 0.5)]),
        ("paid_the_toll", "Wake him and pay", &[("cunning", -0.8), ("gold", -0.4)])]),
    ("You catch a starving boy with his arm in your flour sack.", [
        ("fed_the_boy", "Give him the sack", &[("mercy", 1.0), ("gold", -0.5)]),
        ("sold_the_boy", "Hand him in for the bounty", &[("mercy", -1.0), ("gold", 0.6)])]),
    ("Something is singing at the bottom of a salt mine.", [
        ("went_down_the_mine", "Climb down", &[("daring", 1.0), ("gold", 0.3)]),
        ("sealed_the_mine", "Roll a rock over the shaft", &[("daring", -1.0)])]),
    ("The bandit queen offers single combat for the right of way.", [
        ("fought_the_duel", "Draw your sword", &[("daring", 1.0), ("cunning", -0.8)]),
        ("drugged_the_wine", "Send her drugged wine", &[("daring", -0.8), ("cunning", 1.0)])]),
    ("A bell tolls in a fever village. The safe road goes round it.", [
        ("nursed_the_village", "Go in and help", &[("mercy", 1.0), ("daring", 0.7)]),
        ("passed_the_village", "Go round", &[("mercy", -1.0), ("daring", -0.7)])]),
    ("A widow offers her ring for a cure that you do not have.", [
        ("cheated_the_widow", "Sell her brine", &[("cunning", 0.8), ("gold", 0.6), ("mercy", -0.6)]),
        ("told_the_truth", "Tell her the truth", &[("cunning", -0.8), ("gold", -0.6), ("mercy", 0.4)])]),
    ("Slavers are camped at the ford, three to your one.", [
        ("freed_the_slaves", "Charge at dawn", &[("daring", 1.0), ("mercy", 0.6)]),
        ("traded_with_slavers", "Sell them salt", &[("daring", -0.7), ("mercy", -0.7), ("gold", 0.7)])]),
    ("A saint lies in a wayside tomb, in a remarkable amount of silver.", [
        ("robbed_the_saint", "Lighten her load", &[("gold", 1.0), ("cunning", 0.6)]),
        ("left_an_offering", "Leave a coin", &[("gold", -1.0), ("cunning", -0.5)])]),
    ("The rope bridge is burning. {} is still on it, and so is the salt.", [
        ("saved_on_the_bridge", "Run back for your companion", &[("daring", 0.8), ("mercy", 0.8)]),
        ("left_on_the_bridge", "Haul in the salt", &[("daring", -0.6), ("mercy", -0.8), ("gold", 0.8)])]),
];

struct Game<I, O> {
    world: World,
    you: CharacterId,
    luck: Random,
    /// Whose values the simulated player goes by.
    favourite: CharacterId,
    input: io::Lines<I>,
    out: O,
}

impl<I: BufRead, O: Write> Game<I, O> {
    fn new(seed: u64, input: I, out: O) -> Result<Self> {
        let scenario =
            camarade_author::scenario::read("scenario.toml", include_str!("scenario.toml"))?;
        let world = World::new(&scenario, seed)?;
        let (you, luck) = (world.character("you")?, Random::new(seed).derive("road"));
        let mut game = Self { world, you, luck, favourite: you, input: input.lines(), out };
        let party = game.party()?;
        game.favourite = party[game.luck.below(party.len() as u32) as usize];
        Ok(game)
    }

    fn party(&self) -> Result<Vec<CharacterId>> {
        Ok(self.world.members(self.world.group("party")?)?.filter(|who| *who != self.you).collect())
    }

    fn play(&mut self) -> Result {
        writeln!(
            self.out,
            "THE SALT ROAD\n\n{}",
            self.world.scenario().about.as_deref().unwrap_or("")
        )?;
        let mut road = ROAD;
        // The bridge comes before the last camp, which is there to talk it over.
        self.luck.shuffle(&mut road[..8]);
        for (leg, encounters) in road.chunks(3).enumerate() {
            for (scene, choices) in encounters {
                self.encounter(scene, choices)?;
                self.submit(Command::skip(Period::days(1)))?;
            }
            self.camp()?;
            if leg == 1 {
                self.snowed_in()?;
            }
        }
        let party = self.party()?;
        writeln!(self.out, "\nThe sea at last. {} of the six are still with you.", party.len())?;
        self.tooltips()?;
        party
            .into_iter()
            .try_for_each(|who| self.submit(Command::cue_with(who, "farewell", self.you)))
    }

    fn encounter(&mut self, scene: &str, choices: &[Choice; 2]) -> Result {
        let party = self.party()?;
        let drawn = party.get(self.luck.below(party.len() as u32) as usize).copied();
        let victim = drawn.filter(|_| scene.contains("{}"));
        let scene = scene.replace("{}", victim.map_or("The mule", |who| self.world.name(who)));
        writeln!(
            self.out,
            "\nDay {}. {scene}",
            self.world.time_ms() / self.world.ms(Period::days(1)) + 1
        )?;
        let appeal = |(_, _, values): &Choice| -> Result<f64> {
            let held = |value: &str| self.world.value(&Gauge::of(self.favourite, value));
            values.iter().map(|(value, shown)| Ok(shown * held(value)?)).sum()
        };
        let simulated = usize::from(appeal(&choices[1])? > appeal(&choices[0])?);
        let chosen = self.ask(&choices.map(|(_, words, _)| words.to_owned()), simulated)?;
        let (key, _, values) = choices[chosen];
        let deed = Command::deed(key).by(self.you).at_once();
        let deed = values.iter().fold(deed, |deed, (value, shown)| deed.showing(*value, *shown));
        let Some(victim) = victim else { return self.submit(deed) };

        // The others judge it by their values. To the one on the bridge it is personal.
        let others = party.into_iter().filter(|who| *who != victim);
        self.submit(deed.to(victim).seen_by(others))?;
        self.submit(Command::tag(victim, "stranded", true))?;
        self.submit(Command::pin(victim, key).by(self.you).to(victim))?;
        self.submit(
            Command::add(Gauge::attraction(victim, self.you), [20.0, -20.0][chosen]).because(key),
        )
    }

    fn camp(&mut self) -> Result {
        writeln!(self.out, "\nYou make camp. The talk goes round the fire.")?;
        for who in self.party()? {
            self.submit(Command::cue_with(who, "camp", self.you))?;
        }
        let party = self.party()?;
        let names: Vec<_> = party.iter().map(|who| self.describe(*who)).collect::<Result<_>>()?;
        if !names.is_empty() {
            writeln!(self.out, "\nWho shares your watch tonight? (+10 for five days)")?;
            let simulated = party.iter().position(|who| *who == self.favourite).unwrap_or(0);
            let who = party[self.ask(&names, simulated)?];
            self.submit(Command::modify(who, "shared_a_watch").towards(self.you))?;
        }
        Ok(())
    }

    fn snowed_in(&mut self) -> Result {
        writeln!(self.out, "\nSnow shuts the pass for three days. Tempers cool. Opinions keep.")?;
        let party = self.party()?;
        let mood = |world: &World, who| {
            world.band(&Gauge::mood(who)).map(|band| band.unwrap_or("").to_owned())
        };
        let before: Vec<_> = party.iter().map(|who| mood(&self.world, *who)).collect();
        self.submit(Command::skip(Period::days(3)))?;
        for (who, before) in party.into_iter().zip(before) {
            let (before, after) = (before?, mood(&self.world, who)?);
            if before != after {
                writeln!(
                    self.out,
                    "    {} was {before}, and is now {after}.",
                    self.world.name(who)
                )?;
            }
        }
        Ok(())
    }

    /// Sends a command, then tells all that follows from it. The clock never runs.
    fn submit(&mut self, command: impl Into<Command>) -> Result {
        self.world.submit(command)?;
        let mut events = VecDeque::from(self.world.events());
        while let Some(event) = events.pop_front() {
            match event.kind {
                // She judges by her values; the game says what that is worth, in whole points.
                EventKind::Judged { who, deed: Some(deed), approval, .. }
                    if approval.abs() >= 0.3 =>
                {
                    let change =
                        Command::add(Gauge::attraction(who, self.you), (approval * 12.0).round());
                    self.world.submit(change.because(self.world.word(deed)))?;
                }
                EventKind::BondChanged { who, delta, attraction, reason, .. } => {
                    let verb = match reason.map(|reason| self.world.word(reason)) {
                        Some("shared_a_watch") if delta < 0.0 => {
                            "has forgotten the watch that you shared"
                        }
                        _ if delta < 0.0 => "disapproves",
                        _ => "approves",
                    };
                    writeln!(
                        self.out,
                        "    {} {verb}: {delta:+}, now {attraction}",
                        self.world.name(who)
                    )?;
                }
                EventKind::Said(said) => {
                    writeln!(
                        self.out,
                        "  {}: \"{}\"",
                        self.world.name(said.who),
                        self.world.text(&said)
                    )?;
                }
                EventKind::Stage { who, action, stage: Stage::Outcome, .. }
                    if self.world.action_key(action) == "walk_out" =>
                {
                    writeln!(self.out, "  ** {} leaves the party. **", self.world.name(who))?;
                    self.world.submit(Command::leave(who, "party"))?;
                }
                _ => {}
            }
            events.extend(self.world.events());
        }
        Ok(())
    }

    fn ask(&mut self, options: &[String], simulated: usize) -> Result<usize> {
        for (number, option) in (1..).zip(options) {
            writeln!(self.out, "  {number}. {option}")?;
        }
        loop {
            write!(self.out, "> ")?;
            self.out.flush()?;
            let Some(line) = self.input.next() else {
                writeln!(self.out, "{} (simulated)", simulated + 1)?;
                return Ok(simulated);
            };
            let line = line.unwrap_or_default();
            match line.trim().parse::<usize>() {
                Ok(number) if (1..=options.len()).contains(&number) => return Ok(number - 1),
                _ if line.trim() == "?" => self.tooltips()?,
                _ => writeln!(
                    self.out,
                    "Type 1 to {}, or ? to see what they think of you.",
                    options.len()
                )?,
            }
        }
    }

    fn describe(&self, who: CharacterId) -> Result<String> {
        let approval = self.world.explain(&Gauge::attraction(who, self.you))?;
        Ok(format!(
            "{}, {} ({})",
            self.world.name(who),
            approval.band.unwrap_or(""),
            approval.value
        ))
    }

    fn tooltips(&mut self) -> Result {
        for who in self.world.characters().filter(|who| *who != self.you) {
            writeln!(self.out, "  {}", self.describe(who)?)?;
            for row in self.world.explain(&Gauge::attraction(who, self.you))?.rows {
                let days =
                    row.time_left_ms.map(|left| left.div_ceil(self.world.ms(Period::days(1))));
                let left = days.map(|days| format!(", {days}d left")).unwrap_or_default();
                writeln!(self.out, "    {:+4} {}{left}", row.amount, row.key.replace('_', " "))?;
            }
        }
        Ok(())
    }
}

fn main() -> Result {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse());
    let seed = seed.map_err(|_| "the seed is a whole number, as in: companions 7")?;
    Game::new(seed, io::stdin().lock(), io::stdout().lock())?.play()
}

#[cfg(test)]
mod tests;

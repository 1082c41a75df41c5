//! From a log of attacks to rules that say which works on whom.
//!
//! A character's rules add their weights, so the model is a sum too: for each attack, a ridge
//! regression of the smile that it drew on what the player has said she likes, and on who she is.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use camarade::Scenario;
use camarade::english::count;
use serde::Serialize;

use super::book::{self, ATTACK};
use super::messages::Attempt;
use super::player::{is_id, tag_of};
use crate::error::Error;
use crate::smile::Smile;

const ROW_TYPE: &str = "\"attack_judged\"";
/// Each effect is drawn towards 0 as if by this many attacks that showed none.
const DOUBT: f64 = 6.0;
const SWEEPS: usize = 50;
/// Weights are in hundredths of a smile, which leaves the scenario's own weight of 1 to break ties.
const POINTS: f64 = 100.0;
const LEAST_POINTS: f64 = 2.0;
/// Only this many players get rules of their own: those with the most rows.
const MOST_PLAYERS: usize = 32;
const MOST_BEST: usize = 3;

/// What a log teaches.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileLearned"))]
#[non_exhaustive]
pub struct Learned {
    /// The rules, as the TOML of a layer over the scenario.
    pub layer: String,
    /// How many rules that is.
    pub rules: u32,
    /// How many rows were learned from.
    pub attacks: u32,
    /// How many were left out, since the scenario has no such attack.
    pub unknown: u32,
    /// How many players they were aimed at.
    pub players: u32,
    /// By the id of each player with rules of her own: up to three attacks that work best on her.
    pub best: BTreeMap<String, Vec<String>>,
}

/// One attack's effects by tag. That under the empty tag is for everyone.
type Effects = BTreeMap<String, f64>;

/// Learns from JSON Lines: the game's events, of which only `attack_judged` are read.
pub fn learn(scenario: &Scenario, log: &str) -> Result<Learned, Error> {
    if !book::is_played_in(scenario) {
        return Err(Error::OtherGame);
    }
    let attacks: Vec<_> = book::attacks(scenario).into_iter().map(|(key, _)| key).collect();
    let (mut rows, unknown): (Vec<_>, Vec<_>) =
        read(log)?.into_iter().partition(|row| attacks.contains(&row.action.as_str()));
    if rows.is_empty() {
        let why = "the log has no `attack_judged` event about any of the scenario's attacks";
        return Err(Error::Input(why.into()));
    }
    let (players, regulars) = regulars(&rows);
    let mut latest_tags = BTreeMap::new();
    for row in &mut rows {
        let tags: BTreeSet<_> =
            row.tags.drain(..).filter(|tag| scenario.tags.contains(tag)).collect();
        row.tags = [String::new()].into_iter().chain(tags).collect();
        if regulars.contains(&row.player) {
            row.tags.push(tag_of(&row.player));
            latest_tags.insert(row.player.clone(), row.tags.clone());
        }
    }
    let mean = rows.iter().map(worth).sum::<f64>() / rows.len() as f64;
    let fitted =
        |action: &str| fit(&Vec::from_iter(rows.iter().filter(|it| it.action == action)), mean);
    let model: Vec<_> = attacks.iter().map(|action| (*action, fitted(action))).collect();

    let (rules, body) = write_rules(scenario, &model, mean);
    let tags = toml(&Vec::from_iter(regulars.iter().map(|id| tag_of(id))));
    let (attacks, source) = (count(rows.len(), "attack"), count(players, "player"));
    Ok(Learned {
        layer: format!(
            "# Learned from {attacks} on {source}. A weight is in hundredths of a smile.\n\
             format = 1\ntags = {tags}\n\n[rules]\n{body}"
        ),
        rules,
        attacks: rows.len() as u32,
        unknown: unknown.len() as u32,
        players,
        best: latest_tags.into_iter().map(|(id, tags)| (id, best(&model, &tags))).collect(),
    })
}

fn read(log: &str) -> Result<Vec<Attempt>, Error> {
    let lines = log.trim_start_matches('\u{feff}').lines().zip(1_u64..);
    let row = |(line, number): (&str, u64)| {
        let refuse = |why: &str| Error::Input(format!("line {number} of the log: {why}"));
        let row: serde_json::Value =
            serde_json::from_str(line).map_err(|_| refuse("it is cut short, or is not JSON"))?;
        if row["type"] != ROW_TYPE.trim_matches('"') {
            return Ok(None);
        }
        let row: Attempt = serde_json::from_str(line).map_err(|it| refuse(&it.to_string()))?;
        is_id(&row.player).then_some(Some(row)).ok_or_else(|| refuse("`player` is not an id"))
    };
    lines
        .filter(|(line, _)| line.contains(ROW_TYPE))
        .map(row)
        .filter_map(Result::transpose)
        .collect()
}

/// How many players there are, and those who get rules of their own.
fn regulars(rows: &[Attempt]) -> (u32, BTreeSet<String>) {
    let mut counts = BTreeMap::<&str, u32>::new();
    rows.iter().for_each(|row| *counts.entry(&row.player).or_default() += 1);
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_by_key(|(_, rows)| std::cmp::Reverse(*rows));
    (ranked.len() as u32, ranked.iter().take(MOST_PLAYERS).map(|(id, _)| (*id).into()).collect())
}

fn worth(row: &Attempt) -> f64 {
    match row.smile {
        None => 0.0,
        Some(Smile::Small) => 0.7,
        Some(Smile::Uncontrolled) => 1.0,
    }
}

/// Ridge regression by coordinate descent: each effect in turn takes up what the others leave.
fn fit(rows: &[&Attempt], mean: f64) -> Effects {
    let mut holders = BTreeMap::<&str, Vec<usize>>::new();
    for (index, row) in rows.iter().enumerate() {
        row.tags.iter().for_each(|tag| holders.entry(tag).or_default().push(index));
    }
    let mut left: Vec<_> = rows.iter().map(|row| worth(row) - mean).collect();
    let mut effects = vec![0.0; holders.len()];
    for _ in 0..SWEEPS {
        for (effect, holders) in effects.iter_mut().zip(holders.values()) {
            let unexplained: f64 = holders.iter().map(|row| left[*row] + *effect).sum();
            let new = unexplained / (holders.len() as f64 + DOUBT);
            holders.iter().for_each(|row| left[*row] += *effect - new);
            *effect = new;
        }
    }
    holders.into_keys().map(String::from).zip(effects).collect()
}

fn best(model: &[(&str, Effects)], tags: &[String]) -> Vec<String> {
    let score = |effects: &Effects| tags.iter().filter_map(|tag| effects.get(tag)).sum::<f64>();
    let mut scored: Vec<_> = model.iter().map(|(key, effects)| (*key, score(effects))).collect();
    scored.retain(|(_, score)| POINTS * score >= LEAST_POINTS);
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored.into_iter().take(MOST_BEST).map(|(key, _)| key.into()).collect()
}

/// Strings, and lists of them, are written alike in JSON and in TOML.
fn toml(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn write_rules(scenario: &Scenario, model: &[(&str, Effects)], mean: f64) -> (u32, String) {
    let (mut rules, mut text) = (0, String::new());
    for (action, effects) in model {
        // It rests for as long as the scenario's own rule does, so that she does not repeat herself.
        let rules_for_it = scenario.rules.values().filter(|it| it.does.as_deref() == Some(action));
        let own = rules_for_it.into_iter().find(|rule| rule.on == ATTACK);
        let cooldown = toml(&own.map(|rule| rule.cooldown).unwrap_or_default().to_string());
        let for_all = (mean + effects.get("").unwrap_or(&0.0)).max(LEAST_POINTS / POINTS);
        let by_tag = effects.iter().filter(|(tag, _)| !tag.is_empty());
        let by_tag = by_tag.map(|(tag, effect)| (tag.as_str(), *effect));
        let strong = by_tag.filter(|(_, effect)| POINTS * effect.abs() >= LEAST_POINTS);
        for (tag, effect) in [("", for_all)].into_iter().chain(strong) {
            let (key, when) = match tag {
                "" => (format!("learned_{action}"), String::new()),
                _ => {
                    let when = format!(" when = {},", toml(&[format!("tag.{tag}(other)")]));
                    (format!("learned_{action}_if_{tag}"), when)
                }
            };
            let (key, does, weight) = (toml(&key), toml(action), POINTS * effect);
            rules += 1;
            writeln!(
                text,
                "{key} = {{ on = \"{ATTACK}\",{when} does = {does}, to = \"other\", \
                 weight = {weight:.1}, cooldown = {cooldown} }}"
            )
            .ok();
        }
    }
    (rules, text)
}

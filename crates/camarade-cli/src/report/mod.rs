//! The HTML report: one page that needs nothing else.

mod chart;
mod figures;
mod network;
mod series;
mod sociogram;
pub mod village;

use camarade::{Setting, World};
use camarade_games::Playthrough;
use camarade_wire::json::{MemberSummary, Summary};
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome};
use crate::story::{Chronicles, Circle, Focus, MOST_FEATURED, aftermath};
use crate::terminal::clean;
use crate::words::{clock, count, fine_clock, signed, sketch};
use figures::Plotter;
pub use series::Series;
use sociogram::Sociogram;

/// The most members of a group who are shown, and the most groups that are listed.
const MOST_MEMBERS: usize = 30;
const MOST_GROUPS: usize = 200;
const MOST_TURNS: usize = 9;

pub fn render(
    play: &Playthrough,
    summary: &Summary,
    focus: &Focus,
    chronicles: &Chronicles,
    series: &Series,
) -> Outcome<String> {
    let scenario = play.world().scenario();
    let featured = focus.featured.iter().take(MOST_FEATURED);
    let circles: Vec<_> = featured.filter_map(|id| Circle::find(summary, *id)).collect();
    let start_ms = series.times_ms().first().copied().unwrap_or(0);
    let page = json!({
        "title": clean(scenario.title.as_deref().unwrap_or("A Camarade story")),
        "about": scenario.about.as_deref().map(clean),
        "start": (start_ms > 0).then(|| clock(start_ms)),
        "time": if summary.time_ms < 60_000 { fine_clock } else { clock }(summary.time_ms),
        "characters": count(play.world().characters().len(), "character"),
        "seed": summary.seed.to_string(),
        "hash": format!("{:016x}", summary.hash),
        "version": env!("CARGO_PKG_VERSION"),
        "settings": changed_settings(play.world()),
        "group_count": summary.groups.len(),
        "detailed": circles.iter().filter(|circle| circle.group.is_some()).count(),
        "groups": Value::from_iter(summary.groups.iter().take(MOST_GROUPS).map(Circle::of).map(overview)),
        "sections": Value::from_iter(circles.iter().map(|c| section(play, *c, chronicles, series))),
    });
    fill_in(include_str!("page.html"), &page)
}

/// Renders a page's template, which may include the shared head and drawings.
pub fn fill_in(template: &str, page: &Value) -> Outcome<String> {
    // The `.html` in a template's name is what turns escaping on.
    let html = templates().and_then(|all| all.render_named_str("page.html", template, Serde(page)));
    html.map_err(|error| Failure::other(format!("cannot make the report: {error:#}")))
}

fn templates() -> Result<Environment<'static>, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);

    templates.add_template("head.html", include_str!("head.html"))?;
    templates.add_template("drawings.html", include_str!("drawings.html"))?;
    templates.add_template("style.css", include_str!("style.css"))?;

    templates.add_template("village.css", include_str!("village.css"))?;
    Ok(templates)
}

fn changed_settings(world: &World) -> Vec<String> {
    let pairs = world.settings().into_iter().zip(Setting::defaults());
    let changed = pairs.filter(|(setting, default)| setting.value != default.value);
    changed.map(|(setting, _)| format!("{} = {}", setting.key, setting.value)).collect()
}

fn overview(circle: Circle) -> Value {
    json!({
        "name": circle.group.map(|group| clean(group.name)),
        "members": circle.members.len(),
        "games": circle.group.map(|group| group.games),
        "score": circle.group.and_then(|group| group.score),
        "proposals": circle.group.map(|group| group.proposals),
        "warmth": signed(circle.warmth()),
        "leader": circle.leader().map(|leader| clean(leader.name)),
    })
}

fn section(play: &Playthrough, circle: Circle, chronicles: &Chronicles, series: &Series) -> Value {
    let mut ranked = circle.ranked();
    if ranked.len() > MOST_MEMBERS {
        ranked.drain(MOST_MEMBERS / 2..ranked.len() - MOST_MEMBERS / 2);
    }
    let is_shown = |member: &&MemberSummary| ranked.iter().any(|shown| shown.id == member.id);
    let shown: Vec<_> = circle.members.iter().filter(is_shown).collect();
    let turns = chronicles.greatest(circle.group.map(|group| group.id), MOST_TURNS);
    let turns_ms: Vec<_> = turns.iter().map(|turn| turn.time_ms).collect();
    let turns = turns.iter().map(|turn| json!({"time": clock(turn.time_ms), "text": turn.text}));
    let cast = ranked.iter().map(|member| {
        json!({
            "name": clean(member.name),
            "sketch": sketch(&member.traits),
            "traits": member.traits.ocean().map(|value| value.round() as i64),
            "position": member.position.map(|value| format!("{value:.1}%")),
            "self_position": member.self_position.map(|value| format!("{value:.1}%")),
        })
    });
    json!({
        "title": circle.title(),
        "is_group": circle.group.is_some(),
        "verdict": if circle.has_proposals() { circle.verdict() } else { String::new() },
    "feelings": feelings(play.world(), circle, &shown),
        "tally": circle.tally(play),
        "left_out": circle.members.len() - shown.len(),
        "cast": Value::from_iter(cast),
        "sociogram": Sociogram::of(&shown),
        "matrix": matrix(&shown),
        "turns": Value::from_iter(turns),
        "figures": Plotter { world: play.world(), circle, shown: &shown, series, turns_ms: &turns_ms }.figures(),
        "counts": counts(&ranked),
    })
}

/// How a scene leaves each member who feels anything.
fn feelings(world: &World, circle: Circle, shown: &[&MemberSummary]) -> Value {
    let row = |member: &&MemberSummary| {
        Some(json!({"name": clean(member.name), "text": aftermath::feelings(world, member.id)?}))
    };
    shown.iter().filter(|_| !circle.has_proposals()).filter_map(row).collect()
}

/// A row for each member, with her attraction for each of the others.
fn matrix(members: &[&MemberSummary]) -> Value {
    let row = |member: &&MemberSummary| {
        let cells = members.iter().map(|other| {
            let (_, bond) = member.bonds.iter().find(|(name, _)| *name == other.name)?;
            Some(json!({
                "text": signed(bond.attraction),
                "likes": bond.attraction > 0.0,
                "shade": (bond.attraction.abs() * 0.6).round() as i64,
            }))
        });
        let name = clean(member.name);
        json!({"label": chart::shorten(&name), "name": name, "cells": Value::from_iter(cells)})
    };
    members.iter().map(row).collect()
}

/// A row for each member. A bar's length is its share of the largest in its column.
fn counts(members: &[&MemberSummary]) -> Value {
    let numbers = |member: &MemberSummary| {
        let c = member.counts.unwrap_or_default();
        [
            c.propose,
            c.agree,
            c.join,
            c.disagree,
            c.encourage,
            c.discourage,
            c.success,
            c.failure,
            c.selfish,
        ]
    };
    let row = |member: &&MemberSummary| {
        let cells = numbers(member).into_iter().enumerate().map(|(column, number)| {
            let most = members.iter().map(|other| numbers(other)[column]).max().unwrap_or(0);
            json!({"number": number, "share": u64::from(number) * 100 / u64::from(most.max(1))})
        });
        json!({"name": clean(member.name), "cells": Value::from_iter(cells)})
    };
    members.iter().map(row).collect()
}

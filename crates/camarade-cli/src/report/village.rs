//! The report of a whole village: its stories, its network as it changes, and its churn.

use std::collections::BTreeMap;

use camarade::World;
use camarade_wire::json::{Summary, sort_by_name};
use serde_json::{Value, json};

use super::chart::{Curve, Frame, Size, range_of};
use super::{MOST_GROUPS, changed_settings, fill_in, network};
use crate::annals::{Annals, Census, DAY_MS, Standing};
use crate::failure::Outcome;
use crate::terminal::clean;
use crate::words::{count, list, name, signed};

pub fn render(world: &World, summary: &Summary, annals: &Annals) -> Outcome<String> {
    let (scenario, stories) = (world.scenario(), annals.stories(world));
    let numbered = stories.iter().zip(1..);
    let marked: BTreeMap<_, _> =
        numbered.flat_map(|(story, n)| story.people.iter().map(move |who| (*who, n))).collect();
    let drawings = network::drawings(world, &annals.portraits, &marked);
    let views = annals.portraits.iter().zip(drawings).map(|(portrait, drawing)| {
        let census = annals.censuses.iter().find(|census| census.time_ms == portrait.time_ms);
        let caption = census.map(|it| {
            let (crews, crewless) = (count(it.crews, "crew"), count(it.crewless, "villager"));
            format!("{crews}, {crewless} in none, attraction inside crews {}", signed(it.cohesion))
        });
        let day = portrait.time_ms.div_ceil(DAY_MS).max(1);
        json!({"day": day, "caption": caption.unwrap_or_default(), "drawing": drawing})
    });
    let crews = summary.groups.iter().take(MOST_GROUPS).map(|crew| {
        let people = sort_by_name(world, crew.members.iter().map(|member| member.id));
        let title = |who| match Standing::of(world, who, crew.id) {
            Standing::Leader => format!("{} (leader)", name(world, who)),
            Standing::Outcast => format!("{} (outcast)", name(world, who)),
            Standing::Member => name(world, who),
        };
        json!({
            "name": clean(crew.name),
            "cohesion": signed(world.cohesion(crew.id).unwrap_or(0.0)),
            "members": list(&Vec::from_iter(people.into_iter().map(title)), 12),
        })
    });
    let page = json!({
        "title": clean(scenario.title.as_deref().unwrap_or("A village")),
        "about": scenario.about.as_deref().map(clean),
        "scope": annals.scope(world),
        "outcome": annals.outcome(world),
        "seed": summary.seed.to_string(),
        "hash": format!("{:016x}", summary.hash),
        "version": env!("CARGO_PKG_VERSION"),
        "settings": changed_settings(world),
        "stories": Value::from_iter(stories.iter().map(|story| {
            json!({"title": story.title, "paragraphs": story.paragraphs})
        })),
        "views": Value::from_iter(views),
        "ward_count": annals.ward_count(),
        "figures": figures(&annals.censuses),
        "crews": Value::from_iter(crews),
        "crew_count": summary.groups.len(),
    });
    fill_in(include_str!("village.html"), &page)
}

fn figures(censuses: &[Census]) -> Vec<Value> {
    type Measure = (&'static str, fn(&Census) -> f64);
    let times_ms: Vec<_> = censuses.iter().map(|census| census.time_ms).collect();
    let figure = |title: &str, caption: &str, measures: [Measure; 3]| {
        let curve = |(style, (label, of)): (usize, Measure)| Curve {
            label: label.into(),
            style: Some(style),
            values: censuses.iter().map(of).collect(),
        };
        let curves: Vec<_> = measures.into_iter().enumerate().map(curve).collect();
        let range = range_of(&curves, (0.0, 6.0));
        let frame =
            Frame { times_ms: &times_ms, size: Size::Wide, range, levels: vec![], turns_ms: &[] };
        json!({"title": title, "caption": caption, "chart": frame.chart("", &curves)})
    };
    vec![
        figure(
            "Churn",
            "Moves and refused requests to join in each day, and villagers with no crew at its \
             end. A move is a change of crew, a walk-out, an expulsion, a split, a founding or a \
             break-up.",
            [
                ("Moves", |day| day.tally.moves as f64),
                ("Refusals", |day| day.tally.refusals as f64),
                ("In no crew", |day| day.crewless as f64),
            ],
        ),
        figure(
            "Cohesion",
            "Mean attraction between crew-mates, from -100 to +100: over all members, and in the \
             crews a tenth of the way from the bottom and from the top.",
            [
                ("All", |day| day.cohesion),
                ("Cold crews", |day| day.cohesion_range[0]),
                ("Close crews", |day| day.cohesion_range[1]),
            ],
        ),
    ]
}

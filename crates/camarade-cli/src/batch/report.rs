//! A batch's HTML report.

use camarade::World;
use camarade_games::sweep::Sweep;
use serde_json::{Value, json};

use super::digest::{CONDUCT, Digest, MEASURES, Spread};
use super::eval::Totals;
use super::telling::{extent, figure};
use crate::failure::Outcome;
use crate::terminal::clean;
use crate::words::{clock, count};

/// The most conditions that are plotted, and that are shown in detail.
const MOST_PLOTTED: usize = 40;
const MOST_DETAILED: usize = 8;
/// Of more groups than this, the best and the worst are listed.
const MOST_GROUPS: usize = 20;
/// Among fewer people, a trait's correlations say little.
const FEWEST_GROUPS_FOR_TRAITS: usize = 4;
const TRAITS: [&str; 5] =
    ["Openness", "Conscientiousness", "Extraversion", "Agreeableness", "Neuroticism"];

pub fn render(sweep: &Sweep, digests: &[Digest]) -> Outcome<String> {
    let title = sweep.scenario().title.as_deref().map_or("A batch".into(), clean);
    let compared = digests.iter().filter_map(|digest| comparison(digest, digests));
    let details = digests.iter().take(MOST_DETAILED).map(|digest| detail(digest, digests));
    let unfinished: u32 = digests.iter().map(|digest| digest.unfinished).sum();
    let page = json!({
        "title": title,
        "extent": extent(sweep, digests),
        "length": sweep.length().map(|length| clock(length.as_millis() as u64)),
        "version": env!("CARGO_PKG_VERSION"),
        "revision": World::MODEL_REVISION,
        "unfinished": (unfinished > 0).then(|| count(unfinished, "run")),
        "measures": MEASURES.map(|measure| measure.title),
        "conditions": Value::from_iter(digests.iter().map(|digest| overview(digest, digests))),
        "plots": Value::from_iter((0..MEASURES.len()).filter_map(|place| plot(place, digests))),
        "comparisons": Value::from_iter(compared),
        "conduct": CONDUCT.map(|(name, _)| name),
        "details": Value::from_iter(details),
    });
    crate::report::fill_in(include_str!("report.html"), &page)
}

fn overview(digest: &Digest, all: &[Digest]) -> Value {
    let figures = MEASURES.iter().zip(&digest.measures);
    json!({
        "title": digest.title(all),
        "runs": digest.condition.runs.len(),
        "figures": Value::from_iter(figures.map(|(of, spread)| figure(spread, of.decimals))),
    })
}

/// One measure in each condition, on one axis. A measure that never varies has no plot.
fn plot(place: usize, all: &[Digest]) -> Option<Value> {
    let measure = &MEASURES[place];
    let shown = all.iter().take(MOST_PLOTTED).map(|digest| (digest, digest.measures[place]));
    let shown: Vec<_> = shown.filter(|(_, spread)| spread.count > 0).collect();
    let ends = Spread::from_iter(shown.iter().flat_map(|(_, spread)| [spread.least, spread.most]));
    let (least, range, decimals) = (ends.least, ends.most - ends.least, measure.decimals);
    let rows = shown.iter().map(|(digest, spread)| {
        let at = |value: f64| {
            format!("{:.1}", 100.0 * (value.clamp(spread.least, spread.most) - least) / range)
        };
        json!({
            "title": digest.title(all),
            "figure": figure(spread, decimals),
            "least": at(spread.least),
            "low": at(spread.mean - spread.deviation()),
            "mean": at(spread.mean),
            "high": at(spread.mean + spread.deviation()),
            "most": at(spread.most),
        })
    });
    (range > 0.0).then(|| {
        json!({
            "title": measure.title,
            "about": measure.about,
            "least": format!("{least:.decimals$}"),
            "most": format!("{:.decimals$}", ends.most),
            "rows": Value::from_iter(rows),
        })
    })
}

fn comparison(digest: &Digest, all: &[Digest]) -> Option<Value> {
    let cells = MEASURES.iter().zip(&digest.differences).map(|(measure, difference)| {
        let (decimals, moved) = (measure.decimals, difference.higher + difference.lower > 0);
        moved.then(|| {
            json!({
                "mean": format!("{:+.decimals$}", difference.spread.mean),
                "higher": difference.higher,
                "lower": difference.lower,
            })
        })
    });
    Some(json!({
        "title": digest.title(all),
        "against": all[digest.baseline?].title(all),
        "cells": Value::from_iter(cells),
    }))
}

fn detail(digest: &Digest, all: &[Digest]) -> Value {
    let performance = |group: &Totals| group.performance().unwrap_or(0.0);
    let mut groups: Vec<_> = digest.groups.iter().collect();
    groups.sort_by(|one, other| performance(other).total_cmp(&performance(one)));
    let best = groups.first().map_or(0.0, |group| performance(group)).max(f64::MIN_POSITIVE);
    let left_out = groups.len().saturating_sub(MOST_GROUPS);
    if left_out > 0 {
        groups.drain(MOST_GROUPS / 2..MOST_GROUPS / 2 + left_out);
    }
    let groups = groups.into_iter().map(|group| {
        json!({
            "name": clean(&group.name),
            "averages": group.averages().map(|value| format!("{value:.1}")),
            "performance": group.performance().map_or("–".into(), |value| format!("{value:.2}")),
            "share": (100.0 * performance(group) / best).round(),
        })
    });
    let traits = TRAITS.iter().zip(&digest.links).map(|(name, links)| {
        let cell = |r: f64| {
            json!({"text": format!("{r:+.2}").replace("-0.00", "+0.00"), "rises": r > 0.0, "shade": (r.abs() * 60.0).round()})
        };
        json!({"name": name, "cells": links.map(|link| link.correlation().map(cell))})
    });
    let has_traits = digest.groups.len() >= FEWEST_GROUPS_FOR_TRAITS;
    json!({
        "title": digest.title(all),
        "tree": digest.tree,
        "groups": Value::from_iter(groups),
        "left_out": left_out,
        "gap_after": MOST_GROUPS / 2,
        "traits": has_traits.then(|| Value::from_iter(traits)),
    })
}

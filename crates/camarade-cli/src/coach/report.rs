//! The teacher's page: who needs attention and why, with each metric against what was expected.

use std::path::Path;

use camarade_author::history::Metric;
use camarade_games::coach::Appraisal;
use serde_json::{Value, json};

use super::class::{Class, Pupil};
use super::wording::{self, percent};
use crate::failure::Outcome;
use crate::terminal::clean;
use crate::words::{capital, count};

/// For each reason. More cards would not be read. The table below them has everyone.
const MOST_CARDS: usize = 18;
/// The latest values that a chart shows, and that the small line in the table does.
const CHARTED: usize = 40;
const SKETCHED: usize = 15;
/// The left, top, width and height of the plots, in the template's drawings.
const CHART: [f64; 4] = [34.0, 6.0, 258.0, 84.0];
const SKETCH: [f64; 4] = [3.0, 3.0, 104.0, 22.0];

pub fn render(class: &Class, file: &Path) -> Outcome<String> {
    let (in_need, only) =
        (class.in_need(), class.pupils.first().filter(|_| class.pupils.len() == 1));
    let others = class.pupils.iter().filter(|pupil| !pupil.is_in_need());
    let everyone = in_need.iter().flat_map(|(_, pupils)| pupils.iter().copied()).chain(others);
    let everyone = everyone.filter(|_| only.is_none());
    let sections = only.map_or_else(|| in_need.to_vec(), |pupil| vec![("", vec![pupil])]);
    let section = |(heading, pupils): &(&str, Vec<&Pupil>)| {
        let cards =
            Value::from_iter(pupils.iter().take(MOST_CARDS).map(|pupil| card(class, pupil)));
        (!pupils.is_empty())
            .then(|| json!({"heading": heading, "count": pupils.len(), "cards": cards}))
    };
    let given = |metric: &Metric| {
        let mut all = class.pupils.iter().flat_map(|pupil| &pupil.appraisals);
        all.any(|appraisal| appraisal.values[*metric].is_some())
    };
    let main = Metric::ALL.into_iter().find(given).unwrap_or(Metric::Performance);
    let page = json!({
        "title": only.map_or("Who needs attention", Pupil::name),
        "version": env!("CARGO_PKG_VERSION"),
        "file": clean(&file.file_name().unwrap_or_default().to_string_lossy()),
        "check_ins": count(class.check_ins(), "check-in"),
        "today": class.today,
        "verdict": wording::verdict(class),
        "sections": Value::from_iter(sections.iter().filter_map(section)),
        "main": capital(main.name()),
        "everyone": Value::from_iter(everyone.map(|pupil| summary(class, pupil, main))),
        "rows": Value::from_iter(only.iter().flat_map(|it| &it.appraisals).map(|it| row(class, it))),
    });
    crate::report::fill_in(include_str!("report.html"), &page)
}

fn card(class: &Class, pupil: &Pupil) -> Value {
    let charts = Metric::ALL.into_iter().filter_map(|metric| chart(pupil, metric, CHARTED, CHART));
    json!({
        "name": pupil.name(),
        "reasons": wording::reasons(pupil),
        "step": wording::next_step(class, pupil),
        "charts": Value::from_iter(charts),
    })
}

fn summary(class: &Class, pupil: &Pupil, main: Metric) -> Value {
    json!({
        "name": pupil.name(),
        "reasons": wording::reasons(pupil).join(" "),
        "count": pupil.appraisals.len(),
        "last": pupil.latest().date,
        "sketch": chart(pupil, main, SKETCHED, SKETCH),
        "step": wording::next_step(class, pupil),
    })
}

fn row(class: &Class, appraisal: &Appraisal) -> Value {
    json!({
        "date": appraisal.date,
        "news": capital(&wording::stood_out(appraisal)),
        "sensation": wording::sensation(appraisal),
        "feelings": wording::feelings(appraisal),
        "advice": wording::advice(class, appraisal),
    })
}

/// One metric's latest values, by date, unless she never gave it.
fn chart(pupil: &Pupil, metric: Metric, most: usize, plot: [f64; 4]) -> Option<Value> {
    let given =
        pupil.appraisals.iter().rev().filter(|appraisal| appraisal.values[metric].is_some());
    let mut shown = Vec::from_iter(given.take(most));
    shown.reverse();
    let (first, last, [left, top, width, height]) = (shown.first()?, shown.last()?, plot);
    let days = f64::from(last.date.since(first.date));
    let point = |appraisal: &Appraisal, share: Option<f64>| {
        let along =
            if days > 0.0 { f64::from(appraisal.date.since(first.date)) / days } else { 0.5 };
        Some(format!("{:.1},{:.1}", left + along * width, top + (1.0 - share?) * height))
    };
    let came = Vec::from_iter(shown.iter().filter_map(|it| point(it, it.values[metric])));
    let expected = Vec::from_iter(shown.iter().filter_map(|it| point(it, it.expected[metric])));
    Some(json!({
        "metric": capital(metric.name()),
        "from": first.date,
        "to": last.date,
        "latest": last.values[metric].map(percent),
        "came": came,
        "expected": expected,
    }))
}

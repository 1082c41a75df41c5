//! The geometry of a line chart. The template draws it.

use std::fmt::Write;

use serde::Serialize;

use crate::words::{clock, count, fine_clock};

const LABEL_SPACING: f64 = 13.0;
const BADGE_SPACING: f64 = 20.0;
const TIME_STEPS_S: [f64; 16] = [
    0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 7200.0,
    21_600.0, 43_200.0,
];

/// One line to plot.
pub struct Curve {
    pub label: String,
    /// Which colour and dashes; `None` for a faint line with no label.
    pub style: Option<usize>,
    pub values: Vec<f64>,
}

/// How much room each chart of a figure has.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    /// The page's width.
    Wide,
    /// A third of it.
    Panel,
    /// A quarter of it, for one line that the title names.
    Strip,
}

/// What the charts of one figure share.
pub struct Frame<'a> {
    pub times_ms: &'a [u64],
    pub size: Size,
    pub range: (f64, f64),
    /// Levels to draw a named line at.
    pub levels: Vec<(f64, String)>,
    /// The times of the turning points, which are numbered from 1.
    pub turns_ms: &'a [u64],
}

#[derive(Serialize)]
pub struct Chart {
    title: String,
    width: f64,
    height: f64,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    times: Vec<Tick>,
    values: Vec<Tick>,
    levels: Vec<Tick>,
    turns: Vec<Mark>,
    lines: Vec<Path>,
}

#[derive(Serialize)]
struct Tick {
    at: f64,
    label: String,
}

/// A turning point, and where its number goes.
#[derive(Serialize)]
struct Mark {
    at: f64,
    badge: f64,
}

#[derive(Serialize)]
struct Path {
    path: String,
    style: Option<usize>,
    name: String,
    label: String,
    end_y: f64,
    label_y: f64,
}

/// To a tenth of a pixel, which keeps the page small.
pub fn round(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

/// As much of a name as fits beside a chart.
pub fn shorten(name: &str) -> String {
    const COLUMNS: usize = 12;
    let fits = |text: &str, columns| unicode_width::UnicodeWidthStr::width(text) <= columns;
    if fits(name, COLUMNS) {
        return name.into();
    }
    let starts = name.char_indices().map(|(end, _)| &name[..end]);
    format!("{}…", starts.take_while(|start| fits(start, COLUMNS - 1)).last().unwrap_or_default())
}

/// A range that holds all these curves, and at least `least`.
pub fn range_of<'a>(curves: impl IntoIterator<Item = &'a Curve>, least: (f64, f64)) -> (f64, f64) {
    let values = curves.into_iter().flat_map(|curve| &curve.values);
    values.fold(least, |(low, high), value| (low.min(*value), high.max(*value)))
}

/// The least of 1, 2 and 5 times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let steps = (-3..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    steps.into_iter().find(|step| *step >= rough).unwrap_or(rough)
}

fn multiples(step: f64, (low, high): (f64, f64)) -> impl Iterator<Item = f64> {
    let (first, last) = ((low / step - 1e-9).ceil() as i64, (high / step + 1e-9).floor() as i64);
    (first..=last).map(move |multiple| multiple as f64 * step)
}

impl Frame<'_> {
    pub fn chart(&self, title: &str, curves: &[Curve]) -> Chart {
        let is_wide = self.size == Size::Wide;
        let (width, height, label_room, rows) = match self.size {
            Size::Wide => (1000.0, 300.0, 86.0, 6.0),
            Size::Panel => (330.0, 180.0, 86.0, 6.0),
            Size::Strip => (245.0, 84.0, 14.0, 1.0),
        };
        let (left, right, bottom) = (36.0, width - label_room, height - 24.0);
        let top = if is_wide { 30.0 } else { 8.0 };
        let step = round_step((self.range.1 - self.range.0) / rows);
        let (low, high) =
            ((self.range.0 / step).floor() * step, (self.range.1 / step).ceil() * step);
        let start = self.times_ms.first().map_or(0.0, |time| *time as f64);
        let end = self.times_ms.last().map_or(0.0, |time| *time as f64).max(start + 1.0);
        let x = |time_ms: f64| round(left + (right - left) * (time_ms - start) / (end - start));
        let y = |value: f64| round(bottom - (bottom - top) * (value - low) / (high - low));

        let rough_s = (end - start) / if is_wide { 10_000.0 } else { 4_000.0 };
        let step_s = TIME_STEPS_S.into_iter().find(|step| *step >= rough_s);
        let step_s = step_s.unwrap_or_else(|| 86_400.0 * round_step(rough_s / 86_400.0).max(1.0));
        let time_label: fn(u64) -> String = match step_s {
            ..1.0 => fine_clock,
            86_400.0.. => |time_ms| count(time_ms / 86_400_000, "day"),
            _ => clock,
        };
        let time_tick = |time: f64| Tick { at: x(time), label: time_label(time.round() as u64) };
        let value_tick =
            |value: f64| Tick { at: y(value), label: ((value * 1e3).round() / 1e3).to_string() };
        let turns: Vec<_> = self.turns_ms.iter().map(|time| x(*time as f64)).collect();
        let badges = spread(turns.clone(), BADGE_SPACING, width - BADGE_SPACING);
        let turns = turns.into_iter().zip(badges).filter(|_| is_wide);

        let mut lines: Vec<_> = curves.iter().filter_map(|curve| self.path(curve, x, y)).collect();
        spread_labels(&mut lines, bottom);
        // Faint lines go underneath.
        lines.sort_by_key(|line| line.style);
        Chart {
            title: title.into(),
            width,
            height,
            left,
            right,
            top,
            bottom,
            times: multiples(step_s * 1e3, (start, end)).map(time_tick).collect(),
            values: multiples(step, (low, high)).map(value_tick).collect(),
            levels: Vec::from_iter(
                self.levels.iter().map(|(at, label)| Tick { at: y(*at), label: label.clone() }),
            ),
            turns: turns.map(|(at, badge)| Mark { at, badge }).collect(),
            lines,
        }
    }

    fn path(&self, curve: &Curve, x: impl Fn(f64) -> f64, y: impl Fn(f64) -> f64) -> Option<Path> {
        let (mut path, mut end_y, mut is_drawing) = (String::new(), None, false);
        let level = |index: usize| curve.values.get(index).filter(|v| !v.is_nan()).map(|v| y(*v));
        for (index, time) in self.times_ms.iter().enumerate() {
            let Some(here) = level(index) else {
                is_drawing = false;
                continue;
            };
            let is_on_flat = is_drawing && end_y == Some(here) && level(index + 1) == Some(here);
            if !is_on_flat {
                let _ = write!(
                    path,
                    "{}{} {here}",
                    if is_drawing { 'L' } else { 'M' },
                    x(*time as f64)
                );
            }
            (end_y, is_drawing) = (Some(here), true);
        }
        let (name, label) = (curve.label.clone(), shorten(&curve.label));
        Some(Path { path, style: curve.style, name, label, end_y: end_y?, label_y: end_y? })
    }
}

/// Moves the labels at the lines' ends apart, keeping their order.
fn spread_labels(lines: &mut [Path], bottom: f64) {
    let mut labelled: Vec<_> = lines.iter_mut().filter(|line| line.style.is_some()).collect();
    labelled.sort_by(|a, b| a.end_y.total_cmp(&b.end_y));
    let places = spread(labelled.iter().map(|line| line.end_y).collect(), LABEL_SPACING, bottom);
    labelled.into_iter().zip(places).for_each(|(line, place)| line.label_y = place);
}

/// Moves ascending places at least `gap` apart, with none beyond `most`.
fn spread(mut places: Vec<f64>, gap: f64, mut most: f64) -> Vec<f64> {
    let mut least = 0.0;
    for place in &mut places {
        *place = place.max(least);
        least = *place + gap;
    }
    for place in places.iter_mut().rev() {
        *place = round(place.min(most));
        most = *place - gap;
    }
    places
}

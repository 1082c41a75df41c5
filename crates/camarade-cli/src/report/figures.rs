//! The charts of one group.

use camarade::World;
use camarade_wire::json::MemberSummary;
use serde::Serialize;

use super::chart::{Chart, Curve, Frame, Size, range_of, shorten};
use super::series::{MOST_URGES, Measure, SMALL_GROUP, Series};
use crate::story::Circle;
use crate::terminal::clean;

/// In a longer run, values that jump at every step are averaged.
const LONG_RUN_MS: u64 = 120_000;
/// As a share of the run.
const AVERAGED_OVER: usize = 25;

/// One or more charts under a heading.
#[derive(Serialize)]
pub struct Figure {
    title: String,
    caption: String,
    size: Size,
    charts: Vec<Chart>,
}

pub struct Plotter<'a> {
    pub world: &'a World,
    pub circle: Circle<'a>,
    /// Those who are drawn at all.
    pub shown: &'a [&'a MemberSummary<'a>],
    pub series: &'a Series,
    pub turns_ms: &'a [u64],
}

/// A chart's title and lines.
type Panel = (String, Vec<Curve>);

impl Plotter<'_> {
    pub fn figures(&self) -> Vec<Figure> {
        if self.series.times_ms().len() < 2 {
            return Vec::new();
        }
        let urges = self.world.scenario().urges.keys().take(MOST_URGES).enumerate();
        let urges = urges.map(|(index, name)| self.urge(index, name));
        let positions = self.positions().filter(|_| self.circle.has_proposals());
        let others = [positions, self.attraction(), self.mood(), self.motivations()];
        urges.chain(others).flatten().collect()
    }

    fn urge(&self, index: usize, name: &str) -> Option<Figure> {
        let words = |key: &str| clean(&key.replace('_', " "));
        let bands = self.world.urge_bands(name).unwrap_or_default();
        let levels: Vec<_> = bands.into_iter().map(|(band, edge)| (edge, words(band))).collect();
        let top = levels.iter().map(|(edge, _)| edge * 1.1).fold(1.0, f64::max);
        let caption = format!(
            "How the urge builds and fades. Each named level is a threshold.{}",
            self.about_names()
        );
        let panel = (String::new(), self.line_each(Measure::Urge(index)));
        self.figure(&format!("Urge “{}”", words(name)), caption, &[panel], (0.0, top), levels)
    }

    fn mood(&self) -> Option<Figure> {
        let mut curves = self.line_each(Measure::Mood);
        let smoothed = self.smooth(curves.iter_mut());
        let caption = format!(
            "What recent emotions have left behind, on a scale from -1 to +1.{smoothed}{}",
            self.about_names()
        );
        self.figure("Mood", caption, &[(String::new(), curves)], (-0.1, 0.1), Vec::new())
    }

    fn is_small(&self) -> bool {
        self.circle.members.len() <= SMALL_GROUP
    }

    fn values(&self, member: &MemberSummary, measure: Measure) -> Vec<f64> {
        self.series.of(self.circle.group.map(|group| group.id), member.id, measure).to_vec()
    }

    /// Those with the highest and the lowest final values; in a small group, everyone.
    fn extremes(&self, measure: Measure) -> Vec<&MemberSummary<'_>> {
        let mut members = self.shown.to_vec();
        if !self.is_small() {
            let last = |member| self.values(member, measure).pop().unwrap_or(0.0);
            members.sort_by(|a, b| last(b).total_cmp(&last(a)));
            members.drain(SMALL_GROUP / 2..members.len() - SMALL_GROUP / 2);
        }
        members
    }

    fn line_each(&self, measure: Measure) -> Vec<Curve> {
        let named = self.extremes(measure);
        let curve = |member: &&MemberSummary| Curve {
            label: clean(member.name),
            style: named.iter().position(|named| named.id == member.id),
            values: self.values(member, measure),
        };
        self.shown.iter().map(curve).collect()
    }

    fn about_names(&self) -> &'static str {
        if self.is_small() { "" } else { " The three highest and the three lowest are named." }
    }

    /// Averages the curves of a long run, and gives the words that say so.
    fn smooth<'c>(&self, curves: impl Iterator<Item = &'c mut Curve>) -> &'static str {
        let times = self.series.times_ms();
        if times[times.len() - 1] - times[0] < LONG_RUN_MS {
            return "";
        }
        let reach = times.len() / AVERAGED_OVER / 2;
        for Curve { values, .. } in curves {
            let mean = |index: usize| {
                let near =
                    &values[index.saturating_sub(reach)..values.len().min(index + reach + 1)];
                let known = || near.iter().filter(|value| !value.is_nan());
                let mean = known().sum::<f64>() / known().count() as f64;
                if values[index].is_nan() { f64::NAN } else { mean }
            };
            *values = (0..values.len()).map(mean).collect();
        }
        " Each line is a running mean over 4% of the run."
    }

    /// `None` if there is nothing to draw. A single panel takes the page's width, and panels
    /// of unnamed lines are strips.
    fn figure(
        &self,
        title: &str,
        caption: String,
        panels: &[Panel],
        least_range: (f64, f64),
        levels: Vec<(f64, String)>,
    ) -> Option<Figure> {
        let curves = || panels.iter().flat_map(|(_, curves)| curves);
        curves().find(|curve| !curve.values.is_empty())?;
        let frame = Frame {
            times_ms: self.series.times_ms(),
            size: match panels {
                [_] => Size::Wide,
                _ if curves().all(|curve| curve.label.is_empty()) => Size::Strip,
                _ => Size::Panel,
            },
            range: range_of(curves(), least_range),
            levels,
            turns_ms: self.turns_ms,
        };
        let charts = panels.iter().map(|(title, curves)| frame.chart(title, curves)).collect();
        Some(Figure { title: title.into(), caption, size: frame.size, charts })
    }

    fn positions(&self) -> Option<Figure> {
        let even = 100.0 / self.circle.members.len() as f64;
        let caption = format!(
            "Each member's share of the standing in the group, in per cent, as the mean of all \
             members' views.{}",
            self.about_names()
        );
        let panel = (String::new(), self.line_each(Measure::Position));
        self.figure("Positions", caption, &[panel], (even * 0.9, even * 1.1), Vec::new())
    }

    fn attraction(&self) -> Option<Figure> {
        let (caption, panels) = if self.is_small() && self.shown.len() > 2 {
            let panel = |member: &&MemberSummary| {
                let others = self.shown.iter().enumerate().filter(|(_, to)| to.id != member.id);
                let curves = others.map(|(seat, to)| Curve {
                    label: clean(to.name),
                    style: Some(seat),
                    values: self.values(member, Measure::AttractionFor(to.id)),
                });
                (clean(member.name), curves.collect())
            };
            let caption = "A panel for each member: how much that member likes each of the others";
            (caption, self.shown.iter().map(panel).collect())
        } else {
            let panel = (String::new(), self.line_each(Measure::Regard));
            ("How much each member is liked: the mean of the others' attraction", vec![panel])
        };
        let caption = format!("{caption}, on a scale from -100 to +100.{}", self.about_names());
        self.figure("Attraction", caption, &panels, (-2.0, 2.0), Vec::new())
            .filter(|_| self.shown.len() > 1)
    }

    fn motivations(&self) -> Option<Figure> {
        let measures = [
            ("work", Measure::Work),
            ("selfish", Measure::Selfish),
            ("warmth", Measure::Warmth),
            ("hostility", Measure::Hostility),
        ];
        let strips = |member: &MemberSummary| {
            let strip = |(style, (name, measure))| {
                let values = self.values(member, measure);
                let curve = Curve { label: String::new(), style: Some(style), values };
                (format!("{}: {name}", shorten(&clean(member.name))), vec![curve])
            };
            measures.into_iter().enumerate().map(strip).collect::<Vec<Panel>>()
        };
        let mut panels: Vec<_> =
            self.extremes(Measure::Position).into_iter().flat_map(strips).collect();
        let smoothed = self.smooth(panels.iter_mut().flat_map(|(_, curves)| curves));
        let chosen =
            if self.is_small() { "" } else { " For the three highest and lowest positions." };
        let caption = format!(
            "Four vessels fill from 0 to 1, and each empties into an act: a proposal, a selfish \
             act, a kind word or a harsh one.{smoothed}{chosen}"
        );
        self.figure("Motivations", caption, &panels, (0.0, 1.0), Vec::new())
    }
}

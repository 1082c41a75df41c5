//! Whether a list of comparisons can hold at all.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Content;
use super::bands::Bands;
use super::condition::{Comparison, Condition, Measure, NOTHING, Role};
use super::gauges::{AxisKind, GaugeKind};
use crate::state::dial::Dial;

/// Each is compared with each, so a list beyond any real use is not followed to its end.
const MOST_CONDITIONS: usize = 64;
const ANY: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

pub(super) enum Flaw {
    Never(String),
    Always(String),
}

/// Each flaw, with the place of its comparison in the list.
pub(super) fn flaws(content: &Content, conditions: &[Condition]) -> Vec<(usize, Flaw)> {
    let flaw = |(i, condition): (usize, &Condition)| {
        let clash = || {
            let is_at_odds = |earlier: &Condition| are_at_odds(content, earlier, condition);
            let earlier = conditions[..i].iter().position(is_at_odds)? + 1;
            Some(Flaw::Never(format!("this cannot hold together with comparison {earlier}")))
        };
        Some((i, on_its_own(content, condition).or_else(clash)?))
    };
    conditions.iter().take(MOST_CONDITIONS).enumerate().filter_map(flaw).collect()
}

fn on_its_own(content: &Content, condition: &Condition) -> Option<Flaw> {
    let Condition::Compare(quantity, comparison, value) = condition else { return None };
    let measure = &quantity.measure;
    if let Measure::Band(gauge) = measure {
        let mut names = bands(content, *gauge).into_iter().flat_map(Bands::names);
        let is_foreign = *value != NOTHING && !names.any(|name| name.index() as f64 == *value);
        let why = || "this gauge has no such band".into();
        return match comparison {
            Comparison::Equal if is_foreign => Some(Flaw::Never(why())),
            Comparison::NotEqual if is_foreign => Some(Flaw::Always(why())),
            _ => None,
        };
    }
    let [low, high] = range(content, measure);
    let span = || match high.is_finite() {
        _ if is_yes_or_no(content, measure) => "it is true (1) or false (0)".into(),
        true => format!("it runs from {low} to {high}"),
        false => format!("it is {low} or more"),
    };
    if !can_hold(content, measure, &[(*comparison, *value)]) {
        Some(Flaw::Never(format!("the quantity never gets there; {}", span())))
    } else {
        (!(low..=high).contains(value)).then(|| Flaw::Always(span()))
    }
}

fn are_at_odds(content: &Content, one: &Condition, other: &Condition) -> bool {
    match (one, other) {
        (Condition::Compare(a, sign_a, x), Condition::Compare(b, sign_b, y)) if a == b => {
            let both = [(*sign_a, *x), (*sign_b, *y)];
            can_hold(content, &a.measure, &both[..1]) && !can_hold(content, &a.measure, &both)
        }
        (Condition::Same(a, Role::Key(x), true), Condition::Same(b, Role::Key(y), true)) => {
            a == b && x != y
        }
        (Condition::Same(a, x, holds_a), Condition::Same(b, y, holds_b)) => {
            holds_a != holds_b && (a == b && x == y || a == y && x == b)
        }
        _ => false,
    }
}

/// Tries each number that is named, and one between each two: nothing changes anywhere else.
fn can_hold(content: &Content, measure: &Measure, tests: &[(Comparison, f64)]) -> bool {
    let [low, high] = range(content, measure);
    let passes = |tried: f64| {
        (low..=high).contains(&tried) && tests.iter().all(|(sign, value)| sign.holds(tried, *value))
    };
    if is_yes_or_no(content, measure) {
        return passes(0.0) || passes(1.0);
    }
    let marks = || tests.iter().map(|(_, value)| *value).chain([low, high]);
    marks().any(|a| marks().any(|b| passes(a / 2.0 + b / 2.0)))
}

fn is_yes_or_no(content: &Content, measure: &Measure) -> bool {
    match measure {
        Measure::Gauge(GaugeKind::BondAxis(axis) | GaugeKind::Own(Dial::Axis(axis, _))) => {
            content.axes.get(*axis).kind == AxisKind::Tag
        }
        other => matches!(other, Measure::Player | Measure::Mate | Measure::Holds(_)),
    }
}

fn range(content: &Content, measure: &Measure) -> [f64; 2] {
    use GaugeKind::{Attraction, BondAxis, Familiarity, Influence, Own};
    match measure {
        Measure::Gauge(Attraction | Influence) | Measure::Attitude | Measure::Cohesion => {
            [-100.0, 100.0]
        }
        Measure::Gauge(Own(Dial::Trait(_))) => [0.0, 100.0],
        Measure::Gauge(Own(Dial::Urge(urge))) => [0.0, content.urges.get(*urge).max],
        Measure::Gauge(BondAxis(axis) | Own(Dial::Axis(axis, _))) => content.axes.get(*axis).range,
        Measure::Gauge(Own(Dial::Mood)) | Measure::Relationship => [-1.0, 1.0],
        Measure::Gauge(Familiarity)
        | Measure::Skill(_)
        | Measure::Player
        | Measure::Emotion(_)
        | Measure::Mate
        | Measure::Holds(_)
        | Measure::Luck => [0.0, 1.0],
        Measure::Signal(signal) => content.signals.get(*signal).range,
        Measure::Standing | Measure::Remembers(_) => [0.0, f64::INFINITY],
        _ => ANY,
    }
}

fn bands(content: &Content, gauge: GaugeKind) -> Vec<&Bands> {
    match gauge {
        GaugeKind::Attraction => [&content.bands.attraction].into(),
        GaugeKind::Influence => [&content.bands.influence].into(),
        GaugeKind::Familiarity => [&content.bands.familiarity].into(),
        GaugeKind::Own(Dial::Mood) => [&content.bands.mood].into(),
        GaugeKind::Own(Dial::Urge(urge)) => {
            let urge = content.urges.get(urge);
            urge.paper_bands.iter().chain([&urge.bands]).collect()
        }
        GaugeKind::BondAxis(axis) | GaugeKind::Own(Dial::Axis(axis, _)) => {
            [&content.axes.get(axis).bands].into()
        }
        GaugeKind::Own(_) => Vec::new(),
    }
}

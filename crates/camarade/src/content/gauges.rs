//! Axes, tags, values, modifiers and bands, checked; and finding a value by its name.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;

use super::bands::Bands;
use super::feelings::Catalogue;
use super::words::Words;
use super::{Content, Problems};
use crate::error::{Error, ErrorKind, within};
use crate::ids::{CharacterId, NameId};
use crate::limits;
use crate::personality::Trait;
use crate::scenario::{AxisDef, ModifierDef, Scenario};
use crate::state::dial::Dial;
use crate::time::Period;

pub(super) const COMMON: [&str; 4] = ["attraction", "influence", "familiarity", "mood"];
const MOST_STACKS: f64 = 100.0;

/// Tags and values are axes too, with fixed ranges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AxisKind {
    Number,
    Tag,
    Value,
}

#[derive(Debug)]
pub(crate) struct Axis {
    pub kind: AxisKind,
    pub is_of_a_bond: bool,
    pub range: [f64; 2],
    pub start: f64,
    pub bands: Bands,
}

#[derive(Debug, Default)]
pub(crate) struct CommonBands {
    pub attraction: Bands,
    pub influence: Bands,
    pub familiarity: Bands,
    pub mood: Bands,
}

/// A value by its name, before it is known towards whom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GaugeKind {
    Own(Dial),
    Attraction,
    Influence,
    Familiarity,
    BondAxis(u32),
}

impl GaugeKind {
    /// `None` if it is of a bond and `towards` is missing, or the other way round.
    pub fn dial(self, towards: Option<CharacterId>) -> Option<Dial> {
        Some(match (self, towards) {
            (Self::Own(dial), None) => dial,
            (Self::Attraction, Some(towards)) => Dial::Attraction(towards),
            (Self::Influence, Some(towards)) => Dial::Influence(towards),
            (Self::Familiarity, Some(towards)) => Dial::Familiarity(towards),
            (Self::BondAxis(axis), Some(_)) => Dial::Axis(axis, towards),
            _ => return None,
        })
    }

    pub fn is_of_a_bond(self) -> bool {
        !matches!(self, Self::Own(_))
    }
}

#[derive(Debug)]
pub(crate) struct Modifier {
    pub gauge: GaugeKind,
    pub amount: f64,
    pub lasts: Option<Period>,
    pub while_tag: Option<u32>,
    pub stacks: usize,
    pub falloff: f64,
}

impl Content {
    pub fn find_gauge(&self, name: &str) -> Result<GaugeKind, Error> {
        let axis = |index: usize| match self.axes.get(index as u32).is_of_a_bond {
            true => GaugeKind::BondAxis(index as u32),
            false => GaugeKind::Own(Dial::Axis(index as u32, None)),
        };
        let found = match name {
            "attraction" => Some(GaugeKind::Attraction),
            "influence" => Some(GaugeKind::Influence),
            "familiarity" => Some(GaugeKind::Familiarity),
            "mood" => Some(GaugeKind::Own(Dial::Mood)),
            _ => None,
        };
        found
            .or_else(|| Trait::from_name(name).map(|which| GaugeKind::Own(Dial::Trait(which))))
            .or_else(|| {
                self.urges.names.position(name).map(|urge| GaugeKind::Own(Dial::Urge(urge as u32)))
            })
            .or_else(|| self.axes.names.position(name).map(axis))
            .ok_or_else(|| {
                let built_in = COMMON.into_iter().chain(Trait::ALL.map(Trait::name));
                Error::unknown(
                    "gauge",
                    name,
                    built_in.chain(self.urges.names.iter()).chain(self.axes.names.iter()),
                )
            })
    }

    pub fn all_bands(&self) -> impl Iterator<Item = &Bands> {
        let CommonBands { attraction, influence, familiarity, mood } = &self.bands;
        let of_urges = self
            .urges
            .all
            .iter()
            .flat_map(|(_, urge)| urge.paper_bands.iter().chain([&urge.bands]));
        of_urges.chain(self.axes.all.iter().map(|(_, axis)| &axis.bands)).chain([
            attraction,
            influence,
            familiarity,
            mood,
        ])
    }

    pub fn find_band(&self, name: &str) -> Result<NameId, Error> {
        let known = || self.all_bands().flat_map(Bands::names);
        let found = self.words.id(name).filter(|id| known().any(|band| band == *id));
        found.ok_or_else(|| {
            Error::unknown("band", name, known().filter_map(|id| self.words.get(id)))
        })
    }

    /// An axis of one kind; of a bond or of a character, if `is_of_a_bond` says which.
    pub fn find_axis(
        &self,
        kind: AxisKind,
        is_of_a_bond: Option<bool>,
        name: &str,
    ) -> Result<u32, Error> {
        let fits = |axis: &Axis| {
            axis.kind == kind && is_of_a_bond.is_none_or(|wanted| wanted == axis.is_of_a_bond)
        };
        let found =
            self.axes.names.position(name).filter(|index| fits(self.axes.get(*index as u32)));
        found.map(|index| index as u32).ok_or_else(|| {
            let what = match (kind, is_of_a_bond) {
                (AxisKind::Value, _) => "value",
                (AxisKind::Tag, Some(true)) => "bond tag",
                (AxisKind::Tag, _) => "tag",
                (AxisKind::Number, Some(true)) => "bond axis",
                (AxisKind::Number, _) => "axis",
            };
            let known =
                self.axes.names.iter().zip(&self.axes.all).filter(|(_, (_, axis))| fits(axis));
            Error::unknown(what, name, known.map(|(name, _)| name))
        })
    }

    /// Checks an axis's name and a number for it.
    pub fn find_axis_with(
        &self,
        kind: AxisKind,
        is_of_a_bond: bool,
        name: &str,
        number: f64,
    ) -> Result<(u32, f64), Error> {
        let axis = self.find_axis(kind, Some(is_of_a_bond), name)?;
        let [low, high] = self.axes.get(axis).range;
        Ok((axis, within(name, number, low..=high)?))
    }
}

pub(super) fn common_bands(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> CommonBands {
    let mut compile =
        |name, def, range| Bands::compile(def, range, &["bands", name], words, problems);
    let defs = &scenario.bands;
    CommonBands {
        attraction: compile("attraction", &defs.attraction, -100.0..=100.0),
        influence: compile("influence", &defs.influence, -100.0..=100.0),
        familiarity: compile("familiarity", &defs.familiarity, 0.0..=1.0),
        mood: compile("mood", &defs.mood, -1.0..=1.0),
    }
}

pub(super) fn axes(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<Axis> {
    let fixed =
        |kind, bond, low| (kind, AxisDef { bond, range: Some([low, 1.0]), ..AxisDef::default() });
    let all = (scenario
        .axes
        .iter()
        .map(|(key, def)| ("axes", key, (AxisKind::Number, def.clone()))))
    .chain(scenario.tags.iter().map(|key| ("tags", key, fixed(AxisKind::Tag, false, 0.0))))
    .chain(scenario.bond_tags.iter().map(|key| ("bond_tags", key, fixed(AxisKind::Tag, true, 0.0))))
    .chain(scenario.values.iter().map(|key| ("values", key, fixed(AxisKind::Value, false, -1.0))));
    let is_built_in = |key: &str| COMMON.contains(&key) || Trait::from_name(key).is_some();
    let taken = |key: &str| {
        format!(
            "the name {key:?} is taken: urges, axes, tags, values and the built-in gauges share one set of names"
        )
    };
    let mut defs = BTreeMap::<String, _>::new();
    for (table, key, def) in all {
        if defs.insert(key.clone(), def).is_some()
            || is_built_in(key)
            || scenario.urges.contains_key(key)
        {
            problems.add(&[table, key], taken(key));
        }
    }
    for key in scenario.urges.keys().filter(|key| is_built_in(key)) {
        problems.add(&["urges", key], taken(key));
    }
    Catalogue::compile("axis", &defs, words, |key, (kind, def), words| {
        let [low, high] = def.range.unwrap_or([-100.0, 100.0]);
        if !(-limits::NUMBER <= low && low < high && high <= limits::NUMBER) {
            problems.add(&["axes", key, "range"], "a range is two finite numbers, the lower first");
        }
        problems.note(&["axes", key, "start"], within("start", def.start, low..=high));
        let bands =
            Bands::compile(&def.bands, low..=high, &["axes", key, "bands"], words, problems);
        Axis { kind: *kind, is_of_a_bond: def.bond, range: [low, high], start: def.start, bands }
    })
}

pub(super) fn modifiers(
    content: &Content,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<Modifier> {
    let compile = |key: &str, def: &ModifierDef, _: &mut Words| {
        let path = |field| ["modifiers", key, field];
        let gauge = problems
            .note(&path("gauge"), content.find_gauge(&def.gauge))
            .unwrap_or(GaugeKind::Own(Dial::Mood));
        let (stacks, falloff) = (def.stacks.unwrap_or(1), def.falloff.unwrap_or(1.0));
        problems
            .note(&path("amount"), within("amount", def.amount, -limits::NUMBER..=limits::NUMBER));
        problems.note(&path("stacks"), within("stacks", stacks.into(), 1.0..=MOST_STACKS));
        problems.note(&path("falloff"), within("falloff", falloff, 0.0..=1.0));
        let is_on_a_tag = matches!(gauge, GaugeKind::BondAxis(axis) | GaugeKind::Own(Dial::Axis(axis, _))
            if content.axes.get(axis).kind == AxisKind::Tag);
        if is_on_a_tag {
            problems.add(&path("gauge"), "a tag is set or not, and takes no modifier");
        }
        if def.while_tag.is_some() && def.lasts.is_some() {
            problems.add(&path("lasts"), "a modifier has `lasts` or `while`, not both");
        }
        let find_tag = |tag| content.find_axis(AxisKind::Tag, Some(gauge.is_of_a_bond()), tag);
        let while_tag =
            def.while_tag.as_deref().and_then(|tag| problems.note(&path("while"), find_tag(tag)));
        Modifier {
            gauge,
            amount: def.amount,
            lasts: def.lasts,
            while_tag,
            stacks: stacks as usize,
            falloff,
        }
    };
    Catalogue::compile("modifier", &content.scenario.modifiers, words, compile)
}

/// The modifiers for grief and for gloating.
pub(super) fn mourning(content: &Content, problems: &mut Problems) -> [Option<u32>; 2] {
    let death = &content.scenario.death;
    [("grief", &death.grief), ("gloat", &death.gloat)].map(|(field, name)| {
        let found = content.modifiers.find(name.as_deref()?).and_then(|modifier| {
            let of_a_bond = || {
                Error::new(
                    ErrorKind::BadValue,
                    "it must be a modifier of a mood or an urge, not of a bond",
                )
            };
            if content.modifiers.get(modifier).gauge.is_of_a_bond() {
                Err(of_a_bond())
            } else {
                Ok(modifier)
            }
        });
        problems.note(&["death", field], found)
    })
}

//! The types that settings have, and how each is read and shown.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::SettingValue;
use crate::error::{Error, ErrorKind, within};
use crate::personality::{Personality, Trait};
use crate::society::Permission;
use crate::time::{Millis, Period};

pub(crate) type Bounds = RangeInclusive<f64>;

pub(crate) trait Kind: Sized {
    fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error>;
    fn show(&self) -> String;
    fn range(bounds: Bounds) -> String;

    /// Sets the part of it that `part` names, as in `weights.work.extraversion`.
    fn set_part(&mut self, _part: &str, _value: &SettingValue) -> Option<Result<(), Error>> {
        None
    }
}

fn expected(key: &str, what: &str) -> Error {
    Error::new(ErrorKind::BadValue, format!("{key} must be {what}"))
}

impl Kind for f64 {
    fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error> {
        let number = match value {
            SettingValue::Number(number) => Some(*number),
            SettingValue::Text(text) => text.trim().parse().ok(),
            _ => None,
        };
        let wanted = || expected(key, &format!("a number from {}", Self::range(bounds.clone())));
        within(key, number.ok_or_else(wanted)?, bounds.clone())
    }

    fn show(&self) -> String {
        self.to_string()
    }

    fn range(bounds: Bounds) -> String {
        format!("{} to {}", bounds.start(), bounds.end())
    }
}

impl Kind for u32 {
    fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error> {
        let number = f64::read(key, value, bounds)?;
        let whole = number as u32;
        if f64::from(whole) == number { Ok(whole) } else { Err(expected(key, "a whole number")) }
    }

    fn show(&self) -> String {
        self.to_string()
    }

    fn range(bounds: Bounds) -> String {
        f64::range(bounds)
    }
}

impl Kind for Millis {
    fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error> {
        let time = match value {
            SettingValue::Text(text) => text.parse::<Self>().ok(),
            _ => None,
        };
        time.filter(|time| bounds.contains(&(time.0 as f64))).ok_or_else(|| {
            expected(key, &format!("a length of time with its unit, from {}", Self::range(bounds)))
        })
    }

    fn show(&self) -> String {
        self.to_string()
    }

    fn range(bounds: Bounds) -> String {
        format!("{} to {}", Self(*bounds.start() as u64), Self(*bounds.end() as u64))
    }
}

impl Kind for Period {
    fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error> {
        let time = Millis::read(key, value, bounds)?;
        if let SettingValue::Text(text) = value { text.parse() } else { Ok(time.into()) }
    }

    fn show(&self) -> String {
        self.to_string()
    }

    fn range(bounds: Bounds) -> String {
        format!("{}, in the game's days and hours", Millis::range(bounds))
    }
}

/// The position among `words` of the word given, in any case and with `_` or `-`.
fn word_among(value: &SettingValue, words: &[&str]) -> Option<usize> {
    let SettingValue::Text(text) = value else { return None };
    let text = text.trim().to_lowercase().replace('_', "-");
    words.iter().position(|word| *word == text)
}

impl Kind for bool {
    fn read(key: &str, value: &SettingValue, _: Bounds) -> Result<Self, Error> {
        match value {
            SettingValue::Switch(on) => Ok(*on),
            _ => word_among(value, &["on", "off", "true", "false"])
                .map(|position| position % 2 == 0)
                .ok_or_else(|| expected(key, "on or off")),
        }
    }

    fn show(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }

    fn range(_: Bounds) -> String {
        "on, off".into()
    }
}

macro_rules! words {
    ($($name:ident { $($variant:ident $word:literal),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),* }

        words!(for $name { $($variant $word),* });
    )*};
    (for $name:ident { $($variant:ident $word:literal),* }) => {
        impl Kind for $name {
            fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error> {
                word_among(value, &[$($word),*])
                    .map(|position| [$(Self::$variant),*][position])
                    .ok_or_else(|| expected(key, &format!("one of: {}", Self::range(bounds))))
            }

            fn show(&self) -> String {
                [$($word),*][*self as usize].into()
            }

            fn range(_: Bounds) -> String {
                [$($word),*].join(", ")
            }
        }
    };
}

words! {
    GroupModel { FiveFactor "five-factor", Classic "classic", None "none" }
    Staging { Staged "staged", Atomic "atomic", Mistimed "mistimed" }
    Gain { SignSafe "sign-safe", Paper "paper" }
}

words!(for Permission { Forbid "forbid", Confirm "confirm", Allow "allow" });

/// The traits that a model takes notice of, each from -1 to 1, in the order O, C, E, A, N.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Temper([f64; 5]);

impl Temper {
    pub fn of(personality: &Personality) -> Self {
        let centred = |which| personality.centred(which);
        Self([
            centred(Trait::Openness),
            centred(Trait::Conscientiousness),
            centred(Trait::Extraversion),
            centred(Trait::Agreeableness),
            centred(Trait::Neuroticism),
        ])
    }

    pub fn under(model: GroupModel, personality: &Personality) -> Self {
        let Self([o, c, e, a, n]) = Self::of(personality);
        Self(match model {
            GroupModel::FiveFactor => [o, c, e, a, n],
            GroupModel::Classic => [0.0, 0.0, e, a, 0.0],
            GroupModel::None => [0.0; 5],
        })
    }
}

/// How much each trait drives something, in the order O, C, E, A, N.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weights(pub [f64; 5]);

impl Weights {
    const BOUNDS: Bounds = -5.0..=5.0;

    pub fn sum(&self, temper: Temper) -> f64 {
        let (weights, levels) = (&self.0, &temper.0);
        (0..weights.len()).fold(-0.0, |sum, at| sum + weights[at] * levels[at])
    }

    /// A factor that is 1 for an average character.
    pub fn factor(&self, temper: Temper) -> f64 {
        crate::equations::lean(self.sum(temper))
    }
}

impl Kind for Weights {
    fn read(key: &str, _: &SettingValue, _: Bounds) -> Result<Self, Error> {
        Err(expected(key, &format!("set one trait at a time, as in {key}.extraversion")))
    }

    fn show(&self) -> String {
        let used = Trait::ALL.iter().zip(self.0).filter(|(_, weight)| *weight != 0.0);
        used.map(|(which, weight)| format!("{} {weight}", which.name()))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn range(_: Bounds) -> String {
        format!("{} for each trait", f64::range(Self::BOUNDS))
    }

    fn set_part(&mut self, part: &str, value: &SettingValue) -> Option<Result<(), Error>> {
        let Some(which) = Trait::from_name(part) else {
            return Some(Err(Error::unknown("trait", part, Trait::ALL.map(Trait::name))));
        };
        Some(f64::read(part, value, Self::BOUNDS).map(|weight| self.0[which as usize] = weight))
    }
}

/// A designer's curve over 0 to 100, straight between its points and level beyond them. With no
/// points, the model's own equation applies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Curve(Vec<[f64; 2]>);

impl Curve {
    const MOST_POINTS: usize = 101;

    pub fn at(&self, x: f64) -> Option<f64> {
        let after = self.0.partition_point(|point| point[0] <= x);
        let [x0, y0] = *self.0.get(after.saturating_sub(1))?;
        Some(match self.0.get(after) {
            Some([x1, y1]) if after > 0 => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
            _ => y0,
        })
    }
}

impl Kind for Curve {
    fn read(key: &str, value: &SettingValue, bounds: Bounds) -> Result<Self, Error> {
        let points = match value {
            SettingValue::Points(points) => Some(points.clone()),
            SettingValue::Text(text) if text.trim() == "model" => Some(Vec::new()),
            SettingValue::Text(text) => crate::tree::from_json(text).ok(),
            _ => None,
        };
        let sound = |points: &Vec<[f64; 2]>| {
            points.len() <= Self::MOST_POINTS
                && points.windows(2).all(|pair| pair[0][0] < pair[1][0])
                && points.iter().all(|[x, y]| (0.0..=100.0).contains(x) && bounds.contains(y))
        };
        points.filter(sound).map(Self).ok_or_else(|| expected(key, &Self::range(bounds.clone())))
    }

    fn show(&self) -> String {
        if self.0.is_empty() { "model".into() } else { format!("{:?}", self.0) }
    }

    fn range(bounds: Bounds) -> String {
        format!(
            "`model`, or [x, y] points with x rising within 0 to 100 and y {}",
            f64::range(bounds)
        )
    }
}

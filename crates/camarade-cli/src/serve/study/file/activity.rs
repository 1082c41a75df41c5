//! What a participant can be given to play or watch, and the options of each.

use std::collections::BTreeMap;

use camarade::{Millis, Scenario};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The playground has a component for each, in `pages/study/activities`.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    PerfectCircle,
    Scene,
    Faces,
    Adfectus,
    Smile,
    Coach,
}

const SETTING: &str = "settings.";
const EMOTIONS: [&str; 10] = [
    "happiness",
    "sadness",
    "anger",
    "fear",
    "disgust",
    "surprise",
    "confidence",
    "relief",
    "disappointment",
    "neutral",
];

/// What an option takes.
enum Takes {
    Flag,
    OneOf(&'static [&'static str]),
    SomeOf(&'static [&'static str]),
    Count(u64),
    Fractions,
    Time,
    /// Any of the engine's settings, each under its own key.
    Settings,
}

impl Activity {
    fn options(self) -> &'static [(&'static str, Takes)] {
        match self {
            Self::PerfectCircle => &[
                ("preset", Takes::OneOf(&["c1", "c2", "c3", "full"])),
                ("length", Takes::Time),
                ("lessons", Takes::Flag),
                ("settings", Takes::Settings),
            ],
            Self::Scene => &[
                ("scene", Takes::OneOf(&["bridge", "duel"])),
                ("captions", Takes::Flag),
                ("settings", Takes::Settings),
            ],
            Self::Faces => &[
                ("emotions", Takes::SomeOf(&EMOTIONS)),
                ("intensities", Takes::Fractions),
                ("repeats", Takes::Count(10)),
                ("balloons", Takes::Flag),
            ],
            Self::Adfectus => &[
                ("mode", Takes::OneOf(&["computer", "two", "watch"])),
                ("staging", Takes::OneOf(&["staged", "atomic"])),
                ("claques", Takes::Flag),
                ("arena", Takes::OneOf(&["colosseum", "grid"])),
                ("opponent", Takes::OneOf(&["cunning", "honest", "gentle"])),
            ],
            Self::Smile => &[
                ("character", Takes::OneOf(&["poppy", "spike"])),
                ("rounds", Takes::Count(10)),
                ("devices", Takes::Flag),
            ],
            Self::Coach => {
                &[("display", Takes::OneOf(&["expressive", "plain"])), ("feelings", Takes::Flag)]
            }
        }
    }

    pub fn mistake(self, options: &Options) -> Option<String> {
        let known = self.options();
        options.0.iter().find_map(|(key, value)| {
            let setting = key.strip_prefix(SETTING);
            let own = if setting.is_some() { "settings" } else { key };
            let Some((_, takes)) = known.iter().find(|(name, _)| *name == own) else {
                let names = Vec::from_iter(known.iter().map(|(name, _)| *name)).join(", ");
                return Some(format!("this activity has no option {own:?}. It has: {names}"));
            };
            match setting.zip(value.as_str()) {
                Some((key, value)) => {
                    Scenario::default().set(key, value).err().map(|e| e.to_string())
                }
                None => takes.refusal(value).map(|wanted| format!("{key:?} takes {wanted}")),
            }
        })
    }

    /// The options as the browser takes them: times in milliseconds, and the settings in one table.
    pub fn for_browser(self, options: &Options) -> Value {
        let mut given = serde_json::json!({});
        for (key, value) in &options.0 {
            let is_time =
                |(name, takes): &(&str, Takes)| name == key && matches!(takes, Takes::Time);
            if let Some(setting) = key.strip_prefix(SETTING) {
                given["settings"][setting] = value.clone();
            } else if self.options().iter().any(is_time) {
                given[format!("{key}_ms")] = time_in(value).into();
            } else {
                given[key] = value.clone();
            }
        }
        given
    }
}

fn time_in(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok().map(|Millis(ms)| ms)
}

impl Takes {
    /// What it takes, if not this value.
    fn refusal(&self, value: &Value) -> Option<String> {
        let list = value.as_array().map_or(&[][..], Vec::as_slice);
        let is_set = (1..=10).contains(&list.len())
            && list.iter().enumerate().all(|(at, one)| !list[..at].contains(one));
        let is_among = |words: &[&str], value: &Value| words.iter().any(|word| value == word);
        let is_fraction = |value: &Value| value.as_f64().is_some_and(|it| it > 0.0 && it <= 1.0);
        let (is_sound, wanted) = match self {
            Self::Flag => (value.is_boolean(), "true or false".into()),
            Self::OneOf(words) => (is_among(words, value), format!("one of {}", words.join(", "))),
            Self::SomeOf(words) => (
                is_set && list.iter().all(|one| is_among(words, one)),
                format!("a list of different ones of {}", words.join(", ")),
            ),
            Self::Count(most) => (
                value.as_u64().is_some_and(|count| (1..=*most).contains(&count)),
                format!("a whole number, 1 to {most}"),
            ),
            Self::Fractions => (
                is_set && list.iter().all(is_fraction),
                "a list of up to 10 different numbers, over 0 and up to 1".into(),
            ),
            Self::Time => (
                time_in(value).is_some_and(|ms| (1000..=7_200_000).contains(&ms)),
                "a time from \"1s\" to \"2h\"".into(),
            ),
            Self::Settings => (false, "a table of settings".into()),
        };
        (!is_sound).then_some(wanted)
    }
}

/// By dotted key. A setting's value is text, as after `--set`.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(from = "BTreeMap<String, Value>")]
pub struct Options(BTreeMap<String, Value>);

impl From<BTreeMap<String, Value>> for Options {
    fn from(table: BTreeMap<String, Value>) -> Self {
        let (mut left, mut flat) = (Vec::from_iter(table), BTreeMap::new());
        while let Some((key, value)) = left.pop() {
            match value {
                Value::Object(inner) => {
                    left.extend(inner.into_iter().map(|(name, it)| (format!("{key}.{name}"), it)));
                }
                _ if key.starts_with(SETTING) && !value.is_string() => {
                    flat.insert(key, value.to_string().into());
                }
                _ => _ = flat.insert(key, value),
            }
        }
        Self(flat)
    }
}

impl Options {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn under(&self, others: &Self) -> Self {
        Self(self.0.clone().into_iter().chain(others.0.clone()).collect())
    }
}

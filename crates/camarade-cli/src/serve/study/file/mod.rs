//! A study as its file gives it. These types are the file format.
//!
//! The fuzzer builds this module with `measures` alone, so they use nothing else of the program.

pub mod activity;
mod check;
pub mod item;
mod sequence;

use std::collections::BTreeMap;
use std::ops::Range;

use camarade::Millis;
use camarade_author::cast::Severity;
use camarade_author::scenario::Diagnostic;
use serde::Deserialize;
use toml::Spanned;

use activity::{Activity, Options};
pub use check::LEADING_COLUMNS;
use item::Item;
pub use sequence::Step;

const FORMAT: i64 = 1;
const MOST_MISTAKES: usize = 20;

/// A name, with where it stands in the file.
pub type Name = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    /// Checked before the rest is read.
    #[serde(rename = "format")]
    _format: i64,
    /// The file's name without its extension, or the ready study's.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub source: String,
    pub title: String,
    /// What a participant will do, and for how long. It comes before the consent text.
    #[serde(default)]
    pub about: String,
    pub contact: Option<String>,
    pub consent: Name,
    pub debrief: Option<String>,
    #[serde(default)]
    pub design: Design,
    pub places: Option<Spanned<u32>>,
    #[serde(default = "an_hour")]
    pub expires_after: Millis,
    pub most_failed_checks: Option<u32>,
    #[serde(default)]
    pub recruiting: Recruiting,
    /// For each condition, the options that it gives to each page's activity.
    pub conditions: BTreeMap<Name, BTreeMap<Name, Options>>,
    pub visits: Vec<Spanned<Visit>>,
    pub pages: BTreeMap<Name, Page>,
    /// The scales that are not the mean of their items.
    #[serde(default)]
    pub scales: BTreeMap<Name, Score>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Design {
    #[default]
    Between,
    LatinSquare,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Mean,
    Sum,
    Sus,
    Panas,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recruiting {
    /// With this, a link must carry an id. Without it, a link may carry `id`.
    pub id_parameter: Option<Name>,
    pub return_by_id: bool,
    pub code: Option<Name>,
    pub finished: Option<Name>,
    pub declined: Option<Name>,
    pub screened_out: Option<Name>,
    /// For one who finds the study full, or has lost her place.
    pub turned_away: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    #[serde(default)]
    pub before: Vec<Name>,
    #[serde(default)]
    pub each_round: Vec<Name>,
    #[serde(default)]
    pub after: Vec<Name>,
    /// From the end of the visit before.
    #[serde(default)]
    pub opens_after: Millis,
    #[serde(default = "a_week")]
    pub open_for: Millis,
    pub code: Option<Name>,
    pub finished: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub title: String,
    #[serde(default)]
    pub text: String,
    /// The conditions in which it is shown, if not in all.
    pub only: Option<Vec<Name>>,
    #[serde(default)]
    pub items: Vec<Item>,
    #[serde(default)]
    pub shuffle: bool,
    /// For its ratings, unless they have their own.
    pub low: Option<i32>,
    pub high: Option<i32>,
    pub labels: Option<Vec<String>>,
    pub activity: Option<Activity>,
    #[serde(default)]
    pub options: Options,
    /// The same luck for everyone. Without it, each participant has her own.
    pub seed: Option<u32>,
}

fn an_hour() -> Millis {
    Millis(3_600_000)
}

fn a_week() -> Millis {
    Millis(7 * 24 * an_hour().0)
}

/// What is wrong, and where.
type Mistake = (Option<Range<usize>>, String);

impl Study {
    /// The error is the mistakes, ready to show.
    pub fn read(name: &str, file: &str, text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let tell = |(span, message): &Mistake| {
            let line = span.as_ref().map_or(0, |span| {
                text.bytes().take(span.start).filter(|byte| *byte == b'\n').count() + 1
            });
            Diagnostic::on_line(Severity::Error, file, &text, line as u32, message).to_string()
        };
        match Self::parse(&text) {
            Ok(study) => Ok(Self { name: name.into(), source: text, ..study }),
            Err(mistakes) => {
                let told = Vec::from_iter(mistakes.iter().take(MOST_MISTAKES).map(tell));
                Err(told.join("\n\n"))
            }
        }
    }

    fn parse(text: &str) -> Result<Self, Vec<Mistake>> {
        let unread = |error: toml::de::Error| {
            (error.span().filter(|span| span.end > 0), error.message().to_owned())
        };
        let keys: toml::Table = toml::from_str(text).map_err(|error| vec![unread(error)])?;
        let refusal = match keys.get("format").and_then(toml::Value::as_integer) {
            _ if keys.contains_key("characters") || keys.contains_key("builds_on") => {
                Some("this is a scenario, not a study. Run `camarade study` for some to copy")
            }
            Some(FORMAT) => None,
            Some(2..) => Some("this study is in a newer format. Use a newer Camarade"),
            _ => Some("a study file begins with `format = 1`"),
        };
        if let Some(refusal) = refusal {
            return Err(vec![(None, refusal.into())]);
        }
        let mut study: Self = toml::from_str(text).map_err(|error| vec![unread(error)])?;
        for page in study.pages.values_mut() {
            for item in &mut page.items {
                item.inherit(page.low, page.high, page.labels.as_deref());
            }
        }
        let mistakes = check::mistakes(&study);
        if mistakes.is_empty() { Ok(study) } else { Err(mistakes) }
    }

    pub fn id_parameter(&self) -> &str {
        self.recruiting.id_parameter.as_ref().map_or("id", |name| name.get_ref())
    }
}

impl Visit {
    pub fn page_names(&self) -> impl Iterator<Item = &Name> {
        self.before.iter().chain(&self.each_round).chain(&self.after)
    }
}

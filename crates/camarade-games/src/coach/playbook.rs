//! Strategies, and when each is used, as a teacher writes them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use camarade::expectation::Sensation;
use camarade_author::history::Metric;
use serde::Deserialize;
use toml::Spanned;

use super::sign::Signs;
use crate::error::Error;

const FORMAT: u32 = 1;
const MOST_BYTES: usize = 256 << 10;

/// What kind of thing a strategy is: work on a task, or one of Niven, Totterdell and Holman's
/// classes of affect regulation (the 3motion thesis's figure 3.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Class {
    /// Moves the work on, in a sequence or by a date.
    Task,
    /// Lets her talk about the problem.
    ProblemFocused,
    /// Points to her own strengths.
    TargetFocused,
    /// Changes how she thinks of it, as advice does.
    Cognitive,
    /// Shows that she matters.
    Valuing,
    /// Turns her to something else.
    Distraction,
    /// Makes her laugh.
    Humour,
    /// Dwells on what she has done wrong.
    NegativeAffective,
    /// Complains of how she behaves.
    Behavioural,
    /// Is rude to her.
    Confrontational,
    /// Ignores her.
    Nonconfrontational,
    /// Sulks, or otherwise puts one's own feelings first.
    OwnFeelingsFirst,
}

impl Class {
    /// Whether it is meant to make someone feel worse. A game may use those; the coach does not.
    pub fn worsens(self) -> bool {
        use Class::{Cognitive, Distraction, Humour, ProblemFocused, TargetFocused, Task, Valuing};
        !matches!(
            self,
            Task | ProblemFocused | TargetFocused | Cognitive | Valuing | Distraction | Humour
        )
    }
}

/// One way of responding to a student.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Strategy {
    /// Its kind.
    pub class: Class,
    /// What to do, in words for a teacher.
    pub advice: String,
    /// What Maria says, in place of the Yarn that is tagged with this strategy.
    pub say: Option<String>,
    /// It is used once for each exam, this many days before it: `[fewest, most]`. -1 is the day after.
    pub days_before_exam: Option<[i32; 2]>,
    /// On those days it goes ahead of everything else.
    #[serde(default)]
    pub urgent: bool,
}

type Names = Spanned<Vec<Spanned<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Option<Spanned<u32>>,
    full_day_hours: Option<Spanned<f64>>,
    mood_days: Option<u16>,
    absence_days: Option<u16>,
    sequence: Option<Vec<Spanned<String>>>,
    #[serde(default)]
    strategies: BTreeMap<String, Spanned<Strategy>>,
    #[serde(default)]
    responses: BTreeMap<Metric, BTreeMap<Sensation, Names>>,
    situations: Option<Vec<WrittenSituation>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSituation {
    when: Vec<Spanned<String>>,
    #[serde(default)]
    unless: Vec<Spanned<String>>,
    #[serde(rename = "use")]
    strategies: Names,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Situation {
    pub when: Signs,
    pub unless: Signs,
    pub strategies: Vec<String>,
}

/// A library of strategies, with a response to every pairing of metric and sensation.
#[derive(Clone, Debug, PartialEq)]
pub struct Playbook {
    pub(super) full_day_hours: f64,
    pub(super) mood_days: i32,
    pub(super) absence_days: i32,
    pub(super) strategies: BTreeMap<String, Strategy>,
    pub(super) sequence: Vec<String>,
    pub(super) situations: Vec<Situation>,
    responses: BTreeMap<(Metric, Sensation), Vec<String>>,
}

/// Where in the text, and what is wrong.
type Mistake = (usize, String);

impl Playbook {
    /// The text of the bundled one, for a teacher to copy.
    pub const TEXT: &str = include_str!("../../scenarios/coach/strategies.toml");

    /// The one that ships with the coach.
    pub fn bundled() -> Self {
        static BUNDLED: LazyLock<Playbook> = LazyLock::new(|| {
            let (strategies, sequence, situations, responses) = Default::default();
            let (full_day_hours, mood_days, absence_days) = Default::default();
            #[rustfmt::skip]
            let empty = Playbook {
                full_day_hours, mood_days, absence_days, strategies, sequence, situations, responses,
            };
            empty.edited("strategies.toml", Playbook::TEXT).expect("a test reads the bundled file")
        });
        BUNDLED.clone()
    }

    /// The same, with what a file of TOML changes. `file_name` is only for messages.
    pub fn edited(mut self, file_name: &str, text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        self.take(text).map(|()| self).map_err(|(at, why)| {
            let line = 1 + text.bytes().take(at).filter(|byte| *byte == b'\n').count();
            Error::Coach(format!("{file_name}, line {line}: {why}"))
        })
    }

    /// The strategy with this key.
    pub fn strategy(&self, key: &str) -> Option<&Strategy> {
        self.strategies.get(key)
    }

    /// The keys of the strategies that take turns at this pairing; at least one.
    pub fn responses(&self, metric: Metric, sensation: Sensation) -> &[String] {
        self.responses.get(&(metric, sensation)).map_or(&[], Vec::as_slice)
    }

    /// The key of each strategy that could be chosen.
    pub(super) fn in_use(&self) -> impl Iterator<Item = &String> {
        let dated = self.strategies.iter().filter(|(_, one)| one.days_before_exam.is_some());
        let situational = self.situations.iter().flat_map(|situation| &situation.strategies);
        let listed = self.responses.values().flatten().chain(situational).chain(&self.sequence);
        listed.chain(dated.map(|(key, _)| key))
    }

    fn take(&mut self, text: &str) -> Result<(), Mistake> {
        if text.len() > MOST_BYTES {
            return Err((0, format!("the file is over the limit of {} KiB", MOST_BYTES >> 10)));
        }
        let file: File = toml::from_str(text)
            .map_err(|why| (why.span().map_or(0, |span| span.start), why.message().to_owned()))?;
        if let Some(format) = file.format.filter(|format| *format.get_ref() != FORMAT) {
            return Err((format.span().start, format!("this release reads format {FORMAT} alone")));
        }
        if let Some(hours) = file.full_day_hours {
            if !(0.5..=24.0).contains(hours.get_ref()) {
                return Err((hours.span().start, "a full day is from 0.5 to 24 hours".into()));
            }
            self.full_day_hours = hours.into_inner();
        }
        self.mood_days = file.mood_days.map_or(self.mood_days, i32::from);
        self.absence_days = file.absence_days.map_or(self.absence_days, i32::from);
        for (key, strategy) in file.strategies {
            check(strategy.get_ref()).map_err(|why| (strategy.span().start, why.into()))?;
            self.strategies.insert(key, strategy.into_inner());
        }
        if let Some(sequence) = file.sequence {
            self.sequence = self.known(sequence)?;
        }
        for (metric, row) in file.responses {
            for (sensation, names) in row {
                self.responses.insert((metric, sensation), self.at_least_one(names)?);
            }
        }
        if let Some(situations) = file.situations {
            let read = |written: WrittenSituation| {
                let (when, unless) = (signs(&written.when)?, signs(&written.unless)?);
                Ok(Situation { when, unless, strategies: self.at_least_one(written.strategies)? })
            };
            self.situations = situations.into_iter().map(read).collect::<Result<_, Mistake>>()?;
        }
        Ok(())
    }

    fn at_least_one(&self, names: Names) -> Result<Vec<String>, Mistake> {
        match names.get_ref().is_empty() {
            true => Err((names.span().start, "name at least one strategy".into())),
            false => self.known(names.into_inner()),
        }
    }

    fn known(&self, names: Vec<Spanned<String>>) -> Result<Vec<String>, Mistake> {
        let check = |name: Spanned<String>| match self.strategies.contains_key(name.get_ref()) {
            true => Ok(name.into_inner()),
            false => Err(unknown("strategy", &name, self.strategies.keys().map(String::as_str))),
        };
        names.into_iter().map(check).collect()
    }
}

fn check(strategy: &Strategy) -> Result<(), &'static str> {
    match strategy.days_before_exam {
        Some([fewest, most]) if fewest > most => Err("days_before_exam has the lower number first"),
        None if strategy.urgent => Err("only a strategy with days_before_exam can be urgent"),
        _ if strategy.say.as_ref().is_some_and(|words| words.chars().count() > 200) => {
            Err("`say` has at most 200 characters, which is what a balloon holds")
        }
        _ => Ok(()),
    }
}

fn signs(names: &[Spanned<String>]) -> Result<Signs, Mistake> {
    names.iter().try_fold(Signs::default(), |signs, name| {
        signs.with_name(name.get_ref()).ok_or_else(|| unknown("sign", name, Signs::all()))
    })
}

fn unknown<'a>(what: &str, name: &Spanned<String>, all: impl Iterator<Item = &'a str>) -> Mistake {
    let (given, all) = (name.get_ref(), Vec::from_iter(all).join(", "));
    (name.span().start, format!("there is no {what} {given:?}. There are: {all}"))
}

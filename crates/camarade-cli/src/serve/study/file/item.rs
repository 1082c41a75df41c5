//! One question, and the answers that it takes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Name;

const LONGEST_TEXT: usize = 5000;
const MOST_POINTS: i64 = 11;
const AGREEMENT: [&str; 2] = ["Strongly disagree", "Strongly agree"];

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Rating,
    Choice,
    Number,
    Text,
}

/// The answers with which a participant may go on.
#[derive(Deserialize, Serialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a list of answers, or `low` and `high`"
)]
pub enum Admit {
    OneOf(Vec<Value>),
    Within { low: Option<f64>, high: Option<f64> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Name,
    pub text: String,
    #[serde(rename = "type")]
    kind: Option<Kind>,
    pub options: Option<Vec<String>>,
    pub low: Option<i32>,
    pub high: Option<i32>,
    /// For a rating's two ends, or for each of its points.
    labels: Option<Vec<String>>,
    #[serde(default)]
    optional: bool,
    pub scale: Option<String>,
    #[serde(default)]
    pub reverse: bool,
    /// The right answer, which makes it an attention check.
    pub expect: Option<Value>,
    pub admit: Option<Admit>,
}

impl Item {
    pub fn kind(&self) -> Kind {
        self.kind.unwrap_or(if self.options.is_some() { Kind::Choice } else { Kind::Rating })
    }

    /// Fills in a rating's points from its page.
    pub(super) fn inherit(
        &mut self,
        low: Option<i32>,
        high: Option<i32>,
        labels: Option<&[String]>,
    ) {
        if self.kind() == Kind::Rating {
            self.low = self.low.or(low).or(Some(1));
            self.high = self.high.or(high).or(Some(7));
            self.labels.get_or_insert_with(|| {
                labels.map_or_else(|| AGREEMENT.map(String::from).into(), Vec::from)
            });
        }
    }

    /// The answer as it is stored, or what is wrong with it. No answer is null.
    pub fn accept(&self, answer: &Value) -> Result<Value, String> {
        if answer.is_null() || answer.as_str().is_some_and(|text| text.trim().is_empty()) {
            return if self.optional { Ok(Value::Null) } else { Err("needs an answer".into()) };
        }
        let bounds = [self.low, self.high].map(|bound| bound.map(f64::from));
        let number = answer.as_f64().filter(|number| is_within(*number, bounds));
        let [low, high] = bounds.map(|bound| bound.map_or("any".into(), |it| it.to_string()));
        let (is_sound, wanted) = match self.kind() {
            Kind::Rating => {
                (number.is_some() && answer.is_i64(), format!("a whole number, {low} to {high}"))
            }
            Kind::Number => (number.is_some(), format!("a number, {low} to {high}")),
            Kind::Choice => {
                let is_option = self.options.iter().flatten().any(|option| answer == option);
                (is_option, "one of its options".into())
            }
            Kind::Text => {
                let fits = answer.as_str().is_some_and(|text| text.chars().count() <= LONGEST_TEXT);
                (fits, format!("text of up to {LONGEST_TEXT} characters"))
            }
        };
        if is_sound { Ok(answer.clone()) } else { Err(format!("takes {wanted}")) }
    }

    pub fn is_failed_by(&self, answer: &Value) -> bool {
        self.expect.as_ref().is_some_and(|expected| !is_same(expected, answer))
    }

    pub fn admits(&self, answer: &Value) -> bool {
        match &self.admit {
            None => true,
            Some(Admit::OneOf(answers)) => answers.iter().any(|one| is_same(one, answer)),
            Some(Admit::Within { low, high }) => {
                answer.as_f64().is_some_and(|number| is_within(number, [*low, *high]))
            }
        }
    }

    /// What a participant's browser is told: no id, scale, key or right answer.
    pub fn shown(&self, index: usize) -> Value {
        json!({
            "index": index, "type": self.kind(), "text": self.text, "optional": self.optional,
            "options": self.options, "low": self.low, "high": self.high, "labels": self.labels,
        })
    }

    /// It completes a sentence that begins with the item's name.
    pub(super) fn mistake(&self) -> Option<String> {
        let kind = self.kind();
        let points = i64::from(self.high.unwrap_or(0)) - i64::from(self.low.unwrap_or(0)) + 1;
        let labels = self.labels.as_ref().map_or(2, |labels| labels.len() as i64);
        let options = self.options.as_deref().unwrap_or_default();
        let is_unfit = |(at, option): (usize, &String)| {
            option.trim().is_empty() || options[..at].contains(option)
        };
        let is_numeric = matches!(kind, Kind::Rating | Kind::Number);
        let listed = match &self.admit {
            Some(Admit::OneOf(answers)) => answers.as_slice(),
            _ => &[],
        };
        let admits_nobody = match self.admit {
            Some(Admit::OneOf(_)) => listed.is_empty(),
            Some(Admit::Within { low, high }) => {
                let lows = low.into_iter().chain(self.low.map(f64::from));
                let highs = high.into_iter().chain(self.high.map(f64::from));
                !is_numeric || lows.fold(f64::MIN, f64::max) > highs.fold(f64::MAX, f64::min)
            }
            None => false,
        };
        let faults = [
            (self.text.trim().is_empty(), "has no text"),
            (
                kind == Kind::Choice && !(1..=300).contains(&options.len()),
                "needs 1 to 300 `options`",
            ),
            (kind != Kind::Choice && self.options.is_some(), "has `options`, but is not a choice"),
            (
                options.iter().take(300).enumerate().any(is_unfit),
                "has an empty or a repeated option",
            ),
            (
                !is_numeric && self.low.or(self.high).is_some(),
                "has `low` or `high`, but is no number",
            ),
            (
                self.high.is_some() && self.low >= self.high,
                "needs a `low` that is under its `high`",
            ),
            (
                kind == Kind::Rating && points > MOST_POINTS,
                "has over 11 points. Use type = \"number\"",
            ),
            (kind != Kind::Rating && self.labels.is_some(), "has `labels`, but is not a rating"),
            (
                labels != 2 && labels != points,
                "needs `labels` for its two ends, or for every point",
            ),
            (self.scale.is_some() && kind != Kind::Rating, "is in a scale, but is not a rating"),
            (
                self.scale.is_some() && self.expect.is_some(),
                "is an attention check, so it cannot be in a scale",
            ),
            (self.reverse && self.scale.is_none(), "is reversed, but has no `scale`"),
            (
                self.optional && (self.expect.is_some() || self.admit.is_some()),
                "cannot be optional, since it checks or screens",
            ),
            (admits_nobody, "admits nobody"),
        ];
        let impossible = || {
            let mut answers = self.expect.iter().chain(listed);
            answers.find_map(|it| {
                Some(format!("{}, so nobody can answer {it}", self.accept(it).err()?))
            })
        };
        faults.iter().find(|(is_so, _)| *is_so).map(|(_, what)| (*what).into()).or_else(impossible)
    }
}

fn is_within(number: f64, [low, high]: [Option<f64>; 2]) -> bool {
    low.is_none_or(|low| number >= low) && high.is_none_or(|high| number <= high)
}

fn is_same(expected: &Value, answer: &Value) -> bool {
    match (expected, answer) {
        (Value::String(a), Value::String(b)) => a.trim().to_lowercase() == b.trim().to_lowercase(),
        _ => expected.is_number() && expected.as_f64() == answer.as_f64(),
    }
}

//! Rules and lines, checked and indexed by the cue that they wait on.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::condition::{Condition, Measure, Quantity, Role};
use super::cue::Cue;
use super::{Content, Problems};
use crate::error::within;
use crate::ids::{ActionId, LineId};
use crate::scenario::{LineDef, RuleDef};
use crate::time::{Millis, Period};

const MOST_WEIGHT: f64 = 1e6;

/// When a rule or a set of wordings applies.
#[derive(Debug)]
pub(crate) struct Clause {
    pub who: Vec<String>,
    pub conditions: Vec<Condition>,
    pub is_about_someone: bool,
    pub weight: f64,
    pub chance: f64,
    /// `None` rests for ever.
    pub cooldown: Option<Period>,
}

#[derive(Debug)]
pub(crate) struct Rule {
    pub key: String,
    pub clause: Clause,
    /// `None` backs out of her action.
    pub action: Option<ActionId>,
    pub to: Option<Role>,
    pub times: Option<Quantity>,
    pub for_each: bool,
}

#[derive(Debug)]
pub(crate) struct Wordings {
    pub clause: Clause,
    pub lines: Range<usize>,
    pub recalls: Option<String>,
    pub priority: i32,
    pub once: bool,
    pub is_shared: bool,
    pub lasts: Option<Millis>,
    pub waits: Option<Millis>,
}

#[derive(Debug)]
pub(crate) struct Line {
    pub key: String,
    pub text: String,
    /// The set that it belongs to.
    pub wordings: u32,
}

/// Indexes by cue and topic, so that a clause is not even looked at unless its cue has come.
#[derive(Debug, Default)]
pub(crate) struct CueIndex(BTreeMap<(Cue, Option<u32>), Vec<u32>>);

impl CueIndex {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn waiting_on(&self, cue: Cue, topic: Option<u32>) -> impl Iterator<Item = u32> + '_ {
        let narrowed = topic.and_then(|_| self.0.get(&(cue, topic)));
        self.0.get(&(cue, None)).into_iter().chain(narrowed).flatten().copied()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Rulebook {
    pub rules: Vec<Rule>,
    pub rule_index: CueIndex,
    pub wordings: Vec<Wordings>,
    pub wording_index: CueIndex,
    pub lines: Vec<Line>,
}

/// Reads the fields of one rule or line, noting mistakes under its path.
struct Reader<'a> {
    content: &'a Content,
    problems: &'a mut Problems,
    table: &'a str,
    key: &'a str,
}

impl Reader<'_> {
    fn note<T>(&mut self, field: &str, result: Result<T, crate::Error>) -> Option<T> {
        self.problems.note(&[self.table, self.key, field], result)
    }

    fn file_under(&mut self, index: &mut CueIndex, number: usize, on: &str, about: Option<&str>) {
        if on.is_empty() {
            return self
                .problems
                .add(&[self.table, self.key], "it needs a cue, such as on = \"start\"");
        }
        let Some(cue) = self.note("on", Cue::find(self.content, on)) else { return };
        let topic = about.and_then(|about| self.note("about", cue.find_topic(self.content, about)));
        index.0.entry((cue, topic)).or_default().push(number as u32);
    }

    fn clause(
        &mut self,
        who: &[String],
        when: &[String],
        weight: Option<f64>,
        chance: Option<f64>,
    ) -> Clause {
        for key in who {
            self.note("who", self.content.find_in_cast(key));
        }
        let read = |(i, text): (usize, &String)| {
            let path = [self.table, self.key, "when", &i.to_string()];
            self.problems.note(&path, Condition::read(self.content, text))
        };
        let conditions: Vec<_> = when.iter().enumerate().filter_map(read).collect();
        let (weight, chance) = (weight.unwrap_or(1.0), chance.unwrap_or(1.0));
        let least_weight = if self.table == "rules" { -MOST_WEIGHT } else { 0.0 };
        self.note("weight", within("weight", weight, least_weight..=MOST_WEIGHT));
        self.note("chance", within("chance", chance, 0.0..=1.0));
        let is_about_someone = conditions.iter().any(Condition::is_about_someone);
        Clause { who: who.into(), conditions, is_about_someone, weight, chance, cooldown: None }
    }

    fn rule(&mut self, def: &RuleDef) -> Rule {
        let content = self.content;
        if def.does.is_some() == def.cancels {
            self.problems
                .add(&[self.table, self.key], "a rule needs either `does` or `cancels = true`");
        }
        let mut clause = self.clause(&def.who, &def.when, def.weight, def.chance);
        let to = def.to.as_deref().and_then(|to| self.note("to", Role::read(content, to)));
        let times =
            def.times.as_deref().and_then(|text| self.note("times", Quantity::read(content, text)));
        let roles = to.iter().chain(times.iter().map(|times| &times.of));
        clause.is_about_someone |= roles.into_iter().any(|role| *role == Role::Someone);
        clause.cooldown = (!def.once).then_some(def.cooldown);
        Rule {
            key: self.key.into(),
            clause,
            action: def.does.as_deref().and_then(|key| self.note("does", content.find_action(key))),
            to,
            times,
            for_each: def.for_each,
        }
    }

    fn wordings(&mut self, def: &LineDef, wordings: u32, lines: &mut Vec<Line>) -> Wordings {
        let first = lines.len();
        lines.extend(def.text.clone().map(|text| Line { key: self.key.into(), text, wordings }));
        let named = def.texts.iter();
        lines.extend(named.map(|(name, text)| Line {
            key: format!("{}.{name}", self.key),
            text: text.clone(),
            wordings,
        }));
        if lines.len() == first {
            self.problems.add(&[self.table, self.key], "a line needs `text` or `texts`");
        }
        let clause = self.clause(&def.who, &def.when, def.weight, def.chance);
        Wordings {
            clause: Clause { cooldown: Some(def.cooldown), ..clause },
            recalls: def.recalls.clone(),
            priority: def.priority,
            once: def.once,
            is_shared: def.shared,
            lasts: def.lasts,
            waits: def.waits,
            lines: first..lines.len(),
        }
    }
}

impl Rulebook {
    pub fn is_awaited(&self, cue: Cue, topic: Option<u32>) -> bool {
        self.rule_index
            .waiting_on(cue, topic)
            .chain(self.wording_index.waiting_on(cue, topic))
            .next()
            .is_some()
    }

    pub fn wordings_of(&self, line: LineId) -> &Wordings {
        &self.wordings[self.lines[line.index()].wordings as usize]
    }

    pub fn reads_fact_on_anything(&self, fact: u32) -> bool {
        self.rule_index.waiting_on(Cue::Anything, None).any(|index| {
            let rule = &self.rules[index as usize];
            let compared = rule.clause.conditions.iter().filter_map(|condition| match condition {
                Condition::Compare(quantity, ..) => Some(quantity),
                Condition::Same(..) => None,
            });
            compared.chain(&rule.times).any(|quantity| quantity.measure == Measure::Fact(fact))
        })
    }

    pub(super) fn compile(content: &Content, problems: &mut Problems) -> Self {
        let mut book = Self::default();
        for name in content.cues.iter().filter(|name| Cue::is_built_in(name)) {
            problems.add(&["cues"], format!("{name:?} is a built-in cue; choose another name"));
        }
        for (key, def) in &content.scenario.rules {
            if problems.are_enough() {
                break;
            }
            let mut reader = Reader { content, problems, table: "rules", key };
            reader.file_under(
                &mut book.rule_index,
                book.rules.len(),
                &def.on,
                def.about.as_deref(),
            );
            book.rules.push(reader.rule(def));
        }
        for (key, def) in &content.scenario.lines {
            if problems.are_enough() {
                break;
            }
            let mut reader = Reader { content, problems, table: "lines", key };
            reader.file_under(
                &mut book.wording_index,
                book.wordings.len(),
                &def.on,
                def.about.as_deref(),
            );
            let wordings = reader.wordings(def, book.wordings.len() as u32, &mut book.lines);
            book.wordings.push(wordings);
        }
        let mut ids = alloc::collections::BTreeSet::new();
        for line in book.lines.iter().filter(|line| !ids.insert(&line.key)) {
            problems.add(&["lines", &line.key], format!("two lines have the id {:?}", line.key));
        }
        book
    }
}

//! The first step: what was expected, what stands out, and what each of the three feels about it.

use camarade::expectation::{
    EmotionTable, Expectation, Mood, Reading, Response, Sensation, SignalDef, Tolerance,
};
use camarade::{Emotion, World};
use camarade_author::history::{Day, Metric, Metrics};
use serde::{Deserialize, Serialize};

use super::playbook::Playbook;
use super::sign::{Sign, Signs};
use super::strategy::Turns;
use super::trend::{Concern, LOW, Trend, shortfall};
use super::{JOHN, MARIA, STUDENT};
use crate::error::Error;

const CALM: Response = Response { emotion: Emotion::Neutral, intensity: 0.0 };
/// Shares of the range: a change that is worth a word, one against the usual, and a bad fall.
const CHANGE: f64 = 0.025;
const UNUSUAL: f64 = 0.07;
const SETBACK: f64 = 0.15;
/// A mark that is not the focus gets a word if it moves by five points.
const MARK_CHANGE: f64 = 0.045;
/// Of the way from the best challenge to the worst.
const OFF_THE_SWEET_SPOT: f64 = 0.35;
/// Binary rounding must not decide between two errors that are equal in decimals.
const ROUNDING: f64 = 1e-12;
/// Each day that is missed takes this much from engagement.
const DAY_MISSED: f64 = 1.0 / 7.0;
const EXAM_NEAR_DAYS: i32 = 3;

/// The coaches' reading of one check-in. Values are on 0..1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachAppraisal"))]
#[non_exhaustive]
pub struct Appraisal {
    /// Its day.
    pub date: Day,
    /// What came.
    pub values: Metrics,
    /// What was predicted, for each metric that had been given before.
    pub expected: Metrics,
    /// The metric that came furthest from its prediction, if any had one.
    pub focus: Option<Metric>,
    /// How that one compared.
    pub sensation: Option<Sensation>,
    /// What the coaches think that the student feels.
    pub student_feels: Response,
    /// What Maria feels.
    pub maria: Response,
    /// What John feels.
    pub john: Response,
    /// The key of the strategy that they take.
    pub strategy: String,
}

/// Maria and John, with what they know before they meet any student.
#[derive(Clone, Debug)]
pub struct Tutors {
    playbook: Playbook,
    signals: [SignalDef; 6],
    /// The student's, Maria's and John's.
    tables: [EmotionTable; 3],
    tolerance: Tolerance,
    /// As in the thesis: a mood never fades, and any surprise leaves a good one.
    has_paper_mood: bool,
}

impl Tutors {
    /// Takes the signals, emotion tables and settings of a world of the scenario `coach`. A playbook
    /// that would use a [worsening](super::Class::worsens) strategy is refused.
    pub fn new(world: &World, playbook: Playbook) -> Result<Self, Error> {
        let scenario = world.scenario();
        if !super::is_played_in(scenario) {
            return Err(Error::OtherGame);
        }
        let worsens = |key: &&String| playbook.strategies[*key].class.worsens();
        if let Some(key) = playbook.in_use().find(worsens) {
            return Err(Error::Coach(format!(
                "the strategy {key:?} is of a class that worsens affect, which the coach never uses on a student. Name another in its place"
            )));
        }
        let signals = Metric::ALL.map(|metric| scenario.signals[metric.name()]);
        if signals.iter().any(|signal| signal.range != [0.0, 1.0]) {
            return Err(Error::Coach("the coach's six signals have the range [0, 1]".into()));
        }
        let table = |key: &str| {
            let personality = world.personality(world.character(key)?)?;
            let name = scenario.characters[key].emotion_table.as_ref();
            Ok::<_, Error>(match name.map(|name| scenario.emotion_tables.get(name)) {
                Some(Some(def)) => def.build(&personality),
                Some(None) => EmotionTable::coach(),
                None => EmotionTable::for_personality(&personality),
            })
        };
        let settings = world.settings();
        let setting = |key| settings.iter().find(|one| one.key == key).map(|one| &*one.value);
        let share = setting("expect.tolerance").and_then(|share| share.parse().ok());
        Ok(Self {
            playbook,
            signals,
            tables: [table(STUDENT)?, table(MARIA)?, table(JOHN)?],
            tolerance: share.map(Tolerance::Share).unwrap_or_default(),
            has_paper_mood: setting("mood.last_emotion") == Some("on"),
        })
    }

    /// Their strategies.
    pub fn playbook(&self) -> &Playbook {
        &self.playbook
    }

    /// For a student of whom they know nothing yet.
    pub fn reader(&self) -> Reader<'_> {
        let (expectations, trends, moods, turns, last_date) = Default::default();
        Reader { tutors: self, expectations, trends, moods, turns, last_date }
    }
}

/// Reads one student's check-ins, oldest first.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    tutors: &'a Tutors,
    expectations: [Expectation; 6],
    trends: [Trend; 6],
    moods: [Mood; 3],
    turns: Turns<'a>,
    last_date: Option<Day>,
}

impl Reader<'_> {
    /// Appraises a check-in, chooses a strategy, and learns. `exam` is the exam that is on the
    /// student's mind. A value outside 0..1 counts as missing.
    pub fn read(&mut self, date: Day, values: Metrics, exam: Option<Day>) -> Appraisal {
        self.read_with_signs(date, values, exam).0
    }

    /// The engagement of turning up on that day: 1 on the day after the last check-in, and a seventh
    /// less for each day missed. The first check-in has 1, and a second on one day has none.
    pub fn attendance(&self, date: Day) -> Option<f64> {
        let missed = self.days_away(date).unwrap_or(1) - 1;
        (missed >= 0).then(|| (1.0 - DAY_MISSED * f64::from(missed)).max(0.0))
    }

    /// What a teacher should know, as of the latest check-in.
    pub fn concerns(&self) -> Vec<Concern> {
        Metric::ALL.into_iter().filter_map(|metric| self.concern(metric)).collect()
    }

    pub(super) fn days_away(&self, date: Day) -> Option<i32> {
        self.last_date.map(|last| date.since(last))
    }

    pub(super) fn read_with_signs(
        &mut self,
        date: Day,
        given: Metrics,
        exam: Option<Day>,
    ) -> (Appraisal, Signs) {
        let (mut values, mut expected) = (Metrics::default(), Metrics::default());
        let mut focus: Option<(Metric, Reading)> = None;
        for (metric, expectation) in Metric::ALL.into_iter().zip(&mut self.expectations) {
            let signal = &self.tutors.signals[metric as usize];
            expected[metric] = expectation.expected(signal);
            values[metric] = given[metric].filter(|value| (0.0..=1.0).contains(value));
            let sense = |value| expectation.sense(signal, value, self.tutors.tolerance).ok()?;
            // The thesis weighs the error alone, whichever way it lies.
            let is_ahead = |reading: &Reading| {
                focus.is_none_or(|(_, best)| reading.exogenous > best.exogenous + ROUNDING)
            };
            let reading = values[metric].and_then(sense).filter(is_ahead);
            focus = reading.map(|reading| (metric, reading)).or(focus);
        }
        let signs = self.notice(date, &values, focus, exam);
        let focus = focus.map(|(metric, reading)| (metric, reading.sensation));
        let [student_feels, maria, john] = self.feel(date, focus.map(|(_, sensation)| sensation));
        let strategy = self.turns.choose(&self.tutors.playbook, signs, focus, date, exam).into();
        self.last_date = Some(date);
        let (focus, sensation) = focus.unzip();
        (
            Appraisal {
                date,
                values,
                expected,
                focus,
                sensation,
                student_feels,
                maria,
                john,
                strategy,
            },
            signs,
        )
    }

    pub(super) fn trend(&self, metric: Metric) -> &Trend {
        &self.trends[metric as usize]
    }

    fn concern(&self, metric: Metric) -> Option<Concern> {
        self.trend(metric).concern(metric, &self.tutors.signals[metric as usize])
    }

    /// Each has a mood and a table apart.
    fn feel(&mut self, date: Day, sensation: Option<Sensation>) -> [Response; 3] {
        let Tutors { tables, playbook, has_paper_mood, .. } = self.tutors;
        if !has_paper_mood && self.days_away(date) > Some(playbook.mood_days) {
            self.moods = Default::default();
        }
        let Some(sensation) = sensation else { return [CALM; 3] };
        let felt = [0, 1, 2].map(|who| tables[who].get(self.moods[who], sensation));
        self.moods = felt.map(|it| Mood::after(it.emotion, (!has_paper_mood).then_some(sensation)));
        felt
    }

    /// A prediction overshoots, so a sensation alone does not say whether anything really fell.
    fn notice(
        &mut self,
        date: Day,
        values: &Metrics,
        focus: Option<(Metric, Reading)>,
        exam: Option<Day>,
    ) -> Signs {
        let mut signs = Signs::default();
        let change = |metric: Metric| Some(values[metric]? - self.trend(metric).last()?);
        let (away, to_exam) = (self.days_away(date), exam.map(|exam| exam.since(date)));
        let is_less_engaged = change(Metric::Engagement).is_some_and(|change| change < 0.0);
        let mark = values[Metric::Performance];
        let challenge = &self.tutors.signals[Metric::Challenge as usize];
        let is_off =
            values[Metric::Challenge].map(|value| shortfall(challenge, value) > OFF_THE_SWEET_SPOT);
        let is_hard = |value| shortfall(challenge, value - 0.01) < shortfall(challenge, value);
        for (sign, is_true) in [
            (Sign::First, away.is_none()),
            (Sign::NothingNew, away.is_some() && focus.is_none()),
            (Sign::Again, away == Some(0)),
            (Sign::Returned, is_less_engaged && away >= Some(self.tutors.playbook.absence_days)),
            (
                Sign::MarkRose,
                change(Metric::Performance).is_some_and(|change| change > MARK_CHANGE),
            ),
            (
                Sign::MarkFell,
                change(Metric::Performance).is_some_and(|change| change < -MARK_CHANGE),
            ),
            (
                Sign::MarkBest,
                mark.is_some_and(|mark| self.trend(Metric::Performance).is_record(mark)),
            ),
            (Sign::MarkLow, mark.is_some_and(|mark| mark < 0.5)),
            (Sign::MarkHigh, mark >= Some(0.7)),
            (Sign::NoWork, values[Metric::Effort] == Some(0.0)),
            (Sign::LongDay, values[Metric::Effort] == Some(1.0)),
            (Sign::JustRight, is_off == Some(false)),
            (Sign::Unhappy, values[Metric::Enjoyment].is_some_and(|value| value <= 0.3)),
            (Sign::HasExam, to_exam >= Some(0)),
            (Sign::ExamNear, to_exam.is_some_and(|days| (0..=EXAM_NEAR_DAYS).contains(&days))),
        ] {
            signs.set(sign, is_true);
        }
        if let Some(value) = values[Metric::Challenge] {
            signs.set(
                if is_hard(value) { Sign::TooHard } else { Sign::TooEasy },
                is_off == Some(true),
            );
        }
        if let Some((metric, reading)) = focus {
            signs.set_focus(metric, reading.sensation);
            self.notice_focus(&mut signs, metric, reading.value);
        }
        values.given().for_each(|(metric, value)| self.trends[metric as usize].add(value));
        let sliding = values.given().map(|(metric, _)| match self.concern(metric) {
            Some(Concern::Sliding { metric: Metric::Performance, .. }) => 2,
            Some(Concern::Sliding { metric, .. }) => u32::from(metric != Metric::Engagement),
            _ => 0,
        });
        signs.set(Sign::Slump, sliding.sum::<u32>() >= 2);
        signs
    }

    fn notice_focus(&self, signs: &mut Signs, metric: Metric, value: f64) {
        let (trend, signal) = (self.trend(metric), &self.tutors.signals[metric as usize]);
        let last = trend.last().unwrap_or(value);
        let loss = |earlier| shortfall(signal, value) - shortfall(signal, earlier);
        // One step down a five-step scale, to its middle, is no blow.
        let hurts = metric == Metric::Performance || shortfall(signal, value) > 0.5;
        let against_usual = trend.usual().map_or(0.0, |usual| value - usual);
        let is_below_habit = loss(trend.usual().unwrap_or(last)) > UNUSUAL;
        for (sign, is_true) in [
            (Sign::Rose, value - last > CHANGE),
            (Sign::Fell, last - value > CHANGE),
            (Sign::Held, (value - last).abs() <= CHANGE),
            (Sign::Better, loss(last) < -CHANGE),
            (Sign::Worse, loss(last) > CHANGE),
            (Sign::Setback, loss(last) >= SETBACK - ROUNDING && is_below_habit && hurts),
            (Sign::Best, metric != Metric::Challenge && trend.is_record(value)),
            (Sign::AboveUsual, against_usual > UNUSUAL),
            (Sign::BelowUsual, against_usual < -UNUSUAL),
            (Sign::Low, shortfall(signal, value) > LOW),
            (Sign::High, shortfall(signal, value) <= 0.25),
        ] {
            signs.set(sign, is_true);
        }
    }
}

//! Values that change over time: gauges, motivations and emotions.

use camarade::english::{adjective, capital, exact_clock, possessive, spaced, verb_for};
use camarade::{Emotion, ErrorKind, Gauge, World};

use super::{Answer, AnswerKind, Evidence, Moment, Reason};
use crate::Error;

/// A smaller share of a value than this is rounding.
const ROUNDING: f64 = 1e-9;

fn total<'a>(reasons: impl IntoIterator<Item = &'a Reason>) -> f64 {
    reasons.into_iter().fold(0.0, |sum, reason| sum + reason.amount)
}

impl Evidence<'_> {
    /// A change that the engine gives no reason for as it happens.
    fn implied(&self, about: &str, basis: &str, amount: f64) -> Reason {
        Reason::plain(self.time_ms, self.who, about, basis, amount)
    }

    fn check_towards(&self, about: &str, is_of_a_bond: bool) -> Result<(), Error> {
        let why = match (is_of_a_bond, self.towards) {
            (true, None) => format!("{about:?} belongs to a bond: say towards whom"),
            (false, Some(_)) => {
                format!("{about:?} is a character's own, and is not towards anyone")
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::BadValue, why))
    }

    pub(super) fn gauge(&self, about: &str) -> Result<Answer, Error> {
        let is_of_a_bond = ["attraction", "influence", "familiarity"].contains(&about)
            || self.scenario.bond_tags.iter().any(|tag| tag == about)
            || self.scenario.axes.get(about).is_some_and(|axis| axis.bond);
        self.check_towards(about, is_of_a_bond)?;
        let gauge = match self.towards {
            Some(other) => Gauge::between(self.who, other, about),
            None => Gauge::of(self.who, about),
        };
        let is_on_it = |reason: &&Reason| reason.about == about && reason.towards == self.towards;
        let mut reasons: Vec<_> = self.reasons.iter().filter(is_on_it).cloned().collect();
        // Its value, and what that was at its last reason.
        let read = |world: &World| {
            Some((world.value(&gauge).ok()?, world.value_at_last_reason(&gauge).ok()?))
        };
        let first = self.first.and_then(|(first, given)| Some((read(first)?, given)));
        let then = self.then.and_then(|then| Some((read(then)?, then.time_ms())));
        let mut answer = self.begin(AnswerKind::Value, about);
        let (mut faded_before, given) = (0.0, first.map_or(0, |(_, given)| given));
        answer.start = match (first, then) {
            (Some(((value, anchor), _)), _)
                if !self.reasons[..given].iter().any(|one| is_on_it(&one)) =>
            {
                faded_before = value - anchor;
                value
            }
            (Some(((_, anchor), _)), _) => {
                anchor - total(self.reasons[..given].iter().filter(is_on_it))
            }
            (None, Some(((_, anchor), seen_ms))) => {
                anchor - total(reasons.iter().filter(|one| one.time_ms <= seen_ms))
            }
            (None, None) => {
                answer.notes.push("Where it started is not known, so it is counted from 0.".into());
                0.0
            }
        };
        // The first fading to be told reaches back to before the start.
        if let Some(fading) = reasons.first_mut().filter(|first| first.basis == "time") {
            fading.amount -= std::mem::take(&mut faded_before);
        }
        answer.value = answer.start + total(&reasons);
        let has_moved_since = |seen_ms| reasons.last().is_some_and(|last| last.time_ms > seen_ms);
        if let Some(((value, anchor), _)) = then.filter(|(_, seen_ms)| !has_moved_since(*seen_ms)) {
            let gaps = [
                ("setting", anchor + faded_before - answer.value),
                ("time", value - anchor - faded_before),
            ];
            let gaps =
                gaps.into_iter().filter(|(_, gap)| gap.abs() > ROUNDING * value.abs().max(1.0));
            reasons.extend(gaps.map(|(basis, gap)| self.implied(about, basis, gap)));
            answer.value = value;
        } else if about == "mood" || self.scenario.urges.contains_key(about) {
            answer.notes.push("This leaves out any fading since the last change.".into());
        }
        let is_in_points = ["attraction", "influence"].contains(&about)
            || answer.start.abs().max(answer.value.abs()) >= 10.0;
        answer.decimals = if is_in_points { 1 } else { 2 };
        let band = self
            .then
            .and_then(|then| then.band(&gauge).ok()?)
            .map(|band| format!(" (\"{}\")", spaced(band)));
        let value = format!("{}{}", answer.number(answer.value), band.unwrap_or_default());
        answer.text = format!("{} is {value} at {}.", self.title(about), exact_clock(self.time_ms));
        Ok(self.with_changes(answer, reasons))
    }

    /// A vessel since it was last emptied; or, if it has not filled since, as it was just then.
    pub(super) fn motivation(&self, about: &str) -> Result<Answer, Error> {
        self.check_towards(about, ["warmth", "hostility"].contains(&about))?;
        let all = self
            .reasons
            .iter()
            .filter(|reason| reason.about == about && reason.towards == self.towards);
        let group = all.clone().next_back().map(|last| &last.group);
        let all: Vec<_> = all.filter(|reason| Some(&reason.group) == group).cloned().collect();
        let mut fillings: Vec<_> = all.split_inclusive(|reason| reason.basis == "spent").collect();
        let Some(latest) = fillings.pop() else {
            let text = format!("Nothing has stirred {}.", self.title_within(about));
            return Ok(Answer { text, ..self.begin(AnswerKind::Nothing, about) });
        };
        let (last, emptied) =
            (&latest[latest.len() - 1], |one: &&[Reason]| one[one.len() - 1].time_ms);
        let is_spent = last.basis == "spent";
        let reasons = latest[..latest.len() - usize::from(is_spent)].to_vec();
        let mut answer = self.begin(AnswerKind::Value, about);
        answer.value = if is_spent { -last.amount } else { total(&reasons) };
        answer.start = answer.value - total(&reasons);
        (answer.time_ms, answer.since_ms) =
            (last.time_ms, fillings.last().map_or(self.since_ms, emptied));
        let (title, level, time) =
            (self.title(about), answer.number(answer.value), exact_clock(last.time_ms));
        answer.text = match is_spent {
            true => format!("{title} reached {level} at {time}, and emptied into an act."),
            false => format!("{title} was {level} at {time}. At 1 it empties into an act."),
        };
        let moment = |filling: &&[Reason]| Moment {
            time_ms: emptied(filling),
            text: "It emptied into an act".into(),
        };
        answer.other_times = fillings.iter().map(moment).collect();
        Ok(self.with_changes(answer, reasons))
    }

    /// With no emotion named: her strongest, or else her latest.
    pub(super) fn emotion(&self, asked: Option<Emotion>, action: Option<&str>) -> Answer {
        let is_narrowed = action.is_some() || self.towards.is_some();
        let fits = |reason: &&Reason| {
            reason.topic.as_deref() == Some("emotion")
                && asked.is_none_or(|asked| asked.name() == reason.about)
                && self.concerns(reason, action)
        };
        let felt: Vec<_> = self.reasons.iter().filter(fits).collect();
        let strongest =
            self.then.and_then(|then| then.feeling(self.who).ok()).map(|feeling| feeling.emotion);
        let emotion = asked
            .or(strongest.filter(|strongest| *strongest != Emotion::Neutral && !is_narrowed))
            .or_else(|| Emotion::from_name(&felt.last()?.about));
        let (name, about) = (self.name(self.who), emotion.map_or("emotion", Emotion::name));
        let level =
            self.then.zip(emotion).and_then(|(then, emotion)| then.emotion(self.who, emotion).ok());
        // A weaker stirring leaves a stronger one standing.
        let causes = || felt.iter().enumerate().filter(|(_, reason)| reason.about == about);
        let standing =
            causes().rfind(|(_, reason)| level.is_none_or(|level| reason.amount >= level - 1e-6));
        let (cause, emotion) = (standing.or(causes().next_back()), emotion.unwrap_or_default());
        let mut answer = self.begin(AnswerKind::Emotion, about);
        let Some((index, cause)) = cause else {
            let (level, since) =
                (level.filter(|level| *level > 0.0 && !is_narrowed), exact_clock(self.since_ms));
            let what = if asked.is_some() { format!("no {about}") } else { "no emotion".into() };
            answer.text = match level {
                Some(_) => format!("{} {about} dates from before {since}.", possessive(&name)),
                None => format!(
                    "{name} {} felt {what}{}.",
                    verb_for(&name, "have"),
                    self.narrowing(action)
                ),
            };
            let value = level.unwrap_or(0.0);
            return Answer {
                kind: AnswerKind::Nothing,
                start: value,
                value,
                text: capital(&answer.text),
                ..answer
            };
        };
        // What she feels now may be the work of someone who was not asked about.
        let level = level.filter(|_| !is_narrowed);
        answer.value = level.unwrap_or(cause.amount);
        let lost = answer.value - cause.amount;
        let faded = (lost.abs() > 1e-7)
            .then(|| self.implied(about, if lost < 0.0 { "faded" } else { "earlier" }, lost));
        answer.start = if faded.is_some() { 0.0 } else { lost };
        let (is, word) = (
            verb_for(&name, if answer.value < 0.25 { "be a little" } else { "be" }),
            adjective(emotion),
        );
        let when = exact_clock(cause.time_ms);
        answer.text = capital(&match level {
            Some(level) if level >= 0.025 => {
                format!("{name} {is} {word} at {} ({about} {level:.2}).", exact_clock(self.time_ms))
            }
            _ => format!("{name} last felt {about} at {when} ({:.2}).", cause.amount),
        });
        answer.since_ms = cause.time_ms;
        let moment = |(_, reason): (usize, &&Reason)| Moment {
            time_ms: reason.time_ms,
            text: format!(
                "{} {:.2}. {}",
                capital(&reason.about),
                reason.amount,
                self.cause(reason)
            ),
        };
        answer.other_times =
            felt.iter().enumerate().filter(|(other, _)| *other != index).map(moment).collect();
        self.with_changes(answer, [(*cause).clone()].into_iter().chain(faded).collect())
    }
}

//! Any decision whose parts add up at one instant, such as a vote.

use camarade::english::{capital, exact_clock, spaced};

use super::{Answer, AnswerKind, Evidence, Moment, Reason};

fn score(parts: &[&Reason]) -> f64 {
    parts.iter().map(|part| part.amount).sum()
}

impl Evidence<'_> {
    pub(super) fn decision(
        &self,
        about: &str,
        action: Option<&str>,
        group: Option<&str>,
    ) -> Answer {
        let is_there = |reason: &&Reason| group.is_none() || reason.group.as_deref() == group;
        let all: Vec<_> =
            self.reasons.iter().filter(|reason| reason.about == about).filter(is_there).collect();
        let is_same = |a: &&Reason, b: &&Reason| {
            (a.time_ms, &a.group, a.towards, &a.action)
                == (b.time_ms, &b.group, b.towards, &b.action)
                && b.basis != "start"
        };
        let is_wanted = |parts: &&[&Reason]| parts.iter().any(|part| self.concerns(part, action));
        let mut decisions: Vec<_> = all.chunk_by(is_same).filter(is_wanted).collect();
        let Some(parts) = decisions.pop() else { return self.nothing_decided(about, action) };
        let (value, time_ms) = (score(parts), parts[0].time_ms);
        let moment = |parts: &&[&Reason]| Moment {
            time_ms: parts[0].time_ms,
            text: capital(&self.verdict(parts[0], score(parts)).0),
        };
        let (verdict, rule) = self.verdict(parts[0], value);
        let answer = Answer {
            value,
            time_ms,
            since_ms: time_ms,
            text: format!("At {}, {verdict}. {rule}", exact_clock(time_ms)).trim_end().into(),
            other_times: decisions.iter().map(moment).collect(),
            ..self.begin(AnswerKind::Decision, about)
        };
        self.with_changes(answer, parts.iter().copied().cloned().collect())
    }

    pub(super) fn nothing_decided(&self, about: &str, action: Option<&str>) -> Answer {
        let mut answer = self.begin(AnswerKind::Nothing, about);
        let (name, narrowing, time) =
            (self.name(self.who), self.narrowing(action), exact_clock(self.time_ms));
        answer.text =
            format!("By {time}, the model has weighed no {} for {name}{narrowing}.", spaced(about));
        if self.then.is_some_and(|then| then.is_player(self.who) == Ok(true)) {
            answer.notes.push("A player's decisions come from the game or the script.".into());
        }
        answer
    }
}

//! A choice among actions: by the scenario's rules, or of a step from her plan.

use camarade::english::{capital, exact_clock};

use super::{Alternative, Answer, AnswerKind, Change, Evidence, Moment, Reason};

/// A decision is any near misses, then the parts of each option, then each option's fate.
pub(super) const TOPICS: [&str; 3] = ["missed", "choice", "fate"];

fn fates<'a>(decision: &[&'a Reason]) -> impl Iterator<Item = &'a Reason> {
    decision.iter().copied().filter(|reason| reason.about == "fate")
}

fn is_settled_on(fate: &Reason) -> bool {
    ["taken", "deferred"].contains(&&*fate.basis)
}

impl Evidence<'_> {
    /// Her latest choice; unless a time or an action was asked for, the latest that led to anything.
    pub(super) fn choice(&self, action: Option<&str>, is_timed: bool) -> Answer {
        let all: Vec<_> =
            self.reasons.iter().filter(|reason| TOPICS.contains(&&*reason.about)).collect();
        let is_same = |a: &&Reason, b: &&Reason| {
            a.time_ms == b.time_ms && (a.about != "fate" || b.about == "fate")
        };
        let is_wanted =
            |decision: &&[&Reason]| decision.iter().any(|part| self.concerns(part, action));
        let mut decisions: Vec<_> = all.chunk_by(is_same).filter(is_wanted).collect();
        let acted = decisions.iter().rposition(|decision| fates(decision).any(is_settled_on));
        let is_same_instant = |acted: &usize| {
            decisions[*acted][0].time_ms == decisions[decisions.len() - 1][0].time_ms
        };
        let acted = acted.filter(|acted| !is_timed && action.is_none() || is_same_instant(acted));
        let Some(index) = acted.or(decisions.len().checked_sub(1)) else {
            let mut answer = self.nothing_decided("choice", action);
            answer.notes.extend(action.into_iter().flat_map(|action| self.unused_rules(action)));
            return answer;
        };
        let decision = decisions.remove(index);
        let time_ms = decision[0].time_ms;
        let mut fates: Vec<_> = fates(decision).collect();
        fates.sort_by(|a, b| {
            is_settled_on(b).cmp(&is_settled_on(a)).then(b.amount.total_cmp(&a.amount))
        });
        let taken = fates.first().copied().filter(|fate| is_settled_on(fate));
        let mut missed: Vec<Change> = Vec::new();
        for miss in decision.iter().filter(|reason| reason.about == "missed") {
            let miss = Change { delta: 0.0, ..self.change(miss) };
            missed.extend((!missed.contains(&miss)).then_some(miss));
        }
        let moment = |decision: &&[&Reason]| Moment {
            time_ms: decision[0].time_ms,
            text: capital(&self.outcome(decision)),
        };
        let answer = Answer {
            value: taken.map_or(0.0, |taken| taken.amount),
            time_ms,
            since_ms: time_ms,
            text: format!("At {}, {}.", exact_clock(time_ms), self.outcome(decision)),
            options: fates.iter().map(|fate| self.option(decision, fate, taken)).collect(),
            missed,
            other_times: decisions.iter().map(moment).collect(),
            ..self.begin(AnswerKind::Choice, "choice")
        };
        self.with_changes(
            answer,
            taken.into_iter().flat_map(|taken| parts(decision, taken)).cloned().collect(),
        )
    }

    /// Her rules for an action that she has never weighed.
    fn unused_rules(&self, action: &str) -> impl Iterator<Item = String> {
        const MOST: usize = 10;
        let key = self.cast.key(self.who);
        let hers = self.scenario.rules.iter().filter(move |(_, def)| {
            def.does.as_deref() == Some(action) && (def.who.is_empty() || def.who.contains(&key))
        });
        hers.take(MOST).map(|(rule, def)| {
            let or = if def.when.len() > 1 { ", or more than one comparison failed" } else { "" };
            format!("{}: its cue has not come{or}.", self.rule(rule))
        })
    }

    fn outcome(&self, decision: &[&Reason]) -> String {
        let taken = fates(decision).find(|fate| is_settled_on(fate));
        let is_planned =
            taken.is_some_and(|taken| parts(decision, taken).any(|part| part.rule.is_none()));
        self.chosen(taken, is_planned)
    }

    fn option(&self, decision: &[&Reason], fate: &Reason, taken: Option<&Reason>) -> Alternative {
        Alternative {
            action: fate.action.clone(),
            to: fate.towards.map(|to| self.cast.key(to)),
            text: capital(&self.candidate(fate, fate.towards)),
            score: fate.amount,
            fate: fate.basis.clone(),
            fate_text: self.fate(fate, taken),
            parts: parts(decision, fate).map(|part| self.change(part)).collect(),
        }
    }
}

fn parts<'a>(decision: &[&'a Reason], fate: &Reason) -> impl Iterator<Item = &'a Reason> {
    let is_for_it = move |part: &&Reason| {
        part.about == "choice"
            && (&part.action, part.towards, &part.step) == (&fate.action, fate.towards, &fate.step)
    };
    // A step of a plan has one part. Two steps may share their words, and differ in their worth.
    let planned = decision
        .iter()
        .copied()
        .filter(is_for_it)
        .find(|part| part.rule.is_none() && part.amount == fate.amount);
    decision.iter().copied().filter(is_for_it).filter(|part| part.rule.is_some()).chain(planned)
}

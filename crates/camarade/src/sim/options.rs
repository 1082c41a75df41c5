//! Reasons for a choice: the options that she weighed, and the rules that nearly applied.

use super::Sim;
use super::rules::{Candidate, Vote, score};
use super::situation::Situation;
use crate::content::condition::Condition;
use crate::ids::{CharacterId, RuleId};
use crate::reason::{Basis, Cause, Topic};
use crate::state::Few;
use crate::state::group::Step;

impl Sim<'_> {
    pub(super) fn explain_choice(
        &mut self,
        who: CharacterId,
        votes: &[Vote],
        chosen: Option<Candidate>,
    ) {
        let mut fates = Few::<(Candidate, f64, Basis)>::new();
        let hindrance = self.hindrance(who, votes);
        for &Vote { candidate, .. } in votes {
            if fates.iter().all(|(known, ..)| *known != candidate) {
                let score = score(votes, candidate).unwrap_or(0.0);
                let open = if Some(candidate) == chosen { Basis::Taken } else { Basis::Outscored };
                fates.push((candidate, score, hindrance(candidate, score).unwrap_or(open)));
            }
        }
        drop(hindrance);
        for &Vote { rule, candidate: (action, to), weight } in votes {
            let cause = Cause { action, ..Cause::plain(Basis::Rule(RuleId::at(rule as usize))) };
            self.explain(who, Topic::Choice { to }, weight, cause);
        }
        for ((action, to), score, fate) in fates {
            self.give_reason(
                who,
                Topic::Fate { to },
                score,
                Cause { action, ..Cause::plain(fate) },
            );
        }
    }

    /// She settled on `step`: the best of her plan, or one that was left to her.
    pub(super) fn explain_plan(
        &mut self,
        who: CharacterId,
        plan: &[Step],
        step: Step,
        is_advised: bool,
        left_to: Option<CharacterId>,
    ) {
        let (basis, fate) = (
            if is_advised { Basis::Advice } else { Basis::Plan },
            if left_to.is_some() { Basis::Deferred } else { Basis::Taken },
        );
        let others = plan.iter().filter(|other| !other.is_same_as(&step));
        let options = core::iter::once((&step, basis, fate, left_to))
            .chain(others.map(|other| (other, Basis::Plan, Basis::Outscored, None)));
        for (step, basis, ..) in options.clone() {
            let cause = Cause::new(basis, who, step.action).on(step.subject);
            self.give_reason(who, Topic::Choice { to: None }, step.value.into(), cause);
        }
        for (step, _, fate, target) in options {
            let cause = Cause { target, ..Cause::new(fate, who, step.action).on(step.subject) };
            self.give_reason(who, Topic::Fate { to: None }, step.value.into(), cause);
        }
    }

    /// Tells of a rule of hers whose cue came, if one thing alone kept it from applying.
    pub(super) fn explain_miss(&mut self, index: u32, situation: &Situation, was_unlucky: bool) {
        let (read, who) = (self.read(), situation.who);
        let (rule, character) =
            (&self.content.rulebook.rules[index as usize], &self.state.characters[who]);
        let clause = &rule.clause;
        if !clause.who.is_empty() && clause.who.iter().all(|key| **key != *character.key) {
            return;
        }
        let rests = character.extras.as_ref().and_then(|extras| extras.resting.get(&index));
        let is_resting = rests.is_some_and(|until| self.state.now() < *until);
        let someones = match clause.is_about_someone {
            true => read.in_order(read.company(who).collect()).into_iter().map(Some).collect(),
            false => Few::from_iter([None]),
        };
        let missed = someones.into_iter().find_map(|someone| {
            let situation = Situation { someone, ..*situation };
            let mut unmet =
                (0..).zip(&clause.conditions).filter(|(_, one)| !read.holds(one, &situation));
            let (comparison, basis, amount) = match (unmet.next(), unmet.next()) {
                (None, _) if was_unlucky => (None, Basis::Chance, 0.0),
                (None, _) if is_resting => (None, Basis::Resting, 0.0),
                (Some((at, condition)), None) if !is_resting && !was_unlucky => {
                    let number = match condition {
                        Condition::Compare(quantity, ..) if !quantity.measure.is_named() => {
                            read.measure(quantity, &situation)
                        }
                        _ => None,
                    };
                    (
                        Some(at),
                        number.map_or(Basis::Unmet, |_| Basis::Measured),
                        number.unwrap_or(0.0),
                    )
                }
                _ => return None,
            };
            let target = rule.to.as_ref().and_then(|role| read.cast_as(role, &situation));
            Some((comparison, amount, Cause { action: rule.action, target, ..Cause::plain(basis) }))
        });
        if let Some((comparison, amount, cause)) = missed {
            let rule = RuleId::at(index as usize);
            self.give_reason(who, Topic::Missed { rule, comparison }, amount, cause);
        }
    }
}

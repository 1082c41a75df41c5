//! Choosing actions by the scenario's rules.

use smallvec::SmallVec;

use super::Sim;
use super::situation::Situation;
use crate::content::condition::Role;
use crate::content::cue::Cue;
use crate::event::Stage;
use crate::ids::{ActionId, CharacterId};
use crate::random::scramble;
use crate::reason::Basis;
use crate::scenario::Autonomy;
use crate::state::activity::{Order, Source};
use crate::state::{Few, NEVER};

/// Rules that start and cancel each other could otherwise hold the clock for ever.
const MOST_AT_ONCE: u8 = 4;

/// An action on a target, or backing out of the present one.
pub(super) type Candidate = (Option<ActionId>, Option<CharacterId>);

/// One rule's weight for one candidate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vote {
    pub(super) rule: u32,
    pub(super) candidate: Candidate,
    pub(super) weight: f64,
}

/// A candidate's total, if any rule speaks of it.
pub(super) fn score(votes: &[Vote], candidate: Candidate) -> Option<f64> {
    let mut hers = votes.iter().filter(|vote| vote.candidate == candidate).peekable();
    hers.peek().is_some().then(|| hers.map(|vote| vote.weight).sum())
}

/// Each candidate once, with its total. Their order must not reach the story.
fn scores(votes: &[Vote]) -> SmallVec<[(Candidate, f64); 32]> {
    let mut totals = SmallVec::<[(Candidate, f64); 32]>::new();
    for vote in votes {
        match totals.binary_search_by_key(&vote.candidate, |(candidate, _)| *candidate) {
            Ok(place) => totals[place].1 += vote.weight,
            Err(place) => totals.insert(place, (vote.candidate, vote.weight)),
        }
    }
    totals
}

impl Sim<'_> {
    /// Each character who has been cued makes one decision, over all her cues together.
    #[inline]
    pub(super) fn follow_rules(&mut self) {
        if !self.out.scratch.situations.is_empty() {
            self.decide_for_each();
        }
    }

    #[inline(never)]
    fn decide_for_each(&mut self) {
        while let Some(first) = self.out.scratch.situations.first() {
            let who = first.who;
            let hers: Few<_> = self
                .out
                .scratch
                .situations
                .extract_if(.., |situation| situation.who == who)
                .collect();
            let Some(character) = self.state.characters.get(who) else { continue };
            let made = character.extras.as_ref().map_or((0, 0), |extras| extras.choices_made);
            if made.0 != self.state.played() || made.1 < MOST_AT_ONCE {
                self.decide(who, &hers);
            }
        }
    }

    fn decide(&mut self, who: CharacterId, situations: &[Situation]) {
        let mut votes = core::mem::take(&mut self.out.scratch.votes);
        let index = &self.content.rulebook.rule_index;
        let autonomy = self.read().autonomy(who);
        let is_hers = |cue: Cue| {
            autonomy >= if cue.is_unprompted() { Autonomy::Free } else { Autonomy::Reactive }
        };
        for situation in situations.iter().filter(|situation| is_hers(situation.cue)) {
            for rule in index.waiting_on(situation.cue, situation.topic) {
                self.weigh(rule, situation, &mut votes);
            }
        }
        for rule in index.waiting_on(Cue::Anything, None).filter(|_| is_hers(Cue::Anything)) {
            self.weigh(rule, &situations[0], &mut votes);
        }
        let chosen = self.choose(who, &votes);
        if self.out.gives_reasons {
            self.explain_choice(who, &votes, chosen.map(|(candidate, _)| candidate));
        }
        if let Some((candidate, score)) = chosen {
            for vote in votes.iter().filter(|vote| vote.candidate == candidate && vote.weight > 0.0)
            {
                self.rest(who, vote.rule);
            }
            self.carry_out(who, candidate, score);
        }
        votes.clear();
        self.out.scratch.votes = votes;
    }

    fn rest(&mut self, who: CharacterId, rule: u32) {
        let cooldown = self.content.rulebook.rules[rule as usize].clause.cooldown;
        let length = cooldown.map_or(NEVER, |cooldown| self.settings.ms(cooldown));
        if length > 0 {
            let until = self.state.now().saturating_add(length);
            self.state.characters[who].extras_mut().resting.insert(rule, until);
        }
    }

    fn weigh(&mut self, index: u32, situation: &Situation, votes: &mut alloc::vec::Vec<Vote>) {
        let rule = &self.content.rulebook.rules[index as usize];
        let extras = self.state.characters[situation.who].extras.as_ref();
        let is_resting =
            extras.and_then(|extras| extras.resting.get(&index)) > Some(&self.state.now());
        let matches =
            if is_resting { Few::new() } else { self.read().matches(&rule.clause, situation) };
        let dice = &mut self.state.characters[situation.who].dice.choice;
        if matches.is_empty() || rule.clause.chance < 1.0 && !dice.chance(rule.clause.chance) {
            if self.out.gives_reasons {
                self.explain_miss(index, situation, !matches.is_empty());
            }
            return;
        }
        let (read, first) = (self.read(), votes.len());
        for situation in &matches {
            let target = rule.to.as_ref().map(|role| read.cast_as(role, situation));
            let times =
                rule.times.as_ref().map_or(Some(1.0), |times| read.measure(times, situation));
            let (Some(times), None | Some(Some(_))) = (times, target) else { continue };
            let target = target.flatten().filter(|target| *target != situation.who);
            let vote = Vote {
                rule: index,
                candidate: (rule.action, target),
                weight: rule.clause.weight * times,
            };
            // However many fit, it counts once (for the one who fits best) unless it says otherwise.
            match votes.get_mut(first).filter(|_| !rule.for_each && rule.to != Some(Role::Someone))
            {
                Some(counted) if counted.weight.abs() >= vote.weight.abs() => {}
                Some(counted) => *counted = vote,
                None => votes.push(vote),
            }
        }
    }

    /// What keeps her from taking a candidate with this score, if anything does.
    pub(super) fn hindrance(
        &self,
        who: CharacterId,
        votes: &[Vote],
    ) -> impl Fn(Candidate, f64) -> Option<Basis> {
        let activity = self.read().activity(who).filter(|activity| activity.stage != Stage::Settle);
        let current = activity.map(|activity| (Some(activity.order.action), activity.order.target));
        // What the game or the group set her to do is not hers to drop.
        let to_beat = match activity.map(|activity| (activity.stage, activity.order.source)) {
            None => 0.0,
            Some((Stage::Intend, Source::Rule { score: at_start })) => {
                current.and_then(|current| score(votes, current)).unwrap_or(at_start).max(0.0)
                    * (1.0 + self.settings.rules_commitment)
            }
            Some(_) => f64::INFINITY,
        };
        let extras = self.state.characters[who].extras.as_ref();
        let is_too_soon = extras.is_some_and(|extras| self.state.played() < extras.next_sudden_at);
        move |candidate, score| match candidate.0.map(|action| self.content.action(action)) {
            _ if score <= 0.0 => Some(Basis::Outscored),
            Some(action) if is_too_soon && action.is_sudden() => Some(Basis::Resting),
            // Words do not stop her hands.
            Some(action) if action.is_remark => None,
            Some(_) => (score <= to_beat || Some(candidate) == current).then_some(Basis::Busy),
            None if activity.is_none() => Some(Basis::Unmet),
            None => to_beat.is_infinite().then_some(Basis::Busy),
        }
    }

    /// The best candidate and its score, unless she is better off as she is.
    fn choose(&self, who: CharacterId, votes: &[Vote]) -> Option<(Candidate, f64)> {
        let hindrance = self.hindrance(who, votes);
        let own_draw = self.state.characters[who].dice.lot ^ self.state.played();
        let draw = |(action, target): Candidate| {
            let action = action.map_or("", |action| &self.content.action(action).key);
            let target = target.map_or(0, |target| self.state.characters[target].dice.lot);
            crate::Random::new(scramble(own_draw) ^ target).derive(action).bits()
        };
        scores(votes)
            .into_iter()
            .filter(|(candidate, score)| hindrance(*candidate, *score).is_none())
            .max_by(|a, b| a.1.total_cmp(&b.1).then_with(|| draw(a.0).cmp(&draw(b.0))))
    }

    fn carry_out(&mut self, who: CharacterId, (action, target): Candidate, score: f64) {
        let now = self.state.played();
        let extras = self.state.characters[who].extras_mut();
        extras.choices_made =
            (now, if extras.choices_made.0 == now { extras.choices_made.1 + 1 } else { 1 });
        if action.is_some_and(|action| self.content.action(action).is_sudden()) {
            // Each is seen by several others, whose own would otherwise multiply without end.
            extras.next_sudden_at = now + self.settings.rules_gap.0;
        }
        let Some(action) = action else {
            self.stop(who, Stage::Cancelled);
            return self.take_up_next(who);
        };
        let order = Order { target, ..Order::new(who, action, Source::Rule { score }) };
        if self.content.action(action).is_remark { self.report(order) } else { self.start(order) }
    }
}

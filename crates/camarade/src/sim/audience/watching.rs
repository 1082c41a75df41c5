//! What an audience makes of one move.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::Nature;
use crate::content::audiences::Audience as Def;
use crate::emotion::Emotion;
use crate::event::{EventKind, Stage};
use crate::expectation::{Predictor, SignalDef, Tolerance};
use crate::ids::{ActionId, CharacterId};
use crate::reason::{Basis, Cause};
use crate::sim::Sim;
use crate::sim::reading::Reading;
use crate::state::activity::Order;
use crate::state::audience::{Performer, Reaction};

/// How many of a performer's moves they remember.
const MOVES_REMEMBERED: usize = 32;
/// How much each of those counts in a prediction, beside the one after it.
const RECENCY: f64 = 0.92;
/// Stands for moves not yet seen, so that one coincidence is not a certainty.
const DOUBT: f64 = 1.0;
/// So few blows are no contest either way yet.
const OPENING_BLOWS: f64 = 1.0;

const FORTUNE: SignalDef =
    SignalDef { predictor: Predictor::Simple, prior: Some(0.5), ..SignalDef::new(0.0, 1.0) };
const BASES: [Basis; 6] =
    [Basis::Outcome, Basis::Taste, Basis::Sensation, Basis::OneSided, Basis::Boredom, Basis::Wish];

/// An N-gram's chance for `next`, from what has followed her last `memory` moves before.
fn predicted(moves: &VecDeque<ActionId>, memory: usize, next: ActionId) -> f64 {
    let (mut alike, mut all, mut weight) = (0.0, DOUBT, 1.0);
    for then in 0..moves.len().saturating_sub(memory) {
        if (0..memory).all(|back| moves[then + 1 + back] == moves[back]) {
            all += weight;
            alike += if moves[then] == next { weight } else { 0.0 };
        }
        weight *= RECENCY;
    }
    alike / all
}

/// A move, as it bears on one audience.
#[derive(Clone, Copy)]
struct Sight {
    who: CharacterId,
    action: ActionId,
    is_theirs: bool,
    /// What it brought their side, and the other.
    fortunes: [f64; 2],
    /// What it brought the performer.
    own: f64,
    /// It came off, and so answers a taste or a wish.
    is_feat: bool,
    /// It is a new move, and not the sequel of one that they have counted.
    is_move: bool,
    /// Their side was threatened, and nothing came of it.
    is_escape: bool,
}

impl Reading<'_> {
    /// 0 for their own side and 1 for the other.
    fn side_of(&self, def: &Def, who: CharacterId) -> Option<usize> {
        let key = &*self.state.characters.get(who)?.key;
        [&def.favours, &def.against].iter().position(|side| side.iter().any(|known| known == key))
    }

    /// What an outcome brings each side, and the doer.
    fn fortunes(&self, def: &Def, order: &Order, success: bool) -> ([f64; 2], f64) {
        let (worth, mut fortunes) = (self.worth(order), [0.0; 2]);
        let size = self.content.action(order.action).size(self.settings) * order.size;
        let own = size * if success { worth.win } else { -worth.lose };
        let target = order.target.filter(|_| success).map(|target| (target, size * worth.target));
        for (who, fortune) in target.into_iter().chain([(order.who, own)]) {
            self.side_of(def, who).into_iter().for_each(|side| fortunes[side] += fortune);
        }
        (fortunes, own)
    }

    /// How far their side is having it all its own way, from 0 to 1.
    fn dominance(&self, [ours, theirs]: [f64; 2]) -> f64 {
        let (lead, fair) =
            ((ours - theirs) / (ours + theirs + OPENING_BLOWS), self.settings.fair_contest);
        ((lead - fair) / (1.0 - fair)).max(0.0)
    }
}

impl Sim<'_> {
    /// Audiences see an action reach a stage, or its outcome.
    #[inline]
    pub fn perform(&mut self, order: &Order, stage: Stage) {
        for index in self.every_audience() {
            let side = self.read().side_of(self.content.audiences.get(index), order.who);
            match (side, stage) {
                (Some(_), Stage::Intend | Stage::Commit) if self.anticipates() => {
                    self.hold_breath(index, order, stage)
                }
                (Some(side), Stage::Outcome) => self.see_outcome(index, order, side == 0),
                _ => {}
            }
        }
    }

    /// They fear for their own, or count on her, and more so once there is no way back.
    fn hold_breath(&mut self, index: u32, order: &Order, stage: Stage) {
        let (read, now) = (self.read(), self.state.now());
        let (audience, def) = read.audience(index);
        let ([ours, theirs], _) = read.fortunes(def, order, true);
        let certainty = f64::from(order.seems) * if stage == Stage::Intend { 0.6 } else { 1.0 };
        let react = |cohort| {
            let nature = Nature::of(audience, cohort);
            let prospect = (ours - nature.partisanship * theirs) * certainty * nature.fervour;
            let emotion = if prospect > 0.0 { Emotion::Confidence } else { Emotion::Fear };
            Reaction { at: now, emotion, intensity: prospect.abs().min(1.0) as f32 }
        };
        let reactions: Vec<_> = (0..audience.cohorts.len()).map(react).collect();
        self.react(index, &reactions);
    }

    fn see_outcome(&mut self, index: u32, order: &Order, is_theirs: bool) {
        let (read, success) = (self.read(), order.success != Some(false));
        let def = self.content.audiences.get(index);
        let ((fortunes, own), (threat, _)) =
            (read.fortunes(def, order, success), read.fortunes(def, order, true));
        // A block is a feat when it stops something, and not when it merely runs its course.
        let is_feat = success && !self.content.action(order.action).is_defence;
        let (fortunes, own) = if success && !is_feat { ([0.0; 2], 0.0) } else { (fortunes, own) };
        let is_escape = !success && threat[0] < 0.0;
        let sight = Sight {
            who: order.who,
            action: order.action,
            is_theirs,
            fortunes,
            own,
            is_feat,
            is_move: true,
            is_escape,
        };
        let defence =
            order.target.filter(|_| order.is_foiled).and_then(|target| read.activity(target));
        let defence = defence.and_then(|defence| {
            let (side, (fortunes, own)) =
                (read.side_of(def, defence.order.who)?, read.fortunes(def, &defence.order, true));
            let (who, action) = (defence.order.who, defence.order.action);
            Some(Sight {
                who,
                action,
                is_theirs: side == 0,
                fortunes,
                own,
                is_feat: true,
                is_move: false,
                is_escape,
            })
        });
        [sight].into_iter().chain(defence).for_each(|sight| self.enjoy(index, sight));
    }

    /// How much better than they expected of her it went, from -1 to 1. They learn from it.
    fn astonishment(&mut self, index: u32, sight: &Sight) -> f64 {
        let characters = &self.state.characters;
        let name = self.content.audiences.name(index);
        let Some(audience) = self.state.audiences.get_mut(&name) else { return 0.0 };
        audience.performers.retain(|performer| characters.contains(performer.who));
        if audience.performers.iter().all(|performer| performer.who != sight.who) {
            audience.performers.push(Performer {
                who: sight.who,
                moves: VecDeque::new(),
                expectation: Default::default(),
            });
        }
        let performer = audience.performers.iter_mut().find(|performer| performer.who == sight.who);
        let [ours, theirs] = sight.fortunes;
        let gain = if sight.is_theirs { ours - theirs } else { theirs - ours };
        let reading = performer.filter(|_| gain != 0.0 || sight.own != 0.0).and_then(|performer| {
            performer
                .expectation
                .sense(&FORTUNE, (0.5 + gain / 2.0).clamp(0.0, 1.0), Tolerance::default())
                .ok()?
        });
        reading.map_or(0.0, |reading| (2.0 * (reading.value - reading.expected)).clamp(-1.0, 1.0))
    }

    fn enjoy(&mut self, index: u32, sight: Sight) {
        self.anchor_audience(index);
        let astonishment = self.astonishment(index, &sight);
        let (read, settings, now) = (self.read(), self.settings, self.state.now());
        let (audience, def) = read.audience(index);
        let moves =
            audience.performers.iter().find(|one| one.who == sight.who).map(|one| &one.moves);
        let foreseen = [0, 1, 2]
            .map(|memory| moves.map_or(0.0, |moves| predicted(moves, memory, sight.action)));
        let is_for_them = sight.is_theirs && sight.is_feat;
        let likings: Vec<_> = def
            .likings
            .iter()
            .filter(|one| is_for_them && one.actions.contains(&sight.action))
            .collect();
        let granted =
            likings.iter().find(|one| audience.wish.is_some_and(|wish| wish.name == one.name));
        let dominance = read.dominance(audience.blows);

        let (mut parts, mut boredoms, mut reactions) = (Vec::new(), Vec::new(), Vec::new());
        for (number, cohort) in audience.cohorts.iter().enumerate() {
            let nature = Nature::of(audience, number);
            let taste_for = |liking| Nature::taste(audience, number, def, liking);
            // They notice a pattern of any length up to the one that they can hold in mind.
            let foreseen = foreseen[..=nature.memory].iter().copied().fold(0.0, f64::max);
            let tedium = ((foreseen - settings.boredom_tolerance)
                / (1.0 - settings.boredom_tolerance))
                .max(0.0);
            let is_counted = sight.is_theirs && sight.is_move;
            let boredom = cohort.boredom
                + if is_counted { (tedium - cohort.boredom) * settings.boredom_step } else { 0.0 };
            let fortune =
                nature.fervour * (sight.fortunes[0] - nature.partisanship * sight.fortunes[1]);
            let (joy, pain) = (fortune.max(0.0), fortune.min(0.0));
            let taste =
                joy * likings.iter().map(|liking| taste_for(liking)).sum::<f64>().clamp(-1.0, 1.0);
            let thrill =
                if sight.is_theirs { joy * astonishment * settings.audience_thrill } else { 0.0 };
            let delight = (joy + taste + thrill).max(0.0);
            let is_blow = sight.fortunes[1] < 0.0;
            let one_sided = if is_blow { -delight * dominance * settings.one_sided } else { 0.0 };
            let yawn = -(delight + one_sided).max(0.0) * boredom
                - if is_counted { tedium * boredom * settings.boredom_cost } else { 0.0 };
            let wish = granted
                .map_or(0.0, |liking| settings.wish_reward * (1.0 + taste_for(liking) / 2.0));
            let all =
                [joy + pain * settings.audience_sympathy, taste, thrill, one_sided, yawn, wish];
            parts.push(all.map(|part| part * settings.audience_step));
            boredoms.push(boredom);

            let felt = delight + one_sided + yawn + wish;
            let (emotion, intensity) = match () {
                () if astonishment.abs() * nature.fervour > settings.audience_astonishing => {
                    (Emotion::Surprise, astonishment.abs())
                }
                () if sight.is_escape && wish == 0.0 => {
                    (Emotion::Relief, nature.fervour / 2.0 + joy)
                }
                () if felt > 0.0 => (Emotion::Happiness, felt),
                () if felt < 0.0 => (Emotion::Disgust, -felt),
                () if sight.is_theirs => (Emotion::Disappointment, -2.0 * pain),
                () if nature.partisanship > 0.7 => (Emotion::Anger, -pain),
                () => (Emotion::Sadness, -pain),
            };
            reactions.push(Reaction { at: now, emotion, intensity: intensity.min(1.0) as f32 });
        }
        let granted = granted.is_some();

        let audience = self.audience_mut(index);
        audience
            .cohorts
            .iter_mut()
            .zip(boredoms)
            .for_each(|(cohort, boredom)| cohort.boredom = boredom);
        for (side, fortune) in sight.fortunes.into_iter().enumerate() {
            audience.blows[1 - side] -= fortune.min(0.0);
        }
        if let Some(performer) =
            audience.performers.iter_mut().find(|one| one.who == sight.who && sight.is_move)
        {
            performer.moves.truncate(MOVES_REMEMBERED - 1);
            performer.moves.push_front(sight.action);
        }
        let delta =
            self.please(index, BASES, &parts, Cause::new(Basis::Outcome, sight.who, sight.action));
        self.react(index, &reactions);
        self.announce_reaction(index, &sight, &reactions, delta);
        self.follow_wish(index, granted.then_some(sight.who));
    }

    fn react(&mut self, index: u32, reactions: &[Reaction]) {
        let least = self.settings.least_emotion as f32;
        for (cohort, reaction) in self.audience_mut(index).cohorts.iter_mut().zip(reactions) {
            if reaction.intensity >= least {
                cohort.reactions.rotate_right(1);
                cohort.reactions[0] = *reaction;
            }
        }
    }

    fn announce_reaction(&mut self, index: u32, sight: &Sight, reactions: &[Reaction], delta: f64) {
        let strength = |emotion: Emotion| {
            let alike = reactions.iter().filter(|reaction| reaction.emotion == emotion);
            alike.map(|reaction| f64::from(reaction.intensity)).sum::<f64>()
                / reactions.len() as f64
        };
        let strongest = Emotion::FELT
            .iter()
            .map(|emotion| (*emotion, strength(*emotion)))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        let felt = strongest.filter(|(_, intensity)| *intensity >= self.settings.least_emotion);
        if felt.is_some() || delta != 0.0 {
            let (read, (emotion, intensity)) =
                (self.read(), felt.unwrap_or((Emotion::Neutral, 0.0)));
            let [satisfaction, boredom] = read.temper_of(read.audience(index).0);
            let audience = self.content.audiences.name(index);
            self.emit(EventKind::Reacted {
                audience,
                to: sight.who,
                action: sight.action,
                emotion,
                intensity,
                satisfaction,
                delta,
                boredom,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_memory_sees_through_a_longer_pattern() {
        let [a, b] = [0, 1].map(ActionId::at);
        // The newest first: after a, a comes b.
        let moves = VecDeque::from([a, a, b].repeat(8));
        let [none, one, two] = [0, 1, 2].map(|memory| predicted(&moves, memory, b));
        assert!(none < 0.4 && one < 0.6 && two > 0.7, "{none} {one} {two}");
    }
}

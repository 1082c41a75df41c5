//! A moment in which rules and lines may apply, and how their comparisons are read in it.

use super::Sim;
use super::reading::Reading;
use crate::content::condition::{Condition, Measure, NOTHING, Quantity, Role};
use crate::content::cue::Cue;
use crate::content::rules::{Clause, ClauseId};
use crate::event::Occasion;
use crate::ids::{ActionId, CharacterId, GroupId};
use crate::interaction::Interaction;
use crate::state::Few;
use crate::state::activity::Order;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation {
    pub who: CharacterId,
    pub cue: Cue,
    /// What the cue is about, numbered as `Cue::find_topic` numbers it.
    pub topic: Option<u32>,
    pub other: Option<CharacterId>,
    pub target: Option<CharacterId>,
    pub someone: Option<CharacterId>,
    pub group: Option<GroupId>,
    pub action: Option<ActionId>,
    pub subject: u32,
}

impl Situation {
    pub fn new(who: CharacterId, cue: Cue) -> Self {
        Self {
            who,
            cue,
            topic: None,
            other: None,
            target: None,
            someone: None,
            group: None,
            action: None,
            subject: 0,
        }
    }

    /// She sees an action: the doer is the `other`.
    pub fn seen(who: CharacterId, order: &Order, cue: Cue) -> Self {
        Self {
            topic: Some(order.action.index() as u32),
            other: Some(order.who),
            target: order.target,
            group: order.group,
            action: Some(order.action),
            subject: order.subject,
            ..Self::new(who, cue)
        }
    }

    /// Her own action: its target is the `other` too.
    pub fn own(order: &Order, cue: Cue) -> Self {
        Self { other: order.target, ..Self::seen(order.who, order, cue) }
    }

    pub fn remark(order: &Order, means: Interaction, occasion: Occasion) -> Self {
        let cue = match means {
            Interaction::Agree => Cue::Agree,
            Interaction::Disagree => Cue::Disagree,
            _ if means.is_positive() => Cue::Encourage,
            _ => Cue::Discourage,
        };
        let topic = (!means.is_opinion()).then_some(occasion as u32);
        Self { topic, other: order.target, group: order.group, ..Self::new(order.who, cue) }
    }
}

impl Sim<'_> {
    /// She speaks at once, if a line fits. Rules wait until whatever is in hand has finished.
    #[inline]
    pub(super) fn cue(&mut self, situation: Situation) {
        let book = &self.content.rulebook;
        if !book.wording_index.is_empty() {
            self.speak(&situation);
        }
        if !book.rule_index.is_empty() && !self.state.characters[situation.who].is_player {
            self.out.situations.push(situation);
        }
    }

    pub(super) fn rest(&mut self, who: CharacterId, id: ClauseId, clause: &Clause) {
        if clause.cooldown > 0 {
            let until = self.state.now().saturating_add(clause.cooldown);
            self.state.characters[who].extras_mut().resting.insert(id, until);
        }
    }
}

impl Reading<'_> {
    /// The situation once for each `someone` for whom the clause holds; or once, if it names nobody.
    pub(super) fn matches(
        &self,
        id: ClauseId,
        clause: &Clause,
        situation: &Situation,
    ) -> Few<Situation> {
        let character = &self.state.characters[situation.who];
        let until = character.extras.as_ref().and_then(|extras| extras.resting.get(&id));
        let is_hers = clause.who.is_empty() || clause.who.iter().any(|key| **key == *character.key);
        if !is_hers || until.is_some_and(|until| self.state.now() < *until) {
            return Few::new();
        }
        let fits = |situation: &Situation| {
            clause.conditions.iter().all(|condition| self.holds(condition, situation))
        };
        if !clause.is_about_someone {
            return Some(*situation).filter(fits).into_iter().collect();
        }
        let known = character
            .bonds
            .all()
            .iter()
            .filter(|bond| self.state.characters.contains(bond.towards));
        let mut found: Few<_> = known
            .map(|bond| Situation { someone: Some(bond.towards), ..*situation })
            .filter(fits)
            .collect();
        found.sort_unstable_by_key(|situation| {
            situation.someone.map(|who| self.state.characters[who].dice.lot)
        });
        found
    }

    pub(super) fn cast_as(&self, role: &Role, situation: &Situation) -> Option<CharacterId> {
        let who = match role {
            Role::Own => Some(situation.who),
            Role::Other => situation.other,
            Role::Target => situation.target,
            Role::Someone => situation.someone,
            Role::Key(key) => self.state.character_keys.get(&**key).copied(),
        };
        who.filter(|who| self.state.characters.contains(*who))
    }

    /// A comparison about a role that nobody fills does not hold.
    fn holds(&self, condition: &Condition, situation: &Situation) -> bool {
        match condition {
            Condition::Compare(quantity, comparison, value) => self
                .measure(quantity, situation)
                .is_some_and(|measured| comparison.holds(measured, *value)),
            Condition::Same(left, right, is_same) => {
                let left = self.cast_as(left, situation);
                (left.is_some() && left == self.cast_as(right, situation)) == *is_same
            }
        }
    }

    /// What others are doing is read from her beliefs, never from the truth.
    pub(super) fn measure(&self, quantity: &Quantity, situation: &Situation) -> Option<f64> {
        let (who, of) = (situation.who, self.cast_as(&quantity.of, situation)?);
        let character = &self.state.characters[of];
        let bond = || self.bond(who, of);
        let doing = || match who == of {
            true => self.activity(who).map(|activity| (activity.order.action, activity.stage)),
            false => bond()?.seen_doing,
        };
        Some(match quantity.measure {
            Measure::Trait(which) => character.personality.get(which),
            Measure::Skill(skill) => character.skill(skill),
            Measure::Player => f64::from(u8::from(character.is_player)),
            Measure::Attraction => self.attraction(who, of),
            Measure::Influence => bond().map_or(0.0, |bond| bond.influence),
            Measure::Familiarity => bond().map_or(0.0, |bond| bond.familiarity),
            Measure::Standing => {
                let named = situation.group.filter(|group| self.state.seat(who, *group).is_some());
                let group = named.or_else(|| self.state.shared_group(who, of))?;
                let scales = self.scales(&self.state.groups[group], self.state.seat(who, group)?);
                scales.weight(self.state.seat(of, group)?)
            }
            Measure::Doing => doing().map_or(NOTHING, |(action, _)| action.index() as f64),
            Measure::Stage => doing().map_or(NOTHING, |(_, stage)| f64::from(stage as u8)),
        })
    }
}

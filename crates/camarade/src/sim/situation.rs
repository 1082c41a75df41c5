//! A moment in which rules and lines may apply, and how their comparisons are read in it.

use super::Sim;
use super::reading::Reading;
use crate::content::condition::{Condition, Measure, NOTHING, Quantity, Role};
use crate::content::cue::Cue;
use crate::content::rules::Clause;
use crate::event::Occasion;
use crate::ids::{ActionId, CharacterId, GroupId, NameId};
use crate::interaction::Interaction;
use crate::random::Random;
use crate::scenario::Autonomy;
use crate::state::Few;

use crate::state::activity::Order;
use crate::state::dial::Dial;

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
    pub deed: Option<NameId>,
    /// How glad she is of the deed or the death.
    pub approval: f64,
    /// Who did what is being told of, and to whom.
    pub told_of: Option<(CharacterId, Option<CharacterId>)>,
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
            deed: None,
            approval: 0.0,
            told_of: None,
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
    #[inline(always)]
    pub(super) fn cue(&mut self, situation: Situation) {
        let book = &self.content.rulebook;
        if !book.wording_index.is_empty() || !book.rule_index.is_empty() {
            self.offer(situation);
        }
    }

    #[inline(never)]
    fn offer(&mut self, situation: Situation) {
        let Situation { who, cue, topic, .. } = situation;
        let (rules, is_player) =
            (&self.content.rulebook.rule_index, self.state.characters[who].is_player);
        if self.out.is_muted
            || self.read().autonomy(who) == Autonomy::Away && !cue.is_her_own_doing()
        {
            return;
        }
        if !is_player || cue.is_her_own_doing() {
            self.speak(&situation);
        }
        if !is_player
            && rules
                .waiting_on(cue, topic)
                .chain(rules.waiting_on(Cue::Anything, None))
                .next()
                .is_some()
        {
            self.out.scratch.situations.push(situation);
        }
    }
}

impl Reading<'_> {
    /// The situation once for each `someone` for whom the clause holds; or once, if it names nobody.
    pub(super) fn matches(&self, clause: &Clause, situation: &Situation) -> Few<Situation> {
        let character = &self.state.characters[situation.who];

        let is_hers = clause.who.is_empty() || clause.who.iter().any(|key| **key == *character.key);
        if is_hers {
            self.where_all_hold(&clause.conditions, clause.is_about_someone, situation)
        } else {
            Few::new()
        }
    }

    pub(super) fn where_all_hold(
        &self,
        conditions: &[Condition],
        is_about_someone: bool,
        situation: &Situation,
    ) -> Few<Situation> {
        let fits = |situation: &Situation| {
            conditions.iter().all(|condition| self.holds(condition, situation))
        };
        if !is_about_someone {
            return Some(*situation).filter(fits).into_iter().collect();
        }
        let each = self
            .company(situation.who)
            .map(|other| Situation { someone: Some(other), ..*situation });
        let mut found: Few<_> = each.filter(fits).collect();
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
    pub(super) fn holds(&self, condition: &Condition, situation: &Situation) -> bool {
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

    /// What others are doing and feeling is read from her beliefs, never from the truth.
    pub(super) fn measure(&self, quantity: &Quantity, situation: &Situation) -> Option<f64> {
        let (who, of) = (situation.who, self.cast_as(&quantity.of, situation)?);
        let character = &self.state.characters[of];
        let bond = || self.bond(who, of);
        let place = || {
            let named = character.groups.iter().find(|place| Some(place.group) == situation.group);
            named.or(character.groups.first())
        };
        let doing = || match who == of {
            true => self.activity(who).map(|activity| (activity.order.action, activity.stage)),
            false => bond()?.seen_doing,
        };
        let feeling = || match who == of {
            true => {
                let (emotion, intensity) = self.affect(who).strongest();
                (emotion, intensity.into())
            }
            false => self.believed_feeling(who, of),
        };
        let dial = |kind: crate::content::gauges::GaugeKind| -> Option<(CharacterId, Dial)> {
            if kind.is_of_a_bond() {
                Some((who, kind.dial(Some(of).filter(|of| *of != who))?))
            } else {
                Some((of, kind.dial(None)?))
            }
        };
        Some(match quantity.measure {
            Measure::Gauge(kind) => dial(kind).map(|(whose, dial)| self.value(whose, dial))?,
            Measure::Band(kind) => dial(kind)
                .map(|(whose, dial)| self.band(whose, dial))?
                .map_or(NOTHING, |band| band.index() as f64),
            Measure::Skill(skill) => character.skill(skill),
            Measure::Player => f64::from(u8::from(character.is_player)),
            Measure::Relationship => self.relationship(who, of),
            Measure::Emotion(emotion) if who == of => self.affect(who).level(emotion).into(),
            Measure::Emotion(emotion) => Some(feeling())
                .filter(|(felt, _)| *felt == emotion)
                .map_or(0.0, |(_, intensity)| intensity),
            Measure::Feeling => f64::from(feeling().0 as u8),
            Measure::Signal(signal) => self.watched(of, signal)?.value,
            Measure::Sensation(signal) => self
                .watched(of, signal)
                .and_then(|watched| watched.sensation)
                .map_or(NOTHING, |one| f64::from(one as u8)),
            Measure::Fact(fact) => self.state.facts[fact as usize],
            Measure::Remembers(ref key) => self
                .recall(who, key, Some(of).filter(|of| *of != who))
                .map(|memory| f64::from(memory.count))
                .sum(),
            Measure::Approval => situation.approval,
            Measure::Holds(role) => {
                let mut all = character.groups.iter().flat_map(|place| self.holdings(place.group));
                f64::from(u8::from(all.any(|held| (held.who, held.role) == (of, role))))
            }
            Measure::Mate => f64::from(u8::from(self.state.shared_group(who, of).is_some())),
            Measure::Attitude => self.prejudice(who, of),
            Measure::Cohesion => self.ties(place()?.group).cohesion(),
            Measure::Contentment => {
                let place = place()?;
                self.contentment(of, place.group, place.seat.into())
                    .iter()
                    .map(|(_, amount)| amount)
                    .sum()
            }
            Measure::Luck => {
                let hers = crate::random::scramble(
                    self.state.characters[who].dice.lot ^ self.state.played(),
                );
                Random::new(hers ^ character.dice.lot).unit()
            }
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

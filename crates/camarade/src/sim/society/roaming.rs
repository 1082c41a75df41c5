//! A character weighs her groups against the others that she knows of.

use alloc::vec::Vec;

use super::{Parts, mean, total};
use crate::content::cue::Cue;
use crate::event::EventKind;
use crate::ids::{CharacterId, GroupId};
use crate::reason::{Basis, Topic};
use crate::scenario::Autonomy;
use crate::sim::Sim;
use crate::sim::reading::Reading;
use crate::society::{Move, Permission};
use crate::state::Few;
use crate::state::agenda::Due;
use crate::state::society::{Plan, Roaming};

/// She thinks only of the groups of those whom she likes best.
const GROUPS_WEIGHED: usize = 4;

/// A group that she might ask to join, the one that she would leave for it, and her reasons.
struct Prospect {
    group: GroupId,
    instead_of: Option<GroupId>,
    parts: Parts<4>,
}

impl Reading<'_> {
    /// Whether the model, and not the game, decides what she begins.
    pub(super) fn is_her_own(&self, who: CharacterId) -> bool {
        !self.state.characters[who].is_player && self.autonomy(who) == Autonomy::Free
    }

    /// How well her group suits her, in points.
    pub fn contentment(&self, who: CharacterId, id: GroupId, seat: usize) -> Parts<5> {
        let (settings, group) = (self.settings, &self.state.groups[id]);
        let liked = group.members.iter().enumerate().filter(|(from, _)| *from != seat).map(
            |(from, member)| {
                let believed = group.views.belief(seat, from, seat).map(|tie| tie.attraction);
                believed.unwrap_or_else(|| self.attraction(member.who, who))
            },
        );
        [
            (
                Basis::Attraction,
                mean(self.others_in(id, who).map(|other| self.attraction(who, other))),
            ),
            (Basis::Regard, settings.movement_regard * mean(liked)),
            (
                Basis::Emotion,
                settings.movement_mood * self.value(who, crate::state::dial::Dial::Mood),
            ),
            (
                Basis::Personality,
                settings.movement_loyalty * settings.weights_loyalty.sum(self.nature(who)),
            ),
            (Basis::Rivalry, settings.rivalry_loyalty * self.worst_rivalry(who)),
        ]
    }

    /// Above 0, she is unhappy there.
    fn discontent(&self, who: CharacterId, group: GroupId, seat: usize) -> Parts<6> {
        let [a, b, c, d, e] =
            self.contentment(who, group, seat).map(|(basis, amount)| (basis, -amount));
        [(Basis::Start, self.settings.least_content), a, b, c, d, e]
    }

    /// Of her groups of the same kind as this one, the one that suits her least, and how well it does.
    fn counterpart(&self, who: CharacterId, group: GroupId) -> Option<(GroupId, f64)> {
        let places = self.state.characters[who].groups.iter();
        let same =
            places.filter(|place| self.charter(place.group).kind == self.charter(group).kind);
        let suits = same.map(|place| {
            (place.group, total(&self.contentment(who, place.group, place.seat.into())))
        });
        suits.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Those whom she has met, the best liked first.
    fn favourites(&self, who: CharacterId) -> Vec<(f64, CharacterId)> {
        let bonds = self.state.characters[who].bonds.all().iter();
        let met = bonds
            .filter(|bond| self.state.characters.contains(bond.towards) && self.has_met(who, bond));
        let mut all: Vec<_> = met.map(|bond| (bond.attraction, bond.towards)).collect();
        let lot = |other| self.state.characters[other].dice.lot;
        all.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then_with(|| lot(a.1).cmp(&lot(b.1))));
        all
    }

    fn prospect(&self, who: CharacterId, group: GroupId) -> Option<Prospect> {
        let (settings, now) = (self.settings, self.state.now());
        let shunned = self.roaming(who).map_or(&[][..], |roaming| &roaming.shunned);
        if self.permission(group, Move::Join) == Permission::Forbid
            || !self.has_room(who, group)
            || self.state.groups[group].autonomy == Autonomy::Away
            || shunned.iter().any(|(shunned, until)| *shunned == group && now < *until)
        {
            return None;
        }
        let own = self.counterpart(who, group);
        if own.is_some_and(|(own, _)| self.permission(own, Move::Leave) == Permission::Forbid) {
            return None;
        }
        // She supposes that they would like her as she likes them, and that she would be herself there.
        let liking = mean(self.others_in(group, who).map(|other| self.regard_for(who, other)));
        let staying = own.filter(|(_, content)| *content >= settings.least_content);
        let has_lost_one = self.is_adrift(who, self.charter(group).kind.as_deref());
        let is_in_need = staying.is_none() && (own.is_some() || has_lost_one);
        let parts = [
            (Basis::Start, if is_in_need { 0.0 } else { -settings.movement_inertia }),
            (Basis::Attraction, liking * (1.0 + settings.movement_regard)),
            (Basis::Prejudice, settings.movement_attitude * self.attitude(who, group)),
            (Basis::Belonging, -staying.map_or(settings.least_content, |(_, content)| content)),
        ];
        Some(Prospect { group, instead_of: own.map(|(own, _)| own), parts })
    }

    fn best_prospect(
        &self,
        who: CharacterId,
        favourites: &[(f64, CharacterId)],
    ) -> Option<Prospect> {
        let theirs = favourites.iter().flat_map(|(_, other)| &self.state.characters[*other].groups);
        let mut seen = Few::new();
        let is_new = |group: &GroupId| {
            !seen.contains(group) && {
                seen.push(*group);
                true
            }
        };
        let prospects = theirs
            .map(|place| place.group)
            .filter(is_new)
            .filter_map(|group| self.prospect(who, group));
        let wanted = prospects.take(GROUPS_WEIGHED).filter(|prospect| total(&prospect.parts) > 0.0);
        wanted.max_by(|a, b| total(&a.parts).total_cmp(&total(&b.parts)))
    }

    /// Whether she has lost a group of this kind, and found no other.
    pub(super) fn is_adrift(&self, who: CharacterId, kind: Option<&str>) -> bool {
        let lost = self.roaming(who).and_then(|roaming| roaming.lost.as_ref());
        lost.is_some_and(|lost| lost.charter.kind.as_deref() == kind)
            && self.state.characters[who].groups.len() < crate::limits::MEMBERSHIPS
    }

    /// A plan to start a group with the dearest of those who are adrift too, and who like her.
    fn founding(&self, who: CharacterId, favourites: &[(f64, CharacterId)]) -> Option<Plan> {
        let lost = self.roaming(who)?.lost.as_ref()?;
        let fits = |(liking, other): &&(f64, CharacterId)| {
            liking.min(self.attraction(*other, who)) > 0.0
                && self.is_her_own(*other)
                && self.is_adrift(*other, lost.charter.kind.as_deref())
        };
        let &(_, with) = favourites.iter().find(fits)?;
        let plan = Plan { with: Some(with), ..Plan::new(Move::Found, who, lost.id) };
        (self.permission_for(&plan) != Permission::Forbid).then_some(plan)
    }
}

impl Sim<'_> {
    pub fn schedule_pondering(&mut self, who: CharacterId) {
        let read = self.read();
        let is_set = read.roaming(who).is_some_and(|roaming| roaming.ponders_at.is_some());
        if self.settings.movement && !is_set && !self.state.characters[who].is_player {
            let at = read.in_about(who, self.settings.ms(self.settings.review_interval) as f64);
            self.roaming_mut(who).ponders_at = Some(at);
            self.set_timer(who, at, Due::Ponder(who));
        }
    }

    pub fn ponder(&mut self, who: CharacterId) {
        let is_due = |roaming: &Roaming| roaming.ponders_at == Some(self.state.played());
        if !self.state.characters.contains(who) || !self.read().roaming(who).is_some_and(is_due) {
            return;
        }
        let now = self.state.now();
        let roaming = self.roaming_mut(who);
        roaming.ponders_at = None;
        roaming.shunned.retain(|(_, until)| now < *until);
        if !self.settings.movement || !self.read().is_her_own(who) {
            return;
        }
        self.take_stock(who);
        let favourites = self.read().favourites(who);
        let prospect = self.read().best_prospect(who, &favourites);
        let roaming = self.roaming_mut(who);
        roaming.longing = prospect.as_ref().map(|_| roaming.longing.unwrap_or(now));
        let is_settling = now < roaming.settled_until;
        let is_waiting = roaming.lost.is_some() && (is_settling || !roaming.shunned.is_empty());
        if is_waiting || prospect.is_some() || !roaming.unhappy.is_empty() {
            self.schedule_pondering(who);
        }
        if !is_settling {
            self.make_a_move(who, prospect, &favourites);
        }
    }

    /// Notes where she has become unhappy, and where she is clearly so no more.
    fn take_stock(&mut self, who: CharacterId) {
        let (now, before) = (self.state.now(), core::mem::take(&mut self.roaming_mut(who).unhappy));
        for place in self.state.characters[who].groups.clone() {
            let (read, group) = (self.read(), place.group);
            let since = before.iter().find(|(old, _)| *old == group).map(|(_, since)| *since);
            let parts = read.discontent(who, group, place.seat.into());
            let is_unhappy = total(&parts) > since.map_or(0.0, |_| -self.settings.movement_margin)
                && read.others_in(group, who).next().is_some()
                && read.permission(group, Move::Leave) != Permission::Forbid;
            self.roaming_mut(who)
                .unhappy
                .extend(is_unhappy.then_some((group, since.unwrap_or(now))));
            if is_unhappy != since.is_some() {
                self.explain_parts(who, Topic::Leaving { group }, &parts);
                self.emit(EventKind::Discontent { who, group, unhappy: is_unhappy });
                if is_unhappy {
                    self.cue_in(who, Cue::Unhappy, group, None);
                }
            }
        }
    }

    fn make_a_move(
        &mut self,
        who: CharacterId,
        prospect: Option<Prospect>,
        favourites: &[(f64, CharacterId)],
    ) {
        let read = self.read();
        let Some(roaming) = read.roaming(who) else { return };
        let is_ripe = |since: u64| read.has_lasted(since, self.settings.movement_patience);
        let fed_up =
            roaming.unhappy.iter().find(|(_, since)| is_ripe(*since)).map(|(group, _)| *group);
        let is_pressed = |prospect: &Prospect| match prospect.instead_of {
            None => read.is_adrift(who, read.charter(prospect.group).kind.as_deref()),
            own => own == fed_up,
        };
        if let Some(prospect) =
            prospect.filter(|it| is_pressed(it) || roaming.longing.is_some_and(is_ripe))
        {
            let Prospect { group, instead_of, parts } = prospect;
            if read.society(group).is_none_or(|society| society.motion.is_none()) {
                self.explain_parts(who, Topic::Joining { group }, &parts);
                self.raise_motion(
                    Plan { other: instead_of, ..Plan::new(Move::Join, who, group) },
                    who,
                    false,
                );
            }
        } else if let Some((group, seat)) =
            fed_up.and_then(|group| Some((group, self.state.seat(who, group)?)))
        {
            let parts = read.discontent(who, group, seat);
            self.explain_parts(who, Topic::Leaving { group }, &parts);
            self.attempt(Plan::new(Move::Leave, who, group));
        } else if let Some(plan) = read.founding(who, favourites) {
            self.attempt(plan);
        }
    }

    /// She has made a move, or tried to, and makes no other for a while.
    pub(super) fn settle(&mut self, who: CharacterId) {
        let until = self.read().after(self.settings.movement_settle);
        let roaming = self.roaming_mut(who);
        (roaming.settled_until, roaming.longing) = (until, None);
    }

    pub(super) fn shun(&mut self, who: CharacterId, group: GroupId) {
        let until = self.read().after(self.settings.movement_grudge);
        let shunned = &mut self.roaming_mut(who).shunned;
        shunned.retain(|(old, _)| *old != group);
        shunned.truncate(crate::limits::MEMBERSHIPS - 1);
        shunned.insert(0, (group, until));
    }
}

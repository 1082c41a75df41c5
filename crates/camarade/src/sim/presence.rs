//! Who is there, who is within reach of whom, and who acts unbidden.

use alloc::vec::Vec;

use super::Sim;
use super::reading::Reading;
use super::situation::Situation;
use crate::content::cue::Cue;
use crate::event::Stage;
use crate::ids::{CharacterId, GroupId};
use crate::scenario::Autonomy;
use crate::state::agenda::Due;
use crate::state::bond::Bond;
use crate::state::extras::Whereabouts;

impl<'a> Reading<'a> {
    /// Her own autonomy, held to that of the freest of her groups.
    pub fn autonomy(&self, who: CharacterId) -> Autonomy {
        let character = &self.state.characters[who];
        let groups = character.groups.iter().map(|place| self.state.groups[place.group].autonomy);
        character.autonomy.min(groups.max().unwrap_or_default())
    }

    fn whereabouts(&self, who: CharacterId) -> &'a Whereabouts {
        const ANYWHERE: &Whereabouts = &Whereabouts::Anywhere;
        self.state.characters[who].extras.as_ref().map_or(ANYWHERE, |extras| &extras.whereabouts)
    }

    /// Whether the other is there to see what she does, and to be spoken to.
    pub fn reaches(&self, who: CharacterId, other: CharacterId) -> bool {
        self.autonomy(other) != Autonomy::Away
            && match (self.whereabouts(who), self.whereabouts(other)) {
                (Whereabouts::Near(list), _) => list.contains(&other),
                (Whereabouts::Place(hers), Whereabouts::Place(theirs)) => hers == theirs,
                (Whereabouts::Anywhere, Whereabouts::Near(list))
                | (Whereabouts::Place(_), Whereabouts::Near(list)) => list.contains(&who),
                _ => true,
            }
    }

    /// Whether she knows the other by more than hearsay.
    pub fn has_met(&self, who: CharacterId, bond: &Bond) -> bool {
        !bond.is_hearsay
            || bond.familiarity > 0.0
            || self.state.shared_group(who, bond.towards).is_some()
    }

    /// All whom she could turn to: those within reach whom she has met, and strangers beside her. The
    /// order must not reach the story.
    pub fn company(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> + use<'a> {
        let (read, bonds) = (*self, &self.state.characters[who].bonds);
        let met = bonds.all().iter().filter(move |bond| read.has_met(who, bond));
        let known = met.map(|bond| bond.towards).filter(move |other| {
            read.state.characters.contains(*other)
                && (!read.state.tracks_presence || read.reaches(who, *other))
        });
        let is_stranger = move |other: &CharacterId| {
            bonds.get(*other).is_none_or(|bond| !read.has_met(who, bond))
        };
        known.chain(self.bystanders(who).filter(is_stranger))
    }

    /// Those whom the game has put beside her, group-mates or not, in the order of their lots.
    pub fn bystanders(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> + use<'a> {
        let (read, places) = (*self, &self.state.places);
        let (near, there) = match self.whereabouts(who) {
            Whereabouts::Anywhere => (&[][..], None),
            Whereabouts::Near(list) => (&list[..], None),
            Whereabouts::Place(place) => {
                (&[][..], Some(places.range((*place, 0)..=(*place, u64::MAX))))
            }
        };
        let all = near.iter().chain(there.into_iter().flatten().map(|(_, other)| other));
        all.copied().filter(move |other| {
            *other != who && read.state.characters.contains(*other) && read.reaches(who, *other)
        })
    }
}

impl Sim<'_> {
    pub(super) fn set_whereabouts(&mut self, who: CharacterId, new: Whereabouts) {
        self.state.tracks_presence = true;
        let character = &mut self.state.characters[who];
        let lot = character.dice.lot;
        if let Whereabouts::Place(old) = character.extras_mut().whereabouts {
            self.state.places.remove(&(old, lot));
        }
        if let Whereabouts::Place(place) = new {
            self.state.places.insert((place, lot), who);
        }
        character.extras_mut().whereabouts = new;
    }

    pub(super) fn set_autonomy(&mut self, who: CharacterId, autonomy: Autonomy) {
        let before = self.read().autonomy(who);
        self.state.characters[who].autonomy = autonomy;
        self.state.tracks_presence |= autonomy == Autonomy::Away;
        self.follow_autonomy(who, before);
        self.unsettle_her_groups(who);
    }

    pub(super) fn set_group_autonomy(&mut self, group: GroupId, autonomy: Autonomy) {
        let before: Vec<_> =
            self.roll(group).into_iter().map(|who| (who, self.read().autonomy(who))).collect();
        self.state.groups[group].autonomy = autonomy;
        self.state.tracks_presence |= autonomy == Autonomy::Away;
        if autonomy == Autonomy::Away {
            self.withdraw(group);
        }
        before.into_iter().for_each(|(who, before)| self.follow_autonomy(who, before));
        self.unsettle_group(group);
    }

    fn follow_autonomy(&mut self, who: CharacterId, before: Autonomy) {
        let autonomy = self.read().autonomy(who);
        let has_left = autonomy == Autonomy::Away && before != autonomy;
        if has_left {
            self.abandon(who);
        }
        for place in self.state.characters[who].groups.clone() {
            if has_left {
                self.excuse_from_floor(who, place.group);
            }
            self.start_motivations(place.group, place.seat.into());
        }
        if autonomy == Autonomy::Free && before != autonomy {
            self.schedule_pondering(who);
            self.schedule_gossip(who);
        }
        if autonomy == Autonomy::Free
            && before != autonomy
            && self.state.characters[who].doing.is_none()
        {
            self.cue(Situation::new(who, Cue::Free));
        }
    }

    /// Drops all that she was doing or about to do.
    pub(super) fn abandon(&mut self, who: CharacterId) {
        let character = &mut self.state.characters[who];
        character.reply = None;
        if let Some(extras) = &mut character.extras {
            extras.queued = None;
        }
        self.stop(who, Stage::Interrupted);
    }

    /// Whims cost nothing unless a rule or a line waits on them.
    pub(super) fn schedule_whim(&mut self, who: CharacterId) {
        if !self.content.rulebook.is_awaited(Cue::Whim, None)
            || self.state.characters[who].is_player
        {
            return;
        }
        let (settings, now) = (self.settings, self.state.played());
        let eagerness = settings.pace * settings.weights_whim.factor(self.read().nature(who));
        let character = &mut self.state.characters[who];
        let wait = settings.ms(settings.whim_interval) as f64 / eagerness
            * character.dice.choice.between(0.2, 1.8);
        let at = now.saturating_add(wait as u64).saturating_add(1);
        character.extras_mut().whim_at = Some(at);
        self.set_timer(who, at, Due::Whim(who));
    }

    pub(super) fn have_whim(&mut self, who: CharacterId) {
        let whim_at =
            self.state.characters.get(who).and_then(|character| character.extras.as_ref()?.whim_at);
        if whim_at == Some(self.state.played()) {
            self.schedule_whim(who);
            if self.read().autonomy(who) == Autonomy::Free {
                self.cue(Situation::new(who, Cue::Whim));
            }
        }
    }
}

//! What a face gives away about whom she likes, and hiding it.

use crate::content::actions::DEED;
use crate::ids::CharacterId;
use crate::reason::{Basis, Cause, Topic};
use crate::sim::Sim;
use crate::sim::bonds::EXTREME;
use crate::sim::reading::Reading;
use crate::state::activity::{Order, Sight, Source};
use crate::state::views::Tie;

impl Reading<'_> {
    /// The share of her feelings that she lets others see.
    pub fn openness_of_face(&self, who: CharacterId) -> f64 {
        let extras = self.state.characters[who].extras.as_ref();
        extras.map_or(1.0, |extras| 1.0 - f64::from(extras.mask.share))
    }
}

impl Sim<'_> {
    pub fn hide_feelings(&mut self, who: CharacterId, share: f64) {
        let now = self.state.now();
        self.state.characters[who].extras_mut().mask.change(now, share as f32);
    }

    /// She has felt `gladness` (below 0, pain) at how another's action came out. The others know what
    /// it meant to the group and to the one whom it befell, and put the rest down to her liking for
    /// that one. They do not allow for her temperament, so they read too much into a lively face.
    pub fn betray_regard(&mut self, who: CharacterId, order: &Order, gladness: f64, shown: f64) {
        let (read, settings) = (self.read(), self.settings);
        let worth = read.worth(order);
        let size = self.content.action(order.action).size(settings) * order.size;
        let (about, stake, common) = match (order.success != Some(false), order.target) {
            (true, Some(target)) if worth.target != 0.0 => (target, worth.target, worth.group),
            (true, _) => (order.who, worth.win, worth.group),
            (false, _) => (order.who, -worth.lose, -worth.group.max(0.0)),
        };
        let is_member = order.group.is_some_and(|group| self.state.seat(who, group).is_some());
        let common = if is_member { common } else { 0.0 };
        let is_readable =
            stake * size * settings.empathy != 0.0 && about != who && !order.is_performer(who);
        if !is_readable || self.state.shared_group(who, about).is_none() {
            return;
        }
        let sympathy = (gladness / size - common) / stake;
        let regard =
            (EXTREME * (sympathy / settings.empathy - settings.goodwill)).clamp(-EXTREME, EXTREME);
        // The tactful keep a dislike to themselves.
        let tact = if regard < 0.0 {
            settings.faces_tact + settings.weights_tact.sum(read.nature(who))
        } else {
            0.0
        };
        let openness = read.openness_of_face(who) * (1.0 - tact.clamp(0.0, 1.0));
        if shown * openness >= settings.faces_least && openness > 0.0 && !self.out.is_muted {
            // Where the group had as much at stake, the face says little about her.
            let share = stake.abs() / (stake.abs() + common.abs());
            let sight = Sight::Regard {
                about,
                regard: (regard * openness) as f32,
                clarity: (share * share) as f32,
            };
            self.show(sight, &Order::new(who, DEED, Source::Game));
        }
    }

    /// The viewer moves what she believes of `from`'s attraction towards what the face says.
    pub fn read_face(
        &mut self,
        viewer: CharacterId,
        from: CharacterId,
        towards: CharacterId,
        regard: f64,
        clarity: f64,
    ) {
        for place in self.state.characters[viewer].groups.clone() {
            let (group, own) = (place.group, place.seat.into());
            let Some((a, b)) = self.state.seat(from, group).zip(self.state.seat(towards, group))
            else {
                continue;
            };
            let views = &mut self.state.groups[group].views;
            let Some(old) = views.belief(own, a, b) else { continue };
            let step = (regard - old.attraction) * clarity * self.settings.faces_step;
            views.believe(own, a, b, Tie { attraction: old.attraction + step, ..old });
            let cause = Cause { by: Some(from), ..Cause::plain(Basis::Face) };
            self.explain(viewer, Topic::Belief { group, from, towards }, step, cause);
        }
    }
}

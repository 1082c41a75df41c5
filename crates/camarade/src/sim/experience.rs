//! One outcome in one mind: where the group half and the affective half meet.

use super::Sim;
use super::impression::Conduct;
use super::situation::Situation;
use crate::content::cue::{Cue, Moment};
use crate::event::Stage;
use crate::ids::CharacterId;
use crate::state::activity::{Happening, Sight};

impl Sim<'_> {
    /// Expectation first, since it scales the rest; then bonds and motivations; then feelings.
    pub(super) fn experience(&mut self, who: CharacterId, happening: &Happening) {
        let order = &happening.order;
        let (success, is_performer) = (order.success != Some(false), order.is_performer(who));
        let is_receiver = !is_performer && order.target.is_none_or(|target| target == who);
        let novelty = match self.read().meaning(order, success) {
            Some(means) => {
                let mut novelty = 1.0;
                if !is_performer && !means.is_instrumental() {
                    let size = self.content.action(order.action).size(self.settings) * order.size;
                    let conduct = if is_receiver { Conduct::ToHer } else { Conduct::ToOthers };
                    novelty = self.novelty(who, order.who, conduct, means.sign() * size);
                }
                self.judge(who, happening, means, novelty);
                if is_receiver && success && self.settings.feelings {
                    self.feed_urges(who, order, novelty);
                }
                novelty
            }
            None => self.be_affected(who, order),
        };
        let felt =
            if self.settings.feelings { self.appraise_outcome(who, order, novelty) } else { 0.0 };
        let approval =
            if is_performer { 0.0 } else { self.judge_by_values(who, order, Some(order.who)) };
        self.remember_deed(who, order, Some(order.who), felt + approval);
        if is_performer || !matches!(happening.sight, Sight::Stage(_)) {
        } else if order.deed.is_some() {
            self.cue(Situation { approval, ..Situation::deed(who, order) });
        } else if let Some(moment) = Moment::of(Stage::Outcome, order.success) {
            self.cue(Situation { approval, ..Situation::seen(who, order, Cue::Sees(moment)) });
        }
    }
}

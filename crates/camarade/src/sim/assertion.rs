//! The script's assertions. Checking one changes nothing.

use super::Sim;
use super::situation::Situation;
use crate::content::condition::Condition;
use crate::content::cue::Cue;
use crate::content::script::Assertions;
use crate::event::EventKind;

impl Sim<'_> {
    /// An assertion about someone who is gone does not hold.
    pub fn check(&mut self, step: u32, assertions: &Assertions) {
        let find = |key: &str| self.state.character_keys.get(key).copied();
        let other = assertions.other.as_deref().and_then(find);
        let situation = find(&assertions.who).map(|who| Situation {
            other,
            target: other,
            ..Situation::new(who, Cue::Start)
        });
        for (assertion, condition) in (1..).zip(&assertions.conditions) {
            let read = self.read();
            let holds = situation.is_some_and(|situation| {
                !read
                    .where_all_hold(
                        core::slice::from_ref(condition),
                        condition.is_about_someone(),
                        &situation,
                    )
                    .is_empty()
            });
            let value = match (condition, &situation) {
                (Condition::Compare(quantity, ..), Some(situation))
                    if !quantity.measure.is_named() =>
                {
                    read.measure(quantity, situation)
                }
                _ => None,
            };
            self.emit(EventKind::Asserted { step, assertion, holds, value });
        }
    }
}

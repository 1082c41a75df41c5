//! What came of the script's assertions.

use camarade::{Event, EventKind, World};

use crate::failure::{Failure, Outcome};
use crate::terminal;
use crate::words::fine_clock;

const MOST_LISTED: usize = 20;

#[derive(Default)]
pub struct Assertions {
    checked: usize,
    failures: Vec<String>,
}

impl Assertions {
    pub fn hear(&mut self, world: &World, event: &Event) {
        let EventKind::Asserted { step, assertion, holds, value, .. } = event.kind else { return };
        self.checked += 1;
        if let Some(written) = world.scenario().script.get(step as usize - 1).filter(|_| !holds) {
            let (who, time) =
                (written.who.as_deref().unwrap_or_default(), fine_clock(event.time_ms));
            let text = &written.asserts[assertion as usize - 1];
            let found = value.map(|value| format!(": it is {}", (value * 1e3).round() / 1e3 + 0.0));
            self.failures.push(format!(
                "script step {step}, at {time}: {text:?} does not hold for {who:?}{}",
                found.unwrap_or_default()
            ));
        }
    }

    /// Fails if any did, once the whole story has been told.
    pub fn verdict(self, world: &World) -> Outcome {
        let (failed, checked) = (self.failures.len(), self.checked);
        let steps = world.scenario().script.iter();
        let later = steps.filter(|step| world.ms(step.at) > world.played_ms());
        let unreached: usize = later.map(|step| step.asserts.len()).sum();
        if unreached > 0 {
            terminal::tell(
                "warning",
                format!("the run ended before {unreached} of the script's assertions"),
            );
        }
        if failed > 0 {
            self.failures
                .iter()
                .take(MOST_LISTED)
                .for_each(|failure| terminal::tell("error", failure));
            return Err(Failure::other(format!("{failed} of {checked} assertions failed")));
        }
        if checked > 0 {
            terminal::tell("note", format!("{checked} of {checked} assertions held"));
        }
        Ok(())
    }
}

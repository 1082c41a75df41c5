//! From what a host tells to lines of text.

use camarade::{EventKind, World};
use serde_json::value::{RawValue, to_raw_value};

use super::Reason;
use super::line::Line;
use crate::Host;
use crate::json::told;
use crate::why::cast::Person;

#[derive(Clone, Debug, Default)]
pub(super) struct Scribe {
    pub text: String,
}

impl Scribe {
    pub fn write(&mut self, line: &Line<'_>) {
        self.text += &serde_json::to_string(line).unwrap_or_default();
        self.text.push('\n');
    }

    pub fn write_cast(&mut self, world: &World) {
        world
            .characters()
            .for_each(|who| self.write(&Line::Character(Person::with_groups(world, who))));
    }

    /// In order of time, with an instant's events before its reasons, so that the text is the same
    /// however often the host is read.
    pub fn write_output<H: Host>(
        &mut self,
        host: &H,
        events: &[H::Event],
        reasons: &[camarade::Reason],
    ) {
        let (world, mut reasons) = (host.world(), reasons.iter().peekable());
        for event in events {
            let kind = H::world_event(event).map(|event| event.kind);
            let json = RawValue::from_string(told(host, event)).unwrap_or_default();
            let time_ms =
                serde_json::from_str::<Timed>(json.get()).map_or(0, |timed| timed.time_ms);
            while let Some(reason) = reasons.next_if(|reason| reason.time_ms < time_ms) {
                self.write_reason(host, reason);
            }
            // From the event alone, since the world may have moved on.
            match kind {
                Some(EventKind::Added { who, .. }) => {
                    self.write(&Line::Character(Person::new(world, who, [])))
                }
                Some(EventKind::Joined { who, group, .. }) => {
                    self.write(&Line::Character(Person::new(world, who, [group])))
                }
                _ => {}
            }
            self.write(&Line::Event(&json));
        }
        reasons.for_each(|reason| self.write_reason(host, reason));
    }

    fn write_reason(&mut self, host: &impl Host, reason: &camarade::Reason) {
        let keyed = Reason::of(host, reason).recast(|who| Some(host.world().key(who)));
        self.write(&Line::Reason(to_raw_value(&keyed).as_deref().unwrap_or(RawValue::NULL)));
    }
}

#[derive(serde::Deserialize)]
struct Timed {
    time_ms: u64,
}

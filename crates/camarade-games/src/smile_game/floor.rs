//! Whose turn it is to speak, and all that a character shows, as BML.

use std::collections::VecDeque;

use camarade::{CharacterId, Command, Event, EventKind, Said, limits};
use camarade_wire::bml::{Block, Face, Gesture};
use serde::{Deserialize, Serialize};

use super::book;
use super::messages::{Phase, SmileEvent};
use super::visit::Visit;
use crate::host::Host;
use crate::told::{GameEventKind, Told};

/// The breath between two lines.
const BREATH_MS: u64 = 300;
/// A paced line that is never reported as spoken ends this long after twice its reckoned length.
const GRACE_MS: u64 = 5_000;

/// Something that she has yet to say.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Beat {
    pub cue: String,
    /// The phase that begins as she says it.
    pub begins: Option<Phase>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Floor {
    /// How many blocks have been written.
    pub blocks: u64,
    /// The block that she is speaking, and when that ends at the latest.
    pub speech: Option<(u64, u64)>,
    pub queue: VecDeque<Beat>,
    /// She begins no line before this.
    pub free_at: u64,
    /// Until then the player is speaking, or her words are being worked out.
    pub hears_until: u64,
    pub is_player_speaking: bool,
}

/// What one block shows. `name` is an attack's key or a cue, and finds the face.
#[derive(Clone, Copy, Default)]
pub struct Show<'a> {
    pub name: &'a str,
    pub said: Option<Said>,
    pub gesture: Option<Gesture<'a>>,
    pub nods: bool,
    pub replaces: bool,
}

pub fn tell(host: &mut Host, event: SmileEvent) {
    host.tell(GameEventKind::SmileGame(event));
}

/// Submits a command, and gives the line that it drew from her. The game times that line itself.
pub fn prompt(host: &mut Host, who: CharacterId, command: impl Into<Command>) -> Option<Said> {
    host.gather();
    let before = host.unread.len();
    host.order(command);
    host.gather();
    let said = host.unread[before..].iter().find_map(|told| match told {
        Told::World(Event { kind: EventKind::Said(said), .. }) if said.who == who => Some(*said),
        _ => None,
    });
    host.unread.truncate(limits::UNREAD);
    said.inspect(|_| host.order(Command::line_ended(who)))
}

impl Floor {
    pub fn is_free(&self, now: u64) -> bool {
        self.speech.is_none() && now >= self.free_at.max(self.hears_until)
    }

    pub fn end_speech(&mut self, now: u64) {
        (self.speech, self.free_at) = (None, now + BREATH_MS);
    }

    pub fn add(&mut self, cue: impl Into<String>, begins: Option<Phase>) {
        self.queue.push_back(Beat { cue: cue.into(), begins });
    }
}

impl Visit {
    /// Says her line for a cue, if she has one, and pulls its face.
    pub fn say(&mut self, host: &mut Host, cue: &str) {
        let who = self.opponent;
        let said = prompt(host, who, Command::cue_with(who, cue, self.visitor));
        if said.is_some() {
            let gesture = Some(Gesture::new(cue, [0; 4]));
            self.show(host, who, Show { name: cue, said, gesture, ..Show::default() });
        }
    }

    /// Drops all that she was saying, or was about to.
    pub fn break_off(&mut self, host: &mut Host) {
        self.floor.queue.clear();
        self.hush(host);
    }

    /// Ends her line, face and gesture at once.
    pub fn hush(&mut self, host: &mut Host) {
        self.floor.free_at = 0;
        let is_busy = host.world.doing(self.opponent).is_ok_and(|doing| doing.is_some());
        if is_busy {
            host.order(Command::interrupt(self.opponent));
        }
        if self.floor.speech.take().is_some() || is_busy {
            self.show(host, self.opponent, Show { replaces: true, ..Show::default() });
        }
    }

    pub fn show(&mut self, host: &mut Host, who: CharacterId, show: Show<'_>) {
        self.floor.blocks += 1;
        let (world, number) = (&host.world, self.floor.blocks);
        let words = show.said.map(|said| world.text_with(&said, |slot| self.fill(slot)));
        let units = book::face(world.scenario(), show.name);
        let other = if who == self.opponent { self.visitor } else { self.opponent };

        let mut block = Block::new(number, world.key(who), world.time_ms());
        (block.face, block.units) = (Face::Facs, &units);
        (block.speech, block.gesture) = (words.as_deref(), show.gesture);
        (block.nods, block.replaces) = (show.nods, show.replaces);
        block.gaze = show.said.map(|_| world.key(other));
        // In a round she keeps her feelings off her face.
        let feeling = world.feeling(who).ok().filter(|_| self.round.is_none());
        if let Some(feeling) = feeling.filter(|_| show.said.is_some() && units.is_empty()) {
            // She hides only her pleasure.
            let def = world.scenario().characters.get(world.key(who));
            let hides = def.and_then(|def| def.hides).filter(|_| feeling.emotion.valence() > 0.0);
            block.emotion = feeling.emotion;
            block.intensity = feeling.intensity * (1.0 - hides.unwrap_or(0.0));
        }
        if let Some(said) = show.said.filter(|_| who == self.opponent) {
            let length = said.duration_ms;
            let length = if self.is_paced { 2 * length + GRACE_MS } else { length };
            self.floor.speech = Some((number, world.played_ms() + length));
        }
        let bml = block.to_xml();
        tell(host, SmileEvent::Behaved { who, block: number, bml });
    }
}

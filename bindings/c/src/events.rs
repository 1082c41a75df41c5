//! Events as plain structs, with the commonest kinds spelt out and all of them as JSON.

use std::ffi::{CString, c_char};
use std::ptr;

use camarade::{CharacterId, Emotion, EventKind, Stage};
use camarade_games::{GameEventKind, Playthrough, Told};
use camarade_wire::json::told;

use crate::edge;
use crate::frame::{CAMARADE_NOBODY, CamaradeCharacter};
use crate::status::{CamaradeStatus, c_text, reporting};
use crate::worlds::{self, CamaradeWorld};

/// The way from one of the engine's enums to C's, which has the same variants.
macro_rules! mirror {
    ($from:ident => $to:ident { $($variant:ident)* } $(else $other:ident)?) => {
        impl From<$from> for $to {
            fn from(from: $from) -> Self {
                match from {
                    $($from::$variant => Self::$variant,)*
                    $(_ => Self::$other,)?
                }
            }
        }
    };
}

/// What a character feels.
#[repr(i32)]
#[derive(Default)]
pub enum CamaradeEmotion {
    /// Nothing in particular.
    #[default]
    Neutral = 0,
    /// Something good happened.
    Happiness = 1,
    /// Something bad happened.
    Sadness = 2,
    /// Something bad happened, and someone is to blame.
    Anger = 3,
    /// Something bad may be about to happen.
    Fear = 4,
    /// Someone did what she finds wrong.
    Disgust = 5,
    /// She did not see it coming.
    Surprise = 6,
    /// She expects it to go well.
    Confidence = 7,
    /// What she feared did not happen.
    Relief = 8,
    /// What she counted on did not happen.
    Disappointment = 9,
}

mirror!(Emotion => CamaradeEmotion {
    Happiness Sadness Anger Fear Disgust Surprise Confidence Relief Disappointment
} else Neutral);

/// A stage of an action, or the way in which it ended.
#[repr(i32)]
pub enum CamaradeStage {
    /// The event is not about a stage.
    None = 0,
    /// The wind-up, which can be cancelled.
    Intend = 1,
    /// Past the point of no return.
    Commit = 2,
    /// The instant at which it succeeds or fails.
    Outcome = 3,
    /// The follow-through, which cannot be cancelled.
    Recover = 4,
    /// The rest of the follow-through, which a new action ends.
    Settle = 5,
    /// It ran to its end.
    Done = 6,
    /// She backed out in time.
    Cancelled = 7,
    /// Something else stopped it.
    Interrupted = 8,
}

mirror!(Stage => CamaradeStage { Intend Commit Outcome Recover Settle Done Cancelled Interrupted });

/// Which of an event's fields are filled in.
#[repr(i32)]
pub enum CamaradeEventKind {
    /// Any other: go by `type_name`, and read `json`.
    Other = 0,
    /// `who` spoke the line `key` to `other`. It has `text`, and lasts `duration_ms`.
    Said = 1,
    /// `who` feels `emotion` about `other`, with the intensity `value`.
    Felt = 2,
    /// The attraction of `who` for `other` moved by `delta`, to `value`.
    Bond = 3,
    /// The action `key`, by `who` to `other`, entered `stage` for `duration_ms`. From the outcome on,
    /// `value` is 1 for a success and -1 for a failure.
    Stage = 4,
}

/// Something that happened. A field that its kind does not fill is 0, or empty text.
#[repr(C)]
pub struct CamaradeEvent {
    /// When, in simulated milliseconds.
    pub time_ms: u64,
    /// How long it lasts.
    pub duration_ms: u64,
    /// Whose it is, or `CAMARADE_NOBODY`.
    pub who: CamaradeCharacter,
    /// The other character in it, or `CAMARADE_NOBODY`.
    pub other: CamaradeCharacter,
    /// An amount, by its kind.
    pub value: f64,
    /// How far that amount moved.
    pub delta: f64,
    /// Its `type` in the protocol, such as "said" or "joined".
    pub type_name: *const c_char,
    /// The key of its line or its action.
    pub key: *const c_char,
    /// The words of its line.
    pub text: *const c_char,
    /// All of it, as the protocol writes it.
    pub json: *const c_char,
    /// Which fields are filled in, beside `time_ms`, `who`, `other`, `type_name` and `json`.
    pub kind: CamaradeEventKind,
    /// The emotion.
    pub emotion: CamaradeEmotion,
    /// The stage.
    pub stage: CamaradeStage,
}

/// The events that a world has lent, and the texts that they point to.
#[derive(Default)]
pub(crate) struct Batch {
    events: Vec<CamaradeEvent>,
    texts: Vec<CString>,
}

// SAFETY: the events point only to the batch's own texts, and to static ones.
unsafe impl Send for Batch {}

impl Batch {
    fn keep(&mut self, text: impl Into<String>) -> *const c_char {
        self.texts.push(c_text(text.into()));
        self.texts[self.texts.len() - 1].as_ptr()
    }

    fn add(&mut self, play: &Playthrough, happened: &Told) {
        let (json, (who, other)) = (told(play, happened), happened.parties());
        let after_type = json.split_once(r#""type":""#).unwrap_or_default().1;
        let mut event = CamaradeEvent {
            time_ms: happened.time_ms(),
            duration_ms: 0,
            who: who.map_or(CAMARADE_NOBODY, CharacterId::to_bits),
            other: other.map_or(CAMARADE_NOBODY, CharacterId::to_bits),
            value: 0.0,
            delta: 0.0,
            type_name: self.keep(after_type.split('"').next().unwrap_or_default()),
            key: c"".as_ptr(),
            text: c"".as_ptr(),
            json: self.keep(json),
            kind: CamaradeEventKind::Other,
            emotion: CamaradeEmotion::Neutral,
            stage: CamaradeStage::None,
        };
        self.spell_out(&mut event, play, happened);
        self.events.push(event);
    }

    fn spell_out(&mut self, event: &mut CamaradeEvent, play: &Playthrough, happened: &Told) {
        use CamaradeEventKind as Kind;
        let world = play.world();
        event.kind = match happened {
            Told::World(happened) => match happened.kind {
                EventKind::Said(said) => {
                    event.key = self.keep(world.line_key(said.line));
                    event.text = self.keep(play.text(&said));
                    event.duration_ms = said.duration_ms;
                    Kind::Said
                }
                EventKind::Felt { emotion, intensity, .. } => {
                    (event.emotion, event.value) = (emotion.into(), intensity);
                    Kind::Felt
                }
                EventKind::BondChanged { attraction, delta, .. } => {
                    (event.value, event.delta) = (attraction, delta);
                    Kind::Bond
                }
                EventKind::Stage { action, stage, duration_ms, success, .. } => {
                    event.key = self.keep(world.action_key(action));
                    (event.stage, event.duration_ms) = (stage.into(), duration_ms);
                    event.value = success.map_or(0.0, |success| if success { 1.0 } else { -1.0 });
                    Kind::Stage
                }
                _ => return,
            },
            Told::Game(happened) => match &happened.kind {
                GameEventKind::Conversation(camarade_yarn::Event::Said(line)) => {
                    (event.key, event.text) = (self.keep(&line.line), self.keep(&line.text));
                    event.duration_ms = line.duration_ms;
                    Kind::Said
                }
                _ => return,
            },
        };
    }
}

/// Takes what has happened since the last call, oldest first. The events and their texts last until
/// this is next called on this world, so any other call may be made while reading them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_events(
    world: *mut CamaradeWorld,
    events: *mut *const CamaradeEvent,
    count: *mut usize,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let (count, events) =
            unsafe { (edge::out("count", count, 0)?, edge::out("events", events, ptr::null())?) };
        worlds::with(world, |entry| {
            let (happened, batch) = (entry.session.events()?, &mut entry.events);
            batch.events.clear();
            batch.texts.clear();
            entry.session.look(|play| {
                happened.iter().for_each(|happened| batch.add(play, happened));
                Ok(())
            })?;
            (*events, *count) = (batch.events.as_ptr(), batch.events.len());
            Ok(())
        })
    })
}

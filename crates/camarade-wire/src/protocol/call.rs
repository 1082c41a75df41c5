//! The calls of the protocol.

use camarade::expression::Inputs;
use camarade::{Command, Emotion, Personality};
use serde::Deserialize;
use serde_json::Value;

use super::opening::{Edition, Opening};
use super::source::Source;
use super::translation::Translation;
use crate::why::Question;

/// One line to Camarade. Its reply has the same `id`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Call {
    /// Says what this build is and has. Nothing need be open.
    About {},
    /// Starts a scenario, in place of whatever was open.
    Open(Box<Opening>),
    /// Says whether `open` would succeed, and opens nothing.
    Check(Box<Opening>),
    /// Reads a scenario with its files and layers into data that `open` takes. It opens nothing.
    Read { scenario: Box<Source> },
    /// Carries out a command now.
    Submit { command: Box<Command> },
    /// Carries out what a player does in a game.
    Input {
        #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::input"))]
        input: Value,
    },
    /// Lets time pass.
    Advance {
        /// Milliseconds. A fraction is carried over to the next call.
        ms: f64,
        /// Stops early once about this many timers have fired.
        budget: Option<u64>,
    },
    /// Takes the events since the last such call, oldest first.
    Events {},
    /// Takes the reasons since the last such call, oldest first.
    Reasons {},
    /// Turns the stream of reasons on or off.
    GiveReasons { on: bool },
    /// Asks one question.
    Query {
        #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::query"))]
        query: Value,
    },
    /// Asks many. Each has its own result or error.
    Batch {
        #[cfg_attr(feature = "schema", schemars(schema_with = "super::schema::queries"))]
        queries: Vec<Value>,
    },
    /// Says how things stand.
    Summary {},
    /// Gives a fingerprint of the state, as 16 hexadecimal digits.
    Hash {},
    /// Gives the world and its game, in Base64.
    Save {},
    /// Goes on from a save, in place of whatever was open.
    Load {
        /// The save, in Base64.
        save: String,
        /// Whether to give reasons.
        #[serde(default)]
        reasons: bool,
    },
    /// Takes a changed scenario and keeps the state. Read the events and reasons first.
    Reload(Box<Edition>),
    /// Speaks in the words of a string table until another world is opened or loaded.
    Translate(Box<Translation>),
    /// Starts a new recording of what is open, or ends it.
    Record { on: bool },
    /// Takes the lines that have been recorded since the last such call, as one text.
    TakeRecording {},
    /// Reads a recording in place of whatever was open, and opens its start.
    OpenRecording {
        /// All of it, or its first piece, which may end anywhere.
        text: String,
        /// Whether `extend_recording` will bring more.
        #[serde(default)]
        more: bool,
    },
    /// Reads the next piece of the open recording.
    ExtendRecording {
        text: String,
        /// Whether yet more will come.
        #[serde(default)]
        more: bool,
    },
    /// Opens the world as it was at this time of the recording, for queries.
    Seek { time_ms: u64 },
    /// Lists the recording's events between two times, both included.
    RecordedEvents { from_ms: Option<u64>, to_ms: Option<u64> },
    /// Lists the recording's reasons between two times, both included.
    RecordedReasons { from_ms: Option<u64>, to_ms: Option<u64> },
    /// Plays the recording again, and finds the first moment that differs.
    Replay {},
    /// Keeps this many of the latest reasons for `why`, in place of `reasons`. 0 turns that off.
    Journal { capacity: u32 },
    /// Explains a value, a feeling or a decision, from the recording or else from the journal.
    Why { question: Box<Question> },
    /// Gives the expression of someone who feels one emotion. Nothing need be open.
    ExpressionOf { pose: Box<Pose> },
    /// Fails internally on purpose, and loses what is open: for testing how a game copes.
    Poison {},
}

/// All that an expression depends on, for someone who feels one emotion.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(super) struct Pose {
    /// What she feels.
    emotion: Emotion,
    /// How strongly, from 0 to 1.
    intensity: f32,
    /// Her mood, from -1 to 1.
    mood: f32,
    /// Her traits.
    personality: Personality,
    /// The instant, which moves her blinks, her breath and her mouth.
    time_ms: f64,
    /// A number of her own, so that a crowd does not blink in step.
    seed: super::opening::Seed,
    /// When her speech starts and ends, in milliseconds.
    speech: Option<[f64; 2]>,
    /// How much she attends to someone, from 0 to 1.
    gaze: f32,
    /// How far an action is wound up, from 0 to 1.
    effort: f32,
}

impl From<Pose> for Inputs {
    fn from(pose: Pose) -> Self {
        let whole = |ms: f64| (ms as u64).min(camarade::Millis::MAX.0);
        let mut inputs = Self::feeling(pose.emotion, pose.intensity);
        inputs.mood = pose.mood;
        inputs.personality = pose.personality;
        inputs.time_ms = whole(pose.time_ms);
        inputs.seed = pose.seed.0;
        inputs.speech = pose.speech.map(|[start, end]| (whole(start), whole(end)));
        inputs.gaze = pose.gaze;
        inputs.effort = pose.effort;
        inputs
    }
}

//! What goes into the game, and what comes out.

use camarade::CharacterId;
use serde::{Deserialize, Serialize};

use super::player::Player;
use crate::smile::Smile;

/// What the player does, or what the senses make of her.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SmileInput {
    /// Begins a visit to the character with the key `opponent`, and ends any other.
    #[non_exhaustive]
    Open {
        opponent: String,
        #[serde(default)]
        sight: Sight,
        /// Whether she asks for leave to keep a face.
        #[serde(default)]
        keeps_faces: bool,
        /// Whether each line lasts until `spoken` says that it has ended.
        #[serde(default)]
        paced: bool,
        /// She says goodbye after this many.
        rounds: Option<u32>,
    },
    /// What the camera shows has changed.
    #[non_exhaustive]
    See { sight: Sight },
    /// Who has come: a stranger, or a `known` player. Unless it is `sure`, she asks.
    #[non_exhaustive]
    Recognise {
        known: Option<Player>,
        #[serde(default)]
        sure: bool,
    },
    /// The player gives her name. If a `known` player has it too, she is asked whether it is she.
    #[non_exhaustive]
    Name { name: String, known: Option<Player> },
    /// The player has begun to speak.
    #[non_exhaustive]
    VoiceBegan {},
    /// She has stopped, and her words are not yet known.
    #[non_exhaustive]
    VoiceEnded {},
    /// What she said, and what it meant.
    #[non_exhaustive]
    Say { intent: Intent, words: String },
    /// The speech of the BML block with this number has ended.
    #[non_exhaustive]
    Spoken { block: u64 },
    /// She uses one of the scenario's attacks, or `own_face`, of which `variant` tells one from another.
    #[non_exhaustive]
    Attack { action: String, variant: Option<String> },
    /// With no camera, she bites her lip against the attack that is coming.
    #[non_exhaustive]
    Brace {},
    /// She smiles.
    #[non_exhaustive]
    Smile { level: Smile },
    /// She asks to be forgotten, which also ends the visit.
    #[non_exhaustive]
    Forget {},
}

impl SmileInput {
    /// Begins a visit with no camera.
    pub fn open(opponent: impl Into<String>) -> Self {
        Self::open_seeing(opponent, Sight::Off)
    }

    /// Begins a visit in which she looks for a face, and asks for leave to keep it.
    pub fn open_seeing(opponent: impl Into<String>, sight: Sight) -> Self {
        let (opponent, keeps_faces) = (opponent.into(), sight != Sight::Off);
        Self::Open { opponent, sight, keeps_faces, paced: false, rounds: None }
    }

    /// What the camera shows has changed.
    pub fn see(sight: Sight) -> Self {
        Self::See { sight }
    }

    /// Who has come: a stranger, or a known player. Unless it is sure, she asks.
    pub fn recognise(known: Option<Player>, sure: bool) -> Self {
        Self::Recognise { known, sure }
    }

    /// The player gives her name, which a known player may have too.
    pub fn name(name: impl Into<String>, known: Option<Player>) -> Self {
        Self::Name { name: name.into(), known }
    }

    /// The player has begun to speak or, unless `is_speaking`, has stopped.
    pub fn voice(is_speaking: bool) -> Self {
        if is_speaking { Self::VoiceBegan {} } else { Self::VoiceEnded {} }
    }

    /// What the player said, and what it meant.
    pub fn say(intent: Intent, words: impl Into<String>) -> Self {
        Self::Say { intent, words: words.into() }
    }

    /// The player uses one of the scenario's attacks.
    pub fn attack(action: impl Into<String>) -> Self {
        Self::Attack { action: action.into(), variant: None }
    }

    /// With no camera, the player bites her lip against the attack that is coming.
    pub fn brace() -> Self {
        Self::Brace {}
    }

    /// The player smiles.
    pub fn smile(level: Smile) -> Self {
        Self::Smile { level }
    }

    /// The player asks to be forgotten.
    pub fn forget() -> Self {
        Self::Forget {}
    }
}

/// What the camera shows. A round goes on only with `face` or `off`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileSight"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Sight {
    /// There is no camera, so an urge in the engine stands in for the player's face.
    #[default]
    Off,
    Face,
    NoFace,
    TwoFaces,
    Dark,
}

/// What the player's words meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileIntent"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Intent {
    Greeting,
    Yes,
    No,
    Joke,
    Compliment,
    Insult,
    Play,
    Goodbye,
    Laugh,
    /// None of those. With no words, it was only a noise.
    Other,
}

/// Where a visit has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmilePhase"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// No visit is under way.
    #[default]
    Closed,
    /// She waits to see who has come.
    Looking,
    /// She has asked whether the player is who she seems.
    Confirming,
    /// She has asked for a name.
    Naming,
    /// She has asked whether she may keep the player's face.
    Consent,
    /// She has asked nothing.
    Chat,
    /// She has asked what the player finds funny.
    Question,
    /// She has asked for a round.
    Invited,
    /// She counts a round in.
    Countdown,
    /// The first to smile loses.
    Round,
    /// She has asked for another round.
    Again,
    /// She is saying goodbye.
    Leaving,
}

/// How a character took the player's attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileReaction"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    /// It is her sort of thing.
    Tickled,
    /// It is neither here nor there.
    Amused,
    /// It is not her sort of thing.
    Unmoved,
    /// She has only just had that one.
    SeenIt,
}

/// One row of the log from which rules are [learned](super::learn).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileAttempt"))]
#[non_exhaustive]
pub struct Attempt {
    /// The player's id.
    pub player: String,
    /// What she has said that she likes and dislikes, as the scenario's tags.
    pub tags: Vec<String>,
    /// The attack.
    pub action: String,
    /// The smile that it drew, if any.
    pub smile: Option<Smile>,
}

/// Something that happened in the Smile Game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SmileEvent {
    /// A block of BML for her avatar, or for the player's.
    #[non_exhaustive]
    Behaved { who: CharacterId, block: u64, bml: String },
    /// A player has come to see her.
    #[non_exhaustive]
    VisitBegan { who: CharacterId },
    /// She knows who the player is. She has had `visits` from that player before.
    #[non_exhaustive]
    PlayerMet { who: CharacterId, name: String, visits: u32 },
    /// The player spoke.
    #[non_exhaustive]
    PlayerSaid { who: CharacterId, words: String },
    /// The player with this id lets her face be kept.
    #[non_exhaustive]
    FaceAllowed { player: String },
    /// A round has begun.
    #[non_exhaustive]
    RoundBegan { who: CharacterId },
    /// It is paused by what the camera shows or, with no `sight`, goes on.
    #[non_exhaustive]
    RoundPaused { sight: Option<Sight> },
    /// The player's attack raised her urge by `rise`, where 1 loses the round.
    #[non_exhaustive]
    AttackTaken { who: CharacterId, action: String, rise: f64, reaction: Reaction },
    /// It is known what came of her attack. One that the player braced against gives none.
    AttackJudged(Attempt),
    /// It is over, in a draw if there is no `winner`. `wins` and `losses` are the player's, in all.
    #[non_exhaustive]
    RoundEnded { who: CharacterId, winner: Option<CharacterId>, wins: u32, losses: u32 },
    /// Whoever keeps anything of the player with this id must now erase it.
    #[non_exhaustive]
    PlayerForgotten { player: String },
    /// The player has gone. `relationship` is the character's, from -1 to 1.
    #[non_exhaustive]
    VisitEnded { who: CharacterId, relationship: f64 },
}

//! What a player does in a game, as against what a game tells its world.

use camarade_yarn::Value;
use serde::{Deserialize, Serialize};

use crate::adfectus::{Controller, Pad};
use crate::coach::CoachInput;
use crate::error::Error;
use crate::smile_game::SmileInput;

/// Something that the player does, for [`Playthrough::input`](crate::Playthrough::input).
///
/// Build one with the function of the same name, which says what it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Input {
    #[non_exhaustive] Begin { conversation: String, who: Option<String>, with: Option<String> },
    #[non_exhaustive] Choose { option: String },
    #[non_exhaustive] Next {},
    #[non_exhaustive] Interrupt {},
    #[non_exhaustive] Leave {},
    #[non_exhaustive] SetVariable { name: String, value: Value },
    #[non_exhaustive] Simulate { on: bool },
    #[non_exhaustive] Control { who: String, by: Controller },
    #[non_exhaustive] Pad { who: String, tick: u64, pad: Pad },
    #[non_exhaustive] Coach { does: CoachInput },
    #[non_exhaustive] SmileGame { does: SmileInput },
}

impl Input {
    /// The game that it is for. One that is for none is for the conversations, which any may have.
    pub(crate) fn game(&self) -> Option<&'static str> {
        match self {
            Self::Control { .. } | Self::Pad { .. } => Some("Adfectus"),
            Self::Coach { .. } => Some("the Virtual Coach"),
            Self::SmileGame { .. } => Some("the Smile Game"),
            _ => None,
        }
    }

    pub(crate) fn misplaced(&self) -> Error {
        Error::Input(format!("that input is for {}", self.game().unwrap_or("a conversation")))
    }

    /// Opens one of the scenario's conversations, by its key.
    pub fn begin(conversation: impl Into<String>) -> Self {
        Self::Begin { conversation: conversation.into(), who: None, with: None }
    }

    /// As [`Input::begin`], between the characters with these keys and not the usual two.
    pub fn begin_between(
        conversation: impl Into<String>,
        who: impl Into<String>,
        with: impl Into<String>,
    ) -> Self {
        let (who, with) = (Some(who.into()), Some(with.into()));
        Self::Begin { conversation: conversation.into(), who, with }
    }

    /// Takes one of the options on offer, by its stable id.
    pub fn choose(option: impl Into<String>) -> Self {
        Self::Choose { option: option.into() }
    }

    /// Says that the line has been read or heard, ahead of its timer.
    pub fn next() -> Self {
        Self::Next {}
    }

    /// Cuts the line short, which the speaker may mind.
    pub fn interrupt() -> Self {
        Self::Interrupt {}
    }

    /// Walks away from the conversation.
    pub fn leave() -> Self {
        Self::Leave {}
    }

    /// Sets one of the Yarn's variables, such as a `$name` that the player has typed.
    pub fn set_variable(name: impl Into<String>, value: impl Into<Value>) -> Self {
        Self::SetVariable { name: name.into(), value: value.into() }
    }

    /// Hands the player's part in conversations to a seeded, simulated player, or takes it back.
    pub fn simulate(on: bool) -> Self {
        Self::Simulate { on }
    }

    /// In Adfectus, says who plays the duelist with this key.
    pub fn control(who: impl Into<String>, by: Controller) -> Self {
        Self::Control { who: who.into(), by }
    }

    /// In Adfectus, a player's pad from this tick on. One that comes too late counts at the next tick.
    pub fn pad(who: impl Into<String>, tick: u64, pad: Pad) -> Self {
        Self::Pad { who: who.into(), tick, pad }
    }

    /// What the player does in the Virtual Coach.
    pub fn coach(does: CoachInput) -> Self {
        Self::Coach { does }
    }

    /// What the player does in the Smile Game.
    pub fn smile_game(does: SmileInput) -> Self {
        Self::SmileGame { does }
    }
}

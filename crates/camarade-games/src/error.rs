//! Why a playthrough could not be set up or loaded.

/// A refusal, whose message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The engine refused the scenario or the save.
    #[error(transparent)]
    Engine(#[from] camarade::Error),
    /// The cast cannot play this scenario.
    #[error("{0}")]
    Cast(String),
    /// The village's daily round cannot be kept as the scenario's facts give it.
    #[error("{0}")]
    Village(String),
    /// The coach cannot use these strategies, this diary or this entry in it.
    #[error("{0}")]
    Coach(String),
    /// A conversation is unsound, or cannot take this input now.
    #[error(transparent)]
    Conversation(#[from] camarade_yarn::Error),
    /// The game cannot take this input.
    #[error("{0}")]
    Input(String),
    /// The scenario is not one for the game that is being played.
    #[error("that scenario is for another game")]
    OtherGame,
    /// Events are waiting to be read, and their ids are the old scenario's.
    #[error("read the playthrough's events before a reload")]
    UnreadEvents,
    /// The save is whole, but its game is not one that this release can play.
    #[error("the save is of another game, or of a later release of this one")]
    UnknownGame,
}

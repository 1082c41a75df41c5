//! What goes into the world, and what comes out.

use std::time::Duration;

use bevy_asset::AssetId;
use bevy_ecs::prelude::*;
use camarade::query::Dropped;
use camarade::{Command, EventKind, Reason, Request};
use camarade_games::{GameEvent, GameEventKind, Input, Told};
use camarade_wire::Error;

use crate::asset::ScenarioAsset;
use crate::resource::Camarade;

/// Something for the world to carry out, in the order of writing, when the plugin next runs. While
/// no world is open it waits for one. If it cannot be done, a [`Refused`] says why.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Submit {
    /// What the game tells the world.
    Command(Command),
    /// What the player does, in a conversation or a bundled game.
    Input(Input),
}

impl Submit {
    /// From a command, or from a builder such as [`Command::did`].
    pub fn command(command: impl Into<Command>) -> Self {
        Self::Command(command.into())
    }

    /// From an input, such as [`Input::choose`].
    pub fn input(input: Input) -> Self {
        Self::Input(input)
    }
}

/// One of the events of the world or its conversations, oldest first.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Happened {
    /// The event, with its simulated time.
    pub event: Told,
    /// The entity of the event's `who`.
    pub who: Option<Entity>,
    /// The entity of its `to`, `towards`, `other`, `about` or `with`.
    pub other: Option<Entity>,
}

impl Happened {
    /// What happened, if it was in the world.
    pub fn kind(&self) -> Option<&EventKind> {
        if let Told::World(event) = &self.event { Some(&event.kind) } else { None }
    }

    /// What happened, if it was in a conversation.
    pub fn conversation(&self) -> Option<&camarade_yarn::Event> {
        match &self.event {
            Told::Game(GameEvent { kind: GameEventKind::Conversation(event), .. }) => Some(event),
            _ => None,
        }
    }
}

/// A line to show or to voice, from the scenario or from a conversation. Each is a [`Happened`] too.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spoke {
    /// The speaker's entity.
    pub who: Option<Entity>,
    /// The speaker's name. The narrator has none.
    pub name: Option<String>,
    /// The line's stable id, by which to find its voice.
    pub line: String,
    /// Its words, translated and filled in.
    pub text: String,
    /// How long it takes to say.
    pub duration: Duration,
}

/// Why something changed or was decided, while [reasons are on](crate::Camarade::give_reasons).
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ReasonGiven {
    /// The reason.
    pub reason: Reason,
    /// The entity of its `who`.
    pub who: Option<Entity>,
}

/// The world has moved onto a changed scenario. Ids of actions, lines and names must be looked up again.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reloaded {
    /// What the new scenario has lost.
    pub dropped: Vec<Dropped>,
}

/// Something could not be done. It is logged too.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Refused {
    /// What.
    pub subject: Subject,
    /// Why, with its [kind](Error::kind) and, for a scenario, [each mistake](Error::diagnostics).
    pub error: Error,
}

/// What was [`Refused`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Subject {
    /// A command or an input, which has changed nothing.
    Submit(Submit),
    /// An entity whose [`Character`](crate::Character) is not in the world, or could not be added.
    Character(Entity),
    /// A scenario that could not be loaded, started or reloaded.
    Scenario(AssetId<ScenarioAsset>),
    /// The world has been poisoned, or too many messages have waited for one.
    World,
}

/// A question for the game, for an observer. Simulated time stands still while observers run, and a
/// [`Submit`] that one writes is carried out at that instant, so the frame rate cannot change the
/// story. A request that is not answered by its deadline takes its default.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Requested {
    /// The question.
    pub request: Request,
    /// The entity of its `who`.
    pub who: Option<Entity>,
    /// The entity of its `to`.
    pub other: Option<Entity>,
}

pub(crate) fn refuse(ecs: &mut World, subject: Subject, error: Error) {
    let is_poisoned = ecs.get_resource::<Camarade>().is_some_and(Camarade::is_poisoned);
    match &subject {
        Subject::World => log::error!("{error}"),
        // That is reported once, and not for everything that it stops.
        _ if is_poisoned => return,
        Subject::Submit(submit) => log::warn!("{error} (in {submit:?})"),
        Subject::Character(entity) => log::warn!("{error} (for the entity {entity})"),
        Subject::Scenario(_) => log::error!("{error}"),
    }
    ecs.write_message(Refused { subject, error });
}

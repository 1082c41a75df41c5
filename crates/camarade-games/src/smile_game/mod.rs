//! ERiSA's Smile Game: a player and a character try to make each other smile, and the first to do so
//! loses.
//!
//! The scenario has the lines, the attacks and the rules that choose among them. The game adds the
//! course of a visit, the score, and BML for an avatar. It senses nothing: whoever hosts it says what
//! was seen and heard. Until someone [opens](SmileInput::open) a visit, a simulated player pays them.
//!
//! ```
//! use std::time::Duration;
//! use camarade_games::smile_game::{Intent, Phase, SmileInput};
//! use camarade_games::{Input, Setup};
//!
//! let mut play = Setup::bundled("smile-game").unwrap().start(1)?;
//! play.input(Input::smile_game(SmileInput::open("poppy")))?;
//! play.advance(Duration::from_secs(10));
//! play.input(Input::smile_game(SmileInput::name("Ana", None)))?;
//! play.input(Input::smile_game(SmileInput::say(Intent::Play, "Let's play")))?;
//! play.advance(Duration::from_secs(20));
//! assert!(play.smile_game().is_some_and(|view| view.phase == Phase::Round));
//! # Ok::<(), camarade_games::Error>(())
//! ```

mod attacks;
mod book;
mod chat;
mod floor;
mod game;
mod humour;
mod learning;
mod messages;
mod player;
mod round;
mod simulated;
mod view;
mod visit;

pub(crate) use book::is_played_in;
pub(crate) use game::SmileGame;
pub use learning::{Learned, learn};
pub use messages::{Attempt, Intent, Phase, Reaction, Sight, SmileEvent, SmileInput};
pub use player::{Closeness, Player, Record};
pub use view::{AttackView, SmileView};

pub(crate) fn bundled_text(name: &str) -> Option<&'static str> {
    (name == "smile-game").then_some(include_str!("../../scenarios/smile-game.toml"))
}

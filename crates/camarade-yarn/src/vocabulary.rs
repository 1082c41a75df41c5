//! The game's own functions and commands.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use camarade::World;

use crate::value::{Kind, Value};

type Body = Arc<dyn Fn(&World, &[Value]) -> Value + Send + Sync>;

/// What a game adds to Yarn. Its names take the place of built-in ones.
///
/// ```
/// use camarade_yarn::{Kind, Vocabulary};
/// let vocabulary = Vocabulary::default()
///     .function("is_night", &[], Kind::Flag, |world, _| (world.time_ms() / 60_000 % 2 == 1).into())
///     .command("give_coins", &[Kind::Number]);
/// ```
#[derive(Clone, Default)]
pub struct Vocabulary {
    pub(crate) functions: BTreeMap<String, (Vec<Kind>, Kind, Body)>,
    /// `None` takes any arguments.
    pub(crate) commands: BTreeMap<String, Option<Vec<Kind>>>,
}

impl Vocabulary {
    /// Adds a function. It is called once each time that the Yarn reaches it, and never for a load.
    /// The story stays repeatable as far as its answers are.
    #[must_use]
    pub fn function(
        mut self,
        name: impl Into<String>,
        takes: &[Kind],
        gives: Kind,
        body: impl Fn(&World, &[Value]) -> Value + Send + Sync + 'static,
    ) -> Self {
        self.functions.insert(name.into(), (takes.into(), gives, Arc::new(body)));
        self
    }

    /// Adds a command, which reaches the game as [`Event::Command`](crate::Event::Command).
    #[must_use]
    pub fn command(mut self, name: impl Into<String>, takes: &[Kind]) -> Self {
        self.commands.insert(name.into(), Some(takes.into()));
        self
    }
}

impl fmt::Debug for Vocabulary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.functions.keys().chain(self.commands.keys())).finish()
    }
}

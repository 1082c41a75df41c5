//! What a duelist is told to do, by a person or by the computer alike.

use serde::{Deserialize, Serialize};

/// Who plays a duelist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Controller {
    /// A person, through [`Input::pad`](crate::Input::pad).
    Player,
    /// The computer, which varies its moves, feints, and plays to the crowd.
    Computer,
    /// The computer, without feints.
    Honest,
    /// The computer, with one light attack and no ear for the crowd.
    OnlyLight,
    /// The computer, with one heavy attack and no ear for the crowd.
    OnlyHeavy,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// A quick attack.
    Light,
    /// A slow attack, worth more.
    Heavy,
    /// Stops anything but a hammer's heavy blow.
    Block,
    /// Leaps the way that the stick points, or back.
    Dodge,
    /// Backs out of a wind-up: a feint.
    Cancel,
    /// Takes the weapon from a rack within reach.
    PickUp,
    /// Plays to her own claque.
    Boast,
    /// Mocks the other.
    Taunt,
}

/// The state of a gamepad from one tick on. The stick and `run` hold until the next; a press counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Pad {
    /// Along the floor's x and y, each from -100 to 100.
    pub(super) stick: [i8; 2],
    /// Whether she runs.
    pub(super) run: bool,
    /// A button that has just gone down.
    pub(super) press: Option<Button>,
}

impl Pad {
    /// The stick, along the floor's x and y, each from -100 to 100.
    pub fn towards(x: i8, y: i8) -> Self {
        Self { stick: [x, y], ..Self::default() }
    }

    /// The same, at a run.
    pub fn running(self) -> Self {
        Self { run: true, ..self }
    }

    /// The same, with a button pressed.
    pub fn pressing(self, button: Button) -> Self {
        Self { press: Some(button), ..self }
    }
}

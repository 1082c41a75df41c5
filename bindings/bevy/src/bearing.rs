//! What a character feels and shows, as components.

use std::ops::Deref;

use bevy_ecs::prelude::*;
use camarade::Emotion;
use camarade::expression::{self, Inputs};

use crate::character::InWorld;
use crate::resource::Camarade;

/// Add it to a [`Character`](crate::Character), and the plugin keeps it up to date while she is in
/// the world. It counts as changed only when its value has.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Feeling {
    /// Her strongest emotion.
    pub emotion: Emotion,
    /// Its intensity, from 0 to 1.
    pub intensity: f64,
    /// What recent emotions have left behind, from -1 to 1.
    pub mood: f64,
}

/// Her face, posture, gaze and balloon, kept up to date as a [`Feeling`] is. She blinks and
/// breathes, so it changes whenever time passes: remove it from those who are out of sight.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Expression(expression::Expression);

impl Default for Expression {
    fn default() -> Self {
        Self(expression::Expression::of(&Inputs::default()))
    }
}

impl Deref for Expression {
    type Target = expression::Expression;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub(crate) fn refresh(
    camarade: Option<Res<Camarade>>,
    mut feelings: Query<(&InWorld, &mut Feeling)>,
    mut expressions: Query<(&InWorld, &mut Expression)>,
) {
    let Some(camarade) = camarade.filter(|camarade| !camarade.is_poisoned()) else { return };
    let world = camarade.world();
    for (who, mut feeling) in &mut feelings {
        if let Ok(camarade::query::Feeling { emotion, intensity, mood, .. }) = world.feeling(who.0)
        {
            feeling.set_if_neq(Feeling { emotion, intensity, mood });
        }
    }
    for (who, mut expression) in &mut expressions {
        if let Ok(now) = world.expression(who.0) {
            expression.set_if_neq(Expression(now));
        }
    }
}

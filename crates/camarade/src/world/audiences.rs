//! Looking at audiences and their spectators.

use super::World;
use crate::error::{Error, within};
use crate::query::{Audience, Spectator};

impl World {
    /// How one of the scenario's audiences stands.
    pub fn audience(&self, audience: &str) -> Result<Audience, Error> {
        let read = self.read()?;
        let (state, def) = read.audience(self.content.audiences.find(audience)?);
        let [satisfaction, boredom] = read.temper_of(state);
        Ok(Audience {
            size: def.size,
            satisfaction,
            boredom,
            wish: state.wish.map(|wish| wish.name),
            wish_left_ms: state.wish.and(state.calls_at).map(|at| at - self.state.played()),
        })
    }

    /// One spectator, counted from 0.
    pub fn spectator(&self, audience: &str, number: u32) -> Result<Spectator, Error> {
        let (read, index) = (self.read()?, self.content.audiences.find(audience)?);
        within(
            "the spectator's number",
            number.into(),
            0.0..=f64::from(read.audience(index).1.size - 1),
        )?;
        Ok(read.spectator(index, number))
    }

    /// Every spectator, in order. Each is worked out only when the iterator reaches her.
    pub fn spectators(
        &self,
        audience: &str,
    ) -> Result<impl ExactSizeIterator<Item = Spectator> + use<'_>, Error> {
        let (read, index) = (self.read()?, self.content.audiences.find(audience)?);
        Ok((0..read.audience(index).1.size).map(move |number| read.spectator(index, number)))
    }
}

//! The calls that a binding makes in every frame, or with many bytes, and so makes without JSON.

use std::time::Duration;

use camarade::expression::Expression;
use camarade::{CharacterId, Command, ErrorKind, Stop, World};

use super::{Session, poisoned};
use crate::protocol::{MAX_ADVANCE_MS, Served};
use crate::{Error, Host};

impl<H: Served> Session<H> {
    /// Reads what is open. A panic in `read` is a refusal, as in any call.
    pub fn look<T>(&mut self, read: impl FnOnce(&H) -> Result<T, Error>) -> Result<T, Error> {
        self.guarded(|session| read(session.host()?))
    }

    /// As the call `submit`.
    pub fn submit(&mut self, command: Command) -> Result<(), Error> {
        self.guarded(|session| session.host()?.submit(command))
    }

    /// As the call `advance`. A world that has failed gives a refusal, never [`Stop::Poisoned`].
    pub fn advance(&mut self, ms: f64, budget: Option<u64>) -> Result<Stop, Error> {
        self.guarded(|session| session.pass_time(ms, budget))
    }

    /// As the call `events`. [`told`](crate::json::told) gives the JSON of each.
    pub fn events(&mut self) -> Result<Vec<H::Event>, Error> {
        self.guarded(|session| Ok(session.host()?.events()))
    }

    /// As the call `load`, with no Base64 and so with no limit on the save's size.
    pub fn load(&mut self, save: &[u8]) -> Result<(), Error> {
        self.guarded(|session| {
            session.take_up(H::load(save)?);
            Ok(())
        })
    }

    /// The number by which [`Self::expressions`] knows the character with this key. It survives a
    /// save and a load, and goes stale when she is removed.
    pub fn id(&mut self, key: &str) -> Result<u64, Error> {
        self.look(|host| Ok(host.world().character(key)?.to_bits()))
    }

    /// Writes a row of [channels](World::channels) for each of these ids. If one is stale, or
    /// `rows` is too short, nothing is written.
    pub fn expressions(&mut self, ids: &[u64], rows: &mut [f32]) -> Result<(), Error> {
        let (room, needed) = (rows.len(), ids.len().saturating_mul(Expression::CHANNELS));
        if room < needed {
            let why =
                format!("the expressions take {needed} numbers, and there is room for {room}");
            return Err(Error::new(ErrorKind::BadValue, why));
        }
        self.look(|host| {
            let world = host.world();
            let is_there = |id| CharacterId::from_bits(id).is_some_and(|who| world.exists(who));
            if let Some(stale) = ids.iter().find(|id| !is_there(**id)) {
                character(world, *stale)?;
            }
            for (id, row) in ids.iter().zip(rows.as_chunks_mut().0) {
                if let Some(who) = CharacterId::from_bits(*id) {
                    world.channels(who, row)?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn pass_time(&mut self, ms: f64, budget: Option<u64>) -> Result<Stop, Error> {
        match Host::advance(self.host()?, duration(ms)?, budget)? {
            Stop::Poisoned => Err(poisoned()),
            stop => Ok(stop),
        }
    }
}

/// The character for whom [`Session::id`] gave this number.
pub fn character(world: &World, id: u64) -> Result<CharacterId, Error> {
    let who = CharacterId::from_bits(id);
    who.filter(|who| world.exists(*who)).ok_or_else(|| {
        let why = match who.map(|who| world.key(who)).filter(|key| !key.is_empty()) {
            Some(key) => format!("the character {key:?} has been removed"),
            None => format!("no character has the id {id}"),
        };
        Error::new(ErrorKind::StaleId, why)
    })
}

fn duration(ms: f64) -> Result<Duration, Error> {
    if !(0.0..=MAX_ADVANCE_MS as f64).contains(&ms) {
        let why = format!("ms is {ms:?}; it must be from 0 to {MAX_ADVANCE_MS}");
        return Err(Error::new(ErrorKind::BadValue, why));
    }
    // Up, so that sixty frames of 1000 / 60 make a whole second.
    Ok(Duration::from_millis(ms as u64) + Duration::from_nanos((ms.fract() * 1e6).ceil() as u64))
}

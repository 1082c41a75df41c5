//! Characters, their deeds and time, as plain values.

use std::ffi::c_char;
use std::ptr;

use camarade::{Act, CharacterId, Command, Stop};
use camarade_wire::json::by_key;
use camarade_wire::protocol::character;

use crate::edge;
use crate::events::CamaradeEmotion;
use crate::status::{CamaradeStatus, c_text, reporting};
use crate::worlds::{self, CamaradeWorld};

/// A character's id. It survives a save and a load, and goes stale for good when she is removed.
pub type CamaradeCharacter = u64;

/// The id of no character.
pub const CAMARADE_NOBODY: CamaradeCharacter = 0;

/// One character's tie to another.
#[repr(C)]
#[derive(Default)]
pub struct CamaradeBond {
    /// How much she likes the other, from -100 to 100.
    pub attraction: f64,
    /// Her influence over the other, from -100 to 100.
    pub influence: f64,
    /// How well she knows the other, from 0 to 1.
    pub familiarity: f64,
}

/// What a character feels.
#[repr(C)]
#[derive(Default)]
pub struct CamaradeFeeling {
    /// Its intensity, from 0 to 1.
    pub intensity: f64,
    /// What recent emotions have left behind, from -1 to 1.
    pub mood: f64,
    /// Her strongest emotion.
    pub emotion: CamaradeEmotion,
}

/// Why time stopped.
#[repr(i32)]
pub enum CamaradeStop {
    /// All the time has passed.
    Done = 0,
    /// The engine needs the game. Answer if you can, then advance by 0: the rest is still owed.
    Request = 1,
    /// The budget of work ran out. The rest of the time is still owed.
    Budget = 2,
}

/// Where time stopped.
#[repr(C)]
pub struct CamaradeAdvanced {
    /// The simulated time.
    pub time_ms: u64,
    /// The number by which to answer the request; 0 if there is none, or it needs no answer.
    pub request_id: u64,
    /// The request as JSON, or null. It lasts until this world's next request.
    pub request: *const c_char,
    /// Why it stopped.
    pub stop: CamaradeStop,
    /// Whether the game has ended, so that time stands still.
    pub is_over: bool,
}

/// Finds the character who has this key in the scenario.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_character(
    world: *mut CamaradeWorld,
    key: *const c_char,
    who: *mut CamaradeCharacter,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let (who, key) = unsafe { (edge::out("who", who, 0)?, edge::text("key", key)?) };
        *who = worlds::with(world, |entry| entry.session.id(key))?;
        Ok(())
    })
}

/// Gives her key, by which JSON names her; also for a while after she is removed. It lasts until
/// the world is closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_key(
    world: *mut CamaradeWorld,
    who: CamaradeCharacter,
    key: *mut *const c_char,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let key = unsafe { edge::out("key", key, ptr::null()) }?;
        worlds::with(world, |entry| {
            let found = entry.session.look(|play| {
                let world = play.world();
                let known = CharacterId::from_bits(who).filter(|who| !world.key(*who).is_empty());
                Ok(world.key(known.map_or_else(|| character(world, who), Ok)?).to_owned())
            })?;
            *key = entry.lend_key(found);
            Ok(())
        })
    })
}

unsafe fn act(
    world: *mut CamaradeWorld,
    [who, to]: [CamaradeCharacter; 2],
    action: *const c_char,
    build: fn(CharacterId, camarade::ActionId) -> Act,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let action = unsafe { edge::text("action", action) }?;
        worlds::with(world, |entry| {
            let act = entry.session.look(|play| {
                let world = play.world();
                let act = build(character(world, who)?, world.action(action)?);
                Ok(if to == CAMARADE_NOBODY { act } else { act.to(character(world, to)?) })
            })?;
            entry.session.submit(act.into())
        })
    })
}

/// Reports that she has just done one of the scenario's actions, to someone or to `CAMARADE_NOBODY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_did(
    world: *mut CamaradeWorld,
    who: CamaradeCharacter,
    action: *const c_char,
    to: CamaradeCharacter,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { act(world, [who, to], action, Command::did) }
}

/// Starts such an action, which then goes through its stages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_start(
    world: *mut CamaradeWorld,
    who: CamaradeCharacter,
    action: *const c_char,
    to: CamaradeCharacter,
) -> CamaradeStatus {
    // SAFETY: as the caller vouches.
    unsafe { act(world, [who, to], action, Command::start) }
}

/// Lets time pass; a fraction of a millisecond is carried over. It stops early at a request or,
/// unless `budget` is 0, once about that many timers have fired. If `advanced` is null, requests are
/// left to take their defaults and do not stop it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_advance(
    world: *mut CamaradeWorld,
    ms: f64,
    budget: u64,
    advanced: *mut CamaradeAdvanced,
) -> CamaradeStatus {
    let done = CamaradeAdvanced {
        time_ms: 0,
        request_id: 0,
        request: ptr::null(),
        stop: CamaradeStop::Done,
        is_over: false,
    };
    let budget = Some(budget).filter(|budget| *budget > 0);
    reporting(|| {
        // SAFETY: as the caller vouches.
        let advanced = unsafe { edge::optional("advanced", advanced, done) }?;
        worlds::with(world, |entry| {
            let mut stop = entry.session.advance(ms, budget)?;
            let Some(advanced) = advanced else {
                while let Stop::Request(_) = stop {
                    stop = entry.session.advance(0.0, budget)?;
                }
                return Ok(());
            };
            entry.session.look(|play| {
                (advanced.time_ms, advanced.is_over) = (play.world().time_ms(), play.is_over());
                match stop {
                    Stop::Request(request) => {
                        entry.request = c_text(by_key(play.world(), &request));
                        advanced.request = entry.request.as_ptr();
                        advanced.request_id = request.id().map_or(0, u64::from);
                        advanced.stop = CamaradeStop::Request;
                    }
                    Stop::Budget => advanced.stop = CamaradeStop::Budget,
                    _ => {}
                }
                Ok(())
            })
        })
    })
}

/// Gives her bond towards another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_bond(
    world: *mut CamaradeWorld,
    who: CamaradeCharacter,
    towards: CamaradeCharacter,
    bond: *mut CamaradeBond,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let bond = unsafe { edge::out("bond", bond, CamaradeBond::default()) }?;
        let camarade::query::Bond { attraction, influence, familiarity, .. } =
            worlds::look(world, |it| Ok(it.bond(character(it, who)?, character(it, towards)?)?))?;
        *bond = CamaradeBond { attraction, influence, familiarity };
        Ok(())
    })
}

/// Gives her strongest emotion, and her mood.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_feeling(
    world: *mut CamaradeWorld,
    who: CamaradeCharacter,
    feeling: *mut CamaradeFeeling,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches.
        let feeling = unsafe { edge::out("feeling", feeling, CamaradeFeeling::default()) }?;
        let camarade::query::Feeling { emotion, intensity, mood, .. } =
            worlds::look(world, |it| Ok(it.feeling(character(it, who)?)?))?;
        *feeling = CamaradeFeeling { intensity, mood, emotion: emotion.into() };
        Ok(())
    })
}

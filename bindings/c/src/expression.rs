//! Faces, postures and gazes, many in one call.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;
use std::{ptr, slice};

use camarade::expression::Expression;

use crate::edge;
use crate::frame::CamaradeCharacter;
use crate::status::{CamaradeStatus, c_text, reporting};
use crate::worlds::{self, CamaradeWorld};

/// How many blendshapes a face has: those of ARKit.
pub const CAMARADE_BLENDSHAPES: usize = 52;
/// How many of the Facial Action Coding System's action units a face has.
pub const CAMARADE_ACTION_UNITS: usize = 23;
/// How many floats an expression has in all.
pub const CAMARADE_CHANNELS: usize = 86;

/// How she holds herself. Each part runs from -1 to 1 and is 0 at rest, except `breath`.
#[repr(C)]
pub struct CamaradePosture {
    /// From drawn back to leaning in.
    pub lean: f32,
    /// From slumped to drawn up.
    pub spine: f32,
    /// From dropped to hunched up.
    pub shoulders: f32,
    /// From held close to spread wide.
    pub arms: f32,
    /// From bowed to chin up.
    pub head_up: f32,
    /// From turned to her left to turned to her right.
    pub head_right: f32,
    /// From limp to rigid.
    pub tension: f32,
    /// How full her chest is, from 0 to 1.
    pub breath: f32,
}

/// Where her eyes are, relative to whoever she attends to, or else to straight ahead.
#[repr(C)]
pub struct CamaradeGaze {
    /// How far to turn her towards the one she attends to, from 0 to 1.
    pub weight: f32,
    /// From -1 (her far left) to 1 (her far right).
    pub right: f32,
    /// From -1 (down) to 1 (up).
    pub up: f32,
}

/// How a character looks at one instant: `CAMARADE_CHANNELS` floats, with no padding.
#[repr(C)]
pub struct CamaradeExpression {
    /// The face as weights from 0 to 1.
    pub blendshapes: [f32; CAMARADE_BLENDSHAPES],
    /// The same face as action units, from 0 to 1.
    pub action_units: [f32; CAMARADE_ACTION_UNITS],
    /// The body.
    pub posture: CamaradePosture,
    /// The eyes.
    pub gaze: CamaradeGaze,
}

const _: () = assert!(CAMARADE_CHANNELS == Expression::CHANNELS);
const _: () = assert!(size_of::<CamaradeExpression>() == size_of::<[f32; CAMARADE_CHANNELS]>());

/// Writes the expression of each of `count` characters. If an id is stale, it writes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn camarade_expressions(
    world: *mut CamaradeWorld,
    who: *const CamaradeCharacter,
    count: usize,
    expressions: *mut CamaradeExpression,
) -> CamaradeStatus {
    reporting(|| {
        // SAFETY: as the caller vouches; and an expression is nothing but floats.
        let (who, rows) = unsafe {
            let room = edge::room("expressions", expressions, count)?;
            let rows =
                slice::from_raw_parts_mut(room.as_mut_ptr().cast(), count * CAMARADE_CHANNELS);
            (edge::array("who", who, count)?, rows)
        };
        worlds::with(world, |entry| entry.session.expressions(who, rows))
    })
}

/// The name of an expression's float by its place, such as "mouthSmileLeft", "AU12" or
/// "posture.lean"; null past the last. It lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn camarade_channel_name(channel: usize) -> *const c_char {
    static NAMES: LazyLock<Vec<CString>> =
        LazyLock::new(|| Expression::channel_names().into_iter().map(c_text).collect());
    NAMES.get(channel).map_or(ptr::null(), |name| name.as_ptr())
}

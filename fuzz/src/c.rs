//! The C entry points, and through them the JSON protocol. Each line of the input is one call.

use std::ffi::{CStr, CString};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::LazyLock;

use camarade_author::scenario::read;
use camarade_c::*;

/// So that no call takes long, however much time it passes.
const TIMERS: u64 = 200;

static SAVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    // Without its conversation, which would be compiled again for every input.
    let crew = include_str!("../../xtask/corpus/conformance/crew.toml").lines();
    let crew = Vec::from_iter(crew.filter(|line| !line.starts_with("conversations")));
    let scenario = read("crew.toml", &crew.join("\n")).expect("it is sound");
    camarade::World::new(&scenario, 1).and_then(|world| world.save()).expect("it starts")
});

/// Calls that would read this machine's files, or rightly take long.
fn is_left_out(line: &str) -> bool {
    ["path", "allow", "crowds", "\"advance\"", "\\u"].iter().any(|word| line.contains(word))
}

pub fn calls(bytes: &[u8]) {
    let mut world = ptr::null_mut();
    // SAFETY: every pointer is to a local of the right type and size.
    unsafe {
        camarade_load(SAVE.as_ptr(), SAVE.len(), &mut world);
        for line in bytes.split(|byte| *byte == b'\n') {
            if let Some((which, rest)) = line.split_first()
                && !is_left_out(&String::from_utf8_lossy(line))
                && let (Ok(whole), Ok(rest)) = (CString::new(line), CString::new(rest))
            {
                call(world, *which, &whole, &rest);
            }
        }
    }
    camarade_close(world);
}

unsafe fn call(world: *mut CamaradeWorld, which: u8, whole: &CStr, rest: &CStr) {
    let (text, mut lent) = (rest.as_ptr(), ptr::null());
    let number: f64 = rest.to_string_lossy().parse().unwrap_or(16.0);
    // An id is an index and a generation. These are the first few of each, sound or stale.
    let id = |at: usize| {
        let byte = u64::from(*rest.to_bytes().get(at).unwrap_or(&0));
        (byte & 7) << 32 | byte >> 5
    };
    // SAFETY: every pointer is to a local of the right type and size.
    unsafe {
        match which {
            b'{' => camarade_call(world, whole.as_ptr(), &mut lent),
            b's' => camarade_submit(world, text),
            b'q' => camarade_query(world, text, &mut lent),
            b'a' => camarade_advance(world, number, TIMERS, MaybeUninit::uninit().as_mut_ptr()),
            b'e' => camarade_events(world, &mut ptr::null(), &mut 0),
            b'c' => camarade_character(world, text, &mut 0),
            b'k' => camarade_key(world, id(0), &mut lent),
            b'd' => camarade_did(world, id(0), text.add(rest.count_bytes().min(2)), id(1)),
            b't' => camarade_start(world, id(0), text.add(rest.count_bytes().min(2)), id(1)),
            b'b' => camarade_bond(world, id(0), id(1), &mut CamaradeBond::default()),
            b'f' => camarade_feeling(world, id(0), &mut CamaradeFeeling::default()),
            b'x' => {
                let mut faces = MaybeUninit::<[CamaradeExpression; 2]>::zeroed();
                camarade_expressions(world, [id(0), id(1)].as_ptr(), 2, faces.as_mut_ptr().cast())
            }
            b'v' => camarade_save(world, &mut ptr::null(), &mut 0),
            b'h' => camarade_hash(world, &mut 0),
            _ => return,
        };
        if !lent.is_null() {
            CStr::from_ptr(lent).to_str().expect("what is lent is UTF-8");
        }
    }
}

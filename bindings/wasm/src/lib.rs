//! The protocol's dispatcher as WebAssembly. `cargo xtask wasm` makes the npm package from it.

use std::cell::Cell;

use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(not(feature = "games"))]
type Host = camarade::World;
#[cfg(feature = "games")]
type Host = camarade_games::Playthrough;

thread_local! {
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// One world, and the calls on it.
#[wasm_bindgen]
#[derive(Default)]
pub struct Session(camarade_wire::protocol::Session<Host>);

#[wasm_bindgen]
impl Session {
    /// One with nothing open.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The reply to a call.
    pub fn reply(&mut self, call: &str) -> String {
        self.0.reply(call.as_bytes())
    }
}

/// A panic cannot be caught here: it traps, and says nothing. This keeps its message.
#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(|panic| LAST_PANIC.set(Some(panic.to_string()))));
}

/// The message of the panic behind the latest trap, once.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    LAST_PANIC.take()
}

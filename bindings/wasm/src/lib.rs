//! The protocol's dispatcher as WebAssembly. `cargo xtask wasm` makes the npm package from it.

use std::cell::Cell;

use camarade::expression::Expression;
use camarade_wire::protocol::to_json;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(not(feature = "games"))]
type Host = camarade::World;
#[cfg(feature = "games")]
type Host = camarade_games::Playthrough;

thread_local! {
    static LAST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
}

/// One world, the calls on it, and its latest rows of expressions.
#[wasm_bindgen]
#[derive(Default)]
pub struct Session(camarade_wire::protocol::Session<Host>, Vec<f32>);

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

    /// The id of the character with this key. Each of these throws a refusal as its JSON.
    pub fn id(&mut self, key: &str) -> Result<u64, String> {
        self.0.id(key).map_err(|error| to_json(&error))
    }

    /// Writes a row of channels for each id, and gives the address of the first in the module's
    /// memory. JavaScript copies them from there, once.
    pub fn expressions(&mut self, ids: &[u64]) -> Result<*const f32, String> {
        self.1.resize(ids.len().saturating_mul(Expression::CHANNELS), 0.0);
        self.0.expressions(ids, &mut self.1).map_err(|error| to_json(&error))?;
        Ok(self.1.as_ptr())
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

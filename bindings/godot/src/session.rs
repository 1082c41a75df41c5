//! The protocol's session, as a class for the addon's scripts.

use camarade::expression::Expression;
use camarade_games::Playthrough;
use camarade_wire::Error;
use camarade_wire::protocol::{self, Session};
use godot::prelude::*;

use crate::files::{self, GodotFiles};
use crate::from_json::from_json;
use crate::to_json::to_json;

/// Whatever can be refused gives a reply as the protocol does: a `result`, or an `error`.
#[derive(GodotClass)]
#[class(init)]
struct CamaradeNative {
    #[init(val = Session::reading(&GodotFiles))]
    session: Session<Playthrough>,
}

fn reply(outcome: Result<impl ToGodot, Error>) -> VarDictionary {
    let (key, value) = match outcome {
        Ok(result) => ("result", result.to_variant()),
        Err(error) => ("error", from_json(&protocol::to_json(&error)).unwrap_or_default()),
    };
    let mut reply = VarDictionary::new();
    reply.set(key, &value);
    reply
}

#[godot_api]
impl CamaradeNative {
    #[func]
    fn send(&mut self, call: Variant) -> VarDictionary {
        let result = to_json(&call).and_then(|call| self.session.call(call.as_bytes()));
        reply(result.and_then(|json| from_json(&json)))
    }

    #[func]
    fn is_open(&mut self) -> bool {
        self.session.look(|_| Ok(())).is_ok()
    }

    #[func]
    fn save(&mut self) -> VarDictionary {
        reply(self.session.look(|play| Ok(play.save()?)).map(PackedByteArray::from))
    }

    #[func]
    fn load(&mut self, save: PackedByteArray) -> VarDictionary {
        reply(self.session.load(save.as_slice()).map(|()| Variant::nil()))
    }

    #[func]
    fn ids(&mut self, keys: PackedStringArray) -> VarDictionary {
        let id = |key: &GString| self.session.id(&key.to_string()).map(u64::cast_signed);
        reply(keys.as_slice().iter().map(id).collect::<Result<PackedInt64Array, _>>())
    }

    #[func]
    fn expressions(&mut self, ids: PackedInt64Array) -> VarDictionary {
        let ids = Vec::from_iter(ids.as_slice().iter().map(|id| id.cast_unsigned()));
        let mut rows = PackedFloat32Array::new();
        rows.resize(ids.len() * Expression::CHANNELS);
        reply(self.session.expressions(&ids, rows.as_mut_slice()).map(|()| rows))
    }

    #[func]
    fn files_named_by(path: String, text: String) -> PackedStringArray {
        files::named_by(&path, &text).iter().map(GString::from).collect()
    }

    /// For the tests, which must read and write JSON without Godot's rounding.
    #[func]
    fn from_json(json: String) -> VarDictionary {
        reply(from_json(&json))
    }

    #[func]
    fn to_json(value: Variant) -> VarDictionary {
        reply(to_json(&value))
    }
}

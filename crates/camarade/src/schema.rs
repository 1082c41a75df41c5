//! JSON Schemas for the types that cannot derive one.
//!
//! They describe files and the JSON protocol, where an id is written as its key.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, json};

use crate::content::cue::BUILT_IN;
use crate::expectation::Good;
use crate::expression::{ActionUnits, Blendshapes, Colour, Expression, Inputs};
use crate::ids::{ActionId, CharacterId, GroupId, LineId, NameId, Ref, RuleId};
use crate::settings::SettingValue;
use crate::time::{Millis, Period};

macro_rules! schemas {
    ($($type:ident as $name:literal: $schema:expr;)*) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
}

schemas! {
    CharacterId as "CharacterKey": text("A character's key.");
    GroupId as "GroupKey": text("A group's key.");
    ActionId as "ActionKey": text("An action's key.");
    LineId as "LineKey": text("A line's stable id.");
    NameId as "Word": text("The name of a signal, an urge, a band, a deed or a reason.");
    RuleId as "RuleKey": text("A rule's key.");
    Millis as "Millis": time("A length of simulated time, such as 600ms, 2.3s or 1h 30m.");
    Period as "Period": time("A length of time, such as 90s or 2d. Days and hours are the game's own.");
    CueName as "Cue": json_schema!({
        "anyOf": [{ "enum": Vec::from_iter(BUILT_IN.iter().map(|(name, _)| name)) }, { "type": "string" }],
    });
    Colour as "Colour": json_schema!({
        "description": "Red, green and blue, in sRGB, as #rrggbb.",
        "type": "string",
        "pattern": "^#[0-9a-f]{6}$",
    });
    Good as "Good": json_schema!({
        "description": "Which way is good: up, down, or towards a value.",
        "anyOf": [{ "type": "string", "enum": ["up", "down"] }, { "type": "number" }],
    });
    Blendshapes as "Blendshapes": weights("ARKit's weights, each from 0 to 1.", Self::names().map(String::from));
    ActionUnits as "ActionUnits": {
        let face = Expression::of(&Inputs::default()).action_units;
        let names: Vec<_> = face.iter().map(|(unit, _)| format!("AU{}", unit.number())).collect();
        weights("A face in the Facial Action Coding System, each unit from 0 to 1.", names)
    };
}

/// A built-in cue, which an editor can offer, or one of the scenario's own.
pub(crate) enum CueName {}

fn text(about: &str) -> Schema {
    json_schema!({ "description": about, "type": "string" })
}

fn time(about: &str) -> Schema {
    json_schema!({
        "description": about,
        "type": "string",
        "pattern": r"^\s*(0\s*|([0-9.]+\s*[A-Za-z]+\s*)+)$",
    })
}

fn weights(about: &str, names: impl IntoIterator<Item = String>) -> Schema {
    let fields: Map<_, _> =
        names.into_iter().map(|name| (name, json!({ "type": "number" }))).collect();
    json_schema!({
        "description": about,
        "type": "object",
        "required": fields.keys().collect::<Vec<_>>(),
        "properties": fields,
    })
}

impl<Id: JsonSchema> JsonSchema for Ref<Id> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Id::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("Ref<{}>", Id::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<Id>()
    }
}

/// A setting's value, or a table of the settings whose names go on from here.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum SettingTree {
    Value(SettingValue),
    Table(BTreeMap<String, SettingTree>),
}

//! The JSON Schema of scenario files, for editors.

use std::collections::BTreeMap;

use camarade::expectation::Sensation;
use camarade::{Emotion, Preset, Scenario, Setting, Trait};
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

use super::directives::Written;

/// The JSON Schema (draft 7) of a scenario or a layer, with every setting by name.
///
/// It holds keys and kinds of value. Most ranges, and whether names match up, are left to the reader.
pub fn schema() -> String {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(without_null));
    let [mut root, mut own] = [
        settings.clone().into_generator().into_root_schema_for::<Scenario>().to_value(),
        settings.into_generator().into_root_schema_for::<Written>().to_value(),
    ];
    for part in ["properties", "definitions"] {
        object(&mut root[part]).append(object(&mut own[part]));
    }
    root["title"] = json!("Camarade scenario");
    root["description"] = json!("A scenario, or a layer over one.");
    root["required"] = json!(["format"]);
    root["properties"]["format"] = json!({ "description": "The version of the format.", "type": "integer", "enum": [Scenario::FORMAT] });
    root["properties"]["preset"]["enum"] = Preset::ALL.iter().map(Preset::name).collect();

    let all = Setting::defaults();
    let mut table = table_of(&Vec::from_iter(all.iter().map(|setting| (setting.key, setting))));
    table["description"] = root["properties"]["settings"]["description"].take();
    root["properties"]["settings"] = table;
    let definitions = object(&mut root["definitions"]);
    definitions.remove("SettingTree");
    definitions
        .extend(all.iter().map(|setting| (format!("setting.{}", setting.key), value_of(setting))));
    // A layer need not say again how many there are.
    object(&mut definitions["CrowdDef"]).remove("required");
    let emotions = Emotion::FELT.iter().chain(&[Emotion::Neutral]).map(|emotion| emotion.name());
    name_keys(&mut definitions["ActionDef"]["properties"]["manner"], emotions);
    for row in ["any", "negative", "neutral", "positive"] {
        let row = &mut definitions["EmotionTableDef"]["properties"][row];
        name_keys(row, Sensation::ALL.into_iter().map(Sensation::name));
    }
    root.to_string()
}

/// Schemars lets a map have any key where the keys are an enum with descriptions.
fn name_keys<'a>(map: &mut Value, keys: impl Iterator<Item = &'a str>) {
    let (each, keys) = (map["additionalProperties"].take(), Vec::from_iter(keys));
    map["properties"] = keys.iter().map(|key| (*key, each.clone())).collect();
    map["propertyNames"] = json!({ "enum": keys });
    map["additionalProperties"] = json!(false);
}

fn object(value: &mut Value) -> &mut Map<String, Value> {
    value.as_object_mut().expect("schemars writes this part as an object")
}

/// TOML has no null, and an empty default tells nobody anything.
fn without_null(schema: &mut Schema) {
    let is_empty =
        |value: &Value| value.is_null() || value.is_object() || *value == json!([]) || *value == "";
    if schema.get("default").is_some_and(is_empty) {
        schema.remove("default");
    }
    if let Some(Value::Array(types)) = schema.get_mut("type") {
        types.retain(|kind| kind != "null");
        if let [only] = &types[..] {
            let only = only.clone();
            schema.insert("type".into(), only);
        }
    }
    if let Some(Value::Array(choices)) = schema.get_mut("anyOf") {
        choices.retain(|choice| choice["type"] != "null");
        if choices.len() == 1
            && let Some(only) = schema.remove("anyOf")
        {
            schema.insert("allOf".into(), only);
        }
    }
}

/// Each setting by what is left of its name, whole and as nested tables: TOML can write it either way.
fn table_of(settings: &[(&str, &Setting)]) -> Value {
    let (mut properties, mut patterns) = (Map::new(), Map::new());
    let mut deeper = BTreeMap::<_, Vec<_>>::new();
    for (name, setting) in settings {
        properties.insert(
            (*name).into(),
            json!({ "$ref": format!("#/definitions/setting.{}", setting.key) }),
        );
        if is_for_each_trait(setting) {
            let traits = Trait::ALL.map(Trait::name).join("|");
            patterns.insert(
                format!(r"^{}\.({traits})$", name.replace('.', r"\.")),
                json!({ "type": "number" }),
            );
        }
        if let Some((first, rest)) = name.split_once('.') {
            deeper.entry(first).or_default().push((rest, *setting));
        }
    }
    properties.extend(deeper.into_iter().map(|(first, rest)| (first.into(), table_of(&rest))));
    let mut table =
        json!({ "type": "object", "properties": properties, "additionalProperties": false });
    object(&mut table)
        .extend((!patterns.is_empty()).then(|| ("patternProperties".into(), patterns.into())));
    table
}

fn is_for_each_trait(setting: &Setting) -> bool {
    Scenario::default().set(&format!("{}.openness", setting.key), 0.0).is_ok()
}

/// Its kind is found by asking the engine what it takes.
fn value_of(setting: &Setting) -> Value {
    let Setting { key, about, value, range, unit, .. } = setting;
    let takes = |text: &str| Scenario::default().set(key, text).is_ok();
    let words = Vec::from_iter(range.split(", "));
    let ends = range.split_once(" to ").map(|(low, high)| [low, high].map(str::parse::<f64>));
    let mut schema = if is_for_each_trait(setting) {
        let traits = Trait::ALL.map(|which| (which.name().into(), json!({ "type": "number" })));
        json!({ "type": "object", "properties": Map::from_iter(traits), "additionalProperties": false })
    } else if let Some([Ok(low), Ok(high)]) = ends {
        json!({ "type": "number", "minimum": low, "maximum": high, "default": value.parse::<f64>().ok() })
    } else if takes("true") {
        json!({ "enum": [true, false, "on", "off"], "default": value == "on" })
    } else if words.iter().all(|word| takes(word)) {
        json!({ "enum": words, "default": value })
    } else if takes("[]") {
        json!({ "type": ["array", "string"] })
    } else {
        json!({ "allOf": [{ "$ref": "#/definitions/Millis" }], "default": value })
    };
    let unit = if unit.is_empty() { String::new() } else { format!(" ({unit})") };
    let about = about.trim().trim_end_matches('.');
    schema["description"] = json!(format!("{about}. It takes {range}{unit}. Default: {value}."));
    schema
}

//! The protocol against its published schema and its page in the manual.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use crate::pipe::Pipe;
use crate::{Desk, messages};

const PUBLISHED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../schema/protocol.schema.json");
const MANUAL: &str = include_str!("../../../../docs/protocol.md");

static SCHEMA: LazyLock<Value> = LazyLock::new(|| Desk::new().json("schema protocol").remove(0));

/// Two characters have one name, and a fact is named as an id's field is.
const TWINS: &str = r#"
format = 1
facts = { name_id = 2 }
[characters.a]
name = "Sam"
skills = { digging = 0.5 }
[characters.b]
name = "Sam"
[groups.g]
name = "The crew"
members = ["a", "b"]
[actions.dig]
skill = "digging"
means = "encourage"
stages = { intend = "1s", commit = "1s" }
[signals.heat]
[urges.thirst]
"#;

/// A pipe on which every call and every reply is checked against the schema.
struct Checked {
    pipe: Pipe,
    validators: BTreeMap<String, Validator>,
}

impl Checked {
    fn start(line: &str) -> Self {
        Self { pipe: Pipe::start(&Desk::new(), line), validators: BTreeMap::new() }
    }

    fn validate(&mut self, definition: &str, value: &Value) {
        let validator = self.validators.entry(definition.into()).or_insert_with(|| {
            let part = json!({"$ref": format!("#/$defs/{definition}"), "$defs": SCHEMA["$defs"]});
            jsonschema::validator_for(&part).unwrap()
        });
        assert!(validator.is_valid(value), "not a valid {definition}: {value:#}");
    }

    fn check_reply(&mut self, call: &Value, reply: &Value) {
        self.validate("Reply", reply);
        let Some(result) = reply.get("result") else { return };
        self.validate("Call", call);
        self.validate(&format!("Results/properties/{}", call["type"].as_str().unwrap()), result);
        if let Some(query) = call["query"]["type"].as_str() {
            self.validate(&format!("Answers/properties/{query}"), result);
        }
    }

    fn result(&mut self, call: Value) -> Value {
        let reply = self.pipe.send(call.to_string());
        self.check_reply(&call, &reply);
        reply.get("result").unwrap_or_else(|| panic!("{call}: {reply}")).clone()
    }

    fn ask(&mut self, query: Value) -> Value {
        self.result(json!({"type": "query", "query": query}))
    }

    fn submit(&mut self, command: Value) {
        self.result(json!({"type": "submit", "command": command}));
    }

    fn list(&mut self, call: &str) -> Vec<Value> {
        serde_json::from_value(self.result(json!({"type": call}))).unwrap()
    }

    /// Asks every query that the schema has, with the arguments that it requires. Gives the names
    /// of those that were answered with something.
    fn ask_everything(&mut self, arguments: &Value) -> Vec<String> {
        let kinds = ["WorldQuery", "GameQuery"].map(|name| &SCHEMA["$defs"][name]["oneOf"]);
        let mut answered = Vec::new();
        for kind in kinds.iter().flat_map(|kinds| kinds.as_array().unwrap()) {
            let mut query = json!({});
            for field in kind["required"].as_array().unwrap() {
                query[field.as_str().unwrap()] = arguments[field.as_str().unwrap()].clone();
            }
            query["type"] = kind["properties"]["type"]["const"].clone();
            let call = json!({"type": "query", "query": query});
            let reply = self.pipe.send(call.to_string());
            self.check_reply(&call, &reply);
            if !reply["result"].is_null() {
                answered.push(query["type"].as_str().unwrap().into());
            }
        }
        answered
    }
}

#[test]
fn the_published_schema_is_current() {
    crate::assert_current(PUBLISHED, &Desk::new().text("schema protocol"));
    crate::assert_current(messages::PAGE, &messages::page(&SCHEMA));
    assert!(jsonschema::meta::is_valid(&SCHEMA));
}

#[test]
fn the_schema_refuses_what_the_dispatcher_refuses() {
    let validator = jsonschema::validator_for(&SCHEMA).unwrap();
    let mut pipe = Pipe::start(&Desk::new(), "pipe duel");
    for call in [
        json!({"type": "hash", "of": "all"}),
        json!({"type": "advance"}),
        json!({"type": "open", "scenario": {"bundled": "duel"}, "seed": 1.5}),
        json!({"type": "open", "scenario": {"bundled": "duel"}, "sede": 1}),
        json!({"type": "query", "query": {"type": "feeling"}}),
        json!({"type": "query", "query": {"type": "groups", "who": "all"}}),
        json!({"type": "query", "query": {"type": "timems"}}),
        json!({"type": "submit", "command": {"type": "act", "who": "a", "action": "b", "x": 1}}),
    ] {
        assert!(!validator.is_valid(&call), "{call}");
        assert_eq!(pipe.send(call.to_string())["error"]["kind"], "bad_call", "{call}");
    }
}

#[test]
fn every_bundled_story_fits_the_schema() {
    let mut pipe = Checked::start("pipe duel");
    for name in pipe.result(json!({"type": "about"}))["bundled"].as_array().unwrap() {
        pipe.result(json!({"type": "open", "scenario": {"bundled": name}, "reasons": true}));
        pipe.result(json!({"type": "input", "input": {"type": "simulate", "on": true}}));
        let ms = if name == "village" { 600_000 } else { 40_000 };
        pipe.result(json!({"type": "advance", "ms": ms}));
        assert!(!pipe.list("events").is_empty() && !pipe.list("reasons").is_empty(), "{name}");
        pipe.result(json!({"type": "summary"}));
    }
}

#[test]
fn answers_fit_the_schema_and_asking_changes_nothing() {
    let mut pipe = Checked::start("pipe");
    let group = pipe.ask(json!({"type": "groups"}))[0].clone();
    let members = pipe.ask(json!({"type": "members", "group": group}));
    while pipe.ask(json!({"type": "proposal", "group": group})).is_null() {
        pipe.result(json!({"type": "advance", "ms": 200}));
    }
    let step = pipe.ask(json!({"type": "steps", "group": group}))[0].clone();
    let before = pipe.result(json!({"type": "hash"}));
    let arguments = |a: &Value, b: &Value, group: &Value, action: &Value| {
        json!({
            "who": a, "viewer": a, "from": a, "other": b, "towards": b, "to": b, "group": group,
            "action": action, "subject": step["subject"], "gem": step["gem"]["name"],
            "gauge": {"who": a, "name": "attraction", "towards": b}, "emotion": "fear",
            "period": "2d", "skill": "digging", "urge": "thirst", "signal": "heat", "fact": "name_id",
        })
    };
    let mut answered =
        pipe.ask_everything(&arguments(&members[0], &members[1], &group, &step["action"]));
    assert_eq!(pipe.result(json!({"type": "hash"})), before);

    pipe.result(json!({"type": "open", "scenario": {"toml": TWINS}}));
    pipe.submit(json!({"type": "act", "manner": "start", "who": "a", "action": "dig", "to": "b"}));
    answered.extend(pipe.ask_everything(&arguments(
        &"a".into(),
        &"b".into(),
        &"g".into(),
        &"dig".into(),
    )));
    for name in ["board", "step", "proposal", "doing", "expression", "explain", "urge", "describe"]
    {
        assert!(answered.iter().any(|other| other == name), "{name} is not among {answered:?}");
    }
}

#[test]
fn things_go_by_key_though_names_clash_and_after_they_are_gone() {
    let mut pipe = Checked::start("pipe duel");
    pipe.result(json!({"type": "open", "scenario": {"toml": TWINS}}));
    let summary = pipe.result(json!({"type": "summary"}));
    let (group, first) = (&summary["groups"][0], &summary["groups"][0]["members"][0]);
    assert_eq!([&group["key"], &first["key"], &first["name"]], ["g", "a", "Sam"]);
    assert!(first["bonds"]["b"].is_object());
    assert_eq!(pipe.ask(json!({"type": "scenario"}))["facts"], json!({"name_id": 2.0}));

    let odd = r#"{"character_id":0,"generation":1}"#;
    pipe.submit(json!({"type": "add_character", "key": odd, "character": {}}));
    pipe.submit(json!({"type": "remove_character", "who": "b"}));
    pipe.submit(json!({"type": "remove_group", "group": "g"}));
    let events = pipe.list("events");
    let has = |kind, who| events.iter().any(|event| event["type"] == kind && event["who"] == who);
    assert!(has("added", odd) && has("removed", "b"));
    assert!(events.iter().any(|event| event["type"] == "left" && event["group"] == "g"));
}

#[test]
fn a_line_is_its_written_words_with_its_arguments_filled_in() {
    let mut pipe = Checked::start("pipe");
    let lines = pipe.ask(json!({"type": "lines"}));
    pipe.result(json!({"type": "advance", "ms": 120_000}));
    let said: Vec<_> = pipe.list("events").into_iter().filter(|e| e["type"] == "said").collect();
    assert!(said.iter().any(|said| said["arguments"]["step"].is_string()));
    for said in said {
        let mut words = lines[said["line"].as_str().unwrap()].as_str().unwrap().to_owned();
        for (slot, value) in said["arguments"].as_object().unwrap() {
            words = words.replace(&format!("{{{slot}}}"), value.as_str().unwrap());
        }
        assert_eq!(said["text"], words);
    }
}

#[test]
fn budgets_a_save_and_the_scenario_as_data_leave_the_story_as_it_was() {
    let mut pipe = Checked::start("pipe BARN");
    let data = pipe.ask(json!({"type": "scenario"}));
    pipe.result(json!({"type": "advance", "ms": 30_000}));
    let expected = pipe.result(json!({"type": "hash"}));

    pipe.result(json!({"type": "open", "scenario": {"data": data}}));
    let (mut ms, mut stops) = (30_000, 0);
    while pipe.result(json!({"type": "advance", "ms": ms, "budget": 10}))["stop"] == "budget" {
        let save = pipe.result(json!({"type": "save"}));
        pipe.result(json!({"type": "load", "save": save}));
        (ms, stops) = (0, stops + 1);
    }
    assert!(stops > 1);
    assert_eq!(pipe.result(json!({"type": "hash"})), expected);
}

#[test]
fn layers_and_tables_come_with_the_call_and_their_mistakes_have_a_place() {
    let mut pipe = Checked::start("pipe duel");
    let scenario = json!({
        "toml": TWINS, "layers": ["mods/bad.toml", "mods/shy.toml"], "skip_bad_layers": true,
        "files": {
            "mods/bad.toml": "format = 1\ncharacters.a.personality.opennes = 10",
            "mods/shy.toml": "format = 1\ncharacters.a.personality.extraversion = 10",
        },
    });
    let opened = pipe.result(json!({"type": "open", "scenario": scenario}));
    let is_told =
        |found: &Value| found["file"] == "mods/bad.toml" && found["severity"] == "warning";
    assert!(opened["diagnostics"].as_array().unwrap().iter().any(is_told), "{opened}");
    assert_eq!(pipe.ask(json!({"type": "personality", "who": "a"}))["extraversion"], 10.0);

    let cast =
        json!({"text": "name,O,C,E,A,N\nAna,1,2,3,4,500\nRui,50,50,50,50,50", "file": "t.csv"});
    let call = json!({"type": "check", "scenario": {"bundled": "perfect-circle"}, "cast": cast});
    let found = pipe.result(call)["diagnostics"][0].clone();
    assert_eq!(json!([found["file"], found["line"], found["column"]]), json!(["t.csv", 2, 6]));
}

#[test]
fn a_reload_keeps_the_state_and_says_what_it_dropped() {
    let mut pipe = Checked::start("pipe duel");
    pipe.result(json!({"type": "open", "scenario": {"toml": TWINS}}));
    let gauge = json!({"who": "a", "name": "attraction", "towards": "b"});
    pipe.submit(json!({"type": "adjust", "gauge": gauge, "change": {"set": 33}}));
    pipe.list("events");
    let edited = json!({"toml": TWINS.replace("[urges.thirst]", "")});
    let reloaded = pipe.result(json!({"type": "reload", "scenario": edited}));
    assert_eq!(reloaded["dropped"], json!([{"what": "urge", "key": "thirst"}]));
    assert_eq!(pipe.ask(json!({"type": "value", "gauge": gauge})), 33.0);
}

/// `…` in the pattern stands for any text.
fn fits(text: &str, pattern: &str) -> bool {
    let Some((start, more)) = pattern.split_once('…') else { return text == pattern };
    let Some(rest) = text.strip_prefix(start) else { return false };
    (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|rest| fits(rest, more))
}

#[test]
fn the_manuals_examples_run_as_shown() {
    let mut pipe = Checked::start("pipe");
    let lines: Vec<_> = MANUAL.lines().collect();
    let exchanges: Vec<_> =
        lines.windows(2).filter_map(|pair| Some((pair[0].strip_prefix("→ ")?, pair[1]))).collect();
    assert!(exchanges.len() > 10);
    for (call, shown) in exchanges {
        let reply = pipe.pipe.text(call);
        assert!(fits(&format!("← {reply}"), shown), "→ {call}\n← {reply}\n{shown}");
        let call = serde_json::from_str(call).unwrap_or_default();
        pipe.check_reply(&call, &serde_json::from_str(&reply).unwrap());
    }
}

#[test]
fn the_manual_and_the_table_of_results_have_every_call() {
    for call in SCHEMA["$defs"]["Call"]["oneOf"].as_array().unwrap() {
        let name = call["properties"]["type"]["const"].as_str().unwrap();
        assert!(MANUAL.contains(&format!("| `{name}` |")), "{name}");
        assert!(SCHEMA["$defs"]["Results"]["properties"].get(name).is_some(), "{name}");
    }
}

//! One session records, and another inspects what it streams.

use camarade_wire::protocol::Session;
use serde_json::{Value, json};

use crate::*;

fn reply(session: &mut Session<World>, call: Value) -> Value {
    serde_json::from_str(&session.reply(call.to_string().as_bytes())).unwrap()
}

#[track_caller]
fn call(session: &mut Session<World>, call: Value) -> Value {
    let reply = reply(session, call);
    reply.get("result").unwrap_or_else(|| panic!("{reply}")).clone()
}

fn opened() -> Session<World> {
    let mut game = Session::default();
    call(&mut game, json!({"type": "open", "scenario": {"toml": CAMP}, "reasons": true}));
    call(&mut game, json!({"type": "submit", "command": {"type": "set_task", "group": "camp"}}));
    game
}

fn share_food(game: &mut Session<World>) {
    let act = json!({"type": "act", "who": "you", "action": "share_food", "to": "ann"});
    call(game, json!({"type": "submit", "command": act}));
    call(game, json!({"type": "advance", "ms": 1500}));
}

#[test]
fn an_inspector_follows_a_game_seeks_back_and_asks_why() {
    let (mut game, mut inspector) = (opened(), Session::default());
    let bond = json!({"type": "query", "query": {"type": "bond", "who": "ann", "towards": "you"}});
    call(&mut game, json!({"type": "record", "on": true}));
    let begun = call(&mut inspector, json!({"type": "open_recording", "text": "", "more": true}));
    assert_eq!(begun["has_begun"], false);
    let mut bonds = Vec::new();
    for more in [true, true, false] {
        share_food(&mut game);
        bonds.push(call(&mut game, bond.clone()));
        if !more {
            call(&mut game, json!({"type": "record", "on": false}));
        }
        let text = call(&mut game, json!({"type": "take_recording"}));
        let read =
            call(&mut inspector, json!({"type": "extend_recording", "text": text, "more": more}));
        assert_eq!(read["is_finished"], !more);
    }
    assert_eq!(call(&mut inspector, json!({"type": "seek", "time_ms": 1499}))["time_ms"], 1499);
    assert_eq!(call(&mut inspector, bond), bonds[0]);
    let why = json!({"type": "why", "question": {"of": "Ann", "towards": "you"}});
    assert_eq!(call(&mut inspector, why)["value"], bonds[2]["attraction"]);
    assert_eq!(
        call(&mut inspector, json!({"type": "recorded_events"})),
        call(&mut game, json!({"type": "events"}))
    );
    let count = |list: Value| list.as_array().unwrap().len();
    let recorded = count(call(&mut inspector, json!({"type": "recorded_reasons"})));
    assert_eq!(recorded, count(call(&mut game, json!({"type": "reasons"}))));
    assert_eq!(
        call(&mut inspector, json!({"type": "replay"}))["hash"],
        call(&mut game, json!({"type": "hash"}))
    );
}

#[test]
fn a_running_game_asks_its_journal() {
    let (mut game, why) =
        (opened(), json!({"type": "why", "question": {"of": "ann", "towards": "you"}}));
    assert_eq!(reply(&mut game, why.clone())["error"]["kind"], "nothing_open");
    call(&mut game, json!({"type": "journal", "capacity": 500}));
    share_food(&mut game);
    assert_eq!(call(&mut game, why)["changes"][0]["text"], "You share food → Ann");
}

#[test]
fn a_refused_recording_leaves_open_what_was_open() {
    let mut game = opened();
    let hash = call(&mut game, json!({"type": "hash"}));
    assert_eq!(
        reply(&mut game, json!({"type": "open_recording", "text": CAMP}))["error"]["kind"],
        "bad_recording"
    );
    assert_eq!(call(&mut game, json!({"type": "hash"})), hash);
}

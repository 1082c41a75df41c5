//! Which files a session reads.

use std::sync::LazyLock;

use camarade::World;
use camarade_author::scenario::Memory;
use camarade_wire::ErrorKind;
use camarade_wire::protocol::Session;
use serde_json::{Value, json};

static FILES: LazyLock<Memory> = LazyLock::new(|| {
    Memory::default()
        .with("game/camp.toml", "format = 1\nbuilds_on = [\"cast.toml\"]")
        .with("game/cast.toml", "format = 1\n[characters.mara]")
        .with("mods/reaching.toml", "format = 1\nbuilds_on = [\"../game/cast.toml\"]")
});

fn read(session: &mut Session<World>, scenario: Value) -> Result<Value, camarade_wire::Error> {
    let call = json!({ "type": "read", "scenario": scenario }).to_string();
    session.call(call.as_bytes()).map(|result| result.parse().unwrap())
}

#[test]
fn what_is_read_from_files_opens_where_there_are_none() {
    let read = read(&mut Session::reading(&*FILES), json!({ "path": "game/camp.toml" })).unwrap();
    assert_eq!(read["files"], json!(["game/camp.toml", "game/cast.toml"]));

    let mut bare = Session::<World>::default();
    let open = json!({ "type": "open", "scenario": { "data": read["data"] } });
    bare.call(open.to_string().as_bytes()).unwrap();
    assert!(bare.id("mara").is_ok());
}

#[test]
fn a_session_reads_no_path_unless_it_was_given_files() {
    let refusal = read(&mut Session::default(), json!({ "path": "Cargo.toml" })).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unsupported);
}

#[test]
fn a_file_reaches_into_another_folder_only_if_that_is_allowed() {
    let (session, path) = (&mut Session::reading(&*FILES), "mods/reaching.toml");
    assert!(read(session, json!({ "path": path })).is_err());
    assert!(read(session, json!({ "path": path, "allow": ["game"] })).is_ok());
}

#[test]
fn a_text_has_neighbours_only_if_it_says_where_it_is() {
    let session = &mut Session::reading(&*FILES);
    let toml = "format = 1\nbuilds_on = [\"game/cast.toml\"]";
    assert!(read(session, json!({ "toml": toml })).is_err());
    assert!(read(session, json!({ "toml": toml, "file": "unsaved.toml" })).is_ok());
}

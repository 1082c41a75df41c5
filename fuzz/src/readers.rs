//! Each reader, and then a little use of whatever it let through.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::Duration;

use camarade::{Scenario, World};
use camarade_author::cast::Cast;
use camarade_author::history::{Format, History};
use camarade_author::scenario::{read, read_bytes};
use camarade_author::strings::StringTable;
use camarade_games::coach::Playbook;
use camarade_games::{Playthrough, Setup, Told};
use camarade_wire::record::Recording;
use camarade_wire::why::Question;
use serde_json::json;
use xxhash_rust::xxh64::xxh64;

/// A larger cast is slow, and finds nothing more.
const MOST_CHARACTERS: u64 = 40;
const TIMERS: u64 = 300;

/// An error's words are part of what is tested.
fn accepted<T>(result: Result<T, impl ToString>) -> Option<T> {
    let worded = result.map_err(|error| error.to_string());
    // Native code catches that panic, and WebAssembly cannot.
    assert!(!worded.as_ref().is_err_and(|why| why.contains("compiler failed on this Yarn")));
    worded.ok()
}

fn bundled(name: &str) -> Setup {
    Setup::bundled(name).expect("it is bundled")
}

fn play_a_little(play: &mut Playthrough) {
    play.advance_within(Duration::from_secs(60), TIMERS);
    for told in play.events() {
        if let Told::World(camarade::Event { kind: camarade::EventKind::Said(said), .. }) = told {
            black_box(play.text(&said));
        }
    }
}

fn start(scenario: Scenario) -> Option<Playthrough> {
    let crowds: u64 = scenario.crowds.values().map(|crowd| u64::from(crowd.count)).sum();
    accepted((crowds <= MOST_CHARACTERS).then(|| Setup::from_scenario(scenario).start(1))?)
}

pub fn scenario(bytes: &[u8]) {
    let Some(mut play) = accepted(read_bytes("fuzz.toml", bytes)).and_then(start) else { return };
    play_a_little(&mut play);
    let loaded = Playthrough::load(&play.save().expect("it saves")).expect("its save loads");
    assert_eq!(loaded.hash(), play.hash());
}

pub fn yarn(bytes: &[u8]) {
    static SCENE: LazyLock<Scenario> = LazyLock::new(|| {
        read("inn.toml", include_str!("../seeds/inn.toml")).expect("the scene is sound")
    });
    let mut scenario = SCENE.clone();
    for conversation in scenario.conversations.values_mut() {
        conversation.source = Some(String::from_utf8_lossy(bytes).into());
    }
    if let Some(mut play) = start(scenario) {
        play_a_little(&mut play);
    }
}

pub fn cast(bytes: &[u8]) {
    accepted(Cast::read("fuzz.csv", bytes, None));
}

pub fn history(bytes: &[u8]) {
    accepted(History::read("fuzz.csv", bytes, &Format::default()));
}

pub fn strings(bytes: &[u8]) {
    accepted(StringTable::read("fuzz.csv", bytes));
}

pub fn strategies(bytes: &[u8]) {
    accepted(Playbook::bundled().edited("fuzz.toml", &String::from_utf8_lossy(bytes)));
}

pub fn diary(bytes: &[u8]) {
    static COACH: LazyLock<Playthrough> =
        LazyLock::new(|| bundled("coach").start(1).expect("the coach starts"));
    let mut play = COACH.clone();
    let mut send = |does| {
        let input = serde_json::from_value(json!({"type": "coach", "does": does}));
        accepted(play.input(input.expect("it is an input")))
    };
    if send(json!({"type": "open", "diary": String::from_utf8_lossy(bytes)})).is_some() {
        send(json!({"type": "check_in", "date": "2031-05-09", "answers": {"performance": 0.5}}));
        play_a_little(&mut play);
        black_box(play.coach());
    }
}

pub fn log(bytes: &[u8]) {
    static GAME: LazyLock<Setup> = LazyLock::new(|| bundled("smile-game"));
    accepted(camarade_games::smile_game::learn(GAME.scenario(), &String::from_utf8_lossy(bytes)));
}

/// The length and checksum are put right, or nothing would get past the header. What loads is not
/// played: see "Files that are refused" in docs/saves.md.
pub fn save(bytes: &[u8]) {
    accepted(World::load(bytes));
    if let Some((header, body)) = bytes.split_at_checked(32) {
        let (length, checksum) = (body.len() as u64, xxh64(body, xxh64(&header[8..16], 0)));
        let sealed = [&header[..16], &length.to_le_bytes(), &checksum.to_le_bytes(), body].concat();
        accepted(Playthrough::load(&sealed));
    }
}

pub fn recording(bytes: &[u8]) {
    crate::study::recording(bytes);
    let Some(mut recording) = accepted(Recording::<Playthrough>::read(bytes)) else { return };
    black_box((recording.events(..).count(), recording.reasons(..).count()));
    if recording.end_ms().saturating_sub(recording.start_ms()) < 600_000 {
        accepted(recording.replay());
        accepted(recording.why(&Question::of("bo").towards("you")));
        accepted(recording.why(&Question::of("bo").at(recording.end_ms() / 2)));
    }
}

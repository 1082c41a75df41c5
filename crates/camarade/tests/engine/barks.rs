//! Priority, once-only lines and one speaker at a time.

use camarade::{Command, ErrorKind, EventKind, Millis, Period, World};

use crate::scene::{Play, Scene, TRIO};

const LINES: &str = r#"
[lines]
chat = { on = "idle", text = "Nice day, {other}.", lasts = "2s" }
alarm = { on = "danger", text = "Run!", priority = 5, lasts = "1s" }
"#;

fn scene(lines: &str) -> Scene {
    let mut scene = Scene::still(TRIO).toml(lines).set("speech.turns", true);
    scene.0.cues = vec!["idle".into(), "danger".into()];
    scene
}

/// Who said which line, and when.
fn spoken(play: &Play) -> Vec<String> {
    let world = &play.world;
    let said = play.events.iter().filter_map(|event| match event.kind {
        EventKind::Said(said) => Some(format!(
            "{} {} {}",
            event.time_ms,
            world.name(said.who),
            world.line_key(said.line)
        )),
        EventKind::CutOff { who, .. } => {
            Some(format!("{} {} cut off", event.time_ms, world.name(who)))
        }
        _ => None,
    });
    said.collect()
}

fn all_chat(scene: &Scene) -> Play {
    let mut play = scene.play();
    TRIO.into_iter().for_each(|who| _ = play.submit(Command::cue(who, "idle")));
    play
}

#[test]
fn they_speak_in_turn_until_the_moment_has_passed() {
    let mut play = all_chat(&scene(LINES).set("speech.patience", "3s"));
    assert_eq!(spoken(play.wait(10_000)), ["0 ann chat", "2000 bo chat"]);
}

#[test]
fn those_out_of_earshot_do_not_wait() {
    let mut play = scene(LINES).stranger("zed").play();
    play.submit(Command::place("ann", Some("mill"))).submit(Command::place("bo", Some("well")));
    for who in ["ann", "bo", "zed"] {
        play.submit(Command::cue(who, "idle"));
    }
    assert_eq!(spoken(&play), ["0 ann chat", "0 bo chat", "0 zed chat"]);
}

#[test]
fn a_more_important_line_cuts_in_and_those_waiting_follow_it() {
    let mut play = scene(LINES).play();
    play.submit(Command::cue("ann", "idle")).submit(Command::cue("bo", "idle")).wait(500);
    play.submit(Command::cue("cy", "danger")).wait(5_000);
    assert_eq!(spoken(&play), ["0 ann chat", "500 ann cut off", "500 cy alarm", "1500 bo chat"]);
}

#[test]
fn the_highest_priority_is_chosen_until_its_lines_are_used_up() {
    let first = "first = { on = 'idle', priority = 1, once = true, texts = { a = 'A', b = 'B' } }";
    let mut play = scene(&[LINES, first].concat()).play();
    for _ in 0..3 {
        play.submit(Command::cue("ann", "idle")).wait(3_000);
    }
    play.submit(Command::cue("bo", "idle"));
    let said = spoken(&play);
    let count = |line| said.iter().filter(|one| one.ends_with(line)).count();
    assert_eq!((count("ann first.a"), count("ann first.b")), (1, 1));
    assert_eq!(said[2], "6000 ann chat");
    assert!(said[3].contains("bo first"), "once is for each speaker: {said:?}");
}

#[test]
fn a_shared_line_is_said_once_even_by_those_already_waiting_to_say_it() {
    let scene = scene("lines.news = { on = 'idle', text = 'Land!', once = true, shared = true }");
    let mut play = scene.play();
    play.submit(Command::speak("ann", Millis(1_000)));
    play.submit(Command::cue("bo", "idle")).submit(Command::cue("cy", "idle")).wait(9_000);
    assert_eq!(spoken(play.submit(Command::cue("ann", "idle"))), ["1000 bo news"]);
}

#[test]
fn a_used_line_stays_used_under_a_new_key() {
    let mut play = scene("lines.old = { on = 'idle', once = true, texts = { a = 'A' } }").play();
    play.submit(Command::cue("ann", "idle")).wait(3_000);
    let edited =
        scene("lines.new = { on = 'idle', once = true, was = 'old', texts = { a = 'A!' } }");
    play.world.reload(&edited.0).unwrap();
    play.events.clear();
    play.submit(Command::cue("ann", "idle")).submit(Command::cue("bo", "idle"));
    assert_eq!(spoken(&play), ["3000 bo new.a"]);
}

#[test]
fn the_game_says_when_a_line_has_ended_and_nothing_waits_for_ever() {
    let scene = scene(LINES).set("speech.ends_on_command", true).set("speech.patience", "5m");
    let mut play = all_chat(&scene.set("speech.longest", "30s"));
    assert_eq!(play.refusal(Command::line_ended("bo")), ErrorKind::NotNow);
    play.wait(7_000).submit(Command::line_ended("ann")).wait(60_000);
    assert_eq!(spoken(&play), ["0 ann chat", "7000 bo chat", "37000 cy chat"]);
}

#[test]
fn waiting_lines_outlast_a_save_and_a_removal_but_not_a_skip() {
    let play = all_chat(&scene(LINES));
    let mut loaded = Play::of(World::load(&play.world.save().unwrap()).unwrap());
    assert_eq!(spoken(loaded.wait(9_000)), ["2000 bo chat", "4000 cy chat"]);

    let mut bereft = play.clone();
    bereft.submit(Command::remove_character("bo")).submit(Command::remove_character("ann"));
    assert_eq!(spoken(bereft.wait(9_000)), ["0 ann chat", "0 cy chat"]);

    let mut later = play.clone();
    assert_eq!(spoken(later.submit(Command::skip(Period::days(1))).wait(9_000)), ["0 ann chat"]);
}

#[test]
fn a_line_comes_with_its_arguments_and_fills_a_translation() {
    let mut play = scene(LINES).play();
    play.submit(Command::cue_with("ann", "idle", "bo"));
    let Some(EventKind::Said(said)) = play.events.last().map(|event| event.kind) else { panic!() };
    assert_eq!(play.world.arguments(&said), [("other", "bo")]);
    assert_eq!(play.world.fill("{other}, beau temps !", &said, |_| None), "bo, beau temps !");
    assert_eq!(said.duration_ms, 2_000);
}

#[test]
fn a_script_asserts_without_changing_the_story() {
    let deed = "[[script]]\nat = '1s'\nwho = 'bo'\ndid = 'encourage'\nto = 'ann'\n";
    let asserts = "[[script]]\nat = '2s'\nwho = 'ann'\nto = 'bo'\n\
        asserts = ['attraction(other) > 0', 'attraction(cy) > 0', 'attraction(someone) > 0']";
    let mut play = scene(&[deed, asserts].concat()).play();
    let checked = play.wait(3_000).events.iter().filter_map(|event| match event.kind {
        EventKind::Asserted { holds, value, .. } => Some((holds, value)),
        _ => None,
    });
    let checked: Vec<_> = checked.collect();
    let liking = scene(deed).play().wait(3_000).attraction("ann", "bo");
    assert_eq!(checked, [(true, Some(liking)), (false, Some(0.0)), (true, None)]);
}

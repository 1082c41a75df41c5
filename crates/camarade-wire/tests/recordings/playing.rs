//! Recording, replaying and seeking.

use camarade::Random;
use camarade_wire::record::DivergenceKind;

use crate::*;

#[test]
fn a_recording_is_the_same_at_any_frame_rate() {
    let text = meddled().1;
    for frame in [Duration::from_secs(1) / 144, Duration::from_millis(250)] {
        assert!(Game::new(frame).meddle().stop() == text, "it differs at {frame:?}");
    }
}

#[test]
fn recording_changes_neither_the_story_nor_what_the_game_hears() {
    let mut plain = World::new(&scenario(CAMP), 3).unwrap();
    let mut recorded = Recorder::new(plain.clone()).unwrap();
    let mut time = Duration::from_secs(30);
    loop {
        let stop = plain.advance(time);
        assert_eq!(recorded.advance(std::mem::take(&mut time)), stop);
        assert_eq!((recorded.events(), recorded.hash()), (plain.events(), plain.hash()));
        if stop == Stop::Done {
            break;
        }
    }
    assert_eq!(recorded.reasons(), []);
}

#[test]
fn a_replay_reaches_the_same_hash() {
    let (game, text) = meddled();
    let replay = read(&text).replay().unwrap();
    assert_eq!((replay.divergence, replay.hash), (None, format!("{:016x}", game.world.hash())));
    let count = |kind: &str| text.lines().filter(|line| line[2..].starts_with(kind)).count() as u64;
    let recorded = (count("input"), count("event"), count("checkpoint") + 2);
    assert_eq!((replay.inputs, replay.events, replay.hashes), recorded);
    assert!(text.contains("\"type\":\"outcome\""), "the game should have answered a request");
}

#[test]
fn a_refused_command_is_not_recorded() {
    let mut game = Game::new(Duration::from_secs(1));
    game.world.take();
    assert!(game.world.submit(Command::did("nobody", "dig")).is_err());
    assert_eq!(game.world.take(), "");
}

#[test]
fn a_replay_names_the_first_thing_that_differs() {
    let text = meddled().1;
    let first = |text: String| read(&text).replay().unwrap().divergence.unwrap();
    let said = first(text.replace("Kind of you", "Mean of you"));
    assert_eq!(said.kind, DivergenceKind::Event);
    assert!((9_000..10_000).contains(&said.time_ms));
    assert_eq!(said.recorded.unwrap()["text"], "Mean of you, you.");
    assert_eq!(said.happened.unwrap()["text"], "Kind of you, you.");

    let checkpoint = "\"time_ms\":10000,\"played_ms\":10000,\"hash\":\"";
    let hash = first(text.replace(checkpoint, &format!("{checkpoint}0")));
    assert_eq!((hash.kind, hash.time_ms), (DivergenceKind::Hash, 10_000));

    let missing = text.lines().filter(|line| !line.contains("\"type\":\"died\""));
    let missing = first(missing.collect::<Vec<_>>().join("\n"));
    assert_eq!(missing.happened.unwrap()["type"], "died");
}

#[test]
fn inputs_go_by_key_and_so_play_on_an_edited_scenario() {
    let mut game = Game::new(Duration::from_secs(1));
    let (you, share) =
        (game.world.character("you").unwrap(), game.world.action("share_food").unwrap());
    let recording = read(&game.submit(Command::did(you, share).to("ann")).wait(3_000).stop());
    let on = |text: String| recording.replay_on(World::new(&scenario(&text), 3).unwrap()).unwrap();
    let renumbered = CAMP
        .replace("[actions]", "[actions]\nache = {}")
        .replace("[characters]", "[characters]\nabe = {}");
    assert_eq!(on(renumbered).divergence, None);

    let harsher = on(CAMP.replace("{ means = \"encourage\"", "{ means = \"discourage\""));
    assert!(harsher.divergence.unwrap().time_ms < 500 && harsher.refused.is_empty());
    let renamed = on(CAMP.replace("share_food", "share_bread"));
    assert_eq!(renamed.divergence.unwrap().kind, DivergenceKind::Input);
    assert_has(&renamed.refused[0].why, "no action \"share_food\"");
}

#[test]
fn seeking_in_any_order_finds_the_world_as_it_was() {
    let mut game = Game::new(Duration::from_secs(1));
    game.meddle();
    (0..300).for_each(|_| _ = game.wait(1_013));
    let (mut recording, mut random) = (read(&game.stop()), Random::new(1));
    let shuffled: Vec<_> =
        (0..60).map(|_| game.seen[random.below(game.seen.len() as u32) as usize]).collect();
    for (time_ms, hash) in game.seen[..20].iter().chain(&shuffled) {
        let world = recording.seek(*time_ms).unwrap();
        assert_eq!((world.time_ms(), world.hash()), (*time_ms, *hash));
    }
    assert!(recording.seek(DAYS / 2).unwrap().time_ms() < 60_000, "a skip is all or nothing");
    assert_eq!(recording.seek(u64::MAX).unwrap().hash(), game.world.hash());
}

#[test]
fn events_and_reasons_are_found_by_time() {
    let recording = read(&meddled().1);
    let times: Vec<_> = recording.reasons(9_001..=9_600).map(|reason| reason.time_ms).collect();
    assert!(times.is_sorted() && times[0] == 9_001 && times[times.len() - 1] <= 9_600);
    assert!(recording.events(9_001..9_002).any(|event| event.get().contains("share_food")));
    let count = |from, to| recording.events(from..to).count();
    assert_eq!(count(0, 9_001) + count(9_001, u64::MAX), recording.events(..).count());
}

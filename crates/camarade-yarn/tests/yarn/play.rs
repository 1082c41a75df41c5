use camarade::Command;
use camarade_yarn::Ending;

use super::*;

const SUPPER: &str = "title: Start
---
Bo: Soup?
-> Please
    <<did you thank bo>>
    Bo: Here.
-> A secret <<if false>>
-> No
Bo: Well then.
===
title: Hello
---
Bo: Hello? ({silences()})
<<if silences() == 2>>
    <<stop>>
<<endif>>
===
title: Manners
---
Bo: Manners!
===
";

#[test]
fn both_sides_open_a_conversation_at_its_first_line() {
    assert_eq!(Game::begun(SUPPER, "").heard(), ["Soup?"]);
    assert_eq!(Game::new(SUPPER, "at = '0'").heard(), ["Soup?"]);
    let mut later = Game::new(SUPPER, "at = '2s'");
    assert!(later.pass(1_999).heard().is_empty() && later.talk.openings(&later.world).is_empty());
    assert_eq!(later.pass(1).heard(), ["Soup?"]);
}

#[test]
fn a_choice_moves_the_bond_and_the_talk_goes_on() {
    let mut game = Game::begun(SUPPER, "");
    assert_eq!(game.pass(60_000).options(), ["Please", "No"]);
    assert_eq!(game.say("Please").pass(60_000).heard(), ["Soup?", "Here.", "Well then."]);
    assert!(game.liking() > 0.0);
    assert_eq!(game.talk.openings(&game.world), ["talk"]);
}

#[test]
fn input_that_does_not_apply_changes_nothing() {
    let mut game = Game::begun(SUPPER, "");
    let before = (game.pass(5_000).world.hash(), game.talk.state().clone());
    let Game { world, talk, .. } = &mut game;
    let refusal = talk.choose(world, "line:gone").unwrap_err().to_string();
    assert!(refusal.contains("\"line:gone\" is not on offer"), "{refusal}");
    assert!(talk.next(world).is_err() && talk.interrupt(world).is_err());
    assert!(talk.begin(world, "talk").is_err());
    assert!(talk.begin(world, "takl").unwrap_err().to_string().contains("did you mean \"talk\""));
    assert_eq!((world.hash(), talk.state().clone()), before);
}

#[test]
fn silence_gets_a_reaction_and_then_the_choice_comes_back() {
    let mut game = Game::begun(SUPPER, "silence = '5s'\non_silence = 'Hello'");
    assert_eq!(game.pass(9_000).heard(), ["Soup?", "Hello? (1)"]);
    assert_eq!(game.options(), ["Please", "No"]);
    assert_eq!(game.pass(60_000).heard(), ["Soup?", "Hello? (1)", "Hello? (2)"]);
    assert_eq!(game.talk.current(), None);
}

#[test]
fn silence_takes_its_own_hidden_option() {
    let mut game = Game::begun(&node("-> Yes\n-> ... #silence:2s\n    Bo: Shy?"), "");
    assert_eq!(game.pass(1_999).options(), ["Yes"]);
    assert_eq!(game.pass(1).heard(), ["Shy?"]);
}

#[test]
fn options_that_all_fail_are_passed_over() {
    let body = "-> A <<if false>>\n    -> B\n-> C <<if false>>\n    Inside\nAfter";
    assert_eq!(says(body), ["After"]);
}

#[test]
fn it_plays_alike_at_any_frame_rate() {
    let fields =
        "at = '1s'\nagain = '1s'\nsilence = '4s'\non_silence = 'Hello'\nsimulated.silence = 1";
    let mut start = Game::new(SUPPER, fields);
    start.talk.simulate(&mut start.world, true);
    let story = |step| {
        let mut game = start.clone();
        (0..120_000 / step).for_each(|_| _ = game.pass(step));
        (game.world.hash(), game.log)
    };
    let whole = story(120_000);
    assert!(whole.1.iter().any(|(_, event)| matches!(event, Event::KeptSilent { .. })));
    assert!(whole.1.iter().any(|(_, event)| matches!(event, Event::Chose { .. })));
    assert!([16, 1_000].into_iter().all(|step| story(step) == whole));
}

#[test]
fn the_game_can_say_when_a_line_has_ended() {
    let mut game = Game::begun(SUPPER, "hold_lines = true");
    assert!(game.pass(30_000).talk.is_speaking());
    game.talk.next(&mut game.world).unwrap();
    // The line's own alarm still comes, and must not count.
    assert_eq!(game.pass(60_000).options(), ["Please", "No"]);
}

#[test]
fn cutting_in_and_walking_away_get_reactions() {
    let mut game = Game::begun(SUPPER, "on_interrupt = 'Manners'\non_leave = 'Hello'");
    game.talk.interrupt(&mut game.world).unwrap();
    assert_eq!(game.pass(9_000).options(), ["Please", "No"]);
    game.talk.leave(&mut game.world).unwrap();
    assert_eq!(game.pass(9_000).heard(), ["Soup?", "Manners!", "Hello? (0)"]);
    assert!(matches!(game.log.last(), Some((_, Event::Ended { ending: Ending::Left, .. }))));
}

#[test]
fn a_conversation_knows_how_long_the_player_was_away_and_stops_coming_once_finished() {
    let yarn = node(
        "{times_held()} {seconds_away()}\n<<if times_held() == 1>>\n<<finish \"The end\">>\n<<endif>>",
    );
    let mut game = Game::new(&yarn, "at = '0'\nagain = '30s'");
    assert_eq!(game.pass(600_000).heard(), ["0 0", "1 30"]);
    assert_eq!(game.talk.outcome(), Some("The end"));
}

#[test]
fn one_that_comes_due_during_another_waits_its_turn() {
    let mut game = Game::begun(SUPPER, "[conversations.scold]\nstart = 'Manners'\nat = '1s'");
    let heard = game.pass(9_000).say("No").pass(9_000).heard();
    assert_eq!(heard, ["Soup?", "Well then.", "Manners!"]);
}

#[test]
fn anyone_can_take_the_roles() {
    let mut game = Game::new(
        &node("Self: I am {name(\"self\")}.\nNarrator: So he is.\nCat: Mew."),
        "voices = ['Cat']",
    );
    let cy = game.world.character("cy").ok();
    game.talk.begin_between(&mut game.world, "talk", cy, None).unwrap();
    let lines = Vec::from_iter(game.pass(9_000).log.iter().filter_map(|(_, event)| match event {
        Event::Said(line) | Event::Narrated(line) => {
            Some((line.who, line.voice.as_deref(), &*line.text))
        }
        _ => None,
    }));
    assert_eq!(
        lines,
        [(cy, None, "I am Old Cy."), (None, None, "So he is."), (None, Some("Cat"), "Mew.")]
    );
}

#[test]
fn a_conversation_ends_when_one_of_the_two_is_gone() {
    let mut game = Game::begun(SUPPER, "");
    game.world.submit(Command::remove_character("bo")).unwrap();
    assert_eq!(game.pass(9_000).talk.current(), None);
    assert!(game.talk.openings(&game.world).is_empty());
}

use camarade::EventKind;
use camarade_yarn::{Kind, Value};

use super::*;

#[test]
fn yarn_reads_what_it_has_done_to_the_world() {
    let heard = says(
        r#"<<add Bo attraction 25 player>>
        <<put self trust 7 "Old Cy">>
        <<put bo thirst 60>>
        <<tag bo drunk>>
        <<tag bo owes you>>
        <<fact rain 0.1>>
        <<feel bo fear 0.75>>
        {liking("Bo")} {bond_band("bo", "you", "attraction")} {bond_gauge("bo", "cy", "trust")} {band("bo", "thirst")} {has_tag("bo", "drunk")} {has_bond_tag("bo", "you", "owes")} {fact("rain") == 0.1} {feeling("self")} {emotion("bo", "fear")} {mood("bo") < 0} {name("cy")}
        <<untag bo drunk>>
        <<modify bo grudge you>>
        <<skip 1d>>
        {has_tag("bo", "drunk")} {attraction("bo", "you")} {feeling("bo")}"#,
    );
    assert_eq!(
        heard,
        ["25 warm 7 parched true true true fear 0.75 true Old Cy", "false 15 neutral"]
    );
}

#[test]
fn a_deed_is_felt_and_remembered_by_the_next_line() {
    let heard = says(
        r#"<<did you thank bo 2>>
        <<deed cy spilt_beer bo -0.8>>
        {liking("bo") > 0} {knowing("bo") > 0} {remembers("bo", "thank")} {remembers_by("bo", "spilt_beer", "you")} {remembers_by("bo", "spilt_beer", "cy")}
        <<forget bo thank>>
        {remembers("bo", "thank")}"#,
    );
    assert_eq!(heard, ["true true 1 0 1", "0"]);
}

#[test]
fn yarn_starts_actions_and_cues_barks() {
    let mut game = Game::begun(&node("<<do bo bow>>\n<<cue cy toast you>>\nBo: There."), "");
    assert!(game.world.doing(game.world.character("bo").unwrap()).unwrap().is_some());
    let events = game.pass(5_000).world.events();
    let bark = events.iter().find_map(|event| match event.kind {
        EventKind::Said(said) => Some(game.world.text(&said)),
        _ => None,
    });
    assert_eq!(bark.unwrap(), "Cheers, you!");
}

#[test]
fn variables_branches_and_sums_work_as_in_any_yarn() {
    let heard = says(
        r#"<<declare $n = 2>>
        <<declare $s = "a \"b\"" as string>>
        <<set $n *= 3>>
        <<if $n < 6>>
            Less
        <<elseif $n is 6 and not false>>
            {$n / 4} {-$n % 4} {$s + string(1)} {round_places(2 / 3, 2)} {number("2") + inc(1.5)}
        <<else>>
            More
        <<endif>>
        \#1 \{x\} at 12:30 // not said"#,
    );
    assert_eq!(heard, ["1.5 -2 a \"b\"1 0.67 4", "#1 {x} at 12:30"]);
}

#[test]
fn a_node_counts_as_visited_once_it_is_left() {
    let yarn = node(
        "{visited_count(\"Start\")}\n<<if visited_count(\"St\" + \"art\") < 2>>\n<<jump Start>>\n<<endif>>",
    );
    assert_eq!(Game::begun(&yarn, "").pass(60_000).heard(), ["0", "1", "2"]);
}

#[test]
fn luck_comes_from_the_seed() {
    let scenario = scenario(&node("{dice(1000)} {random()} {random_range(5, 900)}"), "");
    let roll = |seed| {
        let mut game = Game::with(&scenario, &Vocabulary::default(), seed);
        game.talk.begin(&mut game.world, "talk").unwrap();
        game.heard()
    };
    assert_eq!(roll(1), roll(1));
    assert_ne!(roll(1), roll(2));
}

#[test]
fn a_deck_gives_every_card_before_any_again_and_none_twice_running() {
    let cards = says("{deal(\"jokes\", 3)}\n<<jump Start>>");
    for hand in cards.chunks_exact(3) {
        assert!(["1", "2", "3"].iter().all(|card| hand.iter().any(|own| own == card)), "{hand:?}");
    }
    assert!(cards.len() > 100 && cards.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn an_endless_loop_is_cut_off_by_name() {
    let mut game = Game::begun(&node("<<jump Start>>"), "");
    let heard = game.heard();
    assert!(
        heard[0].starts_with("inn.yarn:3: the node \"Start\" is in a loop: 20000"),
        "{heard:?}"
    );
    assert_eq!(game.talk.current(), None);
}

#[test]
fn a_bad_value_ends_the_conversation_and_a_refused_command_does_not() {
    assert!(says("{1 / 0}\nNever")[0].starts_with("inn.yarn:3: a sum has no answer"));
    assert_eq!(says("{number(\"x\" + \"y\")}\nNever"), ["inn.yarn:3: \"xy\" is not a number"]);
    assert!(says("<<set $s to $s + \"ab\"+ $s>>\n<<jump Start>>")[0].contains("grown past"));
    let heard = says("<<feel bo fear {2 + 2}>>\nStill here");
    assert!(heard[0].starts_with("inn.yarn:3: <<feel>> was skipped") && heard[1] == "Still here");
}

#[test]
fn markup_is_resolved_and_what_is_filled_in_stays_text() {
    let yarn = node(
        r#"<<declare $name = "">>
        Bo: [b]Hello[/b], [wave/] {$name}. \[sic\]
        Bo: {3} [plural value={3} one="pie" other="pies" /], the [ordinal value={2} two="%nd" other="%th" /] [select value={"f"} f="hers" m="his" /]"#,
    );
    let mut game = Game::new(&yarn, "");
    game.talk.set_variable("$name", "[i]{1}").unwrap();
    assert!(game.talk.set_variable("$name", 3.0).is_err());
    game.talk.begin(&mut game.world, "talk").unwrap();
    assert_eq!(game.pass(60_000).heard(), ["Hello, [i]{1}. [sic]", "3 pies, the 2nd hers"]);
}

#[test]
fn a_translation_changes_the_words_and_not_the_story() {
    let yarn =
        node("Bo: {5} [plural value={5} one=\"cat\" other=\"cats\" /] #line:cats #purr\n-> Yes");
    let (mut english, mut polish) = (Game::new(&yarn, ""), Game::new(&yarn, ""));
    let script = polish.talk.script().clone();
    let [line, option] = script.lines()[..] else { panic!() };
    assert_eq!(
        (&*line.id, line.speaker.as_deref(), &line.tags[..]),
        ("line:cats", Some("Bo"), &["purr".into()][..])
    );
    assert!(line.text.starts_with("{0} [plural") && option.is_option);

    let cats = "{0} [plural value={0} one=\"kot\" few=\"koty\" many=\"kotów\" /]";
    assert!(polish.talk.translate("pl", [("line:cats", "{2}")]).is_err());
    assert!(polish.talk.translate("not a language", [("line:cats", cats)]).is_err());
    let texts = [("line:cats", cats), (&option.id, "Tak"), ("toast", "Zdrowie!")];
    assert_eq!(polish.talk.translate("pl", texts).unwrap(), ["toast"]);
    for game in [&mut english, &mut polish] {
        game.talk.begin(&mut game.world, "talk").unwrap();
        game.pass(9_000);
    }
    assert_eq!((polish.heard(), polish.options()), (vec!["5 kotów".into()], vec!["Tak".into()]));
    assert_eq!(polish.talk.line().unwrap().arguments["0"], "5");
    assert_eq!(polish.talk.state(), english.talk.state());
}

#[test]
fn a_game_adds_its_own_functions_and_commands() {
    let vocabulary = Vocabulary::default()
        .function("twice", &[Kind::Text], Kind::Text, |_, words| format!("{0}{0}", words[0]).into())
        .command("give", &[Kind::Text, Kind::Number]);
    let yarn = node("<<give {twice(\"a b\")} 3>>\n<<fade 1.5 out true>>");
    let mut game = Game::with(&scenario(&yarn, "commands = ['fade']"), &vocabulary, 1);
    game.talk.begin(&mut game.world, "talk").unwrap();
    let commands = Vec::from_iter(game.talk.events().into_iter().filter_map(|event| match event {
        Event::Command { name, arguments, .. } => Some((name, arguments)),
        _ => None,
    }));
    let give = vec![Value::from("a ba b"), 3.0.into()];
    let fade = vec![Value::from(1.5), "out".into(), true.into()];
    assert_eq!(commands, [("give".into(), give), ("fade".into(), fade)]);
    let refusal = Script::compile(&scenario(&node("<<give a lot>>"), ""), &vocabulary).unwrap_err();
    assert!(refusal.to_string().starts_with("\"lot\" is not a number"), "{refusal}");
}

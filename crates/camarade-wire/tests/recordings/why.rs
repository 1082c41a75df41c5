//! Explanations add up, and say who did what.

use camarade::Emotion;
use camarade::scenario::GroupDef;
use camarade_wire::why::{Answer, AnswerKind, Journal, Question};

use crate::*;

/// With nothing left over for want of a reason.
#[track_caller]
fn assert_adds_up(answer: &Answer) {
    let changes: f64 = answer.changes.iter().map(|change| change.delta).sum();
    let sums: f64 = answer.sums.iter().map(|sum| sum.delta).sum();
    assert!((answer.start + changes - answer.value).abs() < 1e-7, "{answer:#?}");
    assert!(
        (sums - changes).abs() < 1e-7
            && answer.changes.iter().all(|change| change.rule != "setting"),
        "{answer:#?}"
    );
}

fn every_gauge(world: &World) -> Vec<(Question, Gauge)> {
    let mut all = Vec::new();
    for who in world.characters() {
        let question = |about| Question::of(world.key(who)).about(about);
        all.extend(
            ["mood", "stress", "neuroticism"].map(|about| (question(about), Gauge::of(who, about))),
        );
        for other in world.characters().filter(|other| *other != who) {
            let of_bond = |about| {
                (question(about).towards(world.name(other)), Gauge::between(who, other, about))
            };
            all.extend(["attraction", "influence", "familiarity", "spouse"].map(of_bond));
        }
    }
    all.iter_mut()
        .filter(|(question, _)| question.of == "bo")
        .for_each(|(question, _)| question.of = "Bo".into());
    all
}

#[test]
fn every_gauge_adds_up_to_its_value_at_any_time() {
    let mut recording = read(&meddled().1);
    for time_ms in [0, 12_000, 19_000, DAYS + 27_000, u64::MAX] {
        let world = recording.seek(time_ms).unwrap().clone();
        for (question, gauge) in every_gauge(&world) {
            let answer = recording.why(&question.at(time_ms)).unwrap();
            assert_eq!(answer.value, world.value(&gauge).unwrap());
            assert_adds_up(&answer);
        }
    }
}

#[test]
fn a_bond_starts_as_authored_and_names_each_cause() {
    let answer = read(&meddled().1).why(&Question::of("ANN").towards("bo")).unwrap();
    assert_eq!((answer.start, answer.towards.as_deref()), (40.0, Some("bob")));
    let texts = answer.sums.iter().map(|sum| &*sum.text).collect::<Vec<_>>().join("\n");
    for phrase in [
        "Bo shouts → Ann",
        "\"gift\" is put on",
        "\"gift\" ends",
        "\"broke a promise\"",
        "Easing",
        "no further",
        "reloaded",
        "Bo kills",
    ] {
        assert_has(&texts, phrase);
    }
}

#[test]
fn a_recording_begun_under_way_adds_up_from_there() {
    let (mut game, _) = meddled();
    game.submit(Command::did("bob", "shout").to("ann")).wait(2_500);
    let start = (*game.world).clone();
    game.world = Recorder::new(World::load(&start.save().unwrap()).unwrap()).unwrap();
    let mut recording = read(&game.submit(Command::did("you", "share_food").to("ann")).stop());
    for (question, gauge) in every_gauge(&start) {
        let answer = recording.why(&question).unwrap();
        assert_eq!(answer.start, start.value(&gauge).unwrap());
        assert_adds_up(&answer);
    }
    assert_has(&recording.why(&Question::of("ann").at(5)).unwrap_err().to_string(), "begins at");
}

#[test]
fn the_dead_can_be_asked_about_and_a_newcomer_inherits_nothing() {
    let (mut recording, question) = (read(&meddled().1), Question::of("ann").towards("cy"));
    let has_theft =
        |answer: &Answer| answer.sums.iter().any(|sum| sum.text.contains("stole bread"));
    let (first, second) = (
        recording.why(&question.clone().at(DAYS + 28_500)).unwrap(),
        recording.why(&question).unwrap(),
    );
    assert_has(&first.notes[0], "Cy left the world");
    assert!(has_theft(&first) && !has_theft(&second) && second.start == 0.0 && second.value != 0.0);
    [first, second].iter().for_each(assert_adds_up);
}

#[test]
fn an_emotion_has_its_cause_and_what_has_faded() {
    let mut game = Game::new(Duration::from_secs(1));
    let mut recording =
        read(&game.submit(Command::feel("cy", Emotion::Fear, 0.9, "a_wolf")).stop());
    let answer = recording.why(&Question::of("cy")).unwrap();
    let fear = game.world.emotion(game.world.character("cy").unwrap(), Emotion::Fear).unwrap();
    assert_eq!((&*answer.about, answer.value, answer.changes[0].delta), ("fear", fear, 0.9));
    assert_has(&answer.changes[0].text, "a wolf");
    assert_adds_up(&answer);
    assert_eq!(
        recording.why(&Question::of("cy").about("disgust")).unwrap().kind,
        AnswerKind::Nothing
    );
}

#[test]
fn each_vote_is_explained_as_it_was_cast() {
    let mut recording = read(&meddled().1);
    let events = recording
        .events(..)
        .map(|event| serde_json::from_str::<serde_json::Value>(event.get()).unwrap());
    let votes: Vec<_> =
        events.filter(|event| event["type"] == "voted" && event["who"] == "ann").collect();
    assert!(!votes.is_empty());
    for vote in votes {
        let answer = recording
            .why(&Question::of("ann").about("vote").at(vote["time_ms"].as_u64().unwrap()))
            .unwrap();
        assert_has(
            &answer.text,
            if vote["ballot"] == "disagree" { "votes against" } else { "votes for" },
        );
        assert_adds_up(&answer);
    }
}

#[test]
fn a_choice_shows_the_options_that_lost_and_the_rule_that_nearly_applied() {
    let mut game = Game::new(Duration::from_secs(1));
    game.world.submit(Command::set_task("camp", None)).unwrap();
    let mut recording = read(&game.submit(Command::did("bo", "shout").to("ann")).stop());
    let answer = recording.why(&Question::of("ann").about("choice")).unwrap();
    let options: Vec<_> = answer
        .options
        .iter()
        .map(|one| (&*one.text, one.score, &*one.fate, one.parts.len()))
        .collect();
    assert_eq!(options, [("Hide", 1.5, "taken", 2), ("Sulk", 1.0, "outscored", 1)]);
    assert_eq!(
        answer.missed[0].text,
        "Rule \"rage\" (to shout → Bo) needs neuroticism > 90, and it is 70"
    );
    assert_adds_up(&answer);
}

#[test]
fn a_proposal_shows_the_other_steps_of_her_plan() {
    let mut recording = read(&Game::new(Duration::from_secs(1)).wait(60_000).stop());
    let fates = recording
        .reasons(..)
        .filter(|reason| reason.about == "fate" && reason.basis == "outscored");
    let lost = fates.last().expect("someone should have had two steps in mind");
    let answer = recording.why(&Question::of(lost.who).about("choice").at(lost.time_ms)).unwrap();
    assert_has(&answer.text, "proposes to");
    assert!(answer.options.len() > 1 && answer.options.is_sorted_by(|a, b| a.score >= b.score));
    assert_adds_up(&answer);
}

#[test]
fn a_name_in_several_groups_needs_one() {
    let mut game = Game::new(Duration::from_secs(1));
    for key in ["other/ann", "other/di"] {
        game.submit(Command::add_character(
            key,
            CharacterDef::default().named(key[6..].to_uppercase()),
        ));
    }
    let mut recording = read(
        &game.submit(Command::add_group("other", GroupDef::of(["other/ann", "other/di"]))).stop(),
    );
    let mut ask = |question: Question| {
        recording.why(&question).map(|answer| answer.who).unwrap_or_else(|error| error.to_string())
    };
    assert_has(&ask(Question::of("aNN")), "\"other/ann\" in the group \"other\"");
    assert_eq!(ask(Question::of("aNN").towards("di")), "other/ann");
    let mut grouped = Question::of("aNN");
    grouped.group = Some("Camp".into());
    assert_eq!(ask(grouped), "ann");
    assert_has(&ask(Question::of("bo").towards("yuo")), "no character \"yuo\"");
    assert_has(&ask(Question::of("bo").about("stres")), "did you mean \"stress\"?");
    assert_has(&ask(Question::of("bo").about("influence")), "towards whom");
}

#[test]
fn a_journal_folds_what_it_has_no_room_for_into_its_start() {
    let mut world = World::new(&scenario(CAMP), 3).unwrap();
    let mut journal = Journal::new(&mut world, 150);
    for _ in 0..40 {
        world.submit(Command::did("you", "share_food").to("ann")).unwrap();
        while world.advance(Duration::from_millis(700)) != Stop::Done {}
        journal.follow(&mut world);
    }
    for (question, gauge) in every_gauge(&world) {
        let answer = journal.why(&world, &question).unwrap();
        assert_eq!(answer.value, world.value(&gauge).unwrap());
        assert_adds_up(&answer);
    }
    let answer = journal.why(&world, &Question::of("ann").towards("you")).unwrap();
    assert!(
        answer.start > 10.0 && answer.since_ms > 0 && (1..40).contains(&answer.changes.len()),
        "{answer:#?}"
    );
}

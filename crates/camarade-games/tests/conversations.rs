//! Conversations in a playthrough, by way of Maximus.

use camarade_games::Setup;

#[cfg(not(feature = "yarn"))]
#[test]
fn without_the_feature_a_conversation_is_refused_by_name() {
    let text = "format = 1\nconversations.haggle.source = 'title: Start'";
    let scenario = camarade_author::scenario::read("stall.toml", text).unwrap();
    let refusal = Setup::from_scenario(scenario).start(1).unwrap_err().to_string();
    assert!(refusal.contains("\"haggle\"") && refusal.contains("`yarn`"), "{refusal}");
}

#[cfg(feature = "yarn")]
mod maximus {
    use std::time::Duration;

    use camarade::{Command, Gauge, Stop, World};
    use camarade_games::{GameEventKind, Input, Playthrough, Told};
    use camarade_yarn::{Conversations, Event, Script, Vocabulary};

    use super::*;

    const THROUGH: &str = "Maximus lets you through.";
    const HOUR: Duration = Duration::from_secs(3_600);

    /// How it ends on each seed, and after how many visits, for a player who keeps to these manners.
    fn outcomes(manners: &[&str]) -> Vec<(String, usize)> {
        let mut scenario = Setup::bundled("maximus").unwrap().scenario().clone();
        let tastes = &mut scenario.conversations.get_mut("gate").unwrap().simulated;
        for (manner, weight) in tastes {
            let rank = manners.iter().position(|own| own == manner);
            *weight = rank.map_or(0.0, |rank| [1_000.0, 10.0][rank]);
        }
        let script = Script::compile(&scenario, &Vocabulary::default()).unwrap();
        assert_eq!(script.warnings(), []);
        let play = |seed| {
            let (mut world, mut time) = (World::new(&scenario, seed).unwrap(), HOUR);
            let mut talk = Conversations::new(&script, &mut world);
            talk.simulate(&mut world, true);
            while let Stop::Request(request) = world.advance(std::mem::take(&mut time)) {
                talk.answer(&mut world, &request);
            }
            let events = talk.events();
            assert!(!events.iter().any(|event| matches!(event, Event::Fault { .. })), "{events:?}");
            let visits = events.iter().filter(|event| matches!(event, Event::Began { .. })).count();
            (talk.outcome().expect("every week ends").to_owned(), visits)
        };
        (1..=100).map(play).collect()
    }

    fn heard(play: &mut Playthrough) -> Vec<Event> {
        let own = |told| match told {
            Told::Game(event) => match event.kind {
                GameEventKind::Conversation(event) => Some(event),
                _ => None,
            },
            _ => None,
        };
        play.events().into_iter().filter_map(own).collect()
    }

    /// Waits for the next choice, and takes its first option with one of these tags, the first best.
    fn answer(play: &mut Playthrough, tags: &[&str]) {
        while !play.conversations().is_choosing() && !play.is_over() {
            play.advance(Duration::from_millis(500));
        }
        let options = play.conversations().options();
        let tagged = |tag: &&str| options.iter().find(|one| one.tags.iter().any(|own| own == tag));
        if let Some(option) = tags.iter().find_map(tagged) {
            play.input(Input::choose(&option.id)).unwrap();
            play.advance(Duration::from_secs(1));
        }
    }

    fn liking(play: &Playthrough) -> f64 {
        play.world().value(&Gauge::attraction("maximus", "you")).unwrap()
    }

    #[test]
    fn a_courteous_player_gets_through_in_a_few_visits_and_never_on_the_first() {
        for (outcome, visits) in outcomes(&["courteous"]) {
            assert!(outcome == THROUGH && (3..=6).contains(&visits), "{outcome} {visits}");
        }
    }

    #[test]
    fn a_rude_player_is_barred_and_a_silent_one_never_gets_through() {
        assert!(outcomes(&["rude"]).iter().all(|(outcome, _)| outcome.contains("barred")));
        assert!(outcomes(&["silence"]).iter().all(|(outcome, _)| outcome != THROUGH));
    }

    #[test]
    fn flattery_wears_thin_and_then_offends() {
        let mut play = Setup::bundled("maximus").unwrap().start(1).unwrap();
        let mut gains = Vec::new();
        while gains.len() < 3 {
            heard(&mut play);
            let before = liking(&play);
            answer(&mut play, &["flattery", "courteous"]);
            let is_greeting = |event: &Event| matches!(event, Event::Chose { option, tags, .. } if tags == &["flattery"] && !option.contains("Poem"));
            gains.extend(heard(&mut play).iter().any(is_greeting).then(|| liking(&play) - before));
        }
        assert!(gains[0] > 2.0 * gains[1] && gains[1] > 0.0 && gains[2] < 0.0, "{gains:?}");
    }

    #[test]
    fn it_is_his_bond_that_opens_the_gate() {
        let visits_with = |attraction, familiarity| {
            let mut play = Setup::bundled("maximus").unwrap().start(1).unwrap();
            for (gauge, value) in [("attraction", attraction), ("familiarity", familiarity)] {
                let gauge = Gauge::between("maximus", "you", gauge);
                play.submit(Command::set(gauge.clone(), value)).unwrap();
                play.submit(Command::lock(gauge)).unwrap();
            }
            while !play.is_over() {
                answer(&mut play, &["courteous"]);
            }
            let visits = heard(&mut play)
                .iter()
                .filter(|event| matches!(event, Event::Began { .. }))
                .count();
            (play.conversations().outcome() == Some(THROUGH)).then_some(visits)
        };
        assert_eq!(
            [visits_with(80.0, 0.9), visits_with(80.0, 0.1), visits_with(20.0, 0.9)],
            [Some(1), None, None]
        );
    }

    #[test]
    fn a_save_in_mid_conversation_goes_on_exactly() {
        let mut whole = Setup::bundled("maximus").unwrap().start(3).unwrap();
        whole.input(Input::simulate(true)).unwrap();
        let mut parts = whole.clone();
        for ms in [12_345, 48_000] {
            parts.advance(Duration::from_millis(ms));
            assert!(parts.conversations().current().is_some());
            parts = Playthrough::load(&parts.save().unwrap()).unwrap();
        }
        [&mut whole, &mut parts].into_iter().for_each(|play| play.advance(HOUR));
        assert!(whole.is_over());
        assert_eq!((parts.events(), parts.hash()), (whole.events(), whole.hash()));
    }

    #[test]
    fn a_reload_with_bad_yarn_changes_nothing_and_one_without_its_node_says_so() {
        let mut play = Setup::bundled("maximus").unwrap().start(1).unwrap();
        play.advance(Duration::from_secs(6));
        play.events();
        let (hash, scenario) = (play.hash(), play.world().scenario().clone());
        let edited = |from: &str, to: &str| {
            let mut scenario = scenario.clone();
            let source = &mut scenario.conversations.get_mut("gate").unwrap().source;
            *source = source.as_ref().map(|yarn| yarn.replace(from, to));
            scenario
        };
        let refusal = play.reload(&edited("liking(", "likng(")).unwrap_err().to_string();
        assert!(refusal.contains("maximus.yarn:") && play.hash() == hash, "{refusal}");
        let dropped = play.reload(&edited("FirstMeeting", "Halt")).unwrap();
        assert_eq!((dropped[0].what, &*dropped[0].key), ("node", "FirstMeeting"));
        answer(&mut play, &["courteous"]);
        assert!(liking(&play) > 0.0);
    }
}

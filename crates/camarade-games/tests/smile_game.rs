//! The Smile Game, played through its inputs.

#[path = "../examples/smile_learning/trial.rs"]
mod trial;

use std::collections::BTreeSet;
use std::time::Duration;

use camarade::{Event, EventKind};
use camarade_games::smile_game::{
    Closeness, Intent, Phase, Player, Reaction, Sight, SmileEvent, SmileInput, SmileView, learn,
};
use camarade_games::{Error, GameEvent, GameEventKind, Input, Playthrough, Setup, Smile, Told};
use trial::{Tally, bundled, taught};

/// A visit, with all that has been told of it.
struct Booth {
    play: Playthrough,
    events: Vec<SmileEvent>,
    /// Each line's id and words.
    lines: Vec<(String, String)>,
}

impl Booth {
    fn open(opponent: &str, sight: Sight, seed: u64) -> Self {
        let play = Setup::from_scenario(bundled()).endless(true).start(seed).unwrap();
        let mut booth = Self { play, events: Vec::new(), lines: Vec::new() };
        booth.give(SmileInput::open_seeing(opponent, sight));
        booth
    }

    /// A newcomer who has just begun a round.
    fn playing(opponent: &str, sight: Sight, seed: u64) -> Self {
        let mut booth = Self::open(opponent, sight, seed);
        booth.give(SmileInput::name("Ana", None));
        if sight != Sight::Off {
            booth.answer(Phase::Consent, Intent::Yes);
        }
        booth.begin_round();
        booth
    }

    fn returning(opponent: &str, player: &Player) -> Self {
        let mut booth = Self::open(opponent, Sight::Face, 9);
        booth.give(SmileInput::recognise(Some(player.clone()), true));
        booth
    }

    fn begin_round(&mut self) {
        self.give(SmileInput::say(Intent::Play, "Let's play"));
        self.reach(Phase::Round);
        self.wait(2_000);
    }

    fn attempt(&mut self, input: SmileInput) -> Result<(), Error> {
        let result = self.play.input(Input::smile_game(input));
        self.wait(0);
        result
    }

    fn give(&mut self, input: SmileInput) {
        self.attempt(input).unwrap();
    }

    fn wait(&mut self, ms: u64) {
        self.play.advance(Duration::from_millis(ms));
        for told in self.play.events() {
            match told {
                Told::Game(GameEvent { kind: GameEventKind::SmileGame(event), .. }) => {
                    self.events.push(event);
                }
                Told::World(Event { kind: EventKind::Said(said), .. }) => {
                    let key = self.play.world().line_key(said.line).into();
                    self.lines.push((key, self.play.text(&said)));
                }
                _ => {}
            }
        }
    }

    fn until(&mut self, holds: impl Fn(&SmileView) -> bool) {
        for _ in 0..1_000 {
            if holds(&self.view()) {
                return;
            }
            self.wait(250);
        }
        panic!("it never came: {:?}", self.lines);
    }

    fn reach(&mut self, phase: Phase) {
        self.until(|view| view.phase == phase);
    }

    fn answer(&mut self, phase: Phase, intent: Intent) {
        self.reach(phase);
        self.give(SmileInput::say(intent, "…"));
    }

    fn view(&self) -> SmileView {
        self.play.smile_game().unwrap()
    }

    fn player(&self) -> Player {
        self.view().player.unwrap()
    }

    fn has_said(&self, id: &str) -> bool {
        self.lines.iter().any(|(key, _)| key.starts_with(id))
    }

    fn attack(&mut self, action: &str) -> (f64, Reaction) {
        self.give(SmileInput::attack(action));
        let taken = self.events.iter().rev().find_map(|event| match event {
            SmileEvent::AttackTaken { rise, reaction, .. } => Some((*rise, *reaction)),
            _ => None,
        });
        self.wait(3_000);
        taken.unwrap()
    }

    /// How many attacks of these styles, in turn, it takes to win; `None` if 40 do not.
    fn attacks_to_win(&mut self, styles: &[&str]) -> Option<usize> {
        let mut attacks = self.view().attacks;
        attacks.retain(|it| styles.contains(&it.style.as_deref().unwrap()));
        let is_last = |action: &String| {
            self.attack(action);
            self.view().phase != Phase::Round
        };
        attacks.iter().map(|it| &it.action).cycle().take(40).position(is_last).map(|at| at + 1)
    }
}

const SILLY: [&str; 2] = ["animals", "nonsense"];
const SOUR: [&str; 2] = ["cheek", "gloom"];

#[test]
fn a_newcomer_is_asked_her_name_chatted_to_invited_and_seen_off() {
    let mut booth = Booth::open("poppy", Sight::NoFace, 1);
    booth.wait(10_000);
    assert!(booth.view().phase == Phase::Looking && booth.has_said("poppy_look"));
    booth.give(SmileInput::see(Sight::Face));
    booth.give(SmileInput::recognise(None, true));
    booth.reach(Phase::Naming);
    booth.give(SmileInput::name("Ana", None));
    booth.answer(Phase::Consent, Intent::No);
    booth.answer(Phase::Question, Intent::Yes);
    // She lets an unanswered question go, and asks to play.
    booth.reach(Phase::Question);
    booth.answer(Phase::Invited, Intent::Yes);
    booth.reach(Phase::Round);
    booth.wait(2_000);
    booth.give(SmileInput::smile(Smile::Uncontrolled));
    booth.answer(Phase::Again, Intent::No);
    booth.reach(Phase::Closed);

    let player = booth.player();
    assert_eq!((player.allows_face, player.likes.len()), (Some(false), 1));
    assert_eq!((player.records["poppy"].wins, player.records["poppy"].losses), (0, 1));
    assert!(!booth.events.iter().any(|event| matches!(event, SmileEvent::FaceAllowed { .. })));
    assert!(booth.lines.last().unwrap().1.contains("Ana"));
}

#[test]
fn she_asks_when_unsure_and_takes_no_for_an_answer() {
    let ana = Booth::playing("spike", Sight::Face, 1).player();
    for (intent, is_ana) in [(Intent::Yes, true), (Intent::No, false)] {
        let mut booth = Booth::open("spike", Sight::Face, 2);
        booth.give(SmileInput::recognise(Some(ana.clone()), false));
        assert!(booth.view().player.is_none() && booth.lines[0].1.contains("Ana"));
        booth.answer(Phase::Confirming, intent);
        assert_eq!(booth.view().player.is_some(), is_ana);
        assert_eq!(booth.has_said("spike_ask_name"), !is_ana);
    }
    let mut booth = Booth::open("spike", Sight::Off, 1);
    booth.give(SmileInput::name("Ana", Some(ana.clone())));
    booth.answer(Phase::Confirming, Intent::No);
    assert!(booth.player().id != ana.id && booth.player().name == "Ana");
}

#[test]
fn each_remembers_her_own_score_and_bond_and_grows_closer() {
    let mut booth = Booth::playing("poppy", Sight::Face, 1);
    assert_eq!(booth.view().closeness, Closeness::Intro);
    booth.attacks_to_win(&SILLY).unwrap();
    let ana = booth.player();
    assert!(ana.records["poppy"].attraction > 10.0);

    let spike = Booth::returning("spike", &ana);
    assert!(spike.has_said("spike_greet_intro") && spike.player().records["spike"].wins == 0);
    assert_eq!(spike.player().records["poppy"], ana.records["poppy"]);

    let mut poppy = Booth::returning("poppy", &ana);
    assert!(poppy.has_said("poppy_greet_close") && poppy.lines[0].1.contains("Ana"));
    assert!(poppy.player().records["poppy"].attraction >= ana.records["poppy"].attraction);
    for _ in 0..3 {
        poppy.begin_round();
        poppy.attacks_to_win(&SILLY).unwrap();
        poppy.reach(Phase::Again);
    }
    assert_eq!(poppy.player().records["poppy"].wins, 4);
    assert!(Booth::returning("poppy", &poppy.player()).has_said("poppy_greet_very_close"));
}

#[test]
fn insults_are_remembered() {
    let mut booth = Booth::open("poppy", Sight::Off, 1);
    booth.give(SmileInput::name("Ana", None));
    (0..5).for_each(|_| booth.give(SmileInput::say(Intent::Insult, "You're dull")));
    assert!(Booth::returning("poppy", &booth.player()).has_said("poppy_greet_frosty"));
}

#[test]
fn both_can_be_beaten_but_by_different_things() {
    let needs = |who, styles: &[&str]| Booth::playing(who, Sight::Face, 1).attacks_to_win(styles);
    let (poppy, spike) = (needs("poppy", &SILLY).unwrap(), needs("spike", &SOUR).unwrap());
    assert!(3 < poppy && poppy < spike, "{poppy} and {spike}");
    assert!(needs("poppy", &SOUR).is_none_or(|slower| slower > 2 * poppy));
    assert_eq!(needs("spike", &SILLY), None);
}

#[test]
fn a_repeated_attack_raises_her_urge_less() {
    let [repeated, varied] = [["fish", "fish"], ["fish", "gurn"]].map(|actions| {
        let mut booth = Booth::playing("poppy", Sight::Face, 1);
        actions.map(|action| booth.attack(action))
    });
    assert_eq!((repeated[1].1, varied[1].1), (Reaction::SeenIt, Reaction::Tickled));
    assert!(0.0 < repeated[1].0 && repeated[1].0 < varied[1].0 / 2.0);

    let mut booth = Booth::playing("poppy", Sight::Face, 1);
    let [first, again] = ["Knock, knock!", "knock knock"].map(|words| {
        booth.wait(3_000);
        let before = booth.view().urge;
        booth.give(SmileInput::say(Intent::Joke, words));
        booth.view().urge - before
    });
    assert!(0.0 < again && again < first / 2.0);
}

#[test]
fn hammering_on_the_keys_wins_no_round() {
    let mut booth = Booth::playing("poppy", Sight::Face, 1);
    for letter in 'a'..='z' {
        booth.give(SmileInput::say(Intent::Other, letter));
        booth.wait(200);
    }
    assert!(booth.view().phase == Phase::Round && booth.view().urge < 0.5);
}

#[test]
fn a_yes_to_her_small_talk_is_not_taken_for_a_mumble() {
    let mut booth = Booth::open("poppy", Sight::Off, 1);
    booth.give(SmileInput::name("Ana", None));
    booth.answer(Phase::Chat, Intent::Yes);
    booth.reach(Phase::Question);
    assert!(booth.has_said("poppy_go_on") && !booth.has_said("poppy_pardon"));
}

#[test]
fn a_bad_picture_stops_the_round_and_never_counts_as_a_smile() {
    for sight in [Sight::Dark, Sight::NoFace, Sight::TwoFaces] {
        let mut booth = Booth::playing("poppy", Sight::Face, 1);
        booth.attack("fish");
        booth.give(SmileInput::see(sight));
        let (urge, told) = (booth.view().urge, booth.events.len());
        booth.wait(200_000);
        booth.give(SmileInput::smile(Smile::Uncontrolled));
        assert!(booth.attempt(SmileInput::attack("gurn")).is_err());
        let view = booth.view();
        assert_eq!((view.phase, view.paused_by), (Phase::Round, Some(sight)));
        assert!((view.urge - urge).abs() < 1e-6 && urge > 0.1);
        assert!(booth.events.len() <= told + 1);

        booth.give(SmileInput::see(Sight::Face));
        booth.until(|view| view.coming.is_some());
    }
}

#[test]
fn talking_is_not_smiling_and_she_reacts_before_the_words_come() {
    let mut booth = Booth::playing("spike", Sight::Face, 1);
    booth.give(SmileInput::voice(true));
    booth.wait(6_000);
    booth.give(SmileInput::smile(Smile::Uncontrolled));
    assert!(booth.view().phase == Phase::Round && booth.view().coming.is_none());
    booth.events.clear();
    booth.give(SmileInput::voice(false));
    assert!(matches!(&booth.events[0], SmileEvent::Behaved { bml, .. } if bml.contains("NOD")));
}

#[test]
fn with_no_camera_an_idle_player_loses_and_bracing_buys_time() {
    let lasts = |seed, braces: bool| {
        let mut booth = Booth::playing("poppy", Sight::Off, seed);
        while booth.view().phase == Phase::Round {
            if braces {
                booth.attempt(SmileInput::brace()).ok();
            }
            booth.wait(500);
        }
        assert_eq!(booth.player().records["poppy"].losses, 1);
        booth.play.world().time_ms()
    };
    assert!((1..4).all(|seed| lasts(seed, true) > lasts(seed, false)));
}

#[test]
fn forgetting_leaves_nothing_of_her_in_the_game() {
    let mut booth = Booth::open("poppy", Sight::Off, 1);
    booth.give(SmileInput::name("Wilhelmina", None));
    booth.answer(Phase::Question, Intent::Yes);
    let id = booth.player().id;
    booth.give(SmileInput::forget());
    booth.reach(Phase::Closed);
    let is_told =
        |it: &SmileEvent| matches!(it, SmileEvent::PlayerForgotten { player, .. } if *player == id);
    assert!(booth.events.iter().any(is_told));
    assert_eq!((booth.view().player, booth.view().relationship), (None, 0.0));
    let save = String::from_utf8_lossy(&booth.play.save().unwrap()).into_owned();
    assert!(!save.contains("Wilhelmina") && !save.contains(&id));
}

#[test]
fn a_refused_input_changes_nothing() {
    let mut booth = Booth::open("poppy", Sight::Off, 1);
    let mut odd = Booth::playing("poppy", Sight::Off, 1).player();
    odd.records.get_mut("poppy").unwrap().attraction = 1e9;
    let hash = booth.play.hash();
    for input in [
        SmileInput::open("maximus"),
        SmileInput::open("visitor"),
        SmileInput::name(" ", None),
        SmileInput::name("A".repeat(41), None),
        SmileInput::name("A\u{1b}[2J", None),
        SmileInput::recognise(Some(odd), true),
        SmileInput::say(Intent::Joke, "ha".repeat(2_000)),
        SmileInput::attack("fish"),
        SmileInput::attack("insult"),
        SmileInput::brace(),
        SmileInput::forget(),
    ] {
        assert!(booth.attempt(input.clone()).is_err(), "{input:?}");
        assert_eq!(booth.play.hash(), hash);
    }
}

#[test]
fn the_story_is_the_same_at_any_step_and_across_a_save() {
    let start = || Setup::from_scenario(bundled()).start(4).unwrap();
    let (mut whole, mut parts, mut told) = (start(), start(), Vec::new());
    whole.advance(Duration::from_secs(3_600));
    for step in 0.. {
        if parts.is_over() {
            break;
        }
        parts.advance(Duration::from_millis(777));
        if step % 40 == 0 {
            parts = Playthrough::load(&parts.save().unwrap()).unwrap();
        }
        told.extend(parts.events());
    }
    assert!(whole.is_over());
    assert_eq!((parts.hash(), told), (whole.hash(), whole.events()));
}

#[test]
fn there_are_sixteen_different_faces_and_the_two_share_no_line() {
    let booth = Booth::open("poppy", Sight::Off, 1);
    let faces = booth.view().attacks.into_iter().filter(|attack| !attack.units.is_empty());
    let faces: BTreeSet<_> = faces.map(|it| Vec::from_iter(it.units.into_keys())).collect();
    assert_eq!(faces.len(), 16);
    let texts: Vec<_> =
        booth.play.world().lines().filter(|(id, _)| !id.starts_with("visitor")).collect();
    let different: BTreeSet<_> = texts.iter().map(|(_, text)| text).collect();
    assert!(texts.len() > 150 && different.len() == texts.len());
}

#[test]
fn learned_rules_beat_random_attacks_on_players_who_are_not_in_the_log() {
    let (mut smiles, mut wins) = ([0.0; 2], [0.0; 2]);
    for seed in 1..=3 {
        let learned = taught(&Tally::of(&bundled(), seed, 20).attempts);
        for (at, scenario) in [bundled(), learned].iter().enumerate() {
            let tally = Tally::of(scenario, 100 + seed, 8);
            smiles[at] += tally.smiles();
            wins[at] += tally.wins();
        }
    }
    assert!(smiles[1] > 1.25 * smiles[0] && wins[1] > wins[0], "{smiles:?} {wins:?}");
}

#[test]
fn she_opens_with_what_has_worked_on_this_very_player() {
    let ana = Booth::playing("poppy", Sight::Face, 1).player();
    let row = |player: &str, action: &str, smile: &str| {
        let row =
            format!(r#"{{"player":"{player}","tags":[],"action":"{action}","smile":{smile}}}"#);
        vec![serde_json::from_str(&row).unwrap(); 10]
    };
    let log = [
        row(&ana.id, "zombie", "\"small\""),
        row(&ana.id, "wink", "null"),
        row("bo", "zombie", "null"),
        row("bo", "wink", "\"uncontrolled\""),
    ];
    let scenario = taught(&log.concat());
    for (id, expected) in [(ana.id.as_str(), "zombie"), ("bo", "wink")] {
        let play = Setup::from_scenario(scenario.clone()).start(1).unwrap();
        let (mut booth, mut player) = (Booth { play, events: vec![], lines: vec![] }, ana.clone());
        player.id = id.into();
        booth.give(SmileInput::open_seeing("spike", Sight::Face));
        booth.give(SmileInput::recognise(Some(player), true));
        booth.begin_round();
        booth.until(|view| view.coming.is_some());
        assert_eq!(booth.view().coming.unwrap(), expected);
    }
}

#[test]
fn a_bad_log_is_refused_with_its_line() {
    let good = r#"{"type":"attack_judged","player":"p1","tags":[],"action":"fish","smile":null}"#;
    let why = |log: String| learn(&bundled(), &log).unwrap_err().to_string();
    assert!(why(String::new()).contains("no `attack_judged`"));
    assert!(why(format!("{good}\n{}", &good[..40])).contains("line 2"));
    assert!(why(good.replace("p1", "p) or (")).contains("not an id"));
    let saved_on_windows = format!("\u{feff}{good}\r\n\r\n");
    assert_eq!(learn(&bundled(), &saved_on_windows), learn(&bundled(), good));
}

//! The rules of Adfectus. Its balance, over hundreds of matches, is in `examples/duels.rs`.

use std::time::Duration;

use camarade::{Command, Emotion, Stage};
use camarade_games::adfectus::{Blow, Button, Controller, DuelEvent, Pad, TICK_MS, Weapon};
use camarade_games::{GameEvent, GameEventKind, Input, Playthrough, Setup, Told};

/// Two people at the pads.
struct Bout(Playthrough);

impl Bout {
    fn with(edit: impl FnOnce(&mut camarade::Scenario)) -> Self {
        let mut setup = Setup::bundled("adfectus").unwrap();
        setup.scenario_mut().characters.values_mut().for_each(|def| def.player = Some(true));
        edit(setup.scenario_mut());
        Self(setup.start(1).unwrap())
    }

    /// They have walked up to each other.
    fn close(mut self) -> Self {
        self.hold("rua", Pad::towards(100, 0)).hold("gorm", Pad::towards(-100, 0)).wait(1_100);
        self.hold("rua", Pad::default()).hold("gorm", Pad::default()).wait(100);
        self
    }

    fn hold(&mut self, who: &str, pad: Pad) -> &mut Self {
        self.0.input(Input::pad(who, 0, pad)).unwrap();
        self
    }

    fn press(&mut self, who: &str, button: Button) -> &mut Self {
        self.hold(who, Pad::default().pressing(button))
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.0.advance(Duration::from_millis(ms));
        self
    }

    fn events(&mut self) -> Vec<DuelEvent> {
        let duel = |told| match told {
            Told::Game(GameEvent { kind: GameEventKind::Duel(event), .. }) => Some(event),
            _ => None,
        };
        self.0.events().into_iter().filter_map(duel).collect()
    }

    fn blows(&mut self) -> Vec<Blow> {
        let blow = |event| {
            if let DuelEvent::Attacked { result, .. } = event { Some(result) } else { None }
        };
        self.events().into_iter().filter_map(blow).collect()
    }

    fn stage(&self, who: &str) -> Option<Stage> {
        let world = self.0.world();
        world.doing(world.character(who).unwrap()).unwrap().map(|doing| doing.stage)
    }

    fn fill_meter(&mut self) -> &mut Self {
        self.0.submit(Command::set_satisfaction("rubrims", 1.0)).unwrap();
        self.wait(TICK_MS)
    }
}

fn bout() -> Bout {
    Bout::with(|_| {})
}

#[test]
fn a_blow_hits_within_reach_unless_a_timely_defence_stops_it() {
    assert_eq!(bout().press("rua", Button::Light).wait(900).blows(), [Blow::Missed]);
    assert_eq!(bout().close().press("rua", Button::Light).wait(900).blows(), [Blow::Hit]);
    for (guard, after, blow) in [
        (Button::Block, 600, Blow::Blocked),
        (Button::Dodge, 600, Blow::Dodged),
        (Button::Block, 100, Blow::Hit),
    ] {
        let mut bout = bout().close();
        assert_eq!(
            bout.press("rua", Button::Heavy).wait(after).press("gorm", guard).wait(900).blows(),
            [blow]
        );
    }
}

#[test]
fn a_feint_draws_a_block_whose_recovery_is_punished() {
    let mut bout = bout().close();
    bout.press("rua", Button::Heavy)
        .wait(600)
        .press("gorm", Button::Block)
        .press("rua", Button::Cancel)
        .wait(200);
    assert!(matches!(bout.events()[..], [DuelEvent::Feinted { .. }]));
    assert_eq!(
        bout.press("rua", Button::Light).wait(300).press("gorm", Button::Block).wait(300).blows(),
        [Blow::Hit]
    );
}

#[test]
fn a_guard_pleases_her_only_if_it_stops_a_blow() {
    for guard in [Button::Block, Button::Dodge] {
        let [stopped, fooled] = [Button::Heavy, Button::Cancel].map(|then| {
            let mut bout = bout().close();
            bout.press("rua", Button::Heavy).wait(600).press("rua", then);
            let world = bout.press("gorm", guard).wait(600).0.world();
            world.emotion(world.character("gorm").unwrap(), Emotion::Happiness).unwrap()
        });
        assert!(stopped > 0.2 && fooled == 0.0, "{guard:?}: {stopped} {fooled}");
    }
}

#[test]
fn a_heavy_blow_angers_rua_and_not_gorm() {
    let [rua, gorm] = [["gorm", "rua"], ["rua", "gorm"]].map(|[who, struck]| {
        let mut bout = bout().close();
        let world = bout.press(who, Button::Heavy).wait(1_250).0.world();
        world.emotion(world.character(struck).unwrap(), Emotion::Anger).unwrap()
    });
    assert!(rua > 0.35 && gorm == 0.0, "{rua} {gorm}");
}

#[test]
fn an_atomic_attack_cannot_be_taken_back() {
    let mut bout = Bout::with(|scenario| scenario.set("model.staging", "atomic").unwrap()).close();
    assert_eq!(
        bout.press("rua", Button::Heavy).wait(300).press("rua", Button::Cancel).wait(900).blows(),
        [Blow::Hit]
    );
}

#[test]
fn fear_slows_her_step_and_never_her_hand() {
    let [calm, afraid] = [0.0, 1.0].map(|fear| {
        let mut bout = bout();
        bout.0.submit(Command::feel("rua", Emotion::Fear, fear, "nerves")).unwrap();
        let speed = bout.hold("rua", Pad::towards(100, 0)).wait(100).0.arena().unwrap().duelists[0]
            .velocity[0];
        assert_eq!(
            bout.press("rua", Button::Light).wait(TICK_MS).stage("rua"),
            Some(Stage::Intend)
        );
        speed
    });
    assert!(afraid < 0.7 * calm && afraid > 0.0, "{afraid} {calm}");
}

#[test]
fn she_takes_a_weapon_only_at_its_rack() {
    let mut bout = bout();
    assert_eq!(bout.press("rua", Button::PickUp).wait(1_000).events(), []);
    bout.hold("rua", Pad::towards(-8, -100).running())
        .wait(1_000)
        .press("rua", Button::PickUp)
        .wait(1_000);
    assert_eq!(bout.0.arena().unwrap().duelists[0].weapon, Weapon::Spear);
}

#[test]
fn with_a_full_meter_a_hit_wins_and_a_good_defence_turns_the_match() {
    let mut won = bout().close();
    won.fill_meter().press("rua", Button::Light).wait(10_000);
    assert!(won.0.is_over() && won.0.winner() == won.0.world().character("rua").ok());

    let mut turned = bout().close();
    let before = turned.0.arena().unwrap().duelists[1].meter;
    turned
        .fill_meter()
        .press("rua", Button::Light)
        .wait(200)
        .press("gorm", Button::Block)
        .wait(600);
    assert!(
        turned
            .events()
            .iter()
            .any(|event| matches!(event, DuelEvent::FinishClosed { turned: true, .. }))
    );
    let [rua, gorm] = turned.0.arena().unwrap().duelists;
    assert!(rua.meter < 0.7 && rua.finish_left_ms.is_none() && gorm.meter > before + 0.2);
}

#[test]
fn with_no_claques_blows_fill_the_meter() {
    let mut bout = Bout::with(|scenario| scenario.audiences.clear());
    bout.0.input(Input::control("gorm", Controller::Computer)).unwrap();
    assert!(bout.wait(120_000).0.winner() == bout.0.world().character("gorm").ok());
}

#[test]
fn once_the_crowd_is_spent_the_next_hit_wins_however_dull_the_show() {
    let mut bout = Bout::with(|scenario| {
        scenario.audiences.values_mut().for_each(|claque| claque.satisfaction = 0.0);
        scenario.facts.extend([("restless_after".into(), 2.0), ("spent_after".into(), 4.0)]);
    })
    .close();
    assert_eq!(bout.wait(2_700).events(), []);
    bout.wait(200).press("gorm", Button::Light).wait(600);
    assert!(bout.0.winner() == bout.0.world().character("gorm").ok());
}

#[test]
fn the_computer_learns_to_cut_in_on_one_heavy_blow_after_another() {
    let mut bout = Bout::with(|scenario| _ = scenario.facts.insert("full_meter".into(), 0.95));
    bout.0.input(Input::control("gorm", Controller::Computer)).unwrap();
    let hammer_away = |bout: &mut Bout, seconds: u64| {
        for _ in 0..seconds * 5 {
            let [rua, gorm] = bout.0.arena().unwrap().duelists.map(|duelist| duelist.at);
            let [x, y] = [0, 1].map(|axis| ((gorm[axis] - rua[axis]) * 60.0) as i8);
            bout.hold("rua", Pad::towards(x, y).pressing(Button::Heavy)).wait(200);
        }
    };
    hammer_away(&mut bout, 20);
    bout.0.submit(Command::set_satisfaction("livens", 1.0)).unwrap();
    hammer_away(&mut bout, 5);
    assert!(bout.0.winner() == bout.0.world().character("gorm").ok());
}

#[test]
fn a_match_that_nobody_plays_ends_at_the_last_bell() {
    let mut bout = Bout::with(|scenario| _ = scenario.facts.insert("last_bell".into(), 5.0));
    assert!(
        matches!(bout.wait(20_000).events()[..], [DuelEvent::Won { on_points: true, .. }])
            && bout.0.is_over()
    );
}

#[test]
fn the_same_pads_give_the_same_match_at_any_frame_rate_and_across_a_save() {
    let mut random = camarade::Random::new(3);
    let buttons = [Button::Light, Button::Heavy, Button::Block, Button::Dodge, Button::Cancel];
    let pad = |number: u64| {
        let [x, y] = [(); 2].map(|()| random.between(-60.0, 100.0) as i8);
        (number * 23, Pad::towards(x, y).pressing(buttons[random.below(5) as usize]))
    };
    let pads: Vec<_> = (1..40).map(pad).collect();
    let matches = [30, 60, 144].map(|rate| {
        let mut bout = bout();
        bout.0.input(Input::control("gorm", Controller::Computer)).unwrap();
        let (mut pads, mut passed) = (pads.iter().peekable(), Duration::ZERO);
        for frame in 1..=20 * rate {
            let time = Duration::from_secs(frame) / rate as u32;
            // A host sends each pad in the frame that will play its tick.
            while let Some((tick, pad)) =
                pads.next_if(|(tick, _)| Duration::from_millis(tick * TICK_MS) <= time)
            {
                bout.0.input(Input::pad("rua", *tick, *pad)).unwrap();
            }
            bout.0.advance(time - std::mem::replace(&mut passed, time));
            if frame == 400 {
                bout.0 = Playthrough::load(&bout.0.save().unwrap()).unwrap();
            }
        }
        (bout.0.hash(), bout.events())
    });
    assert!(matches[0].1.len() > 5 && matches[0] == matches[1] && matches[1] == matches[2]);
}

#[test]
fn a_pad_is_refused_for_the_computers_duelist_and_outside_a_duel() {
    for name in ["adfectus", "bridge"] {
        let mut play = Setup::bundled(name).unwrap().start(1).unwrap();
        assert!(play.input(Input::pad("rua", 1, Pad::default())).is_err());
    }
}

//! Checks the balance of Adfectus over many seeded matches, as docs/adfectus.md says.
//!
//! usage: duels [MATCHES] [FIRST_SEED] [SCENARIO.toml]

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use camarade_games::adfectus::{Blow, Controller, DuelEvent};
use camarade_games::{GameEvent, GameEventKind, Input, Setup, Told};

const FIVE_MINUTES: u64 = 300_000;

/// What came of some matches, for the duelist who was being measured.
#[derive(Default)]
struct Tally {
    matches: f64,
    wins: f64,
    attacks: f64,
    hits: f64,
    lengths_ms: Vec<u64>,
}

impl Tally {
    fn win_rate(&self) -> f64 {
        self.wins / self.matches
    }

    fn hit_rate(&self) -> f64 {
        self.hits / self.attacks
    }

    fn share_in_time(&self) -> f64 {
        self.lengths_ms.iter().filter(|length| **length <= FIVE_MINUTES).count() as f64
            / self.matches
    }

    fn median_seconds(&mut self) -> f64 {
        self.lengths_ms.sort_unstable();
        self.lengths_ms[self.lengths_ms.len() / 2] as f64 / 1_000.0
    }
}

/// `seat` says on which side the one who is measured starts, by the seed.
fn play(
    setup: &Setup,
    seeds: std::ops::Range<u64>,
    controllers: [Controller; 2],
    seat: fn(u64) -> usize,
) -> Result<Tally, Box<dyn Error>> {
    let (mut tally, keys) = (Tally::default(), &setup.scenario().groups["duelists"].members);
    for seed in seeds {
        let mut play = setup.start(seed)?;
        let [own, other] = [seat(seed), 1 - seat(seed)].map(|seat| &keys[seat]);
        play.input(Input::control(own, controllers[0]))?;
        play.input(Input::control(other, controllers[1]))?;
        play.advance(Duration::from_secs(3_600));
        let own = play.world().character(own)?;
        for told in play.events() {
            let Told::Game(GameEvent { kind: GameEventKind::Duel(event), time_ms, .. }) = told
            else {
                continue;
            };
            match event {
                DuelEvent::Attacked { who, result, .. } if who == own => {
                    tally.attacks += 1.0;
                    tally.hits += f64::from(u8::from(result == Blow::Hit));
                }
                DuelEvent::Won { who, .. } => {
                    tally.wins += f64::from(u8::from(who == own));
                    tally.lengths_ms.push(time_ms);
                }
                _ => {}
            }
        }
        tally.matches += 1.0;
    }
    Ok(tally)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    use Controller::{Computer, Honest, OnlyHeavy, OnlyLight};
    let mut words = std::env::args().skip(1);
    let matches: u64 = words.next().map_or(Ok(200), |word| word.parse())?;
    let first: u64 = words.next().map_or(Ok(1), |word| word.parse())?;
    let mut staged = match words.next() {
        Some(path) => Setup::from_scenario(camarade_author::scenario::read(
            &path,
            &std::fs::read_to_string(&path)?,
        )?),
        None => Setup::bundled("adfectus").ok_or("it is bundled")?,
    };
    staged.scenario_mut().lines.clear();
    let (mut atomic, mut twins) = (staged.clone(), staged.clone());
    atomic.scenario_mut().set("model.staging", "atomic")?;
    twins
        .scenario_mut()
        .characters
        .values_mut()
        .for_each(|def| def.personality = Default::default());
    let claques = twins.scenario_mut().audiences.values_mut();
    claques.for_each(|claque| claque.tastes.clear());

    let seeds = || first..first + matches.max(1);
    let (left, either) = (|_| 0, |seed| seed as usize % 2);
    let mut usual = play(&staged, seeds(), [Computer; 2], left)?;
    let feints_gain = |setup| -> Result<f64, Box<dyn Error>> {
        let [with, without] =
            [Computer, Honest].map(|own| play(setup, seeds(), [own, Honest], either));
        Ok(with?.hit_rate() - without?.hit_rate())
    };
    let figures = [
        (
            "wins, with one light attack",
            play(&staged, seeds(), [OnlyLight, Computer], either)?.win_rate(),
            0.0..=0.35,
        ),
        (
            "wins, with one heavy attack",
            play(&staged, seeds(), [OnlyHeavy, Computer], either)?.win_rate(),
            0.0..=0.35,
        ),
        ("hit rate that feints add, staged", feints_gain(&staged)?, 0.03..=1.0),
        ("hit rate that feints add, atomic", feints_gain(&atomic)?, 0.0..=0.0),
        (
            "wins from the left, between twins",
            play(&twins, seeds(), [Computer; 2], left)?.win_rate(),
            0.4..=0.6,
        ),
        ("Rua's wins against Gorm", usual.win_rate(), 0.4..=0.6),
        ("matches over within five minutes", usual.share_in_time(), 0.95..=1.0),
        ("median length, in seconds", usual.median_seconds(), 45.0..=240.0),
    ];
    for (what, value, target) in &figures {
        println!(
            "{what:36}{value:8.3}   {target:?}{}",
            if target.contains(value) { "" } else { "  MISS" }
        );
    }
    let holds = figures.iter().all(|(_, value, target)| target.contains(value));
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

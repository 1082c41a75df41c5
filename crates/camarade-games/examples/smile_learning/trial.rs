//! Learning from some simulated players, and trying the rules on others.

use std::time::Duration;

use camarade::Scenario;
use camarade_author::scenario::{Loader, Memory};
use camarade_games::smile_game::{Attempt, SmileEvent, learn};
use camarade_games::{GameEvent, GameEventKind, Setup, Told};

const VISITS_EACH: u32 = 3;

/// What came of some simulated players' visits.
#[derive(Default)]
pub struct Tally {
    pub attempts: Vec<Attempt>,
    pub rounds: u32,
    /// The rounds that a character won.
    pub won: u32,
}

impl Tally {
    /// The seed decides who comes, so the same one brings the same players to any scenario.
    pub fn of(scenario: &Scenario, seed: u64, players: u32) -> Self {
        let mut play = Setup::from_scenario(scenario.clone()).endless(true).start(seed).unwrap();
        let (mut tally, mut visits) = (Self::default(), 0);
        while visits < players * VISITS_EACH {
            play.advance(Duration::from_secs(2));
            for told in play.events() {
                let Told::Game(GameEvent { kind: GameEventKind::SmileGame(event), .. }) = told
                else {
                    continue;
                };
                match event {
                    SmileEvent::AttackJudged(attempt) => tally.attempts.push(attempt),
                    SmileEvent::RoundEnded { who, winner, .. } => {
                        tally.rounds += 1;
                        tally.won += u32::from(winner == Some(who));
                    }
                    SmileEvent::VisitEnded { .. } => visits += 1,
                    _ => {}
                }
            }
        }
        tally
    }

    /// The share of attacks that drew a smile, small or not.
    pub fn smiles(&self) -> f64 {
        let smiles = self.attempts.iter().filter(|attempt| attempt.smile.is_some());
        smiles.count() as f64 / self.attempts.len() as f64
    }

    pub fn wins(&self) -> f64 {
        f64::from(self.won) / f64::from(self.rounds)
    }
}

pub fn bundled() -> Scenario {
    Setup::bundled("smile-game").unwrap().scenario().clone()
}

/// The bundled scenario under the layer that these attempts teach, loaded as a user would load it.
pub fn taught(attempts: &[Attempt]) -> Scenario {
    let row = |attempt: &Attempt| {
        serde_json::to_string(&SmileEvent::AttackJudged(attempt.clone())).unwrap() + "\n"
    };
    let layer = learn(&bundled(), &String::from_iter(attempts.iter().map(row))).unwrap().layer;
    let loader = Loader::new(Memory::default().with("learned.toml", layer));
    let loader = loader.with_built_in(Setup::bundled_text).layer("learned.toml");
    let loaded = loader.load("smile-game").unwrap();
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings[0]);
    loaded.scenario
}

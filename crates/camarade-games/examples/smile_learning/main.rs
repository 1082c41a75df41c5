//! Whether learned rules beat random attacks, on simulated players who are not in the log.
//!
//! `cargo run --release --example smile_learning -- [SEEDS] [PLAYERS TO LEARN FROM] [HELD OUT]`

mod trial;

use std::collections::BTreeSet;
use std::process::ExitCode;

use trial::{Tally, bundled, taught};

const CONDITIONS: [&str; 3] = ["Random", "Learned, without the answers", "Learned"];
/// The held-out players' seeds start here, far from those of the logs.
const HELD_OUT: u64 = 1 << 32;

fn main() -> ExitCode {
    let given: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let Some(given) = given.ok().filter(|all| all.len() <= 3 && all.iter().all(|it| *it > 1))
    else {
        eprintln!(
            "give up to three numbers above 1: seeds, players to learn from, held-out players"
        );
        return ExitCode::from(2);
    };
    let [seeds, taught_by, held_out] =
        [(0, 20), (1, 30), (2, 10)].map(|(at, usual)| given.get(at).copied().unwrap_or(usual));
    let results: Vec<_> = (1..=seeds).map(|seed| trial(seed.into(), taught_by, held_out)).collect();

    println!("{seeds} seeds; each learns from {taught_by} players and meets {held_out} others.\n");
    println!("| Attacks | Draw a smile | Rounds won | Seeds that won more than random |");
    println!("|---|---|---|---|");
    for (at, name) in CONDITIONS.iter().enumerate() {
        let figure = |of: fn(&Tally) -> f64| spread(results.iter().map(|all| of(&all[at])));
        let ahead = results.iter().filter(|all| all[at].wins() > all[0].wins()).count();
        let ahead = if at == 0 { String::new() } else { format!("{ahead} of {seeds}") };
        println!("| {name} | {} | {} | {ahead} |", figure(Tally::smiles), figure(Tally::wins));
    }
    ExitCode::SUCCESS
}

fn trial(seed: u64, taught_by: u32, held_out: u32) -> [Tally; 3] {
    let log = Tally::of(&bundled(), seed, taught_by).attempts;
    let mut blind = log.clone();
    blind.iter_mut().for_each(|attempt| attempt.tags.clear());
    let tallies = [bundled(), taught(&blind), taught(&log)]
        .map(|scenario| Tally::of(&scenario, HELD_OUT + seed, held_out));
    let seen: BTreeSet<_> = log.iter().map(|attempt| &attempt.player).collect();
    assert!(tallies.iter().flat_map(|it| &it.attempts).all(|it| !seen.contains(&it.player)));
    tallies
}

/// The mean over the seeds, with the lowest and the highest.
fn spread(shares: impl Iterator<Item = f64>) -> String {
    let mut all: Vec<_> = shares.map(|share| 100.0 * share).collect();
    all.sort_by(f64::total_cmp);
    let mean = all.iter().sum::<f64>() / all.len() as f64;
    format!("{mean:.0}% ({:.0} to {:.0})", all[0], all[all.len() - 1])
}

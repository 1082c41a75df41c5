//! Checks that groups behave as docs/behaviour.md says, and prints each figure beside its target.

mod figure;
mod network;
mod observe;
mod rows;
mod stats;
mod village;

use std::error::Error;
use std::process::ExitCode;

use camarade_author::cast::Cast;
use camarade_author::scenario::{Disk, Loader};
use camarade_games::Setup;
use figure::Figure;

const USAGE: &str = "\
usage: behaviour PEOPLE.csv [--seed N] [--samples N] [--groups N] [--preset NAME] [--set KEY=VALUE]
                 [--villages N] [--layer FILE]

PEOPLE.csv is a cast of real people in fives. Each sample takes the next seed and the next
--groups groups (default: all), and starts again from the top when too few are left.

Rows 7 to 9 run the village on --villages seeds (default: 8), with any --layer laid over it.
--samples 0 leaves out rows 1 to 6, and --villages 0 the others.";

const ROW_1_RUNS: u64 = 100;
const ROW_5_RUNS: u64 = 200;
const VILLAGES: u64 = 8;
const FEWEST_GROUPS: usize = 60;

struct Check {
    base: Setup,
    /// A setup for each group, since a group plays the same alone as among others.
    people: Vec<Setup>,
    seed: u64,
    samples: u64,
    groups: usize,
    village: Setup,
    villages: u64,
}

/// Lines change nobody's fate, and take time to choose.
fn silent_game() -> Setup {
    let mut setup = Setup::bundled("perfect-circle").expect("it is bundled");
    setup.scenario_mut().lines.clear();
    setup
}

fn each_group_alone(base: &Setup, cast: &Cast) -> Result<Vec<Setup>, Box<dyn Error>> {
    let all = base.clone().with_cast(cast)?;
    let alone = |group: &camarade_author::cast::Group| {
        let (mut setup, def) = (base.clone(), &all.scenario().groups[group.name()]);
        let members = def.members.iter();
        setup.scenario_mut().characters =
            members.map(|key| (key.clone(), all.scenario().characters[key].clone())).collect();
        setup.scenario_mut().groups = [(group.name().into(), def.clone())].into();
        setup
    };
    Ok(cast.groups().iter().map(alone).collect())
}

impl Check {
    fn from_arguments(mut words: impl Iterator<Item = String>) -> Result<Self, Box<dyn Error>> {
        let path = words.next().filter(|word| !word.starts_with('-')).ok_or(USAGE)?;
        let (mut base, mut seed, mut samples, mut groups) = (silent_game(), 1, 1, None);
        let mut loader = Loader::new(Disk).with_built_in(Setup::bundled_text);
        let (mut villages, mut presets, mut settings) = (VILLAGES, Vec::new(), Vec::new());
        while let Some(option) = words.next() {
            let value = words.next().ok_or(USAGE)?;
            let unreadable = |_| format!("{option} takes a whole number, not {value:?}");
            match (option.as_str(), value.split_once('=')) {
                ("--seed", _) => seed = value.parse().map_err(unreadable)?,
                ("--samples", _) => samples = value.parse().map_err(unreadable)?,
                ("--villages", _) => villages = value.parse().map_err(unreadable)?,
                ("--layer", _) => loader = loader.layer(&value),
                ("--groups", _) => groups = Some(value.parse().map_err(unreadable)?),
                ("--preset", _) => presets.push(value),
                ("--set", Some((key, value))) => settings.push((key.to_owned(), value.to_owned())),
                _ => return Err(USAGE.into()),
            }
        }
        let mut village = Setup::from_scenario(loader.load("village")?.scenario);
        village.scenario_mut().lines.clear();
        for setup in [&mut base, &mut village] {
            let scenario = setup.scenario_mut();
            presets.iter().try_for_each(|name| scenario.apply_preset(name))?;
            settings.iter().try_for_each(|(key, value)| scenario.set(key, value.as_str()))?;
            setup.start(seed)?;
        }
        let bytes = std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
        let people = each_group_alone(&base, &Cast::read(&path, &bytes, None)?)?;
        let (count, groups) = (people.len(), groups.unwrap_or(people.len()));
        if !(FEWEST_GROUPS..=count).contains(&groups) {
            let need = format!("a sample takes from {FEWEST_GROUPS} groups up to all of them");
            return Err(format!("{path} has {count} groups, and {need}").into());
        }
        Ok(Self { base, people, seed, samples, groups, village, villages })
    }

    fn sample(&self, number: u64) -> Vec<Figure> {
        let seed = self.seed.wrapping_add(number);
        let first = number as usize % (self.people.len() / self.groups) * self.groups;
        let people = &self.people[first..][..self.groups];
        let mut figures = [
            rows::one_trait_each(&self.base, seed, ROW_1_RUNS),
            rows::people_at_work(people, seed),
            rows::all_alike(&self.base, seed, ROW_5_RUNS),
            rows::simulations(people, seed),
        ]
        .concat();
        figures.sort_by_key(|figure| figure.row);
        figures
    }

    fn village(&self, number: u64) -> Vec<Figure> {
        let seed = self.seed.wrapping_add(number);
        let mut figures = village::movement_and_balance(&self.village, seed);
        figures.extend(village::beside_real_groups(&self.village, seed));
        figures.sort_by_key(|figure| figure.row);
        figures
    }
}

/// Prints each figure over all the samples, and returns how many missed in any.
fn report(samples: &[Vec<Figure>]) -> usize {
    let Some(first) = samples.first() else { return 0 };
    println!("row {:48}{:16}{:>8}{:>8}{:>8}", "figure", "target", "mean", "lowest", "highest");
    let mut misses = 0;
    for (index, Figure { row, what, target, .. }) in first.iter().enumerate() {
        let values = || samples.iter().map(|sample| sample[index].value);
        let [mean, low, high] = [stats::mean, stats::least, stats::most].map(|of| of(values()));
        let holds = samples.iter().all(|sample| sample[index].holds());
        misses += usize::from(!holds);
        let row = if *row == rows::UNNUMBERED { String::new() } else { row.to_string() };
        let verdict = if holds { "" } else { "  MISS" };
        println!("{row:4}{what:48}{target:16}{mean:8.2}{low:8.2}{high:8.2}{verdict}");
    }
    misses
}

fn main() -> ExitCode {
    let check = match Check::from_arguments(std::env::args().skip(1)) {
        Ok(check) => check,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    };
    let samples = (0..check.samples).map(|number| {
        eprintln!("sample {} of {}", number + 1, check.samples);
        check.sample(number)
    });
    let villages = (0..check.villages).map(|number| {
        eprintln!("village {} of {}", number + 1, check.villages);
        check.village(number)
    });
    match report(&Vec::from_iter(samples)) + report(&Vec::from_iter(villages)) {
        0 => ExitCode::SUCCESS,
        misses => {
            eprintln!("figures that missed their targets: {misses}");
            ExitCode::FAILURE
        }
    }
}

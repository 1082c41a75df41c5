//! The `eval` tree of the SGD thesis (§6.1.2), with its file names and columns.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use camarade_games::sweep::{GroupResult, Run, Standing, performance};
use serde_json::{Value, json};

use super::digest::Spread;
use super::file_names::FileNames;
use super::sheet::Sheet;
use crate::failure::Outcome;
use crate::output::unwritten;

/// The files in `relations`, in the order of [`values`].
const RELATIONS: [&str; 4] = ["motivation", "influence", "attraction", "groupPosition"];
const CHARACTER_COLUMNS: [&str; 7] =
    ["Group", "Simulation", "Game", "Motivation", "Influence", "Attraction", "Group Position"];
#[rustfmt::skip]
const GROUP_COLUMNS: [&str; 7] = [
    "Simulations", "Time", "Average Time", "Proposals", "Average Proposals", "Actions",
    "Average Actions",
];
const EVAL_COLUMNS: [&str; 5] =
    ["Group", "Average Time", "Average Proposals", "Average Actions", "Performance"];

fn values(standing: &Standing) -> [f64; 4] {
    [standing.motivation, standing.influence, standing.attraction, standing.position]
}

/// A group's sums over its simulations.
#[derive(Default)]
pub struct Totals {
    pub name: String,
    pub simulations: u32,
    time_ms: u64,
    proposals: u64,
    actions: u64,
    /// By member and then by game: how often she saw its end, and the sums of her values there.
    relations: BTreeMap<String, Vec<(u32, [f64; 4])>>,
}

impl Totals {
    fn seconds(&self) -> f64 {
        self.time_ms as f64 / 1_000.0
    }

    /// The mean seconds, proposals and actions of a simulation.
    pub fn averages(&self) -> [f64; 3] {
        let sums = [self.seconds(), self.proposals as f64, self.actions as f64];
        sums.map(|sum| sum / f64::from(self.simulations))
    }

    /// Of those means, as in the thesis.
    pub fn performance(&self) -> Option<f64> {
        let [seconds, proposals, actions] = self.averages();
        performance(seconds, proposals, actions)
    }

    fn add(&mut self, group: &GroupResult) {
        self.simulations += 1;
        self.time_ms += group.time_ms;
        self.proposals += u64::from(group.proposals);
        self.actions += u64::from(group.actions);
        for member in &group.members {
            self.relations.entry(member.name.clone()).or_default();
        }
        for (place, game) in group.games.iter().enumerate() {
            for (name, standing) in &game.members {
                let games = self.relations.entry(name.clone()).or_default();
                games.resize(games.len().max(place + 1), (0, [0.0; 4]));
                let (count, sums) = &mut games[place];
                *count += 1;
                sums.iter_mut().zip(values(standing)).for_each(|(sum, value)| *sum += value);
            }
        }
    }
}

/// One condition's tree, as its runs come in order.
pub struct Eval {
    root: PathBuf,
    groups: Vec<Totals>,
    places: BTreeMap<String, usize>,
    group_files: FileNames,
    character_files: FileNames,
}

impl Eval {
    pub fn create(root: PathBuf) -> Outcome<Self> {
        for folder in ["games", "simulations", "groups", "characters", "relations"] {
            let folder = root.join(folder);
            fs::create_dir_all(&folder).map_err(|error| unwritten(&folder, &error))?;
        }
        let (groups, places, group_files, character_files) = Default::default();
        Ok(Self { root, groups, places, group_files, character_files })
    }

    pub fn add(&mut self, run: &Run, simulation: u32) -> Outcome {
        for (name, group) in run.groups.iter().filter_map(|it| Some((it.name.as_ref()?, it))) {
            self.write_games(name, group, simulation)?;
            self.write_characters(name, group, simulation)?;
            let place = *self.places.entry(name.clone()).or_insert_with(|| {
                self.groups.push(Totals { name: name.clone(), ..Totals::default() });
                self.groups.len() - 1
            });
            self.groups[place].add(group);
        }
        Ok(())
    }

    fn write_games(&mut self, name: &str, group: &GroupResult, simulation: u32) -> Outcome {
        let stem = format!("{}-{simulation}", self.group_files.of(name).0);
        for (number, game) in (1..).zip(&group.games) {
            let path = self.root.join(format!("games/{stem}-{number}.Game.csv"));
            let row =
                [json!(game.time_ms as f64 / 1e3), json!(game.proposals), json!(game.actions)];
            Sheet::write(&path, &["Time", "Proposals", "Actions"], [row])?;
        }
        let path = self.root.join(format!("simulations/{stem}.Simulation.csv"));
        let games = group.games.len() as f64;
        let row = [games, group.seconds(), group.proposals.into(), group.actions.into()];
        Sheet::write(&path, &["Games", "Time", "Proposals", "Actions"], [row.map(Value::from)])
    }

    /// Namesakes in different groups share a file, whose first column tells them apart.
    fn write_characters(&mut self, name: &str, group: &GroupResult, simulation: u32) -> Outcome {
        let mut rows: BTreeMap<&str, Vec<Vec<Value>>> =
            group.members.iter().map(|member| (&*member.name, Vec::new())).collect();
        for (number, game) in (1..).zip(&group.games) {
            for (member, standing) in &game.members {
                let place = [json!(name), json!(simulation), json!(number)];
                let row = place.into_iter().chain(values(standing).map(Value::from));
                rows.entry(member).or_default().push(row.collect());
            }
        }
        for (member, rows) in rows {
            let (file, is_new) = self.character_files.of(member);
            let path = self.root.join(format!("characters/{file}.csv"));
            let mut sheet = if is_new {
                Sheet::create(&path, &CHARACTER_COLUMNS)
            } else {
                Sheet::reopen(&path)
            }?;
            rows.iter().try_for_each(|row| sheet.row(row))?;
            sheet.close()?;
        }
        Ok(())
    }

    /// Writes the files that sum the runs up, and gives each group's totals.
    pub fn finish(mut self) -> Outcome<Vec<Totals>> {
        for group in &self.groups {
            let file = format!("groups/{}.Group.csv", self.group_files.of(&group.name).0);
            let [time, proposals, actions] = group.averages();
            let sums = [group.simulations.into(), group.proposals as f64, group.actions as f64];
            let row = [sums[0], group.seconds(), time, sums[1], proposals, sums[2], actions];
            Sheet::write(&self.root.join(file), &GROUP_COLUMNS, [row.map(Value::from)])?;
        }
        (0..RELATIONS.len()).try_for_each(|relation| self.write_relation(relation))?;
        self.write_eval()?;
        self.groups.iter_mut().for_each(|group| group.relations.clear());
        Ok(self.groups)
    }

    fn write_relation(&self, relation: usize) -> Outcome {
        let members = || {
            let groups = self.groups.iter();
            groups.flat_map(|group| group.relations.iter().map(move |her| (&group.name, her)))
        };
        let most_games = members().map(|(_, (_, games))| games.len()).max().unwrap_or(0);
        let name = RELATIONS[relation];
        let games = (1..=most_games).map(|game| format!("{name}Game{game}"));
        let header: Vec<_> =
            ["Group".into(), "Character".into()].into_iter().chain(games).collect();
        let rows = members().map(|(group, (member, games))| {
            let means = (0..most_games).map(|place| {
                let seen = games.get(place).filter(|(count, _)| *count > 0);
                json!(seen.map(|(count, sums)| sums[relation] / f64::from(*count)))
            });
            Vec::from_iter([json!(group), json!(member)].into_iter().chain(means))
        });
        Sheet::write(&self.root.join(format!("relations/{name}.csv")), &header, rows)
    }

    fn write_eval(&self) -> Outcome {
        let groups = self.groups.iter().map(|group| {
            let [time, proposals, actions] = group.averages().map(Value::from);
            vec![json!(group.name), time, proposals, actions, json!(group.performance())]
        });
        let spread = Spread::from_iter(self.groups.iter().filter_map(Totals::performance));
        let closing = [("Average", spread.mean), ("Standard deviation", spread.deviation())]
            .map(|(what, value)| vec![json!(format!("{what} performance: {value}"))]);
        let closing = closing.into_iter().filter(|_| spread.count > 0);
        Sheet::write(&self.root.join("eval.csv"), &EVAL_COLUMNS, groups.chain(closing))
    }
}

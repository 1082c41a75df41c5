//! A sweep's results as one tidy table.

use serde_json::{Value, json};

use super::{GroupResult, MemberResult, Run, Sweep};

type Column = (&'static str, fn(&GroupResult, &MemberResult) -> Value);

const COLUMNS: &[Column] = &[
    ("character", |_, her| json!(her.name)),
    ("openness", |_, her| json!(her.traits.openness)),
    ("conscientiousness", |_, her| json!(her.traits.conscientiousness)),
    ("extraversion", |_, her| json!(her.traits.extraversion)),
    ("agreeableness", |_, her| json!(her.traits.agreeableness)),
    ("neuroticism", |_, her| json!(her.traits.neuroticism)),
    ("propose", |_, her| json!(her.counts.map(|counts| counts.propose))),
    ("agree", |_, her| json!(her.counts.map(|counts| counts.agree))),
    ("join", |_, her| json!(her.counts.map(|counts| counts.join))),
    ("disagree", |_, her| json!(her.counts.map(|counts| counts.disagree))),
    ("encourage", |_, her| json!(her.counts.map(|counts| counts.encourage))),
    ("discourage", |_, her| json!(her.counts.map(|counts| counts.discourage))),
    ("success", |_, her| json!(her.counts.map(|counts| counts.success))),
    ("failure", |_, her| json!(her.counts.map(|counts| counts.failure))),
    ("sell", |_, her| json!(her.counts.map(|counts| counts.selfish))),
    ("motivation", |_, her| json!(her.standing.map(|standing| standing.motivation))),
    ("influence", |_, her| json!(her.standing.map(|standing| standing.influence))),
    ("attraction_received", |_, her| json!(her.standing.map(|standing| standing.attraction))),
    ("attraction_given", |_, her| json!(her.attraction_given)),
    ("position", |_, her| json!(her.standing.map(|standing| standing.position))),
    ("self_position", |_, her| json!(her.self_position)),
    ("won", |_, her| json!(her.won)),
    ("games", |group, _| json!(group.games.len())),
    ("time_s", |group, _| json!(group.seconds())),
    ("proposals", |group, _| json!(group.proposals)),
    ("actions", |group, _| json!(group.actions)),
    ("performance", |group, _| json!(group.performance())),
    ("score", |group, _| json!(group.score)),
];

impl Sweep {
    /// The names of the columns of [`rows`](Self::rows): each setting that is varied, then `cast`,
    /// `group`, `simulation`, `seed`, `character` and what was measured.
    pub fn columns(&self) -> Vec<&str> {
        let varied = self.0.varied.iter().map(|factor| &*factor.setting);
        let measures = COLUMNS.iter().map(|(name, _)| *name);
        let columns = varied.chain(["cast", "group", "simulation", "seed"]).chain(measures);
        columns.chain(["finished", "hash"]).collect()
    }

    /// A row for each character in one of its runs. A value that does not apply is null, and a
    /// setting's values are numbers if all of them are.
    pub fn rows(&self, run: &Run) -> Vec<Vec<Value>> {
        let levels = self.0.varied.iter().zip(self.levels_of(run.number));
        let levels: Vec<_> = levels
            .map(|(factor, (_, value))| {
                let are_numbers = factor.values.iter().all(|value| number(value).is_some());
                number(value).filter(|_| are_numbers).unwrap_or_else(|| json!(value))
            })
            .collect();
        let cast = self.troupe_of(run.number).map(|(name, _)| name);
        let (simulation, seed) = (self.simulation_of(run.number), self.seed_of(run.number));
        let row = |group: &GroupResult, member| {
            let mut row = levels.clone();
            row.extend([json!(cast), json!(group.name), json!(simulation), json!(seed)]);
            row.extend(COLUMNS.iter().map(|(_, value)| value(group, member)));
            row.extend([json!(run.is_finished), json!(run.hash)]);
            row
        };
        let rows = run.groups.iter();
        rows.flat_map(|group| group.members.iter().map(move |member| row(group, member))).collect()
    }
}

fn number(text: &str) -> Option<Value> {
    let whole = text.parse::<i64>().map(Value::from);
    whole.or_else(|_| text.parse::<f64>().map(Value::from)).ok().filter(Value::is_number)
}

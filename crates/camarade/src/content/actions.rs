//! Actions and tasks, checked.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::gauges::AxisKind;
use super::stakes::Worth;
use super::words::Words;
use super::{Content, Problems};
use crate::error::{Error, within};
use crate::event::Stage;
use crate::ids::{ActionId, NameId};
use crate::interaction::Interaction;
use crate::limits;
use crate::scenario::{ActionDef, Stages, Stakes};
use crate::settings::Settings;
use crate::time::Millis;

/// The task whose steps the game offers.
pub(crate) const GAME_TASK: &str = "game";

/// The remarks that every world has, ahead of the scenario's actions.
const REMARKS: [(&str, Interaction); 6] = [
    ("encourage", Interaction::Encourage),
    ("discourage", Interaction::Discourage),
    ("agree", Interaction::Agree),
    ("disagree", Interaction::Disagree),
    ("encourage_group", Interaction::EncourageGroup),
    ("discourage_group", Interaction::DiscourageGroup),
];
pub(crate) const ENCOURAGE: ActionId = ActionId::at(0);
pub(crate) const DISCOURAGE: ActionId = ActionId::at(1);
pub(crate) const AGREE: ActionId = ActionId::at(2);
pub(crate) const DISAGREE: ActionId = ActionId::at(3);
/// Stands for whatever has no action of its own: a deed made on the spot, or a feeling shown.
pub(crate) const DEED: ActionId = ActionId::at(REMARKS.len());

#[derive(Debug)]
pub(crate) struct Action {
    pub key: String,
    pub name: NameId,
    pub label: String,
    pub def: ActionDef,
    pub skill: Option<usize>,
    pub worth: Worth,
    pub foiled_by: Vec<ActionId>,
    /// It foils some other action.
    pub is_defence: bool,
    pub urges: Vec<(u32, f64)>,
    pub values: Vec<(u32, f64)>,
    /// Words alone, which have no stages and are told of by a `Remarked` event.
    pub is_remark: bool,
}

impl Action {
    fn new(key: &str, def: ActionDef, words: &mut Words) -> Self {
        Self {
            key: key.into(),
            name: words.intern(key),
            label: def.label.clone().unwrap_or_else(|| key.replace('_', " ")),
            worth: Worth::of(&def),
            def,
            skill: None,
            foiled_by: Vec::new(),
            is_defence: false,
            urges: Vec::new(),
            values: Vec::new(),
            is_remark: false,
        }
    }

    pub fn meaning(&self, success: bool) -> Option<Interaction> {
        if success {
            self.def.means.or(self.def.selfish.then_some(Interaction::ObstructProblem))
        } else {
            self.def.failure_means.or(self.def.means.and_then(Interaction::when_failed))
        }
    }

    pub fn size(&self, settings: &Settings) -> f64 {
        match self.def.means {
            Some(means) if self.is_remark && means.is_opinion() => settings.size_vote,
            _ if self.is_remark => settings.size_remark,
            _ => self.def.size.unwrap_or(1.0),
        }
    }

    /// Its outcome comes at the instant that it starts.
    pub fn is_sudden(&self) -> bool {
        self.def.stages.intend == Millis(0) && self.def.stages.commit == Millis(0)
    }

    /// The chance that it seems to have, whoever does it.
    pub fn apparent_odds(&self) -> f64 {
        self.def.seems.or(self.def.odds).unwrap_or(1.0)
    }

    pub fn is_instant(&self) -> bool {
        self.def.stages == Stages::default()
    }
}

pub(super) fn compile(
    content: &Content,
    words: &mut Words,
    problems: &mut Problems,
) -> (Vec<Action>, BTreeMap<String, ActionId>) {
    let remark = |(key, means)| Action {
        is_remark: true,
        ..Action::new(key, ActionDef::meaning(means), words)
    };
    let mut actions = Vec::from(REMARKS.map(remark));
    let defs = &content.scenario.actions;
    // A scenario's action takes the key of a remark that it shares a name with.
    let remark_ids = REMARKS.iter().map(|(key, _)| key.to_string()).zip(0..);
    let ids = remark_ids
        .chain(defs.keys().cloned().zip(DEED.index() + 1..))
        .map(|(key, i)| (key, ActionId::at(i)));
    let ids: BTreeMap<_, _> = ids.collect();
    actions.push(Action::new("deed", ActionDef::default(), words));
    for (key, def) in defs {
        check_numbers(key, def, problems);
        for stage in
            Stage::ALL.into_iter().filter(|stage| def.stages.length(*stage) > Millis::MAX.0)
        {
            problems.add(&["actions", key, "stages", stage.name()], "it is too long");
        }
        let mut action = Action::new(key, def.clone(), words);
        action.skill = def.skill.as_deref().and_then(|skill| content.skills.position(skill));
        for name in &def.foiled_by {
            let found = ids
                .get(name)
                .copied()
                .ok_or_else(|| Error::unknown("action", name, defs.keys().map(String::as_str)));
            action.foiled_by.extend(problems.note(&["actions", key, "foiled_by"], found));
        }
        for (name, amount) in &def.urges {
            let amount = within("the amount", *amount, -limits::NUMBER..=limits::NUMBER);
            let found = content.urges.find(name).and_then(|urge| Ok((urge, amount?)));
            action.urges.extend(problems.note(&["actions", key, "urges", name], found));
        }
        for (name, shown) in &def.values {
            let found = content.find_axis_with(AxisKind::Value, false, name, *shown);
            action.values.extend(problems.note(&["actions", key, "values", name], found));
        }
        actions.push(action);
    }
    let defences: Vec<_> = actions.iter().flat_map(|action| action.foiled_by.clone()).collect();
    defences.into_iter().for_each(|defence| actions[defence.index()].is_defence = true);
    (actions, ids)
}

fn check_numbers(key: &str, def: &ActionDef, problems: &mut Problems) {
    let mut check = |path: &[&str], value: Option<f64>, range| {
        let checked = within(path[path.len() - 1], value.unwrap_or(0.0), range);
        problems.note(&[&["actions", key], path].concat(), checked);
    };
    check(&["size"], def.size, 0.0..=limits::ACTION_SIZE);
    check(&["odds"], def.odds, 0.0..=1.0);
    check(&["seems"], def.seems, 0.0..=1.0);
    let Stakes { win, lose, target, group } = def.stakes;
    for (field, value) in [("win", win), ("lose", lose), ("target", target), ("group", group)] {
        check(&["stakes", field], value, -1.0..=1.0);
    }
    for (emotion, manner) in &def.manner {
        check(&["manner", emotion.name(), "slower"], Some(manner.slower), -0.9..=10.0);
        check(&["manner", emotion.name(), "odds"], Some(manner.odds), -1.0..=1.0);
    }
}

#[derive(Debug)]
pub(crate) struct TaskSteps {
    pub steps: Vec<ActionId>,
    pub open_steps: usize,
    pub temptations: Vec<ActionId>,
    pub repeat: bool,
}

pub(super) fn compile_tasks(content: &Content, problems: &mut Problems) -> Vec<TaskSteps> {
    let compile = |(key, def): (&String, &crate::scenario::TaskDef)| {
        if key == GAME_TASK {
            problems
                .add(&["tasks", key], "the name \"game\" is kept for steps that the game offers");
        }
        if !(1..=limits::TASK_STEPS).contains(&def.steps.len()) {
            let message = format!("a task has 1 to {} steps", limits::TASK_STEPS);
            problems.add(&["tasks", key, "steps"], message);
        }
        let open_steps = def.open_steps.unwrap_or(1);
        let allowed = 1.0..=limits::CHOICES as f64;
        problems
            .note(&["tasks", key, "open_steps"], within("open_steps", open_steps.into(), allowed));
        let mut find = |field: &str, names: &[String], must_be_selfish: bool| {
            let mut found = Vec::new();
            for (i, name) in names.iter().enumerate() {
                let path = ["tasks", key, field, &i.to_string()];
                let Some(id) = problems.note(&path, content.find_action(name)) else { continue };
                if content.action(id).def.selfish != must_be_selfish {
                    let message =
                        format!("an action under `{field}` needs `selfish = {must_be_selfish}`");
                    problems.add(&path, message);
                }
                found.push(id);
            }
            found
        };
        TaskSteps {
            steps: find("steps", &def.steps, false),
            open_steps: open_steps as usize,
            temptations: find("temptations", &def.temptations, true),
            repeat: def.repeat,
        }
    };
    content.scenario.tasks.iter().map(compile).collect()
}

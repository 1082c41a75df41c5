//! Actions and tasks, checked.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Content, Problems};
use crate::error::within;
use crate::event::Stage;
use crate::ids::ActionId;
use crate::interaction::Interaction;
use crate::limits;
use crate::scenario::{ActionDef, Stages};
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

#[derive(Debug)]
pub(crate) struct Action {
    pub key: String,
    pub label: String,
    pub def: ActionDef,
    pub skill: Option<usize>,
    /// Words alone, which have no stages and are told of by a `Remarked` event.
    pub is_remark: bool,
}

impl Action {
    fn new(key: &str, def: ActionDef, skill: Option<usize>, is_remark: bool) -> Self {
        let label = def.label.clone().unwrap_or_else(|| key.replace('_', " "));
        Self { key: key.into(), label, def, skill, is_remark }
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

    pub fn is_instant(&self) -> bool {
        self.def.stages == Stages::default()
    }
}

pub(super) fn compile(
    content: &Content,
    problems: &mut Problems,
) -> (Vec<Action>, BTreeMap<String, ActionId>) {
    let remarks =
        REMARKS.map(|(key, means)| Action::new(key, ActionDef::meaning(means), None, true));
    let mut actions = Vec::from(remarks);
    for (key, def) in &content.scenario.actions {
        let numbers = [("size", def.size, limits::ACTION_SIZE), ("odds", def.odds, 1.0)];
        for (field, value, most) in numbers {
            problems
                .note(&["actions", key, field], within(field, value.unwrap_or(0.0), 0.0..=most));
        }
        for stage in Stage::ALL {
            if def.stages.length(stage) > Millis::MAX.0 {
                problems.add(&["actions", key, "stages", stage.name()], "it is too long");
            }
        }
        let skill = def.skill.as_deref().and_then(|skill| content.skills.position(skill));
        actions.push(Action::new(key, def.clone(), skill, false));
    }
    // A scenario's action takes the key of a remark that it shares a name with.
    let ids = actions.iter().enumerate().map(|(i, action)| (action.key.clone(), ActionId::at(i)));
    let ids = ids.collect();
    (actions, ids)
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

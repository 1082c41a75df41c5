//! A group's own state, and each member's state in it.

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::vessel::Vessel;
use super::views::Views;
use super::{Few, NEVER};
use crate::cloning::clone_by_field;
use crate::event::Ballot;
use crate::ids::{ActionId, CharacterId, LineId, RequestId};
use crate::query::{Counts, GroupCounts};
use crate::scenario::Autonomy;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Group {
    pub key: Arc<str>,
    pub name: Option<Arc<str>>,
    /// Sorted by the members' keys. A member's index here is her seat.
    pub members: Vec<Member>,
    pub views: Views,
    pub autonomy: Autonomy,
    pub total_skill: f64,
    pub task: Option<Task>,
    /// Goes up whenever plans go out of date.
    pub version: u32,
    pub floor: Floor,
    /// Nobody takes the floor before this.
    pub quiet_until: u64,
    /// Proposals rejected since the last one passed.
    pub rejections: u32,
    pub counts: GroupCounts,
    pub recent_lines: VecDeque<LineId>,
    pub society: Option<alloc::boxed::Box<super::society::Society>>,
}

clone_by_field!(Group {
    key,
    name,
    members,
    views,
    autonomy,
    total_skill,
    task,
    version,
    floor,
    quiet_until,
    rejections,
    counts,
    recent_lines,
    society
});

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The game offers the steps.
    Game,
    /// One of the scenario's tasks: the steps that are open, and how many have been opened so far.
    Steps { task: u32, open: Few<ActionId>, opened: u32 },
}

/// A group attends to one step at a time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Floor {
    #[default]
    Free,
    Voting(Proposal),
    Working(CharacterId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub by: CharacterId,
    pub step: Step,
    /// Tells it from earlier proposals whose percepts are still on their way.
    pub number: u32,
    pub closes_at: u64,
    pub answers_heard: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    pub action: ActionId,
    pub subject: u32,
    pub value: f32,
    pub size: f32,
}

impl Step {
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.action, self.subject) == (other.action, other.subject)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub who: CharacterId,
    pub total_skill: f64,
    pub work: Vessel,
    pub selfish: Vessel,
    /// The classic model's one motivation, from 0 to 1.
    pub spirit: f32,
    pub wake_at: u64,
    /// When she may next take the floor; [`NEVER`] while she waits for it to come free.
    pub turn_at: u64,
    pub plan: Vec<Step>,
    /// The group's version that the plan was made for.
    pub plan_version: Option<u32>,
    pub plan_request: Option<RequestId>,
    /// A step that another has urged her to take, since plans last went out of date.
    pub advice: Option<Step>,
    /// The last step that she has urged on another in that time.
    pub urged: Option<Step>,
    pub votes_at: u64,
    pub ballot: Option<Ballot>,
    pub is_heard: bool,
    pub counts: Counts,
}

clone_by_field!(Member {
    who,
    total_skill,
    work,
    selfish,
    spirit,
    wake_at,
    turn_at,
    plan,
    plan_version,
    plan_request,
    advice,
    urged,
    votes_at,
    ballot,
    is_heard,
    counts
});

impl Member {
    pub fn new(who: CharacterId) -> Self {
        Self {
            who,
            total_skill: 0.0,
            work: Vessel::default(),
            selfish: Vessel::default(),
            spirit: 0.5,
            wake_at: NEVER,
            turn_at: 0,
            plan: Vec::new(),
            plan_version: None,
            plan_request: None,
            advice: None,
            urged: None,
            votes_at: NEVER,
            ballot: None,
            is_heard: false,
            counts: Counts::default(),
        }
    }

    pub fn plans(&self, action: ActionId, subject: u32) -> bool {
        self.plan.iter().any(|step| step.action == action && step.subject == subject)
    }
}

impl Group {
    pub fn shown_name(&self) -> &Arc<str> {
        self.name.as_ref().unwrap_or(&self.key)
    }

    pub fn proposal(&self) -> Option<Proposal> {
        match self.floor {
            Floor::Voting(proposal) => Some(proposal),
            _ => None,
        }
    }
}

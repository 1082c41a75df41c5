//! Tasks, and each member's plan for hers.

use super::Sim;
use super::motivation::Drive;
use crate::content::actions::{GAME_TASK, TaskSteps};
use crate::error::Error;
use crate::event::{EventKind, Occasion};
use crate::ids::{ActionId, CharacterId, GroupId};
use crate::personality::Trait;
use crate::random::scramble;
use crate::request::Request;
use crate::settings::GroupModel;
use crate::state::activity::{Order, Source};
use crate::state::character::Reply;
use crate::state::group::{Floor, Step, Task};
use crate::state::{Asked, Few};

/// Opens the next steps, until as many are open as the task allows.
fn open_steps(steps: &TaskSteps, open: &mut Few<ActionId>, opened: &mut u32) {
    while open.len() < steps.open_steps
        && let Some(step) = steps.steps.get(*opened as usize)
    {
        open.push(*step);
        *opened += 1;
    }
}

impl Sim<'_> {
    pub(super) fn find_task(&self, name: &str) -> Result<Task, Error> {
        if name == GAME_TASK {
            return Ok(Task::Game);
        }
        let task = self.content.task_names.find("task", name)?;
        let (mut open, mut opened) = (Few::new(), 0);
        open_steps(&self.content.tasks[task], &mut open, &mut opened);
        Ok(Task::Steps { task: task as u32, open, opened })
    }

    pub(super) fn set_task(&mut self, group: GroupId, task: Option<Task>) {
        if core::mem::replace(&mut self.state.groups[group].task, task).is_some() {
            self.withdraw(group);
        }
        self.outdate_plans(group);
        self.start_all_motivations(group);
    }

    pub(super) fn start_all_motivations(&mut self, group: GroupId) {
        for seat in 0..self.state.groups[group].members.len() {
            self.start_motivations(group, seat);
        }
    }

    pub(super) fn outdate_plans(&mut self, group: GroupId) {
        let group = &mut self.state.groups[group];
        group.version = group.version.wrapping_add(1);
        group.members.iter_mut().for_each(|member| (member.advice, member.urged) = (None, None));
    }

    /// Ticks off a step that has succeeded, whoever set it going.
    pub(super) fn make_progress(&mut self, order: &Order) {
        let Some((id, group)) =
            order.group.and_then(|id| Some((id, self.state.groups.get_mut(id)?)))
        else {
            return;
        };
        let mut is_outdated = matches!(order.source, Source::Vote | Source::Selfishness);
        if let Some(Task::Steps { task, open, opened }) = &mut group.task
            && let Some(index) = open.iter().position(|step| *step == order.action)
            && order.success == Some(true)
        {
            let steps = &self.content.tasks[*task as usize];
            open.remove(index);
            open_steps(steps, open, opened);
            is_outdated = true;
            if open.is_empty() {
                *opened = 0;
                open_steps(steps, open, opened);
                group.counts.tasks += 1;
                self.emit(EventKind::TaskDone { group: id });
                if !steps.repeat {
                    self.set_task(id, None);
                }
            }
        }
        if is_outdated {
            self.outdate_plans(id);
        }
    }

    /// Brings her plan up to date, or asks the game for it and returns false.
    pub(super) fn has_fresh_plan(&mut self, id: GroupId, seat: usize) -> bool {
        let group = &mut self.state.groups[id];
        let (version, member) = (group.version, &mut group.members[seat]);
        if member.plan_version == Some(version) {
            return true;
        }
        let who = member.who;
        let character = &mut self.state.characters[who];
        let is_personal =
            self.settings.personal_depth && self.settings.group_model == GroupModel::FiveFactor;
        let care = if is_personal {
            character.personality.get(Trait::Conscientiousness) / 100.0
        } else {
            0.5
        };
        let Some(Task::Steps { task, open, .. }) = &group.task else {
            if group.task.is_some() && member.plan_request.is_none() {
                let (request, deadline_ms) = self.ask(who, Asked::Plan { who, group: id, version });
                self.member_mut(id, seat).plan_request = Some(request);
                self.out.requests.push_back(Request::Options {
                    id: request,
                    who,
                    group: id,
                    care,
                    deadline_ms,
                });
            }
            return false;
        };
        // She always has one of the open steps in mind; the more careful, the more of the others.
        let dice = &mut character.dice.choice;
        let surely = dice.below(open.len() as u32) as usize;
        member.plan.clear();
        let temptations = &self.content.tasks[*task as usize].temptations;
        member.plan.reserve_exact(open.len() + temptations.len());
        for (index, action) in open.iter().chain(temptations).enumerate() {
            if index == surely || index >= open.len() || dice.chance(0.25 + 0.5 * care) {
                let skill = self
                    .content
                    .action(*action)
                    .skill
                    .and_then(|skill| character.skills.get(skill));
                let value = (dice.unit() + skill.unwrap_or(&0.0)) / 2.0;
                member.plan.push(Step {
                    action: *action,
                    subject: 0,
                    value: value as f32,
                    size: 1.0,
                });
            }
        }
        member.plan_version = Some(version);
        true
    }

    pub(super) fn take_plan(
        &mut self,
        who: CharacterId,
        group: GroupId,
        version: u32,
        steps: &[Step],
    ) {
        let Some(seat) = self.state.seat(who, group) else { return };
        let member = self.member_mut(group, seat);
        member.plan.clear();
        member.plan.extend_from_slice(steps);
        (member.plan_version, member.plan_request) = (Some(version), None);
        self.wake(group, seat);
    }

    /// Her vessel has filled: she proposes her best step, leaves it to another, or helps herself.
    pub(super) fn act_on_plan(&mut self, id: GroupId, seat: usize, drive: Drive) {
        let advice = self.member_mut(id, seat).advice.take_if(|_| drive == Drive::Work);
        let (read, group) = (self.read(), &self.state.groups[id]);
        let member = &group.members[seat];
        let (who, can_defer) =
            (member.who, self.settings.group_model != GroupModel::None && drive == Drive::Work);
        let fits = |step: &&Step| {
            self.content.action(step.action).def.selfish == (drive == Drive::Selfishness)
                && (can_defer || read.is_able(who, step.action, group))
        };
        // Reversed, so that of equals she takes the one that the game listed first.
        let best = member.plan.iter().filter(fits).rev().max_by(|a, b| a.value.total_cmp(&b.value));
        let Some(step) = advice.or(best.copied()) else {
            // The game may have something to offer next time.
            self.member_mut(id, seat).plan_version = None;
            return;
        };
        let better_placed = can_defer.then(|| self.better_placed(who, id, step.action)).flatten();
        if self.out.gives_reasons {
            let plan: Few<Step> = member.plan.iter().filter(fits).copied().collect();
            self.explain_plan(who, &plan, step, advice.is_some(), better_placed);
        }
        if drive == Drive::Selfishness {
            self.stop(who, crate::Stage::Cancelled);
            self.state.groups[id].floor = Floor::Working(who);
            self.start(step.order(who, id, Source::Selfishness));
        } else if let Some(to) = better_placed {
            // Unless advice is taken, members could leave their steps to each other for ever.
            if let Some(theirs) = self.state.seat(to, id) {
                self.member_mut(id, theirs).advice = Some(step);
            }
            self.member_mut(id, seat).urged = Some(step);
            let reply = Reply {
                to,
                about: None,
                group: Some(id),
                is_kind: true,
                occasion: Occasion::Plan,
                depth: 0,
                until: self.state.now(),
            };
            self.remark(who, reply, Some((step.action, step.subject)));
        } else {
            self.propose(who, id, step);
        }
    }

    /// The most skilled member, if she herself cannot do it or is clearly worse at it.
    fn better_placed(
        &self,
        who: CharacterId,
        group: GroupId,
        action: ActionId,
    ) -> Option<CharacterId> {
        let read = self.read();
        let own = read.skill_for(who, action)?;
        let skill = |other| read.skill_for(other, action).unwrap_or(0.0);
        let draw = |other| scramble(self.state.characters[other].dice.lot ^ self.state.played());
        let members = self.state.groups[group]
            .members
            .iter()
            .map(|member| member.who)
            .filter(|other| !self.state.tracks_presence || read.reaches(who, *other));
        // A player who looks away must not hold up one who could do it.
        let best =
            members.filter(|other| own == 0.0 || !self.state.characters[*other].is_player).max_by(
                |a, b| skill(*a).total_cmp(&skill(*b)).then_with(|| draw(*a).cmp(&draw(*b))),
            )?;
        let margin = if own == 0.0 { 0.0 } else { self.settings.plan_defer };
        (skill(best) > own + margin).then_some(best)
    }
}

impl Step {
    pub(super) fn order(&self, who: CharacterId, group: GroupId, source: Source) -> Order {
        let size = self.size.into();
        Order {
            group: Some(group),
            subject: self.subject,
            size,
            ..Order::new(who, self.action, source)
        }
    }
}

//! Carries out commands. Each is checked in full before anything changes.

use alloc::format;
use alloc::string::String;

use super::Sim;
use super::situation::Situation;
use crate::act::{Act, Manner};
use crate::command::Command;
use crate::content::cue::Cue;
use crate::error::{Error, ErrorKind, within};
use crate::event::Stage;
use crate::ids::{CharacterId, GroupId, Ref, RequestId};
use crate::limits;
use crate::random::scramble;
use crate::reason::{Basis, Cause};
use crate::request::Choice;
use crate::society::{Move, RoleChange};
use crate::state::activity::{Order, Source};
use crate::state::agenda::{Due, Timer};
use crate::state::arena::Slot;
use crate::state::extras::Whereabouts;
use crate::state::group::Step;
use crate::state::society::Plan;
use crate::state::{Asked, Few};

pub(super) fn not_now(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::NotNow, message)
}

pub(super) fn at_most(what: &str, count: usize, most: usize) -> Result<(), Error> {
    if count <= most {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Limit, format!("the most {what} is {most}")))
}

impl Sim<'_> {
    /// Carries out the game's command, and all that follows from it at this instant.
    pub fn submit(&mut self, command: &Command) -> Result<(), Error> {
        self.obey(command)?;
        self.follow_rules();
        self.run_due();
        Ok(())
    }

    pub(super) fn obey(&mut self, command: &Command) -> Result<(), Error> {
        let read = self.read();
        match command {
            Command::Act(act) => self.act(act)?,
            Command::Cancel { who } => {
                let (who, _) = self.find_busy(who)?;
                self.check_can_stop(who)?;
                self.stop(who, Stage::Cancelled);
                self.take_up_next(who);
            }
            Command::Interrupt { who } => self.interrupt(self.find_busy(who)?.0),
            Command::EndStage { who, success } => {
                self.end_stage_early(self.find_busy(who)?.1, *success)?
            }
            Command::AddCharacter { key, character } => {
                self.add_checked_character(key, character)?
            }
            Command::RemoveCharacter { who } => self.remove_character(read.find_character(who)?),
            Command::SetSkill { who, skill, level } => {
                let (who, skill) =
                    (read.find_character(who)?, self.content.skills.find("skill", skill)?);
                self.set_skill(who, skill, within("the skill", *level, 0.0..=1.0)?);
            }
            Command::AddGroup { key, group } => self.add_checked_group(key, group)?,
            Command::RemoveGroup { group } => self.remove_group(read.find_group(group)?),
            Command::Join { who, group } => {
                self.join(read.find_character(who)?, read.find_group(group)?)?
            }
            Command::Leave { who, group } => {
                let (who, group) = self.find_member(who, group)?;
                self.leave(who, group);
            }
            Command::SetTask { group, task } => {
                let group = read.find_group(group)?;
                let task = task.as_deref().map(|name| self.find_task(name)).transpose()?;
                self.set_task(group, task);
            }
            Command::TaskChanged { group } => self.outdate_plans(read.find_group(group)?),
            Command::Propose { who, group, choice } => {
                let (who, group) = self.find_member(who, group)?;
                self.propose_if_free(who, group, self.find_step(choice)?)?;
            }
            Command::Vote { who, group, ballot } => {
                let (who, group) = self.find_member(who, group)?;
                self.vote_if_open(who, group, *ballot)?;
            }
            Command::Withdraw { who, group } => {
                let (who, group) = self.find_member(who, group)?;
                self.withdraw_if_hers(who, group)?;
            }
            Command::Options { request, choices } => self.answer_options(*request, choices)?,
            Command::Outcome { request, success } => {
                let Some(&Asked::Outcome { activity, .. }) = self.state.requests.get(request)
                else {
                    return Err(not_now(
                        "no such request for an outcome is open; it may have lapsed",
                    ));
                };
                self.resolve(activity, *success);
            }
            Command::Alarm { after, tag } => {
                at_most("alarms", self.state.alarms_set as usize + 1, limits::ALARMS as usize)?;
                self.state.alarms_set += 1;
                let at = self.state.played().saturating_add(after.0);
                self.state.agenda.add(Timer::new(at, scramble((*tag).into()), 0, Due::Alarm(*tag)));
            }
            Command::Cue { who, cue, other } => {
                let who = read.find_character(who)?;
                let cue = Cue::Game(self.content.cues.find("cue", cue)? as u32);
                let other = read.find_if_given(other)?;
                self.cue(Situation { other, ..Situation::new(who, cue) });
            }
            Command::LineEnded { who } => self.end_line(read.find_character(who)?)?,
            Command::Speak { who, lasts } => {
                self.speak_for_the_game(read.find_character(who)?, lasts.0)
            }
            Command::Sense { who, signals } => self.sense(read.find_character(who)?, signals)?,
            Command::SetFact { fact, value } => {
                self.set_fact(
                    self.content.facts.find(fact)?,
                    within(fact, *value, -limits::NUMBER..=limits::NUMBER)?,
                );
            }
            Command::Adjust(adjustment) => self.adjust(adjustment)?,
            Command::Modify(modification) => self.modify(modification)?,
            Command::Feel { who, emotion, intensity, reason } => {
                self.force_feeling(
                    read.find_character(who)?,
                    *emotion,
                    *intensity,
                    reason.as_deref(),
                )?;
            }
            Command::SetSetting { .. } => unreachable!("the world swaps its settings itself"),
            Command::SetAutonomy { who, autonomy } => {
                self.set_autonomy(read.find_character(who)?, *autonomy)
            }
            Command::SetGroupAutonomy { group, autonomy } => {
                self.set_group_autonomy(read.find_group(group)?, *autonomy)
            }
            Command::Place { who, place } => {
                let who = read.find_character(who)?;
                let place = place.as_deref().map(|place| self.intern(place)).transpose()?;
                self.set_whereabouts(who, place.map_or(Whereabouts::Anywhere, Whereabouts::Place));
            }
            Command::SetReach { who, others } => {
                self.set_whereabouts(
                    read.find_character(who)?,
                    Whereabouts::Near(read.find_witnesses(others)?),
                );
            }
            Command::SetMoves { group, moves } => self.set_moves(read.find_group(group)?, *moves),
            Command::Permit { request, allowed } => self.permit(*request, *allowed)?,
            Command::AskToJoin { who, group } => {
                let who = read.find_character(who)?;
                self.bid_motion(Plan::new(Move::Join, who, read.find_group(group)?), who)?
            }
            Command::Denounce { who, group, member } => {
                let plan =
                    Plan::new(Move::Expel, read.find_character(member)?, read.find_group(group)?);
                self.bid_motion(plan, read.find_character(who)?)?
            }
            Command::VoteOnMotion { who, group, in_favour } => {
                let (who, group) = self.find_member(who, group)?;
                self.vote_on_motion(who, group, *in_favour)?
            }
            Command::AssignRole { who, group, role } => {
                let ((who, group), roles) = (self.find_member(who, group)?, &self.content.roles);
                self.assign_role(who, group, roles.name(roles.find(role)?))
            }
            Command::RevokeRole { who, group, role } => {
                let ((who, group), roles) = (self.find_member(who, group)?, &self.content.roles);
                self.lose_role(who, group, roles.name(roles.find(role)?), RoleChange::Assigned)
            }
            Command::Hide { who, share } => self
                .hide_feelings(read.find_character(who)?, within("the share", *share, 0.0..=1.0)?),
            Command::Gossip { who, to, about } => self.bid_gossip(
                read.find_character(who)?,
                read.find_character(to)?,
                read.find_if_given(about)?,
            )?,
            Command::Meet { who, other } => {
                self.introduce(read.find_character(who)?, read.find_character(other)?)?
            }
            Command::SetAttitude { who, towards, attitude } => {
                let attitude = within("the attitude", *attitude, -100.0..=100.0)?;
                self.set_attitude(
                    read.find_character(who)?,
                    read.find_group(towards)?,
                    attitude,
                    Cause::plain(Basis::Game),
                )
            }
            Command::SetGroupAttitude { group, towards, attitude } => {
                let attitude = within("the attitude", *attitude, -100.0..=100.0)?;
                self.take_stance(
                    read.find_group(group)?,
                    read.find_group(towards)?,
                    attitude,
                    Basis::Game,
                )
            }
            Command::SetSatisfaction { audience, satisfaction } => self.set_satisfaction(
                self.content.audiences.find(audience)?,
                within("the satisfaction", *satisfaction, 0.0..=1.0)?,
            ),
            Command::Deed(deed) => self.improvise(deed)?,
            Command::Die(death) => self.die(death)?,
            Command::Skip { time } => self.skip(self.settings.ms(*time))?,
            Command::Pin { who, memory, by, to } => {
                let who = read.find_character(who)?;
                self.pin(who, memory, read.find_people(who, by, to)?)?
            }
            Command::Forget { who, memory, by, to } => {
                let who = read.find_character(who)?;
                self.forget_memory(who, memory, read.find_people(who, by, to)?)?
            }
        }
        Ok(())
    }

    fn act(&mut self, act: &Act) -> Result<(), Error> {
        let order = self.find_order(act)?;
        if act.manner == Manner::Report || self.content.action(order.action).is_remark {
            self.report(order);
        } else if act.manner == Manner::Queue && !self.can_stop(order.who) {
            let who = order.who;
            self.state.characters[who].extras_mut().queued = Some(order.into());
        } else if act.manner == Manner::Force {
            order.performers().for_each(|who| self.abandon(who));
            self.start(order);
        } else {
            order.performers().try_for_each(|who| self.check_can_stop(who))?;
            self.start(order);
        }
        Ok(())
    }

    fn find_order(&self, act: &Act) -> Result<Order, Error> {
        let read = self.read();
        let find = |who| read.find_character(who);
        let mut order = Order::new(find(&act.who)?, read.find_action(&act.action)?, Source::Game);
        order.target = act.to.as_ref().map(find).transpose()?;
        at_most("partners", act.with.len(), limits::MEMBERS)?;
        for partner in &act.with {
            let partner = find(partner)?;
            if order.is_performer(partner) {
                return Err(Error::new(ErrorKind::Duplicate, "someone takes part twice"));
            }
            order.partners.push(partner);
        }
        if order.target.is_some_and(|target| order.is_performer(target)) {
            return Err(Error::new(ErrorKind::BadValue, "nobody can be both doer and target"));
        }
        order.witnesses =
            act.witnesses.as_deref().map(|all| read.find_witnesses(all)).transpose()?;
        if let Some(group) = &act.group {
            order.group = Some(self.find_member(&act.who, group)?.1);
        }
        order.size = within("size", act.size.unwrap_or(1.0), 0.0..=limits::ACTION_SIZE)?;
        (order.subject, order.success, order.is_immediate) =
            (act.subject, act.success, act.at_once);
        Ok(order)
    }

    fn answer_options(&mut self, request: RequestId, choices: &[Choice]) -> Result<(), Error> {
        let Some(&Asked::Plan { who, group, version }) = self.state.requests.get(&request) else {
            return Err(not_now("no such request for options is open; it may have lapsed"));
        };
        at_most("choices in a plan", choices.len(), limits::CHOICES)?;
        let steps =
            choices.iter().map(|choice| self.find_step(choice)).collect::<Result<Few<_>, _>>()?;
        self.state.requests.remove(&request);
        self.take_plan(who, group, version, &steps);
        Ok(())
    }

    fn find_step(&self, choice: &Choice) -> Result<Step, Error> {
        Ok(Step {
            action: self.read().find_action(&choice.action)?,
            subject: choice.subject,
            value: within("a choice's value", choice.value, 0.0..=1.0)? as f32,
            size: within("a choice's size", choice.size, 0.0..=limits::ACTION_SIZE)? as f32,
        })
    }

    fn find_member(
        &self,
        who: &Ref<CharacterId>,
        group: &Ref<GroupId>,
    ) -> Result<(CharacterId, GroupId), Error> {
        let read = self.read();
        let (who, group) = (read.find_character(who)?, read.find_group(group)?);
        read.find_seat(who, group).map(|_| (who, group))
    }

    fn find_busy(&self, who: &Ref<CharacterId>) -> Result<(CharacterId, Slot), Error> {
        let who = self.read().find_character(who)?;
        let character = &self.state.characters[who];
        let idle = || not_now(format!("{:?} is not doing anything", character.key));
        Ok((who, character.doing.ok_or_else(idle)?))
    }

    fn check_can_stop(&self, who: CharacterId) -> Result<(), Error> {
        let Some(activity) = self.read().activity(who).filter(|_| !self.can_stop(who)) else {
            return Ok(());
        };
        let (name, action) =
            (&self.state.characters[who].key, &self.content.action(activity.order.action).key);
        let message = format!(
            "{name:?} is in the {} stage of {action:?}, too late to stop",
            activity.stage.name()
        );
        Err(Error::new(ErrorKind::TooLate, message))
    }
}

//! Proposals and votes.

use super::Sim;
use super::commands::not_now;
use super::situation::Situation;
use crate::content::actions::{AGREE, DISAGREE};
use crate::content::cue::Cue;
use crate::equations;
use crate::error::{Error, ErrorKind};
use crate::event::{Ballot, EventKind, Verdict};
use crate::ids::{CharacterId, GroupId};
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::Autonomy;
use crate::settings::GroupModel;
use crate::state::NEVER;
use crate::state::activity::{Order, Sight, Source};
use crate::state::agenda::Due;
use crate::state::group::{Floor, Proposal, Step};

/// Rounding must not carry a tie.
pub(super) const MAJORITY: f64 = 0.5 + 1e-9;

impl Sim<'_> {
    pub(super) fn propose_if_free(
        &mut self,
        who: CharacterId,
        group: GroupId,
        step: Step,
    ) -> Result<(), Error> {
        if !matches!(self.state.groups[group].floor, Floor::Free) {
            return Err(not_now("the group is busy with another step"));
        }
        self.propose(who, group, step);
        Ok(())
    }

    pub(super) fn propose(&mut self, who: CharacterId, id: GroupId, step: Step) {
        let mut window = self.settings.vote_window.0;
        let group = &mut self.state.groups[id];
        for member in &mut group.members {
            (member.ballot, member.is_heard, member.votes_at) = (None, false, NEVER);
            member.counts.propose += u32::from(member.who == who);
            if member.who != who && self.state.characters[member.who].is_player {
                window = window.max(self.settings.vote_player_window.0);
            }
        }
        group.counts.proposals += 1;
        let (number, closes_at) = (group.counts.proposals, self.state.agenda.now() + window);
        group.floor =
            Floor::Voting(Proposal { by: who, step, number, closes_at, answers_heard: 0 });
        self.set_timer(who, closes_at, Due::VoteEnd(id));
        self.emit(EventKind::Proposed {
            who,
            group: id,
            action: step.action,
            subject: step.subject,
        });
        let order = step.order(who, id, Source::Vote);
        self.cue(Situation::own(&order, Cue::Propose));
        self.show(Sight::Proposal { number }, &order);
        self.close_if_all_heard(id);
    }

    /// The open proposal with this number, and her seat, unless it has closed or she has left.
    fn still_open(&self, who: CharacterId, order: &Order, number: u32) -> Option<(GroupId, usize)> {
        let group = order.group?;
        let seat = self.state.seat(who, group)?;
        (self.state.groups[group].proposal()?.number == number).then_some((group, seat))
    }

    pub(super) fn hear_proposal(&mut self, who: CharacterId, order: &Order, number: u32) {
        let Some((group, seat)) = self.still_open(who, order, number) else { return };
        if !self.state.characters[who].is_player {
            // If the game must be asked, it has until she has found her words.
            self.has_fresh_plan(group, seat);
            let at = self.state.played() + self.hesitation(who);
            self.member_mut(group, seat).votes_at = at;
            self.set_timer(who, at, Due::Vote(who, group));
        }
    }

    pub(super) fn make_up_mind(&mut self, who: CharacterId, id: GroupId) {
        let Some(seat) = self.state.seat(who, id) else { return };
        let (group, settings) = (&self.state.groups[id], self.settings);
        let member = &group.members[seat];
        let is_due = member.votes_at == self.state.played()
            && member.ballot.is_none()
            && self.read().autonomy(who) != Autonomy::Away;
        let Some(Proposal { by, step, .. }) = group.proposal().filter(|_| is_due) else { return };
        let is_planned = member.plans(step.action, step.subject);
        let has_urged = member.urged.is_some_and(|urged| urged.is_same_as(&step));
        let leaning = if is_planned { settings.vote_in_plan } else { settings.vote_off_plan }
            + if has_urged { settings.vote_urged } else { 0.0 };
        let impatience = settings.vote_impatience * f64::from(group.rejections);
        let temper = self.read().temper(who);
        let [attraction, standing] = match settings.group_model {
            GroupModel::None => [0.0; 2],
            _ => self.favour(who, by, Some((id, seat))),
        };
        let dice = &mut self.state.characters[who].dice.choice;
        if dice.chance(settings.vote_silence / settings.weights_speak.factor(temper)) {
            return;
        }
        let parts = [
            (Basis::Plan, leaning),
            (Basis::Personality, settings.weights_agree.sum(temper)),
            (Basis::Attraction, attraction),
            (Basis::Standing, standing),
            (Basis::Impatience, impatience),
            (Basis::Chance, equations::logistic_noise(dice.unit())),
        ];
        for (basis, amount) in parts {
            self.explain(
                who,
                Topic::Vote { group: id },
                amount,
                Cause::new(basis, by, step.action).on(step.subject),
            );
        }
        let ballot = match parts.iter().map(|(_, amount)| amount).sum::<f64>() > 0.0 {
            false => Ballot::Disagree,
            true if self.would_join(id, seat, step) => Ballot::Join,
            true => Ballot::Agree,
        };
        self.cast(id, seat, ballot);
    }

    fn would_join(&mut self, id: GroupId, seat: usize, step: Step) -> bool {
        let (read, group) = (self.read(), &self.state.groups[id]);
        let member = &group.members[seat];
        let (who, crowding) = (member.who, read.crowding(group));
        let is_motivated = self.settings.group_model != GroupModel::FiveFactor
            || member.work.level(self.state.played())
                * self.settings.weights_join.factor(read.temper(who))
                >= self.settings.join_threshold;
        is_motivated
            && read.is_able(who, step.action, group)
            && (crowding == 1.0 || self.state.characters[who].dice.choice.chance(crowding))
    }

    pub(super) fn vote_if_open(
        &mut self,
        who: CharacterId,
        id: GroupId,
        ballot: Ballot,
    ) -> Result<(), Error> {
        let (read, group) = (self.read(), &self.state.groups[id]);
        let seat = read.find_seat(who, id)?;
        let proposal = group.proposal().ok_or_else(|| not_now("the group has no open proposal"))?;
        if proposal.by == who || group.members[seat].ballot.is_some() {
            return Err(not_now("she has made the proposal, or has answered it already"));
        }
        if ballot == Ballot::Join && !read.is_able(who, proposal.step.action, group) {
            return Err(Error::new(ErrorKind::BadValue, "she lacks the skill to join in"));
        }
        self.cast(id, seat, ballot);
        Ok(())
    }

    fn cast(&mut self, group: GroupId, seat: usize, ballot: Ballot) {
        let Some(Proposal { by, step, number, .. }) = self.state.groups[group].proposal() else {
            return;
        };
        let member = self.member_mut(group, seat);
        member.ballot = Some(ballot);
        let (count, action, cue) = match ballot {
            Ballot::Agree => (&mut member.counts.agree, AGREE, Cue::Agree),
            Ballot::Join => (&mut member.counts.join, AGREE, Cue::Join),
            Ballot::Disagree => (&mut member.counts.disagree, DISAGREE, Cue::Disagree),
        };
        *count += 1;
        let who = member.who;
        self.emit(EventKind::Voted { who, group, to: by, ballot });
        self.cue(Situation::seen(who, &step.order(by, group, Source::Vote), cue));
        let order =
            Order { target: Some(by), group: Some(group), ..Order::new(who, action, Source::Vote) };
        self.show(Sight::Ballot { number }, &order);
    }

    pub(super) fn hear_ballot(&mut self, who: CharacterId, order: &Order, number: u32) {
        let Some((id, seat)) = self.still_open(order.who, order, number) else { return };
        let group = &mut self.state.groups[id];
        if let Floor::Voting(proposal) = &mut group.floor
            && proposal.by == who
            && !group.members[seat].is_heard
            // She has none if she has left and come back since.
            && group.members[seat].ballot.is_some()
        {
            group.members[seat].is_heard = true;
            proposal.answers_heard += 1;
            self.close_if_all_heard(id);
        }
    }

    /// She is leaving: her proposal falls, and her part in the group's work ends.
    pub(super) fn excuse_from_floor(&mut self, who: CharacterId, group: GroupId) {
        if self.state.groups[group].proposal().is_some_and(|proposal| proposal.by == who) {
            self.withdraw(group);
        }
        let order = self.read().activity(who).map(|activity| &activity.order);
        if order.is_some_and(|order| {
            order.group == Some(group) && matches!(order.source, Source::Vote | Source::Selfishness)
        }) {
            self.interrupt(who);
        }
    }

    pub(super) fn recount_answers(&mut self, id: GroupId) {
        let group = &mut self.state.groups[id];
        if let Floor::Voting(proposal) = &mut group.floor {
            proposal.answers_heard =
                group.members.iter().filter(|member| member.is_heard).count() as u32;
            self.close_if_all_heard(id);
        }
    }

    fn close_if_all_heard(&mut self, id: GroupId) {
        let group = &self.state.groups[id];
        if group
            .proposal()
            .is_some_and(|proposal| proposal.answers_heard as usize + 1 >= group.members.len())
        {
            self.close(id);
        }
    }

    pub(super) fn vote_timed_out(&mut self, id: GroupId) {
        let proposal = self.state.groups.get(id).and_then(|group| group.proposal());
        if proposal.is_some_and(|proposal| proposal.closes_at == self.state.played()) {
            self.close(id);
        }
    }

    pub(super) fn withdraw_if_hers(
        &mut self,
        who: CharacterId,
        group: GroupId,
    ) -> Result<(), Error> {
        if self.state.groups[group].proposal().is_none_or(|proposal| proposal.by != who) {
            return Err(not_now("she has no open proposal"));
        }
        self.withdraw(group);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, group: GroupId) {
        if let Some(proposal) = self.state.groups[group].proposal() {
            self.announce_verdict(group, &proposal, Verdict::Withdrawn, 0.0);
            self.free_floor(group);
        }
    }

    fn close(&mut self, id: GroupId) {
        let Some(proposal) = self.state.groups[id].proposal() else { return };
        let mut order = proposal.step.order(proposal.by, id, Source::Vote);
        let support = self.support(id, &proposal);
        let verdict = match support > MAJORITY {
            true if self.can_stop(proposal.by) => Verdict::Passed,
            true => Verdict::Withdrawn,
            false => Verdict::Rejected,
        };
        self.announce_verdict(id, &proposal, verdict, support);
        let rejections = &mut self.state.groups[id].rejections;
        *rejections = if verdict == Verdict::Rejected { rejections.saturating_add(1) } else { 0 };
        if verdict == Verdict::Rejected && self.defies(&order, id) {
            return;
        }
        if verdict != Verdict::Passed {
            self.cue(Situation::own(&order, Cue::Rejected));
            // She thinks again, and neither she nor one who opposed it presses the same step next.
            for member in &mut self.state.groups[id].members {
                if member.who == proposal.by || member.ballot == Some(Ballot::Disagree) {
                    member.plan.retain(|step| !step.is_same_as(&proposal.step));
                }
            }
            return self.free_floor(id);
        }
        for member in self.state.groups[id].members.iter().filter(|member| member.is_heard) {
            match member.ballot {
                Some(Ballot::Join)
                    if self.can_stop(member.who)
                        && self.read().reaches(proposal.by, member.who) =>
                {
                    order.partners.push(member.who)
                }
                Some(Ballot::Join | Ballot::Agree) => order.supporters.push(member.who),
                _ => {}
            }
        }
        self.state.groups[id].floor = Floor::Working(proposal.by);
        self.cue(Situation::own(&order, Cue::Passed));
        self.start(order);
    }

    /// The share of positions that is for the proposal, in the proposer's view.
    fn support(&mut self, id: GroupId, proposal: &Proposal) -> f64 {
        let (read, group) = (self.read(), &self.state.groups[id]);
        let Some(own) = self.state.seat(proposal.by, id) else { return 0.0 };
        let scales = read.scales(group, own);
        // Without her own voice, a pair could seldom pass anything and a trio only as one.
        let counts_speakers = self.settings.vote_count_speakers;
        // A plain majority is of all the members, of whom she is one.
        let counts_herself = counts_speakers
            || group.members.len() <= 3
            || self.settings.group_model == GroupModel::None;
        let (mut in_favour, mut whole) = (0.0, 0.0);
        let mut backers = alloc::vec::Vec::new();
        for (seat, member) in group.members.iter().enumerate() {
            if seat == own || member.is_heard || !counts_speakers {
                let weight = scales.weight(seat);
                whole += weight;
                if seat == own && counts_herself
                    || member.is_heard && member.ballot != Some(Ballot::Disagree)
                {
                    in_favour += weight;
                    backers.extend(self.out.gives_reasons.then_some((member.who, weight)));
                }
            }
        }
        for (backer, weight) in backers {
            let cause =
                Cause::new(Basis::Help, backer, proposal.step.action).on(proposal.step.subject);
            self.explain(proposal.by, Topic::Support { group: id }, weight / whole, cause);
        }
        in_favour / whole
    }

    fn announce_verdict(
        &mut self,
        group: GroupId,
        proposal: &Proposal,
        verdict: Verdict,
        support: f64,
    ) {
        let Step { action, subject, .. } = proposal.step;
        self.emit(EventKind::Decided {
            who: proposal.by,
            group,
            action,
            subject,
            verdict,
            support,
        });
    }
}

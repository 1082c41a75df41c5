//! A group votes on whether someone is in or out.

use super::{Parts, total};
use crate::content::cue::Cue;
use crate::emotion::Emotion;
use crate::equations;
use crate::error::{Error, ErrorKind};
use crate::event::EventKind;
use crate::ids::{CharacterId, GroupId};
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::Autonomy;
use crate::sim::Sim;
use crate::sim::commands::not_now;
use crate::sim::control::bad_value;
use crate::sim::feeling::{Reach, Stirring};
use crate::sim::proposal::MAJORITY;
use crate::sim::reading::Reading;
use crate::society::Move;
use crate::state::Few;
use crate::state::agenda::Due;
use crate::state::society::{Motion, Plan};

fn grievance(kind: Move) -> &'static str {
    if kind == Move::Join { "turned_away" } else { "voted_out" }
}

impl Reading<'_> {
    /// In log odds, for the motion.
    fn leaning(&self, voter: CharacterId, plan: &Plan) -> Parts<4> {
        let settings = self.settings;
        let (sign, start) = match plan.kind {
            Move::Join => (1.0, settings.movement_welcome),
            _ => (-1.0, -settings.movement_mercy),
        };
        [
            (Basis::Start, start),
            (
                Basis::Attraction,
                sign * settings.movement_favour * self.regard_for(voter, plan.who) / 100.0,
            ),
            (Basis::Personality, sign * settings.weights_welcome.sum(self.nature(voter))),
            (Basis::Chance, equations::logistic_noise(self.luck(voter, "motion").unit())),
        ]
    }

    /// Whether what is being voted on could still be done.
    fn stands(&self, plan: &Plan) -> bool {
        self.state.characters.contains(plan.who)
            && match plan.kind {
                Move::Join => self.can_seat(plan.who, plan.group),
                _ => self.state.seat(plan.who, plan.group).is_some(),
            }
    }
}

impl Sim<'_> {
    /// The game has someone ask to join, or move that a member be expelled.
    pub fn bid_motion(&mut self, plan: Plan, by: CharacterId) -> Result<(), Error> {
        let read = self.read();
        if plan.kind == Move::Join {
            self.check_can_join(plan.who, plan.group)?;
        } else {
            [by, plan.who]
                .into_iter()
                .try_for_each(|who| read.find_seat(who, plan.group).map(drop))?;
            if by == plan.who {
                return Err(bad_value("she cannot move to expel herself; let her leave"));
            }
        }
        if read.society(plan.group).is_some_and(|society| society.motion.is_some()) {
            return Err(not_now("the group is voting on another motion"));
        }
        self.raise_motion(plan, by, true);
        Ok(())
    }

    pub(super) fn raise_motion(&mut self, plan: Plan, by: CharacterId, is_bidden: bool) {
        let (Plan { kind, who, group, .. }, settings) = (plan, self.settings);
        let is_player = |voter| voter != by && self.state.characters[voter].is_player;
        let window = match self.read().others_in(group, who).any(is_player) {
            true => settings.vote_window.max(settings.vote_player_window),
            false => settings.vote_window,
        };
        let closes_at = self.state.played() + window.0;
        let ballots = Few::from_iter((by != who).then_some((by, true)));
        self.society_mut(group).motion = Some(Motion { plan, by, closes_at, ballots, is_bidden });
        self.set_timer(by, closes_at, Due::MotionEnd(group));
        self.emit(EventKind::Motion {
            who: by,
            group,
            motion: kind,
            about: who,
            duration_ms: window.0,
        });
        if kind == Move::Join {
            self.settle(who);
            self.cue_in(who, Cue::AsksIn, group, None);
        } else {
            self.cue_in(by, Cue::Denounces, group, Some(who));
        }
    }

    pub fn vote_on_motion(
        &mut self,
        who: CharacterId,
        group: GroupId,
        in_favour: bool,
    ) -> Result<(), Error> {
        let motion =
            self.state.groups[group].society.as_mut().and_then(|society| society.motion.as_mut());
        let motion = motion.ok_or_else(|| not_now("the group has no open motion"))?;
        if motion.plan.who == who || motion.ballots.iter().any(|(voter, _)| *voter == who) {
            return Err(Error::new(
                ErrorKind::NotNow,
                "the motion is about her, or she has voted already",
            ));
        }
        motion.ballots.push((who, in_favour));
        Ok(())
    }

    /// The group is going, and its motion with it.
    pub fn drop_motion(&mut self, group: GroupId) {
        let society = self.state.groups[group].society.as_mut();
        if let Some(motion) = society.and_then(|society| society.motion.take()) {
            self.announce_motion(&motion, 0.0);
        }
    }

    fn announce_motion(&mut self, motion: &Motion, support: f64) {
        let Plan { kind, who: about, group, .. } = motion.plan;
        let passed = support > MAJORITY;
        self.emit(EventKind::MotionDecided {
            who: motion.by,
            group,
            motion: kind,
            about,
            passed,
            support,
        });
    }

    pub fn close_motion(&mut self, group: GroupId) {
        let played = self.state.played();
        let society = self.state.groups.get_mut(group).and_then(|group| group.society.as_mut());
        let is_due = |motion: &mut Motion| motion.closes_at == played;
        let Some(motion) = society.and_then(|society| society.motion.take_if(is_due)) else {
            return;
        };
        if !self.read().stands(&motion.plan) {
            return self.announce_motion(&motion, 0.0);
        }
        let (support, foes) = self.count_ballots(&motion);
        self.announce_motion(&motion, support);
        let (Plan { kind, who, .. }, has_passed) = (motion.plan, support > MAJORITY);
        if kind == Move::Expel || !has_passed {
            let share_against = if kind == Move::Join { 1.0 - support } else { support };
            self.resent(who, kind, &foes, self.settings.movement_sting);
            self.feel_rejected(who, kind, share_against);
        }
        self.society_mut(group).foes = foes.clone();
        match (has_passed, kind) {
            (true, _) if motion.is_bidden => self.carry_out_move(motion.plan),
            (true, _) => self.attempt(motion.plan),
            (false, Move::Join) => {
                self.shun(who, group);
                self.cue_in(who, Cue::TurnedAway, group, foes.first().copied());
            }
            (false, _) => {}
        }
    }

    /// She holds it against each of those who voted against her.
    pub(super) fn resent(
        &mut self,
        who: CharacterId,
        kind: Move,
        foes: &[CharacterId],
        sting: f64,
    ) {
        for &foe in foes {
            if self.state.characters.contains(foe) {
                let cause = self.read().because(Basis::Rejection, Some(foe), grievance(kind));
                self.move_attraction(who, foe, -sting, cause);
            }
        }
    }

    fn feel_rejected(&mut self, who: CharacterId, kind: Move, share_against: f64) {
        if self.settings.feelings {
            let cause = self.read().because(Basis::Rejection, None, grievance(kind));
            let emotion = if kind == Move::Join { Emotion::Sadness } else { Emotion::Anger };
            self.stir(who, Stirring::new(emotion, share_against, cause, Reach::Noticed));
        }
    }

    /// The share of the voters' positions that is in favour, and those who voted against her.
    fn count_ballots(&mut self, motion: &Motion) -> (f64, Few<CharacterId>) {
        let Plan { kind, who: about, group, .. } = motion.plan;
        let topic = match kind {
            Move::Join => Topic::Admission { group, of: about },
            _ => Topic::Expulsion { group, of: about },
        };
        let (mut backers, mut foes, mut whole) = (Few::new(), Few::new(), 0.0);
        for (who, weight) in self.roll(group).into_iter().zip(self.read().weights(group)) {
            let read = self.read();
            let is_silent =
                self.state.characters[who].is_player || read.autonomy(who) == Autonomy::Away;
            let in_favour = match motion.ballots.iter().find(|(voter, _)| *voter == who) {
                Some(&(_, in_favour)) => {
                    let is_hers = who == motion.by && !motion.is_bidden;
                    let basis = if is_hers { Basis::Attraction } else { Basis::Game };
                    self.explain(
                        who,
                        topic,
                        if in_favour { 1.0 } else { -1.0 },
                        Cause::plain(basis),
                    );
                    in_favour
                }
                None if is_silent || who == about => continue,
                None => {
                    let parts = read.leaning(who, &motion.plan);
                    self.explain_parts(who, topic, &parts);
                    total(&parts) > 0.0
                }
            };
            self.emit(EventKind::MotionVoted { who, group, motion: kind, about, in_favour });
            whole += weight;
            backers.extend(in_favour.then_some((who, weight)));
            foes.extend((in_favour != (kind == Move::Join)).then_some(who));
        }
        let mut support = 0.0;
        for (backer, weight) in backers {
            support += weight / whole;
            let cause = Cause { by: Some(backer), ..Cause::plain(Basis::Help) };
            self.explain(about, Topic::MotionSupport { group }, weight / whole, cause);
        }
        (support, foes)
    }
}

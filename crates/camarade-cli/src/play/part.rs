//! The user's part: whom she plays, and her moves as commands.

use camarade::query::{Motion, Proposal};
use camarade::scenario::CharacterDef;
use camarade::{
    ActionId, Ballot, CharacterId, Choice, Command, GroupId, Personality, Scenario, World,
};
use camarade_games::Playthrough;
use camarade_games::perfect_circle::{Ability, Board, Gem, SELL, Step};

use crate::story::Focus;
use crate::tape::Taped;

const NAME: &str = "You";
/// In a group this large she takes the last seat. A smaller one gains a member.
const FULL_GROUP: usize = 5;

/// Why a move was not made, in words for the user.
pub type Refusal = String;

#[derive(Clone, Copy)]
pub enum Move {
    Propose(Idea),
    Vote(Ballot),
    /// Takes back a proposal, open or waiting, or else backs out of an action.
    Withdraw,
    Sell(Gem),
    Remark(ActionId, CharacterId),
    Do(ActionId, Option<CharacterId>),
}

/// A step to propose.
#[derive(Clone, Copy)]
pub struct Idea {
    pub action: ActionId,
    pub subject: u32,
    /// Whether it brought the portal closer when she chose it.
    pub helps: bool,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub you: CharacterId,
    pub group: Option<GroupId>,
    /// A proposal that waits for the floor.
    pub waiting: Option<Idea>,
}

/// Puts a player in a game of Perfect Circle that has none. Returns whether it did.
pub fn make_room(scenario: &mut Scenario, trial: &Playthrough, focus: &Focus) -> bool {
    let world = trial.world();
    *scenario = scenario.drawn(world.seed());
    let is_watched = |group: &GroupId| focus.tells(Some(*group)) && trial.board(*group).is_some();
    let is_hers = |key: &String| world.group(key).is_ok_and(|group| is_watched(&group));
    let group = scenario.groups.iter_mut().find(|(key, _)| is_hers(key));
    let Some((_, group)) = group.filter(|_| Part::find(trial, focus).is_none()) else {
        return false;
    };
    if group.members.len() < FULL_GROUP {
        let mut key = String::from("you");
        while scenario.characters.contains_key(&key) {
            key.push('_');
        }
        group.members.push(key);
    }
    let Some(key) = group.members.last() else { return false };
    let seat = scenario.characters.entry(key.clone()).or_default();
    // The seat's skills stay, since the group may depend on them.
    let skills = std::mem::take(&mut seat.skills);
    *seat = CharacterDef::new(Personality::default()).named(NAME).as_player();
    seat.skills = skills;
    true
}

/// The step of Perfect Circle that an action and its subject stand for.
pub fn step_of(world: &World, action: ActionId, subject: u32) -> Option<Step> {
    Step::from_subject(Ability::from_name(world.action_key(action))?, subject)
}

impl Part {
    /// The first player among those whose story is told.
    pub fn find(play: &Playthrough, focus: &Focus) -> Option<Self> {
        let world = play.world();
        world.characters().filter(|who| world.is_player(*who) == Ok(true)).find_map(|you| {
            let groups = world.groups_of(you).ok()?.filter(|group| focus.tells(Some(*group)));
            let group = groups.min_by_key(|group| world.is_at_work(*group) != Ok(true));
            focus.tells(group).then_some(Self { you, group, waiting: None })
        })
    }

    pub fn board(self, play: &Playthrough) -> Option<&Board> {
        play.board(self.group?)
    }

    pub fn proposal(self, world: &World) -> Option<Proposal> {
        world.proposal(self.group?).ok()?
    }

    /// Her group's vote on whether someone else is in or out. It comes before any proposal.
    pub fn motion(self, world: &World) -> Option<Motion> {
        let is_member = world.groups_of(self.you).ok()?.any(|group| Some(group) == self.group);
        world.motion(self.group?).ok()?.filter(|motion| is_member && motion.about != self.you)
    }

    pub fn ballot(self, world: &World) -> Option<Ballot> {
        world.ballot(self.you, self.group?).ok()?
    }

    /// Her share of the standing in her group, out of 100.
    pub fn position(self, world: &World) -> f64 {
        let all = self.group.and_then(|group| world.positions(group).ok()).unwrap_or_default();
        all.into_iter().find(|(who, _)| *who == self.you).map_or(0.0, |(_, position)| position)
    }

    pub fn is_able(self, world: &World, action: ActionId) -> bool {
        let def = world.scenario().actions.get(world.action_key(action));
        let skill = def.and_then(|def| def.skill.as_deref());
        skill.is_none_or(|skill| world.skill(self.you, skill).is_ok_and(|level| level > 0.0))
    }

    pub fn make(&mut self, play: &mut Taped, chosen: Move) -> Result<(), Refusal> {
        let (you, world) = (self.you, play.world());
        let group = self.group.ok_or("You are in no group.");
        let proposal = self.proposal(world);
        let is_her_proposal = proposal.is_some_and(|proposal| proposal.by == you);
        let command = match chosen {
            Move::Propose(idea) => {
                self.waiting = Some(idea);
                return self.take_turn(play);
            }
            Move::Vote(ballot) if self.motion(world).is_some() => {
                let vote = Command::vote_on_motion(you, group?, ballot != Ballot::Disagree);
                return play.submit(vote).map_err(|_| "You have answered.".into());
            }
            Move::Vote(ballot) => match proposal {
                None => return Err("There is nothing to vote on just now.".into()),
                _ if is_her_proposal => return Err("That is your own proposal.".into()),
                _ if self.ballot(world).is_some() => return Err("You have answered.".into()),
                Some(open) if ballot == Ballot::Join && !self.is_able(world, open.action) => {
                    return Err("You lack the skill to join in, but you can agree.".into());
                }
                _ => Command::vote(you, group?, ballot),
            },
            Move::Withdraw if self.waiting.take().is_some() => return Ok(()),
            Move::Withdraw if is_her_proposal => Command::withdraw(you, group?),
            Move::Withdraw if world.doing(you) == Ok(None) => {
                return Err("You have nothing to take back.".into());
            }
            Move::Withdraw => {
                let too_late = |_| "It is too late to back out.".into();
                return play.submit(Command::cancel(you)).map_err(too_late);
            }
            Move::Sell(gem) => {
                let sale = Command::start(you, SELL).on_subject(gem.subject());
                sale.sized(gem.sale_weight()).in_group(group?).or_queue().into()
            }
            Move::Remark(action, to) => Command::did(you, action).to(to).into(),
            Move::Do(action, Some(to)) => Command::start(you, action).to(to).or_queue().into(),
            Move::Do(action, None) => Command::start(you, action).or_queue().into(),
        };
        play.submit(command).map_err(refusal)
    }

    /// Makes the waiting proposal, if its turn has come and the board has not overtaken it.
    pub fn take_turn(&mut self, play: &mut Taped) -> Result<(), Refusal> {
        let (Some(idea), Some(group)) = (self.waiting, self.group) else { return Ok(()) };
        let world = play.world();
        if world.is_floor_free(group) != Ok(true) || world.is_at_work(group) != Ok(true) {
            return Ok(());
        }
        self.waiting = None;
        if let Some((board, step)) =
            play.board(group).zip(step_of(world, idea.action, idea.subject))
            && (!board.can(step) || idea.helps && !board.helps(step))
        {
            return Err(format!("The gems have changed: there is no more call to {step}."));
        }
        let choice = Choice::new(idea.action, idea.subject);
        play.submit(Command::propose(self.you, group, choice)).map_err(refusal)
    }
}

fn refusal(error: camarade_wire::Error) -> Refusal {
    crate::terminal::clean(&format!("You cannot do that: {error}."))
}

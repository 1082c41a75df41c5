//! The simulation's everyday commands.

use camarade::scenario::{CharacterDef, GroupDef};
use camarade::{
    Act, Ballot, CharacterId, Choice, Command, GroupId, Millis, Personality, Random, Ref, RequestId,
};

const KEYS: [&str; 7] = ["ann", "bo", "cy", "di", "ed", "flo", "gus"];
const GROUPS: [&str; 4] = ["team", "team", "band", "club"];
const TASKS: [&str; 6] = ["chores", "tunnel", "heist", "game", "game", "nothing"];
const ACTIONS: [&str; 14] = [
    "swing",
    "swing",
    "hug",
    "dig",
    "shoot",
    "pick",
    "steal",
    "mend",
    "praise",
    "insult",
    "rally",
    "encourage",
    "disagree",
    "nothing",
];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// A careless game. It holds on to ids and requests long after they have gone stale.
pub struct Gremlin {
    pub random: Random,
    pub characters: Vec<CharacterId>,
    pub groups: Vec<GroupId>,
    pub requests: Vec<RequestId>,
}

impl Gremlin {
    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        pick(&mut self.random, items)
    }

    pub fn who(&mut self) -> Ref<CharacterId> {
        if self.random.chance(0.1) {
            pick(&mut self.random, &self.characters).into()
        } else {
            self.one_of(&KEYS).into()
        }
    }

    pub fn group(&mut self) -> Ref<GroupId> {
        if self.random.chance(0.1) {
            pick(&mut self.random, &self.groups).into()
        } else {
            self.one_of(&GROUPS).into()
        }
    }

    pub fn number(&mut self) -> f64 {
        if self.random.chance(0.1) {
            self.one_of(&[f64::NAN, -1.0, 0.0, 100.0, 1e300])
        } else {
            self.random.unit()
        }
    }

    fn choice(&mut self) -> Choice {
        Choice::new(self.one_of(&ACTIONS), self.random.below(2)).valued(self.number())
    }

    fn act(&mut self) -> Act {
        let (who, action) = (self.who(), self.one_of(&ACTIONS));
        let mut act = if self.random.chance(0.25) {
            Command::did(who, action)
        } else {
            Command::start(who, action)
        };
        for _ in 0..self.random.below(5) {
            act = match self.random.below(12) {
                10 => act.forced(),
                11 => act.at_once(),
                0 | 1 => act.to(self.who()),
                2 | 3 => act.with(self.who()),
                4 | 5 => act.or_queue(),
                6 => act.in_group(self.group()),
                7 => act.seen_by([self.who(), self.who()]),
                8 => act.sized(self.number()),
                _ => act.succeeding(self.random.chance(0.5)),
            };
        }
        act
    }

    pub fn answer(&mut self, request: RequestId, is_outcome: bool) -> Command {
        if is_outcome {
            return Command::outcome(request, self.random.chance(0.5));
        }
        Command::options(request, (0..self.random.below(4)).map(|_| self.choice()).collect())
    }

    pub fn command(&mut self) -> Command {
        match self.random.below(44) {
            0..3 => {
                let mut character = CharacterDef::new(Personality::from_ocean(
                    [(); 5].map(|()| self.random.between(0.0, 101.0)),
                ));
                character.player = Some(self.random.chance(0.2));
                Command::add_character(self.one_of(&KEYS), character)
            }
            3 => Command::remove_character(self.who()),
            4 | 5 => {
                let group = GroupDef::of([(); 3].map(|()| self.one_of(&KEYS)));
                Command::add_group(self.one_of(&GROUPS), group.working_on(self.one_of(&TASKS)))
            }
            6 if self.random.chance(0.3) => Command::remove_group(self.group()),
            7..11 => Command::join(self.who(), self.group()),
            11 | 12 => Command::leave(self.who(), self.group()),
            13 => Command::set_task(
                self.group(),
                Some(self.one_of(&TASKS)).filter(|_| self.random.chance(0.8)),
            ),
            14 => Command::task_changed(self.group()),
            15..18 => Command::propose(self.who(), self.group(), self.choice()),
            18..23 => Command::vote(
                self.who(),
                self.group(),
                self.one_of(&[Ballot::Agree, Ballot::Join, Ballot::Disagree]),
            ),
            23 => Command::withdraw(self.who(), self.group()),
            24 => Command::cancel(self.who()),
            25 => Command::interrupt(self.who()),
            26 | 27 => Command::end_stage(self.who()),
            28 => Command::end_commit(self.who(), self.random.chance(0.5)),
            29 => Command::set_skill(self.who(), "locks", self.number()),
            30 => Command::cue_with(self.who(), "nudge", self.who()),
            31 => Command::alarm(Millis(self.random.below(2_000).into()), 1),
            32 | 33 if !self.requests.is_empty() => {
                let recent = self.requests[self.requests.len().saturating_sub(3)..].to_vec();
                let (request, is_outcome) = (self.one_of(&recent), self.random.chance(0.5));
                self.answer(request, is_outcome)
            }
            _ => self.act().into(),
        }
    }
}

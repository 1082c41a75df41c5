//! The latest reasons of a running world.

use std::collections::VecDeque;

use super::cast::{Cast, Person};
use super::{Answer, Evidence, Question, Reason};
use crate::{Error, Host};

/// Lets a running game ask why, with no recording, in bounded memory.
///
/// It keeps the latest reasons. Older ones are folded into an answer's `start`, so the changes
/// still add up to the value.
///
/// ```
/// # use std::time::Duration;
/// # use camarade::scenario::CharacterDef;
/// # use camarade::{Command, Gauge, Scenario, World};
/// use camarade_wire::why::{Journal, Question};
/// # let mut scenario = Scenario::default();
/// # scenario.characters.insert("mara".into(), CharacterDef::default());
/// # let mut world = World::new(&scenario, 1)?;
///
/// let mut journal = Journal::new(&mut world, 10_000);
/// world.submit(Command::add(Gauge::mood("mara"), 0.5).because("payday"))?;
/// journal.follow(&mut world); // every frame, and before a reload
///
/// let answer = journal.why(&world, &Question::of("mara").about("mood"))?;
/// assert_eq!(answer.changes[0].text, "The game says so, for \"payday\"");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Journal {
    reasons: VecDeque<Reason>,
    capacity: usize,
    since_ms: u64,
}

impl Journal {
    /// Turns the host's reasons on, and keeps at most this many of them: about 350 bytes each.
    pub fn new(host: &mut impl Host, capacity: usize) -> Self {
        host.give_reasons(true);
        Self { reasons: VecDeque::new(), capacity, since_ms: host.world().time_ms() }
    }

    /// Takes the reasons that the host has given since the last call.
    pub fn follow(&mut self, host: &mut impl Host) {
        for reason in host.reasons() {
            self.reasons.push_back(Reason::of(host, &reason));
            if self.reasons.len() > self.capacity {
                self.since_ms = self.reasons.pop_front().map_or(0, |oldest| oldest.time_ms);
                // Half of a decision would add up to the wrong verdict.
                while self
                    .reasons
                    .pop_front_if(|next| {
                        next.time_ms == self.since_ms && next.time_ms < reason.time_ms
                    })
                    .is_some()
                {}
            }
        }
    }

    /// Explains how things stand now. `at_ms` picks an earlier decision or emotion; only a
    /// recording can say what a value used to be.
    pub fn why(&self, host: &impl Host, question: &Question) -> Result<Answer, Error> {
        let (world, mut cast) = (host.world(), Cast::default());
        world.characters().for_each(|who| cast.enter(Person::with_groups(world, who), 0));
        let time_ms = question.at_ms.map_or(world.time_ms(), |at_ms| at_ms.min(world.time_ms()));
        let (who, towards) = cast.find(question, time_ms)?;
        let hers =
            self.reasons.iter().filter(|reason| reason.who == who && reason.time_ms <= time_ms);
        let reasons: Vec<_> = hers.cloned().collect();
        let mentioned =
            reasons.iter().flat_map(|reason| [reason.towards, reason.by, reason.target]);
        for gone in mentioned.flatten().filter(|other| !world.exists(*other)) {
            cast.enter(Person::new(world, gone, []), 0);
        }
        let then = Some(world).filter(|_| time_ms == world.time_ms());
        let (since_ms, scenario) = (self.since_ms, world.scenario());
        let evidence = Evidence {
            cast: &cast,
            who,
            towards,
            time_ms,
            since_ms,
            reasons,
            first: None,
            then,
            scenario,
        };
        evidence.answer(question)
    }
}

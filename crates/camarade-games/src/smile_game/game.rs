//! The game as a world's host: inputs, and one alarm a tick while a visit lasts.

use std::time::Duration;

use camarade::{Command, Millis, Random, Request, Said, World};
use serde::{Deserialize, Serialize};

use super::book::{self, VISITOR};
use super::messages::{Phase, Sight, SmileInput};
use super::simulated::Simulated;
use super::visit::{Visit, not_now};
use crate::error::Error;
use crate::game::Rules;
use crate::host::Host;
use crate::input::Input;

const TICK_MS: u64 = 100;
const TICK_ALARM: u32 = 0;
/// In bytes.
const LONGEST_WORDS: usize = 2_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SmileGame {
    /// The visit under way, or else the latest.
    pub(super) visit: Option<Visit>,
    pub(super) simulated: Option<Simulated>,
    luck: Random,
    is_ticking: bool,
}

impl SmileGame {
    pub fn begin(host: &mut Host) -> Result<Self, Error> {
        if book::opponents(&host.world).is_empty() {
            return Err(Error::Cast("the Smile Game needs someone for the visitor to play".into()));
        }
        let luck = Random::new(host.world.seed()).derive("smile game");
        let simulated = Some(Simulated::new(luck.derive("simulated")));
        let mut game = Self { visit: None, simulated, luck, is_ticking: false };
        game.keep_ticking(host);
        Ok(game)
    }

    fn keep_ticking(&mut self, host: &mut Host) {
        if !self.is_ticking && (host.is_endless && self.simulated.is_some() || !self.is_done()) {
            self.is_ticking = true;
            host.order(Command::alarm(Millis(TICK_MS), TICK_ALARM));
        }
    }

    pub(super) fn open_visit(&self) -> Option<&Visit> {
        self.visit.as_ref().filter(|visit| visit.phase != Phase::Closed)
    }

    fn is_done(&self) -> bool {
        self.open_visit().is_none() && self.simulated.as_ref().is_none_or(Simulated::has_left)
    }

    fn open(&mut self, host: &mut Host, key: &str, sight: Sight) -> Result<&mut Visit, Error> {
        let (opponent, visitor) = (host.world.character(key)?, host.world.character(VISITOR)?);
        if opponent == visitor {
            return Err(not_now("the visitor cannot play herself"));
        }
        let mut visit = Visit::new(opponent, visitor, sight, Random::new(self.luck.bits()));
        if let Some(last) = &mut self.visit {
            if last.phase != Phase::Closed {
                last.close(host);
            }
            visit.floor.blocks = last.floor.blocks;
        }
        visit.begin(host);
        Ok(self.visit.insert(visit))
    }

    pub(super) fn take(&mut self, host: &mut Host, input: SmileInput) -> Result<(), Error> {
        if let SmileInput::Open { opponent, sight, keeps_faces, paced, rounds } = input {
            let visit = self.open(host, &opponent, sight)?;
            (visit.keeps_faces, visit.is_paced, visit.rounds_left) = (keeps_faces, paced, rounds);
            return Ok(());
        }
        // She can be forgotten even once she has said goodbye.
        let is_apt =
            |visit: &&mut Visit| visit.phase != Phase::Closed || input == SmileInput::forget();
        let visit = self.visit.as_mut().filter(is_apt);
        let visit = visit.ok_or_else(|| not_now("no visit is under way"))?;
        match input {
            SmileInput::Open { .. } => {}
            SmileInput::See { sight } if sight == visit.sight => {}
            SmileInput::See { sight } => {
                visit.sight = sight;
                visit.mind_sight(host);
                if sight == Sight::Off && visit.phase == Phase::Looking && visit.guess.is_none() {
                    visit.recognise(host, None, false)?;
                }
            }
            SmileInput::Recognise { known, sure } => visit.recognise(host, known, sure)?,
            SmileInput::Name { name, known } => visit.take_name(host, &name, known)?,
            SmileInput::VoiceBegan {} => visit.hear_voice(host, true),
            SmileInput::VoiceEnded {} => visit.hear_voice(host, false),
            SmileInput::Say { words, .. } if words.len() > LONGEST_WORDS => {
                return Err(Error::Input(format!("one remark has at most {LONGEST_WORDS} bytes")));
            }
            SmileInput::Say { intent, words } => visit.take_words(host, intent, &words),
            SmileInput::Spoken { block } => {
                if visit.floor.speech.is_some_and(|(speaking, _)| speaking == block) {
                    visit.floor.end_speech(host.world.played_ms());
                }
            }
            SmileInput::Attack { action, variant } => {
                visit.take_attack(host, &action, &variant.unwrap_or_default())?;
            }
            SmileInput::Brace {} => visit.brace()?,
            SmileInput::Smile { level } => visit.take_smile(host, level),
            SmileInput::Forget {} => visit.forget(host)?,
        }
        Ok(())
    }

    /// Does whatever has come due.
    fn act(&mut self, host: &mut Host) {
        let (Some(visit), now) = (&mut self.visit, host.world.played_ms()) else { return };
        if visit.floor.speech.is_some_and(|(_, until)| now >= until) {
            visit.floor.end_speech(now);
        }
        visit.floor.is_player_speaking &= now < visit.floor.hears_until;
        match visit.phase {
            Phase::Closed => {}
            _ if !host.world.exists(visit.opponent) || !host.world.exists(visit.visitor) => {
                (visit.phase, visit.round) = (Phase::Closed, None);
                self.simulated = None;
            }
            Phase::Round => visit.play(host),
            _ => visit.talk(host),
        }
    }
}

impl Rules for SmileGame {
    fn input(&mut self, host: &mut Host, input: Input) -> Result<(), Error> {
        let Input::SmileGame { does } = input else { return Err(input.misplaced()) };
        if self.simulated.is_some() && !matches!(does, SmileInput::Open { .. }) {
            return Err(not_now("a simulated player is playing; open a visit first"));
        }
        self.take(host, does)?;
        self.simulated = None;
        self.act(host);
        self.keep_ticking(host);
        Ok(())
    }

    fn answer(&mut self, host: &mut Host, request: Request) {
        if matches!(request, Request::Alarm { tag: TICK_ALARM, .. }) {
            self.is_ticking = false;
            self.simulate(host);
            self.act(host);
            self.keep_ticking(host);
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        self.keep_ticking(host);
    }

    fn has_ended(&self, _: &World) -> bool {
        self.is_done()
    }

    fn time_limit(&self, _: &World) -> Duration {
        Duration::from_secs(2 * 3_600)
    }

    fn fill(&self, _: &World, _: &Said, slot: &str) -> Option<String> {
        self.visit.as_ref()?.fill(slot)
    }
}

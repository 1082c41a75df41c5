//! With no terminal to draw on: the transcript, or the events as JSON, as they happen.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use camarade::{Event, EventKind};
use camarade_games::{Playthrough, Told};
use camarade_wire::json::{self, Roster};

use super::session::{engine_failure, mishap};
use super::{Options, prompted};
use crate::failure::Outcome;
use crate::run::summarise;
use crate::story::Focus;
use crate::tape::{Tape, Taped};
use crate::terminal;
use crate::transcript::{Transcript, write_ending};

const BEAT: Duration = Duration::from_millis(100);

/// Writes a story out as it goes.
pub struct Teller {
    tape: Option<Tape>,
    focus: Focus,
    roster: Roster,
    /// `None` for JSON.
    transcript: Option<Transcript>,
}

impl Teller {
    fn new(play: &mut Taped, options: &Options, is_json: bool) -> Outcome<Self> {
        let focus = Focus { is_full: true, ..options.focus(play.world())? };
        let transcript = (!is_json).then(|| Transcript::new(play, &focus));
        let tape = options.tape(play, false, false)?;
        Ok(Self { tape, focus, roster: Roster::of(play.world()), transcript })
    }

    pub fn is_json(&self) -> bool {
        self.transcript.is_none()
    }

    /// Tells what has happened since the last call.
    pub fn hear(&mut self, play: &mut Taped, out: &mut impl Write) -> Outcome {
        let Self { tape, focus, roster, transcript } = self;
        tape.as_mut().map(|tape| tape.wind(play)).transpose()?;
        for told in play.events() {
            mishap(&told).into_iter().for_each(|warning| terminal::tell("warning", warning));
            let group = focus.group_of(&told, roster);
            match transcript {
                Some(transcript) if focus.tells(group) => transcript.hear(play, &told, group),
                Some(_) => {}
                None => {
                    let text = words(play, &told);
                    json::write_event(out, play.world(), roster, &told, text.as_deref())?;
                }
            }
            if let Told::World(event) = &told {
                roster.follow(event);
            }
        }
        transcript.as_mut().map(|transcript| transcript.pause(out)).transpose()?;
        Ok(out.flush()?)
    }

    fn finish(self, play: &Playthrough, out: &mut impl Write) -> Outcome {
        let summary = summarise(play)?;
        let Some(transcript) = self.transcript else {
            serde_json::to_writer(&mut *out, &summary).map_err(io::Error::from)?;
            return Ok(writeln!(out)?);
        };
        transcript.finish(out)?;
        Ok(write_ending(out, play, &summary, &self.focus, None)?)
    }
}

pub fn stream(play: Playthrough, options: &Options, is_json: bool) -> Outcome {
    let mut play = Taped::idle(play);
    let mut teller = Teller::new(&mut play, options, is_json)?;
    options.cast_talker(&mut play)?;
    let told = match options.is_talker(play.world()) {
        true => prompted::converse(&mut play, &mut teller),
        false => watch(&mut play, &mut teller, options.speed),
    };
    teller.tape.take().map(|tape| tape.finish(&mut play)).transpose()?;
    told.and_then(|()| teller.finish(&play, &mut io::stdout().lock()))
}

fn watch(play: &mut Taped, teller: &mut Teller, speed: f64) -> Outcome {
    if !teller.is_json() {
        terminal::tell("note", "this is not an interactive terminal, so the story is only told");
    }
    let (began, limit, mut out) = (Instant::now(), play.time_limit(), io::stdout().lock());
    loop {
        teller.hear(play, &mut out)?;
        let now_ms = play.world().played_ms();
        let now = Duration::from_millis(now_ms);
        if play.is_over() || now >= limit {
            return Ok(());
        }
        std::thread::sleep((now + BEAT).div_f64(speed).saturating_sub(began.elapsed()));
        play.wait(BEAT);
        if play.world().played_ms() == now_ms {
            return Err(engine_failure(now_ms));
        }
    }
}

fn words(play: &Playthrough, told: &Told) -> Option<String> {
    let Told::World(Event { kind: EventKind::Said(said), .. }) = told else { return None };
    Some(play.text(said))
}

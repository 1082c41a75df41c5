//! With no terminal to draw on: the transcript, or the events as JSON, as they happen.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use camarade::{Event, EventKind};
use camarade_games::{Playthrough, Told};
use camarade_wire::json::{self, Roster};

use super::Options;
use super::session::{engine_failure, mishap};
use crate::failure::Outcome;
use crate::run::summarise;
use crate::story::Focus;
use crate::tape::{Tape, Taped};
use crate::terminal;
use crate::transcript::{Transcript, write_ending};

const BEAT: Duration = Duration::from_millis(100);

pub fn stream(play: Playthrough, options: &Options, is_json: bool) -> Outcome {
    let mut play = Taped::idle(play);
    let mut tape = options.tape(&mut play, false, false)?;
    let told = tell(&mut play, &mut tape, options, is_json);
    tape.map(|tape| tape.finish(&mut play)).transpose()?;
    told
}

fn tell(play: &mut Taped, tape: &mut Option<Tape>, options: &Options, is_json: bool) -> Outcome {
    let focus = Focus { is_full: true, ..options.focus(play.world())? };
    let mut transcript = (!is_json).then(|| Transcript::new(play, &focus));
    if !is_json {
        terminal::tell("note", "this is not an interactive terminal, so the story is only told");
    }
    let (mut roster, mut out) = (Roster::of(play.world()), io::stdout().lock());
    let (began, limit) = (Instant::now(), play.time_limit());
    loop {
        for told in play.events() {
            mishap(&told).into_iter().for_each(|warning| terminal::tell("warning", warning));
            let group = focus.group_of(&told, &roster);
            match &mut transcript {
                Some(transcript) if focus.tells(group) => transcript.hear(play, &told, group),
                Some(_) => {}
                None => {
                    let text = words(play, &told);
                    json::write_event(&mut out, play.world(), &roster, &told, text.as_deref())?;
                }
            }
            if let Told::World(event) = &told {
                roster.follow(event);
            }
        }
        transcript.as_mut().map(|transcript| transcript.pause(&mut out)).transpose()?;
        out.flush()?;
        let now_ms = play.world().time_ms();
        let now = Duration::from_millis(now_ms);
        if play.is_over() || now >= limit {
            break;
        }
        std::thread::sleep((now + BEAT).div_f64(options.speed).saturating_sub(began.elapsed()));
        play.wait(BEAT);
        tape.as_mut().map(|tape| tape.wind(play)).transpose()?;
        if play.world().time_ms() == now_ms {
            return Err(engine_failure(now_ms));
        }
    }
    let summary = summarise(play)?;
    let Some(transcript) = transcript else {
        serde_json::to_writer(&mut out, &summary).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    };
    transcript.finish(&mut out)?;
    Ok(write_ending(&mut out, play, &summary, &focus, None)?)
}

fn words(play: &Playthrough, told: &Told) -> Option<String> {
    let Told::World(Event { kind: EventKind::Said(said), .. }) = told else { return None };
    Some(play.text(said))
}

//! Conversations with no screen to draw on: numbered choices, answered on standard input. Time
//! stands still while an answer is awaited, so the same answers give the same story.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use camarade_games::{Input, Playthrough};

use super::plain::Teller;
use super::session::engine_failure;
use super::talk::{Talk, picks};
use crate::failure::{Failure, Outcome};
use crate::tape::Taped;
use crate::terminal::{self, Paint, clean, hang};

const BEAT: Duration = Duration::from_millis(100);
/// How long an empty answer waits, where silence gets no reaction.
const WAIT_MS: u64 = 15_000;
const LONGEST_ANSWER: u64 = 1 << 12;
const HOW: &str = "answer with a number, an empty line to say nothing, l to walk away or q to quit";

enum Answer {
    Input(Input),
    Nothing,
    Quit,
}

pub fn converse(play: &mut Taped, teller: &mut Teller) -> Outcome {
    terminal::tell("note", HOW);
    let (mut out, mut talk) = (io::stdout().lock(), Talk::default());
    let (mut quiet_until, mut answered_ms) = (0, 0);
    loop {
        talk.follow(play);
        teller.hear(play, &mut out)?;
        let (now, picks) = (play.world().played_ms(), picks(play));
        if play.is_over() || Duration::from_millis(now - answered_ms) >= play.time_limit() {
            break;
        }
        if picks.is_empty() || now < quiet_until {
            play.wait(BEAT);
            if play.world().played_ms() == now {
                return Err(engine_failure(now));
            }
            continue;
        }
        if !teller.is_json() {
            ask(&mut out, play, &talk, &picks)?;
        }
        answered_ms = now;
        match read(play, &picks)? {
            Answer::Input(input) => play.input(input).map_err(Failure::other)?,
            Answer::Nothing => {
                quiet_until =
                    now + play.conversations().time_left_ms(play.world()).unwrap_or(WAIT_MS);
            }
            Answer::Quit => break,
        }
    }
    Ok(())
}

fn ask(
    out: &mut impl Write,
    play: &Playthrough,
    talk: &Talk,
    picks: &[(String, Input)],
) -> Outcome {
    writeln!(out)?;
    if let Some(regard) = talk.regard(play) {
        let (liking, knowing) = (regard.liking.words, regard.knowing.words);
        let state =
            format!("{} likes you {liking}, knows you {knowing}; {}", regard.name, regard.feelings);
        writeln!(out, "    {}", Paint::for_stdout().faint(&hang(&state, 4)))?;
    }
    for (index, (words, _)) in picks.iter().enumerate() {
        writeln!(out, "{:>5}. {}", index + 1, hang(words, 7))?;
    }
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Asks until it understands. The end of the input quits.
fn read(play: &Playthrough, picks: &[(String, Input)]) -> Outcome<Answer> {
    loop {
        let mut bytes = Vec::new();
        let unread = |error| Failure::other(format!("cannot read standard input: {error}"));
        if io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes).map_err(unread)?
            == 0
        {
            terminal::tell("note", "the answers ended before the story did");
            return Ok(Answer::Quit);
        }
        if bytes.len() as u64 == LONGEST_ANSWER {
            return Err(Failure::input(format!(
                "an answer is over {LONGEST_ANSWER} bytes long; {HOW}"
            )));
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        let number = line.trim_end_matches('.').parse::<usize>().ok();
        let by_number = number.and_then(|number| picks.get(number.checked_sub(1)?));
        let is_named = |input: &Input| [Input::choose(line), Input::begin(line)].contains(input);
        match (by_number.or(picks.iter().find(|(_, input)| is_named(input))), &*line.to_lowercase())
        {
            (Some((_, input)), _) => return Ok(Answer::Input(input.clone())),
            (_, "") => return Ok(Answer::Nothing),
            (_, "q" | "quit") => return Ok(Answer::Quit),
            (_, "l" | "leave") if play.conversations().current().is_some() => {
                return Ok(Answer::Input(Input::leave()));
            }
            _ => {
                let (line, last) = (String::from_iter(clean(line).chars().take(40)), picks.len());
                terminal::tell("note", format!("{line:?} is none of 1 to {last}; {HOW}"));
            }
        }
    }
}

//! The terminal: taken over, driven, and given back however play ends.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyEventKind};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::edits::Edits;
use super::session::Session;
use super::view;
use crate::failure::{Failure, Outcome};

const FRAME: Duration = Duration::from_millis(40);
/// After a stall, such as a laptop's sleep, the story goes on from where it was.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

pub fn is_available() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Restores the terminal on any return. Ratatui's own hook does it before a panic's message.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        // Leaving the alternate screen twice would move the cursor back over that message.
        if !std::thread::panicking() {
            ratatui::try_restore().ok();
        }
    }
}

pub fn show(session: &mut Session, edits: &mut Edits) -> Outcome {
    let failed = |error: io::Error| Failure::other(format!("cannot use the terminal: {error}"));
    let is_signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&is_signalled)).map_err(failed)?;
    }
    let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let _restorer = Restorer;
    let mut terminal = ratatui::try_init().map_err(failed)?;
    let mut last = Instant::now();
    while !session.has_quit && !is_signalled.load(Ordering::Relaxed) {
        terminal.draw(|frame| view::draw(frame, session, has_colour)).map_err(failed)?;
        let mut wait = FRAME;
        while event::poll(std::mem::take(&mut wait)).map_err(failed)? {
            match event::read().map_err(failed)? {
                Event::Key(key) if key.kind != KeyEventKind::Release => session.press(key),
                _ => {}
            }
        }
        let passed = std::mem::replace(&mut last, Instant::now()).elapsed();
        edits.tick(passed, session);
        session.tick(passed.min(LONGEST_FRAME))?;
    }
    Ok(())
}

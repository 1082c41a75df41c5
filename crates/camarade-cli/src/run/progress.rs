//! A progress bar on standard error, once a run has taken long enough to need one.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::words::clock;

const PATIENCE: Duration = Duration::from_millis(700);
const REFRESH: Duration = Duration::from_millis(100);

pub struct Progress {
    /// Draws nothing unless standard error is a terminal.
    bar: ProgressBar,
    next_drawing: Instant,
    start_ms: u64,
}

impl Progress {
    /// `length_ms` is `None` for a run that goes on to the scenario's end.
    pub fn new(start_ms: u64, length_ms: Option<u64>, is_wanted: bool) -> Self {
        let (bar, template) = match length_ms {
            _ if !is_wanted => (ProgressBar::hidden(), ""),
            Some(length) => (ProgressBar::new(length), "{bar:30} {msg} simulated, {eta} to go"),
            None => (ProgressBar::no_length(), "{spinner} {msg} simulated"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, next_drawing: Instant::now() + PATIENCE, start_ms }
    }

    pub fn reach(&mut self, time_ms: u64) {
        if !self.bar.is_hidden() && Instant::now() >= self.next_drawing {
            self.next_drawing = Instant::now() + REFRESH;
            self.bar.set_position(time_ms - self.start_ms);
            self.bar.set_message(clock(time_ms));
        }
    }

    pub fn warn(&self, message: impl std::fmt::Display) {
        let tell = || crate::terminal::tell("warning", message);
        // Suspending draws the bar afterwards, even one that was not yet due.
        if self.bar.message().is_empty() { tell() } else { self.bar.suspend(tell) }
    }
}

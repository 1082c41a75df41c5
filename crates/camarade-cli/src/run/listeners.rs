//! All that watches a run. None of it can change the story.

use std::io::{self, Write};

use camarade::{EventKind, Millis};
use camarade_games::{Playthrough, Told};
use camarade_wire::json::{self, Roster, Summary};

use super::Options;
use super::assertions::Assertions;
use super::expression::{Blocks, Emotions};
use super::progress::Progress;
use crate::annals::Annals;
use crate::failure::Outcome;
use crate::output::Destination;
use crate::report::{self, Series};
use crate::story::{Chronicles, Focus, of_talk};
use crate::transcript::{self, Transcript};

const MOST_WARNINGS: u32 = 20;

pub struct Listeners {
    is_json: bool,
    is_quiet: bool,
    focus: Focus,
    roster: Roster,
    /// Kept for the transcript and the report.
    chronicles: Option<Chronicles>,
    transcript: Option<Transcript>,
    series: Option<Series>,
    /// A village's history, which stands in for the transcript, or for the report's own records.
    annals: Option<Annals>,
    emotions: Option<Emotions>,
    blocks: Option<Blocks>,
    warnings: u32,
    assertions: Assertions,
}

impl Listeners {
    pub fn new(
        play: &Playthrough,
        options: &Options,
        is_json: bool,
        emotionml: Option<Destination>,
    ) -> Outcome<Self> {
        let world = play.world();
        let focus = Focus::new(world, options.follow.as_deref(), options.full)?;
        let (is_told, is_reported) = (!is_json && !options.quiet, options.report.is_some());
        let chosen = options.follow.as_ref().and(focus.followed);
        let length_ms = match options.length {
            Some(length) => length.0,
            None => Millis::from(play.time_limit()).0.saturating_sub(world.time_ms()),
        };
        let wants_annals = is_told && !options.full || is_reported && chosen.is_none();
        let annals = wants_annals.then(|| Annals::new(play, chosen, length_ms)).flatten();
        let transcript =
            (is_told && (annals.is_none() || options.full)).then(|| Transcript::new(play, &focus));
        let series = (is_reported && (annals.is_none() || chosen.is_some()))
            .then(|| Series::new(world, &focus, options.length));
        let wants_chronicles = transcript.is_some() || series.is_some();
        Ok(Self {
            is_json,
            is_quiet: options.quiet,
            roster: Roster::of(world),
            chronicles: wants_chronicles.then(|| Chronicles::new(world, &focus)),
            focus,
            transcript,
            series,
            annals,
            emotions: emotionml.map(Emotions::new).transpose()?,
            blocks: options.bml.as_deref().map(Blocks::new).transpose()?,
            warnings: 0,
            assertions: Assertions::default(),
        })
    }

    /// Whether beats may be left out while the world has nothing due.
    pub fn can_skip_silence(&self) -> bool {
        self.chronicles.as_ref().is_none_or(Chronicles::is_settled)
    }

    /// The time at which a beat must end, however silent.
    pub fn next_look_ms(&self) -> u64 {
        self.annals.as_ref().map_or(u64::MAX, Annals::next_ms)
    }

    /// On the clock of time played.
    pub fn next_sample_ms(&self, play: &Playthrough) -> u64 {
        let (world, next) = (play.world(), self.series.as_ref().map_or(u64::MAX, Series::next_ms));
        world.played_ms().saturating_add(next.saturating_sub(world.time_ms()))
    }

    pub fn sample(&mut self, play: &Playthrough) {
        if let Some(series) = &mut self.series
            && series.next_ms() <= play.world().time_ms()
        {
            series.sample(play.world());
        }
    }

    /// Reads the events since the last beat.
    pub fn hear(
        &mut self,
        play: &mut crate::tape::Taped,
        out: &mut impl Write,
        progress: &Progress,
    ) -> Outcome {
        let events = play.events();
        events.iter().for_each(|told| self.warn_of(told, progress));
        for told in &events {
            if let Told::World(event) = told {
                self.assertions.hear(play.world(), event);
            }
        }
        let is_exporting = self.emotions.is_some() || self.blocks.is_some();
        if self.is_quiet && self.chronicles.is_none() && self.annals.is_none() && !is_exporting {
            return Ok(());
        }
        for told in &events {
            self.hear_one(play, told, out)?;
        }
        self.annals.iter_mut().for_each(|annals| annals.look(play.world()));
        let turns = self.chronicles.as_mut().map(|chronicles| chronicles.look(play.world()));
        if let Some(transcript) = &mut self.transcript {
            turns.iter().flatten().for_each(|turn| transcript.turn(turn));
            transcript.pause(out)?;
        }
        Ok(())
    }

    fn hear_one(&mut self, play: &Playthrough, told: &Told, out: &mut impl Write) -> Outcome {
        if self.is_json && !self.is_quiet {
            let text = match told {
                Told::World(camarade::Event { kind: EventKind::Said(said), .. }) => {
                    Some(play.text(said))
                }
                _ => None,
            };
            json::write_event(out, play.world(), &self.roster, told, text.as_deref())?;
        }
        if let Some(chronicles) = &mut self.chronicles {
            let group = self.focus.group_of(told, &self.roster);
            let turn = chronicles.hear(play, told, group);
            if let Some(transcript) = self.transcript.as_mut().filter(|_| self.focus.tells(group)) {
                transcript.hear(play, told, group);
                turn.iter().for_each(|turn| transcript.turn(turn));
            }
        }
        if let (Some(blocks), Some(camarade_yarn::Event::Said(line))) =
            (&mut self.blocks, of_talk(told))
        {
            blocks.hear_line(play.world(), line, told.time_ms())?;
        }
        if let (Some(blocks), Told::Game(event)) = (&mut self.blocks, told) {
            blocks.hear_game(play.world(), event)?;
        }
        if let Told::World(event) = told {
            if let Some(emotions) = &mut self.emotions {
                emotions.hear(play.world(), &self.roster, event)?;
            }
            if let Some(blocks) = &mut self.blocks {
                blocks.hear(play, event)?;
            }
            self.annals.iter_mut().for_each(|annals| annals.hear(play, event));
            self.roster.follow(event);
        }
        Ok(())
    }

    fn warn_of(&mut self, told: &Told, progress: &Progress) {
        if let Some(camarade_yarn::Event::Fault { message, .. }) = of_talk(told) {
            return self.warn(message.clone(), progress);
        }
        let Told::World(event) = told else { return };
        let time = || crate::words::fine_clock(event.time_ms);
        let warning = match event.kind {
            EventKind::StepSkipped { step, why, .. } => {
                format!("script step {step}, at {}, was skipped: {why}", time())
            }
            EventKind::Overflow { lost, .. } => {
                format!("{lost} events before {} were too many to keep, and are left out", time())
            }
            _ => return,
        };
        self.warn(warning, progress);
    }

    fn warn(&mut self, warning: String, progress: &Progress) {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            progress.warn(warning);
        } else if self.warnings == MOST_WARNINGS + 1 {
            progress.warn("there are more warnings; --json has an event for each");
        }
    }

    pub fn finish(
        mut self,
        play: &Playthrough,
        summary: &Summary,
        out: &mut impl Write,
        report: Option<&Destination>,
    ) -> Outcome {
        let assertions = std::mem::take(&mut self.assertions);
        self.write_ending(play, summary, out, report)?;
        out.flush()?;
        assertions.verdict(play.world())
    }

    fn write_ending(
        mut self,
        play: &Playthrough,
        summary: &Summary,
        out: &mut impl Write,
        report: Option<&Destination>,
    ) -> Outcome {
        self.emotions.map(Emotions::finish).transpose()?;
        self.blocks.into_iter().for_each(Blocks::finish);
        self.annals.iter_mut().for_each(|annals| annals.close(play.world()));
        let chronicles = self.chronicles.map(Chronicles::close).unwrap_or_default();
        if let Some((file, mut series)) = report.zip(self.series) {
            series.close(play.world());
            let page = report::render(play, summary, &self.focus, &chronicles, &series)?;
            file.write(page.as_bytes())?;
        } else if let Some((file, annals)) = report.zip(self.annals.as_ref()) {
            file.write(report::village::render(play.world(), summary, annals)?.as_bytes())?;
        }
        if self.is_json {
            serde_json::to_writer(&mut *out, summary).map_err(io::Error::from)?;
            return Ok(writeln!(out)?);
        }
        if let Some(annals) = self.annals.filter(|_| !self.is_quiet && self.transcript.is_none()) {
            annals.write(out, play.world())?;
            return Ok(transcript::write_hash(out, summary)?);
        }
        let chronicles = self.transcript.is_some().then_some(&chronicles);
        if let Some(transcript) = self.transcript {
            transcript.finish(out)?;
        }
        Ok(transcript::write_ending(out, play, summary, &self.focus, chronicles)?)
    }
}

//! From one pause to the next. Each step takes the talk, and puts it back unless it has ended.

use camarade::scenario::ConversationDef;
use camarade::{Command, Millis, Random, World};

use super::Conversations;
use crate::event::{Ending, Event};
use crate::machine::{Halt, Machine};
use crate::markup;
use crate::script::{Place, Roles};
use crate::state::{Alarm, Filled, Pause, Spoken, Talk};

const SILENCE_MS: u64 = 15_000;
const LETTERS_A_SECOND: f64 = 20.0;
/// Added to each line, for the eye to find it.
const LEAD_IN_MS: u64 = 700;
const LONGEST_HOLD_MS: u64 = 60_000;
/// Between an option and the answer to it.
const BREATH_MS: u64 = 500;
/// Reactions within reactions. Past this, the outermost is not come back to.
const MOST_SET_ASIDE: usize = 8;

impl Conversations {
    pub(super) fn def(&self, talk: &Talk) -> &ConversationDef {
        &self.script.0.conversations[&talk.key]
    }

    pub(super) fn open(&mut self, world: &mut World, key: &str, roles: Roles, nodes: &[String]) {
        let mut talk = self.announce(world, key, roles);
        talk.to_come.extend(nodes.iter().rev().cloned());
        let start = talk.to_come.pop().or(self.def(&talk).start.clone()).unwrap_or_default();
        self.play_node(world, talk, &start);
    }

    /// A conversation that has begun, and has played nothing yet.
    pub(super) fn announce(&mut self, world: &World, key: &str, roles: Roles) -> Talk {
        // Whoever opens it, it is the one that was due.
        self.state.appointments.retain(|_, due| due != key);
        self.state.overdue.retain(|due| due != key);
        let held = self.state.memory.held.get(key);
        let times = held.map_or(0, |held| held.times).to_string();
        let luck = Random::new(world.seed()).derive("conversation").derive(key).derive(&times);
        let away_ms = held.map_or(0, |held| world.time_ms().saturating_sub(held.ended_ms));
        let talk = Talk { away_ms, ..Talk::new(key, roles, luck) };
        self.events.push(Event::Began {
            conversation: key.into(),
            who: roles.who,
            with: roles.with,
        });
        talk
    }

    pub(super) fn play_node(&mut self, world: &mut World, talk: Talk, node: &str) {
        self.play_from(world, talk, Place { node: node.into(), op: 0 });
    }

    /// Plays a node, and then comes back.
    pub(super) fn play_aside(&mut self, world: &mut World, mut talk: Talk, node: &str) {
        if talk.set_aside.len() >= MOST_SET_ASIDE {
            talk.set_aside.remove(0);
        }
        talk.set_aside.push(talk.pause.clone());
        self.play_node(world, talk, node);
    }

    /// Goes on after a line or a beat, or offers a choice again.
    pub(super) fn go_on(&mut self, world: &mut World, talk: Talk) {
        match &talk.pause {
            Pause::Choice(_) => self.offer(world, talk),
            Pause::Line(id) | Pause::Beat(id) => {
                let place = self.script.0.sequels[id].clone();
                self.play_from(world, talk, place);
            }
        }
    }

    fn play_from(&mut self, world: &mut World, mut talk: Talk, place: Place) {
        if [talk.roles.who, talk.roles.with].into_iter().flatten().any(|who| !world.exists(who)) {
            return self.close(world, talk, Ending::Left, None);
        }
        let (script, memory, events) = (&*self.script.0, &mut self.state.memory, &mut self.events);
        let ending = if talk.is_leaving { Ending::Left } else { Ending::Done };
        match (Machine { script, world, memory, talk: &mut talk, events }).run(place) {
            Halt::Line(line) => self.speak(world, talk, line),
            Halt::Choice(options) => {
                self.offer(world, Talk { pause: Pause::Choice(options), ..talk })
            }
            Halt::Wait { id, ms } => {
                self.pause(world, Talk { pause: Pause::Beat(id), ..talk }, Some(ms), None)
            }
            Halt::End => match talk.set_aside.pop() {
                Some(pause) => self.go_on(world, Talk { pause, ..talk }),
                None => match talk.to_come.pop().filter(|_| !talk.is_leaving) {
                    Some(node) => self.play_node(world, talk, &node),
                    None => self.close(world, talk, ending, None),
                },
            },
            Halt::Stop => self.close(world, talk, ending, None),
            Halt::Finish(outcome) => self.close(world, talk, ending, Some(outcome)),
            Halt::Fault(message) => {
                self.events.push(Event::Fault { message });
                self.close(world, talk, Ending::Broken, None);
            }
        }
    }

    pub(super) fn speak(&mut self, world: &mut World, talk: Talk, line: Filled) {
        let (script, def) = (&self.script.0, self.def(&talk));
        let written = &script.lines[&line.id];
        let speaker = written.speaker.as_ref().map(|name| markup::fill(name, &line.arguments));
        let who = speaker.and_then(|name| script.person(world, talk.roles, &name).ok());
        // By the words as written, so that the story is the same in every language.
        let letters = markup::plain(&written.text, &line.arguments, "en").chars().count() as f64;
        let reading_ms = 1_000.0 * letters / def.reading_speed.unwrap_or(LETTERS_A_SECOND);
        let is_held = def.hold_lines && !self.state.is_simulated;
        let duration_ms = if is_held { LONGEST_HOLD_MS } else { LEAD_IN_MS + reading_ms as u64 };
        let (pause, spoken) = (Pause::Line(line.id.clone()), Spoken { line, who, duration_ms });
        // Her mouth moves, and barks give way.
        if let Some(who) = who {
            world.submit(Command::speak(who, Millis(duration_ms))).ok();
        }
        let event = if who.is_some() { Event::Said } else { Event::Narrated };
        self.events.extend(self.utterance(&spoken).map(event));
        self.pause(world, Talk { pause, last_line: Some(spoken), ..talk }, Some(duration_ms), None);
    }

    fn offer(&mut self, world: &mut World, talk: Talk) {
        let (options, patience_ms) = (self.options_in(&talk), self.patience_ms(&talk));
        self.events.push(Event::Offered { options, patience_ms });
        self.await_choice(world, talk);
    }

    pub(super) fn await_choice(&mut self, world: &mut World, mut talk: Talk) {
        match self.state.is_simulated.then(|| self.think(&mut talk)).flatten() {
            Some((option, ms)) => self.pause(world, talk, Some(ms), Some(option)),
            None => {
                let patience_ms = self.patience_ms(&talk);
                self.pause(world, talk, patience_ms, None);
            }
        }
    }

    /// The option that silence takes, and its own patience.
    fn silent_option(&self, talk: &Talk) -> Option<(String, Option<u64>)> {
        let Pause::Choice(options) = &talk.pause else { return None };
        options.iter().find_map(|option| {
            let patience = self.script.0.lines[&option.id].silence()?.ok()?;
            Some((option.id.clone(), patience.map(|patience| patience.0)))
        })
    }

    /// How long the player has before silence gets a reaction, if it gets one.
    pub(super) fn patience_ms(&self, talk: &Talk) -> Option<u64> {
        let usual = self.def(talk).silence.map_or(SILENCE_MS, |silence| silence.0);
        match self.silent_option(talk) {
            Some((_, own)) => Some(own.unwrap_or(usual)),
            None => self.def(talk).on_silence.as_ref().map(|_| usual),
        }
    }

    fn pause(&mut self, world: &mut World, talk: Talk, ms: Option<u64>, choice: Option<String>) {
        let alarm = ms.map(|ms| Alarm {
            tag: self.set_alarm(world, ms),
            due_ms: world.played_ms().saturating_add(ms),
            choice,
        });
        self.state.talk = Some(Talk { alarm, ..talk });
    }

    pub(super) fn time_is_up(&mut self, world: &mut World, mut talk: Talk) {
        if let Some(option) = talk.alarm.take().and_then(|alarm| alarm.choice) {
            return self.take_option(world, talk, &option);
        }
        if !matches!(talk.pause, Pause::Choice(_)) {
            return self.go_on(world, talk);
        }
        talk.silences = talk.silences.saturating_add(1);
        self.events.push(Event::KeptSilent { who: talk.roles.with });
        match (self.silent_option(&talk), self.def(&talk).on_silence.clone()) {
            (Some((id, _)), _) => self.go_on(world, Talk { pause: Pause::Beat(id), ..talk }),
            (None, Some(node)) => self.play_aside(world, talk, &node),
            (None, None) => self.offer(world, talk),
        }
    }

    pub(super) fn take_option(&mut self, world: &mut World, talk: Talk, id: &str) {
        let Some(taken) = self.options_in(&talk).into_iter().find(|option| option.id == id) else {
            return self.offer(world, talk);
        };
        let (who, option, text, tags) = (talk.roles.with, taken.id, taken.text, taken.tags);
        self.events.push(Event::Chose { who, option, text, tags });
        let talk = Talk { pause: Pause::Beat(id.into()), silences: 0, ..talk };
        self.pause(world, talk, Some(BREATH_MS), None);
    }

    pub(super) fn close(
        &mut self,
        world: &mut World,
        talk: Talk,
        ending: Ending,
        outcome: Option<String>,
    ) {
        let held = self.state.memory.held.entry(talk.key.clone()).or_default();
        (held.times, held.ended_ms) = (held.times.saturating_add(1), world.time_ms());
        self.events.push(Event::Ended { conversation: talk.key.clone(), ending });
        if let Some(outcome) = outcome {
            self.events.push(Event::Finished { outcome: outcome.clone() });
            self.state.outcome = Some(outcome);
        }
        self.look_ahead(world, &talk.key);
    }
}

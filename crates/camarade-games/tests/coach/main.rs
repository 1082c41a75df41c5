//! The Virtual Coach, as an app that hosts it sees it.
#![cfg(feature = "yarn")]

mod appraisal;
mod dialogue;
mod diary;

use std::sync::LazyLock;
use std::time::Duration;

use camarade_author::history::Day;
use camarade_games::coach::{CoachEvent, CoachView};
use camarade_games::{Error, GameEventKind, Input, Playthrough, Setup, Told};
use camarade_yarn::Event;
use serde_json::{Value, json};

/// Compiled once for all the tests.
static START: LazyLock<Playthrough> =
    LazyLock::new(|| Setup::bundled("coach").unwrap().endless(true).start(1).unwrap());

fn day(number: i32) -> Day {
    Day::new(2025, 3, 1).unwrap().plus(number).unwrap()
}

struct App {
    play: Playthrough,
    /// The nodes of each check-in's conversation.
    nodes: Vec<Vec<String>>,
}

impl App {
    fn open(diary: Option<&str>) -> Self {
        let mut app = Self { play: START.clone(), nodes: Vec::new() };
        app.does(json!({"type": "open", "diary": diary})).unwrap();
        app
    }

    fn does(&mut self, input: Value) -> Result<(), Error> {
        self.play.input(Input::coach(serde_json::from_value(input).unwrap()))
    }

    fn check_in(&mut self, number: i32, answers: Value) {
        self.does(json!({"type": "check_in", "date": day(number), "answers": answers})).unwrap();
    }

    fn view(&self) -> CoachView {
        self.play.coach().unwrap()
    }

    /// The latest conversation, a line each.
    fn lines(&self) -> Vec<String> {
        let lines = self.view().check_ins.pop().unwrap().lines;
        lines.into_iter().map(|line| format!("{}: {}", line.speaker, line.text)).collect()
    }

    /// Listens until it is her turn, or the end.
    fn listen(&mut self) {
        while self.play.conversations().current().is_some()
            && !self.play.conversations().is_choosing()
        {
            self.play.input(Input::next()).unwrap();
        }
        for told in self.play.events() {
            let Told::Game(event) = told else { continue };
            match event.kind {
                GameEventKind::Coach(CoachEvent::CheckedIn { nodes, .. }) => self.nodes.push(nodes),
                GameEventKind::Conversation(Event::Fault { message, .. }) => panic!("{message}"),
                _ => {}
            }
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.play.advance(Duration::from_secs(seconds));
    }

    /// Talks to the end, taking the option at `pick` or round from there.
    fn finish(&mut self, pick: usize) -> Vec<String> {
        self.listen();
        while let options @ [_, ..] = &self.play.conversations().options()[..] {
            self.play.input(Input::choose(&options[pick % options.len()].id)).unwrap();
            self.listen();
        }
        self.lines()
    }
}

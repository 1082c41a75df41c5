//! Recordings and explanations, on a world in which everything that can move a value does.

mod files;
mod playing;
#[cfg(feature = "recordings")]
mod protocol;
mod why;

use std::time::Duration;

use camarade::scenario::CharacterDef;
use camarade::{Command, Gauge, Interaction, Period, Request, Scenario, Stop, World};
use camarade_wire::Host;
use camarade_wire::record::{Recorder, Recording};

const CAMP: &str = include_str!("camp.toml");
const DAYS: u64 = 2 * 86_400_000;

fn scenario(text: &str) -> Scenario {
    camarade_author::scenario::read("camp.toml", text).unwrap()
}

/// A game that answers requests, and passes time in frames of one length.
struct Game {
    world: Recorder<World>,
    frame: Duration,
    /// The time and the hash after each wait.
    seen: Vec<(u64, u64)>,
}

impl Game {
    fn new(frame: Duration) -> Self {
        let world = Recorder::new(World::with_reasons(&scenario(CAMP), 3).unwrap()).unwrap();
        Self { world, frame, seen: Vec::new() }
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        let mut left = Duration::from_millis(ms);
        while !left.is_zero() {
            let mut time = left.min(self.frame);
            left -= time;
            while let Stop::Request(request) = self.world.advance(std::mem::take(&mut time)) {
                if let Request::Outcome { id, drawn, .. } = request {
                    self.world.submit(Command::outcome(id, !drawn)).unwrap();
                }
            }
            self.world.events();
        }
        self.seen.push((self.world.time_ms(), self.world.hash()));
        self
    }

    fn submit(&mut self, command: impl Into<Command>) -> &mut Self {
        self.wait(1).seen.pop();
        self.world.submit(command).unwrap();
        self.wait(1_337)
    }

    fn stop(&mut self) -> String {
        self.world.stop().unwrap();
        self.world.take()
    }

    /// Bo ends under the key `bob`, and another Cy takes the place of the first.
    fn meddle(&mut self) -> &mut Self {
        let ann = self.world.character("ann").unwrap();
        let theft = Command::deed("stole_bread").by("cy").to(ann).meaning(Interaction::Discourage);
        self.wait(9_000).submit(Command::did("you", "share_food").to("bo"));
        self.submit(Command::did("bo", "shout").to(ann)).submit(theft);
        self.submit(Command::modify(ann, "gift").towards("bo"))
            .submit(Command::modify(ann, "cold"));
        self.submit(Command::did("bo", "share_food").to(ann).sized(100.0));
        self.submit(Command::add(Gauge::attraction(ann, "bo"), -70.0).because("broke_a_promise"));
        self.submit(Command::tag_bond(ann, "bo", "spouse", true));
        self.submit(Command::skip(Period::days(2))).wait(5_000);
        self.submit(Command::did("cy", "shout").to(ann));
        let edited = CAMP.replace("amount = 30", "amount = 12").replace("\"bo\"", "\"bob\"");
        let edited = edited
            .replace("bo = { ", "bob = { was = \"bo\", ")
            .replace("[actions]", "[actions]\nache = {}");
        self.world.reload(&scenario(&edited)).unwrap();
        self.seen.pop();
        self.submit(Command::die("cy").killed_by("bob"));
        self.submit(Command::pin(ann, "stole_bread"));
        self.submit(Command::add_character("cy", CharacterDef::default().named("Cy")));
        self.submit(Command::join("cy", "camp")).submit(Command::did("cy", "share_food").to(ann));
        self.wait(6_000)
    }
}

/// The game at its end, and its recording.
fn meddled() -> (Game, String) {
    let mut game = Game::new(Duration::from_secs(60));
    let text = game.meddle().stop();
    (game, text)
}

fn read(text: &str) -> Recording<World> {
    Recording::read(text.as_bytes()).unwrap()
}

#[track_caller]
fn assert_has(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in: {text}");
}

//! Conversations, as a game that hosts them sees them.
#![cfg(feature = "compiler")]

mod language;
mod mistakes;
mod play;
mod saves;

use std::time::Duration;

use camarade::{Scenario, Stop, World};
use camarade_yarn::{Conversations, Error, Event, Script, Vocabulary};

const INN: &str = r#"
    format = 1
    tags = ["drunk"]
    bond_tags = ["owes"]
    cues = ["toast"]
    facts = { rain = 0 }
    axes = { trust = { bond = true }, thirst = { bands = { parched = 50 } } }
    modifiers = { grudge = { gauge = "attraction", amount = -10 } }
    bands.attraction = { warm = 20 }
    characters = { bo = { name = "Bo" }, cy = { name = "Old Cy" }, you = { player = true } }
    actions.thank = { means = "encourage", memorable = true }
    actions.bow = { stages = { intend = "1s" } }
    lines.toast = { on = "toast", text = "Cheers, {other}!" }
    [conversations.talk]
    who = "bo"
"#;

/// The inn, with this Yarn as `inn.yarn`, and more lines for its conversation's table.
fn scenario(yarn: &str, fields: &str) -> Scenario {
    let mut scenario =
        camarade_author::scenario::read("inn.toml", &format!("{INN}{fields}")).unwrap();
    let talk = scenario.conversations.get_mut("talk").unwrap();
    (talk.file, talk.source) = (Some("inn.yarn".into()), Some(yarn.into()));
    scenario
}

/// A file of one node, whose body starts on line 3.
fn node(body: &str) -> String {
    format!("title: Start\n---\n{body}\n===\n")
}

fn compile(yarn: &str, fields: &str) -> Result<Script, Error> {
    Script::compile(&scenario(yarn, fields), &Vocabulary::default())
}

#[derive(Clone)]
struct Game {
    world: World,
    talk: Conversations,
    /// Every event of the conversations, with its time.
    log: Vec<(u64, Event)>,
}

impl Game {
    fn with(scenario: &Scenario, vocabulary: &Vocabulary, seed: u64) -> Self {
        let script = Script::compile(scenario, vocabulary).unwrap_or_else(|why| panic!("{why}"));
        let mut world = World::new(scenario, seed).unwrap();
        let talk = Conversations::new(&script, &mut world);
        Self { world, talk, log: Vec::new() }
    }

    fn new(yarn: &str, fields: &str) -> Self {
        Self::with(&scenario(yarn, fields), &Vocabulary::default(), 1)
    }

    fn begun(yarn: &str, fields: &str) -> Self {
        let mut game = Self::new(yarn, fields);
        game.talk.begin(&mut game.world, "talk").unwrap();
        game
    }

    fn pass(&mut self, ms: u64) -> &mut Self {
        let mut time = Duration::from_millis(ms);
        loop {
            let now = self.world.time_ms();
            self.log.extend(self.talk.events().into_iter().map(|event| (now, event)));
            match self.world.advance(std::mem::take(&mut time)) {
                Stop::Request(request) => assert!(self.talk.answer(&mut self.world, &request)),
                _ => return self,
            }
        }
    }

    fn say(&mut self, words: &str) -> &mut Self {
        let option = self.talk.options().into_iter().find(|option| option.text == words);
        self.talk.choose(&mut self.world, &option.expect(words).id).unwrap();
        self
    }

    fn options(&self) -> Vec<String> {
        self.talk.options().into_iter().map(|option| option.text).collect()
    }

    /// The words of every line so far, and the message of every fault.
    fn heard(&mut self) -> Vec<String> {
        let words = |(_, event): &(u64, Event)| match event {
            Event::Said(line) | Event::Narrated(line) => Some(line.text.clone()),
            Event::Fault { message, .. } => Some(message.clone()),
            _ => None,
        };
        self.pass(0).log.iter().filter_map(words).collect()
    }

    fn liking(&self) -> f64 {
        self.world.value(&camarade::Gauge::attraction("bo", "you")).unwrap()
    }
}

/// All that a node with no choices says.
fn says(body: &str) -> Vec<String> {
    Game::begun(&node(body), "").pass(600_000).heard()
}

//! Sets up a scene, and plays it by the characters' keys.

use std::time::Duration;

use camarade::query::{Bond, Counts, Motivations};
use camarade::scenario::{BondDef, CharacterDef, GroupDef};
use camarade::{
    CharacterId, Choice, Command, ErrorKind, Event, EventKind, GroupId, Interaction, Personality,
    Random, Reason, Request, Scenario, SettingValue, Stage, Stop, Topic, Trait, Verdict, World,
};
use serde_json::Value;

pub const TRIO: [&str; 3] = ["ann", "bo", "cy"];
pub const FIVE: [&str; 5] = ["ann", "bo", "cy", "di", "ed"];
pub const SOCIAL_MODELS: [&str; 2] = ["five-factor", "classic"];
pub const MODELS: [&str; 3] = ["five-factor", "classic", "none"];
pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;

/// A scenario with the props of `props.toml`, and one group, `team`.
#[derive(Clone)]
pub struct Scene(pub Scenario);

impl Scene {
    pub fn of<K: AsRef<str>>(team: impl IntoIterator<Item = K>) -> Self {
        Self(toml::from_str(include_str!("props.toml")).unwrap()).group("team", team)
    }

    /// Nobody answers back, so all that moves is the work of the test's own commands.
    pub fn still<K: AsRef<str>>(team: impl IntoIterator<Item = K>) -> Self {
        Self::of(team).set("reply.depth", 0.0)
    }

    /// Five unlike characters at work, with rules and lines.
    pub fn lively() -> Self {
        let mut scene = Self::of(FIVE).task("chores").toml(include_str!("lively.toml"));
        let mut random = Random::new(5);
        for character in scene.0.characters.values_mut() {
            character.personality =
                Personality::from_ocean([(); 5].map(|()| random.between(0.0, 100.0))).into();
            character.skills.insert("locks".into(), random.unit());
        }
        scene.set("motivation.work", "20s").set("motivation.selfish", "3m")
    }

    /// Adds a group, and any of its members who are new.
    pub fn group<K: AsRef<str>>(mut self, key: &str, members: impl IntoIterator<Item = K>) -> Self {
        let group = GroupDef::of(members.into_iter().map(|key| key.as_ref().to_owned()));
        for member in &group.members {
            self.character(member);
        }
        self.0.groups.insert(key.into(), group);
        self
    }

    pub fn stranger(mut self, key: &str) -> Self {
        self.character(key);
        self
    }

    /// Adds the rules, lines and script of a piece of TOML.
    pub fn toml(mut self, text: &str) -> Self {
        let more: Scenario = toml::from_str(text).unwrap();
        self.0.rules.extend(more.rules);
        self.0.lines.extend(more.lines);
        self.0.script.extend(more.script);
        self
    }

    pub fn set(mut self, key: &str, value: impl Into<SettingValue>) -> Self {
        self.0.set(key, value).unwrap();
        self
    }

    pub fn model(self, model: &str) -> Self {
        self.set("model.group", model)
    }

    pub fn task(mut self, task: &str) -> Self {
        self.0.groups.get_mut("team").unwrap().task = Some(task.into());
        self
    }

    pub fn with(mut self, who: &str, which: Trait, level: f64) -> Self {
        let character = self.character(who);
        character.personality = character.personality.with(which, level);
        self
    }

    pub fn skilled(mut self, who: &str, level: f64) -> Self {
        self.character(who).skills.insert("locks".into(), level);
        self
    }

    pub fn players<K: AsRef<str>>(mut self, keys: impl IntoIterator<Item = K>) -> Self {
        keys.into_iter().for_each(|key| self.character(key.as_ref()).player = Some(true));
        self
    }

    pub fn likes(mut self, from: &str, to: &str, attraction: f64) -> Self {
        self.bond(from, to).attraction = Some(attraction);
        self
    }

    pub fn mutual(self, a: &str, b: &str, attraction: f64) -> Self {
        self.likes(a, b, attraction).likes(b, a, attraction)
    }

    /// Each of the first likes each of the second this much.
    pub fn all_like(mut self, these: &[&str], those: &[&str], attraction: f64) -> Self {
        for (from, to) in these.iter().flat_map(|from| those.iter().map(move |to| (from, to))) {
            self = if from == to { self } else { self.likes(from, to, attraction) };
        }
        self
    }

    pub fn sways(mut self, from: &str, to: &str, influence: f64) -> Self {
        self.bond(from, to).influence = influence;
        self
    }

    /// Raises or lowers her position, through her influence over all the others.
    pub fn ranks(self, who: &str, influence: f64) -> Self {
        let team = self.0.groups["team"].members.clone();
        let others = team.iter().filter(|other| *other != who);
        others.fold(self, |scene, other| scene.sways(who, other, influence))
    }

    pub fn bond(&mut self, from: &str, to: &str) -> &mut BondDef {
        let bonds = &mut self.0.bonds;
        let known = bonds.iter().position(|bond| bond.from == from && bond.to == to);
        let index = known.unwrap_or_else(|| {
            bonds.push(BondDef::new(from, to, 0.0));
            bonds.len() - 1
        });
        &mut bonds[index]
    }

    pub fn character(&mut self, key: &str) -> &mut CharacterDef {
        self.0.characters.entry(key.into()).or_default()
    }

    pub fn play(&self) -> Play {
        self.seeded(1)
    }

    pub fn seeded(&self, seed: u64) -> Play {
        Play::of(World::with_reasons(&self.0, seed).unwrap())
    }

    /// The scene once everyone has taken in a deed.
    pub fn after(&self, deed: impl Into<Command>) -> Play {
        let mut play = self.play();
        play.submit(deed).wait(500);
        play
    }

    /// A measure, summed over the first so many seeds.
    pub fn total(&self, seeds: u64, measure: impl Fn(&mut Play) -> f64) -> f64 {
        (0..seeds).map(|seed| measure(&mut self.seeded(seed))).sum()
    }
}

/// A world, with all that it has told so far.
#[derive(Clone)]
pub struct Play {
    pub world: World,
    pub events: Vec<Event>,
    pub reasons: Vec<Reason>,
    pub requests: Vec<Request>,
}

impl Play {
    pub fn of(world: World) -> Self {
        let mut play =
            Self { world, events: Vec::new(), reasons: Vec::new(), requests: Vec::new() };
        play.listen();
        play
    }

    pub fn listen(&mut self) -> &mut Self {
        self.world.events_into(&mut self.events);
        self.reasons.extend(self.world.reasons());
        self
    }

    #[track_caller]
    pub fn submit(&mut self, command: impl Into<Command>) -> &mut Self {
        self.world.submit(command).unwrap();
        self.listen()
    }

    /// Why the command was refused, having checked that the refusal changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: impl Into<Command>) -> ErrorKind {
        let before = self.world.save().unwrap();
        let error = self.world.submit(command).expect_err("it should have been refused");
        assert!(self.world.save().unwrap() == before, "{error}, and yet the world changed");
        assert_eq!(self.world.reasons(), []);
        error.kind()
    }

    /// Lets time pass, and leaves requests unanswered.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.host(Duration::from_millis(ms), |_| None)
    }

    /// Lets time pass, as a game that answers requests.
    pub fn host(
        &mut self,
        mut time: Duration,
        answer: impl Fn(Request) -> Option<Command>,
    ) -> &mut Self {
        loop {
            match self.world.advance(std::mem::take(&mut time)) {
                Stop::Done => return self.listen(),
                Stop::Request(request) => {
                    self.requests.push(request);
                    if let Some(command) = answer(request) {
                        self.submit(command);
                    }
                }
                stop => panic!("the world stopped with {stop:?}"),
            }
        }
    }

    pub fn reload(&mut self) -> &mut Self {
        self.world = World::load(&self.world.save().unwrap()).unwrap();
        self.world.give_reasons(true);
        self
    }

    pub fn id(&self, key: &str) -> CharacterId {
        self.world.character(key).unwrap()
    }

    pub fn team(&self) -> GroupId {
        self.world.group("team").unwrap()
    }

    pub fn bond(&self, from: &str, to: &str) -> Bond {
        self.world.bond(self.id(from), self.id(to)).unwrap()
    }

    pub fn attraction(&self, from: &str, to: &str) -> f64 {
        self.bond(from, to).attraction
    }

    pub fn influence(&self, from: &str, to: &str) -> f64 {
        self.bond(from, to).influence
    }

    pub fn belief(&self, viewer: &str, from: &str, to: &str) -> Bond {
        self.world.believed_bond(self.team(), self.id(viewer), self.id(from), self.id(to)).unwrap()
    }

    pub fn position(&self, viewer: &str, of: &str) -> f64 {
        let seen = self.world.positions_seen_by(self.team(), self.id(viewer)).unwrap();
        seen.iter().find(|(who, _)| *who == self.id(of)).unwrap().1
    }

    pub fn motivations(&self, who: &str) -> Motivations {
        self.world.motivations(self.id(who), self.team()).unwrap()
    }

    pub fn counts(&self, who: &str) -> Counts {
        self.world.counts(self.id(who), self.team()).unwrap()
    }

    /// The key and the stage of the action that she has under way.
    pub fn doing(&self, who: &str) -> Option<(&str, Stage)> {
        let doing = self.world.doing(self.id(who)).unwrap()?;
        Some((self.world.action_key(doing.action), doing.stage))
    }

    /// The stages that she has been through in one action.
    pub fn stages(&self, key: &str, of: &str) -> Vec<Stage> {
        let hers = (self.id(key), self.world.action(of).unwrap());
        self.pick(|kind| match kind {
            EventKind::Stage { who, action, stage, .. } if (who, action) == hers => Some(stage),
            _ => None,
        })
    }

    pub fn verdicts(&self) -> Vec<(Verdict, f64)> {
        self.pick(|kind| match kind {
            EventKind::Decided { verdict, support, .. } => Some((verdict, support)),
            _ => None,
        })
    }

    /// How many remarks of one meaning she has made to the other.
    pub fn remarks(&self, from: &str, meaning: Interaction, target: &str) -> f64 {
        let wanted = (self.id(from), meaning, Some(self.id(target)));
        self.count(|kind| matches!(kind, EventKind::Remarked { who, means, to, .. } if (who, means, to) == wanted))
    }

    pub fn pick<T>(&self, pick: impl Fn(EventKind) -> Option<T>) -> Vec<T> {
        self.events.iter().filter_map(|event| pick(event.kind)).collect()
    }

    pub fn count(&self, is_wanted: impl Fn(EventKind) -> bool) -> f64 {
        self.events.iter().filter(|event| is_wanted(event.kind)).count() as f64
    }

    /// The sum of the reasons given for one of her values.
    pub fn explained(&self, who: &str, topic: Topic) -> f64 {
        let hers = self.reasons.iter().filter(|reason| reason.who == self.id(who));
        hers.filter(|reason| reason.topic == topic).map(|reason| reason.amount).sum()
    }

    /// The events with keys in place of ids, to compare worlds whose ids differ.
    pub fn story(&self) -> Vec<String> {
        let told = self.events.iter().map(|event| serde_json::to_value(event).unwrap());
        told.map(|event| self.with_keys(event).to_string()).collect()
    }

    fn with_keys(&self, value: Value) -> Value {
        let Value::Object(fields) = &value else { return value };
        let world = &self.world;
        if fields.contains_key("character_id") {
            world.key(serde_json::from_value(value).unwrap()).into()
        } else if fields.contains_key("group_id") {
            world.group_name(serde_json::from_value(value).unwrap()).into()
        } else if fields.contains_key("action_id") {
            world.action_key(serde_json::from_value(value).unwrap()).into()
        } else if fields.contains_key("line_id") {
            world.line_key(serde_json::from_value(value).unwrap()).into()
        } else {
            fields
                .iter()
                .map(|(name, field)| (name.clone(), self.with_keys(field.clone())))
                .collect()
        }
    }
}

/// A game that always offers to dig at place 7, and says that every shot hits.
pub fn obliging(request: Request) -> Option<Command> {
    match request {
        Request::Options { id, .. } => Some(Command::options(id, vec![Choice::new("dig", 7)])),
        Request::Outcome { id, .. } => Some(Command::outcome(id, true)),
        _ => None,
    }
}

pub fn crowd(size: usize) -> Vec<String> {
    let more = (FIVE.len()..size).map(|number| format!("extra{number}"));
    FIVE.map(String::from).into_iter().take(size).chain(more).collect()
}

/// The measure is higher for `high` than for `low`.
#[track_caller]
pub fn assert_rises(what: &str, [low, high]: [f64; 2], measure: impl Fn(f64) -> f64) {
    let (less, more) = (measure(low), measure(high));
    assert!(less < more, "{what}: {less} at {low}, and {more} at {high}");
}

/// Levels of a trait, for [`assert_rises`].
pub const UP: [f64; 2] = [0.0, 100.0];
pub const DOWN: [f64; 2] = [100.0, 0.0];

#[track_caller]
pub fn assert_close(left: f64, right: f64) {
    assert!((left - right).abs() < 1e-6, "{left} is not {right}");
}

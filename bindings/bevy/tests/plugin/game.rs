//! A headless app on files in memory, whose clock the test turns.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_asset::io::memory::{Dir, MemoryAssetReader};
use bevy_asset::io::{AssetSourceBuilder, AssetSourceEvent, AssetSourceId, AssetWatcher};
use bevy_asset::prelude::*;
use bevy_camarade::{Command, prelude::*};
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};

pub const CAMP: &str = include_str!("../../../camp.toml");

/// The camp, with an action whose outcome the game decides, and a conversation.
pub const INN: &str = r#"
format = 1
builds_on = ["camp.toml"]
actions.pick_lock = { odds = 0.5, outcome = "game", stages = { intend = "330ms", commit = "205ms" } }
conversations.supper = { file = "talk/supper.yarn", who = "mara" }
"#;

pub const SUPPER: &str = "title: Start
---
Mara: How was the soup? #line:soup
-> The best I've had. #line:praise
    <<did you share_food mara>>
-> Wet. #line:wet
The fire burns low. #line:fire
===
";

type Notify = Box<dyn Fn(AssetSourceEvent) + Send + Sync>;

struct Watcher;

impl AssetWatcher for Watcher {}

#[derive(Resource)]
struct Inbox<M: Message>(Vec<M>);

pub struct Game {
    app: App,
    files: Dir,
    pub mods: Dir,
    notify: Arc<OnceLock<Notify>>,
}

impl Deref for Game {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}

impl Game {
    /// With nothing open.
    pub fn with(plugin: CamaradePlugin) -> Self {
        let source = |root: &Dir| {
            let root = root.clone();
            AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
        };
        let (files, mods, notify) = <(Dir, Dir, Arc<OnceLock<Notify>>)>::default();
        let slot = notify.clone();
        let watched = source(&files).with_watcher(move |sender| {
            slot.get_or_init(|| Box::new(move |event| sender.try_send(event).unwrap()));
            Some(Box::new(Watcher))
        });
        let assets = AssetPlugin { watch_for_changes_override: Some(true), ..Default::default() };
        let mut app = App::new();
        app.register_asset_source(AssetSourceId::Default, watched)
            .register_asset_source("mods", source(&mods))
            .add_plugins((TaskPoolPlugin::default(), TimePlugin, assets, plugin));
        let mut game = Self { app, files, mods, notify };
        game.listen::<Happened>().listen::<Spoke>().listen::<ReasonGiven>();
        game.listen::<Refused>().listen::<Reloaded>();
        game.write("camp.toml", CAMP).write("inn.toml", INN).write("talk/supper.yarn", SUPPER);
        game.frame(0); // Bevy's clock starts at its first frame.
        game
    }

    pub fn new() -> Self {
        Self::with(CamaradePlugin::default())
    }

    pub fn playing(path: &'static str) -> Self {
        let mut game = Self::new();
        game.open(path);
        game
    }

    fn listen<M: Message + Clone>(&mut self) -> &mut Self {
        let keep = |mut messages: MessageReader<M>, mut inbox: ResMut<Inbox<M>>| {
            inbox.0.extend(messages.read().cloned());
        };
        self.insert_resource(Inbox::<M>(Vec::new())).add_systems(Last, keep);
        self
    }

    /// Takes the messages that have come since the last call.
    pub fn heard<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.world_mut().resource_mut::<Inbox<M>>().0)
    }

    /// Waits for one such message, and no more.
    pub fn next<M: Message>(&mut self) -> M {
        self.until(|game| !game.world().resource::<Inbox<M>>().0.is_empty());
        let mut heard = self.heard();
        assert_eq!(heard.len(), 1);
        heard.remove(0)
    }

    pub fn lines(&mut self) -> Vec<String> {
        self.heard::<Spoke>().into_iter().map(|line| line.text).collect()
    }

    pub fn write(&self, path: &str, text: &str) -> &Self {
        self.files.insert_asset_text(path.as_ref(), text);
        self
    }

    /// Saves a file, and tells Bevy as its file watcher would.
    pub fn edit(&self, path: &str, text: &str) {
        self.write(path, text);
        self.notify.get().unwrap()(AssetSourceEvent::ModifiedAsset(path.into()));
    }

    pub fn server(&self) -> AssetServer {
        self.world().resource::<AssetServer>().clone()
    }

    /// Asks for a scenario, and does not wait for it.
    pub fn request(&mut self, path: &'static str) {
        let handle = self.server().load(path);
        self.insert_resource(ActiveScenario::new(handle, 1));
    }

    pub fn open(&mut self, path: &'static str) {
        self.request(path);
        self.until_open();
    }

    pub fn until_open(&mut self) {
        self.frame(0);
        self.until(Self::is_open);
    }

    pub fn is_open(&self) -> bool {
        self.world().contains_resource::<Camarade>()
    }

    /// Runs frames in which no time passes.
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..1000 {
            if is_done(self) {
                return;
            }
            self.frame(0);
        }
        panic!("it never came about; refused: {:#?}", self.heard::<Refused>());
    }

    pub fn frame(&mut self, ms: u64) {
        self.frames(1, Duration::from_millis(ms));
    }

    pub fn frames(&mut self, count: u32, each: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(each));
        (0..count).for_each(|_| self.update());
    }

    pub fn seconds(&mut self, seconds: u32) {
        self.frames(seconds * 4, Duration::from_millis(250));
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.world_mut().write_message(Submit::command(command));
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    pub fn camarade(&mut self) -> &mut Camarade {
        self.world_mut().resource_mut::<Camarade>().into_inner()
    }

    pub fn time_ms(&mut self) -> u64 {
        self.camarade().world().time_ms()
    }

    /// Her attraction for the player.
    pub fn liking(&mut self, who: &str) -> f64 {
        self.camarade().world().value(&Gauge::attraction(who, "you")).unwrap()
    }

    /// The key of the character to whom an entity is linked.
    pub fn linked(&self, entity: Entity) -> Option<&str> {
        let who = self.world().get::<InWorld>(entity)?.id();
        Some(self.world().resource::<Camarade>().world().key(who))
    }
}

pub fn share_food() -> Command {
    Command::did("you", "share_food").to("mara").into()
}

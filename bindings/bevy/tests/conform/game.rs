//! A game that uses the plugin as any would, and writes down what it hears.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use bevy_app::prelude::*;
use bevy_asset::{UnapprovedPathMode, prelude::*};
use bevy_camarade::prelude::*;
use bevy_camarade::wire::json::{by_key, told};
use bevy_camarade::wire::protocol::Session;
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy, prelude::*};
use serde_json::{Value, from_value, json};

#[derive(Resource, Default)]
struct Script {
    /// By the type of request.
    answers: BTreeMap<String, Value>,
    written: Vec<Value>,
    is_timing: bool,
}

pub struct Game(App);

impl Game {
    pub fn new() -> Self {
        // A script's paths are absolute.
        let assets =
            AssetPlugin { unapproved_path_mode: UnapprovedPathMode::Allow, ..Default::default() };
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, assets, CamaradePlugin::default()))
            .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX))
            .init_resource::<Script>()
            .add_observer(answer)
            .add_systems(
                Update,
                (write_refusals, write_events.run_if(resource_exists::<Camarade>)),
            );
        let mut game = Self(app);
        game.frame(Duration::ZERO); // Bevy's clock starts at its first frame.
        game
    }

    pub fn camarade(&self) -> Result<&Camarade> {
        Ok(self.0.world().get_resource().ok_or("nothing is open")?)
    }

    pub fn written(&mut self) -> &mut Vec<Value> {
        &mut self.script().written
    }

    pub fn open(&mut self, seed: u64, path: &str) -> Result {
        let assets = self.0.world().resource::<AssetServer>().clone();
        let handle = assets.load(std::path::absolute(path)?);
        self.0.world_mut().remove_resource::<Camarade>();
        self.0.insert_resource(ActiveScenario::new(handle, seed));
        let refusals = self.written().len();
        while self.camarade().is_err() && self.written().len() == refusals {
            self.frame(Duration::ZERO);
        }
        self.spawn_cast().map(drop)
    }

    pub fn load(&mut self, save: &[u8]) -> Result {
        self.0.insert_resource(Camarade::load(save)?);
        self.spawn_cast().map(drop)
    }

    pub fn send(&mut self, submit: Submit) -> Result {
        self.0.world_mut().write_message(submit).ok_or("the plugin takes no messages")?;
        Ok(())
    }

    pub fn answer(&mut self, kind: &str, command: &str) -> Result {
        self.script().answers.insert(kind.into(), command.parse()?);
        Ok(())
    }

    pub fn advance(&mut self, time: Duration) -> Result {
        self.frame(time);
        if self.spawn_cast()? {
            self.frame(Duration::ZERO);
        }
        Ok(())
    }

    /// In Rust each query is a method, which no script can name. A copy answers through the protocol.
    pub fn query(&self, query: &str) -> Result<Value> {
        let call = format!(r#"{{"type":"query","query":{query}}}"#);
        Ok(match Session::new((**self.camarade()?).clone()).call(call.as_bytes()) {
            Ok(answer) => json!({ "answer": answer.parse::<Value>()? }),
            Err(error) => json!({ "refused": error.kind() }),
        })
    }

    pub fn expressions<'a>(&self, keys: impl Iterator<Item = &'a str>) -> Result<Vec<f32>> {
        let (ecs, mut rows) = (self.0.world(), Vec::new());
        for key in keys {
            let entity = ecs.resource::<CharacterEntities>().get(key).ok_or("she has no entity")?;
            let face = ecs.get::<Expression>(entity).ok_or("she has no face")?;
            let (body, gaze) = (face.posture, face.gaze);
            rows.extend(face.blendshapes.weights());
            rows.extend(face.action_units.iter().map(|(_, value)| value));
            rows.extend([body.lean, body.spine, body.shoulders, body.arms, body.head_up]);
            rows.extend([body.head_right, body.tension, body.breath]);
            rows.extend([gaze.weight, gaze.right, gaze.up]);
        }
        Ok(rows)
    }

    /// The mean time of a whole frame of the app, in microseconds.
    pub fn time(&mut self, frames: u32) -> f64 {
        self.script().is_timing = true;
        let start = Instant::now();
        (0..frames).for_each(|_| self.frame(Duration::from_millis(16)));
        self.script().is_timing = false;
        start.elapsed().as_secs_f64() * 1e6 / f64::from(frames)
    }

    fn script(&mut self) -> &mut Script {
        self.0.world_mut().resource_mut::<Script>().into_inner()
    }

    fn frame(&mut self, time: Duration) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
    }

    /// Gives an entity to each who has none, and says whether there was any.
    fn spawn_cast(&mut self) -> Result<bool> {
        let (world, entities) =
            (self.camarade()?.world(), self.0.world().resource::<CharacterEntities>());
        let keys = world.characters().map(|who| world.key(who));
        let lacking = keys.filter(|key| entities.get(key).is_none());
        let cast = Vec::from_iter(lacking.map(|key| (Character::new(key), Expression::default())));
        Ok(self.0.world_mut().spawn_batch(cast).count() > 0)
    }
}

fn answer(
    asked: On<Requested>,
    (camarade, entities): (Res<Camarade>, Res<CharacterEntities>),
    mut script: ResMut<Script>,
    mut submit: MessageWriter<Submit>,
) -> Result {
    let request: Value = by_key(camarade.world(), &asked.request).parse()?;
    check_entities(&request, [asked.who, asked.other], &entities)?;
    if let Some(answer) = request["type"].as_str().and_then(|kind| script.answers.get(kind)) {
        let mut answer = answer.clone();
        answer["request"] = request["id"].clone();
        submit.write(Submit::Command(from_value(answer)?));
    }
    script.written.push(json!({ "request": request }));
    Ok(())
}

fn write_refusals(mut refusals: MessageReader<Refused>, mut script: ResMut<Script>) {
    script.written.extend(refusals.read().map(|it| json!({ "refused": it.error.kind() })));
}

fn write_events(
    (mut events, mut lines): (MessageReader<Happened>, MessageReader<Spoke>),
    (camarade, entities): (Res<Camarade>, Res<CharacterEntities>),
    mut script: ResMut<Script>,
) -> Result {
    if script.is_timing {
        black_box((events.read().map(black_box).count(), lines.read().map(black_box).count()));
    }
    let mut lines = lines.read();
    for happened in events.read() {
        let mut event: Value = told(&**camarade, &happened.event).parse()?;
        check_entities(&event, [happened.who, happened.other], &entities)?;
        if event["type"] == "said" || event["type"] == "narrated" {
            let line = lines.next().ok_or("a line had no `Spoke`")?;
            event["text"] = json!(line.text);
            event["line"] = json!(line.line);
        }
        script.written.push(json!({ "event": event }));
    }
    Ok(())
}

/// The plugin has a list of whom each kind of event is about, so a new kind could be missed.
fn check_entities(
    json: &Value,
    found: [Option<Entity>; 2],
    entities: &CharacterEntities,
) -> Result {
    let named = |fields: &[&str]| fields.iter().find_map(|it| entities.get(json[it].as_str()?));
    let expected = [named(&["who"]), named(&["to", "towards", "other", "about", "with"])];
    if found == expected { Ok(()) } else { Err(format!("{json} has the wrong entities").into()) }
}

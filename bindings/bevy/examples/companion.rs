//! Mara comes to like or resent you: `cargo run --example companion share_food` (or `mock`).

use bevy_app::{ScheduleRunnerPlugin, prelude::*};
use bevy_asset::prelude::*;
use bevy_camarade::{Command, prelude::*};
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy, common_conditions::on_timer};
use std::time::Duration;

fn main() {
    let assets = AssetPlugin { file_path: "..".into(), ..Default::default() };
    let every_ten_seconds = on_timer(Duration::from_secs(10));
    App::new()
        .add_plugins((TaskPoolPlugin::default(), TimePlugin, ScheduleRunnerPlugin::default()))
        .add_plugins((assets, CamaradePlugin::default()))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100))) // No waiting.
        .add_systems(Startup, start)
        .add_systems(Update, (treat_mara.run_if(every_ten_seconds), listen))
        .run();
}

fn start(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(ActiveScenario::new(assets.load("camp.toml"), 1));
}

fn treat_mara(mut camarade: If<ResMut<Camarade>>, mut exit: MessageWriter<AppExit>) -> Result {
    let action = std::env::args().nth(1).unwrap_or("share_food".into());
    camarade.submit(Command::did("you", action).to("mara"))?;
    if camarade.world().time_ms() > 60_000 {
        let attraction = camarade.world().value(&Gauge::attraction("mara", "you"))?;
        println!("Mara {} you.", if attraction > 0.0 { "likes" } else { "resents" });
        exit.write(AppExit::Success);
    }
    Ok(())
}

fn listen(mut lines: MessageReader<Spoke>, mut refusals: MessageReader<Refused>) -> Result {
    lines.read().for_each(|line| println!("Mara: {}", line.text));
    refusals.read().next().map_or(Ok(()), |refused| Err(refused.error.clone().into()))
}

//! The cost of one frame in each binding, beside Rust's.

use anyhow::{Context, Result};

use crate::drivers::{Choice, Drivers};
use crate::workspace::{Profile, Workspace};

const TRIALS: usize = 15;

pub fn measure(workspace: &Workspace, choice: &Choice) -> Result<()> {
    let drivers = Drivers::new(workspace, choice, Profile::Release)?;
    let scenario = drivers.corpus("busy.toml");
    let quickest = |name: &str| -> Result<f64> {
        // The pipe takes a hundred times as long. Groups take a minute to reach their usual pace.
        let trial = if name == "pipe" { "time 10\n" } else { "time 500\n" }.repeat(TRIALS);
        let script = format!("open 1 {}\nadvance 60000\n{trial}", scenario.display());
        let streams = drivers.play(name, &script).with_context(|| name.to_owned())?;
        let times = streams.get("frame_us").into_iter().flatten();
        let least = times.filter_map(serde_json::Value::as_f64).min_by(f64::total_cmp);
        least.with_context(|| format!("{name} timed no frames"))
    };
    println!("{:<8} {:>10} {:>10} {:>7}", "binding", "µs a frame", "Rust's", "ratio");
    for name in &drivers.bindings[1..] {
        // Rust is timed again after each, since a shared machine changes its pace.
        let (theirs, ours) = (quickest(name)?, quickest("rust")?);
        println!("{name:<8} {theirs:>10.0} {ours:>10.0} {:>7.2}", theirs / ours);
    }
    Ok(())
}

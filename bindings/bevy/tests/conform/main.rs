//! Plays a script of `cargo xtask conformance` in a headless app: `conform SCRIPT OUT`.

mod game;

use std::time::Duration;
use std::{env, fs};

use bevy_camarade::Submit;
use bevy_ecs::error::Result;
use serde_json::{from_str, json};

use game::Game;

fn obey(game: &mut Game, line: &str) -> Result {
    let (step, rest) = line.split_once(' ').unwrap_or((line, ""));
    let halves = || rest.split_once(' ').ok_or("it takes two arguments");
    let written = match step {
        "open" => return game.open(halves()?.0.parse()?, halves()?.1),
        "load" => return game.load(&fs::read(rest)?),
        "save" => return Ok(fs::write(rest, game.camarade()?.save()?)?),
        "submit" => return game.send(Submit::Command(from_str(rest)?)),
        "input" => return game.send(Submit::Input(from_str(rest)?)),
        "answer" => return game.answer(halves()?.0, halves()?.1),
        "advance" => {
            return game.advance(Duration::from_nanos((rest.parse::<f64>()? * 1e6) as u64));
        }
        "query" => game.query(rest)?,
        "expressions" => json!({ "rows": game.expressions(rest.split(' '))? }),
        "hash" => json!({ "hash": format!("{:016x}", game.camarade()?.hash()) }),
        "time" => json!({ "frame_us": game.time(rest.parse()?) }),
        _ => return Err("there is no such step".into()),
    };
    game.written().push(written);
    Ok(())
}

fn main() -> Result {
    let [_, script, out] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: conform SCRIPT OUT".into());
    };
    let mut game = Game::new();
    for line in fs::read_to_string(script)?.lines() {
        obey(&mut game, line).map_err(|error| format!("{error}in the step: {line}"))?;
    }
    let lines = String::from_iter(game.written().iter().map(|line| format!("{line}\n")));
    Ok(fs::write(out, lines)?)
}

//! An audience takes in a performer's moves, and some of it is looked at.

use std::time::Duration;

use camarade::scenario::AudienceDef;
use camarade::{Command, World};

use super::crowd::{self, Size};
use super::{Figure, cpu_seconds};
use crate::failure::Outcome;

const MOVES: usize = 2_000;

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    let (mut scenario, mut audience) = (crowd::deeds(), AudienceDef::default());
    audience.size = Some(size.characters().min(camarade::limits::SPECTATORS) as u32);
    (audience.favours, audience.against) = (vec!["ours".into()], vec!["theirs".into()]);
    audience.wishes = vec!["help".into(), "harm".into()];
    scenario.audiences.insert("stands".into(), audience);
    for key in ["ours", "theirs"] {
        scenario
            .characters
            .insert(key.into(), camarade::scenario::CharacterDef::default().as_player());
    }
    let mut world = World::new(&scenario, 1)?;
    let moving = cpu_seconds(|| {
        for turn in 0..MOVES {
            let [who, to] = if turn % 2 == 0 { ["ours", "theirs"] } else { ["theirs", "ours"] };
            world.submit(Command::did(who, ["help", "harm", "harm"][turn % 3]).to(to))?;
            world.advance(Duration::from_millis(700));
            world.events();
        }
        Ok(())
    })?;
    let looking = cpu_seconds(|| {
        world.spectators("stands")?.for_each(|spectator| _ = std::hint::black_box(spectator));
        Ok(())
    })?;
    Ok(vec![
        Figure("action_us", moving * 1e6 / MOVES as f64, "µs to take in an action"),
        Figure("look_us", looking * 1e6, "µs to look at every spectator"),
    ])
}

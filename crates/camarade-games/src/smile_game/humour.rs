//! A made-up sense of humour: a simulated player's, or the stand-in's for a player with no camera.

use camarade::{Random, World};

use super::book;
use super::player::Player;

/// How much a real player's yes or no says of her taste, from 0 to 1.
const OWN_WORD: f64 = 0.5;
/// How far either way one attack is funnier than the others of its style: for all, and for her.
const MERIT: f64 = 0.3;
const QUIRK: f64 = 0.3;
/// How far either way the moment makes it funnier.
const WHIM: f64 = 0.4;

fn draw(seed: &str, name: &str) -> f64 {
    Random::new(0).derive(seed).derive(name).between(-1.0, 1.0)
}

/// Her hidden taste for a style, from -1 to 1. It follows from her id, so it lasts between visits.
pub fn hidden_taste(player: &Player, style: &str) -> f64 {
    draw(&player.id, style)
}

/// How funny she finds an attack just now, where 1 is ordinary.
pub fn amusement(
    world: &World,
    player: &Player,
    action: &str,
    is_simulated: bool,
    luck: &mut Random,
) -> f64 {
    let taste = book::style(world.scenario(), action).map_or(0.0, |style| {
        match player.likes.get(style).filter(|_| !is_simulated) {
            Some(true) => OWN_WORD,
            Some(false) => -OWN_WORD,
            None => hidden_taste(player, style),
        }
    });
    let particular = MERIT * draw("everyone", action) + QUIRK * draw(&player.id, action);
    (1.0 + taste + particular + luck.between(-WHIM, WHIM)).max(0.1)
}

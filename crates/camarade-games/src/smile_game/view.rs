//! What to show of the game at one instant.

use std::collections::BTreeMap;

use camarade::{CharacterId, World};
use serde::Serialize;

use super::book::{self, GIGGLES, SMILE};
use super::game::SmileGame;
use super::messages::{Phase, Sight};
use super::player::{Closeness, Player};

/// The visit under way, or else the latest.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SmileView {
    /// Where it has got to.
    pub phase: Phase,
    /// Whom the player has come to see.
    pub opponent: Option<CharacterId>,
    /// All that is known of the player, to keep for her next visit.
    pub player: Option<Player>,
    /// The opponent's relationship with her, from -1 to 1.
    pub relationship: f64,
    /// Which lines the opponent uses.
    pub closeness: Closeness,
    /// What has paused the round, if anything has.
    pub paused_by: Option<Sight>,
    /// The opponent's urge to smile, where 1 loses the round.
    pub urge: f64,
    /// The urge at which a small smile shows.
    pub small_smile: f64,
    /// The same for the player, if no camera sees her.
    pub giggles: Option<f64>,
    /// The opponent's attack, until it lands.
    pub coming: Option<String>,
    /// Whether the player has braced against it.
    pub is_braced: bool,
    /// How many more times she can in this round.
    pub braces: u32,
    /// How long until she may attack again.
    pub ready_in_ms: u64,
    /// Who won the latest round.
    pub winner: Option<CharacterId>,
    /// What either side can do.
    pub attacks: Vec<AttackView>,
}

/// A face to pull, or a kind of joke to tell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SmileAttack"))]
#[non_exhaustive]
pub struct AttackView {
    /// The action's key.
    pub action: String,
    /// Its style of humour.
    pub style: Option<String>,
    /// Its action units, named like `AU19` or `AU46R`. A joke has none.
    pub units: BTreeMap<String, f64>,
    /// Whether the player has just used it, so that it would do far less.
    pub is_stale: bool,
}

impl SmileGame {
    pub fn view(&self, world: &World) -> SmileView {
        let (scenario, round) =
            (world.scenario(), self.visit.as_ref().and_then(|it| it.round.as_ref()));
        let offer = |action: &str| AttackView {
            action: action.into(),
            style: book::style(scenario, action).map(String::from),
            units: book::face(scenario, action).iter().map(|it| (it.name(), it.amount())).collect(),
            is_stale: round.is_some_and(|round| round.players.has(action, 0)),
        };
        let attacks = book::attacks(scenario).into_iter().map(|(key, _)| offer(key)).collect();
        let view =
            SmileView { attacks, small_smile: book::small_smile(world), ..SmileView::default() };
        let Some(visit) = &self.visit else { return view };
        let coming = round.and_then(|round| round.attack.as_ref()).filter(|it| !it.has_landed);
        let strain = |who, urge| book::strain(world, who, urge).min(1.0);
        SmileView {
            phase: visit.phase,
            opponent: Some(visit.opponent),
            player: visit.remembered(world),
            relationship: visit.relationship(world),
            closeness: visit.closeness,
            paused_by: round.and_then(|round| round.paused_at).map(|_| visit.sight),
            urge: strain(visit.opponent, SMILE),
            giggles: visit.has_stand_in().then(|| strain(visit.visitor, GIGGLES)),
            coming: coming.map(|attack| attack.action.clone()),
            is_braced: coming.is_some_and(|attack| attack.is_braced),
            braces: round.map_or(0, |round| round.braces),
            ready_in_ms: round.map_or(0, |round| round.ready_at.saturating_sub(world.played_ms())),
            winner: visit.winner,
            ..view
        }
    }
}

//! The geometry of a sociogram: members round a ring, and an arrow for each bond worth showing.

use std::f64::consts::TAU;

use camarade_wire::json::MemberSummary;
use serde::Serialize;

use super::chart::{round, shorten};
use super::series::SMALL_GROUP;
use crate::terminal::clean;
use crate::words::signed;

/// A weaker attraction gets no arrow.
const LEAST_DRAWN: f64 = 2.0;
const RING: f64 = 165.0;

#[derive(Serialize)]
pub struct Sociogram {
    nodes: Vec<Node>,
    arrows: Vec<Arrow>,
    /// Only each member's strongest like and dislike are drawn.
    is_thinned: bool,
}

#[derive(Serialize)]
struct Node {
    x: f64,
    y: f64,
    radius: f64,
    name: String,
    label: String,
    /// Where the label goes, as an SVG transform.
    place: String,
    anchor: &'static str,
    position: Option<String>,
}

#[derive(Serialize)]
struct Arrow {
    path: String,
    head: String,
    width: f64,
    likes: bool,
    about: String,
}

type Point = (f64, f64);

fn towards(from: Point, to: Point, distance: f64) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let share = distance / (dx * dx + dy * dy).sqrt().max(1e-9);
    (from.0 + dx * share, from.1 + dy * share)
}

fn show((x, y): Point) -> String {
    format!("{} {}", round(x), round(y))
}

impl Sociogram {
    pub fn of(members: &[&MemberSummary]) -> Self {
        let is_thinned = members.len() > SMALL_GROUP;
        let nodes: Vec<_> = (0..members.len()).map(|seat| node(members, seat)).collect();
        let mut arrows = Vec::new();
        for (member, from) in members.iter().zip(&nodes) {
            let mut bonds: Vec<_> = (members.iter().zip(&nodes))
                .filter_map(|(other, to)| {
                    let (_, bond) = member.bonds.iter().find(|(name, _)| *name == other.name)?;
                    (bond.attraction.abs() >= LEAST_DRAWN).then_some((to, bond.attraction))
                })
                .collect();
            bonds.sort_by(|a, b| a.1.total_cmp(&b.1));
            if is_thinned {
                let (least, most) = (bonds.first().copied(), bonds.last().copied());
                let extremes =
                    [least.filter(|bond| bond.1 < 0.0), most.filter(|bond| bond.1 > 0.0)];
                bonds = extremes.into_iter().flatten().collect();
            }
            let scale = if is_thinned { 0.5 } else { 1.0 };
            arrows.extend(bonds.into_iter().map(|(to, value)| arrow(from, to, value, scale)));
        }
        Self { nodes, arrows, is_thinned }
    }
}

fn node(members: &[&MemberSummary], seat: usize) -> Node {
    let (member, count) = (members[seat], members.len() as f64);
    let first = if members.len() == 2 { 0.5 } else { -0.25 };
    let turn = seat as f64 / count + first;
    let (sin, cos) = (turn * TAU).sin_cos();
    let share = member.position.map_or(1.0, |position| position * count / 100.0);
    let radius = (RING * 1.7 / count).min(25.0) * share.sqrt().clamp(0.55, 1.5);
    let (x, y) = (RING * cos, RING * sin);
    let (place, anchor) = if members.len() <= 2 * SMALL_GROUP {
        let offset = if sin < -0.01 { -radius - 12.0 } else { radius + 14.0 };
        let outwards = if members.len() > SMALL_GROUP { 30.0 * cos } else { 14.0 * cos };
        (format!("translate({})", show((x + outwards, y + offset))), "middle")
    } else {
        // Spokes, turned so that none is upside down.
        let at = show(((RING + radius + 6.0) * cos, (RING + radius + 6.0) * sin));
        let (flip, anchor) = if cos < 0.0 { (180.0, "end") } else { (0.0, "start") };
        (format!("translate({at}) rotate({})", round(turn * 360.0 + flip)), anchor)
    };
    let name = clean(member.name);
    let position = member.position.filter(|_| radius >= 14.0).map(|value| format!("{value:.0}%"));
    let (x, y, radius) = (round(x), round(y), round(radius));
    Node { x, y, radius, label: shorten(&name), name, place, anchor, position }
}

fn arrow(from: &Node, to: &Node, attraction: f64, scale: f64) -> Arrow {
    let (a, b) = ((from.x, from.y), (to.x, to.y));
    // Each bends to its own left, so that the two of a pair lie apart.
    let middle = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
    let bend = towards(middle, (middle.0 + b.1 - a.1, middle.1 - b.0 + a.0), 34.0);
    let bend = if scale < 1.0 { (bend.0 * 0.55, bend.1 * 0.55) } else { bend };
    let width = 0.8 + scale * attraction.abs() / 14.0;
    let tip = towards(b, bend, to.radius + 3.0);
    let neck = towards(tip, bend, 6.0 + 1.6 * width);
    let across = ((tip.1 - neck.1) * 0.45, (neck.0 - tip.0) * 0.45);
    let [left, right] =
        [1.0, -1.0].map(|side| show((neck.0 + side * across.0, neck.1 + side * across.1)));
    Arrow {
        path: format!(
            "M{}Q{} {}",
            show(towards(a, bend, from.radius + 2.0)),
            show(bend),
            show(neck)
        ),
        head: format!("M{}L{left}L{right}Z", show(tip)),
        width: round(width),
        likes: attraction > 0.0,
        about: format!("{} for {}: {}", from.name, to.name, signed(attraction)),
    }
}

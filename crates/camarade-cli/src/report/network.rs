//! The geometry of the village's network: wards side by side, each a ring of crews.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::fmt::Write;

use camarade::{CharacterId, GroupId, World};
use serde_json::{Value, json};

use super::chart::round;
use crate::annals::{Portrait, Seat, Standing};
use crate::terminal::clean;
use crate::words::name;

const COLUMNS: usize = 3;
/// The side of a ward's square, and the radii of its ring, of a crew and of the seats in a crew.
const WARD: f64 = 333.0;
const RING: f64 = 108.0;
const CREW: f64 = 34.0;
const SEATS: f64 = 24.0;
/// So many crews fit round a ring at full size.
const ROOMY: usize = 7;
/// The least mean attraction that is drawn inside a crew, and between crews; and that drawn thick.
const FAINTEST_INSIDE: f64 = 10.0;
const FAINTEST_BETWEEN: f64 = 25.0;
const STRONG: f64 = 50.0;

type Point = (f64, f64);

fn round_about((x, y): Point, radius: f64, index: usize, of: usize) -> Point {
    let angle = TAU * index as f64 / of.max(1) as f64;
    (round(x + radius * angle.sin()), round(y - radius * angle.cos()))
}

/// A crew keeps its place on its ward's ring, and a new one takes a free place. Gives the places in
/// each portrait, and how many each ward needs.
fn places(portraits: &[Portrait]) -> (Vec<BTreeMap<GroupId, usize>>, Vec<usize>) {
    let mut rings: Vec<Vec<Option<GroupId>>> = Vec::new();
    let mut all = Vec::new();
    for portrait in portraits {
        rings.resize(portrait.wards.len(), Vec::new());
        for (ring, ward) in rings.iter_mut().zip(&portrait.wards) {
            let crews: Vec<_> = ward.iter().filter_map(|(crew, _)| *crew).collect();
            ring.iter_mut().for_each(|place| *place = place.filter(|crew| crews.contains(crew)));
            for crew in crews {
                if !ring.contains(&Some(crew)) {
                    match ring.iter_mut().find(|place| place.is_none()) {
                        Some(free) => *free = Some(crew),
                        None => ring.push(Some(crew)),
                    }
                }
            }
        }
        let taken = rings.iter().flat_map(|ring| ring.iter().enumerate());
        all.push(taken.filter_map(|(index, crew)| Some(((*crew)?, index))).collect());
    }
    (all, rings.iter().map(Vec::len).collect())
}

/// A crew, as drawn.
struct Disc {
    centre: Point,
    radius: f64,
    members: usize,
}

impl Disc {
    fn rim_towards(&self, (x, y): Point) -> Point {
        let (across, down) = (x - self.centre.0, y - self.centre.1);
        let share = self.radius / across.hypot(down).max(self.radius);
        (round(self.centre.0 + share * across), round(self.centre.1 + share * down))
    }
}

/// Where someone is drawn, and in which crew.
type Spots = BTreeMap<CharacterId, (Point, Option<GroupId>)>;

/// One drawing for each portrait. `marked` gives the people of each story its number.
pub fn drawings(
    world: &World,
    portraits: &[Portrait],
    marked: &BTreeMap<CharacterId, usize>,
) -> Vec<Value> {
    let (places, ring_sizes) = places(portraits);
    let mut before = Spots::new();
    let mut draw = |(portrait, places): (&Portrait, &BTreeMap<GroupId, usize>)| {
        let (mut spots, mut wards, mut crews, mut people) = (Spots::new(), vec![], vec![], vec![]);
        let mut discs = BTreeMap::new();
        for (index, (ward, &ring_size)) in portrait.wards.iter().zip(&ring_sizes).enumerate() {
            let corner = ((index % COLUMNS) as f64 * WARD, (index / COLUMNS) as f64 * WARD);
            let middle = (corner.0 + WARD / 2.0, corner.1 + WARD / 2.0 + 6.0);
            let scale = (ROOMY as f64 / ring_size.max(1) as f64).min(1.0);
            wards.push(json!({"x": corner.0 + 2.0, "y": corner.1 + 2.0, "side": WARD - 4.0}));
            for (crew, seats) in ward {
                let centre =
                    crew.map_or(middle, |it| round_about(middle, RING, places[&it], ring_size));
                if let Some(crew) = crew {
                    discs
                        .insert(*crew, Disc { centre, radius: CREW * scale, members: seats.len() });
                    // The name goes on the side away from the middle of the ward.
                    let above = if centre.1 <= middle.1 { -1.0 } else { 1.0 };
                    crews.push(json!({
                        "x": centre.0, "y": centre.1, "radius": round(CREW * scale),
                        "name": clean(world.group_name(*crew)),
                        "label_y": round(centre.1 + above * (CREW * scale + 8.0)),
                    }));
                }
                for (index, Seat { who, standing }) in seats.iter().enumerate() {
                    let radius = if seats.len() > 1 { SEATS * scale } else { 0.0 };
                    let at = round_about(centre, radius, index, seats.len());
                    spots.insert(*who, (at, *crew));
                    let shape = match standing {
                        Standing::Leader => "leader",
                        Standing::Outcast => "outcast",
                        Standing::Member => "member",
                    };
                    people.push(json!({
                        "x": at.0, "y": at.1, "name": name(world, *who), "shape": shape,
                        "has_moved": before.get(who).is_some_and(|(_, old)| old != crew),
                        "story": marked.get(who),
                    }));
                }
            }
        }
        let drawing = json!({
            "width": portrait.wards.len().min(COLUMNS) as f64 * WARD,
            "height": portrait.wards.len().div_ceil(COLUMNS) as f64 * WARD,
            "wards": wards, "crews": crews, "people": people, "ties": ties(portrait, &spots, &discs),
        });
        before = spots;
        drawing
    };
    portraits.iter().zip(&places).map(&mut draw).collect()
}

/// Inside a crew each pair has a line. Between two crews, all their pairs share one, since a line
/// for each would hide the rest. Lines that look alike are one path, which keeps the page small.
fn ties(portrait: &Portrait, spots: &Spots, discs: &BTreeMap<GroupId, Disc>) -> Vec<Value> {
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    let mut draw = |reach: &str, mutual: f64, from: Point, to: Point| {
        let sign = if mutual > 0.0 { "liking" } else { "dislike" };
        let strength = if mutual.abs() >= STRONG { "strong" } else { "mild" };
        let path = paths.entry(format!("{reach} {sign} {strength}")).or_default();
        let _ = write!(path, "M{} {}L{} {}", from.0, from.1, to.0, to.1);
    };
    let mut between: BTreeMap<[GroupId; 2], f64> = BTreeMap::new();
    for &(a, b, mutual) in &portrait.ties {
        let (Some(&(from, Some(crew))), Some(&(to, Some(other)))) = (spots.get(&a), spots.get(&b))
        else {
            continue;
        };
        if crew != other {
            let pairs = (discs[&crew].members * discs[&other].members) as f64;
            *between.entry([crew.min(other), crew.max(other)]).or_default() += mutual / pairs;
        } else if mutual.abs() >= FAINTEST_INSIDE {
            draw("inside", mutual, from, to);
        }
    }
    for (pair, mutual) in between.into_iter().filter(|(_, it)| it.abs() >= FAINTEST_BETWEEN) {
        let [one, other] = pair.map(|crew| &discs[&crew]);
        draw("between", mutual, one.rim_towards(other.centre), other.rim_towards(one.centre));
    }
    paths.into_iter().map(|(class, path)| json!({"class": class, "path": path})).collect()
}

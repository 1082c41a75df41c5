//! How a scene leaves a character: what she feels, and what became of her bonds.

use camarade::{CharacterId, Emotion, World};
use camarade_wire::json::MemberSummary;

use super::NOTICEABLE;
use crate::terminal::clean;
use crate::words::{adjective, list, mood, signed, verb_for};

const MOST_NAMED: usize = 3;

/// `pleased (0.62); mood: good`, and any urge that is past a threshold. `None` if she is unmoved.
pub fn feelings(world: &World, who: CharacterId) -> Option<String> {
    let feeling = world.feeling(who).ok()?;
    let emotion = (feeling.emotion != Emotion::Neutral)
        .then(|| format!("{} ({:.2})", adjective(feeling.emotion), feeling.intensity));
    let mood = (mood(feeling.mood) != mood(0.0)).then(|| format!("mood: {}", mood(feeling.mood)));
    let urges = world.scenario().urges.keys().filter_map(|urge| {
        let level = world.urge(who, urge).ok()?;
        let (band, _) = world.urge_bands(urge).ok()?.into_iter().rfind(|band| level >= band.1)?;
        Some(clean(&format!("{urge}: {band}").replace('_', " ")))
    });
    let parts: Vec<_> = emotion.into_iter().chain(mood).chain(urges).collect();
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// The bonds that have moved since `opening`, then the marked ones that have not.
pub fn bonds(
    world: &World,
    opening: &World,
    member: &MemberSummary,
    all: &[MemberSummary],
) -> String {
    let known = world.acquaintances(member.id).unwrap_or_default();
    let at_first = |who| opening.character(world.key(who)).ok();
    let story = |(name, now): (&str, f64)| {
        let mut near = all.iter().map(|other| other.id).chain(known.iter().copied());
        let other = near.find(|other| world.name(*other) == name);
        let pair = at_first(member.id).zip(other.and_then(at_first));
        let before = pair.and_then(|(who, other)| opening.bond(who, other).ok());
        (clean(name), before.map_or(0.0, |bond| bond.attraction).round(), now.round())
    };
    let mut bonds: Vec<_> =
        member.bonds.iter().map(|(name, bond)| story((name, bond.attraction))).collect();
    let weight = |(_, before, now): &(String, f64, f64)| ((now - before).abs(), now.abs());
    bonds.sort_by(|a, b| weight(b).partial_cmp(&weight(a)).unwrap_or(std::cmp::Ordering::Equal));

    let clause = |verb: String, holds: fn(f64, f64) -> bool| {
        let entry = |(name, before, now): &(String, f64, f64)| match before == now {
            true => format!("{name} ({})", signed(*now)),
            false => format!("{name} ({} → {})", signed(*before), signed(*now)),
        };
        let names: Vec<_> = bonds.iter().filter(|bond| holds(bond.1, bond.2)).map(entry).collect();
        (!names.is_empty()).then(|| format!("{verb} {}", list(&names, MOST_NAMED)))
    };
    let verb = |phrase| verb_for(member.name, phrase);
    let clauses = [
        clause(verb("have warmed to"), |before, now| now > before),
        clause(verb("have cooled towards"), |before, now| now < before),
        clause(format!("still {}", verb("like")), |before, now| now == before && now >= NOTICEABLE),
        clause(format!("still {}", verb("dislike")), |before, now| {
            now == before && now <= -NOTICEABLE
        }),
    ];
    let clauses: Vec<_> = clauses.into_iter().flatten().collect();
    if clauses.is_empty() { "unchanged".into() } else { clauses.join("; ") }
}

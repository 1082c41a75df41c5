//! Stories of what became of a crew.

use camarade::{CharacterId, GroupId};

use super::telling::Telling;
use super::{History, Story};
use crate::annals::census::{attraction, members};
use crate::annals::entry::{Entry, What};
use crate::annals::wording::{day_of, number};
use crate::words::{capital, signed};

/// "Crew 4 has five members, who get on well (+40)".
fn fate(history: &History, crew: GroupId) -> String {
    let name = history.voice.crew(crew);
    let Ok(cohesion) = history.world.cohesion(crew) else {
        let end = history.of_crew(crew).rfind(|it| matches!(it.what, What::Dissolved { .. }));
        let day = end.map(|end| format!(" since day {}", day_of(end.time_ms)));
        return format!("{name} has been gone{}", day.unwrap_or_default());
    };
    let moods = ["are at odds", "rub along", "get on well", "are the best of friends"];
    let mood = moods[[0.0, 20.0, 55.0].iter().filter(|edge| cohesion >= **edge).count()];
    let size = number(members(history.world, crew).len());
    format!("{name} has {size} members, who {mood} ({})", signed(cohesion))
}

/// Two fall out, the others take sides, and the crew splits.
pub fn feud(history: &History, entry: &Entry) -> Option<Story> {
    let (What::Split(split), voice) = (&entry.what, history.voice) else { return None };
    let (leaver, tie) = split.feud?;
    let (one, other, crew) = (voice.name(leaver), voice.name(tie.other), voice.crew(entry.crew));
    let mut telling = Telling::new(history, entry.time_ms);
    telling.dealings(tie);
    let side = |camp: &[CharacterId], chief: CharacterId| {
        let backers: Vec<_> = camp.iter().copied().filter(|who| *who != chief).collect();
        let verb = if backers.len() == 1 { "sides" } else { "side" };
        format!("{} {verb} with {}", voice.names(backers), voice.name(chief))
    };
    let slights = (tie.given.times + tie.taken.times) as usize;
    let quarrel = match slights {
        0 | 1 => "the two can no longer work together".into(),
        _ => format!(
            "after {} slights and harsh words between the two, it comes to a head",
            number(slights)
        ),
    };
    let clause = format!(
        "{quarrel}. {}; {}. {} leads the walk-out, and starts {}",
        side(&split.stayers, tie.other),
        side(&split.leavers, leaver),
        voice.name(entry.who),
        voice.crew(split.offshoot),
    );
    telling.retell(entry, clause, true);
    let opening = format!(
        "{}. {}. Both work in {crew}.",
        telling.portrait(leaver),
        telling.portrait(tie.other)
    );
    let world = history.world;
    let now = (attraction(world, leaver, tie.other) + attraction(world, tie.other, leaver)) / 2.0;
    let grudge = match now {
        ..-30.0 => "still cannot stand each other",
        ..0.0 => "are still cool towards each other",
        _ => "have made it up",
    };
    let ending = format!(
        "At the end, {}. {}. {one} and {other} {grudge} ({}).",
        fate(history, split.offshoot),
        capital(&fate(history, entry.crew)),
        signed(now)
    );
    let deeds = [tie.given, tie.taken].into_iter().filter_map(|it| it.greatest);
    let offences: f64 = deeds.map(|(_, size)| size.min(3.0)).sum();
    let has_sequel = day_of(world.time_ms()) > day_of(entry.time_ms) + 3;
    let score = 0.8 - tie.mutual / 80.0
        + 0.25 * offences
        + 0.6 * f64::from(has_sequel)
        + 0.4 * f64::from(now > 0.0);
    let people = vec![leaver, tie.other];
    Some(telling.finish(format!("{one} against {other}"), [opening, ending], people, score))
}

/// One after another they leave, several because of the same person, until the crew is gone.
pub fn exodus(history: &History, end: &Entry) -> Option<Story> {
    let (What::Dissolved { .. }, voice) = (&end.what, history.voice) else { return None };
    let foe_of = |entry: &Entry| entry.crew_left()?.1.foe;
    let has_left = |entry: &&Entry| entry.crew_left().is_some_and(|(crew, _)| crew == end.crew);
    let partings: Vec<_> = history.of_crew(end.crew).filter(has_left).collect();
    let ties: Vec<_> = partings.iter().filter_map(|entry| foe_of(entry)).collect();
    let driven_off = |who| ties.iter().filter(|tie| tie.other == who).count();
    let cause = ties.iter().map(|tie| tie.other).max_by_key(|who| driven_off(*who))?;
    if partings.len() < 3 || driven_off(cause) < 2 {
        return None;
    }
    let (name, crew) = (voice.name(cause), voice.crew(end.crew));
    let mut telling = Telling::new(history, partings[1].time_ms);
    let slights = ties.iter().filter(|tie| tie.other == cause).filter_map(|tie| tie.taken.greatest);
    slights.take(2).for_each(|(deed, _)| telling.deed(deed));
    for (index, parting) in partings.iter().rev().take(4).rev().enumerate() {
        telling.retell(parting, voice.entry(parting), index == 0);
    }
    telling.entry(end);
    let opening = format!(
        "{}, and {} of those who leave {crew} get on worse with {name} than with anyone in it.",
        telling.portrait(cause),
        number(driven_off(cause))
    );
    let ending = format!("At the end, {name} {}.", voice.lot(cause));
    let score = 0.6 + 0.4 * driven_off(cause).min(4) as f64 + 0.5 * f64::from(end.who == cause);
    Some(telling.finish(format!("The end of {crew}"), [opening, ending], vec![cause], score))
}

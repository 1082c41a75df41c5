//! Finds the stories in a history. Each pattern looks for one kind, scores each case that it finds,
//! and tells it from the entries that matched. Nothing is said that did not happen.

mod crews;
mod people;
mod telling;

use std::collections::BTreeMap;

use camarade::{CharacterId, GroupId, World};

use super::entry::Entry;
use super::wording::Voice;

const STORIES: usize = 3;

pub struct Story {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// Its chief people.
    pub people: Vec<CharacterId>,
    crews: Vec<GroupId>,
    /// About 1 for a passable story of any kind, and 3 for a fine one.
    score: f64,
}

/// The entries, indexed, and the world as they left it.
struct History<'a> {
    world: &'a World,
    voice: Voice<'a>,
    by_person: BTreeMap<CharacterId, Vec<&'a Entry>>,
    by_crew: BTreeMap<GroupId, Vec<&'a Entry>>,
}

impl<'a> History<'a> {
    fn of_person(&self, who: CharacterId) -> impl DoubleEndedIterator<Item = &'a Entry> + Clone {
        self.by_person.get(&who).into_iter().flatten().copied()
    }

    fn of_crew(&self, crew: GroupId) -> impl DoubleEndedIterator<Item = &'a Entry> + Clone {
        self.by_crew.get(&crew).into_iter().flatten().copied()
    }
}

/// Each is given every entry, as the turning point of a story that there may be.
type Pattern = fn(&History, &Entry) -> Option<Story>;
const PATTERNS: [Pattern; 6] = [
    people::homecoming,
    people::rumour,
    people::downfall,
    people::closed_doors,
    crews::feud,
    crews::exodus,
];

pub fn sift(world: &World, entries: &[&Entry], followed: Option<GroupId>) -> Vec<Story> {
    let (by_person, by_crew) = Default::default();
    let mut history = History { world, voice: Voice(world), by_person, by_crew };
    for &entry in entries {
        history.by_person.entry(entry.who).or_default().push(entry);
        let left = entry.crew_left().map(|(crew, _)| crew).filter(|crew| *crew != entry.crew);
        for crew in left.into_iter().chain([entry.crew]) {
            history.by_crew.entry(crew).or_default().push(entry);
        }
    }
    let mut found = Vec::new();
    for (kind, pattern) in PATTERNS.into_iter().enumerate() {
        let stories = entries.iter().filter_map(|entry| pattern(&history, entry));
        let wanted = stories.filter(|story| followed.is_none_or(|it| story.crews.contains(&it)));
        found.extend(wanted.map(|story| (kind, story)));
    }
    found.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
    let mut chosen: Vec<(usize, Story)> = Vec::new();
    for (kind, story) in found {
        let is_like = |(other_kind, other): &(usize, Story)| {
            *other_kind == kind || other.people.iter().any(|who| story.people.contains(who))
        };
        if chosen.len() < STORIES && !chosen.iter().any(is_like) {
            chosen.push((kind, story));
        }
    }
    chosen.into_iter().map(|(_, story)| story).collect()
}

//! The annals as a chronicle of a page or two.

use std::io::{self, Write};
use std::mem::discriminant;

use camarade::{GroupId, World};
use camarade_wire::json::groups_by_name;

use super::Annals;
use super::census::{Census, Standing, members};
use super::entry::Entry;
use super::wording::{DAY_MS, Voice, day_of, esteem};
use crate::terminal::{Paint, clean, hang, table};
use crate::words::{capital, count, signed, sketch};

const MOST_CHAPTERS: usize = 6;
/// The entries told in all, of the whole village and of one crew.
const VILLAGE_ENTRIES: usize = 24;
const CREW_ENTRIES: usize = 42;

/// The weightiest, in the order of time, with less credit for a kind that has been told already.
fn highlights<'a>(mut entries: Vec<&'a Entry>, most: usize, earlier: &[&Entry]) -> Vec<&'a Entry> {
    let mut chosen: Vec<&Entry> = Vec::new();
    while chosen.len() < most {
        let appeal = |entry: &Entry| {
            let is_like = |other: &&&Entry| discriminant(&other.what) == discriminant(&entry.what);
            let [here, before] =
                [&chosen[..], earlier].map(|told| told.iter().filter(is_like).count());
            entry.weight() / (1.0 + here as f64 + before as f64 / 3.0)
        };
        let appeals = entries.iter().map(|entry| appeal(entry)).enumerate();
        let Some((best, _)) = appeals.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        chosen.push(entries.remove(best));
    }
    // A crew ends after its last member has gone.
    chosen.sort_by_key(|entry| (entry.time_ms, entry.crew_left().is_none()));
    chosen
}

impl Annals {
    /// "200 people in 8 wards, over 30 days".
    pub fn scope(&self, world: &World) -> String {
        let start_ms = self.censuses[0].time_ms;
        let days = match (day_of(start_ms), world.time_ms().div_ceil(DAY_MS).max(1)) {
            (first, last) if first >= last => format!("on day {first}"),
            (1, last) => format!("over {last} days"),
            (first, last) => format!("from day {first} to day {last}"),
        };
        let (people, wards) = (world.characters().len(), self.wards.len());
        format!("{} in {}, {days}", count(people, "villager"), count(wards, "ward"))
    }

    /// What it all came to, in a few sentences.
    pub fn outcome(&self, world: &World) -> Vec<String> {
        let (first, last) = (&self.censuses[0], &self.censuses[self.censuses.len() - 1]);
        let sum = |of: fn(&Census) -> u64| self.censuses.iter().map(of).sum::<u64>();
        let days = ((last.time_ms - first.time_ms) as f64 / DAY_MS as f64).max(1.0);
        let daily = |total: u64| total as f64 / world.characters().len().max(1) as f64 / days;
        let (acts, told) = (daily(sum(|it| it.tally.acts)), daily(sum(|it| it.tally.tales)));
        vec![
            format!(
                "After {}, there {} {}, with {} in none. Attraction inside crews has gone from {} to {}.",
                count(sum(|it| it.tally.moves), "move"),
                if last.crews == 1 { "is" } else { "are" },
                count(last.crews, "crew"),
                count(last.crewless, "villager"),
                signed(first.cohesion),
                signed(last.cohesion),
            ),
            format!(
                "In a day, the average villager does {acts:.1} acts and tells {told:.1} pieces of gossip."
            ),
        ]
    }

    pub fn write(&self, out: &mut impl Write, world: &World) -> io::Result<()> {
        let (paint, scenario) = (Paint::for_stdout(), world.scenario());
        writeln!(out, "{}", paint.bold(&clean(scenario.title.as_deref().unwrap_or("A village"))))?;
        let advice = match self.followed {
            Some(crew) => format!("This follows {}; --full tells its every word.", Voice(world).crew(crew)),
            None => "Numbers with a sign are attraction, from -100 to +100. --follow NAME tells of one crew.".into(),
        };
        let scope = format!("{}. {advice}", self.scope(world));
        for text in scenario.about.as_deref().map(clean).into_iter().chain([scope]) {
            writeln!(out, "{}", hang(&text, 0))?;
        }
        self.write_chapters(out, world)?;
        for story in self.stories(world) {
            writeln!(out, "\n{}", paint.bold(&story.title))?;
            let paragraphs = story.paragraphs.iter().map(|text| format!("  {}\n", hang(text, 2)));
            write!(out, "{}", Vec::from_iter(paragraphs).join("\n"))?;
        }
        writeln!(out, "\n{}", paint.bold("How it stands"))?;
        match self.followed {
            Some(crew) => writeln!(out, "{}", crew_at_the_end(world, crew)),
            None => {
                for sentence in self.outcome(world) {
                    writeln!(out, "  {}", hang(&sentence, 2))?;
                }
                writeln!(out, "{}", extremes(world))
            }
        }
    }

    fn write_chapters(&self, out: &mut impl Write, world: &World) -> io::Result<()> {
        let (paint, voice, days) = (Paint::for_stdout(), Voice(world), &self.censuses[1..]);
        let chapters = days.chunks(days.len().div_ceil(MOST_CHAPTERS).max(1));
        let room = self.followed.map_or(VILLAGE_ENTRIES, |_| CREW_ENTRIES) / chapters.len().max(1);
        let (mut start_ms, mut earlier) = (self.censuses[0].time_ms, Vec::new());
        for chapter in chapters {
            let end = &chapter[chapter.len() - 1];
            let span = std::mem::replace(&mut start_ms, end.time_ms + 1)..=end.time_ms;
            let heading = match (day_of(*span.start()), end.time_ms.div_ceil(DAY_MS)) {
                (first, last) if first >= last => format!("Day {first}"),
                (first, last) => format!("Days {first} to {last}"),
            };
            let moves = count(chapter.iter().map(|day| day.tally.moves).sum::<u64>(), "move");
            let figures = format!(
                "  {moves}; {}; {} in none; attraction inside crews {}",
                count(end.crews, "crew"),
                end.crewless,
                signed(end.cohesion)
            );
            let figures =
                if self.followed.is_none() { paint.faint(&figures) } else { String::new() };
            writeln!(out, "\n{}{figures}", paint.bold(&heading))?;
            let is_told = |entry: &&Entry| {
                span.contains(&entry.time_ms) && self.followed.is_none_or(|it| entry.concerns(it))
            };
            let told = highlights(self.entries.iter().filter(is_told).collect(), room, &earlier);
            for entry in &told {
                let words = entry.words.as_ref().filter(|_| self.followed.is_some());
                let words = words.map(|words| format!(" {}: “{words}”", voice.name(entry.who)));
                let text =
                    format!("{}.{}", capital(&voice.entry(entry)), words.unwrap_or_default());
                let day = format!("{:>5}", day_of(entry.time_ms));
                writeln!(out, "{}  {}", paint.faint(&day), hang(&text, 7))?;
            }
            if told.is_empty() {
                writeln!(out, "  Nothing changes.")?;
            }
            earlier.extend(told);
        }
        Ok(())
    }
}

/// The happiest crew and the least happy.
fn extremes(world: &World) -> String {
    let (voice, crews) = (Voice(world), groups_by_name(world).into_iter());
    let mut crews: Vec<_> = crews.filter_map(|it| Some((it, world.cohesion(it).ok()?))).collect();
    crews.sort_by(|a, b| b.1.total_cmp(&a.1));
    let [closest, .., coldest] = crews[..] else { return String::new() };
    let row = |(title, (crew, cohesion)): (&str, (GroupId, f64))| {
        let people = voice.names(members(world, crew));
        vec![title.into(), format!("{} ({}): {people}", voice.crew(crew), signed(cohesion))]
    };
    table(&[("Closest", closest), ("Coldest", coldest)].map(row))
}

fn crew_at_the_end(world: &World, crew: GroupId) -> String {
    let row = |who| {
        let role = match Standing::of(world, who, crew) {
            Standing::Leader => "the leader; ",
            Standing::Outcast => "the outcast; ",
            Standing::Member => "",
        };
        let regard = esteem(world.reputation(who, crew).map_or(0.0, |it| it.attraction));
        let traits = sketch(&world.personality(who).unwrap_or_default());
        vec![Voice(world).name(who), regard, format!("{role}{traits}")]
    };
    match Vec::from_iter(members(world, crew).into_iter().map(row)) {
        rows if rows.is_empty() => format!("  {} is no more.\n", Voice(world).crew(crew)),
        rows => table(&rows),
    }
}

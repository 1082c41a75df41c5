//! Putting a story's moments in order, as prose.

use camarade::{CharacterId, GroupId};

use super::{History, Story};
use crate::annals::dealings::Deed;
use crate::annals::entry::{Entry, Tie};
use crate::annals::wording::{Voice, day_of, number};
use crate::words::{capital, sketch};

pub(super) struct Telling<'a> {
    voice: Voice<'a>,
    /// Each has its time, and the sentences that follow "On day 3, ".
    moments: Vec<(u64, String)>,
    crews: Vec<GroupId>,
    /// The second paragraph starts with the first moment from this time on.
    turn_ms: u64,
}

impl<'a> Telling<'a> {
    pub fn new(history: &History<'a>, turn_ms: u64) -> Self {
        Self { voice: history.voice, moments: Vec::new(), crews: Vec::new(), turn_ms }
    }

    /// "Ana is blunt and touchy."
    pub fn portrait(&self, who: CharacterId) -> String {
        let traits = self.voice.0.personality(who).unwrap_or_default();
        format!("{} is {}", self.voice.name(who), sketch(&traits))
    }

    pub fn moment(&mut self, time_ms: u64, sentences: String) {
        self.moments.push((time_ms, sentences));
    }

    pub fn deed(&mut self, deed: Deed) {
        self.moment(deed.time_ms, format!("{}.", self.voice.deed(deed)));
    }

    /// The greatest thing that each of two did to the other.
    pub fn dealings(&mut self, tie: Tie) {
        let deeds = [tie.given, tie.taken].into_iter().filter_map(|account| account.greatest);
        deeds.for_each(|(deed, _)| self.deed(deed));
    }

    pub fn entry(&mut self, entry: &Entry) {
        self.retell(entry, self.voice.entry(entry), false);
    }

    /// With what she said.
    pub fn quote(&mut self, entry: &Entry) {
        self.retell(entry, self.voice.entry(entry), true);
    }

    /// An entry in other words than the usual.
    pub fn retell(&mut self, entry: &Entry, clause: String, is_quoted: bool) {
        self.crews.push(entry.crew);
        self.crews.extend(entry.crew_left().map(|(crew, _)| crew));
        let words = entry.words.as_ref().filter(|_| is_quoted);
        let words = words.map(|words| format!(" {} says, “{words}”", self.voice.name(entry.who)));
        self.moment(entry.time_ms, format!("{clause}.{}", words.unwrap_or_default()));
    }

    pub fn finish(
        mut self,
        title: String,
        [opening, ending]: [String; 2],
        people: Vec<CharacterId>,
        score: f64,
    ) -> Story {
        self.moments.sort_by_key(|(time_ms, _)| *time_ms);
        self.moments.dedup();
        let mut halves = [vec![opening], Vec::new()];
        let (mut last_day, mut last_when) = (None, String::new());
        for (time_ms, sentences) in self.moments {
            let (day, half) = (day_of(time_ms), &mut halves[usize::from(time_ms >= self.turn_ms)]);
            let when = match last_day.replace(day).map(|last| day - last) {
                Some(0) if last_when == "later that day" && !half.is_empty() => "soon after".into(),
                Some(0) if !half.is_empty() => "later that day".into(),
                Some(1) if last_when == "the next day" => format!("on day {day}"),
                Some(1) if !half.is_empty() => "the next day".into(),
                Some(gap @ 2..=3) if !half.is_empty() => {
                    format!("{} days later", number(gap as usize))
                }
                _ => format!("on day {day}"),
            };
            half.push(format!("{}, {sentences}", capital(&when)));
            last_when = when;
        }
        halves[1].push(ending);
        let paragraphs = halves.map(|sentences| sentences.join(" ")).into();
        Story { title, paragraphs, people, crews: self.crews, score }
    }
}

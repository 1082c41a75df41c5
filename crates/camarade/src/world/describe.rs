//! A character in plain English, for a journal or a language model's prompt.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::World;
use crate::content::gauges::AxisKind;
use crate::emotion::Emotion;
use crate::english::{self, capital, doing, list, possessive, spaced, times, verb_for};
use crate::error::Error;
use crate::gauge::Gauge;
use crate::ids::CharacterId;
use crate::query::{Memory, Row, RowKind};
use crate::state::dial::Dial;

/// A sentence that would take an account past this many characters is left out.
const LONGEST: usize = 2_000;
const LONGEST_NAME: usize = 60;
/// Of bonds, memories, reasons and the like.
const MOST: usize = 3;

/// An author's text, on one line and of a length that fits a sentence.
fn tidy(text: &str) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let kept: String = letters.by_ref().take(LONGEST_NAME).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}

/// The word for the range that a value falls in; there is one more word than there are edges.
fn graded<'a>(value: f64, edges: &[f64], words: &[&'a str]) -> &'a str {
    words[edges.iter().filter(|edge| value >= **edge).count()]
}

struct Account<'a> {
    world: &'a World,
    who: CharacterId,
    name: String,
    text: String,
}

impl World {
    /// A few paragraphs on her character, feelings, strongest bonds and most vivid memories, with
    /// their reasons. It is at most 2,000 characters long, and its wording may change in any release.
    pub fn describe(&self, who: CharacterId) -> Result<String, Error> {
        let mut account = Account::begin(self, who)?;
        let read = self.read()?;
        let weight =
            |other: &CharacterId| read.bond(who, *other).map_or(0.0, |bond| bond.importance());
        let mut known = self.acquaintances(who)?;
        known.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        // Near-strangers are worth a sentence only if she knows nobody better.
        let marked = known.iter().filter(|other| weight(other) >= 5.0).count();
        for other in known.into_iter().take(marked.clamp(1, MOST)) {
            account.bond(other)?;
        }
        account.memories(|_| true)
    }

    /// As [`World::describe`], with only her bond towards the other and her memories of them.
    pub fn describe_towards(&self, who: CharacterId, other: CharacterId) -> Result<String, Error> {
        let mut account = Account::begin(self, who)?;
        account.bond(other)?;
        account.memories(|memory| memory.by.iter().chain(&memory.to).any(|one| one.id == other))
    }
}

impl<'a> Account<'a> {
    fn begin(world: &'a World, who: CharacterId) -> Result<Self, Error> {
        let mut account = Self { world, who, name: tidy(world.name(who)), text: String::new() };
        account.nature()?;
        account.feelings()?;
        Ok(account)
    }

    fn say(&mut self, sentence: &str) {
        if self.text.chars().count() + sentence.chars().count() + 3 <= LONGEST {
            let gap = if self.text.is_empty() || self.text.ends_with('\n') { "" } else { " " };
            self.text += &format!("{gap}{}.", capital(sentence));
        }
    }

    /// A sentence of which she is the subject.
    fn tell(&mut self, phrases: &[String]) {
        let phrases: Vec<_> = phrases.iter().map(|phrase| verb_for(&self.name, phrase)).collect();
        if !phrases.is_empty() {
            self.say(&format!("{} {}", self.name, list(&phrases, usize::MAX)));
        }
    }

    fn end_paragraph(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn nature(&mut self) -> Result<(), Error> {
        let (world, who) = (self.world, self.who);
        self.tell(&[format!("be {}", english::sketch(&world.personality(who)?))]);
        let groups: Vec<_> = world
            .groups_of(who)?
            .map(|group| format!("\"{}\"", tidy(world.group_name(group))))
            .collect();
        if !groups.is_empty() {
            let noun = if groups.len() == 1 { "group" } else { "groups" };
            self.tell(&[format!("belong to the {noun} {}", list(&groups, MOST))]);
        }
        let values = |verb: &str, sign: f64| {
            let held = self.axes(AxisKind::Value, None).filter(|(_, level)| level * sign >= 0.2);
            let held: Vec<_> = held.map(|(name, _)| tidy(&spaced(name))).take(MOST).collect();
            (!held.is_empty()).then(|| format!("{verb} {}", list(&held, MOST)))
        };
        let values: Vec<_> =
            values("value", 1.0).into_iter().chain(values("despise", -1.0)).collect();
        self.tell(&values);
        self.marks(None, &possessive(&self.name), "")?;
        self.end_paragraph();
        Ok(())
    }

    /// Those of her axes of one kind, or of her bond's, that have ever been set.
    fn axes(
        &self,
        kind: AxisKind,
        towards: Option<CharacterId>,
    ) -> impl Iterator<Item = (&'a str, f64)> + use<'a> {
        let (world, axes) = (self.world, &self.world.content.axes);
        let dials = world.state.characters[self.who].extras.iter().flat_map(|extras| &extras.dials);
        dials.filter_map(move |(dial, state)| match *dial {
            Dial::Axis(axis, of) if of == towards && axes.get(axis).kind == kind => {
                Some((world.word(axes.name(axis)), state.confine(state.base + state.offset)))
            }
            _ => None,
        })
    }

    /// The game's own tags and numbers.
    fn marks(
        &mut self,
        towards: Option<CharacterId>,
        whose: &str,
        whither: &str,
    ) -> Result<(), Error> {
        let tags = self.axes(AxisKind::Tag, towards).filter(|(_, is_set)| *is_set != 0.0);
        let tags: Vec<_> = tags.map(|(tag, _)| format!("\"{}\"", tidy(&spaced(tag)))).collect();
        if !tags.is_empty() {
            let marked = format!("marked {}", list(&tags, MOST + 1));
            match towards {
                Some(_) => self.say(&format!("the bond is {marked}")),
                None => self.tell(&[format!("be {marked}")]),
            }
        }
        for (axis, value) in self.axes(AxisKind::Number, towards).take(MOST) {
            let gauge = Gauge { towards: towards.map(Into::into), ..Gauge::of(self.who, axis) };
            let (axis, band) = (tidy(&spaced(axis)), self.band(&gauge)?);
            self.say(&format!(
                "{whose} {axis}{whither} is {}{band}",
                libm::round(value * 100.0) / 100.0 + 0.0
            ));
        }
        Ok(())
    }

    fn band(&self, gauge: &Gauge) -> Result<String, Error> {
        let band = self.world.band(gauge)?;
        Ok(band.map(|band| format!(" (\"{}\")", tidy(&spaced(band)))).unwrap_or_default())
    }

    fn feelings(&mut self) -> Result<(), Error> {
        let (world, who) = (self.world, self.who);
        let (affect, mood) = (world.read()?.affect(who), Gauge::mood(who));
        let mut felt: Vec<_> =
            Emotion::FELT.iter().map(|one| (*one, f64::from(affect.level(*one)))).collect();
        felt.retain(|(emotion, level)| *level >= 0.15 || *emotion == affect.strongest().0);
        felt.sort_by(|a, b| b.1.total_cmp(&a.1));
        let worded = |(emotion, level): &(Emotion, f64)| {
            String::from(graded(*level, &[0.25, 0.65], &["a little ", "", "very "]))
                + english::adjective(*emotion)
        };
        let felt: Vec<_> = felt.iter().take(2).map(worded).collect();
        let felt = if felt.is_empty() { "nothing in particular".into() } else { list(&felt, 2) };
        self.tell(&[format!("feel {felt} just now")]);
        let (word, band) = (english::mood(world.value(&mood)?), self.band(&mood)?);
        let band = if band.contains(word) { "" } else { &band };
        self.say(&format!("{} mood is {word}{band}", possessive(&self.name)));
        self.reasons(
            &mood,
            0.03,
            ["things done or seen that lift it", "things done or seen that weigh on it"],
        )?;

        let mut urges = Vec::new();
        for (urge, (key, def)) in world
            .content
            .urges
            .names
            .iter()
            .zip(&world.content.urges.all)
            .map(|(name, one)| (Gauge::of(who, name), one))
        {
            let (share, band) = (world.value(&urge)? / def.max, self.band(&urge)?);
            if share >= 0.25 || !band.is_empty() {
                urges.push((share, band, tidy(&spaced(world.word(*key))), urge, def.max));
            }
        }
        urges.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (share, band, name, urge, max) in urges.into_iter().take(2) {
            let level = graded(share, &[0.25, 0.5, 0.8], &["low", "moderate", "high", "very high"]);
            self.say(&format!("{} level of {name} is {level}{band}", possessive(&self.name)));
            self.reasons(&urge, max / 50.0, ["raising it", "easing it"])?;
        }
        self.end_paragraph();
        Ok(())
    }

    fn bond(&mut self, other: CharacterId) -> Result<(), Error> {
        let (world, gauge) = (self.world, Gauge::attraction(self.who, other));
        let (attraction, bond) = (world.value(&gauge)?, world.bond(self.who, other)?);
        let them = tidy(world.name(other));
        let them = if english::is_you(&them) { "you".into() } else { them };
        let regard = graded(
            attraction,
            &[-70.0, -25.0, -5.0, 5.0, 25.0, 70.0],
            &[
                "loathe",
                "dislike",
                "be cool towards",
                "have no strong feelings about",
                "be well disposed towards",
                "like",
                "be devoted to",
            ],
        );
        let acquaintance =
            graded(bond.familiarity, &[0.15, 0.5], &["barely", "fairly well", "well"]);
        let knows = verb_for(&self.name, "know");
        let knows = match acquaintance {
            "barely" => format!("barely {knows}"),
            how => format!("{knows} {how}"),
        };
        let whom = if english::is_you(&them) {
            format!("and {}", knows.replacen("knows", "knows you", 1))
        } else {
            format!("whom {} {knows}", self.name)
        };
        let band = self.band(&gauge)?;
        self.say(&format!("{} {} {them}{band}, {whom}", self.name, verb_for(&self.name, regard)));
        self.reasons(
            &gauge,
            0.5,
            [&format!("in {} favour", possessive(&them)), &format!("against {them}")],
        )?;
        let sway = world.bond(other, self.who)?.influence;
        if sway.abs() >= 20.0 {
            let weight = if sway > 0.0 { "weight" } else { "little weight" };
            self.say(&format!("{} word carries {weight} with {}", possessive(&them), self.name));
        }
        self.marks(Some(other), &possessive(&self.name), &format!(" towards {them}"))?;
        self.end_paragraph();
        Ok(())
    }

    /// The largest rows of a gauge's ledger: those that raise it, then those that lower it.
    fn reasons(&mut self, gauge: &Gauge, least: f64, headings: [&str; 2]) -> Result<(), Error> {
        let rows = self.world.explain(gauge)?.rows;
        for (heading, sign) in headings.into_iter().zip([1.0, -1.0]) {
            let rows = rows.iter().filter(|row| row.amount * sign >= least);
            let causes: Vec<_> = rows.filter_map(|row| self.cause(row)).take(MOST).collect();
            if !causes.is_empty() {
                self.say(&format!("{heading}: {}", list(&causes, MOST)));
            }
        }
        Ok(())
    }

    fn cause(&self, row: &Row<'_>) -> Option<String> {
        match row.kind {
            RowKind::Happened if row.key != "other" => {
                Some(self.repeated(self.deed(row.key), row.count))
            }
            RowKind::Modifier => Some(format!("\"{}\"", tidy(&spaced(row.key)))),
            _ => None,
        }
    }

    fn repeated(&self, what: String, count: u32) -> String {
        if count > 1 { format!("{what} ({})", times(count)) } else { what }
    }

    /// An action, or else a name that the game made up, as a noun.
    fn deed(&self, key: &str) -> String {
        match (key, self.world.action(key)) {
            ("encourage" | "encourage_group", _) => "encouragement".into(),
            ("discourage" | "discourage_group", _) => "criticism".into(),
            ("agree", _) => "agreement".into(),
            ("disagree", _) => "disagreement".into(),
            (_, Ok(action)) => doing(&tidy(self.world.action_label(action))),
            ("death", _) => "a death".into(),
            _ => format!("\"{}\"", tidy(&spaced(key))),
        }
    }

    fn memories(mut self, is_wanted: impl Fn(&Memory<'_>) -> bool) -> Result<String, Error> {
        for memory in self.world.memories(self.who)?.into_iter().filter(is_wanted).take(MOST) {
            let [by, to] = [memory.by, memory.to].map(|one| one.map(|one| tidy(one.name)));
            let what = match (memory.key, by, to) {
                ("death", Some(by), Some(to)) => {
                    format!("{} death at {} hands", possessive(&to), possessive(&by))
                }
                ("death", None, Some(to)) => format!("{} death", possessive(&to)),
                (key, Some(by), Some(to)) => format!("{}, done by {by} to {to}", self.deed(key)),
                (key, Some(by), None) => format!("{} by {by}", self.deed(key)),
                (key, None, Some(to)) => format!("{}, which befell {to}", self.deed(key)),
                (key, None, None) => self.deed(key),
            };
            let kind = graded(
                memory.feeling,
                &[-0.5, -0.02, 0.02, 0.5],
                &["a bitter", "an unhappy", "a", "a good", "a fond"],
            );
            let what = self.repeated(what, memory.count);
            self.tell(&[format!("have {kind} memory from {}: {what}", self.ago(memory.time_ms))]);
        }
        Ok(self.text.trim_end().into())
    }

    fn ago(&self, time_ms: u64) -> String {
        let (elapsed, world) = (self.world.time_ms() - time_ms, self.world);
        let [day, hour] =
            [crate::Period::days(1), crate::Period::hours(1)].map(|one| world.ms(one));
        match [(day, "day"), (hour, "hour"), (60_000, "minute")]
            .into_iter()
            .find(|(unit, _)| elapsed >= *unit)
        {
            Some((unit, noun)) => format!("{} ago", english::count(elapsed / unit, noun)),
            None => "moments ago".into(),
        }
    }
}

//! The story as text: the cast, what happened, and how it ends.

mod digest;
mod ending;
mod page;

use std::io::{self, Write};

use camarade::{GroupId, World};
use camarade_games::{Playthrough, Told};

use crate::story::{Detail, Focus, Kind, Line, Narrator, Turn};
use crate::terminal::{Paint, clean, hang, table};
use crate::words::{clock, count, list, name, sketch};
use digest::Digest;
pub use ending::{write_ending, write_hash};
use page::Page;

/// The most members of a group who get a row to themselves.
const MOST_LISTED: usize = 12;

pub struct Transcript {
    /// The title and the cast, until they have been written.
    introduction: Option<String>,
    narrator: Narrator,
    page: Page,
    /// `None` when everything is told, as it happens.
    digest: Option<Digest>,
    followed: Option<GroupId>,
    /// The story is its conversations, whose own lines tell each turn.
    is_talk: bool,
}

impl Transcript {
    pub fn new(play: &Playthrough, focus: &Focus) -> Self {
        let world = play.world();
        let is_work = crate::story::has_work(world);
        let detail = if is_work { Detail::Broad } else { Detail::Close };
        // A conversation makes no sense with lines left out.
        let is_talk = !is_work && !world.scenario().conversations.is_empty();
        Self {
            introduction: Some(introduce(world, focus)),
            narrator: Narrator::new(detail).in_full(focus.is_full),
            page: Page::new(world, focus, detail),
            digest: (!focus.is_full && !is_talk).then(Digest::default),
            followed: focus.followed,
            is_talk,
        }
    }

    pub fn hear(&mut self, play: &Playthrough, told: &Told, group: Option<GroupId>) {
        self.page.learn_of(play.world(), group);
        self.narrator.hear(play, told, group);
    }

    pub fn turn(&mut self, turn: &Turn) {
        if !self.is_talk && (self.followed.is_none() || self.followed == turn.group) {
            let line = Line::plain(turn.time_ms, turn.group, Kind::Turn, turn.text.clone());
            self.narrator.add(Line { is_reaction: true, ..line });
        }
    }

    /// Deals with what has been heard, at the end of a beat.
    pub fn pause(&mut self, out: &mut impl Write) -> io::Result<()> {
        if let Some(introduction) = self.introduction.take() {
            writeln!(out, "{introduction}")?;
        }
        for line in self.narrator.take() {
            match &mut self.digest {
                Some(digest) => digest.add(line),
                None => self.page.write(out, &line)?,
            }
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        if let Some(digest) = self.digest {
            self.page.write_digest(out, &digest.cut())?;
        }
        self.page.close(out)
    }
}

fn introduce(world: &World, focus: &Focus) -> String {
    let (paint, scenario) = (Paint::for_stdout(), world.scenario());
    let mut text = String::new();
    if let Some(title) = &scenario.title {
        text += &format!("{}\n", paint.bold(&clean(title)));
    }
    if let Some(about) = &scenario.about {
        text += &format!("{}\n", hang(&clean(about), 0));
    }
    if world.time_ms() > 0 {
        text += &format!("The story goes on from {}.\n", clock(world.time_ms()));
    }
    let groups = world.groups().len();
    if let Some(group) = focus.followed.filter(|_| groups > 1) {
        let name = clean(world.group_name(group));
        text += &format!("Of {groups} groups, this follows {name}. Choose with --follow NAME.\n");
    }
    for &group in focus.featured.iter().filter(|group| focus.tells(**group)) {
        let heading = match group {
            _ if focus.featured.len() == 1 || focus.followed.is_some() => "The cast".into(),
            Some(group) => format!("Group {}", clean(world.group_name(group))),
            None => "In no group".into(),
        };
        text += &format!("\n{}\n{}", paint.bold(&heading), cast_list(world, group, focus.is_full));
    }
    text.trim_start().into()
}

fn cast_list(world: &World, group: Option<GroupId>, is_full: bool) -> String {
    let members = Focus::members(world, group);
    let shown = if is_full { members.len() } else { members.len().min(MOST_LISTED) };
    let row = |&who| {
        let mut about = sketch(&world.personality(who).unwrap_or_default());
        let def = world.scenario().characters.get(world.key(who));
        let skills = def.iter().flat_map(|def| &def.skills).filter(|(_, level)| **level > 0.0);
        let skills: Vec<_> = skills.map(|(skill, _)| clean(&skill.replace('_', " "))).collect();
        if !skills.is_empty() {
            about += &format!("; skills: {}", list(&skills, 5));
        }
        if world.is_player(who).unwrap_or(false) {
            about = "the player".into();
        }
        vec![name(world, who), about]
    };
    let mut text = table(&members[..shown].iter().map(row).collect::<Vec<_>>());
    if shown < members.len() {
        text += &format!("  and {}\n", count(members.len() - shown, "other"));
    }
    text
}

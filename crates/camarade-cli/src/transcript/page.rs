//! Lines laid out as a script: the time, who, and what.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use camarade::{GroupId, World};
use unicode_width::UnicodeWidthStr;

use super::digest::Cut;
use crate::story::{Detail, Focus, Kind, Line};
use crate::terminal::{Paint, clean, hang, pad};
use crate::words::{clock, fine_clock, name};

/// A longer name pushes its own line along, not everyone's.
const WIDEST_NAME: usize = 20;

pub struct Page {
    paint: Paint,
    detail: Detail,
    name_width: usize,
    /// Empty unless the lines of several groups are mixed.
    labels: BTreeMap<GroupId, String>,
    label_width: usize,
    is_blank: bool,
}

impl Page {
    pub fn new(world: &World, focus: &Focus, detail: Detail) -> Self {
        let cast = match focus.followed {
            Some(group) => Focus::members(world, Some(group)),
            None => world.characters().collect(),
        };
        let widest = cast.iter().map(|who| name(world, *who).width()).max().unwrap_or(0);
        let is_mixed = focus.followed.is_none() && world.groups().len() > 1;
        let label = |group| (group, label(world, group));
        let labels: BTreeMap<_, _> = world.groups().filter(|_| is_mixed).map(label).collect();
        let label_width = labels.values().map(|label| label.width()).max().unwrap_or(0);
        Self {
            paint: Paint::for_stdout(),
            detail,
            name_width: widest.min(WIDEST_NAME),
            labels,
            label_width: label_width.min(WIDEST_NAME),
            is_blank: true,
        }
    }

    /// A group may have begun since the start.
    pub fn learn_of(&mut self, world: &World, group: Option<GroupId>) {
        if let Some(group) = group.filter(|_| !self.labels.is_empty()) {
            self.labels.entry(group).or_insert_with(|| label(world, group));
        }
    }

    pub fn write(&mut self, out: &mut impl Write, line: &Line) -> io::Result<()> {
        self.is_blank = false;
        if line.kind == Kind::Narration && line.text.is_empty() {
            return writeln!(out);
        }
        let time = match self.detail {
            Detail::Broad => format!("{:>7}", clock(line.time_ms)),
            Detail::Close => format!("{:>9}", fine_clock(line.time_ms)),
        };
        let label = line.group.and_then(|group| self.labels.get(&group));
        let label = pad(label.map_or("", String::as_str), self.label_width);
        let (mark, style) = look_of(line.kind);
        let name = match line.kind {
            _ if !line.name.is_empty() => pad(&line.name, self.name_width) + " ",
            Kind::Turn | Kind::Milestone | Kind::News | Kind::Narration => String::new(),
            _ => pad("", self.name_width + 1),
        };
        let text = match &line.speech {
            Some(speech) if line.text.is_empty() => format!("“{speech}”"),
            Some(speech) => format!("{}: “{speech}”", line.text),
            None => line.text.clone(),
        };
        let text = hang(&text, time.len() + label.width() + name.width() + 4);
        let paint = self.paint;
        let margin = paint.faint(&format!("{time}  {label}"));
        let (mark, text) = (paint.with(style, mark), paint.with(style, &text));
        writeln!(out, "{margin}{mark} {}{text}", paint.bold(&name))
    }

    pub fn write_digest(&mut self, out: &mut impl Write, cut: &Cut) -> io::Result<()> {
        cut.opening.iter().try_for_each(|line| self.write(out, line))?;
        if cut.left_out == 0 {
            return Ok(());
        }
        let note = format!("({} lines are left out; --full tells them all)", cut.left_out);
        if cut.moments.is_empty() {
            return writeln!(out, "\n{}", self.paint.faint(&note));
        }
        let heading = self.paint.bold("From here on, the moments that matter");
        writeln!(out, "\n{heading} {}", self.paint.faint(&note))?;
        for moment in &cut.moments {
            writeln!(out)?;
            moment.iter().try_for_each(|line| self.write(out, line))?;
        }
        Ok(())
    }

    pub fn close(self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", if self.is_blank { "Nothing happens.\n" } else { "" })
    }
}

fn label(world: &World, group: GroupId) -> String {
    format!("[{}] ", clean(world.group_name(group)))
}

/// The marks carry the meaning where there is no colour.
fn look_of(kind: Kind) -> (&'static str, Style) {
    let plain = Style::new();
    match kind {
        Kind::Proposal | Kind::Reply => ("▸", plain),
        Kind::Success => ("✓", AnsiColor::Green.on_default()),
        Kind::Failure => ("✗", AnsiColor::Yellow.on_default()),
        Kind::Selfish => ("$", AnsiColor::Magenta.on_default()),
        Kind::Harshness => ("!", AnsiColor::Red.on_default()),
        Kind::Kindness | Kind::Thanks => ("+", AnsiColor::Cyan.on_default()),
        Kind::Milestone => ("★", plain.bold()),
        Kind::Turn => ("»", plain.bold()),
        Kind::Feeling => ("~", plain.italic()),
        Kind::News | Kind::Narration => ("·", plain.italic()),
        Kind::Carried | Kind::Rejected | Kind::Bond => (" ", plain.dimmed()),
        Kind::Prompt | Kind::Assent | Kind::Objection | Kind::Attempt | Kind::Speech => {
            (" ", plain)
        }
    }
}

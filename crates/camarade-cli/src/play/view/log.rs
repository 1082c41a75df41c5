//! The Log view: each stage a row with its bar, and what it brought on indented under it.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::text::{Rows, bar, wrap};
use crate::play::log::{NICKNAME, Row};
use crate::play::session::Session;
use crate::story::{Detail, Kind};
use crate::terminal::clean;
use crate::words::{clock, fine_clock, name, sketch};

/// A narrower window has no room for times and the names of stages.
const ROOMY: usize = 56;
const MOST_INTRODUCED: usize = 8;

pub fn rows(session: &mut Session, width: usize, room: usize) -> Rows {
    let wanted = session.scroll.saturating_add(room);
    let mut upwards = Rows::new();
    if session.play.is_over() && session.read_until.is_none() {
        upwards.extend([Line::from("The end.").bold(), Line::default()]);
    }
    for thread in session.log.threads(session.read_until.unwrap_or(usize::MAX)).rev() {
        if upwards.len() >= wanted {
            break;
        }
        for (index, row) in thread.iter().enumerate().rev() {
            upwards.extend(draw(session, row, index > 0, width).into_iter().rev());
        }
    }
    upwards.extend(introduction(session, width).into_iter().rev());
    session.scroll = session.scroll.min(upwards.len().saturating_sub(room));
    session.read_until.take_if(|_| session.scroll == 0);
    upwards.into_iter().skip(session.scroll).take(room).rev().collect()
}

fn introduction(session: &Session, width: usize) -> Rows {
    let world = session.play.world();
    let about = world.scenario().about.iter();
    let mut rows: Rows =
        about.flat_map(|about| wrap(vec![], &[clean(about).italic()], width)).collect();
    for who in session.cast().into_iter().take(MOST_INTRODUCED) {
        let about = match session.part {
            Some(part) if part.you == who => {
                let is_nameless = world.name(who).eq_ignore_ascii_case("you");
                let called = if is_nameless {
                    format!(", whom they call {NICKNAME}")
                } else {
                    String::new()
                };
                format!("your part{called}. Press ? for help")
            }
            None if session.is_talker && world.is_player(who) == Ok(true) => {
                "your part. Press ? for help".into()
            }
            _ => sketch(&world.personality(who).unwrap_or_default()),
        };
        let name = format!("{}: ", name(world, who)).bold();
        rows.extend(wrap(vec!["  ".into()], &[name, about.into()], width));
    }
    rows.push(Line::default());
    rows
}

fn draw(session: &Session, row: &Row, is_reply: bool, width: usize) -> Rows {
    let (line, now_ms, is_roomy) = (&row.line, session.play.world().time_ms(), width >= ROOMY);
    if line.kind == Kind::Narration && line.text.is_empty() {
        return vec![Line::default()];
    }
    let time = match session.log.detail {
        _ if !is_roomy || session.is_talker && session.part.is_none() => String::new(),
        Detail::Broad => format!("{:>5} ", clock(line.time_ms)),
        Detail::Close => format!("{:>6} ", fine_clock(line.time_ms)),
    };
    let (mark, style) = look(line.kind);
    let indent = match (is_reply, is_roomy) {
        (false, _) => "",
        (true, true) => "    ",
        (true, false) => "  ",
    };
    let margin = vec![time.dim(), indent.into(), Span::styled(format!("{mark} "), style)];
    let name = format!("{}{} ", line.name, if line.text.is_empty() { ":" } else { "" });
    let mut pieces = Vec::from_iter((!line.name.is_empty()).then(|| name.bold()));
    let colon = if line.speech.is_some() && !line.text.is_empty() { ": " } else { "" };
    pieces.push(Span::styled(format!("{}{colon}", line.text), style));
    pieces.extend(line.speech.iter().map(|speech| format!("“{speech}”").italic()));

    let Some(own) = row.bar else { return wrap(margin, &pieces, width) };
    let is_running = own.is_running(now_ms);
    let label = if is_roomy { format!(" {:>7} ", own.stage.name()) } else { " ".into() };
    let label = if is_running { label.bold() } else { label.dim() };
    let bar = bar(own.progress(now_ms), (width / 6).clamp(3, 16), is_running);
    let width = width.saturating_sub(label.width() + bar.width());
    let mut rows = wrap(margin, &pieces, width);
    if let Some(first) = rows.first_mut() {
        first.extend([" ".repeat(width.saturating_sub(first.width())).into(), label, bar]);
    }
    rows
}

/// The marks are the transcript's, and carry the meaning where there is no colour.
fn look(kind: Kind) -> (&'static str, Style) {
    let plain = Style::new();
    match kind {
        Kind::Proposal | Kind::Reply => ("▸", plain),
        Kind::Success => ("✓", plain.green()),
        Kind::Failure => ("✗", plain.yellow()),
        Kind::Selfish => ("$", plain.magenta()),
        Kind::Harshness => ("!", plain.red()),
        Kind::Kindness | Kind::Thanks => ("+", plain.cyan()),
        Kind::Milestone => ("★", plain.bold()),
        Kind::Turn => ("»", plain.bold()),
        Kind::Feeling => ("~", plain.cyan()),
        Kind::Bond => ("~", plain.magenta()),
        Kind::News | Kind::Narration => ("·", plain.italic()),
        Kind::Carried | Kind::Rejected => ("=", plain.dim()),
        Kind::Prompt | Kind::Assent | Kind::Objection | Kind::Attempt | Kind::Speech => {
            (" ", plain)
        }
    }
}

//! Drawing a session. Each part is a list of rows, already wrapped, so any size of window works.

mod detail;
mod help;
mod log;
mod panel;
mod talk;
mod text;

use ratatui::Frame;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::menu::Menu;
use super::session::{Session, View};
use crate::terminal::clean;
use crate::words::clock;
use text::{Rows, rule, wrap};

/// On a wider screen, bars would be too far from their words.
const WIDEST: usize = 120;
/// The story keeps this many rows before the panels get any.
const LEAST_STORY: usize = 3;

pub fn draw(frame: &mut Frame, session: &mut Session, has_colour: bool) {
    let area = frame.area();
    let rows = lay_out(session, WIDEST.min(area.width.into()), area.height.into());
    let buffer = frame.buffer_mut();
    for (y, row) in (0..area.height).zip(&rows) {
        buffer.set_line(0, y, row, area.width);
    }
    if !has_colour {
        buffer.content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
    }
}

fn lay_out(session: &mut Session, width: usize, height: usize) -> Rows {
    // In order of need, each part takes what room is left.
    let mut room = height.saturating_sub(LEAST_STORY.min(height.div_ceil(2)));
    let mut fit = |mut rows: Rows, share: usize| {
        rows.truncate(room.min(height.div_ceil(share)));
        room -= rows.len();
        rows
    };
    let heading = fit(vec![heading(session, width)], 1);
    let keys = fit(help::keys(session, width), 8);
    let replies = if session.view == View::Log {
        talk::prompt(session, width, height.div_ceil(2))
    } else {
        Rows::new()
    };
    let prompt = [fit(replies, 2), fit(panel::prompt(session, width), 4)].concat();
    let is_helping = session.view == View::Help;
    let state = || [panel::state(session, width), talk::state(session, width)].concat();
    let state = fit(if is_helping { Rows::new() } else { state() }, 2);

    let room = height - [&heading, &keys, &prompt, &state].map(Vec::len).iter().sum::<usize>();
    session.page = room.saturating_sub(1).max(1);
    let mut story = match (&session.menu, session.view) {
        (Some(menu), _) => choices(menu, width, room),
        (None, View::Log) => log::rows(session, width, room),
        (None, View::Detail) => window(detail::rows(session, width), &mut session.scroll, room),
        (None, View::Help) => window(help::page(session, width), &mut session.scroll, room),
    };
    story.resize(room, Line::default());
    [heading, story, state, prompt, keys].concat()
}

fn heading(session: &Session, width: usize) -> Line<'static> {
    let world = session.play.world();
    let state = match () {
        () if session.play.is_over() => "ended".into(),
        () if session.is_held() => "paused".into(),
        () => format!("{}×", session.speed),
    };
    let back = if session.read_until.is_some() { "reading back · " } else { "" };
    let status = format!(" {back}{} {state} ", clock(world.time_ms()));
    let tabs = match session.view {
        View::Log => " [Log] Detail ",
        View::Detail => " Log [Detail] ",
        View::Help => " [Help] ",
    };
    let title = format!(" {} ", clean(world.scenario().title.as_deref().unwrap_or("Camarade")));
    let left =
        [title + tabs, tabs.into()].into_iter().find(|l| l.width() + status.width() <= width);
    let left =
        crate::terminal::pad(&left.unwrap_or_default(), width.saturating_sub(status.width()));
    Line::from(left + &status).reversed().bold()
}

/// The rows that fit, from `scroll` on.
fn window(mut rows: Rows, scroll: &mut usize, room: usize) -> Rows {
    *scroll = rows.len().saturating_sub(room).min(*scroll);
    rows.drain(..*scroll);
    if rows.len() > room && room > 1 {
        rows[room - 1] = Line::from("↓ more").dim();
    }
    rows
}

fn choices(menu: &Menu, width: usize, room: usize) -> Rows {
    let item = |index: usize| {
        let (item, is_chosen) = (&menu.items[index], index == menu.at);
        let digit = if index < 9 { (index + 1).to_string() } else { " ".into() };
        let star = if item.is_helpful { "★".yellow() } else { " ".into() };
        let margin = vec![
            Span::raw(format!("{} {digit} ", if is_chosen { '>' } else { ' ' })),
            star,
            " ".into(),
        ];
        let text = Span::raw(item.text.clone());
        wrap(margin, &[if is_chosen { text.reversed() } else { text }], width)
    };
    let mut rows: Rows = (0..=menu.at).flat_map(item).collect();
    let title = (room > 1).then(|| rule(&menu.title, width));
    let room = room - title.iter().len();
    // One row is kept for saying that there is more.
    let mut scroll = (rows.len() + usize::from(room > 1)).saturating_sub(room);
    rows.extend((menu.at + 1..menu.items.len()).take(room).flat_map(item));
    title.into_iter().chain(window(rows, &mut scroll, room)).collect()
}

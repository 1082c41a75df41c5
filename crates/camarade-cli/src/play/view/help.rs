//! The line of keys, and the page of help.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::text::{Rows, key, wrap};
use crate::play::session::{Session, View};
use crate::play::talk::current;
use crate::story::Detail;

/// Each key, its word in the line of keys (if it is shown there), and what it does.
type Keys = &'static [(&'static str, &'static str, &'static str)];

const WATCHING: Keys = &[
    ("?", "help", "Open and close this page"),
    ("q", "quit", "Quit, as Ctrl-C does"),
    ("Tab", "view", "Switch between the Log and the Detail view"),
    ("Space", "pause", "Pause, and go on"),
    ("+ -", "speed", "Double or halve the speed"),
    ("↑ ↓", "scroll", "Scroll, also by PgUp, PgDn and Home. End returns to the present"),
];
const ACTING: Keys = &[
    ("Enter", "act", "Do one of the scenario's actions"),
    ("w", "withdraw", "Take back a proposal, or back out of an action in time"),
];
const VOTING: Keys = &[
    ("p", "propose", "Propose a step. If the group is busy, it waits for its turn"),
    ("a d", "", "Agree or disagree with a proposal. If you say nothing, they decide without you"),
    ("j", "", "Agree and join in, which betters the odds. It takes the same skill"),
];
const SPEAKING: Keys = &[
    ("e", "encourage", "Encourage someone. Those who like you back your ideas"),
    ("x", "discourage", "Discourage someone. Her friends may take her side"),
];
const SELLING: Keys = &[
    ("s", "sell", "Sell one of the group's gems, and keep the coins. It costs you position"),
    ("w", "withdraw", "Take back a proposal, or back out of a step in time"),
];

const TALKING: Keys = &[
    ("1-9", "answer", "Say one of the numbered things, or mark it with ↑ ↓ and press Enter"),
    ("Enter", "next", "Go on to the next line, if you have read this one. Nobody minds"),
    ("l", "leave", "Walk away. That may be minded, and so may a long silence"),
];
const CUTTING_IN: Keys = &[("i", "interrupt", "Cut a line short, as an interruption")];

fn has_puzzle(session: &Session) -> bool {
    session.part.is_some_and(|part| part.board(&session.play).is_some())
}

fn moves(session: &Session) -> Vec<Keys> {
    let talk = current(&session.play);
    match session.part {
        _ if session.is_talker && talk.is_some_and(|def| def.on_interrupt.is_some()) => {
            vec![TALKING, CUTTING_IN]
        }
        _ if session.is_talker && (talk.is_some() || session.part.is_none()) => vec![TALKING],
        None => vec![],
        Some(_) if has_puzzle(session) => vec![VOTING, SPEAKING, SELLING],
        Some(_) if session.log.detail == Detail::Broad => vec![VOTING, ACTING, SPEAKING],
        Some(_) => vec![ACTING, SPEAKING],
    }
}

pub fn keys(session: &Session, width: usize) -> Rows {
    let row = |keys: &[(&str, &str, &str)]| {
        let shown = keys.iter().filter(|(_, word, _)| !word.is_empty());
        let pieces: Vec<_> = shown.map(|(name, word, _)| key(name, word).dim()).collect();
        wrap(vec![], &pieces, width)
    };
    if session.menu.is_some() {
        return row(&[
            ("Enter", "choose", ""),
            ("Esc", "back", ""),
            ("↑ ↓", "move", ""),
            ("1-9", "pick", ""),
        ]);
    }
    if moves(session).is_empty() || session.view == View::Help || session.play.is_over() {
        return row(WATCHING);
    }
    let (mut rows, hers) = (row(WATCHING), row(&moves(session).concat()));
    // In a narrow window, the way to help and the way out come before her moves.
    rows.truncate(1);
    rows.extend(hers);
    rows
}

pub fn page(session: &Session, width: usize) -> Rows {
    let mut rows = Rows::new();
    if has_puzzle(session) {
        let aim = "Make the gems that the portal needs from those in hand. Two of a kind merge into \
            the next size, a gem splits into two of the size below, reshaping changes its cut and \
            transmuting its stone. You have only some of these skills, and every step goes to a vote. \
            The cuts are ● round, ▲ triangular, ■ square and ◆ hexagonal.";
        rows.extend(wrap(vec![], &[aim.into()], width));
        rows.push(Line::default());
    }
    for (name, _, does) in moves(session).into_iter().chain([WATCHING]).flatten() {
        rows.extend(wrap(vec![format!("{name:>6}  ").bold()], &[(*does).into()], width));
    }
    if session.is_talker && session.part.is_none() {
        return rows;
    }
    let stages = "An action can be dropped in intend, but not in commit or recover. A solid bar is \
        a stage under way, and a thin one is over. Time stands still in menus and on this page.";
    rows.push(Line::default());
    rows.extend(wrap(vec![], &[stages.into()], width));
    rows
}

//! Below the story, in a conversation: how the other regards the user, and what she can say.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::text::{Piece, Rows, rule, wrap};
use crate::play::session::Session;
use crate::play::talk::picks;

/// Room is kept for this many, so that the story does not jump at every choice.
const USUAL_ROWS: usize = 6;
/// The countdown shows for this long before a silence.
const WARNING_MS: u64 = 8_000;

pub fn state(session: &Session, width: usize) -> Rows {
    let regard = session.talk.as_ref().and_then(|talk| talk.regard(&session.play));
    let Some(regard) = regard else { return Rows::new() };
    let field =
        |label: &str, pieces: &[Piece]| wrap(vec![format!("{label:<10}").dim()], pieces, width);
    let cells = (width.saturating_sub(32) / 2).min(15);
    let filled = |share: f64, cells: usize| (share.max(0.0) * cells as f64).ceil() as usize;
    let (dislike, like) = (filled(-regard.liking.share, cells), filled(regard.liking.share, cells));
    let known = filled(regard.knowing.share, 2 * cells + 1);
    let (full, empty) = (|count| "█".repeat(count), |count| "·".repeat(count).dim());
    let liking = [
        empty(cells - dislike),
        full(dislike).red(),
        "|".dim(),
        full(like).green(),
        empty(cells - like),
    ];
    let knowing = [full(known).cyan(), empty(2 * cells + 1 - known)];
    let row = |label: &str, bar: &[Piece], words: &str| {
        Line::from([&[format!("{label:<10}").dim()], bar, &[format!(" {words}").into()]].concat())
    };
    let mut rows = vec![rule(&regard.name, width)];
    rows.push(row("Likes you", &liking, &regard.liking.words));
    rows.push(row("Knows you", &knowing, &regard.knowing.words));
    rows.extend(field("Feels", &[regard.feelings.into()]));
    rows
}

/// At most `room` rows, with the marked pick among them.
pub fn prompt(session: &Session, width: usize, room: usize) -> Rows {
    let (play, talk) = (&session.play, session.play.conversations());
    let Some(own) = session.talk.as_ref().filter(|_| session.is_talker && !play.is_over()) else {
        return Rows::new();
    };
    let picks = picks(play);
    let left_ms = talk.time_left_ms(play.world()).filter(|left| *left <= WARNING_MS);
    let title = match left_ms {
        Some(left) if talk.is_choosing() => {
            format!("You say (silence in {} s)", left.div_ceil(1000))
        }
        _ if talk.is_choosing() => "You say".into(),
        _ if !picks.is_empty() => "You can".into(),
        _ if session.part.is_some() && talk.current().is_none() => return Rows::new(),
        _ => String::new(),
    };
    let (mut rows, mut marked_end) = (Rows::new(), 0);
    for (index, (words, _)) in picks.into_iter().enumerate() {
        let is_marked = index == own.at;
        let digit = if index < 9 { (index + 1).to_string() } else { " ".into() };
        let margin = Span::raw(format!("{} {digit} ", if is_marked { '>' } else { ' ' })).bold();
        rows.extend(wrap(
            vec![margin],
            &[if is_marked { words.reversed() } else { words.into() }],
            width,
        ));
        marked_end = if is_marked { rows.len() } else { marked_end };
    }
    rows.drain(..marked_end.saturating_sub(room.saturating_sub(1).max(1)));
    rows.insert(
        0,
        if title.is_empty() { Line::from("─".repeat(width)).dim() } else { rule(&title, width) },
    );
    if session.part.is_none() {
        rows.resize(rows.len().max(USUAL_ROWS.min(room / 2 + 1)), Line::default());
    }
    rows
}

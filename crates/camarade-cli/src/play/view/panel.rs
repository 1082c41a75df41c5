//! Below the story: the puzzle, how the others regard the user, and what she can answer.

use camarade::Ballot;
use camarade::query::Proposal;
use camarade_games::perfect_circle::{Ability, Essence, Gem, Shape};
use ratatui::style::{Color, Stylize};

use super::text::{Piece, Rows, key, rule, unbroken, wrap};
use crate::play::menu::regard;
use crate::play::part::{Part, step_of};
use crate::play::session::{Session, View};
use crate::story::Detail;
use crate::terminal::clean;
use crate::words::{count, name, signed};

const MOST_REGARDS: usize = 8;

pub fn state(session: &Session, width: usize) -> Rows {
    let play = &session.play;
    let field =
        |label: &str, pieces: Vec<Piece>| wrap(vec![format!("{label:<7}").dim()], &pieces, width);
    let watched = session.focus.featured.first().copied().flatten();
    let group = session.part.map_or(watched, |part| part.group);
    let board = group.and_then(|group| play.board(group));
    let mut rows = Rows::new();
    if let Some((group, board)) = group.zip(board) {
        let (placed, score) = (board.placed().len(), play.score(group).unwrap_or(0));
        let (portal, all) = (board.portal(), placed + board.needs().len());
        rows.push(rule(
            &format!("Portal {portal} · {placed} of {all} placed · score {score}"),
            width,
        ));
        if session.view == View::Log || session.menu.is_some() {
            rows.extend(field("Needs", gems(board.needs(), "nothing: it is open")));
            rows.extend(field("Gems", gems(board.gems(), "none")));
        }
    } else if session.part.is_some() {
        rows.push(rule("The others", width));
    }
    if let Some(part) = session.part {
        rows.extend(field("To you", regards(session, part)));
        if board.is_some() {
            rows.extend(field("You", vec![assets(session, part).into()]));
        }
    }
    rows
}

fn regards(session: &Session, part: Part) -> Vec<Piece> {
    let world = session.play.world();
    let regard_of = |who| {
        let attraction = world.bond(who, part.you).unwrap_or_default().attraction.round();
        let word = regard(attraction).split(' ').next().unwrap_or_default();
        let text = unbroken(&format!("{} {word} {}", name(world, who), signed(attraction))) + "  ";
        match word {
            "neutral" => text.into(),
            _ if attraction > 0.0 => text.green(),
            _ => text.red(),
        }
    };
    let others = session.cast().into_iter().filter(|who| *who != part.you);
    others.take(MOST_REGARDS).map(regard_of).collect()
}

/// Her skills, her position in the group and her coins.
fn assets(session: &Session, part: Part) -> String {
    let (play, world) = (&session.play, session.play.world());
    let level = |ability: Ability| {
        let level = world.skill(part.you, ability.name()).ok().filter(|level| *level > 0.0)?;
        Some(format!("{} {:.0}%", ability.name(), level * 100.0))
    };
    let skills = Vec::from_iter(Ability::ALL.into_iter().filter_map(level)).join(", ");
    let coins = part.group.and_then(|group| play.earnings(part.you, group)).unwrap_or(0);
    format!("skills: {skills} · position {:.1}% · {}", part.position(world), count(coins, "coin"))
}

fn gems(gems: &[Gem], if_none: &'static str) -> Vec<Piece> {
    let mut gems = gems.to_vec();
    gems.sort();
    let kind = |twins: &[Gem]| {
        let gem = twins[0];
        let sign = match gem.shape() {
            Shape::Round => '●',
            Shape::Triangle => '▲',
            Shape::Square => '■',
            Shape::Hexagon => '◆',
        };
        let colour = match gem.essence() {
            Essence::Ruby => Color::Red,
            Essence::Emerald => Color::Green,
            Essence::Sapphire => Color::LightBlue,
            Essence::Topaz => Color::Yellow,
            Essence::Opal => Color::Magenta,
        };
        let times = if twins.len() > 1 { format!(" ×{}", twins.len()) } else { String::new() };
        let (size, essence) = (gem.size().name(), gem.essence().name());
        (unbroken(&format!("{sign} {size} {essence}{times}")) + "  ").fg(colour)
    };
    if gems.is_empty() { vec![if_none.dim()] } else { gems.chunk_by(Gem::eq).map(kind).collect() }
}

/// What she has to answer, and the latest word to her.
pub fn prompt(session: &Session, width: usize) -> Rows {
    let Some(part) = session.part.filter(|_| !session.play.is_over()) else { return Rows::new() };
    let say = |pieces: &[Piece]| wrap(vec!["» ".bold()], pieces, width);
    let mut rows = Rows::new();
    if let Some((notice, _)) = &session.notice {
        rows.extend(say(&[notice.clone().yellow().bold()]));
    }
    if let Some(motion) = part.motion(session.play.world()) {
        let (about, seconds) =
            (name(session.play.world(), motion.about), motion.time_left_ms.div_ceil(1000));
        let question = if motion.motion == camarade::Move::Join {
            format!("Let {about} join? ")
        } else {
            format!("Put {about} out? ")
        };
        rows.extend(say(&[
            question.bold(),
            unbroken(&format!("[a] yes  [d] no  {seconds} s")).bold(),
        ]));
    } else if let Some(proposal) = part.proposal(session.play.world()) {
        rows.extend(say(&vote(session, part, proposal)));
    }
    if let Some(idea) = part.waiting {
        let step = clean(&session.play.step_text(idea.action, idea.subject));
        rows.extend(say(&[format!("You wait your turn to {step}. ").into(), key("w", "withdraw")]));
    }
    // Room is kept, so that the story does not jump at every vote.
    let kept = if session.log.detail == Detail::Broad { 2 } else { 1 };
    rows.resize(rows.len().max(kept), Default::default());
    rows
}

fn vote(session: &Session, part: Part, proposal: Proposal) -> Vec<Piece> {
    let (play, world) = (&session.play, session.play.world());
    let step = clean(&play.step_text(proposal.action, proposal.subject));
    if proposal.by == part.you {
        return vec![format!("They weigh your idea to {step}. ").into(), key("w", "withdraw")];
    }
    let by = name(world, proposal.by);
    if let Some(ballot) = part.ballot(world) {
        let answer = match ballot {
            Ballot::Agree => "agree with",
            Ballot::Join => "will join",
            Ballot::Disagree => "disagree with",
        };
        return vec![format!("You {answer} {by}.").dim()];
    }
    let judged = part.board(play).zip(step_of(world, proposal.action, proposal.subject));
    let advice = judged.map(|(board, step)| match board.helps(step) {
        true => unbroken("★ helps").yellow(),
        false => unbroken("does not help").red(),
    });
    let mut pieces = vec![format!("{by} wants to {step}. ").bold()];
    pieces.extend(advice.into_iter().flat_map(|advice| [advice, "  ".into()]));
    let join = if part.is_able(world, proposal.action) { "[j] join  " } else { "" };
    let seconds = proposal.time_left_ms.div_ceil(1000);
    pieces.push(unbroken(&format!("[a] agree  {join}[d] disagree  {seconds} s")).bold());
    pieces
}

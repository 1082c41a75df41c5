//! How it ends: who leads, who likes whom, and where it turned.

use std::io::{self, Write};

use camarade_games::Playthrough;
use camarade_wire::json::{MemberSummary, Summary};

use super::MOST_LISTED;
use crate::story::{Chronicles, Circle, Focus, NOTICEABLE};
use crate::terminal::{Paint, clean, hang, table};
use crate::words::{clock, count, fine_clock, list, signed, verb_for};

const MOST_TURNS: usize = 7;
const MOST_GROUPS: usize = 12;
const BAR_WIDTH: f64 = 10.0;

/// Without `chronicles` there are no turning points.
pub fn write_ending(
    out: &mut impl Write,
    play: &Playthrough,
    summary: &Summary,
    focus: &Focus,
    chronicles: Option<&Chronicles>,
) -> io::Result<()> {
    let paint = Paint::for_stdout();
    let time = if summary.time_ms < 60_000 { fine_clock } else { clock }(summary.time_ms);
    let told = focus.featured.iter().filter(|group| focus.tells(**group));
    let circles: Vec<_> = told.filter_map(|id| Some((*id, Circle::find(summary, *id)?))).collect();
    for &(id, circle) in &circles {
        let heading = match summary.groups.len() + usize::from(!summary.others.is_empty()) {
            1 => format!("How it stands at {time}"),
            _ => format!("{} at {time}", circle.title()),
        };
        writeln!(out, "{}", paint.bold(&heading))?;
        let sentences = circle.tally(play).into_iter().chain([circle.verdict()]);
        for sentence in sentences.filter(|sentence| !sentence.is_empty()) {
            writeln!(out, "  {}", hang(&sentence, 2))?;
        }
        writeln!(out, "\n{}", members(circle, focus.is_full))?;
        let turns = chronicles.map(|all| all.greatest(id, MOST_TURNS)).unwrap_or_default();
        if !turns.is_empty() {
            let rows = turns
                .iter()
                .map(|turn| vec![format!("{:>5}", clock(turn.time_ms)), turn.text.clone()]);
            writeln!(out, "{}\n{}", paint.bold("Turning points"), table(&Vec::from_iter(rows)))?;
        }
    }
    if summary.groups.len() > circles.iter().filter(|(id, _)| id.is_some()).count() {
        writeln!(out, "{}\n{}", paint.bold("The groups"), groups(summary, focus.is_full))?;
    }
    writeln!(out, "{}", paint.faint(&format!("Seed {}, hash {:016x}", summary.seed, summary.hash)))
}

fn members(circle: Circle, is_full: bool) -> String {
    let ranked = circle.ranked();
    let highest = ranked.first().and_then(|member| member.position).unwrap_or(1.0);
    let row = |member: &&MemberSummary| {
        let position = member.position.map(|position| {
            let bar = "█".repeat((position / highest * BAR_WIDTH).round() as usize);
            let digits = usize::from(ranked.len() > MOST_LISTED);
            format!("{position:4.digits$}% {bar}")
        });
        [Some(clean(member.name)), position, Some(ties(member))].into_iter().flatten().collect()
    };
    let mut rows: Vec<Vec<String>> = ranked.iter().map(row).collect();
    if !is_full && rows.len() > MOST_LISTED {
        let middle = MOST_LISTED * 2 / 3..rows.len() - MOST_LISTED / 4;
        let gap = vec!["…".into(), format!("{} more", middle.len())];
        rows.splice(middle, [gap]);
    }
    if circle.group.is_some() {
        rows.insert(0, ["", "Position", "Attraction, from -100 to +100"].map(String::from).into());
    }
    table(&rows)
}

/// Whom she likes and dislikes, the strongest feelings first.
fn ties(member: &MemberSummary) -> String {
    let mut bonds: Vec<_> = member.bonds.iter().map(|(to, bond)| (*to, bond.attraction)).collect();
    bonds.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let entry =
        |(name, attraction): &(&str, f64)| format!("{} ({})", clean(name), signed(*attraction));
    let side = |verb, sign: f64| {
        let names: Vec<_> =
            bonds.iter().filter(|bond| bond.1 * sign >= NOTICEABLE).map(entry).collect();
        let most = if bonds.len() > 4 { 3 } else { 4 };
        (!names.is_empty())
            .then(|| format!("{} {}", verb_for(member.name, verb), list(&names, most)))
    };
    let sides: Vec<_> = [side("like", 1.0), side("dislike", -1.0)].into_iter().flatten().collect();
    match bonds.first() {
        _ if !sides.is_empty() => sides.join("; "),
        Some(bond) if bond.1.abs() >= 0.5 => {
            let leaning = if bond.1 > 0.0 { "lean towards" } else { "be wary of" };
            format!("{} {}", verb_for(member.name, leaning), entry(bond))
        }
        _ => verb_for(member.name, "have no strong feelings"),
    }
}

fn groups(summary: &Summary, is_full: bool) -> String {
    let shown = if is_full { usize::MAX } else { MOST_GROUPS };
    let header = ["Group", "Members", "Games", "Score", "Mean attraction", "Leader"];
    let rows = summary.groups.iter().take(shown).map(|group| {
        let circle = Circle::of(group);
        vec![
            clean(group.name),
            format!("{:7}", group.members.len()),
            format!("{:5}", group.games),
            format!("{:>5}", group.score.map_or("-".into(), |score| score.to_string())),
            format!("{:>15}", signed(circle.warmth())),
            circle.leader().map_or("-".into(), |leader| clean(leader.name)),
        ]
    });
    let rows: Vec<_> = [header.map(String::from).into()].into_iter().chain(rows).collect();
    match summary.groups.len().saturating_sub(shown) {
        0 => table(&rows),
        rest => {
            format!("{}  and {}; --quiet --json has them all\n", table(&rows), count(rest, "other"))
        }
    }
}

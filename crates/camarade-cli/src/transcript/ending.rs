//! How it ends: who leads or how each feels, who likes whom, and where it turned.

use std::cell::LazyCell;
use std::io::{self, Write};

use camarade::World;
use camarade_games::Playthrough;
use camarade_wire::json::{MemberSummary, Summary};

use super::MOST_LISTED;
use crate::story::{Chronicles, Circle, Focus, NOTICEABLE, aftermath};
use crate::terminal::{Paint, clean, hang, table};
use crate::words::{clock, count, fine_clock, list, signed, verb_for};

const MOST_TURNS: usize = 7;
const MOST_GROUPS: usize = 12;
const BAR_WIDTH: f64 = 10.0;
const ATTRACTION: &str = "Attraction, from -100 to +100";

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
    // Someone may have left her group since the start.
    let leavers = (!focus.featured.contains(&None)).then_some(&None);
    let told = focus.featured.iter().chain(leavers).filter(|group| focus.tells(**group));
    let circles: Vec<_> = told.filter_map(|id| Some((*id, Circle::find(summary, *id)?))).collect();
    let world = play.world();
    // Built anew, so that a resumed story is measured from its real start.
    let opening = LazyCell::new(|| World::new(world.scenario(), world.seed()));
    for &(id, circle) in &circles {
        let heading = match summary.groups.len() + usize::from(!summary.others.is_empty()) {
            1 => format!("How it stands at {time}"),
            _ => format!("{} at {time}", circle.title()),
        };
        writeln!(out, "{}", paint.bold(&heading))?;
        if circle.has_proposals() {
            for sentence in circle.tally(play).into_iter().chain([circle.verdict()]) {
                writeln!(out, "  {}", hang(&sentence, 2))?;
            }
            writeln!(out, "\n{}", members(circle, focus.is_full))?;
        } else {
            let opening = opening.as_ref().unwrap_or(world);
            writeln!(out, "{}", after_a_scene(world, opening, circle, focus.is_full))?;
        }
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
    write_hash(out, summary)
}

pub fn write_hash(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let text = format!("Seed {}, hash {:016x}", summary.seed, summary.hash);
    writeln!(out, "{}", Paint::for_stdout().faint(&text))
}

/// In the cast's order: with nothing to decide, there is no rank.
fn after_a_scene(world: &World, opening: &World, circle: Circle, is_full: bool) -> String {
    let all = circle.members;
    let shown = &all[..if is_full { all.len() } else { all.len().min(MOST_LISTED) }];
    let row = |member: &MemberSummary| {
        let feelings = aftermath::feelings(world, member.id).unwrap_or("nothing much".into());
        vec![clean(member.name), feelings, aftermath::bonds(world, opening, member, all)]
    };
    let header = ["", "Feels", ATTRACTION].map(String::from).into();
    let text = table(&Vec::from_iter([header].into_iter().chain(shown.iter().map(row))));
    match all.len() - shown.len() {
        0 => text,
        rest => format!("{text}  and {}\n", count(rest, "other")),
    }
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
    rows.insert(0, ["", "Position", ATTRACTION].map(String::from).into());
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

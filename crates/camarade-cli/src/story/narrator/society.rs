//! The lines for groups that change, roles, defiance, gossip and attitudes.

use camarade::{CharacterId, EventKind, GroupId, Move, RoleChange};
use camarade_wire::json::sort_by_name;

use super::{At, Detail, Kind, Line, Narrator};
use crate::story::NOTICEABLE;
use crate::terminal::clean;
use crate::words::{doing, list, signed, spaced, verb_for};

const MOST_NAMED: usize = 4;
/// In a scene, a smaller change of attitude is not worth a line.
const LEAST_ATTITUDE_CHANGE: f64 = 0.5;

impl At<'_> {
    fn group_name(self, group: GroupId) -> String {
        clean(self.play.world().group_name(group))
    }

    fn fellows(self, who: CharacterId, group: GroupId) -> String {
        let world = self.play.world();
        let others = world.members(group).into_iter().flatten().filter(|other| *other != who);
        let names: Vec<_> =
            sort_by_name(world, others).into_iter().map(|it| self.name(it)).collect();
        if names.is_empty() { String::new() } else { format!(" with {}", list(&names, MOST_NAMED)) }
    }
}

impl Narrator {
    pub(super) fn of_society(&mut self, at: At, event: &EventKind) -> Option<Line> {
        Some(match *event {
            EventKind::Discontent { who, group, unhappy: true, .. } => {
                at.line(who, Kind::News, &format!("grow unhappy in {}", at.group_name(group)))
            }
            EventKind::Discontent { who, group, .. } => {
                at.line(who, Kind::News, &format!("be content in {} again", at.group_name(group)))
            }
            EventKind::Motion { who, group, motion: Move::Join, .. } => {
                at.line(who, Kind::Proposal, &format!("ask to join {}", at.group_name(group)))
            }
            EventKind::Motion { who, group, about, .. } => {
                let (about, group) = (at.name(about), at.group_name(group));
                at.line(who, Kind::Turn, &format!("call a vote to put {about} out of {group}"))
            }
            EventKind::MotionVoted { who, in_favour, .. } => {
                self.motion_votes[usize::from(!in_favour)].push(at.name(who));
                return None;
            }
            EventKind::MotionDecided { group, motion, about, passed, .. } => {
                let (group, about) = (at.group_name(group), at.name(about));
                let sides =
                    std::mem::take(&mut self.motion_votes).into_iter().zip(["for", "against"]);
                let sides = sides.filter(|(names, _)| !names.is_empty());
                let sides =
                    sides.map(|(names, side)| format!("{} {side}", list(&names, MOST_NAMED)));
                let text = match (Vec::from_iter(sides).join("; "), motion, passed) {
                    (sides, ..) if sides.is_empty() => format!("The vote on {about} lapses."),
                    (sides, Move::Join, true) => {
                        format!("The vote lets {about} into {group}: {sides}.")
                    }
                    (sides, Move::Join, false) => {
                        format!("The vote keeps {about} out of {group}: {sides}.")
                    }
                    (sides, _, true) => format!("The vote to put {about} out passes: {sides}."),
                    (sides, _, false) => format!("The vote to put {about} out fails: {sides}."),
                };
                at.plain(Kind::Turn, text)
            }
            EventKind::Regrouped { change, who, group, other_group, .. } => {
                self.regrouped = Some((at.time_ms, [Some(group), other_group]));
                return regrouping(at, change, who, group, other_group);
            }
            EventKind::Role { who, group, role, held, why, .. } => {
                let role = clean(&spaced(at.play.world().word(role)));
                let title = format!("the {role} of {}", at.group_name(group));
                let phrase = match (held, why) {
                    (_, RoleChange::Left) => return None,
                    (true, RoleChange::Assigned) => format!("be made {title}"),
                    (true, RoleChange::Deposed) => format!("take over as {title}"),
                    (true, _) => format!("become {title}"),
                    (false, RoleChange::Deposed) => {
                        format!("be deposed as {title}, for failing too often")
                    }
                    (false, _) => format!("be {title} no more"),
                };
                at.line(who, Kind::Turn, &phrase)
            }
            EventKind::Defied { who, action, subject, .. } => {
                let phrase = format!("defy the vote, to {} alone", at.step(action, subject));
                at.line(who, Kind::Harshness, &phrase)
            }
            EventKind::Heard { who, from, by, to, action, deed, believed, .. } => {
                let named = |deed| clean(&spaced(at.play.world().word(deed)));
                let deed = deed.map_or_else(|| doing(&at.step(action, 0)), named);
                let (hearer, by) = (at.name(who), at.name(by));
                let to = to.map(|to| format!(" → {}", at.name(to))).unwrap_or_default();
                let doubt = format!(", but {hearer} {} it", verb_for(&hearer, "doubt"));
                let doubt = if believed { "" } else { &doubt };
                at.line(from, Kind::News, &format!("tell {hearer} about {by} ({deed}{to}){doubt}"))
            }
            EventKind::AttitudeChanged { who, towards_group, attitude, delta, by, .. } => {
                let level = |attitude: f64| (attitude / (2.0 * NOTICEABLE)).trunc();
                let is_told = match self.detail {
                    Detail::Close => delta.abs() >= LEAST_ATTITUDE_CHANGE,
                    Detail::Broad => level(attitude) != level(attitude - delta),
                };
                if !is_told || at.time_ms == 0 {
                    return None;
                }
                let way = if delta > 0.0 { "better" } else { "worse" };
                let cause =
                    by.map(|by| format!(", because of {}", at.name(by))).unwrap_or_default();
                let (group, attitude) = (at.group_name(towards_group), signed(attitude));
                at.line(who, Kind::Bond, &format!("think {way} of {group} ({attitude}){cause}"))
            }
            _ => return None,
        })
    }

    /// Whether her joining or leaving is part of a move that has been told.
    pub(super) fn is_part_of_a_move(&self, at: At, group: GroupId) -> bool {
        self.regrouped
            .is_some_and(|(time_ms, told)| time_ms == at.time_ms && told.contains(&Some(group)))
    }
}

fn regrouping(
    at: At,
    change: Move,
    who: Option<CharacterId>,
    group: GroupId,
    other: Option<GroupId>,
) -> Option<Line> {
    let name = at.group_name(group);
    let Some(who) = who else {
        return Some(at.plain(Kind::Turn, format!("That is the end of {name}.")));
    };
    let phrase = match (change, other) {
        (Move::Leave, Some(next)) => format!("leave {name} for {}", at.group_name(next)),
        (Move::Leave, None) => format!("walk out of {name}"),
        (Move::Join, _) => format!("join {name}"),
        (Move::Expel, _) => format!("be put out of {name}"),
        (Move::Split, Some(new)) => {
            format!("break away from {name}{}, as {}", at.fellows(who, new), at.group_name(new))
        }
        (Move::Found, _) => format!("start {name}{}", at.fellows(who, group)),
        _ => return None,
    };
    Some(at.line(who, Kind::Turn, &phrase))
}

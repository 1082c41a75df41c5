//! Who leads a group. Positions jostle at every step, so a lead counts only once it has held.

use camarade::{CharacterId, GroupId, World};

use crate::words::{name, verb_for};

/// How many times the runner-up's position a lead must be.
const MARGIN: f64 = 1.04;
const HOLD_MS: u64 = 20_000;

#[derive(Default)]
pub(super) struct Lead {
    leader: Option<(CharacterId, String)>,
    /// Who is ahead instead, and since when.
    challenger: Option<(CharacterId, u64)>,
    /// Something has happened since the last look.
    is_stirred: bool,
    /// As of the last look.
    positions: Vec<(CharacterId, f64)>,
}

/// The member who is clearly ahead of all others, if one is.
pub(super) fn clear_leader(mut positions: Vec<(CharacterId, f64)>) -> Option<CharacterId> {
    positions.sort_by(|a, b| b.1.total_cmp(&a.1));
    let [first, second, ..] = positions[..] else { return None };
    (first.1 >= second.1 * MARGIN).then_some(first.0)
}

impl Lead {
    pub fn new(world: &World, group: Option<GroupId>) -> Self {
        let positions = group.and_then(|group| world.positions(group).ok()).unwrap_or_default();
        let leader = clear_leader(positions.clone()).map(|who| (who, name(world, who)));
        Self { leader, positions, ..Self::default() }
    }

    /// Her position at the last look.
    pub fn position(&self, who: CharacterId) -> f64 {
        self.positions.iter().find(|(member, _)| *member == who).map_or(0.0, |found| found.1)
    }

    pub fn stir(&mut self) {
        self.is_stirred = true;
    }

    pub fn is_settled(&self) -> bool {
        self.challenger.is_none()
    }

    /// The news, if the lead has changed hands.
    pub fn look(&mut self, world: &World, group: GroupId) -> Option<String> {
        let now = world.time_ms();
        if std::mem::take(&mut self.is_stirred) {
            self.positions = world.positions(group).unwrap_or_default();
            let has_proposals = world.group_counts(group).is_ok_and(|counts| counts.proposals > 0);
            self.leader.take_if(|(who, _)| self.positions.iter().all(|(member, _)| member != who));
            // Where members hold roles, those are told instead.
            let has_roles = world.roles(group).is_ok_and(|roles| !roles.is_empty());
            let ahead =
                clear_leader(self.positions.clone()).filter(|_| has_proposals && !has_roles);
            let ahead = ahead.filter(|who| self.leader.as_ref().is_none_or(|own| own.0 != *who));
            if self.challenger.map(|(who, _)| who) != ahead {
                self.challenger = ahead.map(|who| (who, now));
            }
        }
        let (who, _) = self.challenger.take_if(|(_, since)| now - *since >= HOLD_MS)?;
        let name = name(world, who);
        let deed = match self.leader.replace((who, name.clone())) {
            Some((_, former)) => format!("take the lead from {former}"),
            None => "emerge as the leader".into(),
        };
        Some(format!("{name} {}.", verb_for(&name, &deed)))
    }
}

//! What can be worked out from a world without changing it. Queries and the rules share it.

use alloc::format;
use alloc::vec::Vec;

use crate::content::Content;
use crate::equations;
use crate::error::{Error, ErrorKind};
use crate::ids::{ActionId, CharacterId, GroupId, NameId, Ref};
use crate::settings::{GroupModel, Settings, Temper};
use crate::state::State;
use crate::state::activity::{Activity, Order};
use crate::state::bond::Bond;
use crate::state::extras::Watched;
use crate::state::group::Group;

/// The size of group that the papers studied, and that the defaults are tuned for.
const USUAL_SIZE: f64 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub content: &'a Content,
    pub settings: &'a Settings,
    pub state: &'a State,
}

pub(crate) fn stale(what: &str) -> Error {
    Error::new(ErrorKind::StaleId, format!("that {what} has been removed, or is of another world"))
}

impl<'a> Reading<'a> {
    pub fn find_character(&self, who: &Ref<CharacterId>) -> Result<CharacterId, Error> {
        match who {
            Ref::Id(id) if self.state.characters.contains(*id) => Ok(*id),
            Ref::Id(_) => Err(stale("character")),
            Ref::Key(key) => self.character_keyed(key),
        }
    }

    pub fn find_if_given(
        &self,
        who: &Option<Ref<CharacterId>>,
    ) -> Result<Option<CharacterId>, Error> {
        who.as_ref().map(|who| self.find_character(who)).transpose()
    }

    pub fn character_keyed(&self, key: &str) -> Result<CharacterId, Error> {
        let keys = &self.state.character_keys;
        keys.get(key)
            .copied()
            .ok_or_else(|| Error::unknown("character", key, keys.keys().map(|key| &**key)))
    }

    pub fn find_group(&self, group: &Ref<GroupId>) -> Result<GroupId, Error> {
        let keys = &self.state.group_keys;
        match group {
            Ref::Id(id) if self.state.groups.contains(*id) => Ok(*id),
            Ref::Id(_) => Err(stale("group")),
            Ref::Key(key) => keys
                .get(key.as_str())
                .copied()
                .ok_or_else(|| Error::unknown("group", key, keys.keys().map(|key| &**key))),
        }
    }

    pub fn find_action(&self, action: &Ref<ActionId>) -> Result<ActionId, Error> {
        match action {
            Ref::Id(id) if id.index() < self.content.actions.len() => Ok(*id),
            Ref::Id(_) => Err(stale("action")),
            Ref::Key(key) => self.content.find_action(key),
        }
    }

    /// Those of them who exist, once each, in an order that ids have no part in.
    pub fn in_order(&self, mut all: Vec<CharacterId>) -> Vec<CharacterId> {
        all.retain(|who| self.state.characters.contains(*who));
        all.sort_unstable_by_key(|who| self.state.characters[*who].dice.lot);
        all.dedup();
        all
    }

    pub fn find_witnesses(&self, all: &[Ref<CharacterId>]) -> Result<Vec<CharacterId>, Error> {
        all.iter()
            .map(|who| self.find_character(who))
            .collect::<Result<_, _>>()
            .map(|all| self.in_order(all))
    }

    pub fn word_id(&self, word: &str) -> Option<NameId> {
        let made_up =
            || Some(NameId::at(self.content.words.len() + self.state.words.id(word)?.index()));
        self.content.words.id(word).or_else(made_up)
    }

    pub fn watched(&self, who: CharacterId, signal: u32) -> Option<&'a Watched> {
        self.state.characters[who].extras.as_ref()?.senses.watched.get(&signal)
    }

    pub fn find_seat(&self, who: CharacterId, group: GroupId) -> Result<usize, Error> {
        let character = self.state.characters.get(who).ok_or_else(|| stale("character"))?;
        let name = &self.state.groups.get(group).ok_or_else(|| stale("group"))?.key;
        let outside =
            || Error::new(ErrorKind::NotMember, format!("{:?} is not in {name:?}", character.key));
        character.seat_in(group).ok_or_else(outside)
    }

    /// Her traits, as far as the group model takes notice of them.
    pub fn temper(&self, who: CharacterId) -> Temper {
        Temper::under(self.settings.group_model, &self.state.characters[who].personality)
    }

    pub fn bond(&self, who: CharacterId, towards: CharacterId) -> Option<&'a Bond> {
        self.state.characters[who].bonds.get(towards)
    }

    pub fn attraction(&self, who: CharacterId, towards: CharacterId) -> f64 {
        self.bond(who, towards).map_or(self.settings.start_attraction, |bond| bond.attraction)
    }

    pub fn activity(&self, who: CharacterId) -> Option<&'a Activity> {
        self.state.characters[who].doing.map(|id| &self.state.activities[id])
    }

    /// How fast the reactive parts of her vessels leak, a millisecond.
    pub fn leak(&self, who: CharacterId) -> f64 {
        self.settings.pace * self.settings.weights_leak.factor(self.temper(who))
            / self.settings.leak_interval.0 as f64
    }

    /// Each member's part in what would be shared among four: 1 in a group of five or fewer.
    pub fn crowding(&self, group: &Group) -> f64 {
        let others = group.members.len() as f64 - 1.0;
        if self.settings.group_scaling {
            ((USUAL_SIZE - 1.0) / others.max(1.0)).min(1.0)
        } else {
            1.0
        }
    }

    /// How the viewer in that seat sees the members' positions.
    pub fn scales(&self, group: &'a Group, viewer: usize) -> Scales<'a> {
        let (mut respect, mut self_regard) = (1.0, 1.0);
        if self.settings.group_model == GroupModel::FiveFactor {
            let temper = self.temper(group.members[viewer].who);
            respect = self.settings.weights_respect.factor(temper);
            self_regard = self.settings.weights_self_regard.factor(temper);
        }
        Scales { settings: self.settings, group, viewer, respect, self_regard }
    }

    /// Article 4.15, in average members.
    pub fn strength(&self, order: &Order, group_id: GroupId, scales: &Scales<'_>) -> f64 {
        let weigh = |who| self.state.seat(who, group_id).map_or(1.0, |seat| scales.weight(seat));
        let performers: f64 = order.performers().map(weigh).sum();
        let supporters: f64 = order.supporters.iter().copied().map(weigh).sum();
        let strength = equations::strength(
            self.settings,
            performers,
            supporters * self.crowding(scales.group),
        );
        // As published, strength is a sum of positions, which shrink as the group grows.
        if self.settings.group_scaling {
            strength
        } else {
            strength * USUAL_SIZE / scales.group.members.len() as f64
        }
    }

    /// Her level in the skill that an action takes; `None` if it takes none.
    pub fn skill_for(&self, who: CharacterId, action: ActionId) -> Option<f64> {
        self.content.action(action).skill.map(|skill| self.state.characters[who].skill(skill))
    }

    /// She has the skill, or nobody in the group has, in which case anyone may try.
    pub fn is_able(&self, who: CharacterId, action: ActionId, group: &Group) -> bool {
        let lacks = |who| self.skill_for(who, action) == Some(0.0);
        !lacks(who) || group.members.iter().all(|member| lacks(member.who))
    }
}

/// One member's way of weighing the others.
pub(crate) struct Scales<'a> {
    settings: &'a Settings,
    pub group: &'a Group,
    viewer: usize,
    respect: f64,
    self_regard: f64,
}

impl Scales<'_> {
    /// The same view, with none of the viewer's leanings.
    pub fn impartial(self) -> Self {
        Self { respect: 1.0, self_regard: 1.0, ..self }
    }

    pub fn relative_skill(&self, seat: usize) -> f64 {
        let Group { members, total_skill, .. } = self.group;
        equations::relative_skill(members[seat].total_skill, *total_skill, members.len() as f64)
    }

    /// A member's position before the positions are made to sum to 100. The average is about 1.
    pub fn weight(&self, seat: usize) -> f64 {
        if self.settings.group_model == GroupModel::None {
            return 1.0;
        }
        let standing = self.group.views.standing(self.viewer, seat);
        let skill = self.relative_skill(seat);
        let weight = equations::weight(
            self.settings,
            skill,
            standing.attraction,
            standing.influence,
            self.respect,
        );
        let weight = match &self.group.society {
            Some(society) => {
                let hers =
                    society.roles.iter().filter(|held| held.who == self.group.members[seat].who);
                hers.fold(weight, |sum, held| sum + held.weight).max(self.settings.position_floor)
            }
            None => weight,
        };
        if seat == self.viewer { weight * self.self_regard } else { weight }
    }

    pub fn total(&self) -> f64 {
        (0..self.group.members.len()).map(|seat| self.weight(seat)).sum()
    }
}

//! How things stand in a world.

use std::collections::BTreeMap;

use camarade::query::{Bond, Counts};
use camarade::{CharacterId, Error, GroupId, Personality, World};
use serde::{Serialize, Serializer};

use super::{groups_by_name, sort_by_name};

/// The last line of a run. A game sets the fields that only it can know.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "summary")]
#[cfg_attr(feature = "schema", schemars(rename = "Summary"))]
#[non_exhaustive]
pub struct Summary<'a> {
    /// The seed. It is written as a string, since JavaScript would round it.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub seed: u64,
    /// The simulated time.
    pub time_ms: u64,
    /// The state's fingerprint, written as 16 hexadecimal digits.
    #[serde(serialize_with = "hexadecimal")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub hash: u64,
    /// Who won, in a game that has a winner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<&'a str>,
    /// The groups, in the natural order of their names.
    pub groups: Vec<GroupSummary<'a>>,
    /// The characters who are in no group, with their bonds to those they know.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<MemberSummary<'a>>,
}

/// How one group stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GroupSummary<'a> {
    /// Its id, which is not written.
    #[serde(skip)]
    pub id: GroupId,
    /// Its key, which the protocol adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<&'a str>,
    /// Its name.
    pub name: &'a str,
    /// The games or tasks that it has finished.
    pub games: u32,
    /// Its score, in a game that keeps one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// Proposals made.
    pub proposals: u32,
    /// Steps that reached an outcome.
    pub actions: u32,
    /// Its members, in the natural order of their names.
    pub members: Vec<MemberSummary<'a>>,
}

/// How one character stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MemberSummary<'a> {
    /// Her id, which is not written.
    #[serde(skip)]
    pub id: CharacterId,
    /// Her key, which the protocol adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<&'a str>,
    /// Her name.
    pub name: &'a str,
    /// Her traits.
    pub traits: Personality,
    /// What she has done in the group. Selfish acts are written as `sell`.
    #[serde(serialize_with = "with_sell", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, u32>"))]
    pub counts: Option<Counts>,
    /// The mean of all members' views of her position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<f64>,
    /// Her position in her own view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub self_position: Option<f64>,
    /// Her bond to each other member: by name, or in the protocol by key.
    #[serde(serialize_with = "as_object")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Bond>"))]
    pub bonds: Vec<(&'a str, Bond)>,
    /// Whom each of those bonds is towards.
    #[serde(skip)]
    towards: Vec<CharacterId>,
}

impl<'a> Summary<'a> {
    /// The world as it is now. `hash` is the world's, or that of the playthrough around it.
    pub fn new(world: &'a World, hash: u64) -> Result<Self, Error> {
        let groups = groups_by_name(world).into_iter().map(|id| GroupSummary::new(world, id));
        let is_alone = |who: &_| world.groups_of(*who).is_ok_and(|groups| groups.len() == 0);
        let others = sort_by_name(world, world.characters().filter(is_alone)).into_iter();
        let others = others.map(|who| {
            MemberSummary::new(world, who, &sort_by_name(world, world.acquaintances(who)?))
        });
        Ok(Self {
            seed: world.seed(),
            time_ms: world.time_ms(),
            hash,
            winner: None,
            groups: groups.collect::<Result<_, _>>()?,
            others: others.collect::<Result<_, _>>()?,
        })
    }

    /// With each one's key beside her name, and bonds by key, since names can clash.
    pub(crate) fn by_key(mut self, world: &'a World) -> Self {
        for group in &mut self.groups {
            group.key = Some(world.group_key(group.id));
        }
        let members = self.groups.iter_mut().flat_map(|group| &mut group.members);
        for member in members.chain(&mut self.others) {
            member.key = Some(world.key(member.id));
            for (bond, other) in member.bonds.iter_mut().zip(&member.towards) {
                bond.0 = world.key(*other);
            }
        }
        self
    }
}

impl<'a> GroupSummary<'a> {
    fn new(world: &'a World, id: GroupId) -> Result<Self, Error> {
        let everyone = sort_by_name(world, world.members(id)?);
        let positions: BTreeMap<_, _> = world.positions(id)?.into_iter().collect();
        let member = |&who: &CharacterId| {
            let own_view = world.positions_seen_by(id, who)?;
            Ok(MemberSummary {
                counts: Some(world.counts(who, id)?),
                position: positions.get(&who).copied(),
                self_position: own_view.iter().find(|seen| seen.0 == who).map(|seen| seen.1),
                ..MemberSummary::new(world, who, &everyone)?
            })
        };
        let counts = world.group_counts(id)?;
        Ok(Self {
            id,
            key: None,
            name: world.group_name(id),
            games: counts.tasks,
            score: None,
            proposals: counts.proposals,
            actions: counts.actions,
            members: everyone.iter().map(member).collect::<Result<_, Error>>()?,
        })
    }
}

impl<'a> MemberSummary<'a> {
    fn new(world: &'a World, id: CharacterId, known: &[CharacterId]) -> Result<Self, Error> {
        let towards: Vec<_> = known.iter().copied().filter(|other| *other != id).collect();
        let bonds = towards.iter().map(|&other| Ok((world.name(other), world.bond(id, other)?)));
        Ok(Self {
            id,
            key: None,
            name: world.name(id),
            traits: world.personality(id)?,
            counts: None,
            position: None,
            self_position: None,
            bonds: bonds.collect::<Result<_, Error>>()?,
            towards,
        })
    }
}

fn decimal<S: Serializer>(number: &u64, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(number)
}

fn hexadecimal<S: Serializer>(number: &u64, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&format_args!("{number:016x}"))
}

fn as_object<S: Serializer>(bonds: &[(&str, Bond)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(bonds.iter().copied())
}

fn with_sell<S: Serializer>(counts: &Option<Counts>, to: S) -> Result<S::Ok, S::Error> {
    let counts = counts.unwrap_or_default();
    to.collect_map([
        ("propose", counts.propose),
        ("agree", counts.agree),
        ("join", counts.join),
        ("disagree", counts.disagree),
        ("encourage", counts.encourage),
        ("discourage", counts.discourage),
        ("success", counts.success),
        ("failure", counts.failure),
        ("sell", counts.selfish),
    ])
}

//! The commands about membership, roles, faces, gossip and attitudes.

use alloc::string::String;

use super::{Command, Group, Who};
use crate::ids::RequestId;
use crate::scenario::Moves;

impl Command {
    /// Changes which moves a group allows. Those that are not given stay as they are.
    pub fn set_moves(group: impl Into<Group>, moves: Moves) -> Self {
        Self::SetMoves { group: group.into(), moves }
    }

    /// Answers [`Request::Move`](crate::Request::Move).
    pub fn permit(request: RequestId, allowed: bool) -> Self {
        Self::Permit { request, allowed }
    }

    /// She asks to join, and the members vote. It works whatever the group's moves are.
    pub fn ask_to_join(who: impl Into<Who>, group: impl Into<Group>) -> Self {
        Self::AskToJoin { who: who.into(), group: group.into() }
    }

    /// She moves that another member be expelled, and the rest vote. It works whatever the group's
    /// moves are.
    pub fn denounce(who: impl Into<Who>, group: impl Into<Group>, member: impl Into<Who>) -> Self {
        Self::Denounce { who: who.into(), group: group.into(), member: member.into() }
    }

    /// Casts her vote on the group's open motion. A player who casts none is left out of the count.
    pub fn vote_on_motion(who: impl Into<Who>, group: impl Into<Group>, in_favour: bool) -> Self {
        Self::VoteOnMotion { who: who.into(), group: group.into(), in_favour }
    }

    /// Gives a member one of the scenario's roles, or `leader`, `peacemaker` or `outcast`.
    pub fn assign_role(
        who: impl Into<Who>,
        group: impl Into<Group>,
        role: impl Into<String>,
    ) -> Self {
        Self::AssignRole { who: who.into(), group: group.into(), role: role.into() }
    }

    /// Takes a role from her, if she holds it.
    pub fn revoke_role(
        who: impl Into<Who>,
        group: impl Into<Group>,
        role: impl Into<String>,
    ) -> Self {
        Self::RevokeRole { who: who.into(), group: group.into(), role: role.into() }
    }

    /// From now on she keeps this share of her feelings, from 0 to 1, off her face. She still feels them.
    pub fn hide(who: impl Into<Who>, share: f64) -> Self {
        Self::Hide { who: who.into(), share }
    }

    /// She tells the listener the best thing that she has seen or heard and they have not.
    pub fn gossip(who: impl Into<Who>, to: impl Into<Who>) -> Self {
        Self::Gossip { who: who.into(), to: to.into(), about: None }
    }

    /// As [`Command::gossip`], of what this character has done.
    pub fn gossip_about(who: impl Into<Who>, to: impl Into<Who>, about: impl Into<Who>) -> Self {
        Self::Gossip { who: who.into(), to: to.into(), about: Some(about.into()) }
    }

    /// Two characters come to know of each other, and form their first impressions.
    pub fn meet(who: impl Into<Who>, other: impl Into<Who>) -> Self {
        Self::Meet { who: who.into(), other: other.into() }
    }

    /// Sets what she thinks of a group, from -100 to 100.
    pub fn set_attitude(who: impl Into<Who>, towards: impl Into<Group>, attitude: f64) -> Self {
        Self::SetAttitude { who: who.into(), towards: towards.into(), attitude }
    }

    /// Sets what all of a group's members, and any who join later, think of another group.
    pub fn set_group_attitude(
        group: impl Into<Group>,
        towards: impl Into<Group>,
        attitude: f64,
    ) -> Self {
        Self::SetGroupAttitude { group: group.into(), towards: towards.into(), attitude }
    }
}

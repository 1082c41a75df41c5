//! Every read on a world. To add one, add its row, and bless the schema.

use std::collections::BTreeMap;

use camarade::expression::Expression;
use camarade::query::{
    Attitude, Audience, Bond, Counts, Doing, Explanation, Feeling, GroupCounts, Hearsay, Looking,
    Memory, Motion, Motivations, Proposal, Reputation, Role, Spectator,
};
use camarade::{
    ActionId, Autonomy, Ballot, CharacterId, Emotion, Gauge, GroupId, Period, Personality, Ref,
    Scenario, Setting, World,
};

use super::results::{BelievedDoing, BelievedFeeling, Position, Threshold, rows};

type Who = Ref<CharacterId>;
type Group = Ref<GroupId>;
type Action = Ref<ActionId>;

const MOST_SPECTATORS: u32 = 10_000;

crate::queries! {
    /// A question about a world, which changes nothing.
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "WorldQuery"))]
    pub enum Query for |world: World| {
        /// The simulated time, in milliseconds.
        TimeMs {} -> u64 = world.time_ms();
        /// The simulated time without what has been skipped, in milliseconds.
        PlayedMs {} -> u64 = world.played_ms();
        /// The seed that it started from.
        Seed {} -> String = world.seed().to_string();
        /// The scenario, as `open` takes it in `data`.
        Scenario {} -> &Scenario = world.scenario();
        /// Every setting, with the value that it has in this world.
        Settings {} -> Vec<Setting> = world.settings();
        /// A period in simulated milliseconds, by this world's length of a day.
        Ms { period: Period } -> u64 = world.ms(period);
        /// One of the game's facts.
        Fact { fact: String } -> f64 = world.fact(&fact)?;
        /// Whether nothing more will happen unless the game sends a command.
        IsQuiet {} -> bool = world.is_quiet();
        /// The time until the next thing is due; null while the world is quiet.
        NextDueMs {} -> Option<u64> = world.next_due_ms();
        /// An action in words, such as "share food".
        ActionLabel { action: Action } -> &str = world.action_label(action);
        /// Every line's words as they are written, by its id.
        Lines {} -> BTreeMap<&str, &str> = world.lines().collect();

        /// Every character, in the order of their keys.
        Characters {} -> Vec<CharacterId> = world.characters().collect();
        /// Whether a character has this key.
        Exists { who: String } -> bool = world.character(&who).is_ok();
        /// The name that people see.
        Name { who: Who } -> &str = world.name(who);
        /// Her traits.
        Personality { who: Who } -> Personality = world.personality(who)?;
        /// Whether the game controls her.
        IsPlayer { who: Who } -> bool = world.is_player(who)?;
        /// Her level in a skill, from 0 (she cannot) to 1.
        Skill { who: Who, skill: String } -> f64 = world.skill(who, &skill)?;
        /// How much she does unbidden.
        Autonomy { who: Who } -> Autonomy = world.autonomy(who)?;
        /// Whether the other is there to see what she does.
        IsWithinReach { who: Who, other: Who } -> bool = world.is_within_reach(who, other)?;
        /// The action that she has under way.
        Doing { who: Who } -> Option<Doing> = world.doing(who)?;
        /// What she believes another is doing.
        BelievedDoing { who: Who, other: Who } -> Option<BelievedDoing> =
            world.believed_doing(who, other)?.map(Into::into);
        /// What she remembers, the most vivid first.
        Memories { who: Who } -> Vec<Memory<'_>> = world.memories(who)?;
        /// A short, plain account of her state and its reasons, for a journal or a prompt.
        Describe { who: Who } -> String = world.describe(who)?;
        /// As `describe`, with only her bond towards the other and her memories of them.
        DescribeTowards { who: Who, other: Who } -> String = world.describe_towards(who, other)?;

        /// Her bond towards another. Towards a stranger it is as it would start.
        Bond { who: Who, towards: Who } -> Bond = world.bond(who, towards)?;
        /// Everyone with whom she has a bond, in the order of their keys.
        Acquaintances { who: Who } -> Vec<CharacterId> = world.acquaintances(who)?;
        /// How much she likes the other, times how well she knows them, from -1 to 1.
        Relationship { who: Who, other: Who } -> f64 = world.relationship(who, other)?;
        /// The bond from one member to another, as the viewer believes it to be.
        BelievedBond { group: Group, viewer: Who, from: Who, to: Who } -> Bond =
            world.believed_bond(group, viewer, from, to)?;

        /// Every group, in the order of their keys.
        Groups {} -> Vec<GroupId> = world.groups().collect();
        /// The name that people see.
        GroupName { group: Group } -> &str = world.group_name(group);
        /// The group's members, in the order of their keys.
        Members { group: Group } -> Vec<CharacterId> = world.members(group)?.collect();
        /// Her groups, in the order of their keys.
        GroupsOf { who: Who } -> Vec<GroupId> = world.groups_of(who)?.collect();
        /// Every member's position, as the mean of all members' views. They sum to 100.
        Positions { group: Group } -> Vec<Position> = rows(world.positions(group)?);
        /// Every member's position as the viewer sees it. They sum to 100.
        PositionsSeenBy { group: Group, viewer: Who } -> Vec<Position> =
            rows(world.positions_seen_by(group, viewer)?);
        /// How full her motivations in a group are.
        Motivations { who: Who, group: Group } -> Motivations = world.motivations(who, group)?;
        /// What she has done in a group since she joined it.
        Counts { who: Who, group: Group } -> Counts = world.counts(who, group)?;
        /// What a group has done.
        GroupCounts { group: Group } -> GroupCounts = world.group_counts(group)?;
        /// Whether the group has a task in hand.
        IsAtWork { group: Group } -> bool = world.is_at_work(group)?;
        /// Whether a member could propose now: no vote is open, and no step is under way.
        IsFloorFree { group: Group } -> bool = world.is_floor_free(group)?;
        /// The group's open proposal.
        Proposal { group: Group } -> Option<Proposal> = world.proposal(group)?;
        /// Her answer to the group's open proposal, if she has given one.
        Ballot { who: Who, group: Group } -> Option<Ballot> = world.ballot(who, group)?;

        /// The members' mean attraction for each other, from -100 to 100.
        Cohesion { group: Group } -> f64 = world.cohesion(group)?;
        /// How well her group suits her, in points.
        Contentment { who: Who, group: Group } -> f64 = world.contentment(who, group)?;
        /// The roles that the group's members hold, the oldest first.
        Roles { group: Group } -> Vec<Role> = world.roles(group)?;
        /// The group's open vote on whether someone is in or out.
        Motion { group: Group } -> Option<Motion> = world.motion(group)?;
        /// What she thinks of each group about which she thinks anything.
        Attitudes { who: Who } -> Vec<Attitude> = world.attitudes(who)?;
        /// Her attraction for another or, if she knows nothing of them yet, what it will be.
        FirstImpression { who: Who, of: Who } -> f64 = world.first_impression(who, of)?;
        /// What a group's members think of her.
        Reputation { who: Who, among: Group } -> Reputation = world.reputation(who, among)?;
        /// What she has seen or heard that is still news, the most worth telling first.
        Rumours { who: Who } -> Vec<Hearsay> = world.rumours(who)?;

        /// How one of the scenario's audiences stands.
        Audience { audience: String } -> Audience = world.audience(&audience)?;
        /// Its spectators from number `first` on: `count` of them, and at most 10,000.
        Spectators { audience: String, first: Option<u32>, count: Option<u32> } -> Vec<Spectator> = {
            let (first, size) = (first.unwrap_or(0), world.audience(&audience)?.size);
            let count = count.map_or(MOST_SPECTATORS, |count| count.min(MOST_SPECTATORS));
            let numbers = first..first.saturating_add(count).min(size);
            numbers.map(|number| world.spectator(&audience, number)).collect::<Result<_, _>>()?
        };

        /// Her strongest emotion, and her mood.
        Feeling { who: Who } -> Feeling = world.feeling(who)?;
        /// How strongly she feels one emotion, from 0 to 1.
        Emotion { who: Who, emotion: Emotion } -> f64 = world.emotion(who, emotion)?;
        /// What she believes another to feel, and how strongly.
        BelievedFeeling { who: Who, other: Who } -> BelievedFeeling =
            world.believed_feeling(who, other)?.into();
        /// The level of one of her urges.
        Urge { who: Who, urge: String } -> f64 = world.urge(who, &urge)?;
        /// An urge's thresholds, lowest first.
        UrgeBands { urge: String } -> Vec<Threshold<'_>> = rows(world.urge_bands(&urge)?);
        /// The next value of a signal, as she predicts it; null while she has no idea.
        Expected { who: Who, signal: String } -> Option<f64> = world.expected(who, &signal)?;
        /// The chance that she gives an action by an average doer.
        ExpectedOdds { who: Who, action: Action } -> f64 = world.expected_odds(who, action)?;
        /// Her face, posture, gaze and balloon at this instant.
        Expression { who: Who } -> Expression = world.expression(who)?;
        /// Whom she is looking at, if anyone.
        Looking { who: Who } -> Option<Looking> = world.looking(who)?;

        /// A gauge's value, modifiers included. A tag is 1 or 0.
        Value { gauge: Gauge } -> f64 = world.value(&gauge)?;
        /// The name of the band that a gauge is in, if that band has one.
        Band { gauge: Gauge } -> Option<&str> = world.band(&gauge)?;
        /// A few rows that add up to a gauge's value, the largest first.
        Explain { gauge: Gauge } -> Explanation<'_> = world.explain(&gauge)?;
    }
}

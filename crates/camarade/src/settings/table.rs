//! The settings, declared once. The reference in the manual is generated from this table.

use alloc::vec::Vec;

use super::kinds::{Bounds, Kind};
use super::{Curve, GroupModel, Setting, SettingValue, Weights};
use crate::error::Error;
use crate::time::Millis;

macro_rules! settings {
    ($(
        #[doc = $about:literal]
        $key:literal $field:ident: $kind:ty = $default:expr, $bounds:expr, $unit:literal, $source:literal;
    )*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Settings {
            $(#[doc = $about] pub $field: $kind,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            pub fn set(&mut self, key: &str, value: &SettingValue) -> Result<(), Error> {
                let (whole, part) = key.rsplit_once('.').unwrap_or_default();
                $(
                    if key == $key {
                        self.$field = Kind::read(key, value, $bounds)?;
                        return Ok(());
                    }
                    if whole == $key && let Some(result) = self.$field.set_part(part, value) {
                        return result;
                    }
                )*
                Err(Error::unknown("setting", key, [$($key),*]))
            }

            pub fn describe(&self) -> Vec<Setting> {
                alloc::vec![$(Setting {
                    key: $key,
                    about: $about.trim(),
                    value: self.$field.show(),
                    range: <$kind>::range($bounds),
                    unit: $unit,
                    source: $source,
                }),*]
            }
        }
    };
}

/// For kinds that have no bounds.
const ANY: Bounds = 0.0..=0.0;
const SHARE: Bounds = 0.0..=1.0;
const FACTOR: Bounds = 0.0..=10.0;
const SIGNED: Bounds = -10.0..=10.0;
const BRIEF: Bounds = 1.0..=600_000.0;
const LONG: Bounds = 100.0..=31_536_000_000.0;

// Weights are in the order O, C, E, A, N.
settings! {
    /// Which group model runs: the thesis's, the article's, or none.
    "model.group" group_model: GroupModel = GroupModel::FiveFactor, ANY, "", "SGD thesis §4; article §4, §6.1";
    /// Observers judge an act by how they feel about its target.
    "model.balance" balance: bool = true, ANY, "", "article 4.32 to 4.35";
    /// The attraction with which a new bond starts.
    "start.attraction" start_attraction: f64 = 0.0, -100.0..=100.0, "points", "article §6.1";

    /// The soonest that a witness takes anything in.
    "perception.fastest" perception_fastest: Millis = Millis(200), BRIEF, "", "3motion §4.2.1, with its amount";
    /// The latest that a witness takes anything in.
    "perception.slowest" perception_slowest: Millis = Millis(350), BRIEF, "", "3motion §4.2.1, with its amount";

    /// How far an ordinary kindness (size 1) from an average member moves attraction.
    "bond.step" bond_step: f64 = 3.0, 0.0..=100.0, "points", "article 4.28";
    /// How much more a slight weighs than a kindness.
    "bond.slight" bond_slight: f64 = 2.5, FACTOR, "times", "article 4.29";
    /// How much an observer is moved, beside the target, if she loves or hates the target.
    "bond.observer" bond_observer: f64 = 0.6, FACTOR, "times", "article 4.32 to 4.35";
    /// How much an act to the whole group weighs on each member.
    "bond.whole_group" bond_whole_group: f64 = 0.5, FACTOR, "times", "article §4.5.1";
    /// The pace at which a bond moves away from neutral, by its distance from neutral.
    "bond.curve" bond_curve: Curve = Curve::default(), FACTOR, "times", "SGD thesis 5.1, 5.2";
    /// How strongly each change also pulls the bond towards neutral.
    "bond.easing" bond_easing: f64 = 0.6, SHARE, "share", "ours";
    /// How much more a stranger's acts weigh than a familiar's.
    "bond.first_impression" first_impression: f64 = 1.0, FACTOR, "times more", "ours, after SGD thesis §7.2";
    /// How much of the way to full familiarity an ordinary act goes.
    "bond.familiarity" familiarity_step: f64 = 0.04, SHARE, "share", "ERiSA §4";

    /// How far an ordinary success raises the doer's influence over each member.
    "influence.step" influence_step: f64 = 1.2, 0.0..=100.0, "points", "article 4.26";
    /// How much a failure weighs beside a success.
    "influence.failure" influence_failure: f64 = 0.6, FACTOR, "times", "article 4.27";
    /// How much an observer's influence over the doer moves the other way.
    "influence.observer" influence_observer: f64 = 0.7, FACTOR, "times", "SGD thesis §4.3.2";
    /// How much more an outcome weighs when it is in the observer's own plan.
    "influence.relevance" influence_relevance: f64 = 1.4, FACTOR, "times", "SGD thesis §5.3.2";

    /// The size of an agree or a disagree.
    "size.vote" size_vote: f64 = 0.15, FACTOR, "", "SGD thesis §4.3.2";
    /// The size of a spoken encouragement or discouragement.
    "size.remark" size_remark: f64 = 0.35, FACTOR, "", "ours";

    /// What relative skill adds to a member's weight.
    "position.skill" position_skill: f64 = 0.5, FACTOR, "", "article 4.8, 4.9";
    /// What 100 points of mean attraction from the others add to a member's weight.
    "position.attraction" position_attraction: f64 = 1.0, FACTOR, "", "article 4.8";
    /// What 100 points of mean influence over the others add to a member's weight.
    "position.influence" position_influence: f64 = 1.0, FACTOR, "", "article 4.8";
    /// The least weight that a member has, where the average is 1.
    "position.floor" position_floor: f64 = 0.2, 0.01..=1.0, "", "ours";
    /// A supporter's weight in an act's strength, beside a doer's.
    "position.supporter" position_supporter: f64 = 0.5, FACTOR, "times", "article 4.15, with its amount";
    /// Strength and pace are relative to the group's size, so thirty behave like five.
    "group.scaling" group_scaling: bool = true, ANY, "", "ours";

    /// How long an average member's motivation to work takes to fill.
    "motivation.work" work_interval: Millis = Millis(48_000), LONG, "", "article figure 9; SGD thesis §5.3.4";
    /// How long an average member's selfish motivation takes to fill.
    "motivation.selfish" selfish_interval: Millis = Millis(900_000), LONG, "", "SGD thesis §5.3.4";
    /// How long a full vessel's reactive part takes to leak away.
    "motivation.leak" leak_interval: Millis = Millis(150_000), LONG, "", "SGD thesis §5.3.4";
    /// How much each filling's pace varies by chance.
    "motivation.jitter" motivation_jitter: f64 = 0.3, 0.0..=0.9, "share", "article §4.6";
    /// How much a high position speeds work and slows selfishness.
    "motivation.position" motivation_position: f64 = 0.6, FACTOR, "", "article 4.20; SGD thesis §6.2.1";
    /// How much relative skill speeds work.
    "motivation.skill" motivation_skill: f64 = 0.3, FACTOR, "", "article 4.23";
    /// What an encouragement or discouragement of size 1 adds to or takes from work.
    "motivation.encouraged" stir_encouraged: f64 = 0.4, FACTOR, "vessels", "article 4.30, 4.31";
    /// What her own success adds to work; in `classic`, what her failure takes.
    "motivation.outcome" stir_outcome: f64 = 0.04, FACTOR, "vessels", "article 4.26, 4.27";
    /// What her own failure, or a discouragement, adds to selfishness.
    "motivation.resentment" stir_resentment: f64 = 0.04, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// How full her motivation to work must be for her to join in.
    "motivation.join" join_threshold: f64 = 0.55, FACTOR, "vessels", "SGD thesis §5.3.4";

    /// What being encouraged or discouraged (size 1) adds to the wish to answer in kind.
    "reply.treated" reply_treated: f64 = 0.9, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// What seeing a success adds to the wish to encourage the doer.
    "reply.success" reply_success: f64 = 0.16, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// What seeing a failure or a selfish act adds to the wish to discourage the doer.
    "reply.failure" reply_failure: f64 = 0.35, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// What seeing a close friend or enemy treated well or badly (size 1) adds to either wish.
    "reply.sides" reply_sides: f64 = 1.5, FACTOR, "vessels", "SGD thesis §5.3.4";
    /// How much liking the other, and the other's standing, tilt a reply or a vote in her favour.
    "reply.favour" reply_favour: f64 = 1.0, FACTOR, "", "article 4.24, 4.25";
    /// In `classic`, the chance that an average member reacts to anything.
    "reply.chance" reply_chance: f64 = 0.2, SHARE, "chance", "article figure 9";
    /// How many replies deep an exchange can go.
    "reply.depth" reply_depth: u32 = 2, 0.0..=10.0, "replies", "ours";
    /// The usual time that a character takes to find her words.
    "reply.delay" reply_delay: Millis = Millis(900), BRIEF, "", "ours";

    /// The leaning towards a step that her own plan holds.
    "vote.in_plan" vote_in_plan: f64 = 1.9, SIGNED, "log odds", "article §5.1.2";
    /// The leaning towards a step that it does not.
    "vote.off_plan" vote_off_plan: f64 = -0.3, SIGNED, "log odds", "article §5.1.2";
    /// The chance that an average member says nothing.
    "vote.silence" vote_silence: f64 = 0.1, SHARE, "chance", "ours";
    /// The proposer counts herself in, and leaves out those who stayed silent.
    "vote.count_speakers" vote_count_speakers: bool = true, ANY, "", "ours";
    /// How long a proposer waits for answers.
    "vote.window" vote_window: Millis = Millis(2_600), BRIEF, "", "ours";
    /// How long a proposer waits for a member whom the game controls.
    "vote.player_window" vote_player_window: Millis = Millis(8_000), BRIEF, "", "ours";
    /// The usual pause before the next proposal.
    "vote.pause" vote_pause: Millis = Millis(1_500), BRIEF, "", "ours";

    /// Conscientious members plan further ahead.
    "plan.personal_depth" personal_depth: bool = true, ANY, "", "ours, after SGD thesis §7.2";
    /// How much more skilled another must be for her to leave a step to them.
    "plan.defer" plan_defer: f64 = 0.3, SHARE, "skill", "article §4.6";
    /// What full skill, against middling skill, adds to an action's odds.
    "odds.skill" odds_skill: f64 = 0.15, SHARE, "chance", "article §5.1.1";
    /// How much of her own odds a partner brings to saving a failure.
    "odds.help" odds_help: f64 = 0.35, SHARE, "share", "article §5";
    /// The least chance of success or of failure, where skill or traits bear on it.
    "odds.margin" odds_margin: f64 = 0.03, 0.0..=0.5, "chance", "ours";

    /// What fills the motivation to work.
    "weights.work" weights_work: Weights = Weights([0.0, 0.15, 1.1, 0.2, -0.2]), ANY, "", "article 4.20; SGD thesis §4.3.1";
    /// What fills the selfish motivation.
    "weights.selfish" weights_selfish: Weights = Weights([3.0, 0.0, -0.3, -0.3, 0.0]), ANY, "", "SGD thesis §4.3.1, §6.2.1";
    /// What fills the wish to encourage.
    "weights.encourage" weights_encourage: Weights = Weights([0.0, -0.15, 0.8, 0.4, 0.0]), ANY, "", "article 4.21; SGD thesis §4.3.1";
    /// What fills the wish to discourage.
    "weights.discourage" weights_discourage: Weights = Weights([0.25, -0.15, 0.25, -0.8, 0.5]), ANY, "", "article 4.22; SGD thesis §4.3.1";
    /// What makes the reactive part of a vessel leak faster.
    "weights.leak" weights_leak: Weights = Weights([0.0, 0.0, 0.0, 0.0, -0.3]), ANY, "", "SGD thesis §5.3.4";
    /// What leans her towards agreeing.
    "weights.agree" weights_agree: Weights = Weights([-0.15, 0.0, 0.15, 1.5, -0.15]), ANY, "log odds", "article 4.21, 4.22; SGD thesis §4.1";
    /// What makes her readier to join in.
    "weights.join" weights_join: Weights = Weights([0.0, 0.0, 0.0, 0.7, 0.0]), ANY, "", "SGD thesis §4.1";
    /// What makes her speak up: in a vote and, in `classic`, in reply.
    "weights.speak" weights_speak: Weights = Weights([0.0, 0.0, 1.5, 0.0, 0.0]), ANY, "", "article 4.20";
    /// What she puts into an attempt.
    "weights.effort" weights_effort: Weights = Weights([0.0, 0.25, 0.0, 0.0, 0.0]), ANY, "chance", "SGD thesis §4.3.1";
    /// What makes a kindness weigh more with her.
    "weights.kindness" weights_kindness: Weights = Weights([0.0, 0.0, 0.3, 0.3, 0.0]), ANY, "", "SGD thesis §4.3.2";
    /// What makes a slight weigh more with her.
    "weights.slight" weights_slight: Weights = Weights([0.25, 0.0, 0.0, 0.0, 0.6]), ANY, "", "SGD thesis §4.3.2";
    /// What makes a success weigh more with her.
    "weights.success" weights_success: Weights = Weights([0.0, 0.3, 0.0, 0.2, 0.0]), ANY, "", "SGD thesis §4.3.2";
    /// What makes a failure weigh more with her.
    "weights.failure" weights_failure: Weights = Weights([0.2, 0.3, 0.0, 0.0, 0.0]), ANY, "", "SGD thesis §4.3.2";
    /// What raises her position in her own eyes.
    "weights.self_regard" weights_self_regard: Weights = Weights([0.0, 0.0, 0.12, 0.0, -0.3]), ANY, "", "SGD thesis §4.2";
    /// What makes her value influence above attraction.
    "weights.respect" weights_respect: Weights = Weights([0.0, 0.5, 0.0, 0.0, 0.0]), ANY, "", "SGD thesis §4.2";

    /// How much higher an action must score to displace the one that she has started.
    "rules.commitment" rules_commitment: f64 = 0.25, FACTOR, "share", "ours";
    /// The least time between two actions that rules choose for one character.
    "rules.gap" rules_gap: Millis = Millis(100), BRIEF, "", "ours";
    /// How long the game has to answer a request.
    "limits.request" request_deadline: Millis = Millis(1_000), BRIEF, "", "ours";
    /// The largest group whose members each keep a view. In a larger one, all see the bonds as they are.
    "limits.views" most_views: u32 = 12, 0.0..=40.0, "members", "ours";
    /// The most bonds that a character keeps outside her groups. The weakest is forgotten.
    "limits.acquaintances" most_acquaintances: u32 = 64, 1.0..=100_000.0, "bonds", "ours";
}

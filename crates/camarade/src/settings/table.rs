//! The settings, declared once. The reference in the manual is generated from this table.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::kinds::{Bounds, Kind};
use super::{Curve, Gain, GroupModel, Setting, SettingValue, Staging, Weights};
use crate::error::Error;
use crate::society::Permission;
use crate::time::{Millis, Period};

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

impl Settings {
    /// These settings, with the ones that commands have changed.
    pub fn changed_by(&self, changes: &BTreeMap<String, String>) -> Result<Self, Error> {
        let mut settings = self.clone();
        changes.iter().try_for_each(|(key, value)| settings.set(key, &value.as_str().into()))?;
        Ok(settings)
    }

    /// A period in simulated milliseconds.
    pub fn ms(&self, period: Period) -> u64 {
        period.within_day(self.day)
    }
}

/// For kinds that have no bounds.
const ANY: Bounds = 0.0..=0.0;
const SHARE: Bounds = 0.0..=1.0;
const FACTOR: Bounds = 0.0..=10.0;
const POINTS: Bounds = 0.0..=100.0;
const SIGNED: Bounds = -10.0..=10.0;
const BRIEF: Bounds = 1.0..=600_000.0;
const LONG: Bounds = 100.0..=31_536_000_000.0;

// Weights are in the order O, C, E, A, N.
settings! {
    /// Which group model runs: the thesis's, the article's, or none.
    "model.group" group_model: GroupModel = GroupModel::FiveFactor, ANY, "", "SGD thesis §4; article §4, §6.1";
    /// Observers judge an act by how they feel about its target.
    "model.balance" balance: bool = true, ANY, "", "article 4.32 to 4.35";
    /// Characters have emotions, moods and urges, and grow used to things.
    "model.feelings" feelings: bool = true, ANY, "", "3motion §4; ERiSA §4";
    /// When feelings about an action come: at each stage; only at its outcome; or shown at wrong moments.
    "model.staging" staging: Staging = Staging::Staged, ANY, "", "3motion §4.5.2";
    /// How personality and relationship scale an event: never flipping its sign, or as published.
    "model.gain" gain: Gain = Gain::SignSafe, ANY, "", "ERiSA 5; `sign-safe` is ours";
    /// The model moves bonds. When off, only the game and characters' values do.
    "model.bonds" model_moves_bonds: bool = true, ANY, "", "ours";
    /// Characters leave and join groups, and groups expel, split and dissolve, of their own accord.
    "model.movement" movement: bool = false, ANY, "", "ours, after SGD thesis §7.2";
    /// A leader, a peacemaker and an outcast emerge, and a leader who keeps failing is replaced.
    "model.roles" roles: bool = false, ANY, "", "ours, after SGD thesis §7.2";
    /// A member may go ahead after losing a vote.
    "model.defiance" defiance: bool = false, ANY, "", "ours";
    /// Members revise their views of who likes whom from the emotions that they see.
    "model.faces" reads_faces: bool = false, ANY, "", "ours";
    /// Characters pass on what they have seen and heard.
    "model.gossip" gossip: bool = false, ANY, "", "ours";
    /// What a member does rubs off on her groups, in outsiders' eyes.
    "model.rub_off" rubs_off: bool = false, ANY, "", "ours";
    /// The attraction with which a new bond starts.
    "start.attraction" start_attraction: f64 = 0.0, -100.0..=100.0, "points", "article §6.1";

    /// The soonest that a witness takes anything in.
    "perception.fastest" perception_fastest: Millis = Millis(200), BRIEF, "", "3motion §4.2.1, with its amount";
    /// The latest that a witness takes anything in.
    "perception.slowest" perception_slowest: Millis = Millis(350), BRIEF, "", "3motion §4.2.1, with its amount";
    /// How much of her spare delay a witness sheds for someone whom she is already watching.
    "perception.attention" perception_attention: f64 = 0.7, SHARE, "share", "3motion §4.2.1";

    /// How far an ordinary kindness (size 1) from an average member moves attraction.
    "bond.step" bond_step: f64 = 3.0, POINTS, "points", "article 4.28";
    /// How much more a slight weighs than a kindness.
    "bond.slight" bond_slight: f64 = 1.6, FACTOR, "times", "article 4.29";
    /// How much an observer is moved, beside the target, if she loves or hates the target.
    "bond.observer" bond_observer: f64 = 0.6, FACTOR, "times", "article 4.32 to 4.35";
    /// How much an act to the whole group weighs on each member.
    "bond.whole_group" bond_whole_group: f64 = 0.5, FACTOR, "times", "article §4.5.1";
    /// The pace at which a bond moves away from neutral, by its distance from neutral.
    "bond.curve" bond_curve: Curve = Curve::default(), FACTOR, "times", "SGD thesis 5.1, 5.2";
    /// How strongly each change also pulls the bond towards neutral.
    "bond.easing" bond_easing: f64 = 1.0, SHARE, "share", "ours";
    /// How much more a stranger's acts weigh than a familiar's.
    "bond.first_impression" first_impression: f64 = 1.0, FACTOR, "times more", "ours, after SGD thesis §7.2";
    /// How much of the way to full familiarity an ordinary act goes.
    "bond.familiarity" familiarity_step: f64 = 0.04, SHARE, "share", "ERiSA §4";
    /// How much an onlooker comes to know the doer, beside one who deals with her.
    "bond.onlooker" onlookers_contact: f64 = 0.3, SHARE, "share", "ours";

    /// How far an ordinary success raises the doer's influence over each member.
    "influence.step" influence_step: f64 = 0.9, POINTS, "points", "article 4.26";
    /// How much a failure weighs beside a success.
    "influence.failure" influence_failure: f64 = 0.4, FACTOR, "times", "article 4.27";
    /// How much an observer's influence over the doer moves the other way.
    "influence.observer" influence_observer: f64 = 1.0, FACTOR, "times", "SGD thesis §4.3.2";
    /// How much more an outcome weighs when it is in the observer's own plan.
    "influence.relevance" influence_relevance: f64 = 1.4, FACTOR, "times", "SGD thesis §5.3.2";

    /// The size of an agree or a disagree.
    "size.vote" size_vote: f64 = 0.34, FACTOR, "", "SGD thesis §4.3.2";
    /// The size of a spoken encouragement or discouragement.
    "size.remark" size_remark: f64 = 0.7, FACTOR, "", "ours";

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
    "motivation.work" work_interval: Millis = Millis(50_000), LONG, "", "article figure 9; SGD thesis §5.3.4";
    /// How long an average member's selfish motivation takes to fill.
    "motivation.selfish" selfish_interval: Millis = Millis(1_600_000), LONG, "", "SGD thesis §5.3.4";
    /// How long a full vessel's reactive part takes to leak away.
    "motivation.leak" leak_interval: Millis = Millis(150_000), LONG, "", "SGD thesis §5.3.4";
    /// How much each filling's pace varies by chance.
    "motivation.jitter" motivation_jitter: f64 = 0.3, 0.0..=0.9, "share", "article §4.6";
    /// How much a high position speeds work and slows selfishness.
    "motivation.position" motivation_position: f64 = 0.6, FACTOR, "", "article 4.20; SGD thesis §6.2.1";
    /// How much relative skill speeds work.
    "motivation.skill" motivation_skill: f64 = 0.3, FACTOR, "", "article 4.23";
    /// What an encouragement or discouragement of size 1 adds to or takes from work.
    "motivation.encouraged" stir_encouraged: f64 = 0.3, FACTOR, "vessels", "article 4.30, 4.31";
    /// What her own success adds to work; in `classic`, what her failure takes.
    "motivation.outcome" stir_outcome: f64 = 0.04, FACTOR, "vessels", "article 4.26, 4.27";
    /// What her own failure, or a discouragement, adds to selfishness.
    "motivation.resentment" stir_resentment: f64 = 0.04, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// How full her motivation to work must be for her to join in.
    "motivation.join" join_threshold: f64 = 0.55, FACTOR, "vessels", "SGD thesis §5.3.4";

    /// What being encouraged or discouraged (size 1) adds to the wish to answer in kind.
    "reply.treated" reply_treated: f64 = 0.55, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// What seeing a success adds to the wish to encourage the doer.
    "reply.success" reply_success: f64 = 0.1, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// What seeing a failure or a selfish act adds to the wish to discourage the doer.
    "reply.failure" reply_failure: f64 = 0.25, FACTOR, "vessels", "SGD thesis §4.3.2";
    /// What seeing a close friend or enemy treated well or badly (size 1) adds to either wish.
    "reply.sides" reply_sides: f64 = 0.9, FACTOR, "vessels", "SGD thesis §5.3.4";
    /// How much liking the other, and the other's standing, tilt a reply or a vote in her favour.
    "reply.favour" reply_favour: f64 = 0.7, FACTOR, "", "article 4.24, 4.25";
    /// In `classic`, the chance that an average member reacts to anything.
    "reply.chance" reply_chance: f64 = 0.2, SHARE, "chance", "article figure 9";
    /// How many replies deep an exchange can go.
    "reply.depth" reply_depth: u32 = 2, 0.0..=10.0, "replies", "ours";
    /// The usual time that a character takes to find her words.
    "reply.delay" reply_delay: Millis = Millis(900), BRIEF, "", "ours";

    /// The leaning towards a step that her own plan holds.
    "vote.in_plan" vote_in_plan: f64 = 1.45, SIGNED, "log odds", "article §5.1.2";
    /// The leaning towards a step that it does not.
    "vote.off_plan" vote_off_plan: f64 = -0.5, SIGNED, "log odds", "article §5.1.2";
    /// The further leaning towards a step that she has herself urged on another.
    "vote.urged" vote_urged: f64 = 3.5, FACTOR, "log odds", "ours";
    /// What each proposal rejected in a row adds to everyone's leaning towards the next.
    "vote.impatience" vote_impatience: f64 = 0.4, FACTOR, "log odds", "ours";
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
    "odds.help" odds_help: f64 = 0.25, SHARE, "share", "article §5";
    /// The least chance of success or of failure, where skill or traits bear on it.
    "odds.margin" odds_margin: f64 = 0.03, 0.0..=0.5, "chance", "ours";

    /// What fills the motivation to work.
    "weights.work" weights_work: Weights = Weights([0.0, 0.15, 1.2, 0.2, -0.2]), ANY, "", "article 4.20; SGD thesis §4.3.1";
    /// What fills the selfish motivation.
    "weights.selfish" weights_selfish: Weights = Weights([3.0, 0.0, -0.3, -0.3, 0.0]), ANY, "", "SGD thesis §4.3.1, §6.2.1";
    /// What fills the wish to encourage.
    "weights.encourage" weights_encourage: Weights = Weights([0.0, -0.15, 0.8, 0.4, 0.0]), ANY, "", "article 4.21; SGD thesis §4.3.1";
    /// What fills the wish to discourage.
    "weights.discourage" weights_discourage: Weights = Weights([0.25, -0.15, 0.25, -0.8, 0.5]), ANY, "", "article 4.22; SGD thesis §4.3.1";
    /// What makes the reactive part of a vessel leak faster.
    "weights.leak" weights_leak: Weights = Weights([0.0, 0.0, 0.0, 0.0, -0.3]), ANY, "", "SGD thesis §5.3.4";
    /// What leans her towards agreeing.
    "weights.agree" weights_agree: Weights = Weights([-0.15, 0.0, 0.15, 1.6, -0.15]), ANY, "log odds", "article 4.21, 4.22; SGD thesis §4.1";
    /// What makes her readier to join in.
    "weights.join" weights_join: Weights = Weights([0.0, 0.0, 0.0, 0.7, 0.0]), ANY, "", "SGD thesis §4.1";
    /// What makes her speak up: in a vote and, in `classic`, in reply.
    "weights.speak" weights_speak: Weights = Weights([0.0, 0.0, 1.5, 0.0, 0.0]), ANY, "", "article 4.20";
    /// What she puts into an attempt.
    "weights.effort" weights_effort: Weights = Weights([0.0, 0.24, 0.0, 0.0, 0.0]), ANY, "chance", "SGD thesis §4.3.1";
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

    /// How long an average character takes to lose half of an emotion.
    "emotion.half_life" emotion_half_life: Millis = Millis(20_000), LONG, "", "ERiSA 4";
    /// How long anyone takes to lose half of a surprise.
    "emotion.surprise_half_life" surprise_half_life: Millis = Millis(2_000), LONG, "", "ours";
    /// The weakest emotion that is felt at all.
    "emotion.least" least_emotion: f64 = 0.05, SHARE, "intensity", "ours";
    /// The weakest emotion that others notice.
    "emotion.noticed" noticed_emotion: f64 = 0.25, SHARE, "intensity", "3motion §4.2.1";
    /// The odds of a good outcome above which she is confident, and below which afraid.
    "emotion.assurance" assurance: f64 = 0.65, 0.05..=0.95, "chance", "ours";
    /// How near to that line the odds leave her calm.
    "emotion.calm" calm: f64 = 0.04, SHARE, "chance", "ours";
    /// How strong confidence is beside fear, at the same stakes.
    "emotion.confidence" confidence: f64 = 0.7, SHARE, "share", "ours";
    /// How much her confidence or fear must change for her to feel it anew.
    "emotion.felt_again" felt_again: f64 = 0.15, SHARE, "intensity", "ours";
    /// How much of a hope that fails, or a threat that is called off, she then feels.
    "emotion.unmet" unmet_prospect: f64 = 0.6, SHARE, "share", "ours";
    /// An outcome that she gave less chance than this surprises her.
    "emotion.astonishing" astonishing: f64 = 0.15, SHARE, "chance", "ours";
    /// The agreeableness, from -1 to 1, above which a harm hurts instead of angering; below its mirror, it angers even the frightened.
    "emotion.mildness" mildness: f64 = 0.5, SHARE, "", "ours";
    /// How much of a dear friend's fortune she feels as her own.
    "emotion.empathy" empathy: f64 = 0.8, SHARE, "share", "3motion §4.4";
    /// How much an average character cares for a stranger, where 1 is a dear friend.
    "emotion.goodwill" goodwill: f64 = 0.2, -1.0..=1.0, "", "ours";
    /// How much of what she sees a dear friend feel rubs off on her.
    "emotion.contagion" contagion: f64 = 0.7, SHARE, "share", "3motion §4.1";
    /// How much a friend's confidence or fear shifts the odds that she gives her own action.
    "emotion.reassurance" reassurance: f64 = 0.25, FACTOR, "times", "3motion §4.1";
    /// Under `mistimed`, the soonest that a feeling is shown.
    "mistimed.soonest" mistimed_soonest: Millis = Millis(700), BRIEF, "", "3motion §4.5.2";
    /// Under `mistimed`, the latest that a feeling is shown.
    "mistimed.latest" mistimed_latest: Millis = Millis(4_000), BRIEF, "", "3motion §4.5.2";
    /// How much of the way to its extreme an emotion at full intensity takes the mood.
    "mood.step" mood_step: f64 = 0.5, SHARE, "share", "ours";
    /// How long a mood takes to fade by half.
    "mood.half_life" mood_half_life: Period = Period::of_clock(120_000), LONG, "", "ours";
    /// Mood is simply the valence of the last emotion, and never fades.
    "mood.last_emotion" mood_is_last_emotion: bool = false, ANY, "", "3motion §3.3.1";
    /// How much of an act's effect depends on its being unexpected.
    "expect.habituation" habituation: f64 = 0.8, SHARE, "share", "ours";
    /// The most that an act counts as unexpected, where she expected its opposite.
    "expect.reversal" most_unexpected: f64 = 1.5, 1.0..=10.0, "times", "ours";
    /// How much the outcomes that she has seen count beside how an action looks.
    "expect.outcomes" outcome_learning: f64 = 0.3, SHARE, "share", "3motion §4.2.2";
    /// Expectations go back to their priors with time.
    "expect.relax" expectations_relax: bool = true, ANY, "", "ours";
    /// How long an expectation takes to go half way back.
    "expect.half_life" forgetting: Period = Period::of_clock(300_000), LONG, "", "ours";
    /// How far from her prediction a signal may be and still be as expected.
    "expect.tolerance" signal_tolerance: f64 = 0.05, SHARE, "of its range", "ours";
    /// How far an emotion of intensity 1 moves liking, for an action that is no interaction.
    "erisa.liking" erisa_liking: f64 = 0.05, SHARE, "of 100 points", "ERiSA 3";
    /// What is left of her earlier emotions towards someone moves her liking again at each event.
    "erisa.carry_over" erisa_carry_over: bool = false, ANY, "", "ERiSA 3, 4";

    /// What makes a pleasant emotion stronger.
    "weights.delight" weights_delight: Weights = Weights([0.0, 0.0, 0.4, 0.0, -0.1]), ANY, "", "ERiSA §4";
    /// What makes an unpleasant emotion stronger.
    "weights.distress" weights_distress: Weights = Weights([0.0, 0.0, 0.0, 0.0, 0.5]), ANY, "", "ERiSA §4";
    /// What makes a pleasant emotion last.
    "weights.savouring" weights_savouring: Weights = Weights([0.0, 0.0, 0.5, 0.0, -0.2]), ANY, "", "ERiSA 4";
    /// What makes an unpleasant emotion last.
    "weights.brooding" weights_brooding: Weights = Weights([0.0, 0.0, 0.0, -0.2, 0.8]), ANY, "", "ERiSA 4";
    /// What makes an urge last.
    "weights.urge" weights_urge: Weights = Weights([0.0, 0.0, 0.0, 0.0, 0.3]), ANY, "", "ERiSA 6";
    /// What makes her care for strangers.
    "weights.goodwill" weights_goodwill: Weights = Weights([0.0, 0.0, 0.0, 0.2, 0.0]), ANY, "", "ours";
    /// What makes the odds look better to her than they are.
    "weights.boldness" weights_boldness: Weights = Weights([0.0, 0.0, 0.06, 0.0, -0.2]), ANY, "chance", "ours";
    /// What gives her whims more often.
    "weights.whim" weights_whim: Weights = Weights([0.0, 0.0, 0.8, 0.0, 0.0]), ANY, "", "article 4.20";

    /// How long the game's day lasts on the simulated clock.
    "time.day" day: Millis = Millis(86_400_000), LONG, "", "ours";
    /// The pace of social life: how fast motivations fill and leak, and how often whims come.
    "time.pace" pace: f64 = 1.0, 0.0001..=100.0, "times", "ours";
    /// How often an average character has a whim, for rules and lines that wait on one.
    "time.whim" whim_interval: Period = Period::of_clock(60_000), LONG, "", "ours";
    /// How far a deed of size 1 moves one who holds its values fully.
    "values.step" values_step: f64 = 5.0, POINTS, "points", "ours";
    /// How strongly such a deed delights or appals her.
    "values.feeling" values_feeling: f64 = 0.5, SHARE, "intensity", "ours";
    /// What the killer of a dear friend loses with her.
    "death.blame" death_blame: f64 = 80.0, 0.0..=200.0, "points", "ours";
    /// What an enemy's killer gains, beside that.
    "death.thanks" death_thanks: f64 = 0.5, SHARE, "share", "ours";
    /// Her anger at the killer of a dear friend.
    "death.anger" death_anger: f64 = 0.8, SHARE, "intensity", "ours";
    /// Her gladness at the death of a sworn enemy.
    "death.gloating" death_gloating: f64 = 0.7, SHARE, "intensity", "ours";
    /// The weakest feeling that leaves a memory.
    "memory.least" least_memory: f64 = 0.1, SHARE, "intensity", "ours";
    /// How long a memory takes to lose half of its claim to be kept.
    "memory.half_life" memory_half_life: Period = Period::days(30), LONG, "", "ours";
    /// How far back past its edge a value must go to leave a band.
    "bands.margin" band_margin: f64 = 0.1, 0.0..=0.5, "of the edge", "ours";

    /// Whether a member may walk out, where a group does not say.
    "movement.leave" may_leave: Permission = Permission::Allow, ANY, "", "ours";
    /// Whether an outsider may ask to join, where a group does not say.
    "movement.join" may_join: Permission = Permission::Allow, ANY, "", "ours";
    /// Whether members may vote one of them out, where a group does not say.
    "movement.expel" may_expel: Permission = Permission::Allow, ANY, "", "ours";
    /// Whether a camp may walk out together, where a group does not say.
    "movement.split" may_split: Permission = Permission::Allow, ANY, "", "ours";
    /// Whether a group may break up, where a group does not say.
    "movement.dissolve" may_dissolve: Permission = Permission::Allow, ANY, "", "ours";
    /// Whether former members may start a new group, where a group does not say.
    "movement.found" may_found: Permission = Permission::Allow, ANY, "", "ours";
    /// How soon after a change in a bond she, and her groups, take stock.
    "movement.review" review_interval: Period = Period::of_clock(30_000), LONG, "", "ours";
    /// How long something must be wrong before anyone acts on it.
    "movement.patience" movement_patience: Period = Period::of_clock(180_000), LONG, "", "ours";
    /// How long after a move, or an attempt at one, the next can be made.
    "movement.settle" movement_settle: Period = Period::of_clock(300_000), LONG, "", "ours";
    /// How long she shuns a group that she has left or been refused by, and a deposed leader cannot lead.
    "movement.grudge" movement_grudge: Period = Period::of_clock(1_800_000), LONG, "", "ours";
    /// The contentment below which she is unhappy in a group.
    "movement.content" least_content: f64 = -10.0, -200.0..=200.0, "points", "ours";
    /// How far above that she must be to be happy again.
    "movement.margin" movement_margin: f64 = 5.0, POINTS, "points", "ours";
    /// How much being liked counts in her contentment, beside liking.
    "movement.regard" movement_regard: f64 = 0.3, FACTOR, "times", "ours";
    /// What the best of moods adds to her contentment.
    "movement.mood" movement_mood: f64 = 5.0, POINTS, "points", "ours";
    /// What traits add to it, for each 1 of `weights.loyalty`.
    "movement.loyalty" movement_loyalty: f64 = 10.0, POINTS, "points", "ours";
    /// How much better another group must look for her to leave one that she is not unhappy in.
    "movement.inertia" movement_inertia: f64 = 25.0, 0.0..=500.0, "points", "ours";
    /// How much her attitude to a group counts in that.
    "movement.attitude" movement_attitude: f64 = 0.3, FACTOR, "times", "ours";
    /// With this many members, nobody asks to join a group.
    "movement.members" most_members: u32 = 8, 2.0..=200.0, "members", "ours";
    /// The leaning towards letting a stranger in.
    "movement.welcome" movement_welcome: f64 = 0.5, SIGNED, "log odds", "ours";
    /// The leaning against putting a member out.
    "movement.mercy" movement_mercy: f64 = 1.0, SIGNED, "log odds", "ours";
    /// What 100 points of attraction add to either leaning.
    "movement.favour" movement_favour: f64 = 6.0, 0.0..=100.0, "log odds", "ours";
    /// What she holds against each who voted to keep her out, or to put her out.
    "movement.sting" movement_sting: f64 = 4.0, POINTS, "points", "ours";
    /// What she holds against them beside that, once she has been put out.
    "movement.expelled" expel_sting: f64 = 11.0, POINTS, "points", "ours";
    /// The others' mean dislike of a member at which they move to expel her.
    "movement.unbearable" expel_dislike: f64 = 25.0, POINTS, "points", "ours";
    /// How much more two camps must like their own than the other, for a group to split.
    "movement.rift" split_rift: f64 = 40.0, 0.0..=200.0, "points", "ours";
    /// The members' mean dislike of each other at which a group breaks up.
    "movement.collapse" dissolve_dislike: f64 = 30.0, POINTS, "points", "ours";

    /// How long a claim to a role must hold before the role changes hands.
    "roles.patience" role_patience: Period = Period::of_clock(120_000), LONG, "", "ours";
    /// How much better than the holder's a claim must be, and how far hers may fall, where 1 is just enough.
    "roles.margin" role_margin: f64 = 0.5, FACTOR, "", "ours";
    /// What an assigned role adds to a member's weight, where the scenario does not say.
    "roles.weight" role_weight: f64 = 0.5, -1.0..=100.0, "", "ours";
    /// How far above the average weight of 1 a member must be to emerge as leader.
    "roles.leader" leader_lead: f64 = 0.12, 0.001..=10.0, "", "ours";
    /// How many of a leader's steps must fail, less those that succeed, for her to be replaced.
    "roles.failures" leader_failures: u32 = 4, 1.0..=1_000.0, "steps", "ours";
    /// The influence that she then loses over each member.
    "roles.disgrace" leader_disgrace: f64 = 10.0, POINTS, "points", "ours";
    /// The others' mean dislike of a member, beyond their dislike of each other, that makes her the outcast.
    "roles.outcast" outcast_dislike: f64 = 12.0, 0.1..=100.0, "points", "ours";
    /// The mean dislike between two members that counts as a quarrel.
    "roles.quarrel" quarrel: f64 = 5.0, POINTS, "points", "ours";
    /// How much both sides of the quarrels must like a member for her to emerge as peacemaker.
    "roles.peacemaker" peacemaker_trust: f64 = 20.0, 0.1..=100.0, "points", "ours";
    /// What a peacemaker mends, each time that the group takes stock, in one who loves her.
    "roles.peacemaking" peacemaking: f64 = 1.0, POINTS, "points", "ours";
    /// An average member's leaning towards going ahead after losing a vote.
    "defiance.start" defiance_start: f64 = -3.5, SIGNED, "log odds", "ours";
    /// How much her eagerness to work adds to that.
    "defiance.motivation" defiance_motivation: f64 = 1.5, FACTOR, "times", "ours";
    /// The attraction that it costs her with each who voted against.
    "defiance.cost" defiance_cost: f64 = 6.0, POINTS, "points", "ours";
    /// The influence over them that it costs her, beside that.
    "defiance.influence" defiance_influence: f64 = 0.5, FACTOR, "times", "ours";

    /// How much of the way to what a face says a belief moves.
    "faces.step" faces_step: f64 = 0.3, SHARE, "share", "ours";
    /// The weakest emotion from which anything is read.
    "faces.least" faces_least: f64 = 0.1, SHARE, "intensity", "ours";
    /// How much of a dislike an average character keeps off her face.
    "faces.tact" faces_tact: f64 = 0.2, SHARE, "share", "ours";
    /// The least size of a deed that is worth telling.
    "gossip.least" gossip_least: f64 = 1.0, 0.0..=1_000.0, "", "ours";
    /// The size of a killing, as a deed that is told of.
    "gossip.killing" gossip_killing: f64 = 8.0, 0.0..=100.0, "", "ours";
    /// How much more a bad deed is worth telling than a good one.
    "gossip.scandal" gossip_scandal: f64 = 1.5, FACTOR, "times", "ours";
    /// How often an average character with news looks for a listener.
    "gossip.interval" gossip_interval: Period = Period::of_clock(60_000), LONG, "", "ours";
    /// How long after a deed it is no longer told.
    "gossip.lifetime" gossip_lifetime: Period = Period::days(3), LONG, "", "ours";
    /// How many times she tells one story.
    "gossip.tellings" gossip_tellings: u32 = 3, 0.0..=100.0, "times", "ours";
    /// How many times she looks in vain for someone to tell it to.
    "gossip.tries" gossip_tries: u32 = 8, 1.0..=100.0, "times", "ours";
    /// How much likelier she is to tell a dear friend than a stranger.
    "gossip.confiding" gossip_confiding: f64 = 4.0, 0.0..=100.0, "times more", "ours";
    /// How much of the teller's belief a telling carries.
    "gossip.retelling" gossip_retelling: f64 = 0.8, 0.0..=0.99, "share", "ours";
    /// How much of that a stranger takes on.
    "gossip.trust" gossip_trust: f64 = 0.6, SHARE, "share", "ours";
    /// What 100 points of attraction for the teller add to that.
    "gossip.favour" gossip_favour: f64 = 0.8, FACTOR, "share", "ours";
    /// The least belief with which she takes a story in.
    "gossip.least_belief" gossip_least_belief: f64 = 0.1, SHARE, "share", "ours";
    /// How much a deed done to a stranger moves her, beside one done to her.
    "gossip.concern" gossip_concern: f64 = 0.3, FACTOR, "times", "ours";
    /// How much of her attitude to a group she feels on meeting one of its members.
    "attitude.first_impression" attitude_share: f64 = 0.5, SHARE, "share", "ours";
    /// How much of a change in her attraction for a member sticks to that member's group.
    "attitude.rub_off" attitude_rub_off: f64 = 0.25, SHARE, "share", "ours";
    /// How much she warms to her own on seeing a hostile act (size 1) between them and a sworn rival.
    "attitude.rivalry" rivalry_step: f64 = 2.0, POINTS, "points", "ours";
    /// What a sworn rival adds to her contentment in her own groups.
    "attitude.loyalty" rivalry_loyalty: f64 = 15.0, POINTS, "points", "ours";
    /// What makes her content to stay.
    "weights.loyalty" weights_loyalty: Weights = Weights([-0.4, 0.5, 0.0, 0.3, -0.5]), ANY, "", "ours";
    /// What leans her towards letting others in, and letting them stay.
    "weights.welcome" weights_welcome: Weights = Weights([0.4, 0.0, 0.2, 0.8, -0.2]), ANY, "log odds", "ours";
    /// What makes her a peacemaker.
    "weights.peacemaking" weights_peacemaking: Weights = Weights([0.0, 0.0, 0.2, 1.0, -0.3]), ANY, "", "ours";
    /// What makes her go ahead after losing a vote.
    "weights.defiance" weights_defiance: Weights = Weights([0.3, -0.3, 0.0, -3.0, 0.0]), ANY, "log odds", "ours";
    /// What makes her keep a dislike off her face.
    "weights.tact" weights_tact: Weights = Weights([0.0, 0.2, -0.2, 0.3, 0.0]), ANY, "share", "ours";
    /// What makes her pass things on sooner.
    "weights.gossip" weights_gossip: Weights = Weights([0.0, -0.2, 1.0, 0.0, 0.2]), ANY, "", "ours";

    /// How many cohorts stand for the spectators of each audience.
    "audience.cohorts" audience_cohorts: u32 = 24, 1.0..=1_000.0, "cohorts", "ours";
    /// What a feat worth 1 to their side adds to satisfaction.
    "audience.step" audience_step: f64 = 0.08, SHARE, "share", "3motion §5.1.2";
    /// How much a setback takes away, beside that.
    "audience.sympathy" audience_sympathy: f64 = 0.25, FACTOR, "times", "3motion §5.1.2";
    /// How much more they enjoy a feat for its being far better than they expected of her.
    "audience.thrill" audience_thrill: f64 = 0.5, FACTOR, "times more", "3motion §5.1.2";
    /// How far from what they expected an outcome must be to surprise them.
    "audience.astonishing" audience_astonishing: f64 = 0.9, 0.0..=2.0, "share", "ours";
    /// How long satisfaction takes to fade by half.
    "audience.half_life" audience_half_life: Millis = Millis(60_000), LONG, "", "ours";
    /// The latest that a spectator reacts.
    "audience.slowest" audience_slowest: Millis = Millis(1_100), BRIEF, "", "ours";
    /// How long a spectator's reaction takes to fade by half.
    "audience.reaction" reaction_half_life: Millis = Millis(1_500), LONG, "", "ours";
    /// The chance that they may give their favourite's move beforehand, and not be bored by it.
    "audience.predictable" boredom_tolerance: f64 = 0.3, 0.0..=0.99, "chance", "3motion §5.1.2";
    /// How much of the way to what one move warrants their boredom goes.
    "audience.boredom" boredom_step: f64 = 0.35, SHARE, "share", "3motion §5.1.2";
    /// What a wholly foreseen move costs with a wholly bored audience, beside a feat worth 1.
    "audience.tedium" boredom_cost: f64 = 0.5, FACTOR, "times", "3motion §5.1.2";
    /// How long boredom takes to fade by half.
    "audience.boredom_half_life" boredom_half_life: Millis = Millis(45_000), LONG, "", "ours";
    /// Their side's lead in blows, as a share of all blows, up to which it is a fair contest.
    "audience.fair" fair_contest: f64 = 0.35, 0.0..=0.99, "share", "3motion §5.1";
    /// How much of their delight in a blow is lost when the contest is wholly one-sided.
    "audience.one_sided" one_sided: f64 = 1.3, FACTOR, "times", "3motion §5.1";
    /// How long a blow takes to count half as much in that.
    "audience.contest" contest_half_life: Millis = Millis(30_000), LONG, "", "ours";
    /// What granting a wish is worth, beside a feat worth 1.
    "audience.wish" wish_reward: f64 = 1.5, FACTOR, "times", "3motion §5.1.2";
    /// How long they call for one thing.
    "audience.wish_length" wish_length: Millis = Millis(12_000), LONG, "", "ours";
    /// The usual pause between wishes.
    "audience.wish_pause" wish_pause: Millis = Millis(4_000), LONG, "", "ours";

    /// Within earshot, one speaks at a time. A line waits its turn, or cuts off one of lower priority.
    "speech.turns" speech_turns: bool = true, ANY, "", "ours";
    /// How long a line waits for its turn before its moment has passed.
    "speech.patience" speech_patience: Millis = Millis(4_000), 0.0..=600_000.0, "", "ours";
    /// How long a line is reckoned to take, before counting its letters.
    "speech.shortest" speech_shortest: Millis = Millis(400), BRIEF, "", "ours";
    /// What each letter adds to that.
    "speech.per_letter" speech_per_letter: Millis = Millis(55), 0.0..=10_000.0, "", "ours";
    /// A line lasts until the game says that it has ended.
    "speech.ends_on_command" speech_ends_on_command: bool = false, ANY, "", "ours";
    /// How long such a line lasts if the game never says so.
    "speech.longest" speech_longest: Millis = Millis(30_000), BRIEF, "", "ours";

    /// How much higher an action must score to displace the one that she has started.
    "rules.commitment" rules_commitment: f64 = 0.25, FACTOR, "share", "ours";
    /// The least time between two actions with no wind-up that rules choose for one character.
    "rules.gap" rules_gap: Millis = Millis(100), BRIEF, "", "ours";
    /// How long the game has to answer a request.
    "limits.request" request_deadline: Millis = Millis(1_000), BRIEF, "", "ours";
    /// The largest group whose members each keep a view. In a larger one, all see the bonds as they are.
    "limits.views" most_views: u32 = 12, 0.0..=40.0, "members", "ours";
    /// The most memories that a character keeps, beside those that the game has pinned.
    "limits.memories" most_memories: u32 = 12, 0.0..=1_000.0, "memories", "ours";
    /// The most stories that a character has to tell. The dullest is dropped.
    "limits.tales" most_tales: u32 = 6, 1.0..=1_000.0, "stories", "ours";
    /// The most groups about which a character thinks anything. The faintest is forgotten.
    "limits.attitudes" most_attitudes: u32 = 16, 1.0..=1_000.0, "groups", "ours";
    /// The most bonds that a character keeps outside her groups. The weakest is forgotten.
    "limits.acquaintances" most_acquaintances: u32 = 64, 1.0..=100_000.0, "bonds", "ours";
}

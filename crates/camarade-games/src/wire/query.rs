//! Every read on a playthrough that a world lacks. To add one, add its row, and bless the schema.

use camarade::{ActionId, CharacterId, GroupId, Ref};
use camarade_yarn::{Line, Value};

use super::conversation::ConversationsView;
use super::views::{BoardView, GemView, StepOnOffer, StepView};
use crate::Playthrough;
use crate::adfectus::Arena;
use crate::coach::CoachView;
use crate::perfect_circle::{Ability, Gem, Step};
use crate::smile_game::{self, Learned, SmileView};

type Who = Ref<CharacterId>;
type Group = Ref<GroupId>;
type Action = Ref<ActionId>;

camarade_wire::queries! {
    /// A question about the game around a world, which changes nothing.
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    pub enum GameQuery for |play: Playthrough| {
        /// Whether the game has ended.
        IsOver {} -> bool = play.is_over();
        /// How much simulated time to wait for that end, in milliseconds.
        TimeLimitMs {} -> u64 = camarade::Millis::from(play.time_limit()).0;
        /// The portals that a group has opened or, with no game, the tasks that it has finished.
        Games { group: Group } -> u32 = play.games(group);
        /// A group's points, in a game that keeps score.
        Score { group: Group } -> Option<i64> = play.score(group);
        /// A step in words that follow "Let me", such as "split the large round ruby".
        StepText { action: Action, subject: u32 } -> String = play.step_text(action, subject);

        /// What to show of conversations just now.
        Conversations {} -> ConversationsView = ConversationsView::of(play);
        /// Every line and option in the scenario's Yarn, for translation and voice.
        YarnLines {} -> Vec<Line> = play.conversations().script().lines().into_iter().cloned().collect();
        /// One of the Yarn's variables, such as `$name`.
        Variable { name: String } -> Option<Value> = play.conversations().variable(&name).cloned();

        /// In Adfectus, where the duelists stand and how the match does.
        Arena {} -> Option<Arena> = play.arena();
        /// In the Virtual Coach, what to show.
        Coach {} -> Option<CoachView> = play.coach();
        /// In the Smile Game, what to show.
        SmileGame {} -> Option<SmileView> = play.smile_game();
        /// The rules that a log of the Smile Game's attacks teaches, as the text of a layer.
        LearnedRules { log: String } -> Learned = smile_game::learn(play.world().scenario(), &log)?;

        /// In Perfect Circle, a group's latest puzzle.
        Board { group: Group } -> Option<BoardView> = play.board(group).map(BoardView::of);
        /// In Perfect Circle, every step that a group's gems allow, the helpful ones first.
        Steps { group: Group } -> Vec<StepOnOffer> =
            play.board(group).map(StepOnOffer::all).unwrap_or_default();
        /// In Perfect Circle, the step that an action and its subject stand for.
        Step { action: Action, subject: u32 } -> Option<StepView> =
            Ability::from_name(play.world().action_key(action))
                .and_then(|ability| Step::from_subject(ability, subject))
                .map(StepView::of);
        /// In Perfect Circle, the gem that an event names, such as "small round ruby".
        Gem { gem: String } -> Option<GemView> = Gem::try_from(gem).ok().map(GemView::of);
        /// In Perfect Circle, the coins that she has made by selling the group's gems.
        Earnings { who: Who, group: Group } -> Option<u32> = play.earnings(who, group);
    }
}

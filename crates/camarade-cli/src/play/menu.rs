//! The lists that the user picks from.

use camarade::{ActionId, CharacterId};
use camarade_games::perfect_circle::{Board, Gem, Step};

use super::part::{Idea, Move, Part};
use super::session::Session;
use crate::terminal::clean;
use crate::words::{name, signed};

/// A menu, or why there is nothing to put in it.
type Offer = Result<Menu, &'static str>;

/// It has at least one item.
pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
    pub at: usize,
}

pub struct Item {
    pub text: String,
    pub is_helpful: bool,
    pub pick: Pick,
}

#[derive(Clone, Copy)]
pub enum Pick {
    Move(Move),
    /// Leads to a second menu.
    TargetFor(ActionId),
}

impl Item {
    fn new(text: String, chosen: Move) -> Self {
        Self { text, is_helpful: false, pick: Pick::Move(chosen) }
    }
}

/// The kinds of loose gem, each once.
fn kinds(board: &Board) -> impl Iterator<Item = Gem> + '_ {
    board.gems().chunk_by(PartialEq::eq).map(|twins| twins[0])
}

impl Menu {
    fn new(title: impl Into<String>, items: Vec<Item>, if_empty: &'static str) -> Offer {
        if items.is_empty() {
            Err(if_empty)
        } else {
            Ok(Self { title: title.into(), items, at: 0 })
        }
    }

    /// The steps that she has the skill for, the helpful ones first.
    pub fn of_steps(session: &Session, part: Part) -> Offer {
        let (play, world) = (&session.play, session.play.world());
        let idea = |key: &str, subject, helps| {
            let action = world.action(key).ok().filter(|action| part.is_able(world, *action))?;
            let text = clean(&play.step_text(action, subject));
            let item = Item::new(text, Move::Propose(Idea { action, subject, helps }));
            Some(Item { is_helpful: helps, ..item })
        };
        let Some(board) = part.board(play) else {
            let scenario = world.scenario();
            let hers = scenario.groups.iter().find(|(key, _)| world.group(key).ok() == part.group);
            let task = hers.and_then(|(_, group)| scenario.tasks.get(group.task.as_ref()?));
            let steps = task.into_iter().flat_map(|task| &task.steps);
            let items = steps.filter_map(|key| idea(key, 0, false)).collect();
            return Self::new("Propose to…", items, "There is no step for you to propose.");
        };
        let fits = |step: &Step| board.needs().contains(&step.result());
        let item = |step: Step| {
            let mut item = idea(step.ability().name(), step.subject(), board.helps(step))?;
            item.text += if fits(&step) { ", which fits the portal" } else { "" };
            Some(item)
        };
        let items: Vec<_> = board.steps().into_iter().filter_map(item).collect();
        let title = match items.first().is_some_and(|item| item.is_helpful) {
            true => "Propose to… (★ brings the portal closer)",
            false => "Propose to… (none of your steps helps just now)",
        };
        Self::new(title, items, "Your skills fit none of the gems just now.")
    }

    pub fn of_gems(session: &Session, part: Part) -> Offer {
        let is_at_work = part.group.is_some_and(|g| session.play.world().is_at_work(g) == Ok(true));
        let gems = part.board(&session.play).filter(|_| is_at_work).into_iter().flat_map(kinds);
        let item =
            |gem: Gem| Item::new(format!("{gem}, for {} coins", gem.price()), Move::Sell(gem));
        Self::new("Sell, and keep the coins", gems.map(item).collect(), "No gem is at hand.")
    }

    /// `remark` is the key of one of the remarks that every world has.
    pub fn of_remarks(session: &Session, part: Part, remark: &str) -> Offer {
        let action = session.play.world().action(remark).map_err(|_| "You find no words.")?;
        let items = people(session, part, |to| Move::Remark(action, to));
        Self::new(format!("Whom do you {remark}?"), items, "Nobody else is here.")
    }

    pub fn of_actions(session: &Session) -> Offer {
        let world = session.play.world();
        let actions = world.scenario().actions.keys().filter_map(|key| world.action(key).ok());
        let item = |action| Item {
            text: clean(world.action_label(action)),
            is_helpful: false,
            pick: Pick::TargetFor(action),
        };
        Self::new("What do you do?", actions.map(item).collect(), "This scenario has no actions.")
    }

    pub fn of_targets(session: &Session, part: Part, action: ActionId) -> Offer {
        let mut items = people(session, part, |to| Move::Do(action, Some(to)));
        items.push(Item::new("nobody in particular".into(), Move::Do(action, None)));
        let label = clean(session.play.world().action_label(action));
        Self::new(format!("You {label}: for whom?"), items, "Nobody else is here.")
    }
}

fn people(session: &Session, part: Part, chosen: impl Fn(CharacterId) -> Move) -> Vec<Item> {
    let world = session.play.world();
    let item = |who| {
        let attraction = world.bond(who, part.you).unwrap_or_default().attraction;
        let text = format!("{}, {} ({})", name(world, who), regard(attraction), signed(attraction));
        Item::new(text, chosen(who))
    };
    session.cast().into_iter().filter(|who| *who != part.you).map(item).collect()
}

/// What someone with this attraction makes of the user.
pub fn regard(attraction: f64) -> &'static str {
    let words = ["hostile to you", "cold to you", "neutral to you", "warm to you", "fond of you"];
    words[[-39.5, -9.5, 9.5, 39.5].iter().filter(|edge| attraction >= **edge).count()]
}

//! Rows 7 to 9: what free movement and the rule of balance do to the village, and how its people's
//! likes compare with those of real groups.

use std::time::Duration;

use camarade::{CharacterId, EventKind, Move, Stage, Verdict, World};
use camarade_games::{Playthrough, Setup, Told};

use crate::figure::Figure;
use crate::figure::Target::{AtLeast, AtMost, Reported, Within};
use crate::network::Network;
use crate::stats::{mean, percent};

const DAY: Duration = Duration::from_secs(86_400);
const DAYS: usize = 30;
/// Churn is compared between the first and the last this many days.
const SPELL: usize = 10;
/// As many people, for as many weeks, as Newcomb had.
const HOUSE: usize = 17;
const WEEKS: usize = 15;

/// What a month came to.
#[derive(Default)]
struct Month {
    acts: u32,
    moves_by_day: Vec<f64>,
    /// The outcome of each step of work, and whether each proposal passed.
    steps: Vec<bool>,
    proposals: Vec<bool>,
}

impl Month {
    fn live(setup: &Setup, seed: u64, switched_off: Option<&str>) -> (Self, Playthrough) {
        let (mut setup, mut month) = (setup.clone().endless(true), Self::default());
        if let Some(switch) = switched_off {
            setup.scenario_mut().set(switch, false).expect("it is a setting");
        }
        let mut play = setup.start(seed).expect("the village starts");
        for _ in 0..DAYS {
            play.advance(DAY);
            month.moves_by_day.push(0.0);
            for told in play.events() {
                if let Told::World(event) = told {
                    month.count(play.world(), event.kind);
                }
            }
        }
        (month, play)
    }

    fn count(&mut self, world: &World, event: EventKind) {
        self.acts += u32::from(camarade_games::is_act(world, &event));
        match event {
            EventKind::Stage { stage: Stage::Outcome, led_by: None, action, success, .. } => {
                let def = &world.scenario().actions[world.action_key(action)];
                self.steps.extend(def.odds.and(success));
            }
            EventKind::Decided { verdict, .. } if verdict != Verdict::Withdrawn => {
                self.proposals.push(verdict == Verdict::Passed);
            }
            // A change of crew is a `leave` and a `join`, and counts once.
            EventKind::Regrouped { change: Move::Leave, other_group: Some(_), .. } => {}
            EventKind::Regrouped { .. } => *self.moves_by_day.last_mut().expect("it is day") += 1.0,
            _ => {}
        }
    }

    fn steps_done(&self) -> f64 {
        self.steps.iter().filter(|success| **success).count() as f64
    }
}

/// Each member's mean attraction for her crew-mates, so that a large crew does not count for more.
fn attraction_in_crews(world: &World) -> f64 {
    mean(world.groups().flat_map(|crew| {
        let size = world.members(crew).expect("it is listed").count();
        vec![world.cohesion(crew).expect("it is listed"); size]
    }))
}

fn balance_in_wards(play: &Playthrough) -> f64 {
    let networks = play.wards().into_iter().map(|ward| Network::of(play.world(), &ward));
    percent(networks.flat_map(|network| network.triangles_by_sign()))
}

fn is_crewless(world: &World, who: CharacterId) -> bool {
    world.groups_of(who).expect("she is listed").len() == 0
}

pub fn movement_and_balance(setup: &Setup, seed: u64) -> Vec<Figure> {
    let (free, play) = Month::live(setup, seed, None);
    let (fixed, fixed_play) = Month::live(setup, seed, Some("model.movement"));
    let (_, unbalanced_play) = Month::live(setup, seed, Some("model.balance"));
    let world = play.world();
    let person_days = (world.characters().len() * DAYS) as f64;
    let [inside, fixed_inside] = [world, fixed_play.world()].map(attraction_in_crews);
    let [early, late] =
        [0, DAYS - SPELL].map(|first| free.moves_by_day[first..][..SPELL].iter().sum::<f64>());
    let crewless = percent(world.characters().map(|who| is_crewless(world, who)));
    let [balanced, unbalanced] = [&play, &unbalanced_play].map(balance_in_wards);
    let note = Reported("reported");
    let mut figures = vec![
        Figure::new(7, "acts, each a day", Within(16.0, 24.0), f64::from(free.acts) / person_days),
        Figure::new(7, "attraction inside crews, free", note, inside),
        Figure::new(7, "attraction inside crews, fixed", note, fixed_inside),
        Figure::new(7, "free less fixed, points", AtLeast(10.0), inside - fixed_inside),
        Figure::new(7, "people in no crew at the end, %", AtMost(10.0), crewless),
        Figure::new(7, "moves in the first ten days", AtLeast(10.0), early),
        Figure::new(7, "moves in the last ten days, over the first", AtMost(0.5), late / early),
        Figure::new(8, "balanced triangles, rule on, %", note, balanced),
        Figure::new(8, "balanced triangles, rule off, %", note, unbalanced),
        Figure::new(8, "on less off, points", AtLeast(5.0), balanced - unbalanced),
    ];
    for (name, month) in [("free", &free), ("fixed", &fixed)] {
        let measures = [
            ("steps done, each a day", month.steps_done() / person_days),
            ("steps that succeed, %", percent(month.steps.iter().copied())),
            ("proposals that pass, %", percent(month.proposals.iter().copied())),
        ];
        figures.extend(
            measures.map(|(what, value)| Figure::new(7, format!("{what}, {name}"), note, value)),
        );
    }
    figures
}

/// A village of one ward, of which the first seventeen people are asked each week whom they like.
pub fn beside_real_groups(setup: &Setup, seed: u64) -> Vec<Figure> {
    let mut setup = setup.clone().endless(true);
    let size = setup.scenario().facts["ward_size"] as u32;
    setup.scenario_mut().crowds.values_mut().for_each(|crowd| crowd.count = size);
    let mut play = setup.start(seed).expect("the village starts");
    let house = play.wards()[0][..HOUSE].to_vec();
    let ask = |_| {
        play.advance(7 * DAY);
        play.events();
        Network::of(play.world(), &house)
    };
    let weeks = Vec::from_iter((0..WEEKS).map(ask));
    type Measure = fn(&Network) -> f64;
    let measures: [(&str, &str, Measure); 6] = [
        ("top 4 returned", ".44 to .53", |week| week.choices_returned(4)),
        ("top 3 returned", ".51 to .54", |week| week.choices_returned(3)),
        ("balanced, by rank", ".50 to .71", |week| share(week.triangles_by_rank())),
        ("balanced, by sign", ".64 to .78", |week| share(week.triangles_by_sign())),
        ("Gini of being liked", ".33 to .44", |week| week.gini_of_choices(0..4)),
        ("Gini of being disliked", ".33 to .64", |week| week.gini_of_choices(HOUSE - 5..HOUSE - 1)),
    ];
    let mut figures = Vec::new();
    for (what, real, measure) in measures {
        for week in [1, 5, WEEKS] {
            let value = measure(&weeks[week - 1]);
            figures.push(Figure::new(9, format!("{what}, week {week}"), Reported(real), value));
        }
    }
    for (week, real) in [(2, ".65"), (5, ".9"), (WEEKS, ".9")] {
        let (what, value) = (
            format!("rankings with the week before, week {week}"),
            weeks[week - 1].agreement_with(&weeks[week - 2]),
        );
        figures.push(Figure::new(9, what, Reported(real), value));
    }
    figures
}

fn share(tests: Vec<bool>) -> f64 {
    percent(tests) / 100.0
}

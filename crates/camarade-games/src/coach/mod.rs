//! The Virtual Coach (the 3motion thesis, chapter 3): two tutors who notice how a student is doing.
//!
//! A [`Reader`] does the first two steps, appraisal and strategy, and needs no playthrough:
//!
//! ```
//! use camarade::expectation::Sensation;
//! use camarade_author::history::{Metric, Metrics};
//! use camarade_games::Setup;
//! use camarade_games::coach::{Playbook, Tutors};
//!
//! let world = camarade::World::new(Setup::bundled("coach").unwrap().scenario(), 1)?;
//! let tutors = Tutors::new(&world, Playbook::bundled())?;
//! let mut reader = tutors.reader();
//! let mark = |share| Metrics::default().with(Metric::Performance, share);
//! reader.read("2024-05-01".parse()?, mark(0.6), None);
//! let second = reader.read("2024-05-02".parse()?, mark(0.8), None);
//! assert_eq!(second.sensation, Some(Sensation::RewardBetter));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The bundled scenario `coach` does the other two, dialogue selection and management, on a
//! student's diary: see [`CoachInput`] and [`CoachView`].

mod appraisal;
mod diary;
mod game;
mod input;
mod playbook;
mod selection;
mod sign;
mod simulated;
mod strategy;
mod trend;
mod view;
mod wording;

use camarade::Scenario;
use camarade_author::history::Metric;

pub use appraisal::{Appraisal, Reader, Tutors};
pub use diary::{Answers, Exam, Spoken, Tally, Task};
pub(crate) use game::Coach;
pub use input::{CoachEvent, CoachInput};
pub use playbook::{Class, Playbook, Strategy};
pub use trend::Concern;
pub use view::{CheckInView, CoachView};

/// The keys that the scenario must have.
const MARIA: &str = "maria";
const JOHN: &str = "john";
const STUDENT: &str = "you";
const CONVERSATION: &str = "check_in";

pub(crate) fn is_played_in(scenario: &Scenario) -> bool {
    scenario.conversations.contains_key(CONVERSATION)
        && [MARIA, JOHN, STUDENT].iter().all(|key| scenario.characters.contains_key(*key))
        && Metric::ALL.iter().all(|metric| scenario.signals.contains_key(metric.name()))
}

pub(crate) fn bundled_text(name: &str) -> Option<&'static str> {
    let files = [
        ("coach", include_str!("../../scenarios/coach.toml")),
        ("coach/frame.yarn", include_str!("../../scenarios/coach/frame.yarn")),
        ("coach/news.yarn", include_str!("../../scenarios/coach/news.yarn")),
        ("coach/good-days.yarn", include_str!("../../scenarios/coach/good-days.yarn")),
        ("coach/hard-days.yarn", include_str!("../../scenarios/coach/hard-days.yarn")),
        ("coach/exams.yarn", include_str!("../../scenarios/coach/exams.yarn")),
    ];
    let found = files.into_iter().find(|(file, _)| cfg!(feature = "yarn") && *file == name);
    found.map(|(_, text)| text)
}

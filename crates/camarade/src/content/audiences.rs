//! Audiences, checked.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::feelings::Catalogue;
use super::gauges::AxisKind;
use super::words::Words;
use super::{Content, Problems, check_name};
use crate::error::{Error, within};
use crate::ids::{ActionId, NameId};
use crate::limits;
use crate::random::Random;
use crate::scenario::AudienceDef;

const USUAL_SIZE: u32 = 100;
const USUAL_SPREAD: f64 = 0.4;

#[derive(Debug)]
pub(crate) struct Audience {
    pub size: u32,
    pub favours: Vec<String>,
    pub against: Vec<String>,
    pub spread: f64,
    pub satisfaction: f64,
    pub likings: Vec<Liking>,
}

/// An action or a value for which they have a taste, or may call.
#[derive(Debug)]
pub(crate) struct Liking {
    pub name: NameId,
    /// Stands for its name in the draw of each spectator's own taste.
    pub salt: u64,
    pub shared: f64,
    pub can_be_wished: bool,
    /// The actions that answer to it.
    pub actions: Vec<ActionId>,
}

pub(super) fn compile(
    content: &Content,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<Audience> {
    let defs = &content.scenario.audiences;
    if defs.len() > limits::AUDIENCES {
        problems
            .add(&["audiences"], format!("a world has at most {} audiences", limits::AUDIENCES));
    }
    Catalogue::compile("audience", defs, words, |key, def, words| {
        let mut note = |field: &[&str], result: Result<f64, Error>| {
            problems.note(&[&["audiences", key], field].concat(), result);
        };
        let (size, spread) = (def.size.unwrap_or(USUAL_SIZE), def.spread.unwrap_or(USUAL_SPREAD));
        note(&[], check_name(key).map(|()| 0.0));
        note(&["size"], within("size", size.into(), 1.0..=limits::SPECTATORS as f64));
        note(&["spread"], within("spread", spread, 0.0..=1.0));
        note(&["satisfaction"], within("satisfaction", def.satisfaction, 0.0..=1.0));
        for (name, taste) in &def.tastes {
            note(&["tastes", name], within("a taste", *taste, -1.0..=1.0));
        }
        check_sides(content, key, def, problems);
        Audience {
            size,
            favours: def.favours.clone(),
            against: def.against.clone(),
            spread,
            satisfaction: def.satisfaction,
            likings: likings(content, key, def, words, problems),
        }
    })
}

fn check_sides(content: &Content, key: &str, def: &AudienceDef, problems: &mut Problems) {
    if def.favours.is_empty() {
        problems.add(&["audiences", key], "an audience needs someone whom it `favours`");
    }
    if def.favours.len() + def.against.len() > limits::PERFORMERS {
        problems.add(
            &["audiences", key],
            format!("an audience watches at most {} performers", limits::PERFORMERS),
        );
        return;
    }
    for (field, side) in [("favours", &def.favours), ("against", &def.against)] {
        for (i, performer) in side.iter().enumerate() {
            let path = ["audiences", key, field, &i.to_string()];
            problems.note(&path, content.find_in_cast(performer));
            if field == "against" && def.favours.contains(performer) {
                problems.add(&path, format!("they cannot be both for and against {performer:?}"));
            }
        }
    }
}

fn likings(
    content: &Content,
    key: &str,
    def: &AudienceDef,
    words: &mut Words,
    problems: &mut Problems,
) -> Vec<Liking> {
    let mut all = def.tastes.clone();
    for wish in &def.wishes {
        all.entry(wish.clone()).or_insert(0.0);
    }
    let compile = |(name, shared): (String, f64)| {
        let value = content.find_axis(AxisKind::Value, None, &name).ok();
        if value.is_none() && !content.action_ids.contains_key(&name) {
            let known =
                content.action_ids.keys().chain(&content.scenario.values).map(String::as_str);
            let unknown = Error::unknown("action or value", &name, known);
            match def.wishes.iter().position(|wish| *wish == name) {
                Some(i) => problems.add(&["audiences", key, "wishes", &i.to_string()], unknown),
                None => problems.add(&["audiences", key, "tastes", &name], unknown),
            }
        }
        let answers = content.actions.iter().enumerate().filter(|(_, action)| {
            action.key == name
                || action
                    .values
                    .iter()
                    .any(|(shown, amount)| Some(*shown) == value && *amount > 0.0)
        });
        Liking {
            name: words.intern(&name),
            salt: Random::new(0).derive(&name).bits(),
            shared,
            can_be_wished: def.wishes.contains(&name),
            actions: answers.map(|(index, _)| ActionId::at(index)).collect(),
        }
    };
    all.into_iter().map(compile).collect()
}

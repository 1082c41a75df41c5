//! What a sound scenario says that its author cannot have meant.
//!
//! Only what holds whatever the game does: it can give any tag, feed any signal and force any outcome.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::condition::{Condition, Role};
use super::cue::{Cue, Moment};
use super::rules::Clause;
use super::{Content, Problems, satisfiable};
use crate::error::{Problem, edit_distance};
use crate::event::Stage;
use crate::scenario::{LineDef, Scenario};

const SLOTS: [&str; 8] = ["who", "other", "target", "group", "action", "deed", "by", "to"];

pub(crate) fn find(content: &Content, authored: &Scenario) -> Vec<Problem> {
    let mut problems = Problems::default();
    let (book, scenario) = (&content.rulebook, &content.scenario);
    for ((key, def), rule) in scenario.rules.iter().zip(&book.rules) {
        let Ok(cue) = Cue::find(content, &def.on) else { continue };
        let (problems, on) = (&mut problems, &def.on);
        let mut judge = Judge { content, problems, table: "rules", key, cue, on };
        judge.clause(&rule.clause, def.about.as_deref());
        rule.to.iter().for_each(|role| judge.role(&["to"], role));
        rule.times.iter().for_each(|times| judge.role(&["times"], &times.of));
    }
    for ((key, def), wordings) in scenario.lines.iter().zip(&book.wordings) {
        let Ok(cue) = Cue::find(content, &def.on) else { continue };
        let (problems, on) = (&mut problems, &def.on);
        let mut judge = Judge { content, problems, table: "lines", key, cue, on };
        judge.clause(&wordings.clause, def.about.as_deref());
        judge.line(def);
    }
    stray_members(authored, &mut problems);
    problems.0
}

fn stray_members(authored: &Scenario, problems: &mut Problems) {
    for key in authored.characters.keys() {
        if let Some((crowd, number)) = key.rsplit_once('_')
            && let (Some(def), Ok(number)) = (authored.crowds.get(crowd), number.parse::<u32>())
            && !(1..=def.count).contains(&number)
        {
            let message = format!(
                "{key:?} is a character of her own, not one of the crowd; its members are numbered \
                 from 1 to {}",
                def.count
            );
            problems.add(&["characters", key], message);
        }
    }
}

/// Looks at one rule or line.
struct Judge<'a> {
    content: &'a Content,
    problems: &'a mut Problems,
    table: &'a str,
    key: &'a str,
    cue: Cue,
    on: &'a str,
}

impl Judge<'_> {
    fn warn(&mut self, field: &[&str], message: String) {
        self.problems.add(&[&[self.table, self.key], field].concat(), message);
    }

    fn is_rule(&self) -> bool {
        self.table == "rules"
    }

    fn never(&mut self, field: &[&str], why: impl core::fmt::Display) {
        let what = if self.is_rule() { "this rule never fires" } else { "this line is never said" };
        self.warn(field, format!("{what}: {why}"));
    }

    fn clause(&mut self, clause: &Clause, about: Option<&str>) {
        for (field, value) in [("chance", clause.chance), ("weight", clause.weight)] {
            if value == 0.0 {
                self.never(&[field], format!("its {field} is 0"));
            }
        }
        let cast = &self.content.scenario.characters;
        let is_player = |key| cast.get::<String>(key).is_some_and(|def| def.is_player());
        if !clause.who.is_empty() && clause.who.iter().all(is_player) {
            if self.is_rule() {
                self.never(&["who"], "only players have it; a player follows no rule");
            } else if !self.cue.is_her_own_doing() {
                let why = "only players have it; a player speaks only on her own actions, votes \
                           and remarks, and on the game's cues";
                self.never(&["who"], why);
            }
        }
        about.inspect(|about| self.topic(about));
        for (i, condition) in clause.conditions.iter().enumerate() {
            let field = &["when", &i.to_string()];
            match condition {
                Condition::Compare(quantity, ..) => self.role(field, &quantity.of),
                Condition::Same(left, right, true) => {
                    let empty = [left, right].into_iter().find(|role| !self.is_filled(role));
                    empty.into_iter().for_each(|role| self.role(field, role));
                }
                _ => {}
            }
        }
        for (i, flaw) in satisfiable::flaws(self.content, &clause.conditions) {
            let field = &["when", &i.to_string()];
            match flaw {
                satisfiable::Flaw::Never(why) => self.never(field, why),
                satisfiable::Flaw::Always(why) => {
                    self.warn(field, format!("this comparison always holds; {why}"));
                }
            }
        }
    }

    fn is_filled(&self, role: &Role) -> bool {
        use Cue::{Band, BandEased, Feels, Game, SeesFeeling};
        let is_alone = matches!(
            self.cue,
            Cue::Start
                | Cue::Free
                | Cue::Whim
                | Cue::Senses
                | Cue::Fact
                | Cue::Unhappy
                | Cue::AsksIn
                | Cue::Admitted
                | Cue::Quits
                | Cue::Expelled
                | Cue::Secedes
                | Cue::GainsRole
                | Cue::LosesRole
        );
        match role {
            Role::Other => !is_alone,
            Role::Target => {
                !is_alone
                    && !matches!(
                        self.cue,
                        Feels
                            | SeesFeeling
                            | Band
                            | BandEased
                            | Game(_)
                            | Cue::TurnedAway
                            | Cue::Denounces
                            | Cue::Founds
                    )
            }
            _ => true,
        }
    }

    fn role(&mut self, field: &[&str], role: &Role) {
        if !self.is_filled(role) {
            let name = if *role == Role::Other { "other" } else { "target" };
            let instead = if self.is_filled(&Role::Other) { "other" } else { "someone" };
            let why = format!("nobody is {name:?} on the cue `{}`; try `{instead}`", self.on);
            self.never(field, why);
        }
    }

    fn topic(&mut self, about: &str) {
        let stage = match self.cue {
            Cue::Own(Moment::Intend) | Cue::Sees(Moment::Intend) => Stage::Intend,
            Cue::Own(Moment::Commit) | Cue::Sees(Moment::Commit) => Stage::Commit,
            Cue::Own(Moment::Settle) | Cue::Sees(Moment::Settle) => Stage::Settle,
            Cue::Band | Cue::BandEased => {
                let band = self.content.words.id(about);
                let mut all = self.content.all_bands();
                if !all.any(|bands| bands.outer_names().any(|name| Some(name) == band)) {
                    let why = format!(
                        "{about:?} is the band around 0, which gives no cue; wait for \
                         `band_eased` about the band next to it"
                    );
                    self.never(&["about"], why);
                }
                return;
            }
            _ => return,
        };
        let action = self.content.find_action(about).map(|id| self.content.action(id));
        if action.is_ok_and(|action| action.def.stages.length(stage) == 0) {
            let why = format!(
                "{about:?} spends no time in `{}`; give that stage a length, or wait for success",
                stage.name()
            );
            self.never(&["on"], why);
        }
    }

    fn line(&mut self, def: &LineDef) {
        if self.cue == Cue::Anything {
            self.never(&["on"], "`anything` is for rules; choose one cue");
        }
        let own = def.text.iter().map(|text| (None, text));
        for (name, text) in own.chain(def.texts.iter().map(|(name, text)| (Some(name), text))) {
            for (slot, _) in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
                let Some(meant) = slot_meant(slot) else { continue };
                let message = format!(
                    "nothing fills the slot {slot:?}, unless the game does; did you mean {meant:?}?"
                );
                match name {
                    Some(name) => self.warn(&["texts", name], message),
                    None => self.warn(&["text"], message),
                }
            }
        }
    }
}

/// Stricter than other suggestions, since a game has slots of its own.
fn slot_meant(slot: &str) -> Option<&'static str> {
    if SLOTS.contains(&slot) || slot.len() > 12 {
        return None;
    }
    let typed: Vec<char> = slot.trim().to_lowercase().chars().collect();
    let sorted = |mut letters: Vec<char>| {
        letters.sort_unstable();
        letters
    };
    let is_slip = |known: &&str| {
        let is_jumbled = sorted(known.chars().collect()) == sorted(typed.clone());
        let opens_alike = known.chars().next() == typed.first().copied();
        is_jumbled || opens_alike && known.len() > 4 && edit_distance(&typed, known) == 1
    };
    match slot {
        "self" => Some("who"),
        "someone" => Some("other"),
        _ => SLOTS.into_iter().find(is_slip),
    }
}

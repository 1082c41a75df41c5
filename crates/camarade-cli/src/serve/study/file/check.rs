//! What can be wrong with a study that TOML reads.

use std::collections::BTreeSet;

use toml::Spanned;

use super::item::Item;
use super::{Mistake, Name, Score, Study};

/// The first columns of the export, whose names no item may take.
pub const LEADING_COLUMNS: [&str; 8] =
    ["participant", "status", "visit", "round", "condition", "order", "failed_checks", "seconds"];
const MOST_CONDITIONS: usize = 24;
const MOST_VISITS: usize = 60;
const MOST_PAGES: usize = 200;
const MOST_ITEMS: usize = 2000;

struct Checker<'a> {
    study: &'a Study,
    mistakes: Vec<Mistake>,
}

pub fn mistakes(study: &Study) -> Vec<Mistake> {
    let items = study.pages.values().map(|page| page.items.len()).sum();
    let sizes = [
        ("conditions", study.conditions.len(), 1, MOST_CONDITIONS),
        ("visits", study.visits.len(), 1, MOST_VISITS),
        ("pages", study.pages.len(), 1, MOST_PAGES),
        ("items", items, 0, MOST_ITEMS),
    ];
    for (what, count, least, most) in sizes {
        if !(least..=most).contains(&count) {
            return vec![(None, format!("a study has {least} to {most} {what}, not {count}"))];
        }
    }
    let mut checker = Checker { study, mistakes: Vec::new() };
    checker.recruiting();
    checker.conditions();
    checker.visits();
    checker.pages();
    checker.scales();
    checker.mistakes.sort_by_key(|(span, _)| span.as_ref().map(|span| span.start));
    checker.mistakes
}

impl Checker<'_> {
    fn blame<T>(&mut self, part: &Spanned<T>, message: String) {
        self.mistakes.push((Some(part.span()), message));
    }

    /// Names become columns and file names.
    fn name<T>(&mut self, part: &Spanned<T>, name: &str) {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_plain || name.len() > 60 || !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let rule = "Use up to 60 of a to z, digits and _, with a letter first";
            self.blame(part, format!("{name:?} cannot be a name. {rule}"));
        }
    }

    fn unknown<'a>(&mut self, what: &str, name: &Name, known: impl Iterator<Item = &'a Name>) {
        let known = Vec::from_iter(known.map(|name| name.get_ref().as_str())).join(", ");
        self.blame(name, format!("there is no {what} {:?}. There are: {known}", name.get_ref()));
    }

    fn link(&mut self, link: &Name, blanks: &[&str]) {
        let text = link.get_ref();
        let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
        let filled = blanks.iter().fold(text.clone(), |text, blank| text.replace(blank, ""));
        if rest.is_none_or(|rest| rest.is_empty() || rest.contains(char::is_whitespace)) {
            self.blame(link, "this is not a link. Begin with https://, and use no spaces".into());
        } else if filled.contains(['{', '}']) {
            self.blame(link, format!("only {} can be filled in here", blanks.join(" and ")));
        }
    }

    fn recruiting(&mut self) {
        let Study { recruiting, places, visits, consent, .. } = self.study;
        let visits = || visits.iter().map(Spanned::get_ref);
        for link in visits().flat_map(|visit| &visit.finished).chain(&recruiting.finished) {
            self.link(link, &["{code}", "{id}"]);
        }
        let others = [&recruiting.declined, &recruiting.screened_out, &recruiting.turned_away];
        others.into_iter().flatten().for_each(|link| self.link(link, &["{id}"]));
        for code in visits().flat_map(|visit| &visit.code).chain(&recruiting.code) {
            if code.get_ref().trim().is_empty() {
                self.blame(code, "the code is empty. Leave it out to give each her own".into());
            }
        }
        if let Some(name) = &recruiting.id_parameter {
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
            if name.get_ref().is_empty() || !name.get_ref().chars().all(is_plain) {
                self.blame(
                    name,
                    "give only the id's name in the link, such as PROLIFIC_PID".into(),
                );
            }
        }
        let arms = self.study.arms();
        if let Some(places) = places.as_ref().filter(|it| !it.get_ref().is_multiple_of(arms)) {
            self.blame(
                places,
                format!("the places cannot be shared evenly. Use a multiple of {arms}"),
            );
        }
        if self.study.title.trim().is_empty() {
            self.mistakes.push((None, "the study's `title` is empty".into()));
        }
        if consent.get_ref().trim().is_empty() {
            self.blame(consent, "there is nothing to consent to".into());
        }
    }

    fn conditions(&mut self) {
        let study = self.study;
        for (condition, given) in &study.conditions {
            self.name(condition, condition.get_ref());
            for (name, options) in given {
                let Some(page) = study.pages.get(name) else {
                    self.unknown("page", name, study.pages.keys());
                    continue;
                };
                let mistake = match page.activity {
                    Some(activity) if study.is_in_rounds(name.get_ref()) => {
                        activity.mistake(options)
                    }
                    _ => {
                        Some("a condition gives options only to an activity in `each_round`".into())
                    }
                };
                self.mistakes.extend(mistake.map(|message| (Some(name.span()), message)));
            }
        }
    }

    fn visits(&mut self) {
        let study = self.study;
        if study.visits.iter().all(|visit| visit.get_ref().each_round.is_empty()) {
            self.blame(&study.visits[0], "no visit has pages in `each_round`".into());
        }
        if study.visits[0].get_ref().opens_after.0 > 0 {
            self.blame(&study.visits[0], "the first visit cannot have `opens_after`".into());
        }
        for whole in &study.visits {
            let (visit, mut seen) = (whole.get_ref(), BTreeSet::new());
            for name in visit.page_names() {
                if !study.pages.contains_key(name) {
                    self.unknown("page", name, study.pages.keys());
                } else if !seen.insert(name) {
                    self.blame(name, format!("{:?} is in this visit twice", name.get_ref()));
                }
            }
            if seen.is_empty() {
                self.blame(whole, "this visit has no pages".into());
            }
            for name in visit.before.iter().chain(&visit.after) {
                if study.is_in_rounds(name.get_ref()) && !visit.each_round.contains(name) {
                    self.blame(name, format!("{:?} is also in an `each_round`", name.get_ref()));
                }
            }
            for condition in study.conditions.keys().map(Spanned::get_ref) {
                let shows = |name| study.pages.get(name).is_none_or(|page| page.is_in(condition));
                if !visit.each_round.is_empty() && !visit.each_round.iter().any(shows) {
                    self.blame(whole, format!("this visit's round has no page for {condition:?}"));
                }
            }
        }
    }

    fn pages(&mut self) {
        let study = self.study;
        let mut columns = BTreeSet::from(LEADING_COLUMNS.map(String::from));
        columns.extend(study.scale_items().into_keys().map(String::from));
        for (name, page) in &study.pages {
            self.name(name, name.get_ref());
            let is_used =
                study.visits.iter().any(|it| it.get_ref().page_names().any(|n| n == name));
            let has_activity = page.activity.is_some();
            let faults = [
                (!is_used, "is in no visit. Add it to `before`, `each_round` or `after`"),
                (has_activity && !page.items.is_empty(), "has both an activity and items"),
                (!has_activity && !page.options.is_empty(), "has `options`, but no `activity`"),
                (
                    page.only.is_some() && !study.is_in_rounds(name.get_ref()),
                    "has `only`, but is in no `each_round`",
                ),
            ];
            for (_, fault) in faults.iter().filter(|(is_so, _)| *is_so) {
                self.blame(name, format!("the page {:?} {fault}", name.get_ref()));
            }
            for condition in page.only.iter().flatten() {
                if !study.conditions.contains_key(condition) {
                    self.unknown("condition", condition, study.conditions.keys());
                }
            }
            if let Some(message) = page.activity.and_then(|it| it.mistake(&page.options)) {
                self.blame(name, message);
            }
            let measures = page.measures().map(|it| (name, it.column(name.get_ref())));
            let items = page.items.iter().map(|item| (&item.id, item.id.get_ref().clone()));
            for (part, column) in measures.chain(items) {
                if !columns.insert(column.clone()) {
                    self.blame(part, format!("{column:?} already names a column or a scale"));
                }
            }
            for item in &page.items {
                self.name(&item.id, item.id.get_ref());
                item.scale.iter().for_each(|scale| self.name(&item.id, scale));
                if let Some(mistake) = item.mistake() {
                    self.blame(&item.id, format!("the item {:?} {mistake}", item.id.get_ref()));
                }
            }
        }
    }

    fn scales(&mut self) {
        let (study, scales) = (self.study, self.study.scale_items());
        for (scale, items) in &scales {
            let form =
                |(page, item): &(&str, &Item)| (item.low, item.high, study.is_in_rounds(page));
            if let Some((_, odd)) = items.iter().find(|other| form(other) != form(&items[0])) {
                let rule = "They need the same `low` and `high`, and are all in rounds or none is";
                self.blame(&odd.id, format!("the items of {scale:?} do not match. {rule}"));
            }
        }
        for (name, score) in &study.scales {
            let Some(items) = scales.get(name.get_ref().as_str()) else {
                self.blame(name, format!("no item has scale = {:?}", name.get_ref()));
                continue;
            };
            let (title, count) = match score {
                Score::Sus => ("SUS", 10),
                Score::Panas => ("PANAS", 20),
                Score::Mean | Score::Sum => continue,
            };
            let is_standard = |(_, item): &(_, &Item)| (item.low, item.high) == (Some(1), Some(5));
            if items.len() != count || !items.iter().all(is_standard) {
                self.blame(name, format!("{title} has {count} items in a set order, rated 1 to 5"));
            }
            if items.iter().any(|(_, item)| item.reverse) {
                self.blame(name, format!("{title} has its own keys. Take `reverse` off its items"));
            }
        }
    }
}

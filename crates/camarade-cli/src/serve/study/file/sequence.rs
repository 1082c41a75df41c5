//! The order of conditions in each arm, and the pages that follow from it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::activity::Options;
use super::item::Item;
use super::{Design, Name, Page, Study};

/// One page of one participant's way through all her visits.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub visit: u32,
    /// With that round's condition. A page before or after the rounds has neither.
    pub round: Option<(u32, &'a str)>,
    pub name: &'a str,
    pub page: &'a Page,
}

impl Study {
    /// There are as many arms as conditions, in either design.
    pub fn arms(&self) -> u32 {
        self.conditions.len() as u32
    }

    /// The conditions that an arm meets, in order.
    pub fn order(&self, arm: u32) -> Vec<&str> {
        let names = Vec::from_iter(self.conditions.keys().map(|name| name.get_ref().as_str()));
        let rounds = if self.design == Design::LatinSquare { names.len() } else { 1 };
        williams(names.len(), arm as usize).take(rounds).map(|index| names[index]).collect()
    }

    /// Up to the first round, every arm has the same steps.
    pub fn steps(&self, arm: u32) -> Vec<Step<'_>> {
        let mut steps = Vec::new();
        for (visit, lists) in (0..).zip(&self.visits) {
            let lists = lists.get_ref();
            let rounds = (0..).zip(self.order(arm)).map(|round| (Some(round), &lists.each_round));
            let parts = [(None, &lists.before)].into_iter().chain(rounds);
            for (round, names) in parts.chain([(None, &lists.after)]) {
                let pages = names.iter().map(|name| (name.get_ref(), &self.pages[name]));
                let shown = pages.filter(|(_, page)| round.is_none_or(|it| page.is_in(it.1)));
                steps.extend(shown.map(|(name, page)| Step { visit, round, name, page }));
            }
        }
        steps
    }

    /// Each page once, in the order in which the visits first name them.
    pub fn pages_in_order(&self) -> Vec<(&str, &Page)> {
        let mut pages: Vec<(&str, &Page)> = Vec::new();
        for name in self.visits.iter().flat_map(|visit| visit.get_ref().page_names()) {
            if pages.iter().all(|(known, _)| known != name.get_ref()) {
                pages.extend(self.pages.get(name).map(|page| (name.get_ref().as_str(), page)));
            }
        }
        pages
    }

    pub fn is_in_rounds(&self, page: &str) -> bool {
        let mut names = self.visits.iter().flat_map(|visit| &visit.get_ref().each_round);
        names.any(|name| name.get_ref() == page)
    }

    /// Each scale's items, with their pages.
    pub fn scale_items(&self) -> BTreeMap<&str, Vec<(&str, &Item)>> {
        let mut scales: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, page) in self.pages_in_order() {
            for item in &page.items {
                if let Some(scale) = &item.scale {
                    scales.entry(scale.as_str()).or_default().push((name, item));
                }
            }
        }
        scales
    }

    /// The page's own options, under those of the round's condition.
    pub fn options(&self, step: Step) -> Options {
        let given = step.round.and_then(|(_, condition)| self.conditions[condition].get(step.name));
        given.map_or_else(|| step.page.options.clone(), |given| step.page.options.under(given))
    }

    /// All that stored answers depend on. Wording, links, places, times and scoring are not in it.
    pub fn outline(&self) -> String {
        let item = |item: &Item| {
            json!([
                item.id,
                item.kind(),
                item.options,
                item.low,
                item.high,
                item.expect,
                item.admit
            ])
        };
        let step = |step: &Step| {
            let items = Value::from_iter(step.page.items.iter().map(item));
            let activity = json!([step.page.activity, self.options(*step), step.page.seed]);
            json!([step.visit, step.round, step.name, items, activity])
        };
        let arms = (0..self.arms()).map(|arm| Value::from_iter(self.steps(arm).iter().map(step)));
        Value::from_iter(arms).to_string()
    }
}

impl Page {
    pub(super) fn is_in(&self, condition: &str) -> bool {
        let has = |only: &Vec<Name>| only.iter().any(|name| name.get_ref() == condition);
        self.only.as_ref().is_none_or(has)
    }
}

/// A row of Williams's Latin square, in which, if `size` is even, each also follows each other once.
fn williams(size: usize, row: usize) -> impl Iterator<Item = usize> {
    let first_row =
        (0..size).map(move |at| if at % 2 == 1 { at.div_ceil(2) } else { size - at / 2 });
    first_row.map(move |index| (index + row) % size)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::williams;

    #[test]
    fn each_condition_is_in_each_place_once_and_in_an_even_square_follows_each_other_once() {
        for size in 1..=12 {
            let rows = Vec::from_iter((0..size).map(|row| Vec::from_iter(williams(size, row))));
            let placed = BTreeSet::from_iter(rows.iter().flat_map(|row| row.iter().enumerate()));
            assert_eq!(placed.len(), size * size);
            assert!(rows.iter().all(|row| BTreeSet::from_iter(row).len() == size));
            let pairs = BTreeSet::from_iter(rows.iter().flat_map(|row| row.windows(2)));
            assert!(size % 2 == 1 || pairs.len() == size * (size - 1));
        }
    }
}

//! `codebook.json`: what each column is, and how the items make scales.

use serde_json::{Value, json};

use super::Counts;
use crate::serve::study::file::item::Item;
use crate::serve::study::file::{Score, Study};

const FORMAT: u32 = 1;
/// The places of the positive items in PANAS's published order, counted from 1.
const PANAS_POSITIVE: [usize; 10] = [1, 3, 5, 9, 10, 12, 14, 16, 17, 19];

pub fn of(study: &Study, counts: Counts) -> Value {
    let (mut items, mut measures) = (Vec::new(), Vec::new());
    for (name, page) in study.pages_in_order() {
        let per = per(study, name);
        items.extend(page.items.iter().map(|item| {
            let mut entry = json!({
                "id": item.id, "type": item.kind(), "text": item.text, "low": item.low,
                "high": item.high, "options": item.options, "per": per,
                "check": item.expect.is_some(),
            });
            entry.as_object_mut().into_iter().for_each(|it| it.retain(|_, value| !value.is_null()));
            entry
        }));
        measures.extend(
            page.measures().map(|it| json!({ "id": it.column(name), "text": it.text, "per": per })),
        );
    }
    json!({
        "format": FORMAT, "study": study.name, "design": study.design, "visits": study.visits.len(),
        "conditions": Vec::from_iter(study.conditions.keys()), "items": items, "scales": scales(study),
        "measures": measures, "counts": counts,
    })
}

fn per(study: &Study, page: &str) -> &'static str {
    if study.is_in_rounds(page) { "round" } else { "visit" }
}

fn scales(study: &Study) -> Vec<Value> {
    let mut scales = Vec::new();
    for (name, items) in study.scale_items() {
        let ids = |is_wanted: &dyn Fn(usize, &Item) -> bool| {
            let wanted = (1..).zip(&items).filter(|(place, (_, item))| is_wanted(*place, item));
            Vec::from_iter(wanted.map(|(_, (_, item))| item.id.get_ref().clone()))
        };
        let (page, first) = items[0];
        let mut add = |ending: &str, score: &str, items: Vec<String>, reverse: Vec<String>| {
            scales.push(json!({
                "id": format!("{name}{ending}"), "items": items, "reverse": reverse, "score": score,
                "low": first.low, "high": first.high, "per": per(study, page),
            }));
        };
        let (all, reversed) = (ids(&|_, _| true), ids(&|_, item| item.reverse));
        match study.scales.get(name).unwrap_or(&Score::Mean) {
            Score::Mean => add("", "mean", all, reversed),
            Score::Sum => add("", "sum", all, reversed),
            Score::Sus => add("", "sus", all, ids(&|place, _| place % 2 == 0)),
            Score::Panas => {
                add(
                    "_positive",
                    "sum",
                    ids(&|place, _| PANAS_POSITIVE.contains(&place)),
                    Vec::new(),
                );
                add(
                    "_negative",
                    "sum",
                    ids(&|place, _| !PANAS_POSITIVE.contains(&place)),
                    Vec::new(),
                );
            }
        }
    }
    scales
}

//! Traits and skills, from cells.

use std::collections::BTreeMap;

use camarade::Personality;

use super::layout::{Column, Layout};
use super::remark::{Remarks, quoted};
use super::rows::Character;
use super::scale::{Scale, tidy};
use crate::table::text::excerpt;
use crate::table::{Cell, Number, Row};

/// The scales that questionnaires use, narrowest first, to suggest the likeliest.
const SMALL_SCALES: [(f64, f64); 7] =
    [(0.0, 1.0), (-1.0, 1.0), (1.0, 5.0), (1.0, 7.0), (0.0, 5.0), (0.0, 7.0), (-3.0, 3.0)];

/// The scale to read traits on; none, with an error, if the user has to say.
pub(super) fn settle_scale(
    layout: &Layout,
    characters: &[Character],
    declared: Option<Scale>,
    remarks: &mut Remarks,
) -> Option<Scale> {
    let rows = || characters.iter().filter(|character| character.aligned).map(|c| c.row);
    let numbers = |column: &Column| -> Vec<Number> {
        rows().filter_map(|row| column.cell(row)?.number()).collect()
    };
    let (None, Some(first_row)) = (declared, rows().next()) else { return declared };
    let columns: Vec<_> =
        layout.traits.iter().map(|(_, column)| (column, numbers(column))).collect();
    let all: Vec<Number> = columns.iter().flat_map(|(_, numbers)| numbers).copied().collect();
    let leftmost = columns.iter().map(|(column, _)| column).min_by_key(|column| column.number)?;
    let Some((least, most)) = plain_range(&all) else { return Some(Scale::PERCENT) };
    let found = format!("all traits are {}", span(least, most));
    if let Some((low, high)) =
        SMALL_SCALES.iter().find(|(low, high)| *low <= least && most <= *high)
    {
        let message = format!(
            "{found}, which on 0..100 would be a cast of hermits. Say what the scale is, such as --scale {low}..{high} (or --scale 0..100 if they are meant so)"
        );
        remarks.error(leftmost.place(first_row), message);
        return None;
    }
    if most <= 20.0 {
        let message = format!("{found}. They are read on 0..100; give --scale if that is wrong");
        remarks.warn(leftmost.place(first_row), message);
        return Some(Scale::PERCENT);
    }
    for (column, numbers) in columns.iter().filter(|(_, numbers)| numbers.len() >= 3) {
        if let Some((least, most)) = plain_range(numbers).filter(|&(_, most)| most <= 7.0) {
            let message = format!(
                "this column's values are {}, and are read on 0..100 like the others. Convert them if they have a scale of their own",
                span(least, most)
            );
            remarks.warn(column.place(first_row), message);
        }
    }
    Some(Scale::PERCENT)
}

/// `between 0.27 and 0.98`, or `exactly 0`.
fn span(least: f64, most: f64) -> String {
    let short = |value: f64| (value * 100.0).round() / 100.0;
    if least == most {
        format!("exactly {least}")
    } else {
        format!("between {} and {}", short(least), short(most))
    }
}

/// The least and greatest of the plain numbers, unless most are percentages, which need no scale.
fn plain_range(numbers: &[Number]) -> Option<(f64, f64)> {
    let plain = || numbers.iter().filter(|number| !number.percent).map(|number| number.value);
    let range = plain().reduce(f64::min).zip(plain().reduce(f64::max));
    range.filter(|_| 2 * plain().count() >= numbers.len())
}

/// Without a scale, only what is wrong on any scale is reported.
pub(super) fn personality(
    layout: &Layout,
    row: &Row,
    scale: Option<Scale>,
    remarks: &mut Remarks,
) -> Personality {
    let mut personality = Personality::default();
    for (which, column) in &layout.traits {
        let Some(cell) = column.cell(row).filter(|cell| !cell.is_missing()) else {
            remarks.warn(column.place(row), "the cell is empty, so the trait is 50");
            continue;
        };
        match trait_value(cell, scale) {
            Ok(value) if column.reversed => {
                personality = personality.with(*which, tidy(100.0 - value))
            }
            Ok(value) => personality = personality.with(*which, value),
            Err(message) => remarks.error(column.place(row), message),
        }
    }
    personality
}

fn trait_value(cell: &Cell, scale: Option<Scale>) -> Result<f64, String> {
    let text = cell.text();
    let number = cell.number().ok_or_else(|| {
        format!("{} is not a number. Write one, or leave the cell empty for 50", quoted(text))
    })?;
    let shown = || excerpt(text);
    if number.percent {
        let outside = || format!("{} is outside 0% to 100%. Correct it", shown());
        return Scale::PERCENT.to_percent(number.value).ok_or_else(outside);
    }
    let Some(scale) = scale else { return Ok(number.value) };
    let could_be_thousands = number.value.abs() >= 1.0
        && text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3)
        && scale.to_percent(number.value * 1000.0).is_some();
    if could_be_thousands {
        return Err(format!(
            "the comma in {} could mark decimals or thousands. Write it without a comma",
            shown()
        ));
    }
    scale.to_percent(number.value).ok_or_else(|| {
        format!(
            "{} is outside {scale}. Correct it, or give the table's scale with --scale LOW..HIGH",
            shown()
        )
    })
}

pub(super) fn skills(layout: &Layout, row: &Row, remarks: &mut Remarks) -> BTreeMap<String, f64> {
    let mut skills = BTreeMap::new();
    for (name, column) in &layout.skills {
        let Some(cell) = column.cell(row).filter(|cell| !cell.is_missing()) else { continue };
        let level = cell.number().map(|n| if n.percent { tidy(n.value / 100.0) } else { n.value });
        if let Some(level) = level.filter(|level| (0.0..=1.0).contains(level)) {
            skills.insert(name.clone(), level);
        } else {
            let message = format!(
                "{} is not a skill level. Write 0 to 1, such as 0.6, or a percentage, such as 60%",
                quoted(cell.text())
            );
            remarks.error(column.place(row), message);
        }
    }
    skills
}

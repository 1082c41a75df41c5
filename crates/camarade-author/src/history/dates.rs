//! Settles, for a whole column, whether the day or the month comes first.

use std::collections::BTreeSet;

use super::layout::Column;
use super::written::DateOrder::{self, DayFirst, MonthFirst, YearFirst};
use super::written::{Date, Written};
use crate::cast::remark::{Remarks, quoted};
use crate::table::{Cell, Row};

/// A row whose date has a known shape.
pub(super) struct Dated<'a> {
    pub row: &'a Row,
    pub cell: &'a Cell,
    pub written: Written,
}

/// The order to read them in; none, with an error, if the user has to say.
pub(super) fn settle(rows: &[Dated], column: Column, remarks: &mut Remarks) -> Option<DateOrder> {
    let fits = |dated: &Dated, order| dated.written.date.in_order(order).is_some();
    let mut orders = vec![DayFirst, MonthFirst];
    if year_may_come_first(rows) {
        orders.push(YearFirst);
    }
    // A date that no order can read is reported later, and has no say here.
    let all = orders.clone();
    let mut witness: Option<&Dated> = None;
    for dated in rows.iter().filter(|dated| all.iter().any(|order| fits(dated, *order))) {
        let before = orders.len();
        orders.retain(|order| fits(dated, *order));
        if let (Some(witness), true) = (witness, orders.is_empty()) {
            let message = format!(
                "{} has its day and month in another order than {} on line {}. Write all dates one way, best as 2024-05-01",
                quoted(dated.cell.text()),
                quoted(witness.cell.text()),
                witness.row.line()
            );
            remarks.error(column.place(dated.row), message);
            return None;
        }
        witness = if orders.len() < before { Some(dated) } else { witness };
    }
    let readings = |dated: &Dated| {
        BTreeSet::from_iter(orders.iter().filter_map(|order| dated.written.date.in_order(*order)))
    };
    let is_open = |dated: &&Dated| matches!(dated.written.date, Date::Open { .. });
    let mut doubtful = rows.iter().filter(is_open).filter(|dated| readings(dated).len() > 1);
    let Some(first) = doubtful.next() else { return orders.first().copied() };
    let has_dots = |dated: &Dated| matches!(dated.written.date, Date::Open { has_dots: true, .. });
    if orders == [DayFirst, MonthFirst] && has_dots(first) && doubtful.all(has_dots) {
        let message = "dates with dots are read day first. Give --dates mdy if that is wrong";
        remarks.note(column.place(first.row), message);
        return Some(DayFirst);
    }
    let ways = orders.iter().filter_map(|order| {
        Some(format!("{} (--dates {})", first.written.date.in_order(*order)?, order.name()))
    });
    let message = format!(
        "the date {} is ambiguous: it could be {}, and no other date settles it. Say which, or write dates as year-month-day",
        quoted(first.cell.text()),
        Vec::from_iter(ways).join(" or ")
    );
    remarks.error(column.place(first.row), message);
    None
}

/// In `24/05/13` the year could be at either end. It is doubted only where the last number varies
/// more than the first, as a day would.
fn year_may_come_first(rows: &[Dated]) -> bool {
    let (mut firsts, mut lasts) = (BTreeSet::new(), BTreeSet::new());
    for dated in rows {
        if let Date::Open { numbers: [first, _, last], .. } = dated.written.date {
            firsts.insert(first);
            lasts.insert(last);
        }
    }
    lasts.last().is_some_and(|last| *last <= 31) && lasts.len() > firsts.len()
}

//! One date as people write it. Whether 03/04 is in March or April is left to its column.

use std::str::FromStr;

use super::Day;
use crate::table::text::fold;

/// The order of the numbers in a date such as `03/04/2024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// Day, month, year: `dmy`.
    DayFirst,
    /// Month, day, year: `mdy`.
    MonthFirst,
    /// Year, month, day: `ymd`.
    YearFirst,
}

impl DateOrder {
    /// `dmy`, `mdy` or `ymd`.
    pub fn name(self) -> &'static str {
        match self {
            Self::DayFirst => "dmy",
            Self::MonthFirst => "mdy",
            Self::YearFirst => "ymd",
        }
    }
}

impl FromStr for DateOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::DayFirst, Self::MonthFirst, Self::YearFirst]
            .into_iter()
            .find(|order| order.name().eq_ignore_ascii_case(text))
            .ok_or("write dmy (day first), mdy (month first) or ymd (year first)")
    }
}

/// In English, Portuguese, Spanish, French, German, Italian and Dutch.
const MONTHS: [&str; 12] = [
    "january janeiro enero janvier januar jänner gennaio januari",
    "february fevereiro febrero février fevrier februar febbraio februari",
    "march março marco marzo mars märz maerz mrz maart mrt",
    "april abril avril aprile",
    "may maio mayo mai maggio mei",
    "june junho junio juin juni giugno",
    "july julho julio juillet juli luglio",
    "august agosto août aout augustus",
    "september setembro septiembre septembre settembre",
    "october outubro octubre octobre oktober ottobre",
    "november novembro noviembre novembre",
    "december dezembro diciembre décembre decembre dezember dicembre",
];

/// A spreadsheet's count of days, where a cell has lost its format: 1954 to 2118.
const SERIALS: std::ops::Range<u32> = 20_000..80_000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Date {
    Plain(Day),
    /// Three numbers, none of which is plainly a year in first place.
    Open {
        numbers: [u32; 3],
        has_dots: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub date: Date,
    /// Of the day, to put two check-ins of one day in order.
    pub second: u32,
}

impl Date {
    pub fn in_order(self, order: DateOrder) -> Option<Day> {
        match (self, order) {
            (Self::Plain(day), _) => Some(day),
            (Self::Open { numbers: [day, month, year], .. }, DateOrder::DayFirst)
            | (Self::Open { numbers: [month, day, year], .. }, DateOrder::MonthFirst)
            | (Self::Open { numbers: [year, month, day], .. }, DateOrder::YearFirst) => {
                Day::new(whole_year(year), month, day)
            }
        }
    }
}

impl Written {
    pub fn parse(text: &str) -> Option<Self> {
        let text = fold(text);
        let (date, second) = split_time(text.trim_start_matches('\''))?;
        Some(Self { date: parse_date(date)?, second })
    }
}

/// As POSIX reads two digits.
fn whole_year(year: u32) -> u32 {
    match year {
        0..69 => year + 2000,
        69..100 => year + 1900,
        _ => year,
    }
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// A time zone is ignored: the day is the one that the student saw.
fn split_time(text: &str) -> Option<(&str, u32)> {
    let Some(colon) = text.find(':') else { return Some((text, 0)) };
    let date = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let time = &text[date.len()..];
    let clock = time.split(|c: char| !c.is_ascii_digit() && c != ':').next()?;
    let mut parts = clock.split(':').map(|part| part.parse::<u8>().ok().map(u32::from));
    let (hour, minute) = (parts.next()??, parts.next()??);
    let hour = match time.replace('.', "") {
        time if time.contains("pm") => hour % 12 + 12,
        time if time.contains("am") => hour % 12,
        _ => hour,
    };
    let second = 3600 * hour + 60 * minute + parts.next().flatten().unwrap_or(0);
    (hour <= 24 && minute < 60).then_some((date, second))
}

fn month_named(word: &str) -> Option<u32> {
    let fits = |names: &&str| names.split(' ').any(|name| name.starts_with(word));
    let mut months = (1..).zip(MONTHS).filter(|(_, names)| word.len() >= 3 && fits(names));
    months.next().map(|(month, _)| month).filter(|_| months.next().is_none())
}

fn parse_date(text: &str) -> Option<Date> {
    let runs: Vec<&str> = numbers_in(text).take(4).collect();
    let number = |index: usize| runs[index].parse::<u32>().ok();
    let is_bare = || !text.contains(char::is_alphabetic);
    let day = match runs[..] {
        [year, _, _] if year.len() == 4 => Day::new(number(0)?, number(1)?, number(2)?),
        [first, second, year] if first.len().max(second.len()) <= 2 && year.len() % 2 == 0 => {
            let numbers = [number(0)?, number(1)?, number(2)?];
            return Some(Date::Open { numbers, has_dots: text.matches('.').count() >= 2 });
        }
        [packed] if packed.len() == 8 => {
            number(0).and_then(|all| Day::new(all / 10_000, all / 100 % 100, all % 100))
        }
        [_] | [_, _] if is_bare() => {
            let serial = number(0).filter(|serial| SERIALS.contains(serial))?;
            Day::new(1900, 1, 1)?.plus(serial as i32 - 2)
        }
        [first, last] => {
            // A weekday comes before the month, and Tuesday is "mar" in three languages.
            let month = text.rsplit(|c: char| !c.is_alphabetic()).find_map(month_named)?;
            match (first.len(), last.len()) {
                (4, _) => Day::new(number(0)?, month, number(1)?),
                (_, 2 | 4) => Day::new(whole_year(number(1)?), month, number(0)?),
                _ => None,
            }
        }
        _ => None,
    };
    day.map(Date::Plain)
}

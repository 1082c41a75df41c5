//! The apostrophe that keeps a spreadsheet from taking text for a formula or a number.

use std::borrow::Cow;

/// Text that begins with apostrophes is judged by what follows, so that `unguarded` can tell the
/// guard from the text's own.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim_start();
    let is_like_a_number = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
        && !text.contains('{');
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || is_like_a_number
        || is_truth
        || is_like_a_date(text)
}

/// Such as `Mar 1` or `2-Sept`.
fn is_like_a_date(text: &str) -> bool {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let word = text.trim_matches(|c: char| c.is_ascii_digit() || " -/,.".contains(c));
    let word = word.to_ascii_lowercase();
    let is_a_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word));
    is_a_month && text.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn guarded(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

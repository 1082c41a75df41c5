//! Numbers as people type them.

use super::text::fold;

/// A finite number from a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Number {
    /// As written: 64 for `64%`.
    pub value: f64,
    /// Whether it has a percent sign.
    pub percent: bool,
}

impl Number {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = fold(text).replace(',', ".").replace(['−', '–'], "-");
        // A leading apostrophe is how a spreadsheet marks a number kept as text.
        let text = text.trim().trim_start_matches('\'');
        let bare = text.strip_suffix('%').or_else(|| text.strip_prefix('%'));
        let value: f64 = bare.unwrap_or(text).trim().parse().ok()?;
        // Adding zero turns -0 into 0, which would otherwise hash differently.
        value.is_finite().then_some(Self { value: value + 0.0, percent: bare.is_some() })
    }
}

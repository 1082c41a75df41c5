//! The order in which people expect to read names.

use std::cmp::Ordering;

use camarade::{CharacterId, GroupId, World};

/// Alphabetical whatever the case, with numbers by value: `team 2` comes before `Team 10`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    pieces(a).cmp(pieces(b)).then_with(|| a.cmp(b))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece<'a> {
    /// How many digits, and which, without leading zeros.
    Number(usize, &'a str),
    Letter(char),
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        if !first.is_ascii_digit() {
            rest = &rest[first.len_utf8()..];
            return first.to_lowercase().next().map(Piece::Letter);
        }
        let digits;
        (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let digits = digits.trim_start_matches('0');
        Some(Piece::Number(digits.len(), digits))
    })
}

/// Every group, in the natural order of their names.
pub fn groups_by_name(world: &World) -> Vec<GroupId> {
    let mut groups: Vec<_> = world.groups().collect();
    groups.sort_by(|a, b| natural_order(world.group_name(*a), world.group_name(*b)));
    groups
}

/// These characters, in the natural order of their names.
pub fn sort_by_name(
    world: &World,
    characters: impl IntoIterator<Item = CharacterId>,
) -> Vec<CharacterId> {
    let mut characters: Vec<_> = characters.into_iter().collect();
    characters.sort_by(|a, b| natural_order(world.name(*a), world.name(*b)));
    characters
}

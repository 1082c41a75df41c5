//! Made-up names. Every stem ends in a consonant and every ending opens with a vowel.

use alloc::format;
use alloc::string::String;

use crate::random::Random;

const STEMS: [&str; 80] = [
    "Ad", "Ald", "Am", "Ans", "Arl", "Av", "Bast", "Bel", "Ber", "Bran", "Brid", "Cal", "Car",
    "Cass", "Cel", "Clem", "Cor", "Dar", "Dav", "Del", "Dor", "Ed", "El", "Em", "Esm", "Ev", "Fab",
    "Fel", "Fenn", "Flor", "Gal", "Garr", "Gil", "Hal", "Hann", "Hel", "Id", "Ils", "Im", "Iv",
    "Jal", "Jenn", "Jor", "Kat", "Kel", "Kir", "Lar", "Len", "Lis", "Lor", "Luc", "Mar", "Mer",
    "Mil", "Nad", "Nel", "Nor", "Od", "Ol", "Osm", "Pasc", "Perr", "Quill", "Raf", "Ren", "Ros",
    "Sab", "Sel", "Sor", "Tam", "Tess", "Tob", "Ulr", "Val", "Ver", "Wend", "Will", "Yar", "Yor",
    "Zan",
];
const ENDINGS: [&str; 20] = [
    "a", "an", "ara", "ek", "ella", "en", "et", "ia", "ian", "ic", "ika", "in", "ina", "io", "is",
    "ith", "o", "on", "ora", "yn",
];
const FAMILY_STEMS: [&str; 40] = [
    "Alder", "Ash", "Barley", "Birch", "Black", "Bram", "Bright", "Cold", "Crow", "Deep", "Elder",
    "Fair", "Fallow", "Fern", "Flint", "Fox", "Gold", "Green", "Grey", "Hare", "Hazel", "High",
    "Holly", "Iron", "Lark", "Long", "Marsh", "Mill", "Moss", "North", "Oak", "Red", "Rush",
    "Salt", "Stone", "Thorn", "West", "Willow", "Winter", "Wren",
];
const FAMILY_ENDINGS: [&str; 20] = [
    "bank", "bridge", "brook", "by", "combe", "croft", "dale", "field", "ford", "gate", "grove",
    "hurst", "ley", "mere", "more", "shaw", "vale", "well", "wick", "wood",
];
const GIVEN_NAMES: usize = STEMS.len() * ENDINGS.len();
const FAMILY_NAMES: usize = FAMILY_STEMS.len() * FAMILY_ENDINGS.len();

/// A list of made-up names that never repeats, in an order that follows from a stream of luck.
///
/// The first 1,600 are one word each, and the first 80 all begin differently.
///
/// ```
/// use camarade::{Random, scenario::NameList};
/// let recruits = NameList::new(Random::new(7).derive("recruits"));
/// assert_ne!(recruits.get(0), recruits.get(1));
/// ```
#[derive(Clone, Debug)]
pub struct NameList {
    luck: Random,
    stems: [&'static str; STEMS.len()],
}

impl NameList {
    /// The list for this stream.
    pub fn new(mut luck: Random) -> Self {
        let mut stems = STEMS;
        luck.shuffle(&mut stems);
        Self { luck, stems }
    }

    /// The name at a place in the list, from 0.
    pub fn get(&self, place: u32) -> String {
        let place = place as usize;
        let stem = self.stems[place % STEMS.len()];
        let first = self.luck.derive(stem).below(ENDINGS.len() as u32) as usize;
        // 7 shares no factor with the number of endings, so each comes once.
        let ending = ENDINGS[(first + place % GIVEN_NAMES / STEMS.len() * 7) % ENDINGS.len()];
        let given = format!("{stem}{ending}");
        match place / GIVEN_NAMES {
            0 => given,
            round => with_family_name(&given, self.luck, round - 1),
        }
    }
}

/// Endless names with the same given name, for one whose first choice is taken.
pub(super) fn other_choices(name: &str, mut luck: Random) -> impl Iterator<Item = String> {
    let given = name.split(' ').next().unwrap_or_default();
    // Should the family names run short, a number follows.
    (0..).map(move |tries| {
        with_family_name(given, Random::new(luck.bits()), tries / 16 * FAMILY_NAMES)
    })
}

/// A different one for each `round`.
fn with_family_name(given: &str, luck: Random, round: usize) -> String {
    let first = luck.derive(given).below(FAMILY_NAMES as u32) as usize;
    let family = (first + round % FAMILY_NAMES * 43) % FAMILY_NAMES;
    let stem = FAMILY_STEMS[family % FAMILY_STEMS.len()];
    let name = format!("{given} {stem}{}", FAMILY_ENDINGS[family / FAMILY_STEMS.len()]);
    match round / FAMILY_NAMES {
        0 => name,
        generation => format!("{name} {}", generation + 1),
    }
}

//! Small pieces of English, which Camarade's own crates share. They are no part of the stable API.

use alloc::borrow::ToOwned;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::emotion::Emotion;
pub use crate::error::nearest;
use crate::personality::Personality;

/// `1 portal`, `3 portals`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `Ana, Bo and Cy`, or past `most` of them, `Ana, Bo and 7 others`.
pub fn list(items: &[String], most: usize) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > most => {
            format!("{} and {} others", items[..most - 1].join(", "), items.len() + 1 - most)
        }
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// `4:05`, or `1:04:05`.
pub fn clock(time_ms: u64) -> String {
    let seconds = time_ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `4:05.3`.
pub fn fine_clock(time_ms: u64) -> String {
    format!("{}.{}", clock(time_ms), time_ms % 1000 / 100)
}

/// `4:05.320`.
pub fn exact_clock(time_ms: u64) -> String {
    format!("{}.{:03}", clock(time_ms), time_ms % 1000)
}

/// `Ana's`, or `your`.
pub fn possessive(name: &str) -> String {
    if is_you(name) { format!("{name}r") } else { format!("{name}'s") }
}

/// A phrase such as "share food", as it goes after this name: "Ana shares food", "you share food".
pub fn verb_for(name: &str, phrase: &str) -> String {
    if is_you(name) {
        return phrase.replacen("be ", "are ", usize::from(phrase.starts_with("be ")));
    }
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let after_consonant = |stem: &&str| !stem.ends_with(['a', 'e', 'i', 'o', 'u']);
    let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|end| verb.ends_with(end));
    match verb {
        "be" => format!("is{rest}"),
        "have" => format!("has{rest}"),
        _ if !verb.bytes().all(|letter| letter.is_ascii_alphabetic()) => phrase.into(),
        _ if hisses || verb.strip_suffix('o').filter(after_consonant).is_some() => {
            format!("{verb}es{rest}")
        }
        _ => match verb.strip_suffix('y').filter(after_consonant) {
            Some(stem) => format!("{stem}ies{rest}"),
            None => format!("{verb}s{rest}"),
        },
    }
}

/// Whether sentences speak to this character, and not of her.
pub fn is_you(name: &str) -> bool {
    name.eq_ignore_ascii_case("you")
}

/// With a capital first letter.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A key such as `spared_the_thief`, as words.
pub fn spaced(key: &str) -> String {
    key.replace('_', " ")
}

/// `once`, `twice`, `3 times`.
pub fn times(count: u32) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// A phrase such as "share food" as a noun: "sharing food". What is no plain verb is left alone.
pub fn doing(phrase: &str) -> String {
    const STRESSED_LAST: [&str; 10] = [
        "admit", "begin", "commit", "equip", "expel", "forbid", "forget", "patrol", "rebel",
        "upset",
    ];
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let is_inflected = verb.len() > 5
        && (verb.ends_with("ing") || verb.ends_with("ed") && !verb.ends_with("eed"))
        || verb.ends_with('s') && !verb.ends_with("ss");
    if is_inflected || !verb.bytes().all(|letter| letter.is_ascii_lowercase()) {
        return phrase.into();
    }
    let is_short = verb.bytes().filter(is_vowel).count() == 1 || STRESSED_LAST.contains(&verb);
    match verb.as_bytes() {
        [] => phrase.into(),
        [_, b'i', b'e'] => format!("{}ying{rest}", &verb[..1]),
        [_, .., before, b'e'] if !b"eoy".contains(before) => {
            format!("{}ing{rest}", &verb[..verb.len() - 1])
        }
        [.., vowel, last] if is_short && is_vowel(vowel) && !b"wxy".contains(last) => {
            format!("{verb}{}ing{rest}", char::from(*last))
        }
        _ => format!("{verb}ing{rest}"),
    }
}

/// How someone with this emotion is.
pub fn adjective(emotion: Emotion) -> &'static str {
    match emotion {
        Emotion::Happiness => "pleased",
        Emotion::Sadness => "upset",
        Emotion::Anger => "angry",
        Emotion::Fear => "afraid",
        Emotion::Disgust => "disgusted",
        Emotion::Surprise => "surprised",
        Emotion::Confidence => "confident",
        Emotion::Relief => "relieved",
        Emotion::Disappointment => "disappointed",
        _ => "calm",
    }
}

/// A mood from -1 to 1, in a word.
pub fn mood(valence: f64) -> &'static str {
    let words = ["wretched", "low", "even", "good", "buoyant"];
    words[[-0.7, -0.1, 0.1, 0.7].iter().filter(|edge| valence >= **edge).count()]
}

/// For each trait in the order O, C, E, A, N: very low, low, high, very high.
const ADJECTIVES: [[&str; 4]; 5] = [
    ["hidebound", "conventional", "curious", "wildly inventive"],
    ["slapdash", "careless", "diligent", "meticulous"],
    ["withdrawn", "quiet", "outgoing", "exuberant"],
    ["abrasive", "blunt", "kind", "soft-hearted"],
    ["unflappable", "calm", "touchy", "highly strung"],
];

/// Her three most marked traits, in words.
pub fn sketch(personality: &Personality) -> String {
    let mut traits: Vec<_> = personality.ocean().into_iter().zip(ADJECTIVES).collect();
    traits.retain(|(value, _)| (value - 50.0).abs() >= 10.0);
    traits.sort_by(|a, b| (b.0 - 50.0).abs().total_cmp(&(a.0 - 50.0).abs()));
    let word = |(value, words): &(f64, [&str; 4])| {
        words[[20.0, 50.0, 80.0].iter().filter(|edge| value >= edge).count()].to_owned()
    };
    let words: Vec<_> = traits.iter().take(3).map(word).collect();
    if words.is_empty() { "middling in every way".into() } else { list(&words, 3) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_agree_with_their_subjects() {
        let said = ["try to go", "go", "be kind", "play", "fetch it", "woo", "拉"];
        let expected = ["tries to go", "goes", "is kind", "plays", "fetches it", "woos", "拉"];
        assert_eq!(said.map(|phrase| verb_for("Ana", phrase)), expected);
        assert_eq!(verb_for("You", "be kind"), "are kind");
        assert_eq!(verb_for("you", "try to be kind"), "try to be kind");
    }

    #[test]
    fn verbs_become_nouns() {
        let verbs = [
            "share food",
            "cut a gem",
            "be kind",
            "lie",
            "agree",
            "open it",
            "bring it",
            "bow",
            "forget",
            "shared food",
            "拉",
        ];
        let nouns = [
            "sharing food",
            "cutting a gem",
            "being kind",
            "lying",
            "agreeing",
            "opening it",
            "bringing it",
            "bowing",
            "forgetting",
            "shared food",
            "拉",
        ];
        assert_eq!(verbs.map(doing), nouns);
    }

    #[test]
    fn a_sketch_starts_with_the_most_marked_trait() {
        let personality = Personality::from_ocean([52.0, 30.0, 95.0, 50.0, 61.0]);
        assert_eq!(sketch(&personality), "exuberant, careless and touchy");
    }
}

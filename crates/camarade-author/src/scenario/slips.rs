//! A layer that misspells a character's key is sound, and adds someone. This warns of it.

use super::findings::Findings;
use super::tree::Node;
use super::wording;

/// A file with more newcomers than this is a cast, and each would be compared with everyone.
const MOST_NEWCOMERS: usize = 20;

pub(super) fn warn_of_near_misses(under: &Node<'_>, layer: &Node<'_>, findings: &mut Findings) {
    let [known, given] = [under.get_ref().get("characters"), layer.get_ref().get("characters")];
    let (Some(known), Some(given)) = (
        known.and_then(|node| node.get_ref().as_table()),
        given.and_then(|node| node.get_ref().as_table()),
    ) else {
        return;
    };
    // One who is given a name, or a former key, is meant.
    let is_meant =
        |def: &Node<'_>| ["name", "was"].iter().any(|it| def.get_ref().get(*it).is_some());
    let newcomers =
        given.iter().filter(|(key, def)| !known.contains_key(&**key.get_ref()) && !is_meant(def));
    for (key, _) in newcomers.take(MOST_NEWCOMERS) {
        let typed: &str = key.get_ref();
        // `guard_2` beside `guard_1` is no slip.
        let digits = |key: &str| String::from_iter(key.chars().filter(char::is_ascii_digit));
        let candidates = known.keys().map(|key| &**key.get_ref());
        let meant = wording::nearest(typed, candidates).filter(|it| digits(it) == digits(typed));
        if let Some(meant) = meant.filter(|_| typed.chars().count() > 2) {
            findings.warn(
                key.span(),
                format!(
                    "this adds a character {typed:?} beside {meant:?}; to change that one, correct the \
                     key, and to add one, give her a `name`"
                ),
            );
        }
    }
}

//! The line that closes a vote.

use camarade::{CharacterId, Verdict};

use super::{At, Kind, Line};
use crate::words::{list, verb_for};

const MOST_NAMED: usize = 4;

pub(super) fn verdict_line(
    at: At,
    proposer: CharacterId,
    verdict: Verdict,
    support: f64,
    [ayes, noes]: [Vec<String>; 2],
) -> Line {
    match verdict {
        Verdict::Passed => at.plain(Kind::Carried, carried(at.name(proposer), ayes, &noes)),
        Verdict::Rejected => at.plain(Kind::Rejected, rejected(&ayes, &noes, support)),
        _ => at.line(proposer, Kind::Carried, "drop the idea"),
    }
}

/// Votes are weighed by position, so a result that a count of heads would not give is explained.
fn carried(proposer: String, mut ayes: Vec<String>, noes: &[String]) -> String {
    if noes.is_empty() {
        return match list(&ayes, MOST_NAMED) {
            ayes if ayes.is_empty() => "Nobody objects.".into(),
            ayes => format!("Carried: {ayes} for."),
        };
    }
    let outweigh =
        if ayes.is_empty() { verb_for(&proposer, "outweigh") } else { "outweigh".into() };
    ayes.insert(0, proposer);
    let has_numbers = ayes.len() > noes.len();
    let (ayes, noes) = (list(&ayes, MOST_NAMED), list(noes, MOST_NAMED));
    if has_numbers {
        format!("Carried: {ayes} for; {noes} against.")
    } else {
        format!("Carried on standing, not numbers: {ayes} {outweigh} {noes}.")
    }
}

fn rejected(ayes: &[String], noes: &[String], support: f64) -> String {
    let mut sides = Vec::new();
    if !ayes.is_empty() {
        sides.push(format!("{} for", list(ayes, MOST_NAMED)));
    }
    if !noes.is_empty() {
        sides.push(format!("{} against", list(noes, MOST_NAMED)));
    }
    match sides.join("; ") {
        sides if sides.is_empty() => "Nobody answers, and the idea lapses.".into(),
        sides if ayes.len() < noes.len() => format!("Voted down: {sides}."),
        sides => {
            format!("Voted down, with only {:.0}% of the standing: {sides}.", support * 100.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(names: &str) -> Vec<String> {
        names.split_whitespace().map(String::from).collect()
    }

    #[test]
    fn a_result_against_the_numbers_is_put_down_to_standing() {
        let passed = |ayes, noes| carried("Ema".into(), names(ayes), &names(noes));
        assert_eq!(passed("Cy", "Bo"), "Carried: Ema and Cy for; Bo against.");
        assert_eq!(passed("", "Bo"), "Carried on standing, not numbers: Ema outweighs Bo.");
        assert_eq!(
            passed("Cy", "Ana Bo"),
            "Carried on standing, not numbers: Ema and Cy outweigh Ana and Bo."
        );
        assert_eq!(rejected(&[], &names("Bo"), 0.4), "Voted down: Bo against.");
        assert_eq!(
            rejected(&names("Ana Cy"), &names("Bo"), 0.45),
            "Voted down, with only 45% of the standing: Ana and Cy for; Bo against."
        );
    }
}

//! The third step: which Yarn nodes make today's conversation.
//!
//! A node's first tag names its part. It can be chosen when each of its other tags holds, or, for a
//! tag that starts with `not_`, does not.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use camarade::Random;
use camarade_yarn::Script;

use super::appraisal::Appraisal;
use super::diary::CheckIn;
use super::sign::Signs;

/// A node that was heard in so many of the latest check-ins is stale.
const FRESH_AFTER: usize = 14;
/// A strategy's node with this tag is played without the day's news and the feelings about it.
const ALONE: &str = "alone";
/// A fainter emotion gets no remark.
const MARKED: f64 = 0.15;
/// Table 3.1 leaves John angry on each day of a slump, which is too often to hear of.
const ANGER: &str = "john_anger";

pub(super) struct Selection<'a> {
    script: &'a Script,
    /// Oldest first.
    earlier: &'a [CheckIn],
    holding: BTreeSet<String>,
    luck: Random,
}

impl<'a> Selection<'a> {
    pub fn new(script: &'a Script, earlier: &'a [CheckIn], luck: Random) -> Self {
        Self { script, earlier, holding: BTreeSet::new(), luck }
    }

    pub fn hold(&mut self, tag: &str, is_true: bool) {
        self.holding.extend(is_true.then(|| tag.to_owned()));
    }

    /// Some small talk, what they noticed, how they take it, and the strategy's own dialogue.
    pub fn nodes(
        mut self,
        appraisal: &Appraisal,
        signs: Signs,
        has_own_words: bool,
    ) -> Vec<String> {
        self.holding.extend(signs.names().map(String::from));
        let Appraisal { student_feels, maria, john, strategy, .. } = appraisal;
        for (who, felt) in [("student", student_feels), ("maria", maria), ("john", john)] {
            self.hold(&format!("{who}_{}", felt.emotion.name()), felt.intensity >= MARKED);
        }
        let mut last_time = self.earlier.last().into_iter().flat_map(|last| &last.nodes);
        if last_time.any(|node| self.has_tag(node, ANGER)) {
            self.holding.remove(ANGER);
        }
        self.hold(strategy, true);
        self.hold(ALONE, true);
        let talk = self.talk(strategy, has_own_words);
        let is_alone = talk.is_some_and(|node| self.has_tag(node, ALONE));
        self.holding.retain(|tag| tag != ALONE || is_alone);
        // A change is worth telling in old words; that nothing changed is not.
        let news =
            if self.holding.contains("held") { self.fresh("news") } else { self.any("news") };
        let [feelings, aside, news, reaction] =
            [self.any("feelings"), self.fresh("aside"), news, self.fresh("reaction")]
                .map(|node| node.filter(|_| !is_alone));
        let opening = self.fresh("opening");
        // All three would make it long.
        let reaction = reaction.filter(|_| opening.is_none() || aside.is_none());
        let is_brief = !is_alone && aside.is_none() && reaction.is_none();
        let hello = opening.or_else(|| self.fresh("hello").filter(|_| is_brief));
        let composure = feelings.and(self.any("composure"));
        let parts =
            [hello, feelings, aside, news, reaction, composure, talk, self.fresh("goodbye")];
        parts.into_iter().flatten().map(String::from).collect()
    }

    fn talk(&self, strategy: &str, has_own_words: bool) -> Option<&'a str> {
        // Nothing can stand in for a welcome, or for the eve of an exam.
        let is_alone = |node: &&str| self.has_tag(node, ALONE);
        (self.any("own_words").filter(|_| has_own_words))
            .or_else(|| self.fresh(strategy))
            .or_else(|| self.any(strategy).filter(is_alone))
            .or_else(|| self.fresh("any"))
            .or_else(|| self.any(strategy))
            .or_else(|| self.any("any"))
    }

    fn has_tag(&self, node: &str, tag: &str) -> bool {
        self.script.tags(node).iter().any(|own| own == tag)
    }

    fn any(&self, part: &str) -> Option<&'a str> {
        self.best(part).map(|(node, _)| node)
    }

    fn fresh(&self, part: &str) -> Option<&'a str> {
        self.best(part).filter(|(_, is_fresh)| *is_fresh).map(|(node, _)| node)
    }

    /// Of the nodes for a part that fit, a fresh one before a stale one, the one that asks the most
    /// of the fresh, and the one heard longest ago of the stale. With it, whether it is fresh.
    fn best(&self, part: &str) -> Option<(&'a str, bool)> {
        let holds = |tag: &String| match tag.strip_prefix("not_") {
            Some(tag) => !self.holding.contains(tag),
            None => self.holding.contains(tag),
        };
        let ranked = self.script.nodes().filter_map(|node| {
            let (own, wanted) = self.script.tags(node).split_first()?;
            if own != part || !wanted.iter().all(holds) {
                return None;
            }
            let heard = |check_in: &CheckIn| check_in.nodes.iter().any(|old| old == node);
            let age = self.earlier.iter().rev().position(heard).unwrap_or(usize::MAX);
            let asks = wanted.iter().filter(|tag| !tag.starts_with("not_")).count();
            let rank = (age.min(FRESH_AFTER), asks, age);
            Some((Reverse(rank), self.luck.derive(node).bits(), node))
        });
        ranked.min().map(|(Reverse((age, ..)), _, node)| (node, age == FRESH_AFTER))
    }
}

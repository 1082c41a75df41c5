//! How the things of one scenario are numbered in another: matched by key, or by `was`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::actions::DEED;
use super::gauges::{Axis, AxisKind};
use super::words::Words;
use super::{Content, Names};
use crate::gather::Gather;
use crate::ids::{ActionId, LineId, NameId};
use crate::query::Dropped;
use crate::state::dial::Dial;

/// For each old index, the new one, if the thing is still there.
pub(crate) struct Table(Vec<Option<u32>>);

impl Table {
    pub fn get(&self, old: u32) -> Option<u32> {
        self.0.get(old as usize).copied().flatten()
    }
}

/// From each former key to the key that has taken it over.
pub(crate) struct Renames<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Renames<'a> {
    /// A `was` counts only while its new key is not in use and its old one is, and so does no harm
    /// if it stays in the file.
    pub fn new<Def>(
        old: &BTreeMap<String, Def>,
        new: &'a BTreeMap<String, Def>,
        was: impl Fn(&Def) -> &Option<String>,
    ) -> Self {
        let pairs = new.iter().filter_map(|(key, def)| Some((was(def).as_deref()?, key.as_str())));
        Self(pairs.filter(|(was, key)| old.contains_key(*was) && !old.contains_key(*key)).gather())
    }

    /// From the table `was`, on the same terms.
    fn listed(was: &'a BTreeMap<String, String>, is_old: impl Fn(&str) -> bool) -> Self {
        let pairs = was.iter().map(|(key, was)| (was.as_str(), key.as_str()));
        Self(pairs.filter(|(was, key)| is_old(was) && !is_old(key)).gather())
    }

    fn among(was: &'a BTreeMap<String, String>, old: &Names) -> Self {
        Self::listed(was, |name| old.position(name).is_some())
    }

    pub fn now<'b>(&self, old_key: &'b str) -> &'b str
    where
        'a: 'b,
    {
        self.0.get(old_key).copied().unwrap_or(old_key)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&'a str, &'a str)> + '_ {
        self.0.iter().map(|(was, key)| (*was, *key))
    }
}

pub(crate) struct Renumbering {
    actions: Table,
    pub skills: Table,
    pub tasks: Table,
    pub facts: Table,
    pub signals: Table,
    pub emotion_tables: Table,
    pub modifiers: Table,
    urges: Table,
    pub axes: Table,
    pub rules: Table,
    pub wordings: Table,
    lines: Table,
    words: Vec<NameId>,
    /// The names that the new scenario lacks, and that the state may still refer to.
    pub made_up_words: Words,
    pub dropped: Vec<Dropped>,
}

struct Matcher(Vec<Dropped>);

impl Matcher {
    fn table<'a>(
        &mut self,
        what: &'static str,
        old: impl Iterator<Item = &'a str>,
        new: impl Iterator<Item = &'a str>,
        renames: &Renames<'a>,
    ) -> Table {
        let new: BTreeMap<_, _> = new.zip(0..).gather();
        let find = |key| {
            let found = new.get(renames.now(key)).copied();
            self.0.extend(found.is_none().then(|| Dropped { what, key: key.into() }));
            found
        };
        Table(old.map(find).collect())
    }

    /// One that has moved between characters and bonds has nowhere to keep its numbers.
    fn axes(&mut self, old: &Content, new: &Content, renames: &Renames<'_>) -> Table {
        let find = |(key, (_, axis)): (&str, &(_, Axis))| {
            let found = new.axes.find(renames.now(key)).ok();
            let found = found.filter(|now| new.axes.get(*now).is_of_a_bond == axis.is_of_a_bond);
            let what = match axis.kind {
                AxisKind::Number => "axis",
                AxisKind::Tag => "tag",
                AxisKind::Value => "value",
            };
            self.0.extend(found.is_none().then(|| Dropped { what, key: key.into() }));
            found
        };
        Table(old.axes.names.iter().zip(&old.axes.all).map(find).collect())
    }
}

/// Wordings are many, so their losses go unlisted. Each follows its set to a new key.
fn match_wordings(old: &Content, new: &Content, sets: &Renames<'_>) -> Table {
    let old_sets: Vec<_> = old.scenario.lines.keys().collect();
    let old_ids: BTreeSet<&str> = old.rulebook.lines.iter().map(|line| &*line.key).gather();
    let singles = Renames::listed(&new.scenario.was.wordings, |id| old_ids.contains(id));
    let new: BTreeMap<_, _> = new.rulebook.lines.iter().map(|line| &line.key).zip(0..).gather();
    let find = |line: &super::rules::Line| {
        let set = old_sets[line.wordings as usize];
        let with_its_set = || [sets.now(set), &line.key[set.len()..]].concat();
        new.get(&singles.0.get(&*line.key).map_or_else(with_its_set, |id| (*id).into())).copied()
    };
    Table(old.rulebook.lines.iter().map(find).collect())
}

impl Renumbering {
    pub fn new(old: &Content, new: &Content, made_up: &Words) -> Self {
        fn keys<Def>(defs: &BTreeMap<String, Def>) -> impl Iterator<Item = &str> {
            defs.keys().map(String::as_str)
        }
        let (before, after, none) = (&old.scenario, &new.scenario, &Renames(BTreeMap::new()));
        let actions = Renames::new(&before.actions, &after.actions, |def| &def.was);
        let urges = Renames::new(&before.urges, &after.urges, |def| &def.was);
        let mut axes = Renames::new(&before.axes, &after.axes, |def| &def.was);
        for listed in [&after.was.tags, &after.was.values] {
            axes.0.extend(Renames::among(listed, &old.axes.names).0);
        }
        let facts = Renames::among(&after.was.facts, &old.facts.names);
        let signals = Renames::among(&after.was.signals, &old.signals.names);
        // Nothing declares these, so their former names are given up for good.
        let names = Renames(after.was.names.iter().map(|(key, was)| (&**was, &**key)).gather());
        let modifiers = Renames::new(&before.modifiers, &after.modifiers, |def| &def.was);

        let audiences = Renames::new(&before.audiences, &after.audiences, |def| &def.was);
        let roles = Renames::new(&before.roles, &after.roles, |def| &def.was);

        let mut made_up_words = Words::default();
        let renumber_word = |word: &str| {
            let word = [&actions, &urges, &axes, &modifiers]
                .into_iter()
                .chain([&facts, &signals, &roles, &audiences, &names])
                .find_map(|renames| renames.0.get(word).copied())
                .unwrap_or(word);
            new.words
                .id(word)
                .unwrap_or_else(|| NameId::at(new.words.len() + made_up_words.intern(word).index()))
        };
        let words = old.words.iter().chain(made_up.iter()).map(renumber_word).collect();

        let mut matcher = Matcher(Vec::new());
        matcher.table("setting", keys(&before.settings), keys(&after.settings), none);
        matcher.table("audience", keys(&before.audiences), keys(&after.audiences), &audiences);
        matcher.table("role", old.roles.names.iter(), new.roles.names.iter(), &roles);
        let axis_table = matcher.axes(old, new, &axes);
        let line_sets = Renames::new(&before.lines, &after.lines, |def| &def.was);
        let lines = match_wordings(old, new, &line_sets);
        Self {
            actions: matcher.table("action", keys(&before.actions), keys(&after.actions), &actions),
            skills: matcher.table(
                "skill",
                old.skills.iter(),
                new.skills.iter(),
                &Renames::among(&after.was.skills, &old.skills),
            ),
            tasks: matcher.table(
                "task",
                keys(&before.tasks),
                keys(&after.tasks),
                &Renames::new(&before.tasks, &after.tasks, |def| &def.was),
            ),
            facts: matcher.table("fact", keys(&before.facts), keys(&after.facts), &facts),
            signals: matcher.table("signal", keys(&before.signals), keys(&after.signals), &signals),
            emotion_tables: matcher.table(
                "emotion table",
                old.emotion_tables.names.iter(),
                new.emotion_tables.names.iter(),
                &Renames::among(&after.was.emotion_tables, &old.emotion_tables.names),
            ),
            modifiers: matcher.table(
                "modifier",
                keys(&before.modifiers),
                keys(&after.modifiers),
                &modifiers,
            ),
            urges: matcher.table("urge", keys(&before.urges), keys(&after.urges), &urges),
            axes: axis_table,
            rules: matcher.table(
                "rule",
                keys(&before.rules),
                keys(&after.rules),
                &Renames::new(&before.rules, &after.rules, |def| &def.was),
            ),
            wordings: matcher.table("line", keys(&before.lines), keys(&after.lines), &line_sets),
            lines,
            words,
            made_up_words,
            dropped: matcher.0,
        }
    }

    pub fn action(&self, old: ActionId) -> Option<ActionId> {
        let first = DEED.index() + 1;
        let Some(own) = old.index().checked_sub(first) else { return Some(old) };
        self.actions.get(own as u32).map(|new| ActionId::at(first + new as usize))
    }

    pub fn line(&self, old: LineId) -> Option<LineId> {
        self.lines.get(old.index() as u32).map(|new| LineId::at(new as usize))
    }

    pub fn word(&self, old: NameId) -> NameId {
        self.words[old.index()]
    }

    pub fn axis(&self, old: u32) -> Option<u32> {
        self.axes.get(old)
    }

    pub fn dial(&self, old: Dial) -> Option<Dial> {
        match old {
            Dial::Urge(urge) => self.urges.get(urge).map(Dial::Urge),
            Dial::Axis(axis, towards) => self.axis(axis).map(|axis| Dial::Axis(axis, towards)),
            built_in => Some(built_in),
        }
    }
}

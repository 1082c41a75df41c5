//! The table `was`, checked.

use super::gauges::AxisKind;
use super::{Content, Names, Problems};
use crate::error::Error;

type Find<'a> = &'a dyn Fn(&str) -> Result<(), Error>;

/// A misspelt key would lose the state that it was meant to keep.
pub(super) fn check(content: &Content, problems: &mut Problems) {
    let was = &content.scenario.was;
    let lines = content.rulebook.lines.iter().filter(|_| !was.wordings.is_empty());
    let ids = Names::of(lines.map(|line| &line.key));
    let wording = |key: &str| ids.find("line", key).map(drop);
    let axis = |kind, key: &str| content.find_axis(kind, None, key).map(drop);
    let kinds: [(_, _, Find<'_>); 7] = [
        ("facts", &was.facts, &|key| content.facts.find(key).map(drop)),
        ("signals", &was.signals, &|key| content.signals.find(key).map(drop)),
        ("emotion_tables", &was.emotion_tables, &|key| content.emotion_tables.find(key).map(drop)),
        ("skills", &was.skills, &|key| content.skills.find("skill", key).map(drop)),
        ("tags", &was.tags, &|key| axis(AxisKind::Tag, key)),
        ("values", &was.values, &|key| axis(AxisKind::Value, key)),
        ("wordings", &was.wordings, &wording),
    ];
    for (kind, renamed, find) in kinds {
        for key in renamed.keys() {
            problems.note(&["was", kind, key], find(key));
        }
    }
}

//! A string table, held against the lines that it translates.

use std::collections::BTreeSet;

use super::{Entry, Remark, StringTable, slots};
use crate::cast::remark::{Place, Remarks};
use crate::table::text::{excerpt, verbatim};

const MOST_NAMED: usize = 5;

impl StringTable {
    /// Warns of lines that have no translation or a stale one, of slots that differ, and of ids that
    /// no entry has. None of these stops the table from being used.
    pub fn check(&self, entries: &[Entry]) -> Vec<Remark> {
        let mut remarks = Remarks::new(&self.file);
        remarks.enter_sheet(self.sheet.as_deref());
        let missing = Vec::from_iter(entries.iter().filter(|entry| self.get(&entry.id).is_none()));
        if !missing.is_empty() {
            let named = missing.iter().take(MOST_NAMED).map(|entry| excerpt(&verbatim(&entry.id)));
            let more = if missing.len() > MOST_NAMED { " and others" } else { "" };
            let (count, all, named) =
                (missing.len(), entries.len(), Vec::from_iter(named).join(", "));
            remarks.warn(
                Place::FILE,
                format!("no translation for {count} of {all} lines: {named}{more}"),
            );
        }
        for entry in entries.iter().filter(|entry| self.get(&entry.id).is_some()) {
            let (row, id) = (&self.rows[&entry.id], excerpt(&entry.id));
            let mut warn =
                |what: String| remarks.warn(Place::line(row.line), format!("{id:?} {what}"));
            let [ours, theirs] =
                [&entry.text, &row.translation].map(|text| BTreeSet::from_iter(slots(text)));
            for slot in ours.difference(&theirs) {
                warn(format!("lacks the slot {{{}}}", excerpt(slot)));
            }
            for slot in theirs.difference(&ours) {
                warn(format!("has the slot {{{}}}, which the original lacks", excerpt(slot)));
            }
            if row.stale_beside(entry).is_some() {
                warn(format!("is stale: the original is now {:?}", excerpt(&entry.text)));
            }
        }
        let known = BTreeSet::from_iter(entries.iter().map(|entry| entry.id.as_str()));
        for (count, (id, _)) in self.iter().filter(|(id, _)| !known.contains(id)).enumerate() {
            // Only the first few are shown, and each guess reads every id.
            let guesses = known.iter().filter(|_| count < 20 && id.len() < 200);
            let guess = guesses.map(|known| (strsim::osa_distance(id, known), known)).min();
            let guess = guess.filter(|(distance, _)| *distance <= 2);
            let guess = guess.map(|(_, known)| format!(" (the nearest is {known:?})"));
            let message =
                format!("no line has the id {:?}{}", excerpt(id), guess.unwrap_or_default());
            remarks.warn(Place::line(self.rows[id].line), message);
        }
        remarks.finish().unwrap_or_default()
    }
}

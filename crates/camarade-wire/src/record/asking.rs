//! Asking a recording why.

use camarade::english::exact_clock;

use super::recording::Kind;
use super::{Reason, Recording};
use crate::why::{Answer, Evidence, Question};
use crate::{Error, Host};

impl<H: Host> Recording<H> {
    /// Explains a value, a feeling or a decision from the recorded reasons. It needs no replay to
    /// explain the end, and so works for a recording of any revision of the model.
    pub fn why(&mut self, question: &Question) -> Result<Answer, Error> {
        self.start()?;
        let (start_ms, end_ms) = (self.start_ms(), self.end_ms());
        let mut notes = Vec::new();
        let time_ms = match question.at_ms {
            Some(at_ms) if at_ms < start_ms => {
                let why = format!("the recording begins at {}", exact_clock(start_ms));
                return Err(Error::new(camarade::ErrorKind::BadValue, why));
            }
            Some(at_ms) if at_ms > end_ms.saturating_add(999) => {
                notes.push(format!("The recording ends at {}.", exact_clock(end_ms)));
                end_ms
            }
            at_ms => at_ms.map_or(end_ms, |at_ms| at_ms.min(end_ms)),
        };
        let (who, towards) = self.cast.find(question, time_ms)?;
        let (mut reasons, mut earlier) = (Vec::new(), 0);
        for (index, entry) in
            self.between(..=time_ms).filter(|(_, entry)| entry.kind == Kind::Reason { who })
        {
            let keyed = serde_json::from_str::<Reason>(self.text_of(entry)).ok();
            reasons.extend(keyed.and_then(|keyed| keyed.recast(|key| self.holder(&key, index))));
            earlier = if index < self.marks[0] { reasons.len() } else { earlier };
        }
        let removals =
            [Some(who), towards].into_iter().filter_map(|one| self.cast.get(one?)?.removed_ms);
        let seen_ms =
            removals.map(|removed_ms| removed_ms.saturating_sub(1)).fold(time_ms, u64::min);
        // Seeking first, since it takes the recording for its own.
        let can_seek = self.seek(seen_ms).is_ok();
        let then = if can_seek { Some(self.seek(seen_ms)?.world().clone()) } else { None };
        let first = self.start()?.world();
        let evidence = Evidence {
            cast: &self.cast,
            who,
            towards,
            time_ms,
            since_ms: start_ms,
            reasons,
            first: Some((first, earlier)),
            then: then.as_ref(),
            scenario: then.as_ref().unwrap_or(first).scenario(),
        };
        let mut answer = evidence.answer(question)?;
        answer.notes.append(&mut notes);
        Ok(answer)
    }
}

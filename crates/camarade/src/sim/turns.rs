//! One speaker at a time: a line waits for, or cuts off, whoever is speaking within earshot.

use super::Sim;
use super::commands::not_now;
use crate::error::Error;
use crate::event::EventKind;
use crate::expression::SPEECH_EASE_MS;
use crate::ids::{CharacterId, LineId};
use crate::scenario::Autonomy;
use crate::state::Few;
use crate::state::agenda::Due;
use crate::state::speech::{Speaking, Utterance};

/// Few of any more would be spoken before their moment had passed.
const MOST_WAITING: usize = 8;

impl Sim<'_> {
    fn speaking(&self, who: CharacterId) -> Option<&Speaking> {
        let speaking = self.state.characters.get(who)?.extras.as_ref()?.speaking.as_deref();
        // Until those who wait have had their turn, nobody may slip in ahead of them.
        speaking.filter(|speaking| self.state.now() < speaking.until || !speaking.queue.is_empty())
    }

    /// Those who are speaking, of herself, her listener and all within her reach.
    fn speakers_near(&self, who: CharacterId, listener: Option<CharacterId>) -> Few<CharacterId> {
        let read = self.read();
        let groups = self.state.characters[who].groups.iter();
        let mates = groups.flat_map(|place| &self.state.groups[place.group].members);
        let mates = mates.map(|member| member.who).filter(|mate| read.reaches(who, *mate));
        let near = mates.chain(read.bystanders(who)).chain(listener).chain([who]);
        let mut speakers = Few::new();
        for other in near.filter(|other| self.speaking(*other).is_some()) {
            let lot = |who: &CharacterId| self.state.characters[*who].dice.lot;
            if let Err(place) = speakers.binary_search_by_key(&lot(&other), lot) {
                speakers.insert(place, other);
            }
        }
        speakers
    }

    fn priority(&self, utterance: &Utterance) -> i32 {
        self.content.rulebook.wordings_of(utterance.said.line).priority
    }

    /// Says it now, or as soon as it is her turn.
    pub(super) fn take_turn(&mut self, utterance: Utterance) {
        if !self.settings.speech_turns {
            return self.utter(utterance.said);
        }
        let (who, priority) = (utterance.said.who, self.priority(&utterance));
        let speakers = self.speakers_near(who, utterance.said.other);
        let holds_out = |speaker: &&CharacterId| {
            self.speaking(**speaker).is_some_and(|speaking| speaking.priority >= priority)
        };
        match speakers.iter().find(holds_out) {
            Some(speaker) => self.wait_for(*speaker, utterance),
            None => {
                let waiting = self.cut_off(&speakers, who);
                self.utter(utterance.said);
                self.pass_word_on(waiting);
            }
        }
    }

    fn wait_for(&mut self, speaker: CharacterId, utterance: Utterance) {
        let (book, who) = (&self.content.rulebook, utterance.said.who);
        let rank = |utterance: &Utterance| book.wordings_of(utterance.said.line).priority;
        let (now, played) = (self.state.now(), self.state.played());
        let Some(speaking) = &mut self.state.characters[speaker].extras_mut().speaking else {
            return;
        };
        let (queue, is_first) = (&mut speaking.queue, !speaking.is_awaited);
        queue.retain(|waiting| waiting.stale_at >= now);
        // She keeps one thing to say: the more important or, of equals, the latest.
        if queue.iter().any(|waiting| waiting.said.who == who && rank(waiting) > rank(&utterance)) {
            return;
        }
        queue.retain(|waiting| waiting.said.who != who);
        queue.insert(queue.partition_point(|waiting| rank(waiting) >= rank(&utterance)), utterance);
        queue.truncate(MOST_WAITING);
        speaking.is_awaited = true;
        if is_first {
            let at = played + speaking.until.saturating_sub(now);
            self.set_timer(speaker, at, Due::LineEnd(speaker));
        }
    }

    /// Returns those who were waiting for them.
    fn cut_off(&mut self, speakers: &[CharacterId], by: CharacterId) -> Few<Utterance> {
        let mut waiting = Few::new();
        for &who in speakers {
            let now = self.state.now();
            if let Some(speaking) = self.speaking(who).filter(|speaking| now < speaking.until) {
                self.emit(EventKind::CutOff { who, line: speaking.line, by });
            }
            waiting.extend(self.take_queue(who));
        }
        waiting
    }

    fn try_again(&mut self, utterance: Utterance) {
        let Utterance { said, stale_at } = utterance;
        let is_there = self.state.characters.contains(said.who)
            && self.read().autonomy(said.who) != Autonomy::Away;
        if is_there && self.state.now() <= stale_at && self.read().may_say(said.who, said.line) {
            self.take_turn(utterance);
        }
    }

    /// Ends her line, and returns those who were waiting for that.
    pub(super) fn take_queue(&mut self, who: CharacterId) -> Few<Utterance> {
        let closed_by = self.state.now() + SPEECH_EASE_MS;
        let Some(extras) = &mut self.state.characters[who].extras else { return Few::new() };
        extras.speech = extras.speech.map(|(start, end)| (start, end.min(closed_by)));
        let Some(mut speaking) = extras.speaking.take() else { return Few::new() };
        let waiting = speaking.queue.drain(..).collect();
        self.out.scratch.spare_speakings.push(speaking);
        waiting
    }

    pub(super) fn pass_word_on(&mut self, waiting: impl IntoIterator<Item = Utterance>) {
        if !self.out.is_muted {
            waiting.into_iter().for_each(|utterance| self.try_again(utterance));
        }
    }

    fn yield_word(&mut self, who: CharacterId) {
        let waiting = self.take_queue(who);
        self.pass_word_on(waiting);
    }

    pub(super) fn line_timed_out(&mut self, who: CharacterId) {
        if self.speaking(who).is_some_and(|speaking| speaking.until <= self.state.now()) {
            self.yield_word(who);
        }
    }

    pub(super) fn end_line(&mut self, who: CharacterId) -> Result<(), Error> {
        self.speaking(who).ok_or_else(|| not_now("she is not speaking"))?;
        self.yield_word(who);
        Ok(())
    }

    /// The game's own words come before any line, and cut off no words of its own.
    pub(super) fn speak_for_the_game(&mut self, who: CharacterId, length: u64) {
        let mut speakers = self.speakers_near(who, None);
        speakers.retain(|speaker| {
            let is_line = self.speaking(*speaker).is_some_and(|speaking| speaking.line.is_some());
            is_line && self.settings.speech_turns
        });
        let mut waiting = self.cut_off(&speakers, who);
        waiting.extend(self.take_queue(who));
        self.take_word(who, None, i32::MAX, length);
        self.pass_word_on(waiting);
    }

    pub(super) fn take_word(
        &mut self,
        who: CharacterId,
        line: Option<LineId>,
        priority: i32,
        length: u64,
    ) {
        let now = self.state.now();
        let (until, extras) = (now.saturating_add(length), self.state.characters[who].extras_mut());
        // A line that cuts into another keeps the mouth moving.
        let (start, busy_until) = extras.speech.filter(|(_, end)| *end > now).unwrap_or((now, now));
        // If it was already closing, it opens again from where it has got to.
        let start = start.max(now.saturating_sub(busy_until - now));
        extras.speech = Some((start, busy_until.max(until)));
        let spare = || self.out.scratch.spare_speakings.pop().unwrap_or_default();
        let speaking = extras.speaking.get_or_insert_with(spare);
        let mut queue = core::mem::take(&mut speaking.queue);
        queue.clear();
        **speaking = Speaking { line, priority, until, queue, is_awaited: false };
    }
}

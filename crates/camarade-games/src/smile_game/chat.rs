//! The talk around the rounds: her questions, and what she makes of the answers.

use camarade::Command;

use super::book;
use super::floor::{Beat, Show, tell};
use super::messages::{Intent, Phase, SmileEvent};
use super::visit::Visit;
use crate::host::Host;

/// The longest that she waits for a voice to stop, or for its words.
const MOST_HEARING_MS: u64 = 20_000;
const ASKS: &str = "ask_about_";

impl Phase {
    pub(super) fn is_question(self) -> bool {
        use Phase::*;
        matches!(self, Looking | Confirming | Naming | Consent | Question | Invited | Again)
    }
}

impl Visit {
    /// Takes the talk a step further, if it is her turn.
    pub fn talk(&mut self, host: &mut Host) {
        let now = host.world.played_ms();
        if !self.floor.is_free(now) {
            return;
        }
        if self.floor.queue.is_empty() {
            let is_tired = now >= self.floor.free_at + book::ms(&host.world, "patience");
            match self.phase {
                Phase::Countdown => return self.begin_round(host),
                Phase::Leaving => return self.close(host),
                Phase::Chat => self.raise_topic(host),
                Phase::Question if is_tired => self.floor.add("invite", Some(Phase::Invited)),
                _ if is_tired => self.ask_once_more(),
                _ => {}
            }
        }
        let Some(beat) = self.floor.queue.pop_front() else { return };
        if let Some(phase) = beat.begins {
            self.phase = phase;
            self.question = phase.is_question().then(|| (beat.clone(), false));
        }
        self.floor.free_at = now;
        self.say(host, &beat.cue);
    }

    fn ask_once_more(&mut self) {
        if let Some((beat, is_repeated @ false)) = &mut self.question {
            *is_repeated = true;
            self.floor.add(beat.cue.clone(), None);
        }
    }

    /// A question about a style of humour of which she knows nothing, or else an invitation.
    fn raise_topic(&mut self, host: &Host) {
        let is_new = |style: &&String| {
            let is_known = |player: &super::Player| player.likes.contains_key(*style);
            !self.asked.contains(*style) && !self.player.as_ref().is_some_and(is_known)
        };
        let styles: Vec<_> = host.world.scenario().values.iter().filter(is_new).collect();
        let has_time = (self.asked.len() as f64) < book::number(&host.world, "questions");
        match styles.get(self.luck.below(styles.len() as u32) as usize).filter(|_| has_time) {
            Some(style) => {
                self.asked.insert((*style).clone());
                self.floor.add(format!("{ASKS}{style}"), Some(Phase::Question));
            }
            None => self.floor.add("invite", Some(Phase::Invited)),
        }
    }

    /// The style of humour that she is asking about.
    pub fn topic(&self) -> Option<&str> {
        self.question.as_ref()?.0.cue.strip_prefix(ASKS)
    }

    /// She shows at once that she has heard, long before the words are known.
    pub fn hear_voice(&mut self, host: &mut Host, is_speaking: bool) {
        self.floor.is_player_speaking = is_speaking;
        // A round goes on while the words are worked out.
        let waits = is_speaking || self.round.is_none();
        self.floor.hears_until = if waits { host.world.played_ms() + MOST_HEARING_MS } else { 0 };
        let name = if is_speaking { "listen" } else { "think" };
        self.show(host, self.opponent, Show { name, nods: !is_speaking, ..Show::default() });
    }

    pub fn hear(&mut self, host: &mut Host, words: &str) {
        (self.floor.hears_until, self.floor.is_player_speaking) = (0, false);
        if !words.trim().is_empty() {
            tell(host, SmileEvent::PlayerSaid { who: self.visitor, words: words.into() });
        }
    }

    pub fn take_words(&mut self, host: &mut Host, intent: Intent, words: &str) {
        self.hear(host, words);
        if intent == Intent::Other && words.trim().is_empty() || self.phase == Phase::Leaving {
            return;
        }
        match (intent, self.phase) {
            (Intent::Goodbye, _) => {
                self.break_off(host);
                self.round = None;
                self.reset_urges(host);
                self.leave("goodbye");
            }
            (_, Phase::Round) => self.take_words_in_round(host, intent, words),
            (_, Phase::Countdown) => {}
            (Intent::Play, Phase::Invited | Phase::Again) => self.answer(host, true),
            (Intent::Play, Phase::Chat | Phase::Question) if !self.owes_consent() => {
                self.break_off(host);
                self.count_in("accept");
            }
            // Her small talk has questions in it, which need no answer but may get one.
            (Intent::Yes | Intent::No, Phase::Chat) => self.aside(host, "go_on"),
            (Intent::Yes | Intent::No, Phase::Looking | Phase::Naming) => {
                self.aside(host, "pardon");
            }
            (Intent::Yes | Intent::No, _) if self.question.is_some() => {
                self.answer(host, intent == Intent::Yes);
            }
            _ => {
                let cue = self.take_remark(host, intent);
                self.aside(host, cue);
            }
        }
    }

    fn owes_consent(&self) -> bool {
        self.floor.queue.iter().any(|beat| beat.begins == Some(Phase::Consent))
    }

    /// Reports what the player's words did to her, and gives the cue of her reply.
    pub fn take_remark(&mut self, host: &mut Host, intent: Intent) -> &'static str {
        let (action, cue) = match intent {
            Intent::Greeting => return "hello_again",
            Intent::Joke => ("make_her_laugh", "joked"),
            Intent::Compliment => ("compliment", "complimented"),
            Intent::Insult => ("insult", "insulted"),
            Intent::Laugh => return "laughed",
            _ if self.question.is_some() => return "pardon",
            _ => return "go_on",
        };
        host.order(Command::did(self.visitor, action).to(self.opponent).at_once());
        self.take_stock(host);
        cue
    }

    /// Replies, and then goes back to what she was asking.
    fn aside(&mut self, host: &mut Host, cue: &str) {
        self.hush(host);
        self.floor.queue.push_front(Beat { cue: cue.into(), begins: None });
        if let Some((question, _)) = self.question.as_ref().filter(|_| self.floor.queue.len() == 1)
        {
            self.floor.queue.push_back(question.clone());
        }
    }

    fn answer(&mut self, host: &mut Host, is_yes: bool) {
        let topic = self.topic().map(String::from);
        let phase = std::mem::replace(&mut self.phase, Phase::Chat);
        self.break_off(host);
        self.question = None;
        let either = |yes: &'static str, no| if is_yes { yes } else { no };
        match (phase, &mut self.player) {
            (Phase::Confirming, _) => {
                self.phase = Phase::Naming;
                self.confirm(host, is_yes);
            }
            (Phase::Consent, Some(player)) => {
                player.allows_face = Some(is_yes);
                if is_yes {
                    tell(host, SmileEvent::FaceAllowed { player: player.id.clone() });
                }
                self.floor.add(either("face_kept", "face_not_kept"), None);
            }
            (Phase::Question, Some(player)) => {
                player.likes.extend(topic.map(|style| (style, is_yes)));
                host.order(Command::did(self.visitor, "confide").to(self.opponent).at_once());
                self.take_stock(host);
                self.floor.add(either("liked", "disliked"), None);
            }
            _ if is_yes => self.count_in("count_in"),
            _ => self.leave("goodbye"),
        }
    }

    fn count_in(&mut self, cue: &str) {
        (self.phase, self.question, self.winner) = (Phase::Countdown, None, None);
        self.floor.add(cue, None);
    }
}

//! Conversations, as a caller draws them.

use camarade::CharacterId;
use camarade_wire::{Diagnostic, Severity};
use camarade_yarn::{Mistake, Reply, Utterance};
use serde::Serialize;

use crate::Playthrough;

/// The conversation under way, or those on offer.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Conversations"))]
pub(super) struct ConversationsView {
    /// The key of the one under way.
    current: Option<String>,
    /// The character who is being talked to.
    who: Option<CharacterId>,
    /// The player.
    with: Option<CharacterId>,
    /// Its latest line, which stays while the player chooses.
    line: Option<Utterance>,
    /// Whether that line is still being spoken.
    is_speaking: bool,
    /// What the player can say now.
    options: Vec<Reply>,
    /// How long until it moves on by itself, if it will.
    time_left_ms: Option<u64>,
    /// The keys of those that the player can begin now.
    openings: Vec<String>,
    /// What `<<finish>>` gave, once the story has ended with it.
    outcome: Option<String>,
}

impl ConversationsView {
    pub fn of(play: &Playthrough) -> Self {
        let (talk, world) = (play.conversations(), play.world());
        Self {
            current: talk.current().map(Into::into),
            who: talk.partner(),
            with: talk.player(),
            line: talk.line(),
            is_speaking: talk.is_speaking(),
            options: talk.options(),
            time_left_ms: talk.time_left_ms(world),
            openings: talk.openings(world).into_iter().map(Into::into).collect(),
            outcome: talk.outcome().map(Into::into),
        }
    }
}

pub(super) fn diagnose(mistakes: &[Mistake], severity: Severity) -> Vec<Diagnostic> {
    const MOST: usize = 100;
    let one = |mistake: &Mistake| {
        let mut diagnostic = Diagnostic::new(severity, &mistake.message);
        diagnostic.file = Some(mistake.file.clone());
        diagnostic.line = Some(mistake.line).filter(|line| *line > 0);
        diagnostic
    };
    mistakes.iter().take(MOST).map(one).collect()
}

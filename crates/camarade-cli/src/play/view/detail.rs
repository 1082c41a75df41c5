//! The Detail view: what each character does, feels and says at this instant.

use camarade::{CharacterId, Emotion};
use ratatui::style::Stylize;

use super::text::{Piece, Rows, bar, unbroken, wrap};
use crate::play::session::Session;
use crate::terminal::clean;
use crate::words::{count, mood, name, sketch};

const MOST_SHOWN: usize = 100;
/// For this long her words are what she says, and after it what she said.
const SPEAKING_MS: u64 = 4_000;

pub fn rows(session: &Session, width: usize) -> Rows {
    let cast = session.cast();
    let shown = cast.iter().take(MOST_SHOWN);
    let mut rows: Rows = shown.flat_map(|who| card(session, *who, width)).collect();
    if cast.len() > MOST_SHOWN {
        rows.push(format!("and {}", count(cast.len() - MOST_SHOWN, "other")).into());
    }
    rows
}

fn card(session: &Session, who: CharacterId, width: usize) -> Rows {
    let (play, world) = (&session.play, session.play.world());
    let cells = (width / 8).clamp(3, 12);
    let field =
        |label: &str, pieces: &[Piece]| wrap(vec![format!("  {label:<6}").dim()], pieces, width);

    let mut about = match session.part {
        Some(part) if part.you == who => "your part".into(),
        _ => sketch(&world.personality(who).unwrap_or_default()),
    };
    let def = world.scenario().characters.get(world.key(who));
    let skills = def.iter().flat_map(|def| &def.skills).filter(|(_, level)| **level > 0.0);
    let skills: Vec<_> = skills.map(|(skill, _)| clean(&skill.replace('_', " "))).collect();
    if !skills.is_empty() {
        about += &format!("; skills: {}", skills.join(", "));
    }
    let mut rows = wrap(vec![], &[format!("{}  ", name(world, who)).bold(), about.dim()], width);

    rows.extend(match world.doing(who).ok().flatten() {
        None => field("does", &["nothing".dim()]),
        Some(doing) => {
            let target = doing.to.map(|to| format!(" → {}", name(world, to))).unwrap_or_default();
            let help = if doing.led_by == who { "" } else { "help to " };
            let step = clean(&play.step_text(doing.action, doing.subject));
            let stage = format!(" {}: ", doing.stage.name()).bold();
            field(
                "does",
                &[bar(doing.progress, cells, true), stage, format!("{help}{step}{target}").into()],
            )
        }
    });
    if let Ok(feeling) = world.feeling(who) {
        let mood = unbroken(&format!("mood: {} ({:+.2})", mood(feeling.mood), feeling.mood)).into();
        rows.extend(match feeling.emotion {
            Emotion::Neutral => field("feels", &["nothing much; ".dim(), mood]),
            emotion => {
                let words = format!(" {} ({:.2}); ", emotion.name(), feeling.intensity).into();
                field("feels", &[bar(feeling.intensity, cells, true).cyan(), words, mood])
            }
        });
    }
    for urge in world.scenario().urges.keys() {
        let level = world.urge(who, urge).unwrap_or(0.0);
        let bands = world.urge_bands(urge).unwrap_or_default();
        let Some(&(_, top)) = bands.last().filter(|_| level > 0.0) else { continue };
        let band = bands.iter().rfind(|(_, edge)| level >= *edge);
        let band = band.map(|(band, _)| format!(": {band}")).unwrap_or_default();
        let words = clean(&format!(" {urge} ({level:.1}){band}")).into();
        rows.extend(field("urge", &[bar(level / top, cells, true).yellow(), words]));
    }
    rows.extend(match session.log.last_said.get(&who) {
        None => field("says", &["nothing".dim()]),
        Some((time_ms, words)) if world.time_ms() - time_ms < SPEAKING_MS => {
            field("says", &[format!("“{words}”").italic()])
        }
        Some((_, words)) => field("said", &[format!("“{words}”").dim()]),
    });
    rows
}

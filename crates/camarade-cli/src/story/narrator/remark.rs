//! The line for a kind or a harsh word.

use camarade::{CharacterId, Interaction, Occasion};

use super::{At, Kind, Line};

pub(super) fn remark(
    at: At,
    who: CharacterId,
    to: Option<CharacterId>,
    means: Interaction,
    occasion: Occasion,
) -> Line {
    let other = to.map_or_else(|| "everyone".into(), |to| at.name(to));
    let verb = match (means, means.is_positive(), occasion) {
        (Interaction::Agree, ..) => "agree with",
        (Interaction::Disagree, ..) => "disagree with",
        (_, true, Occasion::Plan) => {
            return at.line(who, Kind::Prompt, &format!("call on {other} to act"));
        }
        (_, true, Occasion::Success) => "praise",
        (_, true, Occasion::Failure) => "console",
        (_, true, Occasion::Selfishness) => "excuse",
        (_, true, Occasion::Reply) => "thank",
        (_, true, Occasion::TakingSides) => "side with",
        (_, true, _) => "encourage",
        (_, false, Occasion::Success) => "sneer at",
        (_, false, Occasion::Selfishness) => "scold",
        (_, false, Occasion::Reply) => "snap back at",
        (_, false, Occasion::TakingSides) => "turn on",
        (_, false, _) => "snap at",
    };
    let kind = match (means.is_positive(), occasion) {
        (true, Occasion::Reply) => Kind::Thanks,
        (true, _) => Kind::Kindness,
        (false, _) => Kind::Harshness,
    };
    let is_reaction = !matches!(occasion, Occasion::Plan | Occasion::Unprompted);
    Line { is_reaction, ..at.line(who, kind, &format!("{verb} {other}")) }
}

//! What has pleased an audience. Its reasons are filed under its first favourite.

use camarade::english::{possessive, spaced};

use super::{Answer, AnswerKind, Evidence, Reason};

impl Evidence<'_> {
    pub(super) fn satisfaction(&self) -> Answer {
        let all = self.reasons.iter().filter(|reason| reason.about == "satisfaction");
        let Some(key) = all.clone().next_back().and_then(|last| last.name.as_deref()) else {
            let text =
                format!("No audience that favours {} has seen anything.", self.name(self.who));
            return Answer { text, ..self.begin(AnswerKind::Nothing, "satisfaction") };
        };
        let mut reasons: Vec<_> =
            all.filter(|reason| reason.name.as_deref() == Some(key)).cloned().collect();
        let read = |world: &camarade::World| Some(world.audience(key).ok()?.satisfaction);
        let (start, value) =
            (self.first.and_then(|(first, _)| read(first)), self.then.and_then(read));
        if let Some((start, value)) = start.zip(value) {
            let faded = value - start - reasons.iter().map(|reason| reason.amount).sum::<f64>();
            reasons.push(Reason::plain(self.time_ms, self.who, "satisfaction", "time", faded));
        }
        self.points(
            "satisfaction",
            &format!("the satisfaction of \"{}\"", spaced(key)),
            value,
            reasons,
        )
    }

    /// As `cause`, for an audience.
    pub(super) fn audience_cause(&self, reason: &Reason) -> Option<String> {
        if reason.about != "satisfaction" {
            return None;
        }
        let (step, whose) = (self.step(reason), possessive(&self.someone(reason.by)));
        let either =
            |up: &'static str, down: &'static str| if reason.amount > 0.0 { up } else { down };
        Some(match &*reason.basis {
            "outcome" => {
                format!("{whose} attempt to {step} goes {}", either("their way", "against them"))
            }
            "taste" => format!("they {} to see someone {step}", either("like", "do not care")),
            "sensation" => {
                format!("it goes {} than they had come to expect", either("better", "worse"))
            }
            "one_sided" => "a one-sided beating is a bad show".into(),
            "boredom" => "they have seen it all before".into(),
            "wish" => "they get what they called for".into(),
            "game" => "the game says so".into(),
            _ => return None,
        })
    }
}

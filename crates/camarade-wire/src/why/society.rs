//! Answers about life in groups: moves, roles, defiance, hearsay, attitudes and beliefs.

use camarade::english::{exact_clock, possessive, spaced, verb_for};
use camarade::{ErrorKind, World};

use super::wording::clause;
use super::{Answer, AnswerKind, Evidence, Question, Reason};
use crate::Error;

pub(super) const DECISIONS: [&str; 10] = [
    "leaving",
    "joining",
    "admission",
    "expulsion",
    "motion_support",
    "splitting",
    "dissolving",
    "role",
    "defiance",
    "credence",
];
pub(super) const VALUES: [&str; 2] = ["attitude", "belief"];

impl Evidence<'_> {
    fn group_in(&self, reason: &Reason) -> String {
        let key = reason.group.as_deref().unwrap_or_default();
        self.cast.group_name(key).unwrap_or(key).into()
    }

    /// As `verdict`, for this module's decisions.
    pub(super) fn social_verdict(
        &self,
        part: &Reason,
        score: f64,
    ) -> Option<(String, &'static str)> {
        let (her, other, group) =
            (self.name(self.who), self.someone(part.towards), self.group_in(part));
        let either = |yes: &'static str, no: &'static str| if score > 0.0 { yes } else { no };
        let (side, balance) = (either("for", "against"), "A total above 0 is for it.");
        let role = spaced(part.name.as_deref().unwrap_or_default());
        let (phrase, rule) = match (&*part.about, &*part.basis) {
            ("leaving", _) => (
                format!("be {} in {group}", either("unhappy", "content again")),
                "Above 0 for long enough, a member leaves.",
            ),
            ("joining", _) => {
                (format!("want to be in {group}"), "Above 0 for long enough, an outsider asks.")
            }
            ("admission", _) => (format!("vote {side} letting {other} join {group}"), balance),
            ("expulsion", _) => (format!("vote {side} putting {other} out of {group}"), balance),
            ("motion_support", _) => {
                let text =
                    format!("the motion about {her} in {group} has {:.0}% support", 100.0 * score);
                return Some((text, "It passes with more than half."));
            }
            ("splitting", _) => (
                format!("leave {group} with one of its two camps"),
                "Above 0, the rift is too deep.",
            ),
            ("dissolving", _) => (
                format!("see {group} fall apart"),
                "Above 0, its members dislike each other too much.",
            ),
            ("role", "performed") => (format!("be deposed as {role} of {group}"), ""),
            ("role", "standing") => {
                (format!("take over as {role} of {group}"), "The highest position succeeds.")
            }
            ("role", _) => (
                format!("have {} claim to be {role} of {group}", either("a", "too weak a")),
                "Above 0 is enough, but a holder gives way to a clearly better claim.",
            ),
            ("defiance", _) => (
                format!(
                    "{} the vote against the proposal to {}",
                    either("defy", "accept"),
                    self.step(part)
                ),
                "A total above 0 defies it.",
            ),
            ("credence", _) => (
                format!(
                    "believe {:.0}% of what {} about {other}",
                    100.0 * score,
                    clause(&self.someone(part.by), "say")
                ),
                "",
            ),
            _ => return None,
        };
        Some((clause(&her, &phrase), rule))
    }

    /// As `cause`, for this module's topics and bases.
    pub(super) fn social_cause(&self, reason: &Reason) -> Option<String> {
        let (her, by, other) =
            (self.name(self.who), self.someone(reason.by), self.someone(reason.towards));
        let (hers, is_up) = (possessive(&her), reason.amount > 0.0);
        let either = |up: &'static str, down: &'static str| if is_up { up } else { down };
        let she = |phrase: String| clause(&her, &phrase);
        Some(match (&*reason.about, &*reason.basis) {
            ("leaving", "start") => "what anyone will put up with".into(),
            ("leaving", "attraction") => she(format!("{} the others", either("dislike", "like"))),
            ("leaving", "regard") => she(format!("feel {} there", either("disliked", "liked"))),
            ("leaving", "emotion") => she(format!("be in a {} mood", either("bad", "good"))),
            ("leaving", "personality") => {
                she(format!("be {} by nature", either("restless", "loyal")))
            }
            ("leaving", "rivalry") => "a common enemy holds them together".into(),
            ("joining", "start") => "the trouble of moving".into(),
            ("joining", "attraction") => she(format!("{} its members", either("like", "dislike"))),
            ("joining", "prejudice") => {
                she(format!("think {} of the group", either("well", "ill")))
            }
            ("joining", "belonging") if is_up => she("have little to lose".into()),
            ("joining", "belonging") => format!("{hers} own group has its good side"),
            ("admission", "start") => "the usual welcome for a stranger".into(),
            ("expulsion", "start") => "nobody is put out lightly".into(),
            ("admission", "attraction") => she(format!("{} {other}", either("like", "dislike"))),
            ("expulsion", "attraction") => she(format!("{} {other}", either("dislike", "like"))),
            ("admission", "personality") => {
                she(format!("be {} by nature", either("welcoming", "wary")))
            }
            ("expulsion", "personality") => {
                she(format!("be {} by nature", either("stern", "tolerant")))
            }
            ("splitting" | "dissolving", "start") => "what a group can stand".into(),
            ("splitting", "belonging") => {
                format!("each camp {} its own", either("likes", "dislikes"))
            }
            ("splitting", "attraction") => "the two camps dislike each other".into(),
            ("dissolving", "attraction") => "the members dislike each other".into(),
            ("role", "start") => "what the role takes".into(),
            ("role", "standing") => format!("{hers} position in the group"),
            ("role", "performed") => {
                format!("{hers} steps have failed this many more times than they have succeeded")
            }
            ("role", "attraction") if reason.name.as_deref() == Some("outcast") => {
                format!("how much the others dislike {her}")
            }
            ("role", "attraction") => format!("how much those who quarrel like {her}"),
            ("defiance", "start") => "a vote is usually the end of it".into(),
            ("defiance", "personality") => {
                she(format!("be {} by nature", either("headstrong", "biddable")))
            }
            ("defiance", "motivation") => {
                she(format!("be {} to work", either("eager", "in no hurry")))
            }
            ("credence", "hearsay") => format!("how sure {by} {}", verb_for(&by, "be")),
            ("credence", "retelling") => "a story loses something in the telling".into(),
            ("credence", "attraction") => she(format!("trust {by} only so far")),
            ("belief", "face") => format!("{} face gives it away", possessive(&by)),
            ("belief", _) => {
                she(format!("see how {} {}", clause(&other, "treat"), self.someone(reason.target)))
            }
            ("attitude", "start") => format!("what {hers} group thinks of them"),
            ("attitude", "belonging") => she("join a group that thinks so".into()),
            ("attitude", "rivalry") => "the two groups have split".into(),
            ("attitude", "forgotten") => she("have too many opinions, and this one fades".into()),
            (_, "hearsay") => {
                // The doer is the one whom the bond is towards, or in an attitude the `by`.
                let deed =
                    self.deed(&Reason { by: reason.towards.or(reason.by), ..reason.clone() });
                let teller = reason.towards.map(|_| format!(" from {by}")).unwrap_or_default();
                she(format!("hear{teller}: {deed}"))
            }
            (_, "rejection") => match (reason.by, reason.name.as_deref()) {
                (Some(_), Some("voted_out")) => clause(&by, &format!("vote to put {her} out")),
                (Some(_), _) => clause(&by, &format!("vote against letting {her} in")),
                (None, Some("voted_out")) => format!("some of the group want {her} out"),
                (None, _) => she("be turned away".into()),
            },
            (_, "peacemaking") => clause(&by, "try to make peace between them"),
            (_, "defiance") => clause(
                &by,
                &format!("lose the vote, and {} all the same", doing_it(&by, &self.step(reason))),
            ),
            (_, "prejudice") => {
                she(format!("think {} of {} group", either("well", "ill"), possessive(&other)))
            }
            (_, "rivalry") => format!("their group clashes with {by}, a rival"),
            (_, "performed") if reason.name.as_deref() == Some("deposed") => {
                she("be deposed as leader".into())
            }
            _ => return None,
        })
    }

    /// What she thinks of a group; if none is named, of the one that she last thought about.
    pub(super) fn attitude(&self, question: &Question) -> Result<Answer, Error> {
        let named = question
            .towards_group
            .as_deref()
            .map(|typed| self.cast.find_group(typed))
            .transpose()?;
        let all = self.reasons.iter().filter(|reason| reason.about == "attitude");
        let Some(key) = named.or_else(|| all.clone().next_back()?.group.as_deref()) else {
            let text = format!(
                "Nothing has moved what {} of any group.",
                clause(&self.name(self.who), "think")
            );
            return Ok(Answer { text, ..self.begin(AnswerKind::Nothing, "attitude") });
        };
        let read = |world: &World| {
            let (group, all) = (world.group(key).ok()?, world.attitudes(self.who).ok()?);
            Some(all.iter().find(|one| one.group == group).map_or(0.0, |one| one.attitude))
        };
        let title = format!(
            "{} attitude to {}",
            possessive(&self.name(self.who)),
            self.cast.group_name(key).unwrap_or(key)
        );
        let reasons = all.filter(|reason| reason.group.as_deref() == Some(key)).cloned().collect();
        Ok(self.points("attitude", &title, self.then.and_then(read), reasons))
    }

    /// What she believes of one member's attraction for another.
    pub(super) fn belief(&self, question: &Question) -> Result<Answer, Error> {
        let (Some(whose), Some(towards)) = (&question.whose, self.towards) else {
            let why = "a belief is about whose attraction, towards whom: give both";
            return Err(Error::new(ErrorKind::BadValue, why));
        };
        let (from, _) =
            self.cast.find(&Question { of: whose.clone(), ..question.clone() }, self.time_ms)?;
        let is_on_it = |reason: &&Reason| {
            reason.about == "belief"
                && (reason.target, reason.towards) == (Some(from), Some(towards))
        };
        let all = self.reasons.iter().filter(is_on_it);
        let group = all.clone().next_back().and_then(|last| last.group.as_deref());
        let read = |world: &World| {
            let groups = world
                .groups_of(self.who)
                .ok()?
                .filter(|id| group.is_none_or(|key| world.group_key(*id) == key));
            groups.into_iter().find_map(|id| {
                Some(world.believed_bond(id, self.who, from, towards).ok()?.attraction)
            })
        };
        let title = format!(
            "{} attraction for {}, as {} it,",
            possessive(&self.name(from)),
            self.name(towards),
            clause(&self.name(self.who), "see")
        );
        let reasons = all.filter(|reason| reason.group.as_deref() == group).cloned().collect();
        let mut answer = self.points("belief", &title, self.then.and_then(read), reasons);
        if answer.changes.is_empty() {
            answer
                .notes
                .push("Beliefs have reasons only between group-mates, with model.faces on.".into());
        }
        Ok(answer)
    }

    /// A value that only its reasons move. Without the value itself, it is counted from 0.
    pub(super) fn points(
        &self,
        about: &str,
        title: &str,
        value: Option<f64>,
        reasons: Vec<Reason>,
    ) -> Answer {
        let moved: f64 = reasons.iter().map(|reason| reason.amount).sum();
        let decimals = if about == "satisfaction" { 2 } else { 1 };
        let mut answer = Answer { decimals, ..self.begin(AnswerKind::Value, about) };
        (answer.value, answer.start) = value.map_or((moved, 0.0), |value| (value, value - moved));
        answer.notes.extend(
            value
                .is_none()
                .then(|| "Where it started is not known, so it is counted from 0.".into()),
        );
        answer.text = camarade::english::capital(&format!(
            "{title} is {} at {}.",
            answer.number(answer.value),
            exact_clock(self.time_ms)
        ));
        self.with_changes(answer, reasons)
    }
}

fn doing_it(who: &str, step: &str) -> String {
    format!("{} to {step}", verb_for(who, "set out"))
}

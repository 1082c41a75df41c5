//! All the English of an answer. A new topic or basis is one more arm of a `match`; until it has
//! one, its name stands in.

use camarade::CharacterId;
use camarade::english::{capital, doing, is_you, possessive, spaced, verb_for};

use super::{Evidence, Reason};

/// The remarks that every world has, as they go before their target.
const REMARKS: [(&str, &str); 6] = [
    ("encourage", "encourage"),
    ("discourage", "discourage"),
    ("agree", "agree with"),
    ("disagree", "disagree with"),
    ("encourage_group", "encourage the group"),
    ("discourage_group", "discourage the group"),
];

pub(super) fn clause(subject: &str, phrase: &str) -> String {
    format!("{subject} {}", verb_for(subject, phrase))
}

impl Evidence<'_> {
    /// A value, as the subject of a sentence.
    pub(super) fn title(&self, about: &str) -> String {
        capital(&self.title_within(about))
    }

    pub(super) fn title_within(&self, about: &str) -> String {
        let (hers, other) = (possessive(&self.name(self.who)), self.someone(self.towards));
        match about {
            "attraction" => format!("{hers} attraction for {other}"),
            "influence" => format!("{hers} influence over {other}"),
            "familiarity" => format!("{hers} familiarity with {other}"),
            "work" => format!("{hers} will to work"),
            "selfishness" => format!("{hers} urge to act selfishly"),
            "warmth" => format!("{hers} wish to encourage {other}"),
            "hostility" => format!("{hers} wish to discourage {other}"),
            _ if self.towards.is_some() => format!("{hers} {} towards {other}", spaced(about)),
            _ => format!("{hers} {}", spaced(about)),
        }
    }

    /// How a decision fell, from any of its parts and its score; and how such a score is read.
    pub(super) fn verdict(&self, part: &Reason, score: f64) -> (String, &'static str) {
        if let Some(verdict) = self.social_verdict(part, score) {
            return verdict;
        }
        let (her, step) = (self.name(self.who), self.step(part));
        let side = if score > 0.0 { "for" } else { "against" };
        let balance = "A total above 0 is for it.";
        match &*part.about {
            "vote" => {
                let theirs = possessive(&self.someone(part.by));
                (clause(&her, &format!("vote {side} {theirs} proposal to {step}")), balance)
            }
            "support" => {
                let share = format!("{:.0}% support", 100.0 * score);
                (
                    format!("{} proposal to {step} has {share}", possessive(&her)),
                    "It passes with more than half.",
                )
            }
            "odds" => {
                (format!("{} chance to {step} is {:.0}%", possessive(&her), 100.0 * score), "")
            }
            other => {
                let whom =
                    part.towards.map(|whom| format!(" {}", self.name(whom))).unwrap_or_default();
                (clause(&her, &format!("decide {side} \"{}\"{whom}", spaced(other))), balance)
            }
        }
    }

    /// Why a value moved, or one part of a score.
    pub(super) fn cause(&self, reason: &Reason) -> String {
        if let Some(cause) = self.audience_cause(reason).or_else(|| self.social_cause(reason)) {
            return capital(&cause);
        }
        let (her, by) = (self.name(self.who), self.someone(reason.by));
        let (hers, deed, is_up) = (possessive(&her), self.deed(reason), reason.amount > 0.0);
        let either = |up: &'static str, down: &'static str| if is_up { up } else { down };
        let name = reason.name.as_deref().map(spaced);
        let named = name.as_deref().unwrap_or_default();
        capital(&match (&*reason.about, &*reason.basis) {
            ("missed", _) => return self.miss(reason),
            (_, "rule") => return self.rule(reason.rule.as_deref().unwrap_or_default()),

            ("choice", "plan") => format!("it is in {hers} plan"),
            ("choice", "advice") => format!("another member has left it to {her}"),
            ("odds", "start") => "the action's own odds".into(),
            ("odds", "skill") => format!("{hers} skill"),
            ("odds", "personality") => format!("{hers} {}", either("diligence", "carelessness")),
            ("odds", "emotion") => format!("what {} just then", clause(&her, "feel")),
            ("odds", "help") => clause(&by, "help"),
            ("support", "help") if reason.by == Some(self.who) => format!("{hers} own standing"),
            (_, "help") => clause(&by, "back it"),
            (_, "plan") => format!("the step {} {hers} own plan", either("fits", "is not in")),
            ("vote", "personality") => {
                clause(&her, &format!("be {} by nature", either("agreeable", "contrary")))
            }
            (_, "personality") => format!("{hers} personality"),
            (_, "attraction") => clause(&her, &format!("{} {by}", either("like", "dislike"))),
            (_, "standing") => clause(
                &by,
                &format!("{} with {her}", either("carry weight", "carry little weight")),
            ),
            (_, "impatience") => "the group has rejected one proposal after another".into(),
            (_, "chance") => "the luck of the draw".into(),

            (_, "treated" | "emotion" | "outcome" | "contact" | "performed") => deed,
            (_, "balance") => format!("{deed}, and {}", self.side_taken(reason)),
            (_, "witnessed") => format!("{deed}, and {}", clause(&her, "see it")),
            (_, "values") => format!(
                "{deed}, which {} {hers} values",
                either_way(reason, "goes with", "offends")
            ),
            (_, "prospect") => self.prospect(reason),
            (_, "sensation") => format!("the signal \"{named}\", against what {her} expected"),
            (_, "empathy") => clause(&her, &format!("see what {}", clause(&by, "feel"))),
            ("attraction", "death") => {
                clause(&by, &format!("kill someone whom {her} {}", either("disliked", "liked")))
            }
            (_, "death") if reason.by.is_some() => clause(&by, "die"),
            (_, "death") => clause(&her, "learn of a killing"),
            (_, "modifier") => format!("the modifier \"{named}\" {}", self.coming_or_going(reason)),
            (_, "game") if name.is_some() => format!("the game says so, for \"{named}\""),
            (_, "game") => "the game says so".into(),
            (_, "start") => "where it is set to begin".into(),
            (_, "edit") => "the scenario is edited and reloaded".into(),
            (_, "setting") => "a setting is changed, or the scenario is reloaded".into(),
            (_, "forgotten") => clause(&her, "have too many acquaintances, and this one fades"),
            (_, "easing") => {
                "easing: the stronger a bond is, the less it grows and the more it slips".into()
            }
            (_, "clamp") => "it can go no further, or is locked".into(),
            ("work" | "selfishness", "time") => {
                format!("it {} with time", either("builds", "ebbs"))
            }
            (_, "time") => "it fades with time".into(),
            (_, "faded") => "it has faded since, or given way to other feelings".into(),
            (_, "earlier") => "left from an earlier time".into(),
            (_, "spent") => "it empties into an act".into(),
            (_, basis) if reason.action.is_some() => format!("{deed} ({})", spaced(basis)),
            (_, basis) if reason.by.is_some() => format!("{} ({by})", spaced(basis)),
            (_, basis) => spaced(basis),
        })
    }

    /// What she settled on in a choice, if anything.
    pub(super) fn chosen(&self, taken: Option<&Reason>, is_planned: bool) -> String {
        let her = self.name(self.who);
        let Some(taken) = taken else { return clause(&her, "start nothing new") };
        let (what, def) = (
            self.candidate(taken, taken.towards),
            taken.action.as_ref().and_then(|key| self.scenario.actions.get(key)),
        );
        clause(
            &her,
            &match &*taken.basis {
                "deferred" => format!("urge {} to {what}", self.someone(taken.target)),
                _ if is_planned && def.is_none_or(|def| !def.selfish) => {
                    format!("propose to {what}")
                }
                _ => format!("choose to {what}"),
            },
        )
    }

    /// What became of an option.
    pub(super) fn fate(&self, fate: &Reason, taken: Option<&Reason>) -> String {
        let her = self.name(self.who);
        match &*fate.basis {
            "taken" => "chosen".into(),
            "deferred" => {
                format!("chosen, and left to {}, who is better at it", self.someone(fate.target))
            }
            "outscored" if taken.is_some_and(|taken| taken.amount == fate.amount) => {
                "lost a tie".into()
            }
            "outscored" if fate.amount <= 0.0 => "a score must be above 0".into(),
            "outscored" if taken.is_some_and(|taken| taken.amount < fate.amount) => {
                "advice comes first".into()
            }
            "outscored" => "scored less".into(),
            "busy" => clause(&her, "be in the middle of an action"),
            "resting" => format!("too soon after {} last action with no wind-up", possessive(&her)),
            "unmet" => "there is nothing to back out of".into(),
            other => spaced(other),
        }
    }

    /// An option, in words that follow "to".
    pub(super) fn candidate(&self, reason: &Reason, target: Option<CharacterId>) -> String {
        match reason.action {
            Some(_) => self.aimed(reason, target),
            None => "back out".into(),
        }
    }

    pub(super) fn rule(&self, key: &str) -> String {
        let Some(def) = self.scenario.rules.get(key) else { return format!("Rule \"{key}\"") };
        let about = def.about.as_ref().map(|about| format!(" {about}")).unwrap_or_default();
        let when = if def.when.is_empty() {
            String::new()
        } else {
            format!(", when {}", def.when.join(" and "))
        };
        format!("Rule \"{key}\" (on {}{about}{when})", def.on)
    }

    fn miss(&self, reason: &Reason) -> String {
        let (key, comparison) = (
            reason.rule.as_deref().unwrap_or_default(),
            reason.comparison.as_deref().unwrap_or_default(),
        );
        let is_once = self.scenario.rules.get(key).is_some_and(|def| def.once);
        let why = match &*reason.basis {
            "measured" => format!(
                "needs {comparison}, and it is {}",
                (reason.amount * 100.0).round() / 100.0 + 0.0
            ),
            "unmet" => format!("needs {comparison}"),
            "resting" if is_once => "is followed only once".into(),
            "resting" => "is still cooling down".into(),
            "chance" => "was left to chance, and did not come to mind".into(),
            other => spaced(other),
        };
        format!("Rule \"{key}\" (to {}) {why}", self.candidate(reason, reason.target))
    }

    /// Who did what.
    pub(super) fn deed(&self, reason: &Reason) -> String {
        let (by, act) = (self.someone(reason.by), self.aimed(reason, reason.target));
        match (&reason.name, reason.action.as_deref(), reason.success) {
            (Some(name), ..) => {
                let whose =
                    reason.by.map_or("the event".into(), |_| format!("{} deed", possessive(&by)));
                format!("{whose} \"{}\"{}", spaced(name), self.arrow(reason.target))
            }
            (None, None, _) => clause(&by, "do something"),
            (None, _, Some(false)) if reason.by == reason.target => {
                clause(&by, &format!("foil an attempt to {}", self.step(reason)))
            }
            (None, _, Some(false)) => clause(&by, &format!("fail to {act}")),
            _ => clause(&by, &act),
        }
    }

    fn prospect(&self, reason: &Reason) -> String {
        let (her, by) = (self.name(self.who), self.someone(reason.by));
        let outlook = either_way(reason, "expect it to turn out well", "fear how it will turn out");
        let start = clause(&by, &format!("set out to {}", self.aimed(reason, reason.target)));
        if reason.by == Some(self.who) {
            format!("{start}, and {}", verb_for(&her, outlook))
        } else {
            format!("{start}, and {}", clause(&her, outlook))
        }
    }

    /// Kindness to a friend and harshness to an enemy both please her.
    fn side_taken(&self, reason: &Reason) -> String {
        let (her, target) = (self.name(self.who), self.someone(reason.target));
        let key = reason.action.as_deref().unwrap_or_default();
        let is_kind = match self.scenario.actions.get(key) {
            Some(def) => {
                def.means.map(|means| means.is_positive()).filter(|_| reason.success != Some(false))
            }
            None => {
                REMARKS.iter().any(|(remark, _)| *remark == key).then(|| !key.starts_with("dis"))
            }
        };
        let is_pleased = (reason.amount > 0.0) != (reason.about == "hostility");
        match is_kind.map(|is_kind| is_kind == is_pleased) {
            Some(true) => clause(&her, &format!("like {target}")),
            Some(false) => clause(&her, &format!("dislike {target}")),
            None => clause(&her, &format!("mind how {}", clause(&target, "be treated"))),
        }
    }

    fn coming_or_going(&self, reason: &Reason) -> &'static str {
        let def = reason.name.as_ref().and_then(|name| self.scenario.modifiers.get(name));
        match def.map(|def| def.amount * reason.amount > 0.0) {
            Some(true) => "is put on",
            Some(false) => "ends",
            None => "comes or goes",
        }
    }

    /// What a feeling or a decision was asked to concern, to end a sentence with.
    pub(super) fn narrowing(&self, action: Option<&str>) -> String {
        let action = action.map(|key| doing(&self.label(key)));
        let both: Vec<_> =
            action.into_iter().chain(self.towards.map(|other| self.name(other))).collect();
        if both.is_empty() {
            String::new()
        } else {
            format!(" that concerns {}", both.join(" and "))
        }
    }

    fn aimed(&self, reason: &Reason, target: Option<CharacterId>) -> String {
        let key = reason.action.as_deref().unwrap_or_default();
        let remark = REMARKS
            .iter()
            .find(|(remark, _)| *remark == key)
            .filter(|_| !self.scenario.actions.contains_key(key));
        match remark {
            Some((_, words)) if key.ends_with("_group") => (*words).into(),
            Some((_, words)) => {
                format!("{words} {}", target.map_or("everyone".into(), |target| self.name(target)))
            }
            None => self.step(reason) + &self.arrow(target),
        }
    }

    /// A label has no place for its target, so the target follows an arrow, as in a transcript.
    fn arrow(&self, target: Option<CharacterId>) -> String {
        target.map(|target| format!(" → {}", self.name(target))).unwrap_or_default()
    }

    pub(super) fn step(&self, reason: &Reason) -> String {
        reason.step.clone().unwrap_or_else(|| self.label(reason.action.as_deref().unwrap_or("act")))
    }

    fn label(&self, key: &str) -> String {
        self.scenario
            .actions
            .get(key)
            .and_then(|def| def.label.clone())
            .unwrap_or_else(|| spaced(key))
    }

    pub(super) fn name(&self, who: CharacterId) -> String {
        match self.cast.get(who).map(|person| &*person.name) {
            Some(name) if is_you(name) => "you".into(),
            None | Some("") => "someone".into(),
            Some(name) => name.into(),
        }
    }

    pub(super) fn someone(&self, who: Option<CharacterId>) -> String {
        who.map_or("someone".into(), |who| self.name(who))
    }
}

/// By whether it was welcome: an emotion by its valence, and anything else by its sign.
fn either_way(reason: &Reason, welcome: &'static str, unwelcome: &'static str) -> &'static str {
    let emotion = camarade::Emotion::from_name(&reason.about).filter(|_| reason.topic.is_some());
    if emotion.map_or(reason.amount, |emotion| emotion.valence()) > 0.0 {
        welcome
    } else {
        unwelcome
    }
}

//! The numbers that each activity adds to the export.

use std::collections::BTreeMap;

use serde_json::Value;

use super::file::Page;
use super::file::activity::Activity;

/// The participant's key in a recording.
const YOU: &str = "you";

pub struct Measure {
    pub name: &'static str,
    pub text: &'static str,
    source: Source,
}

enum Source {
    /// The events in the recording that have these fields.
    Count(&'static [(&'static str, &'static str)]),
    /// Anything else that the recording or the trials give.
    Derived(fn(&Evidence) -> Option<f64>),
    /// The page sends it, under the measure's name.
    Reported,
}

/// All that one run of an activity left behind.
pub struct Evidence {
    /// From the recordings of its sittings, as one story.
    events: Vec<Value>,
    /// The last moment that was recorded.
    reached_ms: Option<u64>,
    /// What the page sent as it ended.
    result: Value,
}

const fn count(
    name: &'static str,
    text: &'static str,
    fields: &'static [(&'static str, &'static str)],
) -> Measure {
    Measure { name, text, source: Source::Count(fields) }
}

const fn derived(
    name: &'static str,
    text: &'static str,
    of: fn(&Evidence) -> Option<f64>,
) -> Measure {
    Measure { name, text, source: Source::Derived(of) }
}

const fn reported(name: &'static str, text: &'static str) -> Measure {
    Measure { name, text, source: Source::Reported }
}

#[rustfmt::skip]
const PERFECT_CIRCLE: &[Measure] = &[
    derived("seconds", "Seconds played", |it| Some(it.reached_ms? as f64 / 1000.0)),
    count("portals", "Portals opened", &[("type", "portal_opened")]),
    count("proposals", "Steps that the participant proposed", &[("type", "proposed"), ("who", YOU)]),
    count("agreed", "Votes for", &[("type", "voted"), ("who", YOU), ("ballot", "agree")]),
    count("joined", "Votes to join in", &[("type", "voted"), ("who", YOU), ("ballot", "join")]),
    count("disagreed", "Votes against", &[("type", "voted"), ("who", YOU), ("ballot", "disagree")]),
    count("encouraged", "Encouragements given", &[("type", "remarked"), ("who", YOU), ("means", "encourage")]),
    count("discouraged", "Discouragements given", &[("type", "remarked"), ("who", YOU), ("means", "discourage")]),
    count("sold", "Gems sold", &[("type", "gem_sold"), ("who", YOU)]),
    count("was_encouraged", "Encouragements received", &[("type", "remarked"), ("to", YOU), ("means", "encourage")]),
    count("was_discouraged", "Discouragements received", &[("type", "remarked"), ("to", YOU), ("means", "discourage")]),
    reported("attraction", "The companions' mean attraction for the participant at the end"),
];

const SCENE: &[Measure] = &[
    count("feelings", "Feelings in the scene", &[("type", "felt")]),
    count("lines", "Lines spoken in the scene", &[("type", "said")]),
    reported("viewings", "Times watched to the end"),
];

const FACES: &[Measure] = &[
    derived("accuracy", "Share of faces named as they were meant", |it| {
        it.mean_of_trials(|trial| Some(f64::from(is_correct(trial))))
    }),
    derived("mean_ms", "Mean time to answer", |it| it.mean_of_trials(|trial| trial["ms"].as_f64())),
];

const ADFECTUS: &[Measure] = &[
    reported("seconds", "The match's length"),
    reported(
        "winner",
        "1 for the left duelist, who is the participant's; 2 for the right; 0 for neither",
    ),
    reported("left_attacks", "Attacks, on the left"),
    reported("left_hits", "Hits, on the left"),
    reported("left_feints", "Feints, on the left"),
    reported("left_defences", "Defences, on the left"),
    reported("left_wishes", "Wishes granted, on the left"),
    reported("right_attacks", "Attacks, on the right"),
    reported("right_hits", "Hits, on the right"),
    reported("right_feints", "Feints, on the right"),
    reported("right_defences", "Defences, on the right"),
    reported("right_wishes", "Wishes granted, on the right"),
];

const SMILE: &[Measure] = &[
    reported("seconds", "Seconds played"),
    reported("rounds", "Rounds played"),
    reported("wins", "Rounds won"),
    reported("losses", "Rounds lost"),
    reported("attacks", "Faces pulled and jokes told"),
    reported("attraction", "The character's attraction for the participant at the end"),
    reported("familiarity", "Their familiarity at the end"),
    reported("relationship", "Their relationship at the end"),
    reported("closeness", "0 for new, 1 for close, 2 for very close"),
    reported("known", "1 if the character greeted the participant as someone known"),
];

const COACH: &[Measure] = &[
    reported("check_ins", "Check-ins so far"),
    reported("replies", "Replies to the coaches"),
    reported("silences", "Questions left unanswered"),
    reported("interruptions", "Interruptions"),
    reported("left", "1 if the participant left the talk"),
    reported("hours", "Hours of study, as reported"),
    reported("performance", "Performance in the check-in, 0 to 1"),
    reported("effort", "Effort in the check-in, 0 to 1"),
    reported("engagement", "Engagement in the check-in, 0 to 1"),
    reported("challenge", "Challenge in the check-in, 0 to 1"),
    reported("enjoyment", "Enjoyment in the check-in, 0 to 1"),
    reported("importance", "Importance in the check-in, 0 to 1"),
];

impl Page {
    pub fn measures(&self) -> impl Iterator<Item = &'static Measure> + use<> {
        let measures = match self.activity {
            None => &[],
            Some(Activity::PerfectCircle) => PERFECT_CIRCLE,
            Some(Activity::Scene) => SCENE,
            Some(Activity::Faces) => FACES,
            Some(Activity::Adfectus) => ADFECTUS,
            Some(Activity::Smile) => SMILE,
            Some(Activity::Coach) => COACH,
        };
        measures.iter()
    }
}

impl Measure {
    pub fn column(&self, page: &str) -> String {
        format!("{page}_{}", self.name)
    }

    pub fn is_reported(&self) -> bool {
        matches!(self.source, Source::Reported)
    }

    pub fn of(&self, evidence: &Evidence) -> Option<f64> {
        match self.source {
            Source::Count(fields) => evidence.reached_ms.map(|_| {
                let fits = |event: &&Value| fields.iter().all(|(key, value)| event[key] == *value);
                evidence.events.iter().filter(fits).count() as f64
            }),
            Source::Derived(of) => of(evidence),
            Source::Reported => evidence.result["measures"][self.name].as_f64(),
        }
    }
}

pub fn is_correct(trial: &Value) -> bool {
    trial["answer"] == trial["expected"]
}

impl Evidence {
    pub fn new(result: Value) -> Self {
        Self { events: Vec::new(), reached_ms: None, result }
    }

    /// Adds the next sitting's recording. It comes from a browser, so a bad line is passed over.
    pub fn add_recording(&mut self, text: &str) {
        for line in text.lines().filter(|line| !line.starts_with("{\"reason\"")) {
            let line: Option<BTreeMap<String, Value>> = serde_json::from_str(line).ok();
            let Some((kind, body)) = line.and_then(|mut line| line.pop_first()) else { continue };
            let Some(time_ms) = body["time_ms"].as_u64() else { continue };
            self.reached_ms = Some(time_ms);
            if kind == "event" {
                self.events.push(body);
            } else if kind == "start" {
                // After a reload, whatever came after the last save is played again.
                self.events
                    .retain(|event| time_ms > 0 && event["time_ms"].as_u64() <= Some(time_ms));
            }
        }
    }

    pub fn trials(&self) -> &[Value] {
        self.result["trials"].as_array().map_or(&[], Vec::as_slice)
    }

    fn mean_of_trials(&self, of: fn(&Value) -> Option<f64>) -> Option<f64> {
        let values = Vec::from_iter(self.trials().iter().filter_map(of));
        (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
    }
}

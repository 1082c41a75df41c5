//! `camarade why`: a value, a feeling or a decision, explained from a recording.

use std::io::{self, Write};
use std::path::PathBuf;

use camarade::Millis;
use camarade_wire::why::{Answer, AnswerKind, Change, Question};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{self, Paint, clean, hang, table};
use crate::words::{count, exact_clock, times};

const MOST_SUMS: usize = 10;
const MOST_LISTED: usize = 6;

#[derive(clap::Args)]
pub struct Options {
    /// A recording, from --record
    file: PathBuf,
    /// Whose bond, feeling or decision: a name or a key
    #[arg(long, value_name = "NAME")]
    of: String,
    /// The other in the bond; or whom the feeling or the decision concerns
    #[arg(long, value_name = "NAME")]
    towards: Option<String>,
    /// Her group, where several characters have her name
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// A gauge (influence, mood, an urge...), an emotion, a motivation, or a decision (choice, vote,
    /// support, odds, leaving, role...) [default: attraction with --towards, otherwise her strongest emotion]
    #[arg(long, value_name = "TOPIC")]
    about: Option<String>,
    /// The action that the feeling or the decision concerns; alone, why she did or did not choose it
    #[arg(long, value_name = "KEY")]
    action: Option<String>,
    /// The group that an attitude is towards, or that a decision concerns
    #[arg(long, value_name = "NAME")]
    towards_group: Option<String>,
    /// With --about belief: whose attraction, towards whom, she has a belief about
    #[arg(long, value_name = "NAME")]
    whose: Option<String>,
    /// The time, such as 90s or 1:30.5; a decision is the last one made by then [default: the end]
    #[arg(long, value_name = "TIME", allow_hyphen_values = true, value_parser = instant)]
    at: Option<u64>,
    /// List every change, with no cuts
    #[arg(long)]
    full: bool,
}

/// A time as a transcript shows it takes in all that the transcript would show by that time.
fn instant(text: &str) -> Result<u64, String> {
    if !text.contains(':') {
        return text.parse().map(|time: Millis| time.0).map_err(|error| error.to_string());
    }
    let (clock, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let digits = |text: &str| {
        text.bytes().all(|digit| digit.is_ascii_digit()).then(|| text.parse::<u32>().ok())?
    };
    let read = || {
        let parts: Vec<u32> = clock.split(':').map(digits).collect::<Option<_>>()?;
        let is_clock =
            parts.len() <= 3 && fraction.len() <= 3 && parts[1..].iter().all(|part| *part < 60);
        let seconds =
            is_clock.then(|| parts.iter().fold(0, |sum, part| sum * 60 + u64::from(*part)))?;
        Some(seconds * 1_000 + u64::from(digits(&format!("{fraction:9<3}"))?))
    };
    read().ok_or_else(|| "write a time such as 90s, 1:30 or 1:30.250".into())
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let (mut recording, file) = (input::recording(&options.file)?, options.file.display());
    if !recording.is_finished() {
        let time = exact_clock(recording.end_ms());
        terminal::tell(
            "warning",
            format!("{file} is truncated; this is from what it holds, up to {time}"),
        );
    }
    let mut question = Question::of(&options.of);
    (question.towards, question.group) = (options.towards.clone(), options.group.clone());
    (question.about, question.action) = (options.about.clone(), options.action.clone());
    (question.towards_group, question.whose) =
        (options.towards_group.clone(), options.whose.clone());
    question.at_ms = options.at;
    let answer = recording.why(&question).map_err(Failure::input)?;
    let text = match json {
        true => serde_json::to_string(&answer).map_err(Failure::other)? + "\n",
        false => Page { answer: &answer, is_full: options.full }.text(),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

struct Page<'a> {
    answer: &'a Answer,
    is_full: bool,
}

/// A table in which some columns are numbers.
fn figures(mut rows: Vec<Vec<String>>, numbers: std::ops::Range<usize>) -> String {
    for column in numbers {
        let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row[column] = format!("{:>width$}", row[column]));
    }
    table(&rows)
}

impl Page<'_> {
    fn text(&self) -> String {
        let answer = self.answer;
        let mut parts = vec![Paint::for_stdout().bold(&hang(&clean(&answer.text), 0)) + "\n"];
        match answer.kind {
            AnswerKind::Nothing => {}
            AnswerKind::Value => parts.extend([self.sums(), self.changes()]),
            AnswerKind::Emotion => parts.push(self.emotion()),
            AnswerKind::Choice => parts.extend([self.options(), self.missed()]),
            _ => parts.push(self.sums()),
        }
        parts.push(self.other_times());
        parts.push(answer.notes.iter().map(|note| hang(&clean(note), 0) + "\n").collect());
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn signed(&self, delta: f64) -> String {
        let size = self.answer.number(delta.abs());
        format!("{}{size}", if delta < 0.0 { '-' } else { '+' })
    }

    fn most(&self, most: usize) -> usize {
        if self.is_full { usize::MAX } else { most }
    }

    fn sums(&self) -> String {
        let (answer, is_value) = (self.answer, self.answer.kind == AnswerKind::Value);
        if answer.sums.is_empty() {
            // A belief can move with no reasons given, as its note says.
            return if is_value && answer.about != "belief" {
                format!("Nothing has moved it since {}.\n", exact_clock(answer.since_ms))
            } else {
                String::new()
            };
        }
        let mut rows = Vec::new();
        if is_value {
            rows.push(vec![
                answer.number(answer.start),
                format!("At {}", exact_clock(answer.since_ms)),
            ]);
        }
        // A row that stands for one cause might as well name it.
        let is_cut = answer.sums.len() - 1 > self.most(MOST_SUMS);
        let (shown, rest) =
            answer.sums.split_at(if is_cut { MOST_SUMS } else { answer.sums.len() });
        for sum in shown {
            let is_counted = sum.count > 1 && !["time", "easing"].contains(&&*sum.rule);
            let count = if is_counted { format!(" ({})", times(sum.count)) } else { String::new() };
            rows.push(vec![self.signed(sum.delta), clean(&sum.text) + &count]);
        }
        if !rest.is_empty() {
            let delta = rest.iter().map(|sum| sum.delta).sum();
            rows.push(vec![self.signed(delta), count(rest.len(), "smaller cause")]);
        }
        rows.push(vec![answer.number(answer.value), "In all".into()]);
        figures(rows, 0..1)
    }

    fn changes(&self) -> String {
        let (answer, mut value) = (self.answer, self.answer.start);
        let mut rows: Vec<(&Change, f64, f64)> = Vec::new();
        for change in &answer.changes {
            value += change.delta;
            match rows
                .last_mut()
                .filter(|_| !self.is_full && ["easing", "clamp"].contains(&&*change.rule))
            {
                Some((_, delta, after)) => (*delta, *after) = (*delta + change.delta, value),
                None if !self.is_full && change.rule == "time" => {}
                None => rows.push((change, change.delta, value)),
            }
        }
        let heading = match rows.len().saturating_sub(self.most(MOST_LISTED)) {
            _ if rows.is_empty() => return String::new(),
            0 => "Step by step".into(),
            _ => format!("The last {MOST_LISTED} of {} steps (--full for all)", rows.len()),
        };
        let row = |(change, delta, value): &(&Change, f64, f64)| {
            vec![
                exact_clock(change.time_ms),
                self.signed(*delta),
                format!("to {}", answer.number(*value)),
                clean(&change.text),
            ]
        };
        let shown = &rows[rows.len().saturating_sub(self.most(MOST_LISTED))..];
        format!("{heading}:\n{}", figures(shown.iter().map(row).collect(), 0..2))
    }

    fn emotion(&self) -> String {
        let row = |change: &Change| {
            vec![exact_clock(change.time_ms), self.signed(change.delta), clean(&change.text)]
        };
        let shown = self.answer.changes.iter().filter(|change| change.delta.abs() >= 0.005);
        figures(shown.map(row).collect(), 0..2)
    }

    fn options(&self) -> String {
        let (options, mut rows) = (&self.answer.options, Vec::new());
        for option in options.iter().take(self.most(MOST_SUMS)) {
            rows.push(vec![
                self.answer.number(option.score),
                clean(&format!("{}: {}", option.text, option.fate_text)),
            ]);
            // A step's one part is its place in her plan, which goes without saying.
            let parts = option.parts.iter().filter(|part| part.rule != "plan");
            rows.extend(parts.map(|part| {
                vec![String::new(), format!("{}  {}", self.signed(part.delta), clean(&part.text))]
            }));
        }
        if let hidden @ 1.. = options.len().saturating_sub(self.most(MOST_SUMS)) {
            rows.push(vec![String::new(), format!("and {hidden} more (--full for all)")]);
        }
        if rows.is_empty() {
            String::new()
        } else {
            format!("The options, by score:\n{}", figures(rows, 0..1))
        }
    }

    fn missed(&self) -> String {
        let missed = &self.answer.missed;
        let mut rows: Vec<_> =
            missed.iter().take(self.most(MOST_SUMS)).map(|miss| vec![clean(&miss.text)]).collect();
        rows.extend(
            (rows.len() < missed.len())
                .then(|| vec![format!("and {} more (--full for all)", missed.len() - rows.len())]),
        );
        if rows.is_empty() {
            String::new()
        } else {
            format!("Rules that nearly applied:\n{}", table(&rows))
        }
    }

    fn other_times(&self) -> String {
        let all = &self.answer.other_times;
        let shown = &all[all.len().saturating_sub(self.most(MOST_LISTED))..];
        let rows: Vec<_> = shown
            .iter()
            .map(|moment| vec![exact_clock(moment.time_ms), clean(&moment.text)])
            .collect();
        match all.len() - shown.len() {
            _ if all.is_empty() => String::new(),
            0 => format!("Other times (--at TIME explains one):\n{}", figures(rows, 0..1)),
            _ => format!(
                "The last {} of {} other times (--at TIME explains one; --full lists all):\n{}",
                shown.len(),
                all.len(),
                figures(rows, 0..1)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::instant;

    #[test]
    fn a_clock_time_runs_to_the_end_of_its_last_digit() {
        let times = ["90s", "1:30", "1:30.5", "1:30.250", "1:00:01.000"].map(instant);
        assert_eq!(times, [90_000, 90_999, 90_599, 90_250, 3_601_000].map(Ok));
        for bad in ["90", "1:75", "1:", "-1:00", "1:2:3:4", "1:00.1234", "1:00.x"] {
            assert!(instant(bad).is_err(), "{bad}");
        }
    }
}

//! Cutting a long story down to its opening and the moments that matter, in bounded memory.

use std::collections::{BTreeMap, BTreeSet};

use unicode_width::UnicodeWidthStr;

use crate::story::{Kind, Line};
use crate::terminal::WIDTH;

/// A story of up to this many lines is told whole.
const SHORT_STORY: usize = 130;
/// In rows of the screen, of which a long line takes more than one.
const OPENING_ROWS: usize = 42;
const MOMENT_ROWS: usize = 80;
const LONGEST_OPENING: usize = 56;
const MOST_ANSWERS: usize = 4;
const LONGEST_MOMENT: usize = 8;
/// Past this an episode ends, even if nothing marks an end.
const LONGEST_EPISODE: usize = 250;
const KEPT_OF_EACH_THEME: usize = 24;
const MOST_MILESTONES: usize = 8;
/// Where nobody proposes anything, a silence this long ends an episode.
const PAUSE_MS: u64 = 3_000;

/// A line and its place in the story.
type Numbered = (u64, Line);

pub struct Cut {
    pub opening: Vec<Line>,
    pub moments: Vec<Vec<Line>>,
    pub left_out: u64,
}

#[derive(Default)]
pub struct Digest {
    lines: u64,
    start: Vec<Line>,
    opening: Vec<Line>,
    /// The number of the first line after the opening, once that has ended.
    opening_end: Option<u64>,
    /// How many have answered the latest proposal in the opening.
    answers: usize,
    current: Vec<Numbered>,
    /// The episode before, which still takes reactions to its outcome.
    previous: Vec<Numbered>,
    /// Of each theme, the most interesting first.
    best: BTreeMap<Kind, Vec<Moment>>,
    milestones: Vec<Numbered>,
    milestones_seen: u64,
    /// Only one milestone in 2 to the power of this is kept.
    thinning: u32,
}

/// The telling lines of one episode: a proposal, its vote, its outcome and what was said of it.
struct Moment {
    lines: Vec<Numbered>,
    theme: Kind,
    interest: f64,
}

fn interest(line: &Line) -> f64 {
    match line.kind {
        Kind::Turn => 6.0,
        Kind::Selfish => 4.0,
        Kind::Milestone => 3.0,
        Kind::Harshness => 2.5,
        Kind::Failure | Kind::Rejected => 1.5,
        Kind::Objection => 1.0,
        Kind::Kindness => 0.8,
        Kind::Feeling | Kind::Speech | Kind::Reply | Kind::Narration | Kind::News => 0.6,
        Kind::Success | Kind::Proposal => 0.5,
        Kind::Bond | Kind::Attempt => 0.1,
        Kind::Prompt | Kind::Thanks | Kind::Assent | Kind::Carried => 0.0,
    }
}

/// About how many rows it will take, beside a margin for the time and the name.
fn rows(line: &Line) -> usize {
    let speech = line.speech.as_ref().map_or(0, |speech| speech.width() + 4);
    (line.text.width() + speech).div_ceil(WIDTH - 20).max(1)
}

fn is_outcome(line: &Line) -> bool {
    matches!(line.kind, Kind::Success | Kind::Failure | Kind::Selfish | Kind::Rejected)
}

impl Moment {
    fn of(mut lines: Vec<Numbered>) -> Option<Self> {
        let is_disputed =
            lines.iter().any(|(_, line)| matches!(line.kind, Kind::Rejected | Kind::Objection));
        if !is_disputed && lines.first().is_some_and(|(_, line)| line.kind == Kind::Proposal) {
            // The proposal is left out, and so is what was said while waiting for its outcome.
            let outcome = lines.iter().find(|(_, line)| is_outcome(line)).map_or(0, |(at, _)| *at);
            lines.retain(|(number, line)| line.kind != Kind::Speech || *number > outcome);
        }
        let mut objections = 0;
        lines.retain(|(_, line)| match line.kind {
            Kind::Proposal => is_disputed,
            // Without the verdict, a step that so many objected to would seem to be done in defiance.
            Kind::Carried => objections > 1,
            Kind::Objection => {
                objections += 1;
                objections <= MOST_ANSWERS
            }
            _ => interest(line) > 0.0,
        });
        // What the others react to has to stay, however dull it is in itself.
        let worth = |line: &Line| {
            interest(line)
                + if is_outcome(line) || matches!(line.kind, Kind::Proposal | Kind::Carried) {
                    3.0
                } else {
                    0.0
                }
        };
        lines.sort_by(|a, b| worth(&b.1).total_cmp(&worth(&a.1)));
        lines.truncate(LONGEST_MOMENT);
        lines.sort_by_key(|(number, _)| *number);
        let interests = || lines.iter().map(|(_, line)| (interest(line), line.kind));
        let (_, theme) = interests().max_by(|a, b| a.0.total_cmp(&b.0))?;
        // A fixed scatter breaks ties, which would otherwise all go to the start of a long run.
        let scatter = (lines[0].0 as f64 * 0.618_033_988_75).fract() * 0.1;
        let interest = interests().map(|(interest, _)| interest).sum::<f64>() + scatter;
        Some(Self { lines, theme, interest })
    }

    /// With the blank one before it.
    fn rows(&self) -> usize {
        1 + self.lines.iter().map(|(_, line)| rows(line)).sum::<usize>()
    }

    fn time_ms(&self) -> u64 {
        self.lines[0].1.time_ms
    }
}

impl Digest {
    pub fn add(&mut self, line: Line) {
        let number = self.lines;
        self.lines += 1;
        if self.starts_episode(&line) {
            let ended = std::mem::replace(&mut self.previous, std::mem::take(&mut self.current));
            self.consider(ended);
            if self.opening.iter().map(rows).sum::<usize>() >= OPENING_ROWS {
                self.opening_end.get_or_insert(number);
            }
        }
        if self.opening.len() >= LONGEST_OPENING {
            self.opening_end.get_or_insert(number);
        }
        if self.opening_end.is_none() {
            self.extend_opening(&line);
        }
        if self.start.len() < SHORT_STORY {
            self.start.push(line.clone());
        }
        if line.kind == Kind::Milestone {
            self.note_milestone((number, line.clone()));
        }
        let is_late_reaction = line.is_reaction
            && self.current.first().is_some_and(|(_, first)| first.kind == Kind::Proposal)
            && !self.current.iter().any(|(_, line)| is_outcome(line))
            && (line.kind != Kind::Speech || self.current.len() < 2)
            && self.previous.len() < LONGEST_EPISODE;
        if is_late_reaction { &mut self.previous } else { &mut self.current }.push((number, line));
    }

    /// In a crowd, a few answers stand for all; the verdict counts the rest.
    fn extend_opening(&mut self, line: &Line) {
        let is_answer = matches!(line.kind, Kind::Assent | Kind::Objection);
        self.answers =
            if line.kind == Kind::Proposal { 0 } else { self.answers + usize::from(is_answer) };
        if !is_answer || self.answers <= MOST_ANSWERS {
            self.opening.push(line.clone());
        }
    }

    fn starts_episode(&self, line: &Line) -> bool {
        let Some(((_, first), (_, last))) = self.current.first().zip(self.current.last()) else {
            return false;
        };
        let has_paused = first.kind != Kind::Proposal
            && !last.is_foreboding
            && line.time_ms > last.time_ms + PAUSE_MS;
        line.kind == Kind::Proposal
            || (line.kind == Kind::Selfish || line.is_foreboding)
                && self.current.iter().any(|(_, line)| is_outcome(line))
            || has_paused && !line.is_reaction
            || self.current.len() >= LONGEST_EPISODE
    }

    fn note_milestone(&mut self, milestone: Numbered) {
        if self.milestones_seen.trailing_zeros() >= self.thinning {
            self.milestones.push(milestone);
        }
        self.milestones_seen += 1;
        if self.milestones.len() > MOST_MILESTONES {
            self.milestones = std::mem::take(&mut self.milestones).into_iter().step_by(2).collect();
            self.thinning += 1;
        }
    }

    fn after_opening(&self, episode: Vec<Numbered>) -> Option<Moment> {
        let opening = self.opening_end?;
        episode.first().filter(|(number, _)| *number >= opening)?;
        Moment::of(episode)
    }

    fn consider(&mut self, episode: Vec<Numbered>) {
        let Some(moment) = self.after_opening(episode) else { return };
        let best = self.best.entry(moment.theme).or_default();
        best.insert(best.partition_point(|kept| kept.interest >= moment.interest), moment);
        best.truncate(KEPT_OF_EACH_THEME);
    }

    pub fn cut(mut self) -> Cut {
        if self.lines <= SHORT_STORY as u64 {
            return Cut { opening: self.start, moments: Vec::new(), left_out: 0 };
        }
        let opening = *self.opening_end.get_or_insert(self.lines);
        let (previous, last) =
            (std::mem::take(&mut self.previous), std::mem::take(&mut self.current));
        self.consider(previous);
        let finale = self.after_opening(last);
        let span_ms =
            finale.as_ref().map_or(0, Moment::time_ms).saturating_sub(self.start[0].time_ms);
        let chosen = choose(self.best.into_values().flatten().collect(), finale, span_ms);

        let mut moments: Vec<_> = chosen.into_iter().map(|moment| moment.lines).collect();
        let told: BTreeSet<_> = moments.iter().flatten().map(|(number, _)| *number).collect();
        self.milestones.retain(|(number, _)| *number >= opening && !told.contains(number));
        moments.extend(self.milestones.into_iter().map(|milestone| vec![milestone]));
        let moments = join_overlaps(moments);
        let shown = self.opening.len() + moments.iter().map(Vec::len).sum::<usize>();
        Cut { opening: self.opening, moments, left_out: self.lines - shown as u64 }
    }
}

/// The most interesting moments that fit, with less credit for more of the same or a crowded time.
fn choose(mut candidates: Vec<Moment>, finale: Option<Moment>, span_ms: u64) -> Vec<Moment> {
    let mut chosen = Vec::from_iter(finale);
    while chosen.iter().map(Moment::rows).sum::<usize>() < MOMENT_ROWS {
        let appeal = |moment: &Moment| {
            chosen.iter().fold(moment.interest, |appeal, other| {
                let is_near = other.time_ms().abs_diff(moment.time_ms()) < span_ms / 16;
                appeal
                    * if other.theme == moment.theme { 0.75 } else { 1.0 }
                    * if is_near { 0.7 } else { 1.0 }
            })
        };
        let appeals = candidates.iter().map(appeal).enumerate();
        let Some((best, _)) = appeals.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        chosen.push(candidates.swap_remove(best));
    }
    chosen
}

/// In the order of time, with moments that touch run together.
fn join_overlaps(mut moments: Vec<Vec<Numbered>>) -> Vec<Vec<Line>> {
    moments.sort_by_key(|lines| lines[0].0);
    moments.dedup_by(|later, earlier| {
        let touches = earlier.last().is_some_and(|(last, _)| later[0].0 <= last + 1);
        if touches {
            earlier.append(later);
            earlier.sort_by_key(|(number, _)| *number);
        }
        touches
    });
    moments.into_iter().map(|lines| lines.into_iter().map(|(_, line)| line).collect()).collect()
}

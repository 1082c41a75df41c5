//! The Log view's content: threads, each a stage or a proposal with all that it brought on.

mod stages;

use std::collections::{BTreeMap, VecDeque};

use camarade::{ActionId, Ballot, CharacterId, EventKind, GroupId, Occasion, Said, Stage, World};
use camarade_games::{GameEventKind, Playthrough, Told};

use crate::story::{Detail, Kind, Line, Narrator};
use crate::terminal::clean;
use crate::words::{name, verb_for};
pub use stages::Bar;

const MOST_THREADS: usize = 2_000;
/// A cause is looked for among this many of the latest threads.
const RECENT: usize = 24;
const LONGEST_THREAD: usize = 60;
/// A remark answers something that was done no longer ago than this.
const REPLY_MS: u64 = 6_000;
/// In a group at work, a change in how someone regards the user is told once it adds up to this.
const TELLING_CHANGE: f64 = 2.0;
/// What the others call a player named "You", since "Well done, You" is not English.
pub const NICKNAME: &str = "Newcomer";

pub struct Row {
    pub line: Line,
    /// The action and the stage that it tells of.
    stage: Option<(ActionId, Stage)>,
    pub bar: Option<Bar>,
}

impl From<Line> for Row {
    fn from(line: Line) -> Self {
        Self { line, stage: None, bar: None }
    }
}

pub struct Log {
    /// The first row of each is the cause of the rest.
    threads: VecDeque<Vec<Row>>,
    dropped: usize,
    narrator: Narrator,
    pub detail: Detail,
    you: Option<CharacterId>,
    /// Each character's last words, and when she said them.
    pub last_said: BTreeMap<CharacterId, (u64, String)>,
    /// How far each one's attraction for the user has moved since that was last told.
    untold: BTreeMap<CharacterId, f64>,
}

/// `phrase` is in the form that follows "you".
fn line(world: &World, time_ms: u64, who: CharacterId, kind: Kind, phrase: &str) -> Line {
    let name = name(world, who);
    let text = verb_for(&name, phrase);
    Line { who: Some(who), name, ..Line::plain(time_ms, None, kind, text) }
}

impl Log {
    pub fn new(world: &World, you: Option<CharacterId>) -> Self {
        let is_work = crate::story::has_work(world);
        let detail = if is_work { Detail::Broad } else { Detail::Close };
        let (threads, last_said, untold) = Default::default();
        Self {
            threads,
            dropped: 0,
            narrator: Narrator::new(detail),
            detail,
            you,
            last_said,
            untold,
        }
    }

    /// How many threads there have ever been.
    pub fn begun(&self) -> usize {
        self.dropped + self.threads.len()
    }

    /// Those of the first `until` threads that are still kept, oldest first.
    pub fn threads(&self, until: usize) -> impl DoubleEndedIterator<Item = &Vec<Row>> {
        self.threads.iter().take(until.saturating_sub(self.dropped))
    }

    /// After a reload, which numbers them anew. The rows stay.
    pub fn forget_actions(&mut self) {
        self.threads.iter_mut().flatten().for_each(|row| row.stage = None);
        self.narrator.forget_actions();
    }

    pub fn note(&mut self, time_ms: u64, text: String) {
        self.add(None, Line::plain(time_ms, None, Kind::News, clean(&text)).into());
    }

    pub fn hear(&mut self, play: &Playthrough, told: &Told, group: Option<GroupId>) {
        let (world, time_ms) = (play.world(), told.time_ms());
        let own = |who, kind, phrase: &str| Some(line(world, time_ms, who, kind, phrase));
        if self.narrator.is_noise(play, told) {
            return;
        }
        self.narrator.hear(play, told, group);
        let narrated = self.narrator.take().pop();
        let of_kinds = |kinds: &[Kind]| self.latest(|rows| kinds.contains(&rows[0].line.kind));
        let outcome_of = |who| self.latest_stage(who, None, &[Stage::Outcome]);
        let (line, thread) = match told {
            Told::World(event) => match event.kind {
                EventKind::Stage { .. } => return self.stage(play, time_ms, &event.kind, narrated),
                EventKind::Said(said) => return self.speech(play, time_ms, &said),
                EventKind::Voted { who, ballot, .. } => {
                    let (kind, phrase) = match ballot {
                        Ballot::Agree => (Kind::Assent, "agree"),
                        Ballot::Join => (Kind::Assent, "join in"),
                        Ballot::Disagree => (Kind::Objection, "disagree"),
                    };
                    (own(who, kind, phrase), of_kinds(&[Kind::Proposal]))
                }
                EventKind::Decided { .. } => (narrated, of_kinds(&[Kind::Proposal])),
                EventKind::Felt { who, about, action, .. } => {
                    (narrated, self.cause_of_feeling(who, about, action))
                }
                EventKind::Remarked { to, occasion, .. } => {
                    (narrated, self.cause_of_remark(time_ms, to, occasion))
                }
                EventKind::BondChanged { who, towards, attraction, delta, cause, .. } => {
                    let thread = self.latest_stage(towards, cause, &[Stage::Outcome]);
                    let thread = thread.filter(|_| cause.is_some()).or(self.latest_with(towards));
                    let news = self.change_of_heart(who, towards, attraction, delta);
                    (narrated.or_else(|| own(who, Kind::Bond, &news?)), thread)
                }
                EventKind::BandChanged { towards, .. } => {
                    let reply = of_kinds(&[Kind::Reply])
                        .filter(|_| towards.is_some() && towards == play.conversations().player());
                    (narrated, reply.or(self.latest_outcome()))
                }
                _ => (narrated, None),
            },
            Told::Game(event) => {
                let news = |text| Some(Line::plain(time_ms, group, Kind::News, text));
                match event.kind {
                    GameEventKind::GemPlaced { who, gem, left: left @ 1.., .. } => (
                        news(format!("The portal takes the {gem}; {left} to go.")),
                        outcome_of(who),
                    ),
                    GameEventKind::GemShattered { who, gem, .. } => {
                        (news(format!("The {gem} shatters.")), outcome_of(who))
                    }
                    GameEventKind::GemSold { who, price, .. } => {
                        (own(who, Kind::Selfish, &format!("pocket {price} coins")), outcome_of(who))
                    }
                    GameEventKind::Conversation(_) => {
                        let spoken =
                            narrated.as_ref().and_then(|line| line.who.zip(line.speech.clone()));
                        self.last_said.extend(spoken.map(|(who, words)| (who, (time_ms, words))));
                        (narrated, None)
                    }
                    GameEventKind::Smiled { .. } => (narrated, self.latest_outcome()),
                    _ => (narrated, None),
                }
            }
        };
        if let Some(line) = line {
            self.add(thread, line.into());
        }
    }

    fn add(&mut self, thread: Option<usize>, mut row: Row) {
        let words = row.line.text.split_inclusive([' ', ',', '.', ';']);
        let is_you =
            |word: &str| matches!(word.trim_end_matches([' ', ',', '.', ';']), "You" | "Your");
        // What a writer wrote stays as it is.
        if !matches!(row.line.kind, Kind::Narration | Kind::Milestone) {
            row.line.text =
                words.map(|w| if is_you(w) { w.to_lowercase() } else { w.into() }).collect();
        }
        match thread.map(|index| &mut self.threads[index]) {
            Some(rows) if rows.len() < LONGEST_THREAD => rows.push(row),
            _ => self.threads.push_back(vec![row]),
        }
        if self.threads.len() > MOST_THREADS {
            self.threads.pop_front();
            self.dropped += 1;
        }
    }

    fn latest(&self, fits: impl Fn(&[Row]) -> bool) -> Option<usize> {
        (0..self.threads.len()).rev().take(RECENT).find(|index| fits(&self.threads[*index]))
    }

    fn latest_with(&self, who: CharacterId) -> Option<usize> {
        let is_deed = |row: &Row| !matches!(row.line.kind, Kind::Feeling | Kind::Bond);
        self.latest(|rows| rows.iter().any(|row| row.line.who == Some(who) && is_deed(row)))
    }

    fn latest_outcome(&self) -> Option<usize> {
        self.latest(|rows| rows[0].stage.is_some_and(|(_, stage)| stage == Stage::Outcome))
    }

    /// The latest of these stages of hers, in this action or in any.
    fn latest_stage(
        &self,
        who: CharacterId,
        action: Option<ActionId>,
        stages: &[Stage],
    ) -> Option<usize> {
        let fits = |(own, stage)| stages.contains(&stage) && action.is_none_or(|one| one == own);
        self.latest(|rows| rows[0].line.who == Some(who) && rows[0].stage.is_some_and(fits))
    }

    fn cause_of_feeling(
        &self,
        who: CharacterId,
        about: Option<CharacterId>,
        action: Option<ActionId>,
    ) -> Option<usize> {
        use Stage::{Cancelled, Commit, Intend, Interrupted, Outcome};
        let stages = [Intend, Commit, Outcome, Cancelled, Interrupted];
        let by = |doer| self.latest_stage(doer, Some(action?), &stages);
        // Anger is about whoever foiled her, and the action is her own.
        about.and_then(by).or_else(|| by(who)).or_else(|| self.latest_with(about?))
    }

    fn cause_of_remark(&self, now: u64, to: Option<CharacterId>, why: Occasion) -> Option<usize> {
        let thread = match why {
            Occasion::Unprompted | Occasion::Plan => None,
            Occasion::Reply | Occasion::TakingSides => self.latest_with(to?),
            _ => self.latest_stage(to?, None, &[Stage::Outcome]),
        };
        let is_fresh = |row: &Row| now - row.line.time_ms <= REPLY_MS;
        thread.filter(|index| self.threads[*index].iter().any(is_fresh))
    }

    fn change_of_heart(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        attraction: f64,
        delta: f64,
    ) -> Option<String> {
        self.you.filter(|you| *you == towards)?;
        let untold = self.untold.entry(who).or_default();
        *untold += delta;
        // What has built up is told only with a change that goes the same way.
        let is_due = untold.abs() >= TELLING_CHANGE && *untold * delta > 0.0;
        let change = is_due.then(|| std::mem::take(untold))?;
        let verb = if change > 0.0 { "warm to" } else { "cool towards" };
        Some(format!("{verb} you ({change:+.0}, to {})", crate::words::signed(attraction)))
    }

    /// Words go on the row of what she did or felt at that instant.
    fn speech(&mut self, play: &Playthrough, time_ms: u64, said: &Said) {
        let world = play.world();
        let words = clean(&play.text_with(said, |slot| {
            let who = [("other", said.other), ("target", said.target)];
            let who = who.into_iter().find(|(name, _)| *name == slot)?.1?;
            world.name(who).eq_ignore_ascii_case("you").then(|| NICKNAME.into())
        }));
        self.last_said.insert(said.who, (time_ms, words.clone()));
        let rows = self.threads.iter_mut().rev().take(RECENT).flat_map(|all| all.iter_mut().rev());
        let is_hers =
            |row: &&mut Row| row.line.who == Some(said.who) && row.line.time_ms == time_ms;
        let is_open = |row: &&mut Row| {
            row.line.speech.is_none() && !matches!(row.line.kind, Kind::Bond | Kind::Speech)
        };
        // A feeling has the first claim, then an outcome; the stage after it begins at once.
        let claim = |row: &&mut Row| (row.line.kind != Kind::Feeling, row.bar.is_some());
        let Some(row) = rows.filter(is_hers).filter(is_open).min_by_key(claim) else {
            let line =
                Line { speech: Some(words), ..line(world, time_ms, said.who, Kind::Speech, "say") };
            return self.add(self.latest(|_| true), line.into());
        };
        let step = said.action.map(|action| play.step_text(action, said.subject));
        if row.line.kind == Kind::Proposal && step.is_some_and(|step| words.contains(&step)) {
            row.line.text = verb_for(&row.line.name, "propose");
        }
        row.line.speech = Some(words);
    }
}

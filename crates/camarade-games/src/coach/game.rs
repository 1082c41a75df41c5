//! The fourth step: holding the conversation, and keeping the diary as it goes.

use camarade::{Command, Millis, Random, Request, World};
use camarade_author::history::{Day, Metric};
use camarade_yarn::{Event, Value};
use serde::{Deserialize, Serialize};

use super::appraisal::Tutors;
use super::diary::{self, Answers, CheckIn, Diary, Exam, Spoken, Task, refuse};
use super::input::{CoachEvent, CoachInput};
use super::playbook::Playbook;
use super::selection::Selection;
use super::sign::Sign;
use super::view::CoachView;
use super::{CONVERSATION, STUDENT, simulated, wording};
use crate::error::Error;
use crate::game::Rules;
use crate::host::Host;
use crate::input::Input;
use crate::told::GameEventKind;

/// The simulated student's next check-in is due.
const NEXT_DAY: u32 = 0;
const BETWEEN_DAYS: Millis = Millis(2_000);
/// The node that says what the simulated student reports.
const SCENE: &str = "SimulatedDay";
/// Further back than this, a promise is not asked after.
const PROMISE_DAYS: i32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Coach {
    diary: Diary,
    is_simulated: bool,
}

fn tutors(world: &World, strategies: Option<&str>) -> Result<Tutors, Error> {
    let edited = strategies.map(|text| Playbook::bundled().edited("the strategies", text));
    Tutors::new(world, edited.unwrap_or_else(|| Ok(Playbook::bundled()))?)
}

/// An edited Yarn need not declare every variable.
fn set(host: &mut Host, name: &str, value: Option<String>) {
    host.talk.set_variable(name, value.unwrap_or_default()).ok();
}

/// What one conversation leaves for the next is in the diary, and must not be heard twice.
fn clear_outcomes(host: &mut Host) {
    set(host, "$promise", None);
    host.talk.set_variable("$worried", false).ok();
}

impl Coach {
    pub fn begin(host: &mut Host) -> Result<Self, Error> {
        tutors(&host.world, None)?;
        host.order(Command::alarm(Millis(100), NEXT_DAY));
        Ok(Self { diary: simulated::diary(), is_simulated: true })
    }

    /// None only after a reload onto a scenario whose signals the coach cannot use.
    pub fn view(&self, world: &World) -> Option<CoachView> {
        Some(CoachView::of(&self.diary, &tutors(world, self.diary.strategies.as_deref()).ok()?))
    }

    fn take(&mut self, host: &mut Host, input: CoachInput) -> Result<(), Error> {
        let diary = &mut self.diary;
        let new_item = |title: &str, count: usize| match diary::title(title)? {
            title if title.is_empty() => refuse("it needs a title"),
            _ if count >= diary::MOST_ITEMS => refuse("that list is full. Remove something first"),
            title => Ok(title),
        };
        let missing = |id| Error::Coach(format!("there is no task or exam with the id {id}"));
        match input {
            CoachInput::Open { diary } => return self.open(host, diary.as_deref()),
            CoachInput::SetName { name } => diary.name = diary::title(&name)?,
            CoachInput::AddTask { title } => {
                let (id, title) = (diary.free_id(), new_item(&title, diary.tasks.len())?);
                diary.tasks.push(Task { id, title, is_done: false, is_noticed: false });
            }
            CoachInput::Tick { id, is_done } => {
                let task = diary.tasks.iter_mut().find(|task| task.id == id);
                task.ok_or_else(|| missing(id))?.is_done = is_done;
            }
            CoachInput::AddExam { title, date } => {
                let (id, title) = (diary.free_id(), new_item(&title, diary.exams.len())?);
                diary.exams.push(Exam { id, title, date });
            }
            CoachInput::Remove { id } => {
                let before = diary.tasks.len() + diary.exams.len();
                diary.tasks.retain(|task| task.id != id);
                diary.exams.retain(|exam| exam.id != id);
                if diary.tasks.len() + diary.exams.len() == before {
                    return Err(missing(id));
                }
            }
            CoachInput::CheckIn { date, task, answers } => {
                let find = |id| diary.tasks.iter().find(|task| task.id == id).ok_or(missing(id));
                let task = task.map(find).transpose()?.map(|task| task.title.clone());
                return self.check_in(host, date, task, answers, None);
            }
            CoachInput::Undo {} => {
                diary.check_ins.pop().ok_or(Error::Coach("there is no check-in to undo".into()))?;
                (diary.bookmark, diary.questions) = Default::default();
                host.drop_talk();
            }
            CoachInput::UseStrategies { toml } => {
                tutors(&host.world, toml.as_deref())?;
                diary.strategies = toml;
            }
        }
        Ok(())
    }

    fn open(&mut self, host: &mut Host, text: Option<&str>) -> Result<(), Error> {
        let mut diary = text.map_or_else(|| Ok(Diary::new()), Diary::read)?;
        // Strategies that a later release refuses must not lock a student out of her own diary.
        diary.strategies.take_if(|text| tutors(&host.world, Some(text)).is_err());
        host.drop_talk();
        clear_outcomes(host);
        let bookmark = diary.bookmark.take().and_then(|kept| serde_json::from_value(kept).ok());
        self.diary = diary;
        if let Some(bookmark) = bookmark {
            // If the dialogue has changed too much to go on, the check-in itself is still there.
            host.in_talk(|talk, world| talk.take_up(world, bookmark)).ok();
        }
        Ok(())
    }

    fn check_in(
        &mut self,
        host: &mut Host,
        date: Day,
        task: Option<String>,
        answers: Answers,
        scene: Option<&str>,
    ) -> Result<(), Error> {
        answers.check()?;
        let (diary, earlier) = (&self.diary, &self.diary.check_ins);
        if host.talk.current().is_some() {
            return Err(Error::Input("a conversation is under way; leave it first".into()));
        }
        if let Some(last) = earlier.last().filter(|last| last.date > date) {
            let last = last.date;
            return refuse(format!(
                "the last check-in is dated {last}, which is after {date}. Check the clock, or undo that check-in"
            ));
        }
        if earlier.len() >= diary::MOST_CHECK_INS {
            return refuse("this diary is full. Export it, and erase it to start another");
        }
        let tutors = tutors(&host.world, diary.strategies.as_deref())?;
        let mut reader = tutors.reader();
        for old in earlier {
            reader.read(old.date, old.metrics(&tutors, &reader), old.exam);
        }
        let exam = diary.exam_on_mind(date);
        let mut today = CheckIn::new(date, answers, exam.map(|exam| exam.date));
        let away = reader.days_away(date).unwrap_or(0);
        let is_worried = earlier.last().is_some_and(|last| last.is_worrying);
        // The light way of asking after a promise would not do then.
        let promise = earlier.last().and_then(|last| last.promise.clone()).filter(|_| !is_worried);
        let finished = diary.tasks.iter().rfind(|task| task.is_done && !task.is_noticed);
        let mut variables = wording::variables(&answers, earlier, &reader);
        let metrics = today.metrics(&tutors, &reader);
        let (appraisal, mut signs) = reader.read_with_signs(date, metrics, today.exam);
        if appraisal.focus == Some(Metric::Effort)
            && !wording::is_longer_than_usual(&answers, earlier)
        {
            signs.clear(Sign::AboveUsual);
        }
        let own_words =
            tutors.playbook().strategy(&appraisal.strategy).and_then(|it| it.say.clone());

        let luck = Random::new(host.world.seed()).derive("dialogue").derive(&date.to_string());
        let mut selection = Selection::new(host.talk.script(), earlier, luck);
        selection.hold("named", !diary.name.is_empty());
        selection.hold("has_task", task.is_some());
        selection.hold("finished_task", finished.is_some());
        selection.hold("promised", promise.is_some() && (1..=PROMISE_DAYS).contains(&away));
        selection.hold("worried", is_worried);
        selection.hold("away", away >= tutors.playbook().absence_days);
        today.nodes = selection.nodes(&appraisal, signs, own_words.is_some());

        let days = |days: i32| wording::so_many(days.unsigned_abs(), "day");
        variables.extend([
            ("$name", Some(diary.name.clone())),
            ("$task", task),
            ("$finished", finished.map(|task| task.title.clone())),
            ("$exam", exam.map(|exam| exam.title.clone())),
            ("$days_left", exam.map(|exam| days(exam.date.since(date)))),
            ("$days_away", Some(days(away))),
            ("$promised", promise),
            ("$own_words", own_words),
        ]);
        variables.into_iter().for_each(|(name, value)| set(host, name, value));
        clear_outcomes(host);
        for (who, felt) in [("maria", appraisal.maria), ("john", appraisal.john)] {
            set(host, &format!("${who}_feels"), Some(felt.emotion.name().into()));
            host.talk.set_variable(&format!("${who}_intensity"), felt.intensity).ok();
        }
        let nodes = Vec::from_iter(scene.map(String::from).into_iter().chain(today.nodes.clone()));
        self.diary.tasks.iter_mut().for_each(|task| task.is_noticed = task.is_done);
        self.diary.add(today);
        let event = CoachEvent::CheckedIn { appraisal: appraisal.into(), nodes: nodes.clone() };
        host.tell(GameEventKind::Coach(event));
        host.in_talk(|talk, world| talk.begin_through(world, CONVERSATION, &nodes))?;
        Ok(())
    }
}

impl Rules for Coach {
    fn answer(&mut self, host: &mut Host, request: Request) {
        let is_due = self.is_simulated && matches!(request, Request::Alarm { tag: NEXT_DAY, .. });
        let next = simulated::next(&self.diary, host.world.seed()).filter(|_| is_due);
        let Some((number, date, answers)) = next else { return };
        set(host, "$day", Some(number.to_string()));
        set(host, "$report", Some(wording::summary(&answers)));
        let scene = host.talk.script().nodes().any(|node| node == SCENE).then_some(SCENE);
        let task = self.diary.tasks.first().map(|task| task.title.clone());
        self.is_simulated = self.check_in(host, date, task, answers, scene).is_ok();
    }

    fn input(&mut self, host: &mut Host, input: Input) -> Result<(), Error> {
        let Input::Coach { does } = input else { return Err(input.misplaced()) };
        if !self.is_simulated {
            return self.take(host, does);
        }
        // The first input is a real student's, who inherits nothing from the simulated one.
        let mut real = Self { diary: Diary::new(), is_simulated: false };
        let mut own = host.clone();
        own.drop_talk();
        real.take(&mut own, does)?;
        (*self, *host) = (real, own);
        Ok(())
    }

    fn overhear(&mut self, host: &mut Host, events: Vec<Event>) {
        let is_talking = host.talk.current() == Some(CONVERSATION);
        let bookmark = host.talk.bookmark().filter(|_| is_talking);
        self.diary.bookmark = bookmark.and_then(|bookmark| serde_json::to_value(bookmark).ok());
        let questions = &mut self.diary.questions;
        questions.retain(|_| is_talking);
        let Some(CheckIn { lines, promise, is_worrying, tally, .. }) =
            self.diary.check_ins.last_mut()
        else {
            return;
        };
        if let Some(Value::Text(text)) = host.talk.variable("$promise") {
            *promise = Some(text.clone()).filter(|text| !text.is_empty()).or(promise.take());
        }
        *is_worrying |= matches!(host.talk.variable("$worried"), Some(Value::Flag(true)));
        for event in events {
            let line = match event {
                Event::Said(said) => said.who.map(|who| (host.world.key(who), said.text)),
                Event::Chose { text, .. } => {
                    tally.replies = tally.replies.saturating_add(1);
                    Some((STUDENT, text))
                }
                Event::Offered { options, .. } => {
                    let key = options.into_iter().next().map(|it| it.id).unwrap_or_default();
                    let known = questions.iter().position(|(id, _)| *id == key);
                    let known = known.map(|at| questions.remove(at));
                    questions.extend(known.or_else(|| Some((key, lines.last()?.clone()))));
                    None
                }
                Event::KeptSilent { .. } => {
                    tally.silences = tally.silences.saturating_add(1);
                    None
                }
                Event::CutIn { .. } => {
                    tally.interruptions = tally.interruptions.saturating_add(1);
                    None
                }
                Event::WalkedAway { .. } => {
                    tally.has_left = true;
                    None
                }
                Event::Ended { .. } if self.is_simulated => {
                    host.order(Command::alarm(BETWEEN_DAYS, NEXT_DAY));
                    None
                }
                _ => None,
            };
            // A line that is taken up after a reload is said again, and written once.
            let line = line.map(|(speaker, text)| Spoken { speaker: speaker.into(), text });
            lines.extend(line.filter(|line| lines.last() != Some(line)));
        }
    }

    fn has_ended(&self, world: &World) -> bool {
        !self.is_simulated || simulated::next(&self.diary, world.seed()).is_none()
    }
}

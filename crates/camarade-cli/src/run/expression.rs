//! `--bml` and `--emotionml`: what characters feel and show, in the standards' formats.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use camarade::{CharacterId, Emotion, Event, EventKind, Stage, World};
use camarade_games::GameKind;
use camarade_games::smile_game::SmileEvent;
use camarade_games::{GameEvent, GameEventKind, Playthrough, Smile};
use camarade_wire::bml::{Block, Gesture};
use camarade_wire::emotionml::{Felt, Writer};
use camarade_wire::json::Roster;

use crate::failure::{Failure, Outcome};
use crate::output::{Destination, draft_beside, unwritten};
use crate::terminal;
use crate::words::count;

const MOST_BLOCKS: u64 = 100_000;
/// A line or an action is shown with an emotion that was felt up to this long before.
const FACE_LASTS_MS: u64 = 2_000;
/// As a share of a full one.
const SMALL_SMILE: f64 = 0.4;

/// Every `felt` as one document, drafted in a file without a name until the run is over.
pub struct Emotions {
    writer: Writer<BufWriter<File>>,
    destination: Destination,
}

fn undrafted(error: io::Error) -> Failure {
    Failure::other(format!("cannot write a temporary file for --emotionml: {error}"))
}

impl Emotions {
    pub fn new(destination: Destination) -> Outcome<Self> {
        let writer = tempfile::tempfile().map(BufWriter::new).and_then(Writer::new);
        Ok(Self { writer: writer.map_err(undrafted)?, destination })
    }

    pub fn hear(&mut self, world: &World, roster: &Roster, event: &Event) -> Outcome {
        let EventKind::Felt { who, emotion, intensity, .. } = event.kind else { return Ok(()) };
        let mut felt = Felt::new(world.name(who), event.time_ms, emotion, intensity);
        let group = roster.group_of(who, None).filter(|_| world.groups().len() > 1);
        felt.group = group.map(|group| world.group_name(group));
        self.writer.write(&felt).map_err(undrafted)
    }

    pub fn finish(self) -> Outcome {
        let draft = self.writer.finish().map_err(undrafted)?;
        let mut draft = draft.get_ref();
        draft.rewind().map_err(undrafted)?;
        self.destination.write(draft)
    }
}

/// A file for each emotion, smile and line, and for each action that starts or is cut short.
pub struct Blocks {
    directory: PathBuf,
    count: u64,
    /// Each one's latest emotion, how strong, and when.
    faces: BTreeMap<CharacterId, (Emotion, f64, u64)>,
}

impl Blocks {
    pub fn new(directory: &Path) -> Outcome<Self> {
        fs::create_dir_all(directory)
            .and_then(|()| draft_beside(&directory.join("block")))
            .map_err(|error| {
                Failure::input(format!("cannot write --bml {}: {error}", directory.display()))
            })?;
        Ok(Self { directory: directory.into(), count: 0, faces: BTreeMap::new() })
    }

    pub fn hear(&mut self, play: &Playthrough, event: &Event) -> Outcome {
        let world = play.world();
        if play.game() == GameKind::SmileGame {
            return Ok(());
        }
        let is_cut_short = matches!(
            event.kind,
            EventKind::Stage { stage: Stage::Cancelled | Stage::Interrupted, .. }
        );
        let (who, looks_at, speech, gesture) = match event.kind {
            EventKind::Felt { who, emotion, intensity, about, .. } => {
                self.faces.insert(who, (emotion, intensity, event.time_ms));
                (who, about, None, None)
            }
            EventKind::Said(said) => (said.who, said.other, Some(play.text(&said)), None),
            EventKind::Stage { who, action, stage: Stage::Intend, to, duration_ms, .. } => {
                let key = world.action_key(action);
                let def = world.scenario().actions.get(key);
                let stages = def.map(|def| def.stages).unwrap_or_default();
                let lengths = [duration_ms, stages.commit.0, stages.recover.0, stages.settle.0];
                (who, to, None, Some(Gesture::new(key, lengths)))
            }
            EventKind::Stage { who, .. } if is_cut_short => (who, None, None, None),
            EventKind::BandChanged { who, .. } => {
                let Some(smile) = Smile::of(world, &event.kind) else { return Ok(()) };
                let width = if smile == Smile::Small { SMALL_SMILE } else { 1.0 };
                self.faces.insert(who, (Emotion::Happiness, width, event.time_ms));
                (who, None, None, None)
            }
            _ => return Ok(()),
        };
        self.write(world, who, event.time_ms, looks_at, speech.as_deref(), gesture, is_cut_short)
    }

    /// The Smile Game writes its own blocks, which have the faces that are pulled.
    pub fn hear_game(&mut self, world: &World, event: &GameEvent) -> Outcome {
        let GameEventKind::SmileGame(SmileEvent::Behaved { who, block, bml, .. }) = &event.kind
        else {
            return Ok(());
        };
        self.keep(&Block::new(*block, world.key(*who), event.time_ms).file_name(), bml)
    }

    pub fn hear_line(
        &mut self,
        world: &World,
        line: &camarade_yarn::Utterance,
        time_ms: u64,
    ) -> Outcome {
        let say = |who| self.write(world, who, time_ms, None, Some(&line.text), None, false);
        line.who.map_or(Ok(()), say)
    }

    #[allow(clippy::too_many_arguments)]
    fn write(
        &mut self,
        world: &World,
        who: CharacterId,
        time_ms: u64,
        looks_at: Option<CharacterId>,
        speech: Option<&str>,
        gesture: Option<Gesture>,
        is_cut_short: bool,
    ) -> Outcome {
        // Names are unique only within a group.
        let id = |who| match world.key(who) {
            key if world.groups().len() > 1 && !key.is_empty() => key,
            _ => world.name(who),
        };
        let mut block = Block::new(self.count + 1, id(who), time_ms);
        let face = self.faces.get(&who).filter(|face| time_ms - face.2 <= FACE_LASTS_MS);
        if let Some(&(emotion, intensity, _)) = face {
            (block.emotion, block.intensity) = (emotion, intensity);
        }
        block.gaze = looks_at.filter(|other| *other != who).map(id);
        (block.speech, block.gesture) = (speech, gesture);
        block.replaces = is_cut_short;
        self.keep(&block.file_name(), &block.to_xml())
    }

    fn keep(&mut self, file_name: &str, xml: &str) -> Outcome {
        self.count += 1;
        if self.count > MOST_BLOCKS {
            return Ok(());
        }
        let path = self.directory.join(file_name);
        let write = || {
            let mut draft = draft_beside(&path)?;
            draft.write_all(xml.as_bytes())?;
            draft.persist(&path).map(drop).map_err(|failed| failed.error)
        };
        write().map_err(|error| unwritten(&path, &error))
    }

    /// Warns if the directory does not hold exactly this story.
    pub fn finish(self) {
        if self.count > MOST_BLOCKS {
            let warning =
                format!("--bml wrote only the first {MOST_BLOCKS} of {} blocks", self.count);
            terminal::tell("warning", warning);
        }
        let files = fs::read_dir(&self.directory).map_or(0, |entries| entries.count() as u64);
        if let others @ 1.. = files.saturating_sub(self.count.min(MOST_BLOCKS)) {
            let (directory, others) = (self.directory.display(), count(others, "file"));
            terminal::tell(
                "warning",
                format!("{directory} also holds {others} from before this run"),
            );
        }
    }
}

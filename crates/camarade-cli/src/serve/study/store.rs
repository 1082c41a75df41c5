//! The study's SQLite file.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OpenFlags, OptionalExtension, TransactionBehavior};
use sha2::{Digest, Sha256};

use super::file::Study;
use super::refusal::{Done, Refusal};
use crate::failure::{Failure, Outcome};

/// "CMRD", in the file's header.
const APPLICATION: i32 = 0x434d_5244;
const SCHEMA: i32 = 1;
/// 32 GiB, in pages of 4 KiB.
const MOST_PAGES: i32 = 8 << 20;
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    pub path: PathBuf,
    writer: Mutex<Connection>,
}

/// The study and its data, at one moment.
#[derive(Clone, Copy)]
pub struct Desk<'a> {
    pub study: &'a Study,
    pub db: &'a Connection,
    pub now: i64,
}

impl Store {
    /// Opens the file, or makes it.
    pub fn create(path: &Path, study: &Study) -> Outcome<Self> {
        let mut file = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        file.create(true).append(true).open(path).map_err(|error| unusable(path, error))?;
        let store = Self::open(path, true)?;
        store.write(study, |desk| desk.adopt())?.map_err(|why| unusable(path, why))?;
        Ok(store)
    }

    /// With the study as it was last served, unless `study` still fits the data.
    pub fn existing(path: &Path, study: Study) -> Outcome<(Self, Study)> {
        if !path.exists() {
            return Err(unusable(path, "there is no such file. Name the study's data with --data"));
        }
        let store = Self::open(path, false)?;
        let (outline, source) =
            store.read(&study, |desk| Ok((desk.fact("outline")?, desk.source()?)))?;
        if outline == Some(hash(&study.outline())) {
            return Ok((store, study));
        }
        crate::terminal::tell("note", "the study has changed; using it as it was last served");
        let (file, source) = (path.display().to_string(), source.unwrap_or_default());
        Ok((store, Study::read(&study.name, &file, &source).map_err(Failure::input)?))
    }

    fn open(path: &Path, may_be_new: bool) -> Outcome<Self> {
        let failed = |error| unusable(path, error);
        let db = connect(path).map_err(failed)?;
        let pragma =
            |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0)).map_err(failed);
        let is_new = may_be_new && pragma("schema_version")? == 0;
        if !is_new && pragma("application_id")? != APPLICATION {
            return Err(unusable(path, "it is not a Camarade study's data"));
        }
        if pragma("user_version")? > SCHEMA {
            return Err(unusable(path, "it is from a newer Camarade"));
        }
        // A commit is on the disk when it returns, and what is deleted is overwritten.
        db.execute_batch(&format!(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; PRAGMA max_page_count = {MOST_PAGES};"
        ))
        .map_err(failed)?;
        if is_new {
            let stamp =
                format!("PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {SCHEMA};");
            let tables = include_str!("schema.sql");
            db.execute_batch(&format!("BEGIN; {tables} {stamp} COMMIT;")).map_err(failed)?;
        }
        Ok(Self { path: path.into(), writer: Mutex::new(db) })
    }

    /// All of the work is on the disk when this returns, or none of it is.
    pub fn write<T>(&self, study: &Study, work: impl FnOnce(Desk) -> Done<T>) -> Done<T> {
        let mut db = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let result = work(Desk { study, db: &change, now: now() })?;
        change.commit()?;
        Ok(result)
    }

    /// On a snapshot, so that a long export holds up no participant.
    pub fn read<T>(&self, study: &Study, work: impl FnOnce(Desk) -> Done<T>) -> Done<T> {
        let mut db = connect(&self.path)?;
        let snapshot = db.transaction()?;
        work(Desk { study, db: &snapshot, now: now() })
    }

    /// Clears deleted rows out of the write-ahead log too. If an export is reading it, a later
    /// checkpoint overwrites them instead.
    pub fn scrub(&self) -> Done {
        let db = connect(&self.path)?;
        db.busy_timeout(Duration::from_millis(500))?;
        Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }
}

impl Desk<'_> {
    pub fn fact(&self, name: &str) -> Done<Option<String>> {
        let sql = "SELECT value FROM facts WHERE name = ?";
        Ok(self.db.query_row(sql, [name], |row| row.get(0)).optional()?)
    }

    fn source(&self) -> Done<Option<String>> {
        let sql = "SELECT source FROM editions ORDER BY rowid DESC LIMIT 1";
        Ok(self.db.query_row(sql, [], |row| row.get(0)).optional()?)
    }

    /// Makes this the study of the data, or says why it cannot be.
    fn adopt(&self) -> Done<Result<(), &'static str>> {
        let outline = hash(&self.study.outline());
        if self.fact("outline")?.is_some_and(|earlier| earlier != outline) {
            let sql = "SELECT EXISTS (SELECT 1 FROM participants WHERE NOT is_preview)";
            if self.db.query_row(sql, [], |row| row.get(0))? {
                return Ok(Err(
                    "people have taken part, and the study's conditions, pages, items or \
                    options have changed since.\nUndo that, or start afresh with --data NEW.sqlite. \
                    Wording, links, places, times and scoring may change.",
                ));
            }
            self.db.execute("DELETE FROM participants", [])?;
        }
        self.db.execute("INSERT OR REPLACE INTO facts VALUES ('outline', ?)", [outline])?;
        for (name, bytes) in [("token", 24), ("instance", 6)] {
            self.db
                .execute("INSERT OR IGNORE INTO facts VALUES (?, ?)", (name, random_hex(bytes)?))?;
        }
        if self.source()?.as_ref() != Some(&self.study.source) {
            self.db
                .execute("INSERT INTO editions VALUES (?, ?)", (self.now, &self.study.source))?;
        }
        self.reschedule().map(Ok)
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    // SQLite gives a meaning to some bare names, such as `:memory:`.
    let path = Path::new(".").join(path);
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

fn unusable(path: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::input(format!("cannot use {}: {why}", path.display()))
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn hash(text: &str) -> String {
    hex(&Sha256::digest(text))
}

pub fn random_hex(bytes: usize) -> Done<String> {
    let mut drawn = vec![0; bytes];
    getrandom::fill(&mut drawn).map_err(Refusal::fault)?;
    Ok(hex(&drawn))
}

pub fn random_number() -> Done<u32> {
    getrandom::u32().map_err(Refusal::fault)
}

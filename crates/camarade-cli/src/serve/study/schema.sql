-- Times are milliseconds since 1970. Visits, steps and arms count from 0.

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- Every wording of the study that has been served, so that each consent can be matched to its text.
CREATE TABLE editions (since INTEGER NOT NULL, source TEXT NOT NULL) STRICT;

CREATE TABLE participants (
    id TEXT PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    -- The recruiting site's id for her, which is in no file of the export.
    recruit TEXT UNIQUE,
    is_preview INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    joined_at INTEGER NOT NULL,
    state TEXT NOT NULL,
    arm INTEGER,
    step INTEGER NOT NULL,
    held_until INTEGER NOT NULL
) STRICT;

CREATE TABLE visits (
    participant TEXT NOT NULL REFERENCES participants ON DELETE CASCADE,
    visit INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER,
    code TEXT,
    failed_checks INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (participant, visit)
) STRICT;

CREATE TABLE answers (
    participant TEXT NOT NULL REFERENCES participants ON DELETE CASCADE,
    step INTEGER NOT NULL,
    page TEXT NOT NULL,
    given_at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (participant, step)
) STRICT;

-- A recording is its sitting's pieces, in order. A reload begins a new sitting.
CREATE TABLE pieces (
    id INTEGER PRIMARY KEY,
    participant TEXT NOT NULL REFERENCES participants ON DELETE CASCADE,
    step INTEGER NOT NULL,
    sitting INTEGER NOT NULL,
    number INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (participant, step, sitting, number)
) STRICT;

CREATE TABLE saves (
    participant TEXT NOT NULL REFERENCES participants ON DELETE CASCADE,
    step INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (participant, step)
) STRICT;

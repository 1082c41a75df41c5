//! `camarade new`: a small project to start from.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};
use crate::output::draft_beside;
use crate::terminal::{clean, table};

#[derive(clap::Args)]
pub struct Options {
    /// The project's folder, which is made if need be; nothing in it is overwritten
    dir: PathBuf,
}

const SCENARIO: &str = "scenario.toml";
const SEQUEL: &str = "fireside.toml";

pub fn run(options: &Options, json: bool) -> Outcome {
    let dir = &options.dir;
    let schema = crate::schema::of_scenario();
    // The scenario names no other file, so that it can be copied, or read as text, by itself.
    let files = [
        ("scenario.schema.json", &*schema, "Completion and help, for an editor that knows TOML"),
        ("fireside.yarn", include_str!("fireside.yarn"), "That conversation"),
        (SEQUEL, include_str!("fireside.toml"), "The same story, with a conversation at its end"),
        (
            SCENARIO,
            include_str!("scenario.toml"),
            "Four travellers, what they do and what they say",
        ),
    ];
    let paths = files.map(|(name, ..)| dir.join(name));
    if let Some(taken) = paths.iter().rfind(|path| path.symlink_metadata().is_ok()) {
        let cause = format!("{} is there already. Name another folder", taken.display());
        return Err(Failure::input(cause));
    }
    fs::create_dir_all(dir).map_err(|error| {
        Failure::input(format!("cannot make the folder {}: {error}", dir.display()))
    })?;
    for (written, (path, (_, contents, _))) in paths.iter().zip(files).enumerate() {
        if let Err(error) = create(path, contents) {
            paths[..written].iter().for_each(|path| _ = fs::remove_file(path));
            return Err(crate::output::unwritten(path, &error));
        }
    }

    let shown = paths.map(|path| path.display().to_string());
    if json {
        let made = serde_json::json!({ "scenario": shown.last(), "files": shown });
        return Ok(writeln!(io::stdout(), "{made}")?);
    }
    let rows =
        shown.iter().zip(files).rev().map(|(path, (.., about))| vec![clean(path), about.into()]);
    let next = [
        ("run", SCENARIO, "", "Read the story"),
        (
            "run",
            SCENARIO,
            " --watch",
            "Read it again whenever you save; the comments say what to try",
        ),
        ("play", SEQUEL, "", "Take part in it"),
    ]
    .map(|(command, file, option, about)| {
        vec![format!("camarade {command} {file}{option}"), about.into()]
    });
    let (made, next) = (table(&Vec::from_iter(rows)), table(&next));
    Ok(write!(
        io::stdout(),
        "Made:\n{made}\nNext, in {}:\n{next}",
        clean(&dir.display().to_string())
    )?)
}

fn create(path: &Path, contents: &str) -> io::Result<()> {
    let mut draft = draft_beside(&std::path::absolute(path)?)?;
    draft.write_all(contents.as_bytes())?;
    draft.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}

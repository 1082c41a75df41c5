//! `camarade study`: the ready studies, and a study's file and data while no server need run.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use camarade::english::count;
use serde_json::json;

use super::file::{Design, Study};
use super::load::load;
use super::store::Store;
use super::{data_path, export, ready};
use crate::failure::{Failure, Outcome};
use crate::output::{draft_beside, unwritten};
use crate::terminal::{clean, table};

#[derive(clap::Args)]
pub struct Options {
    /// A ready study's name, or a file; without it, the ready studies are listed
    study: Option<PathBuf>,
    /// Write the study to this new file, to edit
    #[arg(long, value_name = "FILE", requires = "study", conflicts_with = "export")]
    copy: Option<PathBuf>,
    /// Write its anonymous data to this new folder
    #[arg(long, value_name = "DIR", requires = "study")]
    export: Option<PathBuf>,
    /// The study's SQLite file [default: its name, with .sqlite]
    #[arg(long, value_name = "FILE", requires = "export")]
    data: Option<PathBuf>,
}

/// What to print with `--json`, and without.
type Told = (serde_json::Value, String);

pub fn run(options: &Options, json: bool) -> Outcome {
    let (object, text) = match options {
        Options { study: None, .. } => list(),
        Options { study: Some(path), copy: Some(to), .. } => copy(&load(path)?, to)?,
        Options { study: Some(path), export: Some(to), data, .. } => {
            let (store, study) = Store::existing(&data_path(path, data.as_deref()), load(path)?)?;
            export(&store, &study, to)?
        }
        Options { study: Some(path), .. } => describe(&load(path)?),
    };
    Ok(if json { writeln!(io::stdout(), "{object}") } else { write!(io::stdout(), "{text}") }?)
}

fn list() -> Told {
    let studies = ready::ALL.iter().map(|it| json!({ "name": it.name, "about": it.about }));
    let rows = Vec::from_iter(ready::ALL.iter().map(|it| vec![it.name.into(), it.about.into()]));
    let next = [
        ["camarade serve --study NAME --open", "Try one"],
        ["camarade study NAME --copy mine.toml", "Make it your own"],
    ];
    let next = table(&next.map(|row| row.map(String::from).into()));
    let text = format!("Ready studies:\n{}\nNext:\n{next}", table(&rows));
    (json!({ "studies": Vec::from_iter(studies) }), text)
}

fn describe(study: &Study) -> Told {
    let arms = Vec::from_iter((0..study.arms()).map(|arm| study.order(arm)));
    let design = match study.design {
        Design::Between => "Between subjects",
        Design::LatinSquare => "Latin square",
    };
    let mut rows = vec![vec!["Design".into(), design.into()]];
    rows.extend((1..).zip(&arms).map(|(arm, order)| vec![format!("Arm {arm}"), order.join(" > ")]));
    rows.extend(
        study.places.iter().map(|places| vec!["Places".into(), places.get_ref().to_string()]),
    );
    for (number, visit) in (1..).zip(study.visits.iter().map(toml::Spanned::get_ref)) {
        let parts =
            [("", &visit.before), ("in each round: ", &visit.each_round), ("", &visit.after)];
        let parts = parts.iter().filter(|(_, names)| !names.is_empty()).map(|(heading, names)| {
            format!(
                "{heading}{}",
                Vec::from_iter(names.iter().map(|it| it.get_ref().as_str())).join(", ")
            )
        });
        rows.push(vec![format!("Visit {number}"), Vec::from_iter(parts).join("; ")]);
    }
    let scales = study.scale_items();
    for (name, items) in &scales {
        let reversed = items.iter().filter(|(_, item)| item.reverse).count();
        let keys = if reversed > 0 { format!(", {reversed} reversed") } else { String::new() };
        rows.push(vec![format!("Scale {name}"), count(items.len(), "item") + &keys]);
    }
    let object = json!({
        "title": study.title, "design": study.design, "arms": arms, "visits": study.visits.len(),
        "scales": Vec::from_iter(scales.keys()),
    });
    (object, format!("{}\n{}", clean(&study.title), table(&rows)))
}

fn vacant(path: &Path) -> Outcome<PathBuf> {
    if path.symlink_metadata().is_ok() {
        return Err(Failure::input(format!(
            "{} is there already. Choose another name",
            path.display()
        )));
    }
    let whole = std::path::absolute(path).ok().filter(|it| it.parent().is_some_and(Path::is_dir));
    whole.ok_or_else(|| Failure::input(format!("there is no folder to put {} in", path.display())))
}

fn copy(study: &Study, to: &Path) -> Outcome<Told> {
    let whole = vacant(to)?;
    let write = || {
        let mut draft = draft_beside(&whole)?;
        draft.write_all(study.source.as_bytes())?;
        draft.persist_noclobber(&whole).map_err(|failed| failed.error)
    };
    write().map_err(|error| unwritten(to, &error))?;
    let shown = clean(&to.display().to_string());
    let text = format!("Wrote {shown}. Edit it, and then: camarade serve --study {shown} --open\n");
    Ok((json!({ "file": shown }), text))
}

/// The folder appears only once it is whole.
fn export(store: &Store, study: &Study, to: &Path) -> Outcome<Told> {
    let (whole, failed) = (vacant(to)?, |error| unwritten(to, &error));
    let beside = whole.parent().unwrap_or(&whole);
    let draft = tempfile::Builder::new().prefix(".camarade-").tempdir_in(beside).map_err(failed)?;
    fs::create_dir(draft.path().join("recordings")).map_err(failed)?;
    let counts = store.read(study, |desk| {
        export::files(desk, |name, text| Ok(fs::write(draft.path().join(name), text)?))?;
        Ok(export::counts(desk.everyone()?.iter(), desk.now))
    })?;
    fs::rename(draft.path(), &whole).map_err(failed)?;
    let shown = clean(&to.display().to_string());
    let rows = super::people::STATUSES.map(|it| vec![it.replace('_', " "), counts[it].to_string()]);
    let text = format!("Wrote {shown}.\n{}", table(&rows));
    Ok((json!({ "folder": shown, "counts": counts }), text))
}

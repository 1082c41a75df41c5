//! Studies with people: `camarade serve --study`, and `camarade study`.

mod answers;
mod api;
mod command;
mod export;
mod file;
mod journey;
mod load;
mod measures;
mod people;
mod ready;
mod refusal;
mod researcher;
mod store;
mod view;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::extract::RawQuery;
use axum::response::Redirect;
use axum::routing::get;

use super::files::{self, Folder};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, clean};
pub use command::{Options, run};
use file::Study;
use store::Store;

const TOKEN_VARIABLE: &str = "CAMARADE_STUDY_TOKEN";
const SHORTEST_TOKEN: usize = 20;

/// A study that is being served.
pub struct Running {
    study: Study,
    store: Store,
    token: String,
    /// Tells a browser's keys for this study from those for another that was at the same address.
    instance: String,
}

/// Beside the study's file, or in the present folder for a ready study.
fn data_path(study: &Path, given: Option<&Path>) -> PathBuf {
    given.map_or_else(|| study.with_extension("sqlite"), PathBuf::from)
}

impl Running {
    pub fn start(path: &Path, data: Option<&Path>) -> Outcome<Arc<Self>> {
        let study = load::load(path)?;
        let chosen = std::env::var(TOKEN_VARIABLE).ok();
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if chosen.as_ref().is_some_and(|it| it.len() < SHORTEST_TOKEN || !it.chars().all(is_plain))
        {
            let rule = format!("at least {SHORTEST_TOKEN} of a to z, digits, - and _");
            return Err(Failure::input(format!("{TOKEN_VARIABLE} needs {rule}")));
        }
        let store = Store::create(&data_path(path, data), &study)?;
        let fact = |name| store.read(&study, |desk| Ok(desk.fact(name)?.unwrap_or_default()));
        let (token, instance) = (chosen.map_or_else(|| fact("token"), Ok)?, fact("instance")?);
        Ok(Arc::new(Self { study, store, token, instance }))
    }

    /// The playground shows the study at these two addresses, and is itself at none.
    pub fn site(self: &Arc<Self>, folder: Arc<Folder>) -> Router {
        let to_the_study = |RawQuery(query): RawQuery| async move {
            Redirect::temporary(&query.map_or("study".into(), |query| format!("study?{query}")))
        };
        Router::new()
            .route("/", get(to_the_study))
            .route("/study", get(files::serve_index))
            .route("/researcher", get(files::serve_index))
            .fallback(get(files::serve_no_page))
            .with_state(folder)
            .merge(api::routes(Arc::clone(self)))
    }

    /// Says where the study is, and gives the researcher's page.
    pub fn announce(&self, root: &str, json: Option<serde_json::Value>) -> Outcome<String> {
        let Self { study, store, token, .. } = self;
        let name = study.recruiting.id_parameter.as_ref();
        let query = name.map(|name| format!("?{}={}", name.get_ref(), journey::PLACEHOLDER));
        let link = format!("{root}study{}", query.unwrap_or_default());
        let (own, data) =
            (format!("{root}researcher#token={token}"), store.path.display().to_string());
        let mut out = io::stdout();
        if let Some(mut line) = json {
            for (key, value) in
                [("link", &link), ("researcher", &own), ("token", token), ("data", &data)]
            {
                line[key] = value.as_str().into();
            }
            writeln!(out, "{line}")?;
        } else {
            writeln!(out, "{}\n", clean(&study.title))?;
            writeln!(out, "  For participants  {}", clean(&link))?;
            writeln!(out, "  For you alone     {own}")?;
            writeln!(out, "  The data          {}", clean(&data))?;
            writeln!(out, "\nCtrl+C stops the server. The same command goes on where it was.")?;
        }
        if study.contact.is_none() {
            let advice = "Before you recruit, add one, and make the consent text your own.";
            terminal::tell("note", format!("the study has no `contact`. {advice}"));
        }
        Ok(own)
    }
}

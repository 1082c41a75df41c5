//! Reads files, and the files that they name, into the order in which they apply.

use std::collections::BTreeSet;
use std::io::ErrorKind;

use toml::Spanned;
use toml::de::DeValue;

use super::directives::{self, Directives};
use super::files::{beside, folder_of, is_inside};
use super::findings::{Findings, Span};
use super::loader::Held;
use super::tree::{self, Node, Texts};
use super::{Diagnostic, Loader, Severity, cast_table, shape, size, syntax};
use super::{MAX_DEPTH, MAX_FILE_BYTES, MAX_FILES, MAX_TOTAL_BYTES, MAX_VALUES};
use crate::table::decode::decode;

/// What one file takes away from those before it, and what it adds.
pub(super) struct Part<'n> {
    pub removals: Vec<Spanned<String>>,
    pub tree: Node<'n>,
}

#[derive(Clone)]
struct Place {
    path: String,
    identity: String,
    built_in: Option<&'static str>,
}

pub(super) struct Stack<'s, 'a, 'n> {
    loader: &'s Loader<'a>,
    held: &'s mut Held<'a>,
    texts: &'n Texts,
    findings: &'s mut Findings,
    parts: Vec<Part<'n>>,
    files: Vec<String>,
    applied: BTreeSet<String>,
    /// The files being read, each named by the one before. The first says which folder they keep to.
    chain: Vec<Place>,
    bytes: usize,
    values: usize,
}

impl<'s, 'a, 'n> Stack<'s, 'a, 'n> {
    pub fn new(
        loader: &'s Loader<'a>,
        held: &'s mut Held<'a>,
        texts: &'n Texts,
        findings: &'s mut Findings,
    ) -> Self {
        let (parts, files, applied, chain) = Default::default();
        Self { loader, held, texts, findings, parts, files, applied, chain, bytes: 0, values: 0 }
    }

    /// Past the limit on values there are no parts, so that the refusal is quick and stands alone.
    pub fn finish(self) -> (Vec<Part<'n>>, Vec<String>) {
        (if self.values > MAX_VALUES { Vec::new() } else { self.parts }, self.files)
    }

    /// Adds a scenario or a layer that the caller has named.
    pub fn add(&mut self, path: &str) {
        let place = self.built_in(path).unwrap_or_else(|| self.file(path));
        if self.applied.contains(&place.identity) {
            let message = "this file is already part of the scenario, and counts once";
            self.findings.add(Diagnostic::of_file(Severity::Note, path, message));
        } else if let Err(why) = self.add_scenario(place) {
            self.findings.is_blind = true;
            self.findings.add(Diagnostic::refusal(path, &why));
        }
    }

    fn built_in(&self, name: &str) -> Option<Place> {
        let text = (self.loader.built_in)(name)?;
        Some(Place { path: name.into(), identity: format!("\0{name}"), built_in: Some(text) })
    }

    fn file(&self, path: &str) -> Place {
        Place { path: path.into(), identity: self.loader.files.identity(path), built_in: None }
    }

    /// A file that the one in hand names. One that is part of the scenario already may be anywhere.
    fn find(&self, named: &str) -> Result<Place, String> {
        let (first, by) = (&self.chain[0], &self.chain[self.chain.len() - 1]);
        if by.built_in.is_some() {
            return self.built_in(named).ok_or_else(|| format!("{named:?} is not built in"));
        }
        let place = self.file(&beside(&by.path, named));
        let folders = self.loader.allowed.iter().cloned().chain([folder_of(&first.path)]);
        let mut folders = folders.map(|folder| self.loader.files.identity(&folder));
        if self.applied.contains(&place.identity)
            || folders.any(|folder| is_inside(&folder, &place.identity))
        {
            return Ok(place);
        }
        Err(format!(
            "{named:?} is outside the folder of {}; move it there, or allow its folder (--allow)",
            first.path
        ))
    }

    fn read(&mut self, place: &Place, most: usize) -> Result<&[u8], String> {
        let Place { path, identity, built_in } = place;
        if let Some(text) = built_in {
            return Ok(text.as_bytes());
        }
        if !self.files.contains(path) {
            if self.files.len() == MAX_FILES {
                return Err(format!("a scenario has at most {MAX_FILES} files"));
            }
            self.files.push(path.clone());
        }
        let too_much = || {
            let most = MAX_TOTAL_BYTES >> 20;
            format!(
                "a scenario's files hold at most {most} MiB; a Yarn file counts each time that it is named"
            )
        };
        if self.bytes > MAX_TOTAL_BYTES {
            return Err(too_much());
        }
        if !self.held.contains_key(identity) {
            let bytes =
                self.loader.files.read(path, most + 1).map_err(|error| match error.kind() {
                    ErrorKind::NotFound => format!("there is no file {path:?}"),
                    _ => format!("cannot read {path:?}: {error}"),
                })?;
            self.held.insert(identity.clone(), bytes.into());
        }
        let bytes = &self.held[identity];
        self.bytes += bytes.len();
        if bytes.len() > most {
            let limit = most >> 20;
            return Err(format!(
                "{path:?} is over the limit of {limit} MiB; split it into several"
            ));
        }
        if self.bytes > MAX_TOTAL_BYTES { Err(too_much()) } else { Ok(bytes) }
    }

    fn read_text(&mut self, place: &Place) -> Result<String, String> {
        let not_text = |_| format!("{:?} is not a text file; save it as plain text", place.path);
        let (text, _) = decode(self.read(place, MAX_FILE_BYTES)?).map_err(not_text)?;
        Ok(text.trim_start_matches('\u{feff}').into())
    }

    fn add_scenario(&mut self, place: Place) -> Result<(), String> {
        if let Some(at) = self.chain.iter().position(|it| it.identity == place.identity) {
            let round = Vec::from_iter(self.chain[at..].iter().chain([&place]).map(|it| &*it.path));
            return Err(format!("files build on each other: {}", round.join(" → ")));
        }
        // Past the limit on values, that one mistake has been told.
        if self.applied.contains(&place.identity) || self.values > MAX_VALUES {
            return Ok(());
        }
        if self.chain.len() == MAX_DEPTH {
            return Err(format!("files build on each other at most {MAX_DEPTH} deep"));
        }
        let text = self.read_text(&place)?;
        self.applied.insert(place.identity.clone());
        let start = self.findings.add_text(&place.path, text.clone());
        let tree = match size::count_values(&text, &mut self.values) {
            Ok(()) => syntax::parse(text, start, self.texts, self.findings),
            Err((span, message)) => {
                self.findings.error(start + span.start..start + span.end, message);
                None
            }
        };
        match tree.filter(|tree| directives::has_our_format(tree, self.findings)) {
            Some(tree) => {
                self.chain.push(place);
                self.add_tree(tree);
                self.chain.pop();
            }
            None => self.findings.is_blind = true,
        }
        Ok(())
    }

    fn add_tree(&mut self, mut tree: Node<'n>) {
        shape::mend_top(&mut tree, self.findings);
        let Directives { builds_on, mut removals, cast } =
            directives::take(&mut tree, self.findings);
        for named in builds_on {
            let name = named.get_ref();
            let place = self.built_in(name).map_or_else(|| self.find(name), Ok);
            let added = place.and_then(|place| self.add_scenario(place));
            self.or_blind(named.span(), added);
        }
        if let Some((span, def)) = cast {
            let read = self
                .find(&def.file)
                .and_then(|place| Ok((self.read(&place, MAX_TOTAL_BYTES)?.to_vec(), place.path)));
            if let Some((bytes, path)) = self.or_blind(span.clone(), read)
                && let Some(tree) =
                    cast_table::read(&def, span, &path, &bytes, self.texts, self.findings)
            {
                self.parts.push(Part { removals: std::mem::take(&mut removals), tree });
            }
        }
        self.read_conversations(&mut tree);
        self.parts.push(Part { removals, tree });
    }

    fn or_blind<T>(&mut self, span: Span, result: Result<T, String>) -> Option<T> {
        self.findings.is_blind |= result.is_err();
        result.map_err(|why| self.findings.error(span, why)).ok()
    }

    /// Puts each Yarn file's text beside its name, so that the scenario is whole without the file.
    fn read_conversations(&mut self, root: &mut Node<'n>) {
        let all = tree::entries(root).and_then(|root| root.get_mut("conversations"));
        for (_, def) in all.and_then(tree::entries).into_iter().flatten() {
            let Some(def) = tree::entries(def).filter(|def| !def.contains_key("source")) else {
                continue;
            };
            let Some((span, DeValue::String(named))) =
                def.get("file").map(|file| (file.span(), file.get_ref()))
            else {
                continue;
            };
            match self.find(named).and_then(|place| self.read_text(&place)) {
                Ok(text) => {
                    let source = tree::text(span.clone(), &syntax::composed(text.into()));
                    def.insert(Spanned::new(span, "source".into()), source);
                }
                Err(why) => self.findings.error(span, why),
            }
        }
    }
}

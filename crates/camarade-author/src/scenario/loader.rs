//! Loading a scenario from files, in layers.

use std::borrow::Cow;
use std::collections::BTreeMap;

use camarade::Scenario;

use super::findings::Findings;
use super::stack::{Part, Stack};
use super::tree::{self, Node, Texts};
use super::{Diagnostic, Files, ScenarioError, merge, removal, shape, size, slips};

type Judge<'a> = dyn Fn(&Scenario) -> Result<(), String> + 'a;

/// Loads a scenario with the files that it names, and with layers that override single fields.
///
/// ```
/// use camarade_author::scenario::{Loader, Memory};
/// let files = Memory::default()
///     .with("game.toml", "format = 1\ncharacters.mara.personality = { openness = 80 }")
///     .with("mods/shy.toml", "format = 1\ncharacters.mara.personality.extraversion = 10")
///     .with("mods/bad.toml", "format = 1\ncharacters.mara.personality.opennes = 10");
/// let loader = Loader::new(files).layer("mods/shy.toml").layer("mods/bad.toml");
/// let loaded = loader.skip_bad_layers().load("game.toml")?;
///
/// let mara = loaded.scenario.characters["mara"].personality;
/// assert_eq!((mara.openness, mara.extraversion), (Some(80.0), Some(10.0)));
/// assert_eq!(loaded.skipped[0].file, "mods/bad.toml");
/// # Ok::<(), camarade_author::scenario::ScenarioError>(())
/// ```
pub struct Loader<'a> {
    pub(super) files: Box<dyn Files + 'a>,
    pub(super) built_in: fn(&str) -> Option<&'static str>,
    pub(super) allowed: Vec<String>,
    held: Held<'a>,
    layers: Vec<String>,
    skips_bad_layers: bool,
    judge: Option<Box<Judge<'a>>>,
}

/// Each file is read once, so that every attempt sees the same bytes.
pub(super) type Held<'a> = BTreeMap<String, Cow<'a, [u8]>>;

/// A scenario that is sound, and what came to light in loading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// It holds all that its files said, and needs none of them any more.
    pub scenario: Scenario,
    /// Warnings and notes, in the order of files and lines.
    pub warnings: Vec<Diagnostic>,
    /// The files that were read, or were missing, also for skipped layers: those to watch.
    pub files: Vec<String>,
    /// The layers that were left out, in order.
    pub skipped: Vec<SkippedLayer>,
}

/// A layer that was left out whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SkippedLayer {
    /// Its path, as it was given.
    pub file: String,
    /// The mistakes in it, or that it would cause in other files.
    pub error: ScenarioError,
}

impl<'a> Loader<'a> {
    /// A loader that reads from these files.
    pub fn new(files: impl Files + 'a) -> Self {
        Self {
            files: Box::new(files),
            built_in: |_| None,
            allowed: Vec::new(),
            held: Held::new(),
            layers: Vec::new(),
            skips_bad_layers: false,
            judge: None,
        }
    }

    /// Adds a layer, over the scenario and the layers before it.
    #[must_use]
    pub fn layer(mut self, path: impl Into<String>) -> Self {
        self.layers.push(path.into());
        self
    }

    /// Leaves out each layer that has or causes a mistake, and lists it in [`Loaded::skipped`].
    #[must_use]
    pub fn skip_bad_layers(self) -> Self {
        Self { skips_bad_layers: true, ..self }
    }

    /// The game's own check of a sound scenario. What it refuses counts as a mistake in the last
    /// layer, which can so be skipped.
    #[must_use]
    pub fn judged_by(self, judge: impl Fn(&Scenario) -> Result<(), String> + 'a) -> Self {
        Self { judge: Some(Box::new(judge)), ..self }
    }

    /// Lets any file name those inside this folder. Otherwise a scenario or a layer reaches only
    /// into its own.
    #[must_use]
    pub fn allow(mut self, folder: impl Into<String>) -> Self {
        self.allowed.push(folder.into());
        self
    }

    /// Takes these bytes for the file at this path, as for an editor's unsaved text.
    #[must_use]
    pub fn holding(mut self, path: &str, bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        self.held.insert(self.files.identity(path), bytes.into());
        self
    }

    /// Texts that are part of the program, by name. Any file can build on one, and what such a text
    /// names is looked up here too.
    #[must_use]
    pub fn with_built_in(self, built_in: fn(&str) -> Option<&'static str>) -> Self {
        Self { built_in, ..self }
    }

    /// Reads and checks the scenario at this path, or of this built-in name, under the layers.
    pub fn load(mut self, path: &str) -> Result<Loaded, ScenarioError> {
        let mut held = std::mem::take(&mut self.held);
        let mut chosen =
            Vec::from_iter([path].into_iter().chain(self.layers.iter().map(|it| &**it)));
        let whole = self.attempt(&chosen, &mut held);
        let files = match whole {
            Err(error) if self.skips_bad_layers && chosen.len() > 1 => error.files,
            other => return other,
        };
        let layers = chosen.split_off(1);
        let mut loaded = self.attempt(&chosen, &mut held)?;
        let mut skipped = Vec::new();
        for layer in layers {
            chosen.push(layer);
            match self.attempt(&chosen, &mut held) {
                Ok(with_it) => loaded = with_it,
                Err(error) => {
                    chosen.pop();
                    skipped.push(SkippedLayer { file: layer.into(), error });
                }
            }
        }
        Ok(Loaded { files, skipped, ..loaded })
    }

    fn attempt(&self, paths: &[&str], held: &mut Held<'a>) -> Result<Loaded, ScenarioError> {
        let (mut findings, texts) = (Findings::default(), Texts::new());
        let mut stack = Stack::new(self, held, &texts, &mut findings);
        paths.iter().for_each(|path| stack.add(path));
        let (parts, files) = stack.finish();
        let scenario = combine(parts, &mut findings).and_then(|it| understand(it, &mut findings));
        let scenario = scenario.filter(|_| !findings.has_errors());
        if let Some(Err(why)) =
            scenario.as_ref().zip(self.judge.as_ref()).map(|(it, judge)| judge(it))
        {
            findings.add(Diagnostic::refusal(paths[paths.len() - 1], &why));
        }
        match (scenario.filter(|_| !findings.has_errors()), findings.finish()) {
            (Some(scenario), (warnings, _)) => {
                Ok(Loaded { scenario, warnings, files, skipped: Vec::new() })
            }
            (None, (mistakes, has_more)) => Err(ScenarioError { mistakes, has_more, files }),
        }
    }
}

fn combine<'n>(parts: Vec<Part<'n>>, findings: &mut Findings) -> Option<Node<'n>> {
    if let Err((span, message)) = size::check_definitions(parts.iter().map(|part| &part.tree)) {
        findings.error(span, message);
        findings.is_blind = true;
        return None;
    }
    let are_several = parts.len() > 1;
    let mut whole = tree::table(0..0, []);
    for Part { mut tree, removals } in parts {
        // Before the merge, which could hide a mistake under a later file's value.
        if are_several {
            shape::mend_layer(&mut tree, findings);
        }
        removal::apply(&mut whole, &removals, &tree, findings);
        slips::warn_of_near_misses(&whole, &tree, findings);
        merge::merge(&mut whole, tree);
    }
    Some(whole)
}

fn understand(mut root: Node<'_>, findings: &mut Findings) -> Option<Scenario> {
    let scenario = shape::read(&mut root, findings).filter(|_| !findings.is_blind)?;
    let verdict = scenario.warnings();
    let are_mistakes = verdict.is_err();
    for problem in verdict.unwrap_or_else(|mistakes| mistakes) {
        let span = tree::span_at(&root, &problem.path, &problem.message, findings);
        if !are_mistakes {
            findings.warn(span, problem.message);
        } else if !findings.follows_from_another(&span, &problem.message) {
            findings.error(span, problem.message);
        }
    }
    Some(scenario)
}

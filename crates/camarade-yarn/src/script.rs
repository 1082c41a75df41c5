//! A scenario's Yarn, compiled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use camarade::scenario::ConversationDef;
use camarade::{CharacterId, Millis, Scenario, World};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Mistake, unknown};
use crate::value::Value;
use crate::vocabulary::Vocabulary;

/// All of a scenario's Yarn, compiled and checked. A clone shares it.
#[derive(Clone, Debug, Default)]
pub struct Script(pub(crate) Arc<Compiled>);

/// A line or an option as it is written, for translation and voice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "YarnLine"))]
#[non_exhaustive]
pub struct Line {
    /// Its `#line:` tag or, without one, an id made from its node and its words.
    pub id: String,
    /// The name before its colon.
    pub speaker: Option<String>,
    /// Its words, with their markup, and with `{0}`, `{1}` and so on for their expressions.
    pub text: String,
    /// Its other hashtags.
    pub tags: Vec<String>,
    /// Whether it is an option.
    pub is_option: bool,
    /// The node that it is in.
    pub node: String,
    /// The file that it is in.
    pub file: String,
    /// Its line in that file, from 1.
    pub row: u32,
    #[serde(skip)]
    pub(crate) slots: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Compiled {
    pub nodes: BTreeMap<String, Node>,
    pub lines: BTreeMap<String, Line>,
    /// Where to go on after each line, option and wait. Saves hold these ids, never positions.
    pub sequels: BTreeMap<String, Place>,
    /// The variables, with their first values.
    pub variables: BTreeMap<String, Value>,
    /// Each has its `start`, and none its `source`.
    pub conversations: BTreeMap<String, ConversationDef>,
    /// Characters' keys, by their keys and names in lower case.
    pub cast: BTreeMap<String, String>,
    pub vocabulary: Vocabulary,
    pub voices: BTreeSet<String>,
    pub can_finish: bool,
    pub warnings: Vec<Mistake>,
}

#[derive(Debug, Default)]
pub(crate) struct Node {
    pub file: String,
    pub tags: Vec<String>,
    /// Each instruction, with its line in the file.
    pub ops: Vec<(Op, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub node: String,
    pub op: usize,
}

/// Yarn Spinner's instructions, with their operands decoded.
#[derive(Debug)]
pub(crate) enum Op {
    Push(Value),
    Pop,
    Load(String),
    Store(String),
    /// The count of its arguments is on top of them.
    Call(String),
    Line(String),
    Option {
        id: String,
        has_condition: bool,
    },
    /// Offers the options so far. If there are none, play goes on after their group.
    Offer {
        after: usize,
    },
    /// Each word may hold slots. `id` is for coming back to it.
    Command {
        id: String,
        name: String,
        words: Vec<String>,
        slots: usize,
    },
    Goto(usize),
    GotoUnless(usize),
    /// To the node whose name is on the stack.
    Jump,
    Stop,
    Nothing,
}

/// The two in a conversation, whom Yarn calls `self` and `player`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roles {
    pub who: Option<CharacterId>,
    pub with: Option<CharacterId>,
}

impl Script {
    /// Compiles the scenario's conversations, and checks every name in them against it.
    pub fn compile(scenario: &Scenario, vocabulary: &Vocabulary) -> Result<Self, Error> {
        Self::build(scenario, vocabulary, false)
    }

    /// Compiles a file that has no scenario, to check it. Speakers and commands that are not built
    /// in are taken to be the game's, and the names that it gives the world are taken on trust.
    pub fn compile_alone(file: &str, source: &str, vocabulary: &Vocabulary) -> Result<Self, Error> {
        let (mut scenario, mut def) = (Scenario::default(), ConversationDef::default());
        (def.file, def.source) = (Some(file.into()), Some(source.into()));
        scenario.conversations.insert("alone".into(), def);
        Self::build(&scenario, vocabulary, true)
    }

    fn build(scenario: &Scenario, vocabulary: &Vocabulary, is_alone: bool) -> Result<Self, Error> {
        match scenario.conversations.keys().next() {
            None => {
                Ok(Self(Compiled { vocabulary: vocabulary.clone(), ..Compiled::default() }.into()))
            }
            #[cfg(feature = "compiler")]
            Some(_) => {
                crate::compile::compile(scenario, vocabulary, is_alone).map(Arc::new).map(Self)
            }
            #[cfg(not(feature = "compiler"))]
            Some(key) => {
                let _ = is_alone;
                let why = "this build leaves Yarn out (the feature `yarn` of camarade-games, or \
                    `compiler` of camarade-yarn)";
                Err(Error::Refused(
                    camarade::ErrorKind::BadScenario,
                    format!("cannot play the conversation {key:?}: {why}"),
                ))
            }
        }
    }

    /// Every line and option, by file and then from top to bottom.
    pub fn lines(&self) -> Vec<&Line> {
        let mut lines = Vec::from_iter(self.0.lines.values());
        lines.sort_by_key(|line| (&line.file, line.row));
        lines
    }

    /// The names of the nodes, sorted.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.nodes.keys().map(String::as_str)
    }

    /// The words of a node's `tags:` header, in their order.
    pub fn tags(&self, node: &str) -> &[String] {
        self.0.nodes.get(node).map_or(&[], |node| &node.tags)
    }

    /// The game's own commands, sorted.
    pub fn commands(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.vocabulary.commands.keys().map(String::as_str)
    }

    /// What is allowed, but probably not meant.
    pub fn warnings(&self) -> &[Mistake] {
        &self.0.warnings
    }
}

impl Line {
    /// For an option tagged `#silence` or `#silence:5s`, what follows the colon.
    pub(crate) fn silence(&self) -> Option<Result<Option<Millis>, camarade::Error>> {
        self.tags.iter().find_map(|tag| match tag.strip_prefix("silence")? {
            "" => Some(Ok(None)),
            rest => Some(rest.strip_prefix(':')?.parse().map(Some)),
        })
    }
}

impl Compiled {
    /// The character whom Yarn means by a role, a key or a name.
    pub fn person(&self, world: &World, roles: Roles, name: &str) -> Result<CharacterId, String> {
        let lower = name.to_lowercase();
        let in_role = match lower.as_str() {
            "self" => roles.who,
            "player" => roles.with,
            _ => None,
        };
        let by_name = || world.character(self.cast.get(&lower).unwrap_or(&lower)).ok();
        let known = self.cast.keys().map(String::as_str).chain(["self", "player"]);
        in_role.or_else(|| world.character(name).ok()).or_else(by_name).ok_or_else(|| {
            match known.clone().any(|known| known == lower) {
                true => format!("{name:?} is nobody in this conversation"),
                false => unknown("character", name, known),
            }
        })
    }

    pub fn start_of(&self, node: &str) -> Result<Place, String> {
        let place = self.nodes.contains_key(node).then(|| Place { node: node.into(), op: 0 });
        place.ok_or_else(|| unknown("node", node, self.nodes.keys()))
    }
}

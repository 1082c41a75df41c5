//! Decoding what Yarn Spinner compiled, and giving each line an id that outlives edits.

use camarade::Random;
use yarnspinner_compiler::prelude::{Compilation, StringInfo};
use yarnspinner_core::prelude::{self as spinner, LineId, OpCode, Operand, OperandValue};

use super::source::{Report, Source, mistake};
use crate::library;
use crate::script::{Compiled, Line, Node, Op, Place};
use crate::value::Value;

/// Yarn Spinner counts visits in variables, but only of some nodes. We count those of all.
const INTERNAL: &str = "$Yarn.Internal.";
/// A longer run of words before a colon is part of a sentence.
const WORDS_IN_A_NAME: usize = 3;

pub(super) fn lower(
    compilation: &Compilation,
    sources: &[Source],
    script: &mut Compiled,
    report: &mut Report,
) {
    let Some(program) = &compilation.program else { return };
    let own = program.initial_values.iter().filter(|(name, _)| !name.starts_with(INTERNAL));
    script.variables = own.map(|(name, first)| (name.clone(), unescape(value(first)))).collect();
    for source in sources {
        for title in &source.nodes {
            // The compiler leaves out a node that is empty.
            let ops = program.nodes.get(title).map(|node| {
                if !node.source_text_string_id.is_empty() {
                    let why = format!("the node {title:?} is tagged rawText, so it says nothing");
                    let is_title =
                        |line: &String| line.ends_with(title) && line.starts_with("title");
                    let row = source.lines.iter().position(is_title).map_or(0, |at| at as u32 + 1);
                    report.warnings.push(mistake(sources, &source.name, row, why));
                }
                Lowering { compilation, node, script, waits: 0 }.ops()
            });
            let tags = program
                .nodes
                .get(title)
                .iter()
                .flat_map(|node| &node.tags)
                .filter(|tag| !tag.is_empty())
                .cloned()
                .collect();
            let node = Node { file: source.name.clone(), tags, ops: ops.unwrap_or_default() };
            script.nodes.insert(title.clone(), node);
        }
    }
}

fn value(operand: &Operand) -> Value {
    match &operand.value {
        // By way of its digits, so that 0.1 is the 0.1 that the world compares with.
        Some(OperandValue::FloatValue(number)) => number.to_string().parse().unwrap_or(0.0).into(),
        Some(OperandValue::StringValue(text)) => text.as_str().into(),
        other => matches!(other, Some(OperandValue::BoolValue(true))).into(),
    }
}

/// The compiler leaves a string's backslashes in, and trims an escaped quote off its end.
fn unescape(literal: Value) -> Value {
    let Value::Text(text) = &literal else { return literal };
    let mut letters = text.chars();
    let next = || match letters.next()? {
        '\\' => letters.next().or(Some('"')),
        letter => Some(letter),
    };
    Value::Text(std::iter::from_fn(next).collect())
}

struct Lowering<'a> {
    compilation: &'a Compilation,
    node: &'a spinner::Node,
    script: &'a mut Compiled,
    waits: u32,
}

impl Lowering<'_> {
    fn ops(mut self) -> Vec<(Op, u32)> {
        let node = self.node;
        let positions = self.compilation.debug_info.get(&node.name);
        let (mut ops, mut row, mut first_option) = (Vec::new(), 0, None);
        // The last instruction stops at the node's end, which is not a `<<stop>>`.
        for (at, instruction) in node.instructions.iter().enumerate().rev().skip(1).rev() {
            let position = positions.and_then(|info| *info.line_positions.get(&at)?);
            row = position.map_or(row, |position| position.line as u32 + 1);
            let operand =
                |index: usize| instruction.operands.get(index).map_or(false.into(), value);
            let (first, count) = (operand(0).to_string(), |index| library::count(&operand(index)));
            let op = match instruction.opcode() {
                OpCode::PushString | OpCode::PushFloat | OpCode::PushBool | OpCode::PushNull => {
                    Op::Push(unescape(operand(0)))
                }
                OpCode::Pop => Op::Pop,
                OpCode::PushVariable => Op::Load(first),
                OpCode::StoreVariable if first.starts_with(INTERNAL) => Op::Nothing,
                OpCode::StoreVariable => Op::Store(first),
                OpCode::CallFunc => Op::Call(first),
                OpCode::RunLine => Op::Line(self.line(first, count(1), false, at + 1)),
                OpCode::AddOption => {
                    let label = operand(1).to_string();
                    let id = self.line(first, count(2), true, self.label(&label));
                    first_option.get_or_insert(label);
                    Op::Option { id, has_condition: operand(3).is_true() }
                }
                OpCode::ShowOptions => Op::Offer { after: self.end_of_group(first_option.take()) },
                OpCode::RunCommand => self.command(&first, count(1), at + 1),
                OpCode::JumpTo => Op::Goto(self.label(&first)),
                OpCode::JumpIfFalse => Op::GotoUnless(self.label(&first)),
                // To the chosen option, which is found by its id instead.
                OpCode::Jump => Op::Nothing,
                OpCode::RunNode => Op::Jump,
                OpCode::Stop => Op::Stop,
            };
            ops.push((op, row));
        }
        ops
    }

    fn label(&self, label: &str) -> usize {
        self.node.labels.get(label).map_or(self.node.instructions.len(), |at| *at as usize)
    }

    /// Labels are numbered, and that of a group's end is made just before its first option's.
    fn end_of_group(&self, first_option: Option<String>) -> usize {
        let number = first_option.and_then(|label| label.get(1..)?.split_once('s')?.0.parse().ok());
        self.label(&format!(
            "L{}group_end",
            number.map_or(0, |number: u32| number.saturating_sub(1))
        ))
    }

    fn add_sequel(&mut self, id: &str, op: usize) {
        self.script.sequels.insert(id.into(), Place { node: self.node.name.clone(), op });
    }

    fn line(&mut self, given: String, slots: usize, is_option: bool, sequel: usize) -> String {
        let blank = StringInfo::default();
        let info = self.compilation.string_table.get(&LineId(given.clone())).unwrap_or(&blank);
        let id = if info.is_implicit_tag { self.id_from(&info.text) } else { given };
        let (speaker, text) = split_speaker(&info.text, is_option);
        let is_own = |tag: &&String| !tag.starts_with("line:") && *tag != "lastline";
        let line = Line {
            id: id.clone(),
            speaker: speaker.map(Into::into),
            text: text.into(),
            tags: info.metadata.iter().filter(is_own).cloned().collect(),
            is_option,
            node: self.node.name.clone(),
            file: info.file_name.clone(),
            row: info.line_number as u32,
            slots,
        };
        self.add_sequel(&id, sequel);
        self.script.lines.insert(id.clone(), line);
        id
    }

    /// Yarn Spinner's own ids count the lines above, so an insertion would change them all.
    fn id_from(&self, text: &str) -> String {
        let hash = Random::new(0).derive(text).bits() >> 40;
        let stem = format!("line:{}-{hash:06x}", self.node.name);
        let is_free = |id: &String| {
            let is_given = self.compilation.string_table.contains_key(&LineId(id.clone()));
            !is_given && !self.script.lines.contains_key(id)
        };
        let repeats = (2..).map(|repeat| format!("{stem}-{repeat}"));
        [stem.clone()].into_iter().chain(repeats).find(is_free).unwrap_or_default()
    }

    fn command(&mut self, text: &str, slots: usize, sequel: usize) -> Op {
        let mut words = split_words(text);
        let name = if words.is_empty() { String::new() } else { words.remove(0) };
        let id = format!("wait:{}-{}", self.node.name, self.waits + 1);
        match name.as_str() {
            "stop" if words.is_empty() => return Op::Stop,
            "finish" => self.script.can_finish = true,
            "wait" => {
                self.waits += 1;
                self.add_sequel(&id, sequel);
            }
            _ => {}
        }
        Op::Command { id, name, words, slots }
    }
}

/// An option is the player's anyway, so a colon in one is part of its words.
fn split_speaker(text: &str, is_option: bool) -> (Option<&str>, &str) {
    let is_speaker = |(name, words): &(&str, &str)| {
        let is_short = (1..=WORDS_IN_A_NAME).contains(&name.split_whitespace().count());
        let is_time = name.ends_with(|c: char| c.is_ascii_digit()) && !words.starts_with(' ');
        let is_plain = is_short && !is_time && !name.contains(['[', ',', '"', '(']);
        is_plain && (!is_option || name.eq_ignore_ascii_case("player"))
    };
    match text.split_once([':', '：']).filter(is_speaker) {
        Some((name, words)) => (Some(name.trim()), words.trim_start()),
        None => (None, text),
    }
}

/// At spaces, except within quotes.
fn split_words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' => (is_quoted, word) = (!is_quoted, Some(word.unwrap_or_default())),
            '\\' if is_quoted => {
                let escaped = letters.next_if(|next| matches!(next, '"' | '\\'));
                word.get_or_insert_default().push(escaped.unwrap_or(letter));
            }
            _ if letter.is_whitespace() && !is_quoted => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    words
}

//! Checks a file's shape before Yarn Spinner sees it.
//!
//! Its compiler panics on many a syntax error, which WebAssembly cannot catch, and takes Yarn 3 for
//! speech. So only Yarn 2 that is well formed gets through here.

use super::expression::is_name;
use super::source::{Report, Source};
use super::statement::{self, Statement, YARN_3};
use crate::limits;

/// What is open at a line of a node's body.
enum Block {
    If {
        row: u32,
        has_else: bool,
    },
    /// An option's body, with its indentation.
    Body(usize),
}

#[derive(Default)]
struct Screen {
    titles: Vec<String>,
    has_headers: bool,
    title: Option<String>,
    /// The line of the `---`, within a body.
    body: Option<u32>,
    blocks: Vec<Block>,
    /// The indentation of the last line, if it was an option.
    option: Option<usize>,
    mistakes: Vec<(u32, String)>,
}

pub(super) fn screen(source: &mut Source, functions: &[&str], report: &mut Report) {
    let mut screen = Screen::default();
    for (row, line) in (1..).zip(&source.lines) {
        let result = if line.len() > limits::TEXT {
            Err(format!("a line has at most {} bytes", limits::TEXT))
        } else if line.contains(|c: char| c.is_control() && c != '\t') {
            Err("this line has a control character in it. Is the file text, in UTF-8?".into())
        } else if screen.body.is_some() {
            screen.body_line(row, line, functions)
        } else {
            screen.header(row, line.trim_matches([' ', '\t']))
        };
        screen.mistakes.extend(result.err().map(|why| (row, why)));
        if screen.is_too_deep() {
            let why = format!("options and <<if>> nest at most {} deep", limits::NESTING);
            screen.mistakes.push((row, why));
            break;
        }
    }
    let last = source.lines.len() as u32;
    if screen.is_too_deep() {
        // The rest has not been read.
    } else if let Some(row) = screen.body {
        screen.mistakes.push((row, "this node is never closed with ===".into()));
    } else if screen.has_headers || screen.titles.is_empty() {
        let why = "expected a node: a line `title: Name`, then ---, its lines, and ===";
        screen.mistakes.push((last, why.into()));
    }
    report.errors.extend(screen.mistakes.into_iter().map(|(row, why)| source.mistake(row, why)));
    source.nodes = screen.titles;
}

/// Whether the line is this marker, with at most a comment after it.
fn is_marker(line: &str, marker: &str) -> bool {
    line.strip_prefix(marker).is_some_and(statement::is_over)
}

impl Screen {
    fn is_too_deep(&self) -> bool {
        self.blocks.len() > limits::NESTING
    }

    fn header(&mut self, row: u32, line: &str) -> Result<(), String> {
        if statement::is_over(line) {
            return Ok(());
        }
        if is_marker(line, "---") {
            (self.body, self.has_headers) = (Some(row), false);
            self.titles.push(self.title.take().ok_or("this node has no line `title: Name`")?);
            return Ok(());
        }
        if line.starts_with('#') && !self.has_headers && self.titles.is_empty() {
            return statement::tags(line);
        }
        let header = line.split_once(':').map(|(key, value)| (key.trim_end_matches(' '), value));
        let (key, value) = header.filter(|(key, _)| is_name(key)).ok_or(
            "outside a node, a line is a header such as `title: Name`. Lines go between --- and ===",
        )?;
        self.has_headers = true;
        match (key, value.trim_start_matches(' ')) {
            ("when", _) => {
                Err(format!("\"when\" {YARN_3}. Choose a node with <<if>> and <<jump>>"))
            }
            ("title", title) if self.title.replace(title.into()).is_some() => {
                Err("this node has a title already. Is a --- missing?".into())
            }
            ("title", title) if title.is_empty() || !title.split('.').all(is_name) => Err(format!(
                "{title:?} is no title: use letters, digits and _, starting with a letter"
            )),
            _ => Ok(()),
        }
    }

    fn body_line(&mut self, row: u32, line: &str, functions: &[&str]) -> Result<(), String> {
        let text = line.trim_start_matches([' ', '\t']);
        let width = |c| if c == '\t' { 8 } else { 1 };
        let indent = line[..line.len() - text.len()].chars().map(width).sum();
        let is_end = text.starts_with("===");
        self.indent(if is_end { 0 } else { indent });
        if is_end {
            self.body = None;
            self.close_blocks(0, "this \"<<if\" has no <<endif>>");
            return match is_marker(text, "===") {
                true => Ok(()),
                false => Err("a node ends with === on a line of its own".into()),
            };
        }
        if is_marker(text, "---") {
            return Err("a node begins inside another. Is a === missing above its title?".into());
        }
        let mut rest = text;
        while !statement::is_over(rest) {
            let (statement, after) = statement::read(rest, functions);
            self.nest(row, statement, indent)?;
            rest = after?.trim_start_matches([' ', '\t']);
        }
        Ok(())
    }

    /// As Yarn Spinner has it, any line that is indented less ends an option's body, even a blank.
    fn indent(&mut self, indent: usize) {
        if self.option.take().is_some_and(|option| indent > option) {
            self.blocks.push(Block::Body(indent));
        }
        let is_ended = |block: &Block| matches!(block, Block::Body(own) if indent < *own);
        if let Some(first) = self.blocks.iter().position(is_ended) {
            self.close_blocks(
                first,
                "this \"<<if\" has no <<endif>> within its option, which ends at the first line \
                    that is blank or indented less",
            );
        }
    }

    fn close_blocks(&mut self, first: usize, why: &str) {
        for block in self.blocks.drain(first..) {
            if let Block::If { row, .. } = block {
                self.mistakes.push((row, why.into()));
            }
        }
    }

    fn nest(&mut self, row: u32, statement: Statement, indent: usize) -> Result<(), String> {
        match (statement, self.blocks.last_mut()) {
            (Statement::Other, _) => {}
            (Statement::Option, _) => self.option = Some(indent),
            (Statement::If, _) => self.blocks.push(Block::If { row, has_else: false }),
            (Statement::EndIf, Some(Block::If { .. })) => _ = self.blocks.pop(),
            (_, Some(Block::If { has_else: true, .. })) => {
                return Err("this <<if>> has had its <<else>>".into());
            }
            (_, Some(Block::If { has_else, .. })) => *has_else = statement == Statement::Else,
            _ => return Err("no <<if>> is open here, at this indentation".into()),
        }
        Ok(())
    }
}

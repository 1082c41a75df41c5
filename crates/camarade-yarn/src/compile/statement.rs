//! Screening one statement: a line, an option or a command.

use super::expression::{self, is_name, name, skip_spaces};

pub(super) const YARN_3: &str = "is Yarn 3, and this is Yarn 2";

/// What a statement does to the nesting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Statement {
    If,
    ElseIf,
    Else,
    EndIf,
    Option,
    Other,
}

/// What is left of the line, or what is wrong with it.
type Rest<'a> = Result<&'a str, String>;

/// Whether nothing is left but a comment.
pub(super) fn is_over(rest: &str) -> bool {
    skip_spaces(rest).is_empty() || skip_spaces(rest).starts_with("//")
}

/// How many `<<declare>>`s a text has.
pub(super) fn declarations(text: &str) -> usize {
    text.split("<<").skip(1).filter(|command| name(skip_spaces(command)).0 == "declare").count()
}

/// The kind is given even for a faulty statement, so that one mistake does not become three.
pub(super) fn read<'a>(text: &'a str, functions: &[&str]) -> (Statement, Rest<'a>) {
    if let Some(option) = text.strip_prefix("->") {
        return (Statement::Option, line(skip_spaces(option), true, functions));
    }
    let Some(inside) = text.strip_prefix("<<").map(skip_spaces) else {
        return (Statement::Other, line(text, false, functions));
    };
    let (word, rest) = name(inside);
    let statement = match word {
        "if" => Statement::If,
        "elseif" => Statement::ElseIf,
        "else" if name(skip_spaces(rest)).0 == "if" => {
            return (Statement::ElseIf, Err("write \"else if\" as one word: <<elseif …>>".into()));
        }
        "else" => Statement::Else,
        "endif" => Statement::EndIf,
        _ => Statement::Other,
    };
    (statement, command(word, rest, functions))
}

fn command<'a>(word: &str, rest: &'a str, functions: &[&str]) -> Rest<'a> {
    let instead = |advice: &str| Err(format!("{word:?} {YARN_3}. {advice}"));
    let spaced = || match rest.starts_with([' ', '\t']) {
        true => Ok(skip_spaces(rest)),
        false => Err(format!("{word:?} needs a space, and something after it")),
    };
    match word {
        "if" | "elseif" => expression::read(spaced()?, ">>", functions),
        "else" | "endif" => close(rest),
        "set" => {
            let signs = ["=", "+=", "-=", "*=", "/=", "%=", "to "];
            let value = assignment(spaced()?, &signs).ok_or("write <<set $name to value>>")?;
            expression::read(value, ">>", functions)
        }
        "declare" => declaration(spaced()?),
        "jump" => match (spaced()?.strip_prefix('{'), name(spaced()?)) {
            (Some(inside), _) => close(expression::read(inside, "}", functions)?),
            (None, (node, rest)) if is_name(node) => close(rest),
            _ => Err("write <<jump Node>>, or <<jump {expression}>>".into()),
        },
        "once" | "endonce" => instead("Use <<if not visited(…)>>, or a variable"),
        "detour" | "return" => instead("Use <<jump>>"),
        "enum" | "case" | "endenum" | "local" => instead("Use a string variable"),
        "call" => Err("\"call\" is not supported. Use a command, or <<set>>".into()),
        _ if !is_name(word) => Err("a command starts with its name".into()),
        // Yarn Spinner would read the start of such a name as its own keyword.
        _ if word.starts_with("endif") || word.starts_with("endenum") => {
            Err(format!("{word:?} cannot be a command's name"))
        }
        _ => arguments(rest, functions),
    }
}

fn close(rest: &str) -> Rest<'_> {
    let rest = skip_spaces(rest);
    rest.strip_prefix(">>").ok_or_else(|| expression::unexpected(rest, ">>"))
}

/// What follows `$name` and one of these signs.
fn assignment<'a>(text: &'a str, signs: &[&str]) -> Option<&'a str> {
    let (variable, rest) = name(text.strip_prefix('$')?);
    signs.iter().find_map(|sign| skip_spaces(rest).strip_prefix(sign)).filter(|_| is_name(variable))
}

fn declaration(text: &str) -> Rest<'_> {
    let value = assignment(text, &["=", "to "]).ok_or("write <<declare $name = value>>")?;
    let value = skip_spaces(value);
    if value.starts_with(">>") {
        return Err("write <<declare $name = value>>".into());
    }
    if value.strip_prefix('-').and_then(expression::literal).is_some() {
        return Err("Yarn 2 cannot declare a negative number. Declare 0, and <<set>> it".into());
    }
    let rest = expression::literal(value).map(skip_spaces);
    let typed = |rest| match name(skip_spaces(rest)) {
        (kind, rest) if is_name(kind) => Some(rest),
        _ => None,
    };
    let rest = rest.and_then(|rest| rest.strip_prefix("as ").map_or(Some(rest), typed));
    rest.and_then(|rest| close(rest).ok()).ok_or_else(|| {
        let variable = format!("${}", name(&text[1..]).0);
        format!("{variable:?} must start as a number, a string, true or false: a smart variable {YARN_3}")
    })
}

/// The words of a command that is not Yarn's own.
fn arguments<'a>(mut rest: &'a str, functions: &[&str]) -> Rest<'a> {
    loop {
        rest = &rest[rest.find(['{', '>']).ok_or("this command is never closed with >>")?..];
        match rest.strip_prefix('{') {
            Some(inside) => rest = expression::read(inside, "}", functions)?,
            None => break,
        }
    }
    let rest = skip_spaces(close(rest)?);
    if rest.starts_with('#') { tags(rest).map(|()| "") } else { Ok(rest) }
}

fn line<'a>(text: &'a str, is_option: bool, functions: &[&str]) -> Rest<'a> {
    if text.starts_with("=>") {
        return Err(format!("a line group \"=>\" {YARN_3}. Use <<if>> with deal() or dice()"));
    }
    if is_over(text) || ["#", "<<", "->", "==="].iter().any(|start| text.starts_with(start)) {
        let what = if is_option { "an option" } else { "a line" };
        return Err(format!("{what} starts with its words"));
    }
    let mut rest = text;
    while let Some(letter) = rest.chars().next().filter(|_| !is_over(rest)) {
        let after = &rest[letter.len_utf8()..];
        rest = match letter {
            '\\' => after.strip_prefix(['\\', '<', '>', '{', '}', '#', '/', '[', ']']).ok_or(
                "a backslash goes before one of \\ < > { } # / [ ]. Write \\\\ for a backslash",
            )?,
            '{' => expression::read(after, "}", functions)?,
            '#' => break,
            '<' if after.starts_with('<') => {
                rest = condition(skip_spaces(&after[1..]), is_option, functions)?;
                break;
            }
            _ => after,
        };
    }
    tags(rest).map(|()| "")
}

fn condition<'a>(inside: &'a str, is_option: bool, functions: &[&str]) -> Rest<'a> {
    match name(inside) {
        (word @ "if", rest) if is_option => command(word, rest, functions),
        (word @ "once", rest) => command(word, rest, functions),
        ("if", _) => Err(format!(
            "a condition \"<<if\" after a line {YARN_3}. Put the line inside an <<if>>"
        )),
        _ => Err("a command goes on a line of its own".into()),
    }
}

/// Hashtags, to the end of the line.
pub(super) fn tags(mut rest: &str) -> Result<(), String> {
    while !is_over(rest) {
        let word = skip_spaces(rest).split([' ', '\t']).next().unwrap_or_default();
        let is_tag = |tag: &str| !tag.is_empty() && !tag.contains(['$', '<']);
        if !word.strip_prefix('#').is_some_and(|tags| tags.split('#').all(is_tag)) {
            return Err(format!(
                "{word:?} is no hashtag. Hashtags come last, after any condition; write \\# for a # in a line"
            ));
        }
        rest = &skip_spaces(rest)[word.len()..];
    }
    Ok(())
}

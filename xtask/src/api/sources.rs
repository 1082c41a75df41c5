//! The APIs that can be read off their text, since a generator or a formatter has laid it out.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Lines;

fn squeezed(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The text of each file that git knows under these patterns.
fn files(sh: &Shell, patterns: &[&str]) -> Result<Vec<String>> {
    let names =
        cmd!(sh, "git ls-files --cached --others --exclude-standard {patterns...}").read()?;
    names.lines().map(|name| Ok(sh.read_file(name)?)).collect()
}

/// Each constant, function and struct. A struct is one line, since its layout may never change.
pub fn c(header: &str) -> Lines {
    let (mut lines, mut open) = (Lines::new(), String::new());
    let code = header.split_once("*/").map_or(header, |(_, code)| code);
    for line in code.lines().map(|line| squeezed(line.split("//").next().unwrap_or_default())) {
        let is_enum = ["enum ", ": int", "{", "}", "extern "].iter().any(|it| line.starts_with(it));
        if line.starts_with("#define ") || line.starts_with("CAMARADE_") && line.contains(" = ") {
            lines.insert(line.trim_end_matches(',').into());
        } else if !(line.starts_with('#') || is_enum && open.is_empty()) {
            open = squeezed(&format!("{open} {line}"));
            if line.ends_with(';') && open.contains('{') == open.contains('}') {
                lines.insert(std::mem::take(&mut open));
            }
        }
    }
    lines
}

/// Each command's usage and options, from the page that is generated from them.
pub fn program(page: &str) -> Lines {
    let (mut lines, mut command) = (Lines::new(), "");
    for line in page.lines() {
        let quoted = line.split('`').nth(1).unwrap_or_default();
        if let Some(name) = line.strip_prefix("## ") {
            command = name;
        } else if line.contains("Every command also takes `") {
            lines.extend(line.split('`').nth(3).map(|option| format!("camarade * {option}")));
        } else if line.starts_with("`camarade ") {
            lines.insert(quoted.into());
        } else if line.starts_with("| `") {
            let default = line.split_once("[default: ").and_then(|(_, rest)| rest.split_once(']'));
            let default = default.map(|(value, _)| format!(" = {value}")).unwrap_or_default();
            lines.insert(format!("camarade {command} {quoted}{default}"));
        }
    }
    lines
}

/// Each public type, member and enum value, under the types that hold it.
pub fn csharp(sh: &Shell) -> Result<Lines> {
    const TYPES: [&str; 5] = ["namespace", "class", "struct", "enum", "interface"];
    struct Scope<'a> {
        indent: usize,
        kind: &'a str,
        name: &'a str,
        is_public: bool,
        values: usize,
    }

    let mut lines = Lines::new();
    for text in
        files(sh, &["bindings/csharp/Camarade/*.cs", ":!bindings/csharp/Camarade/Samples~"])?
    {
        let (mut scopes, mut rest) = (Vec::<Scope<'_>>::new(), text.lines());
        let mut is_serialized = false;
        while let Some(line) = rest.next() {
            is_serialized |= line.contains("[SerializeField");
            let (code, indent) = (line.trim(), line.len() - line.trim_start().len());
            let code =
                code.strip_prefix('[').and_then(|it| it.split_once("] ")).map_or(code, |it| it.1);
            if !code.starts_with(char::is_alphabetic) {
                continue;
            }
            scopes.retain(|scope| scope.indent < indent);
            let mut whole = code.to_owned();
            while code.starts_with("public ")
                && whole.matches('(').count() > whole.matches(')').count()
            {
                whole += rest.next().unwrap_or(")");
            }
            let is_value = scopes.last().is_some_and(|scope| scope.kind == "enum");
            // Unity stores an enum's number, and a serialized field's name, in the user's scenes.
            if let Some(scope) = scopes.last_mut().filter(|_| is_value && !code.contains('=')) {
                whole = format!("{} = {}", code.trim_end_matches(','), scope.values);
                scope.values += 1;
            }
            let is_pinned =
                std::mem::take(&mut is_serialized) || code.starts_with("public ") || is_value;
            if is_pinned && scopes.iter().all(|it| it.is_public) {
                let head = whole.split("=>").next().unwrap_or_default().split(" : this(").next();
                let head = squeezed(head.unwrap_or_default()).replace(" partial ", " ");
                let owner = Vec::from_iter(scopes.iter().map(|scope| scope.name)).join(".");
                lines.insert(format!("{owner}: {}", head.trim_end_matches([';', ','])));
            }
            let mut words = code.split(' ').take(7).skip_while(|word| !TYPES.contains(word));
            if let (Some(kind), Some(name)) = (words.next(), words.next()) {
                let is_public = kind == "namespace" || code.starts_with("public ");
                scopes.push(Scope { indent, kind, name, is_public, values: 0 });
            }
        }
    }
    Ok(lines)
}

/// Each named class's methods, signals, properties and constants, unless they begin with `_`.
pub fn godot(sh: &Shell) -> Result<Lines> {
    const KINDS: [&str; 6] = ["func", "signal", "var", "const", "enum", "extends"];
    let mut lines = Lines::new();
    for text in files(sh, &["bindings/godot/addons/*.gd"])? {
        let Some(class) = text.lines().find_map(|line| line.strip_prefix("class_name ")) else {
            continue;
        };
        let mut rest = text.lines();
        while let Some(line) = rest.next() {
            let mut words = line.split(' ').skip_while(|word| !KINDS.contains(word));
            let is_public = words.nth(1).is_some_and(|name| !name.starts_with('_'));
            if is_public && !line.starts_with(['\t', '#']) {
                let mut whole = line.to_owned();
                while whole.matches(['(', '{']).count() > whole.matches([')', '}']).count() {
                    whole += rest.next().unwrap_or(")").split('#').next().unwrap_or_default();
                }
                lines.insert(format!("{class}: {}", squeezed(&whole).trim_end_matches(':')));
            }
        }
    }
    Ok(lines)
}

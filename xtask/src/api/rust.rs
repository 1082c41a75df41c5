//! The crates' public items, from rustdoc's JSON.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use public_api::PublicItem;
use serde_json::Value;
use xshell::cmd;

use super::Lines;
use crate::workspace::Workspace;

/// The Rust whose JSON the pinned `public-api` reads. Raise the two together.
const RUST: &str = "1.95.0";
const CRATES: [&str; 5] =
    ["camarade", "camarade-author", "camarade-games", "camarade-wire", "camarade-yarn"];
/// Marker traits that follow from `Send` and `Sync`, or that stable Rust cannot name.
const UNPINNED: [&str; 6] = [
    "::Freeze for",
    "::Unpin for",
    "::UnsafeUnpin for",
    "UnwindSafe for",
    "::StructuralPartialEq for",
    "::TrivialClone for",
];

type Listed = Vec<(&'static str, Lines)>;

pub fn crates(workspace: &Workspace) -> Result<Listed> {
    list(workspace, "Cargo.toml", &CRATES, &workspace.target)
}

pub fn bevy(workspace: &Workspace) -> Result<Listed> {
    let target = workspace.target.join("engines");
    list(workspace, "bindings/bevy/Cargo.toml", &["bevy_camarade"], &target)
}

fn list(
    workspace: &Workspace,
    manifest: &str,
    names: &[&'static str],
    target: &Path,
) -> Result<Listed> {
    let sh = &workspace.sh;
    let cargo = match cmd!(sh, "rustc --version").read()?.contains(RUST) {
        true => cmd!(sh, "cargo"),
        false => cmd!(sh, "rustup run --install {RUST} cargo"),
    };
    cargo
        .args(["doc", "--locked", "--no-deps", "--lib", "--all-features", "--quiet"])
        .args(["--manifest-path", manifest])
        .args(names.iter().flat_map(|name| ["--package", name]))
        .env("CARGO_TARGET_DIR", target)
        .env("RUSTDOC", sh.current_dir().join("xtask/rustdoc-json"))
        .run()
        .with_context(|| format!("the Rust API is listed with Rust {RUST}"))?;
    let metadata =
        cmd!(sh, "cargo metadata --no-deps --format-version 1 --manifest-path {manifest}");
    let metadata: Value = serde_json::from_str(&metadata.read()?)?;
    let listed = names.iter().map(|name| {
        let mut lines = items(&target.join("doc").join(name.replace('-', "_") + ".json"))?;
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let features =
            packages.find(|it| it["name"] == *name).and_then(|it| it["features"].as_object());
        let features = features.context("features")?;
        lines.extend(features.keys().map(|it| format!("feature {it}")));
        let by_default = features.get("default").and_then(Value::as_array).into_iter().flatten();
        lines.extend(by_default.map(|it| format!("feature default has {it}")));
        Ok((*name, lines))
    });
    listed.collect()
}

fn items(json: &Path) -> Result<Lines> {
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let documented: Value = serde_json::from_slice(&std::fs::read(json)?)?;
    let index = &documented["index"];
    let entry = |item: &PublicItem| &index[item.id().0.to_string()];
    let of_traits = api.items().filter(|item| entry(item)["inner"]["impl"]["trait"].is_object());
    let of_traits = BTreeSet::from_iter(of_traits.map(|item| item.id().0));
    let mut lines = Lines::new();
    for item in api.items() {
        let (line, inner) = (item.to_string(), &entry(item)["inner"]);
        // The trait sets the signatures of its methods.
        let is_implied = inner["function"].is_object()
            && item.parent_id().is_some_and(|parent| of_traits.contains(&parent.0));
        let is_bare_impl = inner["impl"].is_object() && inner["impl"]["trait"].is_null();
        let is_unpinned = line.contains(" !") || UNPINNED.iter().any(|it| line.contains(it));
        if is_implied || is_bare_impl || line.starts_with("impl") && is_unpinned {
            continue;
        }
        let parts = closed_parts(entry(item), index).filter(|_| !line.contains("non_exhaustive"));
        lines.insert(match (parts, inner["constant"]["const"]["value"].as_str()) {
            (Some(parts), _) => format!("{line} {{ {} }}", parts.join(", ")),
            (_, Some(value)) => format!("{line} = {value}"),
            _ => line,
        });
    }
    Ok(lines)
}

/// What a caller may have to name in full, so that one more would break her code: an enum's
/// variants, the fields of a struct or variant that has no private one, a trait's required items.
fn closed_parts<'a>(item: &'a Value, index: &'a Value) -> Option<Vec<&'a str>> {
    let (kind, inner) = item["inner"].as_object()?.iter().next()?;
    let open_fields = |of: &'a Value| (of["has_stripped_fields"] == false).then(|| &of["fields"]);
    let ids = match kind.as_str() {
        "enum" => &inner["variants"],
        "struct" => open_fields(&inner["kind"]["plain"])?,
        "variant" => open_fields(&inner["kind"]["struct"])?,
        "trait" => &inner["items"],
        _ => return None,
    };
    let parts = ids.as_array()?.iter().map(|id| &index[id.to_string()]);
    let has_default = |part: &&Value| {
        part["inner"]["function"]["has_body"] == true
            || part["inner"]["assoc_const"]["value"].is_string()
    };
    Some(parts.filter(|part| !has_default(part)).filter_map(|it| it["name"].as_str()).collect())
}

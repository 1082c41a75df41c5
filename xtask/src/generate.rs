//! Writes each language's types from the Rust declarations, or checks that they have not drifted.

use anyhow::{Result, anyhow, ensure};
use xshell::cmd;

use crate::workspace::{PYTHON, Workspace};

const C: &str = "bindings/c";
const HEADER: &str = "bindings/c/include/camarade.h";
const IMPORTS: &str = "bindings/csharp/Camarade/Generated/Native.cs";
/// Each writes its language's types from the protocol's schema, and takes `--check`.
const FROM_THE_SCHEMA: [&str; 3] = ["python", "csharp", "godot"];
/// The manifests outside this workspace, and how each gives the version, at `@`.
const VERSIONED: [(&str, &str); 4] = [
    ("bindings/bevy/Cargo.toml", "\nversion = \"@\""),
    ("bindings/godot/Cargo.toml", "\nversion = \"@\""),
    ("bindings/csharp/Camarade/package.json", "\"version\": \"@\""),
    ("bindings/csharp/Camarade/Camarade.csproj", "<Version>@<"),
];

pub fn write(workspace: &Workspace, only_checks: bool) -> Result<()> {
    let (sh, version) = (&workspace.sh, env!("CARGO_PKG_VERSION"));
    for (file, form) in VERSIONED {
        let agrees = sh.read_file(file)?.contains(&form.replace('@', version));
        ensure!(agrees, "{file} must have the workspace's version, {version}");
    }
    for (file, text) in [(HEADER, header(workspace)?), (IMPORTS, imports(workspace)?)] {
        if sh.read_file(file).ok().as_ref() != Some(&text) {
            ensure!(!only_checks, "{file} is out of date; run `cargo xtask generate`");
            sh.write_file(file, text)?;
        }
    }
    let check = only_checks.then_some("--check");
    for binding in FROM_THE_SCHEMA {
        cmd!(sh, "{PYTHON} -B bindings/{binding}/scripts/generate.py {check...}").quiet().run()?;
    }
    Ok(())
}

fn header(workspace: &Workspace) -> Result<String> {
    let folder = workspace.sh.current_dir().join(C);
    let config =
        cbindgen::Config::from_file(folder.join("cbindgen.toml")).map_err(|why| anyhow!(why))?;
    let mut text = Vec::new();
    let builder = cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs"));
    builder.generate()?.write(&mut text);
    Ok(String::from_utf8(text)?)
}

/// The same functions, as C# calls them.
fn imports(workspace: &Workspace) -> Result<String> {
    let (sh, scratch) = (&workspace.sh, workspace.sh.create_temp_dir()?);
    let sources = sh.read_dir(format!("{C}/src"))?;
    let builder = sources
        .into_iter()
        .fold(csbindgen::Builder::default(), |builder, source| builder.input_extern_file(source));
    let file = scratch.path().join("Native.cs");
    builder
        .csharp_namespace("Camarade.Interop")
        .csharp_class_name("Native")
        .csharp_dll_name("camarade_c")
        // There a plugin is linked into the game itself.
        .csharp_dll_name_if("(UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("CAMARADE_"))
        .generate_csharp_file(&file)
        .map_err(|why| anyhow!("{why}"))?;
    // csbindgen leaves out the length of an array if that is a constant.
    let lengths = [("blendshapes", "BLENDSHAPES"), ("action_units", "ACTION_UNITS")];
    Ok(lengths.iter().fold(sh.read_file(file)?, |text, (array, length)| {
        text.replace(&format!("{array}[]"), &format!("{array}[(int)Native.CAMARADE_{length}]"))
    }))
}

//! Builds the npm package.

use std::path::Path;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::cmd;

use crate::workspace::{WASM, Workspace};

const PACKAGE: &str = "bindings/wasm";
/// Each entry point, and the features of the crate that it is built with.
const ENTRIES: [(&str, &str); 3] =
    [("engine", ""), ("games", "camarade-wasm/games"), ("yarn", "camarade-wasm/yarn")];

pub fn build(workspace: &Workspace, is_dev: bool) -> Result<()> {
    let sh = &workspace.sh;
    let (root, profile) = (sh.current_dir(), if is_dev { "wasm-dev" } else { "wasm" });
    let package = root.join(PACKAGE);
    install_tools(workspace, &package)?;

    let modules = package.join("ts/wasm");
    // For a quick build, the fullest module stands in for the others.
    let (copied, built) = ENTRIES.split_at(if is_dev { ENTRIES.len() - 1 } else { 0 });
    for &(entry, features) in built {
        let arguments =
            ["build", "--profile", profile, "--package", "camarade-wasm", "--features", features];
        let module = workspace.cargo_for_wasm(&arguments)?.join(WASM).join(profile);
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module.join("camarade_wasm.wasm")).out_name(entry).web(true)?;
        bindgen.typescript(true).omit_default_module_path(true).generate(&modules)?;
    }
    for (entry, _) in copied {
        for ending in [".js", ".d.ts", "_bg.wasm"] {
            let file = |entry| modules.join(format!("{entry}{ending}"));
            sh.copy_file(file(built[0].0), file(*entry))?;
        }
    }

    let _inside = sh.push_dir(&package);
    let (version, schema) = (env!("CARGO_PKG_VERSION"), root.join("schema/protocol.schema.json"));
    let dev = is_dev.then_some("--dev");
    cmd!(sh, "node scripts/build.js --version {version} --schema {schema} {dev...}")
        .quiet()
        .run()?;
    println!("The package is in {PACKAGE}/pkg.");
    Ok(())
}

/// Runs `npm ci`, unless what is installed is newer than the lockfile.
pub fn install_tools(workspace: &Workspace, package: &Path) -> Result<()> {
    let changed = |file| package.join(file).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    let _inside = workspace.sh.push_dir(package);
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let install = cmd!(workspace.sh, "{npm} ci --no-audit --no-fund");
    install.run().context("cannot install the build tools, which need Node.js and npm")
}

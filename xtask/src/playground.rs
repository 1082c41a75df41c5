//! Builds the playground, and opens it.

use anyhow::Result;
use xshell::cmd;

use crate::wasm;
use crate::workspace::Workspace;

const SITE: &str = "playground";

pub fn build(workspace: &Workspace, opens: bool) -> Result<()> {
    let sh = &workspace.sh;
    let site = sh.current_dir().join(SITE);
    // First, so that a missing Node.js is told before minutes of compiling.
    wasm::install_tools(workspace, &site)?;
    wasm::build(workspace, false)?;

    let _inside = sh.push_dir(&site);
    cmd!(sh, "node node_modules/vite/bin/vite.js build")
        .env("PLAYGROUND_RELEASE", "1")
        .quiet()
        .run()?;
    println!("The playground is in {SITE}/dist.");
    if opens {
        cmd!(sh, "cargo run --package camarade-cli -- serve --playground dist --open").run()?;
    }
    Ok(())
}

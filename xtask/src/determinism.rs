//! Runs the corpus natively and in WebAssembly, and compares what comes out.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use xshell::{Cmd, cmd};

use crate::workspace::Workspace;

pub fn check(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    let program = workspace.build_program("corpus")?;
    sh.cmd(&program).arg("pinned").ignore_stdout().run()?;
    let module = workspace.build_wasm("camarade-corpus")?;

    let native = play(sh.cmd(program), &json!({}))?;
    let wasm = play(cmd!(sh, "node xtask/corpus/run.mjs {module}"), &native["saves"])?;

    let cases = native["endings"].as_object().filter(|cases| !cases.is_empty());
    let cases = cases.context("the corpus is empty")?;
    let mut failed = 0;
    for case in cases.keys() {
        let mut endings = Vec::new();
        for (platform, report) in [("native", &native), ("wasm", &wasm)] {
            let ways = report["endings"][case].as_object();
            let ways = ways.with_context(|| format!("{platform} did not play {case}"))?;
            endings
                .extend(ways.iter().map(|(way, end)| (platform, way, end.as_str().unwrap_or("?"))));
        }
        let distinct: BTreeSet<&str> = endings.iter().map(|(.., ending)| *ending).collect();
        let saves_agree = native["saves"][case] == wasm["saves"][case];
        if let (Some(ending), 1, true) = (distinct.first(), distinct.len(), saves_agree) {
            println!("{case:<36} {} runs agree: {ending}", endings.len());
            continue;
        }
        failed += 1;
        println!("{case:<36} DIFFERS{}", if saves_agree { "" } else { ", and so do its saves" });
        for (platform, way, ending) in endings {
            println!("    {platform:<7} {way:<32} {ending}");
        }
    }
    ensure!(failed == 0, "{failed} of {} cases do not always give the same story", cases.len());
    Ok(())
}

/// Passes in saves to go on from, and takes the corpus's report.
fn play(command: Cmd<'_>, saves: &Value) -> Result<Value> {
    Ok(serde_json::from_str(&command.stdin(saves.to_string()).read()?)?)
}

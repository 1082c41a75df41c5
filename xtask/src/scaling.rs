//! Counts the instructions of `camarade run`. Unlike time, they are the same on a busy machine.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::Workspace;

pub const MOST_GROWTH: f64 = 12.0;
/// Enough play that the program's start counts for little, and that the groups' luck evens out.
const GROUPS: u32 = 10;
const MINUTES: u32 = 10;

pub fn check(workspace: &Workspace) -> Result<()> {
    let program = workspace.build_program("camarade")?;
    let count = |groups, minutes| instructions(&workspace.sh, &program, groups, minutes);
    let base = count(GROUPS, MINUTES)?;
    println!("{GROUPS} groups for {MINUTES} minutes: {base} instructions");
    let mut worst = 0.0;
    for (what, groups, minutes) in
        [("groups", 10 * GROUPS, MINUTES), ("time", GROUPS, 10 * MINUTES)]
    {
        let growth = count(groups, minutes)? as f64 / base as f64;
        println!("ten times the {what}: {growth:.2} times the instructions");
        worst = growth.max(worst);
    }
    ensure!(worst <= MOST_GROWTH, "the cost grows by more than {MOST_GROWTH} times");
    crate::village::check(&workspace.sh, &program)
}

fn instructions(sh: &Shell, program: &Path, groups: u32, minutes: u32) -> Result<u64> {
    let scratch = sh.create_temp_dir()?;
    let table = scratch.path().join("cast.csv");
    sh.write_file(&table, cast(groups))?;
    let (time, table) = (format!("{minutes}m"), table.to_string_lossy());
    Ok(count(sh, program, &[], &["--quiet", "--for", &time, "--cast", &table])?.0)
}

/// The instructions of `camarade run` with these arguments, and its output. `options` are callgrind's.
pub fn count(
    sh: &Shell,
    program: &Path,
    options: &[&str],
    arguments: &[&str],
) -> Result<(u64, String)> {
    let scratch = sh.create_temp_dir()?;
    let profile = scratch.path().join("profile");
    let output = cmd!(sh, "valgrind --quiet --tool=callgrind --callgrind-out-file={profile}")
        .args(options)
        .arg(program)
        .arg("run")
        .args(arguments)
        .read()?;
    let profile = sh.read_file(profile)?;
    let total = profile.lines().find_map(|line| line.strip_prefix("totals:"));
    Ok((total.context("callgrind wrote no total")?.trim().parse()?, output))
}

/// The same five in every group, so that more groups bring no livelier or quieter people.
fn cast(groups: u32) -> String {
    const MEMBERS: [&str; 5] = [
        "a,60,70,75,55,30",
        "b,40,35,55,65,45",
        "c,75,50,30,40,60",
        "d,45,80,45,30,55",
        "e,55,45,60,70,40",
    ];
    let rows = (0..groups).flat_map(|group| MEMBERS.map(|member| format!("g{group},{member}\n")));
    "group,name,O,C,E,A,N\n".to_owned() + &rows.collect::<String>()
}

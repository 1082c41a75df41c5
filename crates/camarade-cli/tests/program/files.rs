use std::fs;
use std::process::Stdio;

use crate::{Desk, SCENE, cast};

#[test]
fn an_output_never_replaces_an_input_or_another_output() {
    let desk = Desk::new().with("scene.toml", SCENE).with("cast.csv", cast(1, 3));
    desk.text("run --for 1s --save a.save");
    desk.assert_refuses("run scene.toml --report ./scene.toml", "already the scenario");
    desk.assert_refuses("run --cast cast.csv --save cast.csv", "already the cast");
    desk.assert_refuses("run --resume a.save --report a.save", "already the save");
    desk.assert_refuses("run --save x --report ./x", "already another output");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("scene.toml", desk.path("link")).unwrap();
        desk.assert_refuses("run scene.toml --save link", "already the scenario");
    }
    assert_eq!((desk.read("scene.toml"), desk.read("cast.csv")), (SCENE.into(), cast(1, 3)));
}

#[test]
fn a_bad_output_path_is_refused_before_a_long_run() {
    let desk = Desk::new();
    desk.assert_refuses("run --for 365d --report nowhere/page.html", "directory does not exist");
    desk.assert_refuses("run --for 365d --save .", "it is a directory");
}

#[test]
fn a_refused_run_leaves_files_as_they_were() {
    let desk = Desk::new().with("old.save", "precious");
    desk.assert_refuses("run --save old.save --report new.html --preset nonsense", "preset");
    assert_eq!(desk.read("old.save"), "precious");
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_unless_a_file_is_due() {
    let desk = Desk::new();
    for line in ["run --json --for 365d", "settings", "run --json --for 5m --save end.save"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
    assert_eq!(desk.summary("run --resume end.save --for 0s")["time_ms"], 300_000);
}

#[test]
fn a_save_goes_on_in_place_and_moves_onto_a_changed_scenario() {
    let edited =
        format!("{SCENE}\n[characters.newcomer]\n[groups.others]\nmembers = [\"newcomer\"]\n");
    let desk = Desk::new().with("scene.toml", SCENE).with("edited.toml", edited);
    desk.text("run scene.toml --for 1s --save a.save");
    desk.text("run scene.toml --resume a.save --for 4s --save a.save");
    assert_eq!(
        desk.summary("run --resume a.save --for 5s"),
        desk.summary("run scene.toml --for 10s")
    );
    let moved = desk.summary("run edited.toml --resume a.save --for 5s");
    assert_eq!((&moved["time_ms"], moved["groups"].as_array().unwrap().len()), (&10_000.into(), 2));
    desk.assert_refuses("run perfect-circle --resume a.save", "another game");

    desk.text("run --for 4m --save four.save");
    assert_eq!(
        desk.summary("run perfect-circle --resume four.save --for 1m"),
        desk.summary("run --for 5m")
    );
}

/// A limit on a file's size stops a write half-way. Its signal kills the program, unless it is
/// ignored; then the write fails, as on a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_in_mid_write_leaves_the_previous_file_whole() {
    for option in ["--save", "--record", "--report"] {
        for (trap, status) in [("trap '' XFSZ", Some(1)), (":", None)] {
            let desk = Desk::new().with("kept", "the previous file");
            let script = format!("{trap}; ulimit -c 0; ulimit -f 8; exec \"$0\" \"$@\"");
            let output = std::process::Command::new("sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_camarade")])
                .args(["run", "--for", "20s", "--quiet", option, "kept"])
                .current_dir(desk.path(""))
                .output()
                .unwrap();
            let error = String::from_utf8_lossy(&output.stderr);
            assert_eq!(output.status.code(), status, "{option}: {error}");
            assert_eq!(desk.read("kept"), "the previous file", "{option}");
            if status.is_some() {
                assert!(error.contains("cannot write") && error.contains("kept"), "{error}");
                assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1, "{option}");
            }
        }
    }
}

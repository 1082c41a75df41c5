//! `--watch`: the run again, whenever one of its files is saved.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::Options;
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, WIDTH, clean};
use crate::watch::{GLANCE, Watcher};
use crate::words::list;

pub fn on_every_save(options: &Options, run: impl Fn() -> Outcome) -> Outcome {
    if options.resume.is_some() && options.resume == options.save {
        return Err(Failure::input("with --watch, --save needs another file than --resume"));
    }
    let [is_running, is_stopped] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    for signal in [SIGINT, SIGTERM] {
        // In mid-run it ends the program at once, as it does without --watch.
        flag::register_conditional_default(signal, Arc::clone(&is_running))
            .and_then(|_| flag::register(signal, Arc::clone(&is_stopped)))
            .map_err(|error| Failure::other(format!("cannot listen for Ctrl-C: {error}")))?;
    }
    loop {
        is_running.store(true, Ordering::SeqCst);
        let mut watcher = Watcher::new(|| options.premise.files());
        if watcher.files().len() == 0 {
            let lack = "--watch has no file to watch. `camarade new DIR` makes one";
            return Err(Failure::input(lack));
        }
        match run() {
            Err(Failure::PipeClosed) => return Ok(()),
            Err(failure) => drop(failure.report()),
            Ok(()) => {}
        }
        is_running.store(false, Ordering::SeqCst);
        let names = Vec::from_iter(watcher.files().map(|path| clean(&path.display().to_string())));
        terminal::tell("\nwatching", format!("{}. Ctrl-C stops.", list(&names, 4)));
        let changed = loop {
            if is_stopped.load(Ordering::SeqCst) {
                return Ok(());
            }
            std::thread::sleep(GLANCE);
            if let Some(path) = watcher.look() {
                break path;
            }
        };
        let rule = if io::stderr().is_terminal() {
            format!("\n{}\n", "─".repeat(WIDTH))
        } else {
            String::new()
        };
        terminal::tell(&format!("{rule}changed"), format!("{}\n\n", changed.display()));
    }
}

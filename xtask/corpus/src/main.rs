//! Plays the corpus natively: saves on standard input, the report on standard output.
//!
//! `corpus pinned` prints how each story ends, and fails unless that is as `pinned.txt` has it.

use std::io::{self, Write};
use std::process::ExitCode;

use camarade_corpus::{PINNED, endings, report};

fn main() -> io::Result<ExitCode> {
    if std::env::args().nth(1).as_deref() != Some("pinned") {
        let saves = io::read_to_string(io::stdin())?;
        return io::stdout().write_all(report(saves.as_bytes()).as_bytes()).map(|()| 0.into());
    }
    let endings = endings();
    io::stdout().write_all(endings.as_bytes())?;
    if endings != PINNED {
        eprintln!(
            "error: these endings are not the pinned ones. If the model has changed on purpose,"
        );
        eprintln!("put them in xtask/corpus/pinned.txt, and say why in the commit.");
    }
    Ok(u8::from(endings != PINNED).into())
}

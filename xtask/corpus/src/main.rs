//! Plays the corpus natively: saves on standard input, the report on standard output.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let saves = io::read_to_string(io::stdin())?;
    io::stdout().write_all(camarade_corpus::report(saves.as_bytes()).as_bytes())
}

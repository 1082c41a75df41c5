//! `camarade pipe`: the JSON protocol on standard input and output.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use camarade_wire::protocol::{MAX_CALL_BYTES, Session};

use crate::failure::{Failure, Outcome};
use crate::premise::Premise;
use crate::terminal;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    premise: Premise,
    /// Give reasons from the first instant
    #[arg(long)]
    reasons: bool,
}

pub fn run(options: &Options) -> Outcome {
    let setup = options.premise.setup()?.endless(true);
    let setup = if options.reasons { setup.with_reasons() } else { setup };
    let mut session = Session::new(setup.start(options.premise.seed()).map_err(Failure::input)?);

    let (mut calls, mut replies) = (io::stdin().lock(), io::stdout().lock());
    if calls.is_terminal() {
        terminal::tell("note", r#"one call a line, such as {"type":"advance","ms":5000}"#);
    }
    let unread = |error| Failure::other(format!("cannot read the input: {error}"));
    while let Some(line) = next_line(&mut calls).map_err(unread)? {
        let call = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if !call.trim_ascii().is_empty() {
            replies.write_all((session.reply(call) + "\n").as_bytes())?;
            replies.flush()?;
        }
    }
    Ok(())
}

/// Of a line that is too long, it keeps only enough to show that it is.
fn next_line(from: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    const MARGIN: usize = 16;
    let mut line = Vec::new();
    if from.take((MAX_CALL_BYTES + MARGIN) as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_CALL_BYTES {
        from.skip_until(b'\n')?;
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(line))
}

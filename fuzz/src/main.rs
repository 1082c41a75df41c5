//! One program for every target, so that it links once. `CAMARADE_FUZZ` names the target.
//!
//! A refusal is a good result. A panic is a finding, even one that the engine would have caught.

#![no_main]

mod c;
mod readers;
mod study;
mod workbook;

use std::sync::LazyLock;

type Target = fn(&[u8]);

static TARGET: LazyLock<Target> =
    LazyLock::new(|| match std::env::var("CAMARADE_FUZZ").unwrap_or_default().as_str() {
        "scenario" => readers::scenario,
        "yarn" => readers::yarn,
        "cast" => readers::cast,
        "workbook" => workbook::parts,
        "study" => study::file,
        "history" => readers::history,
        "strings" => readers::strings,
        "strategies" => readers::strategies,
        "diary" => readers::diary,
        "log" => readers::log,
        "save" => readers::save,
        "recording" => readers::recording,
        "c" => c::calls,
        other => panic!("CAMARADE_FUZZ names no target: {other:?}"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

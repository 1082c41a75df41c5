//! The one call to Yarn Spinner's compiler.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread;

use yarnspinner_compiler::prelude::{
    Compilation, Compiler, Declaration, Diagnostic, DiagnosticSeverity,
};
use yarnspinner_core::types::{FunctionType, Type};

use super::pieces::Pieces;
use super::source::{Report, Source, mistake};
use crate::library::{FUNCTIONS, Parameter};
use crate::value::Kind;
use crate::vocabulary::Vocabulary;

pub(super) fn compile(
    sources: &[Source],
    vocabulary: &Vocabulary,
    report: &mut Report,
) -> Compilation {
    let mut compiler = Compiler::new();
    let pieces = Pieces::of(sources);
    compiler.add_files(pieces.files());
    // Of two declarations with one name, it takes the first.
    for (name, (takes, gives, _)) in &vocabulary.functions {
        compiler.declare_variable(declare(name, takes.iter().copied().map(type_of), *gives));
    }
    for function in FUNCTIONS {
        let takes = function.takes.iter().map(|parameter| match parameter {
            Parameter::Who | Parameter::Name => Type::String,
            Parameter::Number => Type::Number,
            Parameter::Any => Type::Any,
        });
        compiler.declare_variable(declare(function.name, takes, function.gives));
    }
    let (compilation, diagnostics) = match with_room(|| quietly(|| compiler.compile())) {
        Some(Ok(mut compilation)) => {
            pieces.restore_places(&mut compilation);
            let warnings = std::mem::take(&mut compilation.warnings);
            (compilation, warnings)
        }
        Some(Err(error)) => (Compilation::default(), error.0),
        None => {
            let files =
                Vec::from_iter(sources.iter().map(|source| source.name.as_str())).join(", ");
            let why = "Yarn Spinner's compiler failed on this Yarn, and did not say where";
            report.errors.push(mistake(&[], &files, 0, why.into()));
            Default::default()
        }
    };
    for Diagnostic { file_name, range, message, severity, .. } in diagnostics {
        let (file, before) = pieces.origin(&file_name.unwrap_or_default());
        let row = range.map_or(0, |range| (before + range.start.line) as u32 + 1);
        let mistake = mistake(sources, file, row, pieces.reworded(message));
        match severity {
            DiagnosticSeverity::Error => report.errors.push(mistake),
            _ => report.warnings.push(mistake),
        }
    }
    compilation
}

fn type_of(kind: Kind) -> Type {
    match kind {
        Kind::Flag => Type::Boolean,
        Kind::Number => Type::Number,
        Kind::Text => Type::String,
    }
}

fn declare(name: &str, takes: impl Iterator<Item = Type>, gives: Kind) -> Declaration {
    let parameters = takes.map(Some).collect();
    Declaration::new(name, FunctionType { parameters, return_type: Box::new(Some(type_of(gives))) })
}

/// Unoptimised, the parser takes up to 4 MiB of stack for Yarn that is within our limits, and a main
/// thread on Windows has one. Optimised, it takes a quarter of one, and needs no thread.
fn with_room<T: Send>(work: impl Fn() -> T + Sync) -> T {
    if !cfg!(debug_assertions) || cfg!(target_family = "wasm") {
        return work();
    }
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, &work) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}

/// The last resort, for a panic that the screen has not foreseen. The hook is silent only on this
/// thread and during this work; every other panic reaches the hook that was there before.
fn quietly<T>(work: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    if cfg!(panic = "unwind") {
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                if !IS_QUIET.get() {
                    usual(panic);
                }
            }));
        });
    }
    IS_QUIET.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_QUIET.set(false);
    result.ok()
}

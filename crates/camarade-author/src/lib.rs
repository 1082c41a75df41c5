//! Reads casts, scenarios and students' histories from the files that people bring.

pub mod cast;
pub mod history;
pub mod scenario;
pub mod strings;
pub mod table;

/// Runs the examples in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../../docs/advise.md")]
    struct Advise;
    #[doc = include_str!("../../../docs/control.md")]
    struct Control;
    #[doc = include_str!("../../../docs/drive.md")]
    struct Drive;
    #[doc = include_str!("../../../docs/layers.md")]
    struct Layers;
    #[doc = include_str!("../../../docs/report.md")]
    struct Report;
    #[doc = include_str!("../../../docs/saves.md")]
    struct Saves;
    #[doc = include_str!("../../../docs/strings.md")]
    struct Strings;
}

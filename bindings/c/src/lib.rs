//! Camarade as a C library. `cargo xtask generate` writes its header from these declarations.
//!
//! # Safety
//!
//! A pointer must be null, or valid for what it stands for: text up to its NUL, an array for its
//! count. A world is the exception: it is never dereferenced, so any value will do.

mod calls;
mod edge;
mod events;
mod expression;
mod frame;
mod lifecycle;
mod status;
mod worlds;

pub use calls::*;
pub use events::*;
pub use expression::*;
pub use frame::*;
pub use lifecycle::*;
pub use status::*;
pub use worlds::CamaradeWorld;

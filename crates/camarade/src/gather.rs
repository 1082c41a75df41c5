//! Collecting into a B-tree, in little code.

/// `collect` into a `BTreeMap` or a `BTreeSet` compiles a sort of its own at every call: about a
/// kilobyte of gzipped WebAssembly each.
pub trait Gather: Iterator + Sized {
    /// As `collect`.
    fn gather<C: Default + Extend<Self::Item> + FromIterator<Self::Item>>(self) -> C {
        if cfg!(target_family = "wasm") {
            let mut all = C::default();
            all.extend(self);
            all
        } else {
            self.collect()
        }
    }
}

impl<I: Iterator> Gather for I {}

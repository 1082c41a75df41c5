//! A `Clone` that keeps buffers.

/// Implements `Clone` so that `clone_from` reuses each field's allocation, which the derived one does
/// not. It fails to compile unless every field is listed.
macro_rules! clone_by_field {
    ($name:ident $(<$($param:ident),*>)? { $($field:ident),* }) => {
        impl $(<$($param: Clone),*>)? Clone for $name $(<$($param),*>)? {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(Clone::clone_from(&mut self.$field, &source.$field);)*
            }
        }
    };
}

pub(crate) use clone_by_field;

//! `camarade serve --study`.

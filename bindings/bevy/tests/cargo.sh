# shellcheck shell=bash
# Sourced before cargo is run here. Bevy is slow to build, so there is one pass over it: this crate
# is linted as it is built, and always alike, so that neither script undoes the other's work.
root="$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)"
CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}/engines"
export CARGO_TARGET_DIR RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings
manifest=(--manifest-path "$root/bindings/bevy/Cargo.toml")

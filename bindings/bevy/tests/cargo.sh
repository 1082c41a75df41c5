# shellcheck shell=bash
# Sourced before cargo is run here. Bevy is slow to build, so there is one pass over it: this crate
# is linted as it is built, and always alike, so that neither script undoes the other's work.
package="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
CARGO_TARGET_DIR="$(realpath -m "${CARGO_TARGET_DIR:-$package/../../target}")/engines"
export CARGO_TARGET_DIR RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings
manifest=(--manifest-path "$package/Cargo.toml")

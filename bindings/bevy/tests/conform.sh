#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT
set -euo pipefail
. "$(dirname "$0")/cargo.sh"
cargo run "${manifest[@]}" --quiet --locked --profile "${CAMARADE_PROFILE:-dev}" --example conform -- "$1" "$2"

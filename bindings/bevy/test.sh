#!/usr/bin/env bash
# Every check of the Bevy plugin. It needs only Rust, with rustfmt and clippy.
set -euo pipefail
. "$(dirname "$0")/tests/cargo.sh"

cargo fmt "${manifest[@]}" --check

echo "-- clippy, the tests and the manual's code"
cargo test "${manifest[@]}" --locked

echo "-- the example"
companion() { cargo run "${manifest[@]}" --quiet --locked --example companion -- "$1"; }
companion share_food | grep "Mara likes you"
companion mock | grep "Mara resents you"

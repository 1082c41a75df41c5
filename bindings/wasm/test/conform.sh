#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT
exec node "$(dirname "$0")/conform.js" "$@"

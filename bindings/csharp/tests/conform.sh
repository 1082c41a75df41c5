#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT. CAMARADE_CSHARP=mono uses Mono.
set -euo pipefail
. "$(dirname "$0")/build.sh"
run "${CAMARADE_CSHARP:-dotnet}" "$tests" conform "$1" "$2"

#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT
set -euo pipefail
here="$(dirname "$0")"
cc -std=c11 -O2 -Wall -Wextra -Werror -I "$here/../include" "$here/conform.c" -o "$2.program" \
    -L "$CAMARADE_BUILT" -lcamarade_c -Wl,-rpath,"$CAMARADE_BUILT"
"$2.program" "$1" "$2"

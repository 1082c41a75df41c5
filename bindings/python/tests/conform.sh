#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT
set -euo pipefail
here="$(dirname "$0")"
environment="$CAMARADE_BUILT/../python/conform"
# NumPy is all that a world needs of the package's dependencies.
[ -x "$environment/bin/pip" ] || python3 -m venv --clear "$environment"
"$environment/bin/pip" install --quiet --disable-pip-version-check numpy

PYO3_BUILD_EXTENSION_MODULE=1 cargo build --quiet --package camarade-python --profile "$CAMARADE_PROFILE"
mkdir -p "$2.package"
cp -r "$here/../python/camarade" "$2.package"
cp "$CAMARADE_BUILT/libcamarade_python.so" "$2.package/camarade/_native.abi3.so"
PYTHONPATH="$2.package" "$environment/bin/python" "$here/conform.py" "$1" "$2"

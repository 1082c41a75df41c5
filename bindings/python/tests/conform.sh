#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT
set -euo pipefail
here="$(dirname "$0")"
environment="$CAMARADE_RELEASE/../python/conform"
# NumPy is all that a world needs of the package's dependencies.
[ -x "$environment/bin/pip" ] || python3 -m venv --clear "$environment"
"$environment/bin/pip" install --quiet --disable-pip-version-check numpy

PYO3_BUILD_EXTENSION_MODULE=1 cargo build --quiet --package camarade-python --profile "$CAMARADE_PROFILE"
built="$CAMARADE_RELEASE/../${CAMARADE_PROFILE/dev/debug}"
mkdir -p "$2.package"
cp -r "$here/../python/camarade" "$2.package"
cp "$built/libcamarade_python.so" "$2.package/camarade/_native.abi3.so"
PYTHONPATH="$2.package" "$environment/bin/python" "$here/conform.py" "$1" "$2"

#!/usr/bin/env bash
# Builds and tries this machine's packages, and leaves them in staged/native for pack.sh. Run it at
# the repository's root, with staged/licences there. It has to suit Git's bash, and macOS's 3.2.
set -euo pipefail
out=staged/native scratch=target/trial
python="$(command -v python3 || command -v python)"
exe="" scripts=bin
if [ "${OS:-}" = Windows_NT ]; then exe=.exe scripts=Scripts; fi
mkdir -p "$out/program" "$scratch"

echo "-- the pinned stories"
cargo run --locked --release --package camarade-corpus --bin corpus -- pinned

echo "-- the program"
cargo build --locked --release --package camarade-cli
cp "target/release/camarade$exe" "$out/program"
story="$("$out/program/camarade" run --seed 7 --for 10s --quiet --json)"

echo "-- the C package, and its samples: one is linked statically, and one is not"
cargo xtask c --out "$out/c"
cmake -S bindings/c/examples -B "$scratch/build" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_PREFIX_PATH="$PWD/$out/c" -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/$scratch"
cmake --build "$scratch/build" --config Release
for sample in companion companion_cpp; do
    PATH="$PWD/$out/c/bin:$PATH" "$scratch/$sample" bindings/camp.toml share_food |
        grep "Mara likes you"
done

echo "-- the Godot extension"
"$python" bindings/godot/scripts/package.py --sample "$scratch/godot"
cp -R "$scratch/godot/addons" "$out"

echo "-- the wheel, which must tell the program's story"
"$python" -m venv "$scratch/python"
tools="$scratch/python/$scripts"
"$tools/python" -m pip install --quiet maturin==1.17.2
rm bindings/python/LICENSE-* # Links, which a checkout on Windows may have made into stubs.
cp staged/licences/python/* bindings/python
"$tools/maturin" build --release --manifest-path bindings/python/Cargo.toml --out "$out/wheel"
"$tools/python" -m pip install --quiet --no-deps "$out"/wheel/*.whl
hash="$("$tools/python" -c '
import camarade
world = camarade.World.load("perfect-circle", seed=7)
world.advance(10_000)
print(world.hash(), end="")')"
grep -o "\"hash\":\"$hash\"" <<<"$story"

#!/usr/bin/env bash
# Every check of the Godot addon. It needs cargo, Godot 4.5 or later, gdtoolkit, ruff and mypy.
set -euo pipefail
binding="$(cd "$(dirname "$0")" && pwd)"
cd "$binding"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
. tests/project.sh
project="$scratch/project"
step() { echo "-- $* (at $SECONDS s)"; }

step "the generated files follow the schema"
python3 -B scripts/generate.py --check

step "format, lint and types"
cargo fmt --check
mapfile -t written < <(find addons sample tests -name '*.gd' -not -path '*/generated/*')
gdformat --check "${written[@]}"
gdlint "${written[@]}"
ruff format --no-cache --check scripts
ruff check --no-cache scripts
mypy --strict --cache-dir "$scratch/mypy" scripts

step "build, under Clippy"
# `cargo clippy` would go through all the dependencies a second time.
RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings lay_out_sample "$project"
mkdir "$project/tests"
cp -r tests/{case.gd,run.gd,cases,story} "$project/tests"
cp tests/export_presets.cfg ../../docs/godot.md ../../schema/protocol.schema.json "$project"
cat tests/strict.cfg >>"$project/project.godot"

step "import and export"
mkdir "$scratch/game"
strict_godot --path "$project" --export-pack Pack "$scratch/game/game.pck" >/dev/null

step "the sample"
strict_godot --path "$project" -- share_food | grep "Mara likes you"

step "the tests, and the manual's code"
strict_godot --path "$project" --fixed-fps 60 --script tests/run.gd | tail -n 1

step "a refusal is printed with its file and line"
printf 'format = 1\n\n[charcters.mara]\n' >"$project/camp.toml"
if strict_godot --path "$project" --quit-after 1 2>"$scratch/refusal"; then exit 1; fi
grep "^ERROR: Camarade: res://camp.toml:3:2: " "$scratch/refusal"

step "the sample and the scenarios from the pack, with the project gone"
# A whole export would put the library beside the game, and needs Godot's export templates.
mkdir -p "$scratch/game/addons/camarade"
mv "$project/addons/camarade/bin" "$scratch/game/addons/camarade"
rm -r "$project"
cd "$scratch/game"
strict_godot --main-pack game.pck -- mock | grep "Mara resents you"
strict_godot --main-pack game.pck --script res://tests/run.gd -- files.gd | tail -n 1
step "passed"

#!/usr/bin/env bash
# Plays a script of `cargo xtask conformance`: conform.sh SCRIPT OUT
set -euo pipefail
binding="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
. "$binding/tests/project.sh"

project="$scratch/project"
lay_out_sample "$project"
cp "$binding/tests/conform.gd" "$project"
# An import would take seconds, and all that a run needs of it is this list of the classes.
awk 'BEGIN { printf "list=[" } END { print "]" }
    $1 == "class_name" { class = $2; getline; sub(/.*\/addons/, "res://addons", FILENAME)
        printf "{\"class\": &\"%s\", \"base\": &\"%s\", \"path\": \"%s\", ", class, $2, FILENAME
        print "\"language\": &\"GDScript\", \"icon\": \"\", \"is_abstract\": false, \"is_tool\": true}," }' \
    "$project"/addons/camarade/{,generated/}*.gd >"$project/.godot/global_script_class_cache.cfg"
strict_godot --path "$project" --script conform.gd -- "$(realpath "$1")" "$(realpath -m "$2")"

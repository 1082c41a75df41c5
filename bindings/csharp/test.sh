#!/usr/bin/env bash
# Every check of the C# binding and the Unity package. It needs .NET 8, Mono, Python with ruff and
# mypy, and the C library in $CAMARADE_BUILT, which is target/debug by default.
set -euo pipefail
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

echo "-- the build, with its analysers"
. "$(dirname "$0")/tests/build.sh"
cd "$root/bindings"
build csharp/sample
declare -A sample=(
    [dotnet]="$built/bin/Companion/release_net8.0/Companion.dll"
    [mono]="$built/bin/Companion/release_netstandard2.1/Companion.dll"
)

echo "-- the generator, and the layout of the source"
python3 -B csharp/scripts/generate.py --check
ruff format --quiet --no-cache --check csharp/scripts
ruff check --quiet --no-cache csharp/scripts
mypy --strict --cache-dir "$built/mypy" csharp/scripts
briefly dotnet format whitespace csharp --folder --verify-no-changes

for runtime in dotnet mono; do
    echo "-- the tests and the manual, under $runtime"
    run $runtime "$tests"

    echo "-- the sample, under $runtime"
    $runtime "${sample[$runtime]}" camp.toml share_food | grep "Mara likes you"
    $runtime "${sample[$runtime]}" camp.toml mock | grep "Mara resents you"

    echo "-- without the native library, under $runtime"
    mkdir "$scratch/$runtime"
    cp "$tests" "$(dirname "$tests")/Camarade.dll" "$scratch/$runtime"
    LD_LIBRARY_PATH='' run $runtime "$scratch/$runtime/Tests.dll" without-library
done

echo "-- the native library goes into a copy of the Unity package"
mkdir -p "$scratch/bindings/csharp"
cp -r csharp/{Camarade,scripts} "$scratch/bindings/csharp"
plugin="$(python3 -B "$scratch/bindings/csharp/scripts/add_plugin.py" "$CAMARADE_BUILT")"
cmp "$plugin" "$CAMARADE_BUILT/libcamarade_c.so"
grep -q 'Standalone: Linux64' "$plugin.meta"
[ -z "$(find "$scratch/bindings/csharp/Camarade" -name '*.meta' -exec grep -h '^guid' {} + | sort | uniq -d)" ]

# Source this from bash. It builds the assembly and the tests, unless nothing has changed,
# and defines `build PROJECT` and `run RUNTIME PROGRAM ARGUMENT...`.
root="$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)"
csharp="$root/bindings/csharp" built="$root/target/csharp"
export CAMARADE_BUILT="${CAMARADE_BUILT:-${CARGO_TARGET_DIR:-$root/target}/debug}"
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1

# The compiler runs for seconds, which is too short for the profiling of its own code to pay.
briefly() { DOTNET_TieredPGO=0 DOTNET_gcServer=0 "$@"; }

build() {
    briefly dotnet build "$1" --configuration Release --verbosity quiet --disable-build-servers -maxcpucount:1 >&2
}

run() {
    case $1 in
    dotnet) dotnet exec --runtimeconfig "$csharp/tests/runtimeconfig.json" "${@:2}" ;;
    *) "$@" ;;
    esac
}

mkdir -p "$built"
awk -f "$csharp/tests/manual.awk" "$root"/docs/{csharp,unity}.md >"$built/Manual.new"
cmp -s "$built"/Manual.{new,cs} || cp "$built"/Manual.{new,cs}
inputs="$({
    find "$csharp" -type f \( -name '*.cs' -o -name '*.csproj' -o -name '*.props' \) -print0 | sort -z | xargs -0 cksum
    cksum "$built/Manual.cs" "$CAMARADE_BUILT"/libcamarade_c.so
} | cksum)"
if [ "$inputs" != "$(cat "$built/inputs" 2>/dev/null)" ]; then
    build "$csharp/tests" || return
    echo "$inputs" >"$built/inputs"
fi
tests="$built/bin/Tests/release/Tests.dll"

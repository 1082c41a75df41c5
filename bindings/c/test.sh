#!/usr/bin/env bash
# Every check of the C package, as its users would build against it. It needs gcc, g++, CMake,
# pkg-config and Valgrind, and the libraries that `cargo xtask programs --dev` builds.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
strict=(-Wall -Wextra -Wpedantic -Werror -g)
checked() { valgrind --quiet --error-exitcode=9 --leak-check=full --errors-for-leak-kinds=definite,indirect "$@"; }

# It is moved, to show that no path is built in.
${XTASK:-cargo xtask} c --from "${CAMARADE_BUILT:-${CARGO_TARGET_DIR:-$PWD/../target}/debug}" --out "$scratch/built"
mv "$scratch/built" "$scratch/package"
export PKG_CONFIG_PATH="$scratch/package/lib/pkgconfig" LD_LIBRARY_PATH="$scratch/package/lib"
read -ra flags < <(pkg-config --cflags --libs camarade)

echo "-- the functions, and the C++ header, through pkg-config"
gcc -std=c99 "${strict[@]}" c/tests/api.c "${flags[@]}" -pthread -lm -o "$scratch/api"
checked "$scratch/api"
g++ -std=c++17 "${strict[@]}" c/tests/wrapper.cpp "${flags[@]}" -o "$scratch/wrapper"
checked "$scratch/wrapper"

echo "-- the samples, through CMake"
cmake -S c/examples -B "$scratch/samples" -DCMAKE_PREFIX_PATH="$scratch/package" \
    -DCMAKE_C_FLAGS="${strict[*]}" -DCMAKE_CXX_FLAGS="${strict[*]}" >/dev/null
cmake --build "$scratch/samples" >/dev/null
for sample in companion companion_cpp; do
    checked "$scratch/samples/$sample" camp.toml share_food | grep "Mara likes you"
    "$scratch/samples/$sample" camp.toml mock | grep "Mara resents you"
done

echo "-- the manual's programs"
awk -v to="$scratch/manual" '
    /^```(c|cpp)$/ { file = to (++count) "." substr($0, 4); next }
    /^```$/ { file = "" }
    file { print > file }' ../docs/c.md
for program in "$scratch"/manual*.*; do
    if [[ $program = *.c ]]; then compile=(gcc -std=c99); else compile=(g++ -std=c++17); fi
    "${compile[@]}" "${strict[@]}" "$program" "${flags[@]}" -o "$scratch/program"
    "$scratch/program" | tail -n 1
done

echo "-- each kind of refusal in the protocol has its status"
grep -o 'CAMARADE_STATUS_[A-Z_]* =' c/include/camarade.h | sed 's/CAMARADE_STATUS_//; s/ =//' |
    tr '[:upper:]' '[:lower:]' | grep -vx ok | sort >"$scratch/statuses"
python3 - <<'KINDS' | sort | diff - "$scratch/statuses"
import json, re
types = json.load(open("../schema/protocol.schema.json", encoding="utf-8"))["$defs"]
print(*re.findall(r'"const": "(\w+)"', json.dumps([types["RefusalKind"], types["ErrorKind"]])), sep="\n")
KINDS

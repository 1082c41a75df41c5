#!/usr/bin/env bash
# Every check of the Python package, as its users would install it. Arguments go to pytest.
# It needs python3, cargo and git. CAMARADE_DATA may name a folder of real surveys to check against.
set -euo pipefail
if [ -d "${CAMARADE_DATA:-}" ]; then CAMARADE_DATA="$(cd "$CAMARADE_DATA" && pwd)"; fi
cd "$(dirname "$0")"
root="$(cd ../.. && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
export MATURIN_PEP517_ARGS="--profile dev"
export PYTHONPYCACHEPREFIX="$scratch/bytecode"
unset PYTHONPATH PYTHONDONTWRITEBYTECODE
bin="$scratch/environment/bin"

step() { echo "-- $* (at $SECONDS s)"; }
# Both environments have one path, since PyO3 is compiled again for each new interpreter.
fresh_environment() { python3 -m venv --clear "$scratch/environment"; }
pip() { "$bin/pip" --quiet --disable-pip-version-check "$@"; }

step "the generated files follow the schema"
python3 scripts/generate.py --check

if [ -z "${CAMARADE:-}" ]; then
    step "the program, to compare with"
    cargo build --quiet --manifest-path "$root/Cargo.toml" --bin camarade
    export CAMARADE="$CARGO_TARGET_DIR/debug/camarade"
fi

step "install the wheel in a fresh environment"
fresh_environment
pip wheel --no-deps --wheel-dir "$scratch/wheels" .
wheel="$(echo "$scratch"/wheels/*.whl)"
python3 -m zipfile --list "$wheel" | grep "licenses/LICENSE-MIT"
pip install --no-compile "$wheel"
"$bin/camarade-lab" --version
pip install --no-compile "${wheel}[dask]" -r requirements-dev.txt

step "lint and types"
"$bin/ruff" format --no-cache --config pyproject.toml --check . "$root/fuzz/lab.py"
"$bin/ruff" check --no-cache --config pyproject.toml . "$root/fuzz/lab.py"
"$bin/mypy" --cache-dir "$CARGO_TARGET_DIR/mypy"

step "tests"
"$bin/pytest" --quiet "$@"

step "install from a git URL in another"
# A repository of the files as they are now. Its clone gets their times too, so cargo has nothing
# to compile again.
snapshot() { git --git-dir "$scratch/repository/.git" --work-tree "$root" -C "$root" "$@"; }
git init --quiet "$scratch/repository"
snapshot add --all
snapshot -c user.name=test -c user.email=test@localhost commit --quiet --no-gpg-sign --message test
mkdir "$scratch/hooks"
cat >"$scratch/hooks/post-checkout" <<'HOOK'
#!/usr/bin/env bash
git ls-files -z | while IFS= read -rd '' file; do touch -r "$ORIGINAL/$file" "$file"; done
HOOK
chmod +x "$scratch/hooks/post-checkout"
fresh_environment
ORIGINAL="$root" GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0="$scratch/hooks" \
    pip install --no-deps "git+file://$scratch/repository#subdirectory=bindings/python"
hash="$("$bin/python" -c '
import camarade
world = camarade.World.load("perfect-circle", seed=7)
world.advance(10_000)
print(world.hash())')"
"$CAMARADE" run --seed 7 --for 10s --quiet --json | grep --quiet "\"hash\":\"$hash\""
step "passed"

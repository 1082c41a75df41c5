# Sourced by the scripts that run Godot. It needs `binding` and `scratch`.

# Godot's settings and user:// stay out of the real home folder.
export XDG_CONFIG_HOME="$scratch/config" XDG_DATA_HOME="$scratch/data" GODOT_SILENCE_ROOT_WARNING=1

# Runs Godot. It exits with 0 after most errors, so this fails on any that it prints.
strict_godot() {
    local status=0
    XDG_CACHE_HOME="$scratch/cache" timeout 900 godot --headless --no-header "$@" \
        >"$scratch/godot.log" 2>&1 || status=$?
    if [ $status != 0 ] || grep -aqE 'ERROR|leaked at exit' "$scratch/godot.log"; then
        cat "$scratch/godot.log" >&2
        echo "error: godot $* failed" >&2
        return 1
    fi
    cat "$scratch/godot.log"
}

lay_out_sample() {
    python3 -B "$binding/scripts/package.py" --profile "${CAMARADE_PROFILE:-dev}" --sample "$1" >/dev/null
}

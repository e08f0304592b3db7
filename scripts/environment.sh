# Sourced by the scripts beside it, once they have set $checkout.
#
# `use_environment [EXTRA]` makes sure that .venv has the project and that extra, and sets $python.
# A ready environment costs one `cmp`: the work is done by make_environment.py, and only when needed.

use_environment() {
    python="$checkout/.venv/bin/python"
    if is_ready "${1:-runtime}"; then return; fi
    base=$(find_python) || exit 2
    # Standard input and output belong to the command that follows.
    "$base" "$checkout/scripts/make_environment.py" "$checkout" "${1:-runtime}" </dev/null >&2 || exit
}

is_ready() {
    [ -x "$python" ] && [ ! -e "$checkout/.venv/unfinished" ] &&
        { printf '%s\n' "$checkout"; cat "$checkout/pyproject.toml"; } | cmp -s - "$checkout/.venv/installed/$1"
}

# The first Python that is new enough, preferring one that can install pip by itself.
find_python() {
    if [ -n "${PYTHON:-}" ]; then
        set -- "$PYTHON"
    else
        set -- python3 python3.14 python3.13 python3.12 python3.11 python
    fi
    for modules in "sys, venv, ensurepip" "sys"; do
        for name in "$@"; do
            if "$name" -c "import $modules; sys.exit(sys.version_info < (3, 11))" </dev/null >/dev/null 2>&1; then
                printf '%s\n' "$name"
                return
            fi
        done
    done
    echo "Ladder needs Python 3.11 or newer, and none was found. Install one, or set PYTHON to its path." >&2
    return 1
}

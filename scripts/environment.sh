# shellcheck shell=sh disable=SC2154
# Sourced by the scripts beside it, once they have set $checkout.
#
# `use_environment [EXTRA]` makes sure that .venv has the project and that extra, and sets $python.
# An environment survives neither a move nor an interrupted install, so .venv/checkout is written last.

use_environment() {
    venv="$checkout/.venv" python="$checkout/.venv/bin/python" installed="$checkout/.venv/${1:-runtime}.toml"
    is_current || (
        flock 9 2>/dev/null || true # where there is a flock, a second command waits for the first
        is_current && exit
        echo "Installing Ladder in $venv. This can take a minute or two."
        is_whole || { base=$(find_python) && "$base" -m venv --clear "$venv"; } || exit
        rm -f "$venv/checkout"
        "$python" -m pip install -qq --disable-pip-version-check --editable "$checkout${1:+[$1]}" && pip=0 || pip=$?
        [ "$pip" -lt 128 ] && printf %s "$checkout" >"$venv/checkout" # pip was not killed half-way
        [ "$pip" -eq 0 ] || exit 2
        for extra in runtime test dev; do # each includes those before it
            recipe >"$venv/$extra.toml" && [ "$extra" != "${1:-runtime}" ] || break
        done
    ) 9<"$checkout" </dev/null >&2 || exit 2 # standard input and output belong to the command that follows
}

is_whole() { [ -x "$python" ] && [ "$(cat "$venv/checkout" 2>/dev/null)" = "$checkout" ]; }
is_current() { is_whole && recipe | cmp -s - "$installed"; }
recipe() { cat "$checkout/pyproject.toml" "$checkout"/solver/*/*.pyx; } # installing compiles the kernels

find_python() {
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; else set -- python3 python3.14 python3.13 python3.12 python3.11 python; fi
    for name in "$@"; do
        "$name" -c "import sys, ensurepip; sys.exit(sys.version_info < (3, 11))" 2>/dev/null && echo "$name" && return
    done
    echo "Ladder needs Python 3.11 or newer, with venv (on Debian, python3-venv). Install it, or set PYTHON." >&2
    return 1
}

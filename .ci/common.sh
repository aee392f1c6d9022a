# shellcheck shell=bash
# What the checks share.

# Notes that a part of the check is not run, and why.
skip_part() {
    echo "skipped: $*"
}

# Ends a check that can't run at all.
skip_check() {
    skip_part "$@"
    exit 77
}

# Installs exactly .ci/NAME/requirements.txt into $TOOLS/NAME, unless that is there already.
install_python_tools() {
    local pins=.ci/$1/requirements.txt venv=$TOOLS/$1
    if ! cmp -s "$pins" "$venv/requirements.txt"; then
        python3 -m venv --clear "$venv"
        "$venv/bin/pip" install -q --no-compile --no-deps -r "$pins"
        "$venv/bin/pip" check
        cp "$pins" "$venv/requirements.txt"
    fi
}

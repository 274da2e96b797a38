# Sourced by the scripts beside it: makes a private Python environment and keeps it current.

find_python() {
  for candidate in "${PYTHON:-python3}" python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Ride the Bus needs Python 3.11 or newer, and none is on the PATH." >&2
  return 1
}

# prepare_environment CHECKOUT EXTRAS: installs the checkout into its .venv, unless that is current.
prepare_environment() {
  venv="$1/.venv"
  stamp="$venv/installed$2"
  # The catalogues count, because installing compiles them.
  wanted=$({
    echo "$1"
    cat "$1/pyproject.toml" "$1/constraints.txt"
    find "$1/src" -name '*.po' -exec cat {} +
  } | cksum)
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
  echo "Installing into .venv …" >&2
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    python=$(find_python)
    "$python" -m venv --clear "$venv"
  fi
  (cd "$1" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
    --constraint constraints.txt --editable ".$2")
  echo "$wanted" >"$stamp"
}

# shellcheck shell=bash
# Private Python environments, for ./run and ./check. The caller sets $root.
: "${root:?}"

say() { printf '%s\n' "$*" >&2; }

find_python() {
  local python
  for python in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python3.14 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  say "trashcards needs Python 3.11 or later: https://www.python.org/downloads/"
  return 1
}

# install ENVIRONMENT LABEL PIP_ARGUMENTS...
# Does nothing if the same install was made from the same files in the same place.
install() {
  local env=$1 label=$2 stamp python
  shift 2
  stamp=$({ echo "$root $*"; cat "$root/pyproject.toml" "$root/requirements-dev.txt"; } | cksum)
  if [[ -x "$env/bin/python" && "$(cat "$env/.$label" 2>/dev/null)" == "$stamp" ]]; then
    return
  fi
  say "Setting up ($label) in $env. This happens once."
  if ! "$env/bin/python" -m pip --version >/dev/null 2>&1; then
    python=$(find_python) || return
    if ! "$python" -m venv --clear "$env" >&2; then
      say "Python cannot make an environment. On Debian or Ubuntu: sudo apt install python3-venv"
      return 1
    fi
  fi
  if ! "$env/bin/python" -m pip install --disable-pip-version-check "$@" >"$env/pip.log" 2>&1 </dev/null; then
    tail -n 15 "$env/pip.log" >&2
    say "The install failed. Is this computer online? The whole log is $env/pip.log"
    return 1
  fi
  echo "$stamp" >"$env/.$label"
}

#!/bin/sh
# Makes the tests' virtual environments. With `check` or `format`, it then runs their tools on the Python files.
set -eu
cd "$(dirname "$0")/../.."
cache=$PWD/node_modules/.cache/dbg-python

# A virtual environment holds its own path, so a checkout that has moved needs a new one.
environment() {
  folder=$cache/$1
  shift
  [ -x "$folder/bin/python" ] && [ "$(cat "$folder/installed.txt" 2>/dev/null)" = "$folder $*" ] && return
  if [ $# = 0 ]; then
    python3 -m venv --clear --without-pip "$folder"
  else
    python3 -m venv --clear "$folder"
    "$folder/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
  fi
  echo "$folder $*" >"$folder/installed.txt"
}

environment pytest9 'pytest==9.*' 'ruff==0.14.*' 'mypy==1.18.*'
environment pytest8 'pytest==8.*'
environment bare
PATH=$cache/pytest9/bin:$PATH

case ${1:-} in
  format) ruff format . ;;
  check)
    ruff check .
    ruff format --check .
    # A package at a time, as two of them may each have a module of the same name.
    for source in packages/*/src apps/*/src; do
      find "$source" -name '*.py' -exec mypy --strict --cache-dir node_modules/.cache/mypy {} +
    done
    ;;
esac

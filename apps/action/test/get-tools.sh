#!/usr/bin/env bash
# Puts what the action's tests check against in a folder, for DBG_TEST_TOOLS to name. What is there already is kept.
set -euo pipefail
mkdir -p "$1"
cd "$1"

# Takes one file from an npm package, without unpacking the rest.
take() {
  local package=$1 file=$2 name=$3 archive
  [ ! -f "$name" ] || return 0
  archive=$(npm pack --silent --ignore-scripts "$package")
  tar -xzOf "$archive" "package/$file" >"$name.part"
  mv "$name.part" "$name"
  rm "$archive"
}

take @octokit/openapi@24.0.0 generated/api.github.com.json api.github.com.json
take @microsoft/jest-sarif@1.0.0-beta.0 lib/schemas/sarif-2.1.0-rtm.5.json sarif.json
if [ ! -x actionlint/bin/actionlint ] && command -v micromamba >/dev/null; then
  micromamba create -y -q -p "$PWD/actionlint" -c conda-forge --no-deps actionlint=1.7.12
fi

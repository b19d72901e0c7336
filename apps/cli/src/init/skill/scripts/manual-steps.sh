#!/usr/bin/env bash
# Leads a person through a reproduction that cannot be automated, and saves what they saw.
#
#   bash manual-steps.sh [ANSWERS_FILE]
#
# Copy it out of the project, and rewrite the part under "The steps".
# Exit status: 0 the bug did not show, 1 it did, 2 the steps were not finished.
set -eu

answers=${1:-$(mktemp "${TMPDIR:-/tmp}/answers.XXXXXX")}
: >"$answers"

listen() {
  printf '\n%s\n> ' "$1" >&2
  IFS= read -r reply && return
  printf '\nThe input ended early. A person has to run this, in a terminal.\n' >&2
  exit 2
}

# instruct TEXT: waits until the person has done it.
instruct() {
  listen "$1 Then press Enter."
}

# record NAME QUESTION: saves one line.
record() {
  listen "$2"
  printf '%s=%s\n' "$1" "$reply" >>"$answers"
}

# record_lines NAME QUESTION: saves each line of a paste, such as a stack trace.
record_lines() {
  listen "$2 End with a line that holds only a dot."
  while [ "$reply" != . ]; do
    printf '%s=%s\n' "$1" "$reply" >>"$answers"
    IFS= read -r reply || reply=.
  done
}

# conclude QUESTION: asks whether the bug showed, and ends the script.
conclude() {
  local seen=
  while [ -z "$seen" ]; do
    listen "$1 (y/n)"
    case $reply in
      [yY]*) seen=yes ;;
      [nN]*) seen=no ;;
    esac
  done
  printf 'bug_seen=%s\n' "$seen" >>"$answers"
  cat "$answers"
  printf '\nSaved in %s\n' "$answers" >&2
  [ "$seen" = no ] || exit 1
  exit 0
}

# The steps. One action each. Never ask for a password or a token: the answers go to an agent.

instruct "Put two items in the cart, and pay with the test card."
record total "What total does the receipt show?"
record_lines console "Paste any errors from the browser's console."
conclude "Is the total wrong?"

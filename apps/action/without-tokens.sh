#!/usr/bin/env bash
# Becomes its arguments, without GitHub's tokens or the variables through which a step steers later ones.
set -euo pipefail

for _dbg_name in $(compgen -e); do
  case $_dbg_name in
    ACTIONS_* | INPUT_TOKEN | GITHUB_TOKEN | GH_TOKEN | GITHUB_ENTERPRISE_TOKEN | GH_ENTERPRISE_TOKEN | \
      GITHUB_ENV | GITHUB_PATH | GITHUB_OUTPUT | GITHUB_STATE | GITHUB_STEP_SUMMARY)
      unset "$_dbg_name"
      ;;
    # The action's own inputs are no credentials, whatever they look like.
    INPUT_COMMAND) ;;
    *)
      # A token under another name is known by its form.
      if [[ ${!_dbg_name} =~ (gh[opsur]_|github_pat_)[A-Za-z0-9_.-]{30,} ]]; then
        echo "dbg: $_dbg_name holds a GitHub token, so it is not passed on." >&2
        unset "$_dbg_name"
      fi
      ;;
  esac
done
exec "$@"

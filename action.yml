name: dbg
description: Takes a failing command to a verified patch, and suggests it on the pull request. Or judges the pull request.

inputs:
  command:
    description: The command that should pass, such as `npm test`. It runs in a shell, in a copy of the project.
    required: true
  mode:
    description: "`fix` looks for a patch if the command fails. `verify` judges the change."
    default: fix
  since:
    description: For `verify`, the commit before the change. By default, a pull request's merge base, or where a push began.
  allow_test_changes:
    description: For `verify`, whether tests, snapshots and runner settings may change.
    default: "false"
  max_iterations:
    description: The most rounds of search. Unless the project's settings say otherwise, 10.
  confidence_threshold:
    description: From 0 to 1. A patch under it is only shown. Unless the project's settings raise it, 0.5.
  budget:
    description: Time for the whole search. A command that takes over half of it counts as hanging.
    default: 15m
  auto_merge:
    description: Whether to turn on GitHub's auto-merge for dbg's own pull request.
    default: "false"
  working_directory:
    description: Where the command runs.
    default: "."
  fail_on:
    description: When the step fails. `failure`, if the command does; `unfixed`, if there is also no fix; or `never`. For `verify`, `failure` is `rejected` or `needs_review`, and `rejected` is that alone.
    default: failure
  key:
    description: Tells apart runs of one command in one job, such as those of a matrix. Each gets its own comment.
  token:
    description: For comments, suggestions and pull requests. The command does not get it.
    default: ${{ github.token }}

outputs:
  verdict:
    description: For `verify`, `accepted`, `inconclusive`, `needs_review` or `rejected`.
    value: ${{ steps.report.outputs.verdict }}
  status:
    description: "`fixed`, `partial`, `unfixed` or `not_failing`."
    value: ${{ steps.report.outputs.status }}
  confidence:
    description: From 0 to 1. Empty without a patch.
    value: ${{ steps.report.outputs.confidence }}
  patch_file:
    description: The path of the patch, which `git apply` takes in the project's root. Empty without one.
    value: ${{ steps.report.outputs.patch_file }}
  pull_request:
    description: The number of dbg's open pull request with the patch. Empty without one.
    value: ${{ steps.report.outputs.pull_request }}

runs:
  using: composite
  steps:
    - id: build
      name: Build dbg
      shell: bash
      run: |
        bash "$GITHUB_ACTION_PATH/apps/action/without-tokens.sh" sh "$GITHUB_ACTION_PATH/dbg" --version
        echo "folder=$(mktemp -d "$RUNNER_TEMP/dbg-XXXXXX")" >> "$GITHUB_OUTPUT"

    - id: run
      name: Run dbg
      shell: bash
      env:
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_ALLOW_TEST_CHANGES: ${{ inputs.allow_test_changes }}
        INPUT_MAX_ITERATIONS: ${{ inputs.max_iterations }}
        INPUT_BUDGET: ${{ inputs.budget }}
        INPUT_CONFIDENCE_THRESHOLD: ${{ inputs.confidence_threshold }}
        INPUT_AUTO_MERGE: ${{ inputs.auto_merge }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working_directory }}
        INPUT_FAIL_ON: ${{ inputs.fail_on }}
        INPUT_FOLDER: ${{ steps.build.outputs.folder }}
      # `exec` leaves no shell behind whose environment the command could read.
      run: exec bash "$GITHUB_ACTION_PATH/apps/action/without-tokens.sh" node "$GITHUB_ACTION_PATH/dist/action.js" run

    - id: report
      name: Report
      shell: bash
      env:
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_AUTO_MERGE: ${{ inputs.auto_merge }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working_directory }}
        INPUT_FAIL_ON: ${{ inputs.fail_on }}
        INPUT_KEY: ${{ inputs.key }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_FOLDER: ${{ steps.build.outputs.folder }}
        # The job's own preloads would run the project's code beside the token.
        BASH_ENV: ""
        NODE_OPTIONS: ""
      run: node "$GITHUB_ACTION_PATH/dist/action.js" report

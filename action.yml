name: Boardwright
description: Judges race boards against their targets, with annotations on the faulty lines and a job summary.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: '`check` analyses on the runner. `submit` uploads to a deployed stack, and needs AWS credentials.'
    default: check
  files:
    description: Files or folders, one a line.
    required: true
  baseline:
    description: For `check`, a git ref or a folder of earlier files to compare with.
  brief:
    description: For `check`, a shared brief to hold every board to.
  fail-on:
    description: What fails besides a missed target. `problem`, or for `check` also `regression`, or both with a comma.
  stack:
    description: For `submit`, the name of the stack.
  preview:
    description: For `submit`, a name under `previews/` to upload to.
  markdown:
    description: Where to save the verdicts as Markdown.
  junit:
    description: Where to save the verdicts as JUnit XML.
  flags:
    description: Further flags, one a line, such as `--games 5000`.
  cache:
    description: With `false`, the program is built anew, and GitHub's cache is neither read nor written.
    default: 'true'

outputs:
  verdict:
    description: '`pass`; `fail` if a target was not passed or `fail-on` applies; `error` for a bad file or any other fault.'
    value: ${{ steps.judge.outputs.verdict || 'error' }}
  summary:
    description: 'One line, such as `3 files: 1 missed a target, 2 passed`. Empty if the run ended before that was known.'
    value: ${{ steps.judge.outputs.summary }}
  reports:
    description: For `submit`, a JSON object from each file's path to its report's address. `{}` if the stack has no CDN.
    value: ${{ steps.judge.outputs.reports || '{}' }}

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        package-manager-cache: false

    - name: Gather the sources
      id: sources
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/action/gather.ts" "$RUNNER_TEMP/boardwright" >> "$GITHUB_OUTPUT"

    - name: Restore the program
      id: restore
      if: inputs.cache != 'false'
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.sources.outputs.key }}
        path: ${{ steps.sources.outputs.dist }}

    # A step of its own, because npm may need a registry's token, and the build tools must not have it.
    - name: Install the build tools
      if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: |
        source "$GITHUB_ACTION_PATH/scripts/action/environment.sh"
        cd "$RUNNER_TEMP/boardwright"
        exec_as install npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund

    - name: Build the program
      if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: |
        source "$GITHUB_ACTION_PATH/scripts/action/environment.sh"
        cd "$RUNNER_TEMP/boardwright"
        exec_as build node scripts/action/build.ts

    # Saved before any board is read, and whatever the verdict. Only the pull request itself can read what
    # `pull_request` saves. An event such as `pull_request_target` would save for the default branch, and so is left out.
    - name: Save the program
      if: >-
        inputs.cache != 'false' && steps.restore.outputs.cache-hit != 'true' &&
        contains(fromJSON('["push", "pull_request", "schedule", "workflow_dispatch"]'), github.event_name)
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.sources.outputs.key }}
        path: ${{ steps.sources.outputs.dist }}

    - name: Judge the boards
      id: judge
      shell: bash
      # Inputs reach the script as variables, so that a branch or file name is never run as code.
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_FILES: ${{ inputs.files }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_BRIEF: ${{ inputs.brief }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_STACK: ${{ inputs.stack }}
        INPUT_PREVIEW: ${{ inputs.preview }}
        INPUT_MARKDOWN: ${{ inputs.markdown }}
        INPUT_JUNIT: ${{ inputs.junit }}
        INPUT_FLAGS: ${{ inputs.flags }}
      run: |
        refuse() { echo "::error title=Boardwright::$1"; exit 2; }
        [[ $INPUT_COMMAND == check || $INPUT_COMMAND == submit ]] || refuse 'command must be check or submit'
        [[ $INPUT_FILES == *[![:space:]]* ]] || refuse 'files must name a file or a folder'

        args=("$INPUT_COMMAND" --github)
        [[ -z $INPUT_BASELINE ]] || args+=("--baseline=$INPUT_BASELINE")
        [[ -z $INPUT_BRIEF ]] || args+=("--brief=$INPUT_BRIEF")
        [[ -z $INPUT_FAIL_ON ]] || args+=("--fail-on=$INPUT_FAIL_ON")
        [[ -z $INPUT_STACK ]] || args+=("--stack=$INPUT_STACK")
        [[ -z $INPUT_PREVIEW ]] || args+=("--preview=$INPUT_PREVIEW")
        [[ -z $INPUT_MARKDOWN ]] || args+=("--markdown=$INPUT_MARKDOWN")
        [[ -z $INPUT_JUNIT ]] || args+=("--junit=$INPUT_JUNIT")
        while read -r flag value; do
          args+=(${flag:+"$flag"} ${value:+"$value"})
        done <<< "$INPUT_FLAGS"
        args+=(--)
        while read -r file; do
          args+=(${file:+"$file"})
        done <<< "$INPUT_FILES"

        source "$GITHUB_ACTION_PATH/scripts/action/environment.sh"
        exec_as "$INPUT_COMMAND" node "$RUNNER_TEMP/boardwright/dist/cli/boardwright.js" "${args[@]}"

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

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        package-manager-cache: false

    - name: Build Boardwright
      shell: bash
      working-directory: ${{ github.action_path }}
      # The build runs its dependencies' code, which has no use for the job's AWS keys.
      env:
        AWS_ACCESS_KEY_ID: ''
        AWS_SECRET_ACCESS_KEY: ''
        AWS_SESSION_TOKEN: ''
      run: npm run build -- --if-changed

    - name: Judge the boards
      shell: bash
      # Inputs reach the script as variables, so that a branch or file name is never run as code.
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_FILES: ${{ inputs.files }}
        INPUT_BASELINE: ${{ inputs.baseline }}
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

        node "$GITHUB_ACTION_PATH/dist/cli/boardwright.js" "${args[@]}"

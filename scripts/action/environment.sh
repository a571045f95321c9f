# Which of the job's variables each stage of the Action gets. The runner sets ACTIONS_ID_TOKEN_REQUEST_URL and _TOKEN
# after it has applied a step's `env:`, so only the step's own script can remove them. Written for macOS's bash 3.2.
# actions/setup-node and actions/cache are not stages: they get the whole environment, as any action does.

# is_allowed STAGE NAME
is_allowed() {
  # npm runs no package's code here, and an .npmrc may take its token from a variable of any name.
  if [[ $1 == install ]]; then
    case $2 in
      ACTIONS_* | AWS_ACCESS_KEY_ID | AWS_SECRET_ACCESS_KEY | AWS_SESSION_TOKEN) return 1 ;;
      *) return 0 ;;
    esac
  fi

  case $2 in
    PATH | HOME | TMPDIR | LANG | LC_* | LD_LIBRARY_PATH | NODE_OPTIONS) ;;
    GITHUB_ACTIONS | GITHUB_WORKSPACE | GITHUB_OUTPUT | GITHUB_STEP_SUMMARY) [[ $1 != build ]] ;;
    # `check` needs the network too, when git fetches a baseline into a partial clone.
    HTTP_PROXY | HTTPS_PROXY | ALL_PROXY | NO_PROXY | http_proxy | https_proxy | all_proxy | no_proxy) [[ $1 != build ]] ;;
    NODE_USE_ENV_PROXY | NODE_USE_SYSTEM_CA | NODE_EXTRA_CA_CERTS | SSL_CERT_FILE | SSL_CERT_DIR) [[ $1 != build ]] ;;
    GIT_CONFIG_* | GIT_SSL_* | XDG_CONFIG_HOME) [[ $1 == check ]] ;;
    AWS_* | BOARDWRIGHT_REQUEST_TIMEOUT_MS | GITHUB_EVENT_NAME | GITHUB_EVENT_PATH | GITHUB_REF) [[ $1 == submit ]] ;;
    *) return 1 ;;
  esac
}

# exec_as STAGE PROGRAM ARGUMENT…
# Replaces the shell, because a child could read the variables of a shell that lived on, in /proc/PID/environ.
exec_as() {
  local names name removals=()
  # awk also lists names such as `my-token`, which bash hands on but cannot see.
  names=$(awk 'BEGIN { for (name in ENVIRON) print name }') || exit
  while IFS= read -r name; do
    is_allowed "$1" "$name" || removals+=(-u "$name")
  done <<< "$names"
  # `env -i NAME=VALUE` would put the AWS keys on a command line, which every user and audit log can read.
  exec env "${removals[@]}" "${@:2}"
}

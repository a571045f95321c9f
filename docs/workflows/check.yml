# Judges the boards of every pull request. It needs no AWS account, and works for forks.
name: Check boards

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          # A pull request is checked out as a merge, whose first parent is the branch that it would go into.
          fetch-depth: 2
          persist-credentials: false
      # Name the repository that holds your copy of Boardwright, and a tag or commit of it.
      - uses: OWNER/boardwright@main
        with:
          files: boards
          baseline: HEAD^1
          fail-on: regression
          # To hold every board to one brief:
          # brief: boards/.brief.yaml

# Publishes the boards of main, and a preview of each pull request, on a deployed stack.
# Set three repository variables: AWS_REGION, and from the stack's outputs
# BOARDWRIGHT_SUBMIT_ROLE (SubmitRoleArn) and BOARDWRIGHT_PREVIEW_ROLE (PreviewRoleArn).
name: Submit boards

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  id-token: write

concurrency:
  group: boards-${{ github.ref }}
  cancel-in-progress: true

jobs:
  publish:
    if: github.event_name == 'push'
    # If the stack was deployed with githubEnvironment, name that environment here, and in this job only:
    # environment: production
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.BOARDWRIGHT_SUBMIT_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      # Name the repository that holds your copy of Boardwright, and a tag or commit of it.
      - uses: OWNER/boardwright@main
        with:
          command: submit
          files: boards
          stack: Boardwright

  preview:
    # GitHub gives a fork's pull request no OIDC token.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.BOARDWRIGHT_PREVIEW_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/boardwright@main
        id: boards
        with:
          command: submit
          files: boards
          stack: Boardwright
          preview: pr-${{ github.event.number }}
      - name: List the previews
        # A missed target fails the step above, and its outputs are still set.
        if: ${{ !cancelled() && steps.boards.outputs.verdict }}
        # File names are a pull request's text, so they reach the script as a variable.
        env:
          VERDICT: ${{ steps.boards.outputs.verdict }}
          REPORTS: ${{ steps.boards.outputs.reports }}
        run: |
          echo "Verdict: $VERDICT"
          jq -r '.[]' <<< "$REPORTS"

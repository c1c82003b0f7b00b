on: workflow_dispatch
jobs:
  masks:
    runs-on: ubuntu-latest
    steps:
      - {run: 'echo "= $KEY ${#KEY}"', env: {KEY: "${{ secrets.KEY }}"}}
      - run: echo "::add-mask::hush$((1 + 1))"
      - run: echo "= hush2 ${{ secrets.KEY }} [${{ secrets.MISSING }}]"
  older-commands:
    runs-on: ubuntu-latest
    steps:
      - id: old
        run: |
          echo "::set-output name=kept::a%25b"
          echo "::stop-commands::pause"; echo "::set-output name=ignored::x"; echo "::pause::"
          echo "::error::An error fails nothing"
      - run: echo "= ${{ steps.old.outputs.kept }} [${{ steps.old.outputs.ignored }}]"
  malformed-file:
    runs-on: ubuntu-latest
    steps:
      - run: echo word >>"$GITHUB_OUTPUT"
  set-env:
    runs-on: ubuntu-latest
    steps:
      - run: echo "::set-env name=A::b"

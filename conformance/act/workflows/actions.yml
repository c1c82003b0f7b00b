on: workflow_dispatch
env: {OUTER: workflow}
jobs:
  composite:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - {id: plain, uses: ./.github/actions/greet, env: {OUTER: step}}
      - {id: outer, uses: ./.github/actions/outer}
      - run: echo "= ${{ steps.plain.outputs.greeting }}, ${{ steps.outer.outputs.passed }}, [${{ steps.make.outcome }}]"
  failing-composite:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - {id: bad, uses: ./.github/actions/greet, with: {who: nobody}, continue-on-error: true}
      - run: echo "= ${{ steps.bad.outcome }} [$GREETED]"
  javascript:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - {id: first, uses: ./.github/actions/stages}
      - {uses: ./.github/actions/stages, with: {some-word: "${{ steps.first.outputs.loud }}"}}
      - {uses: ./.github/actions/stages, if: false}
      - run: exit 1

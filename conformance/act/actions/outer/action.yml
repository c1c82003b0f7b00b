name: Outer
description: A composite action that uses another
outputs:
  passed: {description: The inner action's output, value: "${{ steps.inner.outputs.greeting }}"}
runs:
  using: composite
  steps:
    - {id: inner, uses: ./.github/actions/greet, with: {who: nested}}
    - {shell: bash, run: 'echo "= back in ${GITHUB_ACTION_PATH##*/}, $GREETED"'}

name: Greet
description: A composite action with an input and an output
inputs:
  who: {description: Whom to greet, default: world}
outputs:
  greeting: {description: The greeting, value: "${{ steps.make.outputs.text }}"}
runs:
  using: composite
  steps:
    - id: make
      shell: bash
      run: echo "text=hello ${{ inputs.who }}" >>"$GITHUB_OUTPUT"; echo "= in ${GITHUB_ACTION_PATH##*/} with $OUTER"
    - {shell: bash, if: inputs.who == 'nobody', run: exit 1}
    - {shell: bash, if: failure(), run: echo = cleaning up}
    - {shell: bash, run: echo GREETED=yes >>"$GITHUB_ENV"}

on:
  workflow_dispatch:
    inputs:
      word: {default: given}
jobs:
  plan:
    runs-on: ubuntu-latest
    outputs: {parts: "${{ steps.list.outputs.parts }}"}
    steps:
      - {id: list, run: 'echo ''parts=["a"]'' >>"$GITHUB_OUTPUT"; echo "= ${{ inputs.word }}"'}
  part:
    name: part-${{ matrix.name }}
    needs: plan
    runs-on: ubuntu-latest
    strategy: {matrix: {name: "${{ fromJSON(needs.plan.outputs.parts) }}"}}
    steps:
      - run: echo "= ${{ matrix.name }} ${{ needs.plan.result }}"; exit 1
  skipped:
    needs: part
    runs-on: ubuntu-latest
    steps:
      - run: echo = skipped
  report:
    needs: [part, skipped]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - run: echo "= ${{ needs.part.result }} ${{ needs.skipped.result }}"
  leak:
    runs-on: ubuntu-latest
    outputs: {key: "${{ secrets.KEY }}"}
    steps:
      - run: "true"
  secret-output:
    needs: leak
    runs-on: ubuntu-latest
    steps:
      - {run: 'echo "= ${#KEY}"', env: {KEY: "${{ needs.leak.outputs.key }}"}}

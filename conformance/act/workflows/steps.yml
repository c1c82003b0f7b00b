on: workflow_dispatch
env: {TOP: workflow, LAYER: workflow}
jobs:
  layers:
    runs-on: ubuntu-latest
    env: {LAYER: job, FLAG: true}
    steps:
      - run: echo "= $TOP $LAYER $FLAG $CI $GITHUB_ACTIONS $RUNNER_OS $GITHUB_JOB $GITHUB_EVENT_NAME"
      - run: echo "= $GITHUB_REF $GITHUB_REF_NAME $GITHUB_REF_TYPE $GITHUB_SHA"
      - run: printf 'LAYER=file\nMANY<<END\na=b\n\nc\nEND\n' >>"$GITHUB_ENV"
      - run: echo "= $LAYER ${{ env.LAYER }} ${MANY//$'\n'/|}"
      - {run: 'echo "= $LAYER $TEXT"', env: {LAYER: step, TEXT: $(echo stays text)}}
  path:
    runs-on: ubuntu-latest
    steps:
      - run: |
          for name in one two; do
            mkdir "$RUNNER_TEMP/$name"; printf '#!/bin/sh\necho = %s' $name >"$RUNNER_TEMP/$name/tool"
            chmod +x "$RUNNER_TEMP/$name/tool"; echo "$RUNNER_TEMP/$name" >>"$GITHUB_PATH"
          done
      - run: tool
  shells:
    runs-on: ubuntu-latest
    defaults: {run: {working-directory: src}}
    steps:
      - uses: actions/checkout@v4
      - run: echo "= ${PWD##*/}"
      - {id: strict, shell: bash, run: false | true, continue-on-error: true}
      - {id: early, shell: sh, run: false; echo = not reached, continue-on-error: true}
      - {shell: python, run: 'import os; print("=", os.path.basename(os.getcwd()))', working-directory: .github}
      - {shell: "perl {0}", run: 'print "= perl\n"'}
      - run: echo "= ${{ steps.strict.outcome }} ${{ steps.strict.conclusion }} ${{ steps.early.outcome }}"
  default-shell:
    runs-on: ubuntu-latest
    steps:
      - run: false | true; echo = no pipefail
  statuses:
    runs-on: ubuntu-latest
    steps:
      - {id: never, if: false, run: echo = never}
      - {id: bad, run: 'echo a=1 >>"$GITHUB_OUTPUT"; exit 3'}
      - run: echo = skipped
      - {if: failure(), run: 'echo "= ${{ job.status }} ${{ steps.bad.outputs.a }} ${{ steps.never.outcome }}"'}
      - {if: cancelled(), run: echo = cancelled}
      - {if: "!cancelled()", run: echo = not cancelled}
      - {if: always() && steps.bad.conclusion == 'failure', run: echo = always}
  hashes:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: echo "= ${{ hashFiles('src/*.py') }} [${{ hashFiles('nothing') }}]"
      - run: echo "= ${{ hashFiles('**/*.py', '!src/cart.py') }}"
  default-variables:
    runs-on: ubuntu-latest
    steps:
      - {run: 'echo "= $GITHUB_JOB"', env: {GITHUB_JOB: mine}}
  step-names:
    runs-on: ubuntu-latest
    steps:
      - run: echo "= $GITHUB_ACTION"
      - run: echo "= $GITHUB_ACTION"

name: Stages
description: A JavaScript action with a post stage
inputs:
  some-word: {description: A word, default: plain}
runs: {using: node20, main: stage.cjs, post: stage.cjs}

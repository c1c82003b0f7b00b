#!/bin/sh
# Gives every open issue that nobody has to the user in $1.
set -eu

gh issue list --search no:assignee --json number --jq '.[].number' |
  while read -r number; do
    gh issue edit "$number" --add-assignee "$1"
  done

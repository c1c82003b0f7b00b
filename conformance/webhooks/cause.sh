#!/bin/sh
# Causes each event, in the checkout of a fresh world, with a hook of the organisation at $RECEIVER.
set -eu
eval "$("$STANDIN" env)"
R=repos/acme/webshop
api() { gh api --silent "$@"; }
id() { gh api -q .id "$@"; }
as_sam() { "$STANDIN" --as sam gh "$@"; }
hook() { id "$1/hooks" -f "config[url]=$RECEIVER" -f 'config[content_type]=json' -f 'config[secret]=key' -f "events[]=$2"; }
commit() { echo "$1" >>"$1" && git add . && git commit -qm "Add $1"; }

hook orgs/acme '*'
api -X DELETE "$R/hooks/$(hook $R meta)"

gh label create new
gh label edit new -n newer -c ffffff -d Text
gh label delete newer --yes
milestone=$R/milestones/$(gh api $R/milestones -f title=Next -q .number)
api -X PATCH "$milestone" -f title=Later -f description=Text -f due_on=2030-01-01T00:00:00Z
api -X PATCH "$milestone" -f state=closed
api -X PATCH "$milestone" -f state=open

gh repo create acme/other --public --add-readme
git switch -qc topic
commit one
git push -q origin topic
gh issue create -t Issue -b Text
gh pr create -t Pull -b Text
for subject in 'issue 36' 'pr 37'; do
  kind=${subject% *} number=${subject#* }
  gh "$kind" edit "$number" -t Edited -b Edited --add-label bug --add-assignee sam -m Later
  gh "$kind" edit "$number" --remove-label bug --remove-assignee sam --remove-milestone
  gh "$kind" lock "$number"
  gh "$kind" unlock "$number"
  gh "$kind" close "$number"
  gh "$kind" reopen "$number"
  comment=$R/issues/comments/$(id "$R/issues/$number/comments" -f body=Text)
  api -X PATCH "$comment" -f body=Edited
  api -X DELETE "$comment"
done
api -X DELETE "$milestone"
gh issue pin 36
gh issue unpin 36
gh issue transfer 36 acme/other
gh issue delete 1 -R acme/other --yes
api -X PATCH $R/issues/9 -f type=Task
api -X PATCH $R/issues/9 -F type=null
other=$(id $R/issues/7)
api $R/issues/9/sub_issues -F "sub_issue_id=$other"
api -X DELETE $R/issues/9/sub_issue -F "sub_issue_id=$other"
api $R/issues/9/dependencies/blocked_by -F "issue_id=$other"
api -X DELETE "$R/issues/9/dependencies/blocked_by/$other"

team=orgs/acme/teams/crew
api -X PUT orgs/acme/memberships/guest
api orgs/acme/teams -f name=crew -f privacy=closed
api -X PUT $team/memberships/guest
api -X DELETE orgs/acme/memberships/guest
api -X PUT $team/$R -f permission=pull
api -X PUT $team/$R -f permission=push

echo "print(1)" >>src/cart.py # A failing check leaves auto-merge something to wait for.
commit two
git push -q origin topic
gh pr ready 37 --undo
gh pr ready 37
gh pr edit 37 --add-reviewer sam,acme/crew
gh pr edit 37 --remove-reviewer sam,acme/crew
gh pr edit 37 -B release-2.3
gh pr edit 37 -B main
review=$R/pulls/37/reviews/$(as_sam api $R/pulls/37/reviews -f event=REQUEST_CHANGES -f body=Text -q .id)
as_sam api --silent -X PUT "$review" -f body=Edited
gh pr merge 37 --auto --squash
gh pr merge 37 --disable-auto
api -X PUT "$review/dismissals" -f message=Text
note=$R/pulls/comments/$(id $R/pulls/37/comments -f body=Text -f path=one -F line=1 -f "commit_id=$(git rev-parse HEAD)")
thread=$(gh api graphql -q '.data.repository.pullRequest.reviewThreads.nodes[0].id' \
  -f query='{repository(owner: "acme", name: "webshop") {pullRequest(number: 37) {reviewThreads(first: 1) {nodes {id}}}}}')
for verb in resolve unresolve; do
  api graphql -f query="mutation {${verb}ReviewThread(input: {threadId: \"$thread\"}) {clientMutationId}}"
done
api -X PATCH "$note" -f body=Edited
api -X DELETE "$note"
gh pr merge 37 --admin --squash
git push -q origin :topic
api -X DELETE $team/$R
api -X DELETE $team

api $R/commits/main/comments -f body=Text
api $R/statuses/main -f state=success
gh workflow run CI
api $R/dispatches -f event_type=ship -f 'client_payload[to]=live'
gh release create v9 README.md -n Text --prerelease
gh release create v10 -n Text --prerelease
gh release edit v9 -n Edited --prerelease=false
gh release edit v9 --draft
gh release delete v9 -y
rule=$R/branches/release-2.3/protection
for admins in false true; do
  api -X PUT $rule -F enforce_admins=$admins -F required_status_checks=null -F required_pull_request_reviews=null -F restrictions=null
done
api -X DELETE $rule
api -X DELETE "$R/keys/$(id $R/keys -f 'key=ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA')"
api -X PUT user/starred/acme/other
api -X DELETE user/starred/acme/other
api -X POST $R/forks

ruleset=$R/rulesets/$(id $R/rulesets -f name=Rules -f enforcement=disabled)
api -X PUT "$ruleset" -f name=Renamed
api -X DELETE "$ruleset"
api "$R/deployments/$(id $R/deployments -f ref=main -F 'required_contexts[]')/statuses" -f state=success
# Only a fixture has alerts.
"$STANDIN" advance
sed -i '1a "dependabot_alerts": [{"package": "a", "ecosystem": "pip", "manifest": "a.txt", "ghsa_id": "GHSA-a", "summary": "A", "vulnerable_versions": "< 2", "patched_version": "2"}],\
"code_scanning_alerts": [{"rule": "a", "path": "a.py", "line": 1, "message": "A"}], "secret_scanning_alerts": [{"secret_type": "a"}],' "$STANDIN_WORLD/state/db.json"
api -X PATCH $R/dependabot/alerts/1 -f state=dismissed -f dismissed_reason=not_used
api -X PATCH $R/code-scanning/alerts/1 -f state=dismissed -f 'dismissed_reason=used in tests'
api -X PATCH $R/secret-scanning/alerts/1 -f state=resolved -f resolution=revoked
for kind in dependabot code-scanning secret-scanning; do api -X PATCH $R/$kind/alerts/1 -f state=open; done

other=repos/acme/other
api -X PUT $other/collaborators/guest
api -X PUT $other/collaborators/guest -f permission=admin
api -X DELETE $other/collaborators/guest
api -X PATCH $other -f description=Text
api -X PUT $other/topics -f 'names[]=topic'
for setting in private=true private=false archived=true archived=false name=renamed; do api -X PATCH $other -F $setting; done
api -X DELETE repos/acme/renamed
gh repo create mine --private
api repos/maria/mine/transfer -f new_owner=acme
"$STANDIN" advance

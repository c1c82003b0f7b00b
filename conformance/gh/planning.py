"""The lines from which the cases of `gh project` and `gh discussion` are made. `$0` is standin."""

ISSUE = "https://github.com/acme/webshop/issues/9"
PROJECT = (
    '"$0" gh project create --owner acme --title Roadmap; "$0" gh issue edit 9 --add-project Roadmap; '
    '"$0" gh project item-create 1 --owner acme --title Idea; '
)
DISCUSSION = (
    '"$0" gh repo edit --enable-discussions; "$0" gh discussion create -c Q\\&A -t Question -b Text -l bug; '
    'url=$("$0" gh discussion comment 36 -b First); "$0" gh discussion comment "$url" -b Reply; '
)
ITEM = PROJECT + 'id=$("$0" gh project item-list 1 --owner acme --format json -q ".items[0].id"); '
FIELD = PROJECT + (
    'id=$("$0" gh project field-create 1 --owner acme --name Size --data-type TEXT --format json -q .id); '
)
NAMED = "{} 1 --owner acme"

LINES = {
    "discussion comment": DISCUSSION + "{} 36 -b Thanks",
    "discussion create": DISCUSSION + "{} -c Ideas -t Title -b Text",
    "discussion edit": DISCUSSION + "{} 36 -t Title",
    "discussion list": DISCUSSION + "{}",
    "discussion view": DISCUSSION + "{} 36",
    "project copy": PROJECT + "{} 1 --source-owner acme --target-owner @me --title Copy",
    "project create": "{} --owner acme --title Roadmap",
    "project edit": PROJECT + NAMED + " --title Plans",
    "project field-create": PROJECT + NAMED + " --name Size --data-type TEXT",
    "project field-delete": FIELD + '{} --id "$id"',
    "project item-add": PROJECT + NAMED + " --url https://github.com/acme/webshop/pull/19",
    "project item-archive": ITEM + NAMED + ' --id "$id"',
    "project item-create": PROJECT + NAMED + " --title Draft",
    "project item-delete": ITEM + NAMED + ' --id "$id"',
    "project item-edit": PROJECT + NAMED + f" --url {ISSUE} --field Status --value Done",
    "project list": PROJECT + "{} --owner acme",
} | {
    f"project {name}": PROJECT + NAMED
    for name in ("close", "delete", "field-list", "item-list", "link", "mark-template", "unlink", "view")
}

# Lines that need no variations, but run on a terminal too.
SCENES = [
    PROJECT + line
    for line in (
        "gh issue view 9",
        "gh pr edit 19 --add-project roadmap; gh pr view 19; gh pr list --json projectItems",
        "gh pr create -H feature/wishlist -t Title -b Text -p Roadmap",
        "gh pr create -H feature/wishlist -t Title -b Text -p Roadmap --dry-run",
        "gh issue create -t Title -b Text -p Roadmap",
        "gh issue create -t Title -b Text -p Roadmap --web",
        "gh issue edit 9 5 --remove-project Roadmap",
        "gh issue close 9; gh issue view 9 --json projectItems",
        "gh project item-list 1 --owner acme --field Title --field labels --field Repository",
        "gh project item-list 1 --owner acme --query is:draft --format json",
        "gh project close 1 --owner acme; gh project list --owner acme --closed",
        "gh project link 1 --owner acme; gh repo view --json projectsV2",
        "gh api orgs/acme/teams -f name=Web --silent; gh project link 1 -T acme/web; gh project unlink 1 -T acme/web",
        "gh project view 2 --owner acme",
        "gh project view 1 --owner nobody",
        "gh project view 1",
        "gh project list --owner acme -L -1",
    )
] + [
    DISCUSSION + line
    for line in (
        'gh discussion view "$url"',
        'gh discussion view "$url" --json comments,number',
        'gh discussion view "$url" --web',
        'gh discussion comment "$url" --edit -b Changed',
        'gh discussion comment "$url" --delete --yes; gh discussion view 36 --comments',
        "gh discussion comment 36 -b Second; gh discussion view 36 --comments -L 1",
        "gh discussion comment 36 -b Second; gh discussion view 36 --comments -L 1 --order oldest",
        "gh discussion comment 36 -b Second; gh discussion view 36 --json comments -L 1",
        "gh discussion create -c ideas -t Two -b Text; gh discussion list -L 1; gh discussion list -L 1 --json id",
        "gh discussion list -c q-a -A maria --answered=false --web",
        "gh discussion edit 36 -c general --add-label nothing,none",
        "gh discussion view 9",
        "gh release create v2.4.0 README.md -n Notes --discussion-category Announcements",
    )
]

"""Times what reads or writes a crowd of records, at two sizes, to show that nothing outgrows its input."""

import shlex
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from bench import STANDIN, World, heading, medians, row

ALL = "api --paginate -X GET -F per_page=100"
REPO = "repos/acme/webshop"
# The issue that has a crowd of comments, and the pull request that has a crowd of threads.
HUB, REVIEWED = 100, 101


def each(connection: str, fields: str) -> str:
    """A command that pages through a connection of the repository."""
    page = f"{connection}(first: 100, after: $endCursor) {{nodes {{{fields}}} pageInfo {{hasNextPage endCursor}}}}"
    query = f'query($endCursor: String) {{repository(owner: "acme", name: "webshop") {{{page}}}}}'
    return f"api graphql --paginate -f 'query={query}'"


COMMANDS = {
    "view one issue": "issue view 12",
    "all issues": "issue list -s all -L 1000000 --json number,labels,milestone,closedByPullRequestsReferences",
    "all issues, REST": f"{ALL} {REPO}/issues -f state=all",
    "all pull requests": "pr list -s all -L 1000000 --json number,statusCheckRollup,reviewDecision",
    "all pull requests, REST": f"{ALL} {REPO}/pulls -f state=all",
    "all comments": f"{ALL} {REPO}/issues/comments",
    "all inline comments": f"{ALL} {REPO}/pulls/comments",
    "all events": f"{ALL} {REPO}/issues/events",
    "all notifications": f"{ALL} notifications",
    "one issue's comments": f"issue view {HUB} --comments",
    "one issue's timeline": f"{ALL} {REPO}/issues/{HUB}/timeline",
    "one pull request's reviews": f"pr view {REVIEWED} --comments",
    "one pull request's threads": f"{ALL} {REPO}/pulls/{REVIEWED}/comments",
    "all runs": "run list -L 1000000",
    "all runs, REST": f"{ALL} {REPO}/actions/runs",
    "all releases": "release list -L 1000000",
    "all releases, REST": f"{ALL} {REPO}/releases",
    "all labels": "label list -L 1000000",
    "all labels, with counts": each("labels", "name issues {totalCount}"),
    "all milestones, with counts": each("milestones", "title issues {totalCount}"),
    "all collaborators": f"{ALL} {REPO}/collaborators",
    "all members": f"{ALL} orgs/acme/members",
    "all branches": f"{ALL} {REPO}/branches",
    "all tags": f"{ALL} {REPO}/tags",
    "all repositories": "repo list acme -L 1000000",
    "all repositories, REST": f"{ALL} orgs/acme/repos",
    "a commit's pull requests": f"api {REPO}/commits/main/pulls",
    "search, 1,000 results": "search issues crowd -L 1000",
    "status": "status",
    "comment": "issue comment 12 -b timed",
    "rename a label": "label edit l1 --name l1b",
    "merge": "pr merge 19 --squash",
    "release notes": "release create v99 --generate-notes",
}


def crowd(size: int) -> dict[str, list[object]]:
    """`size` records of each kind, or a tenth of that for those that the others share."""

    def user(n: int) -> str:
        return f"user{n % size}"

    def topic(n: int, number: int) -> dict[str, object]:
        return {
            "number": number,
            "title": f"crowd {n}",
            "body": f"See #{HUB}, @maria.",
            "author": user(n),
            "state": "closed" if n % 4 else "open",
            "labels": [f"l{n}"],
            "milestone": f"m{n // 10}",
            "comments": [{"author": user(n + 1), "body": "So it is."}],
        }

    said = [{"author": user(n), "body": f"Remark {n}"} for n in range(size)]
    threads = [{"path": "README.md", "comments": [remark]} for remark in said]
    hub = {"number": HUB, "title": "Much discussed", "comments": said}
    reviewed = {"number": REVIEWED, "title": "Much reviewed", "threads": threads}
    pulls = [topic(n, 200 + size + n) for n in range(size)]
    return {
        "users": [{"login": user(n), "email": f"{user(n)}@acme.example"} for n in range(size)],
        "members": [user(n) for n in range(size)],
        "issues": [hub, *(topic(n, 200 + n) for n in range(size))],
        "pulls": [reviewed, *pulls],
        "runs": [{"pull": pull["number"], "conclusion": "success"} for pull in pulls],
        "releases": [{"tag": f"v0.0.{n}"} for n in range(size)],
        "repositories": [{"repo": f"acme/r{n}"} for n in range(size // 10)],
    }


def time_crowd(folder: Path, size: int) -> dict[str, float]:
    def add_crowd(db: Any) -> None:
        records = crowd(size)
        db["orgs"][0]["members"] += records.pop("members")
        for key, more in records.items():
            db[key] = db.get(key, []) + more

    world = World(folder, edit=add_crowd)
    times = {"`standin init`": world.init_time}
    for name, command in COMMANDS.items():
        [times[name]] = medians(1, partial(world.spawn, STANDIN, "gh", *shlex.split(command)))
    for command in ("diff", "reset"):
        [times[f"`standin {command}`"]] = medians(1, partial(world.spawn, STANDIN, command))
    return times


def main(few: int = 1_000, many: int = 4_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (time_crowd(Path(folder, str(size)), size) for size in (few, many))
    heading("Crowds of every kind of record", "through gh", f"{few:,} of each", f"{many:,} of each", "growth")
    for name in small:
        row(name, small[name], large[name], f"{large[name] / small[name]:.1f}x")


if __name__ == "__main__":
    main()

"""Times each feature through each way of calling it, at several sizes. Prints Markdown tables."""

import argparse
import json
import shlex
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import crowds
from bench import STANDIN, Action, World, heading, medians, process_status, row

REPO = "/repos/acme/webshop"
LONG_HISTORY = 50_000


@dataclass
class Feature:
    name: str
    gh: str
    rest: tuple[str, str, object]
    graphql: str
    # Whether it can be done only once, so that the world is reset before each run.
    is_final: bool = False


def in_repo(selection: str) -> str:
    return f'{{repository(owner: "acme", name: "webshop") {{{selection}}}}}'


def get(path: str) -> tuple[str, str, object]:
    return "GET", path, None


FIELDS = "number title state labels(first: 20) {nodes {name}}"


def search(name: str, words: str) -> Feature:
    query = f"repo:acme/webshop is:issue {words}"
    return Feature(
        name,
        f"search issues {query}",
        get(f"/search/issues?q={query.replace(' ', '+')}"),
        f'{{search(type: ISSUE, query: "{query}", first: 30) {{nodes {{... on Issue {{{FIELDS}}}}}}}}}',
    )


FEATURES = [
    Feature(
        "view an issue", "issue view 12", get(f"{REPO}/issues/12"), in_repo(f"issue(number: 12) {{{FIELDS} body}}")
    ),
    Feature("list issues", "issue list", get(f"{REPO}/issues"), in_repo(f"issues(last: 30) {{nodes {{{FIELDS}}}}}")),
    Feature(
        "list by label",
        "issue list -l bug",
        get(f"{REPO}/issues?labels=bug"),
        in_repo(f'issues(last: 30, states: OPEN, labels: "bug") {{nodes {{{FIELDS}}}}}'),
    ),
    search("search, 1% match", "voucher"),
    search("search, all match", "refund currency"),
    Feature(
        "a pull request's diff",
        "pr diff 19",
        get(f"{REPO}/pulls/19/files"),
        in_repo("pullRequest(number: 19) {files(first: 99) {nodes {path additions}}}"),
    ),
    Feature(
        "comment",
        "issue comment 12 -b timed",
        ("POST", f"{REPO}/issues/12/comments", {"body": "timed"}),
        'mutation {addComment(input: {subjectId: "ISSUE", body: "timed"}) {clientMutationId}}',
    ),
    Feature(
        "merge",
        "pr merge 19 --squash",
        ("PUT", f"{REPO}/pulls/19/merge", {"merge_method": "squash"}),
        'mutation {mergePullRequest(input: {pullRequestId: "PULL", mergeMethod: SQUASH}) {clientMutationId}}',
        is_final=True,
    ),
]
PAGING = {
    "page through all issues": "issue list -s all -L 1000000",
    "the same by REST": f"{crowds.ALL} {REPO}/issues -f state=all",
    "page through all comments": f"{crowds.ALL} {REPO}/issues/comments",
}
HISTORY = {
    "list commits": "commits?sha=long",
    "list a file's commits": "commits?sha=long&path=lib/7/7.txt",
    "one commit": "commits/long",
    "compare with main": "compare/main...long",
    "read a file": "contents/lib/7/7.txt?ref=long",
}
# In this order: the merge brings the whole history to main.
HISTORY_COMMANDS = {
    "page through all commits": f"{crowds.ALL} {REPO}/commits -f sha=long",
    "`pr create`": "pr create -H long -t Long -b ''",
    "`pr view`": "pr view long",
    "`pr diff`": "pr diff long",
    "`pr merge`": "pr merge long --merge --admin",
    "`pr view`, far behind": "pr view 19",
    "`pr merge`, far behind": "pr merge 19 --squash",
    "`release create --generate-notes`": "release create v99 --generate-notes",
}


def time_features(world: World, runs: int) -> None:
    def reset() -> None:
        world.spawn(STANDIN, "reset")
        world.spawn(STANDIN, "gh", "issue", "view", "12")

    with world.serving() as api, world.mcp() as mcp:
        ids = {
            name: json.loads(api.rest("GET", f"{REPO}/{path}"))["node_id"]
            for name, path in (("ISSUE", "issues/12"), ("PULL", "pulls/19"))
        }
        for feature in FEATURES:
            query = feature.graphql.replace('"ISSUE"', f'"{ids["ISSUE"]}"').replace('"PULL"', f'"{ids["PULL"]}"')
            gh = [STANDIN, "gh", *shlex.split(feature.gh)]
            ways: list[Action] = [
                partial(world.spawn, *gh),
                partial(world.spawn, STANDIN, "run", f"gh {feature.gh}"),
                partial(mcp.run, f"gh {feature.gh}"),
                partial(api.rest, *feature.rest),
                partial(api.graphql, query),
            ]
            before: Action = reset if feature.is_final else lambda: None
            times = [medians(runs, way, before=before)[0] for way in ways]
            before()
            row(feature.name, *times, world.peak_memory(*gh))
        row(
            "the server's peak, MiB", "", "", process_status(mcp.pid, "VmHWM"), process_status(api.pid, "VmHWM"), "", ""
        )


def time_commands(world: World, folder: Path, runs: int) -> None:
    def report(name: str, taken: float, peak: float) -> None:
        row(name, taken, "", "", "", "", peak)

    world.spawn(STANDIN, "reset")
    for name, command in PAGING.items():
        report(name, *world.once(STANDIN, "gh", *shlex.split(command)))
    change = partial(world.spawn, STANDIN, "gh", "issue", "comment", "12", "-b", "timed")
    for command in ("diff", "reset"):
        [taken] = medians(runs, partial(world.spawn, STANDIN, command), before=change)
        change()
        report(f"`standin {command}`", taken, world.peak_memory(STANDIN, command))
    world.env["GH_TOKEN"] = world.token
    with world.serving() as api:
        importing = ["import", "acme/webshop", str(folder / "imported"), "--api-url", api.url]
        report("`standin import`", *world.once(STANDIN, *importing))


def time_history(world: World) -> None:
    heading(f"{LONG_HISTORY:,} commits", "feature", "gh", "REST", "gh's peak, MiB")
    with world.serving() as api:
        for name, path in HISTORY.items():
            gh = [STANDIN, "gh", "api", f"{REPO}/{path}"]
            row(
                name,
                *medians(3, partial(world.spawn, *gh), partial(api.rest, "GET", f"{REPO}/{path}")),
                world.peak_memory(*gh),
            )
    for name, command in HISTORY_COMMANDS.items():
        taken, peak = world.once(STANDIN, "gh", *shlex.split(command))
        row(name, taken, "", peak)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[30, 1_000, 10_000, 100_000], help="numbers of issues")
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as folder:
            world, runs = World(Path(folder), size), max(3, min(21, 70_000 // size))
            heading(f"{size:,} issues", "feature", "gh", "run", "MCP", "REST", "GraphQL", "peak, MiB")
            time_features(world, runs)
            time_commands(world, Path(folder), runs)
    with tempfile.TemporaryDirectory() as folder:
        time_history(World(Path(folder), commits=LONG_HISTORY))
    crowds.main()


if __name__ == "__main__":
    main()

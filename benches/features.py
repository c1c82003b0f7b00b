"""Times each feature through each way of calling it, at several sizes. Prints Markdown tables."""

import argparse
import json
import shlex
import shutil
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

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
SEARCH = "repo:acme/webshop is:issue refund currency"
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
    Feature(
        "search",
        f"search issues {SEARCH}",
        get(f"/search/issues?q={SEARCH.replace(' ', '+')}"),
        f'{{search(type: ISSUE, query: "{SEARCH}", first: 30) {{nodes {{... on Issue {{{FIELDS}}}}}}}}}',
    ),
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
HISTORY = {
    "list commits": "commits?sha=long",
    "list a file's commits": "commits?sha=long&path=lib/7/7.txt",
    "one commit": "commits/long",
    "compare with main": "compare/main...long",
    "read a file": "contents/lib/7/7.txt?ref=long",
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
    def change() -> None:
        shutil.rmtree(folder / "imported", ignore_errors=True)
        world.spawn(STANDIN, "gh", "issue", "comment", "12", "-b", "timed")

    world.spawn(STANDIN, "reset")
    world.env["GH_TOKEN"] = world.token
    with world.serving() as api:
        importing = ["import", "acme/webshop", str(folder / "imported"), "--api-url", api.url]
        for command, repeats in ((["diff"], runs), (["reset"], runs), (importing, 1)):
            [taken] = medians(repeats, partial(world.spawn, STANDIN, *command), before=change)
            change()
            row(f"`standin {command[0]}`", taken, "", "", "", "", world.peak_memory(STANDIN, *command))


def time_history(world: World) -> None:
    heading(f"{LONG_HISTORY:,} commits", "feature", "gh api", "REST", "gh's peak, MiB")
    with world.serving() as api:
        for name, path in HISTORY.items():
            gh = [STANDIN, "gh", "api", f"{REPO}/{path}"]
            row(
                name,
                *medians(3, partial(world.spawn, *gh), partial(api.rest, "GET", f"{REPO}/{path}")),
                world.peak_memory(*gh),
            )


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


if __name__ == "__main__":
    main()

"""Times standin against what it replaces, the two sides taking turns.

The rivals are bubblewrap, $REAL_GH (gh 2.102.0), $ACT (act 0.2.87) and, with wrk, $EMULATE (a command that
starts emulate@0.12.2 on Node 24). Run it without a network, under `unshare -n` with loopback up.
"""

import argparse
import contextlib
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from bench import STANDIN, Api, World, free_port, medians, process_status

GH_READS = ["issue view 5", "issue list -L 20"]
GH_LINES = [
    *GH_READS,
    "pr view 20",
    "pr list --json title --jq .[].title",
    "pr checks 19",
    "run list",
    "api user",
    "issue comment 9 -b timed",
]
PIPELINES = [
    "ls src",
    "grep -rn import src tests | wc -l",
    "git log --oneline | head -3",
    "cat README.md | tr a-z A-Z | sort | tail -2",
]
REPO = "/repos/acme/webshop"
WORKFLOW = """
on: workflow_dispatch
jobs:
  build:
    runs-on: ubuntu-latest
    steps: [{uses: actions/checkout@v4}, {run: ls src}, {run: echo BUILT=yes >> $GITHUB_ENV}]
  announce:
    needs: build
    runs-on: ubuntu-latest
    steps: [{run: echo built}]
"""
PUSH = "git add . && git commit -qm Timed && git push -q"
ACT_ARGUMENTS = """workflow_dispatch -W .github/workflows/timed.yml -P ubuntu-latest=-self-hosted --action-offline-mode
    --no-cache-server --artifact-server-addr 127.0.0.1 --cache-server-addr 127.0.0.1"""
# emulate allows each token 5,000 requests an hour.
TOKENS = [f"token{number}" for number in range(500)]


def report(what: str, ours: float, theirs: float, unit: str) -> None:
    print(
        f"| {what} | {ours:,.2f} {unit} | {theirs:,.2f} {unit} | {ours / theirs:.3f} | {theirs / ours:.2f} |",
        flush=True,
    )


def report_means(what: str, pairs: list[list[float]]) -> None:
    report(what, geometric_mean(pair[0] for pair in pairs), geometric_mean(pair[1] for pair in pairs), "ms")


def against_gh(world: World, what: str, lines: list[str]) -> None:
    socket, config = world.dir.parent / "api.sock", world.dir.parent / "config.yml"
    config.write_text(f"version: 1\nhttp_unix_socket: {socket}\n")
    world.env.update(
        GH_CONFIG_DIR=str(config.parent), GH_TOKEN=world.token, GH_TELEMETRY="false", GH_NO_UPDATE_NOTIFIER="1"
    )
    with world.started("serve", "--socket", str(socket)) as server:
        assert server.stdout and server.stdout.readline()
        sides = ([STANDIN, "gh"], [os.environ["REAL_GH"]])
        report_means(what, [medians(21, *(partial(world.spawn, *gh, *line.split()) for gh in sides)) for line in lines])


def against_bubblewrap(world: World) -> None:
    here = os.getcwd()
    links = [word for name in ("bin", "lib", "lib64") for word in ("--symlink", f"usr/{name}", f"/{name}")]
    bwrap = [
        shutil.which("bwrap") or "bwrap",
        "--unshare-all",
        "--die-with-parent",
        "--ro-bind",
        "/usr",
        "/usr",
        *links,
    ]
    bwrap += ["--dev", "/dev", "--ro-bind", here, here, "--chdir", here]
    for what, ours, shell in (("`run`", [], "sh"), ("`run --bash`", ["--bash"], "bash")):
        sides = ([STANDIN, "run", *ours], [*bwrap, shell, "-c"])
        pairs = [medians(100, *(partial(world.spawn, *side, line) for side in sides)) for line in PIPELINES]
        report_means(f"{what} against bubblewrap", pairs)


def against_act(world: World) -> None:
    (world.dir / "policy.toml").write_text("[actions]\nexecute = true\n")
    Path(".github/workflows/timed.yml").write_text(WORKFLOW)
    world.output("exec", "--", "sh", "-c", f"gh api -X DELETE {REPO}/branches/main/protection && {PUSH}")
    world.output("advance")

    def run_workflow() -> None:
        world.spawn(STANDIN, "gh", "workflow", "run", "timed.yml")
        world.spawn(STANDIN, "advance")

    ours, theirs = medians(11, run_workflow, partial(world.spawn, os.environ["ACT"], *ACT_ARGUMENTS.split()))
    ended = world.output("gh", "run", "list", "-w", "timed.yml", "--json", "conclusion", "-q", ".[].conclusion")
    if set(ended.split()) != {"success"}:
        raise RuntimeError(f"the workflow's runs ended in {ended}")
    report("a workflow against act", ours, theirs, "ms")


@contextlib.contextmanager
def started(world: World, argv: list[str], token: str) -> Iterator[tuple[Api, float]]:
    """A server that has just answered its first request, and how many milliseconds that took."""
    port, start = free_port(), time.perf_counter()
    with subprocess.Popen([*argv, str(port)], env=world.env, stdout=subprocess.DEVNULL) as server:
        try:
            while True:
                api = Api(port, token, server.pid)
                with contextlib.suppress(ConnectionRefusedError):
                    api.rest("GET", "/user")
                    break
                if server.poll() is not None or time.perf_counter() - start > 20:
                    raise RuntimeError(f"did not start: {argv}")
                time.sleep(0.0005)
            yield api, (time.perf_counter() - start) * 1000
        finally:
            server.kill()


def requests_a_second(api: Api, path: str, tokens: list[str], script: Path) -> float:
    script.write_text(
        f"local tokens, requests, turn = {{{', '.join(map(json.dumps, tokens))}}}, {{}}, 0\n"
        "function init() for i, t in ipairs(tokens) do requests[i] = wrk.format(nil, nil, {Authorization = 'Bearer ' .. t}) end end\n"
        "function request() turn = turn % #requests + 1; return requests[turn] end\n"
    )
    output = subprocess.check_output(["wrk", "-t1", "-c16", "-d3s", "-s", str(script), api.url + path], text=True)
    rate = re.search(r"Requests/sec:\s*([\d.]+)", output)
    if "Non-2xx" in output or not rate:
        raise RuntimeError(output)
    return float(rate[1])


def against_emulate(world: World) -> None:
    seed, script = world.dir.parent / "seed.json", world.dir.parent / "tokens.lua"
    github = {"users": [{"login": "acme"}], "repos": [{"owner": "acme", "name": "webshop"}]}
    seed.write_text(
        json.dumps(
            {"tokens": {token: {"login": "acme", "scopes": ["repo", "user"]} for token in TOKENS}, "github": github}
        )
    )
    emulate = [*shlex.split(os.environ["EMULATE"]), "--service", "github", "--seed", str(seed), "--port"]
    sides = [([STANDIN, "serve", "--listen"], [world.token]), (emulate, TOKENS)]

    start_ups: list[list[float]] = [[], []]
    for _ in range(7):
        for (argv, tokens), samples in zip(sides, start_ups, strict=True):
            with started(world, argv, tokens[0]) as (_, taken):
                samples.append(taken)
    report("`serve` against emulate: start-up", median(start_ups[0]), median(start_ups[1]), "ms")

    with started(world, sides[0][0], world.token) as (ours, _), started(world, emulate, TOKENS[0]) as (theirs, _):
        for issue in json.loads((world.dir / "state/db.json").read_text())["issues"]:
            theirs.rest("POST", f"{REPO}/issues", {key: issue[key] for key in ("title", "body", "labels")})
        report("memory before any load", process_status(ours.pid, "VmRSS"), process_status(theirs.pid, "VmRSS"), "MiB")
        for what, path in (("one issue", f"{REPO}/issues/12"), ("a list of 30", f"{REPO}/issues?state=all")):
            rates = [
                (requests_a_second(ours, path, [world.token], script), requests_a_second(theirs, path, TOKENS, script))
                for _ in range(3)
            ]
            report(what, median(rate for rate, _ in rates), median(rate for _, rate in rates), "/s")
        report("peak memory", process_status(ours.pid, "VmHWM"), process_status(theirs.pid, "VmHWM"), "MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="+", choices=["bubblewrap", "gh", "act", "emulate"])
    rivals = parser.parse_args().rivals
    print("| what | standin | the other | standin / other | other / standin |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        if "bubblewrap" in rivals:
            against_bubblewrap(World(Path(folder, "bubblewrap")))
        if "gh" in rivals:
            against_gh(World(Path(folder, "small")), "gh, built-in fixture", GH_LINES)
            against_gh(World(Path(folder, "large"), 10_000), "gh, 10,000 issues", GH_READS)
        if "act" in rivals:
            against_act(World(Path(folder, "act")))
        if "emulate" in rivals:
            against_emulate(World(Path(folder, "emulate")))


if __name__ == "__main__":
    main()

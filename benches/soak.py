"""Keeps `serve`, `mcp` and gh writing to one world, and fails if a write is lost or a server grows."""

import argparse
import itertools
import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import STANDIN, World, process_status

REPO = "/repos/acme/webshop"
ROUNDS = 20


def keep_busy(seconds: float, name: str, work: Callable[[str], object]) -> set[str]:
    """Returns the comments that were acknowledged."""
    deadline = time.monotonic() + seconds
    bodies = set()
    for count in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count()):
        work(f"{name}{count}")
        bodies.add(f"{name}{count}")
        time.sleep(0.02)
    return bodies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    seconds = parser.parse_args().minutes * 60 / ROUNDS
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder))
        with world.serving() as api, world.mcp() as mcp, ThreadPoolExecutor() as pool:

            def by_api(body: str) -> None:
                api.rest("POST", f"{REPO}/issues/12/comments", {"body": body})
                for path in ("issues", "pulls/19", "commits", "actions/runs"):
                    api.rest("GET", f"{REPO}/{path}")
                api.graphql("{viewer {repositories(first: 5) {nodes {issues(first: 30) {nodes {title}}}}}}")

            def by_mcp(body: str) -> None:
                for command in (f"gh issue comment 12 -b {body}", "gh pr diff 19 | wc -l", "git log | head -3"):
                    mcp.run(command)

            def by_gh(body: str) -> None:
                world.spawn(STANDIN, "gh", "issue", "comment", "12", "-b", body)

            samples, writes = [], 0
            for _ in range(ROUNDS):
                workers = [pool.submit(keep_busy, seconds, work.__name__, work) for work in (by_api, by_mcp, by_gh)]
                acknowledged = set().union(*(worker.result() for worker in workers))
                [issue] = (
                    issue
                    for issue in json.loads((world.dir / "state/db.json").read_text())["issues"]
                    if issue["number"] == 12
                )
                if lost := acknowledged - {comment["body"] for comment in issue["comments"]}:
                    sys.exit(f"lost: {sorted(lost)}")
                writes += len(acknowledged)
                samples.append(
                    [(process_status(pid, "VmRSS"), len(os.listdir(f"/proc/{pid}/fd"))) for pid in (api.pid, mcp.pid)]
                )
                print(
                    f"{writes} writes;",
                    "; ".join(f"{mib:.1f} MiB, {files} descriptors" for mib, files in samples[-1]),
                    flush=True,
                )
                world.spawn(STANDIN, "reset")

    for name, (early_mib, early_files), (late_mib, late_files) in zip(
        ("serve", "mcp"), samples[ROUNDS // 4], samples[-1], strict=True
    ):
        if late_mib > early_mib * 1.25 or late_files > early_files + 2:
            sys.exit(f"{name} grew")


if __name__ == "__main__":
    main()

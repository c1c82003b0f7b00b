"""Runs each case with the real gh, against `standin serve`, and with `standin gh`.

The exit code, both streams and the state left behind must be equal. The cases are generated from
gh's surface, and read from the `$` lines of tests/gh/transcripts/.
"""

import argparse
import datetime
import difflib
import os
import queue
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from cases import DATA, Case, generate
from harness import Result, World

GAP = "standin: not implemented"
HERE = Path(__file__).parent


class Outcome(NamedTuple):
    verdict: str
    real: Result
    detail: str


def transcribe(result: Result) -> str:
    """The form of tests/gh/transcripts/. What follows a usage line is in each gh's own words."""

    def marked(mark: str, text: str) -> str:
        lines = (line[:-1] if line.endswith("\n") else line + "¬" for line in re.findall(r"[^\n]*\n|[^\n]+", text))
        return "".join(f"{mark}{line}\n" for line in lines).replace("\x1b", "␛").replace("\r", "␍")

    err = re.sub(r"(Usage:  gh[^\n]*\n).*", r"\1", result.err, flags=re.DOTALL)
    return marked("|", result.out) + marked("!", err) + (f"?{result.code}\n" if result.code else "")


def allowed(case: Case, kind: str) -> bool:
    """Whether expected.txt allows a `gap` or that the two `differ`."""
    rules = (line.split(None, 1) for line in (HERE / "expected.txt").read_text().splitlines() if line.startswith(kind))
    return any(re.search(pattern, case.line) for _, pattern in rules)


def settled(result: Result) -> Result:
    """Two greys are equally near the colour of comments in code, and the real gh takes one by chance."""
    return result._replace(out=result.out.replace("\x1b[38;5;241m", "\x1b[38;5;242m"))


def compare(world: World, case: Case) -> Outcome:
    real, real_state = settled(world.run(case.line, True, case.terminal)), world.state()
    ours, our_state = world.run(case.line, False, case.terminal), world.state()
    if GAP in ours.err:
        return Outcome("gap" if allowed(case, "gap") else "FAIL", real, ours.err)
    for want, got in (transcribe(real), transcribe(ours)), (real_state, our_state):
        if want != got:
            lines = list(difflib.unified_diff(want.splitlines(), got.splitlines(), n=0, lineterm=""))[2:]
            detail = "\n".join(line[:300] for line in [line for line in lines if not line.startswith("@@")][:8])
            return Outcome("differ" if allowed(case, "differ") else "FAIL", real, detail)
    return Outcome("equal, failing" if real.code else "equal", real, "")


def compare_all(cases: list[Case], now: str, ticking: bool) -> dict[Case, Outcome]:
    jobs = min(os.cpu_count() or 1, 8)
    with (
        tempfile.TemporaryDirectory(prefix="gh-") as root,
        ThreadPoolExecutor(jobs) as pool,
    ):
        worlds = [World(Path(root, str(job)), now) for job in range(jobs)]
        idle: queue.SimpleQueue[World] = queue.SimpleQueue()
        for world in worlds:
            idle.put(world)

        def work(case: Case) -> Outcome:
            world = idle.get()
            try:
                if ticking:
                    world.tick()
                outcome = compare(world, case)
                if outcome.verdict == "FAIL":
                    # The real gh reads the wall clock and races its requests, so it can differ from itself.
                    outcome = compare(world, case)
            finally:
                idle.put(world)
            if outcome.verdict == "FAIL":
                where = " (on a terminal)" if case.terminal else ""
                print(
                    f"FAIL {case.line}{where}\n    " + outcome.detail.strip().replace("\n", "\n    "),
                    flush=True,
                )
            return outcome

        try:
            return dict(zip(cases, pool.map(work, cases), strict=True))
        finally:
            pool.shutdown(cancel_futures=True)
            for world in worlds:
                world.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the cases that this regular expression finds")
    parser.add_argument(
        "--record",
        action="store_true",
        help="run the transcripts alone, and write what the real gh said into them",
    )
    args = parser.parse_args()
    now = datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    transcripts = {
        path: [Case(line[2:]) for line in path.read_text().split("\n") if line.startswith("$ ")]
        for path in sorted((DATA / "transcripts").glob("*.txt"))
    }
    cases = [case for written in transcripts.values() for case in written] + ([] if args.record else generate())
    outcomes = compare_all(
        [case for case in dict.fromkeys(cases) if re.search(args.only, case.line)],
        now,
        ticking=not args.record,
    )
    for path, written in transcripts.items():
        if args.record and all(case in outcomes for case in written):
            path.write_text(
                f"@ {now}\n" + "".join(f"\n$ {case.line}\n{transcribe(outcomes[case].real)}" for case in written)
            )
    counts = Counter(outcome.verdict for outcome in outcomes.values())
    print(f"{len(outcomes)} cases: " + "; ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
    return int(not outcomes or "FAIL" in counts)


if __name__ == "__main__":
    sys.exit(main())

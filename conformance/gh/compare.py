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

import allowances
from cases import DATA, Case, generate
from harness import Result, World

GAP = "standin: not implemented"
# What a live world says of a case that it refuses on purpose, whatever its policy allows.
OFFLINE_ONLY = re.compile(
    r"standin: (in )?a live world|needs an offline world|nor within this world's repositories|is not in a fork that"
)
# A live world has its own token and no accounts to choose from. It makes no gist.
NOT_LIVE = re.compile(r"gh auth |GH_TOKEN|GITHUB_TOKEN|gh gist create")


class Outcome(NamedTuple):
    verdict: str
    real: Result
    # What each kind of difference was, allowed or not.
    differences: dict[str, str]


def transcribe(result: Result) -> str:
    """The form of tests/gh/transcripts/. What follows a usage line is in each gh's own words."""

    def marked(mark: str, text: str) -> str:
        lines = (line[:-1] if line.endswith("\n") else line + "¬" for line in re.findall(r"[^\n]*\n|[^\n]+", text))
        return "".join(f"{mark}{line}\n" for line in lines).replace("\x1b", "␛").replace("\r", "␍")

    err = re.sub(r"(Usage:  gh[^\n]*\n).*", r"\1", result.err, flags=re.DOTALL)
    return marked("|", result.out) + marked("!", err) + (f"?{result.code}\n" if result.code else "")


def settled(result: Result) -> Result:
    """Two greys are equally near the colour of comments in code, and the real gh takes one by chance."""
    return result._replace(out=result.out.replace("\x1b[38;5;241m", "\x1b[38;5;242m"))


def excerpt(want: str, got: str) -> str:
    """The first few lines that differ."""
    diff = list(difflib.unified_diff(want.splitlines(), got.splitlines(), n=0, lineterm=""))[2:]
    changed = [line[:300] for line in diff if not line.startswith("@@")]
    return "\n".join(changed[:8])


def compare(world: World, case: Case) -> Outcome:
    real = settled(world.run(case.line, True, case.terminal))
    real_state = world.state()
    ours = world.run(case.line, False, case.terminal)
    our_state = world.state()

    if world.live and OFFLINE_ONLY.search(ours.err + ours.out):
        reason = next(line for line in (ours.err + ours.out).splitlines() if OFFLINE_ONLY.search(line))
        print(f"refused {case.line}\n    {reason}", flush=True)
        return Outcome("refused", real, {})

    differences = {}
    if missing_keys := world.take_missing_keys():
        differences["keys"] = missing_keys
    if GAP in ours.err:
        differences["gap"] = ours.err
    else:
        if transcribe(real) != transcribe(ours):
            differences["output"] = excerpt(transcribe(real), transcribe(ours))
        if real_state != our_state:
            differences["state"] = excerpt(real_state, our_state)

    if not all(allowances.is_allowed(case, kind) for kind in differences):
        verdict = "FAIL"
    elif differences:
        verdict = "gap" if "gap" in differences else "differ"
    else:
        verdict = "equal, failing" if real.code else "equal"
    return Outcome(verdict, real, differences)


def compare_all(cases: list[Case], now: str, ticking: bool, live: str | None) -> dict[Case, Outcome]:
    jobs = min(os.cpu_count() or 1, 8)
    with (
        tempfile.TemporaryDirectory(prefix="gh-") as root,
        ThreadPoolExecutor(jobs) as pool,
    ):
        worlds = [World(Path(root, str(job)), now, live) for job in range(jobs)]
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
                detail = "".join(f"\n{kind}:\n{text.strip()}" for kind, text in outcome.differences.items())
                print(f"FAIL {case.line}{where}" + detail.replace("\n", "\n    "), flush=True)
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
    parser.add_argument(
        "--live",
        choices=["ours", "real"],
        help="reach the world through a live one that allows everything: with our gh, or the real one under exec",
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run only every Nth case")
    args = parser.parse_args()
    now = datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    transcripts = {
        path: [Case(line[2:]) for line in path.read_text().split("\n") if line.startswith("$ ")]
        for path in sorted((DATA / "transcripts").glob("*.txt"))
    }
    cases = [case for written in transcripts.values() for case in written] + ([] if args.record else generate())
    if args.live:
        cases = [case for case in cases if not NOT_LIVE.search(case.line)]
    outcomes = compare_all(
        [case for case in dict.fromkeys(cases) if re.search(args.only, case.line)][:: args.every],
        now,
        ticking=not args.record,
        live=args.live,
    )
    for path, written in transcripts.items():
        if args.record and all(case in outcomes for case in written):
            path.write_text(
                f"@ {now}\n" + "".join(f"\n$ {case.line}\n{transcribe(outcomes[case].real)}" for case in written)
            )
    seen = {case: set(outcome.differences) for case, outcome in outcomes.items()}
    stale = [] if args.record or args.live else allowances.stale(cases, seen)
    for allowance in stale:
        print(f"FAIL expected.txt has a line that no case needs: {allowance.kind} {allowance.pattern}")
    counts = Counter(outcome.verdict for outcome in outcomes.values())
    print(f"{len(outcomes)} cases: " + "; ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
    return int(not outcomes or "FAIL" in counts or bool(stale))


if __name__ == "__main__":
    sys.exit(main())

"""The differences that expected.txt allows, and which of its lines are no longer needed."""

import re
from pathlib import Path
from typing import NamedTuple

from cases import Case

# The kind of difference that each kind of line allows.
ALLOWS = {"gap": "gap", "output": "output", "racy": "output", "state": "state"}


class Allowance(NamedTuple):
    kind: str
    pattern: str

    def matches(self, case: Case) -> bool:
        return re.search(self.pattern, case.line) is not None


def read() -> list[Allowance]:
    allowances = []
    for line in Path(__file__).with_name("expected.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            kind, pattern = line.split(None, 1)
            if kind not in ALLOWS:
                raise ValueError(f"expected.txt: unknown kind {kind!r}; use one of {', '.join(ALLOWS)}")
            allowances.append(Allowance(kind, pattern))
    return allowances


ALLOWANCES = read()


def is_allowed(case: Case, difference: str) -> bool:
    return any(ALLOWS[allowance.kind] == difference and allowance.matches(case) for allowance in ALLOWANCES)


def stale(cases: list[Case], seen: dict[Case, set[str]]) -> list[Allowance]:
    """The lines that match none of `cases`, or whose cases have all run without showing that difference.

    `seen` has the differences of each case that ran.
    """
    unneeded = []
    for allowance in ALLOWANCES:
        matching = [case for case in cases if allowance.matches(case)]
        if matching and allowance.kind == "racy":
            continue
        if all(case in seen and allowance.kind not in seen[case] for case in matching):
            unneeded.append(allowance)
    return unneeded

"""Rewrites src/hot_functions.txt: the functions that everyday commands call, for the linker to keep together.

Needs x86_64 and a $STANDIN with symbols: CARGO_PROFILE_RELEASE_STRIP=false cargo build --release
"""

import ctypes
import os
import re
import shlex
import signal
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bench import STANDIN, World

LINES = [
    "run 'ls src | sort | head -3' 'git log -3 | wc -l' 'grep -n \"e \" *.md 2>&1'",
    "gh api user",
    "gh issue list",
    "gh issue view 5",
    "gh pr list --json number,title --jq .[].title",
    "gh issue comment 9 -b hello",
    "run 'gh issue view 5 --json title'",
    "gh pr view 20",
    "gh pr diff 20",
    "gh pr checks 19",
    "gh run list",
    "gh run view 1003 --log",
    "gh release view v2.3.0",
    "gh api repos/acme/webshop/pulls/20",
    "gh issue list --label bug",
    "gh issue create -t Hello -b there",
    "gh issue edit 9 --add-label bug",
]
# A name without its hash matches every instance of a generic function, called or not.
LITTLE_WASTE = 2048
TRACE_ME, PEEK_USER, POKE_USER, CONTINUE, SET_OPTIONS = 0, 3, 6, 7, 0x4200
FOLLOW_FORK_CLONE_AND_EXEC, ALL_CHILDREN, RIP, BREAKPOINT = 0x1E, 0x40000000, 128, 0xCC

libc = ctypes.CDLL(None)
libc.ptrace.argtypes, libc.ptrace.restype = [ctypes.c_long] * 4, ctypes.c_long


class Traced:
    """A copy of the binary with a breakpoint at the start of each function."""

    def __init__(self, path: Path) -> None:
        rows = [line.split() for line in subprocess.check_output(["nm", "-S", STANDIN], text=True).splitlines()]
        functions = [row for row in rows if len(row) == 4 and row[2] in "tT"]
        self.functions = {int(address, 16): (name, int(size, 16)) for address, size, _, name in functions}
        headers = subprocess.check_output(["readelf", "-lW", STANDIN], text=True)
        ((offset, address),) = re.findall(r"LOAD +(\w+) (\w+) .* R E ", headers)
        self.path, self.shift, self.original = path, int(offset, 16) - int(address, 16), Path(STANDIN).read_bytes()
        patched = bytearray(self.original)
        for start in self.functions:
            patched[start + self.shift] = BREAKPOINT
        path.write_bytes(patched)
        path.chmod(0o755)

    def calls(self, args: list[str], env: dict[str, str]) -> Iterator[int]:
        """The address of each function that the command calls."""
        if not (first := os.fork()):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            libc.ptrace(TRACE_ME, 0, 0, 0)
            os.execve(self.path, ["standin", *args], env)
        while True:
            pid, status = os.waitpid(-1, ALL_CHILDREN)
            if not os.WIFSTOPPED(status):
                if pid == first and status:
                    raise RuntimeError(f"failed: {args}")
                if pid == first:
                    return
                continue
            libc.ptrace(SET_OPTIONS, pid, 0, FOLLOW_FORK_CLONE_AND_EXEC)
            cause = os.WSTOPSIG(status)
            if cause == signal.SIGTRAP and not status >> 16:
                yield from self.step_back(pid)
            libc.ptrace(CONTINUE, pid, 0, 0 if cause in (signal.SIGTRAP, signal.SIGSTOP) else cause)

    def step_back(self, pid: int) -> Iterator[int]:
        maps = Path(f"/proc/{pid}/maps").read_text().splitlines()
        base = next(int(line.split("-")[0], 16) for line in maps if line.endswith(str(self.path)))
        start = libc.ptrace(PEEK_USER, pid, RIP, 0) - 1 - base
        if start in self.functions:
            with open(f"/proc/{pid}/mem", "r+b", buffering=0) as memory:
                os.pwrite(memory.fileno(), bytes([self.original[start + self.shift]]), base + start)
            libc.ptrace(POKE_USER, pid, RIP, base + start)
            yield start


def pattern(name: str) -> str:
    """Hashes differ from one build to the next."""
    if name.startswith("_R"):
        return re.sub(r"Cs[0-9A-Za-z]{9,11}_", "Cs*_", name.split(".")[0]) + "*"
    return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", name)


def libc_members() -> dict[str, str]:
    """The object file of each function of glibc, which has no section for each."""
    archive = subprocess.check_output(["cc", "-print-file-name=libc.a"], text=True).strip()
    listing = subprocess.check_output(["nm", "-A", "--quiet", archive], text=True)
    return {name: member for member, name in re.findall(r":(\S+\.o):\w+ [tTWi] (\S+)", listing)}


def main() -> None:
    output = Path(__file__).resolve().parent.parent / "src/hot_functions.txt"
    with tempfile.TemporaryDirectory() as folder:
        world, traced = World(Path(folder)), Traced(Path(folder, "standin"))
        called = dict.fromkeys(start for line in LINES for start in traced.calls(shlex.split(line), world.env))
    waste: Counter[str] = Counter()
    for start, (name, size) in traced.functions.items():
        waste[pattern(name)] += 0 if start in called else size
    members, names = libc_members(), (traced.functions[start][0] for start in called)
    patterns = dict.fromkeys(members.get(name) or pattern(name) for name in names)
    ordered = sorted(patterns, key=lambda name: max(waste[name], LITTLE_WASTE))
    output.write_text("".join(f"{name}\n" for name in ordered))


if __name__ == "__main__":
    main()

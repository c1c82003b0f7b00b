"""Compares each job's conclusion, and the lines that it prints with `= ` in front, between standin and act."""

import difflib
import fcntl
import json
import os
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import tomllib
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).parent
SECRET = "s3cret-value"
ACT_OPTIONS = "-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server --json"
ACT_ADDRESSES = "--artifact-server-addr 127.0.0.1 --cache-server-addr 127.0.0.1"
SET_INTERFACE_FLAGS = 0x8914

Results = dict[str, list[str]]


class World:
    def __init__(self, scratch: Path) -> None:
        self.env = {"PATH": os.environ["PATH"], "HOME": str(scratch), "STANDIN_WORLD": str(scratch / "world")}
        self.folder = scratch
        self.standin("init", "--actions")
        self.folder = scratch / "world" / (scratch / "world/state/checkout").read_text().strip()
        shutil.copytree(HERE / "workflows", self.folder / ".github/workflows", dirs_exist_ok=True)
        shutil.copytree(HERE / "actions", self.folder / ".github/actions")
        self.standin("gh", "api", "-X", "DELETE", "repos/acme/webshop/branches/main/protection")
        self.standin("gh", "secret", "set", "KEY", "-b", SECRET)
        push = 'eval "$("$0" env)"; git add -A; git commit -qm "Add workflows"; git push -q'
        self.run("sh", "-ec", push, os.environ["STANDIN"]).check_returncode()

    def run(self, *words: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(words, cwd=self.folder, env=self.env, capture_output=True, text=True, check=False)

    def standin(self, *words: str) -> str:
        done = self.run(os.environ["STANDIN"], *words)
        if done.returncode:
            sys.exit(f"standin {' '.join(words)}: {done.stderr}")
        return done.stdout

    def with_standin(self, file: str) -> Results:
        self.standin("gh", "workflow", "run", file)
        self.standin("advance")
        run = self.standin("gh", "run", "list", "-w", file, "--json", "databaseId", "-q", ".[0].databaseId").strip()
        results: Results = {}
        for job in json.loads(self.standin("gh", "run", "view", run, "--json", "jobs"))["jobs"]:
            if job["conclusion"] == "skipped":
                continue
            log = self.standin("gh", "run", "view", "--log", "--job", str(job["databaseId"]))
            lines = [line.partition("Z ")[2] for line in log.splitlines()]
            results[job["name"]] = [line[2:] for line in lines if line.startswith("= ")] + [job["conclusion"]]
        return results

    def with_act(self, file: str) -> Results:
        options = f"{ACT_OPTIONS} {ACT_ADDRESSES} -s KEY={SECRET} -W .github/workflows/{file}".split()
        done = self.run(os.environ["ACT"], "workflow_dispatch", *options)
        results: Results = defaultdict(list)
        for entry in (json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")):
            name = entry.get("job", "").rpartition("/")[2].strip()
            if entry.get("raw_output") and entry["msg"].startswith("= "):
                results[name].append(entry["msg"][2:].rstrip("\n"))
            elif entry.get("jobResult", "skipped") != "skipped":
                results[name].append(entry["jobResult"])
        return results


def bring_up_loopback() -> None:
    with socket.socket() as probe:
        fcntl.ioctl(probe, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", 1))


def main() -> int:
    bring_up_loopback()
    listed = tomllib.loads((HERE / "differences.toml").read_text())
    counts = {"agree": 0, "differ as listed": 0, "are wrong": 0}
    with tempfile.TemporaryDirectory() as scratch:
        world = World(Path(scratch))
        for name in sys.argv[1:] or sorted(file.stem for file in (HERE / "workflows").iterdir()):
            ours = world.with_standin(f"{name}.yml")
            theirs = world.with_act(f"{name}.yml")
            if not ours:
                sys.exit(f"{name}: no job ran")
            for job in sorted({*ours, *theirs}):
                difference = listed.get(name, {}).get(job)
                expected = difference["github"] if difference else theirs[job]
                if ours.get(job) != expected:
                    counts["are wrong"] += 1
                    labels = f"{name}/{job}", "standin"
                    print(*difflib.unified_diff(expected, ours.get(job, []), *labels, lineterm=""), sep="\n")
                elif difference and theirs[job] == expected:
                    counts["are wrong"] += 1
                    print(f"{name}/{job}: act agrees, so it does not belong in differences.toml")
                else:
                    counts["differ as listed" if difference else "agree"] += 1
    print("Jobs:", ", ".join(f"{count} {what}" for what, count in counts.items()))
    return 1 if counts["are wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())

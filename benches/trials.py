"""Whole trials a second: a task's starting state, its reference solution, and its grade."""

import subprocess
import tempfile
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import STANDIN, heading, row

FIXTURE = Path(__file__).resolve().parent.parent / "fixture"
KINDS = {"triage": ("tasks.toml", "W03"), "coding": ("coding-tasks.toml", "C01")}
SECONDS = 5


def count_trials(file: str, task_id: str) -> int:
    """Runs the task again and again in one world, as a harness does."""
    [task] = [task for task in tomllib.loads((FIXTURE / file).read_text())["tasks"] if task["id"] == task_id]
    profile = ["--bash"] if task.get("shell") == "bash" else []
    with tempfile.TemporaryDirectory() as folder:

        def standin(*args: str) -> None:
            subprocess.run([STANDIN, "--world", f"{folder}/world", *args], check=True, capture_output=True)

        standin("init")
        trials, end = 0, time.monotonic() + SECONDS
        while time.monotonic() < end:
            standin("eval", "setup", task_id)
            standin("run", *profile, *task["solution"])
            standin("eval", "grade", task_id)
            trials += 1
    return trials


def main() -> None:
    heading("Trials a second", "task", "one world", "two worlds at once")
    for kind, (file, task_id) in KINDS.items():
        rates = []
        for worlds in (1, 2):
            with ThreadPoolExecutor() as pool:
                rates.append(sum(pool.map(count_trials, [file] * worlds, [task_id] * worlds)) / SECONDS)
        row(f"{kind}, {task_id}", *rates)


if __name__ == "__main__":
    main()

"""What the benchmarks share: worlds of any size, servers, and timing."""

import contextlib
import http.client
import json
import os
import random
import shutil
import socket
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

STANDIN = str(Path(os.environ.get("STANDIN", shutil.which("standin") or "standin")).resolve())
QUIET = [(os.POSIX_SPAWN_OPEN, fd, "/dev/null", os.O_RDWR, 0) for fd in (0, 1, 2)]
WORDS = ["cart", "refund", "total", "stock", "order", "page", "wrong", "slow", "missing", "currency", "invoice", "tax"]
USERS = ["maria", "liwei", "sam"]
MCP_META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}

Action = Callable[[], object]


def medians(runs: int, *actions: Action, before: Action = lambda: None) -> list[float]:
    """Each action's median in milliseconds, the actions taking turns."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(runs):
        for action, samples in zip(actions, times, strict=True):
            before()
            start = time.perf_counter()
            action()
            samples.append((time.perf_counter() - start) * 1000)
    return [statistics.median(samples) for samples in times]


def row(*cells: object) -> None:
    print(
        "| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*("---" for _ in columns))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def process_status(pid: int, field: str) -> float:
    """A figure of /proc/PID/status, such as VmHWM, in MiB."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def issues(count: int) -> Iterator[dict[str, object]]:
    """Issues of about 1.5 KB each, a quarter of them open. One in a hundred has the word "voucher"."""
    dice = random.Random(1)

    def text(words: int) -> str:
        return " ".join(dice.choices(WORDS, k=words))

    for number in range(100, 100 + count):
        yield {
            "number": number,
            "title": text(6),
            "body": text(80) + ("" if number % 100 else " voucher"),
            "state": "closed" if number % 4 else "open",
            "author": dice.choice(USERS),
            "labels": dice.sample(["bug", "payments", "enhancement", "inventory"], 1),
            "created_at": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_700_000_000 + number * 300)),
            "comments": [{"author": dice.choice(USERS), "body": text(30)} for _ in range(number % 4)],
        }


class World:
    """The built-in fixture, grown to `size` issues, and with `commits` more on a branch `long`."""

    def __init__(
        self, folder: Path, size: int = 30, commits: int = 0, edit: Callable[[Any], None] = lambda _: None
    ) -> None:
        self.dir = folder / "world"
        # The PATH and locale of a stage, so that `sh -c` runs the same programs to the same effect.
        self.env = {"PATH": "/usr/local/bin:/usr/bin:/bin", "LC_ALL": "C.UTF-8"}
        self.env.update(HOME=str(folder), STANDIN_WORLD=str(self.dir))
        fixture = Path(__file__).parent.parent / "fixture"
        db = json.loads((fixture / "db.json").read_text())
        db["issues"] += issues(size - len(db["issues"]))
        edit(db)
        if commits:
            del db["refs"]
        (folder / "fixture").mkdir(parents=True)
        (folder / "fixture/db.json").write_text(json.dumps(db))
        (folder / "fixture/history.fi").write_text((fixture / "history.fi").read_text() + long_history(commits))
        [self.init_time] = medians(1, lambda: self.output("init", "--fixture", str(folder / "fixture")))
        self.token = self.output("token").strip()
        os.chdir(self.dir / "webshop")

    def output(self, *args: str) -> str:
        return subprocess.check_output([STANDIN, *args], env=self.env, text=True)

    def spawn(self, *argv: str) -> None:
        if os.waitpid(os.posix_spawn(argv[0], argv, self.env, file_actions=QUIET), 0)[1]:
            raise RuntimeError(f"failed: {argv}")

    def peak_memory(self, *argv: str) -> float:
        """In MiB. Through GNU time, since a child of this process would inherit its peak."""
        timed = ["/usr/bin/time", "-f", "%M", *argv]
        done = subprocess.run(timed, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return int(done.stderr.split()[-1]) / 1024

    def once(self, *argv: str) -> tuple[float, float]:
        """The milliseconds and the peak memory of one run, for what is too slow or too final to repeat."""
        start = time.perf_counter()
        peak = self.peak_memory(*argv)
        return (time.perf_counter() - start) * 1000, peak

    @contextlib.contextmanager
    def started(self, *args: str) -> Iterator["subprocess.Popen[str]"]:
        pipe = subprocess.PIPE
        with subprocess.Popen([STANDIN, *args], env=self.env, stdin=pipe, stdout=pipe, text=True) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextlib.contextmanager
    def serving(self) -> Iterator["Api"]:
        with self.started("serve", "--listen", "0") as process:
            assert process.stdout
            yield Api(int(process.stdout.readline().rsplit(":", 1)[1]), self.token, process.pid)

    @contextlib.contextmanager
    def mcp(self) -> Iterator["Mcp"]:
        with self.started("mcp") as process:
            yield Mcp(process)


def long_history(commits: int) -> str:
    def commit(number: int) -> str:
        parent = "" if number else "from refs/heads/main\n"
        return (
            f"commit refs/heads/long\ncommitter Sam <sam@acme.example> {1_780_000_000 + number} +0000\n"
            f"data <<END\nChange {number}\nEND\n{parent}"
            f"M 100644 inline lib/{number % 40}/{number % 1000}.txt\ndata <<END\n{number}\nEND\n\n"
        )

    return "\n" + "".join(map(commit, range(commits))) if commits else ""


class Api:
    def __init__(self, port: int, token: str, pid: int) -> None:
        self.url, self.pid = f"http://127.0.0.1:{port}", pid
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.connection = http.client.HTTPConnection("127.0.0.1", port)

    def rest(self, method: str, path: str, body: object = None) -> bytes:
        self.connection.request(method, path, None if body is None else json.dumps(body).encode(), self.headers)
        response = self.connection.getresponse()
        reply = response.read()
        if response.status >= 300 or reply.startswith(b'{"errors"') or b'"errors":[' in reply[-2000:]:
            raise RuntimeError(f"{method} {path}: {reply[:300]!r}")
        return reply

    def graphql(self, query: str) -> bytes:
        return self.rest("POST", "/graphql", {"query": query})


class Mcp:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process, self.pid = process, process.pid

    def run(self, command: str) -> Any:
        assert self.process.stdin and self.process.stdout
        params = {"name": "run_command", "arguments": {"command": command}, "_meta": MCP_META}
        self.process.stdin.write(
            json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}) + "\n"
        )
        self.process.stdin.flush()
        result = json.loads(self.process.stdout.readline())["result"]
        if result.get("isError"):
            raise RuntimeError(f"{command}: {result}")
        return result

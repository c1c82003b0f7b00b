"""A throwaway world in which a line of shell runs with either gh."""

import contextlib
import fcntl
import json
import os
import pty
import shutil
import socket
import struct
import subprocess
import termios
import time
import tty
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

TIMEOUT = 30
COLUMNS = 100
SET_INTERFACE_FLAGS = 0x8914
INTERFACE_UP = 1
EVERYTHING = """
changes = ["*"]
branches = ["refs/*"]
force_push = true
delete_branches = true
repositories = ["*/*"]
"""


class Result(NamedTuple):
    code: int
    out: str
    err: str


class World:
    """The built-in fixture at a fixed time, with a server for the real gh."""

    def __init__(self, root: Path, now: str, live: str | None = None) -> None:
        """With `live`, the second side reaches this world through a live one: as `ours`, or as the `real` gh."""
        self.standin = os.path.abspath(os.environ["STANDIN"])
        self.root, self.dir, self.home = root, root / "live/world", root / "live/home"
        self.server: subprocess.Popen[bytes] | None = None
        self.env = {
            "PATH": "/usr/local/bin:/usr/bin:/bin",
            "HOME": str(self.home),
            "LC_ALL": "C.UTF-8",
            "TZ": "UTC",
            "STANDIN_WORLD": str(self.dir),
            "STANDIN_NOW": now,
            "STANDIN_KEY_LOG": str(root / "missing-keys.log"),
            "GH_BROWSER": "echo",
            "GH_TELEMETRY": "false",
            "GH_NO_UPDATE_NOTIFIER": "1",
        }
        config = self.home / ".config/gh"
        config.mkdir(parents=True)
        (config / "config.yml").write_text(f"version: 1\nhttp_unix_socket: {root}/api.sock\n")
        (root / "real").mkdir()
        (root / "real/gh").symlink_to(os.environ["REAL_GH"])
        script = '"$0" init >&2 && eval "$("$0" env)" && GH_TOKEN=$("$0" token) env -0'
        made = subprocess.run(
            ["sh", "-c", script, self.standin],
            env=self.env,
            cwd=root,
            capture_output=True,
            check=True,
        )
        self.env = dict(pair.split("=", 1) for pair in made.stdout.decode().split("\0") if pair)
        shutil.copytree(root / "live", root / "pristine", symlinks=True)
        self.clean = self.fingerprint()
        self.first_state = self.read_state()
        self.live = live
        self.listen: list[str] = []
        self.live_env = self.go_live() if live else {}

    def go_live(self) -> dict[str, str]:
        """Makes a live world that allows everything, and returns the environment that leads to it."""
        with socket.socket() as probe:
            # Loopback starts down in a new network namespace.
            fcntl.ioctl(probe, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", INTERFACE_UP))
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.listen = ["--listen", str(port)]
        self.serve()
        env = self.env | {"STANDIN_WORLD": str(self.root / "through")}
        init = [self.standin, "init", "--live", "acme/webshop", "--api-url", f"http://127.0.0.1:{port}"]
        subprocess.run(init, env=env, stdout=subprocess.DEVNULL, check=True)
        (self.root / "through/policy.toml").write_text(EVERYTHING)
        if self.live == "real":
            # Not the socket, but the proxy of `standin exec`.
            return {
                "STANDIN_WORLD": env["STANDIN_WORLD"],
                "GH_CONFIG_DIR": str(self.root / "through/gh"),
                "PATH": f"{self.root}/real:{env['PATH']}",
            }
        return {"STANDIN_WORLD": env["STANDIN_WORLD"]}

    def fingerprint(self) -> list[tuple[str, int]]:
        """Changes whenever a command has written anything but a log or a cache."""
        files = (path for path in (self.root / "live").rglob("*") if not path.is_dir())
        ignored = ("audit.jsonl", "/.cache/", "/.local/", ".lock")
        return sorted(
            (str(path), path.lstat().st_mtime_ns) for path in files if not any(part in str(path) for part in ignored)
        )

    def restore(self) -> None:
        if self.fingerprint() == self.clean:
            return
        self.stop()
        shutil.rmtree(self.root / "live")
        shutil.copytree(self.root / "pristine", self.root / "live", symlinks=True)
        self.clean = self.fingerprint()

    def tick(self) -> None:
        """Keeps the world's clock near the wall clock, by which the real gh tells ages."""
        now = datetime.now(UTC)
        if now - datetime.fromisoformat(self.env["STANDIN_NOW"]) > timedelta(seconds=20):
            self.stop()
            self.env["STANDIN_NOW"] = now.strftime("%Y-%m-%dT%H:%M:%SZ")

    def serve(self) -> None:
        if self.server:
            return
        path = self.root / "api.sock"
        path.unlink(missing_ok=True)
        quiet = subprocess.DEVNULL
        self.server = subprocess.Popen(
            [self.standin, "serve", "--socket", path, *self.listen],
            env=self.env,
            stdout=quiet,
            stderr=quiet,
        )
        while self.server.poll() is None:
            with socket.socket(socket.AF_UNIX) as probe:
                if probe.connect_ex(str(path)) == 0:
                    return
            time.sleep(0.002)
        raise RuntimeError("standin serve did not start")

    def stop(self) -> None:
        if self.server:
            self.server.kill()
            self.server.wait()
            self.server = None

    def run(self, line: str, real: bool, terminal: bool) -> Result:
        """Runs `line` in the checkout, starting from the fixture."""
        self.restore()
        env = dict(self.env)
        if real:
            self.serve()
            env["PATH"] = f"{self.root}/real:{env['PATH']}"
        command = ["timeout", str(TIMEOUT), "sh", "-c", line, self.standin]
        if self.live and not real:
            self.serve()
            (self.root / "through/gh.json").unlink(missing_ok=True)
            shutil.rmtree(self.root / "through/gh", ignore_errors=True)
            env |= self.live_env
            if self.live == "real":
                command = [self.standin, "exec", "--", *command]
        if terminal:
            return self.run_on_terminal(command, env)
        ran = subprocess.run(
            command,
            env=env,
            cwd=self.dir / "webshop",
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        return Result(
            ran.returncode,
            ran.stdout.decode(errors="replace"),
            ran.stderr.decode(errors="replace"),
        )

    def run_on_terminal(self, command: list[str], env: dict[str, str]) -> Result:
        # gh does not ask a terminal of this kind for its colours. stderr is a pipe, so it shows no spinner.
        env |= {"TERM": "screen-256color", "GH_PROMPT_DISABLED": "1"}
        master, slave = pty.openpty()
        tty.setraw(slave)
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 40, COLUMNS, 0, 0))
        with subprocess.Popen(
            command,
            env=env,
            cwd=self.dir / "webshop",
            stdin=slave,
            stdout=slave,
            stderr=subprocess.PIPE,
        ) as process:
            os.close(slave)
            out = b""
            with (
                open(master, "rb", buffering=0) as screen,
                contextlib.suppress(OSError),
            ):
                while chunk := screen.read(1 << 16):
                    out += chunk
            err = process.communicate()[1]
        return Result(
            process.returncode,
            out.decode(errors="replace"),
            err.decode(errors="replace"),
        )

    def take_missing_keys(self) -> str:
        """The keys that our gh has read and not asked for since the last call. Only a debug build logs them."""
        log = Path(self.env["STANDIN_KEY_LOG"])
        text = log.read_text() if log.exists() else ""
        log.unlink(missing_ok=True)
        return text

    def state(self) -> str:
        """The records and the checkout, one fact a line."""
        return self.first_state if self.fingerprint() == self.clean else self.read_state()

    def read_state(self) -> str:
        records = unordered(json.loads((self.dir / "state/db.json").read_text()))
        script = "git status -sb --ignored; git branch -vv; git remote -v"
        git = subprocess.run(
            ["sh", "-c", script],
            env=self.env,
            cwd=self.dir / "webshop",
            capture_output=True,
            text=True,
            check=False,
        )
        return json.dumps(records, indent=1, sort_keys=True) + git.stdout


def unordered(value: object) -> object:
    """Drops what follows from the order of requests, which the real gh sends all at once."""
    if isinstance(value, list):
        return sorted(
            (unordered(item) for item in value),
            key=lambda item: json.dumps(item, sort_keys=True),
        )
    if isinstance(value, dict):
        return {key: unordered(item) for key, item in value.items() if key != "id"}
    return value

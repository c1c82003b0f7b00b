"""Records what the real gh prints for the jq and template cases of crates/format.

Each case is `gh api` against a local socket that answers with the case's input.
crates/format/src/recorded.rs describes the files and replays them.
"""

import argparse
import contextlib
import difflib
import os
import re
import socketserver
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "crates/format/src"
FILES = {"--jq": SOURCES / "jq/cases.txt", "--template": SOURCES / "template/cases.txt"}
TIMEOUT = 30


class Answer(BaseHTTPRequestHandler):
    """Answers every request with `body`."""

    body = b""

    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(self.body)))
        # gh does not read the body if it cannot parse the filter or the template.
        with contextlib.suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(self.body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def lines(output: bytes) -> list[str]:
    """Splits as Rust's `lines` does, which the replay uses."""
    parts = re.split(r"\r?\n", output.decode(errors="replace"))
    return parts if parts[-1] else parts[:-1]


def printed(home: Path, flag: str, source: str) -> list[str]:
    env = {
        "HOME": str(home),
        "GH_CONFIG_DIR": str(home),
        "GH_TOKEN": "unused",
        "GH_TELEMETRY": "false",
        "GH_NO_UPDATE_NOTIFIER": "1",
        "TZ": "UTC",
    }
    command = [os.environ["REAL_GH"], "api", "input", f"{flag}={source}"]
    ran = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT, check=False)
    return lines(ran.stdout) + [f"! {line}" for line in lines(ran.stderr)]


def recorded(home: Path, flag: str, old: list[str], only: str) -> Iterator[str]:
    """The lines of a file, with the output of each chosen case made anew."""
    is_replaced = False
    for line in old:
        if line.startswith("<< "):
            Answer.body = line.removeprefix("<< ").encode()
            yield line
        elif line.startswith("$ "):
            yield line
            source = line.removeprefix("$ ")
            is_replaced = re.search(only, source) is not None
            if is_replaced:
                yield from printed(home, flag, source)
        elif not is_replaced:
            yield line


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the cases that this regular expression finds")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    args = parser.parse_args()
    is_outdated = False
    with (
        tempfile.TemporaryDirectory(prefix="gh-") as folder,
        socketserver.UnixStreamServer(f"{folder}/api.sock", Answer) as server,
    ):
        home = Path(folder)
        (home / "config.yml").write_text(f"version: 1\nhttp_unix_socket: {home}/api.sock\n")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for flag, path in FILES.items():
            old = lines(path.read_bytes())
            new = list(recorded(home, flag, old, args.only))
            if new == old:
                print(f"{flag} cases: as recorded")
            elif args.check:
                is_outdated = True
                print(f"FAIL {path} is not what the real gh prints")
                print("\n".join(difflib.unified_diff(old, new, "recorded", "real", n=1, lineterm="")))
            else:
                path.write_text("".join(f"{line}\n" for line in new))
                print(f"{flag} cases: rewritten")
        server.shutdown()
    return int(is_outdated)


if __name__ == "__main__":
    sys.exit(main())

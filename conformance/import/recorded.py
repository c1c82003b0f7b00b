"""Imports from a loopback server that replays `@octokit/fixtures`, through a rate limit and a failure."""

import json
import os
import subprocess
import tempfile
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import parse_qs, urlsplit

SCENARIOS = Path(__file__).parent / "node_modules/@octokit/fixtures/scenarios/api.github.com"
REPO = "octokit-fixture-org/hello-world"
TOKEN = "ghp_0000000000000000000000000000000001"


def recorded(scenario: str) -> Any:
    return json.loads((SCENARIOS / scenario / "normalized-fixture.json").read_text())


class Replay(BaseHTTPRequestHandler):
    asked: ClassVar[list[str]] = []
    # What each page of issues answers the first time, in place of its recording.
    troubles: ClassVar[dict[int, int]] = {2: 403, 4: 400}

    def do_GET(self) -> None:
        self.asked.append(self.path)
        address = urlsplit(self.path)
        path = address.path.removeprefix(f"/repos/{REPO}").removeprefix("/repositories/1000")
        if path == "":
            self.answer(200, recorded("get-repository")[0]["response"])
        elif path == "/issues":
            self.issues(int(parse_qs(address.query).get("page", ["1"])[0]))
        elif path == "/labels":
            self.answer(200, recorded("labels")[0]["response"])
        elif path == "/releases":
            self.answer(200, [recorded("release-assets")[0]["response"]])
        elif path.endswith(".git/info/refs"):
            self.answer(200, None)
        else:
            self.answer(404, {"message": "Not Found"})

    def issues(self, page: int) -> None:
        trouble = self.troubles.pop(page, None)
        if trouble == 403:
            limit = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(time.time()))}
            self.answer(403, {"message": "API rate limit exceeded"}, limit)
        elif trouble:
            self.answer(trouble, {"message": "Trouble"})
        else:
            exchange = recorded("paginate-issues")[page - 1]
            here = f"http://{self.headers['host']}"
            links = exchange["headers"]["link"].replace("https://api.github.com", here)
            self.answer(200, exchange["response"], {"link": links})

    def answer(self, status: int, body: object, headers: dict[str, str] | None = None) -> None:
        text = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"content-length": str(len(text)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text)

    def log_message(self, format: str, *args: object) -> None:
        pass


class RecordedImport(unittest.TestCase):
    def standin(self, *args: str) -> subprocess.CompletedProcess[str]:
        command = [os.environ["STANDIN"], "--world", "world", *args]
        env = {"PATH": os.environ["PATH"], "GH_TOKEN": TOKEN}
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True, check=False)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        server = self.enterContext(HTTPServer(("127.0.0.1", 0), Replay))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.url = f"http://127.0.0.1:{server.server_port}"

    def test_it_pages_waits_and_resumes(self) -> None:
        cut_short = self.standin("import", REPO, "fixture", "--api-url", self.url)
        self.assertIn("rate limited; waiting", cut_short.stderr)
        self.assertIn("HTTP 400", cut_short.stderr)
        for file in self.folder.rglob("*"):
            self.assertFalse(file.is_file() and TOKEN.encode() in file.read_bytes(), file)

        Replay.asked.clear()
        resumed = self.standin("import", REPO, "fixture", "--api-url", self.url)
        self.assertEqual(resumed.returncode, 0, resumed.stderr)
        self.assertEqual([path[-6:] for path in Replay.asked if "/issues?" in path], ["page=4", "page=5"])

        self.assertEqual(self.standin("init", "--fixture", "fixture").stderr, "")
        titles = self.standin("gh", "issue", "list", "--json", "title", "--jq", ".[].title")
        self.assertEqual(titles.stdout.splitlines(), [f"Test issue {n}" for n in range(13, 0, -1)])
        self.assertEqual(len(self.standin("gh", "label", "list").stdout.splitlines()), 9)
        self.assertIn("\tLatest\tv1.0.0\t", self.standin("gh", "release", "list").stdout)


if __name__ == "__main__":
    unittest.main()

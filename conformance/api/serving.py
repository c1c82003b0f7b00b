"""Runs a command beside `standin serve` on a new world.

The command finds the server in GITHUB_API_URL, and the viewer's token in GITHUB_TOKEN.
"""

import os
import subprocess
import sys
import tempfile


def standin(*args: str) -> str:
    return subprocess.check_output([os.environ["STANDIN"], *args], text=True).strip()


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["STANDIN_WORLD"] = f"{scratch}/world"
        standin("init")
        os.environ["GITHUB_TOKEN"] = standin("token")
        serve = [os.environ["STANDIN"], "serve", "--listen", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                os.environ["GITHUB_API_URL"] = server.stdout.readline().split()[-1]
                return subprocess.call(sys.argv[1:])
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(main())

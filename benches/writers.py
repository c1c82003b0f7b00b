"""Durable writes a second through one server, on a world of 10,000 issues."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import Api, World, heading, process_status, row

SECONDS = 3


def count_writes(api: Api) -> int:
    writes, end = 0, time.monotonic() + SECONDS
    while time.monotonic() < end:
        api.rest("POST", "/repos/acme/webshop/issues/12/comments", {"body": "timed"})
        writes += 1
    return writes


def main() -> None:
    heading("10,000 issues", "writers", "writes a second", "the server's peak, MiB")
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder), 10_000)
        with world.serving() as api:
            for writers in (1, 32):
                clients = [Api(api.connection.port, world.token, api.pid) for _ in range(writers)]
                start = time.monotonic()
                with ThreadPoolExecutor(writers) as pool:
                    writes = sum(pool.map(count_writes, clients))
                row(writers, writes / (time.monotonic() - start), process_status(api.pid, "VmHWM"))


if __name__ == "__main__":
    main()

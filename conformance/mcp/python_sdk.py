"""The official Python SDK solves tasks on each transport, protocol and set of tools."""

import asyncio
import itertools
import json
import os
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Literal

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import TextContent

Mode = Literal["auto", "legacy"]

STANDIN = os.environ["STANDIN"]
CALLS = json.loads(Path(__file__).with_name("calls.json").read_text())
PROTOCOLS: dict[Mode, str] = {"auto": "2026-07-28", "legacy": "2025-11-25"}


def standin(world: str, *args: str) -> str:
    ran = subprocess.run([STANDIN, "--world", world, *args], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran
    return ran.stdout.strip()


@asynccontextmanager
async def connect(world: str, transport: str, tools: str, mode: Mode) -> AsyncIterator[Client]:
    args = ["--world", world, "mcp", "--tools", tools]
    if transport == "stdio":
        async with Client(StdioServerParameters(command=STANDIN, args=args), mode=mode) as client:
            yield client
        return
    server = await asyncio.create_subprocess_exec(STANDIN, *args, "--listen", "0", stdout=subprocess.PIPE)
    try:
        assert server.stdout
        url = (await server.stdout.readline()).decode().split()[-1]
        headers = {"Authorization": f"Bearer {standin(world, 'token')}"}
        async with (
            httpx2.AsyncClient(headers=headers, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http), mode=mode) as client,
        ):
            yield client
    finally:
        server.terminate()
        await server.wait()


async def solve(world: str, transport: str, tools: str, mode: Mode) -> None:
    standin(world, "init")
    async with connect(world, transport, tools, mode) as client:
        assert client.protocol_version == PROTOCOLS[mode], client.protocol_version
        assert "acme/webshop" in (client.instructions or "")
        assert len((await client.list_tools()).tools) == (1 if tools == "shell" else 48)
        for call in CALLS[tools]:
            assert (await client.call_tool(call["name"], {})).is_error
            result = await client.call_tool(call["name"], call["arguments"])
            [content] = result.content
            assert isinstance(content, TextContent) and not result.is_error, result
            standin(world, "eval", "grade", call["task"], "--answer", content.text)


async def main() -> None:
    for transport, tools, mode in itertools.product(["stdio", "http"], CALLS, PROTOCOLS):
        with tempfile.TemporaryDirectory() as world:
            await solve(world, transport, tools, mode)
        print(f"ok  python {transport} {tools} {PROTOCOLS[mode]}")


if __name__ == "__main__":
    asyncio.run(main())

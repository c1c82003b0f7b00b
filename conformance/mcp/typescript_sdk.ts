// The official TypeScript SDK solves tasks on each transport, protocol and set of tools.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

import CALLS from "./calls.json" with { type: "json" };

type Tools = keyof typeof CALLS;
type Mode = keyof typeof PROTOCOLS;
type Solver = (transport: Transport) => Promise<void>;

const STANDIN = process.env["STANDIN"] ?? "standin";
const PROTOCOLS = { auto: "2026-07-28", legacy: "2025-11-25" };

function standin(world: string, ...args: string[]): string {
  return execFileSync(STANDIN, ["--world", world, ...args], { encoding: "utf8" }).trim();
}

async function stdio(world: string, tools: Tools, solver: Solver): Promise<void> {
  await solver(new StdioClientTransport({ command: STANDIN, args: ["--world", world, "mcp", "--tools", tools] }));
}

async function http(world: string, tools: Tools, solver: Solver): Promise<void> {
  const server = spawn(STANDIN, ["--world", world, "mcp", "--tools", tools, "--listen", "0"]);
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    const url = new URL(String(line).replace("Listening on ", ""));
    const headers = { Authorization: `Bearer ${standin(world, "token")}` };
    await solver(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  } finally {
    server.kill();
  }
}

async function solve(world: string, tools: Tools, mode: Mode, transport: Transport): Promise<void> {
  const client = new Client({ name: "conformance", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(transport);
  try {
    assert.equal(client.getNegotiatedProtocolVersion(), PROTOCOLS[mode]);
    assert.match(client.getInstructions() ?? "", /acme\/webshop/);
    assert.equal((await client.listTools()).tools.length, tools === "shell" ? 1 : 48);
    for (const call of CALLS[tools]) {
      assert((await client.callTool({ name: call.name, arguments: {} })).isError);
      const result = await client.callTool({ name: call.name, arguments: call.arguments });
      const [content] = result.content;
      assert(content?.type === "text" && !result.isError, JSON.stringify(result));
      standin(world, "eval", "grade", call.task, "--answer", content.text);
    }
  } finally {
    await client.close();
  }
}

for (const over of [stdio, http]) {
  for (const tools of ["shell", "typed"] as const) {
    for (const mode of ["auto", "legacy"] as const) {
      const world = mkdtempSync(join(tmpdir(), "standin-"));
      try {
        standin(world, "init");
        await over(world, tools, (transport) => solve(world, tools, mode, transport));
      } finally {
        rmSync(world, { recursive: true });
      }
      console.log(`ok  typescript ${over.name} ${tools} ${PROTOCOLS[mode]}`);
    }
  }
}

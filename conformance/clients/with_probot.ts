// Starts probot_app.ts with `probot run` and the .env file that `standin app create` prints.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { parseEnv } from "node:util";

import { Ajv } from "ajv";
import formats from "ajv-formats";
import { App, Octokit } from "octokit";

import { REPO, standin, WORLD } from "./standin.js";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const port = await freePort();
const home = String(process.env.HOME);
writeFileSync(join(WORLD, "policy.toml"), `[webhooks]\ndeliver_to = ["http://127.0.0.1:${port}"]\n`);
const variables = standin(
  ...["app", "create", "Todo", "-p", "checks=write,contents=read,issues=write", "-e", "issues"],
  ...["--webhook", `http://127.0.0.1:${port}/api/github/webhooks`],
);
writeFileSync(join(home, ".env"), variables);
standin("advance");

const probot = spawn(resolve("node_modules/.bin/probot"), ["run", resolve("node_modules/.built/probot_app.js")], {
  cwd: home,
  env: { ...process.env, HOST: "127.0.0.1", PORT: String(port) },
  stdio: ["ignore", "pipe", "inherit"],
});
after(() => probot.kill());
await new Promise<void>((listening, failed) => {
  probot.stdout.on("data", (text: Buffer) => text.includes("Listening on") && listening());
  probot.on("exit", () => failed(new Error("Probot has stopped")));
});

const { rest } = new Octokit({ auth: process.env.GITHUB_TOKEN });
const { APP_ID, PRIVATE_KEY, INSTALLATION_ID } = parseEnv(variables) as Record<string, string>;
const { apps } = new App({ appId: APP_ID, privateKey: PRIVATE_KEY }).octokit.rest;

/** Probot replies to a delivery once it has handled it, but a slow one is given up on sooner. */
async function eventually<T>(read: () => Promise<T | undefined>): Promise<T> {
  for (;;) {
    standin("advance");
    const found = await read();
    if (found !== undefined) return found;
  }
}

function checkAfter(ref: string, earlier: number | bigint) {
  return eventually(async () => {
    const { data } = await rest.checks.listForRef({ ...REPO, ref, check_name: "todo", status: "completed" });
    return data.check_runs.find((run) => run.id > earlier);
  });
}

const timeout = 120_000;

test("a push gets a check run, and each request for it again another", { timeout }, async () => {
  const { data: pull } = await rest.pulls.get({ ...REPO, pull_number: 19 });
  const branch = pull.head.ref;
  await rest.repos.createOrUpdateFileContents({ ...REPO, branch, path: "a.txt", message: "M", content: btoa("TODO") });
  const first = await checkAfter(branch, 0);
  assert.deepEqual([first.conclusion, first.app?.slug, first.pull_requests[0].number], ["failure", "todo", 19]);
  const { data: annotations } = await rest.checks.listAnnotations({ ...REPO, check_run_id: Number(first.id) });
  assert.equal(annotations[0].path, "a.txt");
  const shown = standin("gh", "pr", "checks", "19", "-R", "acme/webshop", "--json", "name,bucket");
  assert.match(shown, /"bucket":"fail","name":"todo"/);

  await rest.checks.rerequestRun({ ...REPO, check_run_id: Number(first.id) });
  const second = await checkAfter(branch, first.id);
  await rest.checks.rerequestSuite({ ...REPO, check_suite_id: Number(first.check_suite?.id) });
  await checkAfter(branch, second.id);
});

test("a new issue is answered by the bot", { timeout }, async () => {
  const { data: issue } = await rest.issues.create({ ...REPO, title: "Hello" });
  const read = async () => (await rest.issues.listComments({ ...REPO, issue_number: issue.number })).data.at(0);
  const comment = await eventually(read);
  assert.deepEqual([comment.user?.login, comment.user?.type, comment.body], ["todo[bot]", "Bot", "Thanks!"]);
});

test("every kind of payload that the App was sent fits its schema", { timeout }, async () => {
  const installation = { installation_id: Number(INSTALLATION_ID) };
  await rest.repos.createInOrg({ org: "acme", name: "new" });
  await apps.suspendInstallation(installation);
  await apps.unsuspendInstallation(installation);
  await apps.deleteInstallation(installation);
  standin("advance");

  const { definitions } = createRequire(import.meta.url)("@octokit/webhooks-schemas");
  const ajv = new Ajv({ strict: false, allErrors: true, inlineRefs: false });
  formats.default(ajv);
  ajv.addSchema({ definitions }, "webhooks");
  const seen = new Set<string>();
  for (const { id, event, action } of (await apps.listWebhookDeliveries({ per_page: 100 })).data) {
    const { payload } = (await apps.getWebhookDelivery({ delivery_id: Number(id) })).data.request;
    const name = `${event}$${action ?? "event"}`;
    assert.ok(ajv.validate(`webhooks#/definitions/${name}`, payload), `${name}: ${ajv.errorsText()}`);
    seen.add(name);
  }
  const expected = `check_run$completed check_run$created check_run$rerequested check_suite$completed
    check_suite$requested check_suite$rerequested installation$created installation$deleted installation$suspend
    installation$unsuspend installation_repositories$added issues$opened ping$event`;
  assert.deepEqual([...seen].sort(), expected.split(/\s+/));
});

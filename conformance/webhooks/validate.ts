// Runs cause.sh against a receiver on loopback, and checks what arrives. Usage: validate.js STANDIN

import { execFile } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";

import { Ajv } from "ajv";
import formats from "ajv-formats";

type Delivery = { event: string; body: string; signature: string };

const schema: { definitions: Record<string, unknown> } = createRequire(import.meta.url)("@octokit/webhooks-schemas");

/** Of the events that standin has, the actions that no change in it can cause. */
const NEVER_CAUSED = new Set([
  "check_run$requested_action",
  "check_run$rerequested",
  "check_suite$requested",
  "check_suite$rerequested",
  "organization$deleted",
  "organization$member_invited",
  "organization$renamed",
  "pull_request$dequeued",
  "pull_request$enqueued",
  "workflow_job$waiting",
]);
const EVENTS = `branch_protection_rule check_run check_suite commit_comment create delete deploy_key fork issue_comment
  issues label member membership meta milestone organization ping public pull_request pull_request_review
  pull_request_review_comment pull_request_review_thread push release repository repository_dispatch star status team
  team_add watch workflow_dispatch workflow_job workflow_run deployment deployment_status`.split(/\s+/);
/** GitHub has added these since the schemas were published, so they have only to arrive. */
const NEWER = [
  "issues$typed",
  "issues$untyped",
  ...["created", "edited", "deleted"].map((done) => `repository_ruleset$${done}`),
  ...["added", "removed"].flatMap((done) => [
    `sub_issues$sub_issue_${done}`,
    `sub_issues$parent_issue_${done}`,
    `issue_dependencies$blocked_by_${done}`,
    `issue_dependencies$blocking_${done}`,
  ]),
];
const ALLOWED = new Set([
  // The schemas know this event only as an App gets it.
  "repository_dispatch$event  must have required property 'installation'",
  // A pull request that has left its milestone has none.
  "pull_request$demilestoned /pull_request/milestone must be object",
]);

async function collect(standin: string, scratch: string): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  const receiver = createServer(async (request, response) => {
    const { "x-github-event": event, "x-hub-signature-256": signature } = request.headers;
    deliveries.push({ event: String(event), signature: String(signature), body: await text(request) });
    response.end();
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const world = join(scratch, "world");
  const env = { PATH: process.env.PATH, HOME: scratch, STANDIN: standin, STANDIN_WORLD: world, RECEIVER: url };
  try {
    await promisify(execFile)(standin, ["init"], { env });
    writeFileSync(join(world, "policy.toml"), `[webhooks]\ndeliver_to = ["${url}"]\n`);
    await promisify(execFile)("sh", [resolve("cause.sh")], { env, cwd: join(world, "webshop") });
  } finally {
    receiver.close();
  }
  return deliveries;
}

function faultsOf(deliveries: Delivery[]): string[] {
  const ajv = new Ajv({ strict: false, allErrors: true, inlineRefs: false });
  formats.default(ajv);
  ajv.addSchema({ definitions: schema.definitions }, "webhooks");
  const isExpected = (name: string) => EVENTS.includes(name.split("$")[0]) && name.includes("$") && !NEVER_CAUSED.has(name);
  const missing = new Set([...Object.keys(schema.definitions).filter(isExpected), ...NEWER]);
  const faults = new Set<string>();
  for (const { event, body, signature } of deliveries) {
    const payload: { action?: string } = JSON.parse(body);
    const name = `${event}$event` in schema.definitions ? `${event}$event` : `${event}$${payload.action}`;
    missing.delete(name);
    if (signature !== `sha256=${createHmac("sha256", "key").update(body).digest("hex")}`) {
      faults.add(`${name} has a wrong signature`);
    }
    if (!NEWER.includes(name) && !ajv.validate(`webhooks#/definitions/${name}`, payload)) {
      for (const { instancePath, message, params } of ajv.errors ?? []) {
        faults.add(`${name} ${instancePath} ${message} ${params.additionalProperty ?? ""}`.trim());
      }
    }
  }
  return [
    ...[...faults].filter((fault) => !ALLOWED.has(fault)),
    ...[...ALLOWED].filter((fault) => !faults.has(fault)).map((fault) => `no longer needed: ${fault}`),
    ...[...missing].map((name) => `${name} never arrived`),
  ];
}

const scratch = mkdtempSync(join(tmpdir(), "standin-webhooks-"));
try {
  const deliveries = await collect(resolve(process.argv[2]), scratch);
  const faults = faultsOf(deliveries);
  console.log([...faults, `${deliveries.length} deliveries, ${faults.length} faults`].join("\n"));
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

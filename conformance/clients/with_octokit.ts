// Node's fetch, and Octokit with its retry and throttling plugins, which ride out `standin fault`.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import { Octokit } from "octokit";

import { REPO, standin } from "./standin.js";

/** A client, and what it has noted: each reply's status, and each limit that it has waited for. */
function client(): { octokit: Octokit; notes: (number | string)[] } {
  const notes: (number | string)[] = [];
  const octokit = new Octokit({
    auth: process.env.GITHUB_TOKEN,
    retry: { retryAfterBaseValue: 10 },
    throttle: {
      onRateLimit: () => notes.push("primary") > 0,
      onSecondaryRateLimit: () => notes.push("secondary") > 0,
    },
    request: {
      fetch: async (...args: Parameters<typeof fetch>) => {
        const response = await fetch(...args);
        notes.push(response.status);
        return response;
      },
    },
  });
  return { octokit, notes };
}

afterEach(() => void standin("fault", "--clear"));

test("fetch reaches the API and raw files, with a token and without", async () => {
  const headers = { Authorization: `Bearer ${process.env.GITHUB_TOKEN}` };
  assert.match(await (await fetch("https://api.github.com/user", { headers })).text(), /"login":"maria"/);
  assert.equal((await fetch("https://api.github.com/user")).status, 401);
  const raw = await fetch("https://raw.githubusercontent.com/acme/webshop/main/src/cart.py");
  assert.match(await raw.text(), /def apply_discount/);
});

test("server errors are retried", async () => {
  standin("fault", "GET /user", "--status", "502", "--times", "2");
  const { octokit, notes } = client();
  assert.equal((await octokit.rest.users.getAuthenticated()).data.login, "maria");
  assert.deepEqual(notes, [502, 502, 200]);
});

test("a dropped connection is retried", async () => {
  standin("fault", "GET /user", "--drop", "--times", "2");
  await assert.rejects(fetch("https://api.github.com/user"));
  assert.equal((await client().octokit.rest.users.getAuthenticated()).data.login, "maria");
});

for (const kind of ["primary", "secondary"]) {
  test(`a ${kind} rate limit is waited for`, async () => {
    standin("fault", "GET /repos/*/*", "--rate-limit", kind, "--retry-after", "1s", "--times", "1");
    const { octokit, notes } = client();
    assert.equal((await octokit.rest.repos.get(REPO)).data.name, "webshop");
    assert.deepEqual(notes, [403, kind, 200]);
  });
}

test("GraphQL's rate limit is waited for", async () => {
  standin("fault", "POST /graphql", "--rate-limit", "primary", "--retry-after", "1s", "--times", "1");
  const { octokit, notes } = client();
  assert.deepEqual(await octokit.graphql("{ viewer { login } }"), { viewer: { login: "maria" } });
  assert.deepEqual(notes, [200, "primary", 200]);
});

test("a retry after a lost reply makes the issue twice, as it would on GitHub", async () => {
  standin("fault", "POST /repos/*/*/issues", "--status", "502", "--after", "--times", "1");
  const { issues } = client().octokit.rest;
  await issues.create({ ...REPO, title: "Twice" });
  assert.equal((await issues.listForRepo(REPO)).data.filter((issue) => issue.title === "Twice").length, 2);
});

// Octokit lists, pages, creates and edits against the server that serving.py starts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Octokit } from "octokit";

const options = { baseUrl: process.env.GITHUB_API_URL, throttle: { enabled: false }, retry: { enabled: false } };
const octokit = new Octokit({ ...options, auth: process.env.GITHUB_TOKEN });
const { git, issues, pulls, repos } = octokit.rest;
const webshop = { owner: "acme", repo: "webshop" };

test("lists and pages", async () => {
  const bugs = await octokit.paginate(issues.listForRepo, { ...webshop, labels: "bug", per_page: 4 });
  assert.equal(new Set(bugs.filter((bug) => !bug.pull_request).map((bug) => bug.number)).size, 17);
  const runs = await octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { ...webshop, per_page: 2 });
  assert.ok(runs.some((run) => run.id === 1001));
});

test("pages GraphQL", async () => {
  const { repository } = await octokit.graphql.paginate<{ repository: { issues: { nodes: unknown[] } } }>(`
    query ($cursor: String) {
      repository(owner: "acme", name: "webshop") {
        issues(first: 7, after: $cursor) { nodes { number } pageInfo { hasNextPage endCursor } }
      }
    }`);
  assert.equal(repository.issues.nodes.length, 30);
});

test("creates and edits an issue", async () => {
  const { number } = (await issues.create({ ...webshop, title: "Typo", labels: ["documentation"] })).data;
  await issues.update({ ...webshop, issue_number: number, title: "Two typos", state: "closed" });
  const { data } = await issues.get({ ...webshop, issue_number: number });
  assert.deepEqual([data.title, data.state], ["Two typos", "closed"]);
});

test("commits, merges and releases in a private repository", async () => {
  const notes = { owner: "maria", repo: "notes" };
  await repos.createForAuthenticatedUser({ name: notes.repo, private: true, auto_init: true });
  const { sha } = (await git.getRef({ ...notes, ref: "heads/main" })).data.object;
  await git.createRef({ ...notes, ref: "refs/heads/topic/faq", sha });
  const file = { ...notes, path: "docs/faq.md" };
  await repos.createOrUpdateFileContents({ ...file, branch: "topic/faq", message: "Add a FAQ", content: btoa("# FAQ") });
  const { number } = (await pulls.create({ ...notes, title: "FAQ", head: "topic/faq", base: "main" })).data;
  await pulls.merge({ ...notes, pull_number: number });
  assert.equal((await repos.getContent({ ...file, mediaType: { format: "raw" } })).data, "# FAQ");

  const release = (await repos.createRelease({ ...notes, tag_name: "v1" })).data;
  const asset = await octokit.request(`POST ${release.upload_url}`, { name: "a.txt", data: "four" });
  assert.equal(asset.data.size, 4);
  const archive = await repos.downloadZipballArchive({ ...notes, ref: "v1" });
  assert.equal(Buffer.from(archive.data as ArrayBuffer).toString("latin1", 0, 2), "PK");
  await assert.rejects(new Octokit(options).rest.repos.get(notes), { status: 404 });
});

// A Probot app as one would write it for github.com. It fails a commit that leaves a TODO.

import type { Context, Probot } from "probot";

async function check(context: Context<"check_suite" | "check_run">, head_sha: string): Promise<void> {
  const { checks, repos } = context.octokit.rest;
  const { data: run } = await checks.create(context.repo({ name: "todo", head_sha, status: "in_progress" as const }));
  const { data: commit } = await repos.getCommit(context.repo({ ref: head_sha }));
  const annotations = (commit.files ?? [])
    .filter((file) => file.patch?.includes("TODO"))
    .map((file) => ({
      path: file.filename,
      start_line: 1,
      end_line: 1,
      annotation_level: "failure" as const,
      message: "A TODO is left",
    }));
  await checks.update(
    context.repo({
      check_run_id: run.id,
      conclusion: annotations.length > 0 ? ("failure" as const) : ("success" as const),
      output: { title: "TODOs", summary: `${annotations.length} found`, annotations },
    }),
  );
}

export default (app: Probot): void => {
  app.on("check_suite.requested", (context) => check(context, context.payload.check_suite.head_sha));
  app.on("check_suite.rerequested", (context) => check(context, context.payload.check_suite.head_sha));
  app.on("check_run.rerequested", (context) => check(context, context.payload.check_run.head_sha));
  app.on("issues.opened", (context) => context.octokit.rest.issues.createComment(context.issue({ body: "Thanks!" })));
};

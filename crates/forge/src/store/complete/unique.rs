//! Checks that no two records of one kind have the same id.

use std::collections::HashSet;
use std::fmt::Arguments;

use super::{Checked, mistake};
use crate::records::{Db, Issue, Kind, Reaction, Repo, Run};

/// The ids that the file gives, of all kinds.
pub(super) fn given_ids(db: &mut Db) -> Checked<HashSet<u64>> {
    let mut seen = Seen::default();
    seen.list("user", format_args!("users"), db.users.iter().map(|user| user.id))?;
    seen.list("gist", format_args!("gists"), db.gists.iter().map(|gist| gist.id))?;
    for (at, user) in db.users.iter().enumerate() {
        seen.list("SSH key", format_args!("users[{at}].ssh_keys"), user.ssh_keys.iter().map(|key| key.id))?;
        seen.list("GPG key", format_args!("users[{at}].gpg_keys"), user.gpg_keys.iter().map(|key| key.id))?;
    }
    seen.list("organisation", format_args!("orgs"), db.orgs.iter().map(|org| org.id))?;
    for (at, org) in db.orgs.iter().enumerate() {
        seen.list("team", format_args!("orgs[{at}].teams"), org.teams.iter().map(|team| team.id))?;
        seen.list("ruleset", format_args!("orgs[{at}].rulesets"), org.rulesets.iter().map(|ruleset| ruleset.id))?;
        seen.scope += 1;
        seen.list("issue type", format_args!("orgs[{at}].issue_types"), org.issue_types.iter().map(|kind| kind.id))?;
    }
    seen.list("App", format_args!("apps"), db.apps.iter().map(|app| app.id))?;
    for (at, app) in db.apps.iter().enumerate() {
        let ids = app.installations.iter().map(|installation| installation.id);
        seen.list("installation", format_args!("apps[{at}].installations"), ids)?;
    }
    seen.repo(&mut db.primary)?;
    for (at, repo) in db.repositories.iter_mut().enumerate() {
        seen.repo(repo).map_err(|mistake| mistake.under(format_args!("repositories[{at}]")))?;
    }
    Ok(seen.ids.into_iter().map(|(_, _, id)| id).collect())
}

#[derive(Default)]
struct Seen {
    /// Each with its scope and its kind.
    ids: HashSet<(usize, &'static str, u64)>,
    /// Counts the organisations and repositories, since most ids are looked up within one.
    scope: usize,
}

impl Seen {
    fn is_new(&mut self, kind: &'static str, id: u64) -> bool {
        let scope = if matches!(kind, "repository" | "team" | "ruleset") { 0 } else { self.scope };
        id == 0 || self.ids.insert((scope, kind, id))
    }

    fn one(&mut self, kind: &'static str, id: u64) -> Checked {
        if self.is_new(kind, id) { Ok(()) } else { mistake("id", format!("there is another {kind} {id}")) }
    }

    fn list(&mut self, kind: &'static str, place: Arguments, ids: impl Iterator<Item = u64>) -> Checked {
        for (at, id) in ids.enumerate() {
            self.one(kind, id).map_err(|mistake| mistake.under(format_args!("{place}[{at}]")))?;
        }
        Ok(())
    }

    fn repo(&mut self, repo: &mut Repo) -> Checked {
        self.scope += 1;
        self.one("repository", repo.id)?;
        self.list("label", format_args!("labels"), repo.labels.iter().map(|label| label.id))?;
        self.list("milestone", format_args!("milestones"), repo.milestones.iter().map(|milestone| milestone.id))?;
        self.list("release", format_args!("releases"), repo.releases.iter().map(|release| release.id))?;
        for (at, release) in repo.releases.iter().enumerate() {
            self.list("asset", format_args!("releases[{at}].assets"), release.assets.iter().map(|asset| asset.id))?;
        }
        self.list("attachment", format_args!("attachments"), repo.attachments.iter().map(|file| file.id))?;
        self.list("deploy key", format_args!("deploy_keys"), repo.deploy_keys.iter().map(|key| key.id))?;
        self.list(
            "commit comment",
            format_args!("commit_comments"),
            repo.commit_comments.iter().map(|comment| comment.id),
        )?;
        self.list("status", format_args!("statuses"), repo.statuses.iter().map(|status| status.id))?;
        self.list("ruleset", format_args!("rulesets"), repo.rulesets.iter().map(|ruleset| ruleset.id))?;
        self.list("deployment", format_args!("deployments"), repo.deployments.iter().map(|each| each.id))?;
        for (at, deployment) in repo.deployments.iter().enumerate() {
            let ids = deployment.statuses.iter().map(|status| status.id);
            self.list("deployment status", format_args!("deployments[{at}].statuses"), ids)?;
        }
        self.list("autolink", format_args!("autolinks"), repo.autolinks.iter().map(|link| link.id))?;
        self.list("check suite", format_args!("check_suites"), repo.check_suites.iter().map(|suite| suite.id))?;
        for (at, suite) in repo.check_suites.iter().enumerate() {
            self.list("check run", format_args!("check_suites[{at}].runs"), suite.runs.iter().map(|run| run.id))?;
        }
        self.list("cache", format_args!("caches"), repo.caches.iter().map(|cache| cache.id))?;
        self.list("environment", format_args!("environments"), repo.environments.iter().map(|place| place.id))?;
        for (at, run) in repo.runs.iter().enumerate() {
            self.run(run).map_err(|mistake| mistake.under(format_args!("runs[{at}]")))?;
        }
        for &kind in Kind::ALL {
            for (at, issue) in repo.of_kind_mut(kind).parsed_mut().enumerate() {
                self.issue(kind, issue).map_err(|mistake| mistake.under(format_args!("{kind}s[{at}]")))?;
            }
        }
        Ok(())
    }

    fn run(&mut self, run: &Run) -> Checked {
        self.one("run", run.id)?;
        self.list("job", format_args!("jobs"), run.jobs.iter().map(|job| job.id))?;
        // A job that was not run again keeps its id in the next attempt.
        let mut earlier: HashSet<_> = run.jobs.iter().map(|job| job.id).collect();
        for (at, rerun) in run.reruns.iter().enumerate() {
            let new_ids = rerun.jobs.iter().map(|job| if earlier.remove(&job.id) { 0 } else { job.id });
            self.list("job", format_args!("reruns[{at}].jobs"), new_ids)?;
            earlier.extend(rerun.jobs.iter().map(|job| job.id));
        }
        self.list("artifact", format_args!("artifacts"), run.artifacts.iter().map(|artifact| artifact.id))
    }

    fn issue(&mut self, kind: Kind, issue: &Issue) -> Checked {
        self.one(if kind == Kind::Pull { "pull request with the id" } else { "issue with the id" }, issue.id)?;
        self.reactions(format_args!("reactions"), &issue.reactions)?;
        self.list("event", format_args!("events"), issue.events.iter().map(|event| event.id))?;
        self.list(
            "linked branch",
            format_args!("linked_branches"),
            issue.linked_branches.iter().map(|branch| branch.id),
        )?;
        self.list("comment", format_args!("comments"), issue.comments.iter().map(|comment| comment.id))?;
        for (at, comment) in issue.comments.iter().enumerate() {
            self.reactions(format_args!("comments[{at}].reactions"), &comment.reactions)?;
        }
        self.list("review", format_args!("reviews"), issue.reviews.iter().map(|review| review.id))?;
        for (at, review) in issue.reviews.iter().enumerate() {
            self.reactions(format_args!("reviews[{at}].reactions"), &review.reactions)?;
        }
        self.list("thread", format_args!("threads"), issue.threads.iter().map(|thread| thread.id))?;
        for (at, thread) in issue.threads.iter().enumerate() {
            let comments = &thread.comments;
            self.list(
                "review comment",
                format_args!("threads[{at}].comments"),
                comments.iter().map(|comment| comment.id),
            )?;
            for (position, comment) in comments.iter().enumerate() {
                self.reactions(format_args!("threads[{at}].comments[{position}].reactions"), &comment.reactions)?;
            }
        }
        Ok(())
    }

    fn reactions(&mut self, place: Arguments, reactions: &[Reaction]) -> Checked {
        self.list("reaction", place, reactions.iter().map(|reaction| reaction.id))
    }
}

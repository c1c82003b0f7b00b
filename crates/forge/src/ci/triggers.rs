//! Which workflows an event starts, and at which ref and commit.

use std::fs;

use super::definition::{Definition, Trigger};
use crate::events::{Event, ReleaseAction};
use crate::pulls::Pull;
use crate::records::{IssueKey, Release, Repo, Run, State};
use crate::{Git, Result, Sha, View};

const SKIP_MARKS: [&str; 5] = ["[skip ci]", "[ci skip]", "[no ci]", "[skip actions]", "[actions skip]"];
/// How many runs may follow one another through `workflow_run`.
const LONGEST_CHAIN: u32 = 3;
/// The events whose workflows are the default branch's. Those that are not here or in [`starts`] start none.
const OF_DEFAULT_BRANCH: &[&str] = &[
    "branch_protection_rule",
    "check_run",
    "check_suite",
    "delete",
    "discussion",
    "discussion_comment",
    "fork",
    "issue_comment",
    "issues",
    "label",
    "milestone",
    "public",
    "pull_request_target",
    "repository_dispatch",
    "status",
    "watch",
    "workflow_run",
];

/// A workflow that is to run, with what the event decides of the run.
pub type Start = (Run, Definition);

pub fn starts(view: &View, repo: &Repo, event: &Event) -> Result<Vec<Start>> {
    let finder = Finder { view, repo, event };
    match event {
        Event::Push { name, before, after: Some(after) } => finder.of_push(name, *before, *after),
        Event::Create(name, target) => match finder.at_ref(name, *target)? {
            Some(run) => finder.listeners(run, |_| Ok(true)),
            None => Ok(Vec::new()),
        },
        Event::Release(release, action) => finder.of_release(release, action),
        Event::Issue(key, _) | Event::Review(key, ..) | Event::ReviewComment(key, ..) if event.name() != "issues" => {
            finder.of_pull(*key)
        }
        Event::Deployment(id) | Event::DeploymentStatus { deployment: id, .. } => finder.of_deployment(*id),
        Event::Run(id, _) => finder.of_run(*id),
        // Or workflows would start one another without end.
        Event::JobCheck { .. } | Event::RunSuite(_) => Ok(Vec::new()),
        Event::CheckSuite { .. } if event.addressee().is_some() => Ok(Vec::new()),
        _ => finder.of_default_branch(),
    }
}

struct Finder<'a> {
    view: &'a View,
    repo: &'a Repo,
    event: &'a Event,
}

impl Finder<'_> {
    fn git(&self) -> Result<&Git> {
        self.view.git(self.repo)
    }

    fn blank(&self) -> Run {
        Run { event: self.event.name().into(), action: self.event.action().map(str::to_owned), ..Run::default() }
    }

    /// None if the ref leads to no commit.
    fn at_ref(&self, name: &str, target: Sha) -> Result<Option<Run>> {
        let tag = name.strip_prefix("refs/tags/");
        let branch = tag.or(name.strip_prefix("refs/heads/")).unwrap_or(name).to_owned();
        let commit = self.git()?.commit_at(target).ok();
        Ok(commit.map(|commit| Run { branch, tag: tag.is_some(), sha: Some(Sha(commit.id())), ..self.blank() }))
    }

    /// None unless a workflow of the default branch names `event`.
    fn at_default_branch(&self, event: &str) -> Result<Option<Run>> {
        let branch = &self.repo.default_branch;
        match self.repo.branch(branch) {
            Some(tip) if OF_DEFAULT_BRANCH.contains(&event) && self.is_heard(tip, event)? => {
                Ok(Some(Run { event: event.into(), branch: branch.clone(), sha: Some(tip), ..self.blank() }))
            }
            _ => Ok(None),
        }
    }

    /// Nearly every write asks this, so the answer for the newest tip is kept in a file, which spares opening git.
    fn is_heard(&self, tip: Sha, event: &str) -> Result<bool> {
        let path = self.view.world().state_dir().join(format!(".triggers-{}", self.repo.id));
        // It comes last, so that a file that was cut short does not match.
        let stamp = format!("\n{} {tip}", env!("CARGO_PKG_VERSION"));
        if let Some(heard) = fs::read_to_string(&path).unwrap_or_default().strip_suffix(&stamp) {
            return Ok(heard.split(' ').any(|name| name == event));
        }
        let git = self.git()?;
        if git.commit_at(tip).is_err() {
            return Ok(false);
        }
        let workflows = Definition::all(git, tip)?;
        let mut heard = OF_DEFAULT_BRANCH.to_vec();
        heard.retain(|name| workflows.iter().any(|workflow| workflow.trigger(name).is_some()));
        // A world that came with a clone could have a link here.
        fs::remove_file(&path).ok();
        fs::write(&path, heard.join(" ") + &stamp).ok();
        Ok(heard.contains(&event))
    }

    fn of_default_branch(&self) -> Result<Vec<Start>> {
        let Some(run) = self.at_default_branch(self.event.name())? else {
            return Ok(Vec::new());
        };
        let title = match self.event {
            Event::Issue(key, _) | Event::Comment(key, ..) => self.view.issue(*key).ok().map(|it| it.title.clone()),
            Event::RepositoryDispatch { event_type, .. } => Some(event_type.clone()),
            _ => None,
        };
        self.listeners(Run { title, ..run }, |_| Ok(true))
    }

    fn of_push(&self, name: &str, before: Option<Sha>, after: Sha) -> Result<Vec<Start>> {
        let git = self.git()?;
        let Some(run @ Run { sha: Some(sha), .. }) = self.at_ref(name, after)? else {
            return Ok(Vec::new());
        };
        if asks_to_skip(git, sha)? {
            return Ok(Vec::new());
        }
        let changed = || match (before, self.repo.branch(&self.repo.default_branch).filter(|tip| *tip != sha)) {
            (None, Some(default)) => git.changed_paths(git.common_ancestor(default, sha)?, sha),
            _ => git.changed_paths(before, sha),
        };
        self.listeners(
            run.clone(),
            |on| Ok(on.takes_ref(&run.branch, run.tag) && (run.tag || on.takes_paths(changed)?)),
        )
    }

    fn of_release(&self, release: &Release, action: &ReleaseAction) -> Result<Vec<Start>> {
        let counts = !release.draft || matches!(action, ReleaseAction::Unpublished);
        let Some(target) = self.repo.tag(&release.tag).filter(|_| counts) else {
            return Ok(Vec::new());
        };
        let Some(run) = self.at_ref(&format!("refs/tags/{}", release.tag), target)? else {
            return Ok(Vec::new());
        };
        let title = release.name.clone().filter(|name| !name.is_empty()).or(Some(release.tag.clone()));
        self.listeners(Run { title, ..run }, |_| Ok(true))
    }

    fn of_deployment(&self, id: u64) -> Result<Vec<Start>> {
        let deployment = self.repo.deployment(id)?;
        let name = deployment.full_ref(self.repo).unwrap_or_else(|| deployment.git_ref.clone());
        match self.at_ref(&name, deployment.commit(self.repo))? {
            Some(run) => self.listeners(run, |_| Ok(true)),
            None => Ok(Vec::new()),
        }
    }

    fn of_run(&self, id: u64) -> Result<Vec<Start>> {
        let cause = self.repo.run(id)?;
        let Some(run) = self.at_default_branch("workflow_run")?.filter(|_| cause.run.depth < LONGEST_CHAIN) else {
            return Ok(Vec::new());
        };
        let name = cause.workflow_name(self.view)?;
        let takes = |on: Trigger| Ok(on.takes_workflow(&name) && on.takes_ref(&cause.run.branch, false));
        self.listeners(Run { depth: cause.run.depth + 1, limits: cause.run.limits.clone(), ..run }, takes)
    }

    fn of_pull(&self, key: IssueKey) -> Result<Vec<Start>> {
        let git = self.git()?;
        let pull = self.view.pull(key)?;
        let exists = |sha: &Sha| git.commit_at(*sha).is_ok();
        let Some((base, head)) = pull.base_sha().filter(exists).zip(pull.head_sha().filter(exists)) else {
            return Ok(Vec::new());
        };
        let run = Run {
            title: Some(pull.title.clone()),
            pull: Some(pull.number),
            branch: pull.head.clone(),
            sha: Some(head),
            ..self.blank()
        };
        if run.event != "pull_request" {
            return self.at_merge(pull, run, [base, head], |_| Ok(true));
        }
        let changed = || git.changed_paths(git.common_ancestor(base, head)?, head);
        let takes = |on: Trigger| Ok(on.takes_ref(&pull.base, false) && on.takes_paths(changed)?);
        let mut starts = Vec::new();
        if !asks_to_skip(git, head)? {
            starts = self.at_merge(pull, run.clone(), [base, head], takes)?;
        }
        // Nothing in the head has a say here, since these runs are trusted with secrets.
        if let Some(trusted) = self.at_default_branch("pull_request_target")? {
            let own_ref = Some(trusted.git_ref());
            starts.extend(self.listeners(Run { event: trusted.event, own_ref, own_sha: trusted.sha, ..run }, takes)?);
        }
        Ok(starts)
    }

    /// The workflows of a pull request's merge, or of its trial merge. One that conflicts has none.
    fn at_merge(
        &self,
        pull: Pull,
        run: Run,
        [base, head]: [Sha; 2],
        takes: impl Fn(Trigger) -> Result<bool>,
    ) -> Result<Vec<Start>> {
        if pull.state == State::Merged && run.event == "pull_request" {
            let own_ref = Some(format!("refs/heads/{}", pull.base));
            return self.listeners(Run { own_ref, own_sha: pull.merge_commit, ..run }, takes);
        }
        // A merge is dear, and can have no listener that neither side has.
        let has_listener = |side| -> Result<bool> {
            Ok(!self.listeners(Run { own_sha: Some(side), ..run.clone() }, |_| Ok(true))?.is_empty())
        };
        if !has_listener(head)? && !has_listener(base)? {
            return Ok(Vec::new());
        }
        match self.git()?.trial_merge(base, head)? {
            Some(merge) => self.listeners(Run { own_sha: Some(merge), ..run }, takes),
            None => Ok(Vec::new()),
        }
    }

    /// The enabled workflows of the run's commit that take its event. A faulty one fails on every push.
    fn listeners(&self, run: Run, takes: impl Fn(Trigger) -> Result<bool>) -> Result<Vec<Start>> {
        let Some(commit) = run.workflow_sha() else {
            return Ok(Vec::new());
        };
        let takes_action = |on: &Trigger| run.action.as_ref().is_none_or(|action| on.takes_action(&run.event, action));
        let mut starts = Vec::new();
        for definition in Definition::all(self.git()?, commit)? {
            let listens = match definition.error {
                _ if self.repo.workflows.get(&definition.file).is_some_and(|state| state.disabled) => false,
                Some(_) => run.event == "push",
                None => definition.trigger(&run.event).filter(takes_action).map_or(Ok(false), &takes)?,
            };
            if listens {
                starts.push((run.clone(), definition));
            }
        }
        Ok(starts)
    }
}

fn asks_to_skip(git: &Git, commit: Sha) -> Result<bool> {
    let message = String::from_utf8_lossy(git.commit_at(commit)?.message_bytes()).to_lowercase();
    let lines: Vec<_> = message.trim_end().lines().collect();
    // It has to be the last trailer.
    let has_trailer = matches!(lines.last(), Some(&("skip-checks: true" | "skip-checks:true"))) && lines.len() > 1;
    Ok(has_trailer || SKIP_MARKS.iter().any(|mark| message.contains(mark)))
}

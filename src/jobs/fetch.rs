//! Fetching from GitHub the actions and workflows that a world's workflows name, and those that they name.

use std::collections::HashSet;
use std::rc::Rc;

use forge::ci::is_workflow_file;
use forge::world::Error;
use forge::{Forge, Identity, Permits, Result, Sha, View, names};
use http::{Request, header};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use workflow::{Action, Reference, Runs, Step, StepKind, Work, Workflow};

use crate::import::Api;
use crate::outbound::Client;

const WORKFLOWS: &str = ".github/workflows";
/// Of one fetch.
const MOST_REPOSITORIES: usize = 500;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// Reads one file of a commit.
type Files<'a> = Rc<dyn Fn(&str) -> Option<Vec<u8>> + 'a>;
/// Told of each `OWNER/NAME@REF` that was fetched, or could not be.
type Tell<'a> = &'a mut dyn FnMut(&str, std::result::Result<Sha, String>);

struct Fetcher<'a> {
    forge: &'a Forge,
    view: &'a View,
    api: &'a Api,
    client: Client,
    tell: Tell<'a>,
    /// Each is a commit's name, and a path in it.
    seen: HashSet<(String, String)>,
    unread: Vec<(String, String, Files<'a>)>,
    asked: HashSet<String>,
}

/// It starts from the tip of every branch.
pub fn fetch(forge: &Forge, api: &Api, tell: Tell) -> Result<()> {
    let view = &forge.session(Identity::Viewer, Permits::READ_ONLY).view()?;
    let (client, seen, asked) = Default::default();
    let mut fetcher = Fetcher { forge, view, api, client, tell, seen, unread: Vec::new(), asked };
    for repo in forge.records_of(view).repos() {
        let git = view.git(repo)?;
        for (_, &tip) in repo.refs.iter().filter(|(name, _)| name.starts_with("refs/heads/")) {
            let folder = git.item_at(tip, WORKFLOWS).ok().flatten();
            let files: Files = Rc::new(move |path| git.read_file(tip, path).ok()?);
            for item in folder.iter().flat_map(|folder| git.children(folder).unwrap_or_default()) {
                if is_workflow_file(item.name()) {
                    fetcher.add(&tip.to_string(), &format!("{WORKFLOWS}/{}", item.name()), &files);
                }
            }
        }
    }
    while let Some((commit, path, files)) = fetcher.unread.pop() {
        for reference in references(&path, &files) {
            fetcher.follow(&reference, &commit, &files)?;
        }
    }
    Ok(())
}

impl<'a> Fetcher<'a> {
    fn add(&mut self, commit: &str, path: &str, files: &Files<'a>) {
        let path = path.trim_start_matches("./").trim_matches('/');
        if self.seen.insert((commit.into(), path.into())) {
            self.unread.push((commit.into(), path.into(), files.clone()));
        }
    }

    fn follow(&mut self, reference: &Reference, commit: &str, files: &Files<'a>) -> Result<()> {
        match reference {
            Reference::Local(path) | Reference::Own(path) => self.add(commit, path, files),
            Reference::Remote { repo, path, git_ref } if !runner::is_built_in(reference) => {
                if let Some((sha, files)) = self.open(repo, git_ref)? {
                    self.add(&sha.to_string(), path, &files);
                }
            }
            Reference::Remote { .. } | Reference::Docker(_) => {}
        }
        Ok(())
    }

    /// From the world's own repository of that name, or else from GitHub.
    fn open(&mut self, name: &str, git_ref: &str) -> Result<Option<(Sha, Files<'a>)>> {
        let mut repos = self.forge.records_of(self.view).repos();
        if let Some(repo) = repos.find(|repo| repo.full_name.eq_ignore_ascii_case(name)) {
            let git = self.view.git(repo)?;
            if let Ok(sha) = git.resolve(repo, git_ref) {
                return Ok(Some((sha, Rc::new(move |path| git.read_file(sha, path).ok()?))));
            }
        }
        let whole = format!("{name}@{git_ref}");
        if self.asked.insert(whole.clone()) {
            if self.asked.len() > MOST_REPOSITORIES {
                return Err(Error::Unusable(format!("the workflows name over {MOST_REPOSITORIES} actions")).into());
            }
            let fetched = self.download(name, git_ref);
            (self.tell)(&whole, fetched);
        }
        let world = self.forge.world();
        let Some(sha) = world.fetched(name, git_ref) else {
            return Ok(None);
        };
        let mut files = world.fetched_files(name, sha)?;
        files.retain(|file| file.path.ends_with(".yml") || file.path.ends_with(".yaml"));
        Ok(Some((sha, Rc::new(move |path| Some(files.iter().find(|file| file.path == path)?.content.clone())))))
    }

    fn download(&self, name: &str, git_ref: &str) -> std::result::Result<Sha, String> {
        if !name.split('/').all(names::is_repo_name) || git_ref.contains("..") {
            return Err("no repository or ref can have this name".into());
        }
        let escaped = utf8_percent_encode(git_ref, ESCAPED);
        let sha = self.get(&format!("{name}/commits/{escaped}"), "application/vnd.github.sha")?;
        let sha: Sha = String::from_utf8_lossy(&sha).trim().parse().map_err(|_| "the reply names no commit")?;
        let archive = self.get(&format!("{name}/tarball/{sha}"), "application/vnd.github+json")?;
        self.forge.world().keep_fetched(name, git_ref, sha, &archive).map_err(|error| error.to_string())?;
        Ok(sha)
    }

    fn get(&self, path: &str, accept: &str) -> std::result::Result<Vec<u8>, String> {
        let mut request = Request::get(format!("{}/repos/{path}", self.api.url())).header(header::ACCEPT, accept);
        if let Some(token) = self.api.token() {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = request.body(Vec::new()).map_err(|_| "the token holds a character that HTTP forbids")?;
        let reply = self.client.send(&request).map_err(|error| error.to_string())?;
        match reply.status().as_u16() {
            200 => Ok(reply.into_body()),
            404 => Err(format!("HTTP 404{}", self.api.advice())),
            status => Err(format!("HTTP {status}")),
        }
    }
}

/// What the workflow at `path`, or the action in that folder, uses. A faulty file uses nothing.
fn references(path: &str, files: &Files) -> Vec<Reference> {
    let mut found = Vec::new();
    if path.strip_prefix(WORKFLOWS).is_some_and(|rest| is_workflow_file(rest.trim_start_matches('/'))) {
        let workflow = files(path).and_then(|content| Workflow::parse(&content).ok()).unwrap_or_default();
        for job in workflow.jobs.into_values() {
            match job.work {
                Work::Call(call) => found.push(call.uses),
                Work::Steps(job) => add_uses(job.steps, &mut found),
            }
        }
        return found;
    }
    let folder = if matches!(path, "" | ".") { String::new() } else { format!("{path}/") };
    let content = ["action.yml", "action.yaml"].into_iter().find_map(|name| files(&format!("{folder}{name}")));
    if let Some(Action { runs: Runs::Composite(steps), .. }) = content.and_then(|content| Action::parse(&content).ok())
    {
        add_uses(steps, &mut found);
    }
    found
}

fn add_uses(steps: Vec<Step>, found: &mut Vec<Reference>) {
    for step in steps {
        match step.kind {
            StepKind::Uses { action, .. } => found.push(action),
            StepKind::Parallel(steps) => add_uses(steps, found),
            _ => {}
        }
    }
}

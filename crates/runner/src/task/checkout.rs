//! actions/checkout. git fetches through the tree's proxy, as any step's git does.

use std::io::Write;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::snapshot::{self, Wanted};
use super::{Sender, about, command, output_of, run_aloud};
use crate::actions::Inputs;
use crate::fault::{Result, error, gap};

const SERVER: &str = "https://github.com";
const HEADER_KEY: &str = "http.https://github.com/.extraheader";
/// Holds the header while we fetch, so that no command line shows it.
const HEADER_VARIABLE: &str = "STANDIN_CHECKOUT_HEADER";
const ALL_REFS: [&str; 2] = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];

struct Checkout<'a> {
    inputs: &'a Inputs,
    folder: PathBuf,
    header: String,
    depth: u32,
}

/// Returns the step's outputs.
pub fn run(workspace: &Path, inputs: &Inputs, send: Sender) -> Result<Vec<(&'static str, String)>> {
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let own_repo = variable("GITHUB_REPOSITORY");
    let repo = inputs.given("repository").unwrap_or(&own_repo);
    let is_name = |part: &str| !part.is_empty() && part.chars().all(|one| one.is_alphanumeric() || "-_.".contains(one));
    if !repo.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name)) {
        return error(format!("Invalid repository '{repo}'. Expected format {{owner}}/{{repo}}."));
    }
    let credentials = STANDARD.encode(format!("x-access-token:{}", inputs.required("token")?));
    println!("::add-mask::{credentials}\nSyncing repository: {repo}");
    let checkout = Checkout {
        inputs,
        folder: folder_in(workspace, inputs.text("path"))?,
        header: format!("AUTHORIZATION: basic {credentials}"),
        depth: inputs.number("fetch-depth")?.unwrap_or(1),
    };
    let url = format!("{SERVER}/{repo}");
    let is_new = checkout.prepare(&url)?;
    let (git_ref, commit) = match inputs.given("ref") {
        Some(sha) if sha.len() == 40 && sha.bytes().all(|byte| byte.is_ascii_hexdigit()) => (String::new(), sha.into()),
        Some(name) => (checkout.full_name(name)?, String::new()),
        None if repo.eq_ignore_ascii_case(&own_repo) => (variable("GITHUB_REF"), variable("GITHUB_SHA")),
        None => (checkout.default_branch()?, String::new()),
    };
    let wants_more = checkout.depth == 0 || inputs.is_on("fetch-tags") || inputs.given("filter").is_some();
    if is_new && !commit.is_empty() && !wants_more {
        let authorization = &format!("basic {credentials}");
        let wanted = Wanted { url: &url, authorization, commit: &commit, depth: checkout.depth };
        snapshot::fetch(send, &wanted, &checkout.folder.join(".git"), checkout.git(&[]))?;
        if !git_ref.is_empty() {
            checkout.run(&["update-ref", &local_name(&git_ref), &commit])?;
        }
    } else {
        checkout.fetch(&git_ref, &commit)?;
    }
    checkout.switch(&git_ref, &commit)?;
    checkout.finish()?;
    let commit = if commit.is_empty() { output_of(&mut checkout.git(&["rev-parse", "HEAD"]))? } else { commit };
    println!("{commit}");
    Ok(vec![("ref", inputs.given("ref").map_or(git_ref, str::to_owned)), ("commit", commit)])
}

fn folder_in(workspace: &Path, path: &str) -> Result<PathBuf> {
    let mut folder = PathBuf::new();
    for part in workspace.join(path).components() {
        if part == Component::ParentDir {
            folder.pop();
        } else {
            folder.push(part);
        }
    }
    if !folder.starts_with(workspace) {
        return error(format!("Repository path '{}' is not under '{}'", folder.display(), workspace.display()));
    }
    Ok(folder)
}

/// Where the clone keeps a ref of its origin.
fn local_name(git_ref: &str) -> String {
    git_ref.replacen("refs/heads/", "refs/remotes/origin/", 1).replacen("refs/pull/", "refs/remotes/pull/", 1)
}

impl Checkout<'_> {
    /// Leaves a repository with this origin, and without credentials. Returns whether it is a new one.
    fn prepare(&self, url: &str) -> Result<bool> {
        let has_origin =
            || output_of(&mut self.git(&["config", "remote.origin.url"])).is_ok_and(|origin| origin == url);
        if self.folder.join(".git").is_dir() && has_origin() {
            // It fails if there is none.
            _ = self.git(&["config", "--local", "--unset-all", HEADER_KEY]).status();
            if self.inputs.is_on("clean") {
                self.run(&["clean", "-ffdx"])?;
            }
            return Ok(false);
        }
        fs::create_dir_all(&self.folder).map_err(about(&self.folder))?;
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let remove = if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
        self.run(&["init", "--quiet", "--template="])?;
        for folder in [".git/hooks", ".git/info"] {
            fs::create_dir(self.folder.join(folder))?;
        }
        self.configure(&format!("[remote \"origin\"]\n\turl = {url}\n\tfetch = {}\n[gc]\n\tauto = 0\n", ALL_REFS[0]))?;
        Ok(true)
    }

    /// A branch comes before a tag of the same name.
    fn full_name(&self, name: &str) -> Result<String> {
        if name.starts_with("refs/") {
            return Ok(name.into());
        }
        let candidates = [format!("refs/heads/{name}"), format!("refs/tags/{name}")];
        let listed = output_of(&mut self.git(&["ls-remote", "origin", &candidates[0], &candidates[1]]))?;
        let is_listed = |full: &String| listed.lines().any(|line| line.split('\t').nth(1) == Some(full));
        let found = candidates.into_iter().find(is_listed);
        found.map_or_else(|| error(format!("A branch or tag with the name '{name}' could not be found")), Ok)
    }

    fn default_branch(&self) -> Result<String> {
        let listed = output_of(&mut self.git(&["ls-remote", "--symref", "origin", "HEAD"]))?;
        let found = listed.lines().find_map(|line| line.strip_prefix("ref: ")?.split('\t').next());
        found.map_or_else(|| error("The repository has no default branch"), |name| Ok(name.into()))
    }

    fn fetch(&self, git_ref: &str, commit: &str) -> Result {
        let target = match (git_ref, commit) {
            ("", commit) => commit.to_owned(),
            (_, "") => format!("+{git_ref}:{}", local_name(git_ref)),
            _ => format!("+{commit}:{}", local_name(git_ref)),
        };
        let mut options = vec!["fetch".to_owned(), "--no-recurse-submodules".into(), "--no-auto-gc".into()];
        options.push(if self.inputs.is_on("fetch-tags") { "--tags" } else { "--no-tags" }.into());
        options.extend(self.inputs.given("filter").map(|filter| format!("--filter={filter}")));
        if self.depth > 0 {
            options.push(format!("--depth={}", self.depth));
        }
        let options: Vec<&str> = options.iter().map(String::as_str).collect();
        if self.depth == 0 {
            let deepen = self.folder.join(".git/shallow").exists().then_some("--unshallow");
            self.run(&[&options[..], deepen.as_slice(), &["--prune", "origin"], &ALL_REFS].concat())?;
            // The branch may have moved on since the event.
            let tip = format!("{}^{{commit}}", local_name(git_ref));
            let tip = output_of(&mut self.git(&["rev-parse", "--quiet", "--verify", &tip]));
            if tip.is_ok_and(|tip| commit.is_empty() || tip == commit) {
                return Ok(());
            }
        }
        // `--tags` brings the tag itself, with its message.
        let last = if git_ref.starts_with("refs/tags/") && self.inputs.is_on("fetch-tags") { commit } else { &target };
        self.run(&[&options[..], &["origin", if last.is_empty() { &target } else { last }]].concat())
    }

    fn switch(&self, git_ref: &str, commit: &str) -> Result {
        let sparse = self.inputs.lines("sparse-checkout");
        if !sparse.is_empty() {
            let mode = if self.inputs.is_on("sparse-checkout-cone-mode") { "--cone" } else { "--no-cone" };
            let paths: Vec<&str> = sparse.iter().map(String::as_str).collect();
            self.run(&[&["sparse-checkout", "set", mode, "--"], &paths[..]].concat())?;
        } else if self.folder.join(".git/info/sparse-checkout").exists() {
            self.run(&["sparse-checkout", "disable"])?;
        }
        let start = if git_ref.is_empty() { commit.to_owned() } else { local_name(git_ref) };
        match git_ref.strip_prefix("refs/heads/") {
            Some(branch) => self.run(&["checkout", "--force", "-B", branch, &start]),
            None => self.run(&["checkout", "--force", "--detach", &start]),
        }
    }

    fn finish(&self) -> Result {
        if self.inputs.is_on("lfs") && !output_of(&mut self.git(&["ls-files", ":(attr:filter=lfs)"]))?.is_empty() {
            return gap("files in Git LFS; leave out `lfs`, or let a job rule decide this job");
        }
        let submodules = self.inputs.text("submodules").to_lowercase();
        if matches!(submodules.as_str(), "true" | "recursive") {
            let depth = format!("--depth={}", self.depth);
            let mut arguments = vec!["-c", "url.https://github.com/.insteadOf=git@github.com:"];
            arguments.extend(["submodule", "update", "--init", "--force"]);
            arguments.extend((self.depth > 0).then_some(depth.as_str()));
            arguments.extend((submodules == "recursive").then_some("--recursive"));
            self.run(&arguments)?;
        }
        if self.inputs.is_on("persist-credentials") {
            self.configure(&format!("[http \"{SERVER}/\"]\n\textraheader = {}\n", self.header))?;
        }
        Ok(())
    }

    fn configure(&self, sections: &str) -> Result {
        Ok(fs::File::options().append(true).open(self.folder.join(".git/config"))?.write_all(sections.as_bytes())?)
    }

    fn run(&self, arguments: &[&str]) -> Result {
        println!("[command]git {}", arguments.join(" "));
        run_aloud(&mut self.git(arguments))
    }

    fn git(&self, arguments: &[&str]) -> Command {
        let mut git = command("git");
        git.current_dir(&self.folder).env(HEADER_VARIABLE, &self.header).env("GIT_LFS_SKIP_SMUDGE", "1");
        git.arg(format!("--config-env={HEADER_KEY}={HEADER_VARIABLE}")).args(arguments);
        git
    }
}

//! Release notes, generated from the pull requests merged since the release before.

use std::collections::HashSet;

use serde_json::Value;

use crate::records::{Issue, Repo, State};
use crate::{Error, Git, Result, Sha, View};
use yaml::{text, texts};

const CONFIGURATIONS: [&str; 2] = [".github/release.yml", ".github/release.yaml"];

pub struct NotesRequest<'a> {
    pub tag: &'a str,
    /// Where the tag is to be, if it does not exist.
    pub target: Option<&'a str>,
    pub previous_tag: Option<&'a str>,
    /// The path of a file that sorts pull requests into categories, or leaves them out.
    pub configuration: Option<&'a str>,
}

impl NotesRequest<'_> {
    pub fn write(&self, view: &View, repo: &Repo) -> Result<String> {
        let git = view.git(repo)?;
        let target = self.target.filter(|target| !target.is_empty()).unwrap_or(&repo.default_branch);
        let head = tagged(git, repo, self.tag).map_or_else(|| resolve_target(git, repo, target), Ok)?;
        let previous = self.previous(view, repo, head)?;
        let commits: HashSet<Sha> = git.commits_between(previous.map(|(_, sha)| sha), head)?.into_iter().collect();
        let merged = repo.pulls.entries().filter(|entry| entry.brief().state == State::Merged);
        let mut merged = merged.map(|entry| entry.load()).collect::<std::result::Result<Vec<_>, _>>()?;
        merged.sort_by_key(|pull| pull.closed_at);

        let (path, configuration) = self.configuration(git, head)?.unzip();
        let changelog = &configuration.unwrap_or_default()["changelog"];
        let mut authors = HashSet::new();
        let mut included = Vec::new();
        let mut firsts = Vec::new();
        for pull in merged {
            let is_first = authors.insert(&pull.author);
            if pull.merge_commit.is_some_and(|sha| commits.contains(&sha)) && !is_excluded(pull, changelog) {
                included.push(pull);
                firsts.extend(is_first.then_some(pull));
            }
        }

        let site = format!("https://github.com/{}", repo.full_name);
        let mut sections = Vec::from_iter(
            path.map(|path| format!("<!-- Release notes generated using configuration in {path} at {target} -->\n")),
        );
        if !included.is_empty() {
            sections.push(format!("## What's Changed\n{}", changes(&site, included, changelog)));
            let first = |pull: &Issue| {
                format!("* @{} made their first contribution in {site}/pull/{}\n", pull.author, pull.number)
            };
            let firsts: String = firsts.into_iter().map(first).collect();
            sections.push(if firsts.is_empty() { firsts } else { format!("## New Contributors\n{firsts}") });
        }
        sections.push(match previous {
            Some((previous, _)) => format!("**Full Changelog**: {site}/compare/{previous}...{}", self.tag),
            None => format!("**Full Changelog**: {site}/commits/{}", self.tag),
        });
        Ok(sections.join("\n"))
    }

    /// The tag asked for, else that of the newest full release in the history of `head`.
    fn previous<'a>(&'a self, view: &View, repo: &'a Repo, head: Sha) -> Result<Option<(&'a str, Sha)>> {
        let git = view.git(repo)?;
        if let Some(tag) = self.previous_tag.filter(|tag| !tag.is_empty()) {
            let sha =
                tagged(git, repo, tag).ok_or_else(|| Error::Unprocessable("Invalid previous_tag parameter".into()))?;
            return Ok(Some((tag, sha)));
        }
        for release in view.releases(repo).filter(|release| release.is_full() && release.tag != self.tag) {
            if let Some(sha) = tagged(git, repo, &release.tag)
                && git.contains(head, sha)?
            {
                return Ok(Some((&release.tag, sha)));
            }
        }
        Ok(None)
    }

    fn configuration(&self, git: &Git, head: Sha) -> Result<Option<(&str, Value)>> {
        for path in self.configuration.map_or(CONFIGURATIONS.to_vec(), |path| vec![path]) {
            if let Some(content) = git.read_file(head, path)? {
                let parsed = yaml::parse(&content)
                    .map_err(|cause| Error::Unprocessable(format!("Could not parse {path}: {cause}")))?;
                return Ok(Some((path, parsed)));
            }
        }
        self.configuration.map_or(Ok(None), |path| {
            Err(Error::Unprocessable(format!("Could not find a configuration file at {path}")))
        })
    }
}

pub(super) fn tagged(git: &Git, repo: &Repo, tag: &str) -> Option<Sha> {
    git.commit_at(repo.tag(tag)?).ok().map(|commit| Sha(commit.id()))
}

/// A release's target is a branch or a commit, never a tag.
pub(super) fn resolve_target(git: &Git, repo: &Repo, target: &str) -> Result<Sha> {
    let branch = repo.branch(target.strip_prefix("refs/heads/").unwrap_or(target));
    let commit = || target.parse().ok().filter(|sha: &Sha| git.find_commit(sha.0).is_ok());
    branch
        .or_else(commit)
        .ok_or_else(|| Error::invalid("Release", "target_commitish", "invalid", "target_commitish is invalid"))
}

/// The list of pull requests, under the configuration's categories if it has any.
fn changes(site: &str, mut pulls: Vec<&Issue>, changelog: &Value) -> String {
    let list = |pulls: &[&Issue]| -> String {
        pulls
            .iter()
            .map(|pull| format!("* {} by @{} in {site}/pull/{}\n", pull.title, pull.author, pull.number))
            .collect()
    };
    let Some(categories) = changelog["categories"].as_array() else {
        return list(&pulls);
    };
    let mut sections = String::new();
    for category in categories {
        let belongs = |pull: &mut &Issue| has_label(pull, &category["labels"]) && !is_excluded(pull, category);
        let own: Vec<_> = pulls.extract_if(.., belongs).collect();
        if !own.is_empty() {
            sections += &format!("### {}\n{}", text(&category["title"]), list(&own));
        }
    }
    if !pulls.is_empty() {
        sections += &format!("### Other Changes\n{}", list(&pulls));
    }
    sections
}

fn is_excluded(pull: &Issue, section: &Value) -> bool {
    let author = pull.author.trim_end_matches("[bot]");
    has_label(pull, &section["exclude"]["labels"])
        || texts(&section["exclude"]["authors"])
            .iter()
            .any(|login| login.trim_end_matches("[bot]").eq_ignore_ascii_case(author))
}

fn has_label(pull: &Issue, labels: &Value) -> bool {
    texts(labels).iter().any(|name| name == "*" || pull.labels.iter().any(|label| label.eq_ignore_ascii_case(name)))
}

//! `gh browse`.

use std::path::Path;

use super::client::escape_segment;
use super::text::quote;
use super::{Command, Context, Error, Json, Repo, Result, at_most_one};

/// The value of a bare `--commit`.
const LAST: &str = "last";

/// Print the address of a repository's page, or of an issue, commit or file in it
///
/// The pages are not real, so nothing is opened.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh browse 12
$ gh browse src/cart.py:10-20 --branch release-2.3")]
pub struct Args {
    #[arg(value_name = "[<number> | <path> | <commit-sha>]", default_value = "")]
    selector: String,
    /// The page of its workflow runs
    #[arg(short, long)]
    actions: bool,
    /// Show who last changed each line of the file
    #[arg(long)]
    blame: bool,
    /// Look at this branch
    #[arg(short, long, default_value = "")]
    branch: String,
    /// Look at this commit, or with no value at the latest
    #[arg(short, long, num_args = 0..=1, default_missing_value = LAST, default_value = "")]
    commit: String,
    /// Check that the repository exists, and say nothing but the address
    #[arg(short, long)]
    no_browser: bool,
    /// The page of its projects
    #[arg(short, long)]
    projects: bool,
    /// The page of its releases
    #[arg(short, long)]
    releases: bool,
    /// The page of its settings
    #[arg(short, long)]
    settings: bool,
    /// Its wiki
    #[arg(short, long)]
    wiki: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.check()?;
        let repo = gh.repo().map_err(|error| error.context("unable to determine base repository"))?;
        let url = repo.url(self.page(gh, &repo)?);
        if !self.no_browser {
            return gh.browse_on_stdout(&url);
        }
        match gh.api().rest(http::Method::HEAD, &repo.path(""), None) {
            Err(error) if error.is_not_found() => {
                Err(Error::new(format!("{} doesn't exist", url.split(['?', '#']).next().unwrap_or(&url))))
            }
            found => Ok(found.map(|_| writeln!(gh.out(), "{url}"))??),
        }
    }
}

impl Args {
    fn sections(&self) -> Vec<&str> {
        let sections = [
            ("actions", self.actions),
            ("projects", self.projects),
            ("releases", self.releases),
            ("settings", self.settings),
            ("wiki", self.wiki),
        ];
        sections.into_iter().filter_map(|(name, given)| given.then_some(name)).collect()
    }

    fn number(&self) -> Option<&str> {
        Some(self.selector.strip_prefix('#').unwrap_or(&self.selector)).filter(|number| number.parse::<i64>().is_ok())
    }

    fn is_commit(&self) -> bool {
        (7..=64).contains(&self.selector.len())
            && self.selector.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    }

    fn check(&self) -> Result {
        let sections = self.sections().len();
        let branch = !self.branch.is_empty();
        let commit = !self.commit.is_empty();
        at_most_one(
            "arguments not supported when using `--projects`, `--releases`, `--settings`, `--actions` or `--wiki`",
            [!self.selector.is_empty(), sections > 0, sections > 1],
        )?;
        at_most_one(
            "specify only one of `--branch`, `--commit`, `--projects`, `--releases`, `--settings`, `--actions` or `--wiki`",
            [branch, commit, sections > 0],
        )?;
        at_most_one("`--blame` requires a file path argument", [self.blame, self.selector.is_empty()])?;
        at_most_one(
            &format!("{} is an invalid argument when using `--branch` or `--commit`", quote(&self.selector)),
            [self.number().is_some() || self.is_commit(), branch || commit],
        )
    }

    fn page(&self, gh: &Context, repo: &Repo) -> Result<String> {
        if let Some(section) = self.sections().first() {
            return Ok((*section).to_owned());
        }
        if let Some(number) = self.number() {
            return Ok(format!("issues/{number}"));
        }
        if self.is_commit() {
            return Ok(format!("commit/{}", self.selector));
        }
        if self.selector.is_empty() && self.branch.is_empty() && self.commit.is_empty() {
            return Ok(String::new());
        }
        let (file, lines) =
            self.selector.split_once(':').map_or((self.selector.as_str(), None), |(file, lines)| (file, Some(lines)));
        let invalid = || Error::new(format!("invalid file argument: {}", quote(&self.selector)));
        let fragment = lines.map(|lines| fragment(lines).ok_or_else(invalid)).transpose()?.unwrap_or_default();
        let place = format!("{}/{}", self.revision(gh, repo)?, from_root(gh, file));
        let place = place.split('/').map(escape_segment).collect::<Vec<_>>().join("/");
        Ok(if self.blame {
            format!("blame/{place}{fragment}")
        } else if fragment.is_empty() {
            format!("tree/{}", place.strip_suffix('/').unwrap_or(&place))
        } else {
            format!("blob/{place}?plain=1{fragment}")
        })
    }

    fn revision(&self, gh: &Context, repo: &Repo) -> Result<String> {
        let default_branch = || {
            gh.repository(repo, "defaultBranchRef{name,target{oid}}")
                .map(|mut found| found.at_mut("defaultBranchRef").take())
        };
        Ok(match (self.commit.as_str(), self.branch.as_str()) {
            (LAST, _) if gh.repo_override().is_some() => default_branch()?.at("target").at("oid").text().to_owned(),
            (LAST, _) => gh.checkout()?.git.refname_to_id("HEAD")?.to_string(),
            ("", "") => default_branch()
                .map_err(|error| error.context("error determining the default branch"))?
                .at("name")
                .text()
                .to_owned(),
            ("", name) | (name, _) => name.to_owned(),
        })
    }
}

/// `#L10` or `#L10-L20`; empty for line 0.
fn fragment(lines: &str) -> Option<String> {
    let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
    Some(match (first.parse::<u64>().ok()?, last.parse::<u64>().ok()?) {
        (0, _) => String::new(),
        (first, last) if last == first || last == 0 => format!("#L{first}"),
        (first, last) => format!("#L{first}-L{last}"),
    })
}

/// A path in the current folder, as one from the top of the checkout. One outside it is empty.
fn from_root(gh: &Context, file: &str) -> String {
    if file.is_empty() || file.starts_with('/') {
        return file.to_owned();
    }
    let folder = || {
        let checkout = gh.checkout().ok().filter(|_| gh.repo_override().is_none())?;
        Some(
            std::env::current_dir()
                .ok()?
                .strip_prefix(checkout.git.workdir()?)
                .map(Path::to_owned)
                .ok()?
                .display()
                .to_string(),
        )
    };
    let path = format!("{}/{file}", folder().unwrap_or_default());
    let mut parts = Vec::new();
    for part in path.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." {
            parts.push(part);
        } else if parts.pop().is_none() {
            return String::new();
        }
    }
    parts.join("/")
}

//! `Commit`, with its people and its blame.

use super::account::avatar;
use super::commit_comment::CommentOn;
use super::git_object::{self, GitObject, TreeEntry};
use super::rollup::Rollup;
use crate::graphql::prelude::*;
use forge::commits::HistoryFilter;
use forge::git::{self, Signature};
use forge::markdown;
use forge::records::Repo;
use forge::{NodeKind, Sha, View};

/// GitHub cuts a longer first line, and starts the body with the rest of it.
const MAX_HEADLINE: usize = 72;

pub struct Commit<'a> {
    pub repo: &'a Repo,
    pub sha: Sha,
    commit: git::Commit,
}

impl<'a> Commit<'a> {
    pub fn at(view: &'a View, repo: &'a Repo, sha: Sha) -> forge::Result<Self> {
        let commit = view.git(repo)?.read_commit(sha)?;
        Ok(Self { repo, sha: commit.sha, commit })
    }

    fn message(&self) -> String {
        self.commit.message.trim_end().to_owned()
    }

    /// The author, then those named in `Co-authored-by` lines.
    fn authors(&self) -> Vec<Signature> {
        let author = &self.commit.author;
        let co_author = |line: &str| {
            let (_, person) = line.split_once(':').filter(|(key, _)| key.eq_ignore_ascii_case("co-authored-by"))?;
            let (name, email) = person.trim_end().strip_suffix('>')?.split_once('<')?;
            Some(Signature { name: name.trim().into(), email: email.into(), ..*author })
        };
        std::iter::once(author.clone()).chain(self.message().lines().filter_map(co_author)).collect()
    }
}

fn headline_and_body(message: &str) -> (String, String) {
    let (first, body) = message.split_once('\n').unwrap_or((message, ""));
    let body = body.trim_start_matches(['\r', '\n']);
    let Some((cut, _)) = first.char_indices().nth(MAX_HEADLINE - 3).filter(|_| first.chars().count() > MAX_HEADLINE)
    else {
        return (first.trim_end().into(), body.into());
    };
    (format!("{}…", &first[..cut]), format!("…{}\n\n{body}", &first[cut..]).trim_end().into())
}

impl Object for Commit<'_> {
    fn type_name(&self) -> &'static str {
        "Commit"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = self.repo;
        let sha = self.sha;
        let commit = &self.commit;
        let view = f.view;
        let diffs = || view.git(repo)?.commit_diffs(sha);
        let archive = |format| format!("https://codeload.github.com/{}/legacy.{format}/{sha}", repo.full_name).into();
        Ok(match f.name {
            "message" => self.message().into(),
            "messageHeadline" => headline_and_body(&self.message()).0.into(),
            "messageBody" => headline_and_body(&self.message()).1.into(),
            "author" => commit.author.clone().into(),
            "committer" => commit.committer.clone().into(),
            "authors" => f.connection(self.authors(), |author| author)?,
            "authoredDate" => commit.author.date.into(),
            "committedDate" => commit.committer.date.into(),
            "authoredByCommitter" => (commit.author.email == commit.committer.email).into(),
            "committedViaWeb" => (commit.committer.email == "noreply@github.com").into(),
            "associatedPullRequests" => super::pull::list::with_commit(repo, sha, f)?,
            "parents" => f.connection(&commit.parents, |parent| Commit::at(view, repo, *parent))?,
            "tree" => GitObject::find(view, repo, commit.tree)?.into(),
            "file" => TreeEntry::at_path(view, repo, sha, f.text("path"))?.into(),
            "additions" => diffs()?.iter().map(|file| file.additions).sum::<usize>().into(),
            "deletions" => diffs()?.iter().map(|file| file.deletions).sum::<usize>().into(),
            "changedFiles" | "changedFilesIfAvailable" => diffs()?.len().into(),
            "history" => self.history(f)?,
            "messageHeadlineHTML" => markdown::comment_html(&headline_and_body(&self.message()).0).into(),
            "messageBodyHTML" => markdown::comment_html(&headline_and_body(&self.message()).1).into(),
            "comments" => f.connection(repo.comments_on(sha), |comment| CommentOn(repo, comment))?,
            "statusCheckRollup" => Rollup::of(repo, sha).into(),
            "status" => Rollup::of_statuses(repo, sha).into(),
            "checkSuites" => super::check::suites_of(repo, sha, f)?,
            "blame" => self.blame(f)?,
            "url" | "resourcePath" => f.link(format_args!("{}/commit/{sha}", repo.full_name)),
            "treeUrl" | "treeResourcePath" => f.link(format_args!("{}/tree/{sha}", repo.full_name)),
            "tarballUrl" => archive("tar.gz"),
            "zipballUrl" => archive("zip"),
            "signature" if !commit.is_signed => Value::Null,
            "pushedDate" | "onBehalfOf" => Value::Null,
            "deployments" => super::deployment::connection(repo, Some(sha), f)?,
            _ => git_object::common_field(repo, NodeKind::Commit, sha, f)?,
        })
    }
}

impl Commit<'_> {
    fn history<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let mut authors = None;
        if let Some(author) = f.object("author") {
            let login =
                author.str("id").map(|id| ids::account(f.view, id)).transpose()?.map(|account| vec![account.login()]);
            authors = login.or(author.strs("emails"));
        }
        let filter = HistoryFilter {
            path: f.str("path"),
            authors,
            committer: None,
            since: f.time("since"),
            until: f.time("until"),
        };
        // Later pages share one walk through the whole history.
        let is_start = f.str("after").is_none() && !f.selects("totalCount");
        let commits = f.view.history(self.repo, self.sha, &filter, f.window()?.needed().filter(|_| is_start))?;
        f.connection(commits.iter(), |sha| Commit::at(f.view, self.repo, *sha))
    }

    fn blame<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let path = f.text("path");
        if f.view.git(self.repo)?.item_at(self.sha, path)?.is_none_or(|item| item.kind != git::ObjectKind::Blob) {
            return Err(git_object::no_file(path));
        }
        let mut hunks = Vec::new();
        for lines in f.view.git(self.repo)?.blame(self.sha, path)? {
            hunks.push((Commit::at(f.view, self.repo, lines.commit)?, lines.first, lines.count));
        }
        let times = || hunks.iter().map(|(it, ..)| it.commit.committer.date.0);
        let oldest = times().min().unwrap_or(0);
        let newest = times().max().unwrap_or(0);
        let ranges = hunks.into_iter().map(|(it, start, lines)| {
            // From 1 for the file's newest change to 10 for its oldest.
            let age = 1 + 9 * (newest - it.commit.committer.date.0) / (newest - oldest).max(1);
            record([
                ("startingLine", start.into()),
                ("endingLine", (start + lines - 1).into()),
                ("age", age.into()),
                ("commit", it.into()),
            ])
        });
        Ok(record([("ranges", Value::list(ranges))]))
    }
}

impl Object for Signature {
    fn type_name(&self) -> &'static str {
        "GitActor"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let user = || f.view.user_by_email(&self.email);
        let time = self.date;
        Ok(match f.name {
            "name" => (&self.name).into(),
            "email" => (&self.email).into(),
            "user" => user().filter(|user| !user.is_bot()).into(),
            "avatarUrl" => avatar(f, user().map_or(0, |user| user.id)),
            "date" => match jiff::tz::Offset::from_seconds(self.offset_minutes * 60) {
                Ok(offset) if !offset.is_zero() => time.timestamp().display_with_offset(offset).to_string().into(),
                _ => time.into(),
            },
            _ => return Err(f.gap()),
        })
    }
}

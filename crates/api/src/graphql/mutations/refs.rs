//! Moving refs, and committing to a branch.

use super::Mutation;
use crate::decode_base64;
use crate::graphql::args::Args;
use crate::graphql::objects::commit::Commit;
use crate::graphql::objects::git_ref::Ref;
use crate::graphql::prelude::*;
use forge::commits::{CommitFiles, Precondition};
use forge::git::{FileEdit, Person};
use forge::records::RepoId;
use forge::refs::UpdateRef;
use forge::repos::{CreateRef, MergeBranch, MoveRef};
use forge::{NodeKind, Sha, View};

fn sha(m: &Mutation, name: &str) -> Result<Sha, Error> {
    m.text(name).parse().map_err(Error::unprocessable)
}

fn by_id<'a>(view: &'a View, id: &str) -> Result<Ref<'a>, Error> {
    ids::find(id, &[NodeKind::Ref], |id| Ok(Ref::named(view.repo_by_id(id.repo)?, &id.name)))
}

fn payload<'a>(view: &'a View, repo: RepoId, name: &str) -> Resolved<'a> {
    Ok(record([("ref", Ref::named(view.repo_by_id(repo)?, name).into())]))
}

pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    let name = m.text("name");
    payload(m.change(CreateRef { repo, name: name.into(), target: sha(m, "oid")? })?.1, repo, name)
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let Ref { repo, full_name, .. } = by_id(m.view, m.text("refId"))?;
    let change = MoveRef(UpdateRef {
        repo: repo.id,
        name: full_name.into(),
        target: Some(sha(m, "oid")?),
        force: m.flag("force"),
    });
    payload(m.change(change)?.1, repo.id, full_name)
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    let Ref { repo, full_name, .. } = by_id(m.view, m.text("refId"))?;
    m.change(MoveRef(UpdateRef { repo: repo.id, name: full_name.into(), target: None, force: false }))?;
    Ok(record([]))
}

pub fn merge_branch<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    let base = m.text("base").trim_start_matches("refs/heads/").into();
    let (commit, view) =
        m.change(MergeBranch { repo, base, head: m.text("head").into(), message: m.string("commitMessage") })?;
    let commit = commit.map(|sha| Commit::at(view, view.repo_by_id(repo)?, sha)).transpose()?;
    Ok(record([("mergeCommit", commit.into())]))
}

pub fn create_commit<'a>(m: &'a Mutation) -> Resolved<'a> {
    let (Some(branch), Some(message)) = (m.object("branch"), m.object("message")) else {
        return Err(Error::unprocessable("A branch and a message are required"));
    };
    let (repo, branch) = committable(m.view, branch)?;
    let message = match (message.text("headline"), message.text("body")) {
        (headline, "") => headline.to_owned(),
        (headline, body) => format!("{headline}\n\n{body}"),
    };
    let change = CommitFiles {
        repo,
        branch: branch.into(),
        edits: m.object("fileChanges").map_or(Ok(Vec::new()), file_edits)?,
        message,
        author: Person::user(m.view.viewer()?, m.view.now()),
        committer: Person::github(m.view.now()),
        expected: Precondition::Head(sha(m, "expectedHeadOid")?),
    };
    let (commit, view) = m.change(change).map_err(|error| match error {
        Error::Typed { message, .. } if message.starts_with("Expected branch") => Error::new("STALE_DATA", message),
        error => error,
    })?;
    let repo = view.repo_by_id(repo)?;
    Ok(record([("commit", Commit::at(view, repo, commit)?.into()), ("ref", Ref::branch(repo, branch).into())]))
}

/// The repository and the branch's short name, from its id or from both names.
fn committable<'a>(view: &'a View, branch: &'a Args) -> Result<(RepoId, &'a str), Error> {
    let (repo, name) =
        match (branch.str("id"), branch.text("repositoryNameWithOwner").split_once('/'), branch.str("branchName")) {
            (Some(id), ..) => by_id(view, id).map(|found| (found.repo, found.full_name))?,
            (None, Some((owner, name)), Some(branch)) => (view.repo(owner, name)?, branch),
            _ => {
                return Err(Error::unprocessable(
                    "Either branch.id or both of branch.repositoryNameWithOwner, branch.branchName must be provided",
                ));
            }
        };
    Ok((repo.id, name.trim_start_matches("refs/heads/")))
}

fn file_edits(changes: &Args) -> Result<Vec<FileEdit>, Error> {
    let mut edits = Vec::new();
    for file in changes.objects("deletions").unwrap_or_default() {
        edits.push(FileEdit { path: file.text("path").into(), content: None });
    }
    for file in changes.objects("additions").unwrap_or_default() {
        let content = decode_base64(file.text("contents")).ok_or_else(|| Error::unprocessable("Invalid Base64"))?;
        edits.push(FileEdit { path: file.text("path").into(), content: Some(content) });
    }
    Ok(edits)
}

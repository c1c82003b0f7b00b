//! `Ref` and `Comparison`.

use super::commit::Commit;
use super::git_object::GitObject;
use super::pull;
use crate::graphql::prelude::*;
use forge::commits::Comparison;
use forge::records::Repo;
use forge::{NodeId, NodeKind, Sha};

#[derive(Clone, Copy)]
pub struct Ref<'a> {
    pub repo: &'a Repo,
    pub full_name: &'a str,
    pub target: Sha,
    /// How much of the full name is the prefix.
    prefix_length: usize,
}

impl<'a> Ref<'a> {
    /// By its full name.
    pub fn named(repo: &'a Repo, full_name: &str) -> Option<Self> {
        let (full_name, target) = repo.refs.get_key_value(full_name)?;
        let prefix_length = full_name.match_indices('/').nth(1).map_or(0, |(at, _)| at + 1);
        Some(Self { repo, full_name, target: *target, prefix_length })
    }

    pub fn branch(repo: &'a Repo, name: &str) -> Option<Self> {
        Self::named(repo, &format!("refs/heads/{name}"))
    }

    /// By its full name, or else a short one.
    pub fn find(repo: &'a Repo, name: &str) -> Option<Self> {
        ["", "refs/", "refs/heads/", "refs/tags/"]
            .iter()
            .find_map(|prefix| Self::named(repo, &format!("{prefix}{name}")))
    }
}

/// `Repository.refs`.
pub fn connection<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let prefix = f.text("refPrefix");
    let query = f.text("query").to_lowercase();
    if !prefix.ends_with('/') {
        return Err(Error::new("VALIDATION", "`refPrefix` must end with a /"));
    }
    let (field, is_descending) = f.order().unwrap_or(("ALPHABETICAL", f.str("direction") == Some("DESC")));
    let names =
        f.view.remembered("ref names", (repo.id, prefix, &query, field, is_descending), || -> Result<_, Error> {
            let mut refs: Vec<_> =
                repo.refs_under(prefix).filter(|(name, _)| name.to_lowercase().contains(&query)).collect();
            if field == "TAG_COMMIT_DATE" {
                let git = f.view.git(repo)?;
                refs.sort_by_cached_key(|(_, target)| {
                    git.read_commit(*target).map(|commit| commit.committer.date).ok()
                });
            }
            if is_descending {
                refs.reverse();
            }
            Ok(refs.into_iter().map(|(name, _)| format!("{prefix}{name}")).collect())
        })?;
    f.connection(names.iter(), |name| Ref::named(repo, name).map(|it| Ref { prefix_length: prefix.len(), ..it }))
}

impl Object for Ref<'_> {
    fn type_name(&self) -> &'static str {
        "Ref"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let (prefix, name) = self.full_name.split_at(self.prefix_length);
        Ok(match f.name {
            "id" => NodeId::named(NodeKind::Ref, self.repo.id, self.full_name).into(),
            "name" => name.into(),
            "prefix" => prefix.into(),
            "repository" => self.repo.into(),
            "target" => GitObject::find(f.view, self.repo, self.target)?.into(),
            "associatedPullRequests" => pull::list::from_ref(self.repo, self.full_name, f)?,
            "branchProtectionRule" | "refUpdateRule" => {
                pull::protection::Rule::of_ref(self.repo, self.full_name, f).into()
            }
            "compare" => self.compare(f)?,
            "rules" => super::ruleset::rules_of_ref(self.repo, self.full_name, f)?,
            _ => return Err(f.gap()),
        })
    }
}

impl Ref<'_> {
    fn compare<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let head_ref = f.text("headRef");
        let repo = self.repo;
        let head = f
            .view
            .resolve_in_network(repo, head_ref)
            .map_err(|_| Error::new("NOT_FOUND", format!("Could not resolve head ref '{head_ref}'.")))?;
        let base = f.view.git(repo)?.read_commit(self.target)?.sha;
        Ok(f.view.compare(repo, base, head)?.map(|comparison| Compared(repo, comparison)).into())
    }
}

struct Compared<'a>(&'a Repo, Comparison);

impl Object for Compared<'_> {
    fn type_name(&self) -> &'static str {
        "Comparison"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(repo, comparison) = self;
        let commit = |sha: &Sha| Commit::at(f.view, repo, *sha);
        Ok(match f.name {
            "id" => ids::unlinked("CMP", &format!("{}{}", comparison.base.short(), comparison.head.short())),
            "status" => Value::upper(comparison.status()),
            "aheadBy" => comparison.ahead.len().into(),
            "behindBy" => comparison.behind.into(),
            "baseTarget" => commit(&comparison.base)?.into(),
            "headTarget" => commit(&comparison.head)?.into(),
            "commits" => f.connection(comparison.ahead.iter(), commit)?,
            _ => return Err(f.gap()),
        })
    }
}

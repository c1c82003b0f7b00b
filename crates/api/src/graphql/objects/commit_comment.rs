//! `CommitComment`.

use super::account::actor;
use super::commit::Commit;
use crate::graphql::prelude::*;
use forge::records::{CommitComment, Repo};
use forge::{NodeId, NodeKind, markdown};

pub struct CommentOn<'a>(pub &'a Repo, pub &'a CommitComment);

impl Object for CommentOn<'_> {
    fn type_name(&self) -> &'static str {
        "CommitComment"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(repo, comment) = *self;
        Ok(match f.name {
            "id" => NodeId::in_repo(NodeKind::CommitComment, repo.id, comment.id).into(),
            "databaseId" => comment.id.into(),
            "author" => actor(f.view, &comment.author),
            "authorAssociation" => f.view.association(repo, &comment.author).into(),
            "body" => (&comment.body).into(),
            "bodyText" => markdown::plain_text(&comment.body).into(),
            "bodyHTML" => markdown::comment_html(&comment.body).into(),
            "path" => (&comment.path).into(),
            "position" => comment.position.into(),
            "createdAt" | "publishedAt" => comment.created_at.into(),
            "updatedAt" => comment.updated_at.into(),
            "repository" => repo.into(),
            "commit" => comment.commit.map(|sha| Commit::at(f.view, repo, sha)).into(),
            "url" | "resourcePath" => comment
                .commit
                .map(|sha| f.link(format_args!("{}/commit/{sha}#commitcomment-{}", repo.full_name, comment.id)))
                .into(),
            _ => return Err(f.gap()),
        })
    }
}

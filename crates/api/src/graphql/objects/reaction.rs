//! `Reaction` and `ReactionGroup`.

use super::node::node;
use crate::graphql::prelude::*;
use forge::reactions::Subject;
use forge::records::{Emoji, Reaction};
use forge::{NodeId, NodeKind, View};

fn enum_value(emoji: Emoji) -> String {
    match emoji {
        Emoji::ThumbsUp => "THUMBS_UP".into(),
        Emoji::ThumbsDown => "THUMBS_DOWN".into(),
        other => other.word().to_uppercase(),
    }
}

pub fn emoji(value: &str) -> Option<Emoji> {
    Emoji::ALL.iter().copied().find(|emoji| enum_value(*emoji) == value)
}

pub fn subject(id: &NodeId) -> forge::Result<Subject> {
    Ok(Subject { issue: id.issue.ok_or_else(forge::Error::not_found)?, id: id.id })
}

pub fn given_to<'a>(view: &'a View, id: &NodeId) -> forge::Result<&'a [Reaction]> {
    if id.is_in_discussion() { view.reactions_in_discussion(id) } else { subject(id)?.reactions(view) }
}

/// One group for each kind of reaction, even if nobody chose it.
pub fn groups<'a>(view: &'a View, id: &NodeId) -> Resolved<'a> {
    let reactions = given_to(view, id)?;
    Ok(Value::list(Emoji::ALL.iter().map(|&content| Group { subject: id.clone(), content, reactions })))
}

pub fn connection<'a>(id: &NodeId, f: &Field<'a>) -> Resolved<'a> {
    let wanted = f.str("content").and_then(emoji);
    let all = given_to(f.view, id)?;
    let mut reactions: Vec<_> =
        all.iter().filter(|reaction| wanted.is_none_or(|wanted| wanted == reaction.content)).collect();
    if f.order().is_some_and(|(_, is_descending)| is_descending) {
        reactions.reverse();
    }
    let has_reacted = all.iter().any(|reaction| f.view.login() == Some(&reaction.user));
    let page =
        f.window()?.page(reactions, |reaction| Edge::new(Given { subject: id.clone(), reaction: reaction.clone() }));
    Ok(page.with("viewerHasReacted", has_reacted).into())
}

/// A reaction, with what it was given to.
pub struct Given {
    pub subject: NodeId,
    pub reaction: Reaction,
}

impl Object for Given {
    fn type_name(&self) -> &'static str {
        "Reaction"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let reaction = &self.reaction;
        Ok(match f.name {
            "id" => NodeId { kind: NodeKind::Reaction, id: reaction.id, ..self.subject.clone() }.into(),
            "databaseId" => reaction.id.into(),
            "content" => enum_value(reaction.content).into(),
            "createdAt" => reaction.created_at.into(),
            "user" => f.view.user(&reaction.user).into(),
            "reactable" => node(f.view, &self.subject.to_string())?,
            _ => return Err(f.gap()),
        })
    }
}

struct Group<'a> {
    subject: NodeId,
    content: Emoji,
    reactions: &'a [Reaction],
}

impl Object for Group<'_> {
    fn type_name(&self) -> &'static str {
        "ReactionGroup"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let mut own = self.reactions.iter().filter(|reaction| reaction.content == self.content);
        Ok(match f.name {
            "content" => enum_value(self.content).into(),
            "createdAt" => own.next().map(|reaction| reaction.created_at).into(),
            "viewerHasReacted" => own.any(|reaction| f.view.login() == Some(&reaction.user)).into(),
            "users" | "reactors" => {
                let edge =
                    |reaction: &Reaction| Edge::new(f.view.user(&reaction.user)).with("reactedAt", reaction.created_at);
                f.window()?.page(own, edge).into()
            }
            "subject" => node(f.view, &self.subject.to_string())?,
            _ => return Err(f.gap()),
        })
    }
}

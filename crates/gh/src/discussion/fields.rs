//! What is selected of a discussion and its comments, and how `--json` prints each.

use serde_json::{Value, json};

use crate::Json;
use crate::conversation::fields::REACTIONS;

const ACTOR: &str = "{login,...on User{id,name},...on Bot{id}}";

pub fn discussion() -> String {
    format!(
        "id,number,title,body,url,closed,stateReason,author{ACTOR},category{{id,name,slug,emoji,isAnswerable}},\
         labels(first:20){{nodes{{id,name,color}}}},isAnswered,answerChosenAt,answerChosenBy{ACTOR},{REACTIONS},\
         createdAt,updatedAt,closedAt,locked"
    )
}

pub fn comment() -> String {
    format!("id,url,author{ACTOR},body,createdAt,isAnswer,upvoteCount,{REACTIONS}")
}

/// A page of comments or replies, in the order of their writing.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub connection: &'a Value,
    pub paging: Paging<'a>,
}

#[derive(Clone, Copy)]
pub struct Paging<'a> {
    /// Whether it goes back from the newest.
    pub is_backward: bool,
    pub cursor: &'a str,
}

impl Paging<'_> {
    /// The few replies that come with each comment.
    pub const LATEST: Self = Self { is_backward: true, cursor: "" };

    pub fn selection(self, field: &str, limit: usize, node: &str) -> String {
        let (count, from) = if self.is_backward { ("last", "before") } else { ("first", "after") };
        let cursor = json!(Some(self.cursor).filter(|cursor| !cursor.is_empty()));
        format!(
            "{field}({count}:{},{from}:{cursor}){{totalCount,nodes{{{node}}},\
             pageInfo{{startCursor,endCursor,hasNextPage,hasPreviousPage}}}}",
            limit.min(100)
        )
    }
}

impl<'a> Page<'a> {
    /// The cursor of the page that follows in its direction.
    pub fn next(self) -> Option<&'a str> {
        let (more, cursor) =
            if self.paging.is_backward { ("hasPreviousPage", "startCursor") } else { ("hasNextPage", "endCursor") };
        let info = self.connection.optional("pageInfo");
        info.at(more).flag().then(|| info.at(cursor).text())
    }

    /// The page of the replies to `comment`.
    pub fn replies(comment: &'a Value, paging: Paging<'a>) -> Self {
        Self { connection: comment.optional("replies"), paging }
    }

    /// `replies` says how each comment's replies were fetched.
    pub fn export(self, replies: Option<Paging>) -> Value {
        let mut nodes: Vec<_> = self.connection.nodes().iter().map(|node| export_comment(node, replies)).collect();
        if self.paging.is_backward {
            nodes.reverse();
        }
        with_cursors(
            json!({"nodes": nodes, "totalCount": self.connection.at("totalCount")}),
            self.paging.cursor,
            self.next(),
        )
    }
}

/// Adds those cursors that there are, and sorts every object as Go's maps are.
pub fn with_cursors(mut list: Value, cursor: &str, next: Option<&str>) -> Value {
    for (key, text) in [("cursor", cursor), ("next", next.unwrap_or_default())] {
        if !text.is_empty() {
            list[key] = text.into();
        }
    }
    list.sort_all_objects();
    list
}

fn export_actor(actor: &Value) -> Value {
    json!({"id": actor.at("id").text(), "login": actor.at("login").text(), "name": actor.optional("name").text()})
}

fn export_reactions(record: &Value) -> Value {
    let group =
        |group: &Value| json!({"content": group.at("content"), "totalCount": group.at("users").at("totalCount")});
    record.at("reactionGroups").items().iter().map(group).collect()
}

fn export_comment(comment: &Value, replies: Option<Paging>) -> Value {
    let mut shown = comment.pick(&["id", "url", "body", "createdAt", "isAnswer", "upvoteCount"]);
    shown["author"] = export_actor(comment.at("author"));
    shown["reactionGroups"] = export_reactions(comment);
    if let Some(paging) = replies {
        shown["replies"] = Page::replies(comment, paging).export(None);
    }
    shown
}

/// Any field but `comments`.
pub fn export(discussion: &Value, field: &str) -> Value {
    match field {
        "state" => if discussion.at("closed").flag() { "CLOSED" } else { "OPEN" }.into(),
        "stateReason" => discussion.at(field).or_empty_text(),
        "answered" => discussion.at("isAnswered").flag().into(),
        "answerChosenBy" if discussion.at(field).is_null() => Value::Null,
        "author" | "answerChosenBy" => export_actor(discussion.at(field)),
        "category" => discussion.at(field).pick(&["emoji", "id", "isAnswerable", "name", "slug"]),
        "labels" => discussion.at(field).nodes().iter().map(|label| label.pick(&["color", "id", "name"])).collect(),
        "reactionGroups" => export_reactions(discussion),
        _ => discussion.at(field).clone(),
    }
}

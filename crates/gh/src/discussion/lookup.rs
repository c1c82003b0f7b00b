//! Finds the discussion or comment that an argument names, and a repository's categories and labels.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::conversation::metadata;
use crate::repository::{require_github, split_url};
use crate::text::quote;
use crate::{Context, Error, Json, Repo, Result};

/// A discussion, or one of its comments.
#[derive(Default)]
pub struct Reference {
    /// Where it was given by its address.
    repo: Option<Repo>,
    pub number: i32,
    comment: Option<Comment>,
}

enum Comment {
    NodeId(String),
    DatabaseId(u64),
}

impl Reference {
    /// None if `text` is neither a number nor an address.
    pub fn of_discussion(text: &str) -> Result<Option<Self>> {
        if let Ok(number) = text.strip_prefix('#').unwrap_or(text).parse() {
            return Ok(Some(Self { number, ..Self::default() }));
        }
        let address = text.split(['?', '#']).next().unwrap_or(text);
        let Some((host, path)) = split_url(address).filter(|_| text.starts_with("http")) else {
            return Ok(None);
        };
        let invalid = || Error::new(format!("invalid discussion URL: {}", quote(text)));
        let [owner, name, "discussions", digits] = path.split('/').collect::<Vec<_>>()[..] else {
            return Err(invalid());
        };
        let number = digits.parse().map_err(|_| invalid())?;
        require_github(host)?;
        Ok(Some(Self { repo: Some(Repo::new(owner, name)), number, comment: None }))
    }

    pub fn parse(text: &str) -> Result<Self> {
        if text.starts_with("DC_") {
            return Ok(Self { comment: Some(Comment::NodeId(text.into())), ..Self::default() });
        }
        let expected = "expected a discussion number, URL, or comment ID";
        let invalid = || Error::new(format!("invalid argument: {} ({expected})", quote(text)));
        let mut reference = Self::of_discussion(text)?.ok_or_else(invalid)?;
        if let Some((_, digits)) = text.split_once("#discussioncomment-") {
            let fragment = quote(&format!("discussioncomment-{digits}"));
            let id =
                digits.parse().map_err(|_| Error::new(format!("invalid comment ID in URL fragment: {fragment}")))?;
            reference.comment = (id != 0).then_some(Comment::DatabaseId(id));
        }
        Ok(reference)
    }

    pub fn is_comment(&self) -> bool {
        self.comment.is_some()
    }

    pub fn repo(&self, gh: &Context) -> Result<Repo> {
        self.repo.clone().map_or_else(|| gh.repo(), Ok)
    }

    /// `selection` of the discussion.
    pub fn discussion(&self, gh: &Context, repo: &Repo, selection: &str) -> Result<Value> {
        enabled(gh, repo, "id")?;
        Ok(enabled(gh, repo, &format!("discussion(number:{}){{{selection}}}", self.number))?
            .at_mut("discussion")
            .take())
    }

    /// `selection` of the comment, if it names one.
    pub fn comment(&self, gh: &Context, repo: &Repo, selection: &str) -> Result<Option<Value>> {
        let id = match &self.comment {
            None => return Ok(None),
            Some(Comment::NodeId(id)) => id.clone(),
            Some(Comment::DatabaseId(id)) => {
                node_id(select(gh, repo, "databaseId")?.at("databaseId").int().unsigned_abs(), *id)
            }
        };
        let document = format!("query($id:ID!){{node(id:$id){{...on DiscussionComment{{{selection}}}}}}}");
        Ok(Some(gh.api().typed().graphql(&document, json!({"id": id}))?.at_mut("node").take()))
    }
}

/// GitHub's id of a comment is the MessagePack of zero, the repository's id and its own.
fn node_id(repo: u64, comment: u64) -> String {
    let mut bytes = Vec::new();
    // Writing to a vector cannot fail.
    rmp::encode::write_array_len(&mut bytes, 3).ok();
    for number in [0, repo, comment] {
        rmp::encode::write_uint(&mut bytes, number).ok();
    }
    format!("DC_{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn select(gh: &Context, repo: &Repo, selection: &str) -> Result<Value> {
    let document = format!("query($owner:String!,$name:String!){{repository(owner:$owner,name:$name){{{selection}}}}}");
    Ok(gh.api().typed().graphql(&document, repo.variables(json!({})))?.at_mut("repository").take())
}

/// `selection` of the repository, which must have discussions turned on.
pub fn enabled(gh: &Context, repo: &Repo, selection: &str) -> Result<Value> {
    let repository = select(gh, repo, &format!("hasDiscussionsEnabled,{selection}"))?;
    if !repository.at("hasDiscussionsEnabled").flag() {
        return Err(Error::new(format!("the '{repo}' repository has discussions disabled")));
    }
    Ok(repository)
}

pub struct Categories(Vec<Value>);

impl Categories {
    pub fn of(gh: &Context, repo: &Repo) -> Result<Self> {
        let repository = enabled(gh, repo, "discussionCategories(first:100){nodes{id,name,slug}}")?;
        Ok(Self(repository.at("discussionCategories").nodes().to_vec()))
    }

    /// By its slug, or else its name.
    pub fn named(&self, name: &str) -> Result<&Value> {
        let by = |key| self.0.iter().find(|it| it.at(key).text().to_lowercase() == name.to_lowercase());
        by("slug").or_else(|| by("name")).ok_or_else(|| {
            let mut slugs: Vec<_> = self.0.iter().map(|category| category.at("slug").text()).collect();
            slugs.sort_unstable();
            Error::new(format!("unknown category: {}; must be one of: {}", quote(name), slugs.join(", ")))
        })
    }

    pub fn ask(&self, gh: &Context, question: &str, current: &str) -> Result<&Value> {
        let names: Vec<_> = self.0.iter().map(|category| category.at("name").text()).collect();
        Ok(&self.0[gh.select(question, &names, names.iter().position(|name| *name == current).unwrap_or(0))?])
    }
}

pub fn label_ids(gh: &Context, repo: &Repo, names: &[String]) -> Result<Vec<Value>> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let labels = metadata::labels(gh, repo)?;
    let mut ids = Vec::new();
    let mut missing = Vec::new();
    for name in names.iter().map(|name| name.trim()) {
        match metadata::id_of(&labels, "name", name) {
            Ok(id) => ids.push(id),
            Err(_) => missing.push(name),
        }
    }
    if missing.is_empty() { Ok(ids) } else { Err(Error::new(format!("labels not found: {}", missing.join(", ")))) }
}

/// Runs `addLabelsToLabelable` or its opposite, unless there are no labels.
pub fn relabel(gh: &Context, mutation: &str, discussion: &Value, labels: &[Value]) -> Result {
    if labels.is_empty() {
        return Ok(());
    }
    gh.api().typed().perform(mutation, json!({"labelableId": discussion.at("id"), "labelIds": labels}))
}

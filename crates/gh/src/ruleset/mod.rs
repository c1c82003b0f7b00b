//! `gh ruleset`.

mod check;
mod list;
mod view;

use format::show;
use serde_json::{Value, json};

use crate::client::Listing;
use crate::{Context, Error, Json, Node, Repo, Result};

pub const GROUP: Node =
    Node::group("ruleset", "Read a repository's rulesets", COMMANDS).aliases(&["rs"]).with_repo_flag();

const COMMANDS: &[Node] =
    &[Node::command::<check::Args>("check"), Node::command::<list::Args>("list"), Node::command::<view::Args>("view")];

const RULESETS: &str = "rulesets(first:$limit,after:$endCursor,includeParents:$includeParents){totalCount,\
    nodes{databaseId,name,enforcement,rules{totalCount},\
    source{__typename,...on Repository{owner:nameWithOwner},...on Organization{owner:login}}},\
    pageInfo{hasNextPage,endCursor}}";

/// Whose rulesets are meant.
enum Level {
    Repo(Repo),
    Org(String),
}

impl Level {
    fn check_flags(gh: &Context, org: &str) -> Result {
        crate::at_most_one("only one of --repo and --org may be specified", [gh.repo_flag().is_some(), !org.is_empty()])
    }

    fn of(gh: &Context, org: &str) -> Result<Self> {
        Ok(if org.is_empty() { Self::Repo(gh.repo()?) } else { Self::Org(org.into()) })
    }

    fn name(&self) -> String {
        match self {
            Self::Repo(repo) => repo.to_string(),
            Self::Org(login) => login.clone(),
        }
    }

    /// Fails if there are none.
    fn rulesets(&self, gh: &Context, with_parents: bool, limit: usize) -> Result<Listing> {
        let (declared, field, mut variables) = match self {
            Self::Repo(repo) => (
                "$owner:String!,$repo:String!",
                "repository(owner:$owner,name:$repo)",
                json!({"owner": repo.owner, "repo": repo.name}),
            ),
            Self::Org(login) => ("$login:String!", "organization(login:$login)", json!({"login": login})),
        };
        variables["includeParents"] = with_parents.into();
        let query = format!(
            "query($limit:Int!,$endCursor:String,$includeParents:Boolean,{declared}){{level:{field}{{{RULESETS}}}}}"
        );
        let found = gh.api().graphql_all(&query, variables, "/level/rulesets", limit)?;
        if found.nodes.is_empty() {
            let parents = if with_parents { " or its parents" } else { "" };
            return Err(Error::no_results(format!("no rulesets found in {}{parents}", self.name())));
        }
        Ok(found)
    }
}

/// `acme/webshop (repo)`.
fn source(ruleset: &Value) -> String {
    let source = ruleset.at("source");
    let level = if source.at("__typename") == "Repository" { "repo" } else { "org" };
    format!("{} ({level})", source.at("owner").text())
}

fn sorted_fields(object: &Value) -> Vec<(&String, &Value)> {
    let mut fields: Vec<_> = object.as_object().into_iter().flatten().collect();
    fields.sort_by_key(|(name, _)| *name);
    fields
}

/// `[include: [~ALL]] `, for each field.
fn bracketed(object: &Value) -> String {
    sorted_fields(object).into_iter().map(|(name, value)| format!("[{name}: {}] ", show(value))).collect()
}

fn print_rules(gh: &Context, rules: &[Value]) -> Result {
    let mut rules: Vec<_> = rules.iter().collect();
    rules.sort_by_key(|rule| rule.at("type").text());
    for rule in rules {
        let parameters = bracketed(rule.optional("parameters"));
        let colon = if parameters.is_empty() { "" } else { ": " };
        writeln!(gh.out(), "- {}{colon}{parameters}", rule.at("type").text())?;
        if let Some(source) = rule.optional("ruleset_source").as_str() {
            let level = rule.at("ruleset_source_type").text().to_lowercase();
            writeln!(gh.out(), "  (configured in ruleset {} from {level} {source})\n", rule.at("ruleset_id"))?;
        }
    }
    Ok(())
}

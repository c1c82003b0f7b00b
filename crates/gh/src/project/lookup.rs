//! Finds the owner and the project that a command names, or asks for them.

use serde_json::{Value, json};

use super::shapes::PROJECT;
use crate::client::Listing;
use crate::conversation::fields::PAGE_INFO;
use crate::{Context, Error, Json, Result};

const USUAL_LIMIT: usize = 30;

/// The arguments by which most commands name a project.
#[derive(clap::Args)]
pub struct Selector {
    #[arg(value_name = "[<number>]")]
    pub project: Option<String>,
    /// The user or organisation that has it ("@me" is you)
    #[arg(long, default_value = "")]
    pub owner: String,
}

pub struct Owner {
    /// As it was given, so it may be `@me`.
    pub login: String,
    pub id: Value,
    /// The field of `Query` that leads to it.
    root: &'static str,
}

/// Zero if it is to be asked for.
pub fn parse_number(text: Option<&str>) -> Result<i32> {
    text.map_or(Ok(0), |text| text.parse().map_err(|_| Error::usage(format!("invalid number: {text}"))))
}

impl Selector {
    pub fn number(&self) -> Result<i32> {
        parse_number(self.project.as_deref())
    }

    /// The owner, and the project's number.
    pub fn locate(&self, gh: &Context) -> Result<(Owner, i32)> {
        let number = self.number()?;
        let owner = Owner::find(gh, &self.owner)?;
        let number = owner.number_or_ask(gh, number)?;
        Ok((owner, number))
    }

    pub fn find(&self, gh: &Context) -> Result<Value> {
        let (owner, number) = self.locate(gh)?;
        owner.project(gh, number, PROJECT)
    }

    pub fn id(&self, gh: &Context) -> Result<Value> {
        Ok(self.find(gh)?.at_mut("id").take())
    }
}

impl Owner {
    pub fn find(gh: &Context, login: &str) -> Result<Self> {
        let owner = |root, found: &Value| Self { login: login.to_owned(), id: found.at("id").clone(), root };
        match login {
            "" => Self::ask(gh),
            "@me" => Ok(owner("viewer", gh.api().typed().graphql("{viewer{id}}", json!({}))?.at("viewer"))),
            _ => {
                let document = "query($login:String!){user(login:$login){id},organization(login:$login){id}}";
                let unknown = "unknown owner type";
                let asked = gh.api().graphql_partial(document, json!({"login": login}));
                let (data, _) = asked.map_err(|error| error.reworded(unknown))?;
                let root = ["user", "organization"].into_iter().find(|root| !data.at(root).is_null());
                root.map(|root| owner(root, data.at(root))).ok_or_else(|| Error::new(unknown))
            }
        }
    }

    fn ask(gh: &Context) -> Result<Self> {
        if !gh.can_prompt() {
            return Err(Error::new("owner is required when not running interactively"));
        }
        let document = format!(
            "query($limit:Int,$endCursor:String){{viewer{{id,login,organizations(first:$limit,after:$endCursor)\
             {{nodes{{id,login,viewerCanCreateProjects}},{PAGE_INFO}}}}}}}"
        );
        let found = gh.api().typed().graphql_all(&document, json!({}), "/viewer/organizations", usize::MAX)?;
        let orgs = found.nodes.iter().filter(|org| org.at("viewerCanCreateProjects").flag());
        let accounts: Vec<_> = [found.data.at("viewer")].into_iter().chain(orgs).collect();
        let logins: Vec<_> = accounts.iter().map(|account| account.at("login").text()).collect();
        let at = gh.select("Which owner would you like to use?", &logins, 0)?;
        let root = if at == 0 { "viewer" } else { "organization" };
        Ok(Self { login: logins[at].to_owned(), id: accounts[at].at("id").clone(), root })
    }

    /// The page of its projects.
    pub fn url(&self, gh: &Context) -> Result<String> {
        let section = if self.root == "organization" { "orgs" } else { "users" };
        Ok(format!("https://github.com/{section}/{}/projects", gh.api().resolve_me(&self.login)?))
    }

    fn select(&self, selection: &str) -> String {
        let arguments = if self.root == "viewer" { String::new() } else { format!("(login:{})", json!(self.login)) };
        format!("{{{}{arguments}{{{selection}}}}}", self.root)
    }

    /// The pages of a connection at `pointer` in `selection`. gh sends a negative `limit` as it is.
    fn pages(&self, gh: &Context, selection: &str, pointer: &str, limit: i64) -> Result<Listing> {
        let document = format!("query($limit:Int,$endCursor:String){}", self.select(selection));
        if limit < 0 {
            gh.api().typed().graphql(&document, json!({"limit": limit}))?;
        }
        let limit = usize::try_from(limit).ok().filter(|limit| *limit > 0).unwrap_or(USUAL_LIMIT);
        let mut found =
            gh.api().typed().graphql_all(&document, json!({}), &format!("/{}/{pointer}", self.root), limit)?;
        found.data = found.data.at_mut(self.root).take();
        Ok(found)
    }

    /// Some of its projects, and how many there are.
    pub fn projects(&self, gh: &Context, limit: i64) -> Result<(Vec<Value>, i64)> {
        let selection =
            format!("projectsV2(first:$limit,after:$endCursor){{totalCount,nodes{{{PROJECT}}},{PAGE_INFO}}}");
        let found = self.pages(gh, &selection, "projectsV2", limit)?;
        Ok((found.nodes, found.data.at("projectsV2").at("totalCount").int()))
    }

    pub fn number_or_ask(&self, gh: &Context, number: i32) -> Result<i32> {
        if number != 0 {
            return Ok(number);
        }
        if !gh.can_prompt() {
            return Err(Error::new("project number is required when not running interactively"));
        }
        let (projects, _) = self.projects(gh, 0)?;
        if projects.is_empty() {
            return Err(Error::new(format!("no projects found for {}", self.login)));
        }
        let names: Vec<_> =
            projects.iter().map(|it| format!("{} (#{})", it.at("title").text(), it.at("number"))).collect();
        let chosen = &projects[gh.select("Which project would you like to use?", &names, 0)?];
        chosen.at("number").int().try_into().map_err(Error::new)
    }

    pub fn project(&self, gh: &Context, number: i32, selection: &str) -> Result<Value> {
        let document = self.select(&format!("projectV2(number:{number}){{{selection}}}"));
        Ok(gh.api().typed().graphql(&document, json!({}))?.at_mut(self.root).at_mut("projectV2").take())
    }

    /// Some of a project's `items` or `fields`, and how many there are.
    pub fn parts(&self, gh: &Context, number: i32, list: Parts) -> Result<(Vec<Value>, i64)> {
        let Parts { name, arguments, node, limit } = list;
        let selection = format!(
            "projectV2(number:{number}){{{name}(first:$limit,after:$endCursor,{arguments})\
             {{totalCount,nodes{{{node}}},{PAGE_INFO}}}}}"
        );
        let found = self.pages(gh, &selection, &format!("projectV2/{name}"), limit)?;
        Ok((found.nodes, found.data.at("projectV2").at(name).at("totalCount").int()))
    }
}

pub struct Parts<'a> {
    pub name: &'a str,
    pub arguments: &'a str,
    /// What to select of each.
    pub node: &'a str,
    pub limit: i64,
}

/// `selection` of the issue or pull request at `url`, if that is what is there.
pub fn content_at(gh: &Context, url: &str, selection: &str) -> Result<Option<Value>> {
    let document = format!(
        "query($url:URI!){{resource(url:$url){{__typename,...on Issue{{{selection}}},...on PullRequest{{{selection}}}}}}}"
    );
    let found = gh.api().typed().graphql(&document, json!({"url": url}))?.at_mut("resource").take();
    Ok(matches!(found.at("__typename").text(), "Issue" | "PullRequest").then_some(found))
}

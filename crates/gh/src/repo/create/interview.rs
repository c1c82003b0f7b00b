//! What `gh repo create` asks a person.

use serde_json::json;

use super::Args;
use crate::conversation::fields::PAGE_INFO;
use crate::text::quote;
use crate::{Context, Error, Json, Result};

impl Args {
    pub(super) fn interview(mut self, gh: &Context) -> Result {
        let ways = [
            "Create a new repository on github.com from scratch",
            "Create a new repository on github.com from a template repository",
            "Push an existing local repository to github.com",
        ];
        let way = gh.select("What would you like to do?", &ways, 0)?;
        if way == 2 {
            return self.ask_about_source(gh);
        }
        let name = self.ask_basics(gh, "")?;
        match way {
            0 => self.ask_first_files(gh)?,
            _ => self.template = ask_template(gh, name.split('/').next().unwrap_or_default())?,
        }
        let shown = name.strip_prefix(&format!("{}/", gh.api().viewer()?)).unwrap_or(&name);
        let shown = quote(&plain_name(shown));
        let visibility = self.visibility().to_lowercase();
        if !gh
            .confirm(&format!("This will create {shown} as a {visibility} repository on github.com. Continue?"), true)?
        {
            return Err(Error::cancelled());
        }
        let repo = self.create(gh, &name)?;
        if gh.confirm("Clone the new repository locally?", true)? { self.make_clone(gh, &repo) } else { Ok(()) }
    }

    /// Settles the description and the visibility, and returns `OWNER/NAME`.
    fn ask_basics(&mut self, gh: &Context, default_name: &str) -> Result<String> {
        let typed = gh.input("Repository name", default_name)?;
        let viewer = gh.api().viewer()?;
        let (owner, name) = match typed.split_once('/') {
            _ if typed.is_empty() => return Err(Error::new("repository name cannot be blank")),
            Some((owner, name)) => (owner.to_owned(), name),
            None => (ask_owner(gh, &viewer)?, typed.as_str()),
        };
        self.description = gh.input("Description", "")?;
        let choices = ["Public", "Private", "Internal"];
        let chosen = gh.select("Visibility", if owner == viewer { &choices[..2] } else { &choices }, 0)?;
        [self.public, self.private, self.internal] = [0, 1, 2].map(|at| at == chosen);
        Ok(format!("{owner}/{name}"))
    }

    fn ask_first_files(&mut self, gh: &Context) -> Result {
        self.add_readme = gh.confirm("Would you like to add a README file?", false)?;
        gh.lacks("--gitignore", gh.confirm("Would you like to add a .gitignore?", false)?)?;
        gh.lacks("--license", gh.confirm("Would you like to add a license?", false)?)
    }

    fn ask_about_source(mut self, gh: &Context) -> Result {
        gh.require_disk()?;
        self.source = gh.input("Path to local repository", ".")?;
        let (path, is_bare) = self.examine_source(gh)?;
        let name = self.ask_basics(gh, &path.file_name().unwrap_or_default().to_string_lossy())?;
        let repo = self.create(gh, &name)?;
        if !gh.confirm("Add a remote?", true)? {
            return Ok(());
        }
        let remote = gh.input("What should the new remote be called?", "origin")?;
        self.add_remote(gh, &repo, &remote)?;
        let what = if is_bare { "mirror all refs" } else { "push commits from the current branch" };
        let pushes =
            self.has_commits(gh) && gh.confirm(&format!("Would you like to {what} to {}?", quote(&remote)), true)?;
        if pushes { self.push_to(gh, &repo, &remote, is_bare) } else { Ok(()) }
    }
}

/// The user, or one of their organisations.
fn ask_owner(gh: &Context, viewer: &str) -> Result<String> {
    let data = gh.api().graphql("{viewer{organizations(first:100){nodes{login}}}}", json!({}))?;
    let mut owners = data.at("viewer").at("organizations").node_texts("login");
    if owners.is_empty() {
        return Ok(viewer.to_owned());
    }
    owners.push(viewer);
    owners.sort_unstable();
    let default = owners.iter().position(|owner| *owner == viewer).unwrap_or(0);
    Ok(owners[gh.select("Repository owner", &owners, default)?].to_owned())
}

/// One of `owner`'s templates, as `OWNER/NAME`.
fn ask_template(gh: &Context, owner: &str) -> Result<String> {
    let document = format!(
        "query($owner:String!,$limit:Int,$endCursor:String){{repositoryOwner(login:$owner){{repositories(first:$limit,\
         after:$endCursor,ownerAffiliations:OWNER,orderBy:{{field:PUSHED_AT,direction:DESC}}){{nodes{{name,isTemplate}},{PAGE_INFO}}}}}}}"
    );
    let all = gh.api().graphql_all(&document, json!({"owner": owner}), "/repositoryOwner/repositories", usize::MAX)?;
    let names: Vec<_> =
        all.nodes.iter().filter(|repo| repo.at("isTemplate").flag()).map(|repo| repo.at("name").text()).collect();
    if names.is_empty() {
        return Err(Error::new(format!("{owner} has no template repositories")));
    }
    Ok(format!("{owner}/{}", names[gh.select("Choose a template repository", &names, 0)?]))
}

/// The name as GitHub will store it.
fn plain_name(name: &str) -> String {
    let is_odd = |c: char| !c.is_ascii_alphanumeric() && !"._-/".contains(c);
    let mut letters: Vec<_> = name.trim_end_matches(".git").chars().collect();
    letters.dedup_by(|next, last| is_odd(*next) && is_odd(*last));
    letters.into_iter().map(|c| if is_odd(c) { '-' } else { c }).collect()
}

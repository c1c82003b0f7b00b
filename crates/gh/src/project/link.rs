//! `gh project link`.

use serde_json::json;

use super::lookup::{Owner, parse_number};
use crate::{Command, Context, Error, Json, Repo, Result, at_most_one};

/// Link a project to a repository or a team
///
/// With neither flag, it is the current repository.
#[derive(clap::Args)]
#[command(after_help = "$ gh project link 1 --owner acme --repo webshop")]
pub struct Args {
    #[command(flatten)]
    target: Target,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.target.set_linked(gh, true)
    }
}

#[derive(clap::Args)]
pub struct Target {
    #[arg(value_name = "[<number>]")]
    arguments: Vec<String>,
    /// The user or organisation that has the project ("@me" is you)
    #[arg(long, default_value = "")]
    owner: String,
    /// The repository
    #[arg(short = 'R', long, default_value = "")]
    repo: String,
    /// The team
    #[arg(short = 'T', long, default_value = "")]
    team: String,
}

impl Target {
    pub fn set_linked(mut self, gh: &Context, linked: bool) -> Result {
        // gh reads a number only from a lone argument.
        let number = parse_number(self.arguments.first().filter(|_| self.arguments.len() == 1).map(String::as_str))?;
        let name = self.settle_owner(gh)?;
        let owner = Owner::find(gh, &self.owner)?;
        let number = owner.number_or_ask(gh, number)?;
        let project = owner.project(gh, number, "id,title")?;
        let mut input = json!({"projectId": project.at("id")});
        let noun = if self.team.is_empty() {
            input["repositoryId"] = gh.repository(&Repo::new(&owner.login, &name), "id")?.at_mut("id").take();
            "Repository"
        } else {
            let document = "query($owner:String!,$slug:String!){organization(login:$owner){team(slug:$slug){id}}}";
            let found = gh.api().typed().graphql(document, json!({"owner": owner.login, "slug": name}))?;
            let missing = || Error::new(format!("could not resolve to a Team with the slug of '{name}'"));
            input["teamId"] = found.at("organization").at("team").at("id").as_str().ok_or_else(missing)?.into();
            "Team"
        };
        let (mutation, done, joint) =
            if linked { ("linkProjectV2To", "Linked", "to") } else { ("unlinkProjectV2From", "Unlinked", "from") };
        gh.api().typed().perform(&format!("{mutation}{noun}"), input)?;
        gh.tell(format!("{done} '{}/{name}' {joint} project #{number} '{}'", owner.login, project.at("title").text()))
    }

    /// Takes the owner from the repository or the team if that names one, and returns the name that is left.
    fn settle_owner(&mut self, gh: &Context) -> Result<String> {
        at_most_one("specify only one of `--repo` or `--team`", [!self.repo.is_empty(), !self.team.is_empty()])?;
        let known = &mut self.owner;
        let (given, noun) = if self.team.is_empty() { (&self.repo, "REPO") } else { (&self.team, "TEAM") };
        let (owner, name) = match given.split('/').collect::<Vec<_>>()[..] {
            [""] => {
                let repo = gh.repo()?;
                if known.is_empty() {
                    known.clone_from(&repo.owner);
                }
                return Ok(repo.name);
            }
            [name] => return Ok(name.to_owned()),
            [owner, name] => (owner, name),
            [host, owner, name] => crate::repository::require_github(host).map(|()| (owner, name))?,
            _ => {
                return Err(Error::new(format!(
                    "expected the \"[HOST/]OWNER/{noun}\" or \"{noun}\" format, got \"{given}\""
                )));
            }
        };
        if !known.is_empty() && known != owner {
            return Err(Error::new(format!("'{given}' has different owner from '{known}'")));
        }
        *known = owner.to_owned();
        Ok(name.to_owned())
    }
}

//! `gh repo clone`.

use super::{local, named_in};
use crate::repository::split_url;
use crate::{Arity, Command, Context, Error, Json, Repo, Result};

/// Clone a repository
///
/// A name without an owner is one of yours. Flags after `--` go to `git clone`. The clone of a
/// fork gets a second remote for its parent, which gh then works on.
#[derive(clap::Args)]
#[command(
    override_usage = "gh repo clone <repository> [<directory>] [-- <gitflags>...]",
    after_help = "\
$ gh repo clone acme/webshop
$ gh repo clone acme/webshop shop -- --depth=1"
)]
pub struct Args {
    #[arg(value_name = "<repository>")]
    repository: String,
    #[arg(value_name = "[<directory>] [-- <gitflags>...]")]
    words: Vec<String>,
    /// Add no remote for a fork's parent
    #[arg(long)]
    no_upstream: bool,
    /// The name of the remote for a fork's parent; `@owner` names it after its owner
    #[arg(short, long, default_value = "upstream")]
    upstream_remote_name: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot clone: repository argument required");
    const FLAG_HINT: &str = "Separate git clone flags with '--'.";

    fn run(self, gh: &Context) -> Result {
        if gh.has_flag("no-upstream") && gh.has_flag("upstream-remote-name") {
            return Err(Error::new(
                "if any flags in the group [upstream-remote-name no-upstream] are set none of the others can be; \
                 [no-upstream upstream-remote-name] were all set",
            ));
        }
        gh.require_disk()?;
        let (repo, ssh) = self.source(gh)?;
        if let Some(name) = repo.name.strip_suffix(".wiki") {
            return self.clone_wiki(gh, &Repo::new(&repo.owner, name), ssh);
        }
        let found = gh.repository(&repo, "name,owner{login},parent{name,owner{login},defaultBranchRef{name}}")?;
        let folder = local::clone(gh, &local::remote_url_by(&named_in(&found), ssh), &self.words)?;
        match found.at("parent") {
            parent if parent.is_null() => Ok(()),
            _ if self.no_upstream => local::set_default(gh, &folder, "origin", "base"),
            parent => {
                self.add_upstream(gh, &folder, &named_in(parent), parent.at("defaultBranchRef").at("name").text())
            }
        }
    }
}

impl Args {
    /// The repository, and whether its remote should read as SSH.
    fn source(&self, gh: &Context) -> Result<(Repo, bool)> {
        let Some((host, path)) = split_url(&self.repository) else {
            let repo = if self.repository.contains('/') {
                Repo::parse(&self.repository)?
            } else {
                Repo::parse(&format!("{}/{}", gh.api().viewer()?, self.repository))?
            };
            return Ok((repo, gh.settings()?.git_protocol() == "ssh"));
        };
        // The URL of any page of the repository is accepted.
        let name: Vec<_> = path.trim_matches('/').split('/').take(2).collect();
        Ok((Repo::parse(&format!("https://{host}/{}", name.join("/")))?, !self.repository.contains("http")))
    }

    /// As on GitHub, git finds nothing while the wiki has no page, and a world's have none.
    fn clone_wiki(&self, gh: &Context, repo: &Repo, ssh: bool) -> Result {
        let found = gh.repository(repo, "name,owner{login},hasWikiEnabled")?;
        let Repo { owner, name } = named_in(&found);
        if !found.at("hasWikiEnabled").flag() {
            return Err(Error::new(format!("The '{owner}/{name}' repository does not have a wiki")));
        }
        let wiki = Repo { owner, name: name + ".wiki" };
        local::clone(gh, &local::remote_url_by(&wiki, ssh), &self.words).map(drop)
    }

    fn add_upstream(&self, gh: &Context, folder: &str, parent: &Repo, branch: &str) -> Result {
        let remote = if self.upstream_remote_name == "@owner" { &parent.owner } else { &self.upstream_remote_name };
        gh.git_output(&["-C", folder, "remote", "add", "-t", branch, remote, &local::remote_url(gh, parent)?])?;
        gh.git(&["-C", folder, "fetch", remote])?;
        gh.git_output(&["-C", folder, "remote", "set-branches", remote, "*"])?;
        local::set_default(gh, folder, remote, "base")?;
        if gh.is_terminal() { local::mention_default(gh, parent) } else { Ok(()) }
    }
}

//! `gh repo create`.

mod interview;

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{local, named_in};
use crate::client::escape_segment;
use crate::text::quote;
use crate::{Command, Context, Error, Json, Repo, Result};

/// Make a repository
///
/// Give a name and one of `--public`, `--private` and `--internal`. A name without an owner is one
/// of yours. With `--source`, a local repository gets it as a remote, and the name can be left out.
/// On a terminal, with no arguments, gh asks for all of this.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo create acme/docs --public --add-readme --clone
$ gh repo create --private --source . --push")]
pub struct Args {
    #[arg(value_name = "[<name>]")]
    name: Option<String>,
    /// Start it with a README
    #[arg(long)]
    add_readme: bool,
    /// Clone it into this folder
    #[arg(short, long)]
    clone: bool,
    /// Pass any argument to skip confirmation prompt
    #[arg(short = 'y', long, hide = true)]
    confirm: bool,
    /// What it is for
    #[arg(short, long, default_value = "")]
    description: String,
    /// Turn issues off
    #[arg(long)]
    disable_issues: bool,
    /// Turn the wiki off
    #[arg(long)]
    disable_wiki: bool,
    /// Disable issues with `--disable-issues`
    #[arg(long, hide = true)]
    enable_issues: Option<bool>,
    /// Disable wiki with `--disable-wiki`
    #[arg(long, hide = true)]
    enable_wiki: Option<bool>,
    /// Start it with this gitignore template (not in standin)
    #[arg(short, long, default_value = "")]
    gitignore: String,
    /// The address of its home page
    #[arg(short, long, value_name = "URL", default_value = "")]
    homepage: String,
    /// Copy all of the template's branches
    #[arg(long)]
    include_all_branches: bool,
    /// Make it visible within the enterprise
    #[arg(long)]
    internal: bool,
    /// Start it with this licence (not in standin)
    #[arg(short, long, default_value = "")]
    license: String,
    /// Make it private
    #[arg(long)]
    private: bool,
    /// Make it public
    #[arg(long)]
    public: bool,
    /// Push the source's commits to it
    #[arg(long)]
    push: bool,
    /// The name of the source's remote for it
    #[arg(short, long, default_value = "")]
    remote: String,
    /// The local repository that it is for
    #[arg(short, long, default_value = "")]
    source: String,
    /// Let this team of the organization read it
    #[arg(short, long, value_name = "name", default_value = "")]
    team: String,
    /// Start it with the files of this template
    #[arg(short = 'p', long, value_name = "repository", default_value = "")]
    template: String,
}

const MADE: &str = "repository{id,name,owner{login}}";

impl Command for Args {
    const ALIASES: &[&str] = &["new"];

    fn run(self, gh: &Context) -> Result {
        if self.name.is_none() && !gh.has_flags() {
            if gh.can_prompt() {
                return self.interview(gh);
            }
            return Err(Error::usage("at least one argument required in non-interactive mode"));
        }
        self.check()?;
        gh.lacks("--gitignore", !self.gitignore.is_empty())?;
        gh.lacks("--license", !self.license.is_empty())?;
        if self.clone || !self.source.is_empty() {
            gh.require_disk()?;
        }
        if !self.source.is_empty() {
            return self.publish(gh);
        }
        let repo = self.create(gh, self.name.as_deref().unwrap_or_default())?;
        if self.clone { self.make_clone(gh, &repo) } else { Ok(()) }
    }
}

impl Args {
    fn check(&self) -> Result {
        let visibilities = [self.public, self.private, self.internal].into_iter().filter(|given| *given).count();
        let [source, template, team, remote] =
            [&self.source, &self.template, &self.team, &self.remote].map(|text| !text.is_empty());
        let starter_files = !self.gitignore.is_empty() || !self.license.is_empty();
        let mistakes = [
            (visibilities == 0, "`--public`, `--private`, or `--internal` required when not running interactively"),
            (visibilities > 1, "expected exactly one of `--public`, `--private`, or `--internal`"),
            (!source && remote, "the `--remote` option can only be used with `--source`"),
            (!source && self.push, "the `--push` option can only be used with `--source`"),
            (
                !source && self.name.as_ref().is_none_or(String::is_empty),
                "name argument required to create new remote repository",
            ),
            (
                source && (self.clone || template || starter_files),
                "the `--source` option is not supported with `--clone`, `--template`, `--license`, or `--gitignore`",
            ),
            (template && starter_files, ".gitignore and license templates are not added when template is provided"),
            (template && self.add_readme, "the `--add-readme` option is not supported with `--template`"),
            (template && team, "the `--template` option is not supported with `--team`"),
            (
                !template && self.include_all_branches,
                "the `--include-all-branches` option is only supported when using `--template`",
            ),
        ];
        mistakes.into_iter().find(|(made, _)| *made).map_or(Ok(()), |(_, message)| Err(Error::usage(message)))
    }

    /// Makes the repository, and says so.
    fn create(&self, gh: &Context, name: &str) -> Result<Repo> {
        let full = name.contains('/').then(|| super::chosen(gh, Some(name))).transpose()?;
        let template = Some(&self.template[..]).filter(|name| !name.is_empty());
        let template = template.map(|name| gh.repository(&super::chosen(gh, Some(name))?, "id")).transpose()?;
        let owner = full
            .as_ref()
            .map_or(Ok(Value::Null), |repo| gh.api().get(&format!("users/{}", escape_segment(&repo.owner))))?;
        let org = (owner.at("type") == "Organization").then(|| owner.at("login").text());
        let team = match (self.team.as_str(), &full) {
            ("", _) | (_, None) => Value::Null,
            (slug, Some(repo)) => {
                gh.api().get(&format!("orgs/{}/teams/{}", escape_segment(&repo.owner), escape_segment(slug)))?
            }
        };
        if self.internal && org.is_none() {
            return Err(Error::new("internal repositories can only be created within an organization"));
        }
        let name = full.as_ref().map_or(name, |repo| &repo.name);
        let repo = named_in(&match template {
            Some(template) => self.copy_template(gh, name, &owner, &template)?,
            None if self.add_readme && self.source.is_empty() => self.create_with_readme(gh, name, org, &team)?,
            None => {
                let mut input = self.features();
                extend(&mut input, self.basics(name, &owner));
                input["teamId"] = team.at("node_id").clone();
                gh.api().mutate("createRepository", input, MADE)?.at_mut("repository").take()
            }
        });
        if gh.is_terminal() {
            write!(gh.out(), "{} Created repository {repo} on github.com\n  ", gh.colors().success_icon())?;
        }
        writeln!(gh.out(), "{}", repo.url(""))?;
        Ok(repo)
    }

    fn visibility(&self) -> &'static str {
        if self.public {
            "PUBLIC"
        } else if self.private {
            "PRIVATE"
        } else {
            "INTERNAL"
        }
    }

    fn basics(&self, name: &str, owner: &Value) -> Value {
        json!({"name": name, "description": self.description, "visibility": self.visibility(), "ownerId": owner.at("node_id")})
    }

    fn features(&self) -> Value {
        json!({
            "homepageUrl": Some(&self.homepage).filter(|url| !url.is_empty()),
            "hasIssuesEnabled": self.enable_issues.unwrap_or(!self.disable_issues),
            "hasWikiEnabled": self.enable_wiki.unwrap_or(!self.disable_wiki),
        })
    }

    fn copy_template(&self, gh: &Context, name: &str, owner: &Value, template: &Value) -> Result<Value> {
        let mut input = self.basics(name, &if owner.is_null() { gh.api().get("user")? } else { owner.clone() });
        extend(&mut input, json!({"repositoryId": template.at("id"), "includeAllBranches": self.include_all_branches}));
        let made = gh.api().mutate("cloneTemplateRepository", input, MADE)?.at_mut("repository").take();
        let mut features = self.features();
        if features != json!({"homepageUrl": null, "hasIssuesEnabled": true, "hasWikiEnabled": true}) {
            features["repositoryId"] = made.at("id").clone();
            gh.api().perform("updateRepository", features)?;
        }
        Ok(made)
    }

    /// Only REST can start a repository with a file.
    fn create_with_readme(&self, gh: &Context, name: &str, org: Option<&str>, team: &Value) -> Result<Value> {
        let features = self.features();
        let body = json!({
            "name": name,
            "description": self.description,
            "homepage": self.homepage,
            "visibility": self.visibility().to_lowercase(),
            "team_id": team.at("id"),
            "has_issues": features.optional("hasIssuesEnabled"),
            "has_wiki": features.optional("hasWikiEnabled"),
            "auto_init": true,
        });
        gh.api().post(
            &org.map_or_else(|| "user/repos".to_owned(), |org| format!("orgs/{}/repos", escape_segment(org))),
            &body,
        )
    }

    fn make_clone(&self, gh: &Context, repo: &Repo) -> Result {
        let url = local::remote_url(gh, repo)?;
        if self.add_readme || !self.template.is_empty() {
            return local::clone(gh, &url, &[]).map(drop);
        }
        gh.git_output(&["init", "--", &repo.name])?;
        gh.git_output(&["-C", &repo.name, "remote", "add", "origin", &url]).map(drop)
    }

    /// Makes a repository for the local one at `--source`.
    fn publish(&self, gh: &Context) -> Result {
        let (path, is_bare) = self.examine_source(gh)?;
        let folder_name = path.file_name().unwrap_or_default().to_string_lossy();
        let repo = self.create(gh, self.name.as_deref().filter(|name| !name.is_empty()).unwrap_or(&folder_name))?;
        let remote = if self.remote.is_empty() { "origin" } else { &self.remote };
        self.add_remote(gh, &repo, remote)?;
        if self.push { self.push_to(gh, &repo, remote, is_bare) } else { Ok(()) }
    }

    fn add_remote(&self, gh: &Context, repo: &Repo, remote: &str) -> Result {
        let url = local::remote_url(gh, repo)?;
        let colors = gh.colors();
        gh.git_output(&["-C", &self.source, "remote", "add", remote, &url]).map_err(|error| {
            error.reworded(format!("{} Unable to add remote {}", colors.failure_icon(), quote(remote)))
        })?;
        gh.tell(format!("{} Added remote {url}", colors.success_icon()))
    }

    fn push_to(&self, gh: &Context, repo: &Repo, remote: &str, is_bare: bool) -> Result {
        let (words, done) = if is_bare {
            (&[remote, "--mirror"][..], "Mirrored all refs")
        } else {
            (&["--set-upstream", remote, "HEAD"][..], "Pushed commits")
        };
        gh.git(&[&["-C", &self.source, "push"], words].concat())?;
        gh.tell(format!("{} {done} to {}", gh.colors().success_icon(), local::remote_url(gh, repo)?))
    }

    fn has_commits(&self, gh: &Context) -> bool {
        gh.git_output(&["-C", &self.source, "rev-parse", "--verify", "HEAD"]).is_ok()
    }

    /// The source's full path, and whether it is bare. It has to be the top of a repository.
    fn examine_source(&self, gh: &Context) -> Result<(PathBuf, bool)> {
        let path = std::fs::canonicalize(&self.source).or_else(|_| std::path::absolute(&self.source))?;
        let git_dir = gh.git_output(&["-C", &self.source, "rev-parse", "--git-dir"]).unwrap_or_default();
        if !matches!(git_dir.trim_end(), "." | ".git") {
            return Err(Error::new(match self.source.as_str() {
                "." => "current directory is not a git repository. Run `git init` to initialize it".to_owned(),
                source => format!(
                    "{} is not a git repository. Run `git -C \"{source}\" init` to initialize it",
                    path.display()
                ),
            }));
        }
        if self.push && !self.has_commits(gh) {
            return Err(Error::new(format!("`--push` enabled but no commits found in {}", path.display())));
        }
        Ok((path, git_dir.trim_end() == "."))
    }
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

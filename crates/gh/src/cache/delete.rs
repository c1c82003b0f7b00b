//! `gh cache delete`.

use crate::client::query_string;
use crate::text::pluralize;
use crate::{Command, Context, Error, Json, Repo, Result, at_most_one};

/// Delete Actions caches
#[derive(clap::Args)]
#[command(after_help = "\
$ gh cache delete Linux-pip --ref refs/heads/main
$ gh cache delete --all --succeed-on-no-caches")]
pub struct Args {
    #[arg(value_name = "[<cache-id> | <cache-key> | --all]")]
    cache: Option<String>,
    /// Delete every cache, or every one of `--ref`
    #[arg(short, long)]
    all: bool,
    /// Only the caches of this ref, such as refs/heads/main
    #[arg(short = 'r', long = "ref", default_value = "")]
    git_ref: String,
    /// With `--all`, do not fail if there are none
    #[arg(long)]
    succeed_on_no_caches: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.check_flags()?;
        let repo = gh.base_repo()?;
        let colors = gh.colors();
        let names = match &self.cache {
            Some(name) => vec![name.clone()],
            None => {
                let caches = gh.api().get_all(&self.path(&repo, ("per_page", "100")), "/actions_caches", usize::MAX)?;
                caches.iter().map(|cache| cache.at("id").to_string()).collect()
            }
        };
        if names.is_empty() && self.succeed_on_no_caches {
            return gh.tell(format!("{} No caches to delete", colors.success_icon()));
        }
        if names.is_empty() {
            return Err(Error::new(format!("{} No caches to delete", colors.failure_icon())));
        }
        let count = names.iter().map(|name| self.delete(gh, &repo, name)).sum::<Result<i64>>()?;
        gh.tell(format!("{} Deleted {} from {repo}", colors.success_icon(), pluralize(count, "cache")))
    }
}

impl Args {
    fn check_flags(&self) -> Result {
        at_most_one("specify only one of cache id, cache key, or --all", [self.all, self.cache.is_some()])?;
        let has_ref = !self.git_ref.is_empty();
        Err(Error::usage(match &self.cache {
            _ if self.succeed_on_no_caches && !self.all => {
                "--succeed-on-no-caches must be used in conjunction with --all"
            }
            None if has_ref && !self.all => "must provide a cache key",
            None if !self.all => "must provide either cache id, cache key, or use --all",
            Some(name) if has_ref && name.parse::<i64>().is_ok() => "--ref cannot be used with cache ID",
            _ => return Ok(()),
        }))
    }

    fn path(&self, repo: &Repo, parameter: (&str, &str)) -> String {
        let mut query = vec![parameter];
        if !self.git_ref.is_empty() {
            query.push(("ref", self.git_ref.as_str()));
        }
        repo.path(format!("actions/caches?{}", query_string(&query)))
    }

    /// Deletes the cache with this ID, or those with this key, and says how many that were.
    fn delete(&self, gh: &Context, repo: &Repo, name: &str) -> Result<i64> {
        let deleted = match name.parse::<i64>() {
            Ok(id) => gh.api().delete(&repo.path(format!("actions/caches/{id}"))).map(|_| 1),
            Err(_) => gh.api().delete(&self.path(repo, ("key", name))).map(|answer| answer.at("total_count").int()),
        };
        let icon = gh.colors().failure_icon();
        deleted.map_err(|error| match (error.status(), self.git_ref.as_str()) {
            (Some(404), "") => Error::new(format!("{icon} Could not find a cache matching {name} in {repo}")),
            (Some(404), git_ref) => {
                Error::new(format!("{icon} Could not find a cache matching {name} (with ref {git_ref}) in {repo}"))
            }
            _ => error.context(format!("{icon} Failed to delete cache")),
        })
    }
}

//! `gh cache list`.

use crate::client::query_string;
use crate::text::{file_size, pluralize};
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result, positive_limit};

/// List a repository's Actions caches
#[derive(clap::Args)]
#[command(after_help = "$ gh cache list --ref refs/heads/main --sort size_in_bytes")]
pub struct Args {
    /// Only those whose key starts with this
    #[arg(short, long, default_value = "")]
    key: String,
    /// The most caches to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Which way to sort
    #[arg(short = 'O', long, value_parser = ["asc", "desc"], default_value = "desc")]
    order: String,
    /// Only those of this ref, such as refs/heads/main
    #[arg(short = 'r', long = "ref", default_value = "")]
    git_ref: String,
    /// What to sort by
    #[arg(short = 'S', long, value_parser = ["created_at", "last_accessed_at", "size_in_bytes"], default_value = "last_accessed_at")]
    sort: String,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &["createdAt", "id", "key", "lastAccessedAt", "ref", "sizeInBytes", "version"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        let repo = gh.repo()?;
        let size = limit.min(100).to_string();
        let mut query = vec![
            ("direction", &self.order),
            ("key", &self.key),
            ("per_page", &size),
            ("ref", &self.git_ref),
            ("sort", &self.sort),
        ];
        query.retain(|(_, value)| !value.is_empty());
        let path = repo.path(format!("actions/caches?{}", query_string(&query)));
        let caches = gh.api().get_all(&path, "/actions_caches", limit);
        let caches =
            caches.map_err(|error| error.context(format!("{} Failed to get caches", gh.colors().failure_icon())))?;
        if caches.is_empty() && gh.export().is_none() {
            return Err(Error::no_results(format!("No caches found in {repo}")));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &caches, |cache, field| cache[crate::text::snake_case(field)].clone());
        }
        if gh.is_terminal() {
            let total = pluralize(gh.api().get(&path)?.at("total_count").int(), "cache");
            writeln!(gh.out(), "\nShowing {} of {total} in {repo}\n", caches.len())?;
        }
        let mut table = gh.table(&["ID", "Key", "Size", "Created", "Accessed"]);
        for cache in &caches {
            table.row([
                Cell::new(cache.at("id")).color(Color::Cyan),
                Cell::new(cache.at("key").text()),
                Cell::new(file_size(cache.at("size_in_bytes").int())),
                gh.time_cell(cache.at("created_at").time())?,
                gh.time_cell(cache.at("last_accessed_at").time())?,
            ]);
        }
        gh.print_table(&table)
    }
}

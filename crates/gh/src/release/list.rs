//! `gh release list`.

use serde_json::{Value, json};

use crate::text::collapse_whitespace;
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result, positive_limit};

const DOCUMENT: &str = "query($owner:String!,$name:String!,$limit:Int,$endCursor:String,$direction:OrderDirection!){\
    repository(owner:$owner,name:$name){releases(first:$limit,after:$endCursor,orderBy:{field:CREATED_AT,direction:$direction}){\
    nodes{name,tagName,isDraft,isLatest,isPrerelease,isImmutable:immutable,createdAt,publishedAt},pageInfo{hasNextPage,endCursor}}}}";

/// List a repository's releases
#[derive(clap::Args)]
pub struct Args {
    /// Leave drafts out
    #[arg(long)]
    exclude_drafts: bool,
    /// Leave pre-releases out
    #[arg(long)]
    exclude_pre_releases: bool,
    /// The most releases to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Which way to sort them by date
    #[arg(short = 'O', long, value_parser = ["asc", "desc"], default_value = "desc")]
    order: String,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] =
        &["createdAt", "isDraft", "isImmutable", "isLatest", "isPrerelease", "name", "publishedAt", "tagName"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        let variables = gh.repo()?.variables(json!({"direction": self.order.to_uppercase()}));
        let needed = if self.exclude_drafts || self.exclude_pre_releases { usize::MAX } else { limit };
        let mut releases = gh.api().typed().graphql_all(DOCUMENT, variables, "/repository/releases", needed)?.nodes;
        let is_excluded = |release: &Value| {
            (self.exclude_drafts && release.at("isDraft").flag())
                || (self.exclude_pre_releases && release.at("isPrerelease").flag())
        };
        releases.retain(|release| !is_excluded(release));
        releases.truncate(limit);
        if releases.is_empty() && gh.export().is_none() {
            return Err(Error::no_results("no releases found"));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &releases, |release, field| match field {
                "name" => release.at(field).text().into(),
                "publishedAt" => release.at(field).or_zero_time(),
                _ => release.at(field).clone(),
            });
        }
        let mut table = gh.table(&["Title", "Type", "Tag name", "Published"]);
        for release in &releases {
            let name = collapse_whitespace(release.at("name").text());
            let tag = release.at("tagName").text();
            let kinds = [
                ("isLatest", "Latest", Color::Green),
                ("isDraft", "Draft", Color::Red),
                ("isPrerelease", "Pre-release", Color::Yellow),
            ];
            let kind = kinds.into_iter().find(|(key, ..)| release.at(key).flag());
            table.row([
                Cell::new(if name.is_empty() { tag } else { &name }),
                kind.map_or_else(|| Cell::new(""), |(_, word, color)| Cell::new(word).color(color)),
                Cell::new(tag).whole(),
                gh.time_cell(release.at("publishedAt").time().or(release.at("createdAt").time()))?,
            ]);
        }
        gh.print_table(&table)
    }
}

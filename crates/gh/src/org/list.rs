//! `gh org list`.

use serde_json::json;

use crate::text::pluralize;
use crate::{Command, Context, Json, Result, positive_limit};

/// List the organizations that you belong to
#[derive(clap::Args)]
pub struct Args {
    // gh accepts one argument and ignores it.
    #[arg(hide = true)]
    _unused: Option<String>,
    /// The most organizations to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
}

const QUERY: &str = "query($limit:Int,$endCursor:String){viewer{login,\
    organizations(first:$limit,after:$endCursor){totalCount,nodes{login},pageInfo{hasNextPage,endCursor}}}}";

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];

    fn run(self, gh: &Context) -> Result {
        let found =
            gh.api().typed().graphql_all(QUERY, json!({}), "/viewer/organizations", positive_limit(self.limit)?)?;
        let viewer = found.data.at("viewer");
        gh.start_pager()?;
        gh.tell(match viewer.at("organizations").at("totalCount").int() {
            0 => format!("\nThere are no organizations associated with @{}\n", viewer.at("login").text()),
            total => format!("\nShowing {} of {}\n", found.nodes.len(), pluralize(total, "organization")),
        })?;
        found.nodes.iter().try_for_each(|org| Ok(writeln!(gh.out(), "{}", org.at("login").text())?))
    }
}

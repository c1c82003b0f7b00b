//! `gh label clone`.

use serde_json::json;

use super::create::create;
use super::list::fetch;
use crate::text::pluralize;
use crate::{Arity, Command, Context, Json, Repo, Result};

const FIELDS: [&str; 3] = ["name", "color", "description"];

/// Copy another repository's labels into this one
///
/// Labels that exist here already are kept as they are, unless `--force` is given.
#[derive(clap::Args)]
#[command(after_help = "$ gh label clone acme/webshop --repo acme/docs")]
pub struct Args {
    #[arg(value_name = "<source-repository>")]
    source: String,
    /// Change the labels that exist here too
    #[arg(short, long)]
    force: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot clone labels: source-repository argument required");

    fn run(self, gh: &Context) -> Result {
        let source = Repo::parse(&self.source)?;
        let repo = gh.repo()?;
        let order = json!({"orderBy": {"field": "CREATED_AT", "direction": "ASC"}});
        let (labels, _) = fetch(gh, &source, &FIELDS, order, usize::MAX)?;
        let mut cloned = 0;
        for label in &labels {
            cloned += usize::from(create(gh, &repo, FIELDS.map(|field| label.at(field).text()), self.force)?);
        }
        let count = pluralize(cloned, "label");
        gh.tell(match labels.len() {
            all if all == cloned => format!("{} Cloned {count} from {source} to {repo}", gh.colors().success_icon()),
            all => format!("{} Cloned {count} of {all} from {source} to {repo}", gh.colors().warning_icon()),
        })
    }
}

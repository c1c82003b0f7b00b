//! `gh project field-create`.

use serde_json::json;

use super::lookup::Selector;
use super::mutate;
use super::output::Format;
use super::shapes::{self, FIELD};
use crate::{Command, Context, Error, Result};

/// Add a field to a project
#[derive(clap::Args)]
#[command(after_help = "\
$ gh project field-create 1 --owner acme --name Points --data-type NUMBER
$ gh project field-create 1 --owner acme --name Size --data-type SINGLE_SELECT --single-select-options S,M,L")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// What the field holds
    #[arg(long, value_parser = ["TEXT", "SINGLE_SELECT", "DATE", "NUMBER"])]
    data_type: String,
    /// The field's name
    #[arg(long)]
    name: String,
    /// The options of a SINGLE_SELECT field
    #[arg(long, value_delimiter = ',')]
    single_select_options: Vec<String>,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        self.selector.number()?;
        if self.data_type == "SINGLE_SELECT" && self.single_select_options.is_empty() {
            return Err(Error::new("passing `--single-select-options` is required for SINGLE_SELECT data type"));
        }
        let mut input = json!({"projectId": self.selector.id(gh)?, "dataType": self.data_type, "name": self.name});
        if !self.single_select_options.is_empty() {
            let option = |name: &String| json!({"name": name, "color": "GRAY", "description": ""});
            input["singleSelectOptions"] = self.single_select_options.iter().map(option).collect();
        }
        let field = mutate(gh, "createProjectV2Field", input, "projectV2Field", FIELD)?;
        output.report(shapes::field(&field), "Created field")
    }
}

//! `gh project item-edit`.

use serde_json::{Value, json};

use super::lookup::{Owner, Selector, content_at};
use super::mutate;
use super::output::Format;
use super::output::Output;
use super::shapes::{self, FIELD, ITEM};
use crate::error::refuse_first;
use crate::text::quote;
use crate::{Command, Context, Error, Json, Result};
use format::golang::strconv;

/// Set one field of a project's item, or change a draft issue
///
/// Name the item and the field with a project's number, `--url` and `--field`, or give their ids.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh project item-edit 1 --owner acme --url https://github.com/acme/webshop/issues/9 --field Status --value Done
$ gh project item-edit --id ITEM_ID --project-id PROJECT_ID --field-id FIELD_ID --number 3")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Replace a draft's text
    #[arg(long)]
    body: Option<String>,
    /// Empty the field
    #[arg(long)]
    clear: bool,
    /// Set a date, as YYYY-MM-DD
    #[arg(long, default_value = "")]
    date: String,
    /// The field's name
    #[arg(long, default_value = "")]
    field: String,
    /// The field's id
    #[arg(long, default_value = "")]
    field_id: String,
    /// The item's id, or a draft's
    #[arg(long, default_value = "")]
    id: String,
    /// Set the iteration with this id
    #[arg(long, default_value = "")]
    iteration_id: String,
    /// Set a number
    #[arg(long)]
    number: Option<f64>,
    /// The project's id
    #[arg(long, default_value = "")]
    project_id: String,
    /// Set the option with this id
    #[arg(long, default_value = "")]
    single_select_option_id: String,
    /// Set a text
    #[arg(long, default_value = "")]
    text: String,
    /// Replace a draft's title
    #[arg(long)]
    title: Option<String>,
    /// The address of the item's issue or pull request
    #[arg(long, default_value = "")]
    url: String,
    /// Set this in the field that --field names
    #[arg(long, value_name = "--field")]
    value: Option<String>,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(mut self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        self.check()?;
        if !self.url.is_empty() {
            self.resolve_names(gh)?;
        }
        if self.clear {
            return self.set(gh, &output, None);
        }
        if self.title.is_some() || self.body.is_some() {
            return self.edit_draft(gh, &output);
        }
        match self.values().pop() {
            Some(value) => self.set(gh, &output, Some(value)),
            None => Err(Error::new("error: no changes to make")),
        }
    }
}

impl Args {
    /// The values that the flags give, each with its key in the mutation's input.
    fn values(&self) -> Vec<(&'static str, Value)> {
        let texts = [
            ("text", &self.text),
            ("date", &self.date),
            ("singleSelectOptionId", &self.single_select_option_id),
            ("iterationId", &self.iteration_id),
        ];
        let given = texts.into_iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key, json!(text)));
        given.chain(self.number.map(|number| ("number", json!(number)))).collect()
    }

    fn check(&self) -> Result {
        self.selector.number()?;
        let values = self.values().len() + usize::from(self.value.is_some());
        let flags = "`--text`, `--number`, `--date`, `--single-select-option-id`, `--iteration-id` or `--value`";
        let [field, field_id, id, url] = [&self.field, &self.field_id, &self.id, &self.url].map(|it| !it.is_empty());
        let value = self.value.is_some();
        let refusals = [
            (values > 1, &*format!("only one of {flags} may be used")),
            (field && field_id, "only one of `--field` or `--field-id` may be used"),
            (url && id, "only one of `--url` or `--id` may be used"),
            (values > 0 && self.clear, &*format!("cannot use {flags} in conjunction with `--clear`")),
            (
                value && field_id,
                "`--value` cannot be used with `--field-id`; name the field with `--field` to use `--value`",
            ),
            (field && id, "`--field` cannot be used with `--id`; use `--url` to address the item when editing by name"),
            (value && !field, "`--value` requires `--field`"),
            (!id && !url, "specify the item to edit with `--id` or `--url`"),
            (
                url && self.selector.project.is_none(),
                "provide the project number as an argument when using `--url`, `--field`, or `--value`",
            ),
        ];
        refuse_first(refusals)
    }

    /// Turns the address and the names into ids.
    fn resolve_names(&mut self, gh: &Context) -> Result {
        let number = self.selector.number()?;
        let owner = Owner::find(gh, &self.selector.owner)?;
        let project = owner.project(gh, number, &format!("id,fields(first:100){{nodes{{{FIELD}}}}}"))?;
        self.project_id = project.at("id").text().to_owned();
        let fields = project.at("fields").nodes();
        let field = (!self.field.is_empty()).then(|| shapes::field_named(fields, &self.field)).transpose()?;
        let url = &self.url;
        let content = content_at(gh, url, "projectItems(first:100){nodes{id,project{id}}}")?;
        let content = content.ok_or_else(|| Error::new(format!("resource not found, please check the URL: {url}")))?;
        let items = content.at("projectItems").nodes();
        let Some(item) = items.iter().find(|item| item.at("project").at("id") == project.at("id")) else {
            return Err(Error::new(format!(
                "{url} is not an item in project {number}; add it first with `gh project item-add`"
            )));
        };
        self.id = item.at("id").text().to_owned();
        let Some(field) = field else {
            return Ok(());
        };
        self.field_id = field.at("id").text().to_owned();
        self.value.take().map_or(Ok(()), |value| self.resolve_value(field, value))
    }

    fn resolve_value(&mut self, field: &Value, value: String) -> Result {
        let name = quote(field.at("name").text());
        match field.at("dataType").text() {
            "SINGLE_SELECT" => self.single_select_option_id = option_id(field, &value)?,
            "TEXT" => self.text = value,
            "DATE" => self.date = value,
            "NUMBER" => {
                let invalid = |_| Error::usage(format!("invalid number value {} for field {name}", quote(&value)));
                self.number = Some(strconv::parse_float(&value).map_err(invalid)?);
            }
            "ITERATION" => {
                return Err(Error::usage("setting an iteration field by name is not supported; use `--iteration-id`"));
            }
            other => {
                let kind = quote(other);
                return Err(Error::usage(format!(
                    "field {name} has data type {kind} which is not supported with `--value`"
                )));
            }
        }
        Ok(())
    }

    /// Without a value, it empties the field.
    fn set(&self, gh: &Context, output: &Output, value: Option<(&str, Value)>) -> Result {
        let ids = [("field-id", &self.field_id), ("project-id", &self.project_id)];
        let missing: Vec<_> = ids.into_iter().filter(|(_, id)| id.is_empty()).map(|(flag, _)| flag).collect();
        if !missing.is_empty() {
            return Err(Error::usage(format!("{} must be provided", missing.join(" and "))));
        }
        let mut input = json!({"projectId": self.project_id, "itemId": self.id, "fieldId": self.field_id});
        let mutation = if value.is_some() { "updateProjectV2ItemFieldValue" } else { "clearProjectV2ItemFieldValue" };
        if let Some((key, value)) = value {
            if key == "date" {
                format::golang::time::check_date(&self.date).map_err(Error::new)?;
            }
            input["value"] = json!({key: value});
        }
        let item = mutate(gh, mutation, input, "projectV2Item", ITEM)?;
        output.report(shapes::item(&item), format!("Edited item {}", quote(item.at("content").at("title").text())))
    }

    fn edit_draft(&self, gh: &Context, output: &Output) -> Result {
        if !self.id.starts_with("DI_") {
            return Err(Error::usage("ID must be the ID of the draft issue content which is prefixed with `DI_`"));
        }
        if self.title.is_none() || self.body.is_none() {
            // gh reads the draft first, so this is where a wrong id fails.
            gh.api().typed().graphql("query($id:ID!){node(id:$id){id}}", json!({"id": self.id}))?;
        }
        let input = json!({"draftIssueId": self.id, "title": self.title, "body": self.body});
        let draft = mutate(gh, "updateProjectV2DraftIssue", input, "draftIssue", "__typename,id,title,body")?;
        output.report(shapes::content(&draft), format!("Edited draft issue {}", quote(draft.at("title").text())))
    }
}

fn option_id(field: &Value, name: &str) -> Result<String> {
    let options = field.at("options").items();
    let found = options.iter().filter(|option| shapes::has_name(option, name));
    let ids: Vec<_> = found.map(|option| option.at("id").text()).collect();
    let problem = match ids[..] {
        [id] => return Ok(id.to_owned()),
        [] => "not found",
        _ => "is ambiguous",
    };
    let advice = if ids.is_empty() {
        let names: Vec<_> = options.iter().map(|option| option.at("name").text()).collect();
        format!("available options: {}", names.join(", "))
    } else {
        format!("multiple options share this name (use --single-select-option-id with one of: {})", ids.join(", "))
    };
    Err(Error::new(format!("option {} {problem} on field {}; {advice}", quote(name), quote(field.at("name").text()))))
}

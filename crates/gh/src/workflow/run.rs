//! `gh workflow run`.

use std::collections::BTreeMap;

use format::golang::json::decode;
use serde_json::{Value, json};

use super::{Wanted, content, file, path, ref_or_default, resolve};
use crate::run::require;
use crate::text::quote;
use crate::{Arity, Command, Context, Error, Json, Result};

type Inputs = BTreeMap<String, String>;

/// Start a workflow that has the `workflow_dispatch` trigger
#[derive(clap::Args)]
#[command(after_help = "\
$ gh workflow run ci.yml --ref feature/wishlist
$ gh workflow run deploy.yml -f target=staging
$ echo '{\"target\": \"staging\"}' | gh workflow run deploy.yml --json")]
pub struct Args {
    #[arg(value_name = "[<workflow-id> | <workflow-name>]")]
    workflow: Option<String>,
    /// An input; a value of `@FILE` is read from that file
    #[arg(short = 'F', long, value_name = "key=value")]
    field: Vec<String>,
    /// Read the inputs from stdin, as a JSON object
    #[arg(long)]
    json: bool,
    /// An input, taken as it is
    #[arg(short = 'f', long, value_name = "key=value")]
    raw_field: Vec<String>,
    /// The branch or tag to run it on
    #[arg(short = 'r', long = "ref", default_value = "")]
    git_ref: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let piped = self.check(gh)?;
        let repo = gh.repo()?;
        let git_ref = ref_or_default(gh, &repo, &self.git_ref)?;
        let workflow = resolve(gh, &repo, self.workflow.as_deref(), Wanted::Active)?;
        let inputs = if self.workflow.is_none() {
            ask(
                gh,
                &content(gh, &repo, &workflow, &git_ref)
                    .map_err(|error| error.context("unable to fetch workflow file content"))?,
            )?
        } else if piped.is_empty() {
            self.fields(gh)?
        } else {
            parse_json(&piped).map_err(|error| error.context("could not parse provided JSON"))?
        };
        let body = json!({"ref": git_ref, "inputs": inputs, "return_run_details": true});
        let started = gh.api().post(&format!("{}/dispatches", path(&repo, &workflow.at("id").to_string())), &body);
        let started = started.map_err(|error| error.context("could not create workflow dispatch event"))?;

        let colors = gh.colors();
        let file = file(&workflow);
        gh.tell(format!(
            "{} Created workflow_dispatch event for {} at {}",
            colors.success_icon(),
            colors.cyan(file),
            colors.bold(git_ref)
        ))?;
        writeln!(gh.out(), "{}", started.at("html_url").text())?;
        gh.tell(format!(
            "\nTo see the created workflow run, try: {}",
            colors.bold(format!("gh run view {}", started.at("workflow_run_id")))
        ))?;
        gh.tell(format!(
            "To see runs for this workflow, try: {}",
            colors.bold(format!("gh run list --workflow={}", quote(file)))
        ))
    }
}

impl Args {
    /// Checks the flags, and returns what `--json` has read.
    fn check(&self, gh: &Context) -> Result<String> {
        let has_fields = !self.field.is_empty() || !self.raw_field.is_empty();
        if has_fields && self.workflow.is_none() {
            return Err(Error::usage("workflow argument required when passing -f or -F"));
        }
        require(gh, self.workflow.is_some(), "workflow ID, name, or filename")?;
        if self.json && gh.stdin_is_terminal() {
            return Err(Error::usage("--json specified but nothing on STDIN"));
        }
        let piped = if self.json { gh.read_text("-")? } else { String::new() };
        if has_fields && self.json {
            return Err(Error::usage("only one of STDIN or -f/-F can be passed"));
        }
        Ok(piped)
    }

    fn fields(&self, gh: &Context) -> Result<Inputs> {
        let input = |field: &String, may_name_file: bool| {
            let malformed = || Error::new(format!("field {} requires a value separated by an '=' sign", quote(field)));
            let (key, value) = field.split_once('=').ok_or_else(malformed)?;
            let value = value
                .strip_prefix('@')
                .filter(|_| may_name_file)
                .map_or_else(|| Ok(value.to_owned()), |path| gh.read_text(path));
            Ok((key.to_owned(), value.map_err(|error| error.context(format!("error parsing {} value", quote(key))))?))
        };
        self.raw_field
            .iter()
            .map(|field| input(field, false))
            .chain(self.field.iter().map(|field| input(field, true)))
            .collect()
    }
}

fn parse_json(text: &str) -> Result<Inputs> {
    let refuse = |value: &Value, expected: String| {
        let kind = match value {
            Value::Bool(_) => "bool",
            Value::Number(_) => "number",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
            _ => "string",
        };
        Error::new(format!("json: cannot unmarshal {kind} into Go {expected}"))
    };
    let object: Value = decode(text.as_bytes()).map_err(Error::new)?;
    let input = |(name, value): (&String, &Value)| match value {
        Value::String(_) | Value::Null => Ok((name.clone(), value.text().to_owned())),
        other => Err(refuse(other, format!("struct field .{name} of type string"))),
    };
    object
        .as_object()
        .ok_or_else(|| refuse(&object, "value of type map[string]string".into()))?
        .iter()
        .map(input)
        .collect()
}

/// Asks for each input that the workflow's file declares.
fn ask(gh: &Context, file: &[u8]) -> Result<Inputs> {
    let root = yaml::parse(file).map_err(|cause| Error::new(format!("unable to parse workflow YAML: {cause}")))?;
    let on = root.optional("on");
    if on.get("workflow_dispatch").is_none() && !yaml::texts(on).iter().any(|event| event == "workflow_dispatch") {
        return Err(Error::new("unable to manually run a workflow without a workflow_dispatch event"));
    }
    let answer = |(name, input): (&String, &Value)| {
        let is_required = input.optional("required").flag();
        let default = yaml::text(input.optional("default"));
        let question = if is_required { format!("{name} (required)") } else { name.clone() };
        let options = yaml::texts(input.optional("options"));
        if input.optional("type") == "choice" && !options.is_empty() {
            let chosen =
                gh.select(&question, &options, options.iter().position(|option| *option == default).unwrap_or(0))?;
            return Ok((name.clone(), options[chosen].clone()));
        }
        loop {
            let value = gh.input(&question, &default)?;
            if !is_required || !value.is_empty() {
                return Ok((name.clone(), value));
            }
        }
    };
    BTreeMap::from_iter(yaml::entries(on.optional("workflow_dispatch").optional("inputs")))
        .into_iter()
        .map(answer)
        .collect()
}

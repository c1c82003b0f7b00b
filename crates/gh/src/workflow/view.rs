//! `gh workflow view`.

use serde_json::Value;

use super::{Wanted, content, file, path, resolve};
use crate::client::escape_segment;
use crate::run::{display, require};
use crate::{Cell, Color, Command, Context, Error, Json, Repo, Result};

/// Show a workflow's recent runs, or its file
#[derive(clap::Args)]
#[command(after_help = "$ gh workflow view ci.yml --yaml --ref main")]
pub struct Args {
    #[arg(value_name = "[<workflow-id> | <workflow-name> | <filename>]")]
    workflow: Option<String>,
    /// The branch or tag whose file to show
    #[arg(short = 'r', long = "ref", default_value = "")]
    git_ref: String,
    /// Print the address of the workflow's page
    #[arg(short, long)]
    web: bool,
    /// Show the workflow's file
    #[arg(short, long)]
    yaml: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        require(gh, self.workflow.is_some(), "workflow argument")?;
        if !self.yaml && !self.git_ref.is_empty() {
            return Err(Error::usage("`--yaml` required when specifying `--ref`"));
        }
        let repo = gh.repo()?;
        let workflow = resolve(gh, &repo, self.workflow.as_deref(), Wanted::Active)?;
        let page = escape_segment(file(&workflow));
        match (self.web, self.yaml) {
            (true, true) => {
                let git_ref = escape_segment(&super::ref_or_default(gh, &repo, &self.git_ref)?);
                gh.browse_on_stdout(&repo.url(format!("blob/{git_ref}/{}", escape_segment(workflow.at("path").text()))))
            }
            (true, false) => gh.browse_on_stdout(&repo.url(format!("actions/workflows/{page}"))),
            (false, true) => self.show_file(gh, &repo, &workflow),
            (false, false) => show_runs(gh, &repo, &workflow),
        }
    }
}

impl Args {
    fn show_file(&self, gh: &Context, repo: &Repo, workflow: &Value) -> Result {
        let file = file(workflow);
        let colors = gh.colors();
        let yaml = content(gh, repo, workflow, &self.git_ref).map_err(|error| {
            match (error.status(), self.git_ref.as_str()) {
                (Some(404), "") => Error::new(format!(
                    "could not find workflow file {file}, try specifying a branch or tag using `--ref`"
                )),
                (Some(404), git_ref) => Error::new(format!(
                    "could not find workflow file {file} on {git_ref}, try specifying a different ref"
                )),
                _ => error.context("could not get workflow file content"),
            }
        })?;
        let yaml = String::from_utf8_lossy(&yaml);
        gh.start_pager()?;
        if !gh.is_terminal() {
            return Ok(writeln!(gh.out(), "{}", yaml.strip_suffix('\n').unwrap_or(&yaml))?);
        }
        let heading = format!(
            "{} - {}\nID: {}",
            colors.bold(workflow.at("name").text()),
            colors.muted(file),
            colors.cyan(workflow.at("id"))
        );
        Ok(write!(gh.out(), "{heading}{}", crate::markdown::render_yaml(gh, &yaml))?)
    }
}

fn show_runs(gh: &Context, repo: &Repo, workflow: &Value) -> Result {
    let file = file(workflow);
    let colors = gh.colors();
    let mut page = gh
        .api()
        .get(&format!("{}/runs?per_page=5&exclude_pull_requests=true", path(repo, &workflow.at("id").to_string())))?;
    let total = page.at("total_count").int();
    gh.start_pager()?;
    let mut out = gh.out();
    writeln!(
        out,
        "{} - {}\nID: {}\n",
        colors.bold(workflow.at("name").text()),
        colors.cyan(file),
        colors.cyan(workflow.at("id"))
    )?;
    writeln!(out, "Total runs {total}")?;
    if total > 0 {
        writeln!(out, "Recent runs")?;
    }
    let mut table = gh.table(&["", "Title", "Workflow", "Branch", "Event", "ID"]);
    for run in page.at_mut("workflow_runs").as_array_mut().into_iter().flatten() {
        run["workflow_name"] = workflow.at("name").clone();
        let mut cells = display::leading_cells(gh, run);
        if !gh.is_terminal() {
            cells.push(Cell::new(display::elapsed(gh, run)?));
        }
        table.row(cells.into_iter().chain([Cell::new(run.at("id")).color(Color::Cyan)]));
    }
    gh.print_table(&table)?;
    writeln!(out)?;
    if total > 0 {
        writeln!(out, "To see more runs for this workflow, try: gh run list --workflow {file}")?;
    }
    Ok(writeln!(out, "To see the YAML for this workflow, try: gh workflow view {file} --yaml")?)
}

//! `gh repo read-dir`.

use serde_json::{Value, json};

use crate::text::quote;
use crate::{Cell, Color, Command, Context, Error, Json, Repo, Result};

/// List a folder of a repository, without a clone
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo read-dir src --ref v2.3.1
$ gh repo read-dir --json name,size --jq '.entries[].name'")]
pub struct Args {
    #[arg(value_name = "[<path>]")]
    path: Option<String>,
    /// The branch, tag or commit (the default branch if not given)
    #[arg(long, default_value = "")]
    r#ref: String,
}

const QUERY: &str = "query($owner:String!,$name:String!,$expression:String!){repository(owner:$owner,name:$name){\
    object(expression:$expression){__typename,...on Tree{oid,id,\
    entries{name,path,nameRaw,pathRaw,gitType:type,mode,gitSHA:oid,size,submodule{branch,gitUrl,subprojectCommitOid}}}}}}";

impl Command for Args {
    const JSON_FIELDS: &[&str] =
        &["gitSHA", "gitType", "mode", "modeOctal", "name", "nameRaw", "path", "pathRaw", "size", "submodule", "type"];

    fn run(self, gh: &Context) -> Result {
        let repo = super::repo_to_read(gh)?;
        let path = self.path.as_deref().unwrap_or_default();
        let tree = self.fetch(gh, &repo, path)?;
        let entries = tree.at("entries").items();
        if let Some(export) = gh.export() {
            return export.write(
                gh,
                &json!({"entries": export.array(entries, field), "gitSHA": tree.at("oid"), "id": tree.at("id")}),
            );
        }
        let place = if path.is_empty() {
            repo.to_string()
        } else {
            format!("{repo}/{}", path.strip_prefix('/').unwrap_or(path))
        };
        if entries.is_empty() {
            return Ok(writeln!(gh.err(), "No entries found in {place}")?);
        }
        if gh.is_terminal() {
            return show(gh, entries, &place);
        }
        for entry in entries {
            writeln!(
                gh.out(),
                "{}\t{}\t{:06o}\t{}",
                kind(entry),
                entry.at("name").text(),
                entry.at("mode").int(),
                entry.at("size").int()
            )?;
        }
        Ok(())
    }
}

impl Args {
    fn fetch(&self, gh: &Context, repo: &Repo, path: &str) -> Result<Value> {
        let revision = if self.r#ref.is_empty() { "HEAD" } else { &self.r#ref };
        let expression = format!("{revision}:{}", path.strip_prefix('/').unwrap_or(path));
        let object = gh
            .api()
            .typed()
            .graphql(QUERY, repo.variables(json!({"expression": expression})))?
            .at_mut("repository")
            .at_mut("object")
            .take();
        let path = quote(path);
        let at = if self.r#ref.is_empty() { String::new() } else { format!(" at {}", quote(revision)) };
        Err(Error::new(match object.at("__typename").text() {
            "Tree" => return Ok(object),
            "" if at.is_empty() => format!("could not find {path} in {repo}"),
            "" => format!("could not find {path}{at} in {repo} (the path or ref may not exist)"),
            "Blob" => format!("{path} is a file, not a directory; use `gh repo read-file` instead"),
            _ => format!("{path} is not a directory"),
        }))
    }
}

fn kind(entry: &Value) -> &'static str {
    match entry.at("mode").int() & 0o170000 {
        0o040000 => "dir",
        0o100000 => "file",
        0o120000 => "symlink",
        0o160000 => "submodule",
        _ => "unknown",
    }
}

fn field(entry: &Value, name: &str) -> Value {
    match name {
        "type" => kind(entry).into(),
        "modeOctal" => format!("{:06o}", entry.at("mode").int()).into(),
        _ => entry.at(name).clone(),
    }
}

fn show(gh: &Context, entries: &[Value], place: &str) -> Result {
    gh.start_pager()?;
    writeln!(
        gh.out(),
        "Showing {} {} in {place}\n",
        entries.len(),
        if entries.len() == 1 { "entry" } else { "entries" }
    )?;
    let mut table = gh.table(&["Type", "Name", "Size"]);
    for entry in entries {
        let (label, color) = match kind(entry) {
            "file" if entry.at("mode").int() & 0o111 != 0 => ("file*", Color::Green),
            kind @ "dir" => (kind, Color::Blue),
            kind @ "symlink" => (kind, Color::Cyan),
            kind @ "submodule" => (kind, Color::Yellow),
            kind => (kind, Color::Plain),
        };
        let size = if entry.at("gitType") == "blob" { super::format_size(entry.at("size").int()) } else { "-".into() };
        table.row([Cell::new(label), Cell::new(entry.at("name").text()).color(color), Cell::new(size)]);
    }
    gh.print_table(&table)
}

//! What `gh secret set` and `gh variable set` are given.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::dotenv;
use super::place::Place;
use crate::gh::{Context, Error, Repo, Result};

pub const VISIBILITIES: [&str; 3] = ["all", "private", "selected"];

/// Each name with its value: from `file`, else from `body`, a prompt or stdin.
pub fn entries(
    gh: &Context,
    noun: &str,
    name: Option<&str>,
    body: &str,
    file: &str,
) -> Result<BTreeMap<String, String>> {
    if !file.is_empty() {
        let text = gh
            .read_text(file)
            .map_err(|error| error.context("failed to open env file"))?;
        let entries = dotenv::parse(&text)
            .map_err(|cause| Error::new(format!("error parsing env file: {cause}")))?;
        return if entries.is_empty() {
            Err(Error::new(format!("no {noun}s found in file")))
        } else {
            Ok(entries)
        };
    }
    let value = if !body.is_empty() {
        body.to_owned()
    } else if gh.can_prompt() {
        let typed = if noun == "secret" {
            gh.password("Paste your secret:")?
        } else {
            gh.input("Paste your variable", "")?
        };
        writeln!(gh.out())?;
        typed
    } else {
        gh.read_text("-")?.trim_end_matches(['\r', '\n']).to_owned()
    };
    Ok([(name.unwrap_or_default().to_owned(), value)].into())
}

/// The visibility that the flags come to. The complaints are for selecting repositories with
/// another visibility, and for selecting none with `selected`.
pub fn visibility<'a>(
    gh: &Context,
    given: &'a str,
    org: &str,
    selects: bool,
    [unwanted, missing]: [&str; 2],
) -> Result<&'a str> {
    match (gh.has_flag("visibility"), given == "selected", selects) {
        (false, _, true) => Ok("selected"),
        (true, ..) if org.is_empty() => Err(Error::usage(
            "`--visibility` is only supported with `--org`",
        )),
        (true, false, true) => Err(Error::usage(unwanted)),
        (true, true, false) => Err(Error::usage(missing)),
        _ => Ok(given),
    }
}

/// The part of a request that says which repositories may use what is kept in `place`.
pub fn sharing(gh: &Context, place: &Place, visibility: &str, repos: &[String]) -> Result<Value> {
    let id = |name: &String| {
        let repo = match place {
            Place::Org(login) if !name.contains('/') => Repo::new(login, name),
            _ => Repo::parse(name).map_err(|error| error.context("invalid repository name"))?,
        };
        let found = gh.repository(&repo, "databaseId");
        Ok(found.map_err(|error| {
            error.context(format!(
                "failed to look up IDs for repositories [{}]",
                repos.join(" ")
            ))
        })?["databaseId"]
            .take())
    };
    let ids = repos.iter().map(id).collect::<Result<Vec<_>>>()?;
    Ok(match place {
        Place::Org(_) => json!({"visibility": visibility, "selected_repository_ids": ids}),
        Place::User if !ids.is_empty() => json!({"selected_repository_ids": ids}),
        _ => json!({}),
    })
}

/// Does everything, and then fails with all that failed.
pub fn all_of(results: impl Iterator<Item = Result>) -> Result {
    let errors = results.filter_map(Result::err);
    errors
        .reduce(|first, next| Error::of(first.kind, format!("{}\n{next}", first.message)))
        .map_or(Ok(()), Err)
}

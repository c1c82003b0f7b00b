//! What `gh secret set` and `gh variable set` are given.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::dotenv;
use super::place::Place;
use crate::{Context, Error, Json, Repo, Result};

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
        let text = gh.read_text(file).map_err(|error| error.context("failed to open env file"))?;
        let entries = dotenv::parse(&text).map_err(|cause| Error::new(format!("error parsing env file: {cause}")))?;
        return if entries.is_empty() { Err(Error::new(format!("no {noun}s found in file"))) } else { Ok(entries) };
    }
    let value = if !body.is_empty() {
        body.to_owned()
    } else if gh.can_prompt() {
        let typed =
            if noun == "secret" { gh.password("Paste your secret:")? } else { gh.input("Paste your variable", "")? };
        writeln!(gh.out())?;
        typed
    } else {
        gh.read_text("-")?.trim_end_matches(['\r', '\n']).to_owned()
    };
    Ok([(name.unwrap_or_default().to_owned(), value)].into())
}

/// The visibility that the flags come to. `selector` is the flag that selects repositories, if
/// one was given, and `selectors` names those that could have been.
pub fn visibility<'a>(
    gh: &Context,
    given: &'a str,
    org: &str,
    selector: Option<&str>,
    selectors: &str,
) -> Result<&'a str> {
    if !gh.has_flag("visibility") {
        return Ok(if selector.is_some() { "selected" } else { given });
    }
    if org.is_empty() {
        return Err(Error::usage("`--visibility` is only supported with `--org`"));
    }
    match selector {
        Some(flag) if given != "selected" => {
            Err(Error::usage(format!("`{flag}` is only supported with `--visibility=selected`")))
        }
        None if given == "selected" => Err(Error::usage(format!("{selectors} required with `--visibility=selected`"))),
        _ => Ok(given),
    }
}

/// The part of a request that says which repositories may use what is kept in `place`.
pub fn sharing(gh: &Context, place: &Place, visibility: &str, repos: &[String]) -> Result<Value> {
    let ids = repo_ids(gh, place, repos)?;
    Ok(match place {
        Place::Org(_) => json!({"visibility": visibility, "selected_repository_ids": ids}),
        Place::User if !ids.is_empty() => json!({"selected_repository_ids": ids}),
        _ => json!({}),
    })
}

fn repo_ids(gh: &Context, place: &Place, names: &[String]) -> Result<Vec<Value>> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let selection = |(index, name): (usize, &String)| {
        let repo = match place {
            Place::Org(login) if !name.contains('/') => Repo::new(login, name),
            _ => Repo::parse(name).map_err(|error| error.reworded("invalid repository name"))?,
        };
        // A JSON string is a GraphQL string too.
        Ok(format!("repo_{index:03}:repository(owner:{},name:{}){{databaseId}}", json!(repo.owner), json!(repo.name)))
    };
    let selections = names.iter().enumerate().map(selection).collect::<Result<String>>()?;
    let found = gh.api().graphql(&format!("{{{selections}}}"), json!({})).map_err(|error| {
        error.context(format!(
            "failed to look up IDs for repositories [{}]: failed to look up repositories",
            names.join(" ")
        ))
    })?;
    Ok(found.as_object().into_iter().flatten().map(|(_, repo)| repo.at("databaseId").clone()).collect())
}

/// Does everything, and then fails with all that failed.
pub fn all_of(results: impl Iterator<Item = Result>) -> Result {
    let errors = results.filter_map(Result::err);
    errors.reduce(|first, next| Error::of(first.kind, format!("{}\n{next}", first.message))).map_or(Ok(()), Err)
}

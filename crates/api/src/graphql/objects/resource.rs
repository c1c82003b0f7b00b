//! `resource(url:)`: the object behind an address on github.com.

use super::commit::Commit;
use crate::graphql::prelude::*;
use forge::View;
use forge::records::Kind;

pub fn resource<'a>(view: &'a View, url: &str) -> Resolved<'a> {
    let path = url.strip_prefix("https://github.com").unwrap_or(url).split(['?', '#']).next().unwrap_or_default();
    let Some(path) = path.strip_prefix('/') else {
        return Ok(Value::Null);
    };
    match find(view, &path.split_terminator('/').collect::<Vec<_>>()) {
        Err(forge::Error::NotFound(_)) => Ok(Value::Null),
        found => Ok(found?),
    }
}

fn find<'a>(view: &'a View, path: &[&str]) -> forge::Result<Value<'a>> {
    let [owner, name, below @ ..] = path else {
        return Ok(path.first().and_then(|login| view.find_account(login)).into());
    };
    let repo = view.repo(owner, name)?;
    let number = |text: &str| text.parse().map_err(|_| forge::Error::not_found());
    Ok(match below {
        [] => repo.into(),
        ["issues", which] => repo.issue_or_pull(number(which)?)?.into(),
        ["pull", which] | ["pull", which, "files" | "commits" | "checks"] => {
            repo.get(Kind::Pull, number(which)?)?.into()
        }
        ["discussions", which] => repo.discussion(number(which)?)?.into(),
        ["commit", revision] => Commit::at(view, repo, view.git(repo)?.resolve(repo, revision)?)?.into(),
        [section, ..] => {
            return Err(forge::Error::gap(format!("finding a resource under /{section}")));
        }
    })
}

//! Which part of the world each route shows, so that a bot's token is held to its permissions.
//! Writes pass here too, as they answer with what they touched. The forge judges the change itself.

use super::prelude::*;
use forge::Part;

pub const ROUTES: &[Route] = &[get("/installation/repositories", repositories), delete("/installation/token", revoke)];

pub(super) fn check_route(cx: &Context) -> Result<()> {
    if !cx.is_integration() {
        return Ok(());
    }
    let words: Vec<_> = cx.pattern().split('/').collect();
    let part = match words[..] {
        ["", "app" | "apps" | "meta" | "rate_limit" | "", ..] | [.., "installation"] => return Ok(()),
        _ if cx.jwt_of().is_some() => return Err(forge::Error::BadCredentials.into()),
        ["", "user", "{id}"] => return Ok(()),
        ["", "user" | "notifications" | "issues", ..] | ["", "orgs", _, "issues"] => {
            return Err(forge::Error::not_for_integration().into());
        }
        ["", "pipelines.actions.githubusercontent.com", ..] => Part::Actions,
        ["", _, "{owner}", "{repo}", ..] => Part::Code,
        ["~", "issues", "{number}", ..] => {
            cx.repo()?.kind_of(cx.number("number")?).map_or(Part::Conversations, Part::from)
        }
        ["~", ref below @ ..] => part_of_repository(below),
        _ => return Ok(()),
    };
    Ok(cx.check_token_reads(cx.repo()?, part)?)
}

fn part_of_repository(below: &[&str]) -> Part {
    match below {
        // The forge knows which permission each list of these takes.
        [_, "secrets" | "variables" | "organization-secrets" | "organization-variables", ..]
        | ["environments", _, "secrets" | "variables", ..]
        | ["hooks" | "collaborators", ..] => Part::Metadata,
        [] | ["topics" | "languages" | "contributors" | "license" | "tags" | "events" | "rules", ..] => Part::Metadata,
        ["forks" | "stargazers" | "subscribers" | "assignees" | "attestations", ..] => Part::Metadata,
        ["notifications" | "subscription", ..] => Part::Personal,
        ["branches", _, "protection", ..] | ["actions", "permissions", ..] => Part::Administration,
        ["check-runs" | "check-suites", ..] | ["commits", _, "check-runs" | "check-suites"] => Part::Checks,
        ["statuses", ..] | ["commits", _, "status" | "statuses"] => Part::Statuses,
        ["pulls", _, "merge"] => Part::Code,
        ["pulls", ..] | ["commits", _, "pulls"] => Part::Pulls,
        ["issues"] => Part::Issues,
        ["issues" | "labels" | "milestones", ..] => Part::Conversations,
        ["actions" | "environments", ..] => Part::Actions,
        ["rulesets", ..] | ["dependabot" | "code-scanning" | "secret-scanning", "alerts", ..] => Part::Metadata,
        ["codeowners", ..] => Part::Code,
        ["deployments", ..] => Part::Deployments,
        ["discussions", ..] => Part::Discussions,
        ["contents" | "readme" | "git" | "commits" | "compare" | "branches" | "comments" | "releases", ..]
        | ["tarball" | "zipball" | "merges" | "merge-upstream" | "dispatches" | "generate", ..] => Part::Code,
        _ => Part::Administration,
    }
}

fn repositories(cx: &Context) -> Result<Response> {
    let Page { items, total, links } = cx.paginate(cx.granted_repos()?);
    Ok(links.add_to(cx.ok(object! {
        "total_count": total,
        "repository_selection": super::apps::selection(!cx.token_has_all_repos()),
        "repositories": list(items, |repo| shapes::listed_repository(cx, repo)),
    })?))
}

fn revoke(cx: &Context) -> Result<Response> {
    cx.session().revoke_own_token()?;
    no_content()
}

//! Viewing, making, editing and deleting a repository.

use std::collections::BTreeMap;

use crate::rest::prelude::*;
use forge::records::{MergeMessage, MergeTitle, RepoId, SquashMessage, SquashTitle};
use forge::repos::{
    self, CreateRepo, DeleteRepo, EditRepo, FirstContent, ForkRepo, SetArchived, SetTopics, SettingsEdit, TransferRepo,
};

pub const ROUTES: &[Route] = &[
    get("~", view),
    patch("~", edit),
    delete("~", remove),
    post("/user/repos", create),
    post("/orgs/{org}/repos", create),
    post("~/generate", generate),
    post("~/forks", fork),
    post("~/transfer", transfer),
    get("~/topics", topics),
    put("~/topics", set_topics),
    get("~/languages", languages),
    get("~/contributors", contributors),
];

const SWITCHES: [&str; 13] = [
    "has_issues",
    "has_projects",
    "has_wiki",
    "has_downloads",
    "has_discussions",
    "is_template",
    "allow_forking",
    "allow_merge_commit",
    "allow_squash_merge",
    "allow_rebase_merge",
    "allow_auto_merge",
    "allow_update_branch",
    "delete_branch_on_merge",
];

fn view(cx: &Context) -> Result<Response> {
    cx.ok(shapes::full_repository(cx, cx.repo()?))
}

fn reply(cx: &Context, status: u16, id: RepoId) -> Result<Response> {
    cx.reply(status, shapes::full_repository(cx, cx.repo_by_id(id)?))
}

fn settings(body: Body) -> Result<SettingsEdit> {
    let mut edit = SettingsEdit::default();
    for name in SWITCHES {
        edit.set(name, body.optional::<bool>(name)?);
    }
    let title = "squash_merge_commit_title";
    let message = "squash_merge_commit_message";
    edit.set(title, body.optional(title)?.map(SquashTitle::word));
    edit.set(message, body.optional(message)?.map(SquashMessage::word));
    let title = "merge_commit_title";
    let message = "merge_commit_message";
    edit.set(title, body.optional(title)?.map(MergeTitle::word));
    edit.set(message, body.optional(message)?.map(MergeMessage::word));
    let security: BTreeMap<&str, BTreeMap<&str, &str>> = body.optional("security_and_analysis")?.unwrap_or_default();
    for (name, feature) in security {
        if !["advanced_security", "secret_scanning", "secret_scanning_push_protection"].contains(&name) {
            return Err(Error::gap(format!("the setting security_and_analysis.{name}")));
        }
        edit.set(name, feature.get("status").map(|status| *status == "enabled"));
    }
    Ok(edit)
}

fn private(body: Body) -> Result<Option<bool>> {
    let visibility = body.optional("visibility")?.map(repos::is_private).transpose()?;
    Ok(visibility.or(body.optional("private")?))
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    // Clients send these empty when they mean none.
    for name in ["gitignore_template", "license_template"] {
        if body.optional::<&str>(name)?.is_some_and(|template| !template.is_empty()) {
            return Err(Error::gap(format!("the parameter {name} of a new repository")));
        }
    }
    let org = Some(cx.param("org")).filter(|org| !org.is_empty()).map(|org| cx.org(org)).transpose()?;
    let created = cx.change(CreateRepo {
        owner: org.map(|org| org.login.clone()),
        name: body.required("name")?,
        description: body.optional("description")?,
        homepage: body.optional("homepage")?,
        private: private(body)?.unwrap_or(false),
        settings: settings(body)?,
        team: body.optional("team_id")?,
        content: if body.optional("auto_init")? == Some(true) { FirstContent::Readme } else { FirstContent::Nothing },
    });
    let (id, cx) = created
        .map_err(|error| if error.status() == 422 { error.saying("Repository creation failed.") } else { error })?;
    reply(&cx, 201, id)
}

fn generate(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let all_branches = body.optional("include_all_branches")?.unwrap_or(false);
    let (id, cx) = cx.change(CreateRepo {
        owner: body.optional("owner")?,
        name: body.required("name")?,
        description: body.optional("description")?,
        private: body.optional("private")?.unwrap_or(false),
        content: FirstContent::Template { repo: cx.repo()?.id, all_branches },
        ..CreateRepo::default()
    })?;
    reply(&cx, 201, id)
}

fn fork(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    // `org` is the older name, which some clients still send in the query.
    let organization = body.optional("organization")?.or(body.optional("org")?).or(cx.query("org"));
    let (id, cx) = cx.change(ForkRepo {
        repo: cx.repo()?.id,
        organization: organization.map(str::to_owned),
        name: body.optional("name")?,
        default_branch_only: body.optional("default_branch_only")?.unwrap_or(false),
    })?;
    reply(&cx, 202, id)
}

fn edit(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?.id;
    let body = cx.body()?;
    let archived = body.optional("archived")?;
    // Some clients always repeat the name, even when they only unarchive.
    let name = body.optional::<String>("name")?.filter(|name| cx.repo().is_ok_and(|repo| repo.name() != name));
    let edit = EditRepo {
        repo,
        name,
        description: body.nullable("description")?,
        homepage: body.nullable("homepage")?,
        private: private(body)?,
        default_branch: body.optional("default_branch")?,
        settings: settings(body)?,
    };
    let ((), cx) = cx.transact(|tx| {
        if archived == Some(false) && tx.repo_by_id(repo)?.archived_at.is_some() {
            tx.apply(SetArchived { repo, archived: false })?;
        }
        if archived != Some(true) || edit != (EditRepo { repo, ..EditRepo::default() }) {
            tx.apply(edit)?;
        }
        if archived == Some(true) { tx.apply(SetArchived { repo, archived: true }) } else { Ok(()) }
    })?;
    reply(&cx, 200, repo)
}

fn transfer(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?.id;
    let body = cx.body()?;
    let ((), cx) =
        cx.change(TransferRepo { repo, owner: body.required("new_owner")?, name: body.optional("new_name")? })?;
    reply(&cx, 202, repo)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteRepo(cx.repo()?.id))?;
    no_content()
}

fn topics(cx: &Context) -> Result<Response> {
    let page = cx.paginate(&cx.repo()?.topics);
    Ok(page.links.add_to(cx.ok(object! { "names": page.items })?))
}

fn set_topics(cx: &Context) -> Result<Response> {
    let ((), cx) = cx.change(SetTopics { repo: cx.repo()?.id, names: cx.body()?.required("names")? })?;
    let names = &cx.repo()?.topics;
    cx.ok(object! { "names": names })
}

fn languages(cx: &Context) -> Result<Response> {
    cx.ok(map(cx.survey(cx.repo()?)?.languages.iter().map(|(language, bytes)| (language.name, bytes))))
}

fn contributors(cx: &Context) -> Result<Response> {
    let with_anonymous = matches!(cx.query("anon"), Some("1" | "true" | "True"));
    let people = cx.contributors(cx.repo()?)?;
    if people.is_empty() {
        cx.accept(&["page", "per_page"]);
        return no_content();
    }
    cx.page(people.iter().filter(|person| with_anonymous || person.user.is_some()), |person| {
        let who = match person.user {
            Some(user) => shapes::person(cx, user).boxed(),
            None => object! { "email": &person.email, "name": &person.name, "type": "Anonymous" }.boxed(),
        };
        who.and(object! { "contributions": person.commits })
    })
}

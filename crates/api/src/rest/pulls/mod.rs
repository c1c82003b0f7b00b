//! Pull requests: listing, opening, editing and merging them.

pub mod comments;
pub mod protection;
pub mod reviews;
pub mod shape;

use super::prelude::*;
use forge::Sha;
use forge::git::MOST_LISTED_FILES;
use forge::issues::{Edit, EditText, Filter, Listed, Order, Sort};
use forge::pulls::{self, CreatePull, EditPull, MergeOptions, MergePull, Pull, RequestReviews, UpdateBranch};
use forge::records::{Kind, State};

pub const ROUTES: &[Route] = &[
    get("~/pulls", list_all),
    post("~/pulls", create),
    get("~/pulls/{number}", view),
    patch("~/pulls/{number}", edit),
    get("~/pulls/{number}/commits", commits),
    get("~/pulls/{number}/files", files),
    get("~/pulls/{number}/merge", is_merged),
    put("~/pulls/{number}/merge", merge),
    put("~/pulls/{number}/update-branch", update_branch),
    get("~/pulls/{number}/requested_reviewers", requested_reviewers),
    post("~/pulls/{number}/requested_reviewers", |cx| request_reviews(cx, Edit::Add, 201)),
    delete("~/pulls/{number}/requested_reviewers", |cx| request_reviews(cx, Edit::Remove, 200)),
    get("~/commits/{sha+}/pulls", with_commit),
];

const MOST_LISTED_COMMITS: usize = 250;

/// The pull request that the path names.
fn named<'a>(cx: &'a Context) -> Result<Pull<'a>> {
    Ok(Pull::new(cx, cx.repo()?.get(Kind::Pull, cx.number("number")?)?)?)
}

fn list_all(cx: &Context) -> Result<Response> {
    let states = match cx.query_choice("state", &["open", "closed", "all"])? {
        "open" => vec![State::Open],
        "closed" => vec![State::Closed, State::Merged],
        _ => Vec::new(),
    };
    let sort = match cx.query_choice("sort", &["created", "updated", "popularity", "long-running"])? {
        "created" => Sort::Created,
        "updated" => Sort::Updated,
        "popularity" => Sort::Comments,
        other => return Err(Error::gap(format!("sorting pull requests by {other}"))),
    };
    let order = Order { sort, descending: cx.descending(sort == Sort::Created)? };
    // GitHub ignores a head without `OWNER:`.
    let (place, head) = cx.query("head").and_then(|head| head.split_once(':')).unzip();
    let filter = Filter {
        states,
        head: head.map(str::to_owned),
        base: cx.query("base").map(str::to_owned),
        ..Filter::default()
    };
    let mut listed = filter.list(cx, cx.repo()?, &[Kind::Pull], order)?;
    if let Some(owner) = place.and_then(|place| place.split('/').next()) {
        let is_theirs =
            |item: &Listed| cx.pull(item.key).is_ok_and(|pull| pull.head_owner().eq_ignore_ascii_case(owner));
        listed = listed.iter().copied().filter(is_theirs).collect::<Vec<_>>().into();
    }
    cx.page(listed.iter(), |item| cx.pull(item.key).map(|pull| shape::listed(cx, pull)))
}

fn view(cx: &Context) -> Result<Response> {
    let pull = named(cx)?;
    if cx.wants("diff") {
        return cx.bytes("application/vnd.github.diff; charset=utf-8", pull.diff()?);
    }
    if cx.wants("patch") {
        return cx.bytes("application/vnd.github.patch; charset=utf-8", pull.patch()?);
    }
    cx.ok(shape::full(cx, pull))
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let repo = cx.repo()?;
    let head: String = body.required("head")?;
    let fork = body.optional::<&str>("head_repo")?.map(|name| {
        let owner = head.split_once(':').map_or(repo.owner(), |(owner, _)| owner);
        let (owner, name) = name.split_once('/').unwrap_or((owner, name));
        cx.view.repo(owner, name).map_err(|_| forge::Error::invalid("PullRequest", "head_repo", "invalid", ""))
    });
    let create = CreatePull {
        repo: repo.id,
        base: body.required("base")?,
        title: body.optional("title")?.unwrap_or_default(),
        body: body.optional("body")?.unwrap_or_default(),
        head_repo: fork.transpose()?.map(|fork| fork.id),
        draft: body.optional("draft")?.unwrap_or(false),
        maintainer_can_modify: body.optional("maintainer_can_modify")?.unwrap_or(true),
        head,
    };
    let (key, cx) = cx.transact(|tx| {
        let key = tx.apply(create)?;
        // The reply counts the changes, and must not fail after the pull request has been saved.
        tx.pull(key)?.files()?;
        Ok(key)
    })?;
    cx.created(shape::full(&cx, cx.pull(key)?))
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum NewState {
    Open,
    Closed,
}

fn edit(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let key = named(cx)?.key();
    let text = EditText {
        issue: key,
        title: body.optional("title")?,
        body: body.nullable("body")?.map(Option::unwrap_or_default),
    };
    let rest =
        EditPull { key, base: body.optional("base")?, maintainer_can_modify: body.optional("maintainer_can_modify")? };
    let open = body.optional("state")?.map(|state| matches!(state, NewState::Open));
    let ((), cx) = cx.transact(|tx| rest.apply_with(tx, text, open))?;
    cx.ok(shape::full(&cx, cx.pull(key)?))
}

fn commits(cx: &Context) -> Result<Response> {
    let pull = named(cx)?;
    cx.page(pull.commits()?.iter().take(MOST_LISTED_COMMITS), |sha| shapes::commit(cx, pull.repo, *sha))
}

fn files(cx: &Context) -> Result<Response> {
    let pull = named(cx)?;
    let files = pull.files()?;
    cx.page(files.iter().take(MOST_LISTED_FILES), |file| shapes::file_diff(cx, pull.repo, pull.head_or_zeros(), file))
}

fn is_merged(cx: &Context) -> Result<Response> {
    if named(cx)?.state == State::Merged { no_content() } else { Err(Error::not_found()) }
}

fn merge(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let options = MergeOptions {
        method: body.optional("merge_method")?.unwrap_or_default(),
        title: body.optional("commit_title")?,
        message: body.optional("commit_message")?,
        expected_head: body.optional("sha")?,
        author_email: None,
    };
    let (commit, cx) = cx.change(MergePull { key: named(cx)?.key(), options })?;
    cx.ok(object! { "sha": commit.unwrap_or(Sha::ZERO), "merged": true, "message": "Pull Request successfully merged" })
}

fn update_branch(cx: &Context) -> Result<Response> {
    let key = named(cx)?.key();
    let expected_head = cx.body()?.optional("expected_head_sha")?;
    let ((), cx) = cx.change(UpdateBranch { key, rebase: false, expected_head })?;
    let url = format!("{}/pull/{}", urls::html(cx.repo()?), key.number);
    cx.reply(202, object! { "message": "Updating pull request branch.", "url": url })
}

fn requested_reviewers(cx: &Context) -> Result<Response> {
    let pull = named(cx)?.record;
    cx.ok(object! { "users": shape::requested_users(cx, pull), "teams": shape::requested_teams(cx, pull) })
}

fn request_reviews(cx: &Context, edit: Edit, status: u16) -> Result<Response> {
    let body = cx.body()?;
    let key = named(cx)?.key();
    let slugs = body.optional::<Vec<&str>>("team_reviewers")?;
    let owner = cx.repo()?.owner();
    let mut logins: Vec<String> = match slugs {
        Some(_) => body.optional("reviewers")?.unwrap_or_default(),
        None => body.required("reviewers")?,
    };
    logins.extend(slugs.iter().flatten().map(|slug| format!("{owner}/{slug}")));
    let ((), cx) = cx.change(RequestReviews { key, edit, logins })?;
    cx.reply(status, shape::listed(&cx, cx.pull(key)?))
}

fn with_commit(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let commit = cx.git(repo)?.resolve(repo, cx.param("sha")).map_err(|error| Error::new(422, error.to_string()))?;
    cx.page(pulls::with_commit(cx, repo, commit)?, |pull| shape::listed(cx, pull))
}

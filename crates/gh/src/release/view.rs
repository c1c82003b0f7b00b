//! `gh release view`.

use serde_json::{Value, json};

use super::fetch;
use crate::text::{file_size, fuzzy_ago};
use crate::{Cell, Command, Context, Json, Result, markdown};

/// Show a release; without a tag, the latest
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<tag>]")]
    tag: Option<String>,
    /// Print the address of the release's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = &[
        "apiUrl",
        "assets",
        "author",
        "body",
        "createdAt",
        "databaseId",
        "id",
        "isDraft",
        "isImmutable",
        "isPrerelease",
        "name",
        "publishedAt",
        "tagName",
        "tarballUrl",
        "targetCommitish",
        "uploadUrl",
        "url",
        "zipballUrl",
    ];

    fn run(self, gh: &Context) -> Result {
        let release = fetch(gh, &gh.repo()?, self.tag.as_deref().filter(|tag| !tag.is_empty()))?;
        if self.web {
            return gh.browse(release["html_url"].text());
        }
        gh.start_pager()?;
        match gh.export() {
            Some(export) => export.one(gh, &release, field),
            None if gh.is_terminal() => for_a_person(gh, &release),
            None => for_a_pipe(gh, &release),
        }
    }
}

fn field(release: &Value, name: &str) -> Value {
    let key = match name {
        "assets" => {
            return release["assets"].items().iter().map(exported_asset).collect();
        }
        "author" => {
            return json!({"id": release["author"]["node_id"].text(), "login": release["author"]["login"].text()});
        }
        "publishedAt" => return release["published_at"].clone(),
        "apiUrl" => "url",
        "createdAt" => "created_at",
        "databaseId" => "id",
        "id" => "node_id",
        "isDraft" => "draft",
        "isImmutable" => "immutable",
        "isPrerelease" => "prerelease",
        "tagName" => "tag_name",
        "tarballUrl" => "tarball_url",
        "targetCommitish" => "target_commitish",
        "uploadUrl" => "upload_url",
        "url" => "html_url",
        "zipballUrl" => "zipball_url",
        same => same,
    };
    release.pick(&[key])[key].take()
}

fn exported_asset(asset: &Value) -> Value {
    json!({
        "apiUrl": asset["url"],
        "contentType": asset["content_type"],
        "createdAt": asset["created_at"],
        "digest": asset["digest"],
        "downloadCount": asset["download_count"],
        "id": asset["node_id"],
        "label": asset["label"].text(),
        "name": asset["name"],
        "size": asset["size"],
        "state": asset["state"],
        "updatedAt": asset["updated_at"],
        "url": asset["browser_download_url"],
    })
}

fn for_a_person(gh: &Context, release: &Value) -> Result {
    let colors = gh.colors();
    let mut out = gh.out();
    let now = gh.now()?;
    writeln!(out, "{}", colors.bold(release["tag_name"].text()))?;
    let (verb, date) = if release["draft"].flag() { ("created", "created_at") } else { ("released", "published_at") };
    if release["draft"].flag() {
        write!(out, "{} • ", colors.red("Draft"))?;
    } else if release["prerelease"].flag() {
        write!(out, "{} • ", colors.yellow("Pre-release"))?;
    }
    let when = fuzzy_ago(now, release[date].time().unwrap_or(now));
    writeln!(out, "{}", colors.muted(format!("{} {verb} this {when}", release["author"]["login"].text())))?;
    writeln!(out, "{}", markdown::render(gh, release["body"].text()))?;
    if !release["assets"].items().is_empty() {
        writeln!(out, "{}", colors.bold("Assets"))?;
        let mut table = gh.table(&["Name", "Digest", "Size"]);
        for asset in release["assets"].items() {
            table.row([
                Cell::new(asset["name"].text()),
                Cell::new(asset["digest"].text()),
                Cell::new(file_size(asset["size"].int())),
            ]);
        }
        gh.print_table(&table)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "{}", colors.muted(format!("View on GitHub: {}", release["html_url"].text())))?)
}

fn for_a_pipe(gh: &Context, release: &Value) -> Result {
    let mut out = gh.out();
    writeln!(out, "title:\t{}\ntag:\t{}", release["name"].text(), release["tag_name"].text())?;
    for key in ["draft", "prerelease", "immutable"] {
        writeln!(out, "{key}:\t{}", release[key].flag())?;
    }
    writeln!(out, "author:\t{}\ncreated:\t{}", release["author"]["login"].text(), release["created_at"].text())?;
    if !release["draft"].flag() {
        writeln!(out, "published:\t{}", release["published_at"].text())?;
    }
    writeln!(out, "url:\t{}", release["html_url"].text())?;
    for asset in release["assets"].items() {
        writeln!(out, "asset:\t{}", asset["name"].text())?;
    }
    let body = release["body"].text();
    Ok(writeln!(out, "--\n{}", body.strip_suffix('\n').unwrap_or(body))?)
}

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
            return gh.browse(release.at("html_url").text());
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
            return release.at("assets").items().iter().map(exported_asset).collect();
        }
        "author" => {
            return json!({"id": release.at("author").at("node_id").text(), "login": release.at("author").at("login").text()});
        }
        "publishedAt" => return release.at("published_at").clone(),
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
    release.at(key).or_empty_text()
}

fn exported_asset(asset: &Value) -> Value {
    json!({
        "apiUrl": asset.at("url"),
        "contentType": asset.at("content_type"),
        "createdAt": asset.at("created_at"),
        "digest": asset.at("digest"),
        "downloadCount": asset.at("download_count"),
        "id": asset.at("node_id"),
        "label": asset.at("label").text(),
        "name": asset.at("name"),
        "size": asset.at("size"),
        "state": asset.at("state"),
        "updatedAt": asset.at("updated_at"),
        "url": asset.at("browser_download_url"),
    })
}

fn for_a_person(gh: &Context, release: &Value) -> Result {
    let colors = gh.colors();
    let mut out = gh.out();
    let now = gh.now()?;
    writeln!(out, "{}", colors.bold(release.at("tag_name").text()))?;
    let (verb, date) =
        if release.at("draft").flag() { ("created", "created_at") } else { ("released", "published_at") };
    if release.at("draft").flag() {
        write!(out, "{} • ", colors.red("Draft"))?;
    } else if release.at("prerelease").flag() {
        write!(out, "{} • ", colors.yellow("Pre-release"))?;
    }
    let when = fuzzy_ago(now, release.at(date).time().unwrap_or(now));
    writeln!(out, "{}", colors.muted(format!("{} {verb} this {when}", release.at("author").at("login").text())))?;
    writeln!(out, "{}", markdown::render(gh, release.at("body").text()))?;
    if !release.at("assets").items().is_empty() {
        writeln!(out, "{}", colors.bold("Assets"))?;
        let mut table = gh.table(&["Name", "Digest", "Size"]);
        for asset in release.at("assets").items() {
            table.row([
                Cell::new(asset.at("name").text()),
                Cell::new(asset.at("digest").text()),
                Cell::new(file_size(asset.at("size").int())),
            ]);
        }
        gh.print_table(&table)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "{}", colors.muted(format!("View on GitHub: {}", release.at("html_url").text())))?)
}

fn for_a_pipe(gh: &Context, release: &Value) -> Result {
    let mut out = gh.out();
    writeln!(out, "title:\t{}\ntag:\t{}", release.at("name").text(), release.at("tag_name").text())?;
    for key in ["draft", "prerelease", "immutable"] {
        writeln!(out, "{key}:\t{}", release.at(key).flag())?;
    }
    writeln!(
        out,
        "author:\t{}\ncreated:\t{}",
        release.at("author").at("login").text(),
        release.at("created_at").text()
    )?;
    if !release.at("draft").flag() {
        writeln!(out, "published:\t{}", release.at("published_at").text())?;
    }
    writeln!(out, "url:\t{}", release.at("html_url").text())?;
    for asset in release.at("assets").items() {
        writeln!(out, "asset:\t{}", asset.at("name").text())?;
    }
    let body = release.at("body").text();
    Ok(writeln!(out, "--\n{}", body.strip_suffix('\n').unwrap_or(body))?)
}

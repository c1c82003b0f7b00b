//! `gh release create`.

use serde_json::{Value, json};

use super::assets::{self, LocalAsset};
use super::{has_tag, interview, unless_missing, verify_tag};
use crate::client::escape_segment;
use crate::run::require;
use crate::{Command, Context, Error, Json, Repo, Result};

/// Make a release, with any files as its assets
///
/// A tag that does not exist is made at the tip of the default branch, or at `--target`, when the
/// release is published. `FILE#LABEL` gives a file a label.
#[derive(clap::Args)]
#[command(override_usage = "gh release create [<tag>] [<filename>... | <pattern>...]")]
#[command(after_help = "\
$ gh release create v2.4.0 --generate-notes
$ gh release create v2.3.2 --target release-2.3 --latest=false --notes 'Fixes only'
$ gh release create v2.4.0-rc.1 --prerelease --notes-file notes.md dist/*.whl")]
pub struct Args {
    #[arg(value_name = "[<tag>]")]
    tag: Option<String>,
    #[arg(value_name = "[<filename>... | <pattern>...]")]
    files: Vec<String>,
    /// Start a discussion in this category
    #[arg(long, default_value = "")]
    discussion_category: String,
    /// Save it without publishing it
    #[arg(short, long)]
    pub(super) draft: bool,
    /// Fail if there is no commit since the latest release
    #[arg(long)]
    fail_on_no_commits: bool,
    /// Write the title and the notes from the merged pull requests
    #[arg(long)]
    generate_notes: bool,
    /// Whether it becomes the latest release
    #[arg(long)]
    latest: Option<bool>,
    /// The notes
    #[arg(short, long)]
    pub(super) notes: Option<String>,
    /// Read the notes from this file, or from stdin for "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    notes_file: String,
    /// Take the notes from the local tag's message, or its commit's
    #[arg(long)]
    notes_from_tag: bool,
    /// The tag that generated notes start from
    #[arg(long, default_value = "")]
    notes_start_tag: String,
    /// Mark it as a pre-release
    #[arg(short, long)]
    pub(super) prerelease: bool,
    /// The branch or full SHA to tag, if not the default branch
    #[arg(long, value_name = "branch", default_value = "")]
    target: String,
    /// The title
    #[arg(short, long, default_value = "")]
    pub(super) title: String,
    /// Fail unless the tag exists already
    #[arg(long)]
    verify_tag: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["new"];

    fn run(mut self, gh: &Context) -> Result {
        let files = assets::read(&self.files)?;
        self.check_flags(gh)?;
        if !self.notes_file.is_empty() {
            self.notes = Some(gh.read_text(&self.notes_file)?);
        }
        let repo = gh.repo()?;
        if self.fail_on_no_commits && !has_new_commits(gh, &repo)? {
            return Err(Error::new("no new commits since the last release"));
        }
        let tag = self.tag.take().filter(|tag| !tag.is_empty()).map_or_else(|| interview::tag(gh, &repo), Ok)?;
        let message = self.check_tag(gh, &repo, &tag)?;
        if self.notes.is_none() && !self.generate_notes && !self.notes_from_tag && gh.can_prompt() {
            let generated = self.generated(gh, &repo, &tag)?;
            interview::rest(gh, &mut self, &generated, message.as_deref())?;
        }
        let fields = self.fields(gh, &repo, &tag, message)?;
        let release = if files.is_empty() {
            gh.api().post(&repo.path("releases"), &fields)?
        } else {
            create_with(gh, &repo, fields, files)?
        };
        Ok(writeln!(gh.out(), "{}", release.at("html_url").text())?)
    }
}

impl Args {
    fn check_flags(&self, gh: &Context) -> Result {
        if self.draft && gh.has_flag("discussion-category") {
            return Err(Error::new("discussions for draft releases not supported"));
        }
        require(gh, self.tag.as_ref().is_some_and(|tag| !tag.is_empty()), "tag")?;
        if self.notes_from_tag && (self.generate_notes || !self.notes_start_tag.is_empty()) {
            return Err(Error::usage(
                "using `--notes-from-tag` with `--generate-notes` or `--notes-start-tag` is not supported",
            ));
        }
        if self.notes_from_tag && gh.has_repo_flag() {
            return Err(Error::usage("using `--notes-from-tag` with `--repo` is not supported"));
        }
        Ok(())
    }

    /// Refuses a tag that would be made in the wrong place. Returns its message, if it is local.
    fn check_tag(&self, gh: &Context, repo: &Repo, tag: &str) -> Result<Option<String>> {
        if self.verify_tag {
            verify_tag(gh, repo, tag)?;
        }
        let message = if gh.has_repo_flag() { None } else { local_message(gh, tag) };
        if self.notes_from_tag && message.is_none() {
            return Err(Error::new(format!(
                "cannot generate release notes from tag {tag} as it does not exist locally"
            )));
        }
        if message.is_some() && self.target.is_empty() && !has_tag(gh, repo, tag)? {
            return Err(Error::new(format!(
                "tag {tag} exists locally but has not been pushed to {repo}, please push it before continuing \
                 or specify the `--target` flag to create a new tag"
            )));
        }
        Ok(message)
    }

    /// The `name` and the `body` that the API would write.
    fn generated(&self, gh: &Context, repo: &Repo, tag: &str) -> Result<Value> {
        let request =
            json!({"tag_name": tag, "target_commitish": self.target, "previous_tag_name": self.notes_start_tag});
        gh.api().post(&repo.path("releases/generate-notes"), &request)
    }

    fn fields(&self, gh: &Context, repo: &Repo, tag: &str, message: Option<String>) -> Result<Value> {
        let writes_here = self.generate_notes && !self.notes_start_tag.is_empty();
        let generated = if writes_here { self.generated(gh, repo, tag)? } else { Value::Null };
        let added = message.as_deref().filter(|_| self.notes_from_tag).unwrap_or(generated.at("body").text());
        let parts: Vec<_> =
            [self.notes.as_deref().unwrap_or_default(), added].into_iter().filter(|part| !part.is_empty()).collect();
        let name = if self.title.is_empty() { generated.at("name").as_str() } else { Some(self.title.as_str()) };
        Ok(json!({
            "tag_name": tag,
            "target_commitish": self.target,
            "name": name,
            "body": parts.join("\n"),
            "draft": self.draft,
            "prerelease": self.prerelease,
            "discussion_category_name": self.discussion_category,
            "make_latest": self.latest.map(|latest| latest.to_string()),
            "generate_release_notes": self.generate_notes && !writes_here,
        }))
    }
}

fn has_new_commits(gh: &Context, repo: &Repo) -> Result<bool> {
    let Some(latest) = unless_missing(gh.api().get(&repo.path("releases/latest")))? else {
        return Ok(true);
    };
    let comparison = gh
        .api()
        .get(&repo.path(format!("compare/{}...HEAD?per_page=1", escape_segment(latest.at("tag_name").text()))))?;
    Ok(comparison.at("status") == "ahead")
}

/// The message of the checkout's tag without its signature, or else that of its commit.
fn local_message(gh: &Context, tag: &str) -> Option<String> {
    let checkout = gh.checkout().ok()?;
    let object = checkout.git.find_object(checkout.git.refname_to_id(&format!("refs/tags/{tag}")).ok()?, None).ok()?;
    let message =
        object.as_tag().map_or_else(|| Some(object.as_commit()?.message_bytes()), git2::Tag::message_bytes)?;
    let message = String::from_utf8_lossy(message);
    let unsigned = message
        .rfind("-----BEGIN ")
        .filter(|_| message.ends_with("SIGNATURE-----\n"))
        .map_or(&*message, |end| &message[..end]);
    Some(unsigned.strip_suffix('\n').unwrap_or(unsigned).to_owned())
}

/// Keeps the release a draft until its assets are there, and leaves none behind if they fail.
fn create_with(gh: &Context, repo: &Repo, mut fields: Value, files: Vec<LocalAsset>) -> Result<Value> {
    let api = gh.api();
    let stays_draft = fields.at("draft").flag();
    let tag = fields.at("tag_name").text();
    if !stays_draft && unless_missing(api.get(&repo.path(format!("releases/tags/{}", escape_segment(tag)))))?.is_some()
    {
        return Err(Error::new(format!("a release with the same tag name already exists: {tag}")));
    }
    fields["draft"] = true.into();
    let draft = api.post(&repo.path("releases"), &fields)?;
    let url = draft.at("url").text();
    let uploaded = files.into_iter().try_for_each(|file| file.upload(gh, &draft, None));
    if stays_draft {
        return uploaded.map(|()| draft.clone());
    }
    let publication = json!({
        "draft": false,
        "make_latest": fields.optional("make_latest"),
        "discussion_category_name": fields.optional("discussion_category_name"),
    });
    let published = uploaded.and_then(|()| api.patch(url, &publication));
    published.or_else(|error| api.delete(url).and(Err(error)))
}

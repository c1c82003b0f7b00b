//! Creating, editing, publishing and deleting a release.

use super::NotesRequest;
use crate::discussions::CreateDiscussion;
use crate::events::{Changes, Event, ReleaseAction};
use crate::records::{Release, Repo, RepoId, choice};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Time, Tx, View, names, refs};

const LONGEST_BODY: usize = 125_000;
/// A discussion's body is shorter than a release's.
const LONGEST_ANNOUNCED: usize = 60_000;

choice! { MakeLatest { Yes = "true", No = "false", ByDate = "legacy" } }

/// What is to be set; the rest stays as it is.
#[derive(Default)]
pub struct ReleaseFields {
    pub tag: Option<String>,
    pub target: Option<String>,
    pub name: Option<String>,
    pub body: Option<String>,
    pub draft: Option<bool>,
    pub prerelease: Option<bool>,
    pub make_latest: Option<MakeLatest>,
    /// Starts a discussion about it in this category, unless it has one or is a draft.
    pub discussion_category: Option<String>,
}

/// Returns the release's id.
pub struct CreateRelease {
    pub repo: RepoId,
    pub fields: ReleaseFields,
    pub generate_notes: bool,
}

impl Change for CreateRelease {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(intent(self.repo, self.fields.tag.as_deref().unwrap_or_default()))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let Self { repo, mut fields, generate_notes } = self;
        let record = tx.repo_by_id(repo)?;
        if generate_notes {
            let tag = fields.tag.as_deref().unwrap_or_default();
            let target = fields.target.as_deref();
            let notes = NotesRequest { tag, target, previous_tag: None, configuration: None }.write(tx, record)?;
            let own = fields.body.filter(|body| !body.is_empty());
            fields.body = Some(own.map_or_else(|| notes.clone(), |own| format!("{own}\n\n{notes}")));
            fields.name = fields.name.filter(|name| !name.is_empty()).or_else(|| fields.tag.clone());
        }
        fields.draft.get_or_insert(false);
        let target = record.default_branch.clone();
        let id = tx.new_id();
        let author = tx.actor()?;
        let created_at = tx.now();
        let blank = Release { id, target, draft: true, author, created_at, ..Release::default() };
        tx.repo_mut(repo)?.releases.push(blank.clone());
        let release = save(tx, repo, blank, fields)?;
        emit(tx, repo, None, release)?;
        Ok(id)
    }
}

pub struct EditRelease {
    pub repo: RepoId,
    pub id: u64,
    pub fields: ReleaseFields,
}

impl Change for EditRelease {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, self.repo, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = Release { edited_at: Some(tx.now()), ..tx.release(tx.repo_by_id(self.repo)?, self.id)?.clone() };
        let release = save(tx, self.repo, old.clone(), self.fields)?;
        emit(tx, self.repo, Some(&old), release)
    }
}

/// Its tag stays.
pub struct DeleteRelease {
    pub repo: RepoId,
    pub id: u64,
}

impl Change for DeleteRelease {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, self.repo, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let release = tx.release(tx.repo_by_id(self.repo)?, self.id)?.clone();
        tx.repo_mut(self.repo)?.releases.retain(|release| release.id != self.id);
        tx.emit(self.repo, Event::Release(release.into(), ReleaseAction::Deleted))
    }
}

/// A release that loses its tag becomes a draft.
pub fn tag_deleted(repo: &mut Repo, tag: &str) {
    for release in repo.releases.iter_mut().filter(|release| release.tag == tag) {
        (release.draft, release.published_at, release.latest) = (true, None, false);
    }
}

fn intent(repo: RepoId, tag: &str) -> Intent {
    Intent::on_repo(ChangeKind::Release, repo, format!("release {tag}"))
}

pub(super) fn intent_on(view: &View, repo: RepoId, id: u64) -> Result<Intent> {
    Ok(intent(repo, &view.release(view.repo_by_id(repo)?, id)?.tag))
}

fn save(tx: &mut Tx, repo: RepoId, old: Release, fields: ReleaseFields) -> Result<Release> {
    let mut release = Release {
        tag: fields.tag.unwrap_or_else(|| old.tag.clone()),
        target: fields.target.filter(|target| !target.is_empty()).unwrap_or_else(|| old.target.clone()),
        name: fields.name.or_else(|| old.name.clone()),
        body: fields.body.unwrap_or_else(|| old.body.clone()),
        draft: fields.draft.unwrap_or(old.draft),
        prerelease: fields.prerelease.unwrap_or(old.prerelease),
        ..old.clone()
    };
    check(tx.repo_by_id(repo)?, &release)?;
    if release.prerelease && fields.make_latest == Some(MakeLatest::Yes) {
        return Err(invalid("prerelease", "Latest release cannot be draft or prerelease."));
    }
    let is_published = old.draft && !release.draft;
    if is_published || (!release.draft && release.tag != old.tag) {
        release.created_at = make_tag(tx, repo, &release)?;
    }
    release.published_at = (!release.draft).then(|| old.published_at.unwrap_or(tx.now()));
    if let Some(category) = fields.discussion_category.filter(|_| !release.draft && release.discussion.is_none()) {
        release.discussion = Some(announce(tx, repo, &release, category)?);
    }
    let make_latest = fields.make_latest.or(is_published.then_some(MakeLatest::Yes));
    store(tx.repo_mut(repo)?, release.clone(), make_latest)?;
    Ok(release)
}

/// Returns the discussion's number.
fn announce(tx: &mut Tx, repo: RepoId, release: &Release, category: String) -> Result<u64> {
    let title = release.name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| release.tag.clone());
    let page = format!("https://github.com/{}/releases/tag/{}", tx.repo_by_id(repo)?.full_name, release.tag);
    let notes: String = release.body.chars().take(LONGEST_ANNOUNCED).collect();
    let body = format!("{notes}\n\nThe release is at {page}").trim_start().to_owned();
    let key = tx.apply(CreateDiscussion { repo, category, title, body })?;
    Ok(tx.discussion(key)?.record.number)
}

fn emit(tx: &mut Tx, repo: RepoId, old: Option<&Release>, new: Release) -> Result<()> {
    let kind = if new.prerelease { ReleaseAction::Prereleased } else { ReleaseAction::Released };
    let actions = match old {
        None if new.draft => vec![ReleaseAction::Created],
        None => vec![ReleaseAction::Created, ReleaseAction::Published, kind],
        // A pre-release that was a draft is only published.
        Some(old) if old.draft && !new.draft && new.prerelease => vec![ReleaseAction::Published],
        Some(old) if old.draft && !new.draft => vec![ReleaseAction::Published, kind],
        Some(old) if !old.draft && new.draft => vec![ReleaseAction::Unpublished],
        Some(old) => {
            let [was, is] = [old, &new].map(|release| release.name.as_deref().unwrap_or_default());
            let edited = ReleaseAction::Edited(Changes::of_body(&old.body, &new.body).with("name", was, is));
            if new.draft || new.prerelease == old.prerelease { vec![edited] } else { vec![edited, kind] }
        }
    };
    actions.into_iter().try_for_each(|action| tx.emit(repo, Event::Release(new.clone().into(), action)))
}

fn check(repo: &Repo, release: &Release) -> Result<()> {
    if release.body.chars().count() > LONGEST_BODY {
        return Err(invalid("body", "body is too long (maximum is 125000 characters)"));
    }
    if release.tag.is_empty() && !release.draft {
        return Err(Error::invalid("Release", "tag_name", "missing_field", "tag_name can't be blank"));
    }
    if !release.tag.is_empty()
        && (release.tag.starts_with('-') || !names::is_ref(&format!("refs/tags/{}", release.tag)))
    {
        return Err(invalid("tag_name", "tag_name is not a valid tag"));
    }
    if !release.draft && repo.published_release(&release.tag).is_some_and(|other| other.id != release.id) {
        return Err(Error::invalid("Release", "tag_name", "already_exists", "tag_name already exists"));
    }
    Ok(())
}

/// Makes the release's tag unless it exists, and returns the date of what is tagged.
fn make_tag(tx: &mut Tx, repo: RepoId, release: &Release) -> Result<Time> {
    let record = tx.repo_by_id(repo)?;
    if record.refs_under("refs/heads/").next().is_none() {
        return Err(invalid("target_commitish", "Repository is empty."));
    }
    let git = tx.git(record)?;
    let existing = record.tag(&release.tag);
    let target = existing.map_or_else(|| super::notes::resolve_target(git, record, &release.target), Ok)?;
    let tagged_at = git.find_tag(target.0).ok().and_then(|tag| Some(tag.tagger()?.when()));
    let commit = git.commit_at(target)?;
    let mut date = Time(tagged_at.unwrap_or(commit.time()).seconds());
    // A fixture's dates need not be its commits', and a release must not sort before its past.
    for other in record.releases.iter().filter(|other| !other.draft) {
        if other.created_at > date
            && let Some(earlier) = super::notes::tagged(git, record, &other.tag)
            && git.contains(Sha(commit.id()), earlier)?
        {
            date = other.created_at;
        }
    }
    drop(commit);
    if existing.is_none() {
        let name = format!("refs/tags/{}", release.tag);
        refs::check_rulesets(tx, repo, &name, Some(target))?;
        refs::move_ref(tx, repo, &name, Some(target))?;
    }
    Ok(date)
}

/// Puts `release` in its old self's place, and moves the mark of the latest release.
fn store(repo: &mut Repo, release: Release, make_latest: Option<MakeLatest>) -> Result<()> {
    let id = release.id;
    let is_full = release.is_full();
    let previous = repo.latest_release().map(|latest| latest.id).filter(|latest| *latest != id);
    *repo.release_mut(id)? = Release { latest: release.latest && is_full, ..release };
    let marked = match make_latest.filter(|_| is_full) {
        None => return Ok(()),
        Some(MakeLatest::Yes) => Some(id),
        Some(MakeLatest::ByDate) => None,
        Some(MakeLatest::No) => previous.or_else(|| {
            let others = repo.releases.iter().filter(|other| other.id != id && other.is_full());
            others.max_by_key(|other| other.created_at).map(|other| other.id)
        }),
    };
    repo.releases.iter_mut().for_each(|each| each.latest = Some(each.id) == marked);
    Ok(())
}

fn invalid(field: &'static str, message: &str) -> Error {
    Error::invalid("Release", field, "custom", message)
}

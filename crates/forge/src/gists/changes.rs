//! Making, editing, deleting and pushing to a gist. Only its owner may change one.

use std::collections::BTreeMap;

use super::{FULL_BRANCH, Version, commit, is_file_name};
use crate::git::{FileEdit, ObjectKind, Person, TreeItem};
use crate::records::Gist;
use crate::refs::{Command, Refusal, Verdict};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View};

pub struct CreateGist {
    pub description: String,
    pub public: bool,
    /// Each one's text, by its name.
    pub files: BTreeMap<String, String>,
}

impl Change for CreateGist {
    /// Its name.
    type Output = String;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Gist, "gist"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<String> {
        if self.files.is_empty() || self.files.values().any(|text| text.trim().is_empty()) {
            return Err(no_files());
        }
        self.files.keys().try_for_each(|name| check_name(name))?;
        let Self { description, public, files } = self;
        let id = tx.new_id();
        let now = tx.now();
        let mut gist = Gist {
            id,
            owner: tx.actor()?,
            description,
            public,
            files,
            created_at: now,
            updated_at: now,
            ..Gist::default()
        };
        gist.name = gist.derived_name();
        gist.commit_files(tx.git(&gist.as_repo())?, tx.viewer()?)?;
        let name = gist.name.clone();
        tx.retarget(format_args!("gist {name}"));
        tx.db_mut().gists.push(gist);
        Ok(name)
    }
}

fn no_files() -> Error {
    Error::invalid("Gist", "files", "missing_field", "Files can't be blank")
}

fn check_name(name: &str) -> Result<()> {
    if is_file_name(name) {
        return Ok(());
    }
    Err(Error::invalid(
        "Gist",
        "files",
        "custom",
        "Contents files can't be in subdirectories or include '/' in the name",
    ))
}

pub struct EditGist {
    pub name: String,
    pub description: Option<String>,
    /// By each file's present name.
    pub files: BTreeMap<String, FileChange>,
}

/// With neither, or with empty content, the file is removed.
#[derive(Default, serde::Deserialize)]
pub struct FileChange {
    pub filename: Option<String>,
    pub content: Option<String>,
}

impl Change for EditGist {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, &self.name)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.latest_version(tx.gist(&self.name)?)?;
        let author = Person::user(tx.viewer()?, tx.now());
        let new = commit(old.git, Some(old.commit), &edits(old, self.files)?, &author)?;
        if (Version { commit: new, ..old }).files()?.is_empty() {
            return Err(no_files());
        }
        let head = if old.git.tree_of(new)? == old.git.tree_of(old.commit)? { old.commit } else { new };
        let gist = touch(tx, &self.name)?;
        gist.head = Some(head);
        if let Some(description) = self.description {
            gist.description = description;
        }
        Ok(())
    }
}

fn edits(old: Version, changes: BTreeMap<String, FileChange>) -> Result<Vec<FileEdit>> {
    let files = old.files()?;
    let existing = |name: &str| files.iter().find(|file| file.path == name);
    let mut contents = BTreeMap::new();
    let mut written = Vec::new();
    for (name, FileChange { filename, content }) in changes {
        let is_removed = content.as_ref().map_or(filename.is_none(), |text| text.is_empty());
        let content = match (content, existing(&name)) {
            (_, None) if is_removed => return Err(no_files()),
            (None, None) => return Err(no_files()),
            (Some(text), _) => text.into_bytes(),
            (None, Some(file)) => old.git.read_blob(file.sha)?.content().to_vec(),
        };
        if existing(&name).is_some() {
            contents.insert(name.clone(), None);
        }
        if !is_removed {
            written.push((filename.filter(|new| !new.is_empty()).unwrap_or(name), content));
        }
    }
    for (name, content) in written {
        check_name(&name)?;
        let is_taken = contents.get(&name).map_or(existing(&name).is_some(), Option::is_some);
        if is_taken {
            return Err(Error::invalid("Gist", "files", "custom", "Contents must have unique filenames"));
        }
        contents.insert(name, Some(content));
    }
    Ok(contents.into_iter().map(|(path, content)| FileEdit { path, content }).collect())
}

pub struct DeleteGist(pub String);

impl Change for DeleteGist {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, &self.0)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.db_mut().gists.retain(|gist| gist.name != self.0);
        Ok(())
    }
}

struct MoveGist<'a> {
    name: &'a str,
    head: Sha,
}

impl Change for MoveGist<'_> {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, self.name)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        touch(tx, self.name)?.head = Some(self.head);
        Ok(())
    }
}

/// A `git push`, whose objects have arrived.
pub(crate) fn receive(tx: &mut Tx, name: &str, commands: &[Command], is_atomic: bool) -> Result<Vec<Verdict>> {
    let old = tx.latest_version(tx.gist(name)?)?;
    let mut judged = commands.iter().map(|command| judge(old, command)).collect::<Result<Vec<_>>>()?;
    if is_atomic && judged.iter().any(|head| head.is_err()) {
        judged = judged.into_iter().map(|head| head.and(Err(Refusal::Atomic))).collect();
    }
    for head in judged.iter().flatten() {
        tx.apply(MoveGist { name, head: *head })?;
    }
    Ok(judged.into_iter().map(|head| head.map(|_| Vec::new())).collect())
}

/// The new head, or why it is refused.
fn judge(old: Version, command: &Command) -> Result<std::result::Result<Sha, Refusal>> {
    let forbid = |why: &str| Ok(Err(Refusal::Forbidden(why.into())));
    let head = match command.after {
        _ if command.name != FULL_BRANCH => return forbid("standin: not implemented: a gist's refs other than main"),
        _ if command.before != Some(old.commit) => return Ok(Err(Refusal::Stale)),
        None => return Ok(Err(Refusal::DefaultBranch)),
        Some(head) if old.git.kind_of(head) != Some(ObjectKind::Commit) => return Ok(Err(Refusal::NotACommit)),
        Some(head) => head,
    };
    let items = old.git.children(&TreeItem::folder("", old.git.tree_of(head)?))?;
    if items.iter().any(|item| item.kind != ObjectKind::Blob) {
        return forbid("Gist does not support directories.");
    }
    Ok(Ok(head))
}

fn intent_on(view: &View, name: &str) -> Result<Intent> {
    if view.gist(name)?.owner != view.viewer()?.login {
        return Err(Error::not_found());
    }
    Ok(Intent::on_account(ChangeKind::Gist, format!("gist {name}")))
}

/// The gist, marked as updated now.
fn touch<'a>(tx: &'a mut Tx, name: &str) -> Result<&'a mut Gist> {
    let now = tx.now();
    let gist = tx.db_mut().gists.iter_mut().find(|gist| gist.name == name).ok_or_else(Error::not_found)?;
    gist.updated_at = now;
    Ok(gist)
}

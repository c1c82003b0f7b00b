//! New repositories: empty, from a template, or forked.

use std::collections::BTreeMap;

use super::SettingsEdit;
use crate::events::{Event, RepoAction};
use crate::git::{FileEdit, Person};
use crate::records::{Account, Label, Repo, RepoId, Settings};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Sha, Tx, View, names};

const FIRST_LABELS: [(&str, &str, &str); 9] = [
    ("bug", "d73a4a", "Something is broken"),
    ("documentation", "0075ca", "Changes to the documentation"),
    ("duplicate", "cfd3d7", "Already reported elsewhere"),
    ("enhancement", "a2eeef", "Something new or better"),
    ("good first issue", "7057ff", "A good place to start"),
    ("help wanted", "008672", "Anyone may take this on"),
    ("invalid", "e4e669", "Not a real problem"),
    ("question", "d876e3", "Needs an answer"),
    ("wontfix", "ffffff", "Will be left as it is"),
];

#[derive(Default)]
pub struct CreateRepo {
    /// The user's own account if there is none.
    pub owner: Option<String>,
    pub name: String,
    pub description: Option<String>,
    pub homepage: Option<String>,
    pub private: bool,
    pub settings: SettingsEdit,
    /// The id of a team that may read it.
    pub team: Option<u64>,
    pub content: FirstContent,
}

#[derive(Clone, Copy, Default)]
pub enum FirstContent {
    #[default]
    Nothing,
    Readme,
    Template {
        repo: RepoId,
        all_branches: bool,
    },
}

impl Change for CreateRepo {
    type Output = RepoId;

    fn intent(&self, _: &View) -> Result<Intent> {
        let owner = self.owner.as_deref().unwrap_or_default();
        Ok(Intent::on_account(ChangeKind::RepoCreate, &self.name).in_org(owner, crate::Part::Administration))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<RepoId> {
        let owner = receiving_account(tx, self.owner.as_deref())?;
        let mut repo = Repo {
            description: description(self.description)?,
            homepage: self.homepage.filter(|homepage| !homepage.is_empty()),
            private: self.private,
            settings: self.settings.applied_to(&Settings::default())?,
            ..blank(tx, &owner, &self.name)?
        };
        match self.content {
            FirstContent::Nothing => {}
            FirstContent::Readme => add_readme(tx, &mut repo)?,
            FirstContent::Template { repo: template, all_branches } => {
                copy_template(tx, template, all_branches, &mut repo)?
            }
        }
        if let Some(team) = self.team {
            let teams = tx.org_mut(&owner).map(|org| &mut org.teams[..]).unwrap_or_default();
            let team = teams.iter_mut().find(|known| known.id == team);
            let missing = || Error::invalid("Repository", "team_id", "invalid", "The owner has no such team");
            team.ok_or_else(missing)?.roles.insert(repo.id, Role::Read);
        }
        let refs = repo.refs.clone();
        let id = add(tx, repo)?;
        for (name, tip) in refs {
            tx.emit_push(id, &name, None, Some(tip))?;
        }
        Ok(id)
    }
}

pub struct ForkRepo {
    pub repo: RepoId,
    /// The user's own account if there is none.
    pub organization: Option<String>,
    pub name: Option<String>,
    pub default_branch_only: bool,
}

impl Change for ForkRepo {
    /// The fork, which is an old one if the account has one already.
    type Output = RepoId;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoFork, self.repo, "fork"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<RepoId> {
        if self.organization.as_ref().is_some_and(|login| tx.db().org(login).is_none()) {
            return Err(Error::invalid("Fork", "organization", "invalid", "There is no such organization"));
        }
        let owner = receiving_account(tx, self.organization.as_deref())?;
        let parent = tx.repo_by_id(self.repo)?;
        tx.check_token_reads(parent, crate::Part::Code)?;
        check_forkable(parent)?;
        let root = tx.network_root(parent).id;
        // A user has one repository of a network at most, and an organisation one of each name.
        let wanted = self.name.as_deref().filter(|_| self.organization.is_some()).map(normalized);
        let is_it = |repo: &&Repo| {
            repo.owner() == owner
                && tx.network_root(repo).id == root
                && wanted.as_ref().is_none_or(|name| repo.parent.is_some() && repo.name().eq_ignore_ascii_case(name))
        };
        if let Some(existing) = tx.repos().find(is_it) {
            return Ok(existing.id);
        }
        let name = self.name.unwrap_or_else(|| free_name(tx, &owner, parent.name()));
        let fresh = blank(tx, &owner, &name)?;
        let fork = fork_of(tx.repo_by_id(self.repo)?, fresh, self.default_branch_only);
        let id = add(tx, fork)?;
        tx.emit(self.repo, Event::Fork(id))?;
        Ok(id)
    }
}

fn check_forkable(repo: &Repo) -> Result<()> {
    let reason = if repo.refs.is_empty() {
        "it contains no Git content. Empty repositories cannot be forked"
    } else if repo.private && !repo.settings.allow_forking {
        "forking is disabled"
    } else {
        return Ok(());
    };
    Err(Error::Forbidden(format!("The repository exists, but {reason}.")))
}

fn fork_of(parent: &Repo, fresh: Repo, default_branch_only: bool) -> Repo {
    let default = format!("refs/heads/{}", parent.default_branch);
    let is_copied = |name: &String| *name == default || !(default_branch_only || name.starts_with("refs/pull/"));
    Repo {
        parent: Some(parent.id),
        store: parent.store,
        private: parent.private,
        description: parent.description.clone(),
        homepage: parent.homepage.clone(),
        default_branch: parent.default_branch.clone(),
        pushed_at: parent.pushed_at,
        refs: parent.refs.iter().filter(|(name, _)| is_copied(name)).map(|(name, sha)| (name.clone(), *sha)).collect(),
        settings: Settings { has_issues: false, ..Settings::default() },
        ..fresh
    }
}

/// `name`, or else the first of `name-1`, `name-2`... that `owner` does not have.
fn free_name(view: &View, owner: &str, name: &str) -> String {
    let mut candidates = std::iter::once(name.to_owned()).chain((1..).map(|suffix| format!("{name}-{suffix}")));
    candidates.find(|name| holder_of(view, &format!("{owner}/{name}")).is_none()).unwrap_or_default()
}

fn holder_of(view: &View, full_name: &str) -> Option<RepoId> {
    view.db().repos().find(|repo| repo.full_name.eq_ignore_ascii_case(full_name)).map(|repo| repo.id)
}

/// The login of the account `named`, or else the user's, if the user may put a repository there.
pub(super) fn receiving_account(tx: &Tx, named: Option<&str>) -> Result<String> {
    let actor = tx.actor()?;
    match tx.account(named.unwrap_or(&actor))? {
        Account::Org(org) if tx.bot_opens_org(org, crate::Part::Administration, crate::Level::Write) => {
            Ok(org.login.clone())
        }
        _ if tx.is_integration() => Err(Error::not_for_integration()),
        Account::User(user) if user.login == actor => Ok(actor),
        Account::Org(org) if org.has_member(&actor) => Ok(org.login.clone()),
        Account::User(user) => Err(Error::Forbidden(format!("{actor} cannot create a repository for {}.", user.login))),
        Account::Org(_) => {
            Err(Error::Forbidden("You need admin access to the organization before adding a repository to it.".into()))
        }
    }
}

/// GitHub mends a name rather than refuse it: `my app.git` becomes `my-app`.
fn normalized(name: &str) -> String {
    let mut mended = String::new();
    let mut after_gap = false;
    for character in name.trim().chars() {
        let is_allowed = character.is_ascii_alphanumeric() || "-_.".contains(character);
        if is_allowed || !after_gap {
            mended.push(if is_allowed { character } else { '-' });
        }
        after_gap = !is_allowed;
    }
    mended.trim_end_matches(".git").to_owned()
}

/// Takes `OWNER/NAME` for the repository `id`. Any other that once had it no longer answers to it.
pub(super) fn claim_name(tx: &mut Tx, id: RepoId, owner: &str, name: &str) -> Result<String> {
    let name = normalized(name);
    let full_name = format!("{owner}/{name}");
    let problem = match name.len() {
        0 => "name is too short (minimum is 1 character)",
        101.. => "name is too long (maximum is 100 characters)",
        _ if !names::is_repo_name(&name) => "name is reserved",
        _ if holder_of(tx, &full_name).is_some_and(|holder| holder != id) => "name already exists on this account",
        _ => {
            for repo in tx.db_mut().stored_repos_mut() {
                repo.former_names.retain(|former| !former.eq_ignore_ascii_case(&full_name));
            }
            return Ok(full_name);
        }
    };
    Err(Error::invalid("Repository", "name", "custom", problem))
}

pub(super) fn description(text: Option<String>) -> Result<Option<String>> {
    let problem = match &text {
        Some(text) if text.chars().count() > 350 => "description cannot be more than 350 characters",
        Some(text) if text.chars().any(char::is_control) => "description control characters are not allowed",
        _ => return Ok(text.filter(|text| !text.is_empty())),
    };
    Err(Error::invalid("Repository", "description", "custom", problem))
}

fn blank(tx: &mut Tx, owner: &str, name: &str) -> Result<Repo> {
    let id = tx.new_id();
    let now = tx.now();
    let actor = tx.actor()?;
    let label = |(name, color, description): (&str, &str, &str)| Label {
        id: tx.new_id(),
        name: name.into(),
        color: color.into(),
        description: Some(description.into()),
        default: true,
        created_at: now,
        updated_at: now,
    };
    Ok(Repo {
        labels: FIRST_LABELS.into_iter().map(label).collect(),
        full_name: claim_name(tx, id, owner, name)?,
        id,
        store: id,
        default_branch: "main".into(),
        created_at: now,
        updated_at: now,
        pushed_at: now,
        roles: (owner != actor && !tx.is_integration()).then(|| (actor.clone(), Role::Admin)).into_iter().collect(),
        watchers: (!tx.is_integration()).then_some(actor).into_iter().collect(),
        ..Repo::default()
    })
}

fn add(tx: &mut Tx, repo: Repo) -> Result<RepoId> {
    let id = repo.id;
    tx.retarget(&repo.full_name);
    tx.db_mut().repositories.push(repo);
    crate::apps::repo_created(tx, id)?;
    tx.emit(id, Event::Repository(RepoAction::Created))?;
    Ok(id)
}

fn add_readme(tx: &Tx, repo: &mut Repo) -> Result<()> {
    let about = repo.description.as_ref().map(|text| format!("\n{text}\n")).unwrap_or_default();
    let readme = FileEdit { path: "README.md".into(), content: Some(format!("# {}{about}", repo.name()).into()) };
    let commit = first_commit(tx, repo, tx.git(repo)?.edit_tree(None, &[readme])?, "Initial commit")?;
    repo.refs.insert(format!("refs/heads/{}", repo.default_branch), commit);
    Ok(())
}

/// Each branch starts anew with one commit, so only the files are copied, and no history.
fn copy_template(tx: &Tx, template: RepoId, all_branches: bool, repo: &mut Repo) -> Result<()> {
    let template = tx.repo_by_id(template)?;
    if !template.settings.is_template {
        return Err(Error::Unprocessable(format!(
            "Could not clone: {} is not a template repository",
            template.full_name
        )));
    }
    tx.check_token_reads(template, crate::Part::Code)?;
    let from = tx.git(template)?;
    let mut refs = BTreeMap::new();
    for (name, head) in template.refs_under("refs/heads/") {
        let is_default = name == template.default_branch;
        if is_default || all_branches {
            let tree = Sha(from.commit_at(head)?.tree_id());
            tx.git(repo)?.copy_objects(from, Some(vec![tree]))?;
            let message = if is_default { "Initial commit".to_owned() } else { format!("Initialize {name}") };
            refs.insert(format!("refs/heads/{name}"), first_commit(tx, repo, tree, &message)?);
        }
    }
    (repo.refs, repo.template) = (refs, Some(template.id));
    repo.default_branch.clone_from(&template.default_branch);
    Ok(())
}

fn first_commit(tx: &Tx, repo: &Repo, tree: Sha, message: &str) -> Result<Sha> {
    let author = Person::user(tx.viewer()?, tx.now());
    tx.git(repo)?.write_commit(tree, &[], message, &author, &Person::github(tx.now()))
}

//! Completes a repository, its labels and milestones.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::{Checked, Context, discussions, issue, mistake, pull, releases, runs, settings};
use crate::records::{Issue, IssueKey, Kind, Label, Milestone, Repo, State};
use crate::store::{Issues, Start};
use crate::world::World;
use crate::{Role, Time, names};

/// Adds to `fresh` the issues and pull requests that standin has never saved.
pub(super) fn complete(
    repo: &mut Repo,
    world: Option<&World>,
    context: &mut Context,
    fresh: &mut Vec<IssueKey>,
) -> Checked {
    if !names::is_login(repo.owner()) || !names::is_repo_name(repo.name()) {
        return mistake("repo", format!("{:?} is not OWNER/NAME", repo.full_name));
    }
    if let Some(name) = repo.refs.keys().find(|name| !names::is_ref(name)) {
        return mistake("refs", format!("{name:?} is not a ref's full name, such as refs/heads/main"));
    }
    let is_fresh = repo.id == 0;
    context.ids.fill(&mut repo.id, format_args!("repo {}", repo.full_name), 0);
    if repo.store == 0 {
        repo.store = repo.id;
    }
    if is_fresh
        && repo.refs.is_empty()
        && let Some(start) = world.and_then(|world| Start::load(world, repo.store))
    {
        (repo.default_branch, repo.refs) = (start.default_branch, start.refs);
    }
    if repo.default_branch.is_empty() {
        repo.default_branch = "main".into();
    }
    repo.created_at.fill(Time::UNDATED);
    repo.updated_at.fill(repo.created_at);
    repo.pushed_at.fill(repo.created_at);

    context.people.met.clear();
    for &kind in Kind::ALL {
        let mut issues = mem::take(repo.of_kind_mut(kind));
        complete_issues(&mut issues, kind, repo, context, fresh)?;
        *repo.of_kind_mut(kind) = issues;
    }
    discussions::complete(repo, context)?;
    complete_labels(repo, context)?;
    complete_milestones(repo, context)?;
    releases::complete(repo, context)?;
    runs::complete(repo, context)?;
    settings::complete_repo(repo, context)?;
    complete_roles(repo, is_fresh && repo.roles.is_empty(), context);
    complete_extras(repo, context);
    super::belongings::complete_autolinks(repo, context)?;
    super::governance::complete_repo(repo, context)
}

fn complete_issues(
    issues: &mut Issues,
    kind: Kind,
    repo: &mut Repo,
    context: &mut Context,
    fresh: &mut Vec<IssueKey>,
) -> Checked {
    let mut numbers = HashSet::with_capacity(issues.len());
    let mut declared = Declared::of(repo);
    for (position, record) in issues.parsed_mut().enumerate() {
        (record.repo, record.kind) = (repo.id, kind);
        let is_fresh = record.id == 0;
        declared.add_those_of(record, repo);
        let mut completed = issue::complete(record, repo, context);
        if kind == Kind::Pull {
            pull::complete(record, repo, context);
        }
        if !numbers.insert(record.number) {
            completed = mistake("number", format!("there is another {}", record.key()));
        }
        completed.map_err(|mistake| mistake.under(format_args!("{kind}s[{position}]")))?;
        repo.last_number = repo.last_number.max(record.number);
        fresh.extend(is_fresh.then(|| record.key()));
    }
    issues.sort();
    Ok(())
}

/// The labels and milestones that a repository has so far.
struct Declared {
    /// Each label's own spelling, by that and by its name in lower case.
    labels: HashMap<String, String>,
    milestones: HashSet<String>,
}

impl Declared {
    fn of(repo: &Repo) -> Self {
        let names = repo.labels.iter().map(|label| &label.name);
        Self {
            labels: names
                .flat_map(|name| [name.to_lowercase(), name.clone()].map(|typed| (typed, name.clone())))
                .collect(),
            milestones: repo.milestones.iter().map(|milestone| milestone.title.clone()).collect(),
        }
    }

    /// Declares what `issue` uses and `repo` lacks, and spells its labels as `repo` does.
    fn add_those_of(&mut self, issue: &mut Issue, repo: &mut Repo) {
        for name in &mut issue.labels {
            let spelled = match self.labels.get(name) {
                Some(spelled) => spelled,
                None => self.labels.entry(name.to_lowercase()).or_insert_with(|| {
                    repo.labels.push(Label { name: name.clone(), ..Label::default() });
                    name.clone()
                }),
            };
            name.clone_from(spelled);
        }
        if let Some(title) = issue.milestone.as_ref().filter(|title| !self.milestones.contains(*title)) {
            self.milestones.insert(title.clone());
            repo.milestones.push(Milestone { title: title.clone(), ..Milestone::default() });
        }
    }
}

fn complete_labels(repo: &mut Repo, context: &mut Context) -> Checked {
    let mut seen = HashSet::new();
    for (position, label) in repo.labels.iter_mut().enumerate() {
        if !seen.insert(label.name.to_lowercase()) {
            return mistake(
                format!("labels[{position}].name"),
                format!("the label {:?} is declared twice", label.name),
            );
        }
        label.color = match label.color.trim_start_matches('#') {
            "" => names::DEFAULT_COLOR.into(),
            color if names::is_color(color) => color.into(),
            _ => {
                return mistake(
                    format!("labels[{position}].color"),
                    "a colour is six hexadecimal digits, such as d73a4a",
                );
            }
        };
        context.ids.fill(&mut label.id, format_args!("{} labels", repo.full_name), position);
        label.created_at.fill(repo.created_at);
        label.updated_at.fill(label.created_at);
    }
    Ok(())
}

fn complete_milestones(repo: &mut Repo, context: &mut Context) -> Checked {
    let mut last_number = repo.milestones.iter().map(|milestone| milestone.number).max().unwrap_or(0);
    let mut titles = HashSet::new();
    let mut numbers = HashSet::new();
    for (position, milestone) in repo.milestones.iter_mut().enumerate() {
        if milestone.number == 0 {
            last_number += 1;
            milestone.number = last_number;
        }
        if !titles.insert(milestone.title.clone()) || !numbers.insert(milestone.number) {
            return mistake(format!("milestones[{position}]"), "another milestone has this title or number");
        }
        if milestone.state == State::Merged {
            return mistake(format!("milestones[{position}].state"), "a milestone is open or closed");
        }
        context.ids.fill(&mut milestone.id, format_args!("{} milestones", repo.full_name), position);
        context.person(&mut milestone.creator);
        milestone.created_at.fill(repo.created_at);
        milestone.updated_at.fill(milestone.created_at);
        milestone.closed_at =
            (milestone.state == State::Closed).then(|| milestone.closed_at.unwrap_or(milestone.updated_at));
    }
    Ok(())
}

/// Where a fixture gives no roles, the viewer is an admin and everyone it names can write.
fn complete_roles(repo: &mut Repo, has_no_roles: bool, context: &mut Context) {
    if has_no_roles {
        repo.roles.extend(context.people.met.iter().map(|login| (login.clone(), Role::Write)));
        repo.roles.insert(context.viewer.clone(), Role::Admin);
    }
    for (mut login, role) in mem::take(&mut repo.roles) {
        context.person(&mut login);
        repo.roles.insert(login, role);
    }
}

/// After the roles, since starring a repository or commenting on a commit gives none.
fn complete_extras(repo: &mut Repo, context: &mut Context) {
    repo.watchers.iter_mut().for_each(|login| context.person(login));
    for star in &mut repo.stars {
        context.person(&mut star.user);
        star.created_at.fill(repo.created_at);
    }
    for (position, key) in repo.deploy_keys.iter_mut().enumerate() {
        context.ids.fill(&mut key.id, format_args!("{} deploy keys", repo.full_name), position);
        context.person(&mut key.added_by);
        key.created_at.fill(repo.created_at);
    }
    for (position, comment) in repo.commit_comments.iter_mut().enumerate() {
        context.ids.fill(&mut comment.id, format_args!("{} commit comments", repo.full_name), position);
        context.person(&mut comment.author);
        comment.created_at.fill(repo.created_at);
        comment.updated_at.fill(comment.created_at);
    }
}

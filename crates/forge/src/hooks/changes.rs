//! Making, editing, trying and deleting a hook.

use http::Uri;

use super::{Owner, Summary, deliveries, send, signing};
use crate::events::{Event, Payload};
use crate::records::{BodyFormat, Hook};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View};

const MOST_HOOKS_FOR_AN_EVENT: usize = 20;
const LONGEST_SETTING: usize = 1024;
/// The events that GitHub lets a hook ask for, of which standin causes some.
const EVENTS: &str = "* branch_protection_configuration branch_protection_rule check_run check_suite \
    code_scanning_alert commit_comment create custom_property custom_property_values delete dependabot_alert \
    deploy_key deployment deployment_protection_rule deployment_review deployment_status discussion \
    discussion_comment fork gollum issue_comment issue_dependencies issues label member membership merge_group meta \
    milestone org_block organization package page_build personal_access_token_request ping project project_card \
    project_column projects_v2 projects_v2_item projects_v2_status_update public pull_request pull_request_review \
    pull_request_review_comment pull_request_review_thread push registry_package release repository \
    repository_advisory repository_dispatch repository_import repository_ruleset repository_vulnerability_alert \
    secret_scanning_alert secret_scanning_alert_location secret_scanning_scan security_and_analysis star status \
    sub_issues team team_add watch workflow_dispatch workflow_job workflow_run";

/// What is absent stays as it is.
#[derive(Default)]
pub struct HookFields {
    pub url: Option<String>,
    pub content_type: Option<BodyFormat>,
    /// An empty one removes it.
    pub secret: Option<String>,
    pub insecure_ssl: Option<bool>,
    pub active: Option<bool>,
    pub events: Option<Vec<String>>,
    pub add_events: Vec<String>,
    pub remove_events: Vec<String>,
}

impl HookFields {
    fn laid_over(self, mut hook: Hook, view: &View, owner: &Owner) -> Result<Hook> {
        hook.url = self.url.map_or(hook.url, |url| url.trim().to_owned());
        hook.content_type = self.content_type.unwrap_or(hook.content_type);
        hook.insecure_ssl = self.insecure_ssl.unwrap_or(hook.insecure_ssl);
        hook.inactive = self.active.map_or(hook.inactive, |active| !active);
        if let Some(secret) = self.secret.filter(|secret| secret != hook.secret.as_deref().unwrap_or_default()) {
            hook.secret_changes = hook.secret_changes.saturating_add(hook.secret.is_some().into());
            hook.secret = Some(secret).filter(|secret| !secret.is_empty());
        }
        hook.events = self.events.unwrap_or(hook.events);
        hook.events.extend(self.add_events);
        hook.events.retain(|name| !self.remove_events.contains(name));
        hook.events.sort();
        hook.events.dedup();
        hook.updated_at = view.now();
        match hook.fault().or(clash(&hook, view.hooks(owner)?, owner.target(view.db()).0)) {
            Some(problem) => Err(Error::invalid("Hook", "", "custom", problem)),
            None => Ok(hook),
        }
    }
}

impl Hook {
    /// What is wrong with it, if anything is.
    pub(crate) fn fault(&self) -> Option<String> {
        let is_web_address = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host() > Some("");
        let unknown = self.events.iter().find(|name| !EVENTS.split(' ').any(|known| known == *name));
        if self.url.len().max(self.secret.as_ref().map_or(0, String::len)) > LONGEST_SETTING {
            Some(format!("Config values may have {LONGEST_SETTING} bytes at most"))
        } else if !self.url.parse().is_ok_and(is_web_address) {
            Some("Config must contain a url that starts with http:// or https://".into())
        } else if self.events.is_empty() {
            Some("Events must name at least one event".into())
        } else {
            unknown.map(|name| format!("Invalid event: {name:.60}"))
        }
    }
}

fn clash(hook: &Hook, hooks: &[Hook], owner_type: &str) -> Option<String> {
    for event in &hook.events {
        let rivals: Vec<_> = hooks.iter().filter(|other| other.id != hook.id && other.events.contains(event)).collect();
        if rivals.iter().any(|other| other.url == hook.url) {
            return Some(format!("Hook already exists on this {owner_type}"));
        }
        if rivals.len() >= MOST_HOOKS_FOR_AN_EVENT {
            return Some(format!("The \"{event}\" event cannot have more than {MOST_HOOKS_FOR_AN_EVENT} hooks"));
        }
    }
    None
}

fn intent(view: &View, owner: &Owner, target: String) -> Result<Intent> {
    view.hooks(owner)?;
    Ok(match owner {
        Owner::App(id) => Intent::on_account(ChangeKind::Webhook, format!("app {id} {target}")).to(crate::Part::OwnApp),
        Owner::Repo(id) => Intent::on_repo(ChangeKind::Webhook, *id, target),
        Owner::Org(login) => {
            Intent::on_account(ChangeKind::Webhook, format!("{login} {target}")).in_org(login, crate::Part::OrgHooks)
        }
    })
}

/// Sends an event to this hook alone.
fn send_to(tx: &mut Tx, owner: &Owner, hook: &Hook, event: Event) -> Result<()> {
    send(tx, &Payload::now(tx, owner.scope(), event)?, &[super::Receiver::new(owner, hook)])
}

/// Returns the hook's id.
pub struct CreateHook {
    pub owner: Owner,
    pub fields: HookFields,
}

impl Change for CreateHook {
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, &self.owner, "hook".into())
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let blank = Hook { id: tx.new_id(), events: vec!["push".into()], created_at: tx.now(), ..Hook::default() };
        let hook = self.fields.laid_over(blank, tx, &self.owner)?;
        self.owner.hooks_mut(tx)?.push(hook.clone());
        if !hook.inactive {
            send_to(tx, &self.owner, &hook, Event::Ping(hook.clone()))?;
        }
        Ok(hook.id)
    }
}

pub struct EditHook {
    pub owner: Owner,
    pub id: u64,
    pub fields: HookFields,
}

impl Change for EditHook {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, &self.owner, format!("hook {}", self.id))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let edited = self.fields.laid_over(tx.hook(&self.owner, self.id)?.clone(), tx, &self.owner)?;
        *self.owner.hook_mut(tx, self.id)? = edited;
        Ok(())
    }
}

pub struct DeleteHook {
    pub owner: Owner,
    pub id: u64,
}

impl Change for DeleteHook {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, &self.owner, format!("hook {}", self.id))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let hook = tx.hook(&self.owner, self.id)?.clone();
        self.owner.hooks_mut(tx)?.retain(|other| other.id != self.id);
        if hook.wants("meta") { send_to(tx, &self.owner, &hook, Event::HookDeleted(hook.clone())) } else { Ok(()) }
    }
}

pub enum Trial {
    Ping,
    /// The default branch's last commit as a push, if the hook wants pushes.
    LastPush,
}

pub struct TryHook {
    pub owner: Owner,
    pub id: u64,
    pub with: Trial,
}

impl Change for TryHook {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, &self.owner, format!("a test of hook {}", self.id))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let hook = tx.hook(&self.owner, self.id)?.clone();
        let event = match (self.with, &self.owner) {
            (Trial::Ping, _) => Event::Ping(hook.clone()),
            (Trial::LastPush, Owner::Repo(id)) if hook.wants("push") => {
                let repo = tx.repo_by_id(*id)?;
                let Some(tip) = repo.branch(&repo.default_branch) else {
                    return Ok(());
                };
                let before = tx.git(repo)?.commit_at(tip)?.parent_ids().next().map(Sha);
                Event::Push { name: format!("refs/heads/{}", repo.default_branch), before, after: Some(tip) }
            }
            (Trial::LastPush, _) => return Ok(()),
        };
        send_to(tx, &self.owner, &hook, event)
    }
}

/// Sends the same payload again, to the hook as it is now.
pub struct Redeliver {
    pub owner: Owner,
    pub hook: u64,
    pub delivery: u64,
}

impl Change for Redeliver {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, &self.owner, format!("delivery {} of hook {}", self.delivery, self.hook))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let hook = tx.hook(&self.owner, self.hook)?;
        let (first, _) = tx.delivery(hook, self.delivery)?;
        let summary = Summary { redelivery: true, ..first.summary };
        let request = signing::request(hook, self.owner.target(tx.db()), summary, first.payload);
        deliveries::add(tx, self.hook, &request)
    }
}

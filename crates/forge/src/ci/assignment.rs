//! All that a runner needs in order to execute one job.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use workflow::{Permissions, RunDefaults, Scope, Secrets, StepsJob, Variables, Work};

use super::plan::Plan;
use super::{Attempt, JobRef};
use crate::bots::{Issued, JobToken};
use crate::records::{App, Kind, Setting};
use crate::sealing::SecretKey;
use crate::settings::shared_with;
use crate::{Error, Forge, Identity, Result, Sha, View};

const TOKEN: &str = "GITHUB_TOKEN";

pub struct Assignment {
    pub name: String,
    pub job: StepsJob,
    pub workflow_env: Variables,
    pub workflow_defaults: RunDefaults,
    /// `github`, `inputs`, `vars`, `needs`, `strategy`, `matrix` and `job`.
    pub contexts: Value,
    pub secrets: BTreeMap<String, String>,
    /// Every value that must stay out of logs.
    pub masks: Vec<String>,
    /// The secrets that have a name but no value.
    pub valueless: Vec<String>,
    pub permissions: Vec<(String, String)>,
    /// The repository and commit of the file that defines the job.
    pub source: (String, Sha),
    pub debug: bool,
    pub token: Issued,
}

impl Attempt<'_> {
    /// Whether its workflows and code are in the hands of whoever owns a fork.
    pub fn is_untrusted(self) -> bool {
        let from_fork = |number| self.repo.get(Kind::Pull, number).map_or(true, |pull| pull.head_repo.is_some());
        self.run.event != "pull_request_target" && self.run.pull.is_some_and(from_fork)
    }
}

impl JobRef<'_> {
    /// The repository and commit of the file that defines the job.
    pub(super) fn source(self, plan: &Plan) -> (String, Sha) {
        match plan.call(self.job.call) {
            Some(call) => (call.repo.clone(), call.sha),
            None => (self.attempt.repo.full_name.clone(), self.attempt.run.workflow_sha().unwrap_or_default()),
        }
    }
}

impl Assignment {
    pub(super) fn new(forge: &Forge, view: &View, of: JobRef) -> Result<Self> {
        let JobRef { attempt, job } = of;
        let plan = attempt.plan(view)?;
        let lost = || Error::Unprocessable("The job's workflow file is gone.".into());
        let planned = plan.level(job).and_then(|level| plan.in_leg(attempt, level)).ok_or_else(lost)?;
        let steps = planned.source.on_runner().ok_or_else(lost)?.clone();
        let token = issue_token(forge, &plan, of)?;
        let environment = job.execution.as_ref().and_then(|execution| execution.environment.as_ref());
        let environment = environment.and_then(|name| attempt.repo.environment(name).ok());

        let mut vault =
            Vault { key: SecretKey::of(view.world())?, masks: vec![token.token.clone()], valueless: Vec::new() };
        let mut secrets = BTreeMap::new();
        if !attempt.is_untrusted() {
            let org = view.db().org(attempt.repo.owner());
            let shared = org.into_iter().flat_map(|org| shared_with(&org.secrets, attempt.repo));
            vault.open(shared.chain(&attempt.repo.secrets), &mut secrets);
        }
        secrets = passed_down(&plan, of, secrets, &token.token)?;
        if let Some(environment) = environment.filter(|_| !attempt.is_untrusted()) {
            vault.open(environment.secrets.iter(), &mut secrets);
        }

        let mut contexts = planned.contexts;
        contexts["github"]["token"] = token.token.as_str().into();
        contexts["github"]["job"] = planned.key.into();
        if let Some(github) = contexts["github"].as_object_mut() {
            github.shift_remove("workspace");
        }
        contexts["job"] = json!({"check_run_id": job.id});
        for variable in environment.iter().flat_map(|environment| &environment.variables) {
            contexts["vars"][&variable.name] = variable.value.as_str().into();
        }
        let permissions = match &token.identity {
            Identity::Bot(grant) => {
                grant.permissions.iter().map(|(name, level)| (name.to_string(), level.to_string())).collect()
            }
            _ => Vec::new(),
        };
        let workflow = plan.workflow(job.call);
        Ok(Self {
            name: job.name.clone(),
            job: steps,
            workflow_env: workflow.env.clone(),
            workflow_defaults: workflow.defaults.clone(),
            contexts,
            secrets,
            masks: vault.masks,
            valueless: vault.valueless,
            permissions,
            source: of.source(&plan),
            debug: attempt.debug,
            token,
        })
    }
}

struct Vault {
    key: SecretKey,
    masks: Vec<String>,
    valueless: Vec<String>,
}

impl Vault {
    /// A later secret hides an earlier one of its name.
    fn open<'a>(&mut self, stored: impl Iterator<Item = &'a Setting>, secrets: &mut BTreeMap<String, String>) {
        for secret in stored.filter(|secret| secret.app == App::Actions) {
            secrets.remove(&secret.name);
            self.valueless.retain(|name| *name != secret.name);
            match secret.sealed.as_ref().and_then(|sealed| self.key.open(sealed)) {
                Some(value) => {
                    self.masks.push(value.clone());
                    secrets.insert(secret.name.clone(), value);
                }
                None => self.valueless.push(secret.name.clone()),
            }
        }
    }
}

/// The secrets that reach the job through each call that led to it, with its token.
fn passed_down(
    plan: &Plan,
    of: JobRef,
    mut secrets: BTreeMap<String, String>,
    token: &str,
) -> Result<BTreeMap<String, String>> {
    secrets.insert(TOKEN.into(), token.into());
    let callers: Vec<_> = plan.levels(of.job).skip(1).collect();
    for caller in callers.into_iter().rev() {
        let mut planned = plan.in_leg(of.attempt, caller).ok_or_else(Error::not_found)?;
        let Work::Call(call) = &planned.source.work else { continue };
        let Secrets::Given(given) = &call.secrets else { continue };
        planned.contexts["github"]["token"] = token.into();
        planned.contexts["secrets"] = json!(secrets);
        secrets = BTreeMap::from([(TOKEN.into(), token.into())]);
        for (name, text) in given {
            // The cause could quote a secret.
            let faulty =
                |_| Error::Unprocessable(format!("The secret {name} of '{}' cannot be evaluated.", planned.key));
            secrets.insert(name.to_uppercase(), text.evaluate(&Scope::new(&planned.contexts)).map_err(faulty)?);
        }
    }
    Ok(secrets)
}

/// A called workflow can lower what its caller has, and never raise it.
fn issue_token(forge: &Forge, plan: &Plan, of: JobRef) -> Result<Issued> {
    let mut written: Vec<Option<&Permissions>> = Vec::new();
    for level in plan.levels(of.job) {
        let own = plan.source(level.place).and_then(|job| job.permissions.as_ref());
        written.push(own.or(plan.workflow(level.place.call).permissions.as_ref()));
    }
    let permissions = written.pop().flatten();
    let within = written.into_iter().flatten().collect();
    let repo = of.attempt.repo.id;
    let job = of.job.id;
    forge.issue_job_token(JobToken { repo, job, permissions, within, read_only: of.attempt.is_untrusted() })
}

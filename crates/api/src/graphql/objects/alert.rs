//! `RepositoryVulnerabilityAlert`, with its advisory.

use crate::graphql::prelude::*;
use forge::records::{Alert, AlertSeverity, DependabotAlert, Repo};
use forge::{NodeId, NodeKind, View};

pub struct AlertOf<'a>(pub &'a Repo, pub &'a DependabotAlert);

/// `vulnerabilityAlert` and `vulnerabilityAlerts`. As on GitHub, a user who may not read them finds none.
pub fn field<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    f.view.check_token_reads(repo, forge::Part::DependabotAlerts)?;
    let alerts = f.view.alerts::<DependabotAlert>(repo).unwrap_or_default();
    if f.name == "vulnerabilityAlert" {
        let number = f.number("number");
        return Ok(alerts.iter().find(|alert| alert.number == number).map(|alert| AlertOf(repo, alert)).into());
    }
    let states = f.strs("states");
    let scopes = f.strs("dependencyScopes");
    let lists = |words: &Option<Vec<&str>>, word: &str| {
        words.as_ref().is_none_or(|words| words.iter().any(|listed| listed.eq_ignore_ascii_case(word)))
    };
    let meant =
        alerts.iter().filter(|alert| lists(&states, alert.state().word()) && lists(&scopes, alert.scope.word()));
    f.connection(meant, |alert| AlertOf(repo, alert))
}

impl<'a> AlertOf<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::find(id, &[NodeKind::VulnerabilityAlert], |id| {
            let repo = view.repo_by_id(id.repo)?;
            Ok(view.alert(repo, id.id).ok().map(|alert| Self(repo, alert)))
        })
    }
}

impl Object for AlertOf<'_> {
    fn type_name(&self) -> &'static str {
        "RepositoryVulnerabilityAlert"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(repo, alert) = *self;
        let dismissal = alert.dismissal.as_ref();
        Ok(match f.name {
            "id" => NodeId::in_repo(NodeKind::VulnerabilityAlert, repo.id, alert.number).into(),
            "number" => alert.number.into(),
            "state" => Value::upper(alert.state().word()),
            "repository" => repo.into(),
            "createdAt" => alert.created_at.into(),
            "fixedAt" => alert.fixed_at.into(),
            "dismissedAt" => dismissal.map(|it| it.at).into(),
            "dismisser" => dismissal.and_then(|it| f.view.find_user(&it.by)).into(),
            "dismissComment" => dismissal.map(|it| &it.comment).into(),
            "dismissReason" => dismissal.map(|it| reason_in_words(&it.reason)).into(),
            "dependencyScope" => Value::upper(alert.scope.word()),
            "vulnerableManifestPath" => (&alert.manifest).into(),
            "vulnerableManifestFilename" => alert.manifest.rsplit('/').next().into(),
            "securityAdvisory" => advisory(alert),
            "securityVulnerability" => vulnerability(alert),
            _ => return Err(f.gap()),
        })
    }
}

fn reason_in_words(reason: &str) -> &'static str {
    match reason {
        "fix_started" => "A fix has already been started",
        "inaccurate" => "This alert is inaccurate or incorrect",
        "no_bandwidth" => "No bandwidth to fix this",
        "not_used" => "Vulnerable code is not actually used",
        _ => "Risk is tolerable to this project",
    }
}

fn severity(alert: &DependabotAlert) -> Value<'static> {
    Value::upper(if alert.severity == AlertSeverity::Medium { "moderate" } else { alert.severity.word() })
}

fn advisory(alert: &DependabotAlert) -> Value<'_> {
    let identifiers = alert.identifiers().map(|(kind, value)| record([("type", kind.into()), ("value", value.into())]));
    record([
        ("id", ids::unlinked("GSA", &alert.ghsa_id)),
        ("ghsaId", (&alert.ghsa_id).into()),
        ("cveId", (&alert.cve_id).into()),
        ("summary", (&alert.summary).into()),
        ("description", (&alert.description).into()),
        ("severity", severity(alert)),
        ("identifiers", Value::list(identifiers)),
        ("permalink", alert.advisory_url().into()),
        ("references", Value::list([record([("url", alert.advisory_url().into())])])),
        ("publishedAt", alert.created_at.into()),
        ("updatedAt", alert.created_at.into()),
    ])
}

fn vulnerability(alert: &DependabotAlert) -> Value<'_> {
    let patched = alert.patched_version.as_ref().map(|version| record([("identifier", version.into())]));
    record([
        ("advisory", advisory(alert)),
        ("package", record([("name", (&alert.package).into()), ("ecosystem", Value::upper(&alert.ecosystem))])),
        ("severity", severity(alert)),
        ("vulnerableVersionRange", (&alert.vulnerable_versions).into()),
        ("firstPatchedVersion", patched.into()),
        ("updatedAt", alert.created_at.into()),
    ])
}

//! The filters and the shape of each kind of alert.

use super::Kind;
use crate::rest::json::Boxed;
use crate::rest::prelude::*;
use forge::Sha;
use forge::records::{Alert, AlertState, CodeAlert, DependabotAlert, Dismissal, Repo, SecretAlert};

impl Kind for DependabotAlert {
    const FILTERS: &[&str] = &["state", "severity", "ecosystem", "package", "manifest", "scope", "has"];

    fn facts(&self, _: &Repo, filter: &str) -> Vec<String> {
        let fact = match filter {
            "state" => self.state().word(),
            "severity" => self.severity.word(),
            "ecosystem" => &self.ecosystem,
            "package" => &self.package,
            "manifest" => &self.manifest,
            "scope" => self.scope.word(),
            _ if self.patched_version.is_some() => "patch",
            _ => return Vec::new(),
        };
        vec![fact.into()]
    }

    fn shape<'a>(&'a self, cx: &'a Context, repo: &'a Repo) -> Boxed<'a> {
        let package = move || object! { "ecosystem": &self.ecosystem, "name": &self.package };
        let vulnerability = move || {
            object! {
                "package": package(),
                "severity": self.severity.word(),
                "vulnerable_version_range": &self.vulnerable_versions,
                "first_patched_version": self.patched_version.as_ref().map(|version| object! { "identifier": version }),
            }
        };
        let own = object! {
            "state": self.state().word(),
            "dependency": object! { "package": package(), "manifest_path": &self.manifest, "scope": self.scope.word() },
            "security_advisory": object! {
                "ghsa_id": &self.ghsa_id,
                "cve_id": &self.cve_id,
                "summary": &self.summary,
                "description": &self.description,
                "severity": self.severity.word(),
                "identifiers": list(self.identifiers(), |(kind, value)| object! { "value": value, "type": kind }),
                "references": [object! { "url": self.advisory_url() }],
                "published_at": self.created_at,
                "updated_at": self.created_at,
                "withdrawn_at": NULL,
                "vulnerabilities": [vulnerability()],
                // As GitHub gives an advisory that has been neither scored nor classified.
                "cvss": object! { "vector_string": NULL, "score": 0 },
                "cwes": EMPTY,
            },
            "security_vulnerability": vulnerability(),
            "fixed_at": self.fixed_at,
        };
        common(cx, repo, self).and(own).and(dismissal(cx, self.dismissal.as_ref())).boxed()
    }
}

impl Kind for CodeAlert {
    const FILTERS: &[&str] = &["state", "severity", "tool_name", "ref"];

    fn facts(&self, repo: &Repo, filter: &str) -> Vec<String> {
        let closed = (self.state() != AlertState::Open).then_some("closed");
        let security = self.security_severity.map(|level| level.word());
        match filter {
            "state" => closed.into_iter().chain([self.state().word()]).map(str::to_owned).collect(),
            "severity" => security.into_iter().chain([self.severity.word()]).map(str::to_owned).collect(),
            "tool_name" => vec![self.tool.clone()],
            _ => vec![repo.default_branch.clone(), format!("refs/heads/{}", repo.default_branch)],
        }
    }

    fn absence(repo: &Repo) -> Option<&'static str> {
        repo.code_scanning_alerts.is_empty().then_some("no analysis found")
    }

    fn shape<'a>(&'a self, cx: &'a Context, repo: &'a Repo) -> Boxed<'a> {
        let own = object! {
            "state": self.state().word(),
            "fixed_at": self.fixed_at,
            "rule": object! {
                "id": &self.rule,
                "severity": self.severity.word(),
                "description": &self.description,
                "name": &self.rule,
                "security_severity_level": only(self.security_severity.map(|level| level.word())),
            },
            "tool": object! { "name": &self.tool, "guid": NULL, "version": NULL },
            "most_recent_instance": instance(repo, self, self.state().word()),
            "instances_url": text!("{}/code-scanning/alerts/{}/instances", cx.api_url(repo), self.number),
        };
        common(cx, repo, self).and(own).and(dismissal(cx, self.dismissal.as_ref())).boxed()
    }
}

/// Where code scanning found it, which is on the default branch.
pub fn instance(repo: &Repo, alert: &CodeAlert, state: &'static str) -> impl Json {
    object! {
        "ref": text!("refs/heads/{}", repo.default_branch),
        "analysis_key": "(default)",
        "environment": "{}",
        "state": state,
        "commit_sha": alert.commit.or(repo.branch(&repo.default_branch)).unwrap_or(Sha::ZERO),
        "message": object! { "text": &alert.message },
        "location": object! { "path": &alert.path, "start_line": alert.line, "end_line": alert.line },
    }
}

impl Kind for SecretAlert {
    const DISMISSAL: [&str; 3] = ["resolved", "resolution", "resolution_comment"];
    const FILTERS: &[&str] = &["state", "secret_type", "resolution"];

    fn facts(&self, _: &Repo, filter: &str) -> Vec<String> {
        match filter {
            "state" => vec![secret_state(self).into()],
            "secret_type" => vec![self.secret_type.clone()],
            _ => self.dismissal.iter().map(|dismissal| dismissal.reason.clone()).collect(),
        }
    }

    fn absence(repo: &Repo) -> Option<&'static str> {
        let is_off = !repo.settings.secret_scanning && repo.secret_scanning_alerts.is_empty();
        is_off.then_some("Secret scanning is disabled on this repository.")
    }

    fn shape<'a>(&'a self, cx: &'a Context, repo: &'a Repo) -> Boxed<'a> {
        let hides = cx.query_as("hide_secret");
        let own = object! {
            let dismissal = self.dismissal.as_ref();
            "state": secret_state(self),
            "secret_type": &self.secret_type,
            "secret_type_display_name": self.display_name.as_ref().unwrap_or(&self.secret_type),
            "secret": only((hides? != Some(true)).then_some(&self.secret)),
            "resolution": dismissal.map(|it| &it.reason),
            "resolved_by": dismissal.map(|it| shapes::user(cx, &it.by)),
            "resolved_at": dismissal.map(|it| it.at),
            "resolution_comment": dismissal.map(|it| &it.comment),
        };
        common(cx, repo, self).and(own).boxed()
    }
}

fn secret_state(alert: &SecretAlert) -> &'static str {
    if alert.state() == AlertState::Open { "open" } else { "resolved" }
}

fn common<A: Alert>(cx: &Context, repo: &Repo, alert: &A) -> impl Json {
    object! {
        "number": alert.number(),
        "created_at": alert.created_at(),
        "updated_at": alert.updated_at(),
        "url": text!("{}/{}/alerts/{}", cx.api_url(repo), A::KIND, alert.number()),
        "html_url": text!("{}/security/{}/{}", urls::html(repo), A::KIND, alert.number()),
    }
}

fn dismissal(cx: &Context, dismissal: Option<&Dismissal>) -> impl Json {
    object! {
        "dismissed_by": dismissal.map(|it| shapes::user(cx, &it.by)),
        "dismissed_at": dismissal.map(|it| it.at),
        "dismissed_reason": dismissal.map(|it| &it.reason),
        "dismissed_comment": dismissal.map(|it| &it.comment),
    }
}

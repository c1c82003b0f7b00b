//! The alerts of Dependabot, code scanning and secret scanning. Nothing here scans, so they come from a fixture.

use super::{Repo, choice, record};
use crate::{Sha, Time};

choice! { AlertKind { Dependabot = "dependabot", Code = "code-scanning", Secret = "secret-scanning" } }
choice! { AlertState { Open = "open", Dismissed = "dismissed", Fixed = "fixed" } }
choice! { AlertSeverity { Medium = "medium", Low = "low", High = "high", Critical = "critical" } }
choice! { RuleSeverity { Warning = "warning", None = "none", Note = "note", Error = "error" } }
choice! { DependencyScope { Runtime = "runtime", Development = "development" } }

record! {
    Dismissal {
        required {
            /// One of the words that REST takes for this kind of alert.
            reason: String,
        }
        optional { by: String, at: Time, comment: Option<String> }
    }
}

/// What the three kinds have in common.
pub trait Alert: Sized {
    const KIND: AlertKind;

    fn all(repo: &Repo) -> &[Self];
    fn all_mut(repo: &mut Repo) -> &mut [Self];
    fn number(&self) -> u64;
    fn state(&self) -> AlertState;
    fn created_at(&self) -> Time;
    fn updated_at(&self) -> Time;
    fn common_mut(&mut self) -> CommonFields<'_>;
}

pub struct CommonFields<'a> {
    pub number: &'a mut u64,
    pub created_at: &'a mut Time,
    pub updated_at: &'a mut Time,
    pub dismissal: &'a mut Option<Dismissal>,
}

macro_rules! alert {
    ($name:ident: $kind:ident in $list:ident, required { $($required:tt)* } optional { $($optional:tt)* }) => {
        record! {
            $name {
                required { $($required)* }
                optional {
                    number: u64,
                    $($optional)*
                    created_at: Time,
                    updated_at: Time,
                    fixed_at: Option<Time>,
                    dismissal: Option<Dismissal>,
                }
            }
        }

        impl Alert for $name {
            const KIND: AlertKind = AlertKind::$kind;

            fn all(repo: &Repo) -> &[Self] {
                &repo.$list
            }

            fn all_mut(repo: &mut Repo) -> &mut [Self] {
                &mut repo.$list
            }

            fn number(&self) -> u64 {
                self.number
            }

            fn state(&self) -> AlertState {
                match (&self.fixed_at, &self.dismissal) {
                    (Some(_), _) => AlertState::Fixed,
                    (None, Some(_)) => AlertState::Dismissed,
                    (None, None) => AlertState::Open,
                }
            }

            fn created_at(&self) -> Time {
                self.created_at
            }

            fn updated_at(&self) -> Time {
                self.updated_at
            }

            fn common_mut(&mut self) -> CommonFields<'_> {
                let Self { number, created_at, updated_at, dismissal, .. } = self;
                CommonFields { number, created_at, updated_at, dismissal }
            }
        }
    };
}

alert! {
    DependabotAlert: Dependabot in dependabot_alerts,
    required {
        package: String,
        /// Such as `npm` or `pip`.
        ecosystem: String,
        /// The path of the file that names the package.
        manifest: String,
        ghsa_id: String,
        summary: String,
        /// Such as `< 2.31.0`.
        vulnerable_versions: String,
    }
    optional {
        patched_version: Option<String>,
        severity: AlertSeverity,
        scope: DependencyScope,
        cve_id: Option<String>,
        description: String,
    }
}

alert! {
    CodeAlert: Code in code_scanning_alerts,
    required {
        /// The rule's id, such as `py/sql-injection`.
        rule: String,
        path: String,
        line: u64,
        message: String,
    }
    optional {
        /// The rule's.
        description: String,
        severity: RuleSeverity,
        security_severity: Option<AlertSeverity>,
        /// `CodeQL` by default.
        tool: String,
        /// The default branch's tip, if it is left out.
        commit: Option<Sha>,
    }
}

alert! {
    SecretAlert: Secret in secret_scanning_alerts,
    required {
        /// Such as `github_personal_access_token`.
        secret_type: String,
    }
    optional {
        display_name: Option<String>,
        secret: String,
    }
}

impl DependabotAlert {
    pub fn advisory_url(&self) -> String {
        format!("https://github.com/advisories/{}", self.ghsa_id)
    }

    /// Each with its type.
    pub fn identifiers(&self) -> impl Iterator<Item = (&'static str, &String)> {
        [("GHSA", &self.ghsa_id)].into_iter().chain(self.cve_id.iter().map(|id| ("CVE", id)))
    }
}

//! Branch protection: which rule holds for a branch, whom it binds, and what it asks of checks.

use globset::GlobBuilder;

use super::records::{Protection, Repo, RepoId, StatusState};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Sha, Tx, View, ci, pulls};
use crate::events::Event;

const MOST_APPROVALS: u32 = 6;

impl Repo {
    /// The rule for `branch`, with its pattern. One that names the branch beats a wildcard.
    pub fn protection_of(&self, branch: &str) -> Option<(&str, &Protection)> {
        let named = self.protection.get_key_value(branch);
        let rule = named.or_else(|| self.protection.iter().find(|(pattern, _)| matches(pattern, branch)));
        rule.map(|(pattern, rule)| (pattern.as_str(), rule))
    }
}

pub(crate) fn matches(pattern: &str, branch: &str) -> bool {
    let glob = || GlobBuilder::new(pattern).literal_separator(true).build();
    pattern.contains(['*', '?', '[']) && glob().is_ok_and(|glob| glob.compile_matcher().is_match(branch))
}

impl Protection {
    pub fn requires_checks(&self) -> bool {
        self.strict || !self.required_checks.is_empty()
    }

    pub(crate) fn wants_up_to_date(&self) -> bool {
        self.strict && !self.required_checks.is_empty()
    }

    pub fn drop_checks(&mut self) {
        (self.strict, self.required_checks) = (false, Vec::new());
    }

    pub fn drop_reviews(&mut self) {
        self.dismiss_stale_reviews = false;
        self.require_code_owner_reviews = false;
        self.required_approvals = None;
    }

    /// Whether the user may push and merge in spite of this rule.
    pub(crate) fn exempts(&self, view: &View, repo: &Repo) -> bool {
        !self.enforce_admins && view.has_role(repo, Role::Admin)
    }

    /// GitHub's sentence for the required checks that have not passed on `commit`, if any.
    pub(super) fn unmet_checks(&self, repo: &Repo, commit: Option<Sha>) -> Option<String> {
        let checks = commit.map(|commit| ci::checks(repo, commit)).unwrap_or_default();
        let standing = |name: &String| {
            let states: Vec<_> =
                checks.iter().filter(|check| check.name() == name).map(|check| check.state()).collect();
            let has = |state| states.contains(&state);
            match states[..] {
                [] => Some("expected"),
                _ if has(StatusState::Failure) || has(StatusState::Error) => Some("failing"),
                _ => has(StatusState::Pending).then_some("in progress"),
            }
        };
        let unmet: Vec<_> = self.required_checks.iter().filter_map(|name| Some((name, standing(name)?))).collect();
        let count = unmet.len();
        let total = self.required_checks.len();
        match unmet[..] {
            [] => None,
            [(name, standing)] => Some(format!("Required status check \"{name}\" is {standing}.")),
            [(_, first), ..] if unmet.iter().all(|(_, standing)| *standing == first) => {
                Some(format!("{count} of {total} required status checks are {first}."))
            }
            _ => Some(format!("{count} of {total} required status checks have not succeeded.")),
        }
    }
}

/// Sets the rule for a branch's name or a pattern, or removes it.
pub struct Protect {
    pub repo: RepoId,
    pub pattern: String,
    pub rule: Option<Protection>,
}

impl Change for Protect {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, format!("protection of {}", self.pattern)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if self.pattern.is_empty() || self.pattern.len() > 255 {
            return Err(Error::invalid("ProtectedBranch", "name", "invalid", "Name is invalid"));
        }
        if self.rule.as_ref().is_some_and(|rule| rule.required_approvals > Some(MOST_APPROVALS)) {
            let message = format!("Required approving review count must be less than or equal to {MOST_APPROVALS}");
            return Err(Error::invalid("ProtectedBranch", "required_approving_review_count", "invalid", message));
        }
        let rules = &mut tx.repo_mut(self.repo)?.protection;
        let before = match self.rule {
            Some(rule) => {
                let distinct: indexmap::IndexSet<_> = rule.required_checks.into_iter().collect();
                rules.insert(
                    self.pattern.clone(),
                    Protection { required_checks: distinct.into_iter().collect(), ..rule },
                )
            }
            None => rules.remove(&self.pattern),
        };
        let after = rules.get(&self.pattern).cloned();
        if before != after {
            tx.emit(self.repo, Event::Protection { pattern: self.pattern, before, after })?;
        }
        pulls::merge_waiting(tx, self.repo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_rule_beats_a_wildcard_and_a_star_stops_at_a_slash() {
        let rules = ["release/*", "release/1"].map(|pattern| (pattern.to_owned(), Protection::default()));
        let repo = Repo { protection: rules.into(), ..Repo::default() };
        let pattern = |branch| repo.protection_of(branch).map(|(pattern, _)| pattern);
        assert_eq!(pattern("release/1"), Some("release/1"));
        assert_eq!(pattern("release/2"), Some("release/*"));
        assert_eq!(pattern("release/2/fix"), None);
    }
}

//! Branch protection and rulesets in one form, by which pushes and merges are judged.
//!
//! Every guard of a ref holds at once. What both kinds can ask is a [`Protection`]; the rest are a ruleset's own rules.

use std::borrow::Cow;

use regex::Regex;

use crate::git::Commit;
use crate::records::{BypassMode, MergeMethod, Operator, PatternRule, Protection, Repo, Rule, Ruleset};
use crate::{Result, Sha, View, pulls};

pub struct Guard<'a> {
    pub asks: Cow<'a, Protection>,
    /// None for branch protection.
    pub(crate) ruleset: Option<&'a Ruleset>,
    view: &'a View,
    repo: &'a Repo,
}

/// A change to one ref.
pub(crate) struct Move<'a> {
    /// The full name.
    pub name: &'a str,
    pub before: Option<Sha>,
    pub after: Option<Sha>,
    pub rewrites: bool,
}

impl View {
    /// What guards the ref with this full name.
    pub fn guards<'a>(&'a self, repo: &'a Repo, name: &str) -> Vec<Guard<'a>> {
        let guard = |asks, ruleset| Guard { asks, ruleset, view: self, repo };
        let protection = name.strip_prefix("refs/heads/").and_then(|branch| repo.protection_of(branch));
        let rulesets = self.rulesets_of_ref(repo, name).into_iter().map(|held| held.ruleset);
        let rulesets = rulesets.map(|ruleset| guard(Cow::Owned(ruleset.as_protection()), Some(ruleset)));
        protection.map(|(_, rule)| guard(Cow::Borrowed(rule), None)).into_iter().chain(rulesets).collect()
    }

    pub fn branch_guards<'a>(&'a self, repo: &'a Repo, branch: &str) -> Vec<Guard<'a>> {
        self.guards(repo, &format!("refs/heads/{branch}"))
    }

    pub fn is_protected(&self, repo: &Repo, branch: &str) -> bool {
        !self.branch_guards(repo, branch).is_empty()
    }
}

/// GitHub's message for what rulesets object to.
pub(crate) fn violations(objections: &[String]) -> String {
    format!("Repository rule violations found\n\n{}\n\n", objections.join("\n\n"))
}

impl Ruleset {
    fn as_protection(&self) -> Protection {
        let mut asks = Protection { allow_deletions: true, allow_force_pushes: true, ..Protection::default() };
        for rule in &self.rules {
            match rule {
                Rule::Update {} => asks.locked = true,
                Rule::Deletion => asks.allow_deletions = false,
                Rule::NonFastForward => asks.allow_force_pushes = false,
                Rule::RequiredLinearHistory => asks.require_linear_history = true,
                Rule::PullRequest { parameters } => {
                    asks.required_approvals = Some(parameters.required_approving_review_count);
                    asks.dismiss_stale_reviews = parameters.dismiss_stale_reviews_on_push;
                    asks.require_code_owner_reviews = parameters.require_code_owner_review;
                    asks.require_conversation_resolution = parameters.required_review_thread_resolution;
                }
                Rule::RequiredStatusChecks { parameters } => {
                    asks.strict = parameters.strict_required_status_checks_policy;
                    asks.required_checks.extend(parameters.required_status_checks.iter().map(|it| it.context.clone()));
                }
                _ => {}
            }
        }
        asks
    }
}

impl Guard<'_> {
    pub(crate) fn bypass(&self) -> Option<BypassMode> {
        match self.ruleset {
            Some(ruleset) => self.view.bypass_of(self.repo, ruleset),
            None => self.asks.exempts(self.view, self.repo).then_some(BypassMode::Always),
        }
    }

    /// What branch protection refuses to admins as well.
    pub(crate) fn veto(&self, of: &Move) -> Option<String> {
        if self.ruleset.is_some() || of.before.is_none() {
            return None;
        }
        let is_locked = of.after.is_none() && self.asks.locked;
        self.against_loss(of).or_else(|| is_locked.then(|| "Cannot delete this branch".into()))
    }

    fn against_loss(&self, of: &Move) -> Option<String> {
        let noun = if of.name.starts_with("refs/tags/") { "tag" } else { "branch" };
        match of.after {
            None if !self.asks.allow_deletions => Some(format!("Cannot delete this {noun}")),
            Some(_) if of.rewrites && !self.asks.allow_force_pushes => {
                Some(format!("Cannot force-push to this {noun}"))
            }
            _ => None,
        }
    }

    /// What it objects to in a push, in GitHub's sentences.
    pub(crate) fn objections(&self, of: &Move) -> Result<Vec<String>> {
        let is_new = of.before.is_none();
        if of.before == of.after || is_new && self.ruleset.is_none() {
            return Ok(Vec::new());
        }
        let mut objections = Vec::from_iter(self.against_loss(of));
        let Some(after) = of.after else {
            return Ok(objections);
        };
        let commit = self.view.git(self.repo)?.commit_at(after).ok().map(|commit| Sha(commit.id()));
        if !is_new {
            objections.extend(self.against_update());
        } else if self.rules().contains(&Rule::Creation) {
            objections.push("Cannot create ref due to creations being restricted.".into());
        }
        if let Some(commit) = commit {
            // A new ref brings what the default branch lacks.
            let known = of.before.or(self.repo.branch(&self.repo.default_branch));
            objections.extend(self.against_commits(known, commit)?);
        }
        if !is_new && self.asks.required_approvals.is_some() && !self.is_approved(of.name, after)? {
            objections.push("Changes must be made through a pull request.".into());
        }
        let spares_new = |rule: &Rule| matches!(rule, Rule::RequiredStatusChecks { parameters } if parameters.do_not_enforce_on_create);
        if !(is_new && self.rules().iter().any(spares_new)) {
            objections.extend(self.asks.unmet_checks(self.repo, commit));
        }
        objections.extend(self.unmet_deployments(commit));
        objections.extend(self.against_name(of.name));
        Ok(objections)
    }

    fn is_approved(&self, name: &str, commit: Sha) -> Result<bool> {
        pulls::is_approved_head(self.view, self.repo, name.trim_start_matches("refs/heads/"), commit, &self.asks)
    }

    pub(crate) fn against_update(&self) -> Option<String> {
        let sentence = self.ruleset.map_or("Cannot change this locked branch", |_| "Cannot update this protected ref.");
        self.asks.locked.then(|| sentence.into())
    }

    /// What it objects to in the commits that `tip` has and `known` lacks.
    pub(crate) fn against_commits(&self, known: Option<Sha>, tip: Sha) -> Result<Vec<String>> {
        let patterns: Vec<_> = self.rules().iter().filter_map(Rule::about_commits).collect();
        if patterns.is_empty() && !self.asks.require_linear_history {
            return Ok(Vec::new());
        }
        let git = self.view.git(self.repo)?;
        let known = known.and_then(|known| git.commit_at(known).ok()).map(|commit| Sha(commit.id()));
        let commits = git.commits_between(known, tip)?.into_iter().map(|sha| git.read_commit(sha));
        let commits = commits.collect::<Result<Vec<_>>>()?;
        let mut objections = Vec::new();
        if self.asks.require_linear_history && commits.iter().any(|commit| commit.parents.len() > 1) {
            objections.push("This branch must not contain merge commits.".into());
        }
        for (subject, text_of, pattern) in patterns {
            objections.extend(pattern.unmet(subject, commits.iter().map(text_of)));
        }
        Ok(objections)
    }

    fn against_name(&self, name: &str) -> Option<String> {
        let short = name.splitn(3, '/').last()?;
        self.rules().iter().find_map(|rule| match rule {
            Rule::BranchNamePattern { parameters } => parameters.unmet("Branch name", [short]),
            Rule::TagNamePattern { parameters } => parameters.unmet("Tag name", [short]),
            _ => None,
        })
    }

    pub(crate) fn unmet_deployments(&self, commit: Option<Sha>) -> Option<String> {
        let required = self.rules().iter().flat_map(|rule| match rule {
            Rule::RequiredDeployments { parameters } => &parameters.required_deployment_environments[..],
            _ => &[],
        });
        let is_missing = |name: &&String| !commit.is_some_and(|commit| self.repo.is_deployed(commit, name));
        match &required.filter(is_missing).map(String::as_str).collect::<Vec<_>>()[..] {
            [] => None,
            [one] => Some(format!("Missing successful active {one} deployment.")),
            several => Some(format!("Missing successful active {} deployments.", several.join(" and "))),
        }
    }

    pub(crate) fn allows(&self, method: MergeMethod) -> bool {
        let mut listed = self.rules().iter().filter_map(|rule| match rule {
            Rule::PullRequest { parameters } => parameters.allowed_merge_methods.as_ref(),
            _ => None,
        });
        let is_refused = self.asks.require_linear_history && method == MergeMethod::Merge
            || listed.any(|methods| !methods.contains(&method));
        !is_refused || self.ruleset.is_some() && self.bypass().is_some()
    }

    fn rules(&self) -> &[Rule] {
        self.ruleset.map_or(&[], |ruleset| &ruleset.rules)
    }
}

type TextOf = fn(&Commit) -> &str;

impl Rule {
    pub(crate) fn pattern(&self) -> Option<&PatternRule> {
        match self {
            Self::BranchNamePattern { parameters } | Self::TagNamePattern { parameters } => Some(parameters),
            _ => self.about_commits().map(|(.., pattern)| pattern),
        }
    }

    fn about_commits(&self) -> Option<(&'static str, TextOf, &PatternRule)> {
        Some(match self {
            Self::CommitMessagePattern { parameters } => ("Commit message", |it| it.message.trim_end(), parameters),
            Self::CommitAuthorEmailPattern { parameters } => ("Commit author email", |it| &it.author.email, parameters),
            Self::CommitterEmailPattern { parameters } => ("Committer email", |it| &it.committer.email, parameters),
            _ => return None,
        })
    }
}

impl PatternRule {
    fn unmet<'a>(&self, subject: &str, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let pattern = regex::escape(&self.pattern);
        let (expression, demand) = match self.operator {
            Operator::StartsWith => (format!("^{pattern}"), "start with a matching pattern"),
            Operator::EndsWith => (format!("{pattern}$"), "end with a matching pattern"),
            Operator::Contains => (pattern, "contain a matching pattern"),
            Operator::Regex => (self.pattern.clone(), "match a given regex pattern"),
        };
        let regex = Regex::new(&expression);
        let is_met = regex.is_ok_and(|regex| texts.into_iter().all(|text| regex.is_match(text) != self.negate));
        let must = if self.negate { "must not" } else { "must" };
        (!is_met).then(|| format!("{subject} {must} {demand}: {}", self.pattern))
    }
}

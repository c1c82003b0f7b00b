//! Whether a pull request can be merged, and what stands in the way.

use super::Pull;
use crate::git::Person;
use crate::records::{Protection, Review, ReviewState, StatusState, choice};
use crate::{Git, Guard, Result, Role, Sha, ci};

const MOST_REBASED: usize = 100;

choice! {
    MergeState {
        Unknown = "unknown", Dirty = "dirty", Draft = "draft", Behind = "behind",
        Blocked = "blocked", Unstable = "unstable", Clean = "clean",
    }
}
choice! { Decision { ReviewRequired = "review_required", Approved = "approved", ChangesRequested = "changes_requested" } }

/// One pull request that is too large to try must not fail the lists that it is in.
fn unless_too_large<T>(tried: Result<T>) -> Result<Option<T>> {
    match tried {
        Err(crate::Error::TooLarge(_)) => Ok(None),
        tried => tried.map(Some),
    }
}

impl<'a> Pull<'a> {
    /// Whether it merges without conflicts; none once it has ended, or if it is too large to try.
    pub fn mergeable(&self) -> Result<Option<bool>> {
        if !self.is_open() {
            return Ok(None);
        }
        unless_too_large(self.try_merge().map(|merge| merge.is_some() || self.ends().is_none()))
    }

    /// The commit that a trial merge of an open pull request gives. It is not stored.
    pub fn test_merge(&self) -> Result<Option<Sha>> {
        Ok(unless_too_large(self.try_merge())?.flatten())
    }

    pub(super) fn try_merge(&self) -> Result<Option<Sha>> {
        let Some((base, head)) = self.ends().filter(|_| self.is_open()) else {
            return Ok(None);
        };
        self.view.compared.test_merges.get((base, head), || self.git()?.scratch()?.trial_merge(base, head))
    }

    /// As [`Self::test_merge`], but the commit is written, so that it can be read.
    pub fn stored_test_merge(&self) -> Result<Option<Sha>> {
        self.git()?.merge_ref(self.repo, &format!("pull/{}/merge", self.number))
    }

    /// Whether its commits can be copied onto the base one by one; none once it has ended.
    pub fn rebaseable(&self) -> Result<Option<bool>> {
        let (Some(true), Some((base, _))) = (self.mergeable()?, self.ends()) else {
            return self.mergeable();
        };
        let rebased = self.rebase(&self.git()?.scratch()?, base, &Person::github(self.view.now()));
        unless_too_large(rebased.map(|tip| tip.is_some()))
    }

    /// The new tip of `base`; none if there is a conflict, or more commits than GitHub rebases.
    pub(super) fn rebase(&self, git: &Git, base: Sha, committer: &Person) -> Result<Option<Sha>> {
        let commits = self.commits()?;
        if commits.len() > MOST_REBASED { Ok(None) } else { git.rebase_onto(base, &commits, committer) }
    }

    /// Whether the base has commits that the head lacks.
    pub fn is_behind(&self) -> Result<bool> {
        self.ends().map_or(Ok(false), |(base, head)| Ok(!self.git()?.contains(head, base)?))
    }

    pub fn merge_state(&self) -> Result<MergeState> {
        Ok(match self.mergeable()? {
            None => MergeState::Unknown,
            Some(false) => MergeState::Dirty,
            _ if self.draft => MergeState::Draft,
            _ if self.guards().iter().any(|guard| guard.asks.wants_up_to_date()) && self.is_behind()? => {
                MergeState::Behind
            }
            _ if self.is_blocked()? => MergeState::Blocked,
            _ if !self.checks_passed() => MergeState::Unstable,
            _ => MergeState::Clean,
        })
    }

    /// An approval that nothing requires is no decision.
    pub fn review_decision(&self) -> Option<Decision> {
        let is_required = || {
            self.required_approvals() > 0
                || self.needs_owners() && self.code_owners().is_ok_and(|owners| !owners.is_empty())
        };
        self.review_standing().filter(|decision| *decision != Decision::Approved || is_required())
    }

    fn required_approvals(&self) -> usize {
        self.guards().iter().filter_map(|guard| guard.asks.required_approvals).max().unwrap_or(0) as usize
    }

    fn needs_owners(&self) -> bool {
        self.guards().iter().any(|guard| guard.asks.require_code_owner_reviews)
    }

    /// What search goes by. None when no review is required and nobody who counts has taken a side.
    pub(crate) fn review_standing(&self) -> Option<Decision> {
        let required = self.required_approvals();
        let (approvals, objections) = self.count_opinions();
        match approvals {
            _ if objections > 0 => Some(Decision::ChangesRequested),
            _ if approvals < required => Some(Decision::ReviewRequired),
            _ if self.needs_owners() && !self.awaited_owners().is_ok_and(|owners| owners.is_empty()) => {
                Some(Decision::ReviewRequired)
            }
            _ => (approvals > 0).then_some(Decision::Approved),
        }
    }

    /// The submitted reviews and the user's own pending one, oldest first.
    pub fn reviews(&self) -> impl DoubleEndedIterator<Item = &'a Review> + use<'a> {
        let pull = *self;
        self.record.reviews.iter().filter(move |review| pull.shows(review))
    }

    pub(super) fn shows(&self, review: &Review) -> bool {
        review.state != ReviewState::Pending || Some(&*review.author) == self.view.login()
    }

    /// Each reviewer's last review, unless they have been asked again.
    pub fn latest_reviews(&self) -> Vec<&'a Review> {
        let counts =
            |review: &Review| review.author != self.author && !self.requested_reviewers.contains(&review.author);
        self.last_of_each(|review| review.state != ReviewState::Pending && counts(review))
    }

    /// Each reviewer's standing approval or request for changes.
    pub fn opinions(&self) -> Vec<&'a Review> {
        let mut last =
            self.last_of_each(|review| !matches!(review.state, ReviewState::Pending | ReviewState::Commented));
        last.retain(|review| review.state != ReviewState::Dismissed);
        last
    }

    pub fn is_by_writer(&self, review: &Review) -> bool {
        self.view.granted_role(self.repo, &review.author) >= Some(Role::Write)
            || self.view.is_writing_bot(self.repo, &review.author)
    }

    /// Whether the base is guarded, and the user may merge in spite of all that objects.
    pub fn may_bypass(&self) -> Result<bool> {
        let (open, binding): (Vec<_>, Vec<_>) = self.guards().into_iter().partition(|guard| guard.bypass().is_some());
        Ok(!open.is_empty() && !self.is_blocked_by(&binding)?)
    }

    fn is_blocked(&self) -> Result<bool> {
        self.is_blocked_by(&self.guards())
    }

    fn is_blocked_by(&self, guards: &[Guard]) -> Result<bool> {
        for guard in guards {
            if !self.objections_of(guard)?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What one guard of the base objects to, in GitHub's sentences.
    pub(super) fn objections_of(&self, guard: &Guard) -> Result<Vec<String>> {
        let rule = &guard.asks;
        let is_behind = rule.wants_up_to_date() && self.is_behind()?;
        let is_discussed = rule.require_conversation_resolution && self.has_unresolved_threads();
        let unresolved = match guard.ruleset {
            Some(_) => "A conversation must be resolved before this pull request can be merged.",
            None => "All comments must be resolved.",
        };
        let objections = [
            guard.against_update(),
            is_behind.then(|| "The head branch is not up to date with the base branch.".into()),
            rule.unmet_checks(self.repo, self.head_sha()),
            self.unmet_reviews(rule)?,
            is_discussed.then(|| unresolved.into()),
            guard.unmet_deployments(self.head_sha()),
        ];
        Ok(objections.into_iter().flatten().collect())
    }

    pub(super) fn unmet_reviews(&self, rule: &Protection) -> Result<Option<String>> {
        let owners = if rule.require_code_owner_reviews { self.awaited_owners()? } else { Vec::new() };
        if !owners.is_empty() {
            return Ok(Some(format!("Waiting on code owner review from {}.", owners.join(" and/or "))));
        }
        let Some(required) = rule.required_approvals else {
            return Ok(None);
        };
        let sentence = match self.count_opinions() {
            (_, 1) => "1 review requesting changes".into(),
            (_, objections @ 2..) => format!("{objections} reviews requesting changes"),
            (approvals, _) if approvals >= required as usize => return Ok(None),
            _ if required == 1 => "At least 1 approving review is required".into(),
            _ => format!("At least {required} approving reviews are required"),
        };
        Ok(Some(format!("{sentence} by reviewers with write access.")))
    }

    fn checks_passed(&self) -> bool {
        self.head_sha().and_then(|head| ci::rollup(self.repo, head)).is_none_or(|state| state == StatusState::Success)
    }

    /// How many writers approve, and how many want changes.
    fn count_opinions(&self) -> (usize, usize) {
        let opinions = self.opinions().into_iter().filter(|review| self.is_by_writer(review));
        let (approvals, objections): (Vec<_>, Vec<_>) =
            opinions.partition(|review| review.state == ReviewState::Approved);
        (approvals.len(), objections.len())
    }

    fn last_of_each(&self, counts: impl Fn(&Review) -> bool) -> Vec<&'a Review> {
        let mut seen = std::collections::HashSet::new();
        let mut last: Vec<_> =
            self.record.reviews.iter().rev().filter(|review| counts(review) && seen.insert(&review.author)).collect();
        last.reverse();
        last
    }
}

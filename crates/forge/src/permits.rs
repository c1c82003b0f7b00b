//! What a session may change, on top of what its user's role allows.

use globset::Glob;

use crate::ChangeKind;
use crate::records::Limit;

#[derive(Clone, Debug, Default)]
pub enum Permits {
    #[default]
    All,
    /// With no kinds, the session is read-only.
    Only(Vec<ChangeKind>),
    Refs(RefLimits),
    /// No change at all, for this reason.
    Withheld(String),
    /// Only what each of these permits.
    Every(Vec<Permits>),
}

/// How a change of the kind `push` may move refs.
#[derive(Clone, Debug)]
pub struct RefLimits {
    /// Patterns of branches, or of whole names if they start with `refs/`. None allows any ref.
    pub patterns: Option<Vec<Glob>>,
    pub may_force: bool,
    pub may_delete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefMove {
    /// It is made, or gains commits.
    Forward,
    Force,
    Delete,
}

impl Permits {
    pub const READ_ONLY: Self = Self::Only(Vec::new());

    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::All, only) | (only, Self::All) => only,
            (first, second) => Self::Every(vec![first, second]),
        }
    }

    /// Adds what it holds back to `limits`, in the form that a run keeps.
    pub(crate) fn add_to(&self, limits: &mut Vec<Limit>) {
        let only = |kinds: &[ChangeKind]| Limit {
            changes: Some(kinds.iter().map(ToString::to_string).collect()),
            ..Limit::default()
        };
        let limit = match self {
            Self::All => return,
            Self::Every(parts) => return parts.iter().for_each(|part| part.add_to(limits)),
            Self::Only(kinds) => only(kinds),
            Self::Withheld(_) => only(&[]),
            Self::Refs(refs) => Limit {
                changes: None,
                branches: refs.patterns.as_ref().map(|all| all.iter().map(|each| each.glob().into()).collect()),
                no_force_push: !refs.may_force,
                no_delete_branches: !refs.may_delete,
            },
        };
        if limit != Limit::default() && !limits.contains(&limit) {
            limits.push(limit);
        }
    }

    /// A kind or a pattern that cannot be read permits nothing.
    pub(crate) fn from_limits(limits: &[Limit]) -> Self {
        let mut parts = Vec::new();
        for limit in limits {
            let kinds = |names: &Vec<String>| Self::Only(names.iter().filter_map(|name| name.parse().ok()).collect());
            let globs = |patterns: &Vec<String>| patterns.iter().filter_map(|each| Glob::new(each).ok()).collect();
            parts.extend(limit.changes.as_ref().map(kinds));
            parts.push(Self::Refs(RefLimits {
                patterns: limit.branches.as_ref().map(globs),
                may_force: !limit.no_force_push,
                may_delete: !limit.no_delete_branches,
            }));
        }
        Self::Every(parts)
    }

    /// The refusal, if a change of `kind` is not permitted.
    pub fn check(&self, kind: ChangeKind) -> Result<(), String> {
        match self {
            Self::Only(kinds) if kinds.is_empty() => Err(format!("standin: read-only, so {kind} is not allowed")),
            Self::Only(kinds) if !kinds.contains(&kind) => Err(format!("standin: the policy does not allow {kind}")),
            Self::Withheld(why) => Err(format!("standin: {kind} is not allowed: {why}")),
            Self::Every(parts) => parts.iter().try_for_each(|part| part.check(kind)),
            Self::All | Self::Only(_) | Self::Refs(_) => Ok(()),
        }
    }

    /// The refusal, if the ref with the full name `name` may not move in this way.
    pub fn check_ref(&self, name: &str, how: RefMove) -> Result<(), String> {
        match self {
            Self::Refs(limits) => limits.check(name, how),
            Self::Every(parts) => parts.iter().try_for_each(|part| part.check_ref(name, how)),
            Self::All | Self::Only(_) | Self::Withheld(_) => Ok(()),
        }
    }
}

impl RefLimits {
    fn check(&self, name: &str, how: RefMove) -> Result<(), String> {
        if let Some(patterns) = &self.patterns
            && !patterns.iter().any(|pattern| covers(pattern, name))
        {
            let listed: Vec<_> = patterns.iter().map(Glob::glob).collect();
            let allowed = if listed.is_empty() { "no branch".into() } else { format!("only {}", listed.join(", ")) };
            return Err(format!("standin: the policy does not allow a push to {name}; it allows {allowed}"));
        }
        match how {
            RefMove::Force if !self.may_force => Err(format!("standin: the policy does not allow forcing {name}")),
            RefMove::Delete if !self.may_delete => Err(format!("standin: the policy does not allow deleting {name}")),
            _ => Ok(()),
        }
    }
}

fn covers(pattern: &Glob, name: &str) -> bool {
    let subject = if pattern.glob().starts_with("refs/") { Some(name) } else { name.strip_prefix("refs/heads/") };
    subject.is_some_and(|subject| pattern.compile_matcher().is_match(subject))
}

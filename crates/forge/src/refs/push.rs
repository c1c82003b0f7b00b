//! A `git push`: several refs, each accepted or refused, in one change.

use std::collections::BTreeSet;

use super::rules::{self, Refusal, Verdict};
use super::{UpdateRef, move_refs};
use crate::records::{Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View, pulls};

/// One ref of a push.
pub struct Command {
    pub name: String,
    /// Where the pusher saw it.
    pub before: Option<Sha>,
    pub after: Option<Sha>,
}

pub struct Push<'a> {
    pub repo: RepoId,
    pub commands: &'a [Command],
    /// All of them or none.
    pub atomic: bool,
}

impl Push<'_> {
    /// Whether the user may push to any ref of `repo`.
    pub fn is_open_to(view: &View, repo: &Repo) -> Result<bool> {
        Ok(view.may(repo, ChangeKind::Push, None) || !pulls::inviting_maintainers(view, repo)?.is_empty())
    }

    /// Moves the refs that may move.
    pub fn receive(&self, tx: &mut Tx) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        let mut accepted: Vec<UpdateRef> = Vec::new();
        let written: BTreeSet<&str> =
            self.commands.iter().filter(|command| command.after.is_some()).map(|command| &*command.name).collect();
        for Command { name, before, after } in self.commands {
            let update = UpdateRef { repo: self.repo, name: name.clone(), target: *after, force: true };
            match tx.authorize(&update.intent(tx)?) {
                Err(Error::Denied { .. }) => {
                    verdicts.push(Err(Refusal::Denied));
                    continue;
                }
                Err(Error::Forbidden(why)) => {
                    verdicts.push(Err(Refusal::Forbidden(why)));
                    continue;
                }
                authorized => authorized?,
            }
            let verdict = match rules::judge(tx, &update)? {
                Ok(_) if tx.repo_by_id(self.repo)?.refs.get(name) != before.as_ref() => Err(Refusal::Stale),
                Ok(bypassed) => match rules::folders(name).find(|folder| after.is_some() && written.contains(folder)) {
                    Some(existing) => Err(Refusal::Clash { name: name.clone(), existing: existing.to_owned() }),
                    None => Ok(bypassed),
                },
                refused => refused,
            };
            if verdict.is_ok() {
                accepted.push(update);
            }
            verdicts.push(verdict);
        }
        if self.atomic && accepted.len() < verdicts.len() {
            return Ok(verdicts.into_iter().map(|verdict| verdict.and(Err(Refusal::Atomic))).collect());
        }
        if !accepted.is_empty() {
            tx.apply(Accepted(accepted))?;
        }
        Ok(verdicts)
    }
}

/// At least one update, each judged already.
struct Accepted(Vec<UpdateRef>);

impl Change for Accepted {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        self.0[0].intent(view)
    }

    fn perform(mut self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if self.0.len() > 1 {
            tx.retarget(self.0.iter().map(|update| update.name.as_str()).collect::<Vec<_>>().join(" "));
        }
        // In an empty repository the first branch to arrive becomes the default.
        let default = format!("refs/heads/{}", tx.repo_by_id(self.0[0].repo)?.default_branch);
        self.0.sort_by_key(|update| (update.name != default, !update.name.starts_with("refs/heads/")));
        move_refs(tx, &self.0[0], &self.0[1..])
    }
}

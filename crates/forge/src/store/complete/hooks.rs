//! Completes the webhooks of repositories and organisations.

use super::{Checked, Context, mistake};
use crate::Time;
use crate::records::{Db, Hook};

pub(super) fn complete(db: &mut Db, context: &mut Context) -> Checked {
    for (position, repo) in db.stored_repos_mut().enumerate() {
        let place = position.checked_sub(1).map(|other| format!("repositories[{other}].")).unwrap_or_default();
        complete_list(&mut repo.hooks, &place, repo.created_at, context)?;
    }
    for (position, org) in db.orgs.iter_mut().enumerate() {
        complete_list(&mut org.hooks, &format!("orgs[{position}]."), org.created_at, context)?;
    }
    Ok(())
}

fn complete_list(hooks: &mut [Hook], place: &str, since: Time, context: &mut Context) -> Checked {
    for (position, hook) in hooks.iter_mut().enumerate() {
        context.ids.fill(&mut hook.id, format_args!("{place}hooks"), position);
        hook.created_at.fill(since);
        hook.updated_at.fill(hook.created_at);
        if hook.events.is_empty() {
            hook.events.push("push".into());
        }
        if let Some(fault) = hook.fault() {
            return mistake(format!("{place}hooks[{position}]"), fault);
        }
    }
    Ok(())
}

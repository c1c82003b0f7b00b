//! Completes secrets, variables and environments.

use super::{Checked, Context, mistake};
use crate::Time;
use crate::records::{Db, Repo, Setting};

pub(super) fn complete_repo(repo: &mut Repo, context: &mut Context) -> Checked {
    complete_lists(&mut repo.secrets, &mut repo.variables, repo.created_at)?;
    for (position, environment) in repo.environments.iter_mut().enumerate() {
        context.ids.fill(&mut environment.id, format_args!("{} environments", repo.full_name), position);
        environment.created_at.fill(repo.created_at);
        environment.updated_at.fill(environment.created_at);
        complete_lists(&mut environment.secrets, &mut environment.variables, environment.created_at)
            .map_err(|mistake| mistake.under(format_args!("environments[{position}]")))?;
    }
    Ok(())
}

pub(super) fn complete_accounts(db: &mut Db) -> Checked {
    for (position, org) in db.orgs.iter_mut().enumerate() {
        complete_lists(&mut org.secrets, &mut org.variables, Time::UNDATED)
            .map_err(|mistake| mistake.under(format_args!("orgs[{position}]")))?;
    }
    for (position, user) in db.users.iter_mut().enumerate() {
        complete_lists(&mut user.secrets, &mut [], Time::UNDATED)
            .map_err(|mistake| mistake.under(format_args!("users[{position}]")))?;
    }
    Ok(())
}

fn complete_lists(secrets: &mut [Setting], variables: &mut [Setting], since: Time) -> Checked {
    if let Some(position) = secrets.iter().position(|secret| !secret.value.is_empty()) {
        return mistake(format!("secrets[{position}].value"), "only a secret's name is kept; remove its value");
    }
    for setting in secrets.iter_mut().chain(variables) {
        setting.name.make_ascii_uppercase();
        setting.created_at.fill(since);
        setting.updated_at.fill(setting.created_at);
    }
    Ok(())
}

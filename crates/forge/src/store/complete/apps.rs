//! Completes Apps, their installations, and the checks that they have reported.

use std::collections::HashSet;

use super::{Checked, Context, mistake};
use crate::apps::ACTIONS_SLUG;
use crate::records::{CheckSuite, Conclusion, Db, GithubApp, Progress};
use crate::{Level, Permission, Time};

/// Before the accounts are completed, so that each App's bot becomes one.
pub(super) fn declare_bots(db: &Db, context: &mut Context) {
    for app in &db.apps {
        context.people.meet(&mut app.login());
    }
}

pub(super) fn complete(db: &mut Db, context: &mut Context) -> Checked {
    let mut apps = std::mem::take(&mut db.apps);
    let mut slugs = HashSet::from([ACTIONS_SLUG.to_owned()]);
    for (position, app) in apps.iter_mut().enumerate() {
        let place = format!("apps[{position}]");
        if !slugs.insert(app.slug.clone()) {
            return mistake(format!("{place}.slug"), format!("there is another App {}", app.slug));
        }
        complete_app(app, db, context).map_err(|mistake| mistake.under(&place))?;
        if let Some(fault) = app.fault() {
            return mistake(place, fault);
        }
    }
    db.apps = apps;
    for (position, repo) in db.stored_repos_mut().enumerate() {
        let place = position.checked_sub(1).map(|other| format!("repositories[{other}].")).unwrap_or_default();
        for (at, suite) in repo.check_suites.iter_mut().enumerate() {
            if !slugs.contains(&suite.app) {
                return mistake(format!("{place}check_suites[{at}].app"), format!("there is no App {}", suite.app));
            }
            context.ids.fill(&mut suite.id, format_args!("{} check suites", repo.full_name), at);
            complete_suite(suite, repo.created_at, context);
        }
    }
    Ok(())
}

fn complete_app(app: &mut GithubApp, db: &Db, context: &mut Context) -> Checked {
    context.ids.fill(&mut app.id, format_args!("app {}", app.slug), 0);
    app.created_at.fill(Time::UNDATED);
    app.permissions.entry(Permission::Metadata).or_insert(Level::Read);
    if app.name.is_empty() {
        app.name.clone_from(&app.slug);
    }
    if app.owner.is_empty() {
        app.owner = db.primary.owner().into();
    }
    spell(&mut app.owner, db, "owner".into())?;
    if let Some(hook) = &mut app.hook {
        context.ids.fill(&mut hook.id, format_args!("app {} hook", app.slug), 0);
        hook.events = vec!["*".into()];
        hook.created_at.fill(app.created_at);
        hook.updated_at.fill(hook.created_at);
    }
    for (position, installation) in app.installations.iter_mut().enumerate() {
        context.ids.fill(&mut installation.id, format_args!("app {} installations", app.slug), position);
        installation.created_at.fill(app.created_at);
        spell(&mut installation.account, db, format!("installations[{position}].account"))?;
    }
    Ok(())
}

/// Spells `login` as its account does.
fn spell(login: &mut String, db: &Db, place: String) -> Checked {
    let Some(account) = db.account(login) else {
        return mistake(place, format!("there is no user or organisation {login}"));
    };
    *login = account.login().into();
    Ok(())
}

fn complete_suite(suite: &mut CheckSuite, since: Time, context: &mut Context) {
    suite.created_at.fill(since);
    suite.updated_at.fill(suite.created_at);
    for (position, run) in suite.runs.iter_mut().enumerate() {
        context.ids.fill(&mut run.id, format_args!("check suite {}", suite.id), position);
        run.started_at.fill(suite.created_at);
        let is_completed = run.status == Progress::Completed;
        run.conclusion = is_completed.then(|| run.conclusion.unwrap_or(Conclusion::Success));
        run.completed_at = is_completed.then(|| run.completed_at.unwrap_or(run.started_at));
    }
}

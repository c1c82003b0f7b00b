//! Completes a repository's runs, job rules, statuses and caches.

use std::collections::HashSet;
use std::mem;

use super::{Checked, Context, mistake};
use crate::records::{Conclusion, Job, JobRule, Kind, Repo, Run};
use crate::{Time, ci};

pub(super) fn complete(repo: &mut Repo, context: &mut Context) -> Checked {
    let mut runs = mem::take(&mut repo.runs);
    let mut ids = HashSet::new();
    for (position, run) in runs.iter_mut().enumerate() {
        context.ids.fill(&mut run.id, format_args!("{} runs", repo.full_name), position);
        let mut completed = complete_run(run, repo, context);
        if !ids.insert(run.id) {
            completed = mistake("id", format!("there is another run {}", run.id));
        }
        completed.map_err(|mistake| mistake.under(format_args!("runs[{position}]")))?;
    }
    runs.sort_by_key(|run| run.created_at);
    for run in &mut runs {
        let last = &mut repo.workflows.entry(run.workflow.clone()).or_default().last_number;
        if run.number == 0 {
            run.number = *last + 1;
        }
        *last = run.number.max(*last);
    }
    repo.runs = runs;
    for (position, rule) in repo.job_rules.iter_mut().enumerate() {
        complete_rule(rule).map_err(|mistake| mistake.under(format_args!("job_rules[{position}]")))?;
    }
    complete_statuses_and_caches(repo, context);
    Ok(())
}

fn complete_run(run: &mut Run, repo: &Repo, context: &mut Context) -> Checked {
    run.workflow = file_name(if run.workflow.is_empty() { "ci.yml" } else { &run.workflow });
    if !ci::is_workflow_file(&run.workflow) {
        return mistake("workflow", format!("{:?} is not a workflow's file, such as ci.yml", run.workflow));
    }
    if run.event.is_empty() {
        run.event = if run.pull.is_some() { "pull_request" } else { "push" }.into();
    }
    // A saved run may outlive its pull request's record, so only a run that needs one asks for it.
    if let Some(number) = run.pull.filter(|_| run.number == 0 || run.branch.is_empty()) {
        let Ok(pull) = repo.get(Kind::Pull, number) else {
            return mistake("pull", format!("there is no pull request {number}"));
        };
        for (text, fallback) in [(&mut run.branch, &pull.head), (&mut run.actor, &pull.author)] {
            if text.is_empty() {
                text.clone_from(fallback);
            }
        }
        run.title.get_or_insert_with(|| pull.title.clone());
        run.created_at.fill(pull.created_at);
    }
    if run.branch.is_empty() {
        run.branch.clone_from(&repo.default_branch);
    }
    let tip = |run: &Run| run.pull.map_or_else(|| run.git_ref(), |number| format!("refs/pull/{number}/head"));
    run.sha = run.sha.or_else(|| repo.refs.get(&tip(run)).copied());
    context.person(&mut run.actor);
    run.created_at.fill(repo.created_at);

    let conclusion = run.conclusion.take();
    if run.jobs.is_empty() && run.error.is_none() {
        run.jobs.push(Job { name: "build".into(), conclusion, ..Job::default() });
    } else if conclusion.is_some() {
        return mistake("conclusion", "a run's conclusion follows from its jobs; give it to them");
    }
    complete_jobs(&mut run.jobs, (run.id, 1), run.created_at, context);
    for (position, rerun) in run.reruns.iter_mut().enumerate() {
        context.person(&mut rerun.actor);
        rerun.started_at.fill(run.created_at);
        complete_jobs(&mut rerun.jobs, (run.id, position + 2), rerun.started_at, context);
    }
    for (position, artifact) in run.artifacts.iter_mut().enumerate() {
        context.ids.fill(&mut artifact.id, format_args!("{} artifacts", run.id), position);
    }
    Ok(())
}

fn complete_jobs(jobs: &mut [Job], (run, attempt): (u64, usize), started_at: Time, context: &mut Context) {
    for (position, job) in jobs.iter_mut().enumerate() {
        context.ids.fill(&mut job.id, format_args!("{run} attempt {attempt}"), position);
        job.started_at.fill(started_at);
        let implied = if job.annotations.is_empty() { Conclusion::Success } else { Conclusion::Failure };
        job.conclusion = job.is_finished().then(|| job.conclusion.unwrap_or(implied));
    }
}

fn complete_rule(rule: &mut JobRule) -> Checked {
    rule.workflow = rule.workflow.as_deref().map(file_name);
    let is_about_files = rule.files.is_some() || rule.message.is_some() || rule.regex;
    if is_about_files && rule.contains.is_none() && rule.lacks.is_none() && !rule.hold {
        return mistake("job", "a rule that looks at files needs \"contains\" or \"lacks\"");
    }
    for (key, text) in [("contains", &rule.contains), ("lacks", &rule.lacks)] {
        if let Some(Err(error)) = text.as_deref().filter(|_| rule.regex).map(regex::bytes::Regex::new) {
            return mistake(key, error.to_string());
        }
    }
    Ok(())
}

fn complete_statuses_and_caches(repo: &mut Repo, context: &mut Context) {
    for (position, status) in repo.statuses.iter_mut().enumerate() {
        context.ids.fill(&mut status.id, format_args!("{} statuses", repo.full_name), position);
        context.person(&mut status.creator);
        status.created_at.fill(repo.created_at);
        if status.context.is_empty() {
            status.context = ci::DEFAULT_CONTEXT.into();
        }
    }
    for (position, cache) in repo.caches.iter_mut().enumerate() {
        context.ids.fill(&mut cache.id, format_args!("{} caches", repo.full_name), position);
        cache.created_at.fill(repo.created_at);
        cache.last_accessed_at.fill(cache.created_at);
        if cache.git_ref.is_empty() {
            cache.git_ref = format!("refs/heads/{}", repo.default_branch);
        }
        if cache.version.is_empty() {
            cache.version = crate::assets::sha256(cache.key.as_bytes());
        }
    }
}

fn file_name(path: &str) -> String {
    path.strip_prefix(".github/workflows/").unwrap_or(path).to_owned()
}

//! The fixture's job rules, which decide a job in place of its commands.

use regex::bytes::Regex;

use super::JobRef;
use super::pattern::Patterns;
use super::plan::Plan;
use crate::records::{Annotation, JobRule};
use crate::{Error, Git, Result, Sha, View};

/// As many as GitHub shows for a job.
const MOST_ANNOTATIONS: usize = 50;

/// The rules that name a job. A fork has its parent's too, and every repository has the primary one's
/// rule that passes all jobs. That one stands in for execution, so it does not hold where jobs are executed.
pub fn of_job<'a>(view: &'a View, of: JobRef<'a>, plan: &Plan) -> Vec<&'a JobRule> {
    let key = plan.key(of.job);
    let repo = of.attempt.repo;
    let family =
        view.db().repos().filter(|other| other.id == repo.id || (other.store == repo.store && other.parent.is_none()));
    let applies = |rule: &&JobRule| {
        let pattern = Patterns::new([&rule.job]);
        rule.workflow.as_ref().is_none_or(|file| *file == of.attempt.run.workflow)
            && key
                .into_iter()
                .chain([of.job.name.as_str()])
                .any(|name| rule.job == "*" || name == rule.job || pattern.matches(name))
    };
    let for_world = view.db().primary.job_rules.iter().filter(|rule| **rule == JobRule::passing_all());
    let rules = family.flat_map(|repo| &repo.job_rules).filter(applies).chain(for_world);
    rules.filter(|rule| !plan.executes || **rule != JobRule::passing_all()).collect()
}

/// The lines and files of `commit` that `rule` fails on.
pub fn findings(git: &Git, commit: Sha, rule: &JobRule) -> Result<Vec<Annotation>> {
    let compile = |text: &String| {
        let source = if rule.regex { format!("(?mR){text}") } else { regex::escape(text) };
        Regex::new(&source).map_err(|error| Error::Unprocessable(error.to_string()))
    };
    let contains = rule.contains.as_ref().map(compile).transpose()?;
    let lacks = rule.lacks.as_ref().map(compile).transpose()?;
    let finding = |path: &str, line: usize, verb: &str, text: &Option<String>| Annotation {
        path: path.to_owned(),
        line: line as u32,
        message: rule.message.clone().unwrap_or_else(|| format!("{verb} `{}`", text.as_deref().unwrap_or_default())),
        ..Annotation::default()
    };
    let pattern = files_of(rule);
    let mut findings = Vec::new();
    let files = files_under(git, commit, &[pattern])?;
    if files.is_empty() && lacks.is_some() {
        // Deleting the file must not mend the job.
        findings.push(finding(pattern, 1, "missing", &rule.lacks));
    }
    for (path, blob) in files {
        let blob = git.find_blob(blob.0)?;
        if lacks.as_ref().is_some_and(|wanted| !wanted.is_match(blob.content())) {
            findings.push(finding(&path, 1, "missing", &rule.lacks));
        }
        let Some(unwanted) = contains.as_ref().filter(|_| !blob.is_binary()) else {
            continue;
        };
        let lines = blob.content().split(|byte| *byte == b'\n').zip(1..).filter(|(line, _)| unwanted.is_match(line));
        findings
            .extend(lines.take(MOST_ANNOTATIONS).map(|(_, number)| finding(&path, number, "found", &rule.contains)));
    }
    findings.truncate(MOST_ANNOTATIONS);
    Ok(findings)
}

/// What a rule that passed has made sure of, for the log.
pub fn describe(rule: &JobRule) -> Vec<String> {
    let files = files_of(rule);
    let absent = rule.contains.iter().map(|text| format!("No file in {files} contains `{text}`."));
    absent.chain(rule.lacks.iter().map(|text| format!("Every file in {files} contains `{text}`."))).collect()
}

pub fn reads_files(rule: &JobRule) -> bool {
    rule.contains.is_some() || rule.lacks.is_some()
}

fn files_of(rule: &JobRule) -> &str {
    rule.files.as_deref().unwrap_or("**")
}

/// The files of `commit` that `patterns` name, or that are in a folder that they name.
pub fn files_under(git: &Git, commit: Sha, patterns: &[impl AsRef<str>]) -> Result<Vec<(String, Sha)>> {
    let patterns = Patterns::new(patterns.iter().map(|pattern| match pattern.as_ref().trim().trim_end_matches('/') {
        "." => "**",
        pattern => pattern.trim_start_matches("./"),
    }));
    let mut files = git.files(commit)?;
    files.retain(|(path, _)| patterns.covers(path));
    Ok(files)
}

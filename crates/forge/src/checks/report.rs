//! An App creates and updates its check runs.

use super::Suite;
use crate::events::{CheckAction as Action, Event};
use crate::pulls::merge_waiting;
use crate::records::{
    CheckAction, CheckAnnotation, CheckImage, CheckRun, CheckSuite, Conclusion, GithubApp, Progress, RepoId,
};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Time, Tx, View};

const MOST_OF_ONE_NAME: usize = 1000;
const MOST_ANNOTATIONS_AT_ONCE: usize = 50;
const MOST_ACTIONS: usize = 3;
const LONGEST_TEXT: usize = 65_535;

/// What is absent stays as it is.
#[derive(Default)]
pub struct Report {
    pub name: Option<String>,
    pub status: Option<Progress>,
    pub conclusion: Option<Conclusion>,
    pub started_at: Option<Time>,
    pub completed_at: Option<Time>,
    pub external_id: Option<String>,
    pub details_url: Option<String>,
    pub output: Option<Output>,
    pub actions: Option<Vec<CheckAction>>,
}

#[derive(serde::Deserialize)]
pub struct Output {
    pub title: Option<String>,
    pub summary: String,
    pub text: Option<String>,
    /// They are added to those that it has.
    #[serde(default)]
    pub annotations: Vec<CheckAnnotation>,
    pub images: Option<Vec<CheckImage>>,
}

fn invalid_request(complaint: impl std::fmt::Display) -> Error {
    Error::Unprocessable(format!("Invalid request.\n\n{complaint}"))
}

fn at_most(most: usize, unit: &str, supplied: usize) -> Result<()> {
    if supplied <= most {
        return Ok(());
    }
    let limit = if unit == "items" { "No more than" } else { "Only" };
    Err(invalid_request(format!("{limit} {most} {unit} are allowed; {supplied} were supplied.")))
}

fn no_longer_than(most: usize, text: &str) -> Result<()> {
    at_most(most, "characters", text.chars().count())
}

impl Output {
    fn check(&self) -> Result<()> {
        at_most(MOST_ANNOTATIONS_AT_ONCE, "items", self.annotations.len())?;
        let details = self.annotations.iter().flat_map(|each| each.raw_details.iter().chain([&each.message]));
        for text in details.chain(&self.title).chain(&self.text).chain([&self.summary]) {
            no_longer_than(LONGEST_TEXT, text)?;
        }
        for annotation in &self.annotations {
            no_longer_than(255, annotation.title.as_deref().unwrap_or_default())?;
            let has_columns = annotation.start_column.is_some() || annotation.end_column.is_some();
            if annotation.end_line < annotation.start_line
                || (has_columns && annotation.end_line > annotation.start_line)
            {
                let message = "An annotation ends at or after its start, and has columns only on one line";
                return Err(Error::invalid("CheckRun", "annotations", "invalid", message));
            }
        }
        Ok(())
    }
}

impl Report {
    fn check(&self) -> Result<()> {
        if self.name.as_ref().is_some_and(|name| name.trim().is_empty()) {
            return Err(Error::invalid("CheckRun", "name", "missing_field", "Name can't be blank"));
        }
        if self.conclusion.is_none() && (self.status == Some(Progress::Completed) || self.completed_at.is_some()) {
            return Err(invalid_request("\"conclusion\" wasn't supplied."));
        }
        let is_web_address = |url: &str| url.is_empty() || url.starts_with("http://") || url.starts_with("https://");
        if !self.details_url.as_deref().is_none_or(is_web_address) {
            let message = "details_url must use the http or https scheme";
            return Err(Error::invalid("CheckRun", "details_url", "custom", message));
        }
        let actions = self.actions.as_deref().unwrap_or_default();
        at_most(MOST_ACTIONS, "items", actions.len())?;
        for action in actions {
            no_longer_than(20, &action.label)?;
            no_longer_than(40, &action.description)?;
            no_longer_than(20, &action.identifier)?;
        }
        self.output.as_ref().map_or(Ok(()), Output::check)
    }

    fn laid_over(self, mut run: CheckRun, now: Time) -> Result<CheckRun> {
        self.check()?;
        run.name = self.name.unwrap_or(run.name);
        run.started_at = self.started_at.unwrap_or(run.started_at);
        run.external_id = self.external_id.unwrap_or(run.external_id);
        run.details_url = self.details_url.or(run.details_url).filter(|url| !url.is_empty());
        run.actions = self.actions.unwrap_or(run.actions);
        // A conclusion completes it, whatever the status says.
        if let Some(status) = self.conclusion.map(|_| Progress::Completed).or(self.status) {
            run.status = status;
            run.conclusion = self.conclusion;
            run.completed_at = self.conclusion.map(|_| self.completed_at.unwrap_or(now));
        }
        if let Some(output) = self.output {
            run.title = output.title.or(run.title);
            run.summary = Some(output.summary);
            run.text = output.text.or(run.text);
            run.annotations.extend(output.annotations);
            run.images = output.images.unwrap_or(run.images);
        }
        Ok(run)
    }
}

impl View {
    /// The App whose token the caller has.
    pub fn reporting_app(&self) -> Result<&GithubApp> {
        let app = self.db().app_of_bot(&self.viewer()?.login).filter(|_| self.is_integration());
        app.ok_or_else(|| Error::Forbidden("You must authenticate via a GitHub App.".into()))
    }

    /// Fails if the caller is another App than the one whose `suite` this is.
    pub(super) fn check_owns(&self, suite: Suite) -> Result<()> {
        let app = self.reporting_app()?;
        if app.slug == suite.app_slug() {
            return Ok(());
        }
        let why = "check run can only be modified by the GitHub App that created it";
        Err(Error::Forbidden(format!("Invalid app_id `{}` - {why}.", app.id)))
    }
}

/// The id of the App's suite for a commit, and whether it had to be made.
pub(super) fn suite_of(tx: &mut Tx, repo: RepoId, app: &str, sha: Sha) -> Result<(u64, bool)> {
    let record = tx.db().repo(repo).ok_or_else(Error::not_found)?;
    if let Some(suite) = record.reported_suites(sha).find(|suite| suite.app == app) {
        return Ok((suite.id, false));
    }
    let branch = record.refs_under("refs/heads/").find(|(_, tip)| *tip == sha).map(|(name, _)| name.to_owned());
    let id = tx.new_id();
    let now = tx.now();
    let suite =
        CheckSuite { sha, app: app.into(), id, branch, created_at: now, updated_at: now, ..CheckSuite::default() };
    tx.repo_mut(repo)?.check_suites.push(suite);
    Ok((id, true))
}

fn own_suite(tx: &mut Tx, repo: RepoId, head_sha: &str) -> Result<(u64, bool)> {
    let git = tx.git(tx.repo_by_id(repo)?)?;
    let sha = head_sha.parse().ok().filter(|sha| git.read_commit(*sha).is_ok_and(|commit| commit.sha == *sha));
    let sha = sha.ok_or_else(|| Error::Unprocessable(format!("No commit found for SHA: {head_sha:.64}")))?;
    let app = tx.reporting_app()?.slug.clone();
    suite_of(tx, repo, &app, sha)
}

/// Puts `run` into its suite, and does what follows from that.
fn save(tx: &mut Tx, repo: RepoId, suite_id: u64, run: CheckRun) -> Result<()> {
    let id = run.id;
    let status = run.status;
    let now = tx.now();
    let suite = tx.repo_mut(repo)?.check_suite_mut(suite_id)?;
    let suite_before = suite.conclusion();
    let before = match suite.runs.iter_mut().find(|other| other.id == id) {
        Some(stored) => Some(std::mem::replace(stored, run).status),
        None => {
            let namesakes: Vec<_> =
                suite.runs.iter().filter(|other| other.name == run.name).map(|other| other.id).collect();
            suite.runs.retain(|other| namesakes.len() < MOST_OF_ONE_NAME || other.id != namesakes[0]);
            suite.runs.push(run);
            None
        }
    };
    suite.rerequested = false;
    suite.updated_at = now;
    let has_completed = status == Progress::Completed && before != Some(status);
    let has_suite_completed = suite.conclusion().is_some_and(|now| has_completed || suite_before != Some(now));

    let app = suite.app.clone();
    if before.is_none() {
        tx.emit(repo, Event::CheckRun { id, app: app.clone(), action: Action::Created })?;
    }
    if has_completed {
        tx.emit(repo, Event::CheckRun { id, app: app.clone(), action: Action::Completed })?;
    }
    if has_suite_completed {
        tx.emit(repo, Event::CheckSuite { id: suite_id, app, action: Action::Completed })?;
    }
    merge_waiting(tx, repo)
}

pub struct CreateCheckRun {
    pub repo: RepoId,
    pub head_sha: String,
    pub report: Report,
}

impl Change for CreateCheckRun {
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        view.reporting_app()?;
        let target = format!("check run {}", self.report.name.as_deref().unwrap_or_default());
        Ok(Intent::on_repo(ChangeKind::Check, self.repo, target))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        if self.report.output.as_ref().is_some_and(|output| output.title.is_none()) {
            return Err(invalid_request("\"title\" wasn't supplied."));
        }
        let (suite, _) = own_suite(tx, self.repo, &self.head_sha)?;
        let id = tx.new_id();
        let blank = CheckRun { id, status: Progress::Queued, started_at: tx.now(), ..CheckRun::default() };
        let run = self.report.laid_over(blank, tx.now())?;
        save(tx, self.repo, suite, run)?;
        Ok(id)
    }
}

pub struct UpdateCheckRun {
    pub repo: RepoId,
    pub id: u64,
    pub report: Report,
}

impl Change for UpdateCheckRun {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        view.reporting_app()?;
        let run = view.repo_by_id(self.repo)?.check_run(self.id)?;
        Ok(Intent::on_repo(ChangeKind::Check, self.repo, format!("check run {}", run.record.name)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.repo_by_id(self.repo)?.check_run(self.id)?;
        tx.check_owns(old.suite)?;
        if old.job.is_some() {
            return Err(Error::gap("updating the check run of a workflow's job"));
        }
        let suite = old.suite.id();
        let run = self.report.laid_over(old.record.into_owned(), tx.now())?;
        save(tx, self.repo, suite, run)
    }
}

pub struct CreateCheckSuite {
    pub repo: RepoId,
    pub head_sha: String,
}

impl Change for CreateCheckSuite {
    /// Its id, and whether it is new.
    type Output = (u64, bool);

    fn intent(&self, view: &View) -> Result<Intent> {
        view.reporting_app()?;
        Ok(Intent::on_repo(ChangeKind::Check, self.repo, "check suite"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<(u64, bool)> {
        own_suite(tx, self.repo, &self.head_sha)
    }
}

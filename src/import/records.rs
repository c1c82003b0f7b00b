//! Gathers the API's records into one `db.json`, in REST's own shapes, which loading tidies.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::fields::{GHOST, items, pick, take};
use super::pages::OLDEST_FIRST;
use super::source::Source;
use forge::ci::is_workflow_file;
use forge::world::Result;

pub const ALL: usize = usize::MAX;
const RECENT_RUNS: usize = 30;

const ISSUE: &str = "number title body state user labels assignees milestone created_at updated_at closed_at closed_by locked active_lock_reason html_url";
const PULL: &str = "head base draft merged_at merge_commit_sha requested_reviewers";
const COMMENT: &str = "id user body created_at updated_at";
const PLACE: &str = "path side start_side line start_line";
const THREAD: &str = "in_reply_to_id pull_request_review_id original_commit_id original_line original_start_line";
const SETTINGS: &str = "has_issues has_projects has_wiki has_discussions is_template allow_forking allow_merge_commit allow_squash_merge \
    allow_rebase_merge allow_auto_merge allow_update_branch delete_branch_on_merge";

pub struct Draft<'a> {
    pub source: &'a Source<'a>,
    pub db: Value,
    pub limit: Option<usize>,
    pub left_out: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn read(source: &'a Source, about: Value, limit: Option<usize>) -> Result<Self> {
        let mut db =
            pick(&about, "id description homepage topics private default_branch created_at updated_at pushed_at");
        db["repo"] = about["full_name"].clone();
        db["settings"] = pick(&about, SETTINGS);
        let mut draft = Self { source, db, limit, left_out: Vec::new() };
        draft.db["labels"] = draft.list("~/labels", ALL, "id name color description default")?.into();
        let milestone = "id number title description state creator due_on created_at updated_at closed_at";
        draft.db["milestones"] = draft.list("~/milestones?state=all", ALL, milestone)?.into();
        draft.read_issues_and_pulls()?;
        draft.read_releases()?;
        draft.read_runs()?;
        draft.read_discussions()?;
        draft.read_projects(&about["owner"])?;
        draft.read_governance(limit.unwrap_or(ALL))?;
        draft.read_people(&about["owner"])?;
        Ok(draft)
    }

    pub fn full_name(&self) -> &str {
        self.db["repo"].as_str().unwrap_or_default()
    }

    pub fn pull_numbers(&self) -> Vec<u64> {
        self.db["pulls"].as_array().into_iter().flatten().filter_map(|pull| pull["number"].as_u64()).collect()
    }

    pub fn list(&mut self, path: &str, limit: usize, keys: &str) -> Result<Vec<Value>> {
        self.list_where(path, limit, keys, |_| true)
    }

    fn list_where(&mut self, path: &str, limit: usize, keys: &str, keep: fn(&Value) -> bool) -> Result<Vec<Value>> {
        let list = self.source.list(path, limit, keys, keep)?;
        self.left_out.extend(list.left_out);
        Ok(list.items)
    }

    pub fn leave_out(&mut self, count: usize, what: &str) {
        if count > 0 {
            self.left_out.push(format!("{count} {what}"));
        }
    }

    /// The comments under `section`. Without a limit they are read a hundred to a request.
    fn comments(&mut self, section: &'static str, keys: String) -> Result<Comments> {
        let mut comments = Comments { section, keys: keys + " html_url", by_page: HashMap::new() };
        if self.limit.is_none() {
            comments.add(self.list(&format!("~/{section}/comments?{OLDEST_FIRST}"), ALL, &comments.keys)?);
        }
        Ok(comments)
    }

    /// With a limit, asking for each record's own is less.
    fn comments_on(&mut self, record: &Value, all: &mut Comments) -> Result<Vec<Value>> {
        if self.limit.is_some() && record["comments"] != 0 {
            all.add(self.list(
                &format!("~/{}/{}/comments", all.section, record["number"].as_u64().unwrap_or(0)),
                ALL,
                &all.keys,
            )?);
        }
        let own = record["html_url"].as_str().and_then(|page| all.by_page.remove(page));
        if self.limit.is_some() {
            // An issue and a pull request with one number share a list.
            all.by_page.clear();
        }
        Ok(own.unwrap_or_default())
    }

    fn read_issues_and_pulls(&mut self) -> Result<()> {
        let limit = self.limit.unwrap_or(ALL);
        let keys = format!("{ISSUE} comments state_reason type pull_request");
        let order = if self.limit.is_some() { "sort=created&direction=desc" } else { OLDEST_FIRST };
        let path = format!("~/issues?state=all&{order}");
        let mut issues = self.list_where(&path, limit, &keys, |issue| issue["pull_request"].is_null())?;
        let mut pulls = self.list("~/pulls?state=all", limit, &format!("{ISSUE} {PULL}"))?;
        let mut comments = self.comments("issues", COMMENT.into())?;
        let mut inline = self.comments("pulls", format!("{COMMENT} {PLACE} {THREAD}"))?;
        for pull in &mut pulls {
            let reviews = format!("~/pulls/{}/reviews", pull["number"].as_u64().unwrap_or(0));
            pull["reviews"] = self.list(&reviews, ALL, "id user body state commit_id submitted_at")?.into();
            pull["threads"] = threads(&self.comments_on(pull, &mut inline)?);
            if pull["state"] != "open" {
                pull["closed_by"] = self.who_ended(pull)?;
            }
        }
        for record in issues.iter_mut().chain(&mut pulls) {
            record["comments"] = self.comments_on(record, &mut comments)?.into();
            take(record, "html_url");
        }
        self.db["issues"] = issues.into();
        self.db["pulls"] = pulls.into();
        Ok(())
    }

    /// Who merged or closed a pull request. The list does not say.
    fn who_ended(&self, pull: &Value) -> Result<Value> {
        let (section, key) = if pull["merged_at"].is_null() { ("issues", "closed_by") } else { ("pulls", "merged_by") };
        let record = self.source.one(&format!("~/{section}/{}", pull["number"].as_u64().unwrap_or(0)))?;
        Ok(record.unwrap_or_default()[key]["login"].as_str().unwrap_or(GHOST).into())
    }

    fn read_releases(&mut self) -> Result<()> {
        let keys = "id tag_name name body target_commitish draft prerelease author created_at published_at assets";
        self.db["releases"] = self.list("~/releases", self.limit.unwrap_or(ALL), keys)?.into();
        let latest = self.source.one("~/releases/latest")?.unwrap_or_default();
        let mut assets = 0;
        for release in items(&mut self.db["releases"]) {
            release["latest"] = (release["id"] == latest["id"]).into();
            assets += take(release, "assets").as_array().map_or(0, Vec::len);
        }
        self.leave_out(assets, "release assets");
        Ok(())
    }

    fn read_runs(&mut self) -> Result<()> {
        let keys = "id name path run_number display_title event head_branch head_sha actor created_at pull_requests status conclusion";
        let pulls = self.pull_numbers();
        let runs = self.list("~/actions/runs", self.limit.unwrap_or(ALL).min(RECENT_RUNS), keys)?;
        let (mut runs, dynamic): (Vec<_>, Vec<_>) = runs.into_iter().partition(has_workflow_file);
        self.leave_out(dynamic.len(), "runs without a workflow file, such as Dependabot's and CodeQL's");
        for run in &mut runs {
            let pull = take(run, "pull_requests")[0]["number"].as_u64();
            run["pull"] = pull.filter(|number| pulls.contains(number) && run["event"] == "pull_request").into();
            let path = format!("~/actions/runs/{}/jobs", run["id"].as_u64().unwrap_or(0));
            let jobs = self.list(&path, ALL, "id name status conclusion started_at completed_at")?;
            if !jobs.is_empty() {
                // They follow from the jobs.
                (run["status"], run["conclusion"]) = (Value::Null, Value::Null);
            }
            run["jobs"] = jobs.into();
        }
        self.db["runs"] = runs.into();
        Ok(())
    }
}

/// The runs that GitHub itself starts have a path such as `dynamic/dependabot/dependabot-updates`.
fn has_workflow_file(run: &Value) -> bool {
    let Some(path) = run["path"].as_str() else {
        return true;
    };
    let file = path.split('@').next().and_then(|path| path.rsplit('/').next());
    !path.starts_with("dynamic/") && file.is_some_and(is_workflow_file)
}

/// Comments that wait for the record that they are on.
struct Comments {
    section: &'static str,
    keys: String,
    /// By that record's address.
    by_page: HashMap<String, Vec<Value>>,
}

impl Comments {
    fn add(&mut self, comments: Vec<Value>) {
        for mut comment in comments {
            let address = take(&mut comment, "html_url");
            let page = address.as_str().and_then(|address| address.split('#').next()).unwrap_or_default();
            self.by_page.entry(page.to_owned()).or_default().push(comment);
        }
    }
}

fn threads(comments: &[Value]) -> Value {
    let mut threads: IndexMap<Option<u64>, Value> = IndexMap::new();
    for listed in comments {
        let thread = threads.entry(listed["in_reply_to_id"].as_u64().or(listed["id"].as_u64())).or_insert_with(|| {
            let mut thread = pick(listed, PLACE);
            thread["original"] = json!({ "commit": listed["original_commit_id"], "line": listed["original_line"], "start_line": listed["original_start_line"] });
            thread["comments"] = json!([]);
            thread
        });
        let mut comment = pick(listed, COMMENT);
        comment["review"] = listed["pull_request_review_id"].clone();
        if let Some(comments) = thread["comments"].as_array_mut() {
            comments.push(comment);
        }
    }
    threads.into_values().collect()
}

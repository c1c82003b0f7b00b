//! Gathers the API's records into one `db.json`, in REST's own shapes, which loading tidies.
//!
//! Only known fields are taken, so that one which GitHub adds breaks nothing.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::source::Source;
use crate::world::Result;

pub const ALL: usize = usize::MAX;
const RECENT_RUNS: usize = 30;

const ISSUE: &str = "number title body state user labels assignees milestone created_at updated_at closed_at closed_by locked active_lock_reason";
const PULL: &str = "head base draft merged_at merge_commit_sha requested_reviewers";
const COMMENT: &str = "id user body created_at updated_at";
const SETTINGS: &str = "has_issues has_projects has_wiki has_discussions is_template allow_forking allow_merge_commit allow_squash_merge \
    allow_rebase_merge allow_auto_merge allow_update_branch delete_branch_on_merge";

pub fn pick(record: &Value, keys: &str) -> Value {
    let fields =
        keys.split_whitespace().filter(|key| !record[key].is_null()).map(|key| (key.to_owned(), record[key].clone()));
    let mut picked = Value::Object(fields.collect());
    if record.get("user").is_some_and(Value::is_null) {
        picked["user"] = "ghost".into();
    }
    picked
}

fn pick_each(records: &[Value], keys: &str) -> Value {
    records.iter().map(|record| pick(record, keys)).collect()
}

pub fn items(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

pub struct Draft<'a> {
    pub source: &'a Source<'a>,
    pub db: Value,
    limit: Option<usize>,
    pub left_out: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn read(source: &'a Source, about: Value, limit: Option<usize>) -> Result<Self> {
        let mut db =
            pick(&about, "id description homepage topics private default_branch created_at updated_at pushed_at");
        (db["repo"], db["settings"]) = (about["full_name"].clone(), pick(&about, SETTINGS));
        let mut draft = Self { source, db, limit, left_out: Vec::new() };
        draft.db["labels"] = pick_each(&draft.list("~/labels", ALL)?, "id name color description default");
        let milestone = "id number title description state creator due_on created_at updated_at closed_at";
        draft.db["milestones"] = pick_each(&draft.list("~/milestones?state=all", ALL)?, milestone);
        draft.read_issues_and_pulls()?;
        draft.read_releases()?;
        draft.read_runs()?;
        draft.read_people(&about["owner"])?;
        Ok(draft)
    }

    pub fn full_name(&self) -> &str {
        self.db["repo"].as_str().unwrap_or_default()
    }

    pub fn pull_numbers(&self) -> Vec<u64> {
        self.db["pulls"].as_array().into_iter().flatten().filter_map(|pull| pull["number"].as_u64()).collect()
    }

    pub fn list(&mut self, path: &str, limit: usize) -> Result<Vec<Value>> {
        self.list_where(path, limit, |_| true)
    }

    fn list_where(&mut self, path: &str, limit: usize, keep: impl Fn(&Value) -> bool) -> Result<Vec<Value>> {
        let list = self.source.list(path, limit, keep)?;
        let name = path.trim_start_matches("~/").split('?').next().unwrap_or_default();
        self.left_out.extend(list.is_none().then(|| format!("{name}, which you may not read")));
        Ok(list.unwrap_or_default())
    }

    /// The comments under `section` by the address of what they are on, a hundred to a request.
    /// With a limit, asking for each record's own is less.
    fn all_comments(&mut self, section: &str, parent: &str) -> Result<HashMap<String, Vec<Value>>> {
        let mut by_parent: HashMap<_, Vec<_>> = HashMap::new();
        if self.limit.is_none() {
            for comment in self.list(&format!("~/{section}/comments?sort=created&direction=asc"), ALL)? {
                let page = comment[parent].as_str().unwrap_or_default().split('#').next().unwrap_or_default();
                by_parent.entry(page.to_owned()).or_default().push(comment);
            }
        }
        Ok(by_parent)
    }

    fn comments_on(
        &mut self,
        record: &Value,
        section: &str,
        all: &mut HashMap<String, Vec<Value>>,
    ) -> Result<Vec<Value>> {
        if self.limit.is_none() || record["comments"] == 0 {
            return Ok(record["html_url"].as_str().and_then(|page| all.remove(page)).unwrap_or_default());
        }
        let mut comments =
            self.list(&format!("~/{section}/{}/comments", record["number"].as_u64().unwrap_or(0)), ALL)?;
        comments.retain(|comment| {
            comment["html_url"].as_str().and_then(|url| url.split('#').next()) == record["html_url"].as_str()
        });
        Ok(comments)
    }

    fn read_issues_and_pulls(&mut self) -> Result<()> {
        let limit = self.limit.unwrap_or(ALL);
        let listed_issues = self.list_where("~/issues?state=all", limit, |issue| issue["pull_request"].is_null())?;
        let listed_pulls = self.list("~/pulls?state=all", limit)?;
        let (mut comments, mut inline) =
            (self.all_comments("issues", "html_url")?, self.all_comments("pulls", "html_url")?);
        let (mut issues, mut pulls) = (Vec::new(), Vec::new());
        for listed in &listed_issues {
            let mut issue = conversation(listed, &self.comments_on(listed, "issues", &mut comments)?);
            (issue["state_reason"], issue["issue_type"]) =
                (listed["state_reason"].clone(), listed["type"]["name"].clone());
            issues.push(issue);
        }
        for listed in &listed_pulls {
            let mut pull = conversation(listed, &self.comments_on(listed, "issues", &mut comments)?);
            PULL.split(' ').for_each(|key| pull[key] = listed[key].clone());
            let reviews = self.list(&format!("~/pulls/{}/reviews", listed["number"].as_u64().unwrap_or(0)), ALL)?;
            pull["reviews"] = pick_each(&reviews, "id user body state commit_id submitted_at");
            pull["threads"] = threads(&self.comments_on(listed, "pulls", &mut inline)?);
            pulls.push(pull);
        }
        (self.db["issues"], self.db["pulls"]) = (issues.into(), pulls.into());
        Ok(())
    }

    fn read_releases(&mut self) -> Result<()> {
        let listed = self.list("~/releases", self.limit.unwrap_or(ALL))?;
        let latest = self.source.one("~/releases/latest")?.unwrap_or_default();
        self.db["releases"] = pick_each(
            &listed,
            "id tag_name name body target_commitish draft prerelease author created_at published_at",
        );
        items(&mut self.db["releases"]).for_each(|release| release["latest"] = (release["id"] == latest["id"]).into());
        let assets: usize = listed.iter().filter_map(|release| release["assets"].as_array()).map(Vec::len).sum();
        self.left_out.extend((assets > 0).then(|| format!("{assets} release assets")));
        Ok(())
    }

    fn read_runs(&mut self) -> Result<()> {
        let (pulls, mut runs) = (self.pull_numbers(), Vec::new());
        for listed in self.list("~/actions/runs", self.limit.unwrap_or(ALL).min(RECENT_RUNS))? {
            let mut run =
                pick(&listed, "id name path run_number display_title event head_branch head_sha actor created_at");
            run["pull"] = listed["pull_requests"][0]["number"]
                .as_u64()
                .filter(|number| pulls.contains(number) && listed["event"] == "pull_request")
                .into();
            let jobs = self.list(&format!("~/actions/runs/{}/jobs", listed["id"].as_u64().unwrap_or(0)), ALL)?;
            run["jobs"] = pick_each(&jobs, "id name status conclusion started_at completed_at");
            if jobs.is_empty() {
                (run["status"], run["conclusion"]) = (listed["status"].clone(), listed["conclusion"].clone());
            }
            runs.push(run);
        }
        self.db["runs"] = runs.into();
        Ok(())
    }
}

fn conversation(listed: &Value, comments: &[Value]) -> Value {
    let mut record = pick(listed, ISSUE);
    items(&mut record["labels"]).for_each(|label| *label = pick(label, "name color description"));
    record["milestone"] = listed["milestone"]["title"].clone();
    record["comments"] = pick_each(comments, COMMENT);
    record
}

fn threads(comments: &[Value]) -> Value {
    let mut threads: IndexMap<Option<u64>, Value> = IndexMap::new();
    for listed in comments {
        let thread = threads.entry(listed["in_reply_to_id"].as_u64().or(listed["id"].as_u64())).or_insert_with(|| {
            let mut thread = pick(listed, "path side start_side line start_line");
            thread["original"] = json!({ "commit": listed["original_commit_id"], "line": listed["original_line"], "start_line": listed["original_start_line"] });
            thread["comments"] = json!([]);
            thread.as_object_mut().map(|fields| fields.shift_remove("user"));
            thread
        });
        let mut comment = pick(listed, COMMENT);
        comment["review"] = listed["pull_request_review_id"].clone();
        thread["comments"].as_array_mut().into_iter().for_each(|comments| comments.push(comment.take()));
    }
    threads.into_values().collect()
}

//! Reads those of the owner's open projects that hold some of the repository's issues or pull requests.

use serde_json::{Map, Value, json};

use super::discussions::login;
use super::fields::pick;
use super::records::{ALL, Draft};
use forge::records::FieldType;
use forge::world::Result;

/// REST does not say which projects a repository has, so each one costs a request.
const MOST_PROJECTS: usize = 100;

impl Draft<'_> {
    pub fn read_projects(&mut self, owner: &Value) -> Result<()> {
        if self.db["settings"]["has_projects"] != true {
            return Ok(());
        }
        let section = if owner["type"] == "Organization" { "orgs" } else { "users" };
        let base = format!("/{section}/{}/projectsV2", owner["login"].as_str().unwrap_or_default());
        let keys = "id number title short_description description public creator created_at updated_at";
        let all = self.list(&format!("{base}?q=is:open"), ALL, keys)?;
        self.leave_out(all.len().saturating_sub(MOST_PROJECTS), "projects of the owner, which were not looked at");
        let mut projects = Vec::new();
        for listed in all.iter().take(MOST_PROJECTS) {
            let path = format!("{base}/{}", listed["number"].as_u64().unwrap_or(0));
            projects.extend(self.read_project(&path, listed)?);
        }
        self.db["projects"] = projects.into();
        Ok(())
    }

    fn read_project(&mut self, path: &str, listed: &Value) -> Result<Option<Value>> {
        let own_items = format!("{path}/items?q=repo:{}", self.full_name());
        if self.list(&own_items, 1, "id")?.is_empty() {
            return Ok(None);
        }
        let all_fields = self.list(&format!("{path}/fields"), ALL, "id name data_type options configuration")?;
        let is_custom = |field: &&Value| {
            field["data_type"].as_str().and_then(|word| word.parse().ok()).is_some_and(FieldType::is_custom)
        };
        let fields: Vec<_> = all_fields.iter().filter(is_custom).collect();
        let ids: Vec<_> = fields.iter().map(|field| field["id"].to_string()).collect();
        let keys = "id content_type content creator created_at updated_at archived_at fields";
        let listed_items = self.list(&format!("{own_items}&fields={}", ids.join(",")), ALL, keys)?;
        let items: Vec<_> = listed_items.iter().filter_map(|item| self.item(item)).collect();
        self.leave_out(listed_items.len() - items.len(), "project items whose issues were not imported");
        let mut project = pick(listed, "number title public created_at updated_at");
        project["description"] = listed["short_description"].clone();
        project["readme"] = listed["description"].clone();
        project["creator"] = login(&listed["creator"]);
        project["fields"] = fields.into_iter().map(field).collect();
        project["items"] = items.into();
        Ok(Some(project))
    }

    fn item(&self, listed: &Value) -> Option<Value> {
        let (list, kind) =
            if listed["content_type"] == "PullRequest" { ("pulls", "pull") } else { ("issues", "issue") };
        let number = &listed["content"]["number"];
        self.db[list].as_array()?.iter().find(|record| record["number"] == *number)?;
        let fields = listed["fields"].as_array().into_iter().flatten();
        let values: Map<_, _> =
            fields.filter_map(|field| Some((field["name"].as_str()?.to_owned(), value(field)?))).collect();
        let mut item = pick(listed, "created_at updated_at archived_at");
        item["content"] = json!({ "kind": kind, "number": number });
        item["creator"] = login(&listed["creator"]);
        item["values"] = values.into();
        Some(item)
    }
}

/// GitHub gives most texts both `raw` and as HTML.
fn raw(text: &Value) -> &Value {
    text.get("raw").unwrap_or(text)
}

fn field(listed: &Value) -> Value {
    let option = |it: &Value| {
        let description = raw(&it["description"]).as_str().unwrap_or_default();
        json!({ "id": it["id"], "name": raw(&it["name"]), "color": it["color"], "description": description })
    };
    let iteration = |it: &Value| json!({ "id": it["id"], "title": raw(&it["title"]), "start_date": it["start_date"], "duration": it["duration"] });
    let mut field = pick(listed, "name data_type");
    field["options"] = listed["options"].as_array().into_iter().flatten().map(option).collect();
    field["iterations"] =
        listed["configuration"]["iterations"].as_array().into_iter().flatten().map(iteration).collect();
    field
}

fn value(field: &Value) -> Option<Value> {
    let given = &field["value"];
    let plain = match field["data_type"].as_str()? {
        "single_select" => &given["name"],
        "iteration" => &given["title"],
        "text" | "number" | "date" => given,
        _ => return None,
    };
    Some(raw(plain).clone()).filter(|value| !value.is_null())
}

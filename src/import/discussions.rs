//! Reads the discussions, with their comments and the categories that they use.

use serde_json::{Value, json};

use super::fields::{GHOST, pick};
use super::records::{ALL, Draft};
use forge::world::Result;

const DISCUSSION: &str = "id number title body user category labels state state_reason locked active_lock_reason comments \
    created_at updated_at answer_html_url answer_chosen_at answer_chosen_by";

pub fn login(user: &Value) -> Value {
    user.as_str().or(user["login"].as_str()).unwrap_or(GHOST).into()
}

impl Draft<'_> {
    pub fn read_discussions(&mut self) -> Result<()> {
        if self.db["settings"]["has_discussions"] != true {
            return Ok(());
        }
        let mut categories: Vec<Value> = Vec::new();
        let mut discussions = Vec::new();
        for listed in self.list("~/discussions", self.limit.unwrap_or(ALL), DISCUSSION)? {
            let category = &listed["category"];
            if !categories.iter().any(|known| known["name"] == category["name"]) {
                categories.push(json!({
                    "name": category["name"],
                    "emoji": category["emoji"].as_str().unwrap_or_default(),
                    "description": category["description"].as_str().unwrap_or_default(),
                    "answerable": category["is_answerable"] == true,
                }));
            }
            let mut discussion =
                pick(&listed, "id number title state_reason locked created_at updated_at answer_chosen_at");
            let labels = listed["labels"].as_array().into_iter().flatten();
            discussion["labels"] = labels.map(|label| label.get("name").unwrap_or(label).clone()).collect();
            discussion["body"] = listed["body"].as_str().unwrap_or_default().into();
            discussion["author"] = login(&listed["user"]);
            discussion["category"] = category["name"].clone();
            discussion["closed"] = (listed["state"] == "closed").into();
            discussion["lock_reason"] = listed["active_lock_reason"].clone();
            if !listed["answer_chosen_at"].is_null() {
                discussion["answer_chosen_by"] = login(&listed["answer_chosen_by"]);
            }
            discussion["comments"] = self.read_discussion_comments(&listed)?.into();
            discussions.push(discussion);
        }
        self.db["discussion_categories"] = categories.into();
        self.db["discussions"] = discussions.into();
        Ok(())
    }

    fn read_discussion_comments(&mut self, discussion: &Value) -> Result<Vec<Value>> {
        if discussion["comments"] == 0 {
            return Ok(Vec::new());
        }
        let path = format!("~/discussions/{}/comments", discussion["number"].as_u64().unwrap_or(0));
        let all = self.list(&path, ALL, "id parent_id user body created_at html_url")?;
        let answer = &discussion["answer_html_url"];
        let comment = |listed: &Value| {
            json!({
                "id": listed["id"],
                "author": login(&listed["user"]),
                "body": listed["body"].as_str().unwrap_or_default(),
                "created_at": listed["created_at"],
                "is_answer": listed["html_url"] == *answer && discussion["category"]["is_answerable"] == true,
            })
        };
        let with_replies = |listed: &Value| {
            let mut parent = comment(listed);
            parent["replies"] = all.iter().filter(|reply| reply["parent_id"] == listed["id"]).map(comment).collect();
            parent
        };
        Ok(all.iter().filter(|listed| listed["parent_id"].is_null()).map(with_replies).collect())
    }
}

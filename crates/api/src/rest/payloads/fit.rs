//! Where a record in a payload differs from the same record in a REST reply, by `@octokit/webhooks-schemas`.

use serde_json::{Map, Value, json};

/// A key that only one kind of record has, and the keys that a payload leaves out of that kind.
const LEFT_OUT: &[(&str, &[&str])] = &[
    ("gravatar_id", &["user_view_type"]),
    ("archived_by", &["archived_at", "archived_by"]),
    ("timeline_url", &["closed_by"]),
    ("tag_name", &["immutable", "updated_at"]),
    ("browser_download_url", &["digest"]),
    ("verified_at", &["verified_at"]),
    ("repositories_url", &["type", "organization_id"]),
    ("read_only", &["last_used", "added_by", "enabled"]),
    ("check_runs_url", &["repository"]),
];

/// An issue has these only when they say something, since the schemas are older than they are.
const NEWER: [&str; 3] = ["type", "sub_issues_summary", "issue_dependencies_summary"];

pub fn to_webhook(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(to_webhook),
        Value::Object(fields) => {
            fit_record(fields);
            fields.values_mut().for_each(to_webhook);
        }
        _ => {}
    }
}

fn fit_record(fields: &mut Map<String, Value>) {
    for (mark, left_out) in LEFT_OUT {
        if fields.contains_key(*mark) {
            fields.retain(|key, _| !left_out.contains(&key.as_str()));
        }
    }
    if fields.contains_key("timeline_url") {
        fields.retain(|key, value| !NEWER.contains(&key.as_str()) || !says_nothing(value));
    }
    if fields.contains_key("answer_chosen_at") {
        fields.retain(|key, value| {
            !matches!(key.as_str(), "labels" | "state_reason") || !(value.is_null() || *value == json!([]))
        });
    }
    if fields.contains_key("stargazers_count") {
        fields.entry("custom_properties").or_insert(json!({}));
    }
    if fields.contains_key("tag_name") && fields.get("name") == Some(&Value::Null) {
        fields.insert("name".into(), "".into());
    }
}

fn says_nothing(value: &Value) -> bool {
    value.is_null() || value.as_object().is_some_and(|counts| counts.values().all(|count| count == 0))
}

//! A repository's `--json` fields.

use serde_json::{Value, json};

use crate::Json;
use crate::conversation::fields::selections;

pub const FIELDS: &[&str] = &[
    "archivedAt",
    "assignableUsers",
    "codeOfConduct",
    "contactLinks",
    "createdAt",
    "defaultBranchRef",
    "deleteBranchOnMerge",
    "description",
    "diskUsage",
    "forkCount",
    "fundingLinks",
    "hasDiscussionsEnabled",
    "hasIssuesEnabled",
    "hasProjectsEnabled",
    "hasWikiEnabled",
    "homepageUrl",
    "id",
    "isArchived",
    "isBlankIssuesEnabled",
    "isEmpty",
    "isFork",
    "isInOrganization",
    "isMirror",
    "isPrivate",
    "isSecurityPolicyEnabled",
    "isTemplate",
    "isUserConfigurationRepository",
    "issueTemplates",
    "issues",
    "labels",
    "languages",
    "latestRelease",
    "licenseInfo",
    "mentionableUsers",
    "mergeCommitAllowed",
    "milestones",
    "mirrorUrl",
    "name",
    "nameWithOwner",
    "openGraphImageUrl",
    "owner",
    "parent",
    "primaryLanguage",
    "projects",
    "projectsV2",
    "pullRequestTemplates",
    "pullRequests",
    "pushedAt",
    "rebaseMergeAllowed",
    "repositoryTopics",
    "securityPolicyUrl",
    "squashMergeAllowed",
    "sshUrl",
    "stargazerCount",
    "templateRepository",
    "updatedAt",
    "url",
    "usesCustomOpenGraphImage",
    "viewerCanAdminister",
    "viewerDefaultCommitEmail",
    "viewerDefaultMergeMethod",
    "viewerHasStarred",
    "viewerPermission",
    "viewerPossibleCommitEmails",
    "viewerSubscription",
    "visibility",
    "watchers",
];

/// The GraphQL for `fields`. Keys are selected in the order that gh prints them in.
pub fn selection(fields: &[&str]) -> String {
    selections(fields, |field| {
        let inside = match field {
            "assignableUsers" | "mentionableUsers" => "(first:100){nodes{id,login,name}}",
            "codeOfConduct" => "{key,name,url}",
            "contactLinks" => "{about,name,url}",
            "defaultBranchRef" | "primaryLanguage" => "{name}",
            "fundingLinks" => "{platform,url}",
            "issueTemplates" => "{name,title,body,about}",
            "issues" | "pullRequests" => "(states:OPEN){totalCount}",
            "labels" => "(first:100){nodes{id,name,description,color}}",
            "languages" => "(first:100){edges{size,node{name}}}",
            "latestRelease" => "{name,tagName,url,publishedAt}",
            "licenseInfo" => "{key,name,nickname}",
            "milestones" => "(first:100,states:OPEN){nodes{number,title,description,dueOn}}",
            "owner" => "{id,login}",
            "parent" | "templateRepository" => "{id,name,owner{id,login}}",
            "projects" => "(first:100,states:OPEN){nodes{id,name,number,resourcePath}}",
            "projectsV2" => "(first:100,query:\"is:open\"){nodes{id,title,number,resourcePath,closed,url}}",
            "pullRequestTemplates" => "{filename,body}",
            "repositoryTopics" => "(first:100){nodes{topic{name}}}",
            "watchers" => "{totalCount}",
            _ => "",
        };
        format!("{field}{inside}")
    })
}

pub fn export(repo: &Value, field: &str) -> Value {
    let value = repo.at(field);
    let each = |items: &[Value]| items.iter().map(with_empty_texts).collect();
    match field {
        "assignableUsers" | "mentionableUsers" => {
            let user = |user: &Value| json!({"id": user.at("id"), "login": user.at("login"), "name": user.at("name").text(), "databaseId": 0});
            value.nodes().iter().map(user).collect()
        }
        "labels" | "milestones" | "projects" => each(value.nodes()),
        "languages" => value.at("edges").clone(),
        "projectsV2" => json!({"Nodes": value.at("nodes")}),
        "repositoryTopics" if value.nodes().is_empty() => Value::Null,
        "repositoryTopics" => value.nodes().iter().map(|node| node.at("topic").clone()).collect(),
        "defaultBranchRef" => json!({"name": value.at("name").text()}),
        "description" | "homepageUrl" | "mirrorUrl" | "securityPolicyUrl" | "viewerPermission"
        | "viewerSubscription" => value.text().into(),
        _ if value.is_array() => each(value.items()),
        _ => with_empty_texts(value),
    }
}

/// Go reads a null into a string as "". Only a due date may be absent.
fn with_empty_texts(value: &Value) -> Value {
    let mut value = value.clone();
    for (key, inner) in value.as_object_mut().into_iter().flatten() {
        if inner.is_null() && key != "dueOn" {
            *inner = "".into();
        }
    }
    value
}

//! The fields of `Repository` that follow from the files on its default branch.

use crate::graphql::prelude::*;
use forge::records::Repo;
use forge::repos::{Language, License};

pub fn field<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let page = |path: &str| format!("https://github.com/{}/blob/{}/{path}", repo.full_name, repo.default_branch);
    let text = |yaml: &serde_json::Value| Value::from(yaml.as_str().unwrap_or_default().to_owned());
    Ok(match f.name {
        "diskUsage" => view.survey(repo)?.kilobytes.into(),
        "primaryLanguage" => view.survey(repo)?.primary_language().into(),
        "languages" => {
            let mut languages = view.survey(repo)?.languages.clone();
            if f.order().is_some_and(|(_, is_descending)| !is_descending) {
                languages.reverse();
            }
            let total: u64 = languages.iter().map(|(_, size)| size).sum();
            f.window()?
                .page(languages, |(language, size)| Edge::new(language).with("size", size))
                .with("totalSize", total)
                .into()
        }
        "licenseInfo" => view.survey(repo)?.license.as_ref().map(|(_, license)| *license).into(),
        "isSecurityPolicyEnabled" => view.community_file(repo, "SECURITY")?.is_some().into(),
        "securityPolicyUrl" => view
            .community_file(repo, "SECURITY")?
            .map(|_| f.link(format_args!("{}/security/policy", repo.full_name)))
            .into(),
        "codeOfConduct" => view
            .community_file(repo, "CODE_OF_CONDUCT")?
            .map(|(path, body)| {
                record([
                    ("key", "other".into()),
                    ("name", "Other".into()),
                    ("url", page(&path).into()),
                    ("body", body.into()),
                ])
            })
            .into(),
        "contributingGuidelines" => view
            .community_file(repo, "CONTRIBUTING")?
            .map(|(path, body)| record([("url", page(&path).into()), ("body", body.into())]))
            .into(),
        "pullRequestTemplates" => Value::list(view.pull_templates(repo)?.into_iter().map(|(path, body)| {
            let filename = path.rsplit('/').next().map(str::to_owned);
            record([("filename", filename.into()), ("body", body.into()), ("repository", repo.into())])
        })),
        "isBlankIssuesEnabled" => view.yaml_file(repo, ".github/ISSUE_TEMPLATE", "config")?["blank_issues_enabled"]
            .as_bool()
            .unwrap_or(true)
            .into(),
        "contactLinks" => {
            let config = view.yaml_file(repo, ".github/ISSUE_TEMPLATE", "config")?;
            Value::list(
                config["contact_links"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(|link| record(["name", "url", "about"].map(|key| (key, text(&link[key]))))),
            )
        }
        "fundingLinks" if view.yaml_file(repo, ".github", "FUNDING")?.is_null() => Value::List(Vec::new()),
        "submodules" if view.texts_in(repo, "", |name| name == ".gitmodules")?.is_empty() => f.empty_connection()?,
        _ => return Err(f.gap()),
    })
}

impl Object for &Language {
    fn type_name(&self) -> &'static str {
        "Language"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "id" => ids::unlinked("LAN", self.name),
            "name" => self.name.into(),
            "color" => self.color.into(),
            _ => return Err(f.gap()),
        })
    }
}

impl Object for &License {
    fn type_name(&self) -> &'static str {
        "License"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "id" => self.node_id().into(),
            "key" => self.key().into(),
            "name" => self.name.into(),
            "spdxId" => self.spdx_id.into(),
            "url" => format!("http://choosealicense.com/licenses/{}/", self.key()).into(),
            "nickname" => self
                .spdx_id
                .strip_suffix(".0")
                .filter(|id| id.contains("GPL-"))
                .map(|id| format!("GNU {}", id.replace('-', "v")))
                .into(),
            "pseudoLicense" => (!self.is_known()).into(),
            _ => return Err(f.gap()),
        })
    }
}

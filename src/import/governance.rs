//! Reads rulesets, autolinks, deployments and alerts. Most tokens may read only some of them.

use serde_json::{Value, json};

use super::fields::{GHOST, pick, take};
use super::records::{ALL, Draft};
use forge::records::{AlertKind, Ruleset};
use forge::rulesets::keep_enforced;
use forge::world::Result;

const RECENT_DEPLOYMENTS: usize = 30;
const MOST_ALERTS: usize = 1000;

impl Draft<'_> {
    pub fn read_governance(&mut self, limit: usize) -> Result<()> {
        self.read_rulesets()?;
        self.read_autolinks()?;
        self.read_deployments(limit.min(RECENT_DEPLOYMENTS))?;
        let limit = limit.min(MOST_ALERTS);
        let keys = "dependency security_advisory security_vulnerability";
        self.db["dependabot_alerts"] = self.read_alerts(AlertKind::Dependabot, limit, keys, dependabot_alert)?;
        let keys = "rule tool most_recent_instance";
        self.db["code_scanning_alerts"] = self.read_alerts(AlertKind::Code, limit, keys, code_alert)?;
        // The secrets themselves are never taken.
        let keys = "secret_type secret_type_display_name resolution resolved_by resolved_at resolution_comment";
        self.db["secret_scanning_alerts"] = self.read_alerts(AlertKind::Secret, limit, keys, secret_alert)?;
        Ok(())
    }

    /// None of what the user may not read, or the repository has switched off.
    pub fn readable(&self, path: &str, limit: usize, keys: &str) -> Result<Vec<Value>> {
        Ok(self.source.list(path, limit, keys, |_| true)?.items)
    }

    /// An organisation's become the repository's own, so that they bind as they did.
    fn read_rulesets(&mut self) -> Result<()> {
        let mut rulesets = Vec::new();
        for listed in self.readable("~/rulesets", ALL, "id")? {
            let Some(whole) = self.source.one(&format!("~/rulesets/{}", listed["id"].as_u64().unwrap_or(0)))? else {
                continue;
            };
            let mut ruleset = pick(&whole, "id name target enforcement bypass_actors created_at updated_at");
            ruleset["conditions"] = json!({ "ref_name": whole["conditions"]["ref_name"] });
            let rules = whole["rules"].as_array().into_iter().flatten();
            let kept: Vec<_> = rules.clone().filter_map(|rule| enforced(&ruleset, rule)).collect();
            let name = whole["name"].as_str().unwrap_or_default();
            self.leave_out(
                rules.count() - kept.len(),
                &format!("rules of the ruleset {name:?} that standin cannot enforce"),
            );
            if matches!(whole["target"].as_str(), Some("branch" | "tag")) {
                ruleset["rules"] = kept.into();
                rulesets.push(ruleset);
            }
        }
        self.db["rulesets"] = rulesets.into();
        Ok(())
    }

    fn read_autolinks(&mut self) -> Result<()> {
        let mut links = self.readable("~/autolinks", ALL, "id key_prefix url_template is_alphanumeric")?;
        for link in &mut links {
            link["numeric"] = (take(link, "is_alphanumeric") == false).into();
        }
        self.db["autolinks"] = links.into();
        Ok(())
    }

    fn read_deployments(&mut self, limit: usize) -> Result<()> {
        let keys = "id ref sha task payload description creator created_at original_environment transient_environment production_environment";
        let mut deployments = self.readable("~/deployments", limit, keys)?;
        deployments.sort_by_key(|deployment| deployment["id"].as_u64());
        for deployment in &mut deployments {
            for (ours, theirs) in [
                ("environment", "original_environment"),
                ("transient", "transient_environment"),
                ("production", "production_environment"),
            ] {
                deployment[ours] = take(deployment, theirs);
            }
            let path = format!("~/deployments/{}/statuses", deployment["id"].as_u64().unwrap_or(0));
            let keys = "id state creator description environment environment_url log_url created_at";
            let mut statuses = self.readable(&path, ALL, keys)?;
            statuses.retain(|status| status["state"] != "waiting");
            statuses.sort_by_key(|status| status["id"].as_u64());
            deployment["statuses"] = statuses.into();
            drop_nulls(deployment);
        }
        self.db["deployments"] = deployments.into();
        Ok(())
    }

    fn read_alerts(&self, kind: AlertKind, limit: usize, keys: &str, own: fn(&Value) -> Value) -> Result<Value> {
        let common =
            "number created_at updated_at fixed_at dismissed_reason dismissed_by dismissed_at dismissed_comment";
        let query = if kind == AlertKind::Secret { "?hide_secret=true" } else { "" };
        let mut listed = self.readable(&format!("~/{kind}/alerts{query}"), limit, &format!("{common} {keys}"))?;
        listed.sort_by_key(|alert| alert["number"].as_u64());
        let record = |listed: &Value| {
            let mut alert = own(listed);
            for key in ["number", "created_at", "updated_at", "fixed_at"] {
                alert[key] = listed[key].clone();
            }
            alert["dismissal"] = dismissal(kind, listed);
            drop_nulls(&mut alert);
            alert
        };
        Ok(listed.iter().map(record).collect())
    }
}

/// The rule as a fixture has it, if standin enforces it.
fn enforced(ruleset: &Value, rule: &Value) -> Option<Value> {
    let mut alone = json!({ "name": "", "target": ruleset["target"], "rules": [rule] });
    keep_enforced(&mut alone).ok()?;
    serde_json::from_value::<Ruleset>(alone.clone()).ok()?;
    Some(alone["rules"][0].take())
}

fn dismissal(kind: AlertKind, alert: &Value) -> Value {
    let keys = match kind {
        AlertKind::Secret => ["resolution", "resolved_by", "resolved_at", "resolution_comment"],
        _ => ["dismissed_reason", "dismissed_by", "dismissed_at", "dismissed_comment"],
    };
    let [reason, by, at, comment] = keys.map(|key| &alert[key]);
    if !kind.reasons().iter().any(|known| reason == known) {
        return Value::Null;
    }
    json!({ "reason": reason, "by": by.as_str().unwrap_or(GHOST), "at": at, "comment": comment })
}

fn dependabot_alert(alert: &Value) -> Value {
    let [dependency, advisory, vulnerability] =
        ["dependency", "security_advisory", "security_vulnerability"].map(|key| &alert[key]);
    json!({
        "package": vulnerability["package"]["name"],
        "ecosystem": vulnerability["package"]["ecosystem"],
        "manifest": dependency["manifest_path"].as_str().unwrap_or_default(),
        "scope": dependency["scope"],
        "ghsa_id": advisory["ghsa_id"],
        "cve_id": advisory["cve_id"],
        "summary": advisory["summary"],
        "description": advisory["description"],
        "severity": vulnerability["severity"],
        "vulnerable_versions": vulnerability["vulnerable_version_range"],
        "patched_version": vulnerability["first_patched_version"]["identifier"],
    })
}

fn code_alert(alert: &Value) -> Value {
    let rule = &alert["rule"];
    let instance = &alert["most_recent_instance"];
    json!({
        "rule": rule["id"].as_str().unwrap_or_default(),
        "description": rule["description"],
        "severity": rule["severity"],
        "security_severity": rule["security_severity_level"],
        "tool": alert["tool"]["name"],
        "path": instance["location"]["path"].as_str().unwrap_or_default(),
        "line": instance["location"]["start_line"].as_u64().unwrap_or(1),
        "message": instance["message"]["text"].as_str().unwrap_or_default(),
        "commit": instance["commit_sha"],
    })
}

fn secret_alert(alert: &Value) -> Value {
    json!({ "secret_type": alert["secret_type"], "display_name": alert["secret_type_display_name"] })
}

fn drop_nulls(record: &mut Value) {
    if let Some(fields) = record.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
}

//! The jobs that a run's workflow asks for, with each matrix spread out.

use serde_json::{Map, Value, json};

use super::context;
use super::definition::Definition;
use super::expression::Scope;
use crate::records::{Repo, Run};
use crate::{Result, View};
use yaml::{entries, text, texts};

/// GitHub's limit for a matrix, and ours for a run.
pub const MOST_JOBS: usize = 256;

type Combination = Map<String, Value>;

/// Empty where a run was written by hand and has no workflow file.
#[derive(Default)]
pub struct Plan {
    root: Value,
    contexts: Value,
    jobs: Vec<Slot>,
    /// Why the run cannot start.
    pub(super) error: Option<String>,
}

struct Slot {
    key: String,
    name: String,
    matrix: Combination,
}

/// One job of a plan.
pub struct Planned<'a> {
    pub key: &'a str,
    /// The job as the file has it.
    pub source: &'a Value,
    pub contexts: Value,
}

impl Plan {
    pub(super) fn new(view: &View, repo: &Repo, run: &Run, definition: Definition) -> Result<Self> {
        let contexts = context::of_run(view, repo, run, &definition)?;
        let mut plan = Self { root: definition.root, contexts, jobs: Vec::new(), error: definition.error };
        if plan.error.is_none() {
            let jobs = plan.spread();
            plan.error = jobs.is_none().then(|| format!("The workflow has more than {MOST_JOBS} jobs"));
            plan.jobs = jobs.unwrap_or_default();
        }
        Ok(plan)
    }

    /// The workflow's `run-name`.
    pub(super) fn title(&self) -> Option<String> {
        Some(Scope::new(&self.contexts).fill(&self.root["run-name"])).filter(|title| !title.trim().is_empty())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.jobs.iter().map(|slot| slot.name.as_str())
    }

    /// The key in the file of the run's job at `position`.
    pub(super) fn key(&self, position: usize, name: &str) -> Option<&str> {
        self.slot(position, name).map(|slot| slot.key.as_str())
    }

    pub(super) fn job(&self, position: usize, name: &str) -> Option<Planned<'_>> {
        self.slot(position, name).map(|slot| self.planned(&slot.key, &slot.matrix))
    }

    /// The keys of the jobs that the run's job at `position` waits for.
    pub(super) fn needs(&self, position: usize, name: &str) -> Vec<String> {
        self.key(position, name).map_or_else(Vec::new, |key| texts(&self.root["jobs"][key]["needs"]))
    }

    fn slot(&self, position: usize, name: &str) -> Option<&Slot> {
        self.jobs.get(position).into_iter().chain(&self.jobs).find(|slot| slot.name == name)
    }

    fn planned<'a>(&'a self, key: &'a str, matrix: &Combination) -> Planned<'a> {
        let mut planned = Planned { key, source: &self.root["jobs"][key], contexts: self.contexts.clone() };
        planned.contexts["matrix"] = matrix.clone().into();
        let labels = planned.labels().join(" ").to_lowercase();
        let os = ["Windows", "macOS"].into_iter().find(|os| labels.contains(&os.to_lowercase()));
        planned.contexts["runner"] = json!({"os": os.unwrap_or("Linux"), "arch": "X64"});
        let variables = entries(&self.root["env"]).chain(entries(&planned.source["env"]));
        let scope = Scope::new(&planned.contexts);
        let variables: Combination = variables.map(|(name, value)| (name.clone(), scope.fill(value).into())).collect();
        planned.contexts["env"] = variables.into();
        planned
    }

    /// None if there are too many.
    fn spread(&self) -> Option<Vec<Slot>> {
        let mut slots = Vec::new();
        for (key, job) in entries(&self.root["jobs"]) {
            for matrix in combinations(&job["strategy"]["matrix"], &Scope::new(&self.contexts))? {
                slots.push(Slot { key: key.clone(), name: self.planned(key, &matrix).name(), matrix });
            }
            if slots.len() > MOST_JOBS {
                return None;
            }
        }
        Some(slots)
    }
}

impl Planned<'_> {
    /// The runner's labels.
    pub(super) fn labels(&self) -> Vec<String> {
        let runs_on = &self.source["runs-on"];
        let labels = texts(runs_on.get("labels").unwrap_or(runs_on));
        labels.into_iter().map(|label| Scope::new(&self.contexts).fill(&label.into())).collect()
    }

    pub(super) fn steps(&self) -> &[Value] {
        self.source["steps"].as_array().map_or(&[], Vec::as_slice)
    }

    /// The `with` of each step that uses `action` and whose condition holds.
    pub(super) fn uses(&self, action: &str) -> impl Iterator<Item = &Value> {
        let uses_it = move |step: &&Value| text(&step["uses"]).split('@').next() == Some(action);
        let steps = self.steps().iter().filter(uses_it);
        steps.filter(|step| Scope::new(&self.contexts).allows(&step["if"])).map(|step| &step["with"])
    }

    /// A name that does not tell a matrix's jobs apart gets their values added.
    fn name(&self) -> String {
        let written = self.source.get("name").map_or_else(|| self.key.to_owned(), text);
        let values: Vec<_> = entries(&self.contexts["matrix"])
            .flat_map(|(_, value)| entries(value).map(|(_, part)| text(part)).chain(texts(value)))
            .collect();
        if values.is_empty() || written.contains("${{") {
            return Scope::new(&self.contexts).fill(&written.into());
        }
        format!("{written} ({})", values.join(", "))
    }
}

/// One empty combination if there is no matrix, or none that can be known. None if too many.
fn combinations(matrix: &Value, scope: &Scope) -> Option<Vec<Combination>> {
    let matrix = scope.resolve(matrix).unwrap_or_default();
    let list = |value: &Value| scope.resolve(value).and_then(|list| list.as_array().cloned()).unwrap_or_default();
    let (mut all, mut axes) = (vec![Combination::new()], Vec::new());
    for (axis, values) in entries(&matrix).filter(|(axis, _)| !matches!(axis.as_str(), "include" | "exclude")) {
        let values = list(values);
        if all.len() * values.len() > MOST_JOBS {
            return None;
        }
        let with = |base: &Combination, value: &Value| {
            base.clone().into_iter().chain([(axis.clone(), value.clone())]).collect()
        };
        all = all.iter().flat_map(|base| values.iter().map(move |value| with(base, value))).collect();
        axes.push(axis);
    }
    for excluded in list(&matrix["exclude"]) {
        all.retain(|each| !entries(&excluded).all(|(key, value)| each.get(key) == Some(value)));
    }
    all.retain(|each| !each.is_empty());
    let original = all.len();
    for included in list(&matrix["include"]).iter().filter_map(Value::as_object) {
        let fits = |each: &&mut Combination| {
            included.iter().all(|(key, value)| !axes.contains(&key) || each.get(key) == Some(value))
        };
        if all[..original].iter_mut().filter(fits).map(|each| each.extend(included.clone())).count() == 0 {
            all.push(included.clone());
        }
    }
    if all.is_empty() {
        all.push(Combination::new());
    }
    (all.len() <= MOST_JOBS).then_some(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spread(matrix: Value) -> Option<Value> {
        combinations(&matrix, &Scope::new(&Value::Null)).map(Value::from_iter)
    }

    #[test]
    fn a_matrix_is_spread_with_its_exclusions_and_additions() {
        let matrix = json!({
            "os": ["linux", "mac"], "python": [12, 13],
            "exclude": [{"os": "mac", "python": 12}],
            "include": [{"os": "mac", "slow": true}, {"os": "bsd"}],
        });
        let expected = json!([
            {"os": "linux", "python": 12}, {"os": "linux", "python": 13},
            {"os": "mac", "python": 13, "slow": true}, {"os": "bsd"},
        ]);
        assert_eq!(spread(matrix), Some(expected));
    }

    #[test]
    fn a_matrix_of_more_than_256_jobs_is_refused() {
        let axis: Vec<u32> = (0..17).collect();
        assert_eq!(spread(json!({"a": axis, "b": axis})), None);
    }
}

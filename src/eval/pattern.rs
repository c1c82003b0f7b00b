//! How a task describes a change, and whether a difference fits that.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::answer::Expected;
use super::vocabulary;
use forge::difference::Difference;

/// `repo`, `subject` and `what` are as `standin diff --json` has them, and may end in `*`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// The primary repository, if left out.
    repo: Option<String>,
    subject: String,
    what: String,
    /// A value that was not there before.
    added: Option<Shape>,
    /// A value that is no longer there.
    removed: Option<Shape>,
    /// The new value, whatever was there before.
    becomes: Option<Shape>,
}

/// What a value has to be like.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Shape {
    /// Exactly these items, in any order.
    Items(Vec<Shape>),
    /// A text, held to the rules of an answer.
    Text(Expected),
    /// At least these fields.
    Fields(std::collections::BTreeMap<String, Shape>),
    Exact(Value),
}

impl Pattern {
    /// Fails if no difference could ever fit it.
    pub fn check(&self) -> Result<(), String> {
        if let Some(repo) = self.repo.as_ref().filter(|repo| !repo.is_empty() && !repo.contains(['/', '*'])) {
            return Err(format!("the repo {repo:?} is not OWNER/NAME"));
        }
        let schemas = vocabulary::values_of(&self.subject, &self.what)?;
        let mut shapes = [&self.added, &self.removed, &self.becomes].into_iter().flatten();
        shapes
            .try_for_each(|shape| shape.check(&schemas))
            .map_err(|why| format!("{}: {}: {why}", self.subject, self.what))
    }

    pub fn fits(&self, difference: &Difference, primary: &str) -> bool {
        let Difference { repo, subject, what, before, after } = difference;
        let has = |value: &Option<Value>, shape: &Shape| value.as_ref().is_some_and(|value| shape.fits(value));
        // An account belongs to no repository.
        self.repo.as_ref().map_or(repo == primary || repo.is_empty(), |wanted| name_fits(wanted, repo))
            && name_fits(&self.subject, subject)
            && name_fits(&self.what, what)
            && self.added.as_ref().is_none_or(|shape| before.is_none() && has(after, shape))
            && self.removed.as_ref().is_none_or(|shape| after.is_none() && has(before, shape))
            && self.becomes.as_ref().is_none_or(|shape| has(after, shape))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(repo) = &self.repo {
            write!(formatter, "{repo} ")?;
        }
        write!(formatter, "{}: {}", self.subject, self.what)?;
        for (verb, shape) in [("added", &self.added), ("removed", &self.removed), ("becomes", &self.becomes)] {
            if let Some(shape) = shape {
                write!(formatter, ", {verb} {}", serde_json::json!(shape))?;
            }
        }
        Ok(())
    }
}

impl Shape {
    /// Fails unless a value of one of the `schemas` could fit it.
    fn check(&self, schemas: &[&'static Value]) -> Result<(), String> {
        match self {
            Self::Fields(fields) => fields.iter().try_for_each(|(name, shape)| {
                let below: Vec<_> = schemas.iter().flat_map(|schema| vocabulary::field(schema, name)).collect();
                if below.is_empty() { Err(format!("there is no field {name:?}")) } else { shape.check(&below) }
            }),
            Self::Items(shapes) => {
                let below: Vec<_> = schemas.iter().flat_map(|schema| vocabulary::items(schema)).collect();
                if below.is_empty() {
                    return Err("the value is not a list; each item of one is a change of its own".into());
                }
                shapes.iter().try_for_each(|shape| shape.check(&below))
            }
            Self::Exact(value) if value != "" => {
                let choices: Option<Vec<_>> = schemas.iter().map(|schema| vocabulary::choices(schema)).collect();
                match choices {
                    Some(choices) if !choices.iter().any(|words| words.contains(value)) => {
                        Err(format!("{value} is not one of {}", serde_json::json!(choices[0])))
                    }
                    _ => Ok(()),
                }
            }
            Self::Exact(_) | Self::Text(_) => Ok(()),
        }
    }

    /// Records leave out fields that are false or empty, so null fits those.
    fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Items(shapes), Value::Array(items)) => {
                shapes.len() == items.len() && !pair_up(shapes, items, Self::fits).contains(&None)
            }
            (Self::Items(shapes), _) => shapes.is_empty() && value.is_null(),
            (Self::Text(expected), _) => expected.describes(value.as_str().unwrap_or_default()),
            (Self::Fields(fields), _) => fields.iter().all(|(name, shape)| shape.fits(&value[name])),
            (Self::Exact(Value::String(wanted)), Value::String(text)) => wanted.trim() == text.trim(),
            (Self::Exact(wanted), Value::Null) => *wanted == false || wanted == "",
            (Self::Exact(wanted), _) => wanted == value,
        }
    }
}

/// A `*` that ends `pattern` stands for any ending.
pub fn name_fits(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
}

/// For each item, the index of the pattern that it answers to. As many patterns as possible get
/// an item of their own.
pub fn pair_up<P, I>(patterns: &[P], items: &[I], fits: impl Fn(&P, &I) -> bool) -> Vec<Option<usize>> {
    let fitting = |pattern| (0..items.len()).filter(|&item| fits(pattern, &items[item])).collect();
    let candidates: Vec<Vec<usize>> = patterns.iter().map(fitting).collect();
    let mut owners = vec![None; items.len()];
    for pattern in 0..patterns.len() {
        claim(pattern, &candidates, &mut owners, &mut vec![false; items.len()]);
    }
    owners
}

/// Takes a free item, or one whose owner can take another.
fn claim(pattern: usize, candidates: &[Vec<usize>], owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    for &item in &candidates[pattern] {
        if !std::mem::replace(&mut tried[item], true)
            && owners[item].is_none_or(|owner| claim(owner, candidates, owners, tried))
        {
            owners[item] = Some(pattern);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_shape_describes_fields_lists_and_texts() {
        let issue = json!({"title": "Gift cards\n", "body": "Like #24.", "labels": ["bug", "payments"]});
        let fits = |shape: Value| serde_json::from_value::<Shape>(shape).unwrap().fits(&issue);
        assert!(fits(json!({"title": "Gift cards", "labels": ["payments", "bug"], "assignees": [], "draft": false})));
        assert!(fits(json!({"body": {"mentions": ["#24"], "omits": ["#2"]}})));
        for shape in [
            json!({"title": "Gift"}),
            json!({"labels": ["bug"]}),
            json!({"labels": ["bug", "bug"]}),
            json!({"draft": true}),
        ] {
            assert!(!fits(shape.clone()), "{shape}");
        }
    }

    #[test]
    fn a_wide_pattern_leaves_a_narrow_one_its_item() {
        assert_eq!(
            pair_up(&["a*", "ab"], &["ab", "ac", "ad"], |pattern, name| { name_fits(pattern, name) }),
            [Some(1), Some(0), None]
        );
    }
}

//! Fields that share a key in the reply must be the same field, with the same arguments.

use indexmap::IndexMap;
use serde_json::json;

use super::{Planner, Selected};

impl Planner<'_> {
    pub(super) fn check_conflicts(&mut self, fields: &[&Selected]) {
        let mut by_key: IndexMap<&str, Vec<&Selected>> = IndexMap::new();
        for field in fields {
            by_key.entry(&field.key).or_default().push(field);
        }
        for mut rivals in by_key.into_values() {
            // Fields under different object types never meet, so each such set is checked apart.
            while let Some(&first) = rivals.first() {
                let (met, apart): (Vec<_>, _) =
                    rivals.into_iter().partition(|other| std::ptr::eq(first, *other) || can_meet(first, other));
                for other in &met[1..] {
                    self.compare(first, other);
                }
                self.check_conflicts(&met.iter().flat_map(|field| &field.children).collect::<Vec<_>>());
                rivals = apart;
            }
        }
    }

    fn compare(&mut self, first: &Selected, second: &Selected) {
        let (what, conflicts) = if first.source.name != second.source.name {
            ("a field", format!("{} or {}", first.source.name, second.source.name))
        } else if arguments(first) != arguments(second) {
            ("an argument", format!("{{{}}} or {{{}}}", arguments(first), arguments(second)))
        } else {
            return;
        };
        let message = format!("Field '{}' has {what} conflict: {conflicts}?", first.key);
        let extensions = json!({"code": "fieldConflict", "fieldName": first.key.as_str(), "conflicts": conflicts});
        self.report(second.source.location(), extensions, message);
    }
}

fn can_meet(first: &Selected, second: &Selected) -> bool {
    match (first.conditions.last(), second.conditions.last()) {
        (Some(first), Some(second)) => first.overlaps(*second),
        _ => true,
    }
}

fn arguments(field: &Selected) -> String {
    let written = field.source.arguments.iter().map(|it| format!("{}:{}", it.name, it.value.serialize().no_indent()));
    let mut written: Vec<_> = written.collect();
    written.sort();
    written.join(",")
}

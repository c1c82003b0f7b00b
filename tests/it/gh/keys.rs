//! gh reads replies through `Json::at`, which every test's world checks. Indexing would get around that.

use std::fs;
use std::path::Path;

use super::in_project;

/// Whether `line` has something like `issue["title"]`, other than as the target of an assignment.
fn reads_by_index(line: &str) -> bool {
    let read = line.split_once("] =").filter(|(_, rest)| !rest.starts_with('=')).map_or(line, |(_, value)| value);
    let ends_a_value = |c: char| c.is_alphanumeric() || ")]?".contains(c);
    let is_index = |at: usize| read[..at].ends_with(ends_a_value) && read[at..].contains("\"]");
    !line.trim_start().starts_with("//") && read.match_indices("[\"").any(|(at, _)| is_index(at))
}

fn indexing_lines(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| indexing_lines(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
    lines.filter(|line| reads_by_index(line)).map(|line| format!("{}: {}", path.display(), line.trim())).collect()
}

#[test]
fn no_command_reads_json_by_indexing() {
    assert!(reads_by_index(r#"input["id"] = issue["id"].clone();"#));
    assert!(reads_by_index(r#"if issue["state"] == "OPEN" {"#));
    assert!(!reads_by_index(r#"input["ids"] = json!(["a"]);"#));
    let found = indexing_lines(&in_project("crates/gh/src"));
    assert!(found.is_empty(), "use `at(\"key\")` or `optional(\"key\")`: {found:#?}");
}

//! Paths as Go's `filepath` tidies them.

/// The shortest path that means the same, by its text alone.
pub fn clean(path: &str) -> String {
    let root = if path.starts_with('/') { "/" } else { "" };
    let mut parts = Vec::new();
    for part in path.split('/') {
        match (part, parts.last()) {
            ("" | ".", _) => {}
            ("..", Some(&last)) if last != ".." => _ = parts.pop(),
            ("..", None) if !root.is_empty() => {}
            _ => parts.push(part),
        }
    }
    if root.is_empty() && parts.is_empty() { ".".to_owned() } else { format!("{root}{}", parts.join("/")) }
}

#[test]
fn dots_and_doubled_slashes_go() {
    assert_eq!(["./a/../b//c/", "../../a/..", "/../a", "a/..", ""].map(clean), ["b/c", "../..", "/a", ".", "."]);
}

//! Path patterns: `/users/{name}`, and `~/contents/{path+}` for a repository's.
//!
//! `~` stands for `/repos/{owner}/{repo}`. `{name}` takes one segment, and `{name+}` as many as the
//! rest of the pattern leaves. Paths are matched while still percent-encoded.

/// Whether `path` fits `pattern`. Each parameter's name and text go to `found` on the way.
pub fn matches<'p, 'a>(mut pattern: &'p str, mut path: &'a str, mut found: impl FnMut(&'p str, &'a str)) -> bool {
    loop {
        let shared = pattern.bytes().zip(path.bytes()).take_while(|(a, b)| a == b && *a != b'{').count();
        (pattern, path) = (&pattern[shared..], &path[shared..]);
        let Some((name, rest)) = pattern.strip_prefix('{').and_then(|open| open.split_once('}')) else {
            return pattern.is_empty() && path.is_empty();
        };
        let (name, end) = match name.strip_suffix('+') {
            Some(name) => (name, end_before_last_segments(path, rest.matches('/').count())),
            None => (name, Some(path.find('/').unwrap_or(path.len())).filter(|&end| end > 0)),
        };
        let Some(end) = end else { return false };
        found(name, &path[..end]);
        (pattern, path) = (rest, &path[end..]);
    }
}

fn end_before_last_segments(path: &str, count: usize) -> Option<usize> {
    match count {
        0 => Some(path.len()),
        _ => path.rmatch_indices('/').nth(count - 1).map(|(at, _)| at),
    }
}

/// Of the patterns that fit a path, the one with the most fixed segments is meant.
pub fn specificity(pattern: &str) -> usize {
    pattern.split('/').filter(|segment| !segment.starts_with('{')).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captures<'a>(pattern: &str, path: &'a str) -> Option<Vec<&'a str>> {
        let mut values = Vec::new();
        matches(pattern, path, |_, value| values.push(value)).then_some(values)
    }

    #[test]
    fn a_parameter_takes_one_segment_that_is_not_empty() {
        assert_eq!(captures("/a/{x}/b", "/a/1%2F2/b"), Some(vec!["1%2F2"]));
        assert_eq!(captures("/a/{x}", "/a/1/2"), None);
        assert_eq!(captures("/a/{x}", "/a/"), None);
        assert_eq!(captures("/a/{x}", "/a/{x}"), Some(vec!["{x}"]));
    }

    #[test]
    fn a_long_parameter_leaves_the_suffix() {
        assert_eq!(captures("/a/{x+}/b/{y}", "/a/1/b/2/b/3"), Some(vec!["1/b/2", "3"]));
        assert_eq!(captures("/a/{x+}/b", "/a/b"), None);
    }
}

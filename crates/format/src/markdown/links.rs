//! Addresses as gh shows them.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'\\').add(b'^').add(b'`').add(b'{').add(b'|').add(b'}');

fn scheme(url: &str) -> Option<&str> {
    Some(url.split(['/', '?', '#']).next()?.split_once(':')?.0)
}

/// Whether Go can read `url`. gh leaves out a link that it cannot.
pub fn is_valid(url: &str) -> bool {
    let is_escape = |rest: &str| rest.get(..2).is_some_and(|code| code.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
    let path = url.split('?').next().unwrap_or_default();
    let is_scheme = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    };
    scheme(url).is_none_or(is_scheme) && [path, fragment].iter().all(|part| part.split('%').skip(1).all(is_escape))
}

/// `url` from the folder `base`. As in gh, a leading slash does not go to the root.
pub fn resolve(base: &str, url: &str) -> String {
    if scheme(url).is_some() || !is_valid(url) {
        return url.to_owned();
    }
    if url.starts_with("//") {
        return format!("{}{url}", base.split_inclusive(':').next().unwrap_or_default());
    }
    let (path, query) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
    let (root, folder) = base.split_at(base.match_indices('/').nth(2).map_or(base.len(), |(at, _)| at));
    let path = path.strip_prefix('/').unwrap_or(path);
    if base.is_empty() && path.is_empty() {
        return query.to_owned();
    }
    let mut steps: Vec<_> = folder.split('/').filter(|step| !step.is_empty()).collect();
    for step in path.split('/') {
        match step {
            "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    if matches!(path.rsplit('/').next(), Some("." | "..")) {
        steps.push("");
    }
    format!("{root}/{}{query}", utf8_percent_encode(&steps.join("/"), ESCAPED))
}

pub fn host(url: &str) -> &str {
    let authority = url.split_once("//").filter(|(scheme, _)| scheme.is_empty() || scheme.ends_with(':'));
    let authority = authority.unwrap_or_default().1.split(['/', '?', '#']).next().unwrap_or_default();
    authority.rsplit('@').next().and_then(|host| host.split(':').next()).unwrap_or_default()
}

/// `owner/name#1` or `owner/name@1234567`, for the address of something on GitHub.
pub fn short_name(url: &str) -> Option<String> {
    let path = ["https://github.com/", "http://github.com/"].iter().find_map(|site| url.strip_prefix(site))?;
    let (path, anchor) = path.split_once('#').unwrap_or((path, ""));
    let steps: Vec<_> = path.split('/').collect();
    let [owner, name, rest @ ..] = steps.as_slice() else { return None };
    if format!("{owner}{name}").contains('.') {
        return None;
    }
    match rest {
        ["commit", sha] | ["pull" | "pulls", _, "commits", sha] => Some(format!("{owner}/{name}@{}", sha.get(..7)?)),
        ["issue" | "issues" | "pull" | "pulls" | "discussion" | "discussions", number] => {
            let note = match anchor.trim_end_matches(|c: char| c.is_ascii_digit()) {
                "" => "",
                "issuecomment-" | "discussion_r" | "discussioncomment-" => " (comment)",
                "pullrequestreview-" => " (review)",
                _ => return None,
            };
            number.parse::<u64>().ok().map(|_| format!("{owner}/{name}#{number}{note}"))
        }
        _ => None,
    }
}

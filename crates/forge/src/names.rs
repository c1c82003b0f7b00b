//! What GitHub accepts as a name.

/// The colour of a label that was given none.
pub const DEFAULT_COLOR: &str = "ededed";

pub fn is_login(login: &str) -> bool {
    let login = login.strip_suffix("[bot]").unwrap_or(login);
    (1..=39).contains(&login.len())
        && !login.starts_with('-')
        && login.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

pub fn is_repo_name(name: &str) -> bool {
    (1..=100).contains(&name.len())
        && !matches!(name, "." | ".." | ".git")
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

/// Whether `name` is a ref's full name, by the rules of `git check-ref-format`.
pub fn is_ref(name: &str) -> bool {
    let is_part = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.ends_with(".lock");
    name.len() <= 255
        && name.starts_with("refs/")
        && name.split('/').all(is_part)
        && !name.ends_with('.')
        && !name.contains("..")
        && !name.contains("@{")
        && !name.bytes().any(|byte| byte.is_ascii_control() || b" ~^:?*[\\".contains(&byte))
}

/// Whether `path` stays inside a checkout, and out of its `.git`.
pub fn is_file_path(path: &str) -> bool {
    let is_part = |part: &str| !matches!(part, "" | "." | "..") && !part.eq_ignore_ascii_case(".git");
    path.len() <= 4096 && !path.contains('\0') && path.split('/').all(is_part)
}

pub fn is_color(color: &str) -> bool {
    color.len() == 6 && color.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A name as addresses have it: `q-a` for `Q&A`.
pub fn slug(name: &str) -> String {
    let words = name.split(|character: char| !character.is_alphanumeric() && character != '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

//! Versions of toolchains: which one a workflow asks for, and whether an installed one is it.

use std::path::Path;

use regex::Regex;
use semver::{Version, VersionReq};

use super::{Language, read_file};
use crate::fault::{Result, error};

/// The first version in what `--version` prints.
pub fn version_in(text: &str) -> Option<Version> {
    let found = Regex::new(r"([0-9]+)\.([0-9]+)(?:\.([0-9]+))?").ok()?.captures(text)?;
    let number = |group: usize| found.get(group).and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
    Some(Version::new(number(1), number(2), number(3)))
}

/// `wanted` is a range in npm's syntax, or an alias such as `lts/*` or `stable`, which any version meets.
pub fn meets(version: &Version, wanted: &str) -> bool {
    let wanted = wanted.trim().trim_start_matches('v').trim_end_matches("-dev");
    if wanted.starts_with(char::is_alphabetic) {
        return true;
    }
    wanted.split("||").any(|range| requirement(range).is_some_and(|requirement| requirement.matches(version)))
}

/// Cargo's syntax has commas between the parts, and there a bare version means `^`.
fn requirement(range: &str) -> Option<VersionReq> {
    if let Some((low, high)) = range.split_once(" - ") {
        return VersionReq::parse(&format!(">={low}, <={high}")).ok();
    }
    let mut parts = Vec::new();
    for found in Regex::new(r"([<>=~^]*) *v?([0-9]+(?:\.[0-9]+)*)").ok()?.captures_iter(range) {
        let operator = match &found[1] {
            "" | "==" => "=",
            "~=" => "^",
            operator => operator,
        };
        parts.push(format!("{operator}{}", &found[2]));
    }
    if parts.is_empty() { Some(VersionReq::STAR) } else { VersionReq::parse(&parts.join(", ")).ok() }
}

/// The version that a project's file asks for. Empty if it names none.
pub fn wanted_by(file: &Path, language: Language) -> Result<String> {
    if !file.is_file() {
        return error(format!("The specified {} version file at: {} does not exist", language.name(), file.display()));
    }
    let text = read_file(file)?;
    let after = |starts: &[&str]| {
        let word = |line: &str| Some(starts.iter().find_map(|start| line.strip_prefix(start))?.trim().to_owned());
        text.lines().find_map(word)
    };
    let first_of = |document: serde_json::Value, pointers: &[&str]| {
        pointers.iter().find_map(|pointer| Some(document.pointer(pointer)?.as_str()?.to_owned()))
    };
    let wanted = match file.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
        "package.json" => first_of(serde_json::from_str(&text)?, &["/volta/node", "/engines/node"]),
        "pyproject.toml" | "Pipfile" => first_of(
            toml::from_str(&text).or_else(|cause| error(cause.to_string()))?,
            &["/project/requires-python", "/tool/poetry/dependencies/python", "/requires/python_version"],
        ),
        "go.mod" | "go.work" => after(&["toolchain go"]).or_else(|| after(&["go "])),
        ".tool-versions" => after(match language {
            Language::Python => &["python "],
            Language::Node => &["nodejs ", "node "],
            Language::Go => &["golang ", "go "],
        }),
        _ => text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned),
    };
    Ok(wanted.unwrap_or_default())
}

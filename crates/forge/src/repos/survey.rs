//! What a repository's files say about it: its languages, size and licence.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::git::limits::MOST_PATHS;
use crate::git::{ObjectKind, TreeItem};
use crate::records::Repo;
use crate::{Error, Git, Result, Sha, View};

/// How many commits' surveys a process keeps.
const KEPT: usize = 64;
const LARGEST_LICENSE: usize = 1 << 20;

#[derive(Debug, Default)]
pub struct Survey {
    /// With their bytes, most used first.
    pub languages: Vec<(&'static Language, u64)>,
    pub kilobytes: u64,
    /// The licence file's name, and the licence in it.
    pub license: Option<(String, &'static License)>,
}

impl Survey {
    pub fn primary_language(&self) -> Option<&'static Language> {
        self.languages.first().map(|(language, _)| *language)
    }
}

impl View {
    /// Of the default branch.
    pub fn survey(&self, repo: &Repo) -> Result<Arc<Survey>> {
        static KNOWN: Mutex<BTreeMap<Sha, Arc<Survey>>> = Mutex::new(BTreeMap::new());
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(head) = repo.branch(&repo.default_branch) else {
            return Ok(Arc::default());
        };
        if let Some(survey) = known().get(&head) {
            return Ok(Arc::clone(survey));
        }
        let survey = Arc::new(take(self.git(repo)?, head)?);
        let mut known = known();
        if known.len() >= KEPT {
            known.clear();
        }
        known.insert(head, Arc::clone(&survey));
        Ok(survey)
    }
}

/// A tree that is past the limits has no languages, as on GitHub, and must not fail the lists that
/// its repository is in. One that cannot even be measured has no size either.
fn take(git: &Git, commit: Sha) -> Result<Survey> {
    let mut survey = Survey { license: find_license(git, commit)?, ..Survey::default() };
    let (languages, bytes) = match measure(git, commit) {
        Err(Error::TooLarge(_)) => return Ok(survey),
        measured => measured?,
    };
    survey.kilobytes = bytes.div_ceil(1024);
    if git.extent(git.tree_of(commit)?)?.paths <= MOST_PATHS {
        let used = LANGUAGES.iter().filter_map(|language| Some((language, *languages.get(language.name)?)));
        survey.languages = used.filter(|(_, size)| *size > 0).collect();
        survey.languages.sort_by_key(|(language, size)| (Reverse(*size), language.name));
    }
    Ok(survey)
}

type BytesByLanguage = BTreeMap<&'static str, u64>;

/// With the size of all files, in which a folder that is there twice counts once, as git stores it.
fn measure(git: &Git, commit: Sha) -> Result<(BytesByLanguage, u64)> {
    let mut bytes = 0;
    let mut sizes = HashMap::new();
    let languages = git.summarize(git.tree_of(commit)?, |languages: &mut BytesByLanguage, entry, inside| {
        let name = String::from_utf8_lossy(entry.name_bytes());
        let mut count = |language, size: u64| {
            let total = languages.entry(language).or_default();
            *total = total.saturating_add(size);
        };
        for (language, size) in inside.filter(|_| !is_vendored(&name)).into_iter().flatten() {
            count(*language, *size);
        }
        if entry.kind() == Some(git2::ObjectType::Blob) {
            let size = match sizes.entry(entry.id()) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(unknown) => *unknown.insert(git.size_of(Sha(entry.id()))? as u64),
            };
            bytes += size;
            if let Some(language) = Language::of(&name) {
                count(language.name, size);
            }
        }
        Ok(())
    })?;
    Ok((languages, bytes))
}

fn find_license(git: &Git, commit: Sha) -> Result<Option<(String, &'static License)>> {
    let top = git.children(&TreeItem::folder("", git.tree_of(commit)?))?;
    let Some(file) = top.into_iter().find(|item| item.kind == ObjectKind::Blob && is_license_file(&item.path)) else {
        return Ok(None);
    };
    if git.size_of(file.sha)? > LARGEST_LICENSE {
        return Ok(Some((file.path, &OTHER)));
    }
    Ok(Some((file.path, License::of(&String::from_utf8_lossy(git.read_blob(file.sha)?.content())))))
}

fn is_vendored(folder: &str) -> bool {
    matches!(folder, "node_modules" | "vendor" | "third_party" | "dist" | "docs")
}

fn is_license_file(path: &str) -> bool {
    let stem = path.split(['.', '-']).next().unwrap_or_default();
    ["license", "licence", "copying", "unlicense"].iter().any(|name| name.eq_ignore_ascii_case(stem))
}

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    pub color: &'static str,
    /// Extensions, and whole names of files.
    endings: &'static [&'static str],
}

impl Language {
    /// The programming language of a file. Prose and data have none.
    pub fn of(path: &str) -> Option<&'static Self> {
        let ending = path.rsplit(['.', '/']).next()?;
        LANGUAGES.iter().find(|language| language.endings.contains(&ending))
    }
}

const fn language(name: &'static str, color: &'static str, endings: &'static [&'static str]) -> Language {
    Language { name, color, endings }
}

const LANGUAGES: &[Language] = &[
    language("C", "#555555", &["c", "h"]),
    language("C#", "#178600", &["cs"]),
    language("C++", "#f34b7d", &["cc", "cpp", "cxx", "hpp"]),
    language("CSS", "#663399", &["css"]),
    language("Dart", "#00B4AB", &["dart"]),
    language("Dockerfile", "#384d54", &["Dockerfile"]),
    language("Elixir", "#6e4a7e", &["ex", "exs"]),
    language("Go", "#00ADD8", &["go"]),
    language("HCL", "#844FBA", &["tf", "hcl"]),
    language("HTML", "#e34c26", &["html", "htm"]),
    language("Haskell", "#5e5086", &["hs"]),
    language("Java", "#b07219", &["java"]),
    language("JavaScript", "#f1e05a", &["js", "jsx", "mjs", "cjs"]),
    language("Jupyter Notebook", "#DA5B0B", &["ipynb"]),
    language("Kotlin", "#A97BFF", &["kt", "kts"]),
    language("Lua", "#000080", &["lua"]),
    language("Makefile", "#427819", &["Makefile", "mk"]),
    language("PHP", "#4F5D95", &["php"]),
    language("Perl", "#0298c3", &["pl", "pm"]),
    language("Python", "#3572A5", &["py", "pyi"]),
    language("R", "#198CE7", &["R", "r"]),
    language("Ruby", "#701516", &["rb"]),
    language("Rust", "#dea584", &["rs"]),
    language("SCSS", "#c6538c", &["scss"]),
    language("Scala", "#c22d40", &["scala"]),
    language("Shell", "#89e051", &["sh", "bash", "zsh"]),
    language("Swift", "#F05138", &["swift"]),
    language("TypeScript", "#3178c6", &["ts", "tsx", "mts"]),
    language("Vue", "#41b883", &["vue"]),
    language("Zig", "#ec915c", &["zig"]),
];

#[derive(Debug)]
pub struct License {
    pub spdx_id: &'static str,
    pub name: &'static str,
    /// Words of its text, in lower case, that the licences after it lack.
    phrase: &'static str,
}

impl License {
    fn of(text: &str) -> &'static Self {
        let opening: Vec<_> = text.split_whitespace().take(300).map(str::to_lowercase).collect();
        let opening = opening.join(" ");
        LICENSES.iter().find(|license| opening.contains(license.phrase)).unwrap_or(&OTHER)
    }

    pub fn is_known(&self) -> bool {
        !self.phrase.is_empty()
    }

    pub fn key(&self) -> String {
        if self.is_known() { self.spdx_id.to_lowercase() } else { "other".into() }
    }

    pub fn node_id(&self) -> String {
        BASE64_STANDARD.encode(format!("07:License{}", self.key()))
    }
}

const fn license(spdx_id: &'static str, name: &'static str, phrase: &'static str) -> License {
    License { spdx_id, name, phrase }
}

const OTHER: License = license("NOASSERTION", "Other", "");
const LICENSES: &[License] = &[
    license("MIT", "MIT License", "permission is hereby granted, free of charge, to any person obtaining"),
    license("Apache-2.0", "Apache License 2.0", "apache license version 2.0"),
    license("AGPL-3.0", "GNU Affero General Public License v3.0", "gnu affero general public license version 3"),
    license("LGPL-3.0", "GNU Lesser General Public License v3.0", "gnu lesser general public license version 3"),
    license("LGPL-2.1", "GNU Lesser General Public License v2.1", "gnu lesser general public license version 2.1"),
    license("GPL-3.0", "GNU General Public License v3.0", "gnu general public license version 3"),
    license("GPL-2.0", "GNU General Public License v2.0", "gnu general public license version 2"),
    license("MPL-2.0", "Mozilla Public License 2.0", "mozilla public license version 2.0"),
    license("BSD-3-Clause", "BSD 3-Clause \"New\" or \"Revised\" License", "neither the name of"),
    license("BSD-2-Clause", "BSD 2-Clause \"Simplified\" License", "redistribution and use in source and binary forms"),
    license("ISC", "ISC License", "permission to use, copy, modify, and/or distribute this software"),
    license("Unlicense", "The Unlicense", "free and unencumbered software released into the public domain"),
];

//! The addresses on github.com itself that programs fetch. Its pages are a gap.

use super::prelude::*;

pub const ROUTES: &[Route] = &[
    get("/github.com/{owner}/{repo}/archive/{file+}", archive),
    get("/github.com/{owner}/{repo}/tarball/{ref+}", |cx| to_codeload(cx, "legacy.tar.gz", cx.param("ref"))),
    get("/github.com/{owner}/{repo}/zipball/{ref+}", |cx| to_codeload(cx, "legacy.zip", cx.param("ref"))),
    get("/github.com/{owner}/{repo}/raw/{path+}", raw),
    get("/github.com/{page+}", |_| Err(Error::gap("the pages of github.com; use the API"))),
];

fn archive(cx: &Context) -> Result<Response> {
    for format in ["zip", "tar.gz"] {
        if let Some(revision) = cx.param("file").strip_suffix(&format!(".{format}")) {
            return to_codeload(cx, format, revision);
        }
    }
    Err(Error::not_found())
}

fn to_codeload(cx: &Context, format: &str, revision: &str) -> Result<Response> {
    cx.redirect("codeload.github.com", format_args!("/{}/{format}/{}", cx.repo()?.full_name, urls::path(revision)))
}

fn raw(cx: &Context) -> Result<Response> {
    cx.redirect("raw.githubusercontent.com", format_args!("/{}/{}", cx.repo()?.full_name, urls::path(cx.param("path"))))
}

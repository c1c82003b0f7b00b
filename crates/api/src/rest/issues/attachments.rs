//! Uploading and downloading the pictures and videos of issues and pull requests.

use crate::rest::prelude::*;
use forge::assets;
use forge::attachments::Attach;

pub const ROUTES: &[Route] =
    &[post("/user-attachments/assets", upload), get("/github.com/user-attachments/assets/{uuid}", download)];

fn upload(cx: &Context) -> Result<Response> {
    let (uuid, cx) = &cx.change(Attach {
        repo: cx.query_as("repository_id")?.ok_or_else(Error::not_found)?,
        name: cx.query("name").unwrap_or_default(),
        content_type: cx.query("content_type").unwrap_or_default(),
        content: cx.request().body(),
    })?;
    cx.created(object! { "url": text!("{}/user-attachments/assets/{uuid}", cx.download_host("github.com")) })
}

/// As a file to save, since a browser would run the scripts of an SVG that it shows.
fn download(cx: &Context) -> Result<Response> {
    let found = cx.view.attachment(cx.param("uuid"))?;
    let bytes = assets::read(cx, found)?;
    cx.attachment(Attachment { name: &found.name, content_type: &found.content_type, bytes })
}

//! Repositories.

use super::prelude::*;

pub const ROUTES: &[Route] = &[get("~", view)];

fn view(cx: &Context) -> Result<Response> {
    cx.ok(shapes::full_repository(cx, cx.repo()?))
}

//! Shows a discussion and its comments, on a terminal or in a pipe.

use serde_json::Value;

use super::fields::{Page, Paging, export};
use crate::conversation::display::{self, emoji, write_fact};
use crate::text::{fuzzy_ago, fuzzy_ago_short, indent, pluralize};
use crate::{Color, Colors, Context, Json, Result, markdown};

pub fn state_color(discussion: &Value) -> Color {
    if discussion.at("closed").flag() { Color::Muted } else { Color::Green }
}

fn labels(discussion: &Value, colors: Colors) -> String {
    let mut labels = discussion.at("labels").nodes().to_vec();
    labels.sort_by(|left, right| left.at("name").text().cmp(right.at("name").text()));
    display::labels(&labels, colors).join(", ")
}

/// `👍 2 • ❤️ 1`.
fn reactions(record: &Value) -> String {
    let describe = |group: &Value| {
        let count = group.at("users").at("totalCount").int();
        emoji(group.at("content").text()).filter(|_| count > 0).map(|emoji| format!("{emoji} {count}"))
    };
    record.at("reactionGroups").items().iter().filter_map(describe).collect::<Vec<_>>().join(" • ")
}

pub fn print_plain(gh: &Context, discussion: &Value) -> Result {
    let state = export(discussion, "state");
    let facts = [
        ("title", discussion.at("title").text()),
        ("state", state.text()),
        ("category", discussion.at("category").at("name").text()),
        ("author", discussion.at("author").at("login").text()),
        ("labels", &labels(discussion, Colors { enabled: false, ..gh.colors() })),
        ("comments", &discussion.at("comments").at("totalCount").to_string()),
        ("number", &discussion.at("number").to_string()),
        ("url", discussion.at("url").text()),
    ];
    for (name, value) in facts {
        writeln!(gh.out(), "{name}:\t{value}")?;
    }
    Ok(writeln!(gh.out(), "--\n{}", discussion.at("body").text())?)
}

pub fn print_plain_comments(gh: &Context, page: Page) -> Result {
    for comment in page.connection.nodes() {
        let [created, url, body] = ["createdAt", "url", "body"].map(|key| comment.at(key).text());
        let author = comment.at("author").at("login").text();
        let answer = if comment.at("isAnswer").flag() { "answer:\ttrue\n" } else { "" };
        writeln!(gh.out(), "author:\t{author}\ncreated:\t{created}\nurl:\t{url}\n{answer}--\n{body}\n--")?;
    }
    Ok(())
}

pub fn print_styled(gh: &Context, discussion: &Value, comments: Option<Page>) -> Result {
    let colors = gh.colors();
    let paint = |text: &str| colors.paint(state_color(discussion), text);
    let category = discussion.at("category");
    let count = discussion.at("comments").at("totalCount").int();
    let number = paint(&format!("#{}", discussion.at("number")));
    writeln!(gh.out(), "{} {number}", colors.bold(discussion.at("title").text()))?;
    writeln!(
        gh.out(),
        "{} • {} • {} by {} • {} • {}",
        paint(if discussion.at("closed").flag() { "Closed" } else { "Open" }),
        category.at("name").text(),
        if category.at("isAnswerable").flag() { "Asked" } else { "Started" },
        discussion.at("author").at("login").text(),
        fuzzy_ago(gh.now()?, discussion.at("createdAt").time().unwrap_or_default()),
        pluralize(count, "comment"),
    )?;
    write_fact(gh, "Labels", &labels(discussion, colors))?;
    let body = match discussion.at("body").text() {
        "" => format!("\n  {}\n\n", colors.muted("No description provided")),
        body => markdown::render(gh, body),
    };
    writeln!(gh.out(), "\n{body}")?;
    let reactions = reactions(discussion);
    if !reactions.is_empty() {
        writeln!(gh.out(), "{reactions}\n")?;
    }
    if let Some(page) = comments.filter(|_| count > 0) {
        writeln!(gh.out(), "{}\n", colors.bold("Comments"))?;
        print_page(gh, page, &COMMENTS)?;
        print_next(gh, page, &COMMENTS)?;
    }
    Ok(write!(
        gh.out(),
        "{}",
        colors.muted(format!("View this discussion on GitHub: {}\n", discussion.at("url").text()))
    )?)
}

/// One comment, and a page of its replies.
pub fn print_thread(gh: &Context, comment: &Value, replies: Page) -> Result {
    print_comment(gh, comment, &COMMENTS, false)?;
    print_replies(gh, replies)?;
    print_next(gh, replies, &REPLIES)
}

/// The words for comments, or for replies.
struct Level {
    one: &'static str,
    many: &'static str,
    verb: &'static str,
    margin: &'static str,
}

const COMMENTS: Level = Level { one: "comment", many: "comments", verb: "commented", margin: "" };
const REPLIES: Level = Level { one: "reply", many: "replies", verb: "replied", margin: "  " };

fn print_next(gh: &Context, page: Page, level: &Level) -> Result {
    if let Some(cursor) = page.next() {
        writeln!(gh.out(), "{}", gh.colors().muted(format!("To see more {}, pass: --after {cursor}\n", level.many)))?;
    }
    Ok(())
}

fn print_replies(gh: &Context, replies: Page) -> Result {
    if replies.connection.nodes().is_empty() { Ok(()) } else { print_page(gh, replies, &REPLIES) }
}

fn print_page(gh: &Context, page: Page, level: &Level) -> Result {
    let nodes = page.connection.nodes();
    let is_backward = page.paging.is_backward;
    let hidden = page.connection.at("totalCount").int() - nodes.len() as i64;
    let note_hidden = |age: &str| {
        let noun = if hidden == 1 { level.one } else { level.many };
        writeln!(gh.out(), "{}\n", gh.colors().muted(format!("———————— Not showing {age} {hidden} {noun} ————————")))
    };
    if hidden > 0 && is_backward {
        note_hidden("older")?;
    }
    let ends_with_newest = if is_backward { page.paging.cursor.is_empty() } else { page.next().is_none() };
    for (at, comment) in nodes.iter().enumerate() {
        print_comment(gh, comment, level, ends_with_newest && at + 1 == nodes.len())?;
        print_replies(gh, Page::replies(comment, Paging::LATEST))?;
    }
    if hidden > 0 && !is_backward {
        note_hidden("newer")?;
    }
    Ok(())
}

fn print_comment(gh: &Context, comment: &Value, level: &Level, is_newest: bool) -> Result {
    let colors = gh.colors();
    let Level { one, verb, margin, .. } = level;
    let age = fuzzy_ago_short(gh.now()?, comment.at("createdAt").time().unwrap_or_default());
    let mut text = format!("{margin}{} {verb} • {age}", colors.bold(comment.at("author").at("login").text()));
    if comment.at("isAnswer").flag() {
        text += &format!(" • {} {}", colors.success_icon(), colors.green("Answer"));
    }
    if is_newest {
        text += &format!(" • {}", colors.paint(Color::CyanBold, format!("Newest {one}")));
    }
    text.push('\n');
    if comment.at("body") != "" {
        text += &indent(&markdown::render(gh, comment.at("body").text()), margin);
    }
    let reactions = reactions(comment);
    if !reactions.is_empty() {
        text += &format!("{margin}{reactions}\n");
    }
    Ok(writeln!(gh.out(), "{text}")?)
}

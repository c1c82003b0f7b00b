//! Turns text as it is written into text as it is shown: backslashes, entities and HTML tags.

use pulldown_cmark::{Event, Parser};

use crate::sanitize;

/// The elements whose content is not shown.
const HIDDEN: &str = "frameset iframe noembed noframes noscript nostyle object script style title";
/// The entities of Latin-1 that are too new to be known without their semicolon.
const NEED_SEMICOLON: &str = "angst die div Dot half pm strns";
const LONGEST_ENTITY: usize = 32;

/// Only some of Markdown's escapes are known to gh.
pub fn without_backslashes(text: &str) -> String {
    let mut shown = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && "\\`*_{}[]<>()#+-.!|".contains(*next));
        shown.push(escaped.unwrap_or(character));
    }
    shown
}

/// Unlike gh, this does not let an entity such as `&#27;` send a control character to the terminal.
pub fn without_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (length, symbol) = entity_at(part).unwrap_or_else(|| (0, "&".to_owned()));
        shown += &String::from_utf8_lossy(&sanitize(symbol.into_bytes(), false));
        shown += &part[length..];
    }
    shown
}

/// The length and meaning of the entity whose `&` came before `text`.
fn entity_at(text: &str) -> Option<(usize, String)> {
    let (marks, radix) = match text.as_bytes() {
        [b'#', b'x' | b'X', ..] => (2, 16),
        [b'#', ..] => (1, 10),
        _ => (0, 36),
    };
    let digits = text[marks..].chars().take(LONGEST_ENTITY).take_while(|c| c.is_digit(radix)).count();
    let (name, rest) = text.split_at(marks + digits);
    let is_ended = rest.starts_with(';');
    if (is_ended || marks > 0)
        && let Some(symbol) = lookup(name)
    {
        return Some((name.len() + usize::from(is_ended), symbol));
    }
    let is_old = |symbol: &String| symbol.starts_with(|c| matches!(c, '&' | '<' | '>' | '"' | '\u{a0}'..='\u{ff}'));
    let names = (2..=name.len().min(6)).rev().map(|length| &name[..length]);
    names
        .filter(|name| !NEED_SEMICOLON.split(' ').any(|new| new == *name))
        .find_map(|name| Some((name.len(), lookup(name).filter(is_old)?)))
}

fn lookup(name: &str) -> Option<String> {
    let entity = format!("&{name};");
    match Parser::new(&entity).nth(1)? {
        Event::Text(symbol) if *symbol != entity => Some(symbol.to_string()),
        _ => None,
    }
}

/// The text of HTML, without its tags, comments and scripts.
pub fn without_tags(mut html: &str) -> String {
    let mut text = String::new();
    let mut hidden = 0usize;
    while !html.is_empty() {
        let is_tag =
            |&(at, _): &(usize, _)| html[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
        let (before, tag) = html.split_at(html.match_indices('<').find(is_tag).map_or(html.len(), |(at, _)| at));
        if hidden == 0 {
            text += before;
        }
        let name = tag.trim_start_matches(['<', '/']).split(|c: char| !c.is_ascii_alphanumeric()).next();
        if HIDDEN.split(' ').any(|element| element.eq_ignore_ascii_case(name.unwrap_or_default())) {
            hidden = if tag.starts_with("</") { hidden.saturating_sub(1) } else { hidden + 1 };
        }
        html = after_tag(tag);
    }
    without_entities(&text).trim().to_owned()
}

fn after_tag(mut tag: &str) -> &str {
    if let Some(comment) = tag.strip_prefix("<!").filter(|rest| rest.starts_with("--")) {
        return comment.split_once("-->").unwrap_or_default().1;
    }
    while let Some(at) = tag.find(['>', '=']) {
        let ends = tag[at..].starts_with('>');
        let rest = &tag[at + 1..];
        if ends {
            return rest;
        }
        tag = rest.trim_start();
        if let Some(quote @ ('"' | '\'')) = tag.chars().next() {
            tag = tag[1..].split_once(quote).unwrap_or_default().1;
        }
    }
    ""
}

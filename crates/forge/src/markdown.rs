//! Markdown as HTML and as plain text. Raw HTML in it is shown as text, and scripts are not linked to.

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};

/// A file, such as a README.
pub fn document_html(text: &str) -> String {
    to_html(events(text))
}

/// An issue's or a comment's body, where every line break counts.
pub fn comment_html(text: &str) -> String {
    to_html(events(text).map(|event| if event == Event::SoftBreak { Event::HardBreak } else { event }))
}

/// Plain text, such as a title, as HTML.
pub fn escape(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, [pulldown_cmark::Event::Text(text.into())].into_iter());
    html
}

/// The words without their markup.
pub fn plain_text(text: &str) -> String {
    let mut plain = String::new();
    for event in events(text) {
        match event {
            Event::Text(words) | Event::Code(words) => plain.push_str(&words),
            Event::SoftBreak | Event::HardBreak => plain.push('\n'),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell) => plain.push('\n'),
            _ => {}
        }
    }
    plain.trim_end().to_owned()
}

fn to_html<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut rendered = String::new();
    html::push_html(&mut rendered, events);
    rendered
}

fn events(text: &str) -> impl Iterator<Item = Event<'_>> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    Parser::new_ext(text, options).filter_map(|mut event| {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &mut event
            && !is_safe(dest_url)
        {
            *dest_url = CowStr::Borrowed("");
        }
        match event {
            Event::Html(markup) | Event::InlineHtml(markup) => {
                (!markup.starts_with("<!--")).then_some(Event::Text(markup))
            }
            event => Some(event),
        }
    })
}

fn is_safe(address: &str) -> bool {
    let scheme = address.split_once(':').map(|(scheme, _)| scheme).filter(|scheme| !scheme.contains(['/', '?', '#']));
    scheme.is_none_or(|scheme| ["http", "https", "mailto"].iter().any(|safe| safe.eq_ignore_ascii_case(scheme)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_from_users_stays_text() {
        let rendered = comment_html("a <b>\n[x](javascript:go()) [y](docs/a:b)");
        assert_eq!(rendered, "<p>a &lt;b&gt;<br />\n<a href=\"\">x</a> <a href=\"docs/a:b\">y</a></p>\n");
    }
}

//! Finds the links and images of a text, and points them somewhere else.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::file::File;

/// Some bytes of the text, and what is to replace them.
pub type Replacement = (Range<usize>, String);

/// A link or an image.
pub struct Reference {
    pub destination: String,
    is_image: bool,
    /// Where the destination is written, which may be in a definition.
    written_at: Range<usize>,
    /// `None` if it goes through a definition.
    inline: Option<Inline>,
}

struct Inline {
    whole: Range<usize>,
    label: Range<usize>,
    /// Whether its paragraph has nothing else.
    is_alone: bool,
}

pub fn find(text: &str) -> Vec<Reference> {
    let mut events = Parser::new(text).into_offset_iter();
    let mut references = Vec::new();
    let mut open = Vec::new();
    let mut paragraph = 0..0;
    let mut last_end = 0;
    let mut definitions = HashMap::new();
    while let Some((event, whole)) = events.next() {
        match event {
            Event::Start(Tag::Paragraph) => paragraph = whole,
            Event::Start(Tag::Link { link_type, dest_url, id, .. } | Tag::Image { link_type, dest_url, id, .. }) => {
                last_end = whole.start;
                open.push((link_type, dest_url, id));
            }
            Event::End(end @ (TagEnd::Link | TagEnd::Image)) => {
                let Some((link_type, destination, id)) = open.pop() else { continue };
                let is_image = end == TagEnd::Image;
                let label_end = std::mem::replace(&mut last_end, whole.end);
                let place = match link_type {
                    LinkType::Inline => inline(text, whole, label_end, is_image, &paragraph),
                    LinkType::Autolink | LinkType::Email => None,
                    _ => events.reference_definitions().get(&id).and_then(|definition| {
                        let span = definition.span.clone();
                        let at = definitions.entry(span.start).or_insert_with(|| defined_at(text, span));
                        Some((at.clone()?, None))
                    }),
                };
                let destination = destination.to_string();
                references.extend(place.map(|(written_at, inline)| Reference {
                    destination,
                    is_image,
                    written_at,
                    inline,
                }));
            }
            _ => last_end = whole.end,
        }
    }
    references
}

/// The label ends at `label_end` or soon after.
fn inline(
    text: &str,
    whole: Range<usize>,
    label_end: usize,
    is_image: bool,
    paragraph: &Range<usize>,
) -> Option<(Range<usize>, Option<Inline>)> {
    let label = whole.start + 1 + usize::from(is_image)..label_end + text.get(label_end..whole.end)?.find("](")?;
    let is_alone = paragraph.start == whole.start && text[paragraph.clone()].trim_end().len() == whole.len();
    Some((destination_in(text, label.end + 2..whole.end - 1)?, Some(Inline { whole, label, is_alone })))
}

fn defined_at(text: &str, definition: Range<usize>) -> Option<Range<usize>> {
    destination_in(text, definition.start + text[definition.clone()].find("]:")? + 2..definition.end)
}

/// The destination that `part` starts with, unless a quote's mark comes before it.
fn destination_in(text: &str, part: Range<usize>) -> Option<Range<usize>> {
    let rest = text.get(part.clone())?.trim_start();
    let length = match rest.chars().next()? {
        '>' => return None,
        '<' => rest.match_indices('>').find(|&(at, _)| !is_escaped(rest, at))?.0 + 1,
        _ => rest.find(|c: char| c.is_ascii_whitespace()).unwrap_or(rest.len()),
    };
    let start = part.end - rest.len();
    Some(start..start + length)
}

fn is_escaped(text: &str, at: usize) -> bool {
    text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

impl Reference {
    /// Whether it is `![label][definition]`, which cannot become a player or a link.
    pub fn is_defined_image(&self) -> bool {
        self.is_image && self.inline.is_none()
    }

    /// What makes it lead to `url`. The image of a video becomes a player if it can, else a link.
    pub fn pointed_at(&self, text: &str, file: &File, url: &str) -> Vec<Replacement> {
        let mut replacements = vec![(self.written_at.clone(), url.to_owned())];
        let Some(Inline { whole, label, is_alone }) = self.inline.as_ref().filter(|_| self.is_image && file.is_video())
        else {
            return replacements;
        };
        if *is_alone {
            return vec![(whole.clone(), url.to_owned())];
        }
        // A `!` just before it would make an image of the link again.
        let follows_mark = text[..whole.start].ends_with('!') && !is_escaped(text, whole.start - 1);
        let mark = if follows_mark { r"\!" } else { "" };
        replacements.push((whole.start - usize::from(follows_mark)..whole.start + 1, mark.to_owned()));
        if label.is_empty() {
            replacements.push((label.clone(), file.label()));
        }
        replacements
    }
}

/// Of replacements that overlap, the first is made.
pub fn replace(text: &str, mut replacements: Vec<Replacement>) -> String {
    replacements.sort_by_key(|(range, _)| range.start);
    let mut result = String::new();
    let mut done = 0;
    for (range, new) in replacements {
        if range.start >= done {
            result.extend([&text[done..range.start], &new]);
            done = range.end;
        }
    }
    result + &text[done..]
}

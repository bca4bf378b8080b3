//! The text that a student typed into a course site's box, which the site saves as HTML.

use super::files::{around, is_among};

const LINE_TAGS: &str = "p br div li tr pre h1 h2 h3 h4 h5 h6";
/// Canvas heads the page with the assignment's and the student's names.
const UNSEEN_TAGS: &str = "head style script title h1";

fn entity(name: &str) -> Option<char> {
    Some(match name.as_bytes() {
        b"nbsp" | b"#160" => ' ',
        b"lt" => '<',
        b"gt" => '>',
        b"amp" => '&',
        b"quot" => '"',
        b"apos" => '\'',
        b"larr" => '←',
        b"uarr" => '↑',
        b"rarr" => '→',
        b"darr" => '↓',
        [b'#', b'x' | b'X', ..] => char::from_u32(u32::from_str_radix(name.get(2..)?, 16).ok()?)?,
        [b'#', ..] => char::from_u32(name.get(1..)?.parse().ok()?)?,
        _ => return None,
    })
}

pub fn text_of_html(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some(letter) = rest.chars().next() {
        rest = rest.get(letter.len_utf8()..).unwrap_or_default();
        if letter == '<' && rest.starts_with(|next: char| next.is_ascii_alphabetic() || next == '/' || next == '!') {
            let (tag, after) = around(rest, ">").unwrap_or((rest, ""));
            let name = tag.split([' ', '/', '\n']).find(|part| !part.is_empty()).unwrap_or_default();
            rest = after;
            if is_among(name, UNSEEN_TAGS) && !tag.starts_with('/') {
                rest = around(rest, &format!("</{name}>")).map_or("", |(_, after)| after);
            } else if is_among(name, LINE_TAGS) && !text.ends_with('\n') {
                text.push('\n');
            } else if is_among(name, "td th") {
                text.push(' ');
            }
        } else if letter == '&'
            && let Some(end) = rest.bytes().take(9).position(|byte| byte == b';')
            && let Some(meant) = rest.get(..end).and_then(entity)
        {
            text.push(meant);
            rest = rest.get(end + 1..).unwrap_or_default();
        } else {
            text.push(letter);
        }
    }
    text
}

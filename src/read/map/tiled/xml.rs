//! Tiled's XML, with errors that point at their line.

use roxmltree::{Document, Node, ParsingOptions};

use crate::read::map::document::blame_line;
use crate::report::error::clip;
use crate::runtime::memory;
use crate::{Error, Result};

/// What the library takes for an element or an attribute, with room for its vectors to double.
const BYTES_A_NODE: usize = 256;

pub(super) fn parse(text: &str) -> Result<Document<'_>> {
    // Old maps name a DTD. One that declares entities could make a small file vast.
    let options = ParsingOptions {
        allow_dtd: !text.contains("<!ENTITY"),
        ..ParsingOptions::default()
    };
    let nodes = memchr::memchr2_iter(b'<', b'=', text.as_bytes()).count();
    memory::check_room(nodes.saturating_mul(BYTES_A_NODE))?;
    Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| damaged(format!("the XML cannot be read: {error}")))
}

pub(super) fn damaged(message: impl AsRef<str>) -> Error {
    Error::bad_input(message)
        .with_help("the file may be damaged or cut short; save it again from Tiled")
}

/// Points `error` at the line on which `node` opens.
pub(super) fn blame(node: Node, error: Error) -> Error {
    let document = node.document();
    let line = document.text_pos_at(node.range().start).row;
    blame_line(document.input_text(), line as usize, error)
}

pub(super) fn children<'a, 'i>(
    node: Node<'a, 'i>,
    tag: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |it| it.has_tag_name(tag))
}

/// An attribute that is a whole number from 1.
pub(super) fn positive(node: Node, name: &str) -> Result<u32> {
    let text = node.attribute(name).unwrap_or_default();
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| {
        let message = format!("{name}=\"{}\" is not a whole number from 1", clip(text));
        blame(node, damaged(message))
    })
}

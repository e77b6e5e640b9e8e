//! Bytes to UTF-8, by `encoding_rs_io`.

use std::io::Read;
use std::str::FromStr;

use crate::report::error::clip;
use crate::{Error, Remedy, Result};

#[cfg(not(knightmeet_utf8_only))]
pub(super) type Decoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;
/// The playground's browser decodes, which spares the page the tables of every encoding.
#[cfg(knightmeet_utf8_only)]
pub(super) type Decoded<R> = R;

/// What stands for bytes that the encoding has no character for.
pub(super) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// The encoding of text that has no byte-order mark. The default is UTF-8, and any other parses from
/// its label in the WHATWG Encoding Standard.
///
/// ```
/// use knightmeet::{Board, read};
/// let latin: read::Encoding = "windows-1252".parse()?;
/// let list = read::list(latin.decode(&b"1,2\xa03,4"[..]), &Board::default(), read::Holds::Squares)?;
/// assert_eq!(list.entries.len(), 2);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(Option<&'static encoding_rs::Encoding>);

impl Encoding {
    /// `input` as UTF-8, for any reader of text. A map takes its encoding from its
    /// [`Legend`](super::Legend), since it may be an image.
    pub fn decode<R: Read>(self, input: R) -> impl Read + use<R> {
        self.decoded(input)
    }

    #[cfg(not(knightmeet_utf8_only))]
    pub(super) fn decoded<R: Read>(self, input: R) -> Decoded<R> {
        encoding_rs_io::DecodeReaderBytesBuilder::new()
            .encoding(self.0)
            .bom_override(true)
            .utf8_passthru(self.0.is_none())
            .strip_bom(true)
            .build(input)
    }

    #[cfg(knightmeet_utf8_only)]
    pub(super) fn decoded<R: Read>(self, input: R) -> Decoded<R> {
        input
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(|known| Self(Some(known))).ok_or_else(|| {
            Error::bad_input(format!("`{}` is not an encoding", clip(label)))
                .with_help("use a label such as windows-1252, gbk, shift_jis or utf-16le")
        })
    }
}

pub(super) fn undecodable() -> Error {
    Error::bad_input("these bytes are not text in the encoding that the file is read in")
        .with_help("save the file as UTF-8, or name its encoding")
        .with_remedy(Remedy::Encoding("windows-1252"))
}

//! UTF-16 and Windows-1252 to UTF-8. A general decoder would bring the tables of every other
//! encoding with it, and they would be a quarter of the playground's download.

use std::collections::VecDeque;
use std::io::{self, Read};

/// What Windows-1252 has at 0x80 to 0x9f. Every other byte is its own code point.
const WINDOWS_EXTRAS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

const MARKS: [(&[u8], Form); 3] = [
    (b"\xef\xbb\xbf", Form::Bytes),
    (b"\xff\xfe", Form::Utf16(u16::from_le_bytes)),
    (b"\xfe\xff", Form::Utf16(u16::from_be_bytes)),
];

pub(super) fn windows_1252(bytes: &[u8]) -> String {
    let decode = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS_EXTRAS[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}

#[derive(Clone, Copy)]
enum Form {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
    Ended,
}

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8. Other bytes pass through.
pub(super) struct Unmarked<R> {
    source: R,
    form: Form,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Unmarked<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            form: Form::Unknown,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
        }
    }

    /// Takes `chunk`, which is empty at the end of the input.
    fn take_in(&mut self, chunk: &[u8]) {
        let ended = chunk.is_empty();
        self.undecoded.extend(chunk);
        if matches!(self.form, Form::Unknown) {
            self.find_mark(ended);
        }
        match self.form {
            Form::Bytes => self.decoded.extend(self.undecoded.drain(..)),
            Form::Utf16(unit) => self.decode_utf16(unit, ended),
            Form::Unknown | Form::Ended => {}
        }
        if ended {
            self.form = Form::Ended;
        }
    }

    fn find_mark(&mut self, ended: bool) {
        let opening = &self.undecoded;
        if let Some(&(mark, form)) = MARKS.iter().find(|(mark, _)| opening.starts_with(mark)) {
            self.undecoded.drain(..mark.len());
            self.form = form;
        } else if ended || !MARKS.iter().any(|(mark, _)| mark.starts_with(opening)) {
            self.form = Form::Bytes;
        }
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16, ended: bool) {
        let (pairs, _) = self.undecoded.as_chunks();
        let mut units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        // The second half of a surrogate pair may be yet to come.
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.undecoded.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if ended && !self.undecoded.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.decoded.extend(text.as_bytes());
    }
}

impl<R: Read> Read for Unmarked<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !out.is_empty() {
            match self.form {
                Form::Bytes => return self.source.read(out),
                Form::Ended => break,
                Form::Unknown | Form::Utf16(_) => {
                    let count = self.source.read(out)?;
                    self.take_in(&out[..count]);
                }
            }
        }
        self.decoded.read(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_1252_agrees_with_encoding_rs() {
        let bytes: Vec<u8> = (0..=255).collect();
        let (expected, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes);
        assert_eq!(windows_1252(&bytes), expected);
    }

    #[test]
    fn any_bytes_in_reads_of_any_size_agree_with_encoding_rs() {
        const TRICKY: [u8; 10] = [0, b'a', b'\n', 0xd8, 0xdc, 0xef, 0xbb, 0xbf, 0xfe, 0xff];
        let mut rng = fastrand::Rng::with_seed(16);
        for _ in 0..20_000 {
            let (mark, _) = MARKS[rng.usize(..MARKS.len())];
            let mut bytes = mark[..rng.usize(..=mark.len())].to_vec();
            bytes.extend((0..rng.usize(..12)).map(|_| TRICKY[rng.usize(..TRICKY.len())]));
            let expected = match encoding_rs::Encoding::for_bom(&bytes) {
                Some((encoding, 2)) => {
                    let (text, _) = encoding.decode_without_bom_handling(&bytes[2..]);
                    text.as_bytes().to_vec()
                }
                Some((_, length)) => bytes[length..].to_vec(),
                None => bytes.clone(),
            };
            let (mut reader, mut room, mut read) = (Unmarked::new(&bytes[..]), [0; 6], Vec::new());
            while let count @ 1.. = reader.read(&mut room[..rng.usize(1..=6)]).unwrap() {
                read.extend_from_slice(&room[..count]);
            }
            assert_eq!(read, expected, "{bytes:x?}");
        }
    }
}

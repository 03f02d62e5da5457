//! The encodings in which people save text. A library's tables for all the others would be 6% of the site's engine.

use std::borrow::Cow;

/// What Windows-1252 has from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Encoding {
    #[strum(to_string = "UTF-8")]
    Utf8,
    #[strum(to_string = "UTF-16LE")]
    Utf16Le,
    #[strum(to_string = "UTF-16BE")]
    Utf16Be,
    #[strum(to_string = "Windows-1252")]
    Windows1252,
}

impl Encoding {
    /// A detector of code pages would not do: a roster has too few letters, and it makes "Lođbrók" of "Loðbrók".
    pub(super) fn of(bytes: &[u8]) -> Encoding {
        let zeros_from = |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Encoding::Utf8,
            [0xff, 0xfe, ..] => Encoding::Utf16Le,
            [0xfe, 0xff, ..] => Encoding::Utf16Be,
            _ if zeros_from(1) * 4 > bytes.len() => Encoding::Utf16Le,
            _ if zeros_from(0) * 4 > bytes.len() => Encoding::Utf16Be,
            _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
            _ => Encoding::Windows1252,
        }
    }

    /// `None` if the bytes are damaged or cut short. A byte-order mark is kept.
    pub(super) fn decode(self, bytes: &[u8]) -> Option<String> {
        let wide = |unit: fn([u8; 2]) -> u16| {
            let (pairs, []) = bytes.as_chunks() else { return None };
            char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
        };
        let sign = |byte: u8| WINDOWS_SIGNS.chars().nth(byte.checked_sub(0x80)?.into());
        match self {
            Encoding::Utf8 => String::from_utf8(bytes.to_vec()).ok(),
            Encoding::Utf16Le => wide(u16::from_le_bytes),
            Encoding::Utf16Be => wide(u16::from_be_bytes),
            Encoding::Windows1252 => Some(bytes.iter().map(|&byte| sign(byte).unwrap_or(byte.into())).collect()),
        }
    }
}

/// UTF-16 if it has that byte-order mark, and else UTF-8, with a replacement sign for whatever is damaged.
pub(crate) fn decode_leniently(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_windows_1252_reads_as_a_browser_reads_it() {
        let bytes: Vec<u8> = (0..=255).collect();
        assert_eq!(Encoding::Windows1252.decode(&bytes).unwrap(), encoding_rs::WINDOWS_1252.decode(&bytes).0);
    }

    #[test]
    fn a_saved_game_reads_whatever_mark_an_editor_put_before_it() {
        for bytes in [b"{}".as_slice(), b"\xef\xbb\xbf{}", b"\xff\xfe{\0}\0", b"\xfe\xff\0{\0}"] {
            assert_eq!(decode_leniently(bytes), "{}");
        }
    }

    #[test]
    fn utf_16_that_is_cut_short_does_not_read() {
        assert_eq!([b"a\0b".as_slice(), b"\x3d\xd8"].map(|bytes| Encoding::Utf16Le.decode(bytes)), [None, None]);
    }
}

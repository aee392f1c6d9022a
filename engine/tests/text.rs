//! The contest format, as people save it and as they break it.

use std::io::{self, Read};

use mayan_engine::{
    Answer, Puzzle,
    text::{Reader, TextError, read_answer},
};

const CLEAN: &str = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 10 3 4 1 2 1 0\n";

/// Hands over one byte at a time, to cut every character in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn read(source: impl Read) -> Result<Vec<Puzzle>, TextError> {
    Reader::new(source).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(bytes).collect()
}

/// The clean text saved in other ways, each with what strict reading says of it.
fn variants() -> Vec<(Vec<u8>, &'static str)> {
    let texts = [
        (CLEAN.replace('\n', "\r\n"), "carriage return"),
        (CLEAN.replace('\n', "\r"), "carriage return"),
        (format!("\u{feff}{CLEAN}"), "byte order mark"),
        (CLEAN.replace(' ', "\t"), "tab"),
        (CLEAN.replace(' ', "  "), "two spaces"),
        (CLEAN.replace('\n', " \n"), "trailing space"),
        (format!(" {CLEAN}"), "leading space"),
        (CLEAN.replace('\n', "\n\n"), "blank line"),
        (format!("{CLEAN}\n"), "blank line"),
        (CLEAN.trim_end().to_owned(), "no final newline"),
        (format!("{CLEAN}\u{1a}"), "Ctrl-Z"),
        (CLEAN.replace('\n', " "), "first line"),
        (CLEAN.replace('1', "１").replace('0', "０"), "U+FF11"),
        (CLEAN.replace(' ', "\u{3000}"), "U+3000"),
        (CLEAN.replace(' ', "\u{a0}"), "U+00A0"),
        (format!("0{CLEAN}"), "leading zero"),
    ];
    let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| (utf16(CLEAN, bytes), "UTF-16"));
    let narrow = texts.map(|(text, cause)| (text.into_bytes(), cause));
    narrow.into_iter().chain(wide).collect()
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let clean: Puzzle = CLEAN.parse().unwrap();
    assert_eq!(clean.to_string(), CLEAN);
    for (bytes, name) in variants() {
        assert_eq!(read(&bytes[..]).unwrap(), [clean], "{name}");
        assert_eq!(read(Trickle(&bytes)).unwrap(), [clean], "{name}");
    }
}

#[test]
fn strict_reading_names_each_blemish() {
    assert!(Reader::strict(CLEAN.as_bytes()).single().is_ok());
    for (bytes, cause) in variants() {
        let error = Reader::strict(&bytes[..]).single().unwrap_err().to_string();
        assert!(error.contains(cause), "{error:?} should say {cause:?}");
    }
}

#[test]
fn bad_input_gets_its_line_and_cause() {
    let cases: &[(&[u8], u64, &str)] = &[
        (b"", 1, "empty"),
        (b" \n\n", 1, "empty"),
        (b"\x7fELF\x02\x01", 1, "binary"),
        (b"1\n1 \xa3\xb1 0", 2, "binary"),
        (b"1\n1 \xef\xbc", 2, "binary"),
        (b"0\n", 1, "from 1 to 30, found 0"),
        (b"\r\n31\r\n", 2, "from 1 to 30, found 31"),
        (b"-2\n", 1, "found -2"),
        (b"99999999999999999999999", 1, "digits"),
        (b"1\n1 1\n0\n1 0\n0\n0\n0\n", 2, "x = 0 doesn't end with 0"),
        (b"1\n1 0\n0\n1 0\n0\n1", 6, "x = 4 doesn't end with 0"),
        (b"1\n1 0\n1 2 1 2 1 2 1 2 0\n", 3, "more than 7 blocks"),
        (b"1\n1 0\n0\n1 0\n0\n\n", 5, "expected 5 columns, found 4"),
        (b"1\n1 0\n0\n1 0\n0\n2\n1 0\n", 6, "missing"),
        (b"1\n1 0 1 0\n0\n0\n0\n", 2, "goes on after the 0"),
        (b"1\n1 0\n0\n0\n0\n0 1\n", 6, "goes on after the 0"),
        (b"1 1 0\n0\n0\n0\n0\n", 1, "alone on its line"),
        (b"1 1 0 0 0 0 0 2\n1 0\n", 1, "alone on its line"),
        (b"1\n11 0\n", 2, "color from 1 to 10, found 11"),
        (b"1\n257 0\n", 2, "found 257"),
        (b"1\n1,2 0\n", 2, "','"),
        (b"1\n1-2 0\n", 2, "'-'"),
        (b"1\n- 0\n", 2, "'-'"),
        (b"1\n1 0\n\x1a0\n", 3, "Ctrl-Z"),
        (b"\n1\n0\n0\n0\n0\n0\n", 2, "no blocks"),
        (b"1\n0\n2 0\n2 0\n2 0\n0\n", 1, "(1, 0), (2, 0), (3, 0)"),
    ];
    for &(bytes, line, cause) in cases {
        let error = read(bytes).unwrap_err();
        let context = format!("{} gave: {error}", bytes.escape_ascii());
        assert_eq!(error.line(), line, "{context}");
        assert!(error.to_string().contains(cause), "{context}");
    }
}

#[test]
fn endless_junk_is_refused() {
    for byte in [0, b' ', b'\n', b'\r', b'0', b'1', b'-', b'y', 0x1a, 0xff] {
        assert!(read(io::repeat(byte)).is_err());
        assert!(read_answer(io::repeat(byte)).is_err());
    }
    let error = "0 0 1\n".repeat(5000).parse::<Answer>().unwrap_err();
    assert!(error.to_string().contains("far longer"));
}

#[test]
fn a_puzzle_is_yielded_without_reading_past_it() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would block");
        }
    }
    let text = format!("{CLEAN}{CLEAN}2\n1 0");
    let mut reader = Reader::new(text.as_bytes().chain(Silent));
    assert!(reader.next().unwrap().is_ok());
    assert_eq!(reader.size_hint(), (1, None));
    assert!(reader.next().unwrap().is_ok());
    assert_eq!(reader.line(), 7);
}

#[test]
fn parsing_one_puzzle_refuses_two() {
    let error = CLEAN.repeat(2).parse::<Puzzle>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 7: expected one puzzle, found a second"
    );
}

#[test]
fn answers_are_moves_or_minus_one() {
    for text in [
        "2 1 1\n3 0 -1\n",
        "2 1 +1 3 0 −1",
        "\r\n２\t1 1\r\n3 0 －1\u{1a}",
    ] {
        assert_eq!(
            text.parse::<Answer>().unwrap().to_string(),
            "2 1 1\n3 0 -1\n"
        );
    }
    assert_eq!(" -1".parse::<Answer>().unwrap(), Answer::Impossible);
    let bad = [
        "",
        "1",
        "2 1\n1",
        "-1\n-1",
        "-1\n0 0 1",
        "0 0 1\n-1",
        "5 0 1",
        "0 0 0",
        "no",
    ];
    for text in bad {
        assert!(text.parse::<Answer>().is_err(), "{text:?}");
    }
}

#[test]
fn a_utf16_mark_within_a_text_is_not_text_wherever_a_read_ends() {
    let wide = utf16(CLEAN, u16::to_le_bytes);
    let joined = [CLEAN.as_bytes(), &wide].concat();
    for cut in 0..joined.len() {
        for reader in [Reader::new, Reader::strict] {
            let (head, tail) = joined.split_at(cut);
            let error = reader(head.chain(tail)).single().unwrap_err().to_string();
            assert!(
                error.starts_with("line 7: this is binary"),
                "{cut}: {error}"
            );
        }
    }
}

//! Any path gives its puzzles, or the place and the cause.

use std::{fs, io::Read, path::Path};

use mayan_datasets::input::{Entry, Input, InputError};
use mayan_engine::Answer;

const ONE: &str = "1\n1 1 0\n0\n1 0\n0\n0\n";
const ROW: &str = r#"{"id":"x","steps":1,"columns":[[1,1],[],[1],[],[]],"answer":-1}"#;

fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<Entry>, InputError> {
    Input::from_reader("data", std::io::Cursor::new(bytes.into())).collect()
}

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: Entry| entry.path().file_name().unwrap().display().to_string();
    let entries = Input::open(folder).unwrap();
    entries.map(Result::unwrap).map(name).collect()
}

#[test]
fn rows_are_read_however_they_were_saved() {
    let text = format!("{ROW}\n\n{ROW}\n");
    let utf16 = format!("\u{feff}{text}");
    let saved: [Vec<u8>; 6] = [
        text.clone().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{}", text.trim_end()).into(),
        format!("{text}\u{1a}").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for bytes in saved {
        let entries = read(bytes).unwrap();
        assert_eq!(entries.iter().map(Entry::line).collect::<Vec<_>>(), [1, 3]);
        assert_eq!(entries[1].puzzle().to_string(), ONE);
        assert_eq!(entries[1].stored_id(), Some("x"));
        let answer = entries[1].stored_answer().unwrap();
        assert_eq!(answer, Some(Answer::Impossible));
    }
}

#[test]
fn a_bad_row_names_its_line_and_cause() {
    for (row, cause) in [
        (r#"{"steps":1}"#, "`steps` and `columns`"),
        (r#"{"steps":1,"columns":[[11],[],[],[],[]]}"#, "11"),
        (r#"{"steps":2,"input":"1 1 0 0 0 0 0"}"#, "not the puzzle"),
        (r#"{"steps":1,"#, "cut short"),
        ("[1]", "one JSON object"),
    ] {
        let error = read(format!("{ROW}\n{row}\n")).unwrap_err().to_string();
        assert!(error.starts_with("data: line 2: "), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn endless_junk_is_refused() {
    for (start, filler) in [("{", b'x'), (ROW, b'\n'), ("", b' '), ("", 0)] {
        let stream = start.as_bytes().chain(std::io::repeat(filler));
        assert!(Input::from_reader("junk", stream).any(|entry| entry.is_err()));
    }
}

#[test]
fn a_folder_is_read_in_natural_order_with_its_answers() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Input::open(&folder).unwrap_err().is_unreadable());
    for name in ["t10.in", "t2.IN", "._t2.in", "t1.in", "notes.txt"] {
        fs::write(folder.path().join(name), ONE).unwrap();
    }
    fs::write(folder.path().join("t2.ans"), "2 0 -1\r\n").unwrap();
    assert_eq!(names(folder.path()), ["t1.in", "t2.IN", "t10.in"]);

    let input = Input::open(&folder).unwrap();
    assert_eq!(input.size_hint().0, 3);
    let answered = input.map(|entry| entry.unwrap().stored_answer().unwrap().is_some());
    assert_eq!(answered.collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn strict_reading_goes_on_with_the_next_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), ONE.replace('\n', "\r\n")).unwrap();
    fs::write(folder.path().join("2.in"), ONE).unwrap();
    let entries: Vec<_> = Input::open(&folder).unwrap().strict().collect();
    let [Err(error), Ok(_)] = &entries[..] else {
        panic!("{entries:?}")
    };
    assert_eq!((error.line(), error.is_unreadable()), (Some(1), false));
}

#[test]
fn a_pasted_puzzle_needs_no_further_read() {
    struct Terminal;
    impl Read for Terminal {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("waited for more input");
        }
    }
    let wide = ONE.replace('1', "１").replace('0', "０");
    for text in [ONE.to_owned(), wide, format!("{ROW}\n")] {
        let pasted = std::io::Cursor::new(text.repeat(2));
        let mut input = Input::from_reader("tty", pasted.chain(Terminal));
        assert!(input.next().unwrap().is_ok());
        assert!(input.next().unwrap().is_ok());
        assert_eq!(input.size_hint().0, 0);
    }
}

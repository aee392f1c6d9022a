//! Reading a source file, in an encoding that its compiler takes.

use std::{fs::File, io::Read, path::Path};

use anyhow::ensure;
use encoding_rs::GB18030;
use mayan_engine::text;

use crate::program::{MEGABYTE, language::Language};

const SOURCE_LIMIT: u64 = 16 * MEGABYTE;

/// The source at `path`, without a byte order mark. Where the compiler needs UTF-8, other text is
/// taken for GBK, as editors on Chinese Windows save it.
pub fn read(path: &Path, language: Language) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = text::decode(File::open(path)?).take(SOURCE_LIMIT + 1);
    let size = source.read_to_end(&mut bytes)?;
    ensure!(size as u64 <= SOURCE_LIMIT, "it is larger than 16 MB");
    let needs_utf8 = match language {
        // The second byte of a character may be a backslash, which joins the next line to a comment.
        Language::Cpp | Language::C => bytes
            .windows(2)
            .any(|it| !it[0].is_ascii() && it[1] == b'\\'),
        Language::Pascal => false,
        Language::Rust | Language::Go | Language::Java => true,
        Language::Python => !declares_other_encoding(&bytes),
    };
    if needs_utf8 && str::from_utf8(&bytes).is_err() {
        let (text, _) = GB18030.decode_without_bom_handling(&bytes);
        return Ok(text.into_owned().into_bytes());
    }
    Ok(bytes)
}

/// Whether a Python source starts with a comment such as `# coding: gbk`.
fn declares_other_encoding(source: &[u8]) -> bool {
    let source = String::from_utf8_lossy(source).to_lowercase();
    source.lines().take(2).any(|line| {
        let declares = line.contains("coding:") || line.contains("coding=");
        line.trim_start().starts_with('#') && declares && !line.contains("utf")
    })
}

use std::{fs::File, io, path::Path};

use crate::io::text;

/// Whether the file at `path` is a picture or a page that some release wrote.
pub fn is_ours(path: &Path) -> io::Result<bool> {
    const PICTURE: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\" width=";
    const PAGE: &str = "<!doctype html>\n<html lang=\"en\">\n<head>\n";
    let start = text::read(File::open(path)?, 1024)?;
    let (before, title) = start.split_once("\n<title>").unwrap_or_default();
    let after_count = title.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_picture = before.starts_with(PICTURE) && before.contains(r#" role="img" font-family="#);
    let is_page = before.starts_with(PAGE) && before.contains("default-src 'none'");
    Ok(is_picture && after_count.starts_with(" Mayan puzzle")
        || is_page && title.starts_with("Mayan puzzles: "))
}

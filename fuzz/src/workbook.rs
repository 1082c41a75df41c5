//! A workbook's XML. It is zipped here, since a changed archive fails its checksum and goes no further.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Each line is a part: its name, a space and its text.
pub fn parts(bytes: &[u8]) {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for line in String::from_utf8_lossy(bytes).lines() {
        if let Some((name, text)) = line.split_once(' ')
            && archive.start_file(name, stored).is_ok()
        {
            archive.write_all(text.as_bytes()).expect("memory takes it");
        }
    }
    if let Ok(workbook) = archive.finish() {
        crate::readers::cast(workbook.get_ref());
    }
}

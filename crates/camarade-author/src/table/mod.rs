//! Tables as people save them: from bytes to rows of cells that know their place.
//!
//! The format is told from the content. Cells come back trimmed, in Unicode's composed form and
//! free of control characters, so they are safe to print. Empty cells and rows are left out.
//!
//! ```
//! use camarade_author::table::Table;
//! let table = Table::read(b"My diary\r\n\r\ndate;effort\r\n2024-05-01; 0,5\r\n")?;
//! let (sheet, header) = table.find_header(|row| row.cells().len()).unwrap();
//! let effort = sheet.rows()[header + 1].cell(2).unwrap();
//! assert_eq!((effort.line(), effort.number().unwrap().value), (4, 0.5));
//! # Ok::<(), camarade_author::table::TableError>(())
//! ```

pub(crate) mod decode;
mod delimited;
mod error;
mod number;
pub(crate) mod text;
pub(crate) mod unicode;
#[cfg(feature = "xlsx")]
mod xlsx;

pub use error::TableError;
pub use number::Number;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The most that a workbook may unpack to, and the most text that its cells may hold.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// The most cells with something in them, over all sheets.
pub const MAX_CELLS: usize = 2_000_000;
/// How many of a sheet's first rows may be its header.
pub const MAX_HEADER_ROW: usize = 200;

/// The text of a file in any of the encodings that a table may have, with `\n` for line ends.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    decode::decode(bytes).ok().map(|(text, _)| text)
}

/// A text table, or the visible sheets of a workbook.
#[derive(Clone, Debug)]
pub struct Table {
    sheets: Vec<Sheet>,
    guessed_encoding: bool,
}

impl Table {
    /// Reads delimited text or an xlsx workbook.
    pub fn read(bytes: &[u8]) -> Result<Self, TableError> {
        Self::read_by(bytes, delimited::sniff)
    }

    /// For a table of sentences, whose commas and numbers say nothing of its separator. That is
    /// the one which gives the best header, as [`Sheet::find_header`] scores it.
    pub(crate) fn read_prose(
        bytes: &[u8],
        score: &dyn Fn(&Row) -> usize,
    ) -> Result<Self, TableError> {
        Self::read_by(bytes, |text| delimited::sniff_header(text, score))
    }

    fn read_by(bytes: &[u8], sniff: impl Fn(&str) -> char) -> Result<Self, TableError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(TableError::FileTooLarge);
        }
        let mut table = match bytes {
            #[cfg(feature = "xlsx")]
            [b'P', b'K', 3, 4, ..] => Self { sheets: xlsx::read(bytes)?, guessed_encoding: false },
            #[cfg(not(feature = "xlsx"))]
            [b'P', b'K', 3, 4, ..] => return Err(TableError::NoWorkbooks),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(TableError::OldWorkbook),
            _ => {
                let (text, guessed_encoding) = decode::decode(bytes)?;
                let sheet = Sheet { name: None, rows: delimited::read(&text, sniff)? };
                Self { sheets: vec![sheet], guessed_encoding }
            }
        };
        table.sheets.retain(|sheet| !sheet.rows.is_empty());
        if table.sheets.is_empty() { Err(TableError::Empty) } else { Ok(table) }
    }

    /// The sheets that hold anything: at least one, and exactly one for a text file.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    /// Whether some of the text was not Unicode, and so was taken for Windows-1252.
    pub fn guessed_encoding(&self) -> bool {
        self.guessed_encoding
    }

    /// The first sheet with the best header (see [`Sheet::find_header`]), and that row's index.
    pub fn find_header(&self, score: impl Fn(&Row) -> usize) -> Option<(&Sheet, usize)> {
        let headers =
            self.sheets.iter().filter_map(|sheet| Some((sheet, sheet.find_header(&score)?)));
        headers.rev().max_by_key(|&(sheet, index)| score(&sheet.rows[index]))
    }
}

/// One sheet of a workbook, or the whole of a text file.
#[derive(Clone, Debug)]
pub struct Sheet {
    name: Option<String>,
    rows: Vec<Row>,
}

impl Sheet {
    /// Its name in the workbook; none for a text file.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The rows that hold anything, titles and comments included.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The index of the first row with the highest `score`, unless all score 0. Only the caller
    /// knows what its header looks like, and so what tells it from a title.
    pub fn find_header(&self, score: impl Fn(&Row) -> usize) -> Option<usize> {
        let scores = self.rows.iter().take(MAX_HEADER_ROW).map(score).enumerate();
        let best = scores.rev().max_by_key(|&(_, score)| score);
        best.filter(|&(_, score)| score > 0).map(|(index, _)| index)
    }
}

/// A row with at least one cell.
#[derive(Clone, Debug)]
pub struct Row {
    line: u32,
    width: Option<u32>,
    follows_gap: bool,
    cells: Vec<Cell>,
}

impl Row {
    /// The line on which it starts, or its number in the sheet, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// How many fields its line has, empty ones included; none in a workbook.
    pub fn width(&self) -> Option<u32> {
        self.width
    }

    /// Whether the row above it is empty.
    pub fn follows_gap(&self) -> bool {
        self.follows_gap
    }

    /// Its cells that hold anything, from left to right.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell in a column, counted from 1, unless it is empty.
    pub fn cell(&self, column: u32) -> Option<&Cell> {
        let index = self.cells.binary_search_by_key(&column, Cell::column).ok()?;
        self.cells.get(index)
    }

    /// Whether it is a comment. `#1` or `#Ana` with values beside it is data.
    pub fn is_comment(&self) -> bool {
        let first = self.cells[0].text();
        first.starts_with("# ") || (self.cells.len() == 1 && first.starts_with('#'))
    }
}

/// A cell that holds something.
#[derive(Clone, Debug)]
pub struct Cell {
    line: u32,
    column: u32,
    text: String,
    /// Only where it differs from `text`.
    verbatim: Option<Box<str>>,
}

impl Cell {
    fn new(line: u32, column: u32, raw: &str) -> Option<Self> {
        let text = text::clean(raw);
        let verbatim = (raw != text).then(|| text::verbatim(raw)).filter(|kept| *kept != text);
        (!text.is_empty()).then(|| Self { line, column, text, verbatim: verbatim.map(Into::into) })
    }

    /// Its text with the spacing, line breaks and marks of direction that a writer gave it.
    pub(crate) fn verbatim(&self) -> &str {
        self.verbatim.as_deref().unwrap_or(&self.text)
    }

    /// The line on which it starts, or its row's number in the sheet, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Its column, from 1.
    pub fn column(&self) -> u32 {
        self.column
    }

    /// Its text. A workbook's percentages read `64%`, and its dates `2024-05-01` or
    /// `2024-05-01T09:30:00`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The finite number that it holds. A comma is a decimal mark.
    pub fn number(&self) -> Option<Number> {
        Number::parse(&self.text)
    }

    /// Whether it holds a usual stand-in for "no value", such as R's `NA`.
    pub fn is_missing(&self) -> bool {
        ["na", "n/a", "null", "-", "–", "—"].iter().any(|mark| self.text.eq_ignore_ascii_case(mark))
    }
}

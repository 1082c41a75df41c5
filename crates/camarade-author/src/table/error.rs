//! Why a file is no table.

use super::{MAX_CELLS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES};

/// Why a file could not be read as a table. The message says what to do; the caller adds the
/// file's name and [`TableError::position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// It holds no cells.
    #[error("the file is empty. Save or export the table again")]
    Empty,
    /// It is over [`MAX_FILE_BYTES`].
    #[error("the file is over the limit of {} MiB. Keep only the rows and columns that are needed", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// It is over [`MAX_UNPACKED_BYTES`].
    #[error("the workbook unpacks to over the limit of {} MiB. Save the sheet that is needed as CSV", MAX_UNPACKED_BYTES >> 20)]
    WorkbookTooLarge,
    /// It is over [`MAX_CELLS`].
    #[error(
        "the table is over the limit of {MAX_CELLS} cells. Keep only the rows and columns that are needed"
    )]
    TooManyCells,
    /// It is neither text nor a workbook.
    #[error("this is neither text nor a workbook. Save the table as CSV UTF-8 or xlsx")]
    NotText,
    /// It is in Office's binary container.
    #[error(
        "this is an old xls workbook, or one with a password. Save it as CSV, or as xlsx without a password"
    )]
    OldWorkbook,
    /// It is a zip archive that does not read as xlsx, for the reason given.
    #[error(
        "this is a damaged xlsx workbook or another kind of archive, such as ods ({0}). Save the table as CSV or xlsx"
    )]
    BadWorkbook(String),
    /// It is a workbook, and the `xlsx` feature is off.
    #[error("this build does not read workbooks. Save the sheet as CSV")]
    NoWorkbooks,
    /// A quoted cell has no end.
    #[error("the quotation mark that opens this cell is never closed. Close it or remove it")]
    UnclosedQuote {
        /// Where the cell starts, from 1.
        line: u32,
        /// Its column, from 1.
        column: u32,
    },
}

impl TableError {
    /// The line and column at fault, unless it is the whole file.
    pub fn position(&self) -> Option<(u32, u32)> {
        match *self {
            Self::UnclosedQuote { line, column } => Some((line, column)),
            _ => None,
        }
    }
}

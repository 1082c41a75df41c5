//! Text tables: places, quoting and limits.

use camarade_author::table::{MAX_CELLS, MAX_FILE_BYTES, Table, TableError};

fn cells(bytes: &[u8]) -> Vec<String> {
    let table = Table::read(bytes).unwrap();
    let cells = table.sheets()[0].rows().iter().flat_map(|row| row.cells());
    cells.map(|cell| format!("{}:{} {}", cell.line(), cell.column(), cell.text())).collect()
}

#[test]
fn cells_know_their_place_past_gaps_and_line_breaks() {
    let found = cells(b"sep=,\r\n\r\n\"a\r\nb\",,1\r\nc,2");
    assert_eq!(found, ["3:1 a b", "4:3 1", "5:1 c", "5:2 2"]);
}

#[test]
fn quotes_are_syntax_only_round_a_whole_cell() {
    let found = cells(br#"1, "a, ""b""" ,"Red" Jack,6" tall"#);
    assert_eq!(found, ["1:1 1", "1:2 a, \"b\"", "1:3 \"Red\" Jack", "1:4 6\" tall"]);
}

#[test]
fn a_line_in_an_old_encoding_does_not_garble_the_others() {
    assert_eq!(cells(b"Zo\xc3\xab\nJos\xe9"), ["1:1 Zoë", "2:1 José"]);
}

#[test]
fn what_is_no_table_is_named() {
    let error = |bytes: &[u8]| Table::read(bytes).unwrap_err();
    assert_eq!(error(b" \n,,\n"), TableError::Empty);
    assert_eq!(error(b"%PDF-1.7\n"), TableError::NotText);
    assert_eq!(error(&(0..=255).collect::<Vec<u8>>()), TableError::NotText);
    assert_eq!(error(b"\xD0\xCF\x11\xE0"), TableError::OldWorkbook);
    assert_eq!(error(&vec![b'a'; MAX_FILE_BYTES + 1]), TableError::FileTooLarge);
    assert_eq!(error("1,".repeat(MAX_CELLS + 1).as_bytes()), TableError::TooManyCells);
}

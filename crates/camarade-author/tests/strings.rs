//! String tables, out to a translator and back.

use camarade::{Command, EventKind, World};
use camarade_author::strings::{self, Entry, StringTable};

fn entry(id: &str, text: &str) -> Entry {
    Entry::new(id, "", text, "")
}

fn read(text: &str) -> StringTable {
    StringTable::read("fr.csv", text.as_bytes()).unwrap()
}

fn warnings(table: &StringTable, entries: &[Entry]) -> Vec<String> {
    table.check(entries).iter().map(ToString::to_string).collect()
}

#[test]
fn awkward_text_is_never_a_formula_and_reads_back_whole() {
    let texts = [
        "=HYPERLINK(\"x\")",
        "+1",
        "- Well?",
        "@you",
        "'=kept",
        "'Tis so",
        "007",
        "1/2",
        "TRUE",
        "a;=b",
        "1, 2, 3, go",
        "two\nlines",
        "Quoi\u{202f}?  Ça\u{a0}!",
        "\"Red\" Jack",
        "# 1",
        "\u{200f}שלום",
        "行こう\u{3000}！",
    ];
    let entries =
        Vec::from_iter(texts.iter().zip(1..).map(|(text, n)| entry(&format!("1.{n}0"), text)));
    let csv = strings::write(&entries, None);
    assert!(csv.starts_with("\u{feff}id,speaker,text,translation,stale,context\r\n'1.10,,\"'=HYP"));
    for start in ["=", "+", "-", "@", "0", "TRUE"] {
        assert!(!csv.contains(&format!(",{start}")) && !csv.contains(&format!(",\"{start}")));
    }
    let table = read(&csv.replacen("text,translation", "translation,text", 1));
    for entry in &entries {
        assert_eq!(table.get(&entry.id), Some(&*entry.text));
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        "id,translation\ngo,\"Prêts, 1, 2, 3\"".into(),
        "French, second pass\r\n\r\nTranslation ; ID\r\n Prêts, 1, 2, 3 ; go \r\n;\r\n".into(),
        "id;text\ngo;Pre\u{302}ts, 1, 2, 3\n".into(),
        b"Key\tSource\tTarget\ngo\tReady\tPr\xeats, 1, 2, 3".to_vec(),
        utf16("\u{feff}id\ttranslation\ngo\tPrêts, 1, 2, 3\n"),
    ] {
        let table = StringTable::read("fr.csv", &bytes).unwrap();
        assert_eq!(Vec::from_iter(table.iter()), [("go", "Prêts, 1, 2, 3")]);
    }
}

#[test]
fn a_table_that_could_be_misread_is_refused_with_its_cause() {
    for (text, cause) in [
        ("name,age\nAna,3", "no row has the headers"),
        ("id,text,fr\ngo,Go,Va", "no column \"translation\""),
        ("id,translation\ngo,Va\ngo,File", "line 3: \"go\" is on line 2 too"),
        ("id,translation\ngo,Va, cours", "line 2: this row has more cells"),
        ("id,translation\n,Va", "has no id"),
        ("id,translation,target\ngo,Va,Va", "a second column"),
        ("", "empty"),
    ] {
        let error = StringTable::read("fr.csv", text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn missing_lines_other_slots_and_unknown_ids_are_reported() {
    let entries = [entry("hail", "Hi, {other}."), entry("part", "Bye.")];
    let table = read("id,translation\nhail,Salut {autre}.\nprat,Adieu.");
    assert_eq!(
        warnings(&table, &entries),
        [
            "fr.csv: no translation for 1 of 2 lines: part.",
            "fr.csv, line 2: \"hail\" lacks the slot {other}.",
            "fr.csv, line 2: \"hail\" has the slot {autre}, which the original lacks.",
            "fr.csv, line 3: no line has the id \"prat\" (the nearest is \"part\").",
        ]
    );
}

#[test]
fn an_update_keeps_all_that_people_wrote_and_marks_what_is_stale() {
    let first =
        read("id,text,translation,voice\na,Hi,Salut,a.ogg\nb,Bye,Adieu,\nc,Old,Vieux,\nd,Cut,,");
    let entries = [entry("a", "Hi"), entry("b", "See you"), entry("e", "New")];
    let csv = strings::write(&entries, Some(&first));
    assert_eq!(
        Vec::from_iter(csv.lines().skip(1)),
        [
            "a,,Hi,Salut,,,a.ogg",
            "b,,See you,Adieu,Bye,,",
            "e,,New,,,,",
            "c,,Old,Vieux,,No longer used.,"
        ]
    );
    assert_eq!(strings::write(&entries, Some(&read(&csv))), csv, "it stays stale until cleared");
    let is_stale = |csv: &str| warnings(&read(csv), &entries).concat().contains("\"b\" is stale");
    assert!(is_stale(&csv) && !is_stale(&csv.replace("Adieu,Bye", "À plus,")));
}

#[test]
fn slots_are_filled_in_the_tables_language() {
    let scenario = r#"
        format = 1
        characters.ann = { name = "Ann" }
        actions.dig = { label = "dig a well" }
        lines.brag = { on = "success", who = ["ann"], texts.a = "{other}, I can {action}!" }
    "#;
    let mut world = World::new(&camarade_author::scenario::read("", scenario).unwrap(), 1).unwrap();
    let entries = strings::entries(&world);
    let ids = Vec::from_iter(entries.iter().map(|entry| &*entry.id));
    assert_eq!(
        (&ids[..], &*entries[0].speaker),
        (&["brag.a", "action:dig", "word:everyone"][..], "Ann")
    );
    let table = read(
        "id;translation\nbrag.a;{other}, je sais {action} !\naction:dig;creuser\nword:everyone;Amis",
    );
    world.submit(Command::did("ann", "dig")).unwrap();
    let said = world.events().into_iter().find_map(|event| match event.kind {
        EventKind::Said(said) => Some(table.text(&world, &said)),
        _ => None,
    });
    assert_eq!(said.unwrap(), "Amis, je sais creuser !");
}

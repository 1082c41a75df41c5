//! String tables, out and in.

use super::Desk;

/// A new project, with a table in which each line's translation is the original in capitals.
fn translated() -> Desk {
    let desk = Desk::new();
    desk.text("new .");
    let row = |line: &serde_json::Value| {
        let [id, text] = ["id", "text"].map(|field| line[field].as_str().unwrap());
        format!("{id};{text};{}\n", text.to_uppercase().replace("{OTHER}", "{other}"))
    };
    let rows = String::from_iter(desk.json("strings fireside.toml").iter().map(row));
    desk.with("loud.csv", format!("id;text;translation\n{rows}"))
}

#[test]
fn a_table_changes_the_words_of_barks_and_conversations_and_nothing_else() {
    let desk = translated();
    let (story, warnings) = desk.ending("run fireside.toml --strings loud.csv", 0);
    assert!(story.contains("Tom, PLEASE DON'T."), "{story}");
    assert!(desk.text("run fireside.toml --strings loud.csv --json").contains("BE HONEST"));
    assert_eq!(warnings, "");
    assert_eq!(
        desk.summary("run fireside.toml --strings loud.csv"),
        desk.summary("run fireside.toml")
    );
    desk.text("run fireside.toml --for 2s --save early.save");
    assert!(desk.text("run --resume early.save --strings loud.csv").contains("I BLINKED"));
}

#[test]
fn an_edited_line_makes_its_translation_stale() {
    let desk = translated();
    desk.text("strings fireside.toml --check loud.csv");
    let edited = desk.read("scenario.toml").replace("Who needs a bridge?", "Watch this.");
    let desk = desk.with("scenario.toml", edited);
    assert!(
        desk.ending("strings fireside.toml --check loud.csv", 1).1.contains("\"boast\" is stale")
    );
    desk.text("strings fireside.toml --out loud.csv");
    assert!(
        desk.read("loud.csv")
            .contains("boast,,Watch this.,WHO NEEDS A BRIDGE?,Who needs a bridge?,")
    );
}

#[test]
fn only_a_string_table_is_written_over() {
    let desk = translated().with("cast.csv", "id,openness\nAna,60").with("fr.csv", "id,text\na,b");
    desk.assert_refuses("strings fireside.toml --out cast.csv", "no column \"translation\"");
    desk.assert_refuses("strings fireside.toml --out fireside.yarn", "fireside.yarn");
    desk.assert_refuses("strings fireside.toml --from loud.csv --out fr.csv", "is there already");
    desk.assert_refuses("run fireside.toml --strings loud.csv --save loud.csv", "the string table");
}

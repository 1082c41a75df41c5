//! The schema of scenario files, and the reference that is made from it.

use std::fs;
use std::sync::LazyLock;

use camarade::Setting;
use camarade_games::{BUNDLED, Setup};
use jsonschema::Validator;

use crate::{Desk, SCENE};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

static SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
    let schema = serde_json::from_str(&Desk::new().text("schema scenario")).unwrap();
    assert!(jsonschema::meta::is_valid(&schema));
    jsonschema::validator_for(&schema).unwrap()
});

fn objections(text: &str) -> Vec<String> {
    let file = toml::from_str(text).unwrap();
    SCHEMA.iter_errors(&file).map(|error| format!("{}: {error}", error.instance_path())).collect()
}

#[test]
fn the_published_schema_and_reference_are_current() {
    for (file, line) in [
        ("schema/scenario.schema.json", "schema scenario"),
        ("docs/scenario-reference.md", "schema scenario --markdown"),
    ] {
        crate::assert_current(&format!("{ROOT}/{file}"), &Desk::new().text(line));
    }
}

#[test]
fn every_bundled_scenario_and_example_fits_the_schema() {
    let examples =
        fs::read_dir(format!("{ROOT}/examples")).unwrap().map(|entry| entry.unwrap().path());
    let examples =
        examples.map(|path| if path.is_dir() { path.join("scenario.toml") } else { path });
    let examples = examples.filter(|path| path.extension().is_some_and(|it| it == "toml"));
    let examples = examples.filter(|path| path.exists() && !path.ends_with("Cargo.toml"));
    let mut texts = Vec::from_iter(examples.map(|path| fs::read_to_string(path).unwrap()));
    for page in ["scenario-files", "layers"] {
        let page = fs::read_to_string(format!("{ROOT}/docs/{page}.md")).unwrap();
        for block in page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()) {
            texts.push(format!("format = 1\n{}", block.replace("format = 1", "")));
        }
    }
    texts.extend(
        BUNDLED
            .iter()
            .filter_map(|name| Setup::bundled_text(name))
            .chain([SCENE])
            .map(String::from),
    );
    for text in texts {
        assert_eq!(objections(&text), [""; 0]);
    }
}

#[test]
fn every_setting_fits_the_schema_however_it_is_written() {
    for Setting { key, value, range, .. } in Setting::defaults() {
        let (key, value) = match value.parse::<f64>() {
            _ if range.ends_with("for each trait") => (format!("{key}.openness"), "1".into()),
            Ok(_) if !range.contains("ms") => (key.into(), value),
            _ => (key.into(), format!("{value:?}")),
        };
        for key in [format!("{key:?}"), key] {
            assert_eq!(objections(&format!("format = 1\nsettings.{key} = {value}")), [""; 0]);
        }
    }
}

#[test]
fn the_schema_refuses_unknown_keys_and_wrong_kinds() {
    for slip in [
        "charcters.a = {}",
        "characters.a.personality.opennes = 1",
        "archetypes.a.spread.opennes = 1",
        "actions.a.manner.angre = {}",
        "emotion_tables.a.any.rewrd_better = {}",
        "crowds.a.group.tsak = 'x'",
        "cast = { file = 'a.csv', scael = '1..5' }",
        "settings.bond.stp = 1",
        "settings.'bond.stp' = 1",
        "settings.bond.step = -1",
        "settings.model.group = 'fancy'",
        "preset = 'none of them'",
        "actions.a.stages.intend = 600",
        "script = [{ command = { type = 'cancel', who = 'a', woh = 'b' } }]",
    ] {
        assert_ne!(objections(&format!("format = 1\n{slip}")), [""; 0], "{slip}");
    }
}

//! Scenarios in several files: layers, files that build on others, tables and Yarn.

use camarade_author::scenario::{self, Disk, Loaded, Loader, MAX_DEPTH, Memory, ScenarioError};

const BASE: &str = r#"format = 1
tags = ["kind"]
settings.bond.step = 4
characters.ann = { name = "Ann", personality = { openness = 70, neuroticism = 20 } }
characters.bo = {}
characters.cy = {}
groups.camp = { members = ["ann", "bo", "cy"], roles.cy = "leader" }
bonds = [{ from = "ann", to = "bo", attraction = 40, familiarity = 0.5 }, { from = "cy", to = "ann" }]
lines.hi = { on = "start", when = ["mood > 0"], texts = { a = "Hi", b = "Hello" } }
script = [{ at = "1s", who = "ann", did = "encourage", to = "bo" }]
"#;

fn files(all: &[(&str, &str)]) -> Memory {
    let with_format = |(path, text): &(&str, &str)| match path.ends_with(".toml") {
        true => (path.to_string(), format!("format = 1\n{text}")),
        false => (path.to_string(), text.to_string()),
    };
    all.iter().map(with_format).collect::<Memory>().with("game/base.toml", BASE)
}

fn over(layer: &str) -> Result<Loaded, ScenarioError> {
    Loader::new(files(&[("mod.toml", layer)])).layer("mod.toml").load("game/base.toml")
}

#[test]
fn a_layer_that_misspells_a_character_is_warned_of() {
    let warnings = |layer| {
        let all = over(layer).unwrap().warnings;
        Vec::from_iter(
            all.into_iter().filter(|it| it.file() == "mod.toml" && it.message().contains("beside")),
        )
    };
    let [slip] = warnings("characters.Anne.personality.openness = 5").try_into().unwrap();
    assert_eq!((slip.line(), slip.message()), (2, "this adds a character \"Anne\" beside \"ann\""));
    for meant in ["characters.anne.name = 'Anne'", "characters.ann2 = {}", "characters.zed = {}"] {
        assert!(warnings(meant).is_empty(), "{meant}");
    }
}

#[test]
fn the_limits_on_values_and_definitions_hold_over_all_the_files() {
    let refusal = |text: String| {
        let loader = Loader::new(files(&[("a.toml", &text), ("b.toml", &text), ("c.toml", &text)]));
        let error = loader.layer("a.toml").layer("b.toml").layer("c.toml").load("game/base.toml");
        let error = error.unwrap_err();
        let [mistake] = error.mistakes() else { panic!("{error}") };
        format!("{}: {}", mistake.file(), mistake.message())
    };
    let list = |key: &str, count| format!("{key} = [{}]", "{},".repeat(count));
    assert_eq!(
        refusal(list("tags", scenario::MAX_VALUES / 2)),
        "b.toml: a scenario's files hold at most 500000 keys and values"
    );
    assert_eq!(
        refusal(list("script", scenario::MAX_DEFINITIONS / 2)),
        "b.toml: a scenario has at most 100000 definitions"
    );
    assert_eq!(
        refusal(list("tags", scenario::MAX_OF_A_KIND / 2)),
        "b.toml: a scenario has at most 20000 entries under \"tags\""
    );
}

fn places(error: &ScenarioError) -> Vec<String> {
    error.mistakes().iter().map(|it| format!("{}:{}", it.file(), it.line())).collect()
}

#[test]
fn a_layer_gives_what_editing_the_file_would() {
    let layer = r#"tags = ["kind", "rude"]
        settings."bond.step" = 2
        characters.ann.personality.openness = 10
        characters.di = {}
        groups.camp.members = ["di", "ann"]
        bonds = [{ from = "ann", to = "bo", attraction = -5 }, { from = "di", to = "bo" }]
        lines.hi = { when = ["mood < 0"], texts.b = "Hey" }
        script = [{ at = "0s", who = "di", leaves = "camp" }]"#;
    let edited = [
        (r#"["kind"]"#, r#"["kind", "rude"]"#),
        ("step = 4", "step = 2\ncharacters.di = {}"),
        ("= 70", "= 10"),
        (r#""cy"]"#, r#""cy", "di"]"#),
        ("= 40", "= -5"),
        (r#""ann" }]"#, r#""ann" }, { from = "di", to = "bo" }]"#),
        ("> 0", "< 0"),
        ("Hello", "Hey"),
        (
            r#""encourage", to = "bo" }"#,
            r#""encourage", to = "bo" }, { at = "0s", who = "di", leaves = "camp" }"#,
        ),
    ];
    let edited = edited.iter().fold(BASE.to_owned(), |text, (from, to)| text.replace(from, to));
    assert_eq!(over(layer).unwrap().scenario, scenario::read("edited.toml", &edited).unwrap());
}

#[test]
fn a_layer_removes_things_fields_and_items() {
    let layer = r#"remove = ["characters.cy", "characters.ann.name", "lines.hi.texts.a", "script.1s",
        "settings.bond.step", "bonds.ann.bo", "tags.kind", "lines.ho"]"#;
    let Loaded { scenario, warnings, .. } = over(layer).unwrap();
    assert_eq!(scenario.groups["camp"].members, ["ann", "bo"]);
    assert_eq!((&scenario.characters["ann"].name, scenario.lines["hi"].texts.len()), (&None, 1));
    assert!(scenario.bonds.is_empty() && scenario.script.is_empty());
    assert!(scenario.settings.is_empty() && scenario.tags.is_empty());
    assert_eq!((warnings.len(), warnings[0].replacement()), (1, Some("\"lines.hi\"")));

    let anew = over("remove = ['characters.ann']\ncharacters.ann = {}").unwrap().scenario;
    assert_eq!((&anew.characters["ann"].name, anew.bonds.len()), (&None, 2));
}

#[test]
fn each_mistake_points_at_the_file_that_it_came_from() {
    let layer = "remove = ['characters.bo']\ngroups.camp.members = ['dy']\ncharcters.ann.name = 7\ncrowds.x = {}";
    let error = over(layer).unwrap_err();
    let wanted = ["game/base.toml:10", "mod.toml:3", "mod.toml:4", "mod.toml:4", "mod.toml:5"];
    assert_eq!(places(&error), wanted, "{error}");
}

#[test]
fn a_bad_layer_is_skipped_whole_and_named() {
    let all = files(&[
        ("a.toml", "characters.di = {}\ncharacters.ann.name = 7"),
        ("b.toml", "characters.ann.name = 'Anna'"),
        ("c.toml", "groups.camp.members = ['di']"),
        ("d.toml", "title = 'Unwanted'"),
    ]);
    let layers = ["a.toml", "b.toml", "c.toml", "d.toml", "gone.toml"];
    let loader = || layers.into_iter().fold(Loader::new(&all), Loader::layer).skip_bad_layers();
    let judged = loader().judged_by(|it| it.title.clone().map_or(Ok(()), Err));
    let Loaded { scenario, skipped, files, .. } = judged.load("game/base.toml").unwrap();
    assert_eq!(
        (scenario.characters.len(), scenario.characters["ann"].name.as_deref()),
        (3, Some("Anna"))
    );
    let blamed = Vec::from_iter(skipped.iter().flat_map(|layer| places(&layer.error)));
    assert_eq!(blamed, ["a.toml:3", "c.toml:2", "d.toml:1", "gone.toml:1"]);
    assert_eq!(files[1..], layers);
    assert!(loader().load("a.toml").is_err());
}

#[test]
fn a_file_that_two_build_on_counts_once() {
    let all = files(&[
        ("res://top.toml", "builds_on = ['parts\\a.toml', 'parts/b.toml']"),
        ("res://parts/a.toml", "builds_on = ['../root.toml']\ntitle = 'A'"),
        ("res://parts/b.toml", "builds_on = ['./../root.toml', 'bundled']"),
        ("res://root.toml", "title = 'Root'"),
    ]);
    let loader = Loader::new(all).with_built_in(|name| (name == "bundled").then_some(BASE));
    let Loaded { scenario, files, .. } = loader.load("res://top.toml").unwrap();
    assert_eq!(
        (scenario.title.as_deref(), scenario.characters.len(), files.len()),
        (Some("A"), 3, 4)
    );
}

#[test]
fn circles_and_long_chains_are_refused_by_name() {
    let all = files(&[("a.toml", "builds_on = ['b.toml']"), ("b.toml", "builds_on = ['a.toml']")]);
    let error = Loader::new(all).load("a.toml").unwrap_err();
    assert!(error.to_string().contains("a.toml → b.toml → a.toml"), "{error}");
    assert_eq!(places(&error), ["b.toml:2"]);

    let link = |n| (format!("{n}.toml"), format!("format = 1\nbuilds_on = ['{}.toml']", n + 1));
    let error = Loader::new(Memory::from_iter((1..99).map(link))).load("1.toml").unwrap_err();
    assert_eq!(places(&error), [format!("{MAX_DEPTH}.toml:2")]);
}

#[test]
fn a_mod_keeps_to_its_folder_unless_it_is_allowed_out() {
    for naming in [
        "builds_on = ['../../game/more.toml']",
        "cast.file = '..\\..\\game\\crew.csv'",
        "conversations.a.file = 'x/../../../game/talk.yarn'",
    ] {
        let all = files(&[
            ("mods/m/mod.toml", &format!("{naming}\n")),
            ("game/more.toml", ""),
            ("game/crew.csv", "name,o,c,e,a,n\nAl,9,9,9,9,90\nEd,9,9,9,9,90"),
            ("game/talk.yarn", "title: Start"),
        ]);
        let loader = || Loader::new(&all).layer("mods/m/mod.toml");
        let error = loader().load("game/base.toml").unwrap_err();
        assert!(
            error.to_string().contains("outside the folder") && error.files().len() == 2,
            "{error}"
        );
        assert_eq!(loader().allow("game").load("game/base.toml").unwrap().files.len(), 3);
    }
    for path in ["/game/base.toml", "C:/base.toml", "../base.toml", "user://base.toml"] {
        let error = over(&format!("builds_on = ['{path}']")).unwrap_err();
        assert!(error.to_string().contains("outside the folder"), "{error}");
    }
    assert_eq!(over("builds_on = ['game/base.toml']").unwrap().scenario.script.len(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_a_mod_out_of_its_folder() {
    let desk = tempfile::tempdir().unwrap();
    let path = |name| desk.path().join(name).to_str().unwrap().to_owned();
    std::fs::create_dir(path("mod")).unwrap();
    std::fs::write(path("notes.txt"), "private").unwrap();
    std::fs::write(path("mod/mod.toml"), "format = 1\nconversations.a.file = 'a.yarn'").unwrap();
    std::os::unix::fs::symlink(path("notes.txt"), path("mod/a.yarn")).unwrap();
    let error = Loader::new(Disk).load(&path("mod/mod.toml")).unwrap_err();
    assert!(error.to_string().contains("outside the folder"), "{error}");
    assert!(Loader::new(Disk).allow(path("")).load(&path("mod/mod.toml")).is_ok());
}

#[test]
fn yarn_is_read_into_the_scenario_whatever_its_encoding() {
    let yarn = "\u{feff}title: Start\r\n---\r\nZoe\u{308}: Hi\r\n===".encode_utf16();
    let all = files(&[("a.toml", "conversations.a.file = 'talk/a.yarn'")])
        .with("talk/a.yarn", Vec::from_iter(yarn.flat_map(u16::to_le_bytes)));
    let talk = &Loader::new(all).load("a.toml").unwrap().scenario.conversations["a"];
    assert_eq!(talk.source.as_deref(), Some("title: Start\n---\nZoë: Hi\n==="));
    assert_eq!(talk.file.as_deref(), Some("talk/a.yarn"));
}

#[test]
fn a_tables_members_get_keys_and_can_be_refined() {
    let table = "group;name;O;C;E;A;N\nDeck Hands;Mary-Ann;5;3;3;3;3\nDeck Hands;Bo;1;3;3;3;3\nGalley;Bo;2;3;3;3;3\nGalley;Zoë;3;3;3;3;3";
    let load = |cast| {
        let text = format!(
            "cast = {{ file = 'crew.csv'{cast} }}\ncharacters.mary_ann.personality.neuroticism = 5\n\
             groups.galley.members = ['mary_ann']"
        );
        Loader::new(files(&[("a.toml", &text), ("crew.csv", table)])).load("a.toml")
    };
    let scenario = load(", scale = '1..5'").unwrap().scenario;
    assert_eq!(scenario.groups["deck_hands"].members, ["mary_ann", "deck_hands_bo"]);
    assert_eq!(scenario.groups["galley"].members, ["galley_bo", "zoë", "mary_ann"]);
    let traits = scenario.characters["mary_ann"].personality;
    assert_eq!((traits.openness, traits.neuroticism), (Some(100.0), Some(5.0)));

    let error = load("").unwrap_err();
    assert!(
        places(&error) == ["crew.csv:2"] && error.to_string().contains("scale = \"1..5\""),
        "{error}"
    );
}

//! What the researcher gets, and who else does not.

use std::fs;

use serde_json::{Value, json};

use super::{Lab, STUDY, headers, rows};

#[test]
fn every_file_and_act_of_the_researchers_needs_the_token() {
    let lab = Lab::with("");
    let ana = lab.admitted("ana");
    let files =
        ["responses.csv", "trials.csv", "codebook.json", "payments.csv", "export.zip", "progress"];
    let reads = files.map(|name| format!("GET /api/researcher/{name}"));
    let acts = ["preview", "withdraw"].map(|name| format!("POST /api/researcher/{name}"));
    for request in reads.iter().chain(&acts) {
        for headers in ["Host: localhost".into(), headers(""), headers(&ana.key)] {
            assert_eq!(lab.server.ask(request, &headers, "").status, 401, "{request}");
        }
    }
    assert!(lab.file("export.zip").starts_with("PK"));
    let token = lab.server.told["token"].clone();
    assert_eq!(lab.restarted(STUDY).server.told["token"], token);
}

#[test]
fn the_export_is_anonymous_has_a_row_a_round_and_keeps_text_as_text() {
    let lab = Lab::with("design = 'latin_square'");
    let comments = ["=1+1", "@SUM(A1)", "one, \"two\"\nthree;=4"];
    let codes = [0, 1, 2].map(|number| {
        let person = lab.admitted(&format!("recruit{number}"));
        person.go_to("End");
        person.give(json!([comments[number]]))["code"].as_str().unwrap().to_owned()
    });
    lab.desk.text("study trial.toml --export out");
    lab.desk.assert_refuses("study trial.toml --export out", "is there already");
    let csv = lab.desk.read("out/responses.csv");
    assert_eq!(csv, lab.file("responses.csv"));
    assert!(!csv.contains("recruit") && !codes.iter().any(|code| csv.contains(code)), "{csv}");
    for cell in [",'=1+1,", ",'@SUM(A1),", ",\"one, \"\"two\"\"\nthree;=4\","] {
        assert!(csv.contains(cell), "{csv}");
    }
    let mut met = Vec::from_iter(rows(&csv).into_iter().map(|row| {
        assert_eq!([&row["age"], &row["good"], &row["bad"]], ["30", "4", "1"]);
        format!("{}{}", row["round"], &row["condition"][..1])
    }));
    met.sort();
    assert_eq!(met.join(" "), "1e 1f 1t 2e 2f 2t 3e 3f 3t");
    let codebook: Value = serde_json::from_str(&lab.desk.read("out/codebook.json")).unwrap();
    let liking = json!({ "id": "liking", "items": ["good", "bad"], "reverse": ["bad"], "low": 1, "high": 5, "score": "mean", "per": "round" });
    assert_eq!(
        (&codebook["scales"], &codebook["counts"]["finished"]),
        (&json!([liking]), &json!(3))
    );
}

#[test]
fn a_recording_sent_in_pieces_replays_and_a_reload_counts_nothing_twice() {
    let lab = Lab::with("");
    let events = lab.desk.json("run bridge --record bridge.rec");
    let (whole, ana) = (lab.desk.read("bridge.rec"), lab.admitted("ana"));
    let (start, rest) = whole.split_at(whole.floor_char_boundary(whole.len() * 2 / 3));
    let post = |sitting, number, text| {
        ana.post(
            "record",
            &json!({ "step": 1, "sitting": sitting, "number": number, "text": text }),
        )
        .status
    };
    assert_eq!([post(9, 0, start), post(2, 1, rest)], [200, 409]);
    assert_eq!(
        [post(2, 0, start), post(2, 0, start), post(2, 1, rest), post(2, 1, rest)],
        [200; 4]
    );
    ana.send("answer", &json!({ "step": 1, "measures": { "viewings": 2, "made_up": 1 } }));

    lab.desk.text("study trial.toml --export out");
    let [row] = rows(&lab.desk.read("out/responses.csv")).try_into().unwrap();
    let felt = events.iter().filter(|event| event["type"] == "felt").count();
    assert!(
        felt > 3 && row["scene_feelings"] == felt.to_string() && row["scene_viewings"] == "2",
        "{row:?}"
    );
    assert_eq!(fs::read_dir(lab.desk.path("out/recordings")).unwrap().count(), 2);
    let second = format!("out/recordings/{}-v1-r1-scene-2.rec", row["participant"]);
    assert!(lab.desk.read(&second) == whole);
    lab.desk.text(&format!("replay {second}"));
}

#[test]
fn sus_and_panas_bring_their_own_keys() {
    let page = |name: &str, count| {
        let item = |number| format!("{{ id = '{name}{number}', scale = '{name}', text = '?' }},");
        format!(
            "[pages.{name}]\ntitle = '?'\nhigh = 5\nitems = [{}]\n",
            String::from_iter((1..=count).map(item))
        )
    };
    let study = STUDY.replace(r#"["end"]"#, "['end', 'u', 'm']");
    let study =
        format!("{study}[scales]\nu = 'sus'\nm = 'panas'\n{}{}", page("u", 10), page("m", 20));
    let codebook: Value = serde_json::from_str(&Lab::of(&study).file("codebook.json")).unwrap();
    let [_, positive, negative, sus] = &codebook["scales"].as_array().unwrap()[..] else {
        panic!("{codebook}")
    };
    assert_eq!(
        (&sus["score"], &sus["reverse"]),
        (&json!("sus"), &json!(["u2", "u4", "u6", "u8", "u10"]))
    );
    assert_eq!(
        positive["items"],
        json!([1, 3, 5, 9, 10, 12, 14, 16, 17, 19].map(|it| format!("m{it}")))
    );
    assert!(
        negative["id"] == "m_negative"
            && negative["score"] == "sum"
            && negative["items"][9] == "m20"
    );
}

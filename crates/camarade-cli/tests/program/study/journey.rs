//! From the link to the completion code, and every other way out.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Lab, Participant, STUDY, headers, rows, usual_answer};

fn setup(view: &Value) -> Value {
    let packed = view["activity"]["setup"].as_str().unwrap();
    serde_json::from_slice(&STANDARD.decode(packed).unwrap()).unwrap()
}

#[test]
fn a_participant_goes_from_consent_to_a_code_and_is_told_no_condition_or_key() {
    let lab = Lab::with("design = 'latin_square'");
    let ana = lab.visitor("ana");
    assert_eq!(ana.look()["type"], "consent");
    assert!(lab.responses().is_empty());
    let (mut view, mut stagings) = (ana.agree(), Vec::new());
    while view["type"] == "page" {
        let text = view.to_string();
        for word in ["early", "flat", "tardy", "staged", "atomic", "liking", "expect", "timing"] {
            assert!(!text.contains(word), "{text}");
        }
        assert_eq!(ana.look(), view, "a reload");
        if view["title"] == "Watch" {
            stagings.push(setup(&view)["options"]["settings"]["model.staging"].to_string());
        }
        view = ana.answer(&view);
    }
    stagings.sort();
    assert_eq!(stagings, ["\"atomic\"", "\"mistimed\"", "\"staged\""]);
    assert_eq!(
        (&view["outcome"], &view["debrief"]),
        (&json!("finished"), &json!("It was about timing."))
    );
    assert_eq!(view["redirect"], "https://recruiter.example/done?cc={code}");
    assert_eq!(ana.look(), view);
    let paid = &rows(&lab.file("payments.csv"))[0];
    assert!(paid["id"] == "ana" && paid["status"] == "finished" && view["code"] == paid["code"]);
}

#[test]
fn those_who_decline_or_are_screened_out_take_no_place_and_have_their_own_links() {
    let lab = Lab::with("most_failed_checks = 0");
    let (no, young, hasty) = (lab.visitor("no"), lab.visitor("young"), lab.visitor("hasty"));
    let declined = no.send("arrive", &json!({ "id": "no", "agrees": false }));
    assert_eq!(declined["redirect"], "https://recruiter.example/no");
    young.agree();
    hasty.go_to("Views");
    for view in [young.give(json!([17])), hasty.give(json!([3, 3, 3]))] {
        assert!(view["outcome"] == "screened_out" && view["code"].is_null(), "{view}");
        assert_eq!(view["redirect"], "https://recruiter.example/out");
    }
    assert!(young.look()["debrief"].is_null() && hasty.look()["debrief"].is_string());
    assert_eq!(young.agree()["outcome"], "screened_out", "there is no second try");
    assert_eq!(lab.tally("in_progress"), [0, 0, 0]);
    let paid = rows(&lab.file("payments.csv"));
    assert_eq!(Vec::from_iter(paid.iter().map(|row| &row["id"])), ["hasty", "young"]);
}

#[test]
fn the_first_submission_counts_and_a_bad_one_changes_nothing() {
    let lab = Lab::with("");
    let ana = lab.visitor("ana");
    let step = ana.go_to("Views")["step"].as_u64().unwrap();
    let post =
        |step, answers| ana.post("answer", &json!({ "step": step, "answers": answers })).status;
    for bad in
        [json!([6, 1, 2]), json!([1.5, 1, 2]), json!(["4", 1, 2]), json!([null, 1, 2]), json!([4])]
    {
        assert_eq!(post(step, bad), 400);
    }
    assert_eq!(post(step + 1, json!([null])), 409);
    assert_eq!(lab.server.ask("POST /api/answer", &headers(&ana.key), "{").status, 400);
    assert_eq!([post(step, json!([5, 1, 3])), post(step, json!([1, 1, 3]))], [200, 200]);
    assert_eq!(post(step + 1, json!(["a".repeat(5001)])), 400);
    let [row] = lab.responses().try_into().unwrap();
    assert_eq!([&row["good"], &row["failed_checks"], &row["status"]], ["5", "1", "in_progress"]);
}

#[test]
fn places_are_held_until_the_study_is_full() {
    let lab = Lab::with("places = 6");
    let slow = lab.visitor("slow");
    let screening = slow.agree();
    let people = ["a", "b", "c", "d", "e", "f"].map(|id| lab.admitted(id));
    assert_eq!(lab.tally("in_progress"), [2, 2, 2]);
    for view in [lab.visitor("late").look(), slow.answer(&screening)] {
        assert!(view["why"] == "full" && view["redirect"] == "https://recruiter.example/full");
    }
    people[0].send("withdraw", &json!({}));
    assert_eq!(slow.look()["title"], "Watch");
    assert_eq!(lab.tally("in_progress"), [2, 2, 2]);
}

#[test]
fn arms_are_balanced_by_those_who_finish_even_if_one_condition_drives_people_away() {
    let lab = Lab::with("places = 9\nexpires_after = '0'");
    let mut leavers = Vec::new();
    for id in 0.. {
        if lab.tally("finished") == [3, 3, 3] {
            break;
        }
        assert!(id < 13);
        let person = lab.admitted(&id.to_string());
        let is_dull = setup(&person.look())["options"]["settings"]["model.staging"] == "atomic";
        if is_dull && leavers.len() < 4 { leavers.push(person) } else { _ = person.finish() }
    }
    assert_eq!(lab.tally("expired"), [0, 4, 0]);
    assert_eq!(leavers[0].look()["why"], "expired");
    assert_eq!(leavers[0].post("answer", &json!({ "step": 1 })).status, 409);
}

#[test]
fn one_who_has_lost_her_place_and_read_the_debrief_never_goes_on() {
    let lab = Lab::with("places = 3\nexpires_after = '0'");
    let slow = lab.admitted("slow");
    let others = ["a", "b", "c"].map(|id| lab.visitor(id));
    assert!(others.iter().all(|person| person.finish()["outcome"] == "finished"));
    let view = slow.look();
    assert!(view["why"] == "expired" && view["debrief"].is_string(), "{view}");
    others.iter().for_each(|person| _ = person.send("withdraw", &json!({})));
    assert_eq!(slow.look(), view);
    assert_eq!(lab.responses()[0]["status"], "expired");
}

#[test]
fn an_id_alone_opens_nothing_unless_the_study_says_so() {
    let lab = Lab::with("");
    lab.admitted("ana");
    let other_browser = |lab| Participant { lab, id: "ana".into(), key: "k".repeat(32) };
    let stranger = other_browser(&lab);
    assert_eq!(
        stranger.agree(),
        json!({ "type": "turned_away", "why": "elsewhere", "redirect": null })
    );
    assert_eq!(stranger.post("withdraw", &json!({})).status, 401);
    for id in [json!(null), json!(" "), json!("{{%PID%}}"), json!("ID")] {
        assert_eq!(stranger.send("arrive", &json!({ "id": id, "agrees": true }))["why"], "no_id");
    }
    let lenient = Lab::of(&STUDY.replace("[recruiting]", "[recruiting]\nreturn_by_id = true"));
    lenient.admitted("ana");
    assert_eq!(other_browser(&lenient).look()["title"], "Watch");
}

#[test]
fn a_second_visit_opens_on_time_with_the_same_condition_and_what_was_saved() {
    let study =
        |times| format!("{STUDY}\n[[visits]]\n{times}\ncode = 'TWO'\neach_round = ['scene']");
    let lab = Lab::of(&study("opens_after = '1d'"));
    let ana = lab.admitted("ana");
    let first = setup(&ana.look());
    ana.send(
        "record",
        &json!({ "step": 1, "sitting": 1, "number": 0, "text": "", "saved": "memory" }),
    );
    assert_eq!(setup(&ana.look())["saved"], "memory");
    let ending = ana.finish();
    assert!(ending["code"].is_string() && ending["debrief"].is_null(), "{ending}");
    assert_eq!(ending["next_visit"]["is_open"], false);
    assert_eq!(ana.post("come-back", &json!({})).status, 409);
    assert_eq!(ana.post("answer", &json!({ "step": 4 })).status, 409);

    let lab = lab.restarted(&study(""));
    let ana = lab.visitor("ana");
    let second = setup(&ana.send("come-back", &json!({})));
    assert!(second["options"] == first["options"] && second["earlier"] == "memory", "{second}");
    assert_eq!(ana.finish()["code"], "TWO");
    assert_eq!(Vec::from_iter(lab.responses().iter().map(|row| &*row["visit"])), ["1", "2"]);
}

#[test]
fn new_times_reach_those_who_wait_and_one_who_misses_a_visit_keeps_her_code() {
    let study = |times| format!("{STUDY}\n[[visits]]\n{times}\neach_round = ['scene']");
    let lab = Lab::of(&study("opens_after = '1d'\nopen_for = '1h'"));
    let code = lab.admitted("ana").finish()["code"].clone();
    let lab = lab.restarted(&study("opens_after = '9d'\nopen_for = '2h'"));
    let next = lab.visitor("ana").look()["next_visit"].clone();
    let [opens, closes] = ["opens_at", "closes_at"].map(|key| next[key].as_i64().unwrap());
    assert_eq!(closes - opens, 2 * 3_600_000);

    let lab = lab.restarted(&study("open_for = '0'")).restarted(&study(""));
    let view = lab.visitor("ana").look();
    assert!(view["why"] == "closed" && code.is_string() && view["code"] == code, "{view}");
}

#[test]
fn withdrawal_leaves_no_answer_in_the_export_or_on_the_disk() {
    let lab = Lab::with("");
    let [ana, bo, _] = ["ana", "bo", "cy"].map(|id| {
        let person = lab.admitted(id);
        let secret = format!("the secret of {id}");
        let piece = json!({ "step": 1, "sitting": 1, "number": 0, "text": secret.repeat(900), "saved": secret });
        person.send("record", &piece);
        person.go_to("End");
        person.give(json!([secret]));
        person
    });
    assert_eq!(ana.send("withdraw", &json!({}))["outcome"], "withdrawn");
    let by_code = json!({ "who": bo.look()["code"] }).to_string();
    assert_eq!(lab.as_researcher("POST", "withdraw", &by_code).status, 200);
    assert_eq!(
        ana.send("answer", &json!({ "step": 3, "answers": ["again"] }))["outcome"],
        "withdrawn"
    );
    let [row] = lab.responses().try_into().unwrap();
    assert_eq!(row["comment"], "the secret of cy");
    let files = ["trial.sqlite", "trial.sqlite-wal"]
        .map(|name| std::fs::read(lab.desk.path(name)).unwrap());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert_eq!(
        ["of ana", "of bo", "of cy"].map(|words| stored.contains(words)),
        [false, false, true]
    );
}

#[test]
fn a_preview_shows_a_chosen_condition_and_counts_for_nothing() {
    let lab = Lab::with("places = 3");
    let made: Value =
        serde_json::from_str(&lab.as_researcher("POST", "preview", r#"{"arm":2}"#).body).unwrap();
    let researcher =
        Participant { lab: &lab, id: String::new(), key: made["key"].as_str().unwrap().into() };
    assert_eq!(researcher.look()["preview"]["order"], json!(["tardy"]));
    assert_eq!(
        setup(&researcher.go_to("Watch"))["options"]["settings"]["model.staging"],
        "mistimed"
    );
    assert_eq!(researcher.finish()["outcome"], "finished");
    assert!(lab.responses().is_empty() && lab.tally("finished") == [0, 0, 0]);
    assert_eq!(lab.as_researcher("POST", "preview", r#"{"arm":3}"#).status, 400);
}

#[test]
fn a_study_serves_neither_the_playground_nor_the_live_feed_and_refuses_what_is_too_large() {
    let lab = Lab::with("");
    assert!(lab.server.get("/?PID=ana").head.contains("location: study?PID=ana"));
    assert_eq!(lab.server.get("/study?PID=ana").body, "<h1>Hello</h1>");
    assert_eq!(lab.server.get("/assets/an%20engine.wasm").body, "module");
    for path in ["/index.html", "/%69ndex.html", "//", "/live", "/trial.sqlite"] {
        assert_eq!(lab.server.get(path).status, 404, "{path}");
    }
    assert_eq!(lab.server.post("/live", "").status, 405);
    let ana = lab.admitted("ana");
    let mut huge = usual_answer(&ana.look());
    huge["answers"] = json!(["a".repeat(1 << 20)]);
    assert_eq!(ana.post("answer", &huge).status, 413);
}

//! `camarade serve --study`, through the requests that the participant's pages make.

mod crowd;
mod export;
mod file;
mod journey;
mod proxy;

use std::collections::BTreeMap;

use camarade_author::table::Table;
use serde_json::{Value, json};

use crate::Desk;
use crate::serve::{Answer, Server, desk};

/// A screening question, then a scene and three ratings in each round, and a comment.
const STUDY: &str = r#"
format = 1
title = "A trial"
contact = "The lab"
consent = "May we?"
debrief = "It was about timing."

[recruiting]
id_parameter = "PID"
finished = "https://recruiter.example/done?cc={code}"
declined = "https://recruiter.example/no"
screened_out = "https://recruiter.example/out"
turned_away = "https://recruiter.example/full"

[conditions]
early.scene.settings.model.staging = "staged"
flat.scene.settings.model.staging = "atomic"
tardy.scene.settings.model.staging = "mistimed"

[pages.you]
title = "You"
items = [{ id = "age", type = "number", admit = { low = 18 }, text = "Age?" }]

[pages.scene]
title = "Watch"
activity = "scene"

[pages.views]
title = "Views"
high = 5
items = [
  { id = "good", scale = "liking", text = "Good?" },
  { id = "bad", scale = "liking", reverse = true, text = "Bad?" },
  { id = "awake", expect = 2, text = "Choose 2." },
]

[pages.end]
title = "End"
items = [{ id = "comment", type = "text", optional = true, text = "More?" }]

[[visits]]
before = ["you"]
each_round = ["scene", "views"]
after = ["end"]
"#;

struct Lab {
    server: Server,
    desk: Desk,
}

struct Participant<'a> {
    lab: &'a Lab,
    id: String,
    key: String,
}

pub type Row = BTreeMap<String, String>;

fn headers(secret: &str) -> String {
    format!("Host: localhost\r\nAuthorization: Bearer {secret}")
}

fn key_of(id: &str) -> String {
    format!("{id:0>32}")
}

/// What a willing participant sends for the page in this view.
fn usual_answer(view: &Value) -> Value {
    let answers = match view["title"].as_str().unwrap() {
        "You" => json!([30]),
        "Views" => json!([4, 1, 2]),
        "End" => json!([null]),
        _ => json!([]),
    };
    json!({ "step": view["step"], "answers": answers })
}

pub fn rows(csv: &str) -> Vec<Row> {
    let table = Table::read(csv.as_bytes()).unwrap();
    let (header, rows) = table.sheets()[0].rows().split_first().unwrap();
    let named = |row: &camarade_author::table::Row| {
        let cells = header.cells().iter().map(|name| (name.text(), row.cell(name.column())));
        cells.map(|(name, cell)| (name.into(), cell.map_or("", |it| it.text()).into())).collect()
    };
    rows.iter().map(named).collect()
}

impl Lab {
    /// `STUDY`, with more keys at its top.
    fn with(keys: &str) -> Self {
        Self::of(&format!("{keys}\n{STUDY}"))
    }

    fn of(study: &str) -> Self {
        Self::at(desk().with("trial.toml", study))
    }

    fn at(desk: Desk) -> Self {
        Self { server: Server::start(&desk, " --study trial.toml"), desk }
    }

    /// Kills the server, and starts it on this text.
    fn restarted(self, study: &str) -> Self {
        drop(self.server);
        Self::at(self.desk.with("trial.toml", study))
    }

    fn visitor(&self, id: &str) -> Participant<'_> {
        Participant { lab: self, id: id.into(), key: key_of(id) }
    }

    /// One who has agreed and passed the screening, and so holds a place if there is one.
    fn admitted(&self, id: &str) -> Participant<'_> {
        let participant = self.visitor(id);
        participant.answer(&participant.agree());
        participant
    }

    fn as_researcher(&self, method: &str, path: &str, body: &str) -> Answer {
        let headers = headers(self.server.told["token"].as_str().unwrap());
        self.server.ask(&format!("{method} /api/researcher/{path}"), &headers, body)
    }

    fn file(&self, name: &str) -> String {
        let answer = self.as_researcher("GET", name, "");
        assert_eq!(answer.status, 200, "{}", answer.body);
        answer.body
    }

    fn responses(&self) -> Vec<Row> {
        rows(&self.file("responses.csv"))
    }

    /// How many have that status, in each arm.
    fn tally(&self, status: &str) -> Vec<u64> {
        let progress: Value = serde_json::from_str(&self.file("progress")).unwrap();
        let arms = progress["arms"].as_array().unwrap().iter();
        arms.map(|arm| arm["counts"][status].as_u64().unwrap()).collect()
    }
}

impl Participant<'_> {
    fn post(&self, call: &str, body: &Value) -> Answer {
        self.lab.server.ask(&format!("POST /api/{call}"), &headers(&self.key), &body.to_string())
    }

    fn send(&self, call: &str, body: &Value) -> Value {
        let answer = self.post(call, body);
        assert_eq!(answer.status, 200, "{call} {body}: {}", answer.body);
        serde_json::from_str(&answer.body).unwrap()
    }

    fn look(&self) -> Value {
        self.send("arrive", &json!({ "id": self.id }))
    }

    fn agree(&self) -> Value {
        self.send("arrive", &json!({ "id": self.id, "agrees": true }))
    }

    fn answer(&self, view: &Value) -> Value {
        self.send("answer", &usual_answer(view))
    }

    fn give(&self, answers: Value) -> Value {
        self.send("answer", &json!({ "step": self.look()["step"], "answers": answers }))
    }

    /// Answers as usual, up to the page with that title or else to the visit's end.
    fn go_to(&self, title: &str) -> Value {
        let mut view = self.agree();
        while view["type"] == "page" && view["title"] != title {
            view = self.answer(&view);
        }
        view
    }

    fn finish(&self) -> Value {
        self.go_to("")
    }
}

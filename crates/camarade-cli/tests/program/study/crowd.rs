//! Many participants at once, and a server that is killed under them.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Barrier, RwLock};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Lab, STUDY, headers, key_of, rows, usual_answer};
use crate::serve::{Server, ask};

const PEOPLE: usize = 200;
/// Consent, the screening, two pieces of recording and two pages in each round, and the comment.
const REQUESTS_EACH: usize = 2 + 3 * 4 + 1;

struct Crowd {
    /// None while the server is down, so that nothing is sent to a port that is no longer its own.
    address: RwLock<Option<String>>,
    acknowledged: AtomicUsize,
    cut_off: AtomicUsize,
}

impl Crowd {
    /// Sends until it is acknowledged, as the page does, and never again after that.
    fn insist(&self, number: usize, call: &str, body: &Value) -> Value {
        let (request, headers) =
            (format!("POST /api/{call}"), headers(&key_of(&number.to_string())));
        for _ in 0..3000 {
            let address = self.address.read().unwrap().clone();
            if let Some(address) = address {
                let answer = ask(&address, &request, &headers, &body.to_string());
                assert!(answer.as_ref().is_none_or(|it| it.status == 200), "{call} {body}");
                if let Some(view) = answer.and_then(|it| serde_json::from_str(&it.body).ok()) {
                    self.acknowledged.fetch_add(1, SeqCst);
                    return view;
                }
                self.cut_off.fetch_add(1, SeqCst);
            }
            thread::sleep(Duration::from_millis(50));
        }
        panic!("the server did not come back");
    }

    fn take_part(&self, number: usize) {
        let mut view =
            self.insist(number, "arrive", &json!({ "id": format!("id{number}"), "agrees": true }));
        while view["type"] == "page" {
            let (mut answer, step) = (usual_answer(&view), view["step"].as_u64().unwrap() as usize);
            match view["title"].as_str().unwrap() {
                "You" => answer["answers"][0] = (18 + number).into(),
                "Views" => answer["answers"][0] = rating(number, step / 2).into(),
                "End" => answer["answers"][0] = format!("from {number}").into(),
                _ => {
                    for piece in 0..2 {
                        let text = piece_of(number, piece);
                        let body =
                            json!({ "step": step, "sitting": 1, "number": piece, "text": text });
                        self.insist(number, "record", &body);
                    }
                }
            }
            view = self.insist(number, "answer", &answer);
        }
        assert_eq!(view["outcome"], "finished");
    }
}

fn rating(number: usize, round: usize) -> usize {
    1 + (number + round) % 5
}

fn piece_of(number: usize, piece: usize) -> String {
    format!("{number} {piece} {}\n", "x".repeat(5000))
}

#[test]
fn two_hundred_at_once_lose_no_acknowledged_answer_when_the_server_is_killed() {
    let Lab { server, desk } = Lab::of(&format!("design = 'latin_square'\n{STUDY}"));
    let address = RwLock::new(Some(server.address.clone()));
    let crowd = Crowd { address, acknowledged: AtomicUsize::new(0), cut_off: AtomicUsize::new(0) };
    let gate = Barrier::new(PEOPLE);
    let server = thread::scope(|scope| {
        let people = Vec::from_iter((0..PEOPLE).map(|number| {
            let (crowd, gate) = (&crowd, &gate);
            scope.spawn(move || {
                gate.wait();
                crowd.take_part(number);
            })
        }));
        while crowd.acknowledged.load(SeqCst) < PEOPLE * REQUESTS_EACH / 2
            && !people.iter().all(|person| person.is_finished())
        {
            thread::sleep(Duration::from_millis(1));
        }
        *crowd.address.write().unwrap() = None;
        // On Unix this is SIGKILL.
        drop(server);
        let server = Server::start(&desk, " --study trial.toml");
        *crowd.address.write().unwrap() = Some(server.address.clone());
        server
    });
    assert!(crowd.cut_off.into_inner() > 0, "the kill met no request");
    assert_eq!(crowd.acknowledged.into_inner(), PEOPLE * REQUESTS_EACH);

    desk.text("study trial.toml --export out");
    let responses = rows(&desk.read("out/responses.csv"));
    assert_eq!(responses.len(), PEOPLE * 3);
    for row in responses {
        let [age, round, good] =
            ["age", "round", "good"].map(|name| row[name].parse::<usize>().unwrap());
        let number = age - 18;
        assert_eq!((good, &row["comment"]), (rating(number, round), &format!("from {number}")));
        let recording = format!("out/recordings/{}-v1-r{round}-scene-1.rec", row["participant"]);
        assert!(desk.read(&recording) == piece_of(number, 0) + &piece_of(number, 1));
    }
    let mut finished = Lab { server, desk }.tally("finished");
    finished.sort();
    assert_eq!(finished, [66, 67, 67]);
}

//! Behind nginx with TLS, on loopback, set up as the manual says.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::{STUDY, key_of, rows, usual_answer};
use crate::Desk;
use crate::serve::{Server, desk};

const NAME: &str = "study.test";

struct Proxy(Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn runs(program: &str, argument: &str) -> bool {
    Command::new(program).arg(argument).output().is_ok()
}

impl Proxy {
    fn start(nginx: &str, desk: &Desk, port: u16, server: &Server) -> Self {
        let certify = format!(
            "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out certificate.pem \
             -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
        );
        let made =
            Command::new("openssl").args(certify.split(' ')).current_dir(desk.path("")).output();
        assert!(made.unwrap().status.success());
        let page = include_str!("../../../../../docs/studies.md");
        let site = page.split("```nginx\n").nth(1).unwrap().split("```").next().unwrap();
        let site = site
            .replace("listen 443", &format!("listen 127.0.0.1:{port}"))
            .replace("study.example.org", NAME)
            .replace("/etc/ssl/study/", "")
            .replace("127.0.0.1:7447", &server.address);
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let scratch = String::from_iter(scratch.map(|kind| format!("{kind}_temp_path {kind};")));
        let settings = format!(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
             http {{ access_log off; {scratch} {site} }}"
        );
        std::fs::write(desk.path("nginx.conf"), settings).unwrap();
        let mut command = Command::new(nginx);
        command.arg("-p").arg(desk.path("")).args(["-c", "nginx.conf"]).stdout(Stdio::null());
        let mut proxy = Self(command.spawn().unwrap());
        while !desk.path("nginx.pid").exists() || TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(proxy.0.try_wait().unwrap().is_none(), "nginx did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        proxy
    }
}

#[test]
fn a_participant_finishes_through_an_https_proxy() {
    let nginx = ["nginx", "/usr/sbin/nginx"].into_iter().find(|program| runs(program, "-v"));
    let Some(nginx) = nginx.filter(|_| runs("curl", "-V") && runs("openssl", "version")) else {
        // Past the test runner, which hides what a passing test prints.
        let notice = "SKIPPED: the HTTPS proxy test needs nginx, curl and openssl";
        return writeln!(std::io::stderr(), "{notice}").unwrap();
    };
    let desk = desk().with("trial.toml", STUDY);
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let origin = format!("https://{NAME}:{port}");
    let server = Server::start(&desk, &format!(" --study trial.toml --public-url {origin}/teams"));
    assert_eq!(server.told["link"], format!("{origin}/teams/study?PID=ID"));
    let _proxy = Proxy::start(nginx, &desk, port, &server);

    let curl = |path: &str, secret: &str, from: &str, more: &[&str]| {
        let mut curl = Command::new("curl");
        curl.current_dir(desk.path("")).args([
            "-q",
            "-sSL",
            "--noproxy",
            "*",
            "--cacert",
            "certificate.pem",
        ]);
        curl.args(["--resolve", &format!("{NAME}:{port}:127.0.0.1")]);
        curl.args([
            "-H",
            &format!("Authorization: Bearer {secret}"),
            "-H",
            &format!("Origin: {from}"),
        ]);
        let ran = curl.args(more).arg(format!("{origin}/teams/{path}")).output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8(ran.stdout).unwrap()
    };
    let post = |call: &str, body: Value| {
        std::fs::write(desk.path("body"), body.to_string()).unwrap();
        let told =
            curl(&format!("api/{call}"), &key_of("ana"), &origin, &["--data-binary", "@body"]);
        serde_json::from_str::<Value>(&told).expect(&told)
    };
    assert_eq!(curl("?PID=ana", "", &origin, &[]), "<h1>Hello</h1>");
    let mut view = post("arrive", json!({ "id": "ana", "agrees": true }));
    while view["type"] == "page" {
        if view["activity"].is_object() {
            let text = "x".repeat(1_000_000);
            post(
                "record",
                json!({ "step": view["step"], "sitting": 1, "number": 0, "text": text }),
            );
        }
        view = post("answer", usual_answer(&view));
    }
    assert!(view["code"].is_string(), "{view}");
    let (export, token) = ("api/researcher/responses.csv", server.told["token"].as_str().unwrap());
    assert_eq!(rows(&curl(export, token, &origin, &[]))[0]["status"], "finished");
    assert!(curl(export, "", &origin, &[]).contains("needs the researcher's token"));
    assert!(curl(export, token, "https://other.test", &[]).contains("another origin"));
}

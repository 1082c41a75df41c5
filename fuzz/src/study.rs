//! A study's file, the way through it, and a participant's answers to its items.

#[allow(dead_code, unused_imports, reason = "the program uses the rest")]
#[path = "../../crates/camarade-cli/src/serve/study/file/mod.rs"]
mod file;
#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../../crates/camarade-cli/src/serve/study/measures.rs"]
mod measures;

use std::hint::black_box;

use serde_json::{Value, json};

/// A study takes its measures from whatever recording a browser sends.
pub fn recording(bytes: &[u8]) {
    measures::Evidence::new(Value::Null).add_recording(&String::from_utf8_lossy(bytes));
}

pub fn file(bytes: &[u8]) {
    let Ok(study) = file::Study::read("fuzz", "fuzz.toml", &String::from_utf8_lossy(bytes)) else {
        return;
    };
    black_box((study.outline(), study.scale_items()));
    let answers = json!([null, 0, 1, -1, 2.5, 1e300, i64::MIN, u64::MAX, "", "a", true, [0], {}]);
    for step in study.steps(0) {
        black_box(step.page.activity.map(|activity| activity.for_browser(&study.options(step))));
        for (index, item) in step.page.items.iter().enumerate() {
            black_box(item.shown(index));
            let given = answers.as_array().into_iter().flatten();
            for kept in given.filter_map(|answer: &Value| item.accept(answer).ok()) {
                black_box((item.is_failed_by(&kept), item.admits(&kept)));
            }
        }
    }
}

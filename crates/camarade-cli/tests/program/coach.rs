//! `camarade coach`.

use serde_json::{Value, json};

use super::Desk;

/// Ana improves, Bo slides, and the third stops coming.
fn class() -> String {
    let day = |day: i32| {
        let last = if day <= 3 { format!("<b>Cy,2024-05-0{day},70\n") } else { String::new() };
        format!("Ana,2024-05-0{day},{}\nBo,2024-05-0{day},{}\n{last}", 40 + 6 * day, 90 - 7 * day)
    };
    format!("student,date,performance\n{}", String::from_iter((1..=8).map(day)))
}

fn column(lines: &[Value], key: &str) -> Value {
    lines.iter().map(|line| line[key].clone()).collect()
}

#[test]
fn each_row_gets_its_expectation_sensation_emotion_and_strategy() {
    let table = "date,performance,effort\n2024-05-03,0.8,0.5\n2024-05-01,0.6,\n2024-05-09,,\n";
    let lines = Desk::new().with("me.csv", table).json("coach me.csv");
    assert_eq!(column(&lines, "row"), json!([2, 1, 3]));
    assert_eq!(column(&lines, "focus"), json!([null, "performance", null]));
    assert_eq!(lines[0]["expected"], json!({}));
    let keys = ["expected", "sensation", "emotion", "intensity", "strategy"];
    let expected = json!([{"performance": 0.6}, "reward_better", "happiness", 0.4, "praise"]);
    assert_eq!(json!(keys.map(|key| &lines[1][key])), expected);
}

#[test]
fn a_student_reads_the_same_in_a_class_as_alone() {
    let desk = Desk::new().with("class.csv", class());
    let mut all = desk.json("coach class.csv --scale 0..100");
    assert_eq!(column(&all, "row"), Value::from_iter(1..=19));
    all.retain(|line| line["student"] == "Bo");
    assert_eq!(all, desk.json("coach class.csv --scale 0..100 --student Bo"));
    let text = desk.text("coach class.csv --scale 0..100 --student Bo");
    assert!(text.contains("2024-05-02  Performance 76%, expected 83%"), "{text}");
}

#[test]
fn a_teacher_is_told_who_slides_and_who_has_gone() {
    let desk = Desk::new().with("class.csv", class());
    let text = desk.text("coach class.csv --scale 0..100 --report class.html");
    let page = desk.read("class.html");
    for words in
        ["2 of 3 students", "Performance has fallen from about 69% to 41%", "Not seen for 5 days"]
    {
        assert!(text.contains(words) && page.contains(words), "{words}: {text}");
    }
    assert!(!text.contains("Ana") && page.contains("&lt;b&gt;Cy") && !page.contains("<b>"));
}

#[test]
fn a_teachers_next_step_answers_the_reason_for_the_flag() {
    let rows = (1..=4).map(|day| format!("Di,2024-05-0{day},30,80\nEd,2024-05-0{day},70,80\n"));
    let table =
        format!("student,date,performance,effort\n{}Di,2024-05-05,30,100", String::from_iter(rows));
    let desk = Desk::new().with("class.csv", table);
    assert_eq!(desk.json("coach class.csv --scale 0..100")[8]["focus"], "effort");
    let text = desk.text("coach class.csv --scale 0..100");
    assert!(text.contains("Performance stays low") && text.contains("what went wrong"), "{text}");
}

#[test]
fn attendance_and_an_exam_date_bring_their_strategies() {
    let table = "date,effort\n2024-05-01,0.5\n2024-05-02,0.5\n2024-05-07,0.5\n2024-05-08,0.5\n";
    let lines =
        Desk::new().with("me.csv", table).json("coach me.csv --attendance --exam 2024-05-09");
    assert_eq!(lines[2]["focus"], "engagement");
    assert_eq!(
        column(&lines, "strategy"),
        json!(["introduce", "map_the_topics", "welcome_back", "wind_down"])
    );
}

#[test]
fn the_printed_strategies_can_be_edited_and_used() {
    let desk = Desk::new().with("me.csv", "date,effort\n2024-05-01,0.5\n");
    let edited = desk.text("coach --print-strategies").replace("Say hello", "Shake hands");
    let desk = desk.with("mine.toml", edited);
    assert!(desk.text("coach me.csv --strategies mine.toml").contains("Shake hands"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = (Desk::new().with("class.csv", class()))
        .with("us.csv", "date,effort\n03/04/2024,1\n")
        .with("harsh.toml", "sequence = ['sneer']");
    for (line, cause) in [
        ("coach class.csv", "--scale 0..100"),
        ("coach class.csv --scale marks=0..100", "the metrics are"),
        ("coach class.csv --scale 0..100 --student Di", "no student \"Di\""),
        ("coach class.csv --report class.csv", "already the history"),
        ("coach class.csv --strategies harsh.toml", "worsens affect"),
        ("coach us.csv", "\"03/04/2024\" is ambiguous"),
        ("coach missing.csv", "cannot read missing.csv"),
    ] {
        desk.assert_refuses(line, cause);
    }
    assert_eq!(desk.json("coach us.csv --dates mdy")[0]["date"], "2024-03-04");
}

#[test]
fn run_tells_a_simulated_students_ten_days() {
    let story = Desk::new().text("run coach");
    for words in ["Day 1. Sam reports", "Day 10.", "three days", "Statistics"] {
        assert!(story.contains(words), "{words}: {story}");
    }
}

use crate::{Desk, SCENE, cast};

#[test]
fn a_report_has_every_figure_and_needs_nothing_else() {
    let desk = Desk::new();
    desk.text("run --for 5m --quiet --json --report page.html");
    let page = desk.read("page.html");
    let headings =
        ["Sociogram", "Positions over", "Attraction over", "Motivations over", "What each did"];
    for part in headings {
        assert!(page.contains(part), "{part}");
    }
    for part in ["//", "href", "src=", "url(", "<script", "NaN"] {
        assert!(!page.contains(part), "{part}");
    }
}

#[test]
fn names_stay_text_in_a_report() {
    let hostile = "name = '<img src=x>\"&{{ 7 * 7 }}'";
    let scene = SCENE
        .replace("format = 1", "format = 1\ntitle = '</title><script>'")
        .replace("[characters.ida]", &format!("[characters.ida]\n{hostile}"));
    let desk = Desk::new().with("scene.toml", scene);
    desk.text("run scene.toml --report page.html");
    let page = desk.read("page.html");
    assert!(!page.contains("<img") && !page.contains("<script"));
    assert!(page.contains("&lt;img src=x&gt;&quot;&amp;{{ 7 * 7 }}"));
}

#[test]
fn a_report_is_bounded_and_says_what_it_leaves_out() {
    let desk = Desk::new().with("many.csv", cast(210, 2)).with("crowd.csv", cast(1, 36));
    for (cast, note) in [("many", "4 of the 210 groups"), ("crowd", "The 6 members in the middle")]
    {
        desk.text(&format!("run --cast {cast}.csv --for 20s -q --report page.html"));
        let page = desk.read("page.html");
        assert!(page.contains(note) && page.len() < 1 << 20, "{cast}");
    }
}

#[test]
fn an_empty_world_or_an_instant_still_gives_a_report() {
    let desk =
        Desk::new().with("empty.toml", "format = 1").with("one.toml", "format = 1\n[characters.a]");
    for run in ["empty.toml", "one.toml --for 365d", "--for 0s", "--for 1ms"] {
        desk.text(&format!("run {run} --report page.html"));
        let page = desk.read("page.html");
        assert!(page.ends_with("</html>") && !page.contains("NaN"), "{run}");
    }
}

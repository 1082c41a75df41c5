//! Recordings as they arrive: in pieces, cut short, damaged, old and new.

use camarade_wire::ErrorKind;
use camarade_wire::why::Question;

use crate::*;

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let error = Recording::<World>::read(bytes.as_ref()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadRecording);
    error.to_string()
}

#[test]
fn a_stream_can_be_read_in_any_pieces_and_asked_on_the_way() {
    let (text, question) = (meddled().1, Question::of("Ann").towards("Bo"));
    let (mut recording, mut values) = (Recording::<World>::default(), Vec::new());
    for piece in text.as_bytes().chunks(9_973) {
        recording.push(piece).unwrap();
        if let Ok(answer) = recording.why(&question) {
            assert!(answer.changes.iter().all(|change| change.rule != "setting"), "{answer:?}");
            values.push(answer.value);
        }
    }
    values.dedup();
    assert!(recording.is_finished() && values.len() > 3);
    assert_eq!(recording.why(&question), read(&text).why(&question));
}

#[test]
fn a_truncated_recording_is_used_as_far_as_it_is_whole() {
    let text = meddled().1;
    for length in (2..12).map(|part| text.len() * part / 12) {
        let recording = read(&text[..length]);
        let replay = recording.replay().unwrap();
        assert!(!recording.is_finished() && replay.divergence.is_none() && replay.events > 0);
    }
    assert_has(&refusal(&text[..20]), "truncated");
    assert_has(&refusal(&text[..1_000]), "truncated");
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    let text = meddled().1;
    let resaved = read(&format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")));
    assert!(resaved.is_finished());
    assert_eq!(resaved.replay(), read(&text).replay());
}

#[test]
fn other_and_damaged_files_are_refused_by_name() {
    let (game, text) = meddled();
    assert_has(&refusal(""), "empty");
    assert_has(&refusal(CAMP), "not a Camarade recording");
    assert_has(&refusal(game.world.save().unwrap()), "but a save");
    assert_has(&refusal(text.replacen("\"format\":1", "\"format\":2", 1)), "newer release");
    assert_has(&refusal(text.replacen("\"amount\":", "\"amount\";", 1)), "corrupt at line 6");
    assert_has(&refusal(text.replacen("\"save\":\"Q0FN", "\"save\":\"Q0FO", 1)), "corrupt");
    assert_has(
        &refusal(text.replacen("\"played_ms\":10000", "\"played_ms\":99999999999", 1)),
        "out of order",
    );
    assert_has(&refusal(text.repeat(2)), "after the end");
}

#[test]
fn a_recording_of_another_model_revision_still_explains() {
    let text = meddled().1;
    let revision = format!("\"model_revision\":{}", World::MODEL_REVISION);
    let (mut old, mut new) =
        (read(&text.replacen(&revision, "\"model_revision\":0", 1)), read(&text));
    let (mood, bond) =
        (Question::of("ann").about("mood"), Question::of("ann").towards("bo").at(15_000));
    assert_eq!(old.why(&mood), new.why(&mood));
    assert!((old.why(&bond).unwrap().value - new.why(&bond).unwrap().value).abs() < 1e-9);
    assert_has(&old.seek(15_000).unwrap_err().to_string(), "revision 0");
    assert_eq!(old.replay().unwrap().hashes, 0);
}

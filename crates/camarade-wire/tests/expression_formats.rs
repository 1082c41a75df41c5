//! BML and EmotionML, read back by a parser other than the one that wrote them.

use std::collections::BTreeSet;

use camarade::Emotion;
use camarade_wire::bml::{Block, Face, Gesture, Unit};
use camarade_wire::emotionml::{Felt, Writer};
use roxmltree::Document;

/// The values of one attribute on all the elements of one name.
fn values(xml: &str, tag: &str, attribute: &str) -> Vec<String> {
    let document = Document::parse(xml).unwrap();
    let elements = document.descendants().filter(|node| node.tag_name().name() == tag);
    elements.filter_map(|node| node.attribute(attribute)).map(String::from).collect()
}

fn feeling(emotion: Emotion, intensity: f64) -> Block<'static> {
    let mut block = Block::new(1, "Bob", 2000);
    (block.emotion, block.intensity) = (emotion, intensity);
    block
}

fn emotionml(felt: &[Felt]) -> String {
    let mut writer = Writer::new(Vec::new()).unwrap();
    felt.iter().for_each(|felt| writer.write(felt).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn a_users_text_stays_text() {
    let given = "</text><x a='&amp;\"/>]]> 李\t\r\n\0\u{1b}\u{9b}\u{ffff}";
    let wanted = "</text><x a='&amp;\"/>]]> 李\t\r\n\u{fffd}\u{fffd}\u{fffd}\u{fffd}";
    let mut block = Block::new(1, given, 0);
    (block.speech, block.gaze) = (Some(given), Some(given));
    let xml = block.to_xml();
    assert_eq!(values(&xml, "bml", "characterId"), [wanted]);
    assert_eq!(values(&xml, "gaze", "target"), [wanted]);
    let document = Document::parse(&xml).unwrap();
    let text = document.descendants().find(|node| node.tag_name().name() == "text").unwrap();
    assert_eq!(text.text(), Some(wanted));
}

#[test]
fn any_name_gives_a_plain_id_and_file_name() {
    for name in ["", "7", "李娜", "../a:b-1+2", &"long".repeat(200)] {
        let block = Block::new(3, name, 40);
        let id = values(&block.to_xml(), "bml", "id").remove(0);
        assert!(id.len() < 64 && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{id}");
        assert_eq!(format!("bml{}", block.file_name()), id + ".xml");
    }
}

#[test]
fn a_gestures_stroke_falls_on_the_outcome() {
    let mut block = Block::new(1, "Bob", 5000);
    let mut timing = |stages_ms| {
        block.gesture = Some(Gesture::new("share_food", stages_ms));
        let xml = block.to_xml();
        assert_eq!(values(&xml, "gesture", "id"), ["action_share_food"]);
        ["start", "ready", "stroke", "relax", "end"].map(|at| values(&xml, "gesture", at)).concat()
    };
    assert_eq!(timing([600, 200, 205, 8995]), ["0", "0.6", "0.8", "1.005", "10"]);
    assert_eq!(timing([0; 4]), ["0"]);
}

#[test]
fn a_face_waits_for_speech_only_if_there_is_some() {
    let mut block = feeling(Emotion::Happiness, 1.0);
    for (speech, relax) in [(Some("Hello"), "speech:end"), (Some("  "), "2"), (None, "2")] {
        block.speech = speech;
        assert_eq!(values(&block.to_xml(), "faceLexeme", "relax")[0], relax);
    }
}

#[test]
fn each_emotion_has_its_own_lexemes() {
    let face = |emotion| {
        let xml = feeling(emotion, 1.0).to_xml();
        (values(&xml, "faceLexeme", "lexeme"), values(&xml, "faceLexeme", "amount"))
    };
    assert_eq!(face(Emotion::Happiness).0, ["RAISE_MOUTH_CORNERS", "OPEN_LIPS"]);
    assert!(face(Emotion::Neutral).0.is_empty());
    assert_eq!(Emotion::FELT.iter().map(|&e| face(e)).collect::<BTreeSet<_>>().len(), 9);
}

#[test]
fn action_units_appear_only_on_request() {
    let mut block = feeling(Emotion::Happiness, 0.5);
    assert!(!block.to_xml().contains("ext:"));
    block.face = Face::Facs;
    assert_eq!(values(&block.to_xml(), "faceFacs", "au"), ["6", "12", "25"]);
    assert_eq!(values(&block.to_xml(), "faceFacs", "amount"), ["0.400", "0.500", "0.250"]);
}

#[test]
fn an_emotion_says_who_felt_it_and_how_long_after_the_start() {
    let mut felt = Felt::new("Zoë #1/2", 2400, Emotion::Relief, 0.25);
    felt.group = Some("0");
    let xml = emotionml(&[felt]);
    assert_eq!(
        values(&xml, "reference", "uri"),
        ["camarade:group/0/character/Zo%C3%AB%20%231%2F2"]
    );
    assert_eq!(values(&xml, "emotion", "offset-to-start"), ["2400"]);
    assert_eq!(values(&xml, "emotion", "time-ref-uri")[0][1..], values(&xml, "info", "id")[0]);
    assert!(values(&xml, "item", "name").contains(&values(&xml, "category", "name")[0]));
}

#[test]
fn intensities_stay_on_the_standards_scale() {
    let felt = [f64::NAN, -1.0, 7.0].map(|wild| Felt::new("Bob", 0, Emotion::Fear, wild));
    assert_eq!(values(&emotionml(&felt), "category", "value"), ["0", "0", "1"]);
}

#[test]
fn a_pulled_face_peaks_with_the_stroke_and_a_gesture_can_wait_for_the_line() {
    let units = ["46R", "19", "x"].map(|code| Unit::from_code(code, 2.0));
    let units: Vec<_> = units.into_iter().flatten().collect();
    let mut gesture = Gesture::new("wink", [9_000, 300, 1_000, 200]);
    gesture.follows_speech = true;
    let mut block = feeling(Emotion::Anger, 1.0);
    (block.units, block.gesture, block.speech) = (&units, Some(gesture), Some("Hello."));
    let xml = block.to_xml();
    assert_eq!(values(&xml, "faceFacs", "side"), ["RIGHT", "BOTH"]);
    assert_eq!(values(&xml, "faceFacs", "amount"), ["1.000"; 2]);
    assert_eq!(values(&xml, "faceFacs", "attackPeak"), ["action_wink:stroke"; 2]);
    assert_eq!(values(&xml, "gesture", "ready"), ["speech:end"]);
    assert_eq!(values(&xml, "gesture", "stroke"), ["speech:end+0.3"]);
    assert!(values(&xml, "faceLexeme", "lexeme").is_empty());
}

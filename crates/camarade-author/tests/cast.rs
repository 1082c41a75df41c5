//! Casts in the forms that people bring, and the mistakes that they make.

use camarade::Random;
use camarade_author::cast::{Cast, CastError, Scale, Severity};

const HEADER: &str = "name,openness,conscientiousness,extraversion,agreeableness,neuroticism";
const ROWS: &str = "Ana,62.5,81,64,52,37\nJosé,40,36,56,60.25,36\n";

fn clean() -> String {
    format!("{HEADER}\n{ROWS}")
}

fn read(bytes: impl AsRef<[u8]>) -> Cast {
    Cast::read("cast.csv", bytes.as_ref(), None).unwrap_or_else(|error| panic!("{error}"))
}

fn scaled(rows: &str, scale: &str) -> Result<[f64; 5], CastError> {
    let cast = Cast::read("cast.csv", format!("{HEADER}\n{rows}").as_bytes(), scale.parse().ok())?;
    Ok(first_traits(&cast))
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Cast::read("cast.csv", bytes.as_ref(), None).unwrap_err().to_string()
}

fn first_traits(cast: &Cast) -> [f64; 5] {
    cast.groups()[0].members()[0].personality().ocean()
}

fn roster(cast: &Cast) -> Vec<String> {
    let members = cast.groups().iter().flat_map(|g| g.members().iter().map(move |m| (g, m)));
    members.map(|(group, member)| format!("{}/{}", group.name(), member.name())).collect()
}

#[track_caller]
fn assert_says(message: impl ToString, part: &str) {
    let message = message.to_string();
    assert!(message.contains(part), "{part:?} is not in {message:?}");
}

#[test]
fn a_clean_file_is_one_group_and_needs_no_remark() {
    let cast = read(clean());
    assert_eq!(roster(&cast), ["0/Ana", "0/José"]);
    assert_eq!(first_traits(&cast), [62.5, 81.0, 64.0, 52.0, 37.0]);
    assert_eq!(cast.groups()[0].members()[0].skills(), None);
    assert_eq!(cast.remarks(), []);
}

#[test]
fn untidy_files_read_as_the_clean_one() {
    let text = clean();
    let forms = [
        text.replace(',', ";").replace('.', ","),
        text.replace(',', "\t").replace('.', ","),
        text.replace(',', " | "),
        text.replace(',', "   "),
        text.replace(',', "\u{a0}, "),
        text.replace(',', ",,"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', ",\n,,,\n\n"),
        text.replace("62.5", " \"62,5\" ").replace("81", "81 %").replace("64", "６４"),
        text.replace('é', "e\u{301}").replace("Ana", "\x1b[31mAna\x1b[0m\0"),
        format!("\u{feff}sep=;\n{}", text.replace(',', ";")),
        format!("Our team; 2024\n# name, openness and more\n\n{text}# the end\n"),
        format!("```csv\n{text}```\n"),
        format!("{text}Mean,51,58,60,56,36\n\nSource: our survey\n"),
        format!("{HEADER}\n,%,%,%,%,%\n{ROWS}"),
        format!("ID,O,c,E,a,N\n{ROWS}"),
        format!("case_id,Openness (0-100),consc_score,extroversion,agreeable,NEURO\n{ROWS}"),
        "N,id,A,extra,E,C,O,name\n37,1,52,x,64,81,62.5,Ana\n36,2,60.25,y,56,36,40,José".into(),
        "Ana,37,64,62.5,52,81\nJosé,36,56,40,60.25,36".into(),
    ];
    for form in forms {
        assert_eq!(read(&form).groups(), read(&text).groups(), "{form}");
    }
}

#[test]
fn every_usual_encoding_gives_the_same_names() {
    let text = clean();
    let marked = format!("\u{feff}{text}");
    let mut forms: Vec<Vec<u8>> = vec![text.chars().map(|c| c as u8).collect()];
    for text in [&text, &marked] {
        forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for form in forms {
        assert_eq!(read(form).groups(), read(&text).groups());
    }
}

#[test]
fn groups_keep_the_files_order_and_may_share_names() {
    let rows = ["z,李", "a,李", "z,Оля", "a,Bo"].map(|start| format!("{start},50,50,50,50,50\n"));
    let cast = read(format!("group,{HEADER}\n{}", rows.concat()));
    assert_eq!(roster(&cast), ["z/李", "z/Оля", "a/李", "a/Bo"]);
}

#[test]
fn empty_lines_part_the_groups_of_a_headerless_file() {
    let pair = "A,10,20,30,40,50\nE,11,21,31,41,51\n";
    for above in ["", "\nOur groups\n\n", "# id,N,E,O,A,C\n"] {
        let cast = read(format!("{above}{pair}\n\n{pair}\n"));
        assert_eq!(roster(&cast), ["0/A", "0/E", "1/A", "1/E"]);
        assert_eq!(first_traits(&cast), [30.0, 50.0, 20.0, 40.0, 10.0]);
    }
}

#[test]
fn an_empty_column_of_a_headerless_file_shifts_nothing() {
    assert_eq!(
        first_traits(&read("a,10,,30,40,60\nb,10,,30,40,60")),
        [30.0, 60.0, 50.0, 40.0, 10.0]
    );
}

#[test]
fn a_header_in_another_language_is_not_taken_for_a_title() {
    let file = format!("nome,abertura,brio,vivacidade,amabilidade,nervos\n{ROWS}");
    assert_says(refusal(file), "line 1: no header names the traits");
}

#[test]
fn emotional_stability_is_turned_over_with_a_warning() {
    let cast = read(clean().replace("neuroticism", "Emotional Stability").replace("37", "64.1"));
    assert_eq!(first_traits(&cast)[4], 35.9);
    assert_eq!(cast.remarks()[0].severity, Severity::Warning);
}

#[test]
fn an_empty_trait_is_fifty_on_any_scale() {
    assert_eq!(scaled("a,,5,5,5,NA\nb,1,1,1,1,1", "1..5"), Ok([50.0, 100.0, 100.0, 100.0, 50.0]));
    let cast = read(clean().replace("81", ""));
    assert_says(&cast.remarks()[0], "line 2, column 3 (conscientiousness): the cell is empty");
}

#[test]
fn small_scales_are_refused_until_declared() {
    for (values, scale) in
        [("0,.2,.5,.7,1", "0..1"), ("-1,0,0,0,1", "-1..1"), ("1,2,3,4,7", "1..7")]
    {
        let rows = format!("a,{values}\nb,{values}");
        let error = scaled(&rows, "").unwrap_err();
        assert_eq!(error.mistakes().len(), 1);
        assert_says(error, &format!("--scale {scale}"));
        assert_eq!(scaled(&rows, scale).unwrap()[4], 100.0);
    }
    assert_eq!(scaled("a,1,2,3,4,5\nb,1,1,1,1,1", "0..100"), Ok([1.0, 2.0, 3.0, 4.0, 5.0]));
}

#[test]
fn rescaling_leaves_no_noise_and_leaves_percentages_alone() {
    let traits = scaled("a,4.2,1.1,3.3,64%,1\nb,1,1,1,1,1", "1..5");
    assert_eq!(traits, Ok([80.0, 2.5, 57.5, 64.0, 0.0]));
}

#[test]
fn a_comma_that_could_mark_thousands_is_refused() {
    assert_says(scaled("a,\"1,000\",1,1,1,1\nb,1,1,1,1,1", "0..1000").unwrap_err(), "thousands");
}

#[test]
fn a_scale_is_two_finite_numbers_in_order() {
    assert_eq!(" -1 .. 1.5".parse(), Scale::new(-1.0, 1.5));
    for text in ["", "5", "5..1", "1..1", "0..inf", "NaN..1", "0...5", "-1e308..1e308"] {
        assert_says(text.parse::<Scale>().unwrap_err(), "LOW..HIGH");
    }
}

#[test]
fn skills_are_fractions_or_percentages() {
    let header = format!("{HEADER},skill_merge,Skill Split,skill:pick lock");
    let file = format!("{header}\na,50,50,50,50,50,0.5,57%,1\nb,50,50,50,50,50,,,\n");
    let cast = read(&file);
    let expected = [("merge".into(), 0.5), ("split".into(), 0.57), ("pick_lock".into(), 1.0)];
    assert_eq!(cast.groups()[0].members()[0].skills(), Some(&expected.into()));
    assert_eq!(cast.groups()[0].members()[1].skills(), None);
    assert_says(refusal(file.replace("57%", "57")), "column 8 (Skill Split)");
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let cases = [
        ("81", "140", "cast.csv, line 2, column 3 (conscientiousness): 140 is outside 0..100"),
        ("81", "NaN", "\"NaN\" is not a number"),
        ("81", "inf", "\"inf\" is not a number"),
        ("81", "\"81", "line 2, column 3: the quotation mark"),
        ("81,", "", "line 2, column 6 (neuroticism): the line ends after 5 of 6"),
        ("62.5", "62,5", "line 2, column 7: \"37\" lies beyond"),
        ("José", "Ana", "line 3, column 1 (name): \"Ana\" is already in this group, on line 2"),
        ("José", "", "line 3, column 1 (name): the name is missing"),
        ("José", "# José", "only one member"),
        (
            "openness",
            "opneness",
            "\"openness\" is missing. Add it, or rename one of these: \"opneness\"",
        ),
        ("neuroticism", "N,emotional stability", "column 6, \"N\", already gives neuroticism"),
        (ROWS, "", "no characters"),
        ("60.25,36\n", "60,36\nBo;10;20;30;40;50", "line 4, column 2 (openness): the line ends"),
    ];
    for (from, to, expected) in cases {
        assert_says(refusal(clean().replace(from, to)), expected);
    }
    let rows = "Red,a,50,50,50,50,50\nred,b,50,50,50,50,50";
    assert_says(refusal(format!("group,{HEADER}\n{rows}")), "nearly the group \"Red\"");
}

#[test]
fn a_crowd_needs_a_group_column() {
    let crowd =
        |size| (0..size).fold(HEADER.to_owned(), |file, n| file + &format!("\np{n},9,30,50,70,90"));
    assert_eq!(roster(&read(crowd(200))).len(), 200);
    assert_says(refusal(crowd(201)), "line 202");
    assert_says(refusal(crowd(1000)), "no column \"group\", all 1000");
}

#[test]
fn many_mistakes_are_capped_and_safe_to_print() {
    let rows: String = (0..30).map(|n| format!("p{n},x\x1b]0;\u{202e}y,50,50,50,50\n")).collect();
    let error = Cast::read("a\x07.csv", format!("{HEADER}\n{rows}").as_bytes(), None).unwrap_err();
    assert_eq!((error.mistakes().len(), error.omitted()), (20, 10));
    assert!(!error.to_string().contains(['\x1b', '\x07', '\u{202e}']));
}

#[test]
fn damaged_text_gives_a_valid_cast_or_a_mistake() {
    const DAMAGE: &[u8] = b",;\t\"\n\r #%-.09e\0\xff\xfe";
    let mut random = Random::new(1);
    for round in 0..2000 {
        let mut bytes = if round % 2 == 0 { clean() } else { ROWS.repeat(2) }.into_bytes();
        let mut below = |limit: usize| random.below(limit as u32) as usize;
        for _ in 0..=below(6) {
            let at = below(bytes.len());
            bytes[at] = DAMAGE[below(DAMAGE.len())];
        }
        match Cast::read("cast.csv", &bytes, None) {
            Ok(cast) => assert!(first_traits(&cast).iter().all(|v| (0.0..=100.0).contains(v))),
            Err(error) => assert!(!error.mistakes().is_empty()),
        }
    }
}

//! Histories as teachers and students save them.

use camarade_author::history::{DateOrder, Format, History, Metric};

fn read(text: &str, format: &Format) -> Result<History, String> {
    History::read("marks.csv", text.as_bytes(), format).map_err(|error| error.to_string())
}

fn table(dates: &[&str]) -> String {
    format!("date;effort\n{}", String::from_iter(dates.iter().map(|date| format!("{date};1\n"))))
}

fn dates(dates: &[&str], order: Option<DateOrder>) -> Result<String, String> {
    let history = read(&table(dates), &Format::default().with_dates(order))?;
    let days = history.students()[0].entries().iter().map(|entry| entry.date.to_string());
    Ok(Vec::from_iter(days).join(" "))
}

#[test]
fn a_date_is_read_however_it_is_written() {
    let ways = "2024-03-14|2024/3/14|14/03/2024|3/14/2024|3/14/24|14.03.2024|14.3.24|14-03-2024|\
        14 March 2024|14-Mar-24|Thursday, March 14th, 2024|14 de março de 2024|14. März 2024|\
        2024年3月14日|20240314|45365|45365.5|2024-03-14T23:30:00-05:00|3/14/2024 9:05 PM|'2024-03-14";
    for way in ways.split('|') {
        assert_eq!(dates(&[way], None).as_deref(), Ok("2024-03-14"), "{way}");
    }
}

#[test]
fn one_plain_date_settles_the_order_of_the_rest() {
    assert_eq!(dates(&["03/04/2024", "13/04/2024"], None).unwrap(), "2024-04-03 2024-04-13");
    assert_eq!(dates(&["03/04/2024", "03/13/2024"], None).unwrap(), "2024-03-04 2024-03-13");
    assert_eq!(dates(&["04/04/2024"], None).unwrap(), "2024-04-04");
    assert_eq!(dates(&["03.04.2024"], None).unwrap(), "2024-04-03");
}

#[test]
fn a_date_that_could_be_read_two_ways_is_refused_by_name() {
    for (written, named) in [
        (&["2024-01-20", "03/04/2024"][..], "line 3, column 1 (date): the date \"03/04/2024\""),
        (&["24/05/13", "24/05/14"], "2024-05-13 (--dates ymd)"),
        (&["13/04/2024", "04/14/2024"], "another order than \"13/04/2024\" on line 2"),
        (&["2024-02-30"], "\"2024-02-30\" is not a date"),
        (&["2024-02-01", "14 March", "2024-02-03"], "\"14 March\" is not a date"),
    ] {
        let why = dates(written, None).unwrap_err();
        assert!(why.contains(named), "{why}");
    }
    assert_eq!(dates(&["03/04/2024"], Some(DateOrder::MonthFirst)).unwrap(), "2024-03-04");
}

#[test]
fn rows_are_put_in_order_of_date_and_time_and_keep_their_numbers() {
    let text = table(&["2024-01-02 1:00 pm", "2024-01-02 09:00", "2024-01-01", "2024-01-01"]);
    let history = read(&text, &Format::default()).unwrap();
    let rows = history.students()[0].entries().iter().map(|entry| entry.row);
    assert_eq!(Vec::from_iter(rows), [3, 4, 2, 1]);
}

#[test]
fn an_untidy_table_reads_as_the_clean_one() {
    let clean = "student,date,performance,effort\nAna,2024-01-01,0.62,\nBo,2024-01-02,0.7,0.5\n";
    let untidy = "\u{feff}Term one\r\n\r\nEffort;Notes; Student ID ;DATE;Performance_score (%)\r\n\
        n/a;ill;Ana;1 Jan 2024;62\r\n\r\n0,5;;Bo;2 Jan 2024;70%\r\nAverage;;;;66\r\n";
    let [clean, untidy] = [clean, untidy].map(|text| read(text, &Format::default()).unwrap());
    assert_eq!(clean.students(), untidy.students());
}

#[test]
fn each_metric_may_have_a_scale_of_its_own() {
    let text = "date,performance,enjoyment\n2024-01-01,62,4\n";
    assert!(read(text, &Format::default()).unwrap_err().contains("--scale 0..100"));
    let format = (Format::default().with_scale(Some(Metric::Enjoyment), "1..5".parse().unwrap()))
        .with_scale(None, "0..100".parse().unwrap());
    let values = read(text, &format).unwrap().students()[0].entries()[0].values;
    assert_eq!(Vec::from_iter(values.given().map(|(_, value)| value)), [0.62, 0.75]);
}

#[test]
fn mistakes_are_named_with_their_place() {
    for (text, cause) in [
        ("performance\n0.5\n", "the column \"date\" is missing"),
        ("date,mark\n2024-01-01,1\n", "rename one of these: \"mark\""),
        ("date,effort\n", "no check-ins"),
        ("date,effort,Effort\n2024-01-01,1,1\n", "gives the same"),
        ("date,effort\n2024-01-01,lots\n", "line 2, column 2 (effort): \"lots\" is not a number"),
        ("date,effort\n2024-01-01,NaN\n", "is not a number"),
        ("date,effort\n2024-01-01,0,5\n", "beyond the last column"),
        ("date,effort\n2024-01-01,1\n,0.5\n", "the date is missing"),
        ("student,date,effort\n,2024-01-01,1\n", "the student is missing"),
    ] {
        let why = read(text, &Format::default()).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_likely_misreading_gets_a_warning() {
    let format = Format::default().with_scale(None, "0..100".parse().unwrap());
    for (text, doubt) in [
        ("date,performance,enjoyment\n2024-01-01,62,4\n".into(), "--scale enjoyment=1..5"),
        ("date,effort,perfomance\n2024-01-01,62,4\n".into(), "if it means \"performance\""),
        ("student,date,effort\nAna,2024-01-01,62\nana.,2024-01-02,62\n".into(), "two students"),
        (format!("id,date,effort\n{}", "7,2024-01-01,62\n".repeat(4)), "as one student's"),
    ] {
        let history = read(&text, &format).unwrap();
        assert!(history.remarks().iter().any(|remark| remark.message.contains(doubt)), "{doubt}");
    }
}

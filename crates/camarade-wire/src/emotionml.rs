//! Felt emotions as one W3C EmotionML 1.0 document.
//!
//! ```
//! use camarade::Emotion;
//! use camarade_wire::emotionml::{Felt, Writer};
//!
//! let mut writer = Writer::new(Vec::new())?;
//! writer.write(&Felt::new("Hanna", 2400, Emotion::Relief, 0.6))?;
//! let document = String::from_utf8(writer.finish()?).unwrap();
//! assert!(document.contains(r#"<category name="relief" value="0.6"/>"#));
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io::{self, Write};

use camarade::Emotion;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};

use crate::xml;

/// All but letters, digits, `-` and `_`. A dot is encoded too, since `..` means something in a path.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// One emotion that someone felt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Felt<'a> {
    /// Her name.
    pub who: &'a str,
    /// Her group, where names are unique only within one.
    pub group: Option<&'a str>,
    /// When, from the start of the story.
    pub time_ms: u64,
    /// What she felt.
    pub emotion: Emotion,
    /// How strongly, 0 to 1.
    pub intensity: f64,
}

impl<'a> Felt<'a> {
    /// An emotion, with no group named.
    pub fn new(who: &'a str, time_ms: u64, emotion: Emotion, intensity: f64) -> Self {
        Self { who, group: None, time_ms, emotion, intensity }
    }

    fn experiencer(&self) -> String {
        let who = utf8_percent_encode(self.who, ENCODED);
        match self.group.map(|group| utf8_percent_encode(group, ENCODED)) {
            Some(group) => format!("camarade:group/{group}/character/{who}"),
            None => format!("camarade:character/{who}"),
        }
    }
}

/// Writes a document as emotions arrive, in constant memory. Give it a buffered destination.
#[must_use = "the document is complete only after `finish`"]
pub struct Writer<W: Write>(quick_xml::Writer<W>);

impl<W: Write> Writer<W> {
    /// Starts the document. It declares a vocabulary, since W3C's `big6` lacks four of our emotions.
    pub fn new(out: W) -> io::Result<Self> {
        let mut xml = xml::document(out)?;
        xml.write_event(Event::Start(BytesStart::new("emotionml").with_attributes([
            ("xmlns", "http://www.w3.org/2009/10/emotionml"),
            ("version", "1.0"),
            ("category-set", "#camarade-emotions"),
        ])))?;
        xml.create_element("info").with_attribute(("id", "story")).write_text_content(
            BytesText::new("A story simulated by Camarade. Times count from its start."),
        )?;
        xml.create_element("vocabulary")
            .with_attributes([("type", "category"), ("id", "camarade-emotions")])
            .write_inner_content(|xml| {
                for emotion in Emotion::FELT.iter().chain(&[Emotion::Neutral]) {
                    xml.create_element("item")
                        .with_attribute(("name", emotion.name()))
                        .write_empty()?;
                }
                Ok(())
            })?;
        Ok(Self(xml))
    }

    /// Adds one emotion.
    pub fn write(&mut self, felt: &Felt) -> io::Result<()> {
        // `start` counts from 1970, so simulated time has to be an offset from something named.
        self.0
            .create_element("emotion")
            .with_attribute(("time-ref-uri", "#story"))
            .with_attribute(("offset-to-start", felt.time_ms.to_string().as_str()))
            .write_inner_content(|xml| {
                xml.create_element("category")
                    .with_attribute(("name", felt.emotion.name()))
                    .with_attribute(("value", xml::unit(felt.intensity).to_string().as_str()))
                    .write_empty()?;
                xml.create_element("reference")
                    .with_attributes([
                        ("role", "experiencedBy"),
                        ("uri", felt.experiencer().as_str()),
                    ])
                    .write_empty()?;
                Ok(())
            })?;
        Ok(())
    }

    /// Ends the document, flushes the destination and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        self.0.write_event(Event::End(BytesEnd::new("emotionml")))?;
        let mut out = self.0.into_inner();
        out.write_all(b"\n")?;
        out.flush()?;
        Ok(out)
    }
}

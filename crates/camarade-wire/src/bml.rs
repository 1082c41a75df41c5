//! What a character shows, says and does, as a block of SAIBA's Behavior Markup Language 1.0.
//!
//! ```
//! use camarade::Emotion;
//! use camarade_wire::bml::Block;
//!
//! let mut block = Block::new(1, "Bob", 2400);
//! (block.emotion, block.intensity) = (Emotion::Happiness, 0.8);
//! block.speech = Some("We made it!");
//! assert_eq!(block.file_name(), "000001_Bob_2400ms.xml");
//! assert!(block.to_xml().contains("RAISE_MOUTH_CORNERS"));
//! ```

use std::io;

use camarade::Emotion;
use camarade::expression::{ActionUnit, ActionUnits};
use quick_xml::events::BytesText;

use crate::xml;

type Xml = quick_xml::Writer<Vec<u8>>;

const CORE: &str = "http://www.bml-initiative.org/bml/bml-1.0";
const EXTENSIONS: &str = "http://www.bml-initiative.org/bml/coreextensions-1.0";
/// Face and gaze are in place this long after the block starts, and speech waits for them.
const ONSET_MS: u64 = 200;
const HOLD_MS: u64 = 2000;
const NOD_MS: u64 = 600;
const RELEASE_MS: u64 = 500;
/// A smaller movement of the face would not be seen.
const LEAST_AMOUNT: f64 = 0.01;
const LONGEST_SLUG: usize = 40;

/// How a block describes a face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face {
    /// With the standard's face lexemes. The block is valid by the BML 1.0 schema.
    #[default]
    Lexemes,
    /// With action units (`ext:faceFacs`), which are finer, but which that schema rejects.
    Facs,
}

/// An action, shown as a gesture whose stroke falls on the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gesture<'a> {
    /// The action's name, which goes into the gesture's id.
    pub action: &'a str,
    /// How long `intend`, `commit`, `recover` and `settle` last. If all are 0, the realizer times it.
    pub stages_ms: [u64; 4],
    /// Her line takes the place of `intend`, however long the realizer takes to say it.
    pub follows_speech: bool,
}

/// One action unit of a face that is pulled on purpose. It may be any in FACS.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    number: u8,
    /// `L`, `R` or nothing.
    side: &'static str,
    amount: f64,
}

impl Unit {
    /// From its number, with `L` or `R` after it for her left or right side alone, as in `46R`.
    pub fn from_code(code: &str, amount: f64) -> Option<Self> {
        let side = ["L", "R"].into_iter().find(|side| code.ends_with(side)).unwrap_or("");
        let number = code.strip_suffix(side)?.parse().ok()?;
        Some(Self { number, side, amount: xml::unit(amount) })
    }

    /// Such as `AU46R`.
    pub fn name(&self) -> String {
        format!("AU{}{}", self.number, self.side)
    }

    /// From 0 to 1.
    pub fn amount(&self) -> f64 {
        self.amount
    }
}

impl<'a> Gesture<'a> {
    /// An action with the lengths of its four stages.
    pub fn new(action: &'a str, stages_ms: [u64; 4]) -> Self {
        Self { action, stages_ms, follows_speech: false }
    }

    fn id(&self) -> String {
        format!("action{}", slug(self.action))
    }

    /// When each stage ends.
    fn ends_ms(&self) -> [u64; 4] {
        let mut elapsed = 0_u64;
        self.stages_ms.map(|stage| {
            elapsed = elapsed.saturating_add(stage);
            elapsed
        })
    }
}

/// One character's behaviour from one instant on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block<'a> {
    /// Its place among the story's blocks, which keeps ids and file names apart.
    pub number: u64,
    /// Her name.
    pub who: &'a str,
    /// When to send the block to a realizer. BML's own times count from there.
    pub time_ms: u64,
    /// What her face shows.
    pub emotion: Emotion,
    /// How strongly, 0 to 1.
    pub intensity: f64,
    /// What she says.
    pub speech: Option<&'a str>,
    /// The name of whoever she looks at.
    pub gaze: Option<&'a str>,
    /// The action that she starts.
    pub gesture: Option<Gesture<'a>>,
    /// A face that she pulls, in place of her emotion's. It peaks with the stroke of a gesture that
    /// has stages. It is written as with [`Face::Facs`].
    pub units: &'a [Unit],
    /// She nods.
    pub nods: bool,
    /// It ends all that her earlier blocks began, as when her action is cut short.
    pub replaces: bool,
    /// How the face is described.
    pub face: Face,
}

impl<'a> Block<'a> {
    /// A block with nothing in it yet.
    pub fn new(number: u64, who: &'a str, time_ms: u64) -> Self {
        Self {
            number,
            who,
            time_ms,
            emotion: Emotion::Neutral,
            intensity: 0.0,
            speech: None,
            gaze: None,
            gesture: None,
            units: &[],
            nods: false,
            replaces: false,
            face: Face::default(),
        }
    }

    /// A file name that is safe on every system, whatever she is called.
    pub fn file_name(&self) -> String {
        format!("{}.xml", self.label())
    }

    /// The block as an XML document.
    pub fn to_xml(&self) -> String {
        let bytes = self.write().expect("writing to memory does not fail");
        String::from_utf8_lossy(&bytes).into_owned() + "\n"
    }

    fn label(&self) -> String {
        format!("{:06}{}_{}ms", self.number, slug(self.who), self.time_ms)
    }

    fn write(&self) -> io::Result<Vec<u8>> {
        let mut xml = xml::document(Vec::new())?;
        let is_extended = self.face == Face::Facs || !self.units.is_empty();
        xml.create_element("bml")
            .with_attribute(("xmlns", CORE))
            .with_attributes(is_extended.then_some(("xmlns:ext", EXTENSIONS)))
            .with_attribute(("id", format!("bml{}", self.label()).as_str()))
            .with_attribute(("characterId", xml::printable(self.who).as_str()))
            .with_attribute(("composition", if self.replaces { "REPLACE" } else { "MERGE" }))
            .write_inner_content(|xml| {
                self.write_speech(xml)?;
                self.write_gesture(xml)?;
                self.write_gaze(xml)?;
                self.write_nod(xml)?;
                if self.units.is_empty() { self.write_face(xml) } else { self.write_units(xml) }
            })?;
        Ok(xml.into_inner())
    }

    fn words(&self) -> Option<&str> {
        self.speech.filter(|text| !text.trim().is_empty())
    }

    fn write_speech(&self, xml: &mut Xml) -> io::Result<()> {
        let Some(words) = self.words() else { return Ok(()) };
        xml.create_element("speech")
            .with_attributes([("id", "speech"), ("start", seconds(ONSET_MS).as_str())])
            .write_inner_content(|xml| {
                xml.create_element("text")
                    .write_text_content(BytesText::new(&xml::printable(words)))?;
                Ok(())
            })?;
        Ok(())
    }

    fn write_gesture(&self, xml: &mut Xml) -> io::Result<()> {
        let Some(gesture) = self.gesture else { return Ok(()) };
        // An action's name is no lexeme, so a realizer gets a beat, and a game finds the name in the id.
        let mut element = xml
            .create_element("gesture")
            .with_attribute(("id", gesture.id().as_str()))
            .with_attributes([("lexeme", "BEAT"), ("start", "0")]);
        let [intended, outcome, recovered, done] = gesture.ends_ms();
        if done > 0 {
            for (point, time_ms) in
                [("ready", intended), ("stroke", outcome), ("relax", recovered), ("end", done)]
            {
                let time = match time_ms - intended {
                    _ if !gesture.follows_speech || self.words().is_none() => seconds(time_ms),
                    0 => "speech:end".into(),
                    later => format!("speech:end+{}", seconds(later)),
                };
                element = element.with_attribute((point, time.as_str()));
            }
        }
        element.write_empty()?;
        Ok(())
    }

    fn write_gaze(&self, xml: &mut Xml) -> io::Result<()> {
        let Some(target) = self.gaze.filter(|name| !name.is_empty()) else { return Ok(()) };
        let attributes =
            [("id", "gaze"), ("target", &xml::printable(target)), ("influence", "HEAD")];
        self.write_held(xml, "gaze", &attributes, "ready")
    }

    fn write_nod(&self, xml: &mut Xml) -> io::Result<()> {
        if self.nods {
            let end = seconds(NOD_MS);
            let attributes = [("id", "nod"), ("lexeme", "NOD"), ("start", "0"), ("end", &end)];
            xml.create_element("head").with_attributes(attributes).write_empty()?;
        }
        Ok(())
    }

    fn write_units(&self, xml: &mut Xml) -> io::Result<()> {
        let gesture = self.gesture.filter(|gesture| gesture.ends_ms()[3] > 0);
        for unit in self.units {
            let (id, au) = (unit.name().to_ascii_lowercase(), unit.number.to_string());
            let side = match unit.side {
                "L" => "LEFT",
                "R" => "RIGHT",
                _ => "BOTH",
            };
            let amount = format!("{:.3}", unit.amount);
            let attributes = [("id", &*id), ("au", &au), ("side", side), ("amount", &amount)];
            let Some(gesture) = gesture else {
                self.write_held(xml, "ext:faceFacs", &attributes, "attackPeak")?;
                continue;
            };
            let points =
                [("start", "ready"), ("attackPeak", "stroke"), ("relax", "relax"), ("end", "end")];
            let times = points.map(|(own, its)| (own, format!("{}:{its}", gesture.id())));
            xml.create_element("ext:faceFacs")
                .with_attributes(attributes)
                .with_attributes(times.iter().map(|(point, time)| (*point, time.as_str())))
                .write_empty()?;
        }
        Ok(())
    }

    fn write_face(&self, xml: &mut Xml) -> io::Result<()> {
        // The realizer blinks and moves the lips by itself, so it gets the emotion's face alone.
        let face = ActionUnits::of(self.emotion);
        let visible = |amount: f32| {
            let amount = f64::from(amount) * xml::unit(self.intensity);
            (amount >= LEAST_AMOUNT).then(|| format!("{amount:.3}"))
        };
        match self.face {
            Face::Lexemes => {
                for (lexeme, amount) in lexemes(&face) {
                    let Some(amount) = visible(amount) else { continue };
                    let id = lexeme.to_ascii_lowercase();
                    let attributes = [("id", &*id), ("lexeme", lexeme), ("amount", &amount)];
                    self.write_held(xml, "faceLexeme", &attributes, "attackPeak")?;
                }
            }
            Face::Facs => {
                for (unit, amount) in face.iter() {
                    let Some(amount) = visible(amount) else { continue };
                    let au = unit.number().to_string();
                    let side = if unit == ActionUnit::Dimpler { "LEFT" } else { "BOTH" };
                    let id = format!("au{au}");
                    let attributes =
                        [("id", &*id), ("au", &au), ("side", side), ("amount", &amount)];
                    self.write_held(xml, "ext:faceFacs", &attributes, "attackPeak")?;
                }
            }
        }
        Ok(())
    }

    /// A behaviour that comes on at once and is held through her line, or else through her action.
    fn write_held(
        &self,
        xml: &mut Xml,
        tag: &str,
        attributes: &[(&str, &str)],
        peak: &str,
    ) -> io::Result<()> {
        let (relax, end) = if self.words().is_some() {
            ("speech:end".to_owned(), format!("speech:end+{}", seconds(RELEASE_MS)))
        } else {
            let held = self.gesture.map_or(0, |gesture| gesture.ends_ms()[2]).max(HOLD_MS);
            (seconds(held), seconds(held.saturating_add(RELEASE_MS)))
        };
        xml.create_element(tag)
            .with_attributes(attributes.iter().copied())
            .with_attributes([
                ("start", "0"),
                (peak, &seconds(ONSET_MS)),
                ("relax", &relax),
                ("end", &end),
            ])
            .write_empty()?;
        Ok(())
    }
}

/// The nearest that the standard's lexemes come to a face. They have no nose and no pressed lips.
fn lexemes(face: &ActionUnits) -> [(&'static str, f32); 10] {
    use ActionUnit::*;
    let get = |unit| face.get(unit);
    [
        ("RAISE_BROWS", get(OuterBrowRaiser)),
        ("OBLIQUE_BROWS", get(InnerBrowRaiser) - get(OuterBrowRaiser)),
        ("LOWER_BROWS", get(BrowLowerer).max(0.6 * get(NoseWrinkler))),
        ("WIDEN_EYES", get(UpperLidRaiser)),
        ("CLOSE_EYES", get(EyesClosed).max(0.6 * get(LidTightener) - get(UpperLidRaiser))),
        ("RAISE_MOUTH_CORNERS", get(LipCornerPuller)),
        ("RAISE_LEFT_MOUTH_CORNER", 0.5 * (get(Dimpler) - get(LipCornerDepressor))),
        ("LOWER_MOUTH_CORNERS", get(LipCornerDepressor).max(0.4 * get(LipStretcher))),
        ("OPEN_LIPS", get(LipsPart).max(get(UpperLipRaiser))),
        ("OPEN_MOUTH", get(JawDrop)),
    ]
}

/// A name's ASCII words, each after `_`. In an id, `:`, `+` and `-` would read as a sync reference.
fn slug(name: &str) -> String {
    name.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .flat_map(|word| std::iter::once('_').chain(word.chars()))
        .take(LONGEST_SLUG)
        .collect()
}

fn seconds(ms: u64) -> String {
    let exact = format!("{}.{:03}", ms / 1000, ms % 1000);
    exact.trim_end_matches('0').trim_end_matches('.').to_owned()
}

//! Writes every emotion, with and without speech, gaze and an action, as BML and EmotionML.
//!
//! `cargo run -p camarade-wire --example expression_formats -- DIR` fills `DIR/bml`, `DIR/facs` and
//! `DIR/emotions.xml`. Some names are awkward on purpose.

use std::{env, fs, io, path::PathBuf};

use camarade::Emotion;
use camarade_wire::bml::{Block, Face, Gesture};
use camarade_wire::emotionml::{Felt, Writer};

const NAMES: [&str; 7] =
    ["Hanna", "7 of 9", "李娜", "<b>&\"']]>", "a\0\u{1b}\u{ffff}\r\n", "../a:b-1", "bml"];
const STAGES_MS: [[u64; 4]; 3] = [[600, 200, 300, 500], [0; 4], [10_000, 0, 0, 1]];

fn main() -> io::Result<()> {
    let dir: PathBuf = env::args_os().nth(1).ok_or(io::Error::other("name a directory"))?.into();
    fs::create_dir_all(dir.join("bml"))?;
    fs::create_dir_all(dir.join("facs"))?;
    let mut emotions =
        Writer::new(io::BufWriter::new(fs::File::create(dir.join("emotions.xml"))?))?;
    let mut number = 0;
    for &emotion in Emotion::FELT.iter().chain(&[Emotion::Neutral]) {
        for parts in 0..8 {
            let name = NAMES[number % NAMES.len()];
            let mut block = Block::new(number as u64, name, number as u64 * 1250);
            (block.emotion, block.intensity) = (emotion, 0.8);
            block.speech = (parts & 1 != 0).then_some(name);
            block.gaze = (parts & 2 != 0).then_some(NAMES[(number + 1) % NAMES.len()]);
            block.gesture = (parts & 4 != 0).then_some(Gesture::new(name, STAGES_MS[number % 3]));
            fs::write(dir.join("bml").join(block.file_name()), block.to_xml())?;
            block.face = Face::Facs;
            fs::write(dir.join("facs").join(block.file_name()), block.to_xml())?;
            emotions.write(&Felt::new(name, block.time_ms, emotion, block.intensity))?;
            number += 1;
        }
    }
    emotions.finish().map(drop)
}

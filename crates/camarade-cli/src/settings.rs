//! `camarade settings`: the reference of settings and presets.

use std::io::{self, Write};

use camarade::{Preset, Scenario, Setting, World};
use serde_json::{Map, json};

use crate::failure::Outcome;
use crate::terminal::{hang, pad};

#[derive(clap::Args)]
pub struct Options {
    /// Show the values that this preset gives
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Print the manual's page
    #[arg(long, conflicts_with_all = ["preset", "json"])]
    markdown: bool,
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let mut scenario = Scenario::default();
    if let Some(name) = &options.preset {
        scenario.apply_preset(name)?;
    }
    let settings = World::new(&scenario, 0)?.settings();
    let mut out = io::BufWriter::new(io::stdout().lock());
    if json {
        write_json(&mut out, &settings)?;
    } else if options.markdown {
        write_markdown(&mut out, &settings)?;
    } else {
        write_text(&mut out, &settings)?;
    }
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, settings: &[Setting]) -> io::Result<()> {
    let describe = |preset: &Preset| {
        let values: Map<_, _> =
            preset.settings().map(|(key, value)| (key.into(), value.into())).collect();
        json!({"name": preset.name(), "about": preset.about(), "settings": values})
    };
    let presets: Vec<_> = Preset::ALL.iter().map(describe).collect();
    writeln!(out, "{}", json!({"settings": settings, "presets": presets}))
}

fn range_with_unit(setting: &Setting) -> String {
    format!("{} {}", setting.range, setting.unit).trim_end().into()
}

fn write_text(out: &mut impl Write, settings: &[Setting]) -> io::Result<()> {
    writeln!(out, "Settings. Change one with: camarade run --set KEY=VALUE\n")?;
    for (setting, default) in settings.iter().zip(Setting::defaults()) {
        write!(out, "{} = {}", setting.key, setting.value)?;
        if setting.value != default.value {
            write!(out, "   (the default is {})", default.value)?;
        }
        let Setting { about, source, .. } = setting;
        let details = format!("{about} Takes: {}. Source: {source}.", range_with_unit(setting));
        writeln!(out, "\n    {}", hang(&details, 4))?;
    }
    writeln!(out, "\nPresets. Use one with: camarade run --preset NAME\n")?;
    let width = Preset::ALL.iter().map(|preset| preset.name().len() + 2).max().unwrap_or(0);
    for preset in Preset::ALL {
        writeln!(out, "{}{}", pad(preset.name(), width), hang(preset.about(), width))?;
    }
    Ok(())
}

const PREFACE: &str = "\
<!-- Generated. To update: cargo run -q -- settings --markdown > docs/settings.md -->
# Settings and presets

Set one in a scenario's `[settings]` table, or with `camarade run --set KEY=VALUE`. A set of trait
weights can be changed a trait at a time, as `KEY.extraversion`. The source says where a rule comes
from; the amounts are Camarade's own unless it says otherwise.";

fn write_markdown(out: &mut impl Write, settings: &[Setting]) -> io::Result<()> {
    fn section_of(setting: &Setting) -> &str {
        setting.key.split('.').next().unwrap_or_default()
    }
    let cell = |text: &str| text.replace('|', "\\|");
    writeln!(out, "{PREFACE}")?;
    let mut sections: Vec<&str> = Vec::new();
    for section in settings.iter().map(section_of) {
        if sections.contains(&section) {
            continue;
        }
        sections.push(section);
        writeln!(out, "\n## {section}\n\n| Setting | Default | Takes | What it does | Source |")?;
        writeln!(out, "|---|---|---|---|---|")?;
        for setting in settings.iter().filter(|setting| section_of(setting) == section) {
            let Setting { key, value, about, source, .. } = setting;
            let rest = [&range_with_unit(setting), *about, source].map(cell).join(" | ");
            writeln!(out, "| `{key}` | `{value}` | {rest} |")?;
        }
    }
    writeln!(out, "\n## Presets\n\n| Preset | What it is | Sets |\n|---|---|---|")?;
    for preset in Preset::ALL {
        let sets: Vec<_> = preset.settings().map(|(key, to)| format!("`{key}={to}`")).collect();
        writeln!(out, "| `{}` | {} | {} |", preset.name(), cell(preset.about()), sets.join(", "))?;
    }
    Ok(())
}

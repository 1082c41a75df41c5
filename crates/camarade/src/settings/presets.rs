//! Named sets of settings: the papers' models and their studies' conditions.

use crate::error::Error;

type Values = &'static [(&'static str, &'static str)];

/// A named set of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    name: &'static str,
    about: &'static str,
    layers: &'static [Values],
}

/// Turns off all that we add to the group model. Replies keep their limit on depth and positions
/// their floor: without those the model does not run.
const AS_PUBLISHED: Values = &[
    ("bond.easing", "0"),
    ("bond.first_impression", "0"),
    ("group.scaling", "off"),
    ("plan.personal_depth", "off"),
    ("vote.count_speakers", "off"),
    ("vote.impatience", "0"),
    ("vote.silence", "0"),
    ("vote.urged", "0"),
];
const FIVE_FACTOR: Values = &[("model.group", "five-factor"), ("model.feelings", "off")];
const CLASSIC: Values = &[("model.group", "classic"), ("model.feelings", "off")];
const NO_GROUP_MODEL: Values = &[("model.group", "none"), ("model.feelings", "off")];
/// Turns off all that we add to the two papers on feelings.
const FEELINGS_AS_PUBLISHED: Values =
    &[("model.feelings", "on"), ("expect.habituation", "0"), ("expect.relax", "off")];

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[
        Self { name: "sgd", about: "The SGD article's model", layers: &[AS_PUBLISHED, CLASSIC] },
        Self {
            name: "sgd-five-factor",
            about: "The SGD thesis's model",
            layers: &[AS_PUBLISHED, FIVE_FACTOR],
        },
        Self {
            name: "c1",
            about: "The article's first condition: no group model",
            layers: &[AS_PUBLISHED, NO_GROUP_MODEL],
        },
        Self {
            name: "c2",
            about: "The article's second condition: its model, from neutral bonds",
            layers: &[AS_PUBLISHED, CLASSIC],
        },
        Self {
            name: "c3",
            about: "The article's third condition: its model, in a group whose members dislike each other",
            layers: &[AS_PUBLISHED, CLASSIC, &[("start.attraction", "-60")]],
        },
        Self {
            name: "erisa",
            about: "ERiSA's equations to the letter",
            layers: &[
                AS_PUBLISHED,
                FEELINGS_AS_PUBLISHED,
                &[("model.gain", "paper"), ("erisa.carry_over", "on")],
            ],
        },
        Self {
            name: "3motion",
            about: "The 3motion thesis's model",
            layers: &[
                AS_PUBLISHED,
                FEELINGS_AS_PUBLISHED,
                &[("model.staging", "staged"), ("mood.last_emotion", "on")],
            ],
        },
        Self {
            name: "society",
            about: "Groups form and split, roles emerge, and word gets round",
            layers: &[&[
                ("model.movement", "on"),
                ("model.roles", "on"),
                ("model.defiance", "on"),
                ("model.faces", "on"),
                ("model.gossip", "on"),
                ("model.rub_off", "on"),
            ]],
        },
        Self {
            name: "authored",
            about: "Only the game moves bonds",
            layers: &[&[("model.bonds", "off"), ("values.step", "0")]],
        },
    ];

    /// The preset of that name.
    pub fn named(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
        found
            .copied()
            .ok_or_else(|| Error::unknown("preset", name, Self::ALL.iter().map(Self::name)))
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is for.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// The keys and values that it sets.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.layers.iter().flat_map(|layer| layer.iter().copied())
    }
}

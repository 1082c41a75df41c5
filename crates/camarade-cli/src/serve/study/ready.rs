//! The studies that come with the program. Each is one text, so that a copy of it stands alone.

pub struct Ready {
    pub name: &'static str,
    pub about: &'static str,
    pub text: &'static str,
}

macro_rules! ready {
    ($name:literal $(+ $part:literal)*, $about:literal) => {
        Ready {
            name: $name,
            about: $about,
            text: concat!(
                include_str!("../../../studies/parts/opening.toml"),
                include_str!(concat!("../../../studies/", $name, ".toml")),
                $(include_str!(concat!("../../../studies/parts/", $part, ".toml")),)*
                include_str!("../../../studies/parts/closing.toml"),
            ),
        }
    };
}

pub const ALL: &[Ready] = &[
    ready!(
        "perfect-circle" + "satisfaction",
        "Trust in a team with no social life, of strangers, or of enemies"
    ),
    ready!("bridge" + "believability", "One scene watched staged, atomic and mistimed"),
    ready!(
        "adfectus-players" + "believability" + "satisfaction",
        "A staged and an atomic duel, played"
    ),
    ready!("adfectus-bystanders" + "believability", "A staged and an atomic duel, watched"),
    ready!("smile-game", "Poppy and Spike, met on two days"),
    ready!("coach", "Three days with expressive or plain coaches"),
    ready!("emotions", "Naming emotions from faces, with or without balloons"),
];

pub fn named(name: &str) -> Option<&'static Ready> {
    ALL.iter().find(|ready| ready.name == name)
}

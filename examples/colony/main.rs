//! Last Landing: thirty generated colonists arrive, feud, marry, break under stress and die.
//!
//! `cargo run --example colony [SEED] [SPEED]`. The game acts only on its own alarms, never on
//! frames, so the story is the same at every speed.

use std::io::{self, IsTerminal, Write};
use std::mem::take;
use std::time::Duration;

use camarade::scenario::CharacterDef;
use camarade::{
    CharacterId, Command, EventKind, Gauge, Millis, Period, Personality, Random, Request, Stage,
    Stop, World,
};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const SCENARIO: &str = include_str!("scenario.toml");
const DAYS: u32 = 48;
const FRAME: Duration = Duration::from_millis(33);
const SPEEDS: [u32; 3] = [2, 6, 24];
const SITES: [&str; 4] = ["fields", "mine", "kitchen", "woods"];
const NAMES: &str = "Ada Bram Cato Dita Emil Fen Greta Hob Ines Jory Kit Lupe Mina Nils Orla Pia Quill \
    Rafe Suki Tam Una Vik Wyn Xan Yara Zed Arlo Bea Cleo Dov Esme Finn Gus Hana Ivo Juno";
/// A key, the news, the stress that it brings everyone, and whether it kills someone.
const FORTUNES: [(&str, &str, f64, bool); 7] = [
    ("blight", "Blight takes the potatoes.", 22.0, false),
    ("cold_snap", "The stove cracks, and everyone sleeps in the cold.", 18.0, false),
    ("wolves", "Wolves circle the huts all night.", 20.0, false),
    ("feast", "The first barrel of beer is ready.", -15.0, false),
    ("no_ship", "The supply ship does not come.", 25.0, false),
    ("fever", "Marsh fever goes through the huts.", 10.0, true),
    ("storm", "A storm brings down the long roof.", 10.0, true),
];

struct Colony<O> {
    world: World,
    luck: Random,
    /// Those who have yet to land.
    aboard: Vec<&'static str>,
    fortunes: Vec<(&'static str, &'static str, f64, bool)>,
    hour: u32,
    out: O,
}

impl<O: Write> Colony<O> {
    fn new(seed: u64, out: O) -> Result<Self> {
        let scenario = camarade_author::scenario::read("scenario.toml", SCENARIO)?;
        let (mut world, mut luck) =
            (World::new(&scenario, seed)?, Random::new(seed).derive("colony"));
        let (mut aboard, mut fortunes) = (Vec::from_iter(NAMES.split(' ')), FORTUNES.to_vec());
        luck.shuffle(&mut aboard);
        luck.shuffle(&mut fortunes);
        aboard.truncate(30);
        world.submit(Command::alarm(Millis(0), 0))?;
        Ok(Self { world, luck, aboard, fortunes, hour: 0, out })
    }

    /// Runs one frame. Returns whether the game goes on.
    fn frame(&mut self, mut time: Duration) -> Result<bool> {
        while let Stop::Request(Request::Alarm { .. }) = self.world.advance(take(&mut time)) {
            for event in self.world.events() {
                self.follow(event.kind)?;
            }
            if self.hour == DAYS * 24 {
                return self.census().map(|()| false);
            }
            if self.hour.is_multiple_of(24) {
                self.dawn(self.hour / 24)?;
            }
            self.hour += 1;
            self.world.submit(Command::alarm(Millis(self.world.ms(Period::hours(1))), 0))?;
        }
        Ok(true)
    }

    fn news(&mut self, news: &str) -> Result {
        Ok(writeln!(self.out, "Day {:2}  {news}", self.hour / 24 + 1)?)
    }

    fn dawn(&mut self, day: u32) -> Result {
        if day.is_multiple_of(4) && !self.aboard.is_empty() {
            let boat = self.aboard.split_off(self.aboard.len() - 10);
            self.news(&format!("A boat lands: {}.", boat.join(", ")))?;
            for name in boat {
                let traits = [(); 5].map(|()| self.luck.between(0.0, 100.0));
                let mut colonist = CharacterDef::new(Personality::from_ocean(traits));
                let agreeableness = colonist.personality.or_average().agreeableness;
                colonist.tags.extend((agreeableness < 30.0).then(|| "abrasive".into()));
                colonist.tags.extend((agreeableness > 70.0).then(|| "kind".into()));
                self.world.submit(Command::add_character(name, colonist))?;
                self.world.submit(Command::join(name, "colony"))?;
            }
        }
        let everyone: Vec<_> = self.world.characters().collect();
        for &who in &everyone {
            // Each has a trade, and now and then lends a hand elsewhere.
            let mut trade = Random::new(self.world.seed()).derive(self.world.key(who));
            let luck = if self.luck.chance(0.25) { &mut self.luck } else { &mut trade };
            self.world.submit(Command::place(who, Some(SITES[luck.below(4) as usize])))?;
        }
        let Some((key, news, stress, kills)) =
            self.fortunes.pop_if(|_| day >= 10 && day.is_multiple_of(5))
        else {
            return Ok(());
        };
        self.news(news)?;
        self.world.submit(Command::deed(key).in_group("colony").with_effect(-stress / 50.0))?;
        for &who in &everyone {
            let felt = stress * (0.5 + self.world.personality(who)?.neuroticism / 100.0);
            self.world.submit(Command::add(Gauge::of(who, "stress"), felt).because(key))?;
            if key == "cold_snap" {
                self.world.submit(Command::modify(who, "slept_in_the_cold"))?;
            }
        }
        match everyone.get(self.luck.below(everyone.len() as u32) as usize) {
            Some(&victim) if kills => self.kill(victim, None),
            _ => Ok(()),
        }
    }

    fn follow(&mut self, event: EventKind) -> Result {
        // An hour's events are read together, and some are about those who have died since.
        let is_alive = |who| self.world.exists(who);
        match event {
            EventKind::Said(said) => {
                let (name, text) = (self.world.name(said.who), self.world.text(&said));
                Ok(writeln!(self.out, "          {name}: \"{text}\"")?)
            }
            EventKind::Stage { who, action, stage: Stage::Outcome, to, success, .. }
                if is_alive(who) && to.is_none_or(is_alive) =>
            {
                let action = self.world.action_key(action).to_owned();
                self.outcome(who, &action, to.unwrap_or(who), success == Some(true))
            }
            _ => Ok(()),
        }
    }

    /// The rules choose what colonists do. This says what it does to the colony.
    fn outcome(&mut self, who: CharacterId, action: &str, to: CharacterId, won: bool) -> Result {
        let (name, other) = (self.world.name(who).to_owned(), self.world.name(to).to_owned());
        let breaks = match action {
            "flirt" => {
                let romance = Gauge::between(who, to, "romance");
                return Ok(self.world.submit(Command::add(romance, 20.0))?);
            }
            "start_a_feud" if !self.has(who, to, "feud") => {
                self.tag_both(who, to, "feud")?;
                return self.news(&format!("{name} starts a feud with {other}."));
            }
            "go_into_exile" => {
                self.widow_the_spouse_of(who)?;
                self.world.submit(Command::remove_character(who))?;
                return self.news(&format!("Nobody will sit with {name}, who rows away for good."));
            }
            "brawl" => return self.news(&format!("{name} and {other} come to blows.")),
            "refuse" => {
                self.world.submit(Command::modify(to, "turned_me_down").towards(who))?;
                return self.news(&format!("{other} proposes to {name}, and is turned down."));
            }
            "accept" if self.spouse(who).or(self.spouse(to)).is_none() => {
                self.tag_both(who, to, "spouse")?;
                self.world.submit(Command::tag(who, "married", true))?;
                self.world.submit(Command::tag(to, "married", true))?;
                return self.news(&format!("{other} and {name} marry."));
            }
            "attack" if won => format!("goes for {other} with a shovel"),
            "attack" => format!("has to be dragged off {other}"),
            "smash_the_stores" => "smashes up the stores".into(),
            "wander_off" if won => "is found at night, waist deep in the marsh".into(),
            "wander_off" => "walks out into the marsh".into(),
            "weep" => "cannot stop weeping".into(),
            _ => return Ok(()),
        };
        let stress = Gauge::of(who, "stress");
        self.news(&format!("{name} breaks, and {breaks}."))?;
        self.tooltip("stress", &stress)?;
        self.world.submit(Command::set(stress, 10.0).because("let_it_out"))?;
        match (action, won) {
            ("attack", true) => self.kill(to, Some(who)),
            ("wander_off", false) => self.kill(who, None),
            _ => Ok(()),
        }
    }

    fn kill(&mut self, who: CharacterId, killer: Option<CharacterId>) -> Result {
        let left = self.widow_the_spouse_of(who)?.map(|name| format!(", leaving {name} alone"));
        let mut death = Command::die(who);
        if let Some(killer) = killer {
            self.world.submit(Command::tag(killer, "killer", true))?;
            death = death.killed_by(killer);
        }
        self.world.submit(death)?;
        self.news(&format!("{} dies{}.", self.world.name(who), left.unwrap_or_default()))
    }

    fn widow_the_spouse_of(&mut self, who: CharacterId) -> Result<Option<&str>> {
        let Some(spouse) = self.spouse(who) else { return Ok(None) };
        self.world.submit(Command::tag(spouse, "married", false))?;
        self.world.submit(Command::tag(spouse, "widowed", true))?;
        Ok(Some(self.world.name(spouse)))
    }

    fn has(&self, who: CharacterId, other: CharacterId, tag: &str) -> bool {
        self.world.value(&Gauge::between(who, other, tag)) == Ok(1.0)
    }

    fn spouse(&self, who: CharacterId) -> Option<CharacterId> {
        self.world.characters().find(|other| self.has(who, *other, "spouse"))
    }

    fn tag_both(&mut self, who: CharacterId, other: CharacterId, tag: &str) -> Result {
        self.world.submit(Command::tag_bond(who, other, tag, true))?;
        Ok(self.world.submit(Command::tag_bond(other, who, tag, true))?)
    }

    fn tooltip(&mut self, title: &str, gauge: &Gauge) -> Result {
        let (why, day) = (self.world.explain(gauge)?, self.world.ms(Period::days(1)));
        let scale = if title == "mood" { 100.0 } else { 1.0 };
        let rows = why.rows.iter().filter(|row| (row.amount * scale).abs() >= 0.5).map(|row| {
            let times = if row.count > 1 { format!(" x{}", row.count) } else { String::new() };
            let left = row.time_left_ms.map(|left| format!(" ({}d left)", left.div_ceil(day)));
            let (amount, key) = (row.amount * scale, row.key.replace('_', " "));
            format!("{amount:+.0} {key}{times}{}", left.unwrap_or_default())
        });
        let (band, rows) = (why.band.unwrap_or(""), Vec::from_iter(rows).join(", "));
        let after =
            |mark, text: &str| if text.is_empty() { String::new() } else { [mark, text].concat() };
        let (band, rows) = (after(", ", band), after(": ", &rows));
        Ok(writeln!(self.out, "          [{title} {:.0}{band}{rows}]", why.value * scale)?)
    }

    /// Looking changes nothing, so the player can do it at any frame.
    fn inspect(&mut self, who: CharacterId) -> Result {
        writeln!(self.out, "        {}", self.world.name(who))?;
        self.tooltip("mood", &Gauge::mood(who))?;
        self.tooltip("stress", &Gauge::of(who, "stress"))?;
        let mut known = self.world.acquaintances(who)?;
        known.sort_by_key(|other| {
            self.world.bond(who, *other).map_or(0, |bond| bond.attraction as i32)
        });
        for &other in known.last().into_iter().chain(known.first()) {
            let name = self.world.name(other).to_owned();
            self.tooltip(&name, &Gauge::attraction(who, other))?;
        }
        Ok(())
    }

    fn census(&mut self) -> Result {
        let mut everyone: Vec<_> = self.world.characters().collect();
        let count = everyone.len();
        self.news(&format!(
            "Spring. Of the thirty, {count} are left. The best and the worst off:"
        ))?;
        everyone.sort_by_key(|who| self.world.urge(*who, "stress").map_or(0, |level| level as i32));
        everyone.first().into_iter().chain(everyone.last()).try_for_each(|who| self.inspect(*who))
    }
}

fn main() -> Result {
    let speed_of = |word: &str| SPEEDS.get(word.parse::<usize>().ok()?.checked_sub(1)?).copied();
    let mut args = std::env::args().skip(1);
    let seed =
        args.next().map_or(Ok(1), |seed| seed.parse()).map_err(|_| "the seed is a whole number")?;
    let mut speed = speed_of(&args.next().unwrap_or("2".into())).ok_or("the speed is 1, 2 or 3")?;
    let (typed, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        io::stdin().lines().map_while(|line| line.ok()).try_for_each(|line| typed.send(line))
    });
    let help = "Enter 1, 2 or 3 for the speed, a colonist's name to look closer, or q to quit.";
    let mut colony = Colony::new(seed, io::stdout())?;
    writeln!(colony.out, "LAST LANDING\n{help}\n")?;
    while colony.frame(FRAME * speed)? {
        for line in lines.try_iter() {
            let (line, world) = (line.trim(), &colony.world);
            let named = world.characters().find(|who| world.name(*who).eq_ignore_ascii_case(line));
            match (speed_of(line), named) {
                (Some(new), _) => speed = new,
                (_, Some(who)) => colony.inspect(who)?,
                _ if line == "q" => return Ok(()),
                _ => writeln!(colony.out, "Nobody here has that name. {help}")?,
            }
        }
        if colony.out.is_terminal() {
            std::thread::sleep(FRAME);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;

use super::*;

fn transcript(seed: u64, input: &[u8]) -> String {
    let mut game = Game::new(seed, input, Vec::new()).unwrap();
    game.play().unwrap();
    String::from_utf8(game.out).unwrap()
}

#[test]
fn on_any_seed_a_one_sided_player_is_warned_and_then_left() {
    for seed in 0..30 {
        let told = transcript(seed, b"");
        let (before, _) = told.split_once(" leaves the party").unwrap_or_else(|| panic!("{told}"));
        let name = before.rsplit_once("** ").unwrap().1;
        let hers: Vec<_> = before.lines().filter(|line| line.trim().starts_with(name)).collect();
        let approval = |line: &str| line.rsplit_once(", now ")?.1.parse::<i32>().ok();
        let first_at =
            |edge| hers.iter().position(|line| approval(line).is_some_and(|now| now <= edge));
        let (warned, left) = (first_at(-25).unwrap(), first_at(-50).unwrap());
        assert!(warned < left && hers[warned + 1].contains(": \""), "seed {seed}: {hers:#?}");
        assert!(hers[left + 1..].iter().all(|line| approval(line).is_none()), "seed {seed}");
        assert!(told.contains("Snow shuts the pass") && told.contains("The sea at last"));
    }
}

#[test]
fn a_theft_delights_the_thief_appals_the_knight_and_comes_up_at_camp() {
    let mut game = Game::new(1, &b"1\n1\n"[..], Vec::new()).unwrap();
    game.encounter(ROAD[0].0, &ROAD[0].1).unwrap();
    let approval = |who| game.world.value(&Gauge::attraction(who, "you")).unwrap();
    assert_eq!((approval("wren"), approval("brann"), game.world.time_ms()), (12.0, -12.0, 0));
    game.camp().unwrap();
    assert!(String::from_utf8(game.out).unwrap().contains("That toll keeper will be flogged"));
}

#[test]
fn whoever_is_left_on_the_bridge_says_so() {
    for seed in 0..6 {
        let mut game = Game::new(seed, &b"2\n"[..], Vec::new()).unwrap();
        game.encounter(ROAD[8].0, &ROAD[8].1).unwrap();
        game.camp().unwrap();
        assert_eq!(String::from_utf8(game.out).unwrap().matches("You left me on that").count(), 1);
    }
}

#[test]
fn slips_and_looking_at_tooltips_cost_no_turn() {
    let ending = |input: &[u8]| transcript(3, input).split_once("The sea").unwrap().1.to_owned();
    assert_eq!(ending(b"0\n7\n\nyes\n\xff\n?\n 2\r\n?\n1\n"), ending(b"2\n1\n"));
    assert_ne!(ending(b"1\n1\n"), ending(b"2\n1\n"));
}

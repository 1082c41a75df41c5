//! Perfect Circle played by its planners alone, without an engine.

use camarade::{Personality, Random};

use super::planner::Choice;
use super::{Ability, Board, Planner, Skills, choose_sale, deal_skills, planning_depth};

const NAMES: [&str; 5] = ["Ana", "Beatriz", "Carlos", "Duarte", "Ema"];

/// Five members' planners and skills, with depths drawn from those given.
fn party(seed: u64, depths: &[u32]) -> Vec<(Planner, Skills)> {
    let planners = NAMES.map(|name| {
        let mut personal = Random::new(seed).derive(name);
        let depth = depths[personal.below(depths.len() as u32) as usize];
        Planner::new(personal, depth)
    });
    planners.into_iter().zip(deal_skills(seed, "party", &NAMES)).collect()
}

fn any_plan(party: &[(Planner, Skills)], board: &Board, luck: &mut Random) -> Vec<Choice> {
    let (planner, skills) = &party[luck.below(party.len() as u32) as usize];
    planner.plan(board, skills)
}

#[test]
fn any_mixture_of_plans_opens_the_portal_despite_failures_and_sales() {
    for seed in 0..60 {
        let party = party(seed, if seed % 2 == 0 { &[1] } else { &[1, 2, 3, 4] });
        let mut luck = Random::new(seed);
        for portal in [1, 2, 3, 4, 30] {
            let mut board = Board::deal(seed, portal);
            let mut since_last_loss = Vec::new();
            for _ in 0..250 {
                let plan = any_plan(&party, &board, &mut luck);
                assert_eq!(plan.is_empty(), board.is_open(), "{board:?}");
                assert!(plan.len() <= 6);
                let Some(&choice) = plan.get(luck.below(plan.len() as u32) as usize) else { break };
                assert!(board.helps(choice.step) && choice.value > 0.0 && choice.value <= 1.0);
                if luck.chance(0.15) {
                    let gem = board.gems()[luck.below(board.gems().len() as u32) as usize];
                    board.sell(gem).unwrap();
                    since_last_loss.clear();
                } else if luck.chance(0.3) {
                    board.fail(choice.step, &mut luck).unwrap();
                    since_last_loss.clear();
                } else {
                    since_last_loss.push(board.clone());
                    board.succeed(choice.step).unwrap();
                    assert!(!since_last_loss.contains(&board), "a cycle: {board:?}");
                }
            }
            assert!(board.is_open(), "seed {seed}: {board:?}");
        }
    }
}

#[test]
fn four_portals_rise_in_length_and_members_mostly_agree() {
    const SEEDS: u32 = 40;
    let (mut steps, mut votes, mut shared, mut restocks, mut sales) = ([0; 4], 0, 0, 0, 0);
    for seed in 0..u64::from(SEEDS) {
        let party = party(seed, &[2, 3, 3, 4]);
        let mut luck = Random::new(seed);
        for (portal, steps) in (1..).zip(&mut steps) {
            let mut board = Board::deal(seed, portal);
            while !board.is_open() {
                let proposer = luck.below(5) as usize;
                let voter = &party[(proposer + 1 + luck.below(4) as usize) % 5];
                let step = party[proposer].0.plan(&board, &party[proposer].1)[0].step;
                votes += 1;
                shared += u32::from(voter.0.plan(&board, &voter.1).iter().any(|c| c.step == step));
                if luck.chance(0.1) {
                    board.sell(choose_sale(&board, &Personality::default(), &mut luck).unwrap());
                    sales += 1;
                } else if luck.chance(0.2) {
                    board.fail(step, &mut luck);
                } else {
                    board.succeed(step);
                    *steps += 1;
                }
            }
            restocks += board.restocks();
        }
    }
    let mean = |total: u32| f64::from(total) / f64::from(SEEDS);
    let overlap = f64::from(shared) / f64::from(votes);
    let (each, sales, restocks) = (steps.map(mean), mean(sales), mean(restocks));
    println!("steps {each:?}, overlap {overlap:.2}, sales {sales}, restocks {restocks}");
    assert!(each.windows(2).all(|pair| pair[0] + 2.0 < pair[1]));
    assert!((85.0..=100.0).contains(&each.iter().sum::<f64>()));
    assert!((0.6..=0.75).contains(&overlap));
    assert!((0.3..4.0).contains(&restocks), "restocks happen, but less than once a portal");
}

#[test]
fn deeper_planners_finish_in_fewer_steps() {
    let steps_at = |depth| {
        let mut steps = 0;
        for seed in 0..60 {
            let (party, mut board) = (party(seed, &[depth]), Board::deal(seed, 3));
            while let Some(best) = party[0].0.plan(&board, &party[0].1).first() {
                board.succeed(best.step);
                steps += 1;
            }
        }
        steps
    };
    let (shallow, deep) = (steps_at(1), steps_at(4));
    println!("{shallow} steps at depth 1, {deep} at depth 4");
    assert!(deep < shallow);
}

#[test]
fn the_conscientious_look_further_ahead() {
    let depth = |percent: f64| planning_depth(percent / 100.0);
    assert_eq!([0.0, 30.0, 60.0, 100.0].map(depth), [1, 2, 3, 4]);
}

#[test]
fn a_planner_favours_what_she_is_good_at() {
    let cuts_first = |skill| {
        let skills = Skills::default().with(skill, 0.8);
        let best =
            |seed| Planner::new(Random::new(seed), 3).plan(&Board::deal(seed, 2), &skills)[0];
        (0..100).filter(|&seed| best(seed).step.ability() == Ability::Reshape).count()
    };
    assert!(cuts_first(Ability::Reshape) > 2 * cuts_first(Ability::Transmute));
}

#[test]
fn a_saved_game_comes_back_the_same() {
    let (board, (planner, skills)) = (Board::deal(3, 4), party(3, &[4])[0]);
    let game = (planner.plan(&board, &skills), board, planner, skills);
    let saved = postcard::to_allocvec(&game).unwrap();
    assert_eq!(game, postcard::from_bytes(&saved).unwrap());
}

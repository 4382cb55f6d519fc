use std::{cell::Cell, collections::HashSet};

use proptest::prelude::*;
use rand::{SeedableRng, seq::SliceRandom};

use super::{lacam::NoPlan, *};
use crate::{
    generate::GameRng,
    grid::{CellPos, Grid, Regions, Size},
    level::Level,
    testing::seeded,
};

fn problem(grid: &Grid, trips: &[[CellPos; 2]]) -> Problem {
    let trip = |&[start, goal]: &[CellPos; 2]| Trip { start, goal, must_arrive: true, barred: Vec::new() };
    Problem::on_grid(grid, &trips.iter().map(trip).collect::<Vec<_>>()).unwrap()
}

fn drawn(drawing: &str, trips: &[[[i32; 2]; 2]]) -> Problem {
    let trips: Vec<_> = trips.iter().map(|trip| trip.map(CellPos::from)).collect();
    problem(&Level::from_drawing(drawing).unwrap().grid(), &trips)
}

/// The time is used up after this many looks at the clock.
fn best_plan(problem: &Problem, looks: u32) -> Result<Plan, NoPlan> {
    let count = Cell::new(0);
    let time_used = || f64::from(count.replace(count.get() + 1)) / f64::from(looks);
    anytime::solve(problem, &mut GameRng::seed_from_u64(1), time_used)
}

fn assert_sound(problem: &Problem, Plan(paths): &Plan) {
    let at = |time: usize| -> Vec<_> { paths.iter().map(|path| path[time.min(path.len() - 1)]).collect() };
    let end = paths.iter().map(Vec::len).max().unwrap();
    assert_eq!((&at(0), &at(end)), (&problem.starts, &problem.goals));
    for time in 0..end {
        let steps: HashSet<_> = at(time).into_iter().zip(at(time + 1)).collect();
        assert_eq!(HashSet::<_>::from_iter(at(time + 1)).len(), paths.len(), "two share a cell after {time}");
        for &(from, to) in steps.iter().filter(|(from, to)| from != to) {
            assert_eq!(problem.cells[from as usize].manhattan(problem.cells[to as usize]), 1);
            assert!(!steps.contains(&(to, from)), "two swap places after {time}");
        }
    }
}

#[test]
fn two_pass_each_other_by_a_niche_as_quickly_as_can_be() {
    let problem = drawn("A....$\n##.###", &[[[0, 0], [5, 0]], [[5, 0], [0, 0]]]);
    let plan = best_plan(&problem, 2000).unwrap();
    assert_sound(&problem, &plan);
    assert_eq!(plan.costs().sum::<u64>(), 12);
}

#[test]
fn three_reverse_their_order_in_a_dead_end() {
    let trips = [[[4, 0], [6, 0]], [[5, 0], [5, 0]], [[6, 0], [4, 0]]];
    let problem = drawn("A.....$\n##.####\n##.####", &trips);
    assert_sound(&problem, &best_plan(&problem, 20_000).unwrap());
}

#[test]
fn a_corridor_with_no_niche_is_proved_impossible() {
    let problem = drawn("A...$", &[[[0, 0], [4, 0]], [[4, 0], [0, 0]]]);
    assert_eq!(best_plan(&problem, 20_000), Err(NoPlan::Impossible));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn plans_are_sound_and_improving_never_costs_more(seed: u64, blocks in 0..16usize, agents in 2..14usize) {
        let (mut rng, size) = (GameRng::seed_from_u64(seed), Size::new(9, 8).unwrap());
        let (mut grid, mut cells) = (Grid::new(size), Vec::from_iter(size.cells()));
        cells.shuffle(&mut rng);
        cells[..blocks].iter().for_each(|&cell| grid.set_block(cell, true));
        let regions = Regions::new(&grid);
        let mut shuffled = || {
            let mut floor = Vec::from_iter(regions.cells(regions.largest().unwrap()));
            floor.shuffle(&mut rng);
            floor
        };
        let trips: Vec<_> = shuffled().into_iter().zip(shuffled()).take(agents).map(<[_; 2]>::from).collect();
        let problem = problem(&grid, &trips);

        let (mut visits, mut rounds) = (0..100_000, 0..100);
        let first = lacam::solve(&problem, &mut rng, || visits.next().is_some()).unwrap();
        assert_sound(&problem, &first);
        let better = lns::improve(&problem, first.clone(), &mut rng, || rounds.next().is_some());
        assert_sound(&problem, &better);
        prop_assert!(better.costs().sum::<u64>() <= first.costs().sum());
    }
}

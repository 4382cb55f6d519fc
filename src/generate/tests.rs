use proptest::prelude::*;

use super::*;
use crate::{grid::Regions, testing::seeded};

fn maze_spec(generator: Generator, width: usize, height: usize) -> MazeSpec {
    MazeSpec { generator, size: Size::new(width, height).unwrap(), loops: 0, bias: None, mud: 0 }
}

fn openings(grid: &Grid, horizontal: bool) -> usize {
    let edges = grid.size().edges().filter(|edge| edge.side().is_horizontal() == horizontal);
    edges.filter(|&edge| !grid.has_thin_wall(edge)).count()
}

fn all_openings(grid: &Grid) -> usize {
    openings(grid, true) + openings(grid, false)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_board_is_connected_from_corner_to_corner(
        generator in prop::sample::select(Generator::VARIANTS),
        (width, height) in (1..45usize, 1..45usize),
        loops in 0..=100u8,
        seed: u64,
    ) {
        let maze_spec = MazeSpec { loops, mud: 20, ..maze_spec(generator, width, height) };
        let grid = maze_spec.generate(seed);
        let regions = Regions::new(&grid);
        prop_assert!(regions.connected(CellPos::default(), grid.size().bottom_right()));
        prop_assert_eq!(regions.area(0), grid.open_cells());
        prop_assert_eq!(maze_spec.generate(seed), grid);
    }

    #[test]
    fn a_maze_without_loops_has_one_route_between_any_two_cells(
        generator in prop::sample::select(&Generator::VARIANTS[..4]),
        (width, height) in (1..25usize, 1..25usize),
        seed: u64,
    ) {
        prop_assert_eq!(all_openings(&maze_spec(generator, width, height).generate(seed)), width * height - 1);
    }
}

#[test]
fn more_loops_open_more_walls() {
    let opened = [0, 1, 30, 60, 100]
        .map(|loops| all_openings(&MazeSpec { loops, ..maze_spec(Generator::Backtracker, 20, 20) }.generate(1)));
    assert!(opened.is_sorted_by(|a, b| a < b), "{opened:?}");
}

#[test]
fn a_bias_lines_the_corridors_up() {
    for (bias, horizontal) in [(Bias::Horizontal, true), (Bias::Vertical, false)] {
        let grid = MazeSpec { bias: Some(bias), ..maze_spec(Generator::Backtracker, 30, 30) }.generate(1);
        assert!(openings(&grid, horizontal) > 2 * openings(&grid, !horizontal));
    }
}

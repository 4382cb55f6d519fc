//! Redraws random mazes as strangers would, and reads them again.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops::FilterType};
use proptest::{prelude::*, sample::select};
use strum::VariantArray;

use crate::{
    generate::{Generator, MazeSpec},
    grid::{CellPos, Dir, Grid, Size},
    level::{Level, LevelError, ReadMode, origin::LevelOrigin},
    testing::seeded,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Square {
    Wall,
    Floor,
    Start,
    Goal,
}

/// A maze with thin walls, from its top left cell to its bottom right one.
#[derive(Clone, Debug)]
struct Maze {
    grid: Grid,
    /// Whether the ends are gaps in the border, and not marks.
    has_gaps: bool,
}

fn mazes() -> impl Strategy<Value = Maze> {
    let generators: Vec<_> = Generator::VARIANTS.iter().copied().filter(|generator| generator.is_maze()).collect();
    (select(generators), 3..13usize, 3..13usize, 0..40u8, any::<u64>(), any::<bool>()).prop_map(
        |(generator, width, height, loops, seed, has_gaps)| {
            let size = Size::new(width, height).unwrap();
            Maze { grid: MazeSpec { generator, size, loops, bias: None, mud: 0 }.generate(seed), has_gaps }
        },
    )
}

impl Maze {
    /// Its rows with a square for each cell, wall and post.
    fn squares(&self) -> Vec<Vec<Square>> {
        let (right, bottom) = (self.grid.size().width() * 2, self.grid.size().height() * 2);
        let square = |x: i32, y: i32| {
            let is_open = |side| {
                self.grid.size().contains(CellPos::new(x / 2, y / 2))
                    && self.grid.can_step(CellPos::new(x / 2, y / 2), side)
            };
            match (x % 2, y % 2) {
                _ if self.has_gaps && [(1, 0), (right - 1, bottom)].contains(&(x, y)) => Square::Floor,
                _ if !self.has_gaps && (x, y) == (1, 1) => Square::Start,
                _ if !self.has_gaps && (x, y) == (right - 1, bottom - 1) => Square::Goal,
                (1, 1) => Square::Floor,
                (0, 1) if is_open(Dir::Left) => Square::Floor,
                (1, 0) if is_open(Dir::Up) => Square::Floor,
                _ => Square::Wall,
            }
        };
        (0..=bottom).map(|y| (0..=right).map(|x| square(x, y)).collect()).collect()
    }

    /// Whether a level is this maze, with its walls thin or as blocks.
    fn is_read_as(&self, level: &Level) -> bool {
        let (grid, squares) = (level.grid(), self.squares());
        let (corner, ends) = (grid.size().bottom_right(), (level.starts(), level.treasures()));
        if grid.size() == self.grid.size() {
            return grid == self.grid && ends == (vec![CellPos::default()], vec![corner]);
        }
        let inset = i32::from(!self.has_gaps);
        (corner.y as usize + 1, corner.x as usize + 1) == (squares.len(), squares[0].len())
            && grid.size().cells().all(|at| grid.is_open(at) == (squares[at.y as usize][at.x as usize] != Square::Wall))
            && ends == (vec![CellPos::new(1, inset)], vec![corner.offset(-1, -inset)])
    }

    fn text(&self, symbols: [&str; 4], [before, between, after]: [&str; 3]) -> String {
        let row =
            |row: &Vec<Square>| row.iter().map(|&square| symbols[square as usize]).collect::<Vec<_>>().join(between);
        self.squares().iter().map(|squares| format!("{before}{}{after}\n", row(squares))).collect()
    }

    fn line_drawing(&self, cell_width: usize, cell_height: usize, [start, goal]: [char; 2]) -> String {
        let mut text = String::new();
        for (y, row) in self.squares().iter().enumerate() {
            for line in 0..if y % 2 == 0 { 1 } else { cell_height } {
                for (x, square) in row.iter().enumerate() {
                    let width = if x % 2 == 0 { 1 } else { cell_width };
                    text += &match (square, x % 2, y % 2) {
                        (Square::Wall, 0, 0) => "+".into(),
                        (Square::Wall, 0, _) => "|".into(),
                        (Square::Wall, ..) => "-".repeat(width),
                        (Square::Start, ..) if line == 0 => format!("{start:^width$}"),
                        (Square::Goal, ..) if line == 0 => format!("{goal:^width$}"),
                        _ => " ".repeat(width),
                    };
                }
                text.push('\n');
            }
        }
        text
    }

    fn picture(&self, wall: u32, cell: u32, margin: u32, [ink, paper]: [[u8; 3]; 2]) -> RgbImage {
        let squares = self.squares();
        let [width, height] = [squares[0].len(), squares.len()].map(|count| count as u32 / 2 * (wall + cell) + wall);
        // A pixel's square along one axis, and whether it is in the middle half of a cell.
        let locate = |at: u32| {
            let within = at % (wall + cell);
            let is_middle = (wall + cell / 4..wall + cell - cell / 4).contains(&within);
            ((at / (wall + cell) * 2) as usize + usize::from(within >= wall), is_middle)
        };
        let maze = RgbImage::from_fn(width, height, |x, y| {
            let ((x, is_middle_x), (y, is_middle_y)) = (locate(x), locate(y));
            Rgb(match squares[y][x] {
                Square::Wall => ink,
                Square::Start if is_middle_x && is_middle_y => [20, 170, 40],
                Square::Goal if is_middle_x && is_middle_y => [230, 30, 30],
                _ => paper,
            })
        });
        let mut page = RgbImage::from_pixel(width + 2 * margin, height + 2 * margin, Rgb(paper));
        image::imageops::replace(&mut page, &maze, margin.into(), margin.into());
        page
    }
}

fn read(file: &str, bytes: &[u8], legend: Option<&str>) -> Result<Level, LevelError> {
    let origin =
        LevelOrigin { file: file.into(), legend: legend.map(|text| text.parse().unwrap()), ..Default::default() };
    Ok(Level::from_bytes(&origin, bytes, ReadMode::Plain)?.0)
}

fn encode(picture: RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(picture).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Wall, floor, start and goal. None is what Starhoard's own notation, or custom, takes for something else.
fn legends() -> impl Strategy<Value = [&'static str; 4]> {
    let walls = select(&["#", "X", "W", "█", "1", "0", "H", "8"][..]);
    let floors = select(&[" ", ".", "-", "0", "1", "·", "c"][..]);
    let (starts, goals) = (select(&["S", "A", "@", "o", "2", "Q"][..]), select(&["E", "G", "B", "F", "3", "?"][..]));
    (walls, floors, starts, goals).prop_map(<[_; 4]>::from).prop_filter("distinct", |symbols| symbols[0] != symbols[1])
}

const SEPARATORS: [[&str; 3]; 7] = [
    ["", "", ""],
    ["", " ", ""],
    ["", ",", ""],
    ["", ", ", ""],
    ["", ";", ""],
    ["", "\t", ""],
    ["  ['", "', '", "'],"],
];
const TITLES: [&str; 6] =
    ["", "Maze for week 3\n\n", "# My maze\n", "Labyrinth\n=========\n", "SIZE\n", "\u{feff}\n\n"];
const COLOURS: [[[u8; 3]; 2]; 3] = [[[0; 3], [255; 3]], [[20, 30, 110], [250, 245, 225]], [[255; 3], [16; 3]]];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn text_gives_the_same_maze_with_its_legend_and_never_another_without(
        maze in mazes(), symbols in legends(), separator in select(&SEPARATORS[..]), title in select(&TITLES[..]),
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let title = title.replace("SIZE", &format!("{} {}", maze.squares().len(), maze.squares()[0].len()));
        let text = (title + &maze.text(symbols, separator)).replace('\n', line_end);
        let legend = format!("wall={},floor={},start={},goal={}", symbols[0], symbols[1], symbols[2], symbols[3]);
        let told = read("a.txt", text.as_bytes(), Some(&legend));
        prop_assert!(told.as_ref().is_ok_and(|level| maze.is_read_as(level)), "{text}{:?}", told.err());

        // With no marks, a drawing in Starhoard's own characters has no ends.
        prop_assume!(!(maze.has_gaps && symbols[0] == "#" && " .".contains(symbols[1])));
        match read("a.txt", text.as_bytes(), None) {
            Ok(level) => prop_assert!(maze.is_read_as(&level), "{text}"),
            Err(error) => prop_assert!(error.to_string().contains("--legend"), "{text}{error}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_line_drawing_has_cells_of_any_size(maze in mazes(), width in 1..8usize, height in 1..4usize) {
        let text = maze.line_drawing(width, height, ['S', 'E']);
        prop_assert!(maze.is_read_as(&read("a.txt", text.as_bytes(), None).unwrap()), "{text}");
    }

    #[test]
    fn a_sharp_picture_gives_the_same_maze(
        maze in mazes(), (wall, cell) in (1..6u32, 1..14u32).prop_filter("corridors", |(wall, cell)| cell >= wall),
        margin in 0..20u32, colours in select(&COLOURS[..2]),
        format in select(&[ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif][..]),
    ) {
        let level = read("a.png", &encode(maze.picture(wall, cell, margin, colours), format), None);
        prop_assert!(level.as_ref().is_ok_and(|level| maze.is_read_as(level)), "{:?}", level.map(|level| level.size()));
    }

    #[test]
    fn a_resized_or_compressed_picture_never_gives_another_maze(
        maze in mazes(), wall in 2..9u32, cell in 12..24u32, margin in 3..20u32, colours in select(&COLOURS[..]),
        percent in 70..180u32, filter in select(&[FilterType::Nearest, FilterType::Triangle][..]),
        format in select(&[ImageFormat::Png, ImageFormat::Jpeg][..]),
    ) {
        let picture = maze.picture(wall, cell, margin, colours);
        let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
        let bytes = encode(image::imageops::resize(&picture, width, height, filter), format);
        match read("a.png", &bytes, None) {
            Ok(level) => prop_assert!(maze.is_read_as(&level), "{} {:?} {:?}", level.size(), level.starts(), level.treasures()),
            Err(error) => prop_assert!(error.to_string().contains("--legend"), "{error}"),
        }
    }
}

#[test]
fn a_legend_is_read_however_it_is_typed() {
    let maze = "XXXX\nXs,X\nX eX\nXXXX";
    for legend in [
        "wall=X,start=s,goal=e",
        " Wall = X, start = S, GOAL=E",
        "floor=, ,wall=X,start=s,goal=e",
        "wall=X,floor=space ,,start=s,goal=e",
    ] {
        let level = read("a.txt", maze.as_bytes(), Some(legend)).unwrap();
        assert_eq!(
            (level.grid().open_cells(), level.starts(), level.treasures()),
            (4, vec![CellPos::new(1, 1)], vec![CellPos::new(2, 2)]),
            "{legend}"
        );
    }
    for (legend, words) in [("wall=X,floor=s", "does not name"), ("wall=X,start=X", "both wall and start")] {
        assert!(read("a.txt", maze.as_bytes(), Some(legend)).unwrap_err().to_string().contains(words), "{legend}");
    }
    for (legend, words) in
        [("wall=#,strat=S", "did you mean `start`"), ("#", "write it like"), ("floor=", "floor=space")]
    {
        assert!(legend.parse::<super::MazeLegend>().unwrap_err().contains(words), "{legend}");
    }
}

#[test]
fn rows_are_found_in_what_programs_print() {
    for text in [
        "[[1 1 1 1]\n [1 0 0 1]\n [1 1 0 1]]",
        "int maze[3][4] = {\n  {1,1,1,1}, // top (closed)\n  {1,0,0,1},\n  {1,1,0,1}\n};",
        "{\"name\": \"a\", \"start\": [1, 1], \"cells\": [[true,true,true,true],[true,false,false,true],[true,true,false,true]]}",
        "maze = [\n  \"1111\",\n  \"1001\",\n  \"1101\",\n]",
        "1.000e+00 1.000e+00 1.000e+00 1.000e+00\n1.000e+00 0.000e+00 0.000e+00 1.000e+00\n1.000e+00 1.000e+00 0.000e+00 1.000e+00",
        "My maze;;;\n;;;\n\"1\";\"1\";\"1\";\"1\"\n1;0;0;1\n\n1;1;0;1\n;;;\n",
        "3\n4\n    1111\n    1001\n    1101\n",
    ] {
        let grid =
            read("a.txt", text.as_bytes(), Some("wall=1")).unwrap_or_else(|error| panic!("{text}\n{error}")).grid();
        let open: Vec<_> =
            grid.size().cells().filter(|&cell| grid.is_open(cell)).map(|cell| (cell.x, cell.y)).collect();
        assert_eq!((grid.size().to_string(), open), ("4x3".into(), vec![(1, 1), (2, 1), (2, 2)]), "{text}");
    }
}

#[test]
fn what_could_be_more_than_one_maze_is_refused_with_the_reason() {
    for (text, words) in [
        ("0 1 0\n0 1 0\n0 0 0", "`0` (7), `1` (2)"),
        ("7 0 1\n0 1 0\n0 0 8", "`0` (5), `1` (2), `7` (1), `8` (1)"),
        ("1,1,1,1\n1,0,0\n1,1,0,1\n1,1,1,1", "this row has 3 cells, and most have 4"),
        ("XXXXX\nXS EX\nXXXXX\n\nXXXXX\nXE SX\nXXXXX", "a second maze"),
        ("[[1,1,1],\n[1,0,1],\n[1,1,1],", "never closed"),
        ("XXXXXX\nXS KEX\nX    X\nXXXXXX", "--legend \"wall=X,floor=space K,start=S,goal=E\""),
    ] {
        let error = read("a.txt", text.as_bytes(), None).map(|level| level.size()).unwrap_err().to_string();
        assert!(error.contains(words), "{text}\n{error}");
    }
}

#[test]
fn starhoards_own_characters_keep_their_meaning_under_a_title_or_spaced_out() {
    let plain = "######\n#AkK~#\n#*#.$#\n######";
    let spaced = plain.lines().map(|row| row.chars().flat_map(|it| [it, ' ']).collect::<String>() + "\n").collect();
    for text in [format!("Week 3: the vault\n{plain}"), format!("4 6\n{plain}"), spaced] {
        assert_eq!(Level::from_drawing(&text).unwrap().map, Level::from_drawing(plain).unwrap().map, "{text}");
    }
}

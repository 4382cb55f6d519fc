//! Sorts the pixels of a picture into its two main colours, and marks of other hues.

use image::{DynamicImage, GenericImageView};

use crate::level::import::symbol_grid::Symbol;

type Rgb = [i32; 3];

/// Each has the hue in degrees at which it ends, and a colour to show it by.
const HUES: [(&str, i32, [u8; 3]); 7] = [
    ("red", 18, [220, 40, 40]),
    ("orange", 42, [240, 140, 30]),
    ("yellow", 70, [235, 215, 40]),
    ("green", 165, [40, 160, 60]),
    ("cyan", 195, [40, 200, 220]),
    ("blue", 260, [50, 90, 220]),
    ("purple", 335, [170, 60, 200]),
];
/// The two main colours are at least this far apart, and a mark this far from any blend of them.
const MAIN_DISTANCE: i32 = 90;
const MARK_DISTANCE: i32 = 42;
/// A tone up to this is the percentage of the dark colour in a pixel. Those above it are marks.
const DARK: u8 = 100;
/// It is under a half, because a smoothed line of one pixel may be spread over two.
const INK_PERCENT: u8 = 40;
/// JPEG lets the hue of a mark bleed into the walls beside it, which stay darker than this.
const MARK_BRIGHTNESS: i32 = 84;
/// A picture that was never smoothed has two colours and a few marks.
const MAX_SHARP_COLOURS: usize = 6;

pub(super) struct Tones {
    width: usize,
    tones: Vec<u8>,
    /// The dark one comes first.
    main: [Symbol; 2],
    colours: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pixel {
    Ink,
    Paper,
    /// It holds an index among [`mark_symbols`].
    Mark(u8),
}

/// A picture, with one of its main colours taken for the walls.
#[derive(Clone, Copy)]
pub(super) struct Ink<'a> {
    tones: &'a Tones,
    is_dark: bool,
}

pub(super) fn mark_symbols() -> impl Iterator<Item = Symbol> {
    HUES.into_iter().map(|(name, _, colour)| Symbol { colour: Some(colour), ..Symbol::named(name) })
}

fn dot(a: Rgb, b: Rgb) -> i64 {
    (0..3).map(|channel| i64::from(a[channel] * b[channel])).sum()
}

fn difference(a: Rgb, b: Rgb) -> Rgb {
    [0, 1, 2].map(|channel| a[channel] - b[channel])
}

/// An index among [`HUES`], unless the colour is nearly grey.
fn hue(colour @ [red, green, blue]: Rgb) -> Option<usize> {
    let (most, least) = (colour.into_iter().max()?, colour.into_iter().min()?);
    let range = Some(most - least).filter(|&range| range > 48)?;
    let degrees = match most {
        _ if most == red => 60 * (green - blue) / range,
        _ if most == green => 120 + 60 * (blue - red) / range,
        _ => 240 + 60 * (red - green) / range,
    };
    Some(HUES.iter().position(|&(_, end, _)| degrees.rem_euclid(360) < end).unwrap_or(0))
}

/// What is clear shows as white.
fn colours(picture: &DynamicImage) -> impl Iterator<Item = Rgb> {
    picture
        .pixels()
        .map(|(_, _, pixel)| [0, 1, 2].map(|at| 255 - (255 - i32::from(pixel[at])) * i32::from(pixel[3]) / 255))
}

/// The picture's colours with their counts, from the most common down. Close ones are taken together.
fn palette(picture: &DynamicImage) -> Vec<(Rgb, u64)> {
    let mut bins = [(0u64, [0u64; 3]); 512];
    for colour in colours(picture) {
        let (count, sums) = &mut bins[colour.iter().fold(0, |bin, channel| bin * 8 + *channel as usize / 32)];
        *count += 1;
        *sums = [0, 1, 2].map(|channel| sums[channel] + colour[channel] as u64);
    }
    bins.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    bins.iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, sums)| (sums.map(|sum| (sum / count) as i32), *count))
        .collect()
}

/// The most common colour and a common one that is far from it, with the darker first.
fn main_colours(palette: &[(Rgb, u64)]) -> Option<[Rgb; 2]> {
    let (first, _) = *palette.first()?;
    let distance = |other: Rgb| dot(difference(first, other), difference(first, other)).isqrt();
    let (_, most) = palette.iter().find(|(colour, _)| distance(*colour) > MAIN_DISTANCE.into())?;
    // Smoothed lines have more pixels that are blends than pixels of their own colour.
    let common = palette.iter().filter(|(_, count)| count * 3 >= *most).map(|(colour, _)| *colour);
    let mut main = [first, common.max_by_key(|&colour| distance(colour))?];
    main.sort_by_key(|&colour| dot(colour, [3, 6, 1]));
    Some(main)
}

impl Tones {
    /// It is `None` for a picture of one colour.
    pub fn of(picture: &DynamicImage) -> Option<Self> {
        let palette = palette(picture);
        let [dark, light] = main_colours(&palette)?;
        let (towards_dark, main_hues) = (difference(dark, light), [hue(dark), hue(light)]);
        let length = dot(towards_dark, towards_dark);
        let tone = |colour: Rgb| {
            let offset = difference(colour, light);
            let along = dot(offset, towards_dark);
            let is_off_the_blend = dot(offset, offset) - along * along / length > i64::from(MARK_DISTANCE.pow(2));
            let is_mark = is_off_the_blend && colour.iter().any(|&channel| channel > MARK_BRIGHTNESS);
            match is_mark.then(|| hue(colour)).flatten().filter(|&hue| !main_hues.contains(&Some(hue))) {
                Some(hue) => DARK + 1 + hue as u8,
                None => (along * i64::from(DARK) / length).clamp(0, DARK.into()) as u8,
            }
        };

        let names = match main_hues {
            [Some(dark), Some(light)] if dark == light => ["dark", "light"],
            [dark, light] => [dark.map_or("black", |hue| HUES[hue].0), light.map_or("white", |hue| HUES[hue].0)],
        };
        let symbol = |name, colour: Rgb| Symbol { colour: Some(colour.map(|it| it as u8)), ..Symbol::named(name) };
        let main = [symbol(names[0], dark), symbol(names[1], light)];
        Some(Self {
            width: picture.width() as usize,
            tones: colours(picture).map(tone).collect(),
            main,
            colours: palette.len(),
        })
    }

    /// The dark one comes first.
    pub fn inks(&self) -> [Ink<'_>; 2] {
        [true, false].map(|is_dark| Ink { tones: self, is_dark })
    }
}

impl Ink<'_> {
    pub fn size(self) -> [usize; 2] {
        [self.tones.width, self.tones.tones.len() / self.tones.width]
    }

    pub fn at(self, x: usize, y: usize) -> Pixel {
        match self.tones.tones[y * self.tones.width + x] {
            tone if tone > DARK => Pixel::Mark(tone - DARK - 1),
            tone if (if self.is_dark { tone } else { DARK - tone }) >= INK_PERCENT => Pixel::Ink,
            _ => Pixel::Paper,
        }
    }

    /// The marks that the picture has.
    pub fn marks(self) -> impl Iterator<Item = u8> {
        (0..HUES.len() as u8).filter(move |mark| self.tones.tones.contains(&(DARK + 1 + mark)))
    }

    /// Whether no pixel is a blend of the two main colours, as in a picture with one pixel for each cell.
    pub fn is_sharp(self) -> bool {
        self.tones.colours <= MAX_SHARP_COLOURS && !self.tones.tones.iter().any(|tone| (30..=70).contains(tone))
    }

    pub fn other(self) -> Self {
        Self { is_dark: !self.is_dark, ..self }
    }

    pub fn symbol(self) -> Symbol {
        self.tones.main[usize::from(!self.is_dark)].clone()
    }
}

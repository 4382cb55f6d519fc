//! Pictures of boards. Most are an SVG first; a PNG or a GIF's frame is that SVG rendered.

mod cell_pixels;
pub mod plain_maze;
pub mod script;
pub mod search;
mod sheet;
mod text_wrap;
pub mod worksheet;

use std::{
    io::{self, Write},
    path::Path,
};

use image::{
    Delay, Frame, ImageEncoder, RgbaImage,
    codecs::{
        gif::{GifEncoder, Repeat},
        png::PngEncoder,
    },
};
use indicatif::{ProgressFinish, ProgressIterator, ProgressStyle};
use resvg::{tiny_skia, usvg};

use crate::{files, grid::Size};

/// The longest side of a board that can be drawn, in cells.
const MAX_SIDE: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Svg,
    Png,
    Gif,
}

impl ImageFormat {
    pub fn of(path: &Path) -> Result<Self, String> {
        match files::extension(path).as_str() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            _ => Err(format!("cannot draw {}: end its name with .png, .svg or .gif", path.display())),
        }
    }

    /// For a picture that has no animation.
    pub fn still(path: &Path) -> Result<Self, String> {
        let format = Self::of(path).ok().filter(|&format| format != Self::Gif);
        format.ok_or_else(|| format!("cannot draw {}: end its name with .png or .svg", path.display()))
    }

    pub fn write_still(self, out: &mut dyn Write, svg: &str) -> io::Result<()> {
        if self == Self::Svg {
            return out.write_all(svg.as_bytes());
        }
        let picture = render(svg)?;
        PngEncoder::new(out)
            .write_image(&picture, picture.width(), picture.height(), image::ExtendedColorType::Rgba8)
            .map_err(io::Error::other)
    }
}

pub fn check_size(size: Size) -> Result<(), String> {
    if size.longest_side() > MAX_SIDE {
        return Err(format!("--image draws boards of up to {MAX_SIDE} cells a side, and this is {size}"));
    }
    Ok(())
}

/// Each frame comes with the milliseconds for which it shows.
fn write_gif(
    out: &mut dyn Write,
    frames: impl ExactSizeIterator<Item = io::Result<(RgbaImage, u32)>>,
) -> io::Result<()> {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left").expect("the template is sound");
    let mut gif = GifEncoder::new_with_speed(out, 20);
    gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    for frame in frames.progress_with_style(style).with_finish(ProgressFinish::AndClear) {
        let (picture, millis) = frame?;
        let frame = Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(millis, 1));
        gif.encode_frame(frame).map_err(io::Error::other)?;
    }
    Ok(())
}

fn render(svg: &str) -> io::Result<RgbaImage> {
    let font = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(files::embedded("fonts/text.ttf").to_vec());
        fonts.load_font_data(files::embedded("fonts/hangul.ttf").to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(io::Error::other)?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixels.as_mut());
    Ok(RgbaImage::from_raw(width, height, pixels.take()).ok_or(io::ErrorKind::InvalidInput)?)
}

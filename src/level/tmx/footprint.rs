//! The cells that a Tiled object covers.

use std::f32::consts::TAU;

use tiled::{Object, ObjectAlignment, ObjectShape};

use crate::grid::CellPos;

/// An `[x, y]`, in pixels or in cells.
pub(super) type Point = [f32; 2];

/// The corners of the polygon that stands for a rounded shape.
const ROUND_CORNERS: usize = 64;

/// A rectangle of cells that includes both corners.
#[derive(Clone, Copy)]
pub(super) struct CellRect {
    pub min: CellPos,
    pub max: CellPos,
}

impl CellRect {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { min: CellPos::new(left, top), max: CellPos::new(left + width - 1, top + height - 1) }
    }

    pub fn area(self) -> u64 {
        [self.max.x - self.min.x, self.max.y - self.min.y].map(|span| (span + 1).max(0) as u64).into_iter().product()
    }

    pub fn cells(self) -> impl Iterator<Item = CellPos> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| CellPos::new(x, y)))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: CellPos::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: CellPos::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: CellPos::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: CellPos::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

/// Which of the cells in its box an object covers. The points are in cells.
pub(super) enum Outline {
    Box,
    Polygon(Vec<Point>),
    Line(Vec<Point>),
}

impl Outline {
    pub fn corners(&self) -> usize {
        match self {
            Self::Box => 1,
            Self::Polygon(points) | Self::Line(points) => points.len(),
        }
    }

    pub fn covers(&self, cell: CellPos) -> bool {
        let [x, y] = [cell.x as f32 + 0.5, cell.y as f32 + 0.5];
        match self {
            Self::Box => true,
            Self::Polygon(points) => {
                let is_crossed = |([ax, ay], [bx, by]): &(&Point, &Point)| {
                    (*ay > y) != (*by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
                };
                points.iter().zip(points.iter().cycle().skip(1)).filter(is_crossed).count() % 2 == 1
            }
            Self::Line(points) => points.array_windows().any(|&[from, to]| passes_through(from, to, cell)),
        }
    }
}

/// A line along the edge between two cells belongs to the one to its right, or below it.
fn passes_through(from: Point, to: Point, cell: CellPos) -> bool {
    let (mut enters, mut leaves) = (0.0f32, 1.0f32);
    for (axis, low) in [cell.x as f32, cell.y as f32].into_iter().enumerate() {
        let travel = to[axis] - from[axis];
        if travel == 0.0 && from[axis].floor() != low {
            return false;
        } else if travel != 0.0 {
            let [a, b] = [low, low + 1.0].map(|side| (side - from[axis]) / travel);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
    }
    enters < leaves
}

/// `offset` is that of the object's layers, and `tile` the size of a cell, both in pixels.
pub(super) fn of_object(object: &Object, offset: Point, tile: Point) -> (CellRect, Outline) {
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let place = |[x, y]: Point| {
        let pixels = [object.x + offset[0] + x * cos - y * sin, object.y + offset[1] + x * sin + y * cos];
        // Rounding takes away the error in the sine of a right angle.
        [0, 1].map(|axis| ((pixels[axis] / tile[axis]).clamp(-1e6, 1e6) * 1024.0).round() / 1024.0)
    };
    let points: Vec<_> = own_points(object).into_iter().map(place).collect();
    let extent = |axis: usize| {
        points.iter().fold([f32::MAX, f32::MIN], |[low, high], point| [low.min(point[axis]), high.max(point[axis])])
    };
    let [across, down] = [extent(0), extent(1)];

    let rect =
        |[left, right]: [i32; 2], [top, bottom]: [i32; 2]| CellRect::new(left, top, right - left + 1, bottom - top + 1);
    let by_centres = rect(cells_with_centres_in(across), cells_with_centres_in(down));
    match object.shape {
        ObjectShape::Polyline { .. } if points.len() > 1 => {
            let [across, down] = [across, down].map(|extent| extent.map(|at| at.floor() as i32));
            (rect(across, down), Outline::Line(points))
        }
        ObjectShape::Rect { .. } if object.rotation % 90.0 == 0.0 => (by_centres, Outline::Box),
        // One that is too thin to hold any centres still marks its row or its column.
        _ if by_centres.min.x == by_centres.max.x || by_centres.min.y == by_centres.max.y => (by_centres, Outline::Box),
        _ => (by_centres, Outline::Polygon(points)),
    }
}

/// The object's corners before it is turned, in pixels from its position. There is at least one.
fn own_points(object: &Object) -> Vec<Point> {
    let rounded = |width: f32, height: f32, radius: Point| {
        let corner = |index: usize| {
            let (sin, cos) = (TAU * (index as f32 + 0.5) / ROUND_CORNERS as f32).sin_cos();
            let along = |side: f32, radius: f32, share: f32| {
                side / 2.0 + (side / 2.0 - radius) * share.signum() + radius * share
            };
            [along(width, radius[0], cos), along(height, radius[1], sin)]
        };
        (0..ROUND_CORNERS).map(corner).collect()
    };
    match &object.shape {
        &ObjectShape::Rect { width, height } => {
            let [across, down] = anchor(object);
            [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
                .map(|[x, y]| [(x - across) * width, (y - down) * height])
                .into()
        }
        &ObjectShape::Ellipse { width, height } => rounded(width, height, [width / 2.0, height / 2.0]),
        &ObjectShape::Capsule { width, height } => rounded(width, height, [width.min(height) / 2.0; 2]),
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } if !points.is_empty() => {
            points.iter().map(|&(x, y)| [x, y]).collect()
        }
        _ => vec![[0.0, 0.0]],
    }
}

/// The point of its box that an object's position gives, as shares of its width and height.
fn anchor(object: &Object) -> Point {
    match object.get_tile().map(|tile| tile.get_tileset().object_alignment) {
        None | Some(ObjectAlignment::TopLeft) => [0.0, 0.0],
        Some(ObjectAlignment::Top) => [0.5, 0.0],
        Some(ObjectAlignment::TopRight) => [1.0, 0.0],
        Some(ObjectAlignment::Left) => [0.0, 0.5],
        Some(ObjectAlignment::Center) => [0.5, 0.5],
        Some(ObjectAlignment::Right) => [1.0, 0.5],
        Some(ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft) => [0.0, 1.0],
        Some(ObjectAlignment::Bottom) => [0.5, 1.0],
        Some(ObjectAlignment::BottomRight) => [1.0, 1.0],
    }
}

/// The first and the last such cell along one axis, or else the one under the middle.
fn cells_with_centres_in([from, to]: [f32; 2]) -> [i32; 2] {
    let [from, to] = [from, to].map(|at| at.clamp(-1e6, 1e6));
    let (first, last) = (from.round() as i32, to.round() as i32 - 1);
    if first <= last { [first, last] } else { [from.midpoint(to).floor() as i32; 2] }
}

//! Reads the puzzle in a screenshot or a photo.
//!
//! `numbers/` looks for a grid of numbers first, since a permutation of 1…n is seldom there by chance. Failing that,
//! `outline/` looks for a grid of lines, and if its cells show no numbers, `pieces/` puts them together. None asks
//! whether the board can be solved or how near it is to a goal: some real puzzles are unsolvable, and their owners
//! should be told so.

mod grid;
mod lines;
mod numbers;
mod outline;
mod pieces;
mod raster;

use std::cell::LazyCell;

use crate::error::{Result, refusal};
use crate::puzzle::{Board, Shape};
use grid::{Cut, Grid, Quad};
use raster::Raster;
#[cfg(target_arch = "wasm32")]
pub use raster::check_size;

/// The most rows or columns that are read from a picture.
pub const MAX_PICTURE_SIDE: usize = 8;
/// Enough for the photos of a 50-megapixel camera.
pub const MAX_PICTURE_PIXELS: usize = 52_000_000;

/// An image, as in a browser's `ImageData`.
#[derive(Clone, Copy, Debug)]
pub struct Image<'a> {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green, blue and alpha for each pixel, row by row.
    pub data: &'a [u8],
}

/// What is known about a picture. Each replaces a guess.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PictureOptions {
    /// From 2 to 8.
    pub rows: Option<usize>,
    /// From 2 to 8.
    pub cols: Option<usize>,
    /// `[x, y]` in pixels, clockwise from the board's top left.
    pub corners: Option<[[f32; 2]; 4]>,
    /// The empty cell among pieces, counted from 0. It needs `rows` and `cols`.
    pub gap: Option<usize>,
}

/// What the tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PictureKind {
    /// Each tile has its number.
    Numbers,
    /// A tile is its piece's place in the finished picture, in reading order from 1, passing over the gap's.
    Pieces,
}

/// The puzzle in a picture.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PictureReading {
    /// Turned so that its numbers are upright. It may be unsolvable.
    pub board: Board,
    /// Whether numbers were read, or pieces put together.
    pub kind: PictureKind,
    /// `[x, y]` in pixels, clockwise from the board's top left.
    pub corners: [[f32; 2]; 4],
    /// The cells that a person should look at. If there are none, the reader vouches for the board.
    pub doubtful: Vec<usize>,
    /// For pieces: the finished picture, which says where the gap belongs.
    pub goal: Option<Board>,
    /// For pieces: the cells of two that look the same, so that either could go in the other's place.
    pub twins: Option<[usize; 2]>,
}

/// The options, checked and in the raster's pixels.
#[derive(Clone, Copy)]
struct Known {
    rows: Option<usize>,
    cols: Option<usize>,
    outline: Option<Quad>,
    gap: Option<usize>,
}

impl Known {
    fn new(&PictureOptions { rows, cols, corners, gap }: &PictureOptions, raster: &Raster) -> Result<Self> {
        for (name, side) in [("rows", rows), ("cols", cols)] {
            if side.is_some_and(|side| !(2..=MAX_PICTURE_SIDE).contains(&side)) {
                return Err(refusal!(BadOption, "{name} must be from 2 to {MAX_PICTURE_SIDE} for a picture"));
            }
        }
        if gap.is_some_and(|gap| gap >= rows.unwrap_or(0) * cols.unwrap_or(0)) {
            return Err(refusal!(BadOption, "gap must be a cell of the given rows and cols, counted from 0"));
        }
        let outline = corners.map(|corners| {
            Quad::new(corners.map(|corner| grid::Point::from(corner) * raster.scale))
                .filter(|outline| raster.whole().contains(outline.centre()))
                .ok_or_else(|| {
                    refusal!(BadOption, "corners must go clockwise round a board in the picture, with no dent")
                })
        });
        Ok(Self { rows, cols, outline: outline.transpose()?, gap })
    }

    fn allows(&self, rows: usize, cols: usize) -> bool {
        self.rows.is_none_or(|given| given == rows) && self.cols.is_none_or(|given| given == cols)
    }

    fn grid(&self) -> Option<Grid> {
        Some(Grid { quad: self.outline?, shape: Shape::new(self.rows?, self.cols?).ok()? })
    }
}

/// What either reader finds.
struct Found {
    board: Board,
    doubtful: Vec<usize>,
    goal: Option<Board>,
    twins: Option<[usize; 2]>,
    cut: Cut,
}

/// Finds the board in a screenshot or a photo, and reads its numbers or puts its pieces together.
///
/// ```
/// use tilestar::{ErrorCode, Image, PictureOptions, read_picture};
///
/// let blank_page = Image { width: 100, height: 100, data: &[255; 40_000] };
/// assert_eq!(read_picture(blank_page, &PictureOptions::default()).unwrap_err().code, ErrorCode::BadBoard);
/// ```
///
/// # Errors
/// `BadBoard` when no board is found, `TooLarge` past [`MAX_PICTURE_PIXELS`] or for numbers past [`MAX_PICTURE_SIDE`],
/// and `BadOption` for a faulty option.
pub fn read_picture(image: Image, options: &PictureOptions) -> Result<PictureReading> {
    read(&Raster::new(image)?, options).map(|(reading, _)| reading)
}

/// The reading, and the board seen square on and without its gutters, at most `side` pixels each way.
#[cfg(target_arch = "wasm32")]
pub fn read_and_straighten(
    image: Image,
    options: &PictureOptions,
    side: u32,
) -> Result<(PictureReading, image::RgbaImage)> {
    let raster = Raster::new(image)?;
    let (reading, cut) = read(&raster, options)?;
    Ok((reading, raster.straighten(&cut, side)))
}

fn read(raster: &Raster, options: &PictureOptions) -> Result<(PictureReading, Cut)> {
    let known = Known::new(options, raster)?;
    // Most numbers are found without it.
    let outlined = LazyCell::new(|| outline::find(raster, &known));
    let found = numbers::read(raster, &known, || *outlined)?.or_else(|| pieces::read(raster, (*outlined)?, &known));
    let Some(Found { board, doubtful, goal, twins, cut }) = found else {
        return Err(refusal!(
            BadBoard,
            "no board of up to {MAX_PICTURE_SIDE}x{MAX_PICTURE_SIDE} was found in the picture"
        ));
    };
    let kind = if goal.is_some() { PictureKind::Pieces } else { PictureKind::Numbers };
    let corners = cut.grid.quad.corners().map(|corner| (corner / raster.scale).into());
    Ok((PictureReading { board, kind, corners, doubtful, goal, twins }, cut))
}

//! Draws puzzles. The digits are strokes of a pen, and so belong to no font that the reader has learnt from.

use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut};
use imageproc::geometric_transformations::{Interpolation, Projection, warp};
use imageproc::rect::Rect;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilestar::Board;

pub type Colour = Rgb<u8>;
pub type Corners = [[f32; 2]; 4];

/// Each is a line through points of a box that is 4 wide and 8 high, written as x and then y.
const DIGITS: [&str; 10] = [
    "10 01 07 18 38 47 41 30 10",
    "11 20 28",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 34 14 34 45 47 38 18 07",
    "38 30 05 06 46",
    "40 00 03 33 44 47 38 18 07",
    "41 30 10 02 07 18 38 47 44 33 13 04",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "44 35 15 04 01 10 30 41 46 38 18 07",
];

pub fn fill(picture: &mut RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Colour) {
    draw_filled_rect_mut(picture, Rect::at(left as i32, top as i32).of_size(width, height), colour);
}

pub fn write(picture: &mut RgbImage, text: &str, [x, y]: [u32; 2], height: f32, ink: Colour) {
    let unit = height / 8.0;
    for (place, digit) in text.bytes().enumerate() {
        let left = x as f32 + unit * (6.0 * place as f32 - 3.0 * text.len() as f32 + 1.0);
        let point = |pair: &str| [0, 1].map(|axis| f32::from(pair.as_bytes()[axis] - b'0') * unit);
        let points: Vec<_> = DIGITS[usize::from(digit - b'0')].split(' ').map(point).collect();
        for (ends, step) in itertools::iproduct!(points.windows(2), 0..=64) {
            let [across, down] =
                [0, 1].map(|axis| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * step as f32 / 64.0);
            let centre = ((left + across) as i32, (y as f32 - height / 2.0 + down) as i32);
            draw_filled_circle_mut(picture, centre, (unit / 2.0) as i32, ink);
        }
    }
}

/// Overlapping waves of colour, smooth like a photo and nowhere alike.
pub fn waves(width: u32, height: u32, seed: u64) -> RgbImage {
    let mut random = Pcg32::seed_from_u64(seed);
    let channels: [[[f32; 3]; 5]; 3] =
        [[[15.0; 3]; 5]; 3].map(|waves| waves.map(|wave| wave.map(|most| random.random_range(-most..most))));
    RgbImage::from_fn(width, height, |x, y| {
        let (u, v) = (x as f32 / width as f32, y as f32 / height as f32);
        Rgb(channels.map(|waves| {
            waves.iter().fold(128.0, |sum, [a, b, phase]| sum + 28.0 * (a * u + b * v + phase).sin()) as u8
        }))
    })
}

/// Where a board is drawn, in pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    pub screen: [u32; 2],
    pub origin: [u32; 2],
    pub cell: [u32; 2],
    /// At each edge of a tile.
    pub rim: u32,
}

impl Layout {
    fn place(&self, board: &Board, cell: usize) -> [u32; 2] {
        let cols = board.shape().cols();
        [self.origin[0] + (cell % cols) as u32 * self.cell[0], self.origin[1] + (cell / cols) as u32 * self.cell[1]]
    }

    pub fn centre(&self, board: &Board, cell: usize) -> [u32; 2] {
        [0, 1].map(|axis| self.place(board, cell)[axis] + self.cell[axis] / 2)
    }

    pub fn corners(&self, board: &Board) -> Corners {
        let [left, top] = self.origin.map(|at| at as f32);
        let [right, bottom] =
            [0, 1].map(|axis| (self.place(board, board.tiles().len() - 1)[axis] + self.cell[axis]) as f32);
        [[left, top], [right, top], [right, bottom], [left, bottom]]
    }

    pub fn numbers(&self, board: &Board, [paper, face, ink]: [Colour; 3]) -> RgbImage {
        let mut picture = RgbImage::from_pixel(self.screen[0], self.screen[1], paper);
        for (cell, tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            fill(
                &mut picture,
                self.place(board, cell).map(|at| at + self.rim),
                self.cell.map(|side| side - 2 * self.rim),
                face,
            );
            write(&mut picture, &tile.to_string(), self.centre(board, cell), 0.4 * self.cell[1] as f32, ink);
        }
        picture
    }

    /// The pieces of a photo whose gap belongs in the last cell. The rims hide a part of it.
    pub fn pieces(&self, board: &Board, paper: Colour) -> RgbImage {
        let mut picture = RgbImage::from_pixel(self.screen[0], self.screen[1], paper);
        let photo = waves(self.cell[0] * board.shape().cols() as u32, self.cell[1] * board.shape().rows() as u32, 1);
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let (from, to) =
                (Self { origin: [0, 0], ..*self }.place(board, usize::from(tile) - 1), self.place(board, cell));
            for (x, y) in itertools::iproduct!(self.rim..self.cell[0] - self.rim, self.rim..self.cell[1] - self.rim) {
                picture.put_pixel(to[0] + x, to[1] + y, *photo.get_pixel(from[0] + x, from[1] + y));
            }
        }
        picture
    }
}

/// Seen so that `from` comes to `to`, with grain, and light that fades to one side.
pub fn photograph(picture: &RgbImage, from: Corners, to: Corners) -> RgbImage {
    let projection = Projection::from_control_points(from.map(Into::into), to.map(Into::into)).unwrap();
    let mut photo = warp(picture, &projection, Interpolation::Bilinear, *picture.get_pixel(0, 0));
    let mut random = Pcg32::seed_from_u64(0);
    for (x, _, pixel) in photo.enumerate_pixels_mut() {
        let light = 1.0 - 0.15 * x as f32 / picture.width() as f32;
        pixel.0 = pixel.0.map(|level| (f32::from(level) * light + random.random_range(-3.0..3.0)) as u8);
    }
    photo
}

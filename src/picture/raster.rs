//! The picture's pixels, and views of its parts.

use image::imageops::{grayscale, thumbnail};
use image::{GrayImage, ImageBuffer, Pixel, Rgb, RgbImage, Rgba};
use imageproc::definitions::Image as Buffer;
use imageproc::geometric_transformations::{Interpolation, Projection, warp_into_with};

use super::grid::{Point, Quad};
use super::{Image, MAX_PICTURE_PIXELS};
use crate::error::{Result, refusal};

/// A larger picture is shrunk to this, which leaves a desktop of 1920 by 1080 as it is.
const WORKING_PIXELS: f32 = 2.1e6;
/// Two cells of a legible size do not fit in fewer pixels.
const LEAST_SIDE: usize = 16;
/// The most samples each way that are averaged into one pixel of a view.
const MOST_SAMPLES: f32 = 4.0;

pub struct Raster {
    pub colour: RgbImage,
    pub grey: GrayImage,
    /// Its pixels to one of the caller's.
    pub scale: f32,
}

/// Refuses an image by its size alone, so that its pixels need not be copied first.
pub fn check_size(width: usize, height: usize, bytes: usize) -> Result<()> {
    let pixels = width.saturating_mul(height);
    if pixels > MAX_PICTURE_PIXELS || width.max(height) > u16::MAX.into() {
        let (most, side) = (MAX_PICTURE_PIXELS / 1_000_000, u16::MAX);
        Err(refusal!(TooLarge, "a picture can have at most {most} million pixels, and {side} along a side"))
    } else if bytes != 4 * pixels {
        Err(refusal!(BadBoard, "a picture of {width} by {height} has {} bytes of RGBA, not {bytes}", 4 * pixels))
    } else if width.min(height) < LEAST_SIDE {
        Err(refusal!(BadBoard, "a picture of {width} by {height} pixels is too small to show a board"))
    } else {
        Ok(())
    }
}

/// What is transparent shows white paper, as it does in a page.
fn on_white(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Rgb<u8> {
    Rgb([red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8))
}

impl Raster {
    pub fn new(Image { width, height, data }: Image) -> Result<Self> {
        check_size(width, height, data.len())?;
        let given = ImageBuffer::from_raw(width as u32, height as u32, data).expect("its length has been checked");
        let mut colour = RgbImage::from_fn(given.width(), given.height(), |x, y| on_white(given[(x, y)]));
        let scale = (WORKING_PIXELS / (width * height) as f32).sqrt().min(1.0);
        if scale < 1.0 {
            colour = thumbnail(&colour, (width as f32 * scale).round() as u32, (height as f32 * scale).round() as u32);
        }
        Ok(Self { grey: grayscale(&colour), colour, scale })
    }

    pub fn size(&self) -> Point {
        Point::new(self.grey.width() as f32, self.grey.height() as f32)
    }

    pub fn whole(&self) -> Quad {
        Quad::from_projection(Projection::scale(self.size().x, self.size().y))
    }

    /// The faces side by side, each in whole pixels and as oblong as it is in the picture.
    #[cfg(target_arch = "wasm32")]
    pub fn straighten(&self, cut: &super::Cut, side: u32) -> image::RgbaImage {
        use image::buffer::ConvertBuffer;
        let face = cut.face_size() * side as f32 / cut.face_size().component_mul(&cut.grid.extent()).max();
        let (width, height, shape) = ((face.x as u32).max(1), (face.y as u32).max(1), cut.grid.shape);
        let mut board = RgbImage::new(width * shape.cols() as u32, height * shape.rows() as u32);
        for cell in 0..shape.cells() {
            let (face, (row, col)) = (view(&self.colour, &cut.face(cell), width, height), shape.locate(cell));
            image::imageops::replace(&mut board, &face, col as i64 * i64::from(width), row as i64 * i64::from(height));
        }
        board.convert()
    }
}

/// A part of the picture, seen square on. Beyond the picture's edge, the last pixel goes on.
pub fn view<P>(picture: &Buffer<P>, part: &Quad, width: u32, height: u32) -> Buffer<P>
where
    P: Pixel<Subpixel = u8> + Send + Sync + 'static,
{
    let shrinkage = part.size().component_div(&Point::new(width as f32, height as f32)).max();
    let samples = shrinkage.round().clamp(1.0, MOST_SAMPLES) as u32;
    let mut fine = Buffer::new(width * samples, height * samples);
    let fine_size = Point::new(fine.width() as f32, fine.height() as f32);
    // Interpolation needs a pixel beyond the point.
    let last = Point::new(picture.width() as f32, picture.height() as f32).add_scalar(-1.01);
    let source = |x: f32, y: f32| {
        let at = part.at(Point::new(x + 0.5, y + 0.5).component_div(&fine_size));
        ((at.x - 0.5).clamp(0.0, last.x), (at.y - 0.5).clamp(0.0, last.y))
    };
    warp_into_with(picture, source, Interpolation::Bilinear, *picture.get_pixel(0, 0), &mut fine);
    if samples == 1 { fine } else { thumbnail(&fine, width, height) }
}

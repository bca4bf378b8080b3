//! Where straight lines run across a picture: gutters, rims, and the seams between pieces that do not match.

use std::ops::Range;

use image::imageops::{flip_horizontal, rotate90};
use image::{GrayImage, Luma, Rgb, RgbImage};
use imageproc::definitions::Image as Buffer;
use imageproc::integral_image::{integral_image, sum_image_pixels};

/// A change of colour is a step only if it is more than this, summed over the three channels.
const LEAST_STEP: u32 = 9;

/// The upright lines of a picture. Line `x` runs between the pixels `x − 1` and `x`.
pub struct Lines {
    steps: Buffer<Luma<u32>>,
    pub width: u32,
}

fn change(Rgb(before): Rgb<u8>, Rgb(after): Rgb<u8>) -> u32 {
    before.iter().zip(after).map(|(before, after)| u32::from(before.abs_diff(after))).sum()
}

impl Lines {
    /// The upright lines, and the level ones as if they were upright.
    pub fn both_ways(picture: &RgbImage) -> [Self; 2] {
        [Self::new(picture), Self::new(&flip_horizontal(&rotate90(picture)))]
    }

    /// A step must stand out from the grain on one side of it. The other side may be a narrow gutter.
    fn new(picture: &RgbImage) -> Self {
        let mut steps = GrayImage::new(picture.width(), picture.height());
        for (row, steps) in picture.rows().zip(steps.rows_mut()) {
            let changes: Vec<u32> =
                row.clone().zip(row.skip(1)).map(|(&before, &after)| change(before, after)).collect();
            for (near, step) in changes.windows(7).zip(steps.skip(4)) {
                let grain = (near[0] + near[1]).min(near[5] + near[6]);
                step[0] = u8::from(near[3] > LEAST_STEP + 2 * grain);
            }
        }
        Self { steps: integral_image(&steps), width: picture.width() }
    }

    pub fn height(&self) -> u32 {
        self.steps.height() - 1
    }

    /// For each line, the share of this stretch of it along which the colour steps.
    pub fn strengths(&self, along: &Range<u32>) -> Vec<f32> {
        let steps = |x| sum_image_pixels(&self.steps, x, along.start, x, along.end - 1)[0];
        (0..self.width).map(|x| steps(x) as f32 / along.len() as f32).collect()
    }
}

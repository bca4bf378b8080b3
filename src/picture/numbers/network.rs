//! A small convolutional network that says which number a window shows.
//!
//! `npm run train` makes its weights from digits that it draws in open fonts; `scripts/digits/train.py` has the same
//! layers, and describes the file.

use image::GrayImage;

/// The side of a window, in pixels.
pub const WINDOW: usize = 32;
/// In grey levels. It keeps the grain of an empty window from being stretched to full contrast.
const LEAST_SPREAD: f32 = 4.0;

const TENS: usize = 10;
/// The second answer is one of the ten units, or else one of these.
const EMPTY: usize = 10;
const OTHER: usize = 11;
const TURNED: usize = 12;
const UNITS: usize = TURNED + 3;

/// Less than all, so that a plain letter does not become whichever digit it is least unlike.
const ODDNESS_EXCUSED: f32 = 0.95;

/// The chances of what a window shows.
#[derive(Clone, Copy)]
pub struct Sight {
    tens: [f32; TENS],
    units: [f32; UNITS],
}

impl Sight {
    /// That it is this number, upright.
    pub fn number(&self, number: usize) -> f32 {
        self.tens[number / 10] * self.units[number % 10]
    }

    /// The same, for a cell of a board that is known to be upright. A hand's 5 may pass for an S, and its 2 for a turned 9.
    pub fn number_in_board(&self, number: usize) -> f32 {
        self.number(number) / (1.0 - ODDNESS_EXCUSED * self.units[OTHER..].iter().sum::<f32>())
    }

    /// The number that it more likely than not shows, upright.
    pub fn plain_number(&self) -> Option<usize> {
        (0..10 * TENS).find(|&number| self.number(number) > 0.5)
    }

    /// That it is any number, turned clockwise by so many quarters.
    pub fn turned(&self, quarters: usize) -> f32 {
        if quarters == 0 { self.units[..10].iter().sum() } else { self.units[TURNED + quarters - 1] }
    }

    /// That nothing is written there.
    pub fn empty(&self) -> f32 {
        self.units[EMPTY]
    }

    /// That it is letters or a sign.
    pub fn other(&self) -> f32 {
        self.units[OTHER]
    }
}

/// A square of pixels, row by row, with the channels of each together.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Features {
    fn pixel(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.side + x) * self.channels..][..self.channels]
    }

    fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
        self
    }

    /// The greatest of each two by two.
    fn pooled(self) -> Self {
        let side = self.side / 2;
        let mut values = vec![f32::MIN; side * side * self.channels];
        for (x, y) in itertools::iproduct!(0..self.side, 0..self.side) {
            for (most, &value) in values[(y / 2 * side + x / 2) * self.channels..].iter_mut().zip(self.pixel(x, y)) {
                *most = if value > *most { value } else { *most };
            }
        }
        Self { side, values, ..self }
    }
}

/// The count of outputs is a constant, so that their sums stay in vector registers.
struct Convolution<const OUTPUTS: usize> {
    kernel: usize,
    biases: [f32; OUTPUTS],
    /// By the kernel's row, then its column, then the input's channel.
    weights: Vec<[f32; OUTPUTS]>,
}

impl<const OUTPUTS: usize> Convolution<OUTPUTS> {
    fn load(file: &mut &[u8], kernel: usize, inputs: usize) -> Self {
        let mut take = |bytes: usize| file.split_off(..bytes).expect("the weights fit the layers");
        let mut floats = || -> [f32; OUTPUTS] {
            let (floats, _) = take(4 * OUTPUTS).as_chunks();
            std::array::from_fn(|output| f32::from_le_bytes(floats[output]))
        };
        let (scales, biases) = (floats(), floats());
        let scaled = |row: &[u8]| std::array::from_fn(|output| f32::from(row[output] as i8) * scales[output]);
        let weights = take(kernel * kernel * inputs * OUTPUTS).chunks(OUTPUTS).map(scaled).collect();
        Self { kernel, biases, weights }
    }

    /// `padding` is the zeros that are imagined round the input.
    fn apply(&self, input: &Features, padding: usize) -> Features {
        let side = input.side + 2 * padding + 1 - self.kernel;
        let taps = |at: usize| padding.saturating_sub(at)..self.kernel.min(input.side + padding - at);
        let mut values = Vec::with_capacity(side * side * OUTPUTS);
        for (y, x) in itertools::iproduct!(0..side, 0..side) {
            let (mut sums, across) = (self.biases, taps(x));
            for down in taps(y) {
                // One row of the kernel covers a run of the input, and a run of the weights.
                let first = (y + down - padding) * input.side + x + across.start - padding;
                let run = &input.values[first * input.channels..][..across.len() * input.channels];
                let weights = &self.weights[(down * self.kernel + across.start) * input.channels..];
                for (value, weights) in run.iter().zip(weights) {
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum += value * weight;
                    }
                }
            }
            values.extend(sums);
        }
        Features { side, channels: OUTPUTS, values }
    }
}

fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|class| (scores[class] - most).exp());
    let sum: f32 = odds.iter().sum();
    odds.map(|each| each / sum)
}

pub struct Network {
    first: Convolution<16>,
    second: Convolution<32>,
    third: Convolution<48>,
    fourth: Convolution<48>,
    fifth: Convolution<64>,
    dense: Convolution<96>,
    answers: Convolution<{ TENS + UNITS }>,
}

impl Network {
    pub fn load() -> Self {
        let file = &mut include_bytes!("weights.bin").as_slice();
        Self {
            first: Convolution::load(file, 3, 1),
            second: Convolution::load(file, 3, 16),
            third: Convolution::load(file, 3, 32),
            fourth: Convolution::load(file, 3, 48),
            fifth: Convolution::load(file, 3, 48),
            dense: Convolution::load(file, 4, 64),
            answers: Convolution::load(file, 1, 96),
        }
    }

    pub fn look(&self, window: &GrayImage) -> Sight {
        let levels = nalgebra::DVector::from_iterator(window.len(), window.iter().map(|&level| f32::from(level)));
        let (mean, spread) = (levels.mean(), levels.variance().sqrt() + LEAST_SPREAD);
        let values = levels.iter().map(|level| (level - mean) / spread).collect();
        let features = Features { side: WINDOW, channels: 1, values };
        let features = self.first.apply(&features, 1).pooled().rectified();
        let features = self.second.apply(&features, 1).pooled().rectified();
        let features = self.third.apply(&features, 1).rectified();
        let features = self.fourth.apply(&features, 1).pooled().rectified();
        let features = self.fifth.apply(&features, 1).rectified();
        let scores = self.answers.apply(&self.dense.apply(&features, 0).rectified(), 0).values;
        Sight { tens: softmax(&scores[..TENS]), units: softmax(&scores[TENS..]) }
    }
}

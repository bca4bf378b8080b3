//! Finds the patches of ink in a picture, as maximally stable extremal regions (Matas and others, 2002).
//!
//! Think of the picture as a landscape, with dark as low, and flood it. A dark character is a lake whose outline hardly
//! changes while the water rises from its ink to its paper. Light characters are found by flooding the negative. No
//! one threshold is needed, so tiles may differ in colour and in lighting.

use image::GrayImage;

use crate::picture::grid::Point;

/// The water rises by this many grey levels at a time.
const RISE: usize = 4;
const LEAST_CONTRAST: usize = 16;
/// In pixels. Smaller characters cannot be read.
const LEAST_SIZE: f32 = 7.0;
/// A blob's area is at least this share of its size squared. The rim of a tile is thinner than any digit.
const LEAST_FILL: f32 = 0.04;
const DRY: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    /// The width and height of the box round it.
    pub extent: Point,
    /// For how many grey levels it kept its outline.
    pub contrast: f32,
    pub is_light: bool,
}

impl Blob {
    /// The diagonal of its box, which hardly changes as a character is turned.
    pub fn size(&self) -> f32 {
        self.extent.norm()
    }
}

#[derive(Clone, Copy)]
struct Outline {
    first: [u16; 2],
    last: [u16; 2],
    area: u32,
}

impl Outline {
    fn absorb(&mut self, other: Self) {
        self.first = [0, 1].map(|axis| self.first[axis].min(other.first[axis]));
        self.last = [0, 1].map(|axis| self.last[axis].max(other.last[axis]));
        self.area += other.area;
    }

    fn top_left(self) -> Point {
        self.first.map(f32::from).into()
    }

    fn extent(self) -> Point {
        Point::from(self.last.map(f32::from)).add_scalar(1.0) - self.top_left()
    }
}

struct Lake {
    /// The lake that it has run into, or else itself.
    parent: u32,
    outline: Outline,
    /// The level at which its present outline formed, and that outline then and before the water last rose.
    since: u8,
    early: Outline,
    late: Outline,
    has_grown: bool,
}

struct Flood {
    lakes: Vec<Lake>,
    grown: Vec<u32>,
    level: u8,
    is_light: bool,
    blobs: Vec<Blob>,
}

impl Flood {
    fn root(&mut self, mut lake: u32) -> u32 {
        while self.lakes[lake as usize].parent != lake {
            let grandparent = self.lakes[self.lakes[lake as usize].parent as usize].parent;
            self.lakes[lake as usize].parent = grandparent;
            lake = grandparent;
        }
        lake
    }

    /// Keeps a lake's outline as a blob, if it lasted.
    fn end_outline(&mut self, lake: u32) {
        let Lake { since, early, late, .. } = self.lakes[lake as usize];
        let contrast = usize::from(self.level - since) * RISE;
        if contrast < LEAST_CONTRAST {
            return;
        }
        let extent = (early.extent() + late.extent()) / 2.0;
        let centre = (early.top_left() + late.top_left() + extent) / 2.0;
        let blob = Blob { centre, extent, contrast: contrast as f32, is_light: self.is_light };
        if blob.size() >= LEAST_SIZE && late.area as f32 >= LEAST_FILL * blob.size().powi(2) {
            self.blobs.push(blob);
        }
    }

    /// The smaller of two lakes runs into the larger, which is returned.
    fn join(&mut self, first: u32, second: u32) -> u32 {
        if first == second {
            return first;
        }
        let area = |lake: u32| self.lakes[lake as usize].outline.area;
        let (larger, smaller) = if area(first) >= area(second) { (first, second) } else { (second, first) };
        self.end_outline(smaller);
        self.lakes[smaller as usize].parent = larger;
        let outline = self.lakes[smaller as usize].outline;
        self.lakes[larger as usize].outline.absorb(outline);
        larger
    }

    /// Floods a pixel, given the lakes of its neighbours, and returns its own.
    fn cover(&mut self, pixel: [u16; 2], neighbours: [u32; 4]) -> u32 {
        let outline = Outline { first: pixel, last: pixel, area: 1 };
        let mut joined = DRY;
        for neighbour in neighbours {
            if neighbour != DRY && neighbour != joined {
                let other = self.root(neighbour);
                joined = if joined == DRY { other } else { self.join(joined, other) };
            }
        }
        let Some(lake) = self.lakes.get_mut(joined as usize) else {
            let parent = self.lakes.len() as u32;
            self.lakes.push(Lake {
                parent,
                outline,
                since: self.level,
                early: outline,
                late: outline,
                has_grown: false,
            });
            return parent;
        };
        lake.outline.absorb(outline);
        if !std::mem::replace(&mut lake.has_grown, true) {
            self.grown.push(joined);
        }
        joined
    }

    /// Once the water has risen, a lake that has spread by a fifth begins a new outline.
    fn settle(&mut self) {
        while let Some(index) = self.grown.pop() {
            let Lake { parent, outline, early, .. } = self.lakes[index as usize];
            let has_spread = parent == index && outline.extent().norm() > 1.2 * early.extent().norm() + 2.0;
            if has_spread {
                self.end_outline(index);
            }
            let lake = &mut self.lakes[index as usize];
            (lake.late, lake.has_grown) = (outline, false);
            if has_spread {
                (lake.since, lake.early) = (self.level, outline);
            }
        }
    }
}

fn flood(picture: &GrayImage, is_light: bool) -> Vec<Blob> {
    let mut by_level = vec![Vec::new(); 256 / RISE];
    for (x, y, pixel) in picture.enumerate_pixels() {
        by_level[usize::from(if is_light { 255 - pixel[0] } else { pixel[0] }) / RISE].push([x as u16, y as u16]);
    }
    // A dry border gives every pixel four neighbours.
    let stride = picture.width() as usize + 2;
    let mut lake_at = vec![DRY; stride * (picture.height() as usize + 2)];
    let mut flood = Flood { lakes: Vec::new(), grown: Vec::new(), level: 0, is_light, blobs: Vec::new() };
    for pixels in by_level {
        for pixel in pixels {
            let at = (usize::from(pixel[1]) + 1) * stride + usize::from(pixel[0]) + 1;
            lake_at[at] = flood.cover(pixel, [at - 1, at + 1, at - stride, at + stride].map(|near| lake_at[near]));
        }
        flood.settle();
        flood.level += 1;
    }
    flood.blobs
}

pub fn find(picture: &GrayImage) -> Vec<Blob> {
    [flood(picture, false), flood(picture, true)].concat()
}

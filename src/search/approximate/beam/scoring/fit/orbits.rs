//! Local terms that are turns or reflections of one another share a weight, and so do a pair's two ends.

use std::collections::HashMap;

use super::super::classes::{HEADING_BITS, HEADING_OFFSETS, NO_TILE, Offset, class_of, offset_of};
use super::super::local::{LOCAL_TERMS, NEIGHBOURS, WINDOW, WINDOW_TERMS, pair_term, window_term};

/// One of the square's eight symmetries.
fn image(symmetry: usize, [rows, cols]: Offset) -> Offset {
    let [rows, cols] = if symmetry & 4 == 0 { [rows, cols] } else { [cols, rows] };
    [if symmetry & 1 == 0 { rows } else { -rows }, if symmetry & 2 == 0 { cols } else { -cols }]
}

fn place_of(offsets: &[Offset], offset: Offset) -> usize {
    offsets.iter().position(|&other| other == offset).expect("the list is symmetric")
}

fn window_image(symmetry: usize, term: usize) -> usize {
    let mut headings = [0; WINDOW.len()];
    for (age, corner) in WINDOW.into_iter().rev().enumerate() {
        let heading = term >> (HEADING_BITS * age) & ((1 << HEADING_BITS) - 1);
        let turned = |&offset| place_of(&HEADING_OFFSETS, image(symmetry, offset));
        // A window turns about its centre.
        let corner = image(symmetry, corner.map(|place| 2 * place - 1)).map(|place| i32::from(place > 0));
        headings[place_of(&WINDOW, corner)] = HEADING_OFFSETS.get(heading).map_or(heading, turned) as u8;
    }
    window_term(headings)
}

/// By local term, the number of its weight, counted from 0; and how many there are. A pair that lacks a tile has none.
pub fn orbits() -> (Vec<Option<usize>>, usize) {
    let mut least_images = vec![None; LOCAL_TERMS];
    for (term, least) in least_images[..WINDOW_TERMS].iter_mut().enumerate() {
        *least = (0..8).map(|symmetry| window_image(symmetry, term)).min();
    }
    for (own, other) in (0..NO_TILE).flat_map(|own| (0..NO_TILE).map(move |other| (own, other))) {
        for (neighbour, offset) in NEIGHBOURS.into_iter().enumerate() {
            let images = (0..8).flat_map(|symmetry| {
                let [own, other] = [own, other].map(|class| class_of(image(symmetry, offset_of(class))));
                let neighbour = place_of(&NEIGHBOURS, image(symmetry, offset));
                [pair_term(own, neighbour, other), pair_term(other, neighbour ^ 1, own)]
            });
            least_images[pair_term(own, neighbour, other)] = images.min();
        }
    }
    let mut numbers = HashMap::new();
    let mut number = |least: usize| {
        let count = numbers.len();
        *numbers.entry(least).or_insert(count)
    };
    (least_images.into_iter().map(|least| least.map(&mut number)).collect(), numbers.len())
}

//! Picks the blobs, and the pairs of blobs, that could be a tile's number.

use itertools::Itertools;
use pathfinding::undirected::connected_components::connected_components;

use super::blobs::Blob;
use crate::picture::grid::Point;

/// A texture has thousands of faint specks, and numbers are among the plainest things in a picture.
const MOST_BLOBS: usize = 900;
/// The most room between neighbouring letters, as a share of their size.
const LETTER_GAP: f32 = 0.2;
/// How far apart the centres of a number's digits are at most, as a share of their size. A hand may draw them well apart.
const DIGIT_SPACING: f32 = 1.35;
/// A mark stands alone if no other character is within this share of its size.
const ELBOW_ROOM: f32 = 1.2;
/// A rule is at least this many times as long as it is wide.
const RULE_LENGTH: f32 = 4.5;
/// So many letters close together are text, and no tile's number.
const WORD: usize = 4;

#[derive(Clone, Copy)]
pub struct Mark {
    pub centre: Point,
    /// That of each digit.
    pub size: f32,
    pub contrast: f32,
    pub is_pair: bool,
    /// Whether it is no rule, and no other character is close to it.
    pub stands_alone: bool,
}

pub fn within_factor(factor: f32, first: f32, second: f32) -> bool {
    first < factor * second && second < factor * first
}

fn strength(blob: &Blob) -> f32 {
    blob.contrast * blob.size().sqrt()
}

/// How far apart two blobs are, as a share of their size, if they could be of one hand and ink.
fn spacing(first: &Blob, second: &Blob) -> Option<f32> {
    let alike = first.is_light == second.is_light && within_factor(1.5, first.size(), second.size());
    alike.then(|| 2.0 * (first.centre - second.centre).norm() / (first.size() + second.size()))
}

/// Side by side, and not one part of the other.
fn are_neighbours(first: &Blob, second: &Blob) -> bool {
    spacing(first, second).is_some_and(|spacing| (0.3..DIGIT_SPACING).contains(&spacing))
        && within_factor(2.0, first.contrast, second.contrast)
}

/// A bar or a dash of a table, or else a 1 with no serif.
fn is_rule(blob: &Blob) -> bool {
    blob.extent.max() > RULE_LENGTH * blob.extent.min()
}

fn are_in_a_word(first: &Blob, second: &Blob) -> bool {
    let gap = ((first.centre - second.centre).abs() - (first.extent + second.extent) / 2.0).max();
    gap < LETTER_GAP * first.size().max(second.size()) && are_neighbours(first, second)
}

/// The plainest come first.
pub fn among(mut blobs: Vec<Blob>) -> Vec<Mark> {
    blobs.sort_by(|first, second| strength(second).total_cmp(&strength(first)));
    // One character may have had several outlines.
    let mut distinct: Vec<Blob> = Vec::new();
    for blob in blobs.into_iter().take(MOST_BLOBS) {
        if !distinct.iter().any(|other| spacing(&blob, other).is_some_and(|spacing| spacing < 0.15)) {
            distinct.push(blob);
        }
    }
    let (blobs, indices) = (&distinct, (0..distinct.len()).collect_vec());
    let words = connected_components(&indices, |&letter| {
        (0..blobs.len()).filter(move |&other| are_in_a_word(&blobs[letter], &blobs[other]))
    });
    let digits =
        words.into_iter().filter(|word| word.len() < WORD).flatten().sorted().map(|at| blobs[at]).collect_vec();

    let neighbours = |&digit: &Blob| {
        blobs.iter().filter(move |other| {
            !is_rule(other) && spacing(&digit, other).is_some_and(|spacing| (0.3..ELBOW_ROOM).contains(&spacing))
        })
    };
    let mut marks = Vec::new();
    for (index, digit) in digits.iter().enumerate() {
        // A digit paired with itself is a number of one digit.
        let partners = digits[..index].iter().filter(|other| are_neighbours(digit, other));
        marks.extend(partners.chain([digit]).map(|other| {
            Mark {
                centre: (digit.centre + other.centre) / 2.0,
                size: digit.size().midpoint(other.size()),
                contrast: digit.contrast.midpoint(other.contrast),
                is_pair: digit.centre != other.centre,
                stands_alone: !(is_rule(digit) && is_rule(other))
                    && neighbours(digit)
                        .chain(neighbours(other))
                        .all(|near| [digit.centre, other.centre].contains(&near.centre)),
            }
        }));
    }
    marks
}

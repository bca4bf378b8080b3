//! A split proof, for the page alone. Shares and reports cross between workers as plain lists of numbers.

use wasm_bindgen::prelude::*;

use super::values::{JsBoard, JsGoal, JsNumber, request, slice_ms};
use super::{JsResult, Search};
use crate::heuristic::pattern::Tier;
use crate::{Direction, Share, ShareReport};

fn numbers_of(Share { tier, bound, index, count, looks_ahead }: Share) -> Vec<f64> {
    vec![(tier as u8).into(), bound.into(), index.into(), count.into(), u8::from(looks_ahead).into()]
}

fn share_of(numbers: &[f64]) -> Option<Share> {
    let &[tier, bound, index, count, looks_ahead] = numbers.first_chunk()?;
    Some(Share {
        tier: *Tier::ALL.get(tier as usize)?,
        bound: bound as u32,
        index: index as u32,
        count: count as u32,
        looks_ahead: looks_ahead > 0.0,
    })
}

#[wasm_bindgen]
impl Search {
    /// For the page alone: a share of the proof, if there is one to lend just now.
    #[wasm_bindgen(js_name = __lendShare)]
    pub fn lend_share(&mut self) -> Option<Vec<f64>> {
        self.0.lend_share().map(numbers_of)
    }

    /// For the page alone: takes in what a `__ShareSearch` has reported.
    #[wasm_bindgen(js_name = __settleShare)]
    pub fn settle_share(&mut self, report: &[f64]) {
        if let (Some(share), [_, _, _, _, _, expanded, generated, enqueued, moves @ ..]) = (share_of(report), report) {
            let path = moves.iter().map(|&direction| Direction::ALL[direction as usize % 4]).collect();
            let (expanded, generated, enqueued) = (*expanded as u64, *generated as u64, *enqueued as u64);
            self.0.settle_share(&ShareReport { share, expanded, generated, enqueued, path });
        }
    }
}

/// For the page alone: searches the shares that a `Search` of the same boards lends. Call `free` when done.
#[wasm_bindgen(js_name = __ShareSearch)]
pub struct ShareSearch(crate::ShareSearch);

#[wasm_bindgen(js_class = __ShareSearch)]
impl ShareSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &JsBoard, goal: Option<JsGoal>) -> JsResult<ShareSearch> {
        let request = request(start, goal, None, None, None)?;
        Ok(Self(crate::ShareSearch::new(request.start(), request.goal())))
    }

    pub fn take(&mut self, share: &[f64]) {
        if let Some(share) = share_of(share) {
            self.0.take(share);
        }
    }

    /// Works for about this long, and gives the report once the share is done.
    pub fn advance(&mut self, milliseconds: &JsNumber) -> JsResult<Option<Vec<f64>>> {
        Ok(self.0.advance(slice_ms(milliseconds)?)?.map(
            |ShareReport { share, expanded, generated, enqueued, path }| {
                let mut numbers = numbers_of(share);
                for number in [expanded, generated, enqueued]
                    .into_iter()
                    .chain(path.into_iter().map(|direction| direction as u64))
                {
                    numbers.push(number as f64);
                }
                numbers
            },
        ))
    }
}

//! How fast a proof has lately gone, which turns the nodes that are left into time.

use super::Proof;
use crate::search::Forecast;

/// The pace is taken over at least this long, and over a twentieth of the search once that is longer, so that it
/// follows the cores that join or leave without jumping at every report.
const LEAST_WINDOW_MS: f64 = 1000.0;
const WINDOW_FRACTION: f64 = 0.05;
/// Over less, it would be mostly noise.
const LEAST_SAMPLE_MS: f64 = 200.0;

/// Two earlier moments, the older first, each as the time and the work done by then.
#[derive(Default)]
pub struct Pace([(f64, u64); 2]);

impl Pace {
    pub fn observe(&mut self, now_ms: f64, work: u64, was_building: bool) {
        let (newer, now) = (self.0[1], (now_ms, work));
        if was_building {
            self.0 = [now; 2];
        } else if now_ms - newer.0 > LEAST_WINDOW_MS.max(WINDOW_FRACTION * now_ms) {
            self.0 = [newer, now];
        }
    }

    pub fn proof(&self, now_ms: f64, work: u64, forecast: Forecast) -> Option<Proof> {
        let (then_ms, earlier) = self.0[0];
        let node_ms = (now_ms - then_ms) / (work - earlier).max(1) as f64;
        (now_ms - then_ms >= LEAST_SAMPLE_MS).then_some(Proof {
            fraction: forecast.fraction,
            pass_left_ms: forecast.in_pass * node_ms,
            left_ms: forecast.in_all * node_ms,
        })
    }
}

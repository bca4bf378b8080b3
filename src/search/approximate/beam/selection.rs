//! Quickselect. The one in the standard library also bounds its worst case, with more code for the page to load.

use std::cmp::Ordering;

/// The key that would be at `place` if they were sorted. It is quick unless many are equal.
pub fn nth_smallest(mut keys: &mut [u64], mut place: usize) -> u64 {
    loop {
        let last = keys.len() - 1;
        keys.swap(last / 2, last);
        let (pivot, mut smaller) = (keys[last], 0);
        for index in 0..last {
            let is_smaller = keys[index] < pivot;
            keys.swap(index, smaller);
            smaller += usize::from(is_smaller);
        }
        match place.cmp(&smaller) {
            Ordering::Equal => return pivot,
            Ordering::Less => keys = &mut keys[..smaller],
            Ordering::Greater => (keys, place) = (&mut keys[smaller..last], place - smaller - 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngCore;

    #[test]
    fn it_agrees_with_sorting() {
        let mut random = rand_pcg::Pcg32::new(1, 0);
        for length in 1..60 {
            let keys: Vec<u64> = (0..length).map(|_| random.next_u64() % 40).collect();
            let mut sorted = keys.clone();
            sorted.sort_unstable();
            let selected: Vec<u64> = (0..length).map(|place| super::nth_smallest(&mut keys.clone(), place)).collect();
            assert_eq!(selected, sorted);
        }
    }
}

//! A list that grows in fixed steps. A doubling `Vec` would need twice its size, and wasm memory never shrinks.

use crate::memory::{Refused, grow, has_headroom, reserved};

const RECORDS_PER_CHUNK: usize = 512;

/// Records of `width` items each.
pub struct Chunks<T> {
    width: usize,
    chunks: Vec<Vec<T>>,
}

impl<T: Copy + Default> Chunks<T> {
    pub fn new(width: usize) -> Self {
        Self { width, chunks: Vec::new() }
    }

    pub fn capacity(&self) -> usize {
        self.chunks.len() * RECORDS_PER_CHUNK
    }

    /// What one call of `grow` adds.
    pub fn chunk_bytes(&self) -> usize {
        RECORDS_PER_CHUNK * self.width * size_of::<T>()
    }

    pub fn bytes(&self) -> usize {
        self.chunks.len() * self.chunk_bytes()
    }

    pub fn grow(&mut self) -> Result<(), Refused> {
        // Each chunk is small, but together they are not.
        if !self.chunks.is_empty() {
            has_headroom()?;
        }
        let mut chunk = reserved(RECORDS_PER_CHUNK * self.width)?;
        chunk.resize_with(RECORDS_PER_CHUNK * self.width, T::default);
        grow(&mut self.chunks, 1)?;
        self.chunks.push(chunk);
        Ok(())
    }

    #[inline]
    pub fn record(&self, index: u32) -> &[T] {
        let index = index as usize;
        &self.chunks[index / RECORDS_PER_CHUNK][index % RECORDS_PER_CHUNK * self.width..][..self.width]
    }

    #[inline]
    pub fn record_mut(&mut self, index: u32) -> &mut [T] {
        let index = index as usize;
        &mut self.chunks[index / RECORDS_PER_CHUNK][index % RECORDS_PER_CHUNK * self.width..][..self.width]
    }
}

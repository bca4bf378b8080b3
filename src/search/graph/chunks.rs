//! A list that grows in fixed steps. A doubling `Vec` would need twice its size, and wasm memory never shrinks.

use crate::memory::{Refused, grow, has_headroom, zeros};

pub const RECORDS_PER_CHUNK: usize = 512;

/// Records of `width` items each.
pub struct Chunks<T> {
    width: usize,
    chunks: Vec<Box<[T]>>,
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
        let chunk = zeros(RECORDS_PER_CHUNK * self.width)?;
        grow(&mut self.chunks, 1)?;
        self.chunks.push(chunk.into_boxed_slice());
        Ok(())
    }

    /// The records from this one to the end of its chunk.
    pub fn records_from(&self, index: u32) -> impl Iterator<Item = &[T]> {
        let index = index as usize;
        self.chunks[index / RECORDS_PER_CHUNK][index % RECORDS_PER_CHUNK * self.width..].chunks_exact(self.width)
    }

    /// `SINGLE` says that the width is 1, which spares a hot loop the arithmetic.
    #[inline]
    pub fn record<const SINGLE: bool>(&self, index: u32) -> &[T] {
        let (index, width) = (index as usize, if SINGLE { 1 } else { self.width });
        &self.chunks[index / RECORDS_PER_CHUNK][index % RECORDS_PER_CHUNK * width..][..width]
    }

    #[inline]
    pub fn record_mut<const SINGLE: bool>(&mut self, index: u32) -> &mut [T] {
        let (index, width) = (index as usize, if SINGLE { 1 } else { self.width });
        &mut self.chunks[index / RECORDS_PER_CHUNK][index % RECORDS_PER_CHUNK * width..][..width]
    }
}

//! Dial's priority queue, for floods whose steps cost whole ticks.

/// A step costs less than this, so no two waiting costs share a bucket.
const BUCKETS: usize = u8::MAX as usize + 1;

#[derive(Debug)]
pub(super) struct BucketRing<T> {
    buckets: Vec<Vec<T>>,
    len: usize,
}

impl<T> Default for BucketRing<T> {
    fn default() -> Self {
        Self { buckets: Vec::new(), len: 0 }
    }
}

impl<T: Copy> BucketRing<T> {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        if !self.is_empty() {
            self.buckets.iter_mut().for_each(Vec::clear);
            self.len = 0;
        }
    }

    #[inline]
    pub fn push(&mut self, ticks: u32, item: T) {
        self.len += 1;
        self.bucket(ticks).push(item);
    }

    #[inline]
    pub fn push_all(&mut self, ticks: u32, items: &[T]) {
        self.len += items.len();
        self.bucket(ticks).extend_from_slice(items);
    }

    /// Replaces `items` with all that wait at this cost.
    #[inline]
    pub fn take(&mut self, ticks: u32, items: &mut Vec<T>) {
        items.clear();
        std::mem::swap(self.bucket(ticks), items);
        self.len -= items.len();
    }

    #[inline]
    fn bucket(&mut self, ticks: u32) -> &mut Vec<T> {
        if self.buckets.is_empty() {
            self.buckets.resize(BUCKETS, Vec::new());
        }
        &mut self.buckets[ticks as usize % BUCKETS]
    }
}

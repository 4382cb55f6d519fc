//! The open list of the tuned loop: a ring of buckets by f.

const BUCKETS: usize = 512;

/// A priority queue for keys that never go into a bucket before the current one, nor a whole ring after it.
#[derive(Debug, Default)]
pub(super) struct BucketQueue {
    buckets: Vec<Vec<u64>>,
    /// A bit for each bucket that holds keys, so that empty ones are skipped 64 at a time.
    non_empty: [u64; BUCKETS / 64],
    /// The keys of the current bucket, with the lowest last.
    pub current: Vec<u64>,
    current_index: usize,
}

impl BucketQueue {
    /// Empties the queue, and makes `bucket` the current one.
    pub fn reset(&mut self, bucket: usize) {
        self.buckets.resize(BUCKETS, Vec::new());
        while self.advance() {}
        self.current.clear();
        self.current_index = bucket % BUCKETS;
    }

    #[inline]
    pub fn push(&mut self, bucket: usize, key: u64) {
        let index = bucket % BUCKETS;
        if index == self.current_index {
            let position = self.current.iter().rposition(|&other| other > key).map_or(0, |higher| higher + 1);
            self.current.insert(position, key);
        } else {
            self.buckets[index].push(key);
            self.non_empty[index / 64] |= 1 << (index % 64);
        }
    }

    /// Makes the next bucket that holds keys the current one, and returns false if there is none.
    ///
    /// The caller must then sort `current`. It can drop stale keys first, which makes the sort cheaper.
    #[inline]
    pub fn advance(&mut self) -> bool {
        let mut word = self.current_index / 64;
        let mut mask = u64::MAX << (self.current_index % 64);
        // The first word is read twice: its high bits first, and its low bits after going round the ring.
        for _ in 0..=self.non_empty.len() {
            let bits = self.non_empty[word] & mask;
            if bits != 0 {
                self.current_index = word * 64 + bits.trailing_zeros() as usize;
                self.non_empty[word] &= !(1 << (self.current_index % 64));
                self.current.clear();
                std::mem::swap(&mut self.current, &mut self.buckets[self.current_index]);
                return true;
            }
            word = (word + 1) % self.non_empty.len();
            mask = u64::MAX;
        }
        false
    }
}

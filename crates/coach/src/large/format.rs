//! The file of a large network. Most weights are 0, and only the others are stored.
//!
//! It starts with two little-endian `u32`: the CRC-32 of all that follows it, and the number of
//! weights. Then come bits, lowest first. Each stored weight is its distance from the last one, its
//! size in [`STEP`]s, both in Elias's gamma code, and a bit that is set if it is negative.
//! What lies beyond the last weight corrects single boards, by their numbers.

/// Stored weights are multiples of this.
pub(crate) const STEP: i16 = 16;

/// No number in a file has more bits than this below its leading 1.
const LONGEST: u32 = 28;

/// Whether `file` is undamaged, and made for a network of so many weights.
pub(crate) fn is_intact(file: &[u8], weights: usize) -> bool {
    file.split_first_chunk().is_some_and(|(&checksum, rest)| {
        rest.starts_with(&(weights as u32).to_le_bytes())
            && crc32fast::hash(rest) == u32::from_le_bytes(checksum)
    })
}

/// The weights that `file` holds, each with its index, in order. They end where the file ends or
/// stops making sense.
pub(crate) fn stored(file: &[u8]) -> impl Iterator<Item = (usize, i16)> {
    let mut bits = Bits { bytes: file.get(8..).unwrap_or_default(), position: 0 };
    let mut next = 0;
    std::iter::from_fn(move || {
        next += bits.gamma()? as usize;
        let size = (bits.gamma()? as i16).wrapping_mul(STEP);
        let sign = 1 - 2 * (bits.peek() & 1) as i16;
        bits.position += 1;
        Some((next - 1, size.wrapping_mul(sign)))
    })
}

struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    /// The next 57 bits or more. A file ends in eight bytes of padding, which read as zeros.
    #[inline]
    fn peek(&self) -> u64 {
        let chunk = self.bytes.get(self.position / 8..).and_then(|rest| rest.first_chunk());
        chunk.map_or(0, |&chunk| u64::from_le_bytes(chunk) >> (self.position % 8))
    }

    /// A number from 1 up: a 0 for each bit below its leading 1, then that 1, then those bits.
    #[inline]
    fn gamma(&mut self) -> Option<u32> {
        let bits = self.peek();
        let length = Some(bits.trailing_zeros()).filter(|&length| length <= LONGEST)?;
        self.position += 2 * length as usize + 1;
        Some(1 << length | (bits >> (length + 1)) as u32 & ((1 << length) - 1))
    }
}

//! Turning a matrix of bytes on its side, quickly.

const TILE: usize = 16;
/// Tiles are taken in bands of this many lines, so that each line of the processor's cache is filled while at hand.
const BAND: usize = 128;

/// `from` has lines `width` long; `to` gets its columns as lines.
pub(super) fn transpose(from: &[u8], width: usize, to: &mut [u8]) {
    let height = from.len() / width;
    if width < TILE || height < TILE {
        for (top, line) in from.chunks(width).enumerate() {
            line.iter().enumerate().for_each(|(left, &value)| to[left * height + top] = value);
        }
        return;
    }
    // The last tile of a line or column overlaps the one before it.
    for band in (0..height).step_by(BAND) {
        for left in (0..width).step_by(TILE).map(|left| left.min(width - TILE)) {
            for top in (band..height.min(band + BAND)).step_by(TILE).map(|top| top.min(height - TILE)) {
                let mut tile = [[0; TILE]; TILE];
                for (line, bytes) in tile.iter_mut().enumerate() {
                    bytes.copy_from_slice(&from[(top + line) * width + left..][..TILE]);
                }
                for (line, bytes) in shuffle(&shuffle(&shuffle(&shuffle(&tile)))).iter().enumerate() {
                    to[(left + line) * height + top..][..TILE].copy_from_slice(bytes);
                }
            }
        }
    }
}

/// Interleaves the halves of a tile like a pack of cards. Four such shuffles transpose it. On its own this compiles
/// to a few vector instructions, and inlined it does not.
#[inline(never)]
fn shuffle(tile: &[[u8; TILE]; TILE]) -> [[u8; TILE]; TILE] {
    let (upper, lower) = tile.as_flattened().split_at(TILE * TILE / 2);
    let mut shuffled = [[0; TILE]; TILE];
    for ((pair, &upper), &lower) in shuffled.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(upper).zip(lower) {
        *pair = [upper, lower];
    }
    shuffled
}

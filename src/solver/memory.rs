//! Large zeroed blocks of memory.

use std::io;

use memmap2::MmapMut;

/// What the rest of the program may need beside the table and the cache, threads' stacks included.
const RESERVE: usize = 32 << 20;

/// Whether the system will lend so much more and leave the reserve. A search can do without a table or a larger
/// cache, but any other allocation that fails ends the program.
pub(super) fn has_room_for(bytes: usize) -> bool {
    MmapMut::map_anon(bytes.saturating_add(RESERVE)).is_ok()
}

/// Zeroed memory that costs nothing until it is touched, in huge pages where the system has them.
pub(super) fn zeroed(bytes: usize) -> io::Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes)?;
    #[cfg(target_os = "linux")]
    let _only_a_hint = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

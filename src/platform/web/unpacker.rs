//! A small module of its own, which the page fetches beside the game's and uses to unpack that.
//!
//! LZMA packs code a quarter smaller than the gzip that a host would use, and needs nothing of the host.

#![no_main]
#![expect(unsafe_code, reason = "JavaScript calls it")]

use std::io::Read;
use std::sync::Mutex;

/// The packed bytes, and then the unpacked ones.
static BYTES: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the bytes so many, and gives their address.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    BYTES.lock().map_or(std::ptr::null_mut(), |mut bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Gives their new length, which is 0 if they were damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let Ok(mut bytes) = BYTES.lock() else { return 0 };
    let packed = std::mem::take(&mut *bytes);
    let reader = lzma_rust2::LzmaReader::new_mem_limit(packed.as_slice(), u32::MAX, None);
    reader.and_then(|mut reader| reader.read_to_end(&mut bytes)).unwrap_or(0)
}

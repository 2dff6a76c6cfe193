//! Keeps the process's memory from creeping up.

/// Once a large block has been freed, glibc serves later ones from the heap, where backdrops that come and go leave
/// holes that are never given back. Naming the threshold keeps each such block a mapping of its own.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "calls into the C library")]
pub fn return_large_blocks() {
    use std::ffi::c_int;

    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        // It takes two numbers, and changes only how later blocks are placed.
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_MMAP_THRESHOLD, 512 * 1024);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}

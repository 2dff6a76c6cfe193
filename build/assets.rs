//! Gathers the files of `assets/`: for `build.rs` to pack, or for a debug build to read as it starts.

use std::path::Path;
use std::{fs, io};

/// Paths with forward slashes, each with its bytes.
pub type Pack = Vec<(String, Vec<u8>)>;

/// The game's own content.
pub fn game(assets: &Path) -> io::Result<Pack> {
    // The rest of the folder is the page and the starter mod.
    gather(assets, "", &["web", "starter-mod"])
}

/// What `wickward new-mod` writes.
pub fn starter_mod(assets: &Path) -> io::Result<Pack> {
    gather(&assets.join("starter-mod"), "", &[])
}

/// In path order, so that a build does not depend on the file system's.
fn gather(folder: &Path, prefix: &str, left_out: &[&str]) -> io::Result<Pack> {
    let mut pack = Pack::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(['.', '#']) || name.ends_with('~') || left_out.contains(&name.as_str()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            pack.extend(gather(&entry.path(), &format!("{prefix}{name}/"), &[])?);
        } else {
            pack.push((format!("{prefix}{name}"), fs::read(entry.path())?));
        }
    }
    pack.sort_unstable();
    Ok(pack)
}
